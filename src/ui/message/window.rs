//! A message as a state, with the question that may follow it.

use super::{Message, Position, Said, Textbox, crawl::Crawl};
use crate::{
    Error, Result,
    geom::{Rect, Vec2, vec2},
    input::Action,
    state::{Context, Script, State},
    ui::{Anchor, Control, Menu, Node, Panel, Place, Placed, WidgetId, painter::inset},
};

/// How far down a finger or the mouse must pull to open the backlog, in pixels.
const PULL: f32 = 24.0;

/// What a question is answered with: a list of labels, which yields the index of the one chosen and cannot be
/// cancelled, or any [`Control`], such as a [`Menu`] or a [`NumberPicker`](super::NumberPicker).
pub trait Prompt {
    /// The widget that the player answers with.
    type Widget: Control;

    /// That widget, or an error if there could be no answer.
    fn into_widget(self) -> Result<Placed<Self::Widget>>;
}

impl<P: Place<Widget: Control>> Prompt for P {
    type Widget = P::Widget;

    fn into_widget(self) -> Result<Placed<P::Widget>> {
        Ok(self.placed())
    }
}

impl<S: Into<String>> Prompt for Vec<S> {
    type Widget = Menu<usize>;

    fn into_widget(self) -> Result<Placed<Menu<usize>>> {
        if self.is_empty() {
            return Err(Error::new("a question needs at least one choice"));
        }
        Ok(Menu::new(self.into_iter().zip(0..)).placed())
    }
}

impl<S: Into<String>, const N: usize> Prompt for [S; N] {
    type Widget = Menu<usize>;

    fn into_widget(self) -> Result<Placed<Menu<usize>>> {
        Vec::from(self).into_widget()
    }
}

/// The state that shows a [`Message`], and closes with the answer to its [`Prompt`] if it has one. [`Script::say`] and
/// [`Script::ask`] run one; push it yourself where there is no script.
///
/// ```
/// # use tallgrass::{prelude::*, ui::MessageWindow};
/// # fn update(cx: &mut Context) {
/// cx.push(MessageWindow::new("The door is locked."));
/// let reply = cx.push(MessageWindow::asking("Force it?", ["Yes", "No"]));
/// # }
/// ```
pub struct MessageWindow<W: Control = Textbox> {
    message: Message,
    /// What comes after the words, until they have been read.
    sequel: Option<Result<Sequel<W>>>,
    textbox: WidgetId<Textbox>,
    crawl: WidgetId<Crawl>,
    prompt: WidgetId<W>,
    /// Whether the game has left the prompt's place to us.
    places_prompt: bool,
    aside: Option<(String, WidgetId<Panel>)>,
    /// Where the pointer went down, while it is down.
    grip: Option<Vec2>,
}

enum Sequel<W: Control> {
    Close(W::Value),
    Ask(Placed<W>),
}

impl MessageWindow {
    /// A message that closes once it is read.
    pub fn new(message: impl Into<Message>) -> Self {
        Self::with(message.into(), Ok(Sequel::Close(())))
    }
}

impl<W: Control> MessageWindow<W> {
    /// A message whose last page stays up while the player answers.
    pub fn asking(message: impl Into<Message>, prompt: impl Prompt<Widget = W>) -> Self {
        Self::with(message.into(), prompt.into_widget().map(Sequel::Ask))
    }

    fn with(message: Message, sequel: Result<Sequel<W>>) -> Self {
        let (textbox, crawl, prompt) = Default::default();
        Self { message, sequel: Some(sequel), textbox, crawl, prompt, places_prompt: false, aside: None, grip: None }
    }

    fn said(&self, text: &str, answer: Option<String>) -> Said {
        Said { speaker: self.message.name().map(Into::into), text: text.into(), answer }
    }

