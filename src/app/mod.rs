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
mod window;

pub use builder::App;
#[cfg(feature = "tools")]
pub(crate) use replay::MOST_TICKS;
pub use replay::Replay;
pub(crate) use {
    run::Run,
    start::{Nudge, Start},
    window::play,
};
