//! The file of kinds, as it is written. `docs/action.md` describes each field.

use crate::{Assets, Color, Error, Result, assets::parse_ron, error::check_size, geom::Vec2};
use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, MapAccess, Visitor},
};
use std::{collections::BTreeMap, fmt};

/// The most that a length, a speed or a time may be.
pub(super) const LARGEST: f32 = 10_000.0;
/// In bytes.
const LARGEST_FILE: usize = 4 << 20;

/// What being struck does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Blow {
    /// The health that it takes.
    pub damage: u32,
    /// How many pixels it throws its victim.
    #[serde(deserialize_with = "amount")]
    pub knock_back: f32,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Table {
    /// Each team, with those that it can hurt.
    #[serde(deserialize_with = "by_name")]
    pub teams: BTreeMap<String, Vec<String>>,
    #[serde(deserialize_with = "by_name")]
    pub kinds: BTreeMap<String, KindRow>,
}

/// Lengths are in pixels and times in seconds.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct KindRow {
    pub sheet: Option<String>,
    pub color_key: Option<Color>,
    pub feet: Option<Vec2>,
    #[serde(deserialize_with = "amount")]
    pub lift: f32,
    pub turns: bool,
    pub see_through: bool,
    pub idle: Option<String>,
    pub shadow: Option<String>,
    pub light: Option<Light>,

    #[serde(deserialize_with = "amount")]
    pub radius: f32,
    pub solid: bool,
    pub low: bool,
    #[serde(deserialize_with = "amount")]
    pub speed: f32,
    pub flies: bool,
    pub pierces: bool,
    #[serde(deserialize_with = "amount")]
    pub life: f32,
    pub brain: Option<String>,
    pub always_awake: bool,

    pub team: Option<String>,
    pub health: u32,
    #[serde(deserialize_with = "amount")]
    pub invulnerable: f32,
    pub steady: bool,
    pub blow: Option<Blow>,
    #[serde(deserialize_with = "by_name")]
    pub moves: BTreeMap<String, MoveRow>,
    #[serde(deserialize_with = "by_name")]
    pub drops: BTreeMap<String, f32>,
    pub collects: Vec<String>,
    pub heals: u32,
    pub on_hit: CueRow,
    pub on_end: CueRow,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct MoveRow {
    pub animation: Option<String>,
    #[serde(deserialize_with = "amount")]
    pub frame_time: f32,
    pub step: usize,
    pub blow: Option<Blow>,
    #[serde(deserialize_with = "amount")]
    pub dash: f32,
    pub invulnerable: bool,
    pub launch: Option<String>,
    pub count: Option<u8>,
    #[serde(deserialize_with = "amount")]
    pub spread: f32,
    pub assist: Option<Assist>,
    pub cue: CueRow,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Assist {
    #[serde(deserialize_with = "amount")]
    pub range: f32,
    /// In radians, each way.
    #[serde(deserialize_with = "amount")]
    pub angle: f32,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct CueRow {
    pub sound: Option<String>,
    pub particles: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Light {
    #[serde(deserialize_with = "amount")]
    pub radius: f32,
    pub color: Color,
    #[serde(default, deserialize_with = "amount")]
    pub flicker: f32,
}

/// Refuses, at its own line, a number that the rules could not work with.
pub(super) fn amount<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    let number = f32::deserialize(from)?;
    let refusal = || serde::de::Error::custom(format!("this must be 0 to {LARGEST}, not {number}"));
    (0.0..=LARGEST).contains(&number).then_some(number).ok_or_else(refusal)
}

/// Refuses a name that is there twice, where serde would keep the last and say nothing.
fn by_name<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<BTreeMap<String, T>, D::Error> {
    struct Rows<T>(BTreeMap<String, T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Rows<T> {
        type Value = BTreeMap<String, T>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a map")
        }

        fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self::Value, A::Error> {
            while let Some(name) = map.next_key::<String>()? {
                if self.0.contains_key(&name) {
                    return Err(serde::de::Error::custom(format!("`{name}` is here twice")));
                }
                self.0.insert(name, map.next_value()?);
            }
            Ok(self.0)
        }
    }
    from.deserialize_map(Rows(BTreeMap::new()))
}

/// A RON file's text, kept to find the line of a fault that shows only once it has been read.
pub(super) struct Source {
    path: String,
    text: String,
}

impl Source {
    pub fn read<T: DeserializeOwned>(assets: &mut Assets, path: &str) -> Result<(T, Self)> {
        let text = assets.text(path)?;
        check_size(text.len(), LARGEST_FILE).map_err(|error| error.in_file(path))?;
        Ok((parse_ron(&text, path)?, Self { path: path.into(), text }))
    }

    /// Puts the fault at the first string `word` from the key `key` on, or else at that key.
    pub fn blame(&self, error: Error, key: &str, word: &str) -> Error {
        let quoted = format!("\"{key}\"");
        let is_key = |(at, _): &(usize, &str)| {
            let rest = self.text[at + quoted.len()..].trim_start().strip_prefix(':');
            rest.is_some_and(|rest| !rest.trim_start().starts_with(|next: char| next == '[' || next.is_ascii_digit()))
        };
        let start = self.text.match_indices(&quoted).find(is_key).map_or(0, |(at, _)| at);
        let at = start + self.text[start..].find(&format!("\"{word}\"")).unwrap_or(0);
        error.in_file(&self.path).at_line(self.text[..at].matches('\n').count() as u32 + 1)
    }
}
