//! A file past each limit on images, maps, sheets and sounds.

use crate::{aseprite::*, images::picture, sounds};
use serde_json::json;
use std::fs;
use tallgrass::prelude::*;

type File<'a> = (&'a str, Vec<u8>);

/// Loads the first of `files`, and expects an error that names it and ends so.
#[track_caller]
fn assert_over(limit: &str, files: &[File]) {
    let (path, mut assets) = (files[0].0, Assets::embedded(files.to_vec()));
    let result = match path.rsplit('.').next().unwrap() {
        "tmx" | "tmj" | "world" | "ldtk" => assets.world(path).map(drop),
        "ogg" => assets.sound(path).map(drop),
        _ => assets.sheet(path).map(drop),
    };
    let error = result.unwrap_err();
    assert!(error.message().contains(&format!("over the limit of {limit}")), "{error}");
    assert!(error.to_string().lines().last().unwrap().contains(path), "{error}");
}

fn tmx(body: &str) -> File<'static> {
    ("a.tmx", format!(r#"<map width="1" height="1" tilewidth="1" tileheight="1">{body}</map>"#).into())
}

fn world(map: &str, count: usize) -> File<'static> {
    ("a.world", json!({"maps": vec![json!({"fileName": map}); count]}).to_string().into())
}

/// A project of one level with this layer, and one tileset.
fn ldtk(tileset: serde_json::Value, layer: serde_json::Value) -> [File<'static>; 2] {
    let merged = |mut base: serde_json::Value, more: serde_json::Value| {
        base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        base
    };
    let tileset = merged(json!({"uid": 2, "relPath": "a.png", "tileGridSize": 1}), tileset);
    let layer = merged(json!({"__identifier": "", "layerDefUid": 1, "__gridSize": 1, "__tilesetDefUid": 2}), layer);
    let level = json!({"identifier": "A", "pxWid": 1, "pxHei": 1, "layerInstances": [layer]});
    let project = json!({"defs": {"layers": [{"uid": 1}], "tilesets": [tileset]}, "levels": [level]});
    [("a.ldtk", project.to_string().into()), ("a.png", picture("a.png", 1, 1))]
}

/// The start of a BMP file that claims this size.
fn claiming(width: u32, height: u32) -> Vec<u8> {
    let mut file = picture("a.bmp", 1, 1);
    file[18..26].copy_from_slice(&dwords(&[width, height]));
    file
}

fn megabyte() -> String {
    "x".repeat(1 << 20)
}

