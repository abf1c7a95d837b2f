//! The most that files may ask for. `docs/limits.md` lists the same.

use super::Image;
use crate::{Error, Result};
use std::{cell::Cell, rc::Rc};

/// What one value of a property counts for against [`Limit::Data`], in bytes, besides its name and its text.
pub(super) const VALUE_BYTES: usize = 128;
/// What a table of them counts for, be it a value or a layer's or an object's own: the first node of its tree.
pub(super) const TABLE_BYTES: usize = 512;

#[derive(Clone, Copy)]
pub(crate) enum Limit {
    FileSize,
    PathLength,
    /// Of XML, JSON and ini files.
    Text,
    /// Its cells must be parsed before they can be counted, which those of XML need not be.
    JsonSize,
    /// In the trees that are in memory at once. The numbers in a list of cells do not count.
    Values,
    Nesting,
    Pixels,

    Cells,
    Tiles,
    /// The memory of all else in a map. Templates, classes and tiles let a small file ask for many copies.
    Data,
    Maps,
    Patterns,
    GroupDepth,
    ClassDepth,
    FileDepth,

    Frames,
    Animations,
    Steps,
    /// Frames times slices.
    Slices,
    AsepriteParts,
    /// The pixels that are unpacked and blended. Links let a small file ask for any number.
    AsepriteWork,
    AsepriteGroupDepth,

    Packets,
}

impl Limit {
    const COUNT: usize = Self::Packets as usize + 1;

    /// The words before the figure in an error, the figure, and its unit.
    const fn rule(self) -> (&'static str, u64, &'static str) {
        match self {
            Self::FileSize => ("the file is", 256 << 20, "MiB"),
            Self::PathLength => ("the path is", 4096, "bytes"),
            Self::Text => ("the text that is read is", 256 << 20, "MiB"),
            Self::JsonSize => ("the JSON is", 128 << 20, "MiB"),
            Self::Values => ("the file is", 1 << 22, "values"),
            Self::Nesting => ("the file is nested", 100, "deep"),
            Self::Pixels => ("the images together are", Image::MAX_PIXELS, "pixels"),
            Self::Cells => ("the map is", 1 << 26, "cells"),
            Self::Tiles => ("the tilesets are", 1 << 21, "tiles"),
            Self::Data => ("the layers, objects and properties are", 256 << 20, "MiB"),
            Self::Maps => ("the world is", 10_000, "maps"),
            Self::Patterns => ("the world is", 64, "patterns"),
            Self::GroupDepth => ("groups are nested", 32, "deep"),
            Self::ClassDepth => ("classes are nested", 16, "deep"),
            Self::FileDepth => ("the files that use one another are", 8, "deep"),
            Self::Frames => ("the sheet is", 65_535, "frames"),
            Self::Animations => ("the sheet is", 65_535, "animations"),
            Self::Steps => ("the animations are", 1 << 20, "steps"),
            Self::Slices => ("the frames together are", 1 << 20, "slices"),
            Self::AsepriteParts => ("the file is", 1 << 20, "layers, cels, tags and other parts"),
            Self::AsepriteWork => ("the visible cels are", 1 << 29, "pixels"),
            Self::AsepriteGroupDepth => ("groups are nested", 64, "deep"),
            Self::Packets => ("the sound is", 1 << 22, "packets"),
        }
    }

    pub const fn most(self) -> u64 {
        self.rule().1
    }

    #[inline]
    pub fn check(self, count: impl TryInto<u64>) -> Result<()> {
        if count.try_into().is_ok_and(|count| count <= self.most()) { Ok(()) } else { Err(self.error()) }
    }

    #[cold]
    fn error(self) -> Error {
        let (subject, most, unit) = self.rule();
        Error::new(format!("{subject} over the limit of {} {unit}", if unit == "MiB" { most >> 20 } else { most }))
    }
}

/// What one call has read so far, over all its files. Clones share the totals.
#[derive(Clone, Default)]
pub(super) struct Budget(Rc<[Cell<u64>; Limit::COUNT]>);

impl Budget {
    /// Call it before the memory is taken, unless the amount is bounded by what is in memory already.
    #[inline]
    pub fn spend(&self, limit: Limit, amount: impl TryInto<u64>) -> Result<()> {
        let total = &self.0[limit as usize];
        total.set(total.get().saturating_add(amount.try_into().unwrap_or(u64::MAX)));
        limit.check(total.get())
    }

    pub fn refund(&self, limit: Limit, amount: u64) {
        self.0[limit as usize].update(|total| total - amount);
    }
}

/// How many pixels, cells or tiles there are in a rectangle of them.
pub(super) fn area(size: glam::UVec2) -> u64 {
    size.as_u64vec2().element_product()
}
