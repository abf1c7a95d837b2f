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
mod warnings;
mod window;

pub use builder::App;
pub use replay::Replay;
pub(crate) use {run::Run, window::play};
