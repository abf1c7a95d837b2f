//! From a map and a story to events.

use super::{
    Deed, Event, Light, Page, Subject, Trigger,
    keys::{self, Keys},
};
use crate::{
    Assets, Error, Map, Result, Ticks,
    field::{Character, Field, Look, Priority, Target, Traits, pace_at, way_named},
    flags::{EventId, Flag},
    map::{Layer, Object, Properties, Shape},
    secs,
    story::Story,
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

struct Reader<'a, G> {
    map_id: &'a str,
    story: &'a Story<G>,
    assets: &'a mut Assets,
    /// By key and path, so that a crowd shares one sheet.
    looks: FxHashMap<(&'static str, String), Look>,
    events: Vec<Event>,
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
        let mut reader = Reader { map_id, story, assets, looks: FxHashMap::default(), events: Vec::new() };
        let own = map.objects().filter(|object| is_event(object)).map(|object| (map_id, object));
        for (home, object) in own.chain(guests.iter().map(|(home, object)| (home.as_str(), object))) {
            reader.object(home, object, field).map_err(|error| object.properties.locate(error))?;
        }
        for event in &reader.events {
            let mut habits = event.pages.iter().filter_map(|page| page.traits.habit.as_ref());
            habits.try_for_each(|habit| field.check_route(habit)).map_err(|error| event.properties.locate(error))?;
        }
        reader.layers(&map.layers, None, &mut 0)?;
        story.program().nodes().try_for_each(|node| reader.node(node))?;
        Ok(reader.events)
    }

    /// What a character with no live page is like.
    pub(crate) fn absence() -> Traits {
        Traits { through: true, priority: Priority::Below, ..Traits::default() }
    }
}

impl<G: 'static> Reader<'_, G> {
    fn object(&mut self, map_id: &str, object: &Object, field: &mut Field) -> Result<()> {
        let read = |(number, keys)| self.page(number, &keys, object);
        let pages = Keys::of_pages(object)?.into_iter().map(read).collect::<Result<Vec<_>>>()?;
        let character = if pages.iter().all(|page| page.traits.look == Look::Nothing) {
            let (cell, size) = field.terrain.area_of(object);
            Character::new(cell, Event::absence()).with_size(size)
        } else {
            Character::new(field.terrain.cell_of(object), Event::absence())
        };
        // LDtk has no names of its own, so an entity with no `name` field goes by its class.
        let is_nameless =
            object.name.is_empty() || matches!(object.shape, Shape::Entity(_)) && object.name == object.class;
        let mut name = object.name.clone();
        if is_nameless {
            let (cell, others) = (character.cell(), field.at(character.cell()).filter(|id| id.index() > 0).count());
            name = format!("event_{}_{}_{others}", cell.x, cell.y);
        }
        let character = field.add(&name, character)?;
        let id = EventId::new(map_id, field.name(character));
        let mut read = pages.iter().filter_map(|page| self.story.flags_of(page.when.as_ref()?, &id)).flatten();
        if is_nameless && read.any(|flag| matches!(flag, Flag::SelfSwitch(..))) {
            return Err(Error::new("an event with self switches needs a name, by which saves will know it"));
        }
        drop(read);
        if is_nameless && pages.iter().any(|page| matches!(page.deed, Some(Deed::Board { .. }))) {
            return Err(Error::new("a vehicle needs a name, by which other maps will know it"));
        }
        self.events.push(Event {
            id,
            subject: Subject::Character(character),
            pages,
            properties: object.properties.clone(),
        });
        Ok(())
    }

