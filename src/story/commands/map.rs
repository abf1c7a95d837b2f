//! Commands and functions for the open map. Each fails if no `Overworld` is open.

use super::{Argument, Arguments, Caller, Commands, MapName, SheetFile, Wait, wait::is_still};
use crate::{
    Error, Result, Ticks,
    field::{Balloon, Character, CharacterId, Location, Look, Route, way_name, way_named, ways_along},
    flags::{EventId, Type},
    geom::Direction,
    secs,
    state::Context,
    story::{
        events::OWN,
        overworld::{START, Site, request_transfer},
        yarn::{Count, Parameter},
    },
};

pub(super) fn add_to<G: 'static>(commands: &mut Commands<G>) {
    commands
        .add("transfer", transfer)
        .add("place", place)
        .add("walk", walk)
        .add("face", face)
        .add("wait_for", wait_for)
        .add("pan", pan)
        .add("balloon", balloon)
        .add("animation", animation)
        .add("hide", hide)
        .add("show", show)
        .add("pose", pose)
        .add("costume", costume)
        .add("erase", erase)
        .add("map_titles", map_titles);
    // Commands wait on these, so they give `false` for someone whom a patch has taken out of a saved game.
    for Doing(name, number) in [WALKING, BALLOON, ANIMATION] {
        commands.add_function(name, move |cx: &mut Context<G>, who: CharacterName, which: Option<f64>| {
            who.get(cx).is_ok_and(|character| is_still(number(character), which))
        });
    }
    commands
        .add_function("is_panning", |cx: &mut Context<G>, which: Option<f64>| {
            cx.field().is_ok_and(|field| is_still(field.pan.is_moving().then_some(field.pan.number), which))
        })
        .add_function("is_transferring", |cx: &mut Context<G>| Site::seen(cx).is_ok_and(Site::is_transferring))
        .add_function("map", |cx: &mut Context<G>| cx.map_id().map(String::from))
        .add_function("column", |cx: &mut Context<G>, place: Location| cx.field()?.locate(&place).map(|cell| cell.x))
        .add_function("row", |cx: &mut Context<G>, place: Location| cx.field()?.locate(&place).map(|cell| cell.y))
        .add_function("facing", |cx: &mut Context<G>, who: CharacterName| {
            who.get(cx).map(|it| way_name(it.facing).to_owned())
        })
        .add_function("has_mark", has_mark)
        .add_function("event_at", event_at)
        .add_function("my_text", my::<G, String>)
        .add_function("my_number", my::<G, f64>);
}

/// A character of the open map, by name: `hero`, an event's, or `self` for the event whose script it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CharacterName {
    name: String,
    /// For `self`, which means nobody once the hero has left its map.
    map: Option<String>,
}

impl CharacterName {
    /// The character.
    pub fn find<G: 'static>(&self, cx: &Context<G>) -> Result<CharacterId> {
        match &self.map {
            Some(map) if map != cx.map_id()? => Err(Error::new("`self` is not an event of this map")),
            _ => cx.field()?.find(&self.name),
        }
    }

    fn get<'a, G: 'static>(&self, cx: &'a mut Context<G>) -> Result<&'a mut Character> {
        let id = self.find(cx)?;
        Ok(&mut cx.field_mut()?[id])
    }

    /// Waits for what it is doing now, and not for any more of the same that another script gives it.
    fn wait<G: 'static>(&self, cx: &mut Context<G>, Doing(function, number): Doing) -> Result<Wait> {
        let number = number(self.get(cx)?);
        Ok(number.map_or_else(Wait::none, |it| Wait::on_map(cx, function, [self.name.as_str().into(), it.into()])))
    }
}

