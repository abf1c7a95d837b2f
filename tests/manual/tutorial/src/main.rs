#[cfg(test)]
mod tests;

use tallgrass::rpg::{Party, Rpg, screens::Title};
use tallgrass::{Storage, prelude::*, save::Saves};

pub fn game() -> App<Party> {
    let world = World::new("people/hero.png").shadow("people/shadow.png").cover("grass", "tiles/grass_front.ini");
    App::new(Title::new("village"))
        .title("My game")
        .assets(tallgrass::assets!("../assets"))
        .storage(Storage::for_game("my-game"))
        .theme("ui/theme.ron")
        .rpg(Rpg::new(world))
        .saves(Saves::overworld("village"))
}

fn main() -> ExitCode {
    App::run_with_tools(game)
}
