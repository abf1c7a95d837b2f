//! Flags that are read, and that nothing sets.

use super::Game;
use crate::{
    Error,
    error::nearest,
    flags::{EventId, Value},
};
use std::collections::{BTreeMap, BTreeSet};

const OWN: &str = "self_";

/// Each error in here is blank, and only has the place of the reading.
#[derive(Default)]
pub(super) struct Ledger {
    /// Self switches are here too, whoever's they are.
    set: BTreeSet<String>,
    read: Vec<(String, Error)>,
    /// The self switches that each event has set.
    own: BTreeMap<EventId, BTreeSet<String>>,
    read_own: Vec<(EventId, String, Error)>,
    /// Those that run scripts which cannot be followed, and self switches that any event may have set.
    pub lost_events: BTreeSet<EventId>,
    anyones: BTreeSet<String>,
    given: BTreeSet<String>,
    wanted: Vec<(String, Error)>,
    pub gives_anything: bool,
}

impl Ledger {
    /// `name` has no `$`. With no `owner`, a self switch may be anyone's.
    pub fn set(&mut self, name: &str, owner: Option<&EventId>) {
        self.set.insert(name.into());
        match owner {
            Some(owner) if name.starts_with(OWN) => _ = self.own.entry(owner.clone()).or_default().insert(name.into()),
            _ => {}
        }
    }

    pub fn set_on_anyone(&mut self, name: &str) {
        self.set.insert(name.into());
        self.anyones.insert(name.into());
    }

    pub fn read(&mut self, name: &str, owner: Option<&EventId>, place: Error) {
        match owner.filter(|_| name.starts_with(OWN)) {
            Some(owner) => self.read_own.push((owner.clone(), name.into(), place)),
            None => self.read.push((name.into(), place)),
        }
    }

    pub fn give(&mut self, item: &str) {
        self.given.insert(item.into());
    }

    pub fn want(&mut self, item: &str, place: Error) {
        self.wanted.push((item.into(), place));
    }

    pub fn check(&self, game: &mut Game) {
        // One that is declared with a value of its own is a constant.
        let is_constant = |(_, value): &(&str, &Value)| **value != value.kind().zero();
        let constants: BTreeSet<_> = game.program.variables().filter(is_constant).map(|(name, _)| name).collect();
        let is_excused = |name: &str| {
            constants.contains(name) || game.set_in_rust.iter().any(|other| other == name) || game.unread.yarn_has(name)
        };
        let mut faults = Vec::new();
        for (name, place) in self.read.iter().filter(|(name, _)| !self.set.contains(name) && !is_excused(name)) {
            faults.push(never(place, format!("`${name}` is read, and nothing sets it"), "$", name, &self.set));
        }
        let none = BTreeSet::new();
        for (owner, name, place) in &self.read_own {
            let own = self.own.get(owner).unwrap_or(&none);
            if !(own.contains(name)
                || self.anyones.contains(name)
                || self.lost_events.contains(owner)
                || is_excused(name))
            {
                let message = format!("`${name}` is read, and nothing sets it for the event `{}`", owner.event);
                faults.push(never(place, message, "$", name, own));
            }
        }
        // In the kit, the tables say which items there are, and shops and battles give them too.
        if game.tables.is_none() && !self.gives_anything {
            for (item, place) in self.wanted.iter().filter(|(item, _)| !self.given.contains(item) && !is_excused(item))
            {
                faults.push(never(
                    place,
                    format!("the item `{item}` is asked for, and nothing gives it"),
                    "",
                    item,
                    &self.given,
                ));
            }
        }
        game.faults.extend(faults);
    }
}

fn never(place: &Error, message: String, sign: &str, name: &str, known: &BTreeSet<String>) -> Error {
    let advice = match nearest(name, known) {
        Some(other) => format!("did you mean `{sign}{other}`?"),
        None => "if Rust does, list it in `App::set_in_rust`".into(),
    };
    place.with_message(format!("{message}; {advice}"))
}
