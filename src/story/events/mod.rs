//! The events of a map as plain data.
//!
//! An [`Overworld`](super::Overworld) plays them. Only a tool needs to read them itself, with [`Event::read_all`].

mod event;
mod keys;
mod read;
mod triggers;
mod watchlist;

pub use event::{Deed, Event, Light, Page, Subject, Trigger};

pub(super) use keys::OWN;
pub(crate) use read::is_event;
pub(crate) use triggers::{bumped, underfoot, within_reach};
pub(crate) use watchlist::Watchlist;
#[cfg(feature = "tools")]
pub(crate) use {keys::KEYS, read::Reader};
