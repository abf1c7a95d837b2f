//! What a brain sees and acts through.

use super::{Thing, ThingId, Zone, around, tick::TICK};
use crate::{
    Error, Random, Result,
    ai::{Brain, Ground, Status, Steering},
    geom::Vec2,
};
use std::{
    collections::BTreeMap,
    mem::take,
    ops::{Deref, DerefMut},
    rc::Rc,
};

/// The share of its speed at which a thing wanders.
const STROLL: f32 = 0.4;

/// The brains that kinds can name.
#[derive(Clone, Default)]
#[must_use = "give it to `Zone::open`"]
pub struct Brains(BTreeMap<String, Rc<dyn Brain<Agent>>>);

impl Brains {
    /// Adds a [`StateMachine`](crate::ai::StateMachine), a [`Tree`](crate::ai::Tree), or a brain of your own.
    pub fn with(mut self, name: &str, brain: impl Brain<Agent> + 'static) -> Self {
        self.0.insert(name.into(), Rc::new(brain));
        self
    }

    pub(super) fn get(&self, name: &str) -> Result<Rc<dyn Brain<Agent>>> {
        self.0.get(name).cloned().ok_or_else(|| Error::unknown("brain", name, self.0.keys()))
    }
}

/// The [`Thing`] that is thinking, whose methods it has, and the zone around it.
///
/// ```
/// # use tallgrass::{action::*, ai::*};
/// #[derive(Clone, Copy, Debug, PartialEq)]
/// enum Wolf { Roam, Chase, Bite }
///
/// let mode = Mode::<_, Agent>::new;
/// let wolf = StateMachine::new([
///     mode(Wolf::Roam).act(|me| me.wander(48.0)).when(|me| me.notice("hero", 90.0), Wolf::Chase),
///     mode(Wolf::Chase).when(|me| !me.is_within(150.0), Wolf::Roam).act(|me| me.chase(20.0)).then(Wolf::Bite),
///     mode(Wolf::Bite).act(|me| me.perform("bite")).then(Wolf::Chase),
/// ])?;
/// let brains = Brains::default().with("wolf", wolf);
/// # Ok::<(), tallgrass::Error>(())
/// ```
pub struct Agent {
    /// The zone that it is in. A brain may change it, but must not open or tick it.
    pub zone: Zone,
    /// The random numbers that the tick was given.
    pub random: Random,
    pub(super) slot: usize,
    pub(super) fault: Option<Error>,
}

impl Agent {
    /// Whom it is after. It forgets one who is gone. Being hit gives it one if it has none.
    pub fn target(&self) -> Option<&Thing> {
        self.zone.get(self.state.as_ref()?.target)
    }

    /// Lets go of its target.
    pub fn forget(&mut self) {
        self.set_target(ThingId::default());
    }

    /// Whether it has a target, and that is no further off than `range`.
    pub fn is_within(&self, range: f32) -> bool {
        self.target().is_some_and(|target| target.position.distance(self.position) <= range)
    }

    /// Whether it has a target, and a line of sight to it.
    pub fn sees_target(&self) -> bool {
        self.target().is_some_and(|target| self.zone.sees(self, target))
    }

    /// Makes a target of the nearest of a team who has health, is within `range` and is in sight, if there is one.
    pub fn notice(&mut self, team: &str, range: f32) -> bool {
        let team = self.zone.kinds.team(team).map_err(|error| self.fail(error)).unwrap_or(0);
        let near = self.zone.members_in(around(self.position, range), team).filter(|&slot| slot != self.slot);
        let near =
            near.map(|slot| &self.zone.things[slot]).filter(|other| other.position.distance(self.position) <= range);
        let nearest =
            near.filter(|other| self.zone.sees(self, other)).min_by_key(|other| other.rank_from(self.position));
        nearest.map(Thing::id).map(|id| self.set_target(id)).is_some()
    }

    /// Walks round obstacles until it is within `reach` of a point. It fails if it finds no way in
    /// [`Steering::MAX_SEARCH`] cells, so lead it along a long one by stages.
    pub fn go_to(&mut self, goal: Vec2, reach: f32) -> Status {
        // Without some slack, rounding could keep it from ever arriving.
        if self.position.distance(goal) <= reach.max(0.1) {
            return Status::Success;
        }
        let way = self.steer(|steering, ground, from, _| steering.chase(ground, from, goal, reach));
        way.map(|way| self.head(way, 1.0)).map_or(Status::Failure, Status::from)
    }

    /// The same for its target. It fails if it has none.
    pub fn chase(&mut self, reach: f32) -> Status {
        self.target().map(Thing::position).map_or(Status::Failure, |goal| self.go_to(goal, reach))
    }

    /// Runs from its target, until that is out of `range` or gone.
    pub fn flee(&mut self, range: f32) -> Status {
        let Some(threat) = self.target().map(Thing::position).filter(|_| self.is_within(range)) else {
            return Status::Success;
        };
        let way = self.steer(|steering, ground, from, _| steering.flee(ground, from, threat));
        self.head(way, 1.0);
        Status::Running
    }

    /// Strolls and rests within `range` of its home, for as long as it is called.
    pub fn wander(&mut self, range: f32) {
        let home = self.home();
        let way = self.steer(|steering, ground, from, random| steering.wander(ground, from, home, range, random));
        self.head(way, STROLL);
    }

    /// Turns to its target and makes a move. It succeeds when that is over, or has been cut short by a blow.
    pub fn perform(&mut self, a_move: &str) -> Status {
        if self.state().done.take_if(|done| **done == *a_move).is_some() {
            return Status::Success;
        }
        let way = self.target().map_or(Vec2::ZERO, |target| target.position - self.position);
        self.face(way);
        self.start(a_move).map_err(|error| self.fail(error)).map_or(Status::Failure, |_| Status::Running)
    }

    fn steer<T>(&mut self, choose: impl FnOnce(&mut Steering, &dyn Ground, Vec2, &mut Random) -> T) -> T {
        let (from, radius, mut steering) = (self.position, self.kind.row.radius, take(&mut self.state().steering));
        let way = choose(&mut steering, &self.zone.walls.for_walker(radius), from, &mut self.random);
        self.state().steering = steering;
        way
    }

    /// Walks towards an offset without passing it, at no more than a share of its speed.
    fn head(&mut self, offset: Vec2, share: f32) {
        let stride = (self.kind.row.speed * TICK).max(f32::EPSILON);
        self.walk((offset / stride).clamp_length_max(share));
    }

    fn fail(&mut self, error: Error) {
        let fault = Error::new(format!("the brain of `{}` has a fault: {error}", self.kind()));
        self.fault.get_or_insert(fault);
    }
}

impl Deref for Agent {
    type Target = Thing;

    fn deref(&self) -> &Thing {
        &self.zone.things[self.slot]
    }
}

impl DerefMut for Agent {
    fn deref_mut(&mut self) -> &mut Thing {
        &mut self.zone.things[self.slot]
    }
}
