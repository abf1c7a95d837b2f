//! What is playing, as data for a save.

use crate::assets::Sound;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The music and the ambience at one moment. [`Audio::restore`](super::Audio::restore) goes back to it.
///
/// ```
/// # use tallgrass::prelude::*;
/// # struct Battle;
/// # impl State for Battle {}
/// # fn update(cx: &mut Context) {
/// cx.script(async |s| {
///     let before = s.with(|cx| cx.audio.playing());
///     s.run(Battle).await;
///     s.with(|cx| cx.audio.restore(&before, secs(1.0)));
/// });
/// # }
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Playing {
    /// The music, even if a jingle holds it.
    pub music: Option<Track>,
    /// The ambience.
    pub ambience: Option<Track>,
}

/// A file, how it is played, and how far it has got. [`Cue`](super::Cue) describes the options.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Track {
    /// The path among the game's assets.
    pub file: String,
    /// A factor on the amplitude.
    pub volume: f32,
    /// A factor on the speed.
    pub pitch: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
    /// Whether it repeats.
    pub loops: bool,
    /// The samples that repeat, where they are not those that the file names.
    pub loop_points: Option<Range<u64>>,
    /// How far into the file it is, in samples.
    pub position: f64,
}

/// Music with no file yet.
impl Default for Track {
    fn default() -> Self {
        Self { file: String::new(), volume: 1.0, pitch: 1.0, pan: 0.0, loops: true, loop_points: None, position: 0.0 }
    }
}

impl Track {
    /// Brings a saved one within its sound as that now is.
    pub(crate) fn fit(&mut self, sound: &Sound) {
        self.loop_points.take_if(|points| points.is_empty() || points.end > sound.samples());
        self.position = self.position.max(0.0).min(sound.samples() as f64);
    }
}
