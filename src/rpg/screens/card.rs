//! A fighter at a glance.

use super::{
    lens,
    paint::{self, BLUE, Chip, Sketch, chips, hp_color, lighter, plain, rounded, trailing},
    portrait,
};
use crate::{
    Color, Image,
    geom::{Rect, Vec2, vec2},
    rpg::Fighter,
    state::Context,
    text::TextAlign,
    ui::{
        MenuItem, Ui, Widget,
        painter::{aligned, cut_left, cut_right, cut_top, inset},
    },
};

/// What the picture of a fighter who has fallen is multiplied by.
const FALLEN: Color = Color::rgb(130, 122, 150);
/// The height of a [row](FighterCard::row), and the side of the icon in it.
pub(super) const ROW: f32 = 26.0;

/// A panel with a fighter's picture, name, level, HP, MP and status. The taller it is, the more it shows.
///
/// ```
/// # use tallgrass::{prelude::*, rpg::{Fighter, Party, screens::FighterCard}};
/// # fn enter(cx: &mut Context<Party>, leader: &Fighter) {
/// let card = FighterCard::new(cx, leader);
/// cx.show(card.anchor(Anchor::TopLeft));
/// # }
/// ```
#[derive(Clone)]
pub struct FighterCard {
    pub(super) name: String,
    /// Its species or class, unless that is its name too.
    pub(super) kind: String,
    pub(super) level: String,
    pub(super) icon: Option<Image>,
    pub(super) picture: Option<Image>,
    /// Whether the picture is a face, and not the whole figure.
    pub(super) has_face: bool,
    pub(super) hp: Gauge,
    pub(super) mp: Option<Gauge>,
    /// How far it is to the next level, from 0 to 1.
    pub(super) xp: f32,
    pub(super) to_next_level: String,
    pub(super) elements: Vec<Chip>,
    pub(super) statuses: Vec<Chip>,
    pub(super) color: Color,
}

#[derive(Clone)]
pub(super) struct Gauge {
    pub name: String,
    pub now: u32,
    pub most: u32,
}

impl Gauge {
    fn share(&self) -> f32 {
        self.now as f32 / self.most.max(1) as f32
    }

    /// Its name, a bar and its figures, which are given `figures` pixels so that bars line up.
    fn paint(&self, ui: &mut Ui, mut line: Rect, figures: f32, color: Color) {
        let name = ui.text_size(&self.name).x.clamp(14.0, 30.0);
        ui.line(&self.name, cut_left(&mut line, name), TextAlign::Start, ui.theme.dim);
        ui.line(&self.figures(), cut_right(&mut line, figures), TextAlign::End, ui.theme.text.color);
        bar(ui, inset(line, vec2(3.0, 0.0)), 6.0, self.share(), color);
    }

    fn figures(&self) -> String {
        format!("{}/{}", self.now, self.most)
    }
}

pub(super) fn bar(ui: &mut Ui, line: Rect, height: f32, share: f32, color: Color) {
    ui.bar(aligned(line.size().with_y(height), line, 0.0), share, color);
}

