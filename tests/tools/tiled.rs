//! Tiled's custom types.

use crate::games::{files, map, yarn};
use serde_json::{Value, json};
use std::{fs, path::Path};
use tallgrass::{prelude::*, testing::Playtest, tools};

fn folder() -> tempfile::TempDir {
    let (folder, maps) = (tempfile::tempdir().unwrap(), [map(&["@ed"], &["elder", "door"]), map(&["s"], &["stairs"])]);
    for (path, bytes) in files(&maps, &yarn(&["Elder: <<transfer b stairs>>"])) {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, bytes)).unwrap();
    }
    folder
}

fn game(folder: &Path) -> App {
    App::new(Overworld::new("a")).assets(Assets::folder(folder))
}

fn read(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn named<'a>(list: &'a Value, name: &str) -> &'a Value {
    list.as_array().unwrap().iter().find(|it| it["name"] == name).unwrap()
}

#[test]
fn it_lists_the_games_names_and_a_map_that_uses_them_plays() -> Result<()> {
    let folder = folder();
    let types = read(&tools::tiled(game(folder.path()))?)["propertyTypes"].take();
    assert_eq!(named(&types, "node")["values"], json!(["", "Elder", "none"]));
    assert_eq!(named(&types, "map")["values"], json!(["", "a", "b"]));
    assert_eq!(named(&named(&types, "event")["members"], "script")["propertyType"], "node");

    let path = folder.path().join("maps/a.tmx");
    let picked = r#"><properties><property name="script" propertytype="node" value="Elder"/>"#;
    let text = fs::read_to_string(&path)?.replacen("><properties>", &format!(r#" type="event"{picked}"#), 1);
    fs::write(
        path,
        text.replace("<map ", r#"<map class="area" "#).replace(r#"name="start""#, r#"name="start" type="place""#),
    )?;
    tools::check(game(folder.path())).unwrap();
    let mut play = Playtest::new(game(folder.path()));
    play.talk_to("elder").wait(secs(1.0));
    assert_eq!(play.context().map_id()?, "b");
    Ok(())
}

#[test]
fn it_keeps_all_else_in_a_project() -> Result<()> {
    let folder = folder();
    let path = folder.path().join("mine.tiled-project");
    let mood = json!({"id": 7, "name": "mood", "type": "enum", "values": ["glad"]});
    let own = json!({"name": "my_mood", "type": "string", "propertyType": "mood", "value": "glad"});
    let event = json!({"id": 2, "name": "event", "type": "class", "color": "#ff000000", "members": [own]});
    fs::write(&path, json!({"folders": ["maps"], "future": 1, "propertyTypes": [event, mood]}).to_string())?;
    assert_eq!(tools::tiled(game(folder.path()))?, path);
    let project = read(&path);
    let (types, event) = (&project["propertyTypes"], named(&project["propertyTypes"], "event"));
    assert_eq!((&project["folders"], &project["future"], named(types, "mood")), (&json!(["maps"]), &json!(1), &mood));
    assert_eq!((&event["id"], &event["color"], &event["members"][0]), (&json!(2), &json!("#ff000000"), &own));
    assert_eq!(named(types, "trigger")["id"], 8);
    tools::tiled(game(folder.path()))?;
    assert_eq!(read(&path), project);
    Ok(())
}

#[test]
fn it_writes_nothing_over_what_it_cannot_read_or_did_not_make() -> Result<()> {
    let folder = folder();
    let path = folder.path().join("mine.tiled-project");
    for text in
        ["{\"folders\": [", "[]", r#"{"propertyTypes": [{"id": 1, "name": "map", "type": "enum", "values": ["old"]}]}"#]
    {
        fs::write(&path, text)?;
        assert_eq!(tools::tiled(game(folder.path())).unwrap_err().file(), Some("mine.tiled-project"));
        assert_eq!(fs::read_to_string(&path)?, text);
    }
    Ok(())
}
