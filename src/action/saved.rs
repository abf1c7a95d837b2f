//! What a save holds of a zone: its seed, and how it differs from its files.

use super::{Happening, Thing, ThingId, Zone, thing::State};
use crate::{ai::is_default, geom::Vec2};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::{collections::BTreeSet, rc::Rc};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Ledger {
    /// `None` until it is first opened.
    pub seed: Option<u64>,
    /// In ticks.
    pub clock: u32,
    /// How many things have been spawned.
    pub spawned: u64,
    /// Those that the files put there, and that have been removed.
    pub gone: BTreeSet<ThingId>,
    /// What the next tick is to report.
    #[serde(default, skip_serializing_if = "is_default")]
    pub happenings: Vec<Happening>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct SavedThing {
    id: ThingId,
    kind: Rc<str>,
    at: Vec2,
    state: Box<State>,
}

impl Serialize for Zone {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.ledger, self.changes()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Zone {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (ledger, waiting) = Deserialize::deserialize(deserializer)?;
        Ok(Self { ledger, waiting, ..Self::default() })
    }
}

impl Zone {
    /// The things that are not as the files put them, in the order of their handles.
    pub(super) fn changes(&self) -> Vec<SavedThing> {
        let saved = |thing: &Thing| {
            let state = thing.state.clone()?;
            Some(SavedThing { id: thing.id, kind: thing.kind.name.clone(), at: thing.position, state })
        };
        let things = self.things.iter().filter(|thing| !thing.is_gone).filter_map(saved);
        let mut changes: Vec<_> = things.chain(self.waiting.iter().cloned()).collect();
        changes.sort_unstable_by_key(|thing| thing.id);
        changes
    }

    /// Makes the changes to a zone that is as its files have it. Those to things that the files no longer have, or that
    /// are of another kind now, are dropped.
    pub(super) fn apply(&mut self, changes: Vec<SavedThing>) {
        self.ledger.gone.clone().into_iter().for_each(|id| self.despawn(id));
        for SavedThing { id, kind, mut at, mut state } in changes {
            let Ok(kind) = self.kinds.get(&kind).cloned() else { continue };
            if id.is_original() {
                let Some(original) = self.get(id).filter(|thing| thing.kind.name == kind.name) else { continue };
                // One that has never moved goes where the map now has it.
                at = if at == state.home { original.position } else { at };
                state.home = original.position;
            }
            self.despawn(id);
            self.ledger.gone.remove(&id);
            state.doing.take_if(|name| !kind.moves.contains_key(name));
            state.shield = state.shield.min(kind.shield());
            let position = if kind.walks() && state.anchor.is_none() { self.room_for(&kind, at) } else { at };
            self.insert(Thing { id, kind, position, state: Some(state), is_gone: false });
        }
    }
}
