//! Turns shaped glyphs into the images of a [`Text`], line by line.

use super::{
    FontKind, Text, TextAlign, TextStyle,
    face::Face,
    glyphs::{GlyphCache, GlyphKey, PHASES, Strike, StrikeId},
    laid_out::{Letter, Line},
    spans::{Look, Spans},
    style::stroke,
};
use crate::{
    Color, Image,
    assets::collage::Piece,
    geom::{Affine2, Vec2, vec2},
};

/// A glyph that shaping has placed.
#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub strike: StrikeId,
    pub id: u16,
    pub look: u16,
    /// The offset of its letter in the string.
    pub source: u32,
    /// Its origin, on the baseline.
    pub pen: Vec2,
}

/// What outlasts one text.
#[derive(Default)]
pub(super) struct Scratch {
    cache: GlyphCache,
    /// The glyphs of the line being set.
    line: Vec<Glyph>,
}

pub(super) struct Typesetter<'a> {
    pub faces: &'a [Face],
    pub spans: &'a Spans,
    pub align: TextAlign,
    /// The style's width and line height, if they are usable.
    pub width: Option<f32>,
    pub line_height: Option<f32>,
    style: &'a TextStyle,
    scratch: &'a mut Scratch,
    text: Text,
}

impl<'a> Typesetter<'a> {
    pub fn new(
        string: &str,
        style: &'a TextStyle,
        spans: &'a Spans,
        faces: &'a [Face],
        scratch: &'a mut Scratch,
    ) -> Self {
        scratch.cache.trim();
        let usable =
            |length: Option<f32>| length.filter(|length| length.is_finite()).map(|length| length.clamp(0.0, 1e6));
        let (width, line_height) = (usable(style.width), usable(style.line_height).map(f32::round));
        let text = Text { string: string.into(), reach: stroke(spans.looks[0].size), ..Default::default() };
        Self { faces, spans, align: style.align, width, line_height, style, scratch, text }
    }

    /// The height and the baseline of a line in the style's own look.
    pub fn usual_line(&self) -> (f32, f32) {
        let Look { face, size, .. } = self.spans.looks[0];
        self.faces[face].line(size, self.line_height)
    }

    pub fn strike(&mut self, strike: Strike) -> StrikeId {
        self.scratch.cache.strike(strike)
    }

    #[inline]
    pub fn glyph(&mut self, glyph: Glyph) {
        self.scratch.line.push(glyph);
    }

    pub fn icon(&mut self, image: &Image, top_left: Vec2, source: u32, look: u16) {
        let look = &self.spans.looks[usize::from(look)];
        self.text.push(image, top_left.round(), Color::WHITE.with_alpha(look.color.a), source, look);
    }

    /// Draws the glyphs given since the last line: all the shadows, then all the outlines, then the letters.
    pub fn end_line(&mut self, end: usize, size: Vec2) {
        if let Some(color) = self.style.shadow {
            self.layer(Some(color), self.style.outline.is_some(), self.text.reach);
        }
        if let Some(color) = self.style.outline {
            self.layer(Some(color), true, 0.0);
        }
        self.layer(None, false, 0.0);
        self.scratch.line.clear();
        self.text.size = vec2(self.text.size.x.max(size.x), self.text.size.y + size.y);
        self.text.lines.push(Line { byte: end, piece: self.text.pieces.len(), bottom: self.text.size.y.round() });
    }

    #[inline]
    fn layer(&mut self, color: Option<Color>, is_outline: bool, shift: f32) {
        let Scratch { cache, line } = &mut *self.scratch;
        self.text.pieces.reserve(line.len());
        self.text.letters.reserve(line.len());
        for glyph in line {
            let steps = match self.faces[cache.face_of(glyph.strike)].kind {
                FontKind::Pixel => nearest(glyph.pen.x).saturating_mul(PHASES),
                FontKind::Smooth => nearest(glyph.pen.x * PHASES as f32),
            };
            let key =
                GlyphKey { strike: glyph.strike, id: glyph.id, phase: steps.rem_euclid(PHASES) as u8, is_outline };
            let Some(bitmap) = cache.get(key, self.faces) else { continue };
            let at = vec2(steps.div_euclid(PHASES) as f32, nearest(glyph.pen.y) as f32) + bitmap.offset + shift;
            let look = &self.spans.looks[usize::from(glyph.look)];
            let plain = Color::WHITE.with_alpha(look.color.a);
            let color = color.map_or(if bitmap.is_colored { plain } else { look.color }, |color| color * plain);
            self.text.push(&bitmap.image, at, color, glyph.source, look);
        }
    }

    pub fn finish(mut self) -> Text {
        let Vec2 { x, y } = self.text.size;
        self.text.line_height = self.usual_line().0;
        self.text.size = vec2(self.width.unwrap_or(x.ceil()), y.round().max(self.text.line_height));
        self.text
    }
}

impl Text {
    #[inline]
    fn push(&mut self, image: &Image, at: Vec2, color: Color, source: u32, look: &Look) {
        self.pieces.push(Piece { image: image.clone(), transform: Affine2::from_translation(at), color });
        self.letters.push(Letter { source, waves: look.waves, shakes: look.shakes });
    }
}

/// `f32::round` is a library call on plain x86-64, and this runs twice for every glyph.
#[inline]
fn nearest(value: f32) -> i32 {
    (value + 0.5f32.copysign(value)) as i32
}
