//! Swinging the world from side to side.

use super::Screen;
use crate::Ticks;
use serde::{Deserialize, Serialize};

/// The greatest power and speed.
const MOST: f32 = 100.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Shake {
    power: f32,
    speed: f32,
    ticks_left: u32,
    /// The offset, in tenths of a pixel. With a whole power and speed it is whole, so no turn hangs on rounding.
    tenths: f32,
    is_falling: bool,
    pub depth: usize,
}

impl Shake {
    pub fn step(&mut self) {
        if !self.is_active() {
            return;
        }
        let step = self.power * self.speed * if self.is_falling { -1.0 } else { 1.0 };
        let next = self.tenths + step;
        // A step that gets nowhere would otherwise leave the world off centre for good.
        let is_over = next == self.tenths || self.ticks_left <= 1 && self.tenths * next < 0.0;
        self.tenths = if is_over { 0.0 } else { next };
        if self.tenths.abs() > 20.0 * self.power {
            self.is_falling = self.tenths > 0.0;
        }
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }

    pub fn is_possible(&self) -> bool {
        let furthest = MOST * (20.0 + MOST);
        [self.power, self.speed].iter().all(|number| (0.0..=MOST).contains(number)) && self.tenths.abs() <= furthest
    }

    fn is_active(&self) -> bool {
        self.ticks_left > 0 || self.tenths != 0.0
    }
}

impl Screen {
    /// Starts to swing the world sideways, by `power * speed / 10` pixels a tick, turning once it is more than twice
    /// `power` out. After `duration` it goes on until it is back in the middle.
    ///
    /// Power and speed run from 0 to 100; 1 to 9 are usual. If either is 0, the world is put back at once.
    #[track_caller]
    pub fn shake(&mut self, power: f32, speed: f32, duration: Ticks) {
        if self.accepts("a shake's power and speed", &[power, speed]) {
            let [power, speed] = [power, speed].map(|number| number.clamp(0.0, MOST));
            self.shake = Shake { power, speed, ticks_left: duration.0, depth: self.caller.depth, ..self.shake };
        }
    }

    /// How many pixels to the left the shake has moved the world.
    pub fn shake_offset(&self) -> f32 {
        self.shake.tenths / 10.0
    }

    pub(crate) fn is_shaking(&self) -> bool {
        self.shake.is_active()
    }
}
