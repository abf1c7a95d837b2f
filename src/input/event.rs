//! What devices report.

use super::{Button, Key, PadStyle, Stick};
use crate::geom::Vec2;
use serde::{Deserialize, Serialize};

/// One thing that the player did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// A button went down.
    Press(Button),
    /// A button came up.
    Release(Button),
    /// The pointer moved to a point of the screen, or off it.
    Point(Option<Vec2>),
    /// A stick moved. Each axis is from -1 to 1, with y down, and no dead zone has been taken off.
    Tilt(Stick, Vec2),
    /// Text was typed, or an input method committed it.
    Text(String),
    /// Backspace was typed, or repeated.
    Erase,
    /// The text that an input method is still composing changed. It is empty when there is none.
    Preedit(String),
    /// A key turned out to have this letter on it, in the player's layout.
    Keycap(Key, char),
    /// The player took up a pad whose buttons are marked in this way.
    PadStyle(PadStyle),
    /// The window lost the focus, which lets go of everything.
    Unfocus,
    /// A screen that follows the window got a new size.
    Resize(Vec2),
    /// The player pressed F11 or Alt+Enter.
    ToggleFullscreen,
}
