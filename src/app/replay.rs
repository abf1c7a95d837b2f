//! Recordings of play.

use crate::{
    Error, Result, Settings, Storage, Ticks,
    assets::{decode_text, parse_ron},
    input::Event,
    save::Files,
};
use serde::{Deserialize, Serialize};
use std::{fs, path::Path};

const VERSION: u32 = 1;
/// A hundred hours.
const MOST_TICKS: u32 = 100 * 3600 * Ticks::PER_SECOND;

/// A seed, the settings and saves at the start, and the input of each tick, which between them decide a whole game. The
/// file is RON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    version: u32,
    pub(crate) seed: u64,
    #[serde(default)]
    pub(super) settings: Settings,
    #[serde(default, skip_serializing_if = "Files::is_empty")]
    pub(super) saves: Files,
    ticks: u32,
    /// Each with the number of ticks before it.
    events: Vec<(u32, Event)>,
}

impl Replay {
    pub(super) fn new(seed: u64, settings: Settings, storage: &Storage) -> Self {
        Self { version: VERSION, seed, settings, saves: Files::copied_from(storage), ticks: 0, events: Vec::new() }
    }

    /// Reads a replay file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let file = path.as_ref().display().to_string();
        let bytes = fs::read(path).map_err(|error| Error::new(error).in_file(&file))?;
        let replay: Self = parse_ron(&decode_text(&bytes, &file)?, &file)?;
        replay.check().map_err(|error| error.in_file(&file))?;
        Ok(replay)
    }

    /// Writes a replay file.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let text = ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n"));
        let written = text.map_err(Error::new).and_then(|text| Ok(fs::write(&path, text + "\n")?));
        written.map_err(|error| error.in_file(path.as_ref().display()))
    }

    /// How long it is.
    pub fn ticks(&self) -> Ticks {
        Ticks(self.ticks)
    }

    fn check(&self) -> Result<()> {
        let Self { version, ticks, .. } = *self;
        if version != VERSION {
            return Err(Error::new(format!("this replay is of version {version}, and only {VERSION} can be played")));
        }
        if ticks > MOST_TICKS {
            return Err(Error::new(format!("{ticks} ticks is over the limit of {MOST_TICKS}")));
        }
        self.saves.to_storage()?;
        let mut earliest = 0;
        for (tick, event) in &self.events {
            if !(earliest..ticks).contains(tick) {
                return Err(Error::new(format!(
                    "{event:?} at tick {tick} is out of order, or past the end at {ticks}"
                )));
            }
            if matches!(event, Event::Point(Some(it)) | Event::Tilt(_, it) | Event::Resize(it) if !it.is_finite()) {
                return Err(Error::new(format!("{event:?} at tick {tick} has a number that is not finite")));
            }
            earliest = *tick;
        }
        Ok(())
    }

    pub(super) fn record_tick(&mut self, events: impl Iterator<Item = Event>) {
        self.events.extend(events.map(|event| (self.ticks, event)));
        self.ticks += 1;
    }

    pub(super) fn each_tick(&self) -> impl Iterator<Item = impl Iterator<Item = Event>> {
        let mut rest = self.events.as_slice();
        (0..self.ticks).map(move |tick| {
            let now;
            (now, rest) = rest.split_at(rest.iter().take_while(|event| event.0 == tick).count());
            now.iter().map(|event| event.1.clone())
        })
    }
}
