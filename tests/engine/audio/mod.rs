//! Sound, tested on the samples that the mixer renders.

mod files;
mod game;
mod mixing;

use std::sync::LazyLock;
use tallgrass::{
    audio::Audio,
    prelude::*,
    testing::{Playtest, SAMPLE_RATE},
};

/// 57,601 samples at 48 kHz, with `LOOPSTART=12345` and `LOOPLENGTH=23456`. On the left is `0.4 sin 2π(300t + 500t²)`.
/// On the right are sharp pings, which make the encoder switch between its two sizes of block.
const CHIRP: &[u8] = include_bytes!("chirp.ogg");
/// The first 1,000 samples of that left channel, on one page, with `loop_start= 100` and `LoopEnd=900`.
const BLIP: &[u8] = include_bytes!("blip.ogg");

/// Samples in a tick.
const TICK: usize = (SAMPLE_RATE / Ticks::PER_SECOND) as usize;

struct Idle;

impl State for Idle {}

fn chunk(name: &[u8], body: &[u8]) -> Vec<u8> {
    [name, &(body.len() as u32).to_le_bytes(), body, &vec![0; body.len() % 2]].concat()
}

/// A WAV file of any layout, with `extra` chunks after its samples.
fn wav_with(format: u16, channels: u16, bits: u16, rate: u32, data: &[u8], extra: &[u8]) -> Vec<u8> {
    let block = channels * bits / 8;
    let (kind, sizes) = ([format, channels].map(u16::to_le_bytes), [block, bits].map(u16::to_le_bytes));
    let rates = [rate, rate * u32::from(block)].map(u32::to_le_bytes);
    let about = [kind.as_flattened(), rates.as_flattened(), sizes.as_flattened()].concat();
    chunk(b"RIFF", &[b"WAVE".as_slice(), &chunk(b"fmt ", &about), &chunk(b"data", data), extra].concat())
}

/// A mono WAV file of floats, which reach the mixer unchanged.
fn wav(rate: u32, samples: impl IntoIterator<Item = f32>) -> Vec<u8> {
    wav_with(3, 1, 32, rate, &samples.into_iter().flat_map(f32::to_le_bytes).collect::<Vec<_>>(), &[])
}

fn steady(level: f32, samples: usize) -> Vec<u8> {
    wav(SAMPLE_RATE, vec![level; samples])
}

/// A sample of `count.wav`, which tells where in the file it is.
fn count(number: usize) -> f32 {
    number as f32 / 262_144.0
}

fn assets(more: &[(&str, Vec<u8>)]) -> Assets {
    static COUNT: LazyLock<Vec<u8>> = LazyLock::new(|| wav(SAMPLE_RATE, (0..70_000).map(count)));
    let stock = [
        ("chirp.ogg", CHIRP.to_vec()),
        ("count.wav", COUNT.clone()),
        ("half.wav", steady(0.5, 4000)),
        ("quarter.wav", steady(0.25, 4000)),
    ];
    Assets::embedded(stock.into_iter().chain(more.iter().cloned()))
}

/// A game that does nothing, with some stock files and `more`.
fn idle(more: &[(&str, Vec<u8>)]) -> Playtest {
    Playtest::new(App::new(Idle).assets(assets(more)))
}

fn audio(play: &mut Playtest) -> &mut Audio {
    &mut play.context_mut().audio
}

/// The first sample at which `heard` is not `expected`.
fn first_difference(heard: &[Vec2], expected: impl Fn(usize) -> Vec2) -> Option<usize> {
    (0..heard.len()).find(|&index| heard[index] != expected(index))
}

/// The largest step from one sample to the next. A click is a large one.
fn largest_step(samples: &[Vec2]) -> f32 {
    samples.windows(2).map(|pair| (pair[1] - pair[0]).abs().max_element()).fold(0.0, f32::max)
}
