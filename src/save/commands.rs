//! What Yarn can do with saves.

use super::{LoadScreen, SaveScreen};
use crate::{
    Ticks,
    state::Context,
    story::commands::{Commands, Wait},
};

/// The switch that `allow_saving` sets. No Yarn variable has a space.
pub(crate) const FORBIDDEN: &str = "saving forbidden";

pub(super) fn add_to<G: 'static>(commands: &mut Commands<G>) {
    commands
        .add("autosave", autosave)
        .add("allow_saving", Context::allow_saving)
        .add("open_save_screen", |cx: &mut Context<G>| Wait::screen(cx, SaveScreen::new()))
        .add("open_load_screen", |cx: &mut Context<G>| Wait::screen(cx, LoadScreen::new()))
        .add_function("has_save", |cx: &mut Context<G>| cx.latest_save().is_some());
}

/// It waits for the end of the tick, or a battle or the credits on the next line would put the save off, perhaps for good.
fn autosave<G: 'static>(cx: &mut Context<G>) -> Wait {
    cx.autosave();
    Wait::ticks(Ticks(1))
}
