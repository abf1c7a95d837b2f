//! From a map and a story to events.

use super::{
    Deed, Event, Light, Page, Subject, Trigger,
    keys::{self, Keys},
};
use crate::{
    Assets, Error, Map, Result, Ticks,
    error::OrNote,
    field::{Character, Field, Location, Look, Priority, Traits, pace_at, way_named},
    flags::{EventId, Flag},
    map::{Layer, Object, ObjectShape, Properties},
    secs,
    story::{Story, commands::flag_read_by, yarn::Program},
};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// Whether an object has the class or the tag `event`, or a property that only an event would have.
pub(crate) fn is_event(object: &Object) -> bool {
    let tags: Vec<&str> = object.properties.get("__tags").ok().flatten().unwrap_or_default();
    let mut keys = keys::filled(&object.properties).filter_map(keys::split);
    tags.into_iter().chain([&*object.class]).any(|name| name.eq_ignore_ascii_case("event"))
        || keys.any(|(key, _)| matches!(key, "script" | "to" | "spot" | "sheet" | "image" | "when" | "vehicle"))
}

/// Reads events. It goes on after a fault, leaving out what it could not read, so that a check finds them all.
pub(crate) struct Reader<'a> {
    program: &'a Program,
    assets: &'a mut Assets,
    /// By key and path, so that a crowd shares one sheet.
    looks: FxHashMap<(&'static str, String), Look>,
    pub events: Vec<Event>,
    pub faults: Vec<Error>,
}

impl Event {
    /// The events of a map, and the story's common ones. Each object's is added to `field`, with no page live yet.
    ///
    /// Those of objects come first, in the order of their characters. `map_id` goes into each [`EventId`].
    pub fn read_all<G: 'static>(
        map: &Map,
        map_id: &str,
        field: &mut Field,
        story: &Story<G>,
        assets: &mut Assets,
    ) -> Result<Vec<Self>> {
        Self::read_with(map, map_id, &[], field, story, assets)
    }

    /// The same with objects from other maps, each with the id of its own.
    pub(crate) fn read_with<G: 'static>(
        map: &Map,
        map_id: &str,
        guests: &[(String, Object)],
        field: &mut Field,
        story: &Story<G>,
        assets: &mut Assets,
    ) -> Result<Vec<Self>> {
        let mut reader = Reader::new(story.program(), assets);
        reader.map(map, map_id, guests, field);
        reader.nodes();
        reader.faults.into_iter().next().map_or(Ok(reader.events), Err)
    }

    /// What a character with no live page is like.
    pub(crate) fn absence() -> Traits {
        Traits { through: true, priority: Priority::Below, ..Traits::default() }
    }
}

impl<'a> Reader<'a> {
    pub fn new(program: &'a Program, assets: &'a mut Assets) -> Self {
        Self { program, assets, looks: FxHashMap::default(), events: Vec::new(), faults: Vec::new() }
    }

    /// Reads the events of a map's objects, of its `guests` and of its layers.
    pub fn map(&mut self, map: &Map, map_id: &str, guests: &[(String, Object)], field: &mut Field) {
        let own = map.objects().filter(|object| is_event(object)).map(|object| (map_id, object));
        for (home, object) in own.chain(guests.iter().map(|(home, object)| (home.as_str(), object))) {
            let mut faults = Vec::new();
            self.object(home, object, field, &mut faults);
            self.faults.extend(faults.into_iter().map(|error| object.properties.locate(error)));
        }
        for event in &self.events {
            let habits = event.pages.iter().filter_map(|page| page.traits.habit.as_ref());
            let faults = habits.filter_map(|habit| field.check_route(habit).err());
            self.faults.extend(faults.map(|error| event.properties.locate(error)));
        }
        self.layers(map_id, &map.layers, None, &mut 0);
    }

    /// Reads the common events.
    pub fn nodes(&mut self) {
        for node in self.program.nodes() {
            self.node(node).or_note(&mut self.faults);
        }
    }

