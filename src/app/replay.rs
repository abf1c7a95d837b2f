//! Recordings of play.

use super::{Nudge, Start, trace::Trace};
use crate::{
    Error, Result, Settings, Storage, Ticks,
    assets::{decode_text, parse_ron},
    error::check_size,
    input::Event,
    save::Files,
    storage::read_up_to,
};
use serde::{Deserialize, Serialize};
use std::{fs, path::Path};

const VERSION: u32 = 1;
/// A hundred hours.
pub(crate) const MOST_TICKS: u32 = 100 * 3600 * Ticks::PER_SECOND;
/// In bytes. An hour of keys is under one MiB, and an hour with the mouse always moving about ten.
const LARGEST_FILE: usize = 256 << 20;
/// In pixels.
const WIDEST_SCREEN: f32 = 16_384.0;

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
    #[serde(default, skip_serializing_if = "Start::is_usual")]
    pub(super) start: Start,
    ticks: u32,
    /// Each with the number of ticks before it.
    events: Vec<(u32, Event)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    nudges: Vec<(u32, Nudge)>,
    #[serde(default, skip_serializing_if = "Trace::is_empty")]
    pub(super) trace: Trace,
}

impl Replay {
    pub(super) fn new(seed: u64, settings: Settings, storage: &Storage, start: Start) -> Self {
        let (saves, (events, nudges, trace)) = (Files::copied_from(storage), Default::default());
        Self { version: VERSION, seed, settings, saves, start, ticks: 0, events, nudges, trace }
    }

    /// Reads a replay file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        Self::read(path.as_ref())
    }

    /// Not generic, so that the parser is not compiled with each game.
    fn read(path: &Path) -> Result<Self> {
        let file = path.display().to_string();
        let bytes = read_up_to(path, LARGEST_FILE).map_err(|error| Error::new(error).in_file(&file))?;
        check_size(bytes.len(), LARGEST_FILE).map_err(|error| error.in_file(&file))?;
        let replay: Self = parse_ron(&decode_text(&bytes, &file)?, &file)?;
        replay.check().map_err(|error| error.in_file(&file))?;
        Ok(replay)
    }

    /// Writes a replay file.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let written = self.to_text().and_then(|text| Ok(fs::write(&path, text)?));
        written.map_err(|error| error.in_file(path.as_ref().display()))
    }

    /// How long it is.
    pub fn ticks(&self) -> Ticks {
        Ticks(self.ticks)
    }

    pub(crate) fn to_text(&self) -> Result<String> {
        let text = ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n"));
        text.map(|text| text + "\n").map_err(Error::new)
    }

    /// Fails if `played`, which is the recording of a playing of this, went another way.
    pub(crate) fn check_course(&self, played: &Self) -> Result<()> {
        self.trace.compare(&played.trace)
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
        if !self.nudges.is_sorted_by_key(|it| it.0) || self.nudges.last().is_some_and(|last| last.0 >= ticks) {
            return Err(Error::new(format!("the nudges are out of order, or past the end at {ticks}")));
        }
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
            if matches!(event, Event::Resize(size) if size.min_element() < 0.0 || size.max_element() > WIDEST_SCREEN) {
                return Err(Error::new(format!("{event:?} at tick {tick}: a side is at most {WIDEST_SCREEN} pixels")));
            }
            earliest = *tick;
        }
        Ok(())
    }

    pub(super) fn record_tick(&mut self, events: &[Event], nudges: &[Nudge]) {
        self.events.extend(events.iter().map(|event| (self.ticks, event.clone())));
        self.nudges.extend(nudges.iter().map(|nudge| (self.ticks, nudge.clone())));
        self.ticks += 1;
    }

    pub(crate) fn each_tick(&self) -> impl Iterator<Item = (impl Iterator<Item = Event>, impl Iterator<Item = Nudge>)> {
        let (mut events, mut nudges) = (self.events.as_slice(), self.nudges.as_slice());
        (0..self.ticks).map(move |tick| (take(&mut events, tick), take(&mut nudges, tick)))
    }
}

/// Editing. What is left no longer goes as it did, so it has no trace.
#[cfg(feature = "tools")]
impl Replay {
    /// Keeps the first `ticks`, and their trace.
    pub(crate) fn truncate(&mut self, ticks: u32) {
        self.ticks = self.ticks.min(ticks);
        self.events.retain(|event| event.0 < ticks);
        self.nudges.retain(|nudge| nudge.0 < ticks);
        self.trace.truncate(ticks);
    }

    pub(crate) fn lengthen(&mut self, more: Ticks) {
        self.ticks += more.0;
    }

    /// Drops some ticks. A button that was let go in them is let go just after.
    pub(crate) fn cut(&mut self, ticks: std::ops::Range<u32>) {
        self.events.retain(|(tick, event)| !ticks.contains(tick) || matches!(event, Event::Release(_)));
        self.nudges.retain(|(tick, _)| !ticks.contains(tick));
        let all = self.events.iter_mut().map(|it| &mut it.0).chain(self.nudges.iter_mut().map(|it| &mut it.0));
        for tick in all.chain([&mut self.ticks]) {
            *tick -= (*tick).clamp(ticks.start, ticks.end) - ticks.start;
        }
        self.trace = Trace::default();
    }

    /// What follows the first `ticks`, starting from the autosave among `saves`.
    pub(crate) fn resumed_at(&self, ticks: u32, settings: Settings, saves: Files) -> Self {
        let start = Start { slot: Some(crate::save::Slot::Auto), ..Start::default() };
        let mut rest = Self { settings, saves, start, ..self.clone() };
        rest.cut(0..ticks);
        rest.events.retain(|(tick, event)| *tick > 0 || !matches!(event, Event::Release(_)));
        rest
    }
}

/// Takes what is at `tick` off the front of `rest`.
fn take<'a, T: Clone>(rest: &mut &'a [(u32, T)], tick: u32) -> impl Iterator<Item = T> + use<'a, T> {
    let now;
    (now, *rest) = rest.split_at(rest.iter().take_while(|it| it.0 == tick).count());
    now.iter().map(|it| it.1.clone())
}
