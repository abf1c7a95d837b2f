//! Files in memory, to images, sheets, sounds and maps.

#[path = "../../tests/engine/aseprite/write.rs"]
#[allow(dead_code, reason = "the tests write more kinds of file")]
mod aseprite;

use crate::{
    Case, Time, each,
    files::{self, Files, GROUND, layer, object, png, tmx},
    time,
};
use tallgrass::prelude::*;

pub const CASES: &[Case] = &[
    ("A PNG of N pixels", 262_144, image),
    ("N small images from one folder", 200, images),
    ("N ini sheets from one folder", 200, ini_sheets),
    ("A JSON sheet of N frames, with a tag for every four", 200, json_sheet),
    ("An Aseprite file of N frames, 64 pixels square, in four layers", 30, aseprite_sheet),
    ("A WAV file of N seconds", 10, sound),
    ("A TMX map of N cells in three layers", 10_000, cells),
    ("A TMX map of N small layers", 20, layers),
    ("A TMX map of N objects with properties", 500, objects),
    ("A TMX map of N tilesets of 1,024 tiles", 4, tilesets),
    ("An infinite TMJ map of N chunks", 40, chunks),
    ("A Tiled world of N maps", 20, world),
    ("An LDtk level of N tiles", 5000, ldtk_tiles),
    ("One of the N levels of an LDtk project, after another", 10, ldtk_level),
];

fn load<T>(files: Files, load: impl FnOnce(&mut Assets) -> Result<T>) -> Time {
    let mut assets = files.assets();
    time(|| load(&mut assets))
}

fn map(path: &str, text: String) -> Time {
    load(Files::default().with(path, text), |assets| assets.map(path))
}

fn image(pixels: usize) -> Time {
    let bytes = png(pixels.isqrt() as u32, pixels.isqrt() as u32);
    time(|| Image::decode(&bytes))
}

fn icons(count: usize) -> Files {
    let icon = png(16, 16);
    Files::default().with_each(count, "icons/@.png", |_| icon.clone())
}

fn images(count: usize) -> Time {
    load(icons(count), |assets| {
        (0..count).try_for_each(|number| assets.image(&format!("icons/{number}.png")).map(drop))
    })
}

fn ini_sheets(count: usize) -> Time {
    let files = icons(count).with_each(count, "icons/@.ini", |_| "[cfg]\nWidth=8\nHeight=8\n[idle]\nFrames=0,1,2,3\n");
    load(files, |assets| (0..count).try_for_each(|number| assets.sheet(&format!("icons/{number}.ini")).map(drop)))
}

fn json_sheet(count: usize) -> Time {
    let frames =
        each(count, |number| format!(r#","{number}":{{"frame":{{"x":0,"y":0,"w":16,"h":16}},"duration":90}}"#));
    let tags =
        each(count / 4, |tag| format!(r#",{{"name":"move{tag}_left","from":{},"to":{}}}"#, tag * 4, tag * 4 + 3));
    let text = format!(r#"{{"frames":{{{}}},"meta":{{"frameTags":[{}]}}}}"#, &frames[1..], &tags[1..]);
    load(Files::default().with("art.json", text), |assets| assets.sheet("art.json"))
}

fn aseprite_sheet(count: usize) -> Time {
    let cels = Vec::from_iter((0..4).map(|layer| aseprite::cel(layer).zlib([64, 64], &files::pixels(64, 64))));
    let mut frames = vec![cels; count];
    frames[0].splice(..0, vec![aseprite::IMAGE.chunk(); 4]);
    let files = Files::default().with("art.aseprite", aseprite::Header::rgba(64, 64).file(&frames));
    load(files, |assets| assets.sheet("art.aseprite"))
}

fn sound(seconds: usize) -> Time {
    let length = seconds as u32 * 44_100 * 4;
    let format = aseprite::dwords(&[16, 1 | 2 << 16, 44_100, 44_100 * 4, 4 | 16 << 16]);
    let (whole, data) = ((length + 36).to_le_bytes(), length.to_le_bytes());
    let wav = [b"RIFF".as_slice(), &whole, b"WAVEfmt ", &format, b"data", &data, &vec![0; length as usize]].concat();
    load(Files::default().with("sound.wav", wav), |assets| assets.sound("sound.wav"))
}

fn cells(count: usize) -> Time {
    map("maps/m.tmx", tmx(count.isqrt(), &layer(count.isqrt(), |x, y| x * y % 19).repeat(3), ""))
}

fn layers(count: usize) -> Time {
    map("maps/m.tmx", tmx(20, &layer(20, |x, y| x * y % 19).repeat(count), ""))
}

fn objects(count: usize) -> Time {
    let sign =
        |number| object(&format!("sign{number}"), [number % 100, number / 100], 1, &[("text", "Mind the plank.")]);
    map("maps/m.tmx", tmx(100, "", &each(count, sign)))
}

fn tilesets(count: usize) -> Time {
    let tileset = |number| format!(r#"<tileset firstgid="{}" source="{number}.tsx"/>"#, 100 + number * 1024);
    let tiles = each(256, |id| format!(r#"<tile id="{id}" type="solid"/>"#));
    let tsx =
        |number| format!(r#"<tileset tilewidth="8" tileheight="8"><image source="{number}.png"/>{tiles}</tileset>"#);
    let picture = png(256, 256);
    let files =
        Files::default().with_each(count, "maps/@.tsx", tsx).with_each(count, "maps/@.png", |_| picture.clone());
    load(files.with("maps/m.tmx", tmx(20, &each(count, tileset), "")), |assets| assets.map("maps/m.tmx"))
}

fn chunks(count: usize) -> Time {
    let data = vec!["3"; 256].join(",");
    let chunks = each(count, |at| format!(r#",{{"x":{0},"y":{0},"width":16,"height":16,"data":[{data}]}}"#, at * 16));
    let tile = r#""tilewidth":16,"tileheight":16"#;
    let tilesets = format!(r#"[{{"firstgid":1,"image":"art.png",{tile}}}]"#);
    let layers = format!(r#"[{{"type":"tilelayer","chunks":[{}]}}]"#, &chunks[1..]);
    map("m.tmj", format!(r#"{{"infinite":true,{tile},"tilesets":{tilesets},"layers":{layers}}}"#))
}

fn world(count: usize) -> Time {
    let files = Files::default().with_each(count, "maps/@_0.tmx", |_| tmx(20, &layer(20, |_, _| GROUND), ""));
    let world = r#"{"patterns":[{"regexp":"(\\d+)_(\\d+)\\.tmx","multiplierX":320,"multiplierY":320}]}"#;
    load(files.with("maps/all.world", world), |assets| assets.world("maps/all.world"))
}

fn ldtk_tiles(count: usize) -> Time {
    map("maps/m.ldtk", files::ldtk(1, count))
}

fn ldtk_level(count: usize) -> Time {
    let mut assets = Files::default().with("maps/m.ldtk", files::ldtk(count, 2000)).assets();
    let _first = assets.map("maps/m.ldtk#L0")?;
    time(|| assets.map("maps/m.ldtk#L1"))
}
