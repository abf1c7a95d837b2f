//! How the stock screens reach a game's party and tables.

use super::{Party, Tables};
use crate::state::Context;
use std::rc::Rc;

/// A game's data that has a [`Party`] in it. A `Party` alone will do.
///
/// ```
/// # use tallgrass::rpg::{Party, RpgGame};
/// struct Game {
///     party: Party,
///     fish_caught: u32,
/// }
///
/// impl RpgGame for Game {
///     fn party(&self) -> &Party {
///         &self.party
///     }
///
///     fn party_mut(&mut self) -> &mut Party {
///         &mut self.party
///     }
/// }
/// ```
pub trait RpgGame: 'static {
    /// The party.
    fn party(&self) -> &Party;

    /// The same, to change.
    fn party_mut(&mut self) -> &mut Party;
}

impl RpgGame for Party {
    fn party(&self) -> &Party {
        self
    }

    fn party_mut(&mut self) -> &mut Party {
        self
    }
}

impl<G: 'static> Context<G> {
    /// The game's tables, which are empty until they are set.
    pub fn tables(&self) -> Rc<Tables> {
        self.tables.clone().and_then(|tables| tables.downcast().ok()).unwrap_or_default()
    }

    /// Sets or replaces the tables. A battle that has begun keeps those it had.
    pub fn set_tables(&mut self, tables: impl Into<Rc<Tables>>) {
        let tables: Rc<Tables> = tables.into();
        self.tables = Some(tables);
    }
}
