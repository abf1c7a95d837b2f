//! Routes, and the words that they are written in.

use super::{Balloon, WAYS, character::pace_at};
use crate::{
    Error, Result, Ticks,
    geom::{Direction, IVec2, ivec2},
    secs,
};
use serde::{Deserialize, Serialize};
use std::{fmt, iter::Peekable, str::FromStr, sync::Arc};

/// In the order of `WAYS`.
const WAY_NAMES: [&str; 4] = ["down", "left", "right", "up"];
#[rustfmt::skip]
const MOVE_NAMES: [&str; 17] = [
    "forward", "back", "random", "toward", "away", "to", "wander", "jump", "face", "turn", "wait", "speed", "through",
    "fixed_facing", "hide", "show", "balloon",
];

/// A list of moves, parsed from words such as `left 2, wait 0.5, to door, face hero`. The commas are optional.
///
/// | Move | Does |
/// | --- | --- |
/// | `up`, `down`, `left`, `right`, `forward`, `back`, `random` | One step, or as many as a number after it says |
/// | `toward PLACE`, `away PLACE` | The same, by the more direct of the ways that are free |
/// | `to PLACE` | Walks there by the shortest way, or next to it if it cannot be entered |
/// | `wander`, `wander 3` | A random step, within that many cells of home, and then a pause of one to two seconds |
/// | `jump`, `jump 0 2` | Jumps on the spot, or by that many cells, over anything |
/// | `face up`, `face random`, `face PLACE`, `face away PLACE` | Turns |
/// | `turn left`, `turn right`, `turn around` | Turns from the way that it faces |
/// | `wait 0.5` | Stands for that many seconds |
/// | `speed 8` | Sets its cells a second |
/// | `through on`, `fixed_facing on`, and `off` | See [`Traits`](super::Traits) |
/// | `hide`, `show` | Stops drawing it, and starts again |
/// | `balloon heart` | Shows a [`Balloon`], and goes on |
///
/// A `PLACE` is a [`Location`].
///
/// ```
/// # use tallgrass::field::{Location, Route};
/// let route: Route = "left 2, wait 0.5, to door".parse()?;
/// assert!(route.locations().eq([&Location::from("door")]));
/// assert!("lfet 2".parse::<Route>().unwrap_err().message().contains("did you mean `left`?"));
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Route(Arc<Written>);

#[derive(Debug, PartialEq)]
struct Written {
    text: String,
    moves: Vec<Move>,
}

/// A place on a field: `12,7` or `elder`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Location {
    /// A column and a row.
    Cell(IVec2),
    /// A character, or a named object of the map.
    Name(String),
}

#[derive(Debug, PartialEq)]
pub(super) enum Move {
    Step(Way, u16),
    Face(Way),
    To(Location),
    Wander(Option<u16>),
    Jump(IVec2),
    Wait(Ticks),
    Pace(Ticks),
    Through(bool),
    FixedFacing(bool),
    Hidden(bool),
    Balloon(Balloon),
}

#[derive(Debug, PartialEq)]
pub(super) enum Way {
    Fixed(Direction),
    /// Quarter turns clockwise from the way faced.
    Turned(usize),
    Random,
    Toward(Location),
    Away(Location),
}

impl Route {
    /// The places that it names.
    pub fn locations(&self) -> impl Iterator<Item = &Location> {
        self.moves().iter().filter_map(|it| match it {
            Move::To(location)
            | Move::Step(Way::Toward(location) | Way::Away(location), _)
            | Move::Face(Way::Toward(location) | Way::Away(location)) => Some(location),
            _ => None,
        })
    }

    /// Whether it may take someone where they could not walk.
    #[cfg(feature = "tools")]
    pub(crate) fn crosses_walls(&self) -> bool {
        self.moves()
            .iter()
            .any(|it| matches!(it, Move::Through(true)) || matches!(it, Move::Jump(by) if *by != IVec2::ZERO))
    }

    pub(super) fn moves(&self) -> &[Move] {
        &self.0.moves
    }
}

impl FromStr for Route {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (mut words, mut moves) = (words(text), Vec::new());
        while let Some(word) = words.0.next() {
            moves.push(words.finish_move(word)?);
        }
        Ok(Self(Arc::new(Written { text: text.into(), moves })))
    }
}

