//! Going from one map to another.

use super::{
    START, Site, World, address, air,
    calls::Call,
    fleet,
    saved::nearest_free_cell,
    site::{Plan, arrival, choose_pages},
    tick,
};
use crate::{
    Color, Result, Ticks,
    field::{Character, CharacterId, Location, Pan},
    geom::{Direction, IVec2},
    secs,
    state::Context,
    ui::Toast,
};
use serde::{Deserialize, Serialize};

/// How long the screen takes to go dark, and to come back.
pub(super) const FADE: Ticks = secs(0.25);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Transfer {
    path: String,
    place: Location,
    facing: Option<Direction>,
    phase: Phase,
    /// How long it has waited in this phase for the screen.
    #[serde(default)]
    waited: Ticks,
    /// See [`start_over`].
    #[serde(default)]
    starts_over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Phase {
    /// A parallel event asked for it, and it waits for the main one to finish.
    Deferred,
    Asked,
    FadingOut,
    FadingIn,
}

impl Transfer {
    /// Whether the old map's scripts have had their last turn.
    pub fn is_leaving(&self) -> bool {
        matches!(self.phase, Phase::Asked | Phase::FadingOut)
    }
}

/// Reads the map at once, so that whoever names a wrong one is blamed, and the hero stays on a sound one.
pub(crate) fn request<G: 'static>(
    cx: &mut Context<G>,
    map: Option<&str>,
    place: &Location,
    facing: Option<Direction>,
) -> Result<()> {
    let (here, fleet) = Site::seen(cx).map(|site| (site.path.clone(), site.flow.fleet.clone()))?;
    let path = map.map_or_else(|| Ok(here.clone()), |map| address::resolve(&mut cx.assets, map, Some(&here)))?;
    let next = (path != here).then(|| Plan::load(cx, &path, &fleet)).transpose()?;
    let site = Site::of(&mut cx.site)?;
    next.as_ref()
        .map_or_else(|| arrival(&site.map, &site.field, place), |next| arrival(&next.map, &next.field, place))?;
    let path = next.as_ref().map_or(path, |next| next.path.clone());
    // One that is under way has darkened the screen, which this one must bring back.
    let phase = site.flow.transfer.as_ref().map(|other| other.phase).filter(|&phase| phase == Phase::FadingOut);
    let (place, phase) = (place.clone(), phase.unwrap_or(Phase::Asked));
    site.flow.transfer = Some(Transfer { path, place, facing, phase, waited: Ticks(0), starts_over: false });
    site.next = next.map(Box::new);
    Ok(())
}

/// Like [`request`], after a cutscene that will never get to its end. The map is entered afresh even if it is this one,
/// the hero is fit to be steered, and vehicles are [where they were noted](Site::note_vehicles).
pub(crate) fn start_over<G: 'static>(cx: &mut Context<G>, map: &str, place: &Location) -> Result<()> {
    request(cx, Some(map), place, None)?;
    let site = Site::of(&mut cx.site)?;
    site.flow.transfer.iter_mut().for_each(|transfer| transfer.starts_over = true);
    Ok(())
}

/// A map's path and a place on it, both checked, in words that will mean the same later and from any other map. With no
/// map, it is where the hero stands.
pub(crate) fn lasting_place<G: 'static>(
    cx: &mut Context<G>,
    map: Option<&str>,
    place: Option<Location>,
) -> Result<(String, String)> {
    let site = Site::seen(cx)?;
    let (here, fleet, hero) = (site.path.clone(), site.flow.fleet.clone(), site.field[CharacterId::HERO].cell());
    let is_here = map.is_none() && site.field.locate(&START.into()) != Ok(hero) || place == Some("hero".into());
    let place = if is_here { Location::Cell(hero) } else { place.unwrap_or_else(|| START.into()) };
    let mut path = here.clone();
    if let Some(map) = map {
        let wanted = address::resolve(&mut cx.assets, map, Some(&here))?;
        let plan = Plan::load(cx, &wanted, &fleet)?;
        arrival(&plan.map, &plan.field, &place)?;
        path = plan.path;
    }
    Ok((path, if let Location::Name(name) = place { name } else { place.to_string() }))
}

/// Has the transfer that a parallel event has just asked for wait for the main one, unless that may itself be waiting
/// for the transfer `before` it.
pub(super) fn defer(site: &mut Site, before: Option<Transfer>) {
    if let Some(transfer) = &mut site.flow.transfer {
        let is_deferred = before.map_or(site.flow.main.is_some(), |before| before.phase == Phase::Deferred);
        transfer.phase = if is_deferred { Phase::Deferred } else { transfer.phase };
    }
}

pub(super) fn advance<G: 'static>(cx: &mut Context<G>, world: &World<G>) -> Result<()> {
    let site = Site::seen(cx)?;
    let Some(transfer) = site.flow.transfer.clone().filter(|_| cx.is_top(site.root)) else { return Ok(()) };
    let phase = match transfer.phase {
        Phase::Deferred if site.flow.main.is_some() => return Ok(()),
        // A script may keep the screen fading for ever.
        Phase::FadingOut | Phase::FadingIn if cx.screen.is_fading() && transfer.waited < FADE => {
            Site::of(&mut cx.site)?.flow.transfer = Some(Transfer { waited: Ticks(transfer.waited.0 + 1), ..transfer });
            return Ok(());
        }
        // A script that has darkened the screen itself also says when it comes back.
        Phase::Deferred | Phase::Asked if cx.screen.brightness() <= 0.0 && !cx.screen.is_fading() => {
            cross(cx, world, &transfer).unwrap_or_else(|error| cx.report(error));
            None
        }
        Phase::Deferred | Phase::Asked => {
            cx.screen.fade_out(Color::BLACK, FADE);
            Some(Phase::FadingOut)
        }
        Phase::FadingOut => {
            cross(cx, world, &transfer).unwrap_or_else(|error| cx.report(error));
            cx.screen.fade_in(FADE);
            Some(Phase::FadingIn)
        }
        Phase::FadingIn => None,
    };
    let current = &mut Site::of(&mut cx.site)?.flow.transfer;
    // A hook may have asked for another on arrival.
    if current.as_ref() == Some(&transfer) {
        *current = phase.map(|phase| Transfer { phase, waited: Ticks(0), ..transfer });
    }
    Ok(())
}