/// Something that takes a character time: the function that asks about it, and the number of the one under way.
struct Doing(&'static str, fn(&Character) -> Option<u32>);

const WALKING: Doing = Doing("is_walking", |it| it.has_route().then_some(it.started.routes.0));
const BALLOON: Doing = Doing("has_balloon", |it| it.balloon().map(|_| it.started.balloons.0));
const ANIMATION: Doing = Doing("has_animation", |it| it.has_effect().then_some(it.started.effects.0));

impl From<&str> for CharacterName {
    fn from(name: &str) -> Self {
        Self { name: name.into(), map: None }
    }
}

impl From<Caller> for CharacterName {
    fn from(Caller(EventId { map, event }): Caller) -> Self {
        Self { name: event, map: Some(map) }
    }
}

impl Argument for CharacterName {
    const PARAMETER: Parameter = Parameter::named("character", Type::String);

    fn read(arguments: &mut Arguments) -> Result<Self> {
        match &*String::read(arguments)? {
            "self" => Caller::read(arguments).map(Self::from),
            name => Ok(name.into()),
        }
    }
}

/// The next word, with the name of the script's own event in the place of `self`.
fn word(arguments: &mut Arguments) -> Result<String> {
    let word = String::read(arguments)?;
    let (Caller(own), bare) = (Caller::read(arguments)?, word.trim_end_matches(','));
    Ok(if bare == "self" && !own.event.is_empty() { own.event } else { word })
}

/// A name, or a column and a row written as one word: `12,7`.
impl Argument for Location {
    const PARAMETER: Parameter = Parameter::named("place", Type::String);

    fn read(arguments: &mut Arguments) -> Result<Self> {
        word(arguments).map(|word| word.as_str().into())
    }
}

impl Argument for Route {
    const PARAMETER: Parameter = Parameter { kind: "route", value_type: None, count: Count::Rest };

    fn read(arguments: &mut Arguments) -> Result<Self> {
        (0..arguments.len()).map(|_| word(arguments)).collect::<Result<Vec<_>>>()?.join(" ").parse()
    }
}

impl Argument for Balloon {
    const PARAMETER: Parameter = Parameter::named("balloon", Type::String);

    fn read(arguments: &mut Arguments) -> Result<Self> {
        String::read(arguments)?.parse()
    }
}

/// `<<transfer cellar stairs down>>` takes the hero to a place on a map, by default `start`, and turns them.
///
/// `map` is a path, or a bare name: of a level in the same project, or of a file beside this map or under `maps`. The
/// screen fades out and in, unless it is dark already.
pub fn transfer<G: 'static>(
    cx: &mut Context<G>,
    map: MapName,
    place: Option<Location>,
    facing: Option<Direction>,
) -> Result<Wait> {
    request_transfer(cx, Some(&map.0), &place.unwrap_or_else(|| START.into()), facing)?;
    Ok(Wait::on_map(cx, "is_transferring", []))
}

/// `<<place guard gate left>>` puts someone in a place at once, and turns them.
pub fn place<G: 'static>(
    cx: &mut Context<G>,
    who: CharacterName,
    place: Location,
    facing: Option<Direction>,
) -> Result<()> {
    let (id, field) = (who.find(cx)?, cx.field_mut()?);
    field.place(id, field.locate(&place)?);
    field[id].facing = facing.unwrap_or(field[id].facing);
    Ok(())
}

/// `<<walk elder up 2, to well, face hero>>` has someone walk a [`Route`], which always ends.
pub fn walk<G: 'static>(cx: &mut Context<G>, who: CharacterName, route: Route) -> Result<Wait> {
    let id = who.find(cx)?;
    cx.field_mut()?.start_route(id, route)?;
    wait_for(cx, who)
}

/// `<<wait_for elder>>` waits for the end of a walk that was started with `#nowait`.
pub fn wait_for<G: 'static>(cx: &mut Context<G>, who: CharacterName) -> Result<Wait> {
    who.wait(cx, WALKING)
}

/// `<<face elder hero>>` or `<<face elder up>>` turns someone at once.
pub fn face<G: 'static>(cx: &mut Context<G>, who: CharacterName, toward: Location) -> Result<()> {
    let (id, field) = (who.find(cx)?, cx.field_mut()?);
    let way = match &toward {
        Location::Name(name) if let Ok(way) = way_named(name) => Some(way),
        place => ways_along(field.locate(place)? - field[id].cell()).next(),
    };
    field[id].facing = way.unwrap_or(field[id].facing);
    Ok(())
}

/// `<<pan altar 2>>` moves the camera to a place, in a second by default. `<<pan hero>>` brings it back.
pub fn pan<G: 'static>(cx: &mut Context<G>, place: Location, duration: Option<Ticks>) -> Result<Wait> {
    cx.field_mut()?.pan_to(place, duration.unwrap_or(secs(1.0)))?;
    Ok(Wait::on_map(cx, "is_panning", [cx.field()?.pan.number.into()]))
}

