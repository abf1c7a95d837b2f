//! What the player is doing, as actions rather than keys.
//!
//! Devices send [`Event`]s at any time. Each tick sees those that came before it, so a list of events and their ticks
//! replays a game exactly.

mod action;
mod bindings;
mod button;
mod event;
mod labels;
mod pointer;
mod stick;
mod tracker;
mod typing;

pub use action::Action;
pub use bindings::Rebinding;
pub use button::{Button, Device, Pad};
pub use event::Event;
/// A key by its place on the keyboard, named as on a US one: `Key::KeyW` is the Z of a French keyboard.
pub use keyboard_types::Code as Key;
pub use labels::PadStyle;
pub use pointer::Pointer;
pub use stick::Stick;
pub use tracker::Input;
pub use typing::Typed;

pub(crate) use tracker::Access;
