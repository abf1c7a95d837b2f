//! What Yarn can do with saves.

use super::{LoadScreen, SaveScreen};
use crate::{
    state::{Context, State, StateStack},
    story::commands::{Commands, IS_COVERED, Wait},
};

/// The switch that `allow_saving` sets. No Yarn variable has a space.
pub(super) const FORBIDDEN: &str = "saving forbidden";

pub(super) fn add_to<G: 'static>(commands: &mut Commands<G>) {
    commands
        .add("autosave", Context::autosave)
        .add("allow_saving", Context::allow_saving)
        .add("open_save_screen", |cx: &mut Context<G>| open(cx, SaveScreen::new()))
        .add("open_load_screen", |cx: &mut Context<G>| open(cx, LoadScreen::new()))
        .add_function("has_save", |cx: &mut Context<G>| cx.shelf().is_ok_and(|shelf| !shelf.used().is_empty()));
}

/// The wait is part of any save that the screen makes. In the loaded game it is over, so the dialogue goes on.
fn open<G: 'static>(cx: &mut Context<G>, screen: impl State<G>) -> Wait {
    cx.push(screen);
    Wait::while_true(IS_COVERED, [])
}
