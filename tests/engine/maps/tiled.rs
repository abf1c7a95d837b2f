//! What is read from Tiled's files.

use super::*;
use base64::{Engine, engine::general_purpose::STANDARD};
use flate2::{Compression, read};
use serde::Deserialize;
use std::io::Read;
use tallgrass::{Tile, map};

fn ids(map: &Map, layer: &str) -> Vec<(IVec2, u32)> {
    let tiles = map.tiles(layer).unwrap();
    tiles.iter().map(|(cell, _)| (cell, tiles.info(cell).unwrap().id)).collect()
}

pub fn encode(mut bytes: impl Read) -> String {
    let mut all = Vec::new();
    bytes.read_to_end(&mut all).unwrap();
    STANDARD.encode(all)
}

#[test]
fn every_encoding_gives_the_same_cells() {
    let bytes: &[u8] = &[1, 0, 0x8000_0004_u32, 2].map(u32::to_le_bytes).concat();
    let zstd = ruzstd::encoding::compress_to_vec(bytes, ruzstd::encoding::CompressionLevel::Fastest);
    let packed = [
        ("", encode(bytes)),
        ("zlib", encode(read::ZlibEncoder::new(bytes, Compression::fast()))),
        ("gzip", encode(read::GzEncoder::new(bytes, Compression::fast()))),
        ("zstd", encode(&*zstd)),
    ];
    let xml = |data: &str| tmx([2, 2], "", &format!(r#"{TILESET}<layer name="a">{data}</layer>"#));
    let json = |data: &str| {
        let tileset = r#"{"firstgid":1,"tilewidth":2,"tileheight":2,"image":"tiles.png"}"#;
        format!(
            r#"{{"width":2,"height":2,"tilewidth":2,"tileheight":2,"tilesets":[{tileset}],"layers":[{{"name":"a",{data}}}]}}"#
        )
    };
    let mut texts = vec![
        xml("<data encoding=\"csv\">\n1,0,\n\n 2147483652, 2\n</data>"),
        xml(r#"<data><tile gid="1"/><tile/><tile gid="2147483652"/><tile gid="2"/></data>"#),
        json(r#""data":[1,0,2147483652,2]"#),
        json(r#""data":[1.0,0,2147483652.0,2]"#),
    ];
    for (kind, data) in packed {
        texts.push(xml(&format!("<data encoding=\"base64\" compression=\"{kind}\">\n {data}\n</data>")));
        texts.push(json(&format!(r#""encoding":"base64","compression":"{kind}","data":"{data}""#)));
    }
    for text in texts {
        let map = load(&text).unwrap();
        assert_eq!(ids(&map, "a"), [(ivec2(0, 0), 0), (ivec2(0, 1), 3), (ivec2(1, 1), 1)], "{text}");
        assert_eq!(map.tiles("a").unwrap().get(ivec2(0, 1)), Some(Tile { flip_x: true, ..Tile::new(3) }));
    }
}

#[test]
fn a_tileset_is_counted_from_its_image() {
    for claims in ["", r#"tilecount="99" columns="7""#] {
        let tileset = format!(
            r#"<tileset name="t" tilewidth="2" tileheight="1" margin="1" spacing="1" {claims}><image source="tiles.png"/></tileset>"#
        );
        let map = load(&tmx([1, 1], "", &tileset)).unwrap();
        assert_eq!(map.tileset.tiles().map(|tile| letters(&tile.image).concat()).collect::<Vec<_>>(), ["jk", "mn"]);
        assert_eq!(map.tileset.find("t", 1), Ok(Tile::new(1)));
    }
}

#[test]
fn a_file_saved_on_windows_reads_as_the_clean_one() {
    let body = format!(
        "\r\n<tileset firstgid=\"1\" source=\"..\\sets\\Set.TSX\"/>\r\n{}",
        csv_layer(r#"name="a""#, "\r\n1,\r\n4\r\n")
    );
    let note = "<properties><property name=\"note\">one\r\ntwo &amp; three</property></properties>";
    let map = format!("\u{feff}<?xml version=\"1.0\"?>\r\n{}\r\n", tmx([1, 2], "", &format!("{note}{body}")));
    let tileset = format!("\u{feff}{}", TILESET.replace("tiles.png", "..\\tiles.png"));
    let map = files(&[("maps/Town.TMX", &map), ("sets/Set.TSX", &tileset)]).map("maps\\Town.TMX").unwrap();
    assert_eq!(ids(&map, "a"), [(ivec2(0, 0), 0), (ivec2(0, 1), 3)]);
    assert_eq!((&*map.name, map.properties.get("note")), ("Town", Ok(Some("one\ntwo & three"))));
}

#[derive(Debug, Deserialize, PartialEq)]
struct Door {
    locked: bool,
    price: i32,
    speed: f32,
    glow: Color,
    leads_to: String,
    lever: String,
    key: Option<String>,
    facing: Facing,
    lock: Lock,
    tries: Vec<u8>,
}

#[derive(Debug, Deserialize, PartialEq)]
enum Facing {
    North,
    South,
}

#[derive(Debug, Deserialize, PartialEq)]
struct Lock {
    pins: u8,
}

#[test]
fn properties_read_into_a_struct_from_xml_and_json_alike() {
    let xml = r##"<properties><property name="locked" type="bool" value="true"/><property name="price" type="int" value="-3"/>
        <property name="speed" type="float" value="1.5"/><property name="glow" type="color" value="#80ff0000"/>
        <property name="leads_to" type="file" value="../inn.tmx"/><property name="lever" type="object" value="7"/>
        <property name="key" type="object" value="0"/><property name="facing" propertytype="Facing" value="South"/>
        <property name="lock" type="class"><properties><property name="pins" type="int" value="5"/></properties></property>
        <property name="tries" type="list"><item type="int" value="2"/></property></properties>"##;
    let json = r##"{"tilewidth":2,"tileheight":2,"layers":[],"tilesets":[],"properties":[
        {"name":"locked","type":"bool","value":true},{"name":"price","type":"int","value":-3},
        {"name":"speed","type":"float","value":1.5},{"name":"glow","type":"color","value":"#80ff0000"},
        {"name":"leads_to","type":"file","value":"..\/inn.tmx"},{"name":"lever","type":"object","value":7},
        {"name":"key","type":"object","value":0},{"name":"facing","type":"string","value":"South"},
        {"name":"lock","type":"class","value":{"pins":5}},{"name":"tries","type":"list","value":[{"type":"int","value":2}]}]}"##;
    let (leads_to, lever) = ("maps/inn.tmx".into(), "7".into());
    let (glow, lock) = (Color::rgba(255, 0, 0, 128), Lock { pins: 5 });
    let door = Door {
        locked: true,
        price: -3,
        speed: 1.5,
        glow,
        leads_to,
        lever,
        key: None,
        facing: Facing::South,
        lock,
        tries: vec![2],
    };
    for text in [&tmx([1, 1], "", xml), json] {
        let map = files(&[("maps/town/a.tmx", text)]).map("maps/town/a.tmx").unwrap();
        assert_eq!(map.properties.read::<Door>().as_ref(), Ok(&door));
    }
}

#[test]
fn a_property_of_the_wrong_type_names_its_owner_and_itself() {
    let object = r#"<object name="door"><properties><property name="pins" value="five"/></properties></object>"#;
    let map = load(&tmx([1, 1], "", &format!("\n<objectgroup>\n{object}</objectgroup>"))).unwrap();
    let error = map.object("door").unwrap().properties.read::<Lock>().unwrap_err().to_string();
    assert!(error.starts_with("map.tmx:3: cannot read the property `pins`: invalid type"), "{error}");
    assert_eq!(
        map.properties.read::<Lock>().unwrap_err().message(),
        "cannot read the properties: missing field `pins`"
    );
    assert_eq!(map.object("dor").unwrap_err().message(), "there is no object `dor`; did you mean `door`?");
}

#[test]
fn an_object_inherits_from_its_template_then_its_tile_then_its_class() {
    let set = |names: &str, value: &str| {
        let each: String = names.chars().map(|name| format!(r#"<property name="{name}" value="{value}"/>"#)).collect();
        format!("<properties>{each}</properties>")
    };
    let tileset =
        TILESET.replace("</tileset>", &format!(r#"<tile id="2" type="Chest">{}</tile></tileset>"#, set("abc", "tile")));
    let template = r#"{"type":"template","tileset":{"firstgid":5,"source":"../set.tsx"},"object":{"name":"chest","gid":7,
        "width":8,"rotation":90,"properties":[{"name":"a","value":"template"},{"name":"b","value":"template"}]}}"#;
    let project = r##"{"propertyTypes":[{"name":"Chest","members":[{"name":"c","value":"class"},{"name":"d","value":"class"},
        {"name":"lock","type":"class","propertyType":"Lock","value":{"shine":"#80102030"}}]},
        {"name":"Lock","members":[{"name":"pins","type":"int","value":3},{"name":"shine","type":"color","value":""}]}]}"##;
    let map = tmx(
        [1, 1],
        "",
        &format!(
            r#"<objectgroup><object id="4" template="../things/chest.tj" x="5">{}</object></objectgroup>"#,
            set("a", "own")
        ),
    );
    let all =
        [("maps/a.tmx", &*map), ("things/chest.tj", template), ("set.tsx", &tileset), ("game.tiled-project", project)];
    let map = files(&all).map("maps/a.tmx").unwrap();
    let chest = map.object("chest").unwrap();
    assert_eq!((&*chest.id, &*chest.class, chest.position, chest.size), ("4", "Chest", vec2(5.0, 0.0), vec2(8.0, 2.0)));
    assert_eq!(chest.rotation, 90_f32.to_radians());
    let sources = ["a", "b", "c", "d"].map(|name| chest.properties.get::<&str>(name).unwrap().unwrap());
    assert_eq!(sources, ["own", "template", "tile", "class"]);
    assert_eq!(chest.properties.get("lock"), Ok(Some(serde_json::json!({"pins": 3, "shine": "#10203080"}))));
}

#[test]
fn json_from_before_tiled_1_2_is_read() {
    let text = r#"{"version":1,"width":1,"height":1,"tilewidth":2,"tileheight":2,"properties":{"n":3},"propertytypes":{"n":"int"},
        "layers":[{"name":"a","type":"tilelayer","data":[2]}],"tilesets":[{"firstgid":1,"tilewidth":2,"tileheight":2,"image":"tiles.png",
        "tileproperties":{"1":{"solid":true}},"tilepropertytypes":{"1":{"solid":"bool"}},
        "tiles":{"1":{"type":"wall","objectgroup":{"objects":[{"x":1,"polygon":[{"x":0,"y":0},{"x":1,"y":2}]}]}}}}]}"#;
    let map = load(text).unwrap();
    let tile = map.tiles("a").unwrap().info(IVec2::ZERO).unwrap();
    assert_eq!(
        (map.properties.get("n"), tile.properties.get("solid"), &*tile.class),
        (Ok(Some(3)), Ok(Some(true)), "wall")
    );
    assert_eq!(tile.shapes[0].outline(), [vec2(1.0, 0.0), vec2(2.0, 2.0)]);
}

#[test]
fn shapes_have_their_outlines_and_lie_flat_on_an_isometric_map() {
    let objects = r#"<objectgroup><object name="box" x="2" y="4" width="2" height="6"/><object name="spot" x="3"><point/></object>
        <object name="oval" width="8" height="4"><ellipse/></object><object name="path" y="1"><polyline points="0,0 2.5,-1"/></object>
        <object name="sign"><text wrap="1" halign="right" pixelsize="8">Inn</text></object></objectgroup>"#;
    let map = load(&tmx([4, 4], "", objects)).unwrap();
    let bounds = |name| map.object(name).unwrap().bounds();
    assert_eq!(bounds("box"), Rect::new(vec2(2.0, 4.0), vec2(2.0, 6.0)));
    assert_eq!(bounds("spot"), Rect::new(vec2(3.0, 0.0), Vec2::ZERO));
    assert_eq!(bounds("path"), Rect::new(Vec2::ZERO, vec2(2.5, 1.0)));
    let is_on_oval = |point: &Vec2| (((*point - vec2(4.0, 2.0)) / vec2(4.0, 2.0)).length() - 1.0).abs() < 1e-4;
    assert!(map.object("oval").unwrap().outline().iter().all(is_on_oval));
    let map::ObjectShape::Text(text) = &map.object("sign").unwrap().shape else { panic!("the sign is not a text") };
    assert_eq!((&*text.text, text.wrap, text.align, text.size), ("Inn", true, Vec2::X, 8.0));

    let map = load(&format!(
        r#"<map orientation="isometric" width="4" height="4" tilewidth="4" tileheight="2">{objects}</map>"#
    ))
    .unwrap();
    let corners = [vec2(6.0, 3.0), vec2(8.0, 4.0), vec2(2.0, 7.0), vec2(0.0, 6.0)];
    assert_eq!(map.object("box").unwrap().outline(), corners);
}

#[test]
fn a_world_places_listed_maps_and_those_that_match_a_pattern() {
    let world = r#"{"maps":[{"fileName":"../inn.tmx","x":-2,"y":0}],
        "patterns":[{"regexp":"land_(-?\\d+)_(\\d+)\\.tmx","multiplierX":2,"multiplierY":2,"offsetX":2}]}"#;
    let map = |gid| {
        tmx([1, 1], "", &format!(r#"<tileset source="/set.tsx"/>{}"#, csv_layer("", gid))).replace("/set", "../set")
    };
    let (inn, first, second) = (map("1").replace("../set", "set"), map("2"), map("3"));
    let all = [
        ("w/all.world", world),
        ("inn.tmx", &inn),
        ("w/land_-1_0.tmx", &first),
        ("w/land_0_1.tmx", &second),
        ("set.tsx", TILESET),
    ];
    let mut assets = files(&all);
    assert_eq!(
        letters(&export(&mut assets, "w/all.world", Options::default())),
        ["abcd..", "ijkl..", "....ef", "....mn"]
    );
    assert_eq!(assets.map("w/all.world#land_0_1").unwrap().position, vec2(2.0, 2.0));
    assert_eq!(assets.map("w/all.world#in").unwrap_err().message(), "there is no map `in`; did you mean `inn`?");
}
