//! The [`BattleScreen`], which plays a [`Battle`] for the player, and the [`commands`] of a troop's events.

mod basket;
mod cast;
pub mod commands;
mod cursor;
mod entrances;
mod events;
mod health;
mod layout;
mod lists;
mod motion;
mod orders;
mod plate;
mod rewards;
mod screen;
mod show;

pub use screen::BattleScreen;

use super::{
    RpgGame,
    battle::{Battle, Prompt, Who},
};
use crate::state::Context;
use std::{cell::RefCell, rc::Rc};

impl<G: RpgGame> Context<G> {
    /// A copy of the battle that the stock [`BattleScreen`] is showing, as it now stands.
    pub fn battle(&self) -> Option<Battle> {
        let shown = || show::Show::open_in(self).map(|show| show.battle.clone());
        unseen(self).or_else(shown).map(|battle| battle.borrow().clone())
    }
}

/// The battle that a tool is playing with no screen.
fn unseen<G>(cx: &Context<G>) -> Option<Rc<RefCell<Battle>>> {
    cx.unseen_battle.clone()?.downcast().ok()
}

/// What the battle on the screen is waiting for.
pub(crate) fn prompt<G: RpgGame>(cx: &Context<G>) -> Option<Prompt> {
    show::Show::open_in(cx).map(|show| show.battle.borrow().prompt())
}

/// What the cursor calls one of its fighters.
pub(crate) fn label<G: RpgGame>(cx: &Context<G>, who: Who) -> Option<String> {
    show::Show::open_in(cx).map(|show| show.name_in(cx, who))
}
