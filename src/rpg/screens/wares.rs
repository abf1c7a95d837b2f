//! The panel about one item, in the bag or in a shop.

use super::{
    dossier::change_color,
    glyphs, lens,
    paint::{self, Sketch, paragraph, rule, trailing},
};
use crate::{
    Color, Image,
    geom::{Rect, vec2},
    rpg::{Fighter, RpgGame, tables::Item},
    state::Context,
    text::TextAlign,
    ui::{
        Ui,
        painter::{cut_bottom, cut_left, cut_top, inset},
    },
};

const LINE: f32 = 13.0;
/// The most members that equipment is compared for.
const MOST_WEARERS: usize = 6;

struct Ware {
    name: String,
    icon: Image,
    color: Color,
    owned: String,
    description: String,
    wearers: Vec<Wearer>,
}

/// What a piece of equipment would do for one member.
struct Wearer {
    name: String,
    can_wear: bool,
    /// The stats that would change, the most first.
    changes: Vec<(String, i64)>,
    /// What is said if none would.
    verdict: String,
}

/// The item's picture, how many the player has, its description, and for equipment what it would do for each member.
pub(super) fn describe<G: RpgGame>(cx: &mut Context<G>, item: &Item, color: Color) -> Sketch {
    let members = cx.game.party().members.iter().take(MOST_WEARERS);
    Ware {
        wearers: members.filter_map(|member| compare(cx, member, item)).collect(),
        name: cx.name_of(item),
        icon: lens::image(cx, &item.icon).unwrap_or_else(|| glyphs::image(&glyphs::GEM, color)),
        owned: lens::counted(cx, "bag-owned", cx.flags.item_count(&item.id) as usize),
        description: cx.description_of(item),
        color,
    }
    .sketch()
}

fn compare<G: 'static>(cx: &Context<G>, member: &Fighter, item: &Item) -> Option<Wearer> {
    let (tables, slot) = (cx.tables(), item.slot.as_ref()?);
    let (can_wear, now) = (member.can_equip(&tables, &item.id), member.stats(&tables));
    let next = if can_wear { member.stats_with(&tables, slot, Some(&item.id)) } else { now };
    let change = |key| (cx.name_of(&tables.stats[key]), i64::from(next[key]) - i64::from(now[key]));
    let mut changes: Vec<_> = tables.stats.keys().map(change).filter(|(_, by)| *by != 0).collect();
    changes.sort_by_key(|(_, by)| -by.abs());
    let verdict = match can_wear {
        _ if member.equipment.get(slot) == Some(&item.id) => "equip-worn",
        true => "equip-same",
        false => "equip-unfit",
    };
    Some(Wearer { name: cx.fighter_name(member), can_wear, changes, verdict: cx.translation.text(verdict) })
}

impl Ware {
    fn sketch(self) -> Sketch {
        Sketch::panel(move |ui, inside| self.paint(ui, inside))
    }

    fn paint(&self, ui: &mut Ui, mut inside: Rect) {
        inside.min.y += 3.0;
        if self.wearers.is_empty() {
            let height = (inside.size().y - 22.0 - 4.0 * ui.line_height()).clamp(36.0, 66.0);
            self.paint_icon(ui, cut_top(&mut inside, height));
            let mut line = inset(cut_top(&mut inside, 17.0), vec2(0.0, 1.0));
            line.min.y += 2.0;
            trailing(ui, &self.owned, &mut line, ui.theme.dim);
            ui.line(&self.name, line, TextAlign::Start, ui.theme.accent);
            rule(ui, &mut inside);
        } else {
            let mut head = cut_top(&mut inside, 36.0);
            self.paint_icon(ui, cut_left(&mut head, 38.0));
            head = inset(head, vec2(0.0, 4.0));
            head.min.x += 6.0;
            ui.line(&self.name, cut_top(&mut head, 14.0), TextAlign::Start, ui.theme.accent);
            ui.line(&self.owned, head, TextAlign::Start, ui.theme.dim);
            inside.min.y += 1.0;
            let mut table = cut_bottom(&mut inside, 5.0 + LINE * self.wearers.len() as f32);
            rule(ui, &mut table);
            self.wearers.iter().for_each(|wearer| wearer.paint(ui, cut_top(&mut table, LINE)));
        }
        paragraph(ui, &self.description, &mut inside, TextAlign::Start, ui.theme.text.color);
    }

    fn paint_icon(&self, ui: &mut Ui, area: Rect) {
        paint::exhibit(ui, Some(&self.icon), &self.name, area, self.color, Color::WHITE);
    }
}

impl Wearer {
    fn paint(&self, ui: &mut Ui, mut line: Rect) {
        if self.changes.is_empty() {
            trailing(ui, &self.verdict, &mut line, ui.theme.dim);
        }
        // Where the names do not all fit, the smaller changes go without theirs.
        for (place, (stat, by)) in self.changes.iter().enumerate().take(3) {
            let named = format!("{stat} {by:+}");
            let has_room = place == 0 || ui.text_size(&named).x <= line.size().x - 36.0;
            let color = change_color(ui, *by > 0);
            trailing(ui, &if has_room { named } else { format!("{by:+}") }, &mut line, color);
            line.max.x -= 3.0;
        }
        ui.line(&self.name, line, TextAlign::Start, if self.can_wear { ui.theme.text.color } else { ui.theme.dim });
    }
}
