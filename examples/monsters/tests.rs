//! The game, played by input alone.

use super::{SAVE, game};
use std::path::{Path, PathBuf};
use tallgrass::rpg::{Party, battle};
use tallgrass::{Replay, prelude::*, testing::Playtest};

type Play = Playtest<Party>;

fn replay_path() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(file!()).with_file_name("playthrough.replay")
}

/// From the title to the village street, with a first kin.
fn set_out(seed: u64, starter: &str) -> Play {
    let mut play = Playtest::new(game().seed(seed)).fighting();
    play.wait(secs(2.0)).choose("New game").wait(secs(2.0)).walk_to("way_out").walk_to("warden_house_door");
    play.talk_to(&format!("{}_basket", starter.to_lowercase())).choose(&format!("Choose {starter}.")).finish_battle();
    play.walk_to("way_out");
    play
}

/// Walks in and out of the tall grass until a wild kin leaps out.
fn find_wild_kin(play: &mut Play) {
    play.finish_dialogue();
    let (field, hero) = (play.context().field().unwrap(), play.hero_cell());
    let nearby = (-20..=20).flat_map(|x| (-20..=20).map(move |y| hero + ivec2(x, y)));
    let is_grass = |cell: IVec2| field.terrain.has(cell, "grass") && field.terrain.is_open(cell);
    let pairs = nearby.filter(|&cell| is_grass(cell) && is_grass(cell + IVec2::X));
    let steps = |cell| Some(field.path(tallgrass::field::CharacterId::HERO, cell)?.len());
    let (_, [x, y]) = pairs.filter_map(|cell| Some((steps(cell)?, cell.to_array()))).min().expect("no grass is near");
    while play.try_walk_to(ivec2(x, y)) && play.try_walk_to(ivec2(x + 1, y)) {}
}

/// Fights and catches in the grass, with a visit to `healer` after each battle, until the party is good enough.
fn train(play: &mut Play, healer: &str, size: usize, level: u32) {
    let is_ready = |party: &Party| party.members.len() >= size && party.members[0].level >= level;
    let has_basket = |play: &Play| ["willow_basket", "reed_basket"].into_iter().find(|it| count(play, it) > 0);
    while !is_ready(play.talk_to(healer).finish_dialogue().game()) {
        find_wild_kin(play);
        let basket = has_basket(play).filter(|_| play.game().members.len() < size);
        let (caught, mut throws) = (play.game().caught.clone(), basket.map_or(0, |basket| count(play, basket)));
        play.finish_battle_with(|battle, _| {
            let foe = battle.active(battle::Side::Foes).next()?;
            let is_tired = battle[foe].hp * 3 <= battle[foe].max_hp * 2;
            let is_wanted = battle.trainer().is_none() && !caught.contains(&battle.fighter(foe).species);
            let is_choosing = matches!(battle.prompt(), battle::Prompt::Action(_));
            throws = throws.checked_sub(1).filter(|_| is_tired && is_wanted && is_choosing)?;
            Some(battle::BattleAction::Item(battle.tables().items.key(basket?)?, Some(foe)))
        });
    }
}

fn count(play: &Play, item: &str) -> u32 {
    play.context().flags.item_count(item)
}

fn buy(play: &mut Play, seller: &str, item: &str, count: u32) {
    play.talk_to(seller).choose("Buy").choose(item);
    (1..count).for_each(|_| _ = play.press(Action::Up));
    play.choose("OK").wait(secs(1.0)).press(Action::Cancel);
}

fn win(seed: u64, starter: &str) -> Play {
    let mut play = set_out(seed, starter);
    buy(&mut play, "stallholder", "Reed Basket", 2);
    play.walk_to("to_meadow").talk_to("rambler").talk_to("wilf").talk_to("pond_bundle");
    train(&mut play, "herbalist", 3, 8);
    play.talk_to("hob").choose("Let's battle.").finish_battle().talk_to("herbalist");
    train(&mut play, "herbalist", 3, 10);
    play.walk_to("cave_mouth").walk_to("to_strand").talk_to("shelterer");
    buy(&mut play, "pedlar", "Willow Basket", 3);
    train(&mut play, "shelterer", 4, 14);
    play.walk_to("to_quay").walk_to("lighthouse_door").talk_to("keeper").walk_to("way_out");
    play.walk_to("quay_healer_door").talk_to("healer").walk_to("way_out").talk_to("burr").finish_battle();
    play.walk_to("arena_door").talk_to("usher").talk_to("gaff").talk_to("usher").talk_to("scree").talk_to("usher");
    play.talk_to("marram").choose("I'm ready.").finish_battle();
    while play.top() != "Credits" {
        play.wait(secs(1.0)).press(Action::Confirm);
    }
    play.wait_until(|play| play.sees("The End")).wait(secs(2.0));
    play
}

/// With `RECORD=1` set, this run is written to `playthrough.replay`.
#[test]
fn a_new_player_becomes_champion() {
    let mut play = win(1, "Puddlop");
    assert!(play.game().beaten.contains("marram") && count(&play, "ribbon") == 1);
    assert_eq!((&*play.game().members[0].species, play.game().members.len()), ("lilylord", 5));
    if std::env::var_os("RECORD").is_some() {
        play.replay().save(replay_path()).unwrap();
    }
    assert_eq!(play.press(Action::Confirm).wait(secs(3.0)).top(), "Title");
}

#[test]
fn the_playthrough_stops_on_the_ending() {
    let play = Playtest::replaying(game(), &Replay::load(replay_path()).unwrap());
    assert!(play.sees("The End"), "record it again: RECORD=1 cargo test --example monsters a_new_player");
}

#[test]
fn a_game_saved_in_the_middle_of_a_chat_is_continued() {
    let mut play = set_out(2, "Mossbun");
    play.talk_to("elder").wait(secs(3.0));
    let (party, line) = (play.game().members.clone(), play.texts().concat());
    play.press(SAVE).choose("Slot 1").wait(Ticks(1));
    let mut next_day = Playtest::with_storage(game(), play.context().storage.clone());
    next_day.choose("Continue").choose("Slot 1").wait(secs(3.0));
    assert_eq!((&next_day.game().members, next_day.texts().concat()), (&party, line));
}

#[test]
fn the_breeder_hatches_a_child_of_two_kin() {
    let mut play = set_out(3, "Cindlet");
    let second = play.game().members[0].clone();
    play.context_mut().game.members.push(tallgrass::rpg::Fighter { nickname: Some("Ash".into()), ..second });
    let mut play = play.start_at(Overworld::at("breeder_barn", "doormat"));
    play.talk_to("breeder").choose("Yes, please.").choose("Cindlet").choose("Ash").finish_dialogue();
    let child = &play.game().members[2];
    assert_eq!((&*child.species, child.level), ("cindlet", 1));
}

#[test]
fn a_monkey_finds_nothing() {
    let outing = tallgrass::tools::Monkey::new(game).seed(1).play(secs(300.0)).unwrap();
    assert!(outing.findings.is_empty(), "{outing}");
}

#[test]
fn check_finds_nothing() {
    tallgrass::tools::check(crate::game()).unwrap();
}
