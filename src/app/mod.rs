//! Describing a game, and running it in a window.

mod builder;
mod display;
mod keyboard;
mod pacer;
#[cfg(feature = "gamepad")]
mod pads;
mod pointer;
mod replay;
mod run;
mod start;
mod trace;
mod warnings;
#[cfg(target_family = "wasm")]
mod web;
mod window;

pub use builder::App;
pub use replay::Replay;
#[cfg(feature = "tools")]
pub(crate) use {
    builder::as_program,
    replay::MOST_TICKS,
    window::{Aide, play},
};
pub(crate) use {
    run::Run,
    start::{Nudge, Start},
};
