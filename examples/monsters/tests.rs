//! The game, played by input alone.

use crate::{
    Game, game,
    rules::{Monster, Species, Stats},
};
use std::path::{Path, PathBuf};
use tallgrass::{Replay, field::CharacterId, prelude::*, testing::Playtest};

type Play = Playtest<Game>;

/// The first cell of tall grass on the way east.
const GRASS: IVec2 = ivec2(27, 13);

fn replay_path() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(file!()).with_file_name("playthrough.replay")
}

fn new_game(seed: u64) -> Play {
    let mut play = Playtest::new(game().seed(seed));
    play.wait(secs(1.5)).choose("New game").wait_until(|play| play.top() != "Title");
    read_on(&mut play);
    play
}

/// Reads messages at a player's pace, until there is a choice to make or the hero can walk.
fn read_on(play: &mut Play) {
    play.wait(secs(2.5)).finish_dialogue();
}

fn step(play: &mut Play, way: Action) {
    play.press(way).wait(secs(0.5));
}

fn put_hero(play: &mut Play, cell: IVec2) {
    play.context_mut().field_mut().unwrap().place(CharacterId::HERO, cell);
}

fn is_fighting(play: &Play) -> bool {
    play.states().contains(&"Battle")
}

/// Paces in and out of the grass until the Fight and Run menu is up.
fn find_battle(play: &mut Play) {
    while !play.context().screen.is_fading() {
        step(play.walk_to(GRASS + IVec2::Y), Action::Up);
    }
    assert_eq!(play.hero_cell(), GRASS, "a battle starts where a step ends in tall grass");
    play.wait_until(|play| play.sees("leaps out"));
    read_on(play);
}

fn fight_until_one_faints(play: &mut Play) {
    while !play.sees("fainted") {
        play.wait(secs(0.5)).choose("Fight").wait_until(|play| play.sees("fainted") || play.sees("What will"));
    }
}

/// With `RECORD=1` set, this run is written to `playthrough.replay`.
#[test]
fn a_new_player_wins_battles_and_levels_up() {
    let mut play = new_game(1);
    assert!(play.talk_to("healer").wait(secs(2.5)).sees("A dab of honey"));
    read_on(&mut play);
    loop {
        find_battle(&mut play);
        fight_until_one_faints(&mut play);
        play.wait(secs(1.0))
            .press(Action::Confirm)
            .wait_until(|play| play.sees("grew to level 6") || !is_fighting(play));
        if is_fighting(&play) {
            break;
        }
        play.finish_dialogue().press(Action::Menu);
        read_on(&mut play);
    }
    let texts = play.wait(secs(2.0)).texts();
    for name in Stats::NAMES {
        let row = &texts[texts.iter().position(|&text| text == name).unwrap()..][..6];
        let number = |column: usize| row[column].parse::<u32>().unwrap();
        assert_eq!((number(1) + number(3), [row[2], row[4]]), (number(5), ["+", "="]));
    }
    if std::env::var_os("RECORD").is_some() {
        play.replay().save(replay_path()).unwrap();
    }
    let live = play.hash();
    assert_eq!(Playtest::replaying(game(), play.replay()).hash(), live);
    assert_eq!(play.finish_dialogue().game().partner.level, 6);
}

#[test]
fn the_playthrough_ends_on_the_level_up_with_the_same_hash_every_time() {
    let replay = Replay::load(replay_path()).unwrap();
    let [first, second] = [(); 2].map(|()| Playtest::replaying(game(), &replay));
    assert!(first.sees("grew to level 6"), "record it again: RECORD=1 cargo test --example monsters a_new_player");
    assert_eq!(first.hash(), second.hash());
}

#[test]
fn an_attack_blinks_white_then_faint_then_drains_the_bar_and_cannot_be_hurried() {
    let mut play = new_game(1);
    play.context_mut().game.partner.stats = Stats { hp: 99, attack: 0, defence: 99, speed: 99 };
    find_battle(&mut play);
    play.choose("Fight");
    let ([partner, wild], before) =
        (["partner", "wild"].map(|name| play.scene().find(name).unwrap()), play.texts().concat());
    for tick in 1..=132 {
        let scene = play.press(Action::Confirm).scene();
        let is_on = |from: u32| (from..from + 36).contains(&tick) && (tick - from) / 6 % 2 == 1;
        assert_eq!(scene.actor(partner).flash(), f32::from(is_on(30)), "at tick {tick}");
        assert_eq!(scene.actor(wild).opacity(), if is_on(66) { 64.0 / 255.0 } else { 1.0 }, "at tick {tick}");
        assert!(tick > 102 || play.texts().concat() == before);
        assert_eq!(play.sees("The wild"), tick == 132);
    }
}

#[test]
fn everyone_has_their_say_and_the_dialogue_is_sound() {
    let mut play = new_game(1);
    assert_eq!(play.context().story().faults(), []);
    for (name, words) in
        [("elder", "eighty"), ("kid", "run away"), ("hamlet_sign", "Nettlewick"), ("meadow_sign", "It bites")]
    {
        assert!(play.talk_to(name).wait(secs(3.0)).sees(words), "{name} says {:?}", play.texts());
    }
}

#[test]
fn running_always_works_earns_nothing_and_survives_button_mashing() {
    let mut play = new_game(2);
    find_battle(&mut play);
    play.choose("Run");
    (0..200).for_each(|_| _ = play.press(Action::Confirm));
    assert_eq!((play.states(), play.game().partner.xp, play.hero_cell()), (vec!["Overworld"], 0.0, GRASS));
    assert_eq!(play.context().screen.brightness(), 255.0);
}

