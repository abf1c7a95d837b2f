//! Cosines and sines, eight at a time.
//!
//! They are a third of a full update. `wide` has its own, but that takes twice as long, and fuses multiplications where
//! the processor can, which would let a replay drift between machines. This gives the same bits everywhere.

use bytemuck::cast;
use std::f32::consts::FRAC_1_PI;
use wide::{f32x8, u32x8};

pub(super) const LANES: usize = 8;

/// Adding this leaves a float with no bits for a fraction, which rounds it.
const ROUNDER: f32 = 12_582_912.0;
/// Pi in parts so short that multiplying the first two by a count of half turns is exact.
const PI_PARTS: [f32; 3] = [3.140625, 0.000_967_502_6, 1.509_958e-7];
/// Minimax fits over a quarter turn either way, in powers of the square: `(sin x / x - 1) / x²` and `(cos x - 1) / x²`.
const SINE: [f32; 4] = [-0.166_666_57, 0.008_333_015, -0.000_198_064_78, 2.599_751e-6];
const COSINE: [f32; 4] = [-0.499_999_3, 0.041_663_975, -0.001_385_579_8, 2.319_126_5e-5];

/// Within 3e-7 for angles of up to 10,000 radians, and exactly 1 and 0 at 0. Any finite angle gives some rotation.
#[inline(always)]
pub(super) fn cos_sin(radians: [f32; LANES]) -> [[f32; LANES]; 2] {
    let radians = f32x8::from(radians);
    let rounded = radians * FRAC_1_PI + ROUNDER;
    let (half_turns, flip) = (rounded - ROUNDER, cast::<_, f32x8>(cast::<_, u32x8>(rounded) << 31));
    let rest = PI_PARTS.iter().fold(radians, |rest, &part| rest - half_turns * part);
    let rest = rest.fast_max(f32x8::splat(-1.58)).fast_min(f32x8::splat(1.58));
    let square = rest * rest;
    let series = |[a, b, c, d]: [f32; 4]| (square * b + a + (square * d + c) * (square * square)) * square;
    [((series(COSINE) + 1.0) ^ flip).to_array(), ((series(SINE) * rest + rest) ^ flip).to_array()]
}

/// The unit vector at an angle.
pub(crate) fn unit_at(radians: f32) -> glam::Vec2 {
    let [cos, sin] = cos_sin([radians; LANES]);
    glam::vec2(cos[0], sin[0])
}
