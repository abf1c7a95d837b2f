//! The actor tree, with no GPU.

mod collision;
mod cost;
mod misuse;
pub mod model;
mod picking;
mod pointer;
mod relations;
mod tree;

use tallgrass::prelude::*;

fn square(x: f32, y: f32, side: f32) -> Actor {
    Actor::rect(Vec2::splat(side)).at(vec2(x, y))
}

#[track_caller]
fn assert_near(actual: Vec2, expected: Vec2) {
    assert!(actual.abs_diff_eq(expected, 1e-3), "{actual} is not {expected}");
}
