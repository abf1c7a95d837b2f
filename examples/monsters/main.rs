//! Meadowkin: choose a kin, cross the tall grass, and carry a parcel to the Champion.
//!
//! Arrows or WASD walk, and holding X runs. Enter, Space or Z talks and chooses. Tab opens the menu, and F5 saves.
//!
//! The game itself is in `assets`: maps for Tiled, dialogue in Yarn, and tables in RON. Edit them while it runs.

#[cfg(test)]
mod tests;

use tallgrass::input::{Key, Pad};
use tallgrass::rpg::{Party, Rpg, screens::Title};
use tallgrass::{Storage, prelude::*, save::Saves};

const SAVE: Action = Action::Custom("Save");

pub(crate) fn game() -> App<Party> {
    let world = World::new("people/hero.png")
        .shadow("people/shadow.png")
        .glow(76.0)
        .cover("grass", "tiles/grass_front.ini")
        .step_sound("grass", "sound/rustle.wav")
        .bump_sound("sound/bump.wav")
        .jump_sound("sound/ledge.ogg");
    App::new(Title::new("home"))
        .title("Meadowkin")
        .assets(tallgrass::assets!("assets"))
        .storage(Storage::for_game("meadowkin"))
        .theme("ui/theme.ron")
        .rpg(Rpg::new(world))
        .saves(Saves::overworld("home").button(SAVE))
        .bind(SAVE, Key::F5)
        .bind(SAVE, Pad::Select)
}

fn main() -> ExitCode {
    App::run_with_tools(game)
}
