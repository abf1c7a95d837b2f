//! What devices report.

use super::Key;
use crate::geom::Vec2;
use serde::{Deserialize, Serialize};

/// Anything that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Button {
    /// A key.
    Key(Key),
    /// The main mouse button.
    MouseLeft,
    /// The other mouse button.
    MouseRight,
    /// One notch of the wheel, away from the player. It is released at once.
    WheelUp,
    /// One notch of the wheel, towards the player. It is released at once.
    WheelDown,
}

impl From<Key> for Button {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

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
    /// The window lost the focus, which lets go of everything.
    Unfocus,
    /// A screen that follows the window got a new size.
    Resize(Vec2),
}
