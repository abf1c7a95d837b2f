//! The game, played by input alone.

use crate::game;
use std::path::{Path, PathBuf};
use tallgrass::rpg::{Party, battle};
use tallgrass::{Replay, prelude::*, testing::Playtest};

type Play = Playtest<Party>;

fn replay_path() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(file!()).with_file_name("playthrough.replay")
}

/// Reads at a player's pace, so that the recording can be watched, until there is something else to do.
fn read(play: &mut Play) -> &mut Play {
    loop {
        play.wait(secs(0.2)).wait_until(|play| play.context().has_control() || play.top() != "Overworld");
        if play.top() != "MessageWindow" {
            return play;
        }
        play.wait(secs(2.8)).press(Action::Confirm);
    }
}

fn pick<'a>(play: &'a mut Play, labels: &[&str]) -> &'a mut Play {
    labels.iter().fold(play, |play, label| play.move_to(label).wait(secs(1.0)).press(Action::Confirm))
}

fn close_menus(play: &mut Play) -> &mut Play {
    while !matches!(play.wait(secs(1.0)).top(), "Overworld" | "MessageWindow") {
        play.press(Action::Cancel);
    }
    play
}

/// `member` is a place in the party, from 0.
fn equip(play: &mut Play, member: usize, slot: &str, item: &str) {
    pick(read(play).press(Action::Menu), &["Equipment"]).wait(secs(0.5));
    (0..member).for_each(|_| _ = play.press(Action::Right).wait(secs(0.3)));
    close_menus(pick(play, &[slot, item]));
}

/// Gathers the crew, and leaves them on the pier.
fn muster(seed: u64) -> Play {
    let mut play = Playtest::new(game().seed(seed)).fighting();
    read(pick(&mut play, &["New game"]).wait_until(|play| play.top() == "MessageWindow"));
    read(play.talk_to("pip"));
    read(play.walk_to("inn_door").talk_to("maud")).walk_to("way_out");
    read(read(play.talk_to("bram")).finish_battle());
    play
}

fn set_sail(play: &mut Play) {
    read(play.talk_to("boat").walk_to("to_sea"));
}

/// From the open sea to the keeper's room, by way of the nearest chests.
fn climb(play: &mut Play) {
    read(read(play.walk_to("warning")).walk_to("tower_door"));
    equip(play.talk_to("urn").talk_to("mail_chest"), 2, "Armour", "Scale mail");
    read(read(play.talk_to("store_lever")).walk_to("stairs"));
    read(play.talk_to("urn"));
    equip(play.talk_to("left").talk_to("pole_chest"), 0, "Weapon", "Sun pole");
    for lever in ["middle", "left", "right"] {
        read(play.talk_to(lever));
    }
    read(play.walk_to("snuffer")).finish_battle().walk_to("stairs");
    read(play.talk_to("osk"));
}

#[test]
fn a_new_player_can_win() {
    let mut play = muster(1);
    read(play.walk_to("shop_door").talk_to("crake"));
    read(close_menus(pick(&mut play, &["Harpoon", "OK", "Jersey", "OK", "Strong tea", "OK"])));
    equip(&mut play, 2, "Weapon", "Harpoon");
    equip(&mut play, 1, "Armour", "Jersey");
    play.walk_to("way_out").walk_to("inn_door").talk_to("dilly");
    read(pick(&mut play, &["Stay"])).walk_to("way_out");
    close_menus(pick(play.press(Action::Menu), &["Quests"]));
    set_sail(&mut play);
    equip(read(play.talk_to("wreck")).talk_to("wreck_chest"), 1, "Weapon", "Conch staff");
    play.talk_to("boat");
    climb(&mut play);
    read(read(play.walk_to("stairs")).finish_battle()).wait_until(|play| play.sees("The End")).wait(secs(3.0));

    assert!(["lamp", "toy"].iter().all(|id| play.game().quest(id).is_some_and(|quest| quest.is_done)));
    if std::env::var_os("RECORD").is_some() {
        play.replay().save(replay_path()).unwrap();
    }
}

#[test]
fn the_playthrough_stops_on_the_ending() {
    let play = Playtest::replaying(game(), &Replay::load(replay_path()).unwrap());
    assert!(play.sees("The End"), "record it again: RECORD=1 cargo test --example quest a_new_player");
}

#[test]
fn the_storm_beats_a_party_that_only_attacks_but_not_one_that_thinks() {
    let mut play = muster(2);
    set_sail(&mut play);
    climb(&mut play);
    play.walk_to("stairs")
        .finish_battle_with(|fight, who| Some(battle::BattleAction::Move(fight.basic_move(who)?, None)));
    assert!(play.wait(secs(5.0)).sees("Game over"), "{:?}", play.states());

    pick(&mut play, &["Continue", "Autosave"]).wait(secs(2.0));
    assert!(play.walk_to("stairs").finish_battle().finish_dialogue().game().beaten.contains("storm"));
}

#[test]
fn a_game_saved_at_sea_carries_on_in_the_boat() {
    let mut play = muster(3);
    set_sail(&mut play);
    pick(play.press(Action::Menu), &["Save", "Slot 1"]).wait(secs(1.0));

    let mut next_day = Playtest::with_storage(game(), play.context().storage.clone()).fighting();
    pick(&mut next_day, &["Continue", "Slot 1"]).wait(secs(2.0));
    assert_eq!((&next_day.game().members, next_day.hero_cell()), (&play.game().members, play.hero_cell()));
    assert_eq!(close_menus(&mut next_day).walk_to("tower_door").context().map_id(), Ok("cellar"));
}

#[test]
fn the_script_is_sound() {
    assert_eq!(Playtest::new(game()).context().story().faults(), []);
}

#[test]
fn the_stairs_are_barred_until_the_levers_are_right() {
    let mut play = Playtest::new(game()).start_at("gears");
    let mut open_after = |lever| {
        let field = play.talk_to(lever).finish_dialogue().wait(secs(0.5)).context().field().unwrap();
        ["gate_1", "gate_2", "gate_3", "cage"].map(|gate| !field[field.find(gate).unwrap()].is_solid())
    };
    assert_eq!(open_after("left"), [true, true, false, true]);
    assert_eq!(open_after("middle"), [false, true, true, true]);
    assert_eq!(open_after("right"), [false, false, true, true]);
    assert_eq!(open_after("left"), [true, true, true, false]);
}

#[test]
fn check_finds_nothing() {
    tallgrass::tools::check(crate::game()).unwrap();
}

#[test]
fn a_monkey_finds_nothing() {
    let outing = tallgrass::tools::Monkey::new(super::game).seed(1).play(secs(120.0)).unwrap();
    assert!(outing.findings.is_empty(), "{outing}");
}
