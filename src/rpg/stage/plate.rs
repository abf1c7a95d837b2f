//! The widget that shows a fighter's numbers.

use crate::{
    Color,
    geom::{Rect, Vec2, vec2},
    rpg::screens::paint::{AMBER, BLUE, Chip, hp_color},
    text::TextAlign,
    ui::{Ui, Widget, painter::cut_right},
};

/// How much a plate shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    /// The name and level over the bars, for one who fights alone.
    Card,
    /// One line of a list.
    Line,
    /// The same, as high as a menu's.
    RoomyLine,
    /// Only a bar, to go under a fighter's feet.
    Bar,
}

/// A fighter as the player has been shown it so far, which lags behind the rules while a turn is played.
#[derive(Clone, Debug, Default)]
pub(super) struct Reading {
    pub name: String,
    pub level: u32,
    pub hp: f32,
    pub most_hp: f32,
    pub mp: f32,
    /// 0 if it has no MP.
    pub most_mp: f32,
    /// How far it is towards the next level, from 0 to 1.
    pub xp: f32,
    /// The id and the chip of each status. The last is shown.
    pub statuses: Vec<(String, Chip)>,
    /// For a trainer's fighter, whether each of the team can still fight.
    pub team: Vec<bool>,
}

pub(super) struct Plate {
    pub reading: Reading,
    pub form: Form,
    /// Only the player's own fighters show numbers, MP and XP.
    pub is_own: bool,
    /// Whether it is this fighter's turn to be given an order.
    pub is_active: bool,
    /// Whether a line leaves room for MP, so that those of a list line up.
    pub has_mp_column: bool,
}

/// Lines are closer than in a paragraph, so that four take the room of three.
fn pitch(ui: &mut Ui) -> f32 {
    (ui.line_height() * 0.75).ceil()
}

/// A strip of this height across the middle of `area`.
fn strip(area: Rect, height: f32) -> Rect {
    Rect::new(vec2(area.min.x, (area.center().y - height / 2.0).round()), area.size().with_y(height))
}

impl Plate {
    fn paint_status(&self, ui: &mut Ui, area: &mut Rect) {
        if let Some((_, chip)) = self.reading.statuses.last() {
            let width = chip.width(ui);
            chip.paint(ui, cut_right(area, width));
            area.max.x -= 2.0;
        }
    }

    fn paint_hp(&self, ui: &mut Ui, area: Rect) {
        let share = self.reading.hp / self.reading.most_hp;
        ui.bar(area, share, hp_color(ui.theme, share));
    }

    fn ink(&self, ui: &Ui) -> Color {
        if self.reading.hp > 0.0 { ui.theme.text.color } else { ui.theme.dim }
    }

    /// Paints `value/most` at the right of `area`, in room for the widest that it can be.
    fn paint_numbers(&self, ui: &mut Ui, area: &mut Rect, value: f32, most: f32) {
        let widest = format!("{most}/{most}").replace(|it: char| it.is_ascii_digit(), "0");
        let width = ui.text_size(&widest).x + 4.0;
        ui.line(&format!("{}/{most}", value.ceil()), cut_right(area, width), TextAlign::End, self.ink(ui));
    }

    fn paint_card(&self, ui: &mut Ui) {
        let (Reading { name, level, hp, most_hp, mp, most_mp, xp, .. }, pitch) = (&self.reading, pitch(ui));
        let line = |index: f32, width| Rect::new(vec2(0.0, index * pitch), vec2(width, pitch));
        let (mut heading, mut health) = (line(0.0, ui.size.x), line(1.0, ui.size.x));
        let level = ui.translation.format("battle-level", &[("level", (*level).into())]);
        let width = ui.text_size(&level).x + 3.0;
        ui.line(&level, cut_right(&mut heading, width), TextAlign::End, self.ink(ui));
        self.paint_status(ui, &mut heading);
        ui.line(name, heading, TextAlign::Start, self.ink(ui));
        if self.is_own {
            self.paint_numbers(ui, &mut health, *hp, *most_hp);
            ui.bar(Rect::new(vec2(0.0, ui.size.y - 5.0), vec2(ui.size.x, 4.0)), *xp, BLUE);
        }
        for &can_fight in self.reading.team.iter().rev().take(8).filter(|_| self.reading.team.len() > 1) {
            let pip = strip(cut_right(&mut health, 6.0), 6.0);
            ui.rect(pip, ui.theme.outline);
            ui.rect(pip.grown(-1.0), if can_fight { AMBER } else { ui.theme.trough });
            health.max.x -= 2.0;
        }
        self.paint_hp(ui, strip(health, 6.0));
        if self.is_own && *most_mp > 0.0 {
            let mut magic = line(2.0, ui.size.x);
            self.paint_numbers(ui, &mut magic, *mp, *most_mp);
            ui.bar(strip(magic, 6.0), mp / most_mp, BLUE);
        }
    }

    fn paint_line(&self, ui: &mut Ui) {
        let (Reading { name, hp, most_hp, mp, most_mp, .. }, mut area) = (&self.reading, ui.area());
        if self.is_active {
            ui.rect(Rect { min: area.min - 2.0 * Vec2::X, max: area.max + 2.0 * Vec2::X }, ui.theme.highlight);
        }
        let number = |ui: &mut Ui, area: &mut Rect, value: f32, widest| {
            let width = ui.text_size(widest).x + 3.0;
            ui.line(&value.ceil().to_string(), cut_right(area, width), TextAlign::End, self.ink(ui));
        };
        if self.has_mp_column {
            let mut magic = cut_right(&mut area, (ui.size.x * 0.24).round());
            area.max.x -= 7.0;
            if *most_mp > 0.0 {
                number(ui, &mut magic, *mp, "000");
                ui.bar(strip(magic, 6.0), mp / most_mp, BLUE);
            }
        }
        let mut health = cut_right(&mut area, (ui.size.x * if self.is_own { 0.36 } else { 0.33 }).round());
        if self.is_own {
            number(ui, &mut health, *hp, if *most_hp > 999.0 { "0000" } else { "000" });
        }
        self.paint_hp(ui, strip(health, 6.0));
        area.max.x -= 3.0;
        self.paint_status(ui, &mut area);
        ui.line(name, area, TextAlign::Start, if self.is_active { ui.theme.accent } else { self.ink(ui) });
    }
}

impl Widget for Plate {
    fn measure(&mut self, ui: &mut Ui, _: Option<f32>) -> Vec2 {
        let pitch = pitch(ui);
        match self.form {
            Form::Card if !self.is_own => vec2(64.0, 2.0 * pitch),
            Form::Card => vec2(64.0, pitch * if self.reading.most_mp > 0.0 { 3.0 } else { 2.0 } + 6.0),
            Form::Line => vec2(64.0, pitch),
            Form::RoomyLine => vec2(64.0, ui.line_height()),
            Form::Bar => vec2(30.0, 4.0),
        }
    }

    fn paint(&mut self, ui: &mut Ui) {
        match self.form {
            Form::Card => self.paint_card(ui),
            Form::Line | Form::RoomyLine => self.paint_line(ui),
            Form::Bar => {
                self.paint_hp(ui, ui.area());
                self.paint_status(ui, &mut Rect::new(vec2(-42.0, -4.0), vec2(40.0, 12.0)));
            }
        }
    }
}
