//! Saves whose checksum is right, and whose contents are not.

use crate::{
    fuzz::Fuzz,
    games::{self, fumble, load, text_of},
};
use serde::Serialize;
use tallgrass::{prelude::*, testing::Playtest};

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "None", "[]", "{}", "()", "true", "false", "\"\"", "Some(0)", "up_left", "UpLeft", "Cell((-9,9999))", "Step((-1,-1)),",
    "hero", "boat", "follower_1", "../x", "ui/theme.ron", "maps/sea.tmx", "sound/bump.wav", "people/pip.png", "Ready",
    "Showing", "Over(Running)", "FadingIn", "Jump", "Slide", "Some((start:9,end:3))", "Item(\"Fight\"),", "Sight(\"pip\"),",
];

/// A save, and a way to start the game that it is from.
struct Moment<G> {
    save: String,
    game: Box<dyn Fn() -> App<G>>,
    play: Option<Playtest<G>>,
}

/// Each sample is one part of a save, so that small parts are tried as hard as large ones.
fn fuzz<G: Default + Serialize + 'static>(name: &str, all: Vec<(Moment<G>, &str)>, presses: u32, cases: u64) {
    let part =
        |save: &str, name: &str| save.lines().find(|line| line.split(' ').next() == Some(name)).unwrap().to_owned();
    let mut samples = Vec::new();
    for (index, (moment, parts)) in all.iter().enumerate() {
        samples.extend(parts.split(' ').map(|name| (format!("{index}.{name}"), part(&moment.save, name).into_bytes())));
    }
    let mut moments: Vec<_> = all.into_iter().map(|(moment, _)| moment).collect();
    Fuzz { name, samples, words: WORDS, cases }.run(|path, bytes| {
        let (index, name) = path.split_once('.').unwrap();
        let Moment { save, game, play: kept } = &mut moments[index.parse::<usize>().unwrap()];
        let mut play = kept.take().unwrap_or_else(|| Playtest::new(game()).allow_faults());
        play.context_mut().settings = Default::default();
        let loaded = load(&mut play, &save.replace(&part(save, name), &String::from_utf8_lossy(bytes)));
        if loaded.is_ok() {
            fumble(&mut play, bytes, presses);
        }
        *kept = Some(play);
        loaded
    });
}

#[test]
fn fuzz_a_party() {
    let moment = |example: &'static str, scene| {
        let play = games::saved_kit(example, scene);
        Moment { save: text_of(&play), game: Box::new(move || games::kit(example)), play: Some(play) }
    };
    let moments = vec![
        (moment("quest", "Talk"), "map screen audio random summary"),
        (moment("quest", "Leave"), "map flags"),
        (moment("quest", "Fight"), "game flags"),
        (moment("quest", "Menu"), "game map"),
        (moment("monsters", "Fight"), "game"),
        (moment("monsters", "Menu"), "game"),
        (moment("monsters", "Boxes"), "game"),
        (moment("monsters", "Grow"), "game"),
    ];
    fuzz("party", moments, 25, 20);
}

#[test]
fn fuzz_a_zone() {
    let moment = Moment { save: text_of(&games::saved_hunt()), game: Box::new(|| games::hunt(None)), play: None };
    fuzz("zone", vec![(moment, "game")], 5, 40);
}
