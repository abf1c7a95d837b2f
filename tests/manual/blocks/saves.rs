use tallgrass::{Storage, input::Key, prelude::*, save::{Saves, Slot}, testing::Playtest};

#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Game {
    floors_seen: Vec<u32>,
}

#[derive(Default, serde::Serialize, serde::Deserialize)]
struct First {
    level: u32,
    gold: i32,
}

#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Second {
    floor: u32,
}

struct Climb {
    floor: u32,
    hero_name: String,
}

struct Intro;
impl State for Intro {}

#[derive(Default)]
struct Tower;
impl State<Game> for Tower {}

/// In place of the file that a game would have.
macro_rules! include_bytes {
    ($path:literal) => { b"" };
}

fn game() -> App {
    const SAVE: Action = Action::Custom("Save");

    App::new(Intro).saves(Saves::overworld("village").slots(10).button(SAVE)).bind(SAVE, Key::F5)
}

fn summed_up(saves: Saves<Climb>) -> Saves<Climb> {
    saves.summary(|cx, summary| {
        summary.place = format!("Floor {}", cx.game.floor);
        summary.detail = cx.game.hero_name.clone();
    })
}

fn migrated() -> Saves<Game> {
    Saves::resuming(Tower::default)
        .migration(|old: First, flags| {
            flags.add_money(old.gold);
            Second { floor: old.level }
        })
        .migration(|old: Second, _| Game { floors_seen: (0..=old.floor).collect() })
}

fn testing(game: fn() -> App<Game>) -> Result<()> {
    let storage = Storage::memory();
    storage.write("slot-1.save", include_bytes!("saves/1.0.save"))?;
    let mut play = Playtest::with_storage(game(), storage);
    play.context_mut().load(Slot::Number(1))?;
    assert_eq!(play.wait(Ticks(1)).game().floors_seen.len(), 3);
    Ok(())
}
