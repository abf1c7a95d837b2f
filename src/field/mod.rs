//! Characters who walk on a map, cell by cell.
//!
//! A [`Field`] is the rules and needs no scene: its [`Terrain`] says where one can go, and each [`Character`] is plain
//! data that can be saved in the middle of a step. A [`FieldView`] shows a field as actors.

mod balloon;
mod character;
mod crowd;
mod figure;
mod follow;
mod look;
mod occupancy;
mod pan;
mod path;
mod route;
mod terrain;
mod train;
mod view;

pub use balloon::Balloon;
pub use character::{Character, CharacterId, Priority, Traits};
pub use crowd::{Field, Happening};
pub use look::Look;
pub use pan::Pan;
pub use route::{Location, Route};
pub use terrain::Terrain;
pub use view::FieldView;

pub(crate) use character::pace_at;
pub(crate) use path::shortest_path;
pub(crate) use route::{way_name, way_named};
#[cfg(feature = "tools")]
pub(crate) use terrain::MARKS;
pub(crate) use terrain::is_marked;

use crate::geom::{Direction, IVec2};

/// The directions that one walks in, in the order that settles ties.
pub(crate) const WAYS: [Direction; 4] = [Direction::Down, Direction::Left, Direction::Right, Direction::Up];

/// Those of the [`WAYS`] that lead along `offset`, the one with further to go first.
pub(crate) fn ways_along(offset: IVec2) -> impl Iterator<Item = Direction> {
    let mut ways = WAYS;
    ways.sort_by_key(|way| -way.step().dot(offset));
    ways.into_iter().filter(move |way| way.step().dot(offset) > 0)
}
