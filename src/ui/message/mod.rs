//! The message window: what people say, and what they ask.

mod backlog;
mod crawl;
#[cfg(feature = "tools")]
mod fit;
mod number;
mod textbox;
mod typewriter;
mod window;

pub use backlog::{Backlog, Said};
pub use number::NumberPicker;
pub use textbox::Textbox;
pub use window::{MessageWindow, Prompt};

use super::Ui;
use crate::{
    Color, Error, Image,
    geom::{Rect, vec2},
    text::{Markup, Text, TextStyle},
};
use serde::{Deserialize, Serialize};

/// What a message says, who says it, and how it is shown. [`Script::say`](crate::state::Script::say) and
/// [`Script::ask`](crate::state::Script::ask) take one, or else a string or a [`Markup`].
///
/// A string is shown as it is. Only markup has tags and a `Name:` in front. A tag with a value that it cannot
/// take, or that names no known colour, font or icon, is an error when the message is shown.
///
/// ```
/// # use tallgrass::{prelude::*, ui::{Background, Position}};
/// async fn greet(s: &Script, face: Image) -> Result<()> {
///     s.say("A voice calls from the grass.").await;
///     s.say(Markup::parse("Elder: Well[pause=250/] met, [color=yellow]stranger[/].")?).await;
///     s.say(Message::new("Zzz").portrait(face).position(Position::Top).background(Background::Dim)).await;
///     Ok(())
/// }
/// ```
#[derive(Clone, Debug, Default)]
#[must_use = "a message does nothing until it is given to `Script::say`"]
pub struct Message {
    text: Markup,
    speaker: Option<String>,
    /// The words with their `Name:` still on, if they had one. Scrolling text has no plate to put it on.
    unsplit: Option<Markup>,
    portrait: Option<Image>,
    position: Position,
    background: Background,
    /// In lines a second, if it scrolls.
    scroll_speed: Option<f32>,
}

/// Where on the screen a [`Message`] is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Position {
    /// Along the top, with the speaker's name and any prompt below it.
    Top,
    /// Across the middle.
    Middle,
    /// Along the bottom.
    #[default]
    Bottom,
}

/// What is behind the words of a [`Message`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Background {
    /// The theme's panel.
    #[default]
    Window,
    /// A dark band that the scene shows through.
    Dim,
    /// Nothing.
    Clear,
}

impl Message {
    /// A message in a window at the bottom of the screen.
    pub fn new(text: impl Into<Markup>) -> Self {
        let text = text.into();
        let (speaker, unsplit) = text.speaker().map(|name| (name.into(), text.clone())).unzip();
        Self { speaker, unsplit, text: text.without_speaker(), ..Self::default() }
    }

    /// The name on a plate beside the window, in place of any in the markup. An empty name has no plate.
    pub fn speaker(self, name: impl Into<String>) -> Self {
        Self { speaker: Some(name.into()), ..self }
    }

    /// A face before the words.
    pub fn portrait(self, image: Image) -> Self {
        Self { portrait: Some(image), ..self }
    }

    /// Where it is.
    pub fn position(self, position: Position) -> Self {
        Self { position, ..self }
    }

    /// What is behind it.
    pub fn background(self, background: Background) -> Self {
        Self { background, ..self }
    }

    /// Rolls the words up the whole screen at two lines a second, as credits do, over a clear background.
    pub fn scrolling(self) -> Self {
        self.scrolling_at(2.0)
    }

    /// Like [`Message::scrolling`], at this many lines a second: at least 0.1.
    pub fn scrolling_at(mut self, lines_per_second: f32) -> Self {
        if let Some(unsplit) = self.unsplit.take() {
            (self.text, self.speaker) = (unsplit, None);
        }
        let background = if self.background == Background::Window { Background::Clear } else { self.background };
        Self { scroll_speed: Some(lines_per_second.max(0.1)), background, ..self }
    }

    /// The error that showing it would end the tick in.
    pub(crate) fn check(&self, fonts: &mut crate::text::Fonts, theme: &super::Theme) -> crate::Result<()> {
        if !self.text.tags().is_empty() {
            fonts.layout_markup(&self.text, &theme.text)?;
            typewriter::Typewriter::new(&self.text)?;
        }
        Ok(())
    }

    fn name(&self) -> Option<&str> {
        self.speaker.as_deref().filter(|name| !name.is_empty())
    }

    fn lay_out(&self, ui: &mut Ui, style: &TextStyle) -> Text {
        ui.fonts.layout_markup(&self.text, style).unwrap_or_else(|error| self.fail(ui, error))
    }

    /// Ends the tick in an error, and gives a blank to finish painting with.
    fn fail<T: Default>(&self, ui: &mut Ui, error: Error) -> T {
        let start: String = self.text.text().chars().take(60).collect();
        ui.fail(Error::new(format!("{error}, in the message `{start}`")));
        T::default()
    }
}

impl<T: Into<Markup>> From<T> for Message {
    fn from(text: T) -> Self {
        Self::new(text)
    }
}

impl Background {
    /// The theme's ink is chosen for its panels. Anywhere else, only outlined white can be read over any scene.
    fn text_style(self, ui: &Ui) -> TextStyle {
        match self {
            Self::Window => ui.theme.text.clone(),
            _ => TextStyle { color: Color::WHITE, outline: Some(Color::BLACK), shadow: None, ..ui.theme.text.clone() },
        }
    }

    fn paint(self, ui: &mut Ui, area: Rect) {
        match self {
            Self::Window => ui.frame(&ui.theme.panel, area),
            // Three coats, each a little shorter, give a soft top and bottom.
            Self::Dim => {
                for edge in [0.0, 2.0, 4.0] {
                    ui.rect(super::painter::inset(area, vec2(0.0, edge)), Color::BLACK.with_alpha(80));
                }
            }
            Self::Clear => {}
        }
    }
}
