//! Files that are missing, cut short, malformed or over a limit.

use super::{tiled::encode, *};
use flate2::{Compression, read::ZlibEncoder};
use std::io::Read;

#[track_caller]
fn assert_refused(result: Result<Map>, start: &str) {
    let error = result.unwrap_err().to_string();
    assert!(error.starts_with(start), "{error}");
}

#[test]
fn a_missing_file_is_named_with_each_file_that_led_to_it() {
    let map = tmx([1, 1], "", "\n<objectgroup>\n<object template=\"a.tx\"/></objectgroup>");
    let template = "<template>\n<tileset firstgid=\"1\" source=\"set.tsj\"/><object gid=\"1\"/></template>";
    let tileset = "{\n\"name\": \"set\",\n\n\"image\": \"tile.png\"}";
    let error = files(&[("map.tmx", &map), ("a.tx", template), ("set.tsj", tileset)]).map("map.tmx").unwrap_err();
    let expected = "tile.png: there is no file or folder `tile.png`; did you mean `tiles.png`?";
    assert_eq!(error.to_string(), format!("{expected}\n  used by set.tsj:4\n  used by a.tx:2\n  used by map.tmx:3"));
}

#[test]
fn a_fault_is_named_with_its_line() {
    let layer = |data: &str| format!("<layer>\n{data}</layer>");
    let cases = [
        (layer("<data encoding=\"csv\">\n1,\nx</data>"), "5: `x` is not the number of a tile"),
        (layer(r#"<data encoding="csv">1</data>"#), "3: a layer of 2x1 needs 2 cells, but the data has 1"),
        (layer(r#"<data encoding="csv">1,5</data>"#), "3: in cell 1,0: no tileset has a tile with the global id 5"),
        (layer(r#"<data encoding="hex">1</data>"#), "3: `encoding` must be one of csv, base64, not `hex`"),
        (layer(r#"<data encoding="base64">*</data>"#), "3: malformed base64"),
        (layer(r#"<data encoding="base64">AAAAAAA=</data>"#), "3: the layer's data is cut short"),
        (layer(r#"<data encoding="base64" compression="zstd">AAAA</data>"#), "3: cannot decompress the layer's data"),
        (r#"<layer opacity="0,5"/>"#.into(), "2: `opacity` must be a number"),
        (r#"<layer tintcolor="red"/>"#.into(), "2: `red` is not a colour"),
        (r#"<objectgroup><object><polygon points="1"/></object></objectgroup>"#.into(), "2: `1` is not a point"),
        ("<layer>\n</group>".into(), "3: malformed XML"),
    ];
    for (body, expected) in cases {
        assert_refused(load(&tmx([2, 1], "", &format!("{TILESET}\n{body}"))), &format!("map.tmx:{expected}"));
    }
    assert_refused(load(""), "map.tmx: the file is empty");
    assert_refused(load(TILESET), "map.tmx:1: this is a tileset, not a Tiled map");
    assert_refused(load("{\n\"layers\": 5}"), "map.tmx:2: `layers` must be an array of objects");
    assert_refused(
        load("{\"layers\": [],\n\"tilesets\": [],\n\"tilewidth\": 0}"),
        "map.tmx:3: `tilewidth` must be from 1",
    );
}

#[test]
fn a_removed_tile_in_a_hidden_layer_or_an_animation_does_not_stop_the_map() {
    let tileset = TILESET.replace(
        "</tileset>",
        r#"<tile id="3"><animation><frame tileid="9" duration="1"/></animation></tile></tileset>"#,
    );
    let map = load(&tmx([2, 1], "", &format!("{tileset}{}", csv_layer(r#"name="old" visible="0""#, "1,99")))).unwrap();
    assert_eq!(map.tiles("old").unwrap().iter().count(), 1);
}

#[test]
fn tilesets_that_are_listed_out_of_order_give_the_right_tiles() {
    let later = TILESET.replace(r#"firstgid="1" name="tiles""#, r#"firstgid="5" name="later""#);
    let map = load(&tmx([2, 1], "", &format!("{later}{TILESET}{}", csv_layer(r#"name="a""#, "2,7")))).unwrap();
    let tiles = [0, 1].map(|x| map.tiles("a").unwrap().info(ivec2(x, 0)).map(|info| (&*info.tileset, info.id)));
    assert_eq!(tiles, [Some(("tiles", 1)), Some(("later", 2))]);
}

#[test]
fn a_map_cut_anywhere_is_an_error() {
    let text = tmx([2, 1], "", &format!("\n{TILESET}\n{}\n", csv_layer(r#"name="a &amp; b""#, "1,2")));
    for end in 1..text.len() {
        assert_refused(load(&text[..end]), "map.tmx:");
        assert!(load(&text[..end]).unwrap_err().message().starts_with("the file is cut short"), "{}", &text[..end]);
    }
}

#[test]
fn input_over_a_limit_is_refused() {
    let over = |result: Result<Map>| {
        assert!(result.as_ref().is_err_and(|error| error.message().contains("over the limit")), "{result:?}")
    };
    over(load(&tmx([100_000, 100_000], "", "<layer><data/></layer>")));
    over(load(&tmx([4096, 4096], "", &"<layer><data/></layer>".repeat(5))));
    over(load(&tmx([1, 1], "", &csv_layer("", r#"<chunk x="2000000000" width="1" height="1">0</chunk>"#))));
    over(load(&tmx([1, 1], "", &"<group>".repeat(100_000))));
    let nested = |open: &str, close: &str, depth| load(&tmx([1, 1], "", &(open.repeat(depth) + &close.repeat(depth))));
    over(nested("<group>", "</group>", 33));
    assert!(nested("<group>", "</group>", 32).is_ok());
    assert!(nested(r#"<properties><property name="a" type="class">"#, "</property></properties>", 49).is_ok());
    assert_refused(
        load(&format!(r#"{{"layers":{}"#, "[".repeat(100_000))),
        "map.tmx:1: the file is nested over the limit of 100 deep",
    );

    let bomb = encode(ZlibEncoder::new(std::io::repeat(0).take(1 << 22), Compression::fast()));
    let layer = format!(r#"<layer><data encoding="base64" compression="zlib">{bomb}</data></layer>"#);
    assert_refused(load(&tmx([2, 2], "", &layer)), "map.tmx:1: a layer of 2x2 needs 4 cells, but the data has more");
}

#[test]
fn files_and_classes_that_use_themselves_are_refused() {
    let map = tmx([1, 1], "", r#"<objectgroup><object template="a.tx"/></objectgroup>"#);
    let template = |next| format!(r#"<template><object template="{next}"/></template>"#);
    let mut assets = files(&[("map.tmx", &map), ("a.tx", &template("b.tx")), ("b.tx", &template("a.tx"))]);
    assert_refused(assets.map("map.tmx"), "b.tx:1: `a.tx` is used by a file that it uses itself");
    let mut assets = files(&[("a.world", r#"{"maps":[{"fileName":"a.world"}],"type":"world"}"#)]);
    assert_refused(assets.map("a.world"), "a.world:1: this is a world, not a Tiled map");
    let project = r#"{"propertyTypes":[{"name":"A","members":[{"name":"a","type":"class","propertyType":"A"}]}]}"#;
    let mut assets = files(&[("map.tmx", &map), ("a.tiled-project", project)]);
    assert_refused(assets.map("map.tmx"), "a.tiled-project:1: classes are nested over the limit");
}

/// Swaps each number in `text` for extreme ones. The file must then be drawn, or be refused by name.
pub fn try_extreme_numbers(file: &str, text: &str) {
    let options = Options { size: Some(uvec2(8, 8)), ..Options::default() };
    let (mut gpu, mut drawn) = (gpu(), 0);
    for number in regex_lite::Regex::new(r"\b\d+\b").unwrap().find_iter(text) {
        for extreme in ["0", "-1", "1e-30", "65535", "999999999", "2147483647", "4294967295", "1e300"] {
            let text = format!("{}{extreme}{}", &text[..number.start()], &text[number.end()..]);
            match Subject::load(&mut files(&[(file, &text)]), file, &options) {
                Ok(subject) => {
                    drawn +=
                        subject.draw(&mut gpu, &options).map(|_| 1).unwrap_or_else(|error| panic!("{error}\n{text}"))
                }
                Err(error) => assert_eq!(error.file(), Some(file), "{text}"),
            }
        }
    }
    assert!(drawn > 20);
}

#[test]
fn no_number_in_a_map_causes_a_panic() {
    let body = r#"<tileset firstgid="1" tilewidth="2" tileheight="2" margin="0" spacing="0"><tileoffset x="0"/><image source="tiles.png"/>
        <tile id="0"><animation><frame tileid="1" duration="9"/><frame tileid="2" duration="9"/></animation></tile></tileset>
        <layer x="0" offsetx="0" parallaxx="1"><data encoding="csv"><chunk x="0" y="0" width="2" height="1">1,2</chunk></data></layer>
        <imagelayer repeatx="1" offsetx="0"><image source="tiles.png"/></imagelayer>
        <objectgroup><object gid="1" x="1" width="2" rotation="0"/><object gid="2" height="2"/>
        <object width="9"><text pixelsize="8" wrap="1">a</text></object></objectgroup>"#;
    for grid in [r#"orientation="isometric""#, r#"orientation="hexagonal" hexsidelength="2""#] {
        try_extreme_numbers("map.tmx", &tmx([2, 1], grid, body));
    }
}
