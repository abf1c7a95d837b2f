use tallgrass::{prelude::*, story::commands::Wait};

#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Game {
    badges: Vec<String>,
}

struct Intro;
impl State<Game> for Intro {}

fn talking(cx: &mut Context) {
    cx.script(async |s| s.talk("Miller").await);
}

fn game() -> App<Game> {
    fn thunder(cx: &mut Context<Game>, length: Ticks, power: Option<f32>) -> Wait {
        cx.screen.shake(power.unwrap_or(4.0), 8.0, length);
        Wait::ticks(length)
    }

    App::new(Intro)
        .command("thunder", thunder)                                        // <<thunder 1.5>>
        .function("badges", |cx: &mut Context<Game>| cx.game.badges.len())  // <<if badges() > 2>>
}
