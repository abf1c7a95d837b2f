//! What a save holds of a zone: its seed, and how it differs from its files.

use super::{Happening, Thing, ThingId, Zone, thing::State};
use crate::{ai::is_default, geom::Vec2};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::{collections::BTreeSet, rc::Rc};

/// In pixels from 0,0. Past it, an `f32` cannot tell one pixel from the next.
const FURTHEST: f32 = (1 << 24) as f32;
/// Far below the handles of what the files put there.
const MOST_SPAWNED: u64 = 1 << 60;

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

impl SavedThing {
    /// An edited save may have one that is not. It is dropped, which puts one from the files back as it began.
    fn is_possible(&self) -> bool {
        let State { home, aim, stride, push, anchor, steering, .. } = &*self.state;
        let points = [self.at, *home, *push].into_iter().chain(anchor.map(|(_, offset)| offset));
        points.chain(steering.waypoints().iter().copied()).all(is_near)
            && (*aim == Vec2::ZERO || aim.is_normalized())
            && (stride.length() <= 1.0 || stride.is_normalized())
    }
}

fn is_near(point: Vec2) -> bool {
    point.abs().cmple(Vec2::splat(FURTHEST)).all()
}

impl Serialize for Zone {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.ledger, self.changes()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Zone {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (mut ledger, mut waiting): (Ledger, Vec<SavedThing>) = Deserialize::deserialize(deserializer)?;
        waiting.retain(SavedThing::is_possible);
        ledger.happenings.retain(|it| !matches!(it, Happening::Hit { point, .. } if !is_near(*point)));
        let spawned = waiting.iter().map(|thing| thing.id).filter(|id| !id.is_original());
        ledger.spawned = spawned.fold(ledger.spawned, |most, id| most.max(id.0));
        if ledger.spawned > MOST_SPAWNED {
            return Err(serde::de::Error::custom(format!("a zone can have spawned at most {MOST_SPAWNED} things")));
        }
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
