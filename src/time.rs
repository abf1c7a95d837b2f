//! Game time, which is counted in ticks.

use serde::{Deserialize, Serialize};
use std::time::Duration;

/// A span of game time. The game advances in fixed ticks, 60 to the second; [`secs`] converts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ticks(pub u32);

impl Ticks {
    /// How many ticks make a second.
    pub const PER_SECOND: u32 = 60;

    /// The same span on a clock.
    pub fn to_duration(self) -> Duration {
        Duration::from_secs(self.0.into()) / Self::PER_SECOND
    }
}

/// The whole number of ticks nearest to `seconds`.
///
/// ```
/// # use tallgrass::{secs, Ticks};
/// assert_eq!(secs(0.5), Ticks(30));
/// ```
pub const fn secs(seconds: f32) -> Ticks {
    Ticks((seconds * Ticks::PER_SECOND as f32 + 0.5) as u32)
}
