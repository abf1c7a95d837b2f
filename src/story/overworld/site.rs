//! The map that is being played, and which page of each of its events is live.

use super::{
    World, address,
    air::{Air, Lighting},
    calls::Flow,
    company::Company,
    fleet::Fleet,
};
use crate::{
    Error, Map, Result,
    field::{Character, CharacterId, Field, FieldView, Location, way_named},
    geom::{Direction, IVec2},
    map::{Content, Layer},
    scene::ActorId,
    state::Context,
    story::{
        Dialogue, Trail,
        events::{Event, Page, Subject, Trigger, Watchlist, is_event},
    },
};
use std::{
    any::Any,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

/// A map that has been read and found sound, and has no actors yet.
pub(crate) struct Plan {
    pub path: String,
    pub map: Map,
    pub field: Field,
    pub events: Vec<Event>,
    air: Air,
}

impl Plan {
    /// A map as its file has it, with no vehicle that has been brought there.
    pub fn read<G: 'static>(cx: &mut Context<G>, path: &str) -> Result<Self> {
        Self::load(cx, path, &Fleet::default())
    }

    pub(super) fn load<G: 'static>(cx: &mut Context<G>, path: &str, fleet: &Fleet) -> Result<Self> {
        let map = cx.assets.map(path)?;
        let (path, mut field) = (address::canonical(path, &map), Field::new(&map, Character::default())?);
        let guests = fleet.guests(&map, &mut cx.assets);
        let events = Event::read_with(&map, &address::id(&path), &guests, &mut field, &cx.story(), &mut cx.assets)?;
        let mut faults = Vec::new();
        let air = Air::read(&map, &mut faults);
        faults.into_iter().next().map_or(Ok(Self { air, path, map, field, events }), Err)
    }

    pub fn event_names(&self) -> BTreeSet<String> {
        self.events.iter().map(|event| event.id.event.clone()).collect()
    }
}

impl std::fmt::Debug for Plan {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.path)
    }
}

/// The cell of a place on a map, and the way that its object's `facing` has the hero face.
pub(crate) fn arrival(map: &Map, field: &Field, place: &Location) -> Result<(IVec2, Option<Direction>)> {
    let cell = field.locate(place).map_err(|error| map.properties.locate_file(error))?;
    let object = map.objects().find(|object| matches!(place, Location::Name(name) if *name == object.name));
    let Some(properties) = object.filter(|object| !is_event(object)).map(|object| &object.properties) else {
        return Ok((cell, None));
    };
    let name = properties.names().find(|name| name.eq_ignore_ascii_case("facing")).unwrap_or_default();
    let facing = properties.get::<&str>(name)?.filter(|way| !way.is_empty()).map(way_named).transpose();
    Ok((cell, facing.map_err(|error| properties.locate(error))?))
}

/// It is kept in the context, where commands, hooks and saves can all reach it.
pub(crate) struct Site {
    pub path: String,
    pub id: String,
    pub map: Map,
    pub field: Field,
    pub view: FieldView,
    pub(super) events: Rc<[Event]>,
    /// In step with `events`.
    pub(super) statuses: Vec<Status>,
    pub(super) watchlist: Watchlist,
    /// The events that have `sight` on any page.
    pub(super) lookouts: Vec<CharacterId>,
    pub(super) lighting: Lighting,
    /// Whose looks the hero and the followers have.
    pub(super) dressed: Company,
    /// The events whose live pages are autorun, and parallel. A parallel one has no dialogue between two runs.
    pub(super) autoruns: BTreeSet<usize>,
    pub(super) parallels: BTreeMap<usize, Option<Dialogue>>,
    pub(super) flow: Flow,
    /// The map that a transfer is bound for.
    pub(super) next: Option<Box<Plan>>,
    /// That of the `Overworld`.
    pub(super) root: ActorId,
    /// The toast that shows the map's title.
    pub(super) title: ActorId,
    /// A dialogue has been taken out to be run.
    pub(super) is_midway: bool,
    /// The main dialogue has stopped before its end. The RPG kit takes this, and tidies up.
    pub is_cut_short: bool,
    /// See [`Site::abandon`].
    pub is_abandoned: bool,
    /// The last event that the player set off, for a test to see.
    pub last_called: Option<CharacterId>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Status {
    /// The place of its live page.
    pub page: Option<usize>,
    pub is_erased: bool,
}

impl Site {
    /// Takes the context's field alone, so that the others can be borrowed beside it.
    pub fn of(slot: &mut Option<Box<dyn Any>>) -> Result<&mut Self> {
        slot.as_mut().and_then(|site| site.downcast_mut()).ok_or_else(no_map)
    }

    pub fn seen<G>(cx: &Context<G>) -> Result<&Self> {
        cx.site.as_ref().and_then(|site| site.downcast_ref()).ok_or_else(no_map)
    }

