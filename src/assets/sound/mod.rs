//! Ogg Vorbis and WAV files, which stay compressed in memory and are decoded as they play.

mod loop_points;
mod reader;
mod riff;

pub(crate) use reader::Reader;

use super::{Assets, Limit, files::tidy};
use crate::{Error, Result, Ticks};
use rustc_hash::FxHashMap;
use std::{
    fmt,
    io::Cursor,
    ops::Range,
    panic::{self, AssertUnwindSafe},
    sync::Arc,
};
use symphonia::core::{
    codecs::audio::{AudioCodecParameters, AudioDecoder},
    errors::Error as Fault,
    formats::{FormatReader, Track, TrackType, well_known::FORMAT_ID_OGG},
    io::MediaSourceStream,
    packet::Packet,
};
use symphonia::default::formats::{OggReader, WavReader};

/// The sample rates that are accepted.
const RATES: Range<u32> = 1000..384_001;
const DAMAGED: &str = "the file is cut short or damaged";
const TOO_MANY_CHANNELS: &str = "the sound must be mono or stereo";

pub(super) type SoundCache = FxHashMap<String, Sound>;

/// A sound file that has been read and checked. Clones share it.
///
/// [`Audio`](crate::audio::Audio) takes paths and loads them itself. Load one early to find its faults or its length.
///
/// ```no_run
/// # let mut assets = tallgrass::Assets::folder("assets");
/// let fanfare = assets.sound("sound/victory.ogg")?;
/// println!("{:?}", fanfare.duration().to_duration());
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone)]
pub struct Sound(Arc<Contents>);

struct Contents {
    codec: AudioCodecParameters,
    rate: u32,
    /// Each with the number of its first sample.
    packets: Vec<(u64, Packet)>,
    samples: u64,
    loop_points: Range<u64>,
}

impl Sound {
    /// How many samples make a second.
    pub fn rate(&self) -> u32 {
        self.0.rate
    }

    /// How many samples each channel has.
    pub fn samples(&self) -> u64 {
        self.0.samples
    }

    /// How long it takes to play once, rounded up.
    pub fn duration(&self) -> Ticks {
        Ticks((self.samples() * u64::from(Ticks::PER_SECOND)).div_ceil(self.rate().into()) as u32)
    }

    /// The samples that the file says are to repeat, or else all of them.
    pub fn loop_points(&self) -> Range<u64> {
        self.0.loop_points.start..self.0.loop_points.end.min(self.samples())
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        let bytes = &*riff::with_lengths(bytes);
        let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
        let mut file: Box<dyn FormatReader> = match bytes.first_chunk() {
            Some(b"OggS") => Box::new(OggReader::try_new(stream, Default::default()).map_err(explain)?),
            Some(b"RIFF") if riff::is_surround(bytes) => return Err(Error::new(TOO_MANY_CHANNELS)),
            Some(b"RIFF") => Box::new(WavReader::try_new(stream, Default::default()).map_err(explain)?),
            _ => return Err(Error::new("this is not an Ogg Vorbis or WAV file")),
        };
        let track = file.default_track(TrackType::Audio);
        let track = track.and_then(|track| Some((track.clone(), track.codec_params.as_ref()?.audio()?.clone())));
        let (track, codec) = track.ok_or_else(|| Error::new("the file holds no sound"))?;
        let rate = codec.sample_rate.filter(|rate| RATES.contains(rate));
        let rate = rate.ok_or_else(|| Error::new("the sample rate must be from 1 to 384 kHz"))?;
        if !matches!(codec.channels.as_ref().map(|channels| channels.count()), Some(1 | 2)) {
            return Err(Error::new(TOO_MANY_CHANNELS));
        }
        decoder(&codec)?;
        let loop_points = loop_points::read(bytes, file.metadata().skip_to_latest())?;
        let (packets, samples) = read_packets(file.as_mut(), &track)?;
        Ok(Self(Arc::new(Contents { codec, rate, packets, samples, loop_points })))
    }
}

/// Takes the whole container apart now, so that damage shows with or without a device, and a seek is a look-up.
fn read_packets(file: &mut dyn FormatReader, track: &Track) -> Result<(Vec<(u64, Packet)>, u64)> {
    let (mut packets, mut samples) = (Vec::new(), 0);
    while let Some(packet) = file.next_packet().map_err(explain)? {
        if packet.track_id == track.id {
            let start = samples;
            samples += packet.dur.get();
            packets.push((start, packet));
            Limit::Packets.check(packets.len())?;
        }
    }
    // The Ogg reader skips a page whose checksum is wrong. It then finds no last time stamp, or the samples fall short
    // of it. A piece cut from a longer stream has time stamps that start above 0.
    let origin = packets.first().map_or(0, |(_, first)| first.pts.saturating_add(first.trim_start).get().max(0));
    if track.num_frames.map_or(file.format_info().format == FORMAT_ID_OGG, |end| origin as u64 + samples < end) {
        return Err(Error::new(DAMAGED));
    }
    Ok((packets, samples))
}

fn decoder(codec: &AudioCodecParameters) -> Result<Box<dyn AudioDecoder>> {
    symphonia::default::get_codecs().make_audio_decoder(codec, &Default::default()).map_err(|fault| match fault {
        Fault::Unsupported(_) => Error::new("the codec is not supported: use Vorbis in OGG, or PCM in WAV"),
        fault => explain(fault),
    })
}

/// symphonia panics on some Vorbis headers that are wrong and yet have the right checksum.
fn guarded<T>(work: impl FnOnce() -> T) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|_| Error::new(DAMAGED))
}

fn explain(fault: Fault) -> Error {
    match fault {
        Fault::IoError(_) => Error::new(DAMAGED),
        Fault::DecodeError(detail) => Error::new(format!("{DAMAGED} ({detail})")),
        Fault::ResetRequired => Error::new("the file is several sounds joined end to end: encode it again as one"),
        fault => Error::new(fault),
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Sound({} samples at {} Hz)", self.samples(), self.rate())
    }
}

impl Assets {
    /// An Ogg Vorbis or WAV file, mono or stereo. It is read once, and kept.
    pub fn sound(&mut self, path: &str) -> Result<Sound> {
        let path = tidy(path);
        if let Some(sound) = self.sounds.get(&path) {
            return Ok(sound.clone());
        }
        let bytes = self.bytes(&path)?;
        let sound = guarded(|| Sound::parse(&bytes)).flatten().map_err(|error| error.in_file(&path))?;
        self.sounds.insert(path, sound.clone());
        Ok(sound)
    }
}
