//! Collision to the pixel.

use super::{ActorId, ActorRef, Shape};
use crate::{
    Image,
    geom::{Affine2, Convex, Outline, Rect, UVec2, Vec2, cut, edges, uvec2},
};

/// The share of a pixel that an overlap must exceed, so that rounding cannot turn touching into colliding.
const SLACK: f32 = 1.0 / 512.0;

impl<'a> ActorRef<'a> {
    /// The global point at which solid pixels of the two actors first overlap, however they are turned and scaled.
    ///
    /// A pixel is solid unless it is wholly transparent. It is taken from the actor's
    /// [collision mask](super::ActorMut::set_collision_mask) if it has one, and else from its sprite. One of the two
    /// may be a plain shape; for two of those, use [`penetration`](Self::penetration).
    #[track_caller]
    pub fn contact(self, other: ActorId) -> Option<Vec2> {
        let other = Some(self.scene.actor(other)).filter(|other| other.slot != self.slot)?;
        match (self.pixels(), other.pixels()) {
            (Some(a), Some(b)) => a.contact(b),
            (Some(pixels), None) => pixels.against_shape(other),
            (None, Some(pixels)) => pixels.against_shape(self),
            (None, None) => None,
        }
    }

    fn pixels(self) -> Option<Pixels<'a>> {
        let mask = self.scene.extras.get(self.slot).and_then(|extra| extra.collision_mask.as_ref());
        let sprite = if let Shape::Sprite(image) = self.shape() { Some(image) } else { None };
        Some(Pixels { image: mask.or(sprite)?, to_global: self.global_transform() })
    }
}

/// An image, and where it lies.
#[derive(Clone, Copy)]
pub(crate) struct Pixels<'a> {
    pub image: &'a Image,
    pub to_global: Affine2,
}

impl Pixels<'_> {
    /// The point at which solid pixels of the two first overlap.
    pub fn contact(self, other: Pixels) -> Option<Vec2> {
        // Going through the smaller pixels, each meets only a few of the larger.
        let is_larger = self.pixel_area() > other.pixel_area() * 1.01;
        if is_larger { other.against_pixels(self) } else { self.against_pixels(other) }
    }

    fn pixel_area(self) -> f32 {
        self.to_global.matrix2.determinant().abs()
    }

    /// The squares of the solid pixels that reach into a local area, row by row.
    fn solid_in(self, area: Rect) -> impl Iterator<Item = Rect> {
        let area = if area.size().is_finite() && self.pixel_area() > 0.0 { area } else { Rect::default() };
        let first = (area.min + SLACK).as_uvec2();
        let end = (area.max - SLACK).ceil().as_uvec2().min(self.image.size());
        let all = (first.y..end.y).flat_map(move |y| (first.x..end.x).map(move |x| uvec2(x, y)));
        all.filter(move |&at| self.image.pixel(at).a > 0).map(|at: UVec2| Rect::new(at.as_vec2(), Vec2::ONE))
    }

    fn against_pixels(self, other: Pixels) -> Option<Vec2> {
        let to_other = (other.to_global.as_daffine2().inverse() * self.to_global.as_daffine2()).as_affine2();
        let from_other = to_other.inverse();
        let shared = Rect::new(Vec2::ZERO, other.image.size().as_vec2()).transformed(from_other);
        self.solid_in(shared).find_map(|own| {
            // Two squares overlap if their bounds do in the space of each: those are the four separating axes.
            let overlaps = |met: &Rect| met.transformed(from_other).overlaps(own.grown(-SLACK));
            let met = other.solid_in(own.transformed(to_other)).find(overlaps)?;
            let corners = Outline::from_iter(met.corners().map(|corner| from_other.transform_point2(corner)));
            let shared = edges(&own.corners()).fold(corners, |rest, (a, b)| cut(&rest, |at| (b - a).perp_dot(at - a)));
            Some(self.to_global.transform_point2(Rect::around(shared)?.center()))
        })
    }

    fn against_shape(self, other: ActorRef) -> Option<Vec2> {
        let shape = other.convex()?;
        let touches = |own: &Rect| shape.penetration(&Convex::polygon(&own.corners(), self.to_global)).is_some();
        let own = self.solid_in(other.bounds()?.transformed(self.to_global.inverse())).find(touches)?;
        Some(self.to_global.transform_point2(own.center()))
    }
}
