//! The stock screens, worked as a player works them.

use super::*;
use crate::picture::pixels;
use tallgrass::{input::Device, save::LoadScreen};

fn continuing(storage: Storage) -> Playtest<Game> {
    let mut play = Playtest::with_storage(App::new(Blank).saves(saves()), storage);
    play.context_mut().push(LoadScreen::new());
    play.wait(Ticks(1));
    play
}

#[test]
fn one_can_save_and_load_with_any_device() {
    for device in [Device::Keyboard, Device::Pad, Device::Mouse, Device::Touch] {
        let mut play = Playtest::new(App::new(Tower).saves(saves().slots(12)));
        play.press(Action::Up).press(Action::Menu).using(device).choose("Slot 9").wait(secs(0.5));
        assert!(play.sees("Saved.") && play.sees("Floor 1"), "{device:?}: {:?}", play.texts());
        assert_eq!(play.choose("Slot 12").wait(Ticks(2)).choose("Back").top(), "Tower");

        let mut next_day = continuing(storage(&play));
        next_day.using(device).choose("Slot 9");
        assert_eq!((next_day.states(), next_day.game().floor), (vec!["Tower"], 1));
    }
}

#[test]
fn replacing_a_save_takes_a_yes() {
    let mut play = saved_twice(Storage::memory());
    play.press(Action::Up).press(Action::Menu).choose("Slot 1").press(Action::Confirm).wait(Ticks(2));
    assert!(play.top() == "SaveScreen" && play.sees("Floor 2"));
    assert!(play.choose("Slot 1").choose("Yes").wait(Ticks(2)).sees("Floor 3"));
    assert_eq!(play.press(Action::Cancel).top(), "Tower");
}

#[test]
fn the_load_screen_opens_on_the_latest_and_refuses_an_empty_slot() {
    let mut play = saved_twice(Storage::memory());
    save(play.press(Action::Up), Slot::Auto);
    save(play.press(Action::Up), TWO);
    assert_eq!(continuing(storage(&play)).press(Action::Confirm).game().floor, 4);
    assert_eq!(continuing(storage(&play)).choose("Slot 3").top(), "LoadScreen");
    assert_eq!(continuing(storage(&play)).choose("Autosave").game().floor, 3);
}

#[test]
fn the_backup_of_a_damaged_save_is_offered() {
    let storage = storage(&saved_twice(Storage::memory()));
    storage.write("slot-1.save", b"\xff\xfe").unwrap();
    let mut play = continuing(storage);
    assert!(play.sees("Damaged") && play.choose("Slot 1").sees("Load the one before it?"));
    assert_eq!(play.choose("No").top(), "LoadScreen");
    assert_eq!(play.choose("Slot 1").choose("Yes").wait(Ticks(1)).game().floor, 1);
}

#[test]
fn the_words_and_the_place_are_translated_and_a_players_text_is_not() {
    for name in ["hall", "[b]{$x}../<<stop>>"] {
        let saves = saves().summary(move |_, it| (it.place_key, it.detail) = ("hall".into(), name.into()));
        let french = Assets::embedded([("lang/fr/a.ftl", "ui-slot = Case\nhall = Salle".as_bytes())]);
        let mut play = Playtest::new(App::new(Tower).saves(saves).assets(french));
        play.context_mut().settings.language = Some("fr".into());
        play.press(Action::Menu).choose("Case 2").wait(Ticks(2));
        assert!(play.sees("Salle") && play.sees(name), "{:?}", play.texts());
    }
}

#[test]
fn a_thumbnail_shows_the_game_without_the_menu_and_changes_nothing_else() {
    let [(with, shown), (without, blank)] = [true, false].map(|has_gpu| {
        let mut play = Playtest::new(tower());
        _ = has_gpu.then(|| play.screenshot());
        play.press(Action::Menu).choose("Slot 1").wait(secs(3.0));
        let green = pixels(&play.screenshot()).filter(|(_, color)| *color == Color::rgb(0, 200, 0)).count();
        ((play.hash(), play.texts().join("|"), play.area_of("Slot 2"), play.context().save_contents(ONE)), green)
    });
    assert_eq!((shown, blank), (128 * 72, 0));
    assert_eq!(with, without);
}
