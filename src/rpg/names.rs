//! The words of the tables and the party, as the player reads them.

use super::{
    Fighter, Refusal, Tables,
    tables::{Quest, Record, Status, Table, Trainer, attribute_key, step_key},
};
use crate::{Translation, state::Context};

/// Each name is in the player's language, and is plain text, never markup.
impl<G: 'static> Context<G> {
    /// The name of a species, a move, an item or any other record.
    pub fn name_of(&self, record: &impl Record) -> String {
        self.translation.text_or(&record.translation_key(), record.name())
    }

    /// The same by id. If the table has no such record, it is the id.
    pub fn name_in<T: Record>(&self, table: &Table<T>, id: &str) -> String {
        table.get(id).map_or_else(|| id.into(), |record| self.name_of(record))
    }

    /// The description of a record, or `""`.
    pub fn description_of(&self, record: &impl Record) -> String {
        self.translation.text_or(&attribute_key(record, "description"), record.description())
    }

    /// What the story says of a fighter, or else its description as a hero, or else `""`.
    pub fn profile_of(&self, fighter: &Fighter) -> String {
        let described = || Some(self.description_of(self.tables().heroes.get(fighter.hero.as_ref()?)?));
        fighter.profile.clone().or_else(described).unwrap_or_default()
    }

    /// A fighter's nickname, or else its name as a hero, or else that of its species.
    pub fn fighter_name(&self, fighter: &Fighter) -> String {
        match (&fighter.nickname, &fighter.hero) {
            (Some(nickname), _) => crate::text::inert(nickname),
            (_, Some(hero)) => self.name_in(&self.tables().heroes, hero),
            _ => self.name_in(&self.tables().species, &fighter.species),
        }
    }

    /// A status in a few letters: its `short`, or else its name.
    pub fn short_name(&self, status: &Status) -> String {
        let short = self.translation.text_or(&attribute_key(status, "short"), &status.short);
        if short.is_empty() { self.name_of(status) } else { short }
    }

    /// The name of a pocket of the bag.
    pub fn pocket_name(&self, pocket: &str) -> String {
        self.translation.text_or(&Translation::key("pocket", pocket), pocket)
    }

    /// The name of an equipment slot.
    pub fn slot_name(&self, slot: &str) -> String {
        self.translation.text_or(&Translation::key("slot", slot), &Tables::slot_title(slot))
    }

    /// What a trainer says when beaten, or `""`.
    pub fn defeat_text(&self, trainer: &Trainer) -> String {
        self.translation.text_or(&attribute_key(trainer, "defeat"), &trainer.defeat)
    }

    /// The text of one step of a quest, or `""`.
    pub fn step_text(&self, quest: &Quest, step: &str) -> String {
        self.translation.text_or(&step_key(quest, step), quest.step(step).unwrap_or_default())
    }

    /// Why something cannot be done.
    pub(super) fn refusal_text(&self, refusal: Refusal) -> String {
        self.translation.word(refusal.text()).into()
    }

    /// An amount of money with the currency, such as "120 G".
    pub fn money_text(&self, amount: u32) -> String {
        format!("{amount} {}", self.translation.text_or("currency", &self.tables().rules.currency)).trim_end().into()
    }
}
