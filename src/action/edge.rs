//! The one shape that walls are made of, and where a moving circle meets it.

use crate::geom::{Rect, Vec2};

/// All that is within `radius` of a segment: the side of a tile or a shape, or, with no length, a round post.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Edge {
    pub from: Vec2,
    pub to: Vec2,
    pub radius: f32,
    /// It stops only those who walk.
    pub is_low: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Touch {
    /// How much of the move is made before it.
    pub share: f32,
    /// Away from the edge.
    pub normal: Vec2,
    /// How far in the circle was before it moved.
    pub depth: f32,
}

impl Edge {
    #[inline]
    pub fn bounds(&self) -> Rect {
        Rect { min: self.from.min(self.to), max: self.from.max(self.to) }.grown(self.radius)
    }

    /// From the nearest point of the segment to `point`.
    pub fn offset_of(&self, point: Vec2) -> Vec2 {
        let (along, offset) = (self.to - self.from, point - self.from);
        offset - along * (offset.dot(along) / along.length_squared().max(f32::MIN_POSITIVE)).clamp(0.0, 1.0)
    }

    /// Where a circle at `center` first touches it in moving `by`. One that touches it already may move away.
    pub fn touch(&self, center: Vec2, radius: f32, by: Vec2) -> Option<Touch> {
        let (reach, offset) = (radius + self.radius, self.offset_of(center));
        if offset.length_squared() <= reach * reach {
            let (normal, depth) = (offset.normalize_or_zero(), reach - offset.length());
            return (normal.dot(by) < 0.0).then_some(Touch { share: 0.0, normal, depth });
        }
        let ends = [self.from, self.to].into_iter().filter_map(|end| touch_end(center - end, reach, by));
        ends.chain(self.touch_side(center, reach, by)).min_by(|a, b| a.share.total_cmp(&b.share))
    }

    fn touch_side(&self, center: Vec2, reach: f32, by: Vec2) -> Option<Touch> {
        let (along, offset) = (self.to - self.from, center - self.from);
        let normal = along.perp().try_normalize()?;
        let normal = normal * normal.dot(offset).signum();
        let speed = -normal.dot(by);
        // Rounding may put one who is just outside a hair inside.
        let share = ((normal.dot(offset) - reach) / speed).max(0.0);
        let is_beside = (0.0..=along.length_squared()).contains(&(offset + by * share).dot(along));
        (speed > 0.0 && share <= 1.0 && is_beside).then_some(Touch { share, normal, depth: 0.0 })
    }
}

/// Where a point at `offset` from the middle of a circle enters it.
fn touch_end(offset: Vec2, reach: f32, by: Vec2) -> Option<Touch> {
    let nearest = -offset.dot(by) / by.length_squared();
    let half_chord = (reach * reach - (offset + by * nearest).length_squared()) / by.length_squared();
    let share = (nearest - half_chord.sqrt()).max(0.0);
    let touch = || Touch { share, normal: (offset + by * share).normalize_or_zero(), depth: 0.0 };
    (nearest > 0.0 && half_chord > 0.0 && share <= 1.0).then(touch)
}

/// Whether `point` is inside a closed outline of any shape.
pub(super) fn encloses(outline: &[Vec2], point: Vec2) -> bool {
    let is_crossed = |(a, b): &(Vec2, Vec2)| {
        (a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
    };
    crate::geom::edges(outline).filter(is_crossed).count() % 2 == 1
}
