//! All that is going on in a map, as data for a save.

use super::{
    Site, World, address,
    calls::Flow,
    company::MOST_FOLLOWERS,
    site::{Plan, choose_pages},
    transfer,
};
use crate::{
    Result,
    field::{Character, CharacterId, Field, Look, Pan},
    flags::EventId,
    geom::{IVec2, ivec2},
    state::Context,
    story::{Dialogue, events::Subject, yarn::Program},
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// How many cells a hero who is in a wall may be moved, to get out of it.
const FURTHEST_RESCUE: i32 = 256;

/// Everything that is going on in a map, as plain data: where everyone is, even in the middle of a step, their routes
/// and balloons, the camera, and every running dialogue. It names events by their names in the editor.
///
/// [`Context::map_state`] takes it, and [`Overworld::from_saved`](super::Overworld::from_saved) carries on from it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MapState {
    map: String,
    hero: Character,
    /// A cutscene may have put the hero in a wall, which is then no sign of an edit.
    is_hero_in_the_open: bool,
    #[serde(default)]
    followers: Vec<Character>,
    #[serde(default)]
    is_gathering: bool,
    pan: Pan,
    flow: Flow,
    events: BTreeMap<String, SavedEvent>,
    /// By their nodes.
    common_events: BTreeMap<String, SavedEvent>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedEvent {
    character: Option<Character>,
    /// The number of its live page.
    page: Option<u8>,
    is_erased: bool,
    parallel: Option<Dialogue>,
}

impl<G: 'static> Context<G> {
    /// What is going on in the open map. It is `None` if there is none, and inside a Yarn command, whose dialogue is
    /// between two stops. See also [`Context::can_save_map`].
    pub fn map_state(&self) -> Option<MapState> {
        let site = Site::seen(self).ok().filter(|site| !site.is_midway)?;
        let (hero, [mut events, mut common_events]) = (site.field[CharacterId::HERO].clone(), Default::default());
        for (index, (event, status)) in site.events.iter().zip(&site.statuses).enumerate() {
            let (list, character): (&mut BTreeMap<_, _>, _) = match event.subject {
                Subject::Character(id) => (&mut events, Some(site.field[id].clone())),
                Subject::Node => (&mut common_events, None),
                Subject::Layer(_) => continue,
            };
            let (page, parallel) =
                (site.page(index).map(|page| page.number), site.parallels.get(&index).cloned().flatten());
            let saved = SavedEvent { character, page, is_erased: status.is_erased, parallel };
            list.insert(event.id.event.clone(), saved);
        }
        let is_hero_in_the_open = site.field.terrain.is_open(hero.cell()) || site.field.vehicle().is_some();
        let followers = site.field.followers().iter().map(|&id| site.field[id].clone()).collect();
        let is_gathering = site.field.is_gathering();
        let (map, pan, flow) = (site.path.clone(), site.field.pan.clone(), site.flow.clone());
        Some(MapState { map, hero, is_hero_in_the_open, followers, is_gathering, pan, flow, events, common_events })
    }

    /// Whether [`Context::map_state`] holds all that is going on: a map is open, and no Rust script has a part in it.
    pub fn can_save_map(&self) -> bool {
        Site::seen(self).is_ok_and(|site| {
            let mut dialogues = site.flow.main.iter().chain(site.parallels.values().flatten());
            !site.is_midway && !self.is_scripted(site.root) && dialogues.all(Dialogue::can_save)
        })
    }
}

impl MapState {
    /// The path of its map.
    pub fn map(&self) -> &str {
        &self.map
    }

    pub(crate) fn map_id(&self) -> String {
        address::id(&self.map)
    }

    pub(crate) fn events(&self) -> impl Iterator<Item = EventId> {
        let map = self.map_id();
        let home = move |name| self.flow.fleet.home_of(name).map_or_else(|| map.clone(), address::id);
        self.events.keys().map(move |name| EventId::new(home(name), name))
    }

