//! Decoding a sound a packet at a time.

use super::{Sound, decoder, guarded};
use crate::geom::{Vec2, vec2};
use std::ops::Range;
use symphonia::core::codecs::audio::AudioDecoder;

/// The samples of a sound by number. Going forwards is cheap, and a jump costs one more packet.
pub(crate) struct Reader {
    sound: Sound,
    decoder: Option<Box<dyn AudioDecoder>>,
    /// The packet that the decoder is ready for.
    next: usize,
    /// Which samples are in `planes`.
    decoded: Range<u64>,
    planes: Vec<Vec<f32>>,
}

impl Reader {
    pub fn new(sound: Sound) -> Self {
        Self { decoder: decoder(&sound.0.codec).ok(), sound, next: 0, decoded: 0..0, planes: Vec::new() }
    }

    /// Left and right, or silence past the end.
    pub fn sample(&mut self, number: u64) -> Vec2 {
        if number >= self.sound.samples() {
            return Vec2::ZERO;
        }
        if !self.decoded.contains(&number) {
            let index = self.sound.0.packets.partition_point(|(start, _)| *start <= number) - 1;
            if guarded(|| self.decode(index)).is_err() {
                self.decoder = None;
            }
        }
        let index = (number - self.decoded.start) as usize;
        let from = |plane: Option<&Vec<f32>>| plane.and_then(|plane| plane.get(index)).copied().unwrap_or(0.0);
        vec2(from(self.planes.first()), from(self.planes.last()))
    }

    /// A packet that does not decode is silent.
    fn decode(&mut self, index: usize) {
        let packets = &self.sound.0.packets;
        let (start, packet) = &packets[index];
        self.decoded = *start..start + packet.dur.get();
        self.planes.iter_mut().for_each(Vec::clear);
        let Some(decoder) = &mut self.decoder else { return };
        // Vorbis overlaps each packet with the one before, so the decoder must have just seen that.
        if std::mem::replace(&mut self.next, index + 1) != index {
            decoder.reset();
            if let Some(before) = index.checked_sub(1) {
                _ = decoder.decode(&packets[before].1);
            }
        }
        if let Ok(samples) = decoder.decode(packet) {
            samples.copy_to_vecs_planar(&mut self.planes);
        }
    }
}
