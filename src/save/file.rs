//! The layout of a save file: a checksum, and then one named part a line.
//!
//! The checksum line and the parts `format` and `version` must stay as they are for ever, as they are how any version
//! tells a later save from a damaged one.

use crate::{Error, Result, assets::decode_text};
use serde::{Serialize, de::DeserializeOwned};
use std::collections::BTreeMap;

/// Each takes a file from one format to the next. A change to what the engine stores that `#[serde(default)]` does not
/// cover needs one, and a new fixture in the tests.
const UPGRADES: [Upgrade; 0] = [];
const FORMAT: u32 = 1 + UPGRADES.len() as u32;

type Upgrade = fn(&mut SaveFile) -> Result<()>;

/// The parts of a save, as RON. Each is parsed only when it is wanted, so listing a slot does not read the game in it.
#[derive(Clone)]
pub(super) struct SaveFile {
    parts: BTreeMap<String, String>,
}

pub(super) enum Unusable {
    Damaged,
    Newer,
}

impl SaveFile {
    /// A file with nothing in it yet, for this version of the game's data.
    pub fn new(version: u32) -> Self {
        Self { parts: [("format".into(), FORMAT.to_string()), ("version".into(), version.to_string())].into() }
    }

    /// Reads a file, for a game whose data is at `version`.
    pub fn decode(bytes: &[u8], version: u32) -> Result<Self, Unusable> {
        let text = decode_text(bytes, "").map_err(|_| Unusable::Damaged)?;
        let mut lines = text.lines().filter(|line| !line.is_empty());
        if lines.next() != Some(&heading(lines.clone())) {
            return Err(Unusable::Damaged);
        }
        let parts = lines.filter_map(|line| line.split_once(' ')).map(|(name, part)| (name.into(), part.into()));
        let file = Self { parts: parts.collect() };
        match (file.get::<u32>("format"), file.get::<u32>("version")) {
            (Ok(1..=FORMAT), Ok(saved)) if (1..=version).contains(&saved) => Ok(file),
            (Ok(1..), Ok(1..)) => Err(Unusable::Newer),
            _ => Err(Unusable::Damaged),
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        let lines: Vec<_> = self.parts.iter().map(|(name, part)| format!("{name} {part}")).collect();
        format!("{}\n{}\n", heading(lines.iter().map(String::as_str)), lines.join("\n")).into_bytes()
    }

    /// Brings the engine's parts up to the present format.
    pub fn upgrade(&mut self) -> Result<()> {
        let format = self.get::<usize>("format")?;
        UPGRADES.iter().skip(format.saturating_sub(1)).try_for_each(|upgrade| upgrade(self))?;
        self.set("format", &FORMAT)
    }

    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        let part = self.parts.get(name).ok_or_else(|| Error::new(format!("the save has no `{name}`")))?;
        ron::from_str(part).map_err(|error| Error::new(format!("cannot read the save's `{name}`: {}", error.code)))
    }

    pub fn set(&mut self, name: &str, value: &impl Serialize) -> Result<()> {
        let text = ron::to_string(value).map_err(|error| Error::new(format!("cannot save `{name}`: {error}")))?;
        // RON escapes line ends in a string, but not in a `char`.
        self.parts.insert(name.into(), text.replace('\n', "\\n").replace('\r', "\\r"));
        Ok(())
    }
}

/// Line ends are left out of the checksum, so that a copy which changes them is still whole.
fn heading<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let mut checksum = flate2::Crc::new();
    lines.for_each(|line| [line, "\n"].into_iter().for_each(|text| checksum.update(text.as_bytes())));
    format!("tallgrass-save {:08x}", checksum.sum())
}
