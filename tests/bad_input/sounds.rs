//! OGG and WAV: loading, then playing whatever loads.

use crate::fuzz::Fuzz;
use tallgrass::{prelude::*, testing::Playtest};

pub const BLIP: &[u8] = include_bytes!("../engine/audio/blip.ogg");

struct Idle;

impl State for Idle {}

/// A short WAV file with a loop.
fn wav(format: u32, channels: u32, bits: u32) -> Vec<u8> {
    let chunk = |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    let block = channels * bits / 8;
    let about = [format | channels << 16, 8000, 8000 * block, block | bits << 16].map(u32::to_le_bytes);
    let sampler = [0_u32, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, 2, 9, 0, 0].map(u32::to_le_bytes);
    let chunks = [
        b"WAVE".into(),
        chunk(b"fmt ", about.as_flattened()),
        chunk(b"LIST", &[b"INFO".as_slice(), &chunk(b"INAM", b"tune")].concat()),
        chunk(b"data", &Vec::from_iter(0..96)),
        chunk(b"smpl", sampler.as_flattened()),
    ];
    chunk(b"RIFF", &chunks.concat())
}

/// Gives each whole page of an OGG file its right checksum, or the reader would pass over all that is damaged.
pub fn mend_checksums(mut file: &mut [u8]) {
    let step = |sum: u32, _| sum << 1 ^ if sum >> 31 == 1 { 0x04c1_1db7 } else { 0 };
    let table: [u32; 256] = std::array::from_fn(|byte| (0..8).fold((byte as u32) << 24, step));
    while let Some(sizes) = file.get(26).and_then(|&count| file.get(27..27 + usize::from(count)))
        && file.starts_with(b"OggS")
    {
        let length = 27 + sizes.len() + sizes.iter().map(|&size| usize::from(size)).sum::<usize>();
        let Some(page) = file.split_off_mut(..length) else { return };
        page[22..26].fill(0);
        let sum = page.iter().fold(0, |sum: u32, &byte| sum << 8 ^ table[usize::from((sum >> 24) as u8 ^ byte)]);
        page[22..26].copy_from_slice(&sum.to_le_bytes());
    }
}

#[test]
fn fuzz() {
    let samples =
        [("blip.ogg", BLIP.into()), ("a.wav", wav(1, 2, 24)), ("b.wav", wav(3, 1, 32)), ("c.wav", wav(1, 1, 8))];
    let samples = samples.map(|(path, bytes)| (path.into(), bytes)).into();
    Fuzz { name: "sounds", samples, words: &[], cases: 1000 }.run(|path, bytes| {
        let mut bytes = bytes.to_vec();
        mend_checksums(&mut bytes);
        let mut assets = Assets::embedded([(path, bytes)]);
        // A loop that lies past the end is an error only when it is played as music.
        let can_loop = !assets.sound(path)?.loop_points().is_empty();
        let mut play = Playtest::new(App::new(Idle).assets(assets));
        let audio = &mut play.context_mut().audio;
        _ = if can_loop { audio.music(path) } else { audio.effect(path) };
        assert!(play.listen(Ticks(2)).iter().all(|sample| sample.is_finite()));
        Ok(())
    });
}

#[test]
fn a_wrong_vorbis_header_with_the_right_checksum_is_refused_or_silent() {
    let edited = |edits: [(usize, u8); 2]| {
        let mut file = BLIP.to_vec();
        edits.into_iter().for_each(|(at, byte)| file[at] = byte);
        mend_checksums(&mut file);
        Assets::embedded([("a.ogg", file)])
    };
    let long_code = edited([(387, 15), (2665, 255)]).sound("a.ogg");
    assert_eq!(long_code.unwrap_err().to_string(), "a.ogg: the file is cut short or damaged");
    let mut play = Playtest::new(App::new(Idle).assets(edited([(3475, 0), (3476, 16)])));
    play.context_mut().audio.music("a.ogg");
    assert_eq!(play.listen(Ticks(2)).last(), Some(&Vec2::ZERO));
}
