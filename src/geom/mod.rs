//! Plane geometry. x points right and y down, so a positive angle, in radians, turns clockwise.

mod direction;
mod rect;

pub use direction::Direction;
pub use glam::{Affine2, IVec2, UVec2, Vec2, ivec2, uvec2, vec2};
pub use rect::Rect;
