//! Gloamwild: relight three beacons as night falls on the wilderness, and face what they wake.
//!
//! Arrows or WASD walk. Space, Z or Enter swings the sword, X shoots, and C dodges. Tab or Escape pauses.

mod brains;
mod hud;
mod quest;
mod screens;
#[cfg(test)]
mod tests;
mod wilds;

use serde::{Deserialize, Serialize};
use tallgrass::{
    action::Zone,
    input::{Key, Pad},
    prelude::*,
    save::Saves,
};

const BOW: Action = Action::Custom("Bow");
const DODGE: Action = Action::Custom("Dodge");

/// All that there is to know about a game in progress.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Game {
    pub zone: Zone,
    quest: quest::Quest,
    arrows: u32,
    felled: u32,
    /// In ticks.
    time: u32,
}

pub(crate) fn game() -> App<Game> {
    let saves = Saves::resuming(wilds::Wilds::default).summary(|cx, summary| {
        summary.place = "The wilds".into();
        summary.detail = format!("{} of 3 beacons", cx.game.quest.lit);
    });
    App::new(screens::Title)
        .title("Gloamwild")
        .assets(tallgrass::assets!("assets"))
        .theme("ui/theme.ron")
        .saves(saves)
        // Enter goes to the back, so that hints name a key for the left hand.
        .unbind(Key::Enter)
        .bind(Action::Confirm, Key::Enter)
        .bind(BOW, Key::KeyX)
        .bind(BOW, Pad::West)
        .unbind(Key::KeyC)
        .bind(DODGE, Key::KeyC)
        .bind(DODGE, Pad::East)
        .bind(Action::Menu, Key::Escape)
}

fn main() -> ExitCode {
    App::run_with_tools(game)
}
