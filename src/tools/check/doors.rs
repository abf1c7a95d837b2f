//! Where doors lead, and where a game starts.

use super::{Atlas, Game, atlas::Doorstep, game::SAVES};
use crate::{
    Error,
    error::OrNote,
    field::Location,
    story::{START, events::Deed},
};

pub(super) fn check(game: &mut Game, atlas: &mut Atlas) {
    for area in 0..atlas.areas.len() {
        check_doors(game, atlas, area);
    }
    if let Some((map, place)) = &game.refuge {
        let entered = atlas.enter(&mut game.cx.assets, map, None, Some(place));
        game.opening_faults.extend(entered.err().map(|error| error.in_file(SAVES)));
    }
    if let Some((id, Location::Cell(cell))) = &game.beginning {
        atlas.areas.iter_mut().filter(|area| area.id == *id).for_each(|area| area.entries.push(*cell));
    }
}

fn check_doors(game: &mut Game, atlas: &mut Atlas, area: usize) {
    let mut doors = Vec::new();
    for event in &atlas.areas[area].events {
        for page in &event.pages {
            if let Some(Deed::Door { map, spot }) = &page.deed {
                doors.push((map.clone(), spot.clone(), event.properties.clone()));
            }
        }
    }
    // The part of an event that could not be read may have been a door.
    atlas.has_lost_entry |= !atlas.areas[area].damaged.is_empty();
    for (map, spot, properties) in doors {
        let entered = match map {
            Some(map) => atlas.enter(&mut game.cx.assets, &map, Some(area), Some(&spot)),
            None => atlas.arrive(area, Some(&spot)),
        };
        let entered = entered.map_err(|error| properties.locate(error)).or_note(&mut game.faults).flatten();
        if let Some((beyond, cell)) = entered.filter(|&(beyond, _)| beyond != area) {
            let place = properties.locate(Error::new(""));
            atlas.areas[beyond].doorsteps.push(Doorstep { cell, place, is_start: false });
        }
    }
    // Rust may start a game on any map.
    if let Ok(start) = atlas.areas[area].map.object(START).map(|start| start.properties.clone()) {
        let entered = atlas.arrive(area, Some(&START.into())).map_err(|error| start.locate(error));
        if let Some((_, cell)) = entered.or_note(&mut game.faults).flatten() {
            atlas.areas[area].doorsteps.push(Doorstep { cell, place: start.locate(Error::new("")), is_start: true });
        }
    }
}
