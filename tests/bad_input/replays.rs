//! Replays, read and then played.

use crate::{
    fuzz::{Fuzz, or_failure},
    games,
    refusal::assert_names,
};
use base64::{Engine, prelude::BASE64_STANDARD};
use std::{fs, io::Write};
use tallgrass::{Replay, prelude::*, testing::Playtest};

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "None", "[]", "\"\"", "true", "Auto", "Number(0)", "Number(1)", "Instant", "Unfocus", "Erase", "MouseLeft", "WheelDown",
    "Key(Tab)", "Key(Enter)", "Key(Escape)", "Pad(South)", "Touch", "../x", "(5, Resize((0, 0))),", "'\\0'", "Load(Auto)",
];

const EVENTS: &str = r#"
    (1, Point(Some((200.5, 150)))), (2, Press(MouseLeft)), (3, Point(Some((90, 60)))), (4, Release(MouseLeft)),
    (6, Tilt(Left, (0.5, -1))), (9, Tilt(Left, (0, 0))), (10, PadStyle(Nintendo)), (11, Keycap(KeyZ, 'y')),
    (12, Preedit("ni")), (13, Text("né")), (14, Erase), (16, Resize((400, 240))), (17, ToggleFullscreen), (18, Point(None)),
    (20, Press(Key(Enter))), (21, Release(Key(Enter))), (30, Press(Key(ArrowDown))), (45, Unfocus),
    (46, Press(Key(Tab))), (47, Release(Key(Tab))), (55, Press(Pad(South))), (56, Release(Pad(South))),
"#;

fn replay(start: &str, rest: &str) -> String {
    format!(
        "(\n    version: 1,\n    seed: 1,\n    start: ({start}),\n    ticks: 64,\n    events: [{EVENTS}],\n    {rest}\n)"
    )
}

/// The longest that is played to its end.
const PATIENCE: Ticks = Ticks(300);

#[test]
fn fuzz() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.replay");
    let settings = r#"settings: (music_volume: 0.5, language: "fr", text_speed: Fast, window_scale: 2,
        rebinding: (buttons: {Keyboard: {"Menu": [Key(KeyM), Key(Tab)]}}, keycaps: {KeyW: 'z'})),"#;
    let nudges = r#"nudges: [(2, Set("begun", true)), (3, AddItems("tea", 2)), (3, AddMoney(-5)),
        (4, SetOwn((map: "inn", event: "maud"), "met", 1.5)), (5, Autosave), (40, Load(Auto))],"#;
    let save = BASE64_STANDARD.encode(games::text_of(&games::saved_kit("quest", "Talk")));
    let samples = [
        replay("", settings),
        replay(r#"map: "inn", spot: "start", flags: {"begun": true, "coins": 2}"#, nudges),
        replay(r#"map: "inn", commands: ["join nell 5", "ask_name nell"]"#, ""),
        replay(r#"map: "inn", commands: ["join nell", "give_item tea 3"], node: "Menu""#, ""),
        replay("slot: Number(1)", &format!("saves: {{\"slot-1.save\": \"{save}\"}},")),
    ];
    let samples = samples.map(|text| ("a.replay".into(), text.into_bytes())).into();
    Fuzz { name: "replays", samples, words: WORDS, cases: 60 }.run(|_, bytes| {
        fs::write(&file, bytes).unwrap();
        let replay = Replay::load(&file)?;
        if replay.ticks() > PATIENCE {
            Ok(())
        } else {
            or_failure(|| _ = Playtest::replaying(games::kit("quest"), &replay))
        }
    });
}

#[test]
fn a_replay_that_is_impossible_or_past_a_limit_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.replay");
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(&vec![0; 43_200_002]).unwrap();
    let trace = BASE64_STANDARD.encode(packer.finish().unwrap());
    let cases = [
        ("ticks: 21600001, events: []".into(), "over the limit of 21600000"),
        ("ticks: 9, events: [(5, Erase), (4, Erase)]".into(), "out of order"),
        ("ticks: 9, events: [(9, Erase)]".into(), "past the end"),
        ("ticks: 9, events: [(1, Point((NaN, 0)))]".into(), "not finite"),
        ("ticks: 9, events: [(1, Resize((1e9, 9)))]".into(), "at most 16384 pixels"),
        ("ticks: 9, events: [(1, Resize((-1, 9)))]".into(), "at most 16384 pixels"),
        (r#"ticks: 9, events: [], saves: {"../x": ""}"#.into(), "cannot name a stored file"),
        (format!("ticks: 9, events: [], start: (flags: {{\"a\": {}", "[".repeat(100_000)), "recursion limit"),
        (format!("ticks: 9, events: [], trace: \"{trace}\""), "over the limit of 21600000 ticks"),
    ];
    for (fields, limit) in cases {
        fs::write(&file, format!("(version: 1, seed: 1, {fields})")).unwrap();
        assert_names(Replay::load(&file).unwrap_err(), "a.replay", limit);
    }
    fs::File::create(&file).unwrap().set_len(8 << 30).unwrap();
    assert_names(Replay::load(&file).unwrap_err(), "a.replay", "at most 256 MiB");
}

#[test]
fn a_comment_ends_at_any_kind_of_line_end() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "(version: 1, // a\rseed: 1, // b\r\nticks: 9, // c\nevents: [])").unwrap();
    assert_eq!(Replay::load(&file).unwrap().ticks(), Ticks(9));
}
