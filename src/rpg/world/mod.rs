//! The kit on the maps: encounters, the clock, the party's followers, defeat, and what Yarn can do with it all.

mod builder;
pub mod commands;
mod daylight;
mod encounters;
mod fight;
mod hooks;
mod notes;
mod staging;

pub use builder::Rpg;
