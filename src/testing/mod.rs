//! Playing a game from a test, with no window.

mod controls;
mod playtest;
mod widgets;

pub use playtest::Playtest;
