//! What the player is doing, as actions rather than keys.
//!
//! Devices send [`Event`]s at any time. Each tick sees those that came before it, so a list of events and their ticks
//! replays a game exactly.

mod bindings;
mod event;
mod tracker;

pub use bindings::{Action, Bindings};
pub use event::{Button, Event};
/// A key by its place on the keyboard, named as on a US one: `Key::KeyW` is the Z of a French keyboard.
pub use keyboard_types::Code as Key;
pub use tracker::{Input, Pointer};

pub(crate) use tracker::Access;