impl TryFrom<String> for Route {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<Route> for String {
    fn from(route: Route) -> Self {
        route.0.text.clone()
    }
}

/// Two whole numbers are a cell, and anything else is a name.
impl From<&str> for Location {
    fn from(text: &str) -> Self {
        let mut words = words(text);
        match words.location("") {
            Ok(cell @ Self::Cell(_)) if words.0.next().is_none() => cell,
            _ => Self::Name(text.into()),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cell(cell) => write!(f, "{},{}", cell.x, cell.y),
            Self::Name(name) => write!(f, "`{name}`"),
        }
    }
}

impl From<IVec2> for Location {
    fn from(cell: IVec2) -> Self {
        Self::Cell(cell)
    }
}

/// One of the four directions, by its name in any letter case.
pub(crate) fn way_named(name: &str) -> Result<Direction> {
    let place = WAY_NAMES.iter().position(|other| other.eq_ignore_ascii_case(name));
    place.map(|place| WAYS[place]).ok_or_else(|| Error::unknown("direction", name, WAY_NAMES))
}

/// The reverse of [`way_named`]. A diagonal has none.
pub(crate) fn way_name(way: Direction) -> &'static str {
    WAYS.iter().position(|&other| other == way).map_or("", |place| WAY_NAMES[place])
}

struct Words<I: Iterator>(Peekable<I>);

fn words(text: &str) -> Words<impl Iterator<Item = &str>> {
    Words(text.split(|letter: char| letter == ',' || letter.is_whitespace()).filter(|word| !word.is_empty()).peekable())
}

impl<'a, I: Iterator<Item = &'a str>> Words<I> {
    /// The move that starts with `word`.
    fn finish_move(&mut self, word: &str) -> Result<Move> {
        let way = match word {
            "forward" => Way::Turned(0),
            "back" => Way::Turned(2),
            "random" => Way::Random,
            "toward" => Way::Toward(self.location(word)?),
            "away" => Way::Away(self.location(word)?),
            _ => match way_named(word) {
                Ok(way) => Way::Fixed(way),
                Err(_) => return self.finish_other_move(word),
            },
        };
        Ok(Move::Step(way, self.count(word)?.unwrap_or(1)))
    }

    fn finish_other_move(&mut self, word: &str) -> Result<Move> {
        Ok(match word {
            "to" => Move::To(self.location(word)?),
            "wander" => Move::Wander(self.count(word)?),
            "jump" if self.is_at_number() => Move::Jump(self.pair(word)?),
            "jump" => Move::Jump(IVec2::ZERO),
            "face" => Move::Face(self.facing()?),
            "turn" => Move::Face(Way::Turned(1 + self.one_of(word, &["right", "around", "left"])?)),
            "wait" => Move::Wait(secs(self.need(word, "a number of seconds")?)),
            "speed" => Move::Pace(pace_at(self.need(word, "a number of cells a second")?)?),
            "through" => Move::Through(self.one_of(word, &["on", "off"])? == 0),
            "fixed_facing" => Move::FixedFacing(self.one_of(word, &["on", "off"])? == 0),
            "hide" | "show" => Move::Hidden(word == "hide"),
            "balloon" => Move::Balloon(self.need::<String>(word, "the name of one")?.parse()?),
            _ => return Err(Error::unknown("move", word, WAY_NAMES.iter().chain(&MOVE_NAMES))),
        })
    }

    fn facing(&mut self) -> Result<Way> {
        match self.0.next_if(|word| matches!(*word, "random" | "away") || way_named(word).is_ok()) {
            Some("random") => Ok(Way::Random),
            Some("away") => self.location("face away").map(Way::Away),
            Some(way) => way_named(way).map(Way::Fixed),
            None => self.location("face").map(Way::Toward),
        }
    }

    fn location(&mut self, after: &str) -> Result<Location> {
        match self.is_at_number() {
            true => self.pair(after).map(Location::Cell),
            false => self.need(after, "a name, or a column and a row").map(Location::Name),
        }
    }

    fn pair(&mut self, after: &str) -> Result<IVec2> {
        Ok(ivec2(self.need(after, "two whole numbers")?, self.need(after, "two whole numbers")?))
    }

    fn count(&mut self, after: &str) -> Result<Option<u16>> {
        self.is_at_number().then(|| self.need(after, "a whole number from 0 to 65535")).transpose()
    }

    fn is_at_number(&mut self) -> bool {
        self.0.peek().is_some_and(|word| word.parse::<f32>().is_ok_and(f32::is_finite))
    }

    /// The place of the next word among `options`.
    fn one_of(&mut self, after: &str, options: &[&str]) -> Result<usize> {
        let word = self.0.next();
        let place = options.iter().position(|option| Some(*option) == word);
        place.ok_or_else(|| lacking(after, &format!("`{}`", options.join("` or `")), word))
    }

    fn need<T: FromStr>(&mut self, after: &str, what: &str) -> Result<T> {
        let word = self.0.next();
        let is_endless = |word: &&str| word.parse::<f32>().is_ok_and(f32::is_infinite);
        word.filter(|word| !is_endless(word))
            .and_then(|word| word.parse().ok())
            .ok_or_else(|| lacking(after, what, word))
    }
}

fn lacking(after: &str, what: &str, found: Option<&str>) -> Error {
    Error::new(match found {
        Some(word) => format!("`{after}` in a route needs {what}, not `{word}`"),
        None => format!("`{after}` at the end of a route needs {what}"),
    })
}