#[test]
fn a_file_and_a_path() {
    let folder = tempfile::tempdir().unwrap();
    fs::File::create(folder.path().join("a.png")).unwrap().set_len((256 << 20) + 1).unwrap();
    let error = Assets::folder(folder.path()).image("a.png").unwrap_err();
    assert_eq!(error.to_string(), "a.png: the file is over the limit of 256 MiB");
    assert_over("4096 bytes", &[tmx(&format!(r#"<tileset source="{}"/>"#, "../".repeat(2000)))]);
}

#[cfg(unix)]
#[test]
fn a_folder_that_holds_a_link_to_itself_has_an_end() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("art")).unwrap();
    std::os::unix::fs::symlink("..", folder.path().join("art/up")).unwrap();
    std::os::unix::fs::symlink("art", folder.path().join("same")).unwrap();
    let mut assets = Assets::folder(folder.path());
    assert_eq!(assets.list("same").unwrap(), ["same/up"]);
    assert!(assets.list("art/up").unwrap_err().message().contains("a link to a folder that holds it"));
}

#[test]
fn pixels() {
    assert_over(
        "65535 pixels a side",
        &[("a.gif", [&b"GIF89a\xff\xff\xff\xff"[..], &picture("a.gif", 1, 1)[10..]].concat())],
    );
    assert_over("65535 pixels a side", &[("a.bmp", claiming(16_384, 8193))]);
    let mut deep = picture("a.png", 1, 1);
    // Its width, its height and its bits a channel, and then the header's checksum.
    deep[16..25].copy_from_slice(&[0, 0, 64, 0, 0, 0, 32, 0, 16]);
    let mut checksum = flate2::Crc::new();
    checksum.update(&deep[12..29]);
    deep[29..33].copy_from_slice(&checksum.sum().to_be_bytes());
    assert_over("512 MiB", &[("a.png", deep)]);
    let (small, large) = (("art/1.png", picture("a.png", 1, 1)), ("art/2.bmp", claiming(16_384, 8192)));
    let layers =
        r#"<imagelayer><image source="art/1.png"/></imagelayer><imagelayer><image source="art/2.bmp"/></imagelayer>"#;
    assert_over("134217728 pixels", &[tmx(layers), small.clone(), large.clone()]);
    assert!(Assets::embedded([small, large]).sheet("art").unwrap_err().message().contains("134217728 pixels"));
    let frame = json!({"frame": {"x": 0, "y": 0, "w": 0, "h": 0}, "sourceSize": {"w": 0, "h": 65_535}});
    assert_over("134217728 pixels", &[("a.json", json!({"frames": vec![frame; 2049]}).to_string().into())]);
}

#[test]
fn an_image_that_a_map_names_many_times_is_held_once() {
    let layers = r#"<imagelayer><image source="a.png" trans="ff00ff"/></imagelayer>"#.repeat(2);
    let map = Assets::embedded([tmx(&layers), ("a.png", picture("a.png", 1, 1))]).map("a.tmx").unwrap();
    let image = |layer: usize| match &map.layers[layer].content {
        tallgrass::map::Content::Image { image, .. } => image,
        other => panic!("{other:?}"),
    };
    assert_eq!(image(0), image(1));
}

#[test]
fn an_image_with_no_pixels_is_refused() {
    let file = [&b"GIF89a\0\0\x01\0"[..], &picture("a.gif", 1, 1)[10..]].concat();
    assert_eq!(Image::decode(&file).unwrap_err().message(), "the image has no pixels");
}

#[test]
fn text() {
    assert_over("128 MiB", &[("a.tmj", format!("{{{}", megabyte().repeat(128)).into())]);
    assert_over("256 MiB", &[world("a.tmx", 256), tmx(&megabyte())]);
    let level = json!({"identifier": "A", "externalRelPath": "b.ldtkl"});
    let project = json!({"defs": {}, "levels": vec![level; 256]}).to_string();
    assert_over("256 MiB", &[("a.ldtk", project.into()), ("b.ldtkl", megabyte().into())]);
}

#[test]
fn values() {
    assert_over("4194304 values", &[("a.tmj", format!(r#"{{"a":[{}""]}}"#, "0,".repeat(1 << 22)).into())]);
}

#[test]
fn nesting() {
    assert_over("100 deep", &[tmx(&"<a>".repeat(100))]);
    assert_over("100 deep", &[("a.tmj", format!(r#"{{"a":{}"#, "[".repeat(100)).into())]);
    assert_over("32 deep", &[tmx(&("<group>".repeat(33) + &"</group>".repeat(33)))]);
    assert_over("1e9", &[tmx(&(r#"<group parallaxx="1e5">"#.repeat(9) + &"</group>".repeat(9)))]);

    let names = ["0", "1", "2", "3", "4", "5", "6", "7", "8"];
    let template = |n: usize| (names[n], format!(r#"<template><object template="{}"/></template>"#, n + 1).into());
    let map = tmx(r#"<objectgroup><object template="0"/></objectgroup>"#);
    assert_over("8 deep", &[vec![map], (0..9).map(template).collect()].concat());

    // In either order, as a class that is defined already is not gone into again.
    for step in [-1, 1] {
        let name = |n: i32| format!("C{:02}", n + 1);
        let class =
            |n| json!({"name": name(n), "members": [{"name": "a", "type": "class", "propertyType": name(n + step)}]});
        let project = json!({"propertyTypes": Vec::from_iter((0..17).map(class))}).to_string();
        assert_over("16 deep", &[tmx(""), ("a.tiled-project", project.into())]);
    }
}

#[test]
fn cells() {
    const CELLS: &str = "67108864 cells";
    // The data is wrong, so these pass only if all the cells are counted before any are decoded.
    let layer = r#"<layer width="4096" height="4096"><data encoding="csv">x</data></layer>"#;
    assert_over(CELLS, &[tmx(&format!("{layer}<group>{}</group>", layer.repeat(4)))]);
    assert_over(CELLS, &[world("a.tmx", 5), tmx(layer)]);
    assert_over(CELLS, &[tmx(r#"<layer x="15" width="2" height="4000000"><data/></layer>"#)]);
    assert_over(CELLS, &[("a.tmx", br#"<map width="4294967295" height="1" tilewidth="1" tileheight="1"/>"#.into())]);
    assert_over(CELLS, &ldtk(json!({}), json!({"__type": "IntGrid", "__cWid": 8193, "__cHei": 8192})));
    assert_over("16777216 cells", &[tmx(r#"<layer y="-16777217"><data/></layer>"#)]);
}

#[test]
fn tiles() {
    let tileset = ("a.tsx", br#"<tileset tilewidth="1" tileheight="1"><image source="a.png"/></tileset>"#.into());
    let files = |count| {
        [tmx(&r#"<tileset source="a.tsx"/>"#.repeat(count)), tileset.clone(), ("a.png", picture("a.png", 64, 64))]
    };
    assert_over("2097152 tiles", &files(513));
    assert_over("2097152 tiles", &ldtk(json!({"pxWid": 2048, "pxHei": 1025}), json!({})));
}

#[test]
fn what_is_copied_many_times() {
    const DATA: &str = "256 MiB";
    let objects = |attributes| format!("<objectgroup>{}</objectgroup>", format!("<object {attributes}/>").repeat(256));
    let properties = format!(r#"<properties><property name="a" value="{}"/></properties>"#, megabyte());
    for inside in [&properties, &format!("<text>{}</text>", megabyte())] {
        let template = format!("<template><object>{inside}</object></template>");
        assert_over(DATA, &[tmx(&objects(r#"template="a.tx""#)), ("a.tx", template.into())]);
    }
    let tileset = format!(r#"<tileset><tile id="0">{properties}<image source="a.png"/></tile></tileset>"#);
    assert_over(DATA, &[tmx(&(tileset + &objects(r#"gid="1""#))), ("a.png", picture("a.png", 1, 1))]);

    let large = json!({"name": "A", "members": [{"name": "a", "value": megabyte()}]});
    let project = |more| ("a.tiled-project", json!({"propertyTypes": [large, more]}).to_string().into());
    assert_over(DATA, &[tmx(&objects(r#"class="A""#)), project(json!({"name": "B"}))]);
    let members =
        Vec::from_iter((0..256).map(|n| json!({"name": n.to_string(), "type": "class", "propertyType": "A"})));
    assert_over(DATA, &[tmx(""), project(json!({"name": "B", "members": members}))]);
    assert_over(DATA, &ldtk(json!({"enumTags": [{"enumValueId": megabyte(), "tileIds": vec![0; 256]}]}), json!({})));
}

#[test]
fn worlds() {
    assert_over("10000 maps", &[world("a.tmx", 10_001)]);
    let patterns = json!({"patterns": vec![json!({"regexp": "(x)(y)"}); 65]}).to_string();
    assert_over("64 patterns", &[("a.world", patterns.into())]);
}

#[test]
fn sheets() {
    let ini = |more: &str| {
        [("a.ini", format!("[cfg]\nWidth=1\nHeight=1\n{more}").into()), ("a.png", picture("a.png", 256, 256))]
    };
    assert_over("65535 frames", &ini(""));
    assert_over("65535 frames", &[("a.json", format!(r#"{{"frames":[{}{{}}]}}"#, "{},".repeat(65_535)).into())]);
    assert_over("1048576 steps", &ini(&format!("[a]\nFrames={}", "0,".repeat(1 << 20))));

    let file = |frames: &[Vec<Vec<u8>>]| [("a.ase", Header::rgba(1, 1).file(frames))];
    let most_tags = tags(&[("", [0; 4]); 65_535]);
    assert_over("65535 animations", &file(&[vec![most_tags.clone(), tags(&[("", [0; 4])])]]));
    assert_over("1048576 layers, cels", &file(&[vec![slice("", 0, &vec![&[][..]; 1 << 20])]]));
    assert_over("1048576 slices", &file(&[vec![vec![slice("", 0, &[]); 1100]], vec![vec![]; 1000]].concat()));
    assert_over("64 deep", &file(&[vec![Layer { level: 65, ..GROUP }.chunk()]]));
    let long_cel = vec![IMAGE.chunk(), cel(0).raw([1, 1], megabyte().as_bytes())];
    assert_over("536870912 pixels", &file(&[vec![long_cel], vec![vec![cel(0).linked(0)]; 2048]].concat()));
}

#[test]
fn packets_of_sound() {
    let last_page = sounds::BLIP.windows(4).rposition(|start| start == b"OggS").unwrap();
    let mut page = [&sounds::BLIP[last_page..][..26], &[255], &[1; 255], &[0; 255]].concat();
    // It no longer ends the stream.
    page[5] = 0;
    sounds::mend_checksums(&mut page);
    assert_over("4194304 packets", &[("a.ogg", [&sounds::BLIP[..last_page], &page.repeat(16_500)].concat())]);
}
