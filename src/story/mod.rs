//! Dialogue and events, which a writer makes in [Yarn](https://docs.yarnspinner.dev) with no Rust.
//!
//! Every `.yarn` file in the game's `dialogue` folder is part of its [`Story`]. A [`Dialogue`] runs one node of that,
//! and [`Script::talk`](crate::state::Script::talk) is the short way to run one.

mod book;
pub mod commands;
mod dialogue;
mod window;
pub mod yarn;

pub use book::Story;
pub use dialogue::{Dialogue, Progress};

pub(crate) use book::read;
