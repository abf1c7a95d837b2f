//! What comes back with a running game, and when it may be saved.

use super::*;
use tallgrass::{Replay, save::Contents, save::LoadScreen};

#[test]
fn flags_effects_random_numbers_and_time_played_come_back() {
    let mut play = Playtest::new(tower());
    let cx = play.context_mut();
    cx.flags.set("met", true);
    cx.flags.set_timer(secs(9.0));
    cx.screen.set_weather(Weather::Rain, 5.0, secs(2.0));
    cx.screen.set_tone(Tone::NIGHT, secs(2.0));
    cx.random.range(0..9);
    save(play.wait(secs(1.0)), ONE);

    let mut back = loaded(tower().seed(99), storage(&play), ONE);
    let seen = |play: &mut Playtest<Game>| {
        let (hash, cx) = (play.wait(secs(0.5)).hash(), play.context());
        (hash, cx.screen.clone(), cx.cosmetic.clone(), cx.time_played())
    };
    assert_eq!(seen(&mut back), seen(&mut play));
    assert_eq!(back.context().time_played(), Ticks(91));
}

#[test]
fn an_autosave_waits_for_a_cutscene_and_for_a_battle() {
    let mut play = Playtest::new(tower());
    play.context_mut().script(async |s| {
        s.with(Context::autosave);
        s.say("Halt!").await;
        s.wait(secs(1.0)).await;
        s.with(|cx| {
            cx.game.floor = 9;
            cx.push(Blank);
        });
    });
    assert_eq!(play.wait(Ticks(1)).finish_dialogue().wait(secs(1.0)).top(), "Blank");
    assert_eq!(play.context().save_contents(Slot::Auto), Contents::Empty);
    assert_eq!(play.press(Action::Menu).top(), "Blank");
    play.context_mut().pop();
    assert_eq!(loaded(tower(), storage(play.wait(Ticks(1))), Slot::Auto).game().floor, 9);
}

#[test]
fn a_picture_or_music_that_a_patch_removed_is_reported_and_left_out() {
    let assets = || Assets::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/widgets/assets"));
    let mut play = Playtest::new(tower().assets(assets()));
    play.context_mut().audio.music("sounds/confirm.wav");
    play.context_mut().screen.show_picture(1, "themes/panel.png", Placement::default());
    save(&mut play, ONE);

    let same = loaded(tower().assets(assets()), storage(&play), ONE);
    assert_eq!(same.context().audio.playing(), play.context().audio.playing());
    assert!(same.context().screen.picture(1).is_some() && same.context().missing_since_save().is_empty());

    let mut patched = loaded(tower().assets(Assets::default()), storage(&play), ONE);
    let missing = patched.wait(secs(1.0)).context().missing_since_save();
    assert_eq!(missing, ["the file `sounds/confirm.wav`", "the file `themes/panel.png`"]);
}

#[test]
fn a_recorded_continue_replays_exactly() {
    let title = || App::new(LoadScreen::new()).saves(saves());
    let mut play = Playtest::with_storage(title(), storage(&saved_twice(Storage::memory())));
    play.choose("Slot 1").press(Action::Up).press(Action::Menu).choose("Slot 1").choose("Yes").wait(secs(1.0));

    let file = tempfile::NamedTempFile::new().unwrap();
    play.replay().save(file.path()).unwrap();
    let again = Playtest::replaying(title(), &Replay::load(file.path()).unwrap());
    assert_eq!((again.game().floor, again.hash()), (3, play.hash()));
}

#[test]
#[should_panic(expected = "call `App::saves`")]
fn saving_a_game_with_no_saves_says_what_to_do() {
    save(&mut Playtest::new(App::new(Tower)), ONE);
}