    fn object(&mut self, map_id: &str, object: &Object, field: &mut Field, faults: &mut Vec<Error>) {
        let keys = Keys::of_pages(object, faults).into_iter();
        let pages: Vec<_> = keys.map(|(number, keys)| self.page(number, &keys, object, faults)).collect();
        let character = if pages.iter().all(|page| page.traits.look == Look::Nothing) {
            let (cell, size) = field.terrain.area_of(object);
            Character::new(cell, Event::absence()).with_size(size)
        } else {
            Character::new(field.terrain.cell_of(object), Event::absence())
        };
        // LDtk has no names of its own, so an entity with no `name` field goes by its class.
        let is_nameless =
            object.name.is_empty() || matches!(object.shape, ObjectShape::Entity(_)) && object.name == object.class;
        let mut name = object.name.clone();
        if is_nameless {
            let (cell, others) = (character.cell(), field.at(character.cell()).filter(|id| id.index() > 0).count());
            name = format!("event_{}_{}_{others}", cell.x, cell.y);
        }
        let Some(character) = field.add(&name, character).or_note(faults) else { return };
        let id = EventId::new(map_id, field.name(character));
        let mut read = pages.iter().filter_map(|page| page.when.as_ref()?.flags(&id, flag_read_by)).flatten();
        if is_nameless && read.any(|flag| matches!(flag, Flag::SelfSwitch(..))) {
            faults.push(Error::new("an event with self switches needs a name, by which saves will know it"));
        }
        drop(read);
        if is_nameless && pages.iter().any(|page| matches!(page.deed, Some(Deed::Board { .. }))) {
            faults.push(Error::new("a vehicle needs a name, by which other maps will know it"));
        }
        self.events.push(Event {
            id,
            subject: Subject::Character(character),
            pages,
            properties: object.properties.clone(),
        });
    }

    fn page(&mut self, number: u8, keys: &Keys, object: &Object, faults: &mut Vec<Error>) -> Page {
        let deed = self.deed(keys, faults).or_note(faults).flatten();
        let is_door = matches!(deed, Some(Deed::Door { .. }));
        let trigger = keys.text("trigger", str::parse).or_note(faults).flatten();
        let trigger = trigger.unwrap_or(if is_door { Trigger::Touch } else { Trigger::Action });
        if is_door && trigger == Trigger::Parallel {
            faults.push(Error::new("a door cannot be `parallel`: give it a `script` that uses `<<transfer>>`"));
        }
        let is_vehicle = matches!(deed, Some(Deed::Board { .. }));
        if is_vehicle && matches!(trigger, Trigger::Autorun | Trigger::Parallel) {
            faults.push(Error::new("a vehicle is boarded by `action` or `touch`: a script can use `<<board>>`"));
        }
        let look = self.look(keys, object).or_note(faults);
        let pose =
            keys.text("pose", |pose| look.iter().try_for_each(|look| look.check_pose(pose)).map(|()| pose.into()));
        let look = look.unwrap_or_default();
        let is_in_the_way = look != Look::Nothing || trigger == Trigger::Action && deed.is_some();
        let priorities = [Priority::Below, Priority::Level, Priority::Above];
        let priority =
            keys.text("priority", |name| keys::one_of("priority", name, ["below", "level", "above"], priorities));
        let usual_priority = if is_in_the_way { Priority::Level } else { Priority::Below };
        let pace = keys.get("speed").and_then(|speed| pace_at(speed.unwrap_or(if is_vehicle { 6.0 } else { 2.0 })));
        let traits = Traits {
            priority: priority.or_note(faults).flatten().unwrap_or(usual_priority),
            pose: pose.or_note(faults).flatten(),
            pace: pace.or_note(faults).unwrap_or(Ticks(1)),
            through: keys.get("through").or_note(faults).flatten().unwrap_or_default(),
            fixed_facing: keys.get("fixed_facing").or_note(faults).flatten().unwrap_or_default(),
            habit: keys.text("move", str::parse).or_note(faults).flatten(),
            rest: keys.get("rest").or_note(faults).flatten().map_or(Ticks(0), secs),
            look,
        };
        let when = keys.text("when", |source| self.program.condition(source)).or_note(faults).flatten();
        let sound = self.sound(keys, "sound").or_note(faults).flatten();
        let sight = keys.get::<f32>("sight").and_then(|sight| match sight.unwrap_or(0.0) {
            cells @ 0.0..=255.0 if cells.fract() == 0.0 => Ok(cells as u32),
            other => Err(Error::new(format!("`sight` is a whole number of cells from 0 to 255, not {other}"))),
        });
        let sight = sight.or_note(faults).unwrap_or_default();
        let light = keys.get("light").and_then(|radius| Light::new(radius, keys.get("light_color")?));
        let light = light.or_note(faults).flatten();
        let facing = keys.text("facing", way_named).or_note(faults).flatten();
        Page { number, when, traits, facing, trigger, deed, sound, sight, light }
    }

