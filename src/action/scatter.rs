//! Spreading many copies of a kind over a map.

use super::{
    Thing, ThingId, Zone,
    table::{Source, amount},
};
use crate::{
    Error, Random, Result,
    field::Terrain,
    geom::{Rect, Vec2, vec2},
};
use serde::Deserialize;

const MOST_THINGS: u64 = 1 << 22;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Scatter {
    kind: String,
    count: u32,
    /// This and each of `avoid` is a mark of tiles, or the name or class of areas.
    on: Option<String>,
    #[serde(default)]
    avoid: Vec<String>,
    /// The pixels to leave between each and any obstacle.
    #[serde(default, deserialize_with = "amount")]
    gap: f32,
}

/// A part of the map.
struct Region<'a> {
    bounds: Rect,
    contains: Box<Test<'a>>,
}

type Test<'a> = dyn Fn(&Zone, Vec2) -> bool + 'a;

impl Zone {
    pub(super) fn scatter(&mut self, all: &[Scatter], terrain: &Terrain, seed: u64, source: &Source) -> Result<()> {
        let total: u64 = all.iter().map(|scatter| u64::from(scatter.count)).sum();
        if total > MOST_THINGS {
            let fault = format!("this scatters {total} things, which is over the limit of {MOST_THINGS}");
            return Err(source.blame(Error::new(fault), "", ""));
        }
        self.things.reserve(total as usize);
        self.slots.reserve(total as usize);
        // Obstacles go first, so that none lands on anything else.
        let mut order: Vec<_> = all.iter().enumerate().collect();
        order.sort_by_key(|(_, scatter)| !self.kinds.get(&scatter.kind).is_ok_and(|kind| kind.row.solid));
        for (place, scatter) in order {
            let is_twin = |other: &&Scatter| (&other.kind, &other.on) == (&scatter.kind, &scatter.on);
            let key = format!("{} on {:?} {}", scatter.kind, scatter.on, all[..place].iter().filter(is_twin).count());
            self.scatter_one(scatter, ThingId::original(&key), terrain, seed, source)?;
        }
        Ok(())
    }

    fn scatter_one(
        &mut self,
        scatter: &Scatter,
        base: ThingId,
        terrain: &Terrain,
        seed: u64,
        source: &Source,
    ) -> Result<()> {
        let Scatter { kind: name, count, on, avoid, gap } = scatter;
        let kind = self.kinds.get(name).map_err(|error| source.blame(error, "", name))?.clone();
        let region = |name: &String| self.region(name, terrain).map_err(|error| source.blame(error, "", name));
        let on = on.as_ref().map(region).transpose()?;
        let avoid = avoid.iter().map(region).collect::<Result<Vec<_>>>()?;
        let bounds = on.as_ref().map_or(self.walls.bounds, |on| on.bounds);
        let mut tries = 0..u64::from(*count) * 256 + 65_536;
        for number in 0..*count {
            // Each has dice of its own, so that an edit to the map moves only those that it is in the way of.
            let id = ThingId(base.0 & !u64::from(u32::MAX) | u64::from(number));
            let mut dice = Random::new(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ id.0);
            let spot = |_| (bounds.min + bounds.size() * vec2(dice.range(0.0..1.0), dice.range(0.0..1.0))).floor();
            let position = tries.by_ref().map(spot).find(|&spot| {
                on.iter().all(|on| (on.contains)(self, spot))
                    && !avoid.iter().any(|region| (region.contains)(self, spot))
                    && self.walls.is_free(spot, kind.row.radius + gap)
            });
            let full = || Error::new(format!("there is room for only {number} of these {count} `{name}`"));
            let position = position.ok_or_else(|| source.blame(full(), "", name))?;
            self.insert(Thing { id, kind: kind.clone(), position, state: None, is_gone: false });
        }
        Ok(())
    }

    fn region<'a>(&self, name: &str, terrain: &'a Terrain) -> Result<Region<'a>> {
        let areas = self.areas.all.iter().filter(|area| *area.name == *name || area.class == name);
        if let Some(bounds) = areas.map(|area| area.bounds).reduce(Rect::union) {
            let name = name.to_owned();
            let contains =
                move |zone: &Zone, spot| zone.areas.at(spot).any(|area| *area.name == name || area.class == name);
            return Ok(Region { bounds, contains: Box::new(contains) });
        }
        let has = terrain.finder(name).ok_or_else(|| {
            let areas = self.areas.all.iter().flat_map(|area| [&*area.name, &area.class]);
            Error::unknown("mark or area", name, areas.chain(terrain.mark_names()))
        })?;
        let contains = move |zone: &Zone, spot: Vec2| has((spot / zone.walls.tile_size).floor().as_ivec2());
        Ok(Region { bounds: self.walls.bounds, contains: Box::new(contains) })
    }
}
