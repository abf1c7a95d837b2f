//! Someone, or something, on a field.

use super::{Balloon, Look, Route, follow::Progress};
use crate::{
    Error, Result, Sheet, Ticks,
    geom::{Direction, IVec2},
    secs,
};
use serde::{Deserialize, Serialize};
use std::{num::Wrapping, ops::RangeInclusive, time::Duration};

/// Cells a second: from a hundred seconds for a step, to one tick.
const SPEEDS: RangeInclusive<f32> = 0.01..=60.0;

/// A handle to a character of one [`Field`](super::Field).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CharacterId(pub(super) u32);

impl CharacterId {
    /// The one whom the player steers, who is on every field and is named `hero`.
    pub const HERO: Self = Self(0);

    /// How many were added to the field before it.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// How a character lies against those who walk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Priority {
    /// It is walked over, like a rug.
    #[serde(alias = "Below")]
    Below,
    /// It is in the way, and is drawn in order of y.
    #[default]
    #[serde(alias = "Level")]
    Level,
    /// It is walked under, like a bird.
    #[serde(alias = "Above")]
    Above,
}

/// What the game's files say of a character. It is not saved, so that a save follows later edits to them.
#[derive(Clone, Debug)]
pub struct Traits {
    /// What it looks like.
    pub look: Look,
    /// The animation that it plays, in place of `idle` and `walk`.
    pub pose: Option<String>,
    /// Whether it is in the way.
    pub priority: Priority,
    /// How long a step takes: a quarter of a second by default.
    pub pace: Ticks,
    /// Whether it passes through walls and others, and they through it.
    pub through: bool,
    /// Whether it keeps its facing, whichever way it walks and whoever talks to it.
    pub fixed_facing: bool,
    /// The route that it walks again and again, when it has been given no other.
    pub habit: Option<Route>,
    /// How long it rests after each step of its habit.
    pub rest: Ticks,
}

impl Default for Traits {
    fn default() -> Self {
        Self {
            look: Look::Nothing,
            pose: None,
            priority: Priority::Level,
            pace: secs(0.25),
            through: false,
            fixed_facing: false,
            habit: None,
            rest: Ticks(0),
        }
    }
}

/// How long a step takes at `speed` cells a second.
pub(crate) fn pace_at(speed: f32) -> Result<Ticks> {
    match SPEEDS.contains(&speed) {
        true => Ok(secs(1.0 / speed)),
        false => Err(Error::new(format!("a speed is 0.01 to 60 cells a second, and {speed} is not"))),
    }
}

/// Where a character is and what it is doing. All but its [`Traits`] is saved.
///
/// ```
/// # use tallgrass::{field::{Character, Traits}, prelude::*};
/// let mut statue = Character::new(ivec2(3, 4), Traits { fixed_facing: true, ..Traits::default() });
/// statue.turn(Direction::Left);
/// assert_eq!((statue.cell(), statue.facing), (ivec2(3, 4), Direction::Down));
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Character {
    /// What it is like.
    #[serde(skip)]
    pub traits: Traits,
    /// The way that it faces.
    pub facing: Direction,
    /// It is not drawn, and is otherwise the same.
    pub is_hidden: bool,
    /// Its habit is suspended, as when it is talked to.
    pub is_held: bool,
    /// An animation to play in place of that of its traits.
    pub pose: Option<String>,
    /// The path of a sheet to show in place of the look of its traits. See [`Look::sheet`].
    pub sheet: Option<String>,
    pub(super) cell: IVec2,
    /// It is not drawn, being aboard a vehicle or behind the one that it follows.
    #[serde(skip)]
    pub(super) is_stowed: bool,
    /// The cell that it was first put in.
    pub(super) home: IVec2,
    /// How many cells it reaches past its own, to the right and down.
    #[serde(skip)]
    pub(super) reach: IVec2,
    /// What routes have set in place of its traits.
    pub(super) pace: Option<Ticks>,
    pub(super) through: Option<bool>,
    pub(super) fixed_facing: Option<bool>,
    pub(super) step: Option<Step>,
    /// How much longer it stands before its next move.
    pub(super) rest: Ticks,
    pub(super) errand: Option<(Route, Progress)>,
    pub(super) habit: Progress,
    pub(super) balloon: Option<(Balloon, Timer)>,
    /// The path of a sheet that plays over it.
    pub(super) effect: Option<(String, Timer)>,
    pub(crate) started: Started,
}

