//! The random numbers that every engine's copy of a workload draws.

use tallgrass::prelude::*;

/// splitmix64, starting from this seed.
pub struct Numbers(pub u64);

impl Numbers {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut mixed = self.0;
        for (shift, factor) in [(30, 0xBF58_476D_1CE4_E5B9), (27, 0x94D0_49BB_1331_11EB), (31, 1)] {
            mixed = (mixed ^ mixed >> shift).wrapping_mul(factor);
        }
        (((mixed >> 32) * limit as u64) >> 32) as usize
    }

    /// In steps of 1/1024.
    pub fn range(&mut self, low: i32, high: i32) -> f32 {
        (f64::from(low) + self.below((high - low) as usize * 1024) as f64 / 1024.0) as f32
    }

    pub fn point(&mut self, low: i32, high: i32) -> Vec2 {
        vec2(self.range(low, high), self.range(low, high))
    }

    pub fn pick<T: Copy>(&mut self, list: &[T]) -> T {
        list[self.below(list.len())]
    }
}
