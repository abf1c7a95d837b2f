//! Dialogue and events, which a writer makes in [Yarn](https://docs.yarnspinner.dev) with no Rust.
//!
//! Every `.yarn` file in the game's `dialogue` folder is part of its [`Story`]. A [`Dialogue`] runs one node of that,
//! and [`Script::talk`](crate::state::Script::talk) is the short way to run one. An [`Overworld`] plays maps, whose
//! [`events`] run nodes.

mod book;
pub mod commands;
mod dialogue;
pub mod events;
mod overworld;
mod trail;
#[cfg(feature = "tools")]
mod unseen;
mod window;
pub mod yarn;

pub use book::Story;
pub use dialogue::{Dialogue, Progress};

pub use overworld::{MapState, Overworld, World};

pub(crate) use book::read;
#[cfg(feature = "tools")]
pub(crate) use overworld::{
    Plan, START, air_faults, all_maps, arrival, canonical_path, map_id, resolve_map, title_key,
};
pub(crate) use overworld::{
    Site, action_toward, event_that_runs, events_of_map, lasting_place, somewhere_on, start_over,
};
pub(crate) use trail::Trail;
#[cfg(feature = "tools")]
pub(crate) use {book::yarn_files, window::dress as dress_message};
