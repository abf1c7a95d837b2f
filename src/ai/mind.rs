//! What one creature is thinking.

use super::is_default;
use crate::scene::{ActorMut, ActorRef};
use serde::{Deserialize, Serialize};
use std::{fmt, rc::Rc};

/// A way of deciding, for creatures that see and act through a `C`.
pub trait Brain<C> {
    /// Runs one tick of the creature whose mind this is.
    fn think(&self, mind: &mut Mind, me: &mut C);
}

/// How some work stands after a tick of it. `()` counts as running, and a `bool` as success or failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It needs another tick.
    Running,
    /// It is done.
    Success,
    /// It cannot be done.
    Failure,
}

impl From<()> for Status {
    fn from((): ()) -> Self {
        Self::Running
    }
}

impl From<bool> for Status {
    fn from(has_succeeded: bool) -> Self {
        if has_succeeded { Self::Success } else { Self::Failure }
    }
}

/// One creature's place in a [`Brain`]. It shows as text, such as `Hunting > Chase`.
///
/// It holds states and nodes by name, so a saved one outlives changes to the brain: what is gone is forgotten.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mind {
    /// The active states or running nodes, each before those inside it.
    pub(super) doing: Vec<Note>,
    /// The states that history goes back to, or the nodes that are cooling down.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) memory: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Note {
    pub name: Rc<str>,
    /// In ticks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub age: u32,
    /// How many times a repeated node has been through.
    #[serde(default, skip_serializing_if = "is_default")]
    pub count: u32,
    /// It runs beside the one before, not inside it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_beside: bool,
}

impl Note {
    pub fn new(name: &Rc<str>) -> Self {
        Self { name: name.clone(), age: 0, count: 0, is_beside: false }
    }

    /// Its name without the number that tells it from its namesakes.
    fn label(&self) -> &str {
        self.name.split('#').next().unwrap_or_default()
    }
}

impl Mind {
    /// Whether a state or node of this name is active, at any depth.
    pub fn is_doing(&self, name: &str) -> bool {
        self.doing.iter().any(|note| note.label() == name)
    }
}

impl fmt::Display for Mind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.doing.iter().enumerate().try_for_each(|(place, note)| {
            let link = if note.is_beside { " + " } else { " > " };
            write!(f, "{}{}", if place == 0 { "" } else { link }, note.label())
        })
    }
}

impl ActorRef<'_> {
    /// What the creature that this actor shows is thinking, as last given to [`ActorMut::set_thought`].
    pub fn thought(self) -> Option<String> {
        self.data::<Mind>().map(Mind::to_string)
    }
}

impl ActorMut<'_> {
    /// Lets tools and tests read a creature's mind through its actor. A [`ZoneView`](crate::action::ZoneView) does it.
    pub fn set_thought(&mut self, mind: &Mind) -> &mut Self {
        self.set_data(mind.clone())
    }
}