    /// Spawns a map in the place of any other, whose flow it takes over. No page is live yet.
    pub(super) fn open<G: 'static>(cx: &mut Context<G>, world: &World<G>, plan: Plan, hero: Character) -> Result<()> {
        let Plan { path, map, mut field, events, air } = plan;
        field[CharacterId::HERO].traits = world.hero(&mut cx.assets)?;
        field.restore(CharacterId::HERO, hero);
        let mut scenery = map.clone();
        remove_events(&mut scenery.layers);
        let mut view = FieldView::spawn(&mut cx.scene, &scenery);
        world.dress(&mut view, &mut cx.assets)?;
        let mut flow = Flow::default();
        if let Ok(old) = Self::of(&mut cx.site) {
            flow = std::mem::take(&mut old.flow);
            [old.view.camera(), old.title].into_iter().for_each(|actor| cx.scene.despawn(actor));
        }
        // What the game has spawned beside the map stays in front of it.
        cx.scene.actor_mut(view.camera()).send_to_back();
        let lookouts = events.iter().filter(|event| event.pages.iter().any(|page| page.sight > 0));
        Trail::of(&mut cx.trail).into_iter().for_each(|trail| _ = trail.maps.insert(address::id(&path)));
        cx.site = Some(Box::new(Self {
            lookouts: lookouts.filter_map(Event::character).collect(),
            lighting: Lighting::spawn(air, &events, &view, &mut cx.scene),
            dressed: Company::default(),
            id: address::id(&path),
            statuses: vec![Status::default(); events.len()],
            watchlist: Watchlist::new(&events, &cx.story()),
            events: events.into(),
            autoruns: BTreeSet::new(),
            parallels: BTreeMap::new(),
            next: None,
            root: cx.scene.root(),
            title: ActorId::NONE,
            is_midway: false,
            is_cut_short: false,
            is_abandoned: false,
            last_called: None,
            path,
            map,
            field,
            view,
            flow,
        }));
        Ok(())
    }

    /// The place in `events` of a character's event.
    pub(super) fn index_of(&self, id: CharacterId) -> Option<usize> {
        id.index()
            .checked_sub(1)
            .filter(|&index| self.events.get(index).is_some_and(|it| it.subject == Subject::Character(id)))
    }

    pub fn event_of(&self, id: CharacterId) -> Option<&Event> {
        self.index_of(id).map(|index| &self.events[index])
    }

    pub(super) fn page(&self, index: usize) -> Option<&Page> {
        self.statuses[index].page.map(|page| &self.events[index].pages[page])
    }

    pub fn is_present(&self, id: CharacterId) -> bool {
        self.index_of(id).is_none_or(|index| self.page(index).is_some())
    }

    /// What sets a character off, if it does anything.
    pub fn trigger_of(&self, id: CharacterId) -> Option<Trigger> {
        self.page(self.index_of(id)?).filter(|page| page.deed.is_some()).map(|page| page.trigger)
    }

    pub fn erase(&mut self, id: CharacterId) -> Result<()> {
        let index = self.index_of(id).ok_or_else(|| Error::new(format!("`{}` is no event", self.field.name(id))))?;
        self.statuses[index].is_erased = true;
        self.set_page(index, None);
        Ok(())
    }

    pub(super) fn set_page(&mut self, index: usize, page: Option<usize>) {
        let before = std::mem::replace(&mut self.statuses[index].page, page);
        if before == page {
            return;
        }
        self.stop_repeating(index);
        let event = &self.events[index];
        let [before, page] = [before, page].map(|place| place.map(|place| &event.pages[place]));
        match page.filter(|page| page.deed.is_some()).map(|page| page.trigger) {
            Some(Trigger::Autorun) => _ = self.autoruns.insert(index),
            Some(Trigger::Parallel) => _ = self.parallels.insert(index, None),
            _ => {}
        }
        if let Subject::Character(id) = event.subject {
            let (character, facing) = (&mut self.field[id], |page: Option<&Page>| page?.facing);
            character.become_like(page.map_or_else(Event::absence, |page| page.traits.clone()));
            character.facing = facing(page).filter(|&way| Some(way) != facing(before)).unwrap_or(character.facing);
        }
    }

    /// Stops an autorun or parallel page, until another has been live.
    pub(super) fn stop_repeating(&mut self, index: usize) {
        self.autoruns.remove(&index);
        self.parallels.remove(&index);
    }
}

/// Chooses the page of each event whose flags have changed. At the start of a tick, that includes the unpredictable.
pub(super) fn choose_pages<G: 'static>(cx: &mut Context<G>, is_new_tick: bool) -> Result<()> {
    let site = Site::of(&mut cx.site)?;
    let mut due = site.watchlist.due(&cx.flags);
    due.extend(site.watchlist.unpredictable().iter().filter(|_| is_new_tick));
    due.retain(|&index| !site.statuses[index].is_erased);
    if due.is_empty() {
        return Ok(());
    }
    let (events, story) = (site.events.clone(), cx.story());
    for index in due {
        let event = &events[index];
        let page = event.live_page(|when| story.holds(when, cx, &event.id)).unwrap_or_else(|error| {
            cx.report(error);
            None
        });
        let site = Site::of(&mut cx.site)?;
        site.set_page(index, page);
        if let Subject::Layer(layer) = event.subject {
            site.field.terrain.set_layer_on(layer, page.is_some());
            let is_drawn = site.map.all_layers().nth(layer).is_some_and(|layer| layer.visible) && page.is_some();
            site.view.layer(layer).into_iter().for_each(|actor| _ = cx.scene.actor_mut(actor).set_hidden(!is_drawn));
        }
    }
    Ok(())
}

/// Their figures draw them instead.
fn remove_events(layers: &mut [Layer]) {
    for layer in layers {
        match &mut layer.content {
            Content::Objects(objects) => objects.retain(|object| !is_event(object)),
            Content::Group(layers) => remove_events(layers),
            _ => {}
        }
    }
}

fn no_map() -> Error {
    Error::new("no map is open: this needs an `Overworld`")
}
