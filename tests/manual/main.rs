//! The manual: its links lead somewhere, it names every command, and its tutorial makes a game that plays.

#![allow(missing_docs)]

mod blocks;
mod layers;
mod links;
mod markdown;
#[cfg(unix)]
mod new_game;
mod reference;
mod tutorial;

// The tutorial's own tests say `use crate::game`.
use tutorial::finished as game;
