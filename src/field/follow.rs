//! Walking a route.

use super::{
    CharacterId, Field, Happening, Location, Route, WAYS,
    character::Gait,
    route::{Move, Way},
    ways_along,
};
use crate::{
    Random, Result, Ticks,
    geom::{Direction, IVec2},
    secs,
};
use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

/// How long a route from [`Field::start_route`] waits for a blocked move, before it goes on to the next.
const PATIENCE: Ticks = secs(1.0);
/// How long one who has found no path waits before looking again.
const SECOND_LOOK: Ticks = secs(0.25);

/// How far along a route a character is.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    /// The move under way.
    index: usize,
    /// How many of its steps have been started.
    steps: u16,
    /// The ticks that it has been held up for. Each search for a path counts as one, so that a chase ends too.
    delay: u32,
    /// What is left of the path of a `to`, from its end.
    path: Vec<Direction>,
}

enum Outcome {
    Done,
    UnderWay,
    Blocked,
}

impl Field {
    /// Has a character walk a route once, from the end of the step that it is on, in place of any other.
    ///
    /// The route always ends: a move that is blocked for a second is skipped.
    pub fn start_route(&mut self, id: CharacterId, route: Route) -> Result<()> {
        self.check_route(&route)?;
        (self[id].errand, self[id].rest) = (Some((route, Progress::default())), Ticks(0));
        self[id].started.routes += 1;
        Ok(())
    }

    /// Whether every place that a route names is on this field.
    pub(crate) fn check_route(&self, route: &Route) -> Result<()> {
        route.locations().try_for_each(|location| self.locate(location).map(drop))
    }

    /// Starts the next move of a character who is standing.
    #[inline]
    pub(super) fn follow_routes(&mut self, id: CharacterId, random: &mut Random) {
        let character = &mut self[id];
        if let Some((route, mut progress)) = character.errand.take() {
            if !self.follow(id, &route, &mut progress, PATIENCE.0, random) {
                self[id].errand = Some((route, progress));
            }
        } else if let Some(habit) = character.traits.habit.clone().filter(|_| !character.is_held) {
            let mut progress = std::mem::take(&mut character.habit);
            // A habit waits for as long as it takes, so that a patrol never leaves its beat. One lap leads straight
            // into the next, but only once in a tick, as a lap may take no time.
            if self.follow(id, &habit, &mut progress, u32::MAX, random) {
                progress = Progress::default();
                self.follow(id, &habit, &mut progress, u32::MAX, random);
            }
            let character = &mut self[id];
            character.habit = progress;
            if character.is_moving() {
                character.rest = character.rest.max(character.traits.rest);
            }
        }
    }

    /// Makes moves until one takes time. Says whether the route is over.
    fn follow(
        &mut self,
        id: CharacterId,
        route: &Route,
        at: &mut Progress,
        patience: u32,
        random: &mut Random,
    ) -> bool {
        while let Some(next) = route.moves().get(at.index) {
            match if at.delay < patience { self.make(id, next, at, random) } else { Outcome::Done } {
                Outcome::Done => *at = Progress { index: at.index + 1, ..Progress::default() },
                Outcome::UnderWay => return false,
                Outcome::Blocked => {
                    at.delay = at.delay.saturating_add(self[id].rest.0.max(1));
                    return false;
                }
            }
        }
        true
    }

    fn make(&mut self, id: CharacterId, next: &Move, at: &mut Progress, random: &mut Random) -> Outcome {
        match *next {
            Move::Step(_, count) if at.steps >= count => {}
            Move::Step(ref way, _) => return self.take_step(id, way, at, random),
            Move::To(ref location) => return self.walk_to(id, location, at),
            Move::Wander(_) | Move::Jump(_) | Move::Wait(_) if at.steps > 0 => {}
            Move::Wander(range) => return at.begin(|| self.wander(id, range, random)),
            Move::Wait(duration) => return at.begin(|| self[id].rest = duration),
            Move::Jump(offset) => {
                let to = self[id].cell.saturating_add(offset);
                if self.terrain.contains(to) {
                    ways_along(to - self[id].cell).take(1).for_each(|way| self[id].turn(way));
                    return at.begin(|| self.jump(id, to));
                }
            }
            Move::Face(ref way) => self.ways(id, way, random).into_iter().take(1).for_each(|way| self[id].facing = way),
            Move::Pace(pace) => self[id].pace = Some(pace),
            Move::Through(on) => self[id].through = Some(on),
            Move::FixedFacing(on) => self[id].fixed_facing = Some(on),
            Move::Hidden(on) => self[id].is_hidden = on,
            Move::Balloon(balloon) => self[id].show_balloon(balloon),
        }
        Outcome::Done
    }

