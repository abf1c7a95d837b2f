//! The step that all effects share.

use crate::Ticks;
use serde::{Deserialize, Serialize};
use std::ops::{Add, Div, Sub};

/// A value on its way to a target, in equal steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Glide<T> {
    pub now: T,
    pub target: T,
    ticks_left: u32,
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Div<f32, Output = T>> Glide<T> {
    pub fn at(value: T) -> Self {
        Self { now: value, target: value, ticks_left: 0 }
    }

    /// Carries on from the present value. With no time to take, it jumps.
    pub fn aim(&mut self, target: T, duration: Ticks) {
        *self = Self { now: if duration.0 == 0 { target } else { self.now }, target, ticks_left: duration.0 };
    }

    pub fn is_all(&self, holds: impl Fn(T) -> bool) -> bool {
        holds(self.now) && holds(self.target)
    }

    pub fn is_moving(&self) -> bool {
        self.ticks_left > 0
    }

    pub fn step(&mut self) {
        self.now = match self.ticks_left {
            0 | 1 => self.target,
            left => self.now + (self.target - self.now) / left as f32,
        };
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }
}
