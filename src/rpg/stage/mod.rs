//! The battle screen, and the scenes of growing up. Each is a plain state, and can be used alone.
//!
//! | State | Shows | Result |
//! | --- | --- | --- |
//! | [`BattleScreen`] | A whole battle, from the transition in to the transition out | [`Outcome`](super::battle::Outcome) |
//! | [`LevelUp`] | The stats and moves of a new level | `()` |
//! | [`LearnMove`] | A new move, and the choice of one to forget | Whether it was learned |
//! | [`Evolution`] | A member becoming another species | Whether it did |
//! | [`Nickname`] | The offer to name a catch | The name, if any |

mod art;
mod basket;
mod caption;
mod cast;
pub mod commands;
mod cursor;
mod curtain;
mod entrances;
mod events;
mod evolution;
mod figure;
mod health;
mod layout;
mod learn;
mod level_up;
mod lists;
mod motion;
mod nickname;
mod orders;
mod plate;
mod rewards;
mod screen;
mod show;
mod sparks;
mod stand_ins;
mod words;

pub use evolution::Evolution;
pub use learn::LearnMove;
pub use level_up::LevelUp;
pub use nickname::Nickname;
pub use screen::BattleScreen;

use super::{
    Fighter, RpgGame,
    battle::{Battle, Prompt, Who},
};
use crate::{Error, Result, state::Context};
use std::{cell::RefCell, rc::Rc};

fn member<G: RpgGame>(cx: &Context<G>, index: usize) -> Result<&Fighter> {
    let members = &cx.game.party().members;
    let fault = || Error::new(format!("there is no member {index}: the party has {}, counted from 0", members.len()));
    members.get(index).ok_or_else(fault)
}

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
