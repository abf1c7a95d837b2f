//! Meadowkin: walk into the tall grass, fight what lives there, and grow.
//!
//! Arrows or WASD walk, and holding X runs. Enter, Space or Z talks and chooses. Tab gives your monster a rest.

mod battle;
mod field;
mod panels;
mod rules;
#[cfg(test)]
mod tests;
mod title;

use rules::Monster;
use tallgrass::prelude::*;

/// All that there is to know about a game in progress.
#[derive(Default, serde::Serialize)]
struct Game {
    partner: Monster,
}

const FADE: Ticks = secs(1.0);

fn game() -> App<Game> {
    // This file's own folder, wherever the example is copied to.
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(file!()).with_file_name("assets");
    App::new(title::Title::default())
        .title("Meadowkin")
        .assets(Assets::folder(folder))
        .theme("ui/theme.ron")
        .world(field::world())
        .command("heal", field::heal)
        .function("partner", |cx: &mut Context<Game>| cx.game.partner.name().to_owned())
}

fn main() -> ExitCode {
    App::run_with_tools(game)
}
