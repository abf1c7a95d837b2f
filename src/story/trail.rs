//! What a player has come across.

use crate::flags::EventId;
use std::{
    any::Any,
    collections::{BTreeMap, BTreeSet},
};

/// The context keeps one while a tool asks it to.
#[derive(Default)]
pub(crate) struct Trail {
    /// The numbers of the lines and options that have been shown, by file.
    pub lines: BTreeMap<String, BTreeSet<u32>>,
    pub events: BTreeSet<EventId>,
    pub maps: BTreeSet<String>,
}

impl Trail {
    /// Takes the context's field alone, so that the others can be borrowed beside it.
    pub fn of(slot: &mut Option<Box<dyn Any>>) -> Option<&mut Self> {
        slot.as_mut()?.downcast_mut()
    }
}
