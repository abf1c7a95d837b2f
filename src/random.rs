//! Seeded random numbers.

use rand::{
    RngExt, SeedableRng,
    distr::uniform::{SampleRange, SampleUniform},
};
use serde::{Deserialize, Serialize};

/// A stream of random numbers that its seed decides, on every platform. It can be saved and resumed.
///
/// ```
/// # use tallgrass::Random;
/// let mut dice = Random::new(7);
/// assert!((1..=6).contains(&dice.range(1..=6)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random(rand_pcg::Pcg32);

impl Random {
    /// The stream for this seed.
    pub fn new(seed: u64) -> Self {
        Self(rand_pcg::Pcg32::seed_from_u64(seed))
    }

    /// A new stream, seeded from this one.
    #[must_use]
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.random())
    }

    /// A whole number or a float from `range`, each as likely as any other.
    ///
    /// # Panics
    /// If the range is empty.
    #[track_caller]
    pub fn range<T: SampleUniform>(&mut self, range: impl SampleRange<T>) -> T {
        self.0.random_range(range)
    }

    /// `true` with this probability: never at 0 or less, always at 1 or more.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.0.random::<f32>() < probability
    }

    /// One of `items`, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.range(0..items.len())])
    }
}
