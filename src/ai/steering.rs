//! Chasing, fleeing and wandering.

use super::{Ground, find_path, is_default};
use crate::{
    Random,
    geom::{Vec2, vec2},
};
use serde::{Deserialize, Serialize};
use std::f32::consts::FRAC_1_SQRT_2 as HALF_WAY;

/// How many ticks a path is kept to, and how many pass before a search that failed is tried again.
const PATH_LIFE: u32 = 45;
/// A goal that has moved no more than this many cells is the same goal.
const SAME_GOAL: f32 = 3.0;
/// A point counts as reached from this many pixels away.
const NEAR: f32 = 1.0;
/// The turns away from the straight line that one who flees tries, as cosines and sines.
const SWERVES: [(f32, f32); 4] = [(1.0, 0.0), (HALF_WAY, HALF_WAY), (0.0, 1.0), (-HALF_WAY, HALF_WAY)];

/// What one walker remembers of its way. It can be saved.
///
/// Call one of its methods in each tick. Each gives the offset to the point to head for, which the caller cuts down to
/// the walker's speed.
///
/// ```
/// # use tallgrass::{ai::*, geom::*};
/// /// A wall along x = 40, down to y = 48.
/// struct Yard;
///
/// impl Ground for Yard {
///     fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
///         (from.x < 40.0) == (to.x < 40.0) || from.y.min(to.y) > 48.0
///     }
///
///     fn cell_size(&self) -> f32 {
///         16.0
///     }
/// }
///
/// let (mut steering, mut at, goal) = (Steering::default(), vec2(8.0, 8.0), vec2(72.0, 8.0));
/// for _ in 0..200 {
///     at += steering.chase(&Yard, at, goal, 0.0).unwrap().clamp_length_max(1.0);
/// }
/// assert_eq!(at, goal);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Steering {
    /// The points to go through, the next one last.
    #[serde(skip_serializing_if = "is_default")]
    path: Vec<Vec2>,
    /// The ticks until it looks for another.
    #[serde(skip_serializing_if = "is_default")]
    wait: u32,
    /// What those are for.
    #[serde(skip_serializing_if = "is_default")]
    errand: Errand,
    /// The goals that it has found no way to, each with the calls of `chase` until it looks again. They outlast an
    /// errand, as a brain that fails to chase does something else and tries again in the next tick.
    #[serde(skip_serializing_if = "is_default")]
    lost: Vec<(Vec2, u32)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Errand {
    #[default]
    Wander,
    Flee,
    /// The goal that its path was found for.
    Chase(Vec2),
}

impl Steering {
    /// The most cells that a chaser looks at in one search, which bounds what a tick can cost.
    pub const MAX_SEARCH: u32 = 256;

    /// Those that it may head for.
    pub(crate) fn waypoints(&self) -> &[Vec2] {
        &self.path
    }

    /// Heads for `goal`: straight if nothing is in the way, and else along a path to within `reach` of it, which is
    /// found again every three quarters of a second, or when the goal is another. `None` if there is no way.
    pub fn chase(&mut self, ground: &dyn Ground, from: Vec2, goal: Vec2, reach: f32) -> Option<Vec2> {
        self.lost.iter_mut().for_each(|(_, wait)| *wait = wait.saturating_sub(1));
        self.lost.retain(|&(_, wait)| wait > 0);
        if ground.is_clear(from, goal.move_towards(from, reach)) {
            (self.path, self.wait) = (Vec::new(), 0);
            return Some(goal - from);
        }
        let is_same = |other: Vec2| other.distance(goal) <= SAME_GOAL * ground.cell_size();
        if self.lost.iter().any(|&(other, _)| is_same(other)) {
            return None;
        }
        if self.wait > 1 && matches!(self.errand, Errand::Chase(other) if is_same(other)) {
            self.wait -= 1;
        } else if let Some(mut path) = find_path(ground, from, goal, reach, Self::MAX_SEARCH) {
            path.reverse();
            (self.path, self.wait, self.errand) = (path, PATH_LIFE, Errand::Chase(goal));
        } else {
            self.lost.push((goal, PATH_LIFE));
            return None;
        }
        // Corners are cut wherever the point after the next is in plain view.
        while let [.., after, next] = self.path[..]
            && (from.distance(next) < NEAR || ground.is_clear(from, after))
        {
            self.path.pop();
        }
        self.path.last().map(|next| *next - from)
    }

    /// Strolls to random points within `range` of `home` each way, and rests for up to two seconds at each.
    pub fn wander(&mut self, ground: &dyn Ground, from: Vec2, home: Vec2, range: f32, random: &mut Random) -> Vec2 {
        self.count_down(Errand::Wander);
        match self.path.last() {
            Some(&goal) if from.distance(goal) >= NEAR && self.wait > 0 => return goal - from,
            Some(_) => (self.path, self.wait) = (Vec::new(), random.range(30..=120)),
            None if self.wait == 0 => {
                let spot = home + vec2(random.range(-1.0..=1.0), random.range(-1.0..=1.0)) * range;
                // One who has strayed comes home by stages.
                let goal = (from + (spot - from).clamp_length_max(range.abs())).round();
                (self.path, self.wait) = if ground.is_clear(from, goal) { (vec![goal], 300) } else { (Vec::new(), 10) };
            }
            None => {}
        }
        Vec2::ZERO
    }

    /// Runs from `threat`, by the most direct way that is clear for a cell. It stands still if cornered.
    pub fn flee(&mut self, ground: &dyn Ground, from: Vec2, threat: Vec2) -> Vec2 {
        self.count_down(Errand::Flee);
        // Keeping to a way for a few ticks stops it from dithering along a wall.
        if let Some(&goal) = self.path.first().filter(|goal| self.wait > 0 && from.distance(**goal) >= NEAR)
            && goal.distance(threat) > from.distance(threat)
        {
            return goal - from;
        }
        let away = (from - threat).normalize_or(Vec2::X) * ground.cell_size();
        let mut ways = SWERVES.into_iter().flat_map(|(cos, sin)| [sin, -sin].map(|sin| vec2(cos, sin).rotate(away)));
        let way = ways.find(|&way| ground.is_clear(from, from + way)).unwrap_or_default();
        (self.path, self.wait) = (vec![from + way], 8);
        way
    }

    fn count_down(&mut self, errand: Errand) {
        if self.errand != errand {
            (self.path, self.wait, self.errand) = (Vec::new(), 0, errand);
        }
        self.wait = self.wait.saturating_sub(1);
    }
}
