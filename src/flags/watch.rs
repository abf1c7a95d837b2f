//! Notice of which flags have changed.

use super::EventId;
use rustc_hash::FxHashMap;
use std::{collections::BTreeMap, sync::Arc};

/// The name of one thing in [`Flags`](super::Flags).
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Flag {
    /// A switch or a variable, without its `$`.
    Variable(String),
    /// One of an event's own switches, without its `$self_`.
    SelfSwitch(EventId, String),
    /// The count of an item.
    Item(String),
    /// The money.
    Money,
    /// The timer, which gives notice when it starts or stops and at each whole second.
    Timer,
    /// How often a node of dialogue has been visited.
    Visits(String),
}

/// How much one reader has heard from [`Flags::changes`](super::Flags::changes). Any number can watch at once.
#[derive(Clone, Debug, Default)]
pub struct Watch {
    log: Option<Arc<()>>,
    time: u64,
}

/// When each flag last changed. It holds a flag once, so it does not grow with play.
#[derive(Debug, Default)]
pub(super) struct Log {
    /// Tells this log from the one of other flags that were put in these ones' place.
    identity: Arc<()>,
    pub time: u64,
    by_time: BTreeMap<u64, Flag>,
    times: FxHashMap<Flag, u64>,
}

impl Log {
    pub fn note(&mut self, flag: Flag) {
        self.time += 1;
        if let Some(earlier) = self.times.insert(flag.clone(), self.time) {
            self.by_time.remove(&earlier);
        }
        self.by_time.insert(self.time, flag);
    }

    pub fn since(&self, watch: &mut Watch) -> Option<Vec<Flag>> {
        let since = std::mem::replace(&mut watch.time, self.time);
        if !watch.log.as_ref().is_some_and(|log| Arc::ptr_eq(log, &self.identity)) {
            watch.log = Some(self.identity.clone());
            return None;
        }
        Some(self.by_time.range(since + 1..).map(|(_, flag)| flag.clone()).collect())
    }
}

/// A copy of the flags goes its own way, so it starts a log of its own.
impl Clone for Log {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// Flags are equal by what they hold, however they came to.
impl PartialEq for Log {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
