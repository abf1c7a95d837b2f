//! A few bits about each tick of a game, by which a replay can tell when it has drifted.

use crate::{Error, Ticks, field::CharacterId, state::Context, story::Site};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::{
    hash::Hasher,
    io::{self, Read, Write},
};

/// The game's data is looked at so seldom that it comes to this many bytes a tick.
const BYTES_A_TICK: usize = 64;

/// For each tick, a digest of the game's course and one of its data.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Trace(Vec<[u8; 2]>);

/// Makes a [`Trace`].
#[derive(Default)]
pub(super) struct Tracer {
    /// The ticks until the game's data is next looked at.
    pause: usize,
    data: u8,
    /// Nothing will read the replay.
    pub is_off: bool,
}

impl Tracer {
    /// Words and pictures are left out, so that mending those makes no replay drift.
    pub fn note<G: Serialize + 'static>(&mut self, cx: &Context<G>, trace: &mut Trace) {
        if self.is_off {
            return;
        }
        let mut course = Digest::default();
        course.add(&cx.random.clone().range(0..u32::MAX).to_le_bytes());
        course.add(&cx.flags.change_count().to_le_bytes());
        cx.state_names().for_each(|name| course.add(name.as_bytes()));
        if let Ok(site) = Site::seen(cx) {
            course.add(site.id.as_bytes());
            site.field[CharacterId::HERO].cell().to_array().iter().for_each(|it| course.add(&it.to_le_bytes()));
        }
        if self.pause == 0 {
            let mut data = Digest::default();
            // Data that cannot be written is a fault of saving, which says so.
            _ = ron::Options::default().to_io_writer(&mut data, &(&cx.game, &cx.flags));
            (self.data, self.pause) = (data.finish(), data.length / BYTES_A_TICK + 1);
        }
        self.pause -= 1;
        trace.0.push([course.finish(), self.data]);
    }
}

impl Trace {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[cfg(feature = "tools")]
    pub fn truncate(&mut self, ticks: u32) {
        self.0.truncate(ticks as usize);
    }

    /// Fails, with the first tick after which they differ, if `played` went another way. Data that differs from the start
    /// has only changed its shape.
    pub fn compare(&self, played: &Self) -> crate::Result<()> {
        let parting = |byte: usize| self.0.iter().zip(&played.0).position(|(a, b)| a[byte] != b[byte]);
        let when = |tick: usize| {
            let seconds = tick as u32 / Ticks::PER_SECOND;
            format!("tick {tick} ({}:{:02})", seconds / 60, seconds % 60)
        };
        let (course, data) = (parting(0), parting(1).filter(|&tick| tick > 0));
        let Some(first) = course.into_iter().chain(data).min() else { return Ok(()) };
        let why = match course {
            Some(tick) if tick == first => "the game is no longer as it was when this was recorded".into(),
            Some(tick) => format!("the game's data differs there, and its course at {}", when(tick)),
            None => {
                "the game takes the same course, but its data differs. Either a value has changed, or only how the \
                     data is serialised, as when a field is added: then record it again"
                    .into()
            }
        };
        Err(Error::new(format!("the replay drifts at {}: {why}", when(first))))
    }
}

#[derive(Default)]
struct Digest {
    hasher: fnv::FnvHasher,
    length: usize,
}

impl Digest {
    fn add(&mut self, bytes: &[u8]) {
        self.hasher.write(bytes);
        self.length += bytes.len();
    }

    fn finish(&self) -> u8 {
        self.hasher.finish().to_le_bytes().into_iter().fold(0, |all, byte| all ^ byte)
    }
}

impl Write for Digest {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.add(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// As zlib, in Base64. Most ticks are like the one before.
impl Serialize for Trace {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::default());
        let packed = encoder.write_all(self.0.as_flattened()).and_then(|()| encoder.finish());
        serializer.serialize_str(&BASE64_STANDARD.encode(packed.map_err(serde::ser::Error::custom)?))
    }
}

impl<'de> Deserialize<'de> for Trace {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let damaged =
            |cause: &dyn std::fmt::Display| serde::de::Error::custom(format!("the trace is damaged: {cause}"));
        let packed = BASE64_STANDARD.decode(String::deserialize(deserializer)?).map_err(|error| damaged(&error))?;
        let (mut bytes, most) = (Vec::new(), 2 * u64::from(super::replay::MOST_TICKS));
        let mut decoder = flate2::read::ZlibDecoder::new(&*packed).take(most + 1);
        decoder.read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
        if bytes.len() as u64 > most {
            return Err(damaged(&format!("it inflates to over the limit of {} ticks", most / 2)));
        }
        Ok(Self(bytes.as_chunks().0.to_vec()))
    }
}
