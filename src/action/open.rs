//! Filling a zone from its files.

use super::{
    Brains, Thing, ThingId, Walls, Zone, area::Areas, buckets::Buckets, kind::Kinds, saved::Ledger, scatter::Scatter,
    table::Source,
};
use crate::{Assets, Map, Result, field::Terrain, geom::Vec2};
use serde::Deserialize;
use std::rc::Rc;

#[derive(Deserialize)]
#[serde(rename = "Zone", deny_unknown_fields)]
struct Plan {
    map: String,
    kinds: String,
    #[serde(default)]
    scatter: Vec<Scatter>,
}

impl Zone {
    /// Reads the RON file at `path`, which names a map, a file of kinds, and what to scatter.
    ///
    /// A zone that has been open before, in this run or before a save, keeps its first seed and all that has happened in
    /// it. So call this whenever its state is entered, and again to take up edits. After an error it is as it was.
    pub fn open(&mut self, assets: &mut Assets, path: &str, brains: &Brains, seed: u64) -> Result<()> {
        let (plan, source): (Plan, _) = Source::read(assets, path)?;
        let map = assets.map(&plan.map).map_err(|error| source.blame(error, "", &plan.map))?;
        let kinds = Kinds::load(assets, &plan.kinds, brains).map_err(|error| source.blame(error, "", &plan.kinds))?;
        let (terrain, seed) = (Terrain::new(&map)?, self.ledger.seed.unwrap_or(seed));
        let mut zone = Self {
            walls: Walls::on(&map, &terrain)?,
            areas: Areas::new(&map, |class| kinds.has(class))?,
            grids: [(); 2].map(|()| Buckets::new(map.bounds)),
            ledger: Ledger { seed: Some(seed), ..self.ledger.clone() },
            kinds,
            ..Self::default()
        };
        zone.place_objects(&map)?;
        zone.scatter(&plan.scatter, &terrain, seed, &source)?;
        zone.apply(self.changes());
        *self = Self { map: Some(Rc::new(map)), ..zone };
        Ok(())
    }

    /// Makes a thing of each object whose class is a kind.
    fn place_objects(&mut self, map: &Map) -> Result<()> {
        for object in map.objects().filter(|object| !object.class.is_empty()) {
            let bounds = object.bounds();
            if !self.kinds.has(&object.class) && bounds.size() != Vec2::ZERO {
                continue;
            }
            let kind = self.kinds.get(&object.class).map_err(|error| object.properties.locate(error))?.clone();
            let (position, mut key) = (bounds.center().with_y(bounds.max.y), object.name.clone());
            if key.is_empty() {
                key = format!("#{}", object.id);
            }
            if self.get(ThingId::original(&key)).is_some() {
                key = format!("{key} #{} at {position}", object.id);
            }
            while self.get(ThingId::original(&key)).is_some() {
                key.push('+');
            }
            self.insert(Thing { id: ThingId::original(&key), kind, position, state: None, is_gone: false });
        }
        // An editor's grid puts feet on the very edge of a wall.
        for slot in 0..self.things.len() {
            let Thing { kind, position, .. } = &self.things[slot];
            if kind.walks() {
                self.relocate(slot, self.room_for(kind, *position));
            }
        }
        Ok(())
    }
}
