//! The column that says how an actor is drawn and hit.

use super::{Blend, Layers, Shape};
use crate::{
    Color,
    geom::{Affine2, Convex, Rect, Vec2},
};

#[derive(Clone)]
pub(crate) struct Look {
    pub shape: Shape,
    /// `shape.bounds()`, kept here so that most hit tests follow no pointer.
    pub bounds: Rect,
    pub color: Color,
    pub flash: f32,
    /// 0 for a filled shape.
    pub outline: f32,
    pub layers: Layers,
    pub blend: Blend,
    pub flags: u8,
}

impl Look {
    pub const VISIBLE: u8 = 1;
    pub const TANGIBLE: u8 = 1 << 1;
    pub const CHILDREN_TANGIBLE: u8 = 1 << 2;
    pub const HIT_AREA: u8 = 1 << 3;
    pub const HIT_BY_ALPHA: u8 = 1 << 4;
    /// Has an [`Effect`](super::Effect) in the side tables.
    pub const EFFECT: u8 = 1 << 5;
    pub const UNSNAPPED: u8 = 1 << 6;

    pub const DEFAULT: Self = Self {
        shape: Shape::None,
        bounds: Rect::new(Vec2::ZERO, Vec2::ZERO),
        color: Color::WHITE,
        flash: 0.0,
        outline: 0.0,
        layers: Layers::DEFAULT,
        blend: Blend::Normal,
        flags: Self::VISIBLE | Self::TANGIBLE | Self::CHILDREN_TANGIBLE,
    };

    #[inline]
    pub fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    pub fn set(&mut self, flag: u8, on: bool) {
        self.flags = if on { self.flags | flag } else { self.flags & !flag };
    }

    #[inline]
    pub fn set_shape(&mut self, shape: Shape) {
        self.bounds = shape.bounds().unwrap_or_default();
        self.shape = shape;
    }

    /// Whether the shape is of a kind that can be picked and collided with.
    #[inline]
    pub fn is_solid(&self) -> bool {
        use Shape::*;
        matches!(self.shape, Rect(_) | Circle(_) | Polygon(_) | Sprite(_) | Collage(_))
    }

    /// Whether a local point is inside or on the outline.
    #[inline(always)]
    pub fn contains(&self, point: Vec2) -> bool {
        self.bounds.contains(point)
            && match &self.shape {
                Shape::Circle(radius) => point.length_squared() <= radius * radius,
                Shape::Polygon(polygon) => polygon.contains(point),
                Shape::Sprite(image) if self.has(Self::HIT_BY_ALPHA) => image.pixel(point.as_uvec2()).a > 0,
                _ => self.is_solid(),
            }
    }

    /// The shape as `transform` places it, unless that leaves nothing to collide with.
    pub fn convex(&self, transform: Affine2) -> Option<Convex> {
        let area = transform.matrix2.determinant() * self.bounds.size().element_product();
        (self.is_solid() && area != 0.0 && transform.is_finite()).then(|| match &self.shape {
            Shape::Circle(radius) => Convex::circle(*radius, transform),
            Shape::Polygon(polygon) => Convex::polygon(polygon.vertices(), transform),
            _ => Convex::polygon(&self.bounds.corners(), transform),
        })
    }
}
