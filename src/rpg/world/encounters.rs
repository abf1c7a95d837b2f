//! Meeting wild foes.

use super::{
    fight,
    notes::{NO_ENCOUNTERS, SAFE_STEPS},
};
use crate::{
    Map, Result,
    field::Terrain,
    geom::IVec2,
    map::Properties,
    rpg::{RpgGame, Tables, battle::Opponent, tables::Encounters},
    state::Context,
};

/// The properties that hold in a cell: those of its zones, the last drawn first, and then the map's.
pub(super) fn zones<'a>(map: &'a Map, terrain: &Terrain, cell: IVec2) -> Vec<&'a Properties> {
    let mut zones = vec![&map.properties];
    for object in map.objects().filter(|object| list(&object.properties) != Ok(None)) {
        let (first, size) = terrain.area_of(object);
        zones.extend((cell.cmpge(first).all() && cell.cmplt(first + size).all()).then_some(&object.properties));
    }
    zones.reverse();
    zones
}

fn list(properties: &Properties) -> Result<Option<&str>> {
    Ok(properties.get_any_case::<&str>("encounters")?.filter(|list| !list.trim().is_empty()))
}

/// The tables that a map or a zone names. There may be several, each for its own mark.
fn named<'a>(properties: &Properties, tables: &'a Tables) -> Result<Vec<&'a Encounters>> {
    let ids = list(properties)?.unwrap_or_default().split([',', ' ']).filter(|id| !matches!(*id, "" | "none"));
    ids.map(|id| tables.encounters.find(id).map_err(|error| properties.locate(error))).collect()
}

pub(super) fn check(map: &Map, tables: &Tables) -> Result<()> {
    let mut all = map.objects().map(|object| &object.properties).chain([&map.properties]);
    all.try_for_each(|properties| named(properties, tables).map(drop))
}

/// One that is wrong has been reported on entering the map.
fn table_at<'a>(map: &Map, terrain: &Terrain, cell: IVec2, tables: &'a Tables) -> Option<&'a Encounters> {
    let applies = |table: &&Encounters| table.on.as_ref().is_none_or(|mark| terrain.has(cell, mark));
    named(zones(map, terrain, cell)[0], tables).ok()?.into_iter().find(applies)
}

/// Starts a battle, if the step that has ended in this cell meets anyone.
pub(super) fn roll<G: RpgGame>(cx: &mut Context<G>, cell: IVec2) -> Result<()> {
    let (tables, safe_steps) = (cx.tables(), cx.flags.number(SAFE_STEPS));
    if safe_steps > 0.0 {
        cx.flags.set(SAFE_STEPS, safe_steps - 1.0);
        return Ok(());
    }
    // One of the game's own hooks may have taken over.
    let is_open = cx.has_control() && !cx.flags.switch(NO_ENCOUNTERS) && cx.game.party().can_fight(&tables);
    let Some(table) = table_at(cx.map()?, &cx.field()?.terrain, cell, &tables).filter(|_| is_open) else {
        return Ok(());
    };
    let party = cx.game.party_mut();
    let time = party.time_of_day(&tables.rules);
    if let Some(row) = table.step(&mut party.steps, time, &mut cx.random) {
        let opponent = Opponent::encounter(&tables, row, &mut cx.random);
        fight::begin(cx, opponent, false).map(drop).unwrap_or_else(|error| cx.report(error));
    }
    Ok(())
}
