//! Whether a message or an option fits its window, for a check of the game.

use super::Message;
use crate::{
    Error, Result,
    text::{Fonts, Markup, TextStyle},
    ui::{Theme, menu::TAIL},
};

/// From here on, scripts are written without spaces, and a line may end at any letter.
const IDEOGRAPHS: char = '\u{2e80}';

impl Message {
    /// Fails if the speaker's name would be cut short on a screen this wide, or a word cut in two.
    pub(crate) fn check_fit(&self, fonts: &mut Fonts, theme: &Theme, screen: f32) -> Result<()> {
        let mut room = inside(theme, screen);
        if let Some(name) = self.name() {
            check_width("name", &name.into(), room, fonts, theme)?;
        }
        if self.scroll_speed.is_none() {
            let portrait = self.portrait.as_ref().map_or(0.0, |image| image.size().x as f32 + theme.gap.x);
            room -= portrait + theme.more.size().x as f32;
        }
        let may_be_wide = |word: &str| word.chars().count() as f32 * theme.text.size > room;
        if self.text.tags().is_empty() && !self.text.text().split_whitespace().any(may_be_wide) {
            return Ok(());
        }
        let text = fonts.layout_markup(&self.text, &TextStyle { width: Some(room.max(1.0)), ..theme.text.clone() })?;
        let (whole, is_in_word) = (text.as_str(), |letter: char| letter.is_alphanumeric() && letter < IDEOGRAPHS);
        for line in text.lines() {
            let (before, after) = whole.split_at(line.as_ptr().addr() - whole.as_ptr().addr() + line.len());
            if before.ends_with(is_in_word) && after.starts_with(is_in_word) {
                let word = [before.split_whitespace().next_back(), after.split_whitespace().next()];
                let word = String::from_iter(word.into_iter().flatten());
                return Err(Error::new(format!(
                    "the word `{word}` is wider than the {room} pixels of its window: shorten it, or give it a hyphen"
                )));
            }
        }
        Ok(())
    }

    /// Fails if an option would be cut short on a screen this wide.
    pub(crate) fn check_option_fit(option: &Markup, fonts: &mut Fonts, theme: &Theme, screen: f32) -> Result<()> {
        check_width("option", option, inside(theme, screen) - theme.indent() - TAIL, fonts, theme)
    }
}

/// The room in a panel that is as wide as can be.
fn inside(theme: &Theme, screen: f32) -> f32 {
    screen - 2.0 * (theme.margin + theme.padding.x)
}

fn check_width(kind: &str, words: &Markup, room: f32, fonts: &mut Fonts, theme: &Theme) -> Result<()> {
    match fonts.layout_markup(words, &theme.text)?.size().x.ceil() {
        width if width <= room => Ok(()),
        width => Err(Error::new(format!(
            "the {kind} `{}` is {width} pixels wide, and its box has room for {room}: shorten it",
            words.text()
        ))),
    }
}
