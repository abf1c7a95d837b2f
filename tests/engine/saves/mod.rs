//! Saved games, in a game with a state of its own unless a module says otherwise.

mod data;
mod files;
mod kills;
mod maps;
mod running;
mod screens;

use serde::{Deserialize, Serialize};
use tallgrass::{
    Storage,
    prelude::*,
    save::{Saves, Slot},
    testing::Playtest,
};

const ONE: Slot = Slot::Number(1);
const TWO: Slot = Slot::Number(2);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Game {
    floor: u32,
    name: String,
}

/// Up climbs a floor.
#[derive(Default)]
struct Tower;

impl State<Game> for Tower {
    fn enter(&mut self, cx: &mut Context<Game>) -> Result<()> {
        cx.scene.spawn(Actor::new(Shape::Fill).color(Color::rgb(0, 200, 0)));
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<Game>) -> Result<()> {
        cx.game.floor += u32::from(cx.input.pressed(Action::Up));
        Ok(())
    }
}

#[derive(Default)]
struct Blank;

impl<G: 'static> State<G> for Blank {}

fn saves() -> Saves<Game> {
    Saves::resuming(Tower::default).button(Action::Menu).summary(|cx, summary| {
        (summary.place, summary.detail) = (format!("Floor {}", cx.game.floor), cx.game.name.clone());
    })
}

fn tower() -> App<Game> {
    App::new(Tower).saves(saves())
}

fn storage<G: Default + Serialize + 'static>(play: &Playtest<G>) -> Storage {
    play.context().storage.clone()
}

fn save<G: Default + Serialize + 'static>(play: &mut Playtest<G>, slot: Slot) {
    play.context_mut().save(slot);
    play.wait(Ticks(1));
}

/// Starts `app` on the same files, and goes on from a save.
#[track_caller]
fn loaded<G: Default + Serialize + 'static>(app: App<G>, storage: Storage, slot: Slot) -> Playtest<G> {
    let mut play = Playtest::with_storage(app, storage);
    play.context_mut().load(slot).unwrap();
    play.wait(Ticks(1));
    play
}

/// A game whose first slot has floor 2, over a backup of floor 1.
fn saved_twice(storage: Storage) -> Playtest<Game> {
    let mut play = Playtest::with_storage(tower(), storage);
    save(play.press(Action::Up), ONE);
    save(play.press(Action::Up), ONE);
    play
}

fn contents(storage: &Storage, name: &str) -> Vec<u8> {
    storage.read(name).unwrap().unwrap()
}
