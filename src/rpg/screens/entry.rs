//! One row of a list of items, moves, species or quests.

use super::{
    glyphs,
    paint::{Chip, SLATE, picture, trailing},
};
use crate::{
    Color, Image,
    geom::{Rect, vec2},
    state::Context,
    text::TextAlign,
    ui::{
        Menu, MenuItem, Ui, WidgetId,
        painter::{cut_left, cut_right},
    },
};

/// The room for an icon, and for what stands before it.
const ICON: f32 = 16.0;
const LEAD: f32 = 20.0;

/// From start to end: a lead, an icon, the name, a chip and a detail.
#[derive(Default)]
pub(super) struct Entry {
    /// Words such as a number or a slot, and the least room for them.
    pub lead: Option<(String, f32)>,
    /// Whether the lead is what names it, to the eye and to a test.
    pub is_led: bool,
    /// `Some(None)` is an icon that the game has not drawn.
    pub icon: Option<Option<Image>>,
    pub name: String,
    pub chip: Option<Chip>,
    pub detail: String,
    /// A dim entry can still be chosen, so that the player is told why not.
    pub is_dim: bool,
}

impl Entry {
    pub fn new(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    pub fn numbered(self, number: usize) -> Self {
        Self { lead: Some((format!("{number:03}"), LEAD)), ..self }
    }

    pub fn dim_if(self, is_dim: bool) -> Self {
        Self { is_dim, ..self }
    }

    fn item(self, index: usize, height: f32) -> MenuItem<usize> {
        let label = self.lead.as_ref().filter(|_| self.is_led).map_or(&self.name, |(lead, _)| lead);
        MenuItem::new(label, index).painted(vec2(0.0, height), move |ui, cell, is_current| {
            if is_current {
                ui.highlight(cell);
            }
            self.paint(ui, Rect { min: cell.min + vec2(ui.theme.indent(), 0.0), max: cell.max - vec2(3.0, 0.0) });
        })
    }

    fn paint(&self, ui: &mut Ui, mut row: Rect) {
        let color = if self.is_dim { ui.theme.dim } else { ui.theme.text.color };
        if let Some((lead, width)) = &self.lead {
            ui.line(
                lead,
                cut_left(&mut row, *width),
                TextAlign::Start,
                if self.is_led { ui.theme.text.color } else { ui.theme.dim },
            );
        }
        if let Some(icon) = &self.icon {
            let image = icon.clone().unwrap_or_else(|| glyphs::image(&glyphs::GEM, SLATE));
            let tint = Color::WHITE.with_alpha(if self.is_dim { 140 } else { 255 });
            picture(ui, &image, cut_left(&mut row, ICON), 1.0, tint);
            row.min.x += 3.0;
        }
        let end = row.max.x;
        trailing(ui, &self.detail, &mut row, color);
        if let Some(chip) = &self.chip {
            // Chips line up, whatever the details beside them.
            row.max.x = row.max.x.min(end - 38.0);
            let width = chip.width(ui).clamp(40.0, 64.0);
            chip.paint(ui, cut_right(&mut row, width));
            row.max.x -= 3.0;
        }
        ui.line(&self.name, row, TextAlign::Start, color);
    }
}

/// Fills a list, whose values are then the indices of the entries. Without a `cursor`, that stays where it is.
pub(super) fn set_entries<G: 'static>(
    cx: &mut Context<G>,
    list: WidgetId<Menu<usize>>,
    entries: Vec<Entry>,
    cursor: Option<usize>,
    row_height: f32,
) {
    cx.edit(list, |list| fill(list, entries, cursor, row_height));
}

fn fill(list: &mut Menu<usize>, entries: Vec<Entry>, cursor: Option<usize>, row_height: f32) {
    list.set_items(entries.into_iter().enumerate().map(|(index, entry)| entry.item(index, row_height)));
    list.set_index(cursor.unwrap_or(list.index()));
}
