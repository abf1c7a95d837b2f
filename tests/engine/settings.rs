//! Settings between one playing and the next, and in replays.

use crate::input::{log_presses, logging};
use serde_json::{Value, json};
use std::fs;
use tallgrass::{
    Replay, Settings, Storage, TextSpeed,
    input::{Button, Device, Event, Key, Pad},
    prelude::*,
    testing::Playtest,
};

const FILE: &str = "settings.json";
const DASH: Action = Action::Custom("Dash");

type Play = Playtest<Vec<String>>;

fn game() -> App<Vec<String>> {
    logging(log_presses).bind(DASH, Key::ShiftLeft)
}

fn start_with(file: impl AsRef<[u8]>) -> Play {
    let storage = Storage::memory();
    storage.write(FILE, file.as_ref()).unwrap();
    Playtest::with_storage(game(), storage)
}

fn restart(mut play: Play, app: App<Vec<String>>) -> Play {
    let storage = play.wait(Ticks(1)).context().storage.clone();
    drop(play);
    Playtest::with_storage(app, storage)
}

fn stored(play: &mut Play) -> Value {
    serde_json::from_slice(&play.wait(secs(1.0)).context().storage.read(FILE).unwrap().unwrap()).unwrap()
}

#[test]
fn every_setting_is_back_after_quitting_at_once() {
    let mut play = Playtest::new(game());
    play.context_mut().settings = Settings {
        master_volume: 0.1,
        music_volume: 0.2,
        ambience_volume: 0.3,
        effects_volume: 0.0,
        text_speed: TextSpeed::Instant,
        window_scale: Some(2),
        gentle_effects: true,
        ..Settings::default()
    };
    play.send(Event::ToggleFullscreen).send(Event::Keycap(Key::KeyQ, 'A')).wait(Ticks(1));
    assert!(play.context_mut().rebind(DASH, Key::KeyQ) && play.context().settings.fullscreen);
    let settings = play.context().settings.clone();
    let mut play = restart(play, game());
    assert_eq!(play.context().settings, settings);
    assert_eq!(play.context().input.prompt(DASH), "A");
    assert_eq!(*play.press_button(Key::ShiftLeft).press_button(Key::KeyQ).game(), ["Dash"]);
}

#[test]
fn only_changes_are_stored_and_only_once_they_settle() {
    let mut play = Playtest::new(game().settings(Settings { text_speed: TextSpeed::Fast, ..Settings::default() }));
    play.wait(secs(2.0));
    for step in 0..=30 {
        play.context_mut().settings.music_volume = step as f32 / 100.0;
        assert!(play.wait(Ticks(6)).context().storage.names().unwrap().is_empty());
    }
    assert_eq!(stored(&mut play), json!({"version": 1, "music_volume": 0.3}));
    let play = restart(play, game().settings(Settings { text_speed: TextSpeed::Slow, ..Settings::default() }));
    assert_eq!((play.context().settings.music_volume, play.context().settings.text_speed), (0.3, TextSpeed::Slow));
}

