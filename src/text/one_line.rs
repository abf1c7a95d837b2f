//! The short way for a label: one line of ASCII in one font.
//!
//! Most of what a game lays out is like that, and needs shaping but no bidi, segmentation or fallback. This calls the
//! shaper that parley calls, and so gives the same picture. A property test holds the two ways together.

use super::{
    TextAlign,
    face::Face,
    glyphs::Strike,
    typesetter::{Glyph, Typesetter},
};
use crate::geom::vec2;
use harfrust::{Buffer, ClusterLevel, Direction, Font, Script, ShapeOptions, ShapePlan, ShaperFont};

#[derive(Default)]
pub(super) struct OneLine {
    /// One for each face.
    pub fonts: Vec<Planned>,
    buffer: Buffer,
}

pub(super) struct Planned {
    font: Font,
    plan: ShapePlan,
}

fn latin() -> Option<Script> {
    Script::from_iso15924_tag(harfrust::Tag::new(b"Latn"))
}

impl OneLine {
    /// `None` if the font is so damaged that the shaper and the rasteriser disagree on its scale.
    pub fn read(face: &Face) -> Option<Planned> {
        let font = Font::new(face.data.data.clone().into_raw_parts().0, 0)
            .into_iter()
            .find(|font| font.units_per_em() == face.metrics.units_per_em)?;
        Some(Planned { plan: ShapePlan::new(&font, Direction::LeftToRight, latin(), None, &[]), font })
    }

    /// Sets the string and returns true, if it is such a label and fits its width.
    pub fn try_set(&mut self, string: &str, setter: &mut Typesetter) -> bool {
        let (&[look], []) = (&setter.spans.looks[..], &setter.spans.icons[..]) else { return false };
        let face = &setter.faces[look.face];
        let is_label = string.bytes().all(|byte| matches!(byte, b' '..=b'~'));
        if !is_label || face.is_variable || face.oddness != 0 || !self.shape(string, look.face) {
            return false;
        }
        let scale = look.size / f32::from(face.metrics.units_per_em);
        let glyphs = || self.buffer.glyph_infos().iter().zip(self.buffer.glyph_positions());
        let width: f32 = glyphs().map(|(_, place)| place.x_advance as f32 * scale).sum();
        let room = setter.width.unwrap_or(width) - width;
        if room < 0.0 {
            return false;
        }
        let mut x = match setter.align {
            TextAlign::Start => 0.0,
            TextAlign::Center => (room / 2.0).round(),
            TextAlign::End => room.round(),
        };
        let (height, baseline) = setter.usual_line();
        let strike = setter.strike(Strike { face: look.face, size_bits: look.size.to_bits(), ..Default::default() });
        for (glyph, place) in glyphs() {
            let pen = vec2(x + place.x_offset as f32 * scale, baseline - place.y_offset as f32 * scale);
            setter.glyph(Glyph { strike, id: glyph.glyph_id as u16, look: 0, source: glyph.cluster, pen });
            x += place.x_advance as f32 * scale;
        }
        setter.end_line(string.len(), vec2(width, height));
        true
    }

    /// Whether the face had every letter.
    fn shape(&mut self, string: &str, face: usize) -> bool {
        let (Planned { font, plan }, buffer) = (&self.fonts[face], &mut self.buffer);
        buffer.clear();
        buffer.set_cluster_level(ClusterLevel::MonotoneCharacters);
        for (at, byte) in (0..).zip(string.bytes()) {
            buffer.push(byte.into(), at);
        }
        buffer.set_direction(Direction::LeftToRight);
        buffer.set_script(latin());
        harfrust::shape(&ShaperFont::new(font), buffer, ShapeOptions::new().plan(Some(plan))).is_ok()
            && buffer.glyph_infos().iter().all(|glyph| glyph.glyph_id != 0)
    }
}
