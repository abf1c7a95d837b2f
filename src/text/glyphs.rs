//! Glyphs as images.

use super::{FontKind, face::Face, style::stroke};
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
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Strike {
    pub face: usize,
    /// Which font of the file, if that is a collection.
    pub index: u32,
    pub size_bits: u32,
    /// Whether to thicken the letters, for want of a bold font.
    pub embolden: bool,
    /// Whether to slant them, for want of an italic one.
    pub slant: bool,
    /// Where it lies on the axes of a variable font.
    pub coords: Vec<i16>,
}

/// Stands for a [`Strike`] until the cache is next trimmed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct StrikeId(u32);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct GlyphKey {
    pub strike: StrikeId,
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
    strikes: Vec<Strike>,
    strike_ids: FxHashMap<Strike, StrikeId>,
    bitmaps: FxHashMap<GlyphKey, Option<Bitmap>>,
    bytes: usize,
}

impl GlyphCache {
    /// Forgets everything if the cache is over its budget. A text keeps the images that it uses, so this only costs
    /// drawing the common glyphs once more.
    pub fn trim(&mut self) {
        if self.bytes > BUDGET_BYTES {
            *self = Self::default();
        }
    }

    pub fn strike(&mut self, strike: Strike) -> StrikeId {
        *self.strike_ids.entry(strike).or_insert_with_key(|strike| {
            self.bytes += ENTRY_BYTES;
            self.strikes.push(strike.clone());
            StrikeId(self.strikes.len() as u32 - 1)
        })
    }

    #[inline]
    pub fn face_of(&self, strike: StrikeId) -> usize {
        self.strikes[strike.0 as usize].face
    }

    /// The glyph's picture, unless it is blank.
    #[inline]
    pub fn get(&mut self, key: GlyphKey, faces: &[Face]) -> Option<&Bitmap> {
        let bitmap = self.bitmaps.entry(key).or_insert_with(|| {
            let strike = &self.strikes[key.strike.0 as usize];
            let bitmap = rasterize(&mut self.scaler, key, strike, &faces[strike.face]);
            let pixels = bitmap.as_ref().map_or(0, |bitmap| bitmap.image.size().element_product());
            self.bytes += ENTRY_BYTES + pixels as usize * size_of::<Color>();
            bitmap
        });
        bitmap.as_ref()
    }
}

#[cold]
fn rasterize(context: &mut ScaleContext, key: GlyphKey, strike: &Strike, face: &Face) -> Option<Bitmap> {
    let (size, is_smooth) = (f32::from_bits(strike.size_bits), face.kind == FontKind::Smooth);
    let font = swash::FontRef::from_index(face.data.data.data(), strike.index as usize)?;
    let builder = context.builder_with_id(font, [face.data.data.id(), strike.index.into()]);
    let mut scaler = builder.size(size).hint(is_smooth).normalized_coords(&strike.coords).build();
    let slant = Transform::skew(Angle::from_degrees(14.0), Angle::ZERO);
    let drawn = Render::new(&[Source::ColorOutline(0), Source::Outline])
        .offset(Vector::new(f32::from(key.phase) / PHASES as f32, 0.0))
        .transform(strike.slant.then_some(slant))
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
    if strike.embolden && !is_colored {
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
