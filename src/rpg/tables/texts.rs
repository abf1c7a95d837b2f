//! The words in the tables, and the keys that translate them.

use super::{Quest, Record, Table, Tables};
use crate::Translation;

impl Tables {
    /// Every name, description and line that a player can read, as its translation key and what is written.
    pub fn texts(&self) -> Vec<(String, String)> {
        let mut texts = Vec::new();
        add(&mut texts, &self.stats, |_| Vec::new());
        add(&mut texts, &self.elements, |_| Vec::new());
        add(&mut texts, &self.statuses, |status| vec![(attribute_key(status, "short"), status.short.clone())]);
        add(&mut texts, &self.moves, |_| Vec::new());
        add(&mut texts, &self.species, |_| Vec::new());
        add(&mut texts, &self.heroes, |_| Vec::new());
        add(&mut texts, &self.items, |_| Vec::new());
        add(&mut texts, &self.trainers, |trainer| vec![(attribute_key(trainer, "defeat"), trainer.defeat.clone())]);
        add(&mut texts, &self.quests, |quest| {
            quest.steps.iter().map(|(step, text)| (step_key(quest, step), text.clone())).collect()
        });
        texts.extend(self.shops.iter().map(|shop| (shop.translation_key(), shop.name.clone())));
        texts.extend(self.pockets().into_iter().map(|pocket| (Translation::key("pocket", pocket), pocket.into())));
        texts.extend(self.rules.slots.iter().map(|slot| (Translation::key("slot", slot), Self::slot_title(slot))));
        texts.push(("currency".into(), self.rules.currency.clone()));
        texts.push(("game-name".into(), self.screens.title.name.clone()));
        texts.push(("game-credits".into(), self.screens.credits.join("\n")));
        texts.retain(|(_, written)| !written.is_empty());
        texts
    }

    /// A slot has only an id, so "off_hand" reads "Off hand".
    pub(in crate::rpg) fn slot_title(slot: &str) -> String {
        let mut letters = slot.chars().map(|letter| if letter == '_' { ' ' } else { letter });
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }
}

fn add<T: Record>(texts: &mut Vec<(String, String)>, table: &Table<T>, more: impl Fn(&T) -> Vec<(String, String)>) {
    for row in table.iter() {
        texts.push((row.translation_key(), row.name().into()));
        texts.push((attribute_key(row, "description"), row.description().into()));
        texts.extend(more(row));
    }
}

pub(in crate::rpg) fn attribute_key(record: &impl Record, attribute: &str) -> String {
    format!("{}.{attribute}", record.translation_key())
}

pub(in crate::rpg) fn step_key(quest: &Quest, step: &str) -> String {
    attribute_key(quest, &Translation::key("step", step))
}
