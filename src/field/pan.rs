//! Where the camera looks.

use super::{
    CharacterId, Field, Location, Terrain,
    character::{Step, Timer},
};
use crate::{
    Result, Ticks,
    geom::{IVec2, Vec2},
};
use serde::{Deserialize, Serialize};

/// What the camera looks at, and its move there. By default it follows the hero. See [`Field::pan_to`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Pan {
    /// In pixels.
    from: Vec2,
    to: Option<Location>,
    pub(super) timer: Timer,
    /// How many there have been, so that a wait for one can tell it from the next.
    pub(crate) number: u32,
}

impl Pan {
    /// Whether it could have started on this ground. One from a save may not have.
    pub(crate) fn starts_on(&self, terrain: &Terrain) -> bool {
        let cell = (self.from - terrain.feet(IVec2::ZERO)) / (terrain.feet(IVec2::ONE) - terrain.feet(IVec2::ZERO));
        !self.is_moving() || cell.is_finite() && terrain.contains(cell.round().as_ivec2())
    }

    /// Whether the camera is on its way.
    pub fn is_moving(&self) -> bool {
        !self.timer.is_up()
    }
}

impl Field {
    /// Moves the camera to a place over `duration`. If that is a character, the camera then follows it.
    pub fn pan_to(&mut self, location: Location, duration: Ticks) -> Result<()> {
        self.locate(&location)?;
        let (from, number) = (self.focus(|point| point), self.pan.number.wrapping_add(1));
        self.pan = Pan { from, to: Some(location), timer: Timer::new(duration), number };
        Ok(())
    }

    /// The pixel at which a character's feet are, or would be if it were not in the air.
    pub fn position(&self, id: CharacterId) -> Vec2 {
        let feet = self.terrain.feet(self[id].cell);
        self[id].step.map_or(feet, |Step { from, timer, .. }| self.terrain.feet(from).lerp(feet, timer.share()))
    }

    /// The pixel in the middle of the view. Both ends of a pan are put through `keep_in_bounds`, so that one which
    /// starts at the map's edge moves from its first tick.
    pub(super) fn focus(&self, keep_in_bounds: impl Fn(Vec2) -> Vec2) -> Vec2 {
        let position = |location: &Location| match location {
            Location::Name(name) if let Some(id) = self.named(name) => Some(self.position(id)),
            _ => self.locate(location).ok().map(|cell| self.terrain.feet(cell)),
        };
        let to = self.pan.to.as_ref().and_then(position).unwrap_or_else(|| self.position(CharacterId::HERO));
        let share = self.pan.timer.share();
        match self.pan.is_moving() {
            true => keep_in_bounds(self.pan.from).lerp(keep_in_bounds(to), share * share * (3.0 - 2.0 * share)),
            false => to,
        }
    }
}
