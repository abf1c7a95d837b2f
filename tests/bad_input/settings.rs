//! The player's settings, which never keep a game from starting.

use crate::{fuzz::Fuzz, games};
use tallgrass::{Settings, Storage, prelude::*, testing::Playtest, ui::Options};

const SAMPLE: &str = r#"{
  "version": 1, "master_volume": 0.5, "music_volume": 0.25, "language": "fr-CA", "text_speed": "Fast", "window_scale": 2,
  "fullscreen": true, "gentle_effects": true, "unknown": {"a": [1, null]},
  "rebinding": {
    "buttons": {"Keyboard": {"Confirm": [{"Key": "KeyM"}, {"Key": "Enter"}], "Up": []}, "Pad": {"Menu": [{"Pad": "West"}]}},
    "keycaps": {"KeyW": "z"}
  }
}"#;

fn start(file: &[u8]) -> Playtest {
    let storage = Storage::memory();
    storage.write("settings.json", file).unwrap();
    let assets = Assets::embedded([("lang/fr/a.ftl", b"ui-back = Retour".as_slice())]);
    Playtest::with_storage(App::new(Options::new()).assets(assets), storage)
}

#[test]
fn fuzz() {
    let samples = vec![("settings.json".into(), SAMPLE.into())];
    let words =
        &["null", "[]", "{}", "\"\"", "true", "Mouse", "\"MouseLeft\"", "Cancel", "Escape", "ar", "\\u0000", "\\ud800"];
    Fuzz { name: "settings", samples, words, cases: 40 }.run(|_, bytes| {
        let mut play = start(bytes);
        games::fumble(&mut play, bytes, 3);
        play.context_mut().settings.effects_volume = 0.5;
        play.wait(Ticks(1));
        Ok(())
    });
}

#[test]
fn a_file_past_a_limit_is_passed_over() {
    assert_ne!(start(SAMPLE.as_bytes()).context().settings, Settings::default());
    for more in [" ".repeat(1 << 20), format!(r#""a": {}{},"#, "[".repeat(128), "]".repeat(128))] {
        let file = SAMPLE.replacen('{', &format!("{{{more}"), 1);
        assert_eq!(start(file.as_bytes()).context().settings, Settings::default());
    }
}
