//! Any text at all, through parley: fallback, bidi, shaping and line breaking.

use super::{
    TextAlign,
    face::Face,
    glyphs::Strike,
    plain_forms::Shown,
    spans::{Look, Spans},
    style::stroke,
    typesetter::{Glyph, Typesetter},
};
use crate::{Image, geom::vec2};
use parley::{
    Alignment, FontContext, FontFamily, FontFamilyName, FontStyle, FontWeight, InlineBox, InlineBoxKind, Layout,
    LayoutContext, LineHeight, OverflowWrap, Run, VerticalAlign, fontique::FontInfoOverride,
};

/// How much taller than its line an icon may be, in lines, before the line grows. A 16-pixel icon fits a line of 14.
const ICON_OVERHANG: f32 = 0.25;

#[derive(Default)]
pub(super) struct Paragraphs {
    fonts: FontContext,
    shaper: LayoutContext<u16>,
    /// Kept for its allocations. A brush is the index of a look.
    layout: Layout<u16>,
}

impl Paragraphs {
    /// Whether parley could read the font.
    pub fn register(&mut self, face: &Face) -> bool {
        let named = FontInfoOverride { family_name: Some(&face.family), ..Default::default() };
        !self.fonts.collection.register_fonts(face.data.data.clone(), Some(named)).is_empty()
    }

    pub fn set(&mut self, string: &str, setter: &mut Typesetter) {
        let (faces, spans) = (setter.faces, setter.spans);
        let shown = Shown::new(string, |at, letter| {
            let (_, look) = spans.starts[spans.starts.partition_point(|start| start.0 <= at) - 1];
            faces[spans.looks[usize::from(look)].face].has(letter)
        });
        self.shape(&shown, setter);
        let align = match setter.align {
            TextAlign::Start => Alignment::Start,
            TextAlign::Center => Alignment::Center,
            TextAlign::End => Alignment::End,
        };
        self.layout.set_alignment(align, Default::default());
        self.layout.break_all_lines(setter.width);

        let mut top = 0.0;
        for line in self.layout.lines() {
            let metrics = line.metrics();
            let mut x = metrics.offset.round();
            for run in line.runs() {
                let strike = setter.strike(strike_of(&run, faces, spans));
                for cluster in run.visual_clusters() {
                    let (source, look) = (shown.to_source(cluster.text_range().start), cluster.style().brush);
                    if let Some(icon) = spans.icon_at(source) {
                        // It is level with the style's own letters, unless the line had to grow around it.
                        let (height, baseline) = setter.usual_line();
                        let middle = match room_for(icon, height) {
                            Some(_) => top + metrics.line_height / 2.0,
                            None => metrics.baseline - baseline + height / 2.0,
                        };
                        setter.icon(icon, vec2(x, middle - icon.size().y as f32 / 2.0), source as u32, look);
                        x += cluster.advance();
                        continue;
                    }
                    for glyph in cluster.glyphs() {
                        let pen = vec2(x + glyph.x, metrics.baseline + glyph.y);
                        setter.glyph(Glyph { strike, id: glyph.id as u16, look, source: source as u32, pen });
                        x += glyph.advance;
                    }
                }
            }
            top += metrics.line_height;
            let size = vec2(metrics.advance - metrics.hanging_advance, metrics.line_height);
            setter.end_line(shown.to_source(line.text_range().end), size);
        }
    }

    fn shape(&mut self, shown: &Shown, setter: &Typesetter) {
        let (faces, spans) = (setter.faces, setter.spans);
        let mut builder = self.shaper.style_run_builder(&mut self.fonts, &shown.text, 1.0, true);
        for (brush, look) in (0..).zip(&spans.looks) {
            // A larger span gets a line that is larger in proportion.
            let line_height = setter.line_height.map(|height| (height * look.size / spans.looks[0].size).round());
            builder.push_style(parley_style(look, brush, faces, line_height));
        }
        for (index, &(start, look)) in spans.starts.iter().enumerate() {
            let end = spans.starts.get(index + 1).map_or(shown.text.len(), |next| shown.to_shown(next.0));
            let range = shown.to_shown(start)..end;
            if !range.is_empty() || shown.text.is_empty() {
                builder.push_style_run(look, range);
            }
        }
        for (at, icon) in &spans.icons {
            builder.push_inline_box(InlineBox {
                id: 0,
                kind: InlineBoxKind::InFlow,
                index: shown.to_shown(*at),
                width: icon.size().x as f32,
                height: room_for(icon, setter.usual_line().0).unwrap_or(0.0),
                baseline: None,
                vertical_align: VerticalAlign::MIDDLE,
            });
        }
        builder.build_into(&mut self.layout, &shown.text);
    }
}

/// The height that a line must make room for, if the icon is too tall to overhang it.
fn room_for(icon: &Image, line_height: f32) -> Option<f32> {
    Some(icon.size().y as f32).filter(|&height| height > line_height * (1.0 + ICON_OVERHANG))
}

fn parley_style<'a>(look: &Look, brush: u16, faces: &'a [Face], height: Option<f32>) -> parley::TextStyle<'a, 'a, u16> {
    let family = &faces[look.face].family;
    let others = faces[1..].iter().chain(&faces[..1]).map(|face| &face.family).filter(|other| *other != family);
    let families = [family].into_iter().chain(others).map(|family| FontFamilyName::named(family));
    let is_thickened = look.is_bold && !faces.iter().any(|face| face.family == *family && face.has_bold);
    parley::TextStyle {
        font_family: FontFamily::List(families.collect()),
        font_size: look.size,
        font_weight: if look.is_bold { FontWeight::BOLD } else { FontWeight::NORMAL },
        font_style: if look.is_italic { FontStyle::Italic } else { FontStyle::Normal },
        letter_spacing: if is_thickened { stroke(look.size) } else { 0.0 },
        line_height: height.map_or(LineHeight::NORMAL, LineHeight::Absolute),
        overflow_wrap: OverflowWrap::BreakWord,
        brush,
        ..Default::default()
    }
}

fn strike_of(run: &Run<u16>, faces: &[Face], spans: &Spans) -> Strike {
    let face = faces.iter().position(|face| face.data.data.id() == run.font().data.id()).unwrap_or(0);
    // parley would not thicken a font that calls itself medium, as the built-in one does.
    let is_bold = run.get(0).is_some_and(|cluster| spans.looks[usize::from(cluster.style().brush)].is_bold);
    Strike {
        face,
        index: run.font().index,
        size_bits: run.font_size().to_bits(),
        embolden: is_bold && !faces[face].has_bold,
        slant: run.synthesis().skew().is_some(),
        coords: run.normalized_coords().iter().map(|coord| coord.to_bits()).collect(),
    }
}
