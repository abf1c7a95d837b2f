//! Tests of `action` and `ai` through the public API.

mod brains;
mod combat;
mod faults;
mod machines;
mod movement;
mod saves;
mod stage;
mod sweeps;
mod trees;
mod world;
