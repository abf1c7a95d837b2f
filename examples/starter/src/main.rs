//! A village and someone to talk to. Arrows or WASD walk, and Enter, Space or Z talks.
//!
//! The game itself is in `assets`: maps for Tiled, and dialogue in Yarn. Edit them while it runs.

#[cfg(test)]
mod tests;

use tallgrass::{Storage, prelude::*};

/// The game, for the window and for the tests.
pub fn game() -> App {
    App::new(Overworld::new("village"))
        .title("My game")
        .assets(tallgrass::assets!("../assets"))
        .storage(Storage::for_game("my-game"))
        .theme("ui/theme.ron")
        .world(World::new("people/hero.png").shadow("people/shadow.png").cover("grass", "tiles/grass_front.ini"))
}

fn main() -> ExitCode {
    App::run_with_tools(game)
}
