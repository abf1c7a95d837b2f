//! Saved games: slots, an autosave, and the screens that show them.
//!
//! [`App::saves`](crate::App::saves) turns saving on. A save holds the game's own data, the flags, the screen's
//! effects, the music and the random numbers. It replaces the one before all at once, and keeps that as a backup.

mod commands;
mod context;
mod desk;
mod file;
mod map;
#[cfg(feature = "tools")]
mod memento;
mod missing;
mod parts;
mod preview;
mod rules;
mod screens;
mod shelf;
mod slot;
mod snapshot;
mod thumbnail;

pub use rules::Saves;
pub use screens::{LoadScreen, SaveScreen};
pub use slot::{Contents, Slot, Summary};

#[cfg(feature = "tools")]
pub(crate) use memento::Memento;
pub(crate) use {
    commands::FORBIDDEN as NO_SAVING,
    desk::{after_tick, install},
    shelf::Files,
};