/// How many of each it has been given, so that a wait for one can tell it from the next.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Started {
    pub routes: Wrapping<u32>,
    pub balloons: Wrapping<u32>,
    pub effects: Wrapping<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Step {
    pub from: IVec2,
    pub gait: Gait,
    pub timer: Timer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Gait {
    Walk,
    Slide,
    Jump,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Timer {
    pub elapsed: u32,
    pub length: u32,
}

impl Timer {
    pub fn new(length: Ticks) -> Self {
        Self { elapsed: 0, length: length.0 }
    }

    /// Says whether the time is up.
    pub fn tick(&mut self) -> bool {
        self.elapsed = self.elapsed.saturating_add(1).min(self.length);
        self.is_up()
    }

    pub fn is_up(self) -> bool {
        self.elapsed >= self.length
    }

    /// From 0 to 1.
    pub fn share(self) -> f32 {
        if self.is_up() { 1.0 } else { self.elapsed as f32 / self.length as f32 }
    }
}

impl Character {
    /// One who stands in `cell`, facing down.
    pub fn new(cell: IVec2, traits: Traits) -> Self {
        Self { traits, cell, home: cell, ..Self::default() }
    }

    /// The same, covering this many cells to the right and down. It still walks as its first cell alone would.
    #[must_use]
    pub fn with_size(self, size: IVec2) -> Self {
        Self { reach: size.max(IVec2::ONE) - 1, ..self }
    }

    /// The cell that it is in, or is stepping into.
    pub fn cell(&self) -> IVec2 {
        self.cell
    }

    /// The cell that it was first put in, about which it wanders.
    pub fn home(&self) -> IVec2 {
        self.home
    }

    /// The one of its cells that is nearest to `cell`.
    pub fn nearest_cell(&self, cell: IVec2) -> IVec2 {
        cell.clamp(self.cell, self.cell + self.reach)
    }

    /// Whether it is between two cells.
    pub fn is_moving(&self) -> bool {
        self.step.is_some()
    }

    /// Whether it has yet to finish the route that [`Field::start_route`](super::Field::start_route) gave it.
    pub fn has_route(&self) -> bool {
        self.errand.is_some()
    }

    /// Whether it passes through walls and others.
    pub fn is_through(&self) -> bool {
        self.through.unwrap_or(self.traits.through)
    }

    /// Whether others have to walk around it.
    pub fn is_solid(&self) -> bool {
        self.traits.priority == Priority::Level && !self.is_through()
    }

    /// How long a step takes it.
    pub fn pace(&self) -> Ticks {
        self.pace.unwrap_or(self.traits.pace)
    }

    /// Faces a way, unless its facing is fixed.
    pub fn turn(&mut self, way: Direction) {
        if !self.fixed_facing.unwrap_or(self.traits.fixed_facing) {
            self.facing = way;
        }
    }

    /// Takes on other traits, starts their habit from its beginning, and forgets what routes and commands had changed.
    pub fn become_like(&mut self, traits: Traits) {
        (self.traits, self.habit) = (traits, Progress::default());
        (self.pose, self.sheet, self.pace, self.through, self.fixed_facing) = Default::default();
    }

    /// Shows a balloon over its head for a second.
    pub fn show_balloon(&mut self, balloon: Balloon) {
        self.balloon = Some((balloon, Timer::new(Balloon::LIFE)));
        self.started.balloons += 1;
    }

    /// The balloon over its head.
    pub fn balloon(&self) -> Option<Balloon> {
        self.balloon.map(|(balloon, _)| balloon)
    }

    /// Plays all the frames of `sheet`, which is loaded from `path`, once over it.
    pub fn show_effect(&mut self, path: &str, sheet: &Sheet) {
        let length: Duration = sheet.frames().iter().map(|frame| frame.duration).sum();
        self.effect = Some((path.into(), Timer::new(secs(length.as_secs_f32()))));
        self.started.effects += 1;
    }

    /// Whether an effect is playing over it.
    pub fn has_effect(&self) -> bool {
        self.effect.is_some()
    }

    /// Undoes what would leave it unfit to be steered, after a cutscene that did not get to its end.
    pub(crate) fn release(&mut self) {
        (self.errand, self.is_hidden, self.pose, self.pace, self.through, self.fixed_facing) = Default::default();
    }

    /// Ends its step, its route and all else that takes time.
    pub(crate) fn settle(&mut self) {
        (self.step, self.rest, self.errand, self.balloon, self.effect) = Default::default();
    }
}
