//! What has been said, for reading again.

use crate::{
    state::{Context, StateStack},
    text::{ICON, TextStyle},
    ui::{Menu, MenuItem, Modal, Place},
};
use std::collections::VecDeque;

/// How many messages are kept.
const LENGTH: usize = 200;
/// What a menu's row loses to its scroll bar and the space after a label, in pixels.
const ROW_TRIM: f32 = 12.0;

/// The last 200 messages that a [`MessageWindow`](super::MessageWindow) showed, in
/// [`Context::backlog`](crate::state::Context::backlog). [`Context::open_backlog`] lets the player read them.
#[derive(Clone, Debug, Default)]
pub struct Backlog(VecDeque<Said>);

/// One message of the [`Backlog`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Said {
    /// Who said it.
    pub speaker: Option<String>,
    /// The words, without their tags.
    pub text: String,
    /// What the player chose, if it was a question and they did not back out.
    pub answer: Option<String>,
}

impl Backlog {
    /// The messages, oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Said> {
        self.0.iter()
    }

    /// Adds a message, and forgets the oldest if there are too many.
    pub fn push(&mut self, said: Said) {
        if self.0.len() == LENGTH {
            self.0.pop_front();
        }
        self.0.push_back(said);
    }

    /// Forgets everything, as when another save is loaded.
    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl<G: 'static> Context<G> {
    /// Opens the [`Backlog`] over the running state, scrolled to its end.
    pub fn open_backlog(&mut self) {
        self.open_backlog_with(None);
    }

    /// The same, ending in a message that is still on screen.
    pub(super) fn open_backlog_with(&mut self, current: Option<Said>) {
        let width = self.scene.size().x - (self.theme.margin + self.theme.padding.x) * 2.0 - ROW_TRIM;
        let style = TextStyle { width: Some(width.max(1.0)), ..self.theme.text.clone() };
        let mut rows = Vec::new();
        for said in self.backlog.iter().chain(&current) {
            // A row that is not enabled is dim, which sets names and answers apart.
            let dim = |words: String| MenuItem::new(words, ()).enabled(false);
            rows.extend((!rows.is_empty()).then(|| MenuItem::new("", ())));
            rows.extend(said.speaker.clone().map(dim));
            let text = self.fonts.layout(said.text.replace(ICON, "").trim_end(), &style);
            rows.extend(text.lines().map(|line| MenuItem::new(line, ())));
            rows.extend(said.answer.as_ref().map(|answer| dim(format!("» {answer}"))));
        }
        let menu = Menu::new(rows).without_cursor().on_cancel(()).starting_at(usize::MAX);
        self.push(Modal::new(menu.wide().tall()));
    }
}
