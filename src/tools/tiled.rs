//! Tiled's custom types, so that a designer picks names from lists.

use super::{
    check::{Atlas, Game},
    rewrite::rewrite,
};
use crate::{App, Error, Result, assets::extension, story::events::is_event};
use serde::Serialize;
use serde_json::{Value, json};
use std::{collections::BTreeSet, path::PathBuf};

/// What a new project is called.
const PROJECT: &str = "game.tiled-project";
/// The members of the class `event`, each with its list, or `file`, or nothing for plain text. Tiled gives an object every
/// member of its class, so they are only those for which a blank means the same as none.
const EVENT: [(&str, &str); 12] = [
    ("when", ""),
    ("trigger", "trigger"),
    ("script", "node"),
    ("to", "map"),
    ("spot", "spot"),
    ("sheet", "file"),
    ("image", "file"),
    ("sound", "file"),
    ("pose", ""),
    ("facing", "direction"),
    ("priority", "priority"),
    ("move", ""),
];
const AREA: [(&str, &str); 4] = [("title", ""), ("music", "file"), ("ambience", "file"), ("weather", "")];
const BATTLES: [(&str, &str); 3] = [("encounters", "encounters"), ("backdrop", "file"), ("platform", "file")];

/// Writes the game's nodes, maps, spots and ids into the `.tiled-project` file among its assets, as custom types, and gives
/// that file's path. It makes one if there is none, and keeps all else that is in one.
///
/// ```no_run
/// # use tallgrass::{prelude::*, tools};
/// # fn game() -> App { App::new(Overworld::new("home")) }
/// println!("open {} in Tiled", tools::tiled(game())?.display());
/// # Ok::<(), tallgrass::Error>(())
/// ```
pub fn tiled<G: Default + Serialize + 'static>(game: App<G>) -> Result<PathBuf> {
    write(Game::open(game))
}

fn write(mut game: Game) -> Result<PathBuf> {
    // A list made from files that cannot be read would lack names.
    let is_unread = !game.unread.yarn.is_empty() || !game.unread.tables.is_empty();
    if is_unread {
        return Err(Error::new("the dialogue or the tables cannot be read: `check` says why"));
    }
    let assets = &mut game.cx.assets;
    let root =
        assets.root().ok_or_else(|| Error::new("the game's files are not in a folder: give `--assets`"))?.to_owned();
    // A map takes its classes from the nearest project above it.
    let existing = ["maps", ""]
        .iter()
        .flat_map(|folder| assets.list(folder).unwrap_or_default())
        .find(|path| extension(path) == "tiled-project");
    let name = existing.clone().unwrap_or_else(|| PROJECT.into());
    let mut project = match &existing {
        Some(path) => serde_json::from_str(&assets.text(path)?)
            .map_err(|error| Error::new(&error).in_file(path).at_line(error.line() as u32))?,
        None => json!({"automappingRulesFile": "", "commands": [], "extensionsPath": "extensions", "folders": ["."]}),
    };
    let types =
        project.as_object_mut().and_then(|project| project.entry("propertyTypes").or_insert(json!([])).as_array_mut());
    let types = types.ok_or_else(|| Error::new("this is not a Tiled project").in_file(&name))?;
    wanted(&mut game).into_iter().try_for_each(|new| merge(types, new)).map_err(|error| error.in_file(&name))?;
    let (path, text) = (root.join(&name), serde_json::to_string_pretty(&project).map_err(Error::new)? + "\n");
    rewrite(&path, text.as_bytes()).map(|()| path)
}

fn wanted(game: &mut Game) -> Vec<Value> {
    let atlas = Atlas::read(game);
    // A bare name does for a file under `maps`, from anywhere.
    let is_bare = |path: &str| path.starts_with("maps/") && !path.contains('#');
    let maps = atlas.areas.iter().map(|area| if is_bare(&area.path) { area.id.as_str() } else { &area.path });
    let objects = atlas.areas.iter().flat_map(|area| area.map.objects()).filter(|object| !is_event(object));
    let mut types = vec![
        list("trigger", ["action", "touch", "event_touch", "autorun", "parallel"]),
        list("direction", ["up", "down", "left", "right"]),
        list("priority", ["below", "level", "above"]),
        list("node", game.program.nodes().chain(["none"])),
        list("map", maps),
        list("spot", objects.map(|object| object.name.as_str())),
    ];
    let mut of_maps = AREA.to_vec();
    if let Some(tables) = &game.tables {
        types.extend([
            list("item", tables.items.ids()),
            list("species", tables.species.ids()),
            list("encounters", tables.encounters.ids().chain(["none"])),
            list("opponent", tables.trainers.ids().chain(tables.troops.ids())),
            list("shop", tables.shops.ids()),
            list("quest", tables.quests.ids()),
            class("zone", "object", "#ff4fa34f", &BATTLES[..1]),
        ]);
        of_maps.extend(BATTLES);
    }
    types.extend([
        class("event", "object", "#ffe0a030", &EVENT),
        class("place", "object", "#ff4a90d9", &[("facing", "direction")]),
        class("area", "map", "#ffa0a0a4", &of_maps),
    ]);
    types
}

/// It starts with a blank, which is what Tiled gives a new property.
fn list<'a>(name: &str, values: impl IntoIterator<Item = &'a str>) -> Value {
    let values: BTreeSet<_> = values.into_iter().chain([""]).collect();
    json!({"name": name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": false})
}

fn class(name: &str, owner: &str, color: &str, members: &[(&str, &str)]) -> Value {
    let member = |&(name, kind): &(&str, &str)| match kind {
        "" => json!({"name": name, "type": "string", "value": ""}),
        "file" => json!({"name": name, "type": "file", "value": ""}),
        list => json!({"name": name, "type": "string", "propertyType": list, "value": ""}),
    };
    let members: Vec<_> = members.iter().map(member).collect();
    json!({"name": name, "type": "class", "useAs": [owner], "color": color, "drawFill": true, "members": members})
}

/// A list gets its new values. A class only gains the members that it lacks, since a designer may have changed it.
fn merge(types: &mut Vec<Value>, mut new: Value) -> Result<()> {
    let Some(old) = types.iter_mut().find(|old| old["name"] == new["name"]) else {
        new["id"] = (types.iter().filter_map(|old| old["id"].as_u64()).max().unwrap_or(0).saturating_add(1)).into();
        types.push(new);
        return Ok(());
    };
    let is_ours = old["values"][0] == "" && old["storageType"] == "string" && old["valuesAsFlags"] != true;
    match (new["members"].as_array(), old["members"].as_array().cloned()) {
        (None, None) if is_ours => old["values"] = new["values"].take(),
        (Some(wanted), Some(mut members)) => {
            let lacking: Vec<_> =
                wanted.iter().filter(|it| members.iter().all(|other| other["name"] != it["name"])).cloned().collect();
            members.extend(lacking);
            old["members"] = members.into();
        }
        _ => {
            return Err(Error::new(format!(
                "the project has a type of its own called {}: rename it in Tiled",
                new["name"]
            )));
        }
    }
    Ok(())
}
