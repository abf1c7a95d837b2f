//! Saving a dialogue half way, and going on in a script that has been edited.

use super::*;
use proptest::prelude::*;
use tallgrass::story::Progress;

/// Stops `old` after `stops`, saves, and reads all the rest in `new`, taking the first option each time.
#[track_caller]
fn patched(old: &str, stops: usize, new: &str) -> Result<Vec<String>> {
    let (mut before, mut after) = (Reading::new(old), Reading::new(new));
    (0..stops).for_each(|_| _ = before.next().unwrap());
    after.machine = serde_json::from_str(&serde_json::to_string(&before.machine).unwrap()).unwrap();
    let again = describe(after.machine.again(&after.program, &mut after.host)?)?;
    let next = if again.starts_with("->") { after.choose(0)? } else { after.next()? };
    Ok([vec![again, next], after.rest(&[])?].concat().into_iter().filter(|stop| stop != "END").collect())
}

#[test]
fn it_resumes_at_the_same_line() {
    let cases: [(&str, &str, &[&str]); 13] = [
        ("a\n...\nb\nx\n...\ny", "x\n...\ny\na\n...\nb", &["...", "b"]),
        ("a\nb\nc", "new\nc\na\nb\nend", &["b", "end"]),
        ("a\nb\nc", "x\n===\ntitle: Other\n---\na\nb\nc", &["b", "c"]),
        ("a\nb\nc", "a #line:1\nb #line:2\nc #line:3", &["b", "c"]),
        ("a\nb\nc", "new\na\nreworded\nc", &["reworded", "c"]),
        ("a\nb\n<<set $n = 7>>\n{$n}", "a\n<<set $n = 7>>\n{$n}", &["7"]),
        ("<<if true>>\na\nb\n<<else>>\nwrong\n<<endif>>\nc", "<<if true>>\na\n<<else>>\nwrong\n<<endif>>\nc", &["c"]),
        ("a\n...\nb\n...\nc", "...\nnew\na\n...\nb", &["...", "b"]),
        ("a\n...\nb\n...\nc", "a\nb\n...\nc", &["b", "...", "c"]),
        ("a\nb #line:b\nc", "b\n===\ntitle: Other\n---\nall new #line:b\nend", &["all new", "end"]),
        ("a\n-> x\n  took x\n-> y", "a\n-> new\n  took new\n-> x\n  took x", &["-> new -> x", "took new"]),
        ("a\n-> x\n-> y\n  took y", "a\n-> y\n  took y", &["-> y", "took y"]),
        (
            "a\n<<detour B>>\nc\n===\ntitle: B\n---\nb",
            "new\na\n<<detour B>>\nc\n===\ntitle: B\n---\nb\nb2",
            &["b", "b2", "c"],
        ),
    ];
    for (old, new, expected) in cases {
        assert_eq!(patched(old, 2, new).unwrap(), expected, "{new}");
    }
    assert!(patched("a\nb\nc", 2, "x\ny").unwrap_err().message().contains("`Start`"));
}

/// If this fails, players' saves have lost their places.
#[test]
fn a_stored_machine_still_finds_its_line() {
    let mut reading = Reading::new("new\nHello.\n<<if true>>\nIt is {1 + 1} miles.\n<<wait 1>>\n<<endif>>");
    let stored = r#"{
        "position": {"At": {"node": "Start", "id": null, "print": 2728211281, "around": [0, 1710447291, 1616666789],
            "twin": 0, "twin_count": 1, "offset": 2}},
        "callers": [],
        "event": {"map": "", "event": "Start"},
        "shown": [{"id": null, "text": "It is {0} miles.", "values": [7.0], "tags": [], "is_available": true}]
    }"#;
    reading.machine = serde_json::from_str(stored).unwrap();
    let again = reading.machine.again(&reading.program, &mut reading.host);
    assert_eq!(again.and_then(describe).unwrap(), "It is 7 miles.");
    assert_eq!(reading.next().unwrap(), "<<wait|1>>");
}

proptest! {
    #![proptest_config(crate::seeded(1000))]

    #[test]
    fn added_lines_never_move_it(
        words in prop::collection::vec(0..3, 1..12),
        at: prop::sample::Index,
        added in prop::collection::vec(any::<prop::sample::Index>(), 0..5),
    ) {
        // Lines repeat, and only a value that is no part of their words tells them apart.
        let mut lines: Vec<_> = words.iter().enumerate().map(|(index, word)| format!("w{word} {{{index}}}")).collect();
        let (old, at) = (lines.join("\n"), at.index(words.len()));
        added.iter().for_each(|place| lines.insert(place.index(lines.len() + 1), "added".into()));
        let mut rest = patched(&old, at + 1, &lines.join("\n")).unwrap();
        rest.retain(|line| line != "added");
        prop_assert_eq!(rest.len(), words.len() - at);
    }
}

#[test]
fn saving_at_any_tick_ends_as_playing_straight_through() {
    let body = [
        "Roll {dice(6)}\n<<fade_out 0.1>>\n<<fade_in 0.1>>\nWhich? {dice(6)}\n-> a {dice(6)}\n  <<give_money {dice(99)}>>\n-> b\n\
         How many?\n<<ask_number $n 2 5>>\n<<wait 0.1>>\n<<give_item herb {$n + 0}>>",
        &then("Drip"),
        "<<wait 0.05>>\n<<set $drips += 1>>\n<<if $drips < 9>>\n<<jump Drip>>\n<<endif>>",
    ];
    let new_game = || Playtest::new(app(&body.concat(), &[]));
    let is_over = |play: &Playtest<Game>| play.context().game.iter().all(|it| it.progress() == Progress::Ended);
    let ending = |mut play: Playtest<Game>| {
        while !is_over(&play) {
            play.press(Action::Confirm);
        }
        (play.context().flags.clone(), play.context().random.clone())
    };
    let expected = ending(begin(new_game(), &["Start", "Drip"]));
    assert_eq!((expected.0.item_count("herb"), expected.0.number("drips")), (2, 9.0));
    let (mut play, mut ticks) = (begin(new_game(), &["Start", "Drip"]), 0);
    while !is_over(&play) {
        let (cx, mut loaded) = (play.context(), new_game());
        assert!(cx.game.iter().all(Dialogue::can_save));
        let save = ron::to_string(&(&cx.game, &cx.flags, &cx.random, &cx.screen)).unwrap();
        let cx = loaded.context_mut();
        (cx.game, cx.flags, cx.random, cx.screen) = ron::from_str(&save).unwrap();
        assert_eq!(ending(loaded), expected, "saved at tick {ticks}");
        ticks += 1;
        if ticks % 2 == 0 { play.hold(Action::Confirm) } else { play.release(Action::Confirm) }.wait(Ticks(1));
    }
}
