//! Playing a game from a test, with no window.

mod controls;
mod playtest;

pub use playtest::Playtest;
