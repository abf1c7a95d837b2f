//! Aseprite's own files.
//!
//! The crates that read this format ignore the z-index of a cel, trust the sizes that a file claims and panic on some
//! damaged ones, so it is read here.

mod blend;
mod chunks;
mod draw;
mod file;
mod reader;

use super::{Frame, Sheet, slice, tag};
use crate::{Image, Result, assets::limits::Budget};
use file::File;

pub(in crate::assets) const EXTENSIONS: [&str; 2] = ["aseprite", "ase"];

pub(super) fn sheet(bytes: &[u8]) -> Result<Sheet> {
    let mut file = File::read(bytes)?;
    // Aseprite opens a file whose tags reach past the last frame.
    let last = file.frames.len() as u16 - 1;
    let mut tags = std::mem::take(&mut file.tags);
    tags.retain(|tag| tag.from <= tag.to.min(last));
    tags.iter_mut().for_each(|tag| tag.to = tag.to.min(last));
    let animations = tag::animations(tags)?;

    let images = draw::frames(&file, file.frames.len(), &Budget::default())?;
    let frame = |(image, frame): (_, &file::Frame)| Frame { image, duration: frame.duration, slices: Vec::new() };
    let mut frames: Vec<_> = images.into_iter().zip(&file.frames).map(frame).collect();
    slice::spread(file.slices, &mut frames)?;
    Sheet::from_frames(frames)?.with_animations(animations)
}

pub(in crate::assets) fn first_frame(bytes: &[u8], budget: &Budget) -> Result<Image> {
    Ok(draw::frames(&File::read(bytes)?, 1, budget)?.remove(0))
}
