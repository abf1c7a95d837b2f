//! LDtk projects.

use super::*;
use serde::Deserialize;
use serde_json::{Value, json};

/// A project whose layers are 1 for tiles, 2 for an IntGrid and 3 for entities. Tileset 11 has no image.
fn project(levels: Value) -> Value {
    let values = json!([{"value": 1, "identifier": "wall", "color": "#770000"}, {"value": 5, "color": "#780000"}]);
    json!({"worldLayout": "Free", "levels": levels, "defs": {
        "layers": [{"uid": 1}, {"uid": 2, "intGridValues": values}, {"uid": 3}],
        "entities": [{"uid": 20, "width": 2, "height": 4, "pivotX": 0.5, "pivotY": 1}],
        "tilesets": [
            {"uid": 10, "identifier": "Tiles", "relPath": "tiles.png", "tileGridSize": 2,
             "enumTags": [{"enumValueId": "Wet", "tileIds": [1]}], "customData": [{"tileId": 1, "data": "deep"}]},
            {"uid": 11, "identifier": "Internal_Icons", "relPath": null, "tileGridSize": 16},
        ],
    }})
}

fn level(name: &str, layers: Value) -> Value {
    json!({"identifier": name, "iid": format!("{name}-iid"), "pxWid": 4, "pxHei": 2, "worldX": 10, "worldY": -20, "layerInstances": layers})
}

fn layer(name: &str, kind: &str, uid: u32, rest: Value) -> Value {
    let mut layer =
        json!({"__identifier": name, "__type": kind, "layerDefUid": uid, "__gridSize": 2, "__cWid": 2, "__cHei": 1});
    layer.as_object_mut().unwrap().extend(rest.as_object().unwrap().clone());
    layer
}

fn tiles(tiles: Value) -> Value {
    layer("Ground", "Tiles", 1, json!({"__tilesetDefUid": 10, "gridTiles": tiles}))
}

fn one_level(layers: Value) -> Value {
    project(json!([level("Town", layers)]))
}

fn assets(project: &Value) -> Assets {
    files_and_images(
        &[("game.ldtk", &project.to_string())],
        &[("padded.png", &["zzzzzzz", "zabzcdz", "zijzklz", "zzzzzzz"])],
    )
}

fn drawn(project: &Value, layer: Option<&str>) -> Vec<String> {
    letters(&export(
        &mut assets(project),
        "game.ldtk",
        Options { layer: layer.map(String::from), ..Options::default() },
    ))
}

#[test]
fn spacing_and_padding_give_the_right_tiles_and_a_null_path_is_skipped() {
    let icons =
        layer("Icons", "Tiles", 3, json!({"__tilesetDefUid": 11, "gridTiles": [{"px": [0, 0], "src": [0, 0]}]}));
    let mut project =
        one_level(json!([icons, tiles(json!([{"px": [0, 0], "src": [4, 1]}, {"px": [2, 0], "src": [1, 1], "f": 3}]))]));
    project["defs"]["tilesets"][0] =
        json!({"uid": 10, "relPath": "padded.png", "tileGridSize": 2, "padding": 1, "spacing": 1});
    assert_eq!(drawn(&project, None), ["cdji", "klba"]);
}

#[test]
fn tiles_stack_in_the_files_order_even_off_the_grid() {
    let placed = json!([{"px": [2, 0], "src": [0, 0]}, {"px": [0, 0], "src": [0, 0]}, {"px": [1, 1], "src": [4, 0]}, {"px": [0, 0], "src": [2, 0], "f": 1}]);
    let project = one_level(json!([tiles(placed)]));
    assert_eq!(drawn(&project, None), ["dcab", "lkfj"]);
    let map = assets(&project).map("game.ldtk").unwrap();
    let top = &map.tiles("Ground").unwrap().info(IVec2::ZERO).unwrap().properties;
    assert_eq!((top.get("tags"), top.get("data")), (Ok(Some(["Wet"])), Ok(Some("deep"))));
}

