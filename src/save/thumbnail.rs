//! The small picture in a save. Only the stock screens read it, so a game is the same with or without one.

use super::{Slot, file::SaveFile};
use crate::{
    Error, Image, Result, Storage,
    geom::{UVec2, Vec2},
    render::Readback,
};
use base64::{Engine, prelude::BASE64_STANDARD};
use image::{DynamicImage, ImageFormat, ImageReader, RgbaImage, imageops};
use std::io::Cursor;

const PART: &str = "thumbnail";
/// The longest side, in pixels.
const LARGEST: f32 = 320.0;

/// A third of the screen each way.
pub(super) fn size(screen: Vec2) -> UVec2 {
    (screen / (screen.max_element() / LARGEST).max(3.0)).as_uvec2().max(UVec2::ONE)
}

/// Says whether the picture had arrived to be attached. In a browser that takes some frames.
pub(super) fn develop(file: &mut SaveFile, picture: &Readback) -> Result<bool> {
    picture.arrived()?.map_or(Ok(false), |picture| attach(file, &picture).map(|()| true))
}

/// A save that was written before its picture had arrived.
pub(super) struct Late {
    pub slot: Slot,
    pub file: SaveFile,
    pub picture: Readback,
}

impl Late {
    /// Writes it again with the picture, unless the slot has changed since. Says whether it is done with.
    pub fn finish(&self, storage: &Storage) -> Result<bool> {
        let mut whole = self.file.clone();
        let has_arrived = develop(&mut whole, &self.picture)?;
        if has_arrived && storage.read(&self.slot.file())? == Some(self.file.encode()) {
            storage.write(&self.slot.file(), &whole.encode())?;
        }
        Ok(has_arrived)
    }
}

pub(super) fn go_without(error: Error) -> bool {
    log::warn!("saving with no thumbnail: {error}");
    true
}

fn attach(file: &mut SaveFile, screenshot: &Image) -> Result<()> {
    let small = scaled(screenshot, size(screenshot.size().as_vec2()))?;
    let mut png = Cursor::new(Vec::new());
    DynamicImage::from(small).into_rgb8().write_to(&mut png, ImageFormat::Png).map_err(Error::new)?;
    file.set(PART, &BASE64_STANDARD.encode(png.into_inner()))
}

/// The file's picture, if it has one, at the size for this screen.
pub(super) fn read(file: &SaveFile, screen: Vec2) -> Option<Image> {
    let png = BASE64_STANDARD.decode(file.get::<String>(PART).ok()?).ok()?;
    let (width, height) = ImageReader::with_format(Cursor::new(&png), ImageFormat::Png).into_dimensions().ok()?;
    let image = (width.max(height) as f32 <= LARGEST).then(|| Image::decode(&png))?.ok()?;
    Image::from_rgba(size(screen), scaled(&image, size(screen)).ok()?.into_raw()).ok()
}

fn scaled(image: &Image, size: UVec2) -> Result<RgbaImage> {
    let whole = RgbaImage::from_raw(image.size().x, image.size().y, image.to_rgba());
    Ok(imageops::thumbnail(&whole.ok_or_else(|| Error::new("the picture is cut short"))?, size.x, size.y))
}
