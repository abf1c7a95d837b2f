//! How a tween's speed changes.

use serde::{Deserialize, Serialize};

/// The pace of a [`Tween`](super::Tween).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ease {
    /// An even speed.
    #[default]
    Linear,
    /// Speeds up, like a fall.
    In,
    /// Slows down, like a slide.
    Out,
    /// Speeds up, then slows down.
    InOut,
    /// Goes a little too far and comes back.
    Back,
    /// Lands, and bounces three times.
    Bounce,
}

impl Ease {
    /// How far along the value is, when the share `t` of the time has passed. It is exactly 0 at 0 and 1 at 1.
    pub fn at(self, t: f32) -> f32 {
        let (t, left) = (t.clamp(0.0, 1.0), 1.0 - t.clamp(0.0, 1.0));
        match self {
            _ if t == 0.0 || t == 1.0 => t,
            Self::Linear => t,
            Self::In => t * t,
            Self::Out => 1.0 - left * left,
            Self::InOut => t * t * (3.0 - 2.0 * t),
            Self::Back => 1.0 - left * left * (2.7 * left - 1.7),
            Self::Bounce => {
                // One parabola for the fall, and one for each bounce, which lasts half as long as the one before.
                let arcs = [(0.0, 1.0), (1.5, 0.5), (2.25, 0.25), (2.625, 0.125)];
                let height = |(top, reach): (f32, f32)| reach * reach - (t * 2.75 - top).powi(2);
                1.0 - arcs.map(height).into_iter().fold(0.0, f32::max)
            }
        }
    }
}