    fn finish<G: 'static>(&self, cx: &mut Context<G>, value: W::Value, answer: Option<String>) {
        cx.backlog.push(self.said(self.message.text.text(), answer));
        self.close(cx, value);
    }

    /// The words under the prompt's cursor, unless the player is backing out.
    fn answer<G>(&self, cx: &Context<G>) -> Option<String> {
        let node = Node::of(&cx.scene, self.prompt.actor).filter(|_| !cx.input.pressed(Action::Cancel))?;
        let cursor = node.widget.as_ref()?.cursor().unwrap_or(node.area());
        node.words.iter().find(|(_, area)| cursor.contains(area.center())).map(|(words, _)| words.clone())
    }

    /// Stands the prompt on the far corner of the window, or hangs it there, and keeps it on the screen.
    fn place_prompt<G: 'static>(&self, cx: &mut Context<G>) -> Option<()> {
        let bounds = |actor| cx.scene.get(actor)?.bounds();
        let (window, prompt) = (bounds(self.textbox.actor)?, bounds(self.prompt.actor)?);
        let (plate, size) = (cx.widget(self.textbox)?.plate, prompt.size());
        let beside_plate = if plate.x + size.x <= window.size().x { plate.y } else { 0.0 };
        let corner = vec2(
            if cx.theme.right_to_left { window.min.x } else { window.max.x - size.x },
            match self.message.position {
                Position::Top => window.max.y - beside_plate,
                _ => window.min.y + beside_plate - size.y,
            },
        );
        let room = inset(Rect::new(Vec2::ZERO, cx.scene.size()), Vec2::splat(cx.theme.margin));
        let shift = corner.min(room.max - size).max(room.min) - prompt.min;
        (shift != Vec2::ZERO).then(|| _ = cx.scene.actor_mut(self.prompt.actor).move_by(shift))
    }

    /// Keeps the panel of the latest `[aside=...]` in a corner that the window and the prompt leave free.
    fn show_aside<G: 'static>(&mut self, cx: &mut Context<G>) {
        let Some(words) = cx.widget(self.textbox).and_then(Textbox::aside) else { return };
        if self.aside.as_ref().is_some_and(|(shown, _)| shown == words) {
            return;
        }
        let words = words.to_owned();
        let anchor = match (self.message.position, cx.theme.right_to_left) {
            (Position::Top, false) => Anchor::BottomLeft,
            (Position::Top, true) => Anchor::BottomRight,
            (_, false) => Anchor::TopLeft,
            (_, true) => Anchor::TopRight,
        };
        let panel = cx.show(Panel::new().child(words.as_str()).anchor(anchor));
        if let Some((_, old)) = self.aside.replace((words, panel)) {
            cx.scene.despawn(old.actor);
        }
    }

    fn wants_backlog<G>(&mut self, cx: &Context<G>) -> bool {
        // The wheel and a drag belong to the prompt, once there is one.
        let pointer = if self.sequel.is_some() { cx.input.pointer() } else { Default::default() };
        self.grip = if pointer.pressed { pointer.position } else { self.grip }.filter(|_| pointer.held);
        let is_pulled = self.grip.take_if(|from| pointer.position.is_some_and(|to| to.y - from.y >= PULL)).is_some();
        cx.input.pressed(Action::Menu) || pointer.wheel < 0 || is_pulled
    }
}

impl<G: 'static, W: Control> State<G, W::Value> for MessageWindow<W> {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        let sequel = self.sequel.take().transpose()?;
        if let Some(speed) = self.message.scroll_speed {
            self.crawl = cx.show(Crawl::new(self.message.clone(), speed));
        } else {
            let mut textbox = Textbox::new(self.message.clone());
            textbox.leads_to_prompt = matches!(sequel, Some(Sequel::Ask(_)));
            self.textbox = cx.show(textbox);
        }
        self.sequel = sequel.map(Ok);
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<G>) -> Result<()> {
        let has_rolled = cx.chosen(self.crawl).inspect(|_| cx.scene.despawn(self.crawl.actor));
        if has_rolled.or(cx.chosen(self.textbox)).is_some() {
            match self.sequel.take().transpose()? {
                Some(Sequel::Close(value)) => self.finish(cx, value, None),
                Some(Sequel::Ask(prompt)) => {
                    self.places_prompt = prompt.0.layout.anchor.is_none() && prompt.0.layout.at.is_none();
                    self.prompt = cx.show(prompt);
                    cx.check_answerable(self.prompt)?;
                    cx.lay_out_widgets();
                }
                None => {}
            }
        } else if let Some(value) = cx.chosen(self.prompt) {
            self.finish(cx, value, self.answer(cx));
        } else if self.wants_backlog(cx) {
            let current = cx.widget(self.textbox).map(|textbox| self.said(textbox.typed(), None));
            cx.open_backlog_with(current);
        }
        self.show_aside(cx);
        if self.places_prompt {
            self.place_prompt(cx);
        }
        Ok(())
    }
}

impl<G: 'static> Script<G> {
    /// Shows a [`Message`] over the state, and waits until the player has read it. A string is shown as it is; for
    /// tags, pass a [`Markup`](crate::text::Markup).
    pub async fn say(&self, message: impl Into<Message>) {
        self.run(MessageWindow::new(message)).await;
    }

    /// Shows a message and then a [`Prompt`], and waits for the answer.
    ///
    /// ```
    /// # use tallgrass::{prelude::*, ui::NumberPicker};
    /// async fn inn(s: &Script) {
    ///     if s.ask("Will you stay?", ["Yes", "No"]).await == 0 {
    ///         let nights: u32 = s.ask("For how many nights?", NumberPicker::new(1..=14)).await;
    ///         let rooms = Menu::new([("Attic", 5), ("Suite", 40)]);
    ///         let price: Option<u32> = s.ask("In which room?", rooms.cancellable()).await;
    ///     }
    /// }
    /// ```
    pub async fn ask<P: Prompt>(&self, message: impl Into<Message>, prompt: P) -> <P::Widget as Control>::Value {
        self.run(MessageWindow::asking(message, prompt)).await
    }
}
