//! Those who go where the hero goes: followers, and the vehicle that the hero is aboard.

use super::{
    Character, CharacterId, Field, Look, Traits,
    character::{Gait, Step, Timer},
    ways_along,
};
use crate::{
    Error, Result,
    geom::{Direction, IVec2},
};

const HERO: CharacterId = CharacterId::HERO;
/// What a vehicle plays while it is ridden, if its sheet has it.
const RIDDEN: &str = "ride";

#[derive(Clone, Default)]
pub(super) struct Train {
    /// It never shrinks: one who has left walks on unseen, so that the next to join is in line already.
    followers: Vec<CharacterId>,
    is_gathering: bool,
    /// The vehicle, and the mark that it travels on.
    ride: Option<(CharacterId, String)>,
}

impl Field {
    /// Has these trail the hero, in place of any others. They are named `follower_1` and so on, and are in nobody's way.
    pub fn set_followers(&mut self, looks: &[Look]) -> Result<()> {
        while self.train.followers.len() < looks.len() {
            let last = &self[self.train.followers.last().copied().unwrap_or(HERO)];
            let traits = Traits { through: true, pace: self[HERO].traits.pace, ..Traits::default() };
            let follower = Character { facing: last.facing, ..Character::new(last.cell, traits) };
            let id = self.add(&format!("follower_{}", self.train.followers.len() + 1), follower)?;
            self.train.followers.push(id);
        }
        for (place, id) in self.train.followers.clone().into_iter().enumerate() {
            self[id].traits.look = looks.get(place).cloned().unwrap_or_default();
        }
        self.keep_up();
        Ok(())
    }

    /// The followers, from the front. Those past the end of the last [`Field::set_followers`] have no look.
    pub fn followers(&self) -> &[CharacterId] {
        &self.train.followers
    }

    /// Has the followers walk up into the hero's cell, where they are not drawn.
    pub fn gather(&mut self) {
        self.train.is_gathering = !self.train.followers.is_empty();
    }

    /// Whether they are on their way there.
    pub fn is_gathering(&self) -> bool {
        self.train.is_gathering
    }

    /// Puts the hero aboard a character, with a step if it is next to them. They then go together, at its pace, over
    /// cells that [carry](super::Terrain::carries) `mark`, until the hero steps or is put anywhere else.
    pub fn board(&mut self, vehicle: CharacterId, mark: &str) -> Result<()> {
        if vehicle == HERO || self.train.followers.contains(&vehicle) {
            return Err(Error::new(format!("`{}` cannot be boarded", self.name(vehicle))));
        }
        self.end_ride();
        let cell = self[vehicle].cell;
        match cell.manhattan_distance(self[HERO].cell) {
            0 => {}
            1 => self.set_off(HERO, cell, Gait::Walk, self[HERO].pace()),
            _ => self.place(HERO, cell),
        }
        (self[vehicle].is_held, self[vehicle].errand) = (true, None);
        self.train.ride = Some((vehicle, mark.into()));
        self.keep_up();
        Ok(())
    }

    /// What the hero is aboard.
    pub fn vehicle(&self) -> Option<CharacterId> {
        self.train.ride.as_ref().map(|(vehicle, _)| *vehicle)
    }

    /// Has the hero step off the vehicle, straight ahead if that is land and else to any side. Says whether they could.
    pub fn go_ashore(&mut self) -> bool {
        let cell = self[HERO].cell;
        let is_shore = |&way: &Direction| {
            self.is_afloat(HERO, cell) && self.landing(HERO, cell, way).is_some_and(|to| !self.is_afloat(HERO, to))
        };
        let Some(way) = [self[HERO].facing].into_iter().chain(super::WAYS).find(is_shore) else { return false };
        self[HERO].step = None;
        self.step(HERO, way, self[HERO].pace())
    }

    /// Whether a character would be on its vehicle in this cell.
    pub(crate) fn is_afloat(&self, id: CharacterId, cell: IVec2) -> bool {
        let carries = |(vehicle, mark): &(_, String)| self[*vehicle].cell == cell || self.terrain.carries(cell, mark);
        id == HERO && self.train.ride.as_ref().is_some_and(carries)
    }

    /// Each follower takes the cell that the one ahead is leaving, which was `vacated` for the hero.
    pub(super) fn lead(&mut self, mut vacated: IVec2, timer: Timer) {
        for place in 0..self.train.followers.len() {
            let id = self.train.followers[place];
            let from = self[id].cell;
            if self[id].has_route() || from == vacated && !self.train.is_gathering {
                return;
            }
            if from != vacated {
                let gait = match from.manhattan_distance(vacated) {
                    1 if self.terrain.is_ice(from) => Gait::Slide,
                    1 => Gait::Walk,
                    _ => Gait::Jump,
                };
                ways_along(vacated - from).take(1).for_each(|way| self[id].turn(way));
                self.place(id, vacated);
                self[id].step = Some(Step { from, gait, timer });
            }
            vacated = from;
        }
    }

    /// Puts the followers in the hero's cell.
    pub(super) fn muster(&mut self) {
        for place in 0..self.train.followers.len() {
            let id = self.train.followers[place];
            self.place(id, self[HERO].cell);
            self[id].facing = self[HERO].facing;
        }
    }

    /// Brings the vehicle and the followers into step with the hero, and says who is out of sight.
    pub(super) fn keep_up(&mut self) {
        self.carry();
        let Character { cell, step, is_hidden, is_stowed, .. } = self[HERO];
        if self.train.is_gathering && self.train.followers.iter().all(|&id| !self[id].is_moving()) {
            self.lead(cell, Timer::new(self[HERO].pace()));
            self.train.is_gathering = self.train.followers.iter().any(|&id| self[id].is_moving());
        }
        let mut ahead = cell;
        for place in 0..self.train.followers.len() {
            let id = self.train.followers[place];
            let follower = &mut self[id];
            // They come after the hero in a tick, and would be a tick ahead of a step that a route has just started.
            if let Some((own, step)) = follower.step.as_mut().zip(step).filter(|_| follower.errand.is_none()) {
                own.timer.elapsed = own.timer.elapsed.min(step.timer.elapsed);
            }
            follower.is_stowed = is_hidden || is_stowed || follower.cell == ahead && !follower.is_moving();
            ahead = follower.cell;
        }
    }

    fn carry(&mut self) {
        let Some(vehicle) = self.vehicle() else { return };
        let Character { cell, step, facing, .. } = self[HERO];
        if !self.is_afloat(HERO, cell) {
            self.end_ride();
            return self.muster();
        }
        if self[vehicle].cell != cell {
            self.place(vehicle, cell);
            self[vehicle].step = step;
        }
        let is_boarding = step.is_some() && !self[vehicle].is_moving();
        self[HERO].is_stowed = !is_boarding;
        if !is_boarding {
            self[vehicle].turn(facing);
            self[vehicle].pose.get_or_insert_with(|| RIDDEN.into());
            self.muster();
        }
    }

    /// Leaves the hero where they are, which may be in the water.
    pub(crate) fn end_ride(&mut self) {
        if let Some((vehicle, _)) = self.train.ride.take() {
            self[vehicle].pose.take_if(|pose| pose == RIDDEN);
            (self[vehicle].is_held, self[HERO].is_stowed) = (false, false);
        }
    }
}
