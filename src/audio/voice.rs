//! One sound as the game sees it, moving on by ticks.

use super::{
    Track,
    mixer::{Part, wrap},
};
use crate::{Assets, Error, Result, Ticks, assets::Sound, geom::vec2};
use std::{f32::consts::FRAC_PI_2, ops::Range, panic::Location};

/// How long a finished sound is still listed for the mixer, as the sound card may be behind the game.
const GRACE: Ticks = Ticks(60);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Music,
    Ambience,
    Jingle,
    Effect,
}

#[derive(Debug)]
pub(super) struct Voice {
    pub id: u64,
    pub role: Role,
    pub track: Track,
    /// There is none until the end of the tick that asked for it.
    pub sound: Option<Sound>,
    pub caller: &'static Location<'static>,
    /// How far it has faded in, from 0 to 1.
    level: f32,
    /// The ticks until the level is 1, or 0 if it is leaving.
    fade: u32,
    is_leaving: bool,
    since_end: Ticks,
}

impl Voice {
    #[track_caller]
    pub fn new(id: u64, role: Role, track: Track) -> Self {
        let caller = Location::caller();
        Self { id, role, track, sound: None, caller, level: 1.0, fade: 0, is_leaving: false, since_end: Ticks(0) }
    }

    /// Whether it has neither ended nor been told to stop.
    pub fn is_playing(&self) -> bool {
        !self.is_leaving && !self.has_ended()
    }

    pub fn is_gone(&self) -> bool {
        self.is_leaving && self.fade == 0 || self.since_end > GRACE
    }

    fn has_ended(&self) -> bool {
        self.sound.as_ref().is_some_and(|sound| !self.track.loops && self.track.position >= sound.samples() as f64)
    }

    /// Does nothing to a sound that is already under way.
    pub fn fade_in(&mut self, duration: Ticks) {
        if self.sound.is_none() {
            self.come_back(duration);
        }
    }

    pub fn come_back(&mut self, duration: Ticks) {
        (self.level, self.fade) = (if duration.0 == 0 { 1.0 } else { 0.0 }, duration.0);
    }

    pub fn fade_out(&mut self, duration: Ticks) {
        (self.is_leaving, self.fade) = (true, if self.sound.is_some() { duration.0 } else { 0 });
    }

    /// Fades it out, unless it will be gone sooner as it is.
    pub fn stop(&mut self, duration: Ticks) {
        if self.is_playing() || self.is_leaving && duration.0 < self.fade {
            self.fade_out(duration);
        }
    }

    /// Reads the file if that is still to do, and checks the loop against it. A voice at fault stops.
    pub fn load(&mut self, assets: &mut Assets) -> Result<()> {
        let sound = self.sound.take().map_or_else(|| assets.sound(&self.track.file), Ok);
        let sound = sound.and_then(|sound| match self.repeats(&sound) {
            Some(Range { start, end }) if start >= end || end > sound.samples() => {
                let message = format!("cannot loop samples {start}..{end} of the {} that there are", sound.samples());
                Err(Error::new(message).in_file(&self.track.file))
            }
            _ => Ok(sound),
        });
        self.sound = Some(sound.map_err(|error| {
            self.fade_out(Ticks(0));
            error.at_call(self.caller)
        })?);
        Ok(())
    }

    pub fn advance(&mut self) {
        let Some(sound) = &self.sound else { return };
        let position = self.track.position.max(0.0) + self.speed(sound) / f64::from(Ticks::PER_SECOND);
        self.track.position = match self.repeats(sound).filter(|repeats| !repeats.is_empty()) {
            Some(repeats) => wrap(position as u64, &repeats) as f64 + position.fract(),
            None => position,
        };
        self.since_end.0 += u32::from(self.has_ended());
        if self.fade > 0 {
            self.level += (f32::from(!self.is_leaving) - self.level) / self.fade as f32;
            self.fade -= 1;
        }
    }

    /// What the mixer is to play, on a bus of this volume.
    pub fn part(&self, bus: f32) -> Option<Part> {
        let sound = self.sound.clone()?;
        // The squares of two such fades add up to 1, so a cross-fade has no dip.
        let volume = bus * within(self.track.volume, 0.0, 4.0) * (self.level * FRAC_PI_2).sin();
        let pan = within(self.track.pan, -1.0, 1.0);
        let gain = volume * vec2((1.0 - pan).min(1.0), (1.0 + pan).min(1.0));
        let (speed, repeats) = (self.speed(&sound), self.repeats(&sound));
        Some(Part { id: self.id, sound, position: self.track.position as u64, speed, repeats, gain })
    }

    /// In samples of the file a second.
    fn speed(&self, sound: &Sound) -> f64 {
        f64::from(sound.rate()) * f64::from(within(self.track.pitch, 0.125, 8.0))
    }

    fn repeats(&self, sound: &Sound) -> Option<Range<u64>> {
        self.track.loops.then(|| self.track.loop_points.clone().unwrap_or_else(|| sound.loop_points()))
    }
}

/// Unlike `clamp`, this lets no NaN through.
pub(super) fn within(value: f32, least: f32, most: f32) -> f32 {
    value.max(least).min(most)
}
