//! Where a save is kept, and what a list of saves shows.

use crate::Ticks;
use serde::{Deserialize, Serialize};

/// A place for one save. It has no name that a player could choose, and so is never a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Slot {
    /// The one that [`Context::autosave`](crate::state::Context::autosave) writes.
    Auto,
    /// One of the player's own, counted from 1.
    Number(u16),
}

impl Slot {
    pub(super) fn file(self) -> String {
        match self {
            Self::Auto => "auto.save".into(),
            Self::Number(number) => format!("slot-{number}.save"),
        }
    }

    pub(super) fn backup(self) -> String {
        self.file() + ".backup"
    }

    /// The slot whose file or backup has this name.
    pub(super) fn of_file(name: &str) -> Option<Self> {
        let number = name.strip_prefix("slot-").and_then(|rest| rest.split('.').next()?.parse().ok());
        Some(number.map_or(Self::Auto, Self::Number)).filter(|slot| name == slot.file() || name == slot.backup())
    }
}

/// What is in a [`Slot`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contents {
    /// Nothing.
    Empty,
    /// A save that is whole.
    Saved(Summary),
    /// A save that has been cut short, changed or lost.
    Damaged {
        /// The save before it, if that is whole.
        backup: Option<Summary>,
    },
    /// A save from a later version of the game. It is never loaded, replaced or deleted.
    Newer,
}

impl Contents {
    /// The summary of what can be loaded: the save, or else its backup.
    pub fn summary(&self) -> Option<&Summary> {
        match self {
            Self::Saved(summary) | Self::Damaged { backup: Some(summary) } => Some(summary),
            _ => None,
        }
    }
}

/// What tells one save from another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Summary {
    /// Where the player was.
    pub place: String,
    /// The key of a [message](crate::Translation::text_or) that is shown for `place`, so that it follows the language.
    pub place_key: String,
    /// Anything else, such as the hero's name and level. It is shown as it is.
    pub detail: String,
    /// How long the game had been played.
    pub played: Ticks,
    /// Greater than that of every save that was there when it was written. Unlike a date, it needs no clock.
    pub serial: u64,
}
