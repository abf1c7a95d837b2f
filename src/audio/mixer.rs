//! Turns a list of what should be heard into samples.

use crate::{
    Ticks,
    assets::{Reader, Sound},
    geom::Vec2,
};
use std::ops::Range;

/// The time constant, in seconds, with which the limiter lets go after a peak.
const RELEASE: f32 = 0.1;

/// One sound that should be heard.
pub(crate) struct Part {
    pub id: u64,
    pub sound: Sound,
    /// The sample to start from. Once started, a part goes by the mixer's own clock.
    pub position: u64,
    /// In samples of the sound a second.
    pub speed: f64,
    pub repeats: Option<Range<u64>>,
    /// Left and right.
    pub gain: Vec2,
}

/// The sample that plays in place of `number`, which may be past the end of the loop.
pub(super) fn wrap(number: u64, repeats: &Range<u64>) -> u64 {
    if number < repeats.end { number } else { repeats.start + (number - repeats.start) % (repeats.end - repeats.start) }
}

pub(crate) struct Mixer {
    rate: u32,
    channels: Vec<Channel>,
    /// The peak that the limiter is making room for, or 1.
    peak: f32,
}

impl Mixer {
    /// A mixer that gives `rate` samples a second.
    pub fn new(rate: u32) -> Self {
        Self { rate, channels: Vec::new(), peak: 1.0 }
    }

    /// Starts the parts that are new, and stops those that are missing. Each change of gain is spread over a tick, so
    /// that nothing clicks and the steps of a fade join up.
    pub fn follow(&mut self, parts: Vec<Part>) {
        let ramp = (self.rate / Ticks::PER_SECOND).max(1);
        for channel in self.channels.iter_mut().filter(|channel| !channel.is_stopping) {
            if parts.iter().all(|part| part.id != channel.part.id) {
                (channel.is_stopping, channel.part.gain, channel.ramp) = (true, Vec2::ZERO, ramp);
            }
        }
        self.channels.retain(|channel| !channel.is_stopping || channel.ramp > 0);
        for part in parts {
            match self.channels.iter_mut().find(|channel| channel.part.id == part.id && !channel.is_stopping) {
                Some(channel) => (channel.part, channel.ramp) = (part, ramp),
                None => self.channels.push(Channel::new(part, ramp)),
            }
        }
    }

    /// Fills `out` with left and right samples, none beyond ±1.
    pub fn render(&mut self, out: &mut [Vec2]) {
        out.fill(Vec2::ZERO);
        for channel in &mut self.channels {
            let step = channel.part.speed / f64::from(self.rate);
            out.iter_mut().for_each(|sample| *sample += channel.next(step));
        }
        // Turning a loud moment down sounds better than clipping it.
        let decay = 1.0 - 1.0 / (RELEASE * self.rate as f32);
        for sample in out {
            *sample = if sample.is_finite() { *sample } else { Vec2::ZERO };
            self.peak = (self.peak * decay).max(sample.abs().max_element()).max(1.0);
            *sample /= self.peak;
        }
    }
}

struct Channel {
    part: Part,
    reader: Reader,
    /// The number of the sample after those in `window`.
    ahead: u64,
    /// Four samples in playing order, across the seam of a loop too. The output lies between the middle two.
    window: [Vec2; 4],
    fraction: f64,
    gain: Vec2,
    /// The samples to go until the gain is the part's.
    ramp: u32,
    is_stopping: bool,
}

impl Channel {
    fn new(part: Part, ramp: u32) -> Self {
        // A start in the middle of a wave would click.
        let gain = if part.position == 0 { part.gain } else { Vec2::ZERO };
        let (reader, ahead) = (Reader::new(part.sound.clone()), part.position);
        Self { part, reader, ahead, window: [Vec2::ZERO; 4], fraction: 3.0, gain, ramp, is_stopping: false }
    }

    fn next(&mut self, step: f64) -> Vec2 {
        while self.fraction >= 1.0 {
            self.fraction -= 1.0;
            let number = self.part.repeats.as_ref().map_or(self.ahead, |repeats| wrap(self.ahead, repeats));
            let [_, a, b, c] = self.window;
            (self.window, self.ahead) = ([a, b, c, self.reader.sample(number)], number.saturating_add(1));
        }
        if self.ramp > 0 {
            self.ramp -= 1;
            self.gain = self.part.gain + (self.gain - self.part.gain) * (self.ramp as f32 / (self.ramp + 1) as f32);
        }
        let sample = catmull_rom(self.window, self.fraction as f32);
        self.fraction += step;
        sample * self.gain
    }
}

fn catmull_rom([a, b, c, d]: [Vec2; 4], t: f32) -> Vec2 {
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
}
