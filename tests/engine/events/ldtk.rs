use super::*;
use serde_json::{Value, json};

fn entity(class: &str, column: u32, fields: &[(&str, &str)]) -> Value {
    let field = |(name, value): &(&str, &str)| json!({"__identifier": name, "__type": "String", "__value": value});
    json!({"__identifier": class, "defUid": 20, "px": [column * 16 + 8, 16], "fieldInstances": Vec::from_iter(fields.iter().map(field))})
}

/// Four cells by two, with `walls` in its IntGrid.
fn level(name: &str, walls: [u8; 8], entities: &[Value]) -> Value {
    let layer = |kind: &str, uid: u32, key: &str, content: Value| json!({"__identifier": kind, "__type": kind, "layerDefUid": uid, "__gridSize": 16, "__cWid": 4, "__cHei": 2, key: content});
    let layers =
        [layer("Entities", 1, "entityInstances", json!(entities)), layer("IntGrid", 2, "intGridCsv", json!(walls))];
    let title = json!({"__identifier": "Title", "__type": "String", "__value": name});
    json!({"identifier": name, "iid": name, "pxWid": 64, "pxHei": 32, "layerInstances": layers, "fieldInstances": [title]})
}

#[test]
fn entities_are_events_int_grids_are_walls_and_levels_are_named_alone() {
    let start = entity("Spot", 0, &[("Name", "start")]);
    let owl = entity(
        "Npc",
        2,
        &[("Name", "old owl"), ("Script", "Owl"), ("Sheet", "person.png"), ("Facing", "Left"), ("When", "")],
    );
    let door = entity("Door", 3, &[("To", "Cave")]);
    let project = json!({
        "levels": [level("Town", [0, 1, 0, 0, 0, 0, 0, 0], &[start.clone(), owl, door]), level("Cave", [0; 8], &[start])],
        "defs": {
            "layers": [{"uid": 1}, {"uid": 2, "intGridValues": [{"value": 1, "identifier": "Solid", "color": "#770000"}]}],
            "entities": [{"uid": 20, "width": 16, "height": 16, "pivotX": 0.5, "pivotY": 1}],
            "tilesets": [],
        },
    });
    let (project, script) = (project.to_string(), yarn(&["Owl: <<set $self_met to true>>"]));
    let texts =
        [("game.ldtk", &*project), ("dialogue/owl.yarn", &script), ("lang/en/maps.ftl", "map-game-Cave = The Cave")];
    let mut play: Play = Playtest::new(App::new(Overworld::new("game.ldtk")).assets(files(&texts)));
    assert_eq!(play.talk_to("old owl").hero_cell(), ivec2(2, 1));
    assert!(play.context().flags.self_switch(&tallgrass::flags::EventId::new("game#Town", "old_owl"), "met"));
    assert_eq!(play.walk_to(ivec2(3, 0)).context().map_id(), Ok("game#Cave"));
    assert!(play.sees("The Cave"));
}
