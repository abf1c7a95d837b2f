//! The Kettle: a quest in two rooms and two languages. Its story is all in `assets`, as Tiled maps and Yarn.
//!
//! Arrows or WASD walk. Enter, Space or Z talks and chooses. F5 saves.

#[cfg(test)]
mod tests;

use tallgrass::input::{Key, Pad};
use tallgrass::{prelude::*, save::Saves};

const SAVE: Action = Action::Custom("Save");

fn game() -> App {
    App::new(Overworld::new("garden"))
        .title("The Kettle")
        .screen(vec2(320.0, 180.0))
        .assets(tallgrass::assets!("assets"))
        .theme("ui/theme.ron")
        .world(World::new("people/hero.png").shadow("people/shadow.png").bump_sound("sound/bump.wav"))
        .saves(Saves::overworld("garden").button(SAVE))
        .bind(SAVE, Key::F5)
        .bind(SAVE, Pad::Select)
        .command("speak", |cx: &mut Context, language: String| cx.settings.language = Some(language))
        .command("quit", |cx: &mut Context| cx.clear())
}

fn main() -> ExitCode {
    App::run_with_tools(game)
}
