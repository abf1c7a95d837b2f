//! Choosing where to walk on a map, and getting there.

use crate::{
    Random,
    field::{CharacterId, WAYS},
    flags::EventId,
    geom::{Direction, IVec2, ivec2},
    input::Action,
    story::{Site, action_toward},
};
use std::collections::BTreeMap;

const HERO: CharacterId = CharacterId::HERO;
/// It gives a goal up after this many presses.
const MOST_PRESSES: u32 = 300;
/// How many cells out of its way it goes, to keep off a door that it is not bound for.
const DETOUR: u32 = 100;
/// A door is worth going through this many times for each time that someone is worth talking to.
const DOORS_A_TALK: u32 = 4;

#[derive(Clone, Copy)]
enum Goal {
    Event(CharacterId),
    Cell(IVec2),
    /// Pressing anything at all.
    Fidget,
}

#[derive(Default)]
pub(super) struct Explorer {
    /// With its map, and the presses that are left for it.
    goal: Option<(Goal, String, u32)>,
    /// How often it has set out for each page of each event.
    tries: BTreeMap<(EventId, u8), u32>,
}

impl Explorer {
    /// What to press, if anything. It is `None` when anything will do.
    pub fn next(&mut self, site: &Site, random: &mut Random) -> Option<Option<Action>> {
        if site.field[HERO].is_moving() {
            return Some(None);
        }
        let goal = self.goal.take().filter(|(_, map, left)| *map == site.id && *left > 0);
        let (goal, map, left) = goal.unwrap_or_else(|| match self.choose(site, random) {
            Goal::Fidget => (Goal::Fidget, site.id.clone(), random.range(1..12)),
            goal => (goal, site.id.clone(), MOST_PRESSES),
        });
        let press = match goal {
            Goal::Event(id) => toward_event(site, id),
            Goal::Cell(cell) => site.first_step(None, DETOUR, |_| cell, |at| at == cell).map(|action| (action, false)),
            Goal::Fidget => None,
        };
        if matches!(goal, Goal::Fidget) || press.is_some_and(|(_, is_last)| !is_last) {
            self.goal = Some((goal, map, left - 1));
        }
        (!matches!(goal, Goal::Fidget)).then_some(press.map(|(action, _)| action))
    }

    /// Taking each door in turn gets round every map that can be reached, far sooner than chance would.
    fn choose(&mut self, site: &Site, random: &mut Random) -> Goal {
        let ranked = site.live_events().map(|(id, event, page)| {
            let key = (event.id.clone(), page.number);
            let tries = self.tries.get(&key).copied().unwrap_or(0);
            let staleness = if site.is_touchy(id) { 2 * tries + 1 } else { 2 * tries * DOORS_A_TALK };
            ((staleness, random.range(0..u32::MAX)), id, key)
        });
        match ranked.min().filter(|_| random.chance(0.8)) {
            Some((_, id, key)) => {
                *self.tries.entry(key).or_default() += 1;
                Goal::Event(id)
            }
            None if random.chance(0.5) => Goal::Fidget,
            None => Goal::Cell(site.field[HERO].cell() + ivec2(random.range(-12..=12), random.range(-12..=12))),
        }
    }
}

/// The next press on the way to setting an event off, and whether it is the last.
fn toward_event(site: &Site, id: CharacterId) -> Option<(Action, bool)> {
    let (hero, event) = (&site.field[HERO], &site.field[id]);
    let way_from = |cell: IVec2| {
        let sets_off = |way: &Direction| match site.is_touchy(id) {
            true => cell + way.step() == event.nearest_cell(cell),
            false => site.answerer(cell, *way) == Some(id),
        };
        [hero.facing].into_iter().chain(WAYS).find(sets_off)
    };
    match way_from(hero.cell()) {
        Some(way) if site.is_touchy(id) => Some((action_toward(way), true)),
        Some(way) if way == hero.facing => Some((Action::Confirm, true)),
        Some(way) => Some((action_toward(way), false)),
        None => {
            let near = |cell| event.nearest_cell(cell);
            site.first_step(Some(id), DETOUR, near, |cell| way_from(cell).is_some()).map(|action| (action, false))
        }
    }
}
