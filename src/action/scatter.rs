//! Spreading many copies of a kind over a map.

use super::{
    Thing, ThingId, Zone,
    table::{Source, amount},
};
use crate::{
    Error, Random, Result,
    field::Terrain,
    geom::{Rect, Vec2, uvec2, vec2},
};
use serde::Deserialize;
use std::{cell::OnceCell, rc::Rc};

const MOST_THINGS: u64 = 1 << 22;
/// How many spots a copy tries anywhere in its region's bounds, before it turns to the region's own patches; and in all.
const BLIND_TRIES: usize = 1024;
const MOST_TRIES: usize = 65_536;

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
    /// Lists the bounds of its areas, or its cells.
    patches: Box<dyn Fn() -> Vec<Rect> + 'a>,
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
        // On the very edge of a wall, a walker would have no side to stay on.
        let room = (kind.row.radius + gap).max(if kind.walks() { 0.5 } else { 0.0 });
        let (patches, mut close_tries) = (OnceCell::new(), 0..u64::from(*count) * 256 + MOST_TRIES as u64);
        for number in 0..*count {
            // Each has dice of its own, so that an edit to the map moves only those that it is in the way of.
            let id = ThingId(base.0 & !u64::from(u32::MAX) | u64::from(number));
            let mut dice = Random::new(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ id.0);
            let spot = |attempt| {
                let mut within = bounds;
                if attempt >= BLIND_TRIES {
                    close_tries.next()?;
                    within =
                        *dice.pick(patches.get_or_init(|| on.as_ref().map_or(vec![bounds], |on| (on.patches)())))?;
                }
                Some((within.min + within.size() * vec2(dice.range(0.0..1.0), dice.range(0.0..1.0))).floor())
            };
            let position = (0..MOST_TRIES).map_while(spot).find(|&spot| {
                on.iter().all(|on| (on.contains)(self, spot))
                    && !avoid.iter().any(|region| (region.contains)(self, spot))
                    && self.walls.is_free(spot, room)
            });
            let full = || Error::new(format!("there is room for only {number} of these {count} `{name}`"));
            let position = position.ok_or_else(|| source.blame(full(), "", name))?;
            self.insert(Thing { id, kind: kind.clone(), position, state: None, is_gone: false });
        }
        Ok(())
    }

    fn region<'a>(&self, name: &str, terrain: &'a Terrain) -> Result<Region<'a>> {
        let areas = self.areas.all.iter().filter(|area| *area.name == *name || area.class == name);
        let patches: Vec<_> = areas.map(|area| area.bounds).collect();
        if let Some(bounds) = patches.iter().copied().reduce(Rect::union) {
            let name = name.to_owned();
            let contains =
                move |zone: &Zone, spot| zone.areas.at(spot).any(|area| *area.name == name || area.class == name);
            return Ok(Region { bounds, contains: Box::new(contains), patches: Box::new(move || patches.clone()) });
        }
        let has = terrain.finder(name).ok_or_else(|| {
            let areas = self.areas.all.iter().flat_map(|area| [&*area.name, &area.class]);
            Error::unknown("mark or area", name, areas.chain(terrain.mark_names()))
        })?;
        let (bounds, tile) = (self.walls.bounds, self.walls.tile_size);
        let has = Rc::new(move |spot: Vec2| has((spot / tile).floor().as_ivec2()));
        let (is_marked, size) = (has.clone(), (bounds.size() / tile).as_uvec2());
        let cell = move |at: u32| Rect::new(bounds.min + uvec2(at % size.x, at / size.x).as_vec2() * tile, tile);
        let patches = move || (0..size.element_product()).map(cell).filter(|cell| is_marked(cell.center())).collect();
        Ok(Region { bounds, contains: Box::new(move |_, spot| has(spot)), patches: Box::new(patches) })
    }
}
