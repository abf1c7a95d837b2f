//! What Yarn can have the game do: the stock commands and functions, and the means to add a game's own.
//!
//! A command is a plain function of the context and some [`Argument`]s. It starts something, and returns what to
//! [`Wait`] for. A Rust script uses the same ones, through [`Script::perform`](crate::state::Script::perform).

mod argument;
mod company;
mod kinds;
mod map;
mod prompts;
mod registry;
mod screen;
mod sound;
mod state;
mod wait;

pub use argument::{Argument, Arguments, Caller, Question, Variable};
pub use company::*;
pub use kinds::{ImageFile, ItemId, MapName, SheetFile, SoundFile};
pub use map::*;
pub use prompts::*;
pub use registry::{Commands, Handler, IntoValue, IntoWait};
pub use screen::*;
pub use sound::*;
pub use state::*;
pub use wait::Wait;

pub(crate) use kinds::{keyword, names};

pub(super) use registry::COMPUTED_NAME;
pub(super) use wait::Status;

/// The stock commands and functions.
impl<G: 'static> Default for Commands<G> {
    fn default() -> Self {
        let mut commands = Self::for_show();
        state::add_to(&mut commands);
        commands
    }
}

impl<G: 'static> Commands<G> {
    /// Those of the stock ones that concern the map, the screen or the speakers, or ask the player something.
    pub(crate) fn for_show() -> Self {
        let mut commands = Self::none();
        company::add_to(&mut commands);
        map::add_to(&mut commands);
        prompts::add_to(&mut commands);
        screen::add_to(&mut commands);
        sound::add_to(&mut commands);
        commands
    }
}
