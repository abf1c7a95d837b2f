//! The game, played by input alone.

use crate::{SAVE, game};
use std::path::{Path, PathBuf};
use tallgrass::{Replay, prelude::*, testing::Playtest};

fn replay_path() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(file!()).with_file_name("playthrough.replay")
}

/// Reads at a player's pace until `words` show, so that the recording can be watched.
fn read_to<'a>(play: &'a mut Playtest, words: &str) -> &'a mut Playtest {
    for _ in 0..40 {
        if play.wait(secs(3.0)).sees(words) {
            return play;
        }
        if play.top() == "MessageWindow" {
            play.press(Action::Confirm);
        }
    }
    panic!("`{words}` never showed; the screen says {:?}", play.texts());
}

fn new_game() -> Playtest {
    let mut play = Playtest::new(game());
    read_to(play.wait(secs(2.0)).choose("New game"), "Press F5").finish_dialogue();
    play
}

#[test]
fn a_new_player_can_win() {
    let mut play = new_game();
    read_to(play.talk_to("osbert"), "What does it pay?").choose("What does it pay?");
    read_to(&mut play, "I forget where.");
    read_to(play.talk_to("chest"), "You found").finish_dialogue().walk_to("door");
    read_to(&mut play, "The key turns").finish_dialogue().wait(secs(1.0));
    play.talk_to("diary").choose("Save the game").wait(secs(1.0)).choose("Slot 1").wait(secs(3.0)).choose("Back");
    read_to(play.talk_to("kettle"), "The cat's.").choose("The cat's.");
    read_to(&mut play, "Stay a while");
    assert!(play.sees("THE END") && play.context().flags.item_count("half_biscuit") == 2);
    if std::env::var_os("RECORD").is_some() {
        play.replay().save(replay_path()).unwrap();
    }
    assert_eq!(play.choose("Quit").wait(Ticks(1)).top(), "");
}

#[test]
fn the_playthrough_stops_on_the_ending() {
    let play = Playtest::replaying(game(), &Replay::load(replay_path()).unwrap());
    assert!(play.sees("THE END"), "record it again: RECORD=1 cargo test --example story a_new_player");
}

#[test]
fn the_door_needs_the_key_and_the_chest_gives_one() {
    let mut play = new_game();
    read_to(play.walk_to("door"), "Locked.");
    read_to(play.talk_to("chest").talk_to("chest"), "telling the truth");
    assert_eq!(play.context().flags.item_count("key"), 1);
    play.walk_to("door").finish_dialogue().walk_to("way_out").walk_to("door");
    assert_eq!(play.context().map_id(), Ok("cottage"));
}

#[test]
fn a_game_saved_in_the_middle_of_a_question_continues_in_french() {
    let mut play = new_game();
    read_to(play.talk_to("osbert"), "Of course.").press(SAVE).choose("Slot 2").wait(Ticks(1));

    let mut next_day = Playtest::with_storage(game(), play.context().storage.clone());
    next_day.choose("Français").choose("Continuer").wait(Ticks(1));
    assert!(next_day.sees("Le jardin"), "{:?}", next_day.texts());
    next_day.choose("Partie 2").choose("Bien sûr.").finish_dialogue();
    assert!(next_day.context().flags.switch("has_quest"));
    read_to(next_day.talk_to("well").choose("Crier \"Hello!\""), "now everybody is doing it");
}

#[test]
fn the_script_is_sound_and_all_of_it_is_translated() {
    let play = Playtest::new(game());
    let cx = play.context();
    assert_eq!(cx.story().faults(), []);
    assert_eq!(cx.story().translation_faults(&cx.translation, "fr"), []);
    assert_eq!(cx.translation.missing("fr"), [""; 0]);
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
