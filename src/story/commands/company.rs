//! Commands and functions for those who go with the hero: followers, vehicles and a light.

use super::{CharacterName, Commands, MapName, SheetFile, Wait};
use crate::{
    Result,
    field::{CharacterId, Location, Look},
    state::Context,
    story::{
        events::Light,
        overworld::{Site, dress, place_vehicle as place},
    },
};

pub(super) fn add_to<G: 'static>(commands: &mut Commands<G>) {
    commands
        .add("add_follower", add_follower)
        .add("remove_follower", remove_follower)
        .add("followers", followers)
        .add("gather_followers", gather_followers)
        .add("board", board)
        .add("go_ashore", go_ashore)
        .add("place_vehicle", place_vehicle)
        .add("glow", glow)
        .add_function("is_gathering", |cx: &mut Context<G>| cx.field().is_ok_and(|field| field.is_gathering()))
        .add_function("is_hero_moving", |cx: &mut Context<G>| {
            cx.field().is_ok_and(|it| it[CharacterId::HERO].is_moving())
        })
        .add_function("on_vehicle", on_vehicle);
}

/// `<<add_follower people/cat.png>>` has someone with that sheet trail the hero, unless one does already.
pub fn add_follower<G: 'static>(cx: &mut Context<G>, sheet: SheetFile) -> Result<()> {
    Look::sheet(&mut cx.assets, &sheet.0)?;
    let guests = &mut Site::of(&mut cx.site)?.company().guests;
    if !guests.contains(&sheet.0) {
        guests.push(sheet.0);
    }
    dress(cx)
}

/// `<<remove_follower people/cat.png>>` undoes [`add_follower`].
pub fn remove_follower<G: 'static>(cx: &mut Context<G>, sheet: SheetFile) -> Result<()> {
    Site::of(&mut cx.site).map(|site| site.company().guests.retain(|other| *other != sheet.0))
}

/// `<<followers false>>` stops drawing the followers, and `true` starts again.
pub fn followers<G: 'static>(cx: &mut Context<G>, are_shown: bool) -> Result<()> {
    Site::of(&mut cx.site).map(|site| site.company().is_hidden = !are_shown)
}

/// `<<gather_followers>>` has them walk up into the hero's cell.
pub fn gather_followers<G: 'static>(cx: &mut Context<G>) -> Result<Wait> {
    cx.field_mut()?.gather();
    Ok(Wait::on_map(cx, "is_gathering", []))
}

/// `<<board boat>>` puts the hero aboard a vehicle of this map, with a step if it is next to them.
pub fn board<G: 'static>(cx: &mut Context<G>, vehicle: CharacterName) -> Result<Wait> {
    let id = vehicle.find(cx)?;
    Site::of(&mut cx.site)?.board(id)?;
    Ok(Wait::on_map(cx, "is_hero_moving", []))
}

/// `<<go_ashore>>` has the hero step off the vehicle, if there is land beside it.
pub fn go_ashore<G: 'static>(cx: &mut Context<G>) -> Result<Wait> {
    let has_left = cx.field_mut()?.go_ashore();
    Ok(if has_left { Wait::on_map(cx, "is_hero_moving", []) } else { Wait::none() })
}

/// `<<place_vehicle boat harbour pier>>` puts a vehicle at a place on any map. It must be an event of this map or of
/// that one, or have been boarded or placed before.
pub fn place_vehicle<G: 'static>(cx: &mut Context<G>, vehicle: String, map: MapName, at: Location) -> Result<()> {
    place(cx, &vehicle, &map.0, &at)
}

/// `on_vehicle()` says whether the hero is aboard any vehicle, and `on_vehicle("boat")` whether it is that one.
pub fn on_vehicle<G: 'static>(cx: &mut Context<G>, name: Option<String>) -> bool {
    let vehicle = cx.field().ok().and_then(|field| Some(field.name(field.vehicle()?)));
    vehicle.is_some_and(|vehicle| name.is_none_or(|name| name == vehicle))
}

/// `<<glow 96>>` gives the light round the hero that radius in pixels, in the dark and at night. `<<glow>>` goes back
/// to [that of the world](crate::story::World::glow).
pub fn glow<G: 'static>(cx: &mut Context<G>, radius: Option<f32>) -> Result<()> {
    Light::new(radius, None)?;
    Site::of(&mut cx.site).map(|site| site.set_glow(radius))
}
