//! Changing what the party wears.

use super::{dossier::Dossier, entry::Entry, glyphs, lens, paint::SLATE};
use crate::{
    Color, Result,
    rpg::{Fighter, RpgGame},
    state::{Context, State, StateStack},
};

const COLOR: Color = Color::rgb(84, 108, 176);
/// The room for the name of a slot.
const SLOT: f32 = 66.0;

/// Lists a member's slots, and for one of them what in the bag would fit, with the stats that it would give. Left and
/// right turn to the other members.
#[derive(Default)]
pub struct EquipScreen {
    dossier: Dossier,
    member: usize,
    /// The slot that is being changed, as an index into the rules' slots.
    slot: Option<usize>,
    /// The item that each entry of the list stands for, if any.
    listed: Vec<Option<String>>,
}

impl EquipScreen {
    /// The screen, ready to be opened.
    pub fn new() -> Self {
        Self::default()
    }

    fn wearer<G: RpgGame>(&self, cx: &Context<G>) -> Option<Fighter> {
        cx.game.party().members.get(self.member).cloned()
    }

    fn slot_id<G: RpgGame>(&self, cx: &Context<G>) -> Option<String> {
        cx.tables().rules.slots.get(self.slot?).cloned()
    }

    fn fill<G: RpgGame>(&mut self, cx: &mut Context<G>, cursor: usize) {
        let (wearer, dossier) = (self.wearer(cx), self.dossier);
        let rows = match (&wearer, self.slot_id(cx)) {
            (Some(wearer), Some(slot)) => candidates(cx, wearer, &slot),
            (Some(wearer), None) => slots(cx, wearer),
            (None, _) => Vec::new(),
        };
        let entries;
        (self.listed, entries) = rows.into_iter().unzip();
        dossier.set_entries(cx, entries, Some(cursor));
        dossier.show_fighter(cx, wearer.as_ref());
        dossier.page.set_number(cx, self.member, if self.slot.is_some() { 1 } else { cx.game.party().members.len() });
        let help = self.slot_id(cx).map(|slot| lens::about(cx, "equip-choose", &cx.slot_name(&slot)));
        dossier.page.set_help(cx, help.unwrap_or_else(|| cx.translation.text("equip-help")));
        self.describe(cx);
    }

    fn describe<G: RpgGame>(&self, cx: &mut Context<G>) {
        let (tables, wearer) = (cx.tables(), self.wearer(cx));
        let id = self.listed.get(self.dossier.index(cx)).and_then(Option::as_deref);
        let words = id.and_then(|id| tables.items.get(id)).map_or(String::new(), |item| cx.description_of(item));
        self.dossier.show_footnote(cx, (!self.listed.is_empty()).then_some(words), "equip-no-slots");
        let next = wearer.as_ref().zip(self.slot_id(cx)).map(|(wearer, slot)| wearer.stats_with(&tables, &slot, id));
        self.dossier.show_stats(cx, wearer.as_ref(), next);
    }

    fn wear<G: RpgGame>(&self, cx: &mut Context<G>, item: Option<&str>) {
        let (tables, slot) = (cx.tables(), self.slot_id(cx).unwrap_or_default());
        let Some(wearer) = cx.game.party_mut().members.get_mut(self.member) else { return };
        let has_changed = match item {
            Some(item) => wearer.equip(&tables, &mut cx.flags, item).is_ok(),
            None => wearer.unequip(&tables, &mut cx.flags, &slot),
        };
        if has_changed {
            lens::play(cx, "equip");
        }
    }
}

fn slots<G: RpgGame>(cx: &mut Context<G>, wearer: &Fighter) -> Vec<(Option<String>, Entry)> {
    let tables = cx.tables();
    let row = |slot: &String| {
        let worn = wearer.equipment.get(slot).cloned();
        let entry = match worn.as_ref().and_then(|id| tables.items.get(id)) {
            Some(item) => lens::item_entry(cx, item, String::new()),
            None => Entry::new(worn.clone().unwrap_or("-".into())).dim_if(true),
        };
        (worn, Entry { lead: Some((cx.slot_name(slot), SLOT)), is_led: true, ..entry })
    };
    tables.rules.slots.iter().map(row).collect()
}

fn candidates<G: RpgGame>(cx: &mut Context<G>, wearer: &Fighter, slot: &str) -> Vec<(Option<String>, Entry)> {
    let (tables, mut rows) = (cx.tables(), Vec::new());
    for item in tables.items.iter().filter(|item| item.slot.as_deref() == Some(slot)) {
        let count = cx.flags.item_count(&item.id);
        if count > 0 && wearer.can_equip(&tables, &item.id) {
            rows.push((Some(item.id.clone()), lens::item_entry(cx, item, format!("x{count}"))));
        }
    }
    rows.push((
        None,
        Entry {
            icon: Some(Some(glyphs::image(&glyphs::DOT, SLATE))),
            ..Entry::new(cx.translation.text("equip-nothing"))
        },
    ));
    rows
}

impl<G: RpgGame> State<G> for EquipScreen {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        self.dossier = Dossier::open(cx, "menu-equip", COLOR)?;
        self.fill(cx, 0);
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<G>) -> Result<()> {
        let Dossier { page, list, .. } = self.dossier;
        match (cx.chosen(list), self.slot) {
            (Some(slot), None) => {
                self.slot = Some(slot);
                self.fill(cx, 0);
            }
            (None, _) if !page.is_left(cx) => {
                if let Some(member) = page.turned(cx, self.member, cx.game.party().members.len()) {
                    self.member = member;
                    self.fill(cx, 0);
                } else if cx.changed(list).is_some() {
                    self.describe(cx);
                }
            }
            (None, None) => cx.pop(),
            (chosen, Some(slot)) => {
                chosen.and_then(|index| self.listed.get(index)).inspect(|item| self.wear(cx, item.as_deref()));
                self.slot = None;
                self.fill(cx, slot);
            }
        }
        Ok(())
    }

    fn is_opaque(&self) -> bool {
        true
    }
}
