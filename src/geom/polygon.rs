use super::Rect;
use crate::{Error, Result};
use glam::Vec2;
use smallvec::SmallVec;
use std::{f64::consts::TAU, sync::Arc};

/// A convex polygon.
///
/// ```
/// # use tallgrass::geom::{Polygon, vec2};
/// let roof = Polygon::new([vec2(0.0, 8.0), vec2(8.0, 0.0), vec2(16.0, 8.0)])?;
/// assert!(roof.contains(vec2(8.0, 4.0)));
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon(Arc<Vec<Vec2>>);

impl Polygon {
    /// A polygon through `vertices`, in either winding. It is an error if they are not a convex outline with an area.
    pub fn new(vertices: impl IntoIterator<Item = Vec2>) -> Result<Self> {
        let mut vertices: Vec<Vec2> = vertices.into_iter().collect();
        if let Some(bad) = vertices.iter().find(|vertex| !vertex.is_finite()) {
            return Err(Error::new(format!("a polygon's vertices must be finite, and {bad} is not")));
        }
        vertices.dedup();
        if vertices.first() == vertices.last() {
            vertices.pop();
        }
        if vertices.len() < 3 {
            return Err(Error::new("a polygon needs three or more different vertices"));
        }
        let at = |i: usize| vertices[i % vertices.len()].as_dvec2();
        let edges = |i| (at(i + 1) - at(i), at(i + 2) - at(i + 1));
        let turns: Vec<f64> = (0..vertices.len()).map(edges).map(|(a, b)| a.perp_dot(b).atan2(a.dot(b))).collect();
        let area: f64 = (1..vertices.len()).map(|i| (at(i) - at(0)).perp_dot(at(i + 1) - at(0))).sum();
        // A convex outline turns one way only, and once around. The slack is for rounding along a straight side.
        let is_convex = turns.iter().map(|turn| turn.abs()).sum::<f64>() < TAU + 1e-3;
        if !is_convex {
            return Err(Error::new("the polygon is concave or crosses itself: split it into convex parts"));
        }
        if area == 0.0 {
            return Err(Error::new("the polygon has no area: its vertices lie on one line"));
        }
        if area < 0.0 {
            vertices.reverse();
        }
        Ok(Self(Arc::new(vertices)))
    }

    /// A straight line with a thickness and square ends.
    pub fn line(from: Vec2, to: Vec2, width: f32) -> Result<Self> {
        let side = (to - from).normalize_or_zero().perp() * width * 0.5;
        Self::new([from - side, to - side, to + side, from + side])
            .map_err(|_| Error::new(format!("a line from {from} to {to}, {width} wide, has no finite area")))
    }

    /// The vertices, clockwise on screen.
    pub fn vertices(&self) -> &[Vec2] {
        &self.0
    }

    /// The smallest rectangle that holds the polygon.
    pub fn bounds(&self) -> Rect {
        Rect::around(self.0.iter().copied()).unwrap_or_default()
    }

    /// Whether `point` is inside or on the outline.
    pub fn contains(&self, point: Vec2) -> bool {
        edges(&self.0).all(|(from, to)| (to - from).perp_dot(point - from) >= 0.0)
    }
}

/// Each vertex of a closed outline, with the one after it.
pub(crate) fn edges<T: Copy>(vertices: &[T]) -> impl Iterator<Item = (T, T)> {
    vertices.iter().copied().zip(vertices.iter().copied().cycle().skip(1))
}

pub(crate) type Outline = SmallVec<[Vec2; 16]>;

/// The part of a convex outline where a linear function is not negative.
pub(crate) fn cut(outline: &[Vec2], height: impl Fn(Vec2) -> f32) -> Outline {
    let mut kept = Outline::new();
    for (from, to) in edges(outline) {
        let (start, end) = (height(from), height(to));
        kept.extend((start >= 0.0).then_some(from));
        kept.extend((start * end < 0.0).then(|| from.lerp(to, start / (start - end))));
    }
    kept
}
