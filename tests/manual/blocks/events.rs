use tallgrass::{prelude::*, story::commands, testing::Playtest};

struct PauseMenu;
impl State for PauseMenu {}

struct Ambush;
impl State for Ambush {}

fn main() -> ExitCode {
    App::<()>::new(Overworld::new("village")).world(World::new("people/hero.png")).run()
}

fn world() -> World {
    World::new("people/hero.png")
        .cover("grass", "tiles/blades.ini")                    // drawn over the legs
        .jump_sound("sound/ledge.ogg")
        .on_action(Action::Menu, |cx| _ = cx.push(PauseMenu))
        .on_step(|cx, cell| {
            if cx.field()?.terrain.has(cell, "grass") && cx.random.chance(0.1) {
                cx.script(async |s| s.run(Ambush).await);
            }
            Ok(())
        })
}

async fn cutscene(s: Script) -> Result<()> {
    s.perform(|cx| commands::walk(cx, "elder".into(), "to well".parse()?)).await?;
    Ok(())
}

fn testing(game: fn() -> App) -> Result<()> {
    let mut play = Playtest::new(game()).start_at("village");
    play.talk_to("rope_chest").talk_to("elder").walk_to("cellar_door");
    assert_eq!(play.context().map_id()?, "cellar");
    Ok(())
}
