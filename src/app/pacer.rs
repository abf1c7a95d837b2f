//! Turning the wall clock into ticks.

use crate::Ticks;
use std::time::Duration;

/// After a longer stall than this many ticks, the game slows down rather than leap ahead.
const MOST_TICKS: f64 = 6.0;
/// The share of the left-over time that is kept from frame to frame. Losing the rest absorbs a display that is a
/// little slow, such as 59.94 Hz, which would otherwise get two ticks in one frame every 17 seconds.
const KEPT: f64 = 0.98;

#[derive(Default)]
pub(super) struct Pacer {
    /// Ticks of real time that the game has not had yet, between -0.5 and 0.5.
    owed: f64,
}

impl Pacer {
    /// How many ticks to run for a frame that begins `elapsed` after the last.
    pub fn ticks(&mut self, elapsed: Duration) -> u32 {
        let owed = (self.owed + elapsed.as_secs_f64() * f64::from(Ticks::PER_SECOND)).min(MOST_TICKS);
        let ticks = owed.round().max(0.0);
        self.owed = (owed - ticks) * KEPT;
        ticks as u32
    }

    /// How long after the last frame the next is worth drawing.
    pub fn rest(&self) -> Duration {
        Duration::from_secs_f64((1.0 - self.owed) / f64::from(Ticks::PER_SECOND))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ticks of each frame in a minute on a display that shows frames only at `hertz`, with 2 ms of jitter.
    fn frames(hertz: f64) -> Vec<u32> {
        let (mut pacer, mut random, mut last) = (Pacer::default(), crate::Random::new(1), 0.0);
        let mut frames = Vec::new();
        for refresh in 1..=(hertz * 60.0) as u32 {
            let due = last + pacer.rest().as_secs_f64();
            if due < f64::from(refresh + 1) / hertz {
                let now = due.max(f64::from(refresh) / hertz + random.range(0.0..0.002));
                frames.push(pacer.ticks(Duration::from_secs_f64(now - last)));
                last = now;
            }
        }
        frames
    }

    #[test]
    fn every_display_plays_at_the_same_speed() {
        for hertz in [30.0, 50.0, 60.0, 75.0, 144.0, 240.0] {
            let ticks: u32 = frames(hertz).iter().sum();
            assert!(ticks.abs_diff(3600) <= 18, "{ticks} ticks in a minute at {hertz} Hz");
        }
    }

    #[test]
    fn a_display_just_under_60_hertz_gets_one_tick_in_every_frame() {
        assert_eq!(frames(59.94), vec![1; 3596]);
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        assert_eq!(Pacer::default().ticks(Duration::from_secs(100)), 6);
    }
}
