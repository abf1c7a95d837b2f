//! Plane geometry. x points right and y down, so a positive angle, in radians, turns clockwise.

mod convex;
mod direction;
mod polygon;
mod rect;

pub(crate) use convex::Convex;
pub use direction::Direction;
pub use glam::{Affine2, BVec2, IVec2, UVec2, Vec2, ivec2, uvec2, vec2};
pub use polygon::Polygon;
pub(crate) use polygon::{Outline, cut, edges};
pub use rect::Rect;
