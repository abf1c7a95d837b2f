//! Events that spot the hero, and walk up.

use super::{Site, World};
use crate::{
    Result, Ticks,
    field::{CharacterId, ways_along},
    secs,
    state::Context,
};
use serde::{Deserialize, Serialize};

const HERO: CharacterId = CharacterId::HERO;
/// How much longer than its walk an approach may take. Other scripts can keep it walking for ever.
const PATIENCE: Ticks = secs(4.0);

/// An event on its way to the hero, who waits.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Approach {
    name: String,
    left: Ticks,
}

impl Site {
    /// Those who see the hero, the nearest first.
    pub(super) fn spotters(&self) -> Vec<CharacterId> {
        let mut found: Vec<_> = self.lookouts.iter().filter_map(|&id| Some((self.sees_hero(id)?, id))).collect();
        found.sort_unstable();
        found.into_iter().map(|(_, id)| id).collect()
    }

    /// Who is walking up to the hero.
    pub fn approacher(&self) -> Option<CharacterId> {
        self.field.named(&self.flow.approach.as_ref()?.name)
    }

    /// How many cells ahead an event has the hero, if that is within its sight and one could walk straight there.
    fn sees_hero(&self, id: CharacterId) -> Option<u32> {
        let page = self.page(self.index_of(id)?).filter(|page| page.deed.is_some())?;
        let (field, mut cell, way) = (&self.field, self.field[id].cell(), self.field[id].facing);
        for distance in 1..=page.sight {
            cell = field.terrain.passage(cell, way).filter(|&next| next == cell + way.step())?;
            if cell == field[HERO].cell() {
                return Some(distance);
            }
            if field.at(cell).any(|other| field[other].is_solid()) {
                break;
            }
        }
        None
    }
}

/// Nothing happens if what ran first has put the hero out of its sight.
pub(super) fn begin<G: 'static>(cx: &mut Context<G>, world: &World<G>, name: String) -> Result<()> {
    let site = Site::of(&mut cx.site)?;
    let Some((id, distance)) = site.field.named(&name).and_then(|id| Some((id, site.sees_hero(id)?))) else {
        return Ok(());
    };
    site.field.start_route(id, format!("balloon surprise, wait 0.75, toward hero {}", distance - 1).parse()?)?;
    site.field[id].is_held = true;
    let left = Ticks(site.field[id].pace().0.saturating_mul(distance).saturating_add(PATIENCE.0));
    site.flow.approach = Some(Approach { name, left });
    if let Some(sound) = &world.spotted_sound {
        cx.audio.effect(sound);
    }
    Ok(())
}

/// Once the event has arrived, the hero turns to it, and it is the next to run.
pub(super) fn advance(site: &mut Site) {
    let (id, Some(approach)) = (site.approacher(), &mut site.flow.approach) else { return };
    approach.left.0 = approach.left.0.saturating_sub(1);
    if approach.left.0 > 0 && id.is_some_and(|id| site.field[id].has_route()) {
        return;
    }
    site.flow.approach = None;
    let Some(id) = id else { return };
    site.field[id].is_held = false;
    ways_along(site.field[id].cell() - site.field[HERO].cell()).take(1).for_each(|way| site.field[HERO].turn(way));
    site.call(id);
    site.flow.calls.rotate_right(1);
}
