//! How a fighter's card looks when it is taller than it is wide.

use super::{
    FighterCard,
    card::bar,
    paint::{self, chips, trailing},
};
use crate::{
    Image,
    geom::{Rect, Vec2, vec2},
    text::TextAlign,
    ui::{
        Ui,
        painter::{aligned, cut_bottom, cut_left, cut_right, cut_top, inset},
    },
};

const LINE: f32 = 14.0;

/// From the top: the picture, the name and level, the elements and kind, HP, MP and XP.
pub(super) fn paint(ui: &mut Ui, card: &FighterCard, mut inside: Rect) {
    let mut xp = cut_bottom(&mut inside, LINE + 6.0);
    let mut figures = cut_top(&mut xp, LINE);
    trailing(ui, &card.to_next_level, &mut figures, ui.theme.text.color);
    ui.line(&ui.translation.text("summary-next-level"), figures, TextAlign::Start, ui.theme.dim);
    bar(ui, xp, 4.0, card.xp, paint::AMBER);
    let gauges = 1 + usize::from(card.mp.is_some());
    card.paint_gauges(ui, &mut cut_bottom(&mut inside, LINE * gauges as f32), LINE, gauges);

    let mut line = cut_bottom(&mut inside, LINE + 2.0);
    if !card.elements.is_empty() {
        let width = card.elements.iter().map(|chip| chip.width(ui) + 2.0).sum::<f32>().min(line.size().x);
        chips(ui, &card.elements, cut_left(&mut line, width), 0.0);
    }
    let align = if card.elements.is_empty() { TextAlign::Start } else { TextAlign::End };
    if line.size().x > 24.0 {
        ui.line(&card.kind, line, align, ui.theme.dim);
    }
    let mut line = cut_bottom(&mut inside, LINE);
    trailing(ui, &card.level, &mut line, ui.theme.text.color);
    ui.line(&card.name, line, TextAlign::Start, ui.theme.accent);

    let mut stage = inset(inside, vec2(0.0, 3.0));
    match card.picture.as_ref().filter(|_| card.has_face) {
        Some(face) => paint_hero(ui, card, face, stage),
        None => {
            paint::exhibit(ui, card.picture.as_ref().or(card.icon.as_ref()), &card.name, stage, card.color, card.tint())
        }
    }
    chips(ui, &card.statuses, inset(cut_top(&mut stage, 18.0), vec2(3.0, 0.0)), 1.0);
}

/// A face in a frame, beside its owner if there is room.
fn paint_hero(ui: &mut Ui, card: &FighterCard, face: &Image, stage: Rect) {
    paint::alcove(ui, stage, card.color);
    let mut room = stage.grown(-5.0);
    let size = face.size().as_vec2().min(Vec2::splat(room.size().min_element().max(1.0)));
    if let Some(walker) = card.icon.as_ref().filter(|_| room.size().x >= size.x + 32.0) {
        let width = room.size().x - size.x - 10.0;
        let mut area = cut_right(&mut room, width);
        area.min.y += 12.0;
        paint::picture(ui, walker, area, 2.0, card.tint());
    }
    let area = aligned(size, room, 0.5);
    paint::rounded(ui, area.grown(2.0), paint::darker(card.color, 0.6));
    ui.rect(area.grown(1.0), paint::lighter(card.color, 0.9));
    paint::picture(ui, face, area, 1.0, card.tint());
}
