//! Where one actor is in its animation.

use crate::{
    Animation, Error, Image, PlayMode, Result, Sheet, Ticks,
    assets::{Facings, Frame},
    geom::Direction,
};
use std::sync::Arc;

/// Time is counted in thirds of a microsecond, in which ticks and milliseconds are both whole, so neither drifts.
const UNITS_PER_SECOND: i64 = 3_000_000;
const TICK: i64 = UNITS_PER_SECOND / Ticks::PER_SECOND as i64;
/// A millisecond. Without a least, an animation of instant frames would never let a tick end.
const SHORTEST_STEP: i64 = UNITS_PER_SECOND / 1000;

pub(super) struct Player {
    /// The time until the step is over.
    left: i64,
    /// The time that passes in a tick.
    pace: u32,
    /// The step, which counts on past the last as a ping-pong comes back.
    position: u32,
    run: u32,
    phase: Phase,
    facing: Direction,
    facings: Facings,
    sheet: Sheet,
    /// Whether the actor's collision mask came from an animation, and so goes with it.
    pub owns_mask: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// The step's time starts with the next update, so that it is drawn as often as any other.
    Starting,
    FirstPass,
    Finished,
}

impl Player {
    pub fn new(sheet: &Sheet) -> Self {
        Self {
            left: 0,
            pace: TICK as u32,
            position: 0,
            run: 0,
            phase: Phase::Starting,
            facing: Direction::default(),
            facings: sheet.opening(),
            sheet: sheet.clone(),
            owns_mask: false,
        }
    }

    /// Says whether that is another sheet.
    pub fn set_sheet(&mut self, sheet: &Sheet) -> bool {
        let is_new = self.sheet != *sheet;
        if is_new {
            (self.sheet, self.facings) = (sheet.clone(), sheet.opening());
            self.start(0);
        }
        is_new
    }

    /// Says whether that is another animation.
    #[inline]
    pub fn play(&mut self, name: &str) -> Result<bool> {
        let facings = self.sheet.facings(name)?;
        let is_new = std::mem::replace(&mut self.facings, facings) != facings;
        if is_new {
            self.start(0);
        }
        Ok(is_new)
    }

    /// Says whether that is another direction.
    #[inline]
    pub fn face(&mut self, direction: Direction) -> bool {
        if self.facing == direction {
            return false;
        }
        self.facing = direction;
        // The versions of one animation need not be as long as each other, nor have the same mode.
        self.position = self.position.min(cycle(self.animation()) - 1);
        self.left = self.left.min(self.duration());
        true
    }

    pub fn go_to(&mut self, step: usize) -> Result<()> {
        let Animation { name, frames, .. } = self.animation();
        if step >= frames.len() {
            return Err(Error::new(format!("the animation `{name}` has steps 0 to {}, not {step}", frames.len() - 1)));
        }
        if self.animation().mode != PlayMode::Manual || step != self.step() {
            self.start(step as u32);
        }
        Ok(())
    }

    fn start(&mut self, position: u32) {
        (self.position, self.left, self.phase, self.run) = (position, 0, Phase::Starting, self.run.wrapping_add(1));
    }

    pub fn set_speed(&mut self, speed: f32) {
        self.pace = (speed * TICK as f32).round() as u32;
    }

    /// Lets a tick pass, and says whether [`advance`](Self::advance) is due.
    #[inline]
    pub fn tick(&mut self) -> bool {
        self.left -= i64::from(self.pace);
        self.left <= 0
    }

    /// Takes the steps whose time has come, and reports the events on them.
    pub fn advance(&mut self, mut report: impl FnMut(&Arc<str>)) {
        use PlayMode::*;
        let mut has_stepped = false;
        while self.left <= 0 {
            match self.animation().mode {
                _ if self.phase == Phase::Starting => (self.left, self.phase) = (0, Phase::FirstPass),
                Manual => return self.left = i64::MAX,
                _ if !self.is_on_last_step() => self.position += 1,
                Loop | PingPong => (self.position, self.phase) = (0, Phase::Finished),
                // However brief, the last step gets a tick, in which it is drawn and its events can be taken.
                Once | OnceThenDespawn if has_stepped => return,
                Once | OnceThenDespawn => return (self.left, self.phase) = (i64::MAX, Phase::Finished),
            }
            has_stepped = true;
            self.left += self.duration();
            self.animation().events.iter().filter(|(step, _)| *step == self.step()).for_each(|(_, name)| report(name));
        }
    }

    #[inline]
    fn is_on_last_step(&self) -> bool {
        self.position + 1 == cycle(self.animation())
    }

    #[inline]
    fn duration(&self) -> i64 {
        let time = self.animation().frame_time.unwrap_or_else(|| self.frame().duration);
        let fraction = (i64::from(time.subsec_nanos()) * 3 + 500) / 1000;
        (time.as_secs().min(u32::MAX.into()) as i64 * UNITS_PER_SECOND + fraction).max(SHORTEST_STEP)
    }

    #[inline]
    pub fn animation(&self) -> &Animation {
        self.sheet.facing(self.facings, self.facing)
    }

    #[inline]
    pub fn step(&self) -> usize {
        let last = self.animation().frames.len() - 1;
        last - last.abs_diff(self.position as usize)
    }

    #[inline]
    pub fn frame(&self) -> &Frame {
        &self.sheet.frames()[self.animation().frames[self.step()]]
    }

    #[inline]
    pub fn mask(&self) -> Option<&Image> {
        self.animation().masks.get(self.step()).map(|frame| &self.sheet.frames()[*frame].image)
    }

    pub fn facing(&self) -> Direction {
        self.facing
    }

    pub fn run(&self) -> u32 {
        self.run
    }

    /// True as soon as the last step has been drawn for the last time, so that what follows can start without a gap.
    pub fn has_finished(&self) -> bool {
        let is_ending = self.phase == Phase::FirstPass && self.is_on_last_step() && self.left <= self.pace.into();
        is_ending || self.phase == Phase::Finished || self.animation().mode == PlayMode::Manual
    }

    /// Whether it is time for the actor to go.
    pub fn is_spent(&self) -> bool {
        self.phase == Phase::Finished && self.animation().mode == PlayMode::OnceThenDespawn
    }
}

/// How many steps are shown before the animation ends or repeats.
#[inline]
fn cycle(animation: &Animation) -> u32 {
    let steps = animation.frames.len() as u32;
    if animation.mode == PlayMode::PingPong { (2 * steps - 2).max(1) } else { steps }
}
