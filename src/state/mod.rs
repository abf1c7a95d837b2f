//! The screens of a game, stacked: a field, a menu over it, a question over that.
//!
//! A game implements [`State`]. Every callback gets the one [`Context`]. Actors, timers, tweens and [`Script`]s belong
//! to the state that made them: they pause while it is covered, and go when it goes.

mod context;
mod ease;
mod effects;
mod replacement;
mod reply;
mod script;
mod stack;
mod task;
mod traits;
mod tween;

pub use context::Context;
pub use ease::Ease;
pub use reply::Reply;
pub use script::{Script, ScriptEnd};
pub use stack::Stack;
pub use task::Task;
pub use traits::{State, StateStack};
pub use tween::Tween;

#[cfg(feature = "tools")]
pub(crate) use stack::Outline;
pub(crate) use {replacement::Replacement, traits::name_of, tween::Property};
