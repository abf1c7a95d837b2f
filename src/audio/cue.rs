//! The options of a sound that has just been asked for.

use super::voice::Voice;
use crate::Ticks;
use std::{ops::Range, panic::Location};

/// A sound that is about to play. It plays whether or not you set any of these.
///
/// ```
/// # use tallgrass::prelude::*;
/// # fn update(cx: &mut Context) {
/// cx.audio.effect("sound/hit.wav").pitch(1.2).pan(-0.5);
/// cx.audio.music("sound/cave.ogg").volume(0.8).fade(secs(2.0));
/// # }
/// ```
pub struct Cue<'a> {
    pub(super) voice: &'a mut Voice,
    pub(super) replaced: Option<&'a mut Voice>,
}

impl Cue<'_> {
    /// Multiplies the amplitude, by 0 to 4.
    pub fn volume(self, volume: f32) -> Self {
        self.voice.track.volume = volume;
        self
    }

    /// Multiplies the speed, by 1/8 to 8. At 2 it is an octave higher and half as long.
    pub fn pitch(self, pitch: f32) -> Self {
        self.voice.track.pitch = pitch;
        self
    }

    /// Moves it towards -1, the left speaker alone, or 1, the right.
    pub fn pan(self, pan: f32) -> Self {
        self.voice.track.pan = pan;
        self
    }

    /// Fades it in, while whatever it replaces fades out.
    pub fn fade(mut self, duration: Ticks) -> Self {
        self.voice.fade_in(duration);
        if let Some(replaced) = &mut self.replaced {
            replaced.fade_out(duration);
        }
        self
    }

    /// Has music or ambience repeat these samples, whatever its file says. Those before them play once.
    pub fn loop_points(self, samples: Range<u64>) -> Self {
        self.voice.track.loop_points = Some(samples);
        self
    }

    /// Has music or ambience stop at the end of its file.
    pub fn once(self) -> Self {
        self.voice.track.loops = false;
        self
    }

    /// Names the line that an error is to blame, where `#[track_caller]` cannot reach through a closure.
    pub(crate) fn asked_by(self, caller: &'static Location<'static>) {
        self.voice.caller = caller;
    }
}
