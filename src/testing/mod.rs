//! Playing a game from a test, with no window.

mod playtest;

pub use playtest::Playtest;
