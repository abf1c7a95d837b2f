//! Helpers for tests that look at pixels.

use tallgrass::{prelude::*, render::Gpu};

pub const RED: Color = Color::rgb(255, 0, 0);
pub const GREEN: Color = Color::rgb(0, 255, 0);
pub const BLUE: Color = Color::rgb(0, 0, 255);
pub const MAGENTA: Color = Color::rgb(255, 0, 255);

pub fn gpu() -> Gpu {
    Gpu::headless().unwrap()
}

/// Ends the tick, and draws the scene with a renderer that has never seen it.
pub fn shoot(scene: &mut Scene) -> Image {
    scene.update().unwrap();
    gpu().screenshot(scene).unwrap()
}

pub fn plain(size: UVec2, color: Color) -> Image {
    Image::from_fn(size, |_| color)
}

/// Every pixel with its position, row by row.
pub fn pixels(image: &Image) -> impl Iterator<Item = (UVec2, Color)> {
    let size = image.size();
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| (uvec2(x, y), image.pixel(uvec2(x, y)))))
}

/// GPUs may round blending differently by one level.
pub fn is_near(a: Color, b: Color) -> bool {
    [a.r.abs_diff(b.r), a.g.abs_diff(b.g), a.b.abs_diff(b.b), a.a.abs_diff(b.a)].into_iter().all(|gap| gap <= 1)
}

#[track_caller]
pub fn assert_picture(image: &Image, expected: impl Fn(UVec2) -> Color) {
    if let Some((at, color)) = pixels(image).find(|&(at, color)| !is_near(color, expected(at))) {
        panic!("the pixel at {at} is {color}, not {}", expected(at));
    }
}

#[track_caller]
pub fn assert_pixel(image: &Image, x: u32, y: u32, expected: Color) {
    let color = image.pixel(uvec2(x, y));
    assert!(is_near(color, expected), "the pixel at {x},{y} is {color}, not {expected}");
}
