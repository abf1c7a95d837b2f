//! A kit for monster-catching games and party RPGs.
//!
//! [`Tables`] hold what a designer writes. A [`Party`] of [`Fighter`]s is what a player saves. A
//! [`Battle`](battle::Battle) plays by the [`Formulas`](formulas::Formulas). All of those are plain data, and need no
//! [`Context`](crate::state::Context). [`Rpg`] joins them, the [`stage`] and the [`screens`] to a game's maps and Yarn.

mod access;
pub mod battle;
mod breeding;
mod equipment;
mod field_use;
mod fighter;
pub mod formulas;
mod growth;
mod ids;
mod member;
mod missing;
mod names;
mod party;
mod refusal;
mod scenery;
pub mod screens;
pub mod stage;
pub mod tables;
mod trade;
mod world;

pub use access::RpgGame;
pub use field_use::Used;
pub use fighter::{Ailment, Fighter, KnownMove};
pub use growth::Growth;
pub use missing::Missing;
pub use party::{Joined, Party, QuestProgress, Respawn};
pub use refusal::Refusal;
pub use world::{Rpg, commands};

pub(crate) use tables::Tables;