#[test]
fn after_a_defeat_the_hero_is_home_with_a_healed_partner() {
    let mut play = new_game(3);
    let (home, partner) = (play.hero_cell(), &mut play.context_mut().game.partner);
    (partner.hp, partner.stats.speed) = (1, 0);
    find_battle(&mut play);
    fight_until_one_faints(&mut play);
    assert!(play.sees("0/") && !play.sees("The wild"));
    assert_eq!((play.music(), play.take_sounds().pop().as_deref()), (None, Some("sound/defeat.ogg")));
    play.finish_dialogue();
    let partner = &play.game().partner;
    assert_eq!((play.states(), play.hero_cell(), partner.hp), (vec!["Overworld"], home, partner.stats.hp));
}

#[test]
fn the_hero_stands_still_under_a_message_and_chains_steps_under_a_held_key() {
    let mut play = new_game(1);
    let start = play.hero_cell();
    assert_eq!(play.press(Action::Menu).hold(Action::Right).wait(secs(3.0)).hero_cell(), start);
    play.release(Action::Right).finish_dialogue();
    assert_eq!(play.hold(Action::Right).wait(Ticks(91)).hero_cell(), start + ivec2(4, 0));
}

#[test]
fn standing_or_pushing_against_a_wall_in_grass_starts_no_battle() {
    let mut play = new_game(1);
    let (map, terrain) = (play.context().map().unwrap(), &play.context().field().unwrap().terrain);
    let mut cells = map.tiles("detail").unwrap().iter().map(|(cell, _)| cell);
    let by_a_wall = cells.find(|&cell| terrain.has(cell, "grass") && terrain.has(cell + IVec2::X, "solid")).unwrap();
    drop(cells);
    put_hero(&mut play, by_a_wall);
    let dice = play.context().random.clone();
    assert_eq!(play.hold(Action::Right).wait(secs(20.0)).states(), ["Overworld"]);
    assert_eq!(play.context().random, dice);
    assert_eq!(play.take_sounds().iter().filter(|file| *file == "sound/bump.wav").count(), 40);
}

#[test]
fn each_screen_has_its_music_and_the_meadow_resumes_after_a_battle() {
    assert_eq!(Playtest::new(game()).music().as_deref(), Some("sound/title.ogg"));
    let mut play = new_game(2);
    let (mut meadow, mut ways) = (play.context().audio.playing(), [Action::Down, Action::Up].into_iter().cycle());
    assert_eq!(play.music().as_deref(), Some("sound/field.ogg"));
    assert_eq!(meadow.ambience.as_ref().unwrap().file, "sound/meadow.ogg");

    put_hero(&mut play, GRASS);
    while play.music().is_some() {
        meadow = play.context().audio.playing();
        play.press(ways.next().unwrap());
    }
    play.wait_until(is_fighting);
    assert_eq!((play.music().as_deref(), play.context().audio.playing().ambience), (Some("sound/battle.ogg"), None));

    play.wait_until(|play| play.sees("leaps out"));
    read_on(&mut play);
    play.choose("Run").wait_until(|play| !is_fighting(play));
    let (left, back) = (meadow.music.unwrap(), play.context().audio.playing().music.unwrap());
    assert_eq!(back.file, left.file);
    assert!(left.position > 32_000.0 && (back.position - left.position).abs() < 1000.0, "{left:?}, then {back:?}");
    assert!(play.context().audio.playing().ambience.is_some());
}

#[test]
fn menus_and_messages_have_their_own_sounds() {
    let mut play = Playtest::new(game());
    play.press(Action::Down).press(Action::Up).press(Action::Confirm).wait(secs(6.0)).press(Action::Confirm);
    assert_eq!(play.take_sounds(), ["sound/cursor.wav", "sound/cursor.wav", "sound/confirm.wav", "sound/page.wav"]);
}

#[test]
fn the_playthrough_is_heard_from_the_first_rustle_to_the_level_up() {
    let heard = Playtest::replaying(game(), &Replay::load(replay_path()).unwrap()).take_sounds();
    let mut rest = heard.iter();
    for name in ["heal", "rustle", "encounter", "attack", "hit", "faint", "victory", "xp", "level_up"] {
        assert!(rest.any(|file| file.starts_with(&format!("sound/{name}."))), "no {name} in its turn: {heard:?}");
    }
}

fn monster(level: u32, iv: u32) -> Monster {
    let all = |value| Stats { hp: value, attack: value, defence: value, speed: value };
    Monster::new(Species { base: all(10), ivs: all(iv), ..Species::default() }, level, &mut Random::new(1))
}

#[test]
fn each_level_is_three_dice_against_the_iv() {
    assert_eq!(monster(5, 6).stats.values(), [25; 4]);
    assert_eq!(monster(5, 0).stats.values(), [10; 4]);
    assert!(monster(1000, 2).stats.values().iter().all(|stat| stat.abs_diff(1010) < 90));
}

#[test]
fn a_full_bar_levels_up_as_often_as_the_xp_allows_and_heals_nothing() {
    let (mut winner, random) = (monster(5, 6), &mut Random::new(1));
    assert_eq!((winner.xp_needed(), winner.xp_reward()), (93.75, 120));
    winner.xp = 93.75 + 135.0;
    assert_eq!(std::iter::from_fn(|| winner.level_up(random)).count(), 2);
    assert_eq!((winner.level, winner.xp, winner.hp, winner.stats.hp), (7, 0.0, 25, 31));
}

#[test]
fn a_blow_does_at_least_one_and_stops_at_zero_and_a_tie_goes_to_the_wild_one() {
    let (weak, strong) = (monster(1, 0), monster(9, 6));
    assert_eq!((strong.hp_after_blow(&weak), weak.hp_after_blow(&strong)), (36, 0));
    assert!(strong.strikes_before(&weak) && !weak.strikes_before(&weak));
}
