//! The strokes that the screens are painted with.

use crate::{
    Color, Image,
    geom::{Affine2, Rect, Vec2, vec2},
    scene::{Collage, Piece},
    text::{TextAlign, TextStyle},
    ui::{
        Theme, Ui, Widget,
        painter::{aligned, cut_bottom, cut_left, cut_right, cut_top, inset},
    },
};
use std::collections::BTreeMap;

pub(super) const RED: Color = Color::rgb(220, 79, 63);
pub(in crate::rpg) const AMBER: Color = Color::rgb(245, 176, 65);
pub(in crate::rpg) const BLUE: Color = Color::rgb(74, 144, 217);
/// For whatever has no colour in the tables.
pub(in crate::rpg) const SLATE: Color = Color::rgb(124, 132, 168);

const CHIP_HEIGHT: f32 = 12.0;

/// A widget that is only a picture, painted by a closure.
pub(super) struct Sketch(Box<dyn Fn(&mut Ui)>);

impl Sketch {
    pub fn new(paint: impl Fn(&mut Ui) + 'static) -> Self {
        Self(Box::new(paint))
    }

    /// The theme's panel, whose inside `paint` is given.
    pub fn panel(paint: impl Fn(&mut Ui, Rect) + 'static) -> Self {
        Self::new(move |ui| {
            ui.frame(&ui.theme.panel, ui.area());
            paint(ui, inset(ui.area(), ui.theme.padding));
        })
    }

    /// A panel that says these words in its middle, if any.
    pub fn notice(words: String) -> Self {
        Self::panel(move |ui, inside| notice(ui, &words, inside))
    }
}

impl Default for Sketch {
    fn default() -> Self {
        Self::new(|_| {})
    }
}

impl Widget for Sketch {
    fn paint(&mut self, ui: &mut Ui) {
        self.0(ui);
    }
}

/// A name on a colour, such as an element or a status.
#[derive(Clone, Debug)]
pub(in crate::rpg) struct Chip {
    pub text: String,
    pub color: Color,
}

impl Chip {
    pub fn width(&self, ui: &mut Ui) -> f32 {
        ui.text_size(&self.text).x + 7.0
    }

    /// Fills the width of `area`, halfway down it.
    pub fn paint(&self, ui: &mut Ui, area: Rect) {
        let Color { r, g, b, .. } = self.color;
        let is_pale = 3 * u32::from(r) + 6 * u32::from(g) + u32::from(b) > 1750;
        let (chip, edge) = (aligned(area.size().with_y(CHIP_HEIGHT), area, 0.0), darker(self.color, 0.4));
        rounded(ui, chip, edge);
        rounded(ui, Rect { max: chip.max - Vec2::Y, ..chip }, self.color);
        let (color, shadow) = if is_pale { (darker(self.color, 0.75), None) } else { (Color::WHITE, Some(edge)) };
        let line = Rect { min: chip.min + vec2(3.0, -1.0), max: chip.max - vec2(2.0, 1.0) };
        ui.styled_line(&self.text, line, TextAlign::Center, &TextStyle { color, shadow, ..ui.theme.text.clone() });
    }
}

/// Paints as many chips as fit, and at least one.
pub(super) fn chips<'a>(ui: &mut Ui, chips: impl IntoIterator<Item = &'a Chip>, area: Rect, share: f32) {
    let (mut fitting, mut width) = (Vec::new(), -2.0);
    for chip in chips {
        let own = chip.width(ui).min(area.size().x);
        if width + 2.0 + own <= area.size().x {
            width += 2.0 + own;
            fitting.push((chip, own));
        }
    }
    let mut row = aligned(area.size().with_x(width), area, share);
    for (chip, own) in fitting {
        chip.paint(ui, cut_left(&mut row, own));
        row.min.x += 2.0;
    }
}

pub(super) fn darker(color: Color, by: f32) -> Color {
    color.lerp(Color::rgb(20, 14, 40), by)
}

pub(super) fn lighter(color: Color, by: f32) -> Color {
    color.lerp(Color::rgb(255, 250, 232), by)
}

/// The colour that a picture has most of, counting each pixel by how far from grey it is. Skin hardly counts.
pub(super) fn boldest_color(image: &Image) -> Option<Color> {
    let mut weights = BTreeMap::new();
    for Color { r, g, b, .. } in (0..image.size().y).flat_map(|y| image.row(y)).copied().filter(|pixel| pixel.a == 255)
    {
        let (boldness, may_be_skin) = (u64::from(r.max(g).max(b) - r.min(g).min(b)), r > g && g > b && b > r / 3);
        *weights.entry([r, g, b]).or_insert(0) += boldness * boldness / if may_be_skin { 16 } else { 1 };
    }
    weights.into_iter().max_by_key(|(_, weight)| *weight).map(|([r, g, b], _)| Color::rgb(r, g, b))
}

pub(in crate::rpg) fn hp_color(theme: &Theme, share: f32) -> Color {
    match share {
        ..=0.2 => RED,
        ..=0.5 => AMBER,
        _ => theme.bar,
    }
}