/// Of all that goes on, only the hero and the main dialogue reach another map.
fn cross<G: 'static>(cx: &mut Context<G>, world: &World<G>, transfer: &Transfer) -> Result<()> {
    let site = Site::of(&mut cx.site)?;
    site.flow.calls.retain(|call| matches!(call, Call::Item(_)));
    site.flow.approach = None;
    site.log_vehicles();
    if transfer.starts_over {
        site.field[CharacterId::HERO].release();
        site.recall_vehicles();
    } else if transfer.path == site.path {
        let (cell, facing) = arrival(&site.map, &site.field, &transfer.place)?;
        site.put_hero(cell, transfer.facing.or(facing));
        return Ok(());
    }
    let hero = site.field[CharacterId::HERO].clone();
    // A save holds no plan, and one that was made before the recall has the wrong vehicles.
    let (next, fleet) = (site.next.take().filter(|_| !transfer.starts_over), site.flow.fleet.clone());
    let plan = next.map_or_else(|| Plan::load(cx, &transfer.path, &fleet), |plan| Ok(*plan))?;
    let (cell, facing) = arrival(&plan.map, &plan.field, &transfer.place)?;
    Site::open(cx, world, plan, hero)?;
    let site = Site::of(&mut cx.site)?;
    site.flow.listener = None;
    site.put_hero(cell, transfer.facing.or(facing));
    site.launch_vehicles();
    choose_pages(cx, false)?;
    let site = Site::of(&mut cx.site)?;
    site.resume_ride();
    if transfer.starts_over && !site.board_underfoot() && matches!(transfer.place, Location::Cell(_)) {
        // A patch may have built over it.
        let free = (!site.field.terrain.is_open(cell)).then(|| nearest_free_cell(&site.field, cell)).flatten();
        free.into_iter().for_each(|free| site.put_hero(free, None));
    }
    fleet::follow_ride(cx)?;
    announce(cx)?;
    settle_in(cx, world)
}

/// Opens the first map. If the state before has left the screen dark, it fades in.
pub(super) fn begin_game<G: 'static>(
    cx: &mut Context<G>,
    world: &World<G>,
    plan: Plan,
    place: &Location,
) -> Result<()> {
    let (cell, facing) = arrival(&plan.map, &plan.field, place)?;
    Site::open(cx, world, plan, Character::default())?;
    Site::of(&mut cx.site)?.put_hero(cell, facing);
    if cx.screen.brightness() < 255.0 {
        cx.screen.fade_in(FADE);
    }
    announce(cx)?;
    settle_in(cx, world)
}

/// Brings a map's events to life and shows them, and then tells the game.
pub(super) fn settle_in<G: 'static>(cx: &mut Context<G>, world: &World<G>) -> Result<()> {
    choose_pages(cx, false)?;
    tick::show(cx, world, false)?;
    world.on_enter.iter().try_for_each(|hook| hook(cx, ()))
}

/// Starts the map's `music`, `ambience` and `weather`, and shows its `title`.
fn announce<G: 'static>(cx: &mut Context<G>) -> Result<()> {
    air::change_weather(cx)?;
    let site = Site::seen(cx)?;
    let (properties, hides_titles) = (site.map.properties.clone(), site.flow.hides_titles);
    for name in properties.names() {
        let text = || properties.get::<&str>(name).map(Option::unwrap_or_default);
        match &*name.to_lowercase() {
            "music" | "ambience" | "title" if text()?.is_empty() => {}
            "music" if Site::of(&mut cx.site)?.flow.fleet.defers(Some(text()?).filter(|&it| it != "none")) => {}
            "music" if text()? == "none" => cx.audio.stop_music(FADE),
            "ambience" if text()? == "none" => cx.audio.stop_ambience(FADE),
            key @ ("music" | "ambience") => match cx.assets.sound(text()?) {
                Ok(_loaded) if key == "music" => _ = cx.audio.music(text()?).fade(FADE),
                Ok(_loaded) => _ = cx.audio.ambience(text()?).fade(FADE),
                Err(error) => cx.report(properties.locate(error)),
            },
            "title" if !hides_titles => {
                let key = Site::seen(cx)?.title_key();
                let toast = cx.show(Toast::new(cx.translation.text_or(&key, text()?)));
                Site::of(&mut cx.site)?.title = toast.actor;
            }
            _ => {}
        }
    }
    Ok(())
}

impl Site {
    /// The key of the message that translates the map's `title`.
    pub fn title_key(&self) -> String {
        title_key(&self.id)
    }

    fn put_hero(&mut self, cell: IVec2, facing: Option<Direction>) {
        self.field.pan = Pan::default();
        let hero = &mut self.field[CharacterId::HERO];
        hero.settle();
        hero.facing = facing.unwrap_or(hero.facing);
        self.field.place(CharacterId::HERO, cell);
    }
}

/// The key of the message that translates the `title` of the map with this id.
pub(crate) fn title_key(id: &str) -> String {
    crate::Translation::key("map", &id.replace('_', "-"))
}
