//! Choosing the reader for a path.

use super::{Contents, Sheet, aseprite};
use crate::{
    Assets, Error, Result,
    assets::files::{beside, extension, stem, tidy},
};
use rustc_hash::FxHashMap;
use std::sync::{Arc, Weak};

/// Remembers the sheets that are still in use, without keeping any alive.
pub(in crate::assets) type SheetCache = FxHashMap<String, Weak<Contents>>;

/// The extensions of plain pictures, the most likely first.
pub(crate) const PICTURES: [&str; 5] = ["png", "bmp", "gif", "jpg", "jpeg"];

impl Assets {
    /// A sprite sheet. While it is in use, asking again gives the same one.
    ///
    /// | `path` | Gives |
    /// | --- | --- |
    /// | `.aseprite`, `.ase` | Its frames with the visible layers flattened, its tags and its slices |
    /// | `.json` | The same, from Aseprite's sprite sheet export |
    /// | `.ini` | A grid, with an animation for each section |
    /// | a folder | Its images, as animations by their names: `walk_se_01.png` starts `walk_se` |
    /// | an image | One frame |
    pub fn sheet(&mut self, path: &str) -> Result<Sheet> {
        let path = tidy(path);
        if let Some(sheet) = self.edited_sheets.get(&path) {
            return Ok(sheet.clone());
        }
        if let Some(contents) = self.sheets.get(&path).and_then(Weak::upgrade) {
            return Ok(Sheet(contents));
        }
        let sheet = self.read_sheet(&path).map_err(|error| error.in_file(&path))?;
        self.sheets.insert(path, Arc::downgrade(&sheet.0));
        Ok(sheet)
    }

    pub(in crate::assets) fn read_sheet(&mut self, path: &str) -> Result<Sheet> {
        match extension(path).as_str() {
            kind if aseprite::EXTENSIONS.contains(&kind) => aseprite::sheet(&self.bytes(path)?),
            kind if PICTURES.contains(&kind) => Sheet::from_images([self.image(path)?]),
            "json" => super::json::load(self, path),
            "ini" => super::ini::load(self, path),
            _ if self.bytes(path).is_err() => super::folder::load(self, path),
            _ => Err(Error::new("a sheet is an .aseprite, .ase, .json or .ini file, an image or a folder of images")),
        }
    }

    /// The picture that has the name of `path` but for its extension.
    pub(super) fn twin_picture(&mut self, path: &str) -> Option<String> {
        let twins = self.namesakes(&beside(path, stem(path)));
        PICTURES.iter().find_map(|kind| twins.iter().find(|twin| extension(twin) == *kind)).cloned()
    }
}

#[cfg(feature = "tools")]
impl Sheet {
    /// Whether loading the sheet at `path` may read that other file.
    pub(in crate::assets) fn may_read(path: &str, other: &str) -> bool {
        let is_aseprite = |path| aseprite::EXTENSIONS.contains(&&*extension(path));
        path == other || !is_aseprite(path) && (is_aseprite(other) || PICTURES.contains(&&*extension(other)))
    }

    pub(in crate::assets) fn of(contents: Arc<Contents>) -> Self {
        Self(contents)
    }

    /// Has each of its frames look like that of `new`. Says whether they are alike enough for that.
    pub(in crate::assets) fn repaint(&self, new: &Self) -> bool {
        let pairs = self.frames().iter().zip(new.frames());
        self.frames().len() == new.frames().len()
            && pairs.fold(true, |all, (old, new)| old.image.repaint(&new.image) & all)
    }
}
