//! Playing a game from a test, with no window.

mod battles;
mod controls;
mod goals;
mod playtest;
mod sound;
mod widgets;

pub use playtest::Playtest;
pub use sound::SAMPLE_RATE;
