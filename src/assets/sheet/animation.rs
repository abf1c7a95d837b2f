//! What an animation is made of.

use crate::{Error, Result, Ticks, geom::Direction};
use std::{sync::Arc, time::Duration};

/// How an [`Animation`] moves through its frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlayMode {
    /// Stays on the step that the game sets.
    Manual,
    /// Starts again after the last frame.
    #[default]
    Loop,
    /// Goes back and forth, showing each end once.
    PingPong,
    /// Stays on the last frame.
    Once,
    /// Removes the actor when the last frame has had its time.
    OnceThenDespawn,
}

/// A named run of a [`Sheet`](super::Sheet)'s frames. Each place in the run is a *step*.
///
/// A name that starts or ends with a direction, such as `walk_left`, `WalkNE` or `up-idle`, can also be played without
/// it, and is then chosen by the way that the actor faces.
///
/// ```
/// # use tallgrass::{Animation, PlayMode, prelude::*};
/// # let image = Image::from_fn(uvec2(64, 16), |_| Color::WHITE);
/// let swing = Animation::new("swing", 1..4).mode(PlayMode::Once).frame_time(Ticks(4));
/// let sheet = Sheet::grid(&image, uvec2(16, 16))?.with_animations([swing])?;
/// assert_eq!(sheet.animation("swing", Direction::Down)?.frames, [1, 2, 3]);
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[must_use = "give it to `Sheet::with_animations`"]
pub struct Animation {
    /// Its whole name.
    pub name: String,
    /// The number of the frame that each step shows.
    pub frames: Vec<usize>,
    /// What happens after the last step.
    pub mode: PlayMode,
    /// How long each step lasts, in place of its frame's own duration.
    pub frame_time: Option<Duration>,
    /// The number of the frame that is each step's collision mask, or nothing.
    pub masks: Vec<usize>,
    /// Steps, and the event that each reports.
    pub(crate) events: Vec<(usize, Arc<str>)>,
}

impl Animation {
    /// An animation that loops through the frames with these numbers.
    pub fn new(name: impl Into<String>, frames: impl IntoIterator<Item = usize>) -> Self {
        let (name, frames) = (name.into(), frames.into_iter().collect());
        Self { name, frames, mode: PlayMode::Loop, frame_time: None, masks: Vec::new(), events: Vec::new() }
    }

    /// Adds a direction to the name, so that `walk` becomes `walk_left`.
    pub fn facing(self, direction: Direction) -> Self {
        Self { name: format!("{}_{}", self.name, super::facing::word(direction)), ..self }
    }

    /// Sets what happens after the last step.
    pub fn mode(self, mode: PlayMode) -> Self {
        Self { mode, ..self }
    }

    /// Shows every frame for this long.
    pub fn frame_time(self, time: Ticks) -> Self {
        Self { frame_time: Some(time.to_duration()), ..self }
    }

    /// Gives each step a frame whose opaque pixels are the actor's collision mask.
    pub fn masks(self, frames: impl IntoIterator<Item = usize>) -> Self {
        Self { masks: frames.into_iter().collect(), ..self }
    }

    /// Refuses what could not be played on a sheet of `frame_count` frames.
    pub(super) fn check(&self, frame_count: usize) -> Result<()> {
        let steps = self.frames.len();
        let fault = if steps == 0 {
            "has no frames".into()
        } else if let Some(frame) = self.frames.iter().chain(&self.masks).find(|frame| **frame >= frame_count) {
            format!("uses frame {frame}, but the sheet's frames are 0 to {}", frame_count - 1)
        } else if !self.masks.is_empty() && self.masks.len() != steps {
            format!("has {steps} frames but {} masks", self.masks.len())
        } else if let Some((step, event)) = self.events.iter().find(|(step, _)| *step >= steps) {
            format!("has steps 0 to {}, so `{event}` cannot happen at step {step}", steps - 1)
        } else {
            return Ok(());
        };
        Err(Error::new(format!("the animation `{}` {fault}", self.name)))
    }
}
