//! The events of a map as plain data, and the rules that say which page is live and what sets one off.
//!
//! An [`Overworld`](super::Overworld) plays them. Only a tool needs to read them itself, with [`Event::read_all`].

mod event;
mod keys;
mod read;
mod triggers;
mod watchlist;

pub use event::{Deed, Event, Light, Page, Subject, Trigger};
pub use triggers::{bumped, underfoot, within_reach};
pub use watchlist::Watchlist;

pub(super) use keys::OWN;
pub(crate) use read::is_event;
#[cfg(feature = "tools")]
pub(crate) use {keys::KEYS, read::Reader};
