//! The mouse, or a finger.

use super::{Access, Button, Input};
use crate::geom::Vec2;

/// The mouse, or a finger.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    /// In the screen's pixels. It is `None` outside the window, on the bars around the screen, and from the tick after
    /// a finger lifts.
    pub position: Option<Vec2>,
    /// Whether it is down.
    pub held: bool,
    /// Whether it went down in this tick.
    pub pressed: bool,
    /// Whether it came up in this tick.
    pub released: bool,
    /// Whether it came to a new point in this tick. A menu's cursor should follow it only then.
    pub moved: bool,
    /// How many notches the wheel turned in this tick. Towards the player, which scrolls down, is positive.
    pub wheel: i32,
}

impl Input {
    /// The mouse, or a finger.
    pub fn pointer(&self) -> Pointer {
        let notches = |wheel| self.presses().filter(|&button| button == wheel).count() as i32;
        Pointer {
            position: self.position.filter(|_| self.access != Access::Nothing),
            held: self.holds().any(|hold| hold.button.is_pointer()),
            pressed: self.presses().any(Button::is_pointer),
            released: self.releases().any(Button::is_pointer),
            moved: self.access == Access::Full && self.position.is_some() && self.position != self.last_position,
            wheel: notches(Button::WheelDown) - notches(Button::WheelUp),
        }
    }
}
