use tallgrass::{prelude::*, rpg::{Party, Rpg, commands, screens::Title}, save::Saves, testing::Playtest};

fn game() -> App<Party> {
    App::new(Title::new("home")).rpg(Rpg::new(World::new("people/hero.png"))).saves(Saves::overworld("home"))
}

fn main() -> ExitCode {
    App::run_with_tools(game)
}

async fn ambush(s: Script<Party>) -> Result<()> {
    s.perform(|cx| commands::battle(cx, "bandits".into(), Some(commands::CanLose))).await?;
    Ok(())
}

fn testing(game: fn() -> App<Party>) {
    let mut play = Playtest::new(game()).fighting();
    play.choose("New game").walk_to("north_gate").talk_to("champion").finish_battle();
    assert!(play.game().beaten.contains("champion"));
}
