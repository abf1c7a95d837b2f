//! What can be pressed.

use super::Key;
use serde::{Deserialize, Serialize};

/// Anything that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Button {
    /// A key.
    Key(Key),
    /// A button of any gamepad, or a way to push one of its sticks.
    Pad(Pad),
    /// The main mouse button, which presses the [`Pointer`](super::Pointer).
    MouseLeft,
    /// The other mouse button.
    MouseRight,
    /// The wheel, pressed down.
    MouseMiddle,
    /// One notch of the wheel, away from the player. It is released at once.
    WheelUp,
    /// One notch of the wheel, towards the player. It is released at once.
    WheelDown,
    /// A finger on the screen, which presses the [`Pointer`](super::Pointer).
    Touch,
    /// A second finger beside the first.
    SecondTouch,
}

/// A button of a gamepad, named by its place: `South` is the A of an Xbox pad and the B of a Nintendo one.
///
/// A stick counts as four buttons, of which one at most is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Pad {
    South,
    East,
    West,
    North,
    DPadUp,
    DPadDown,
    DPadLeft,
    DPadRight,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStickClick,
    LeftStickUp,
    LeftStickDown,
    LeftStickLeft,
    LeftStickRight,
    RightStickClick,
    RightStickUp,
    RightStickDown,
    RightStickLeft,
    RightStickRight,
}

/// A kind of thing to play with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Device {
    /// The keyboard.
    #[default]
    Keyboard,
    /// A mouse or a touchpad.
    Mouse,
    /// Any gamepad.
    Pad,
    /// A touch screen.
    Touch,
}

impl Button {
    /// What it is part of.
    pub fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Pad(_) => Device::Pad,
            Self::MouseLeft | Self::MouseRight | Self::MouseMiddle | Self::WheelUp | Self::WheelDown => Device::Mouse,
            Self::Touch | Self::SecondTouch => Device::Touch,
        }
    }

    pub(super) fn is_pointer(self) -> bool {
        matches!(self, Self::MouseLeft | Self::Touch)
    }
}

impl From<Key> for Button {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<Pad> for Button {
    fn from(pad: Pad) -> Self {
        Self::Pad(pad)
    }
}
