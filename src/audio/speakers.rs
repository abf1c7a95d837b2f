//! The way out to the speakers.

use super::{Audio, mixer::Part};
use std::sync::mpsc;

/// The system's default output, whenever there is one. [`App`](crate::App) opens it; so can a loop of your own.
///
/// With no sound card it logs one warning, and tries again every few seconds. Without the `audio` feature it is silent.
///
/// ```no_run
/// # use tallgrass::{prelude::*, audio::Speakers, state::Stack};
/// # let mut stack = Stack::new(Context::new((), 1));
/// let speakers = Speakers::open();
/// stack.tick(&[])?;
/// speakers.follow(&stack.context().audio);
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Debug)]
pub struct Speakers(mpsc::Sender<Vec<Part>>);

impl Speakers {
    /// Returns at once: the sound card is opened on another thread.
    pub fn open() -> Self {
        let (sender, _ticks) = mpsc::channel();
        #[cfg(feature = "audio")]
        super::stream::spawn(_ticks);
        Self(sender)
    }

    /// Plays what `audio` says. Call it after every tick.
    pub fn follow(&self, audio: &Audio) {
        _ = self.0.send(audio.parts());
    }

    /// Plays nothing until it next follows.
    pub(crate) fn hush(&self) {
        _ = self.0.send(Vec::new());
    }
}
