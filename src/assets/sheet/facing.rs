//! Directions in the names of animations.

use super::Animation;
use crate::geom::Direction::{self, *};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// Each direction's words, in the order of [`Direction::ALL`]. The first is the one that this crate writes.
const WORDS: [&[&str]; 8] = [
    &["right", "east", "e"],
    &["down_right", "downright", "southeast", "se"],
    &["down", "south", "s", "front"],
    &["down_left", "downleft", "southwest", "sw"],
    &["left", "west", "w"],
    &["up_left", "upleft", "northwest", "nw"],
    &["up", "north", "n", "back"],
    &["up_right", "upright", "northeast", "ne"],
];

/// The place in its sheet of the animation that one name means, for each direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Facings([u16; 8]);

impl Facings {
    #[inline]
    pub(super) fn get(self, direction: Direction) -> usize {
        self.0[direction as usize].into()
    }

    pub(super) fn includes(self, animation: usize) -> bool {
        self.0.map(usize::from).contains(&animation)
    }
}

pub(super) fn word(direction: Direction) -> &'static str {
    WORDS[direction as usize][0]
}

/// Works out, once, what every name means in every direction.
pub(super) fn index(animations: &[Animation]) -> FxHashMap<String, Facings> {
    let mut choices = FxHashMap::<&str, Vec<(u16, Option<Direction>)>>::default();
    for (place, animation) in (0..=u16::MAX).zip(animations) {
        choices.entry(&animation.name).or_default().push((place, None));
        if let Some((rest, direction)) = split(&animation.name) {
            choices.entry(rest).or_default().push((place, Some(direction)));
        }
    }
    let best = |choices: &[(u16, Option<Direction>)], wanted| {
        choices.iter().rev().min_by_key(|(_, drawn)| misfit(*drawn, wanted)).map_or(0, |(place, _)| *place)
    };
    choices
        .iter()
        .map(|(name, choices)| ((*name).into(), Facings(Direction::ALL.map(|to| best(choices, to)))))
        .collect()
}

/// How badly art that is `drawn` facing one way, or no way, suits the `wanted` direction. Side views win ties.
fn misfit(drawn: Option<Direction>, wanted: Direction) -> (usize, bool) {
    let Some(drawn) = drawn else { return (2, false) };
    let eighths = (drawn as usize).abs_diff(wanted as usize);
    let is_diagonal = matches!(wanted, DownRight | DownLeft | UpLeft | UpRight);
    let rank = match eighths.min(8 - eighths) {
        0 => 0,
        1 if is_diagonal => 1,
        turn => 2 + turn,
    };
    (rank, matches!(drawn, Up | Down))
}

/// The rest of a name that ends or starts with a direction, and the direction.
pub(super) fn split(name: &str) -> Option<(&str, Direction)> {
    let words = words(name);
    let ends = [2, 1].into_iter().filter_map(|count| words.split_at_checked(words.len().checked_sub(count)?));
    let starts =
        [2, 1].into_iter().filter_map(|count| words.split_at_checked(count).map(|(start, rest)| (rest, start)));
    ends.chain(starts).find_map(|(rest, pointing)| {
        let rest = rest.first().zip(rest.last()).map_or("", |(first, last)| &name[first.start..last.end]);
        Some((rest, direction(name, pointing)?))
    })
}

/// The direction of one word, or of two at right angles, such as `north_east`.
fn direction(name: &str, words: &[Range<usize>]) -> Option<Direction> {
    let one = |word: &Range<usize>| {
        let is_word = |known: &&str| known.eq_ignore_ascii_case(&name[word.clone()]);
        Direction::ALL.into_iter().find(|direction| WORDS[*direction as usize].iter().any(is_word))
    };
    let [first, second] = words else { return one(words.first()?) };
    let sum = one(first)?.step() + one(second)?.step();
    [DownRight, DownLeft, UpLeft, UpRight].into_iter().find(|diagonal| diagonal.step() == sum)
}

/// Where the words of `name` lie. A word ends at punctuation, where digits start or stop, and before a capital that
/// follows a small letter.
pub(super) fn words(name: &str) -> Vec<Range<usize>> {
    let mut words = Vec::<Range<usize>>::new();
    let mut before = ' ';
    for (at, letter) in name.char_indices() {
        let joins = before.is_alphanumeric()
            && before.is_ascii_digit() == letter.is_ascii_digit()
            && !(before.is_lowercase() && letter.is_uppercase());
        match words.last_mut() {
            _ if !letter.is_alphanumeric() => {}
            Some(word) if joins => word.end = at + letter.len_utf8(),
            _ => words.push(at..at + letter.len_utf8()),
        }
        before = letter;
    }
    words
}
