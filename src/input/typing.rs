//! Text entry.

use super::{Access, Input, Key};
use crate::geom::Rect;

/// One step of typing. See [`Input::typed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    /// A character in the player's own layout or from an input method. It is never a control character.
    Char(char),
    /// Backspace.
    Erase,
}

#[derive(Default)]
pub(super) struct Typing {
    /// Whether this tick's keys type.
    pub is_on: bool,
    /// Where text was asked for during this tick.
    pub field: Option<Rect>,
    pub typed: Vec<Typed>,
    pub preedit: String,
}

impl Typing {
    pub fn start_tick(&mut self) {
        self.is_on = self.field.take().is_some();
        self.typed.clear();
        if !self.is_on {
            self.preedit.clear();
        }
    }
}

impl Input {
    /// Turns text entry on for the next tick. Call it in every tick for as long as a field has the focus, so that entry
    /// ends by itself when the field goes. `field` is its place on the screen, which an input method keeps clear of.
    ///
    /// Meanwhile letters, digits, Space and Backspace type rather than act. Enter, Escape and the arrows have their
    /// usual actions, whatever the player has rebound, and a pad works as ever.
    ///
    /// ```
    /// # use tallgrass::{prelude::*, input::Typed};
    /// # fn update(cx: &mut Context, name: &mut String, field: Rect) {
    /// cx.input.accept_text(field);
    /// for typed in cx.input.typed() {
    ///     match *typed {
    ///         Typed::Char(letter) => name.push(letter),
    ///         Typed::Erase => _ = name.pop(),
    ///     }
    /// }
    /// # }
    /// ```
    pub fn accept_text(&mut self, field: Rect) {
        if self.access != Access::Nothing {
            self.typing.field = Some(field);
        }
    }

    /// What was typed since the last tick, in order, if text entry was on.
    pub fn typed(&self) -> &[Typed] {
        if self.access == Access::Full { &self.typing.typed } else { &[] }
    }

    /// The text that an input method is still composing, to show after what is typed. No key acts while there is any.
    pub fn preedit(&self) -> &str {
        if self.access == Access::Nothing { "" } else { &self.typing.preedit }
    }

    /// Where [`accept_text`](Self::accept_text) has asked for text, for whatever drives the window.
    pub fn text_field(&self) -> Option<Rect> {
        self.typing.field
    }
}

/// Whether a key does something other than write or shift. All the rest belong to the text while it is being entered.
pub(super) fn is_command(key: Key) -> bool {
    use Key::*;
    matches!(key, Enter | NumpadEnter | Escape | Tab | ArrowUp | ArrowDown | ArrowLeft | ArrowRight | PageUp | PageDown)
        || matches!(key, F1 | F2 | F3 | F4 | F5 | F6 | F7 | F8 | F9 | F10 | F12)
}
