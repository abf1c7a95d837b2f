//! Glyphs as images.

use super::{
    FontKind,
    fonts::{Face, swash_font},
    style::stroke,
};
use crate::{
    Color, Image,
    geom::{IVec2, Vec2, ivec2, uvec2, vec2},
};
use rustc_hash::FxHashMap;
use swash::{
    scale::{Render, ScaleContext, Source, image::Content},
    zeno::{Angle, Transform, Vector},
};

/// How much the cache may hold: half of an atlas page, or some 7,000 glyphs of 16 pixels.
const BUDGET_BYTES: usize = 8 << 20;
/// What an entry costs apart from its pixels.
const ENTRY_BYTES: usize = 128;
/// How many places within a pixel a smooth glyph can start at.
pub(super) const PHASES: i32 = 4;

/// A font at a size: all that the glyphs of a run share.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Strike {
    pub face: u16,
    pub size_bits: u32,
    /// Whether to thicken the letters, for want of a bold font.
    pub embolden: bool,
    /// Whether to slant them, for want of an italic one.
    pub slant: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct GlyphKey {
    pub strike: Strike,
    pub id: u16,
    pub phase: u8,
    pub is_outline: bool,
}

pub(super) struct Bitmap {
    pub image: Image,
    /// From the pen, on the baseline, to the top left corner.
    pub offset: Vec2,
    /// Whether it has colours of its own, as an emoji does.
    pub is_colored: bool,
}

#[derive(Default)]
pub(super) struct GlyphCache {
    scaler: ScaleContext,
    bitmaps: FxHashMap<GlyphKey, Option<Bitmap>>,
    bytes: usize,
}

impl GlyphCache {
    /// Forgets everything if the cache is over its budget. A text keeps the images that it uses, so this only costs
    /// drawing the common glyphs once more.
    pub fn trim(&mut self) {
        if self.bytes > BUDGET_BYTES {
            self.bitmaps.clear();
            self.bytes = 0;
        }
    }

    /// The glyph's picture, unless it is blank.
    #[inline]
    pub fn get(&mut self, key: GlyphKey, faces: &[Face]) -> Option<&Bitmap> {
        let bitmap = self.bitmaps.entry(key).or_insert_with(|| {
            let bitmap = rasterize(&mut self.scaler, key, &faces[usize::from(key.strike.face)]);
            let pixels = bitmap.as_ref().map_or(0, |bitmap| bitmap.image.size().element_product());
            self.bytes += ENTRY_BYTES + pixels as usize * size_of::<Color>();
            bitmap
        });
        bitmap.as_ref()
    }
}

#[cold]
fn rasterize(context: &mut ScaleContext, key: GlyphKey, face: &Face) -> Option<Bitmap> {
    let (size, is_smooth) = (f32::from_bits(key.strike.size_bits), face.kind == FontKind::Smooth);
    let builder = context.builder_with_id(swash_font(&face.data)?, [face.data.data.id(), 0]);
    let mut scaler = builder.size(size).hint(is_smooth).build();
    let slant = Transform::skew(Angle::from_degrees(14.0), Angle::ZERO);
    let drawn = Render::new(&[Source::ColorOutline(0), Source::Outline])
        .offset(Vector::new(f32::from(key.phase) / PHASES as f32, 0.0))
        .transform(key.strike.slant.then_some(slant))
        .render(&mut scaler, key.id)?;
    let area = uvec2(drawn.placement.width, drawn.placement.height);
    if drawn.data.iter().all(|&byte| byte == 0) {
        return None;
    }
    let is_colored = drawn.content == Content::Color;
    let image = if is_colored {
        Image::from_rgba(area, drawn.data).ok()?
    } else {
        Image::from_fn(area, |at| {
            let coverage = drawn.data[(at.y * area.x + at.x) as usize];
            Color::WHITE.with_alpha(if is_smooth { coverage } else { (coverage >> 7) * 255 })
        })
    };
    let mut bitmap =
        Bitmap { image, offset: vec2(drawn.placement.left as f32, -drawn.placement.top as f32), is_colored };
    let reach = stroke(size) as i32;
    if key.strike.embolden && !is_colored {
        bitmap = bitmap.smeared(ivec2(reach, 0));
    }
    if key.is_outline {
        bitmap = bitmap.smeared(ivec2(reach * 2, 0)).smeared(ivec2(0, reach * 2));
        bitmap.offset -= reach as f32;
    }
    Some(bitmap)
}

impl Bitmap {
    /// The silhouette that it sweeps when it is dragged right or down by `reach`.
    fn smeared(&self, reach: IVec2) -> Self {
        let image = Image::from_fn(self.image.size() + reach.as_uvec2(), |at| {
            let behind = (0..=reach.max_element()).map(|step| at.wrapping_add_signed(-reach.signum() * step));
            Color::WHITE.with_alpha(behind.map(|at| self.image.pixel(at).a).max().unwrap_or(0))
        });
        Self { image, offset: self.offset, is_colored: false }
    }
}
