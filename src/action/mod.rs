//! Action games: free movement, blows, and a world of many things.
//!
//! A [`Zone`] is the rules and needs no scene: a map with [`Walls`], and [`Thing`]s whose kinds come from a RON file.
//! Those with a [brain](crate::ai) act through an [`Agent`]. A [`ZoneView`] shows what is near the camera as actors.

mod agent;
mod area;
mod buckets;
mod clip;
mod combat;
mod edge;
mod figure;
mod happening;
mod kind;
mod obstacles;
mod open;
mod saved;
mod scatter;
#[cfg(feature = "tools")]
mod survey;
mod table;
mod thing;
mod tick;
mod travel;
mod view;
mod walls;
mod zone;

pub use agent::{Agent, Brains};
pub use happening::Happening;
pub use table::Blow;
pub use thing::{Thing, ThingId};
pub use view::ZoneView;
pub use walls::Walls;
pub use zone::Zone;

#[cfg(feature = "tools")]
pub(crate) use survey::Survey;

use crate::geom::{Rect, Vec2};

/// The square that reaches this far each way from a point.
fn around(point: Vec2, reach: f32) -> Rect {
    Rect { min: point - reach, max: point + reach }
}
