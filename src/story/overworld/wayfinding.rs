//! Which button takes the hero nearer to a goal, for whatever plays in a player's place.

use super::Site;
use crate::{
    field::{CharacterId, Field},
    geom::{Direction, IVec2},
    input::Action,
    story::events::underfoot,
};

impl Site {
    /// The first press on the way to a cell that `is_end`. Each of those is within two cells of what `goal` gives for it:
    /// the furthest that anything is done from is across a counter.
    ///
    /// It goes up to `detour` cells out of its way to keep off an event that a touch sets off, unless that is `sought`.
    pub fn first_step(
        &self,
        sought: Option<CharacterId>,
        detour: u32,
        goal: impl Fn(IVec2) -> IVec2,
        is_end: impl Fn(IVec2) -> bool,
    ) -> Option<Action> {
        let estimate = |cell: IVec2| cell.manhattan_distance(goal(cell)).saturating_sub(2);
        let is_trap = |cell| underfoot(&self.field, cell).any(|id| Some(id) != sought && self.is_touchy(id));
        let toll = |cell| if cell != goal(cell) && is_trap(cell) { detour } else { 0 };
        let path = self.field.search(CharacterId::HERO, estimate, is_end, toll, 0..Field::MAX_SEARCH)?;
        path.first().copied().map(action_toward)
    }
}

pub(crate) fn action_toward(way: Direction) -> Action {
    match way {
        Direction::Left => Action::Left,
        Direction::Right => Action::Right,
        Direction::Up => Action::Up,
        _ => Action::Down,
    }
}
