//! What a save names and the tables no longer have.

use super::{
    Party, Tables,
    tables::{Record, Table},
};
use crate::flags::Flags;
use std::{collections::BTreeSet, fmt};

/// An id in a save that the tables lack. It stays in the save, and works again if the tables get it back.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Missing {
    /// What it is the id of, such as `"species"` or `"move"`.
    pub kind: &'static str,
    /// The id.
    pub id: String,
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} `{}`", self.kind, self.id)
    }
}

impl Party {
    /// Each id that the fighters, the quests or the bag use and the tables lack, once, in order.
    pub fn missing(&self, tables: &Tables, bag: &Flags) -> Vec<Missing> {
        let mut missing = BTreeSet::new();
        for fighter in self.members.iter().chain(&self.storage).chain(&self.away) {
            missing.extend(lacking(&tables.species, [&fighter.species]));
            missing.extend(lacking(&tables.heroes, fighter.hero.iter().chain(&fighter.look)));
            missing.extend(lacking(&tables.moves, fighter.moves.iter().map(|known| &known.id)));
            missing.extend(lacking(&tables.statuses, fighter.statuses.iter().map(|ailment| &ailment.id)));
            missing.extend(lacking(&tables.stats, fighter.ivs.keys().chain(fighter.bonus.keys())));
            missing.extend(lacking(&tables.items, fighter.equipment.values()));
        }
        missing.extend(lacking(&tables.items, bag.items().map(|(id, _)| id)));
        missing.extend(lacking(&tables.quests, self.quests.iter().map(|quest| &quest.id)));
        missing.into_iter().collect()
    }
}

fn lacking<T: Record>(
    table: &Table<T>,
    ids: impl IntoIterator<Item = impl AsRef<str>>,
) -> impl Iterator<Item = Missing> {
    let lacked = ids.into_iter().filter(|id| table.get(id.as_ref()).is_none());
    lacked.map(|id| Missing { kind: T::KIND, id: id.as_ref().into() })
}
