//! The signs that pop up over a character's head, and their pictures.

use crate::{Color, Error, Image, Result, Ticks, geom::uvec2, secs};
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// A feeling, shown over a character's head. Routes and commands write it in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Balloon {
    /// An exclamation mark.
    Surprise,
    /// A question mark.
    Question,
    /// Two notes.
    Music,
    /// A heart.
    Heart,
    /// A throbbing vein.
    Anger,
    /// A drop.
    Sweat,
    /// Three dots.
    Silence,
    /// A light bulb.
    Idea,
    /// Two Zs.
    Sleep,
}

const NAMES: [&str; 9] = ["surprise", "question", "music", "heart", "anger", "sweat", "silence", "idea", "sleep"];

#[rustfmt::skip]
const BUBBLE: [&str; 16] = [
    "  ###########  ",
    " #wwwwwwwwwww# ",
    "#wwwwwwwwwwwww#",
    "#wwwwwwwwwwwww#",
    "#wwwwwwwwwwwww#",
    "#wwwwwwwwwwwww#",
    "#wwwwwwwwwwwww#",
    "#wwwwwwwwwwwww#",
    "#wwwwwwwwwwwww#",
    "#wwwwwwwwwwwww#",
    "#wwwwwwwwwwwww#",
    "#swwwwwwwwwwws#",
    " #sssswwwssss# ",
    "  ####sws####  ",
    "      #s#      ",
    "       #       ",
];

/// Nine pixels square for each balloon, with a space between them.
#[rustfmt::skip]
const SIGNS: [&str; 9] = [
    "...rrr... ..bbbbb.. ...vvvvvv ......... ..r...r.. ....b.... ......... ...ooo... ....bbbbb",
    "...rrr... .bb...bb. ...vvvvvv .rrr.rrr. ..r...r.. ....b.... ......... ..oyyyo.. .......b.",
    "...rrr... .bb...bb. ...v....v rrprrrrrr rrr...rrr ...bcb... ......... .oywyyyo. ......b..",
    "...rrr... .....bbb. ...v....v rprrrrrrr ......... ...bcb... ......... .oyyyyyo. .....b...",
    "...rrr... ....bbb.. ...v....v rrrrrrrrr ......... ..bcccb.. ##.##.##. .oyyyyyo. ....bbbbb",
    "....r.... ...bbb... ...v..vvv .rrrrrrr. ......... .bcwcccb. ##.##.##. ..oyyyo.. vvvv.....",
    "......... ......... .vvv.vvvv ..rrrrr.. rrr...rrr .bcwcccb. ......... ...oyo... ..v......",
    "...rrr... ...bbb... vvvv..vv. ...rrr... ..r...r.. .bcccccb. ......... ...###... .v.......",
    "...rrr... ...bbb... .vv...... ....r.... ..r...r.. ..bbbbb.. ......... ...###... vvvv.....",
];

impl Balloon {
    /// All of them.
    pub const ALL: [Self; 9] = {
        use Balloon::*;
        [Surprise, Question, Music, Heart, Anger, Sweat, Silence, Idea, Sleep]
    };

    pub(super) const LIFE: Ticks = secs(1.0);

    /// Its built-in picture.
    pub fn image(self) -> Image {
        Image::from_fn(uvec2(BUBBLE[0].len() as u32, BUBBLE.len() as u32), |at| {
            let (x, y) = (at.x as usize, at.y as usize);
            let is_in_sign = (3..12).contains(&x) && (2..11).contains(&y);
            match if is_in_sign { SIGNS[y - 2].as_bytes()[self as usize * 10 + x - 3] } else { BUBBLE[y].as_bytes()[x] }
            {
                b' ' => Color::TRANSPARENT,
                b'#' => Color::rgb(46, 34, 58),
                b's' => Color::rgb(205, 208, 226),
                b'r' => Color::rgb(224, 56, 72),
                b'p' => Color::rgb(255, 184, 188),
                b'o' => Color::rgb(214, 126, 36),
                b'y' => Color::rgb(255, 222, 84),
                b'b' => Color::rgb(52, 104, 204),
                b'c' => Color::rgb(136, 208, 248),
                b'v' => Color::rgb(128, 76, 188),
                _ => Color::WHITE,
            }
        })
    }
}

impl FromStr for Balloon {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let place = NAMES.iter().position(|other| *other == name);
        place.map(|place| Self::ALL[place]).ok_or_else(|| Error::unknown("balloon", name, NAMES))
    }
}