/// `<<balloon guard surprise>>` shows a [`Balloon`] over someone's head for a second.
pub fn balloon<G: 'static>(cx: &mut Context<G>, who: CharacterName, balloon: Balloon) -> Result<Wait> {
    who.get(cx)?.show_balloon(balloon);
    who.wait(cx, BALLOON)
}

/// `<<animation hero effects/sparkle.aseprite>>` plays all the frames of a sheet once over someone.
pub fn animation<G: 'static>(cx: &mut Context<G>, who: CharacterName, sheet: SheetFile) -> Result<Wait> {
    let frames = cx.assets.sheet(&sheet.0)?;
    who.get(cx)?.show_effect(&sheet.0, &frames);
    who.wait(cx, ANIMATION)
}

/// `<<hide hero>>` stops drawing someone, who is in the way all the same.
pub fn hide<G: 'static>(cx: &mut Context<G>, who: CharacterName) -> Result<()> {
    who.get(cx).map(|character| character.is_hidden = true)
}

/// `<<show hero>>` undoes [`hide`].
pub fn show<G: 'static>(cx: &mut Context<G>, who: CharacterName) -> Result<()> {
    who.get(cx).map(|character| character.is_hidden = false)
}

/// `<<pose self open>>` has someone play an animation of their sheet, until `<<pose self>>` or another page.
pub fn pose<G: 'static>(cx: &mut Context<G>, who: CharacterName, animation: Option<String>) -> Result<()> {
    if let Some(name) = &animation {
        let Character { sheet, traits, .. } = who.get(cx)?.clone();
        sheet.map_or(Ok(traits.look), |sheet| Look::sheet(&mut cx.assets, &sheet))?.check_pose(name)?;
    }
    who.get(cx).map(|character| character.pose = animation)
}

/// `<<costume hero people/knight.png>>` gives someone another sheet, until `<<costume hero>>` or another page.
pub fn costume<G: 'static>(cx: &mut Context<G>, who: CharacterName, sheet: Option<SheetFile>) -> Result<()> {
    let sheet = sheet.map(|sheet| sheet.0);
    sheet.iter().try_for_each(|sheet| Look::sheet(&mut cx.assets, sheet).map(drop))?;
    who.get(cx).map(|character| character.sheet = sheet)
}

/// `<<erase>>` takes the script's own event away, or `<<erase bat>>` another, until the map is next entered.
pub fn erase<G: 'static>(cx: &mut Context<G>, caller: Caller, who: Option<CharacterName>) -> Result<()> {
    let id = who.unwrap_or_else(|| caller.into()).find(cx)?;
    Site::of(&mut cx.site)?.erase(id)
}

/// `<<map_titles false>>` stops showing the `title` of each map that is entered, and `true` starts again.
pub fn map_titles<G: 'static>(cx: &mut Context<G>, is_on: bool) -> Result<()> {
    Site::of(&mut cx.site).map(|site| site.set_titles_shown(is_on))
}

fn has_mark<G: 'static>(cx: &mut Context<G>, place: Location, mark: String) -> Result<bool> {
    let field = cx.field()?;
    Ok(field.terrain.has(field.locate(&place)?, &mark))
}

/// The name of the first event in a place that has a live page, or `""`.
fn event_at<G: 'static>(cx: &mut Context<G>, place: Location) -> Result<String> {
    let site = Site::seen(cx)?;
    let is_event = |&id: &_| id != CharacterId::HERO && !site.field.followers().contains(&id) && site.is_present(id);
    let found = site.field.at(site.field.locate(&place)?).find(is_event);
    Ok(found.map_or("", |id| site.field.name(id)).into())
}

/// The property `my_NAME` of the script's own event.
fn my<G: 'static, T: serde::de::DeserializeOwned>(cx: &mut Context<G>, caller: Caller, name: String) -> Result<T> {
    let (id, name) = (CharacterName::from(caller).find(cx)?, format!("{OWN}{name}"));
    let properties = cx.event_of(id).map(|event| event.properties.clone()).unwrap_or_default();
    let spelt = properties.names().find(|other| other.eq_ignore_ascii_case(&name)).unwrap_or_default();
    properties.get(spelt)?.ok_or_else(|| properties.locate(Error::unknown("property", &name, properties.names())))
}
