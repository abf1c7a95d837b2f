//! The scenes of growing up, which follow a battle, an item or a command.

mod evolution;
mod learn;
mod level_up;
mod nickname;

pub use evolution::EvolutionScreen;
pub use learn::LearnMove;
pub use level_up::LevelUp;
pub use nickname::Nickname;

use crate::{
    Error, Result,
    rpg::{Fighter, RpgGame},
    state::Context,
};

fn member<G: RpgGame>(cx: &Context<G>, index: usize) -> Result<&Fighter> {
    let members = &cx.game.party().members;
    let fault = || Error::new(format!("there is no member {index}: the party has {}, counted from 0", members.len()));
    members.get(index).ok_or_else(fault)
}
