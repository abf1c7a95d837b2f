//! Tests of the engine through its public API, in one binary so that it is linked once.

mod animation;
mod aseprite;
mod assets;
mod audio;
mod dialogue;
mod drawing;
mod events;
mod field;
mod flash;
mod input;
mod maps;
mod markup;
mod particles;
mod picture;
mod replays;
mod saves;
mod scene;
mod screen_drawing;
mod screen_rules;
mod settings;
mod sheets;
mod states;
mod storage;
mod text;
mod widgets;

use proptest::test_runner::{Config, RngSeed};

/// Settings for a property test that tries the same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