    /// Reads its map.
    pub(crate) fn plan<G: 'static>(&self, cx: &mut Context<G>) -> Result<Plan> {
        Plan::load(cx, &self.map, &self.flow.fleet)
    }

    pub(super) fn open<G: 'static>(mut self, cx: &mut Context<G>, world: &World<G>, plan: Option<Plan>) -> Result<()> {
        let plan = plan.map_or_else(|| self.plan(cx), Ok)?;
        self.flow.drop_impossible(&plan.field.terrain);
        self.followers.truncate(MOST_FOLLOWERS);
        let pan = Some(self.pan).filter(|pan| pan.starts_on(&plan.field.terrain)).unwrap_or_default();
        Site::open(cx, world, plan, self.hero)?;
        let (story, site) = (cx.story(), Site::of(&mut cx.site)?);
        (site.flow, site.field.pan) = (self.flow, pan);
        site.flow.is_main_lost = site.flow.main.as_ref().is_some_and(|main| main.is_lost(story.program()));
        for (index, event) in site.events.clone().iter().enumerate() {
            let saved = match event.subject {
                Subject::Character(_) => self.events.remove(&event.id.event),
                Subject::Node => self.common_events.remove(&event.id.event),
                Subject::Layer(_) => None,
            };
            saved.into_iter().for_each(|saved| site.restore(index, saved, story.program()));
        }
        // The layers that the flags turn on decide what is a wall.
        choose_pages(cx, false)?;
        let site = Site::of(&mut cx.site)?;
        // A patch may have given an event a follower's name, which is reported when they are dressed.
        _ = site.field.set_followers(&vec![Look::Nothing; self.followers.len()]);
        for (id, saved) in site.field.followers().to_vec().into_iter().zip(self.followers) {
            site.field.restore(id, saved);
        }
        site.resume_ride();
        let field = &mut site.field;
        if self.is_gathering {
            field.gather();
        }
        let cell = field[CharacterId::HERO].cell();
        if self.is_hero_in_the_open && !field.terrain.is_open(cell) && field.vehicle().is_none() {
            field.place(CharacterId::HERO, nearest_free_cell(field, cell).unwrap_or(cell));
        }
        world.on_load.iter().try_for_each(|hook| hook(cx, ()))?;
        transfer::settle_in(cx, world)
    }
}

impl Site {
    /// A page that had failed is tried again, since a patch may have mended it.
    fn restore(&mut self, index: usize, saved: SavedEvent, program: &Program) {
        self.set_page(index, self.events[index].pages.iter().position(|page| Some(page.number) == saved.page));
        self.statuses[index].is_erased = saved.is_erased;
        if let Some(slot) = self.parallels.get_mut(&index) {
            *slot = saved.parallel.filter(|dialogue| !dialogue.is_lost(program));
        }
        if let (Subject::Character(id), Some(character)) = (self.events[index].subject, saved.character)
            && self.field.terrain.contains(character.cell())
        {
            if character.home() == self.field[id].home() {
                self.field.restore(id, character);
            } else if self.flow.fleet.home_of(self.field.name(id)).is_some() {
                // A vehicle that has been used may be the player's only way back.
                self.field.place(id, character.cell());
                self.field[id].facing = character.facing;
            }
        }
    }
}

/// The names of the events on the map with this id, or `None` if there is no such map.
pub(crate) fn events_of_map<G: 'static>(cx: &mut Context<G>, id: &str) -> Option<Result<BTreeSet<String>>> {
    let path = address::path_of(&mut cx.assets, id)?;
    Some(Plan::read(cx, &path).map(|plan| plan.event_names()))
}

pub(super) fn nearest_free_cell(field: &Field, to: IVec2) -> Option<IVec2> {
    let ring =
        |reach: i32| (-reach..=reach).flat_map(move |x| [1, -1].map(|side| to + ivec2(x, side * (reach - x.abs()))));
    let is_free = |&cell: &IVec2| field.terrain.is_open(cell) && field.at(cell).all(|id| !field[id].is_solid());
    (1..=FURTHEST_RESCUE).flat_map(ring).find(is_free)
}
