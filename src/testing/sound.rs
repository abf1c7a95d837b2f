//! What a test can hear.

use super::{Playtest, playtest::expect};
use crate::{Ticks, audio::Mixer, geom::Vec2};
use serde::Serialize;

/// How many samples a second [`Playtest::listen`] gives.
pub const SAMPLE_RATE: u32 = 48_000;

impl<G: Default + Serialize + 'static> Playtest<G> {
    /// The file of the music that is playing, or that a jingle holds.
    pub fn music(&self) -> Option<String> {
        self.context().audio.playing().music.map(|track| track.file)
    }

    /// The files of the effects and jingles that have started since this was last called, in order.
    pub fn take_sounds(&mut self) -> Vec<String> {
        self.context_mut().audio.log.replace(Vec::new()).unwrap_or_default()
    }

    /// Lets time pass, and gives what the player would hear meanwhile, from the real mixer: [`SAMPLE_RATE`] samples a
    /// second, with the left channel in `x` and the right in `y`. One call joins on to the next.
    #[track_caller]
    pub fn listen(&mut self, duration: Ticks) -> Vec<Vec2> {
        let still_current = self.mixer.take().filter(|(until, _)| *until == self.replay().ticks());
        let mut mixer = still_current.map_or_else(|| Mixer::new(SAMPLE_RATE), |(_, mixer)| mixer);
        let per_tick = (SAMPLE_RATE / Ticks::PER_SECOND) as usize;
        let mut samples = vec![Vec2::ZERO; per_tick * duration.0 as usize];
        expect(self.context_mut().update_audio());
        for tick in samples.chunks_mut(per_tick) {
            mixer.follow(self.context().audio.parts());
            mixer.render(tick);
            self.wait(Ticks(1));
        }
        self.mixer = Some((self.replay().ticks(), mixer));
        samples
    }
}
