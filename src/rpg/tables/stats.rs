//! The game's own stats, and numbers that go with them.

use super::{Check, Key, Link, outline::Pairs, table::record};
use serde::Deserialize;
use std::ops;

/// How many stats a game may have.
pub(crate) const MOST_STATS: usize = 12;

/// One of the numbers that every fighter has. `hp` is needed, and `mp` and `speed` have their meaning if present.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Stat {
    /// Its id.
    pub id: String,
    /// What the player reads.
    pub name: String,
}

record!(Stat, "stat", name);

impl Stat {
    fn check_fields(&mut self, _: &mut Check) {}
}

/// A value for each stat: `stats[key]`, for each of `tables.stats.keys()`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats([u32; MOST_STATS]);

impl ops::Index<Key<Stat>> for Stats {
    type Output = u32;

    fn index(&self, key: Key<Stat>) -> &u32 {
        &self.0[key.0 as usize]
    }
}

impl ops::IndexMut<Key<Stat>> for Stats {
    fn index_mut(&mut self, key: Key<Stat>) -> &mut u32 {
        &mut self.0[key.0 as usize]
    }
}

/// A number for each of some records, written `{"attack": 4}`.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "Pairs<Link<T>, f32>", bound = "")]
pub struct Amounts<T>(pub(super) Vec<(Link<T>, f32)>);

impl<T> Amounts<T> {
    /// The number for one record, if there is one.
    pub fn get(&self, key: Key<T>) -> Option<f32> {
        for (link, amount) in self.0.as_slice() {
            if link.key.0 == key.0 {
                return Some(*amount);
            }
        }
        None
    }

    /// Each record and its number, as written.
    pub fn iter(&self) -> impl Iterator<Item = (&Link<T>, f32)> {
        self.0.iter().map(|(link, amount)| (link, *amount))
    }
}

impl<T> Default for Amounts<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> From<Pairs<Link<T>, f32>> for Amounts<T> {
    fn from(pairs: Pairs<Link<T>, f32>) -> Self {
        Self(pairs.0)
    }
}
