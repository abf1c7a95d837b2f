//! Tiled maps and LDtk projects, on small files written here.

mod drawing;
mod faults;
mod ldtk;
mod tile_layer;
mod tiled;
#[path = "../../../examples/viewer/picture.rs"]
mod viewer;

use crate::picture::gpu;
use std::io::Cursor;
use tallgrass::prelude::*;
use viewer::{Options, Subject};

/// Four tiles of 2×2 pixels, from `tiles.png`.
const TILESET: &str =
    r#"<tileset firstgid="1" name="tiles" tilewidth="2" tileheight="2"><image source="tiles.png"/></tileset>"#;

/// The pixels of `tiles.png`, as [`letters`] spells them.
const TILES: [&str; 2] = ["abcdefgh", "ijklmnop"];

/// A PNG file in which each letter is a colour of its own, and `.` is transparent.
fn png(rows: &[&str]) -> Vec<u8> {
    let pixel = |x: u32, y: u32| match rows[y as usize].as_bytes()[x as usize] {
        b'.' => image::Rgba([0; 4]),
        letter => image::Rgba([letter, 200, 100, 255]),
    };
    let mut bytes = Cursor::new(Vec::new());
    image::RgbaImage::from_fn(rows[0].len() as u32, rows.len() as u32, pixel)
        .write_to(&mut bytes, image::ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

/// The reverse of [`png`].
fn letters(image: &Image) -> Vec<String> {
    let letter = |color: Color| if color.a == 0 { '.' } else { color.r as char };
    (0..image.size().y).map(|y| (0..image.size().x).map(|x| letter(image.pixel(uvec2(x, y)))).collect()).collect()
}

/// These text files, and `tiles.png`.
fn files(texts: &[(&str, &str)]) -> Assets {
    files_and_images(texts, &[])
}

fn files_and_images(texts: &[(&str, &str)], images: &[(&str, &[&str])]) -> Assets {
    let texts = texts.iter().map(|&(path, text)| (path, text.as_bytes().to_vec()));
    Assets::embedded(
        texts.chain(images.iter().map(|&(path, rows)| (path, png(rows)))).chain([("tiles.png", png(&TILES))]),
    )
}

/// A map of 2×2-pixel cells.
fn tmx([width, height]: [u32; 2], attributes: &str, body: &str) -> String {
    format!(r#"<map width="{width}" height="{height}" tilewidth="2" tileheight="2" {attributes}>{body}</map>"#)
}

fn csv_layer(attributes: &str, cells: &str) -> String {
    format!(r#"<layer {attributes}><data encoding="csv">{cells}</data></layer>"#)
}

fn load(text: &str) -> Result<Map> {
    files(&[("map.tmx", text)]).map("map.tmx")
}

/// What `viewer --out` draws.
fn export(assets: &mut Assets, file: &str, options: Options) -> Image {
    let options = Options { exports: true, ..options };
    Subject::load(assets, file, &options).unwrap().draw(&mut gpu(), &options).unwrap()
}

fn drawn(text: &str) -> Vec<String> {
    letters(&export(&mut files(&[("map.tmx", text)]), "map.tmx", Options::default()))
}