/// A rectangle without its corner pixels.
pub(super) fn rounded(ui: &mut Ui, area: Rect, color: Color) {
    let mut middle = area;
    for edge in [cut_top(&mut middle, 1.0), cut_bottom(&mut middle, 1.0)] {
        ui.rect(inset(edge, Vec2::X), color);
    }
    ui.rect(middle, color);
}

/// Cuts a dividing line off the top of `area`.
pub(super) fn rule(ui: &mut Ui, area: &mut Rect) {
    ui.rect(inset(cut_top(area, 5.0), vec2(0.0, 2.0)), ui.theme.rule());
}

/// One line from the start of `area`, in the theme's colour.
pub(super) fn plain(ui: &mut Ui, words: &str, area: Rect) {
    ui.line(words, area, TextAlign::Start, ui.theme.text.color);
}

/// Paints words at the far end of `area`, and cuts their room off it.
pub(super) fn trailing(ui: &mut Ui, words: &str, area: &mut Rect, color: Color) {
    if !words.is_empty() {
        let width = ui.text_size(words).x.min(area.size().x);
        ui.line(words, cut_right(area, width), TextAlign::End, color);
        area.max.x -= 4.0;
    }
}

/// The style of words that lie on a backdrop, and not on a panel.
pub(super) fn bright(theme: &Theme) -> TextStyle {
    TextStyle { color: Color::rgb(255, 250, 236), shadow: Some(theme.outline), ..theme.text.clone() }
}

/// Wrapped words from the top of `area`, whose room is cut off it. If there are too many, they end in an ellipsis.
pub(super) fn paragraph(ui: &mut Ui, words: &str, area: &mut Rect, align: TextAlign, color: Color) {
    let style = TextStyle { color, align, width: Some(area.size().x.max(1.0)), ..ui.theme.text.clone() };
    let text = ui.fonts.layout(words, &style);
    let (height, lines) = (text.line_height().ceil().max(1.0), text.lines().collect::<Vec<_>>());
    let room = ((area.size().y + 1.0) / height) as usize;
    if lines.len() <= room {
        return ui.text(text.clone(), cut_top(area, text.size().y.ceil()), align);
    }
    ui.fonts.note_cut(words);
    for (line, row) in lines.iter().zip(1..=room) {
        let line = format!("{}{}", line.trim_end(), if row < room { "" } else { "…" });
        ui.line(&line, cut_top(area, height), align, color);
    }
}

/// Dim words in the middle of `area`.
pub(super) fn notice(ui: &mut Ui, words: &str, area: Rect) {
    let (color, width) = (ui.theme.dim, Some(area.size().x.max(1.0)));
    let text = ui.fonts.layout(words, &TextStyle { color, align: TextAlign::Center, width, ..ui.theme.text.clone() });
    ui.text(text, area, TextAlign::Center);
}

/// Paints an image in the middle of `area`, enlarged up to `most` times by a whole number, or shrunk to fit.
pub(super) fn picture(ui: &mut Ui, image: &Image, area: Rect, most: f32, tint: Color) {
    let size = image.size().as_vec2();
    let fit = (area.size().max(Vec2::ONE) / size).min_element();
    let scale = if fit >= 1.0 { fit.floor().min(most) } else { fit };
    let piece = Piece { image: image.clone(), transform: Affine2::from_scale(Vec2::splat(scale)), color: Color::WHITE };
    let bounds = Rect::new(Vec2::ZERO, size * scale);
    ui.shape(Collage { pieces: vec![piece], bounds }, aligned(bounds.size(), area, 0.5), tint);
}

/// A little scene in one colour, for a picture to stand in: a banded sky over the ground.
pub(super) fn alcove(ui: &mut Ui, area: Rect, color: Color) {
    rounded(ui, area, darker(color, 0.35));
    let mut inside = area.grown(-1.0);
    let height = inside.size().y;
    ui.rect(cut_bottom(&mut inside, (height * 0.24).round()), lighter(color, 0.3));
    for (share, light) in [(0.16, 0.46), (0.12, 0.55), (0.12, 0.64)] {
        ui.rect(cut_top(&mut inside, (height * share).round()), lighter(color, light));
    }
    ui.rect(inside, lighter(color, 0.74));
}

/// A picture in an [`alcove`], or with no picture the first letter of its name.
pub(super) fn exhibit(ui: &mut Ui, image: Option<&Image>, name: &str, area: Rect, color: Color, tint: Color) {
    alcove(ui, area, color);
    match image {
        Some(image) => picture(ui, image, area.grown(-1.0), 3.0, tint),
        None => initial(ui, name, area, color),
    }
}

/// What stands in for a picture that the game does not have.
pub(super) fn initial(ui: &mut Ui, name: &str, area: Rect, color: Color) {
    let size = ui.theme.text.size * (area.size().min_element() / 24.0).floor().clamp(1.0, 3.0);
    let style = TextStyle { size, color: Color::WHITE, outline: Some(darker(color, 0.5)), ..bright(ui.theme) };
    let text = ui.fonts.layout(&name.chars().take(1).collect::<String>(), &TextStyle { shadow: None, ..style });
    let area = aligned(text.size().ceil(), area, 0.5);
    ui.shape(text, area, Color::WHITE);
}