#[test]
fn a_reset_is_stored_too() {
    let mut play = start_with(r#"{"window_scale": 2, "rebinding": {"buttons": {"Pad": {"Menu": [{"Pad": "West"}]}}}}"#);
    assert_eq!(play.context().input.button(Action::Menu, Device::Pad), Some(Pad::West.into()));
    play.context_mut().settings = Settings::default();
    assert_eq!(restart(play, game()).context().settings, Settings::default());
}

#[test]
fn what_a_later_version_of_the_game_adds_gets_its_own_buttons() {
    let mut play = Playtest::new(game());
    assert!(play.context_mut().rebind(DASH, Key::KeyQ));
    let mut play = restart(play, game().bind(DASH, Pad::West).bind(Action::Custom("Map"), Key::KeyM));
    play.press_button(Key::KeyQ).press_button(Pad::West).press_button(Key::KeyM);
    assert_eq!(*play.game(), ["Dash", "Dash", "Map"]);
}

#[test]
fn the_buttons_of_an_action_outlast_a_version_that_lacks_it() {
    let mut play = Playtest::new(game());
    assert!(play.context_mut().rebind(DASH, Key::KeyQ));
    let mut play = restart(play, logging(log_presses));
    assert!(play.context_mut().rebind(Action::Menu, Key::KeyM));
    assert_eq!(*restart(play, game()).press_button(Key::KeyQ).press_button(Key::KeyM).game(), ["Dash", "Menu"]);
}

#[test]
fn an_older_or_newer_file_gives_what_it_can_and_keeps_the_rest() {
    for (version, written) in [(0, 1), (7, 7)] {
        let mut file = json!({
            "version": version,
            "music_volume": 0.5,
            "text_speed": "Glacial",
            "subtitles": {"size": 3},
            "rebinding": {"buttons": {
                "Pen": {"Confirm": ["Nib"]},
                "Pad": {"Dash": [{"Pad": "Paddle"}], "Menu": [{"Pad": "West"}]},
            }},
        });
        let mut play = start_with(file.to_string());
        assert_eq!(*play.press_button(Pad::West).game(), ["Menu"]);
        let cx = play.context_mut();
        assert_eq!((cx.settings.music_volume, cx.settings.text_speed), (0.5, TextSpeed::Normal));
        cx.settings.fullscreen = true;
        cx.rebind(Action::Menu, Pad::Select);
        (file["version"], file["fullscreen"]) = (json!(written), json!(true));
        file["rebinding"]["buttons"]["Pad"]["Menu"] = json!([{"Pad": "Select"}]);
        assert_eq!(stored(&mut play), file);
    }
}

#[test]
fn a_damaged_file_is_set_aside_before_it_is_replaced() {
    let deep = "[".repeat(100_000);
    for damaged in [&br#"{"music_volume": 0.5, "fulls"#[..], b"", b"\0\0\0", b"\xff\x80", b"[1]", deep.as_bytes()] {
        let mut play = start_with(damaged);
        assert_eq!(play.wait(secs(1.0)).context().settings, Settings::default());
        let storage = play.context().storage.clone();
        assert_eq!(storage.read(FILE).unwrap().unwrap(), damaged);
        play.context_mut().settings.fullscreen = true;
        assert_eq!(stored(&mut play), json!({"version": 1, "fullscreen": true}));
        assert_eq!(storage.read(&storage.names().unwrap()[0]).unwrap().unwrap(), damaged);
    }
}

#[test]
fn a_file_from_notepad_reads_and_its_numbers_are_kept_in_range() {
    let play = start_with("\u{feff}{\r\n\"music_volume\": 80,\r\n\"effects_volume\": -1, \"window_scale\": 0\r\n}\r\n");
    assert_eq!(play.context().settings, Settings { effects_volume: 0.0, window_scale: Some(1), ..Settings::default() });
}

#[test]
fn a_file_cannot_lock_the_player_out_of_the_menus() {
    for confirm in [json!([]), json!([{"Key": "F11"}]), json!([{"Pad": "West"}]), json!([{"Key": "Escape"}])] {
        let mut play = start_with(json!({"rebinding": {"buttons": {"Keyboard": {"Confirm": confirm}}}}).to_string());
        assert_eq!(*play.press_button(Key::Enter).press_button(Key::Escape).game(), ["Confirm", "Cancel"]);
    }
    let mut play = start_with(r#"{"rebinding": {"buttons": {"Mouse": {"Cancel": ["MouseLeft"]}}}}"#);
    assert!(play.press_button(Button::MouseLeft).game().is_empty());
}

#[test]
fn the_game_goes_on_with_nowhere_to_store_and_tries_again_as_it_ends() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("game");
    fs::write(&folder, "a file is in the way").unwrap();
    let mut play = Playtest::with_storage(game(), Storage::folder(&folder));
    assert!(play.send(Event::ToggleFullscreen).wait(secs(2.0)).context().settings.fullscreen);
    fs::remove_file(&folder).unwrap();
    assert!(restart(play, game()).context().settings.fullscreen);
}

#[test]
fn a_replay_holds_its_settings_and_neither_it_nor_a_test_touches_the_players_files() {
    let (players, file) = (Storage::memory(), br#"{"text_speed": "Slow"}"#);
    players.write(FILE, file).unwrap();
    let shipped = || game().storage(players.clone());
    assert_eq!(Playtest::new(shipped()).send(Event::ToggleFullscreen).context().settings, Settings::default());

    let mut play = Playtest::new(game());
    assert!(play.context_mut().rebind(Action::Confirm, Pad::East));
    let mut play = restart(play, game());
    play.send(Event::ToggleFullscreen).press_button(Pad::East).tilt(vec2(0.3, -0.9)).wait(secs(1.0));
    let path = tempfile::NamedTempFile::new().unwrap();
    play.replay().save(&path).unwrap();

    let again = Playtest::replaying(shipped(), &Replay::load(&path).unwrap());
    assert_eq!(*again.game(), ["Confirm", "Up"]);
    assert_eq!((again.hash(), &again.context().settings), (play.hash(), &play.context().settings));
    drop(again);
    assert_eq!(players.read(FILE).unwrap().unwrap(), file);
}

/// If this fails, players lose their settings: mend the code, and never the file.
#[test]
fn stored_settings_open_whole() {
    let mut play = start_with(include_str!("saves/fixtures/settings-1.json"));
    let it = play.context().settings.clone();
    assert_eq!([it.master_volume, it.music_volume, it.ambience_volume, it.effects_volume], [0.5, 0.125, 0.25, 0.75]);
    assert_eq!((it.language.as_deref(), it.text_speed, it.window_scale), (Some("pt-BR"), TextSpeed::Fast, Some(3)));
    assert!(it.fullscreen && it.gentle_effects);
    assert_eq!(serde_json::to_value(it.rebinding).unwrap()["keycaps"], json!({"KeyQ": "a"}));
    assert_eq!(*play.press_button(Key::KeyQ).press_button(Pad::West).game(), ["Dash", "Menu"]);
}
