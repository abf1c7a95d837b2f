//! From a string to placed glyphs.

use super::{
    FontKind, Fonts, Text, TextAlign, TextStyle,
    fonts::fallbacks,
    glyphs::{GlyphKey, PHASES, Strike},
    laid_out::Line,
    plain_forms::Shown,
    style::{stroke, usable_size},
};
use crate::{
    Color,
    geom::{Affine2, Vec2, vec2},
    scene::Piece,
};
use parley::{Alignment, FontFamily, LineHeight, OverflowWrap};

impl Fonts {
    /// Shapes and wraps a string. It is shown as it is: brackets in it are not markup.
    pub fn layout(&mut self, string: &str, style: &TextStyle) -> Text {
        self.glyphs.trim();
        let face = self.find(&style.font).unwrap_or(0);
        let shown = Shown::new(string, |letter| self.faces[face].has(letter));
        let width = style.width.filter(|width| width.is_finite()).map(|width| width.max(0.0));
        let families = fallbacks(&self.faces, face);
        let mut builder = self.shaper.style_run_builder(&mut self.collection, &shown.text, 1.0, true);
        let base = builder.push_style(parley::TextStyle {
            font_family: FontFamily::List(families.as_slice().into()),
            font_size: usable_size(style.size),
            line_height: style.line_height.map_or(LineHeight::NORMAL, |height| LineHeight::Absolute(height.round())),
            overflow_wrap: OverflowWrap::BreakWord,
            ..Default::default()
        });
        builder.push_style_run(base, ..);
        builder.build_into(&mut self.layout, &shown.text);
        let align = match style.align {
            TextAlign::Start => Alignment::Start,
            TextAlign::Center => Alignment::Center,
            TextAlign::End => Alignment::End,
        };
        self.layout.set_alignment(align, Default::default());
        self.layout.break_all_lines(width);

        let mut text = Text { string: string.into(), ..Default::default() };
        let reach = stroke(usable_size(style.size));
        let layers = [
            (style.shadow, style.outline.is_some(), Vec2::splat(reach)),
            (style.outline, true, Vec2::ZERO),
            (Some(style.color), false, Vec2::ZERO),
        ];
        let mut bottom = 0.0;
        for line in self.layout.lines() {
            for (color, is_outline, shift) in layers {
                let Some(color) = color else { continue };
                let mut x = line.metrics().offset.round();
                for run in line.runs() {
                    let face = self.faces.iter().position(|face| face.data.data.id() == run.font().data.id());
                    let face = face.unwrap_or(0);
                    let size_bits = run.font_size().to_bits();
                    let strike = Strike { face: face as u16, size_bits, embolden: false, slant: false };
                    for cluster in run.visual_clusters() {
                        let source = shown.to_source(string, cluster.text_range().start) as u32;
                        for glyph in cluster.glyphs() {
                            let pen = vec2(x + glyph.x, line.metrics().baseline + glyph.y);
                            x += glyph.advance;
                            let snapped = if self.faces[face].kind == FontKind::Pixel { pen.x.round() } else { pen.x };
                            let steps = (snapped * PHASES as f32).round() as i32;
                            let phase = steps.rem_euclid(PHASES) as u8;
                            let key = GlyphKey { strike, id: glyph.id as u16, phase, is_outline };
                            let Some(bitmap) = self.glyphs.get(key, &self.faces) else { continue };
                            let at = vec2(steps.div_euclid(PHASES) as f32, pen.y.round()) + bitmap.offset + shift;
                            let color = if bitmap.is_colored { Color::WHITE } else { color };
                            let transform = Affine2::from_translation(at);
                            text.pieces.push(Piece { image: bitmap.image.clone(), transform, color });
                            text.sources.push(source);
                        }
                    }
                }
            }
            bottom += line.metrics().line_height;
            let byte = shown.to_source(string, line.text_range().end);
            text.lines.push(Line { byte, piece: text.pieces.len(), bottom: bottom.round() });
        }
        text.line_height = style.line_height.map_or(self.faces[face].line_height(usable_size(style.size)), f32::round);
        text.size = vec2(width.unwrap_or(self.layout.width().ceil()), bottom.round().max(text.line_height));
        text
    }
}
