//! Stormwick: a party RPG of about ten minutes, about relighting a lighthouse. It is all in `assets`, as Tiled maps,
//! Yarn and tables.
//!
//! Arrows or WASD walk. Enter, Space or Z talks, chooses and boards the boat. Tab or C opens the menu.

#[cfg(test)]
mod tests;

use tallgrass::rpg::{Party, Rpg, screens::Title};
use tallgrass::{prelude::*, save::Saves};

fn game() -> App<Party> {
    let world = World::new("people/nell.png").shadow("people/shadow.png").bump_sound("sound/bump.wav");
    App::new(Title::new("harbour"))
        .title("Stormwick")
        .assets(tallgrass::assets!("assets"))
        .theme("ui/theme.ron")
        .rpg(Rpg::new(world))
        .saves(Saves::overworld("harbour"))
}

fn main() -> ExitCode {
    App::run_with_tools(game)
}
