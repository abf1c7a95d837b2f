//! The RPG kit's tables, battles and screens.

use crate::{
    Case, Play, Time, blank, each,
    files::{self, Files},
    mean, time, with_tick,
};
use std::rc::Rc;
use tallgrass::{
    flags::Flags,
    prelude::*,
    rpg::{
        Fighter, Party,
        battle::{Battle, Opponent},
        screens::{BagScreen, IndexScreen, QuestScreen, ShopScreen, StorageScreen},
        stage::BattleScreen,
        tables::Tables,
    },
};

pub const CASES: &[Case] = &[
    ("Load tables of N species, N moves, N items and N quests", 200, load),
    ("A turn against N foes", 8, turn),
    ("Open the battle screen with N foes", 3, battle_screen),
    ("Open a bag of N items", 100, bag),
    ("Move the cursor in a bag of N items", 100, bag_cursor),
    ("Open a shop of N items", 100, shop),
    ("Move the cursor in a shop of N items", 100, shop_cursor),
    ("Open a storage of N species", 100, storage),
    ("Open an index of N species", 150, index),
    ("Open a list of N quests", 30, quests),
];

/// Each species has a picture of its own, and each item an icon.
fn content(count: usize) -> Files {
    let rows = |row: &str| each(count, |number| row.replace('@', &number.to_string()) + ",\n");
    let species = rows(
        r#""s@": (name: "Kin @", description: "Naps in hedges.", base: {"hp": 900, "attack": 50, "defence": 50},
        moves: [(1, "m@"), (1, "mend")], front: "fronts/@.png", icon: "icons/@.png")"#,
    );
    let moves = rows(r#""m@": (name: "Nip", power: 40, effects: [Stage(stat: "defence", by: -1)])"#);
    let items = rows(r#""i@": (name: "Tonic @", price: 60, icon: "icons/@.png", target: Ally, effects: [Heal(20)])"#);
    let (wares, quests) = (rows(r#""i@""#), rows(r#""q@": (name: "Errand @", steps: {"go": "Go to the mill."})"#));
    let tables = format!(
        r#"(species: {{{species}}}, moves: {{{moves} "mend": (target: Ally, effects: [HealShare(0.4)])}},
        items: {{{items}}}, shops: {{"stall": (items: [{wares}])}}, quests: {{{quests}}})"#
    );
    let (front, icon) = (files::png(64, 64), files::png(16, 16));
    let files = Files::default().with("tables/all.ron", tables).with_each(count, "fronts/@.png", |_| front.clone());
    files.with_each(count, "icons/@.png", |_| icon.clone())
}

fn team(tables: &Tables, count: usize) -> Result<Vec<Fighter>> {
    (0..count).map(|number| Fighter::new(tables, &format!("s{number}"), 20, &mut Random::new(1))).collect()
}

/// A game whose player has one of everything.
fn rich(count: usize) -> Result<Play> {
    let mut play = blank(content(count));
    let cx = play.context_mut();
    let tables = Tables::read(&mut cx.assets)?;
    for (number, fighter) in team(&tables, count)?.into_iter().enumerate() {
        cx.game.join(&tables, fighter);
        cx.game.set_quest_step(&format!("q{number}"), "go");
        cx.flags.add_items(&format!("i{number}"), 3);
    }
    cx.set_tables(tables);
    play.wait(Ticks(1));
    Ok(play)
}

fn load(count: usize) -> Time {
    let mut assets = content(count).assets();
    time(|| Ok(Tables::read(&mut assets)?))
}

fn turn(foes: usize) -> Time {
    let tables = Rc::new(Tables::read(&mut content(foes).assets())?);
    let party = Party { members: team(&tables, 4)?, ..Party::default() };
    let mut battle = Battle::new(&tables, &party, Opponent { team: team(&tables, foes)?, ..Opponent::default() });
    Ok(time(|| Ok(battle.play_out(&mut Flags::default(), &mut Random::new(1))))? / battle.turn())
}

/// Its first three seconds.
fn battle_screen(foes: usize) -> Time {
    let mut play = rich(foes)?;
    let team = team(&play.context().tables(), foes)?;
    play.context_mut().push(BattleScreen::new(Opponent { team, ..Opponent::default() }));
    time(|| Ok(play.wait(secs(3.0)).top()))
}

fn open<R: 'static>(count: usize, screen: impl State<Party, R>) -> Time {
    with_tick(&mut rich(count)?, |cx| cx.push(screen))
}

fn cursor<R: 'static>(count: usize, screen: impl State<Party, R>) -> Time {
    let mut play = rich(count)?;
    play.context_mut().push(screen);
    mean(|_| Ok(play.press(Action::Down).top()))
}

fn bag(count: usize) -> Time {
    open(count, BagScreen::new())
}

fn bag_cursor(count: usize) -> Time {
    cursor(count, BagScreen::new())
}

fn shop(count: usize) -> Time {
    open(count, ShopScreen::new("stall"))
}

fn shop_cursor(count: usize) -> Time {
    cursor(count, ShopScreen::new("stall"))
}

fn storage(count: usize) -> Time {
    open(count, StorageScreen::new())
}

fn index(count: usize) -> Time {
    open(count, IndexScreen::new())
}

fn quests(count: usize) -> Time {
    open(count, QuestScreen::new())
}
