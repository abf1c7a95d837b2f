//! Where the kit comes into an overworld.

use super::{
    commands, encounters,
    notes::{NO_MENU, SHOWN},
    staging,
};
use crate::{
    Color, Result, Ticks,
    input::Action,
    rpg::{Party, RpgGame, Tables, screens::FieldMenu},
    state::Context,
    story::{Site, World},
};

pub(super) fn add_to<G: RpgGame>(mut world: World<G>, tables: &Tables, daylight: fn(f32) -> Color) -> World<G> {
    world.spotted_sound = world.spotted_sound.or_else(|| tables.screens.sounds.get("spotted").cloned());
    world.describe = describe;
    world.on_load.push(Box::new(|cx, ()| resume(cx)));
    world.on_show.push(Box::new(move |cx, ()| show(cx, daylight)));
    if world.on_action.iter().all(|(action, _)| *action != Action::Menu) {
        world = world.on_action(Action::Menu, |cx| _ = (!cx.flags.switch(NO_MENU)).then(|| cx.open(FieldMenu::new())));
    }
    world.on_enter(enter).on_step(encounters::roll).on_tick(|cx| {
        let tables = cx.tables();
        cx.game.party_mut().pass_time(&tables.rules, Ticks(1));
        if cx.has_control() {
            staging::keep(Site::of(&mut cx.site)?, &mut cx.flags);
        }
        Result::<()>::Ok(())
    })
}

/// Until a script says otherwise, the party wakes where the game began.
fn enter<G: RpgGame>(cx: &mut Context<G>) -> Result<()> {
    encounters::check(cx.map()?, &cx.tables()).unwrap_or_else(|error| cx.report(error));
    if cx.game.party().respawn.is_none() {
        commands::respawn_at(cx, None, None)?;
    }
    Ok(())
}

fn show<G: RpgGame>(cx: &mut Context<G>, daylight: fn(f32) -> Color) -> Result<()> {
    if std::mem::take(&mut Site::of(&mut cx.site)?.is_cut_short) {
        staging::undo(cx);
    }
    let (tables, site) = (cx.tables(), Site::of(&mut cx.site)?);
    site.set_daylight(daylight(cx.game.party().hour(&tables.rules)));
    line_up(site, cx.game.party(), &tables);
    Ok(())
}

/// The hero looks like the first member, and the others follow, as far as they have a `walker`.
fn line_up(site: &mut Site, party: &Party, tables: &Tables) {
    let mut walkers = party.members.iter().map(|member| member.looks(tables)?.walker.as_ref());
    let (leader, rest, company) = (walkers.next().flatten(), walkers.flatten(), site.company());
    if company.leader.as_ref() != leader || !rest.clone().eq(&company.party) {
        (company.leader, company.party) = (leader.cloned(), rest.cloned().collect());
    }
}

/// The leader, for a list of saves.
fn describe<G: RpgGame>(cx: &Context<G>) -> String {
    let Some(leader) = cx.game.party().members.first() else { return String::new() };
    let values = [("name", cx.fighter_name(leader).into()), ("level", leader.level.into())];
    cx.translation.format("world-summary", &values)
}

/// Fits a loaded game to the tables as they now are.
fn resume<G: RpgGame>(cx: &mut Context<G>) -> Result<()> {
    let tables = cx.tables();
    cx.game.party_mut().fit(&tables, &mut cx.flags);
    for missing in cx.game.party().missing(&tables, &cx.flags) {
        cx.note_missing(format!("the {missing}"));
    }
    tables.species.get(cx.flags.string(SHOWN)).map_or(Ok(()), |species| cx.show_species(&species.id))
}
