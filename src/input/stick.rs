//! Sticks, as a direction and as four buttons.

use super::{Button, Pad};
use crate::geom::Vec2;
use serde::{Deserialize, Serialize};

/// A worn stick rests up to this far from its centre.
const DEAD_ZONE: f32 = 0.2;
/// Few sticks reach 1 in every direction, so this much counts as all the way.
const FULL_TILT: f32 = 0.95;
/// How far a stick goes to press a direction.
const PRESS: f32 = 0.5;
/// The head start of the direction that is down, so that a trembling thumb does not press it again and again.
const GRIP: f32 = 0.15;

/// One of a gamepad's two sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stick {
    /// The one that walks, by default.
    Left,
    /// The other.
    Right,
}

impl Stick {
    pub(crate) const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// Whether `tilt` is outside the dead zone.
    pub(crate) fn is_pushed(tilt: Vec2) -> bool {
        tilt.length() > DEAD_ZONE
    }

    /// Its four buttons, and the way that each lies.
    pub(super) fn ways(self) -> [(Button, Vec2); 4] {
        use Pad::*;
        let [up, down, left, right] = match self {
            Self::Left => [LeftStickUp, LeftStickDown, LeftStickLeft, LeftStickRight],
            Self::Right => [RightStickUp, RightStickDown, RightStickLeft, RightStickRight],
        }
        .map(Button::Pad);
        [(up, Vec2::NEG_Y), (down, Vec2::Y), (left, Vec2::NEG_X), (right, Vec2::X)]
    }

    /// The button that `tilt` holds down, given which was down before.
    pub(super) fn button(self, tilt: Vec2, was_down: impl Fn(Button) -> bool) -> Option<Button> {
        let reach = |(button, way)| (button, tilt.dot(way) + if was_down(button) { GRIP } else { 0.0 });
        let furthest = self.ways().map(reach).into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        furthest.filter(|&(_, reach)| reach >= PRESS).map(|(button, _)| button)
    }
}

/// `tilt` with a length that grows smoothly from 0 at the edge of the dead zone to 1.
pub(super) fn past_dead_zone(tilt: Vec2) -> Vec2 {
    tilt.normalize_or_zero() * ((tilt.length() - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE)).clamp(0.0, 1.0)
}
