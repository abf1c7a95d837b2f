//! The fonts that a game has.

use super::glyphs::GlyphCache;
use crate::{Error, Result};
use parley::{
    FontContext, FontData, FontFamilyName, Layout, LayoutContext,
    fontique::{Blob, FontInfoOverride},
};
use serde::{Deserialize, Serialize};
use std::{borrow::Cow, sync::Arc};

/// How a font's letters meet the pixel grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum FontKind {
    /// Every pixel is on or off, and letters start on whole pixels. Use the size that the font was drawn for.
    Pixel,
    /// Edges are anti-aliased, and letters are placed to a quarter of a pixel.
    Smooth,
}

/// A game's fonts, and what turns strings into [`Text`](super::Text)s.
///
/// A pixel font for Latin scripts is built in. The system's fonts are never used, so a game wraps its lines alike
/// everywhere.
///
/// ```
/// # use tallgrass::prelude::*;
/// # let mut cx = Context::new((), 0);
/// let text = cx.fonts.layout("Hello!", &TextStyle::default());
/// assert_eq!(text.size().y, 14.0);
/// cx.scene.spawn(Actor::new(text).at(vec2(8.0, 8.0)));
/// ```
pub struct Fonts {
    /// The built-in font, then the others in the order that they were added.
    pub(super) faces: Vec<Face>,
    pub(super) collection: FontContext,
    pub(super) shaper: LayoutContext<u32>,
    /// Kept for its allocations. A brush is the number of a span.
    pub(super) layout: Layout<u32>,
    pub(super) glyphs: GlyphCache,
}

pub(super) struct Face {
    pub name: String,
    pub data: FontData,
    pub kind: FontKind,
    /// Ascent, descent and the gap between lines, in ems.
    heights: [f32; 3],
    /// What parley knows the font by. Its own names ignore letter case, and ours do not.
    family: String,
}

impl Face {
    /// Rounded part by part, as parley does it.
    pub fn line_height(&self, size: f32) -> f32 {
        self.heights.iter().map(|part| (part * size).round()).sum()
    }

    pub fn has(&self, letter: char) -> bool {
        swash_font(&self.data).is_some_and(|font| font.charmap().map(letter) != 0)
    }
}

pub(super) fn swash_font(font: &FontData) -> Option<swash::FontRef<'_>> {
    swash::FontRef::from_index(font.data.data(), font.index as usize)
}

impl Default for Fonts {
    fn default() -> Self {
        let mut fonts = Self {
            faces: Vec::new(),
            collection: FontContext::new(),
            shaper: LayoutContext::new(),
            layout: Layout::new(),
            glyphs: GlyphCache::default(),
        };
        fonts.add("", m5x7::BYTES, FontKind::Pixel).expect("the built-in font is valid");
        fonts
    }
}

impl Fonts {
    /// Adds a TTF or OTF file under a name, for [`TextStyle::font`](super::TextStyle::font) to use. Add a font's bold
    /// and italic files under the same name.
    ///
    /// A letter that a style's font lacks comes from the first added font that has it, or else from the built-in one.
    pub fn add(&mut self, name: &str, bytes: impl Into<Cow<'static, [u8]>>, kind: FontKind) -> Result<()> {
        let bytes = bytes.into();
        if self.faces.iter().any(|face| face.name == name && face.data.data.data() == &*bytes) {
            return Ok(());
        }
        let data = FontData::new(Blob::new(Arc::new(bytes)), 0);
        let family = self.find(name).unwrap_or(self.faces.len()).to_string();
        let named = FontInfoOverride { family_name: Some(&family), ..Default::default() };
        let Some(metrics) = swash_font(&data)
            .map(|font| font.metrics(&[]))
            .filter(|metrics| metrics.units_per_em > 0)
            .filter(|_| !self.collection.collection.register_fonts(data.data.clone(), Some(named)).is_empty())
        else {
            return Err(Error::new(format!("the font `{name}` is not a TTF or OTF file")));
        };
        let heights =
            [metrics.ascent, metrics.descent, metrics.leading].map(|part| part / f32::from(metrics.units_per_em));
        self.faces.push(Face { name: name.into(), data, kind, heights, family });
        Ok(())
    }

    /// The index of the first face of this name.
    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.faces.iter().position(|face| face.name == name)
    }
}

/// The families to look for a letter in, starting with that of the face `first`.
pub(super) fn fallbacks(faces: &[Face], first: usize) -> Vec<FontFamilyName<'_>> {
    let others = (1..faces.len()).chain([0]).filter(|&index| index != first);
    [first].into_iter().chain(others).map(|index| FontFamilyName::named(&faces[index].family)).collect()
}