    fn page(&mut self, number: u8, keys: &Keys, object: &Object) -> Result<Page> {
        let deed = self.deed(keys)?;
        let is_door = matches!(deed, Some(Deed::Door { .. }));
        let trigger =
            keys.text("trigger", str::parse)?.unwrap_or(if is_door { Trigger::Touch } else { Trigger::Action });
        if is_door && trigger == Trigger::Parallel {
            return Err(Error::new("a door cannot be `parallel`: give it a `script` that uses `<<transfer>>`"));
        }
        let is_vehicle = matches!(deed, Some(Deed::Board { .. }));
        if is_vehicle && matches!(trigger, Trigger::Autorun | Trigger::Parallel) {
            return Err(Error::new("a vehicle is boarded by `action` or `touch`: a script can use `<<board>>`"));
        }
        let look = self.look(keys, object)?;
        let is_in_the_way = look != Look::Nothing || trigger == Trigger::Action && deed.is_some();
        let priorities = [Priority::Below, Priority::Level, Priority::Above];
        let priority =
            keys.text("priority", |name| keys::one_of("priority", name, ["below", "level", "above"], priorities))?;
        let traits = Traits {
            pose: keys.text("pose", |pose| look.check_pose(pose).map(|()| pose.to_owned()))?,
            priority: priority.unwrap_or(if is_in_the_way { Priority::Level } else { Priority::Below }),
            pace: keys.get("speed")?.map_or(pace_at(if is_vehicle { 6.0 } else { 2.0 }), pace_at)?,
            through: keys.get("through")?.unwrap_or_default(),
            fixed_facing: keys.get("fixed_facing")?.unwrap_or_default(),
            habit: keys.text("move", str::parse)?,
            rest: keys.get("rest")?.map_or(Ticks(0), secs),
            look,
        };
        let when = keys.text("when", |source| self.story.condition(source))?;
        let sound = keys.text("sound", |path| self.assets.sound(path).map(|_| path.to_owned()))?;
        let sight = match keys.get::<f32>("sight")?.unwrap_or(0.0) {
            cells @ 0.0..=255.0 if cells.fract() == 0.0 => cells as u32,
            other => return Err(Error::new(format!("`sight` is a whole number of cells from 0 to 255, not {other}"))),
        };
        let light = Light::new(keys.get("light")?, keys.get("light_color")?)?;
        Ok(Page { number, when, traits, facing: keys.text("facing", way_named)?, trigger, deed, sound, sight, light })
    }

    fn deed(&mut self, keys: &Keys) -> Result<Option<Deed>> {
        let script = keys.text("script", |node| self.story.program().find_node(node).map(|_| node.to_owned()))?;
        let (map, spot) =
            (keys.text("to", |map| Ok(map.to_owned()))?, keys.text("spot", |spot| Ok(Target::from(spot)))?);
        if let Some(mark) = keys.text("vehicle", |mark| Ok(mark.to_owned()))? {
            if script.is_some() || map.is_some() || spot.is_some() {
                return Err(Error::new(
                    "a page that is a `vehicle` does nothing else: use another page, or `<<board>>`",
                ));
            }
            let music = keys.text("music", |path| self.assets.sound(path).map(|_| path.to_owned()))?;
            return Ok(Some(Deed::Board { mark, music }));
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
            return Ok(if matches!(object.shape, Shape::Tile(_)) {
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
    fn layers(&mut self, layers: &[Layer], outer: Option<&str>, place: &mut usize) -> Result<()> {
        for layer in layers {
            let own = layer.properties.get::<&str>("when")?.filter(|source| !source.trim().is_empty());
            let both = own.zip(outer).map(|(own, outer)| format!("({outer}) and ({own})"));
            let source = both.as_deref().or(own).or(outer);
            if let Some(source) = source {
                let when = Some(self.story.condition(source).map_err(|error| layer.properties.locate(error))?);
                let (id, properties) = (EventId::new(self.map_id, &layer.name), layer.properties.clone());
                let pages = vec![Page { number: 1, when, ..Page::default() }];
                self.events.push(Event { id, subject: Subject::Layer(*place), pages, properties });
            }
            *place += 1;
            self.layers(layer.children(), source, place)?;
        }
        Ok(())
    }

    fn node(&mut self, node: &str) -> Result<()> {
        let program = self.story.program();
        let Some(trigger) = program.header(node, "trigger") else { return Ok(()) };
        let read = || {
            let both = [Trigger::Autorun, Trigger::Parallel];
            let trigger = keys::one_of("trigger of a node", trigger, ["autorun", "parallel"], both)?;
            let when = program.header(node, "when").map(|source| self.story.condition(source)).transpose()?;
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