#[test]
fn the_first_layer_is_on_top_and_alphas_multiply() {
    let mut upper = tiles(json!([{"px": [0, 0], "src": [6, 0]}, {"px": [2, 0], "src": [6, 0], "a": 0.5}]));
    assert_eq!(drawn(&one_level(json!([upper, tiles(json!([{"px": [0, 0], "src": [0, 0]}]))])), None)[0][..2], *"gh");
    (upper["__opacity"], upper["__pxTotalOffsetX"]) = (json!(0.5), json!(-2));
    let picture = export(&mut assets(&one_level(json!([upper]))), "game.ldtk", Options::default());
    assert_eq!([0, 2].map(|x| picture.pixel(uvec2(x, 0)).a), [64, 0]);
}

#[test]
fn an_int_grid_has_values_and_colours_in_both_spellings() {
    let new = one_level(json!([layer("Walls", "IntGrid", 2, json!({"intGridCsv": [5, 1]}))]));
    let old = one_level(json!([layer(
        "Walls",
        "IntGrid",
        2,
        json!({"intGrid": [{"coordId": 0, "v": 4}, {"coordId": 1, "v": 0}]})
    )]));
    for project in [new, old] {
        let map = assets(&project).map("game.ldtk").unwrap();
        let values = map.layer("Walls").unwrap().int_grid.as_ref().unwrap();
        assert_eq!(
            [0, 1].map(|x| values.info(ivec2(x, 0)).map(|info| (info.id, &*info.class))),
            [Some((5, "")), Some((1, "wall"))]
        );
        assert_eq!(drawn(&project, Some("Walls")), ["xxww", "xxww"]);
        assert_eq!(drawn(&project, None), ["....", "...."], "LDtk leaves these colours out of an export");
    }
}

#[test]
fn entities_have_fields_that_read_into_a_struct() {
    #[derive(Debug, Deserialize, PartialEq)]
    struct Guard {
        route: Vec<IVec2>,
        boss: String,
        script: String,
        cloak: Color,
        gift: Option<String>,
    }
    let field = |name, kind, value| json!({"__identifier": name, "__type": kind, "__value": value});
    let fields = [
        field("name", "String", json!("Ada")),
        field("route", "Array<Point>", json!([{"cx": 1, "cy": 2}])),
        field("boss", "EntityRef", json!({"entityIid": "b-1"})),
        field("script", "FilePath", json!("story\\ada.yarn")),
        field("cloak", "Color", json!("#102030")),
        field("gift", "LocalEnum.Item", Value::Null),
    ];
    let icon = json!({"tilesetUid": 11, "x": 0, "y": 0, "w": 16, "h": 16});
    let guard = json!({"__identifier": "Guard", "iid": "g-1", "defUid": 20, "px": [3, 4], "__tile": icon, "fieldInstances": fields});
    let map = assets(&one_level(json!([layer("People", "Entities", 3, json!({"entityInstances": [guard]}))])))
        .map("game.ldtk")
        .unwrap();
    let ada = map.object("Ada").unwrap();
    assert_eq!((&*ada.id, &*ada.class, ada.bounds()), ("g-1", "Guard", Rect::new(vec2(2.0, 0.0), vec2(2.0, 4.0))));
    let (boss, script) = ("b-1".into(), "story/ada.yarn".into());
    assert_eq!(
        ada.properties.read(),
        Ok(Guard { route: vec![ivec2(1, 2)], boss, script, cloak: Color::rgb(16, 32, 48), gift: None })
    );
}

#[test]
fn a_level_in_its_own_file_is_read_only_when_it_is_asked_for() {
    let stub = |name: &str| {
        let mut stub = level(name, Value::Null);
        stub["externalRelPath"] = json!(format!("game/{name}.ldtkl"));
        stub
    };
    let town = level("Town", json!([tiles(json!([{"px": [2, 0], "src": [0, 0]}]))])).to_string();
    let mut assets =
        files(&[("game.ldtk", &project(json!([stub("Lost"), stub("Town")])).to_string()), ("game/Town.ldtkl", &town)]);
    for path in ["game.ldtk#Town", "game.ldtk#Town-iid", "game/Town.ldtkl"] {
        let map = assets.map(path).unwrap();
        assert_eq!((&*map.name, map.position, map.size, map.layers.len()), ("Town", vec2(10.0, -20.0), uvec2(2, 1), 1));
    }
    let error = assets.world("game.ldtk").unwrap_err().to_string();
    assert!(error.starts_with("game/Lost.ldtkl: ") && error.ends_with("used by game.ldtk:1"), "{error}");
    assert_eq!(assets.map("game.ldtk#Twon").unwrap_err().message(), "there is no level `Twon`; did you mean `Town`?");
}