    /// The directions that will do for `way`, the best first.
    fn ways(&self, id: CharacterId, way: &Way, random: &mut Random) -> SmallVec<[Direction; 2]> {
        let offset = |location| self.locate(location).map_or(IVec2::ZERO, |cell| cell - self[id].cell);
        match way {
            Way::Fixed(way) => smallvec![*way],
            Way::Turned(quarters) => smallvec![Direction::ALL[(self[id].facing as usize + 2 * quarters) % 8]],
            Way::Random => smallvec![WAYS[random.range(0..4)]],
            Way::Toward(location) => ways_along(offset(location)).collect(),
            Way::Away(location) => ways_along(-offset(location)).collect(),
        }
    }

    fn take_step(&mut self, id: CharacterId, way: &Way, at: &mut Progress, random: &mut Random) -> Outcome {
        let (ways, cell) = (self.ways(id, way, random), self[id].cell);
        let free = ways.iter().find(|&&way| self.landing(id, cell, way).is_some());
        let Some(&direction) = free.or(ways.first()) else { return Outcome::Done };
        if *way != Way::Turned(2) {
            self[id].turn(direction);
        }
        if !self.try_step(id, direction) {
            return Outcome::Blocked;
        }
        (at.steps, at.delay) = (at.steps + 1, 0);
        Outcome::UnderWay
    }

    fn try_step(&mut self, id: CharacterId, way: Direction) -> bool {
        let has_started = self.launch(id, way, Gait::Walk, self[id].pace());
        if !has_started {
            self.happenings.push(Happening::Bumped(id, self[id].cell + way.step()));
        }
        has_started
    }

    fn wander(&mut self, id: CharacterId, range: Option<u16>, random: &mut Random) {
        let (way, character) = (WAYS[random.range(0..4)], &mut self[id]);
        character.turn(way);
        character.rest = Ticks(random.range(secs(1.0).0..=secs(2.0).0));
        let (cell, home) = (character.cell, character.home);
        // One who has been led out of range may still come back. Nobody wanders over a ledge, which has no way back.
        let furthest = range.map_or(u32::MAX, u32::from).max(cell.chebyshev_distance(home));
        let next = cell + way.step();
        if next.chebyshev_distance(home) <= furthest && self.landing(id, cell, way).is_none_or(|end| end == next) {
            self.try_step(id, way);
        }
    }

    fn walk_to(&mut self, id: CharacterId, location: &Location, at: &mut Progress) -> Outcome {
        let Ok(goal) = self.locate(location) else { return Outcome::Done };
        let cell = self[id].cell;
        if at.path.last().is_none_or(|&way| self.landing(id, cell, way).is_none()) {
            let Some(path) = self.path(id, goal) else {
                (self[id].rest, at.path) = (SECOND_LOOK, Vec::new());
                return Outcome::Blocked;
            };
            at.path = path.into_iter().rev().collect();
            at.delay += 1;
        }
        let Some(way) = at.path.pop() else {
            ways_along(goal - cell).take(1).for_each(|way| self[id].turn(way));
            return Outcome::Done;
        };
        self.step(id, way, self[id].pace());
        Outcome::UnderWay
    }
}

impl Progress {
    /// For one that comes from a save. The path is then looked for again.
    pub fn drop_impossible_path(&mut self) {
        if !self.path.iter().all(|way| WAYS.contains(way)) {
            self.path.clear();
        }
    }

    /// Starts a move that is made once, and takes time.
    fn begin(&mut self, start: impl FnOnce()) -> Outcome {
        start();
        self.steps = 1;
        Outcome::UnderWay
    }
}
