//! Whom the hero can set off. Each function lists characters; their pages' triggers decide the rest.

use crate::{
    field::{CharacterId, Field, Priority},
    geom::{Direction, IVec2},
};

/// Those whom the hero stands on in a cell.
pub(crate) fn underfoot(field: &Field, cell: IVec2) -> impl Iterator<Item = CharacterId> {
    field.at(cell).filter(|&id| id != CharacterId::HERO && !field[id].is_solid())
}

/// Those whom the hero meets by walking into a cell: the level ones, and any in a wall, such as a door.
pub(crate) fn bumped(field: &Field, cell: IVec2) -> impl Iterator<Item = CharacterId> {
    let is_met = move |id| field[id].traits.priority == Priority::Level || !field.terrain.is_open(cell);
    field.at(cell).filter(move |&id| id != CharacterId::HERO && is_met(id))
}

/// Those whom Confirm reaches from a cell, in order: underfoot, straight ahead, and across a counter.
pub(crate) fn within_reach(field: &Field, cell: IVec2, facing: Direction) -> impl Iterator<Item = CharacterId> {
    let ahead = cell + facing.step();
    let across = field.terrain.is_counter(ahead).then(|| bumped(field, ahead + facing.step()));
    underfoot(field, cell).chain(bumped(field, ahead)).chain(across.into_iter().flatten())
}
