//! The stock screens, worked as a player works them.

mod bag;
mod flow;
mod party;
mod shop;

use std::rc::Rc;
use tallgrass::{
    input::Device,
    prelude::*,
    rpg::{Fighter, Party, tables::Tables},
    testing::Playtest,
};

const DEVICES: [Device; 4] = [Device::Keyboard, Device::Pad, Device::Mouse, Device::Touch];

struct Blank;

impl State<Party> for Blank {}

/// A game with no art, whose party has a member of level 9 for each of these species or heroes.
fn game_with(tables: Rc<Tables>, members: &[&str]) -> Playtest<Party> {
    let mut play = Playtest::new(App::new(Blank));
    play.context_mut().set_tables(tables);
    members.iter().for_each(|id| join(&mut play, id));
    play
}

fn game(members: &[&str]) -> Playtest<Party> {
    game_with(crate::tables(), members)
}

fn join(play: &mut Playtest<Party>, id: &str) {
    let cx = play.context_mut();
    let tables = cx.tables();
    let hero = Fighter::hero(&tables, id, Some(9), &mut cx.random);
    let fighter = hero.or_else(|_| Fighter::new(&tables, id, 9, &mut cx.random)).unwrap();
    cx.game.join(&tables, fighter);
}

fn open<R: 'static>(play: &mut Playtest<Party>, screen: impl State<Party, R>) -> tallgrass::state::Reply<R> {
    let reply = play.context_mut().open(screen);
    play.wait(Ticks(2));
    reply
}

fn give(play: &mut Playtest<Party>, items: &[(&str, i32)]) {
    items.iter().for_each(|(id, count)| play.context_mut().flags.add_items(id, *count));
}

fn held(play: &Playtest<Party>, id: &str) -> u32 {
    play.context().flags.item_count(id)
}

fn member(play: &mut Playtest<Party>, index: usize) -> &mut Fighter {
    &mut play.context_mut().game.members[index]
}

fn species(fighters: &[Fighter]) -> Vec<&str> {
    fighters.iter().map(|fighter| fighter.species.as_str()).collect()
}

/// Whether one piece of text is exactly `words`.
fn says(play: &Playtest<Party>, words: &str) -> bool {
    play.texts().contains(&words)
}
