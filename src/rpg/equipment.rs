//! Wearing things.

use super::{
    Fighter, Refusal, Tables,
    tables::{Item, Species, Stats},
};
use crate::flags::Flags;

impl Species {
    /// Whether the item is equipment, of a kind that this species or class wears.
    pub fn can_equip(&self, item: &Item) -> bool {
        item.slot.is_some() && item.kind.as_ref().is_none_or(|kind| self.equips.contains(kind))
    }
}

impl Fighter {
    /// Whether it can wear the item with this id.
    pub fn can_equip(&self, tables: &Tables, item: &str) -> bool {
        tables.species.get(&self.species).zip(tables.items.get(item)).is_some_and(|(own, item)| own.can_equip(item))
    }

    /// The stats that it would have with `item` in `slot`, or with nothing there. Compare them with [`Fighter::stats`].
    pub fn stats_with(&self, tables: &Tables, slot: &str, item: Option<&str>) -> Stats {
        let mut trying = self.clone();
        trying.equipment.remove(slot);
        trying.equipment.extend(item.map(|item| (slot.into(), item.into())));
        trying.stats(tables)
    }

    /// Puts on an item from the bag. Whatever was in its slot goes into the bag.
    pub fn equip(&mut self, tables: &Tables, bag: &mut Flags, item: &str) -> Result<(), Refusal> {
        let slot = tables.items.get(item).and_then(|item| item.slot.clone());
        let slot = slot.filter(|_| self.can_equip(tables, item)).ok_or(Refusal::CannotEquip)?;
        Refusal::NoItem.unless(bag.item_count(item) > 0)?;
        bag.add_items(item, -1);
        if let Some(old) = self.equipment.insert(slot, item.into()) {
            bag.add_items(&old, 1);
        }
        self.fit(tables);
        Ok(())
    }

    /// Moves into the bag what it can no longer wear. What the tables lack stays on.
    pub(super) fn shed_misfits(&mut self, tables: &Tables, bag: &mut Flags) {
        let Some(species) = tables.species.get(&self.species) else { return };
        for (slot, id) in self.equipment.clone() {
            if tables.items.get(&id).is_some_and(|item| !species.can_equip(item)) {
                self.unequip(tables, bag, &slot);
            }
        }
    }

    /// Moves whatever is in a slot into the bag, and says whether there was anything.
    pub fn unequip(&mut self, tables: &Tables, bag: &mut Flags, slot: &str) -> bool {
        let Some(old) = self.equipment.remove(slot) else { return false };
        bag.add_items(&old, 1);
        self.fit(tables);
        true
    }

    /// Moves whatever the tables now give another slot to that one, or into the bag if that is taken or there is none.
    pub(super) fn fit_equipment(&mut self, tables: &Tables, bag: &mut Flags) {
        let is_astray =
            |slot: &String, id: &mut String| tables.items.get(id).is_some_and(|item| item.slot.as_ref() != Some(slot));
        for (_, id) in Vec::from_iter(self.equipment.extract_if(.., is_astray)) {
            match tables.items.get(&id).and_then(|item| item.slot.clone()) {
                Some(slot) if !self.equipment.contains_key(&slot) => _ = self.equipment.insert(slot, id),
                _ => bag.add_items(&id, 1),
            }
        }
    }
}