#[test]
fn each_of_several_worlds_has_its_own_levels_and_layout() {
    let levels = json!([level("A", json!([])), level("B", json!([]))]);
    let mut project = project(json!([]));
    project["worlds"] = json!([
        {"identifier": "Land", "worldLayout": "GridVania", "levels": levels},
        {"identifier": "Tower", "worldLayout": "LinearVertical", "levels": levels},
    ]);
    let mut assets = assets(&project);
    let mut positions = |path| assets.world(path).unwrap().iter().map(|level| level.position).collect::<Vec<_>>();
    assert_eq!(positions("game.ldtk"), [vec2(10.0, -20.0); 2]);
    assert_eq!(positions("game.ldtk#Tower"), [Vec2::ZERO, vec2(0.0, 2.0)]);
    assert_eq!(assets.map("game.ldtk#Tower/B").unwrap().position, vec2(0.0, 2.0));
}

#[test]
fn a_background_is_cropped_and_scaled_or_repeated() {
    let background = |mode: &str, width: u32| {
        let mut project = one_level(json!([]));
        let place = json!({"topLeftPx": [1, 0], "scale": [2, 2], "cropRect": [3.5, 1, 1.5, 1]});
        let more = json!({"bgRelPath": "tiles.png", "bgPos": mode, "__bgPos": place, "bgPivotX": 1, "pxWid": width});
        project["levels"][0].as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        assert_eq!(drawn(&project, None)[0].trim_matches('.'), "");
        project["exportLevelBg"] = json!(true);
        drawn(&project, None).remove(0)
    };
    assert_eq!(background("Cover", 5), "llmm.");
    assert_eq!(background("Repeat", 10), "ghabcdefgh");
}

#[test]
fn a_project_cut_anywhere_is_an_error() {
    let text =
        serde_json::to_string_pretty(&one_level(json!([tiles(json!([{"px": [0, 0], "src": [0, 0]}]))]))).unwrap();
    for end in 1..text.len() {
        let error = files(&[("game.ldtk", &text[..end])]).map("game.ldtk").unwrap_err();
        assert_eq!((error.file(), error.message()), (Some("game.ldtk"), "the file is cut short"));
    }
}

#[test]
fn no_number_in_a_project_causes_a_panic() {
    let walls = layer("Walls", "IntGrid", 2, json!({"intGridCsv": [5, 1]}));
    let mut project = one_level(json!([walls, tiles(json!([{"px": [2, 0], "src": [2, 0], "f": 1, "a": 1}]))]));
    let more = json!({"padding": 0, "spacing": 0, "pxWid": 8, "pxHei": 2});
    project["defs"]["tilesets"][0].as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    project["levels"][0]["bgRelPath"] = json!("tiles.png");
    project["levels"][0]["__bgPos"] = json!({"topLeftPx": [0, 0], "scale": [1, 1], "cropRect": [0, 0, 4, 2]});
    super::faults::try_extreme_numbers("game.ldtk", &project.to_string());
}

#[test]
fn a_point_that_is_written_with_decimals_is_still_a_cell() {
    let mut project = one_level(json!([]));
    let field = json!({"__identifier": "door", "__type": "Point", "__value": {"cx": 1.0, "cy": -2.0}});
    project["levels"][0]["fieldInstances"] = json!([field]);
    assert_eq!(assets(&project).map("game.ldtk").unwrap().properties.get("door"), Ok(Some(ivec2(1, -2))));
}
