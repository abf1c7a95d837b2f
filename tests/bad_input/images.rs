//! PNG, JPEG, BMP and GIF.

use crate::fuzz::Fuzz;
use image::{DynamicImage, ImageFormat, RgbaImage};
use std::io::Cursor;
use tallgrass::prelude::*;

/// A file of this size, in the format that the extension of `path` names.
pub fn picture(path: &str, width: u32, height: u32) -> Vec<u8> {
    let pixels = RgbaImage::from_fn(width, height, |x, y| [(x * 40) as u8, (y * 40) as u8, 90, 255].into());
    let mut bytes = Cursor::new(Vec::new());
    DynamicImage::from(pixels).write_to(&mut bytes, ImageFormat::from_path(path).unwrap()).unwrap();
    bytes.into_inner()
}

#[test]
fn fuzz() {
    let samples = ["a.png", "a.jpg", "a.bmp", "a.gif"].map(|path| (path.into(), picture(path, 9, 5))).into();
    Fuzz { name: "images", samples, words: &[], cases: 4000 }
        .run(|path, bytes| Assets::embedded([(path, bytes.to_vec())]).image(path).map(drop));
}
