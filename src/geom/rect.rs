use glam::{Affine2, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// A rectangle whose sides run along the axes.
///
/// ```
/// # use tallgrass::prelude::*;
/// let tile = Rect::new(vec2(16.0, 16.0), vec2(16.0, 16.0));
/// assert_eq!((tile.center(), tile.max), (vec2(24.0, 24.0), vec2(32.0, 32.0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// The rectangle with this top left corner and size.
    #[inline]
    pub const fn new(top_left: Vec2, size: Vec2) -> Self {
        Self { min: top_left, max: vec2(top_left.x + size.x, top_left.y + size.y) }
    }

    /// The smallest rectangle that holds all of `points`, if there are any.
    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Option<Self> {
        points.into_iter().map(|point| Self { min: point, max: point }).reduce(Self::union)
    }

    /// Width and height.
    #[inline]
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The point in the middle.
    #[inline]
    pub fn center(self) -> Vec2 {
        (self.min + self.max) * 0.5
    }

    /// The corners, clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        [self.min, vec2(self.max.x, self.min.y), self.max, vec2(self.min.x, self.max.y)]
    }

    /// Whether `point` is inside or on the edge.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        (self.min.cmple(point) & point.cmple(self.max)).all()
    }

    /// Whether each reaches into the other. Touching is not enough.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        (self.min.cmplt(other.max) & other.min.cmplt(self.max)).all()
    }

    /// The smallest rectangle that holds both.
    #[must_use]
    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The part that lies in both, which has no area if they do not overlap.
    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    /// This rectangle with each side moved out by `margin`.
    #[must_use]
    #[inline]
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The smallest rectangle that holds this one once `transform` has moved it.
    #[must_use]
    #[inline]
    pub fn transformed(self, transform: Affine2) -> Self {
        let center = transform.transform_point2(self.center());
        let reach = transform.matrix2.abs() * (self.size() * 0.5);
        Self { min: center - reach, max: center + reach }
    }
}
