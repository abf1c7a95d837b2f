//! One font file.

use parley::FontData;
use serde::{Deserialize, Serialize};

/// How a font's letters meet the pixel grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum FontKind {
    /// Every pixel is on or off, and letters start on whole pixels. Use the size that the font was drawn for.
    Pixel,
    /// Edges are anti-aliased, and letters are placed to a quarter of a pixel.
    Smooth,
}

pub(super) struct Face {
    pub name: String,
    /// What parley knows the name by. Its own names ignore letter case, and ours do not.
    pub family: String,
    pub data: FontData,
    pub kind: FontKind,
    pub metrics: swash::Metrics,
    /// How far it is from upright letters of normal weight: 0 for those.
    pub oddness: u16,
    /// Whether it is bold, or can be made so by an axis of its own.
    pub has_bold: bool,
    pub is_variable: bool,
}

impl Face {
    /// `None` if the bytes are not a font.
    pub fn new(name: &str, family: String, data: FontData, kind: FontKind) -> Option<Self> {
        let font = swash::FontRef::from_index(data.data.data(), 0)?;
        // The libraries that read the font differ over a `head` that is not where the file says.
        font.table(swash::tag_from_bytes(b"head"))?.get(12..16).filter(|magic| *magic == [0x5f, 0x0f, 0x3c, 0xf5])?;
        let metrics = Some(font.metrics(&[])).filter(|metrics| metrics.units_per_em > 0)?;
        let (_, weight, style) = font.attributes().parts();
        let oddness = weight.0.abs_diff(400).saturating_add(if style == swash::Style::Normal { 0 } else { 1000 });
        let has_bold = weight.0 >= 600 || font.variations().find_by_tag(swash::tag_from_bytes(b"wght")).is_some();
        let is_variable = font.variations().len() > 0;
        Some(Self { name: name.into(), family, data, kind, metrics, oddness, has_bold, is_variable })
    }

    pub fn font(&self) -> Option<swash::FontRef<'_>> {
        swash::FontRef::from_index(self.data.data.data(), 0)
    }

    pub fn has(&self, letter: char) -> bool {
        self.font().is_some_and(|font| font.charmap().map(letter) != 0)
    }

    /// The height of a line and the depth of its baseline, rounded part by part as parley does it.
    pub fn line(&self, size: f32, height: Option<f32>) -> (f32, f32) {
        let swash::Metrics { ascent, descent, leading, .. } = self.metrics.scale(size);
        let [ascent, descent, leading] = [ascent, descent, leading].map(f32::round);
        let height = height.unwrap_or(ascent + descent + leading);
        (height, ascent + ((height - ascent - descent) / 2.0).floor())
    }
}
