//! Replay files that were written by hand, or damaged.

use tallgrass::{Replay, prelude::*};

const GOOD: &str = "(\nversion: 1,\nseed: 7,\nticks: 9,\nevents: [(2, Erase), (5, Unfocus)],\n)";

fn load(text: &str) -> Result<Replay> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    std::fs::write(&path, text).unwrap();
    Replay::load(path).inspect_err(|error| assert!(error.file().unwrap().ends_with("run.replay"), "{error}"))
}

#[test]
fn a_replay_saved_on_windows_reads_like_a_clean_one() {
    assert_eq!(load(&format!("\u{feff}{}", GOOD.replace('\n', "\r\n"))).unwrap(), load(GOOD).unwrap());
}

#[test]
fn a_malformed_replay_is_refused_with_its_file_and_the_cause() {
    for (good, bad, words, line) in [
        ("version: 1", "version: 2", "version 2", None),
        ("ticks: 9", "ticks: 4000000000", "over the limit", None),
        ("ticks: 9", "ticks: 5", "past the end", None),
        ("(5,", "(1,", "out of order", None),
        ("Erase", "Resize((NaN, 9.0))", "not finite", None),
        ("Erase", "Point((inf, 9.0))", "not finite", None),
        ("seed", "sead", "sead", Some(3)),
        ("Erase", "Sneeze", "Sneeze", Some(5)),
    ] {
        let error = load(&GOOD.replace(good, bad)).unwrap_err();
        assert!(error.message().contains(words) && error.line() == line, "{bad}: {error}");
    }
    (0..GOOD.len()).for_each(|length| assert!(load(&GOOD[..length]).is_err()));
    assert_eq!(Replay::load("no_such.replay").unwrap_err().file(), Some("no_such.replay"));
}
