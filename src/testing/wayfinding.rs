//! Which button takes the hero nearer to a goal, for a test and for the monkey.

use crate::{
    field::CharacterId,
    geom::{Direction, IVec2},
    input::Action,
    story::{Site, events::underfoot},
};

/// How many cells out of its way the hero goes, to keep off an event that it was not sent to.
const DETOUR: u32 = 10_000;

/// The first press on the way to a cell that `is_end`. Each of those is within two cells of what `goal` gives for it: the
/// furthest that anything is done from is across a counter. It keeps off events that a touch sets off, but `sought`.
pub(crate) fn first_step(
    site: &Site,
    sought: Option<CharacterId>,
    goal: impl Fn(IVec2) -> IVec2,
    is_end: impl Fn(IVec2) -> bool,
) -> Option<Action> {
    let estimate = |cell: IVec2| cell.manhattan_distance(goal(cell)).saturating_sub(2);
    let is_trap = |cell| underfoot(&site.field, cell).any(|id| Some(id) != sought && site.is_touchy(id));
    let toll = |cell| if cell != goal(cell) && is_trap(cell) { DETOUR } else { 0 };
    site.field.search(CharacterId::HERO, estimate, is_end, toll)?.first().copied().map(action_toward)
}

pub(crate) fn action_toward(way: Direction) -> Action {
    match way {
        Direction::Left => Action::Left,
        Direction::Right => Action::Right,
        Direction::Up => Action::Up,
        _ => Action::Down,
    }
}