    fn sound(&mut self, keys: &Keys, key: &str) -> Result<Option<String>> {
        keys.text(key, |path| self.assets.sound(path).map(|_| path.to_owned()))
    }

    fn deed(&mut self, keys: &Keys, faults: &mut Vec<Error>) -> Result<Option<Deed>> {
        let text = |key| keys.text(key, |text| Ok(text.to_owned()));
        let (script, map, spot) = (text("script")?, text("to")?, keys.text("spot", |spot| Ok(Location::from(spot)))?);
        faults.extend(script.as_ref().and_then(|node| self.program.find_node(node).err()));
        if let Some(mark) = text("vehicle")? {
            if script.is_some() || map.is_some() || spot.is_some() {
                faults
                    .push(Error::new("a page that is a `vehicle` does nothing else: use another page, or `<<board>>`"));
            }
            return Ok(Some(Deed::Board { mark, music: self.sound(keys, "music").or_note(faults).flatten() }));
        }
        match (script, map.is_some() || spot.is_some()) {
            (Some(_), true) => {
                Err(Error::new("a page has a `script` or leads somewhere, not both: use `<<transfer>>`"))
            }
            (None, true) => {
                Ok(Some(Deed::Door { map, spot: spot.unwrap_or_else(|| crate::story::overworld::START.into()) }))
            }
            (script, false) => Ok(script.map(Deed::Script)),
        }
    }

    fn look(&mut self, keys: &Keys, object: &Object) -> Result<Look> {
        let Some(key) = ["sheet", "image"].into_iter().find(|key| keys.has(key)) else {
            return Ok(if matches!(object.shape, ObjectShape::Tile(_)) {
                Look::Tile(Arc::new(object.clone()))
            } else {
                Look::Nothing
            });
        };
        let load = |path: &str| {
            if let Some(look) = self.looks.get(&(key, path.to_owned())) {
                return Ok(look.clone());
            }
            let look = if key == "sheet" { Look::sheet(self.assets, path) } else { Look::image(self.assets, path) }?;
            self.looks.insert((key, path.into()), look.clone());
            Ok(look)
        };
        keys.text(key, load).map(Option::unwrap_or_default)
    }

    /// A layer is there while its own `when` holds, and those of the groups around it, which are `outer`.
    fn layers(&mut self, map_id: &str, layers: &[Layer], outer: Option<&str>, place: &mut usize) {
        for layer in layers {
            let own = layer.properties.get::<&str>("when").or_note(&mut self.faults).flatten();
            let own = own.filter(|source| !source.trim().is_empty());
            let both = own.zip(outer).map(|(own, outer)| format!("({outer}) and ({own})"));
            let mut source = both.as_deref().or(own).or(outer);
            if let Some(text) = source {
                let when = self.program.condition(text).map_err(|error| layer.properties.locate(error));
                let when = when.or_note(&mut self.faults);
                // The layers in a group are not to blame for its fault.
                source = if when.is_some() { source } else { Some("true") };
                let (id, properties) = (EventId::new(map_id, &layer.name), layer.properties.clone());
                let pages = vec![Page { number: 1, when, ..Page::default() }];
                self.events.push(Event { id, subject: Subject::Layer(*place), pages, properties });
            }
            *place += 1;
            self.layers(map_id, layer.children(), source, place);
        }
    }

    fn node(&mut self, node: &str) -> Result<()> {
        let program = self.program;
        let Some(trigger) = program.header(node, "trigger") else { return Ok(()) };
        let read = || {
            let both = [Trigger::Autorun, Trigger::Parallel];
            let trigger = keys::one_of("trigger of a node", trigger, ["autorun", "parallel"], both)?;
            let when = program.header(node, "when").map(|source| program.condition(source)).transpose()?;
            Ok(Page { number: 1, when, trigger, deed: Some(Deed::Script(node.into())), ..Page::default() })
        };
        let pages = vec![read().map_err(|error| program.locate_node(error, node))?];
        self.events.push(Event {
            id: EventId::new("", node),
            subject: Subject::Node,
            pages,
            properties: Properties::default(),
        });
        Ok(())
    }
}