impl FighterCard {
    /// A card of the fighter as it is now.
    pub fn new<G: 'static>(cx: &mut Context<G>, fighter: &Fighter) -> Self {
        lens::card(cx, fighter)
    }

    pub(super) fn sketch(self) -> Sketch {
        Sketch::new(move |ui| self.paint_in(ui, ui.area()))
    }

    pub(super) fn tint(&self) -> Color {
        if self.hp.now == 0 { FALLEN } else { Color::WHITE }
    }

    /// The card as an entry of a menu. One that is `faded` can still be chosen, so that the player is told why not.
    pub(super) fn item<T>(self, value: T, height: f32, is_faded: bool, is_held: bool) -> MenuItem<T> {
        MenuItem::new(&self.name, value).painted(vec2(0.0, height), move |ui, cell, is_current| {
            let area = Rect { min: cell.min + 1.0, max: cell.max - 2.0 };
            if is_current || is_held {
                let ring = if is_current { Color::rgb(255, 226, 110) } else { Color::WHITE };
                rounded(ui, area.grown(1.0), ring);
                rounded(ui, inset(area, vec2(-2.0, 0.0)), ring);
                rounded(ui, inset(area, vec2(0.0, -2.0)), ring);
            }
            self.paint_in(ui, area);
            if is_faded {
                rounded(ui, area.grown(-1.0), ui.theme.outline.with_alpha(100));
            }
            if is_current {
                // A row with no size has the theme's cursor and not its band.
                ui.highlight(Rect::new(area.min.with_y(area.center().y), Vec2::ZERO));
            }
        })
    }

    /// The icon, name and level as one row of a list.
    pub(super) fn row<T>(self, value: T) -> MenuItem<T> {
        MenuItem::new(&self.name, value).painted(vec2(0.0, ROW), move |ui, mut cell, is_current| {
            if is_current && ui.is_focused {
                ui.highlight(cell);
            }
            cell.min.x += ui.theme.indent() - 2.0;
            self.paint_icon(ui, inset(cut_left(&mut cell, ROW), Vec2::ONE));
            let mut words = inset(cell, vec2(2.0, 1.0));
            plain(ui, &self.name, cut_top(&mut words, 12.0));
            let level = cut_left(&mut words, ui.text_size(&self.level).x.max(27.0) + 3.0);
            ui.line(&self.level, level, TextAlign::Start, ui.theme.dim);
            bar(ui, words, 4.0, self.hp.share(), hp_color(ui.theme, self.hp.share()));
        })
    }

    fn paint_icon(&self, ui: &mut Ui, area: Rect) {
        match self.icon.as_ref().or(self.picture.as_ref()) {
            Some(image) => paint::picture(ui, image, area, 1.0, self.tint()),
            None => {
                rounded(ui, area.grown(-1.0), lighter(self.color, 0.4));
                paint::initial(ui, &self.name, area, self.color);
            }
        }
    }

    /// The HP, and the MP if there are any and `lines` leaves room.
    pub(super) fn paint_gauges(&self, ui: &mut Ui, area: &mut Rect, height: f32, lines: usize) {
        let hp = (&self.hp, hp_color(ui.theme, self.hp.share()));
        let gauges: Vec<_> = [hp].into_iter().chain(self.mp.as_ref().map(|mp| (mp, BLUE))).take(lines).collect();
        let widest = |(gauge, _): &(&Gauge, _)| ui.text_size(&format!("{0}/{0}", gauge.most)).x;
        let figures = gauges.iter().map(widest).fold(31.0, f32::max);
        gauges.iter().for_each(|(gauge, color)| gauge.paint(ui, cut_top(area, height), figures, *color));
    }

    pub(super) fn paint_in(&self, ui: &mut Ui, area: Rect) {
        ui.frame(&ui.theme.panel, area);
        if area.size().y > area.size().x {
            return portrait::paint(ui, self, inset(area, ui.theme.padding));
        }
        let mut inside = inset(area, vec2(ui.theme.padding.x, ui.theme.padding.y.min(area.size().y / 7.0).floor()));
        let lines =
            ((inside.size().y / (ui.line_height() - 2.0)) as usize).clamp(2, 3 + usize::from(self.mp.is_some()));
        self.paint_picture(ui, &mut inside);
        let height = (inside.size().y / lines as f32).floor().min(ui.line_height() + 2.0);
        let mut rest = aligned(inside.size().with_y(height * lines as f32), inside, 0.0);
        let mut top = cut_top(&mut rest, height);
        let has_chip_line = lines > 2 + usize::from(self.mp.is_some());
        match self.statuses.first().filter(|_| !has_chip_line) {
            Some(status) => {
                let width = status.width(ui);
                status.paint(ui, cut_right(&mut top, width));
                top.max.x -= 3.0;
            }
            None => trailing(ui, &self.level, &mut top, ui.theme.text.color),
        }
        plain(ui, &self.name, top);
        if has_chip_line {
            let mut line = cut_top(&mut rest, height);
            let width = self.statuses.iter().take(2).map(|chip| chip.width(ui) + 2.0).sum::<f32>();
            chips(ui, &self.statuses, cut_right(&mut line, width), 1.0);
            match self.elements.is_empty() {
                true => ui.line(&self.kind, line, TextAlign::Start, ui.theme.dim),
                false => chips(ui, &self.elements, line, 0.0),
            }
        }
        self.paint_gauges(ui, &mut rest, height, lines - 1);
    }

    /// Cuts the room for the largest picture that fits off the start of `inside`.
    fn paint_picture(&self, ui: &mut Ui, inside: &mut Rect) {
        let side = (inside.size().y - 4.0).min(inside.size().x * 0.34).floor();
        match self.picture.as_ref().filter(|image| image.size().max_element() as f32 + 2.0 <= side) {
            Some(image) => {
                let side = image.size().max_element() as f32 + 2.0;
                let area = aligned(Vec2::splat(side), cut_left(inside, side), 0.0);
                paint::exhibit(ui, Some(image), &self.name, area, self.color, self.tint());
            }
            None if side >= 30.0 => {
                let area = aligned(Vec2::splat(side.min(38.0)), cut_left(inside, side.min(38.0)), 0.0);
                paint::exhibit(
                    ui,
                    self.icon.as_ref().or(self.picture.as_ref()),
                    &self.name,
                    area,
                    self.color,
                    self.tint(),
                );
            }
            None => self.paint_icon(ui, aligned(Vec2::splat(24.0), cut_left(inside, 22.0), 0.5)),
        }
        inside.min.x += 5.0;
    }
}

impl Widget for FighterCard {
    fn measure(&mut self, _: &mut Ui, _: Option<f32>) -> Vec2 {
        vec2(186.0, 56.0)
    }

    fn paint(&mut self, ui: &mut Ui) {
        self.paint_in(ui, ui.area());
    }
}
