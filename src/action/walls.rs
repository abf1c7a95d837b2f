//! Moving freely among obstacles.

use super::{
    around,
    buckets::{self, Buckets},
    edge::{Edge, Touch, encloses},
};
use crate::{
    ai::Ground,
    geom::{Direction, Rect, Vec2},
};
use std::{cmp::Ordering, fmt, rc::Rc};

/// The gap that is left after a touch, so that rounding cannot snag a slide on the next.
const SKIN: f32 = 1.0 / 64.0;
/// Anything thinner could slip through by rounding, far from the origin.
const LEAST_RADIUS: f32 = 0.5;
/// How many walls one leg of a move may slide along.
const MOST_TURNS: usize = 4;

/// The obstacles of a map, for round bodies that move in any direction.
///
/// They are its edge, the [marks](crate::field::Terrain) of its cells, the collision shapes of its tiles, and objects
/// marked `solid`. What is also marked `low`, such as water, stops walkers but not sight or projectiles.
///
/// ```
/// # use tallgrass::{action::Walls, prelude::*};
/// # let mut assets = Assets::embedded([("yard.tmx", br#"<map width="9" height="9" tilewidth="16" tileheight="16">
/// # <objectgroup><object class="solid" x="64" y="0" width="1" height="144"/></objectgroup></map>"#.as_slice())]);
/// let walls = Walls::new(&assets.map("yard.tmx")?)?; // with a thin fence at x = 64
/// let end = walls.slide(vec2(20.0, 20.0), 4.0, vec2(5000.0, 50.0));
/// assert_eq!(end.round(), vec2(60.0, 70.0));
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Walls {
    pub(super) bounds: Rect,
    pub(super) tile_size: Vec2,
    pub(super) edges: Buckets<Edge>,
    /// Whether each cell is solid, row by row.
    pub(super) solid: Vec<bool>,
    /// The outlines of solid shapes.
    pub(super) fills: Buckets<Rc<[Vec2]>>,
}

impl fmt::Debug for Walls {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Walls").field("bounds", &self.bounds).finish_non_exhaustive()
    }
}

impl Walls {
    /// Where a circle ends up that tries to move `by`. It slides along what it meets, and passes through nothing,
    /// however fast it goes. A move that is not finite is no move.
    #[must_use]
    pub fn slide(&self, from: Vec2, radius: f32, by: Vec2) -> Vec2 {
        self.slide_through(from, radius, by, |_| {})
    }

    /// The same, telling each point that it goes straight to on its way.
    #[inline]
    pub(super) fn slide_through(&self, from: Vec2, radius: f32, by: Vec2, mut pass: impl FnMut(Vec2)) -> Vec2 {
        let (mut at, (legs, leg)) = (from, self.legs(by, buckets::SIDE / 4.0));
        for _ in 0..legs {
            let (before, mut rest) = (at, leg);
            for _ in 0..MOST_TURNS {
                let Some(Touch { share, normal, depth }) = self.first_touch(at, radius, rest, true) else {
                    at += rest;
                    pass(at);
                    break;
                };
                at += rest * share;
                pass(at);
                let along = (rest * (1.0 - share)).reject_from_normalized(normal);
                // Sliding backwards would make it shiver in a sharp corner.
                rest = if along.dot(leg) > 0.0 { along } else { Vec2::ZERO } + normal * (SKIN + depth.min(1.0));
            }
            if at == before {
                break;
            }
        }
        at
    }

    /// Whether nothing but low obstacles lies between two points.
    pub fn sees(&self, from: Vec2, to: Vec2) -> bool {
        self.cast(from, 0.0, to - from, false).is_none()
    }

    /// Whether a wall keeps things at these points from touching. A low obstacle or a solid thing does not, and what
    /// stands right on a wall's edge, as a lever does, is on both sides of it.
    pub(super) fn separate(&self, from: Vec2, to: Vec2) -> bool {
        let area = Rect { min: from.min(to), max: from.max(to) }.grown(LEAST_RADIUS);
        let walls = || self.edges.near(area).filter(|edge| !edge.is_low && edge.radius == 0.0);
        let is_on_edge = |point| walls().any(|edge| edge.offset_of(point).length() < SKIN);
        walls().any(|edge| edge.touch(from, SKIN, to - from).is_some()) && !is_on_edge(from) && !is_on_edge(to)
    }

    /// Whether a circle is on the map and clear of every obstacle.
    pub fn is_free(&self, center: Vec2, radius: f32) -> bool {
        let is_near = |edge: &Edge| edge.offset_of(center).length() < radius + edge.radius;
        !self.is_solid(center) && !self.edges.near(around(center, radius)).any(is_near)
    }

    /// The walls as a walker of this radius finds them, for [`Steering`](crate::ai::Steering) and for
    /// [`find_path`](crate::ai::find_path).
    pub fn for_walker(&self, radius: f32) -> impl Ground {
        Walker { walls: self, radius }
    }

    /// Where a circle that moves in a straight line is stopped, if it is.
    pub(super) fn cast(&self, from: Vec2, radius: f32, by: Vec2, walks: bool) -> Option<Vec2> {
        let (legs, leg) = self.legs(by, buckets::SIDE);
        let mut starts = (0..legs).map(|count| from + leg * count as f32);
        starts.find_map(|at| Some(at + leg * self.first_touch(at, radius, leg, walks)?.share))
    }

    /// `point` if it is not inside an obstacle, and else a free one nearby.
    ///
    /// For one who `walks`, solid things count too, and so does an obstacle's very edge, which has no side to stay on.
    pub(super) fn way_out(&self, point: Vec2, radius: f32, walks: bool) -> Vec2 {
        if if walks { self.is_free(point, SKIN) } else { !self.is_solid(point) } {
            return point;
        }
        let inside = point.min(self.bounds.max).max(self.bounds.min);
        let stride = (self.tile_size.min_element() as usize / 2).max(1);
        let distances = (0..stride * 2).chain((stride * 2..self.bounds.size().max_element() as usize).step_by(stride));
        let ring = |distance| Direction::ALL.map(|way| inside + way.step().as_vec2().normalize() * distance as f32);
        distances.flat_map(ring).find(|&spot| self.is_free(spot, radius.max(LEAST_RADIUS))).unwrap_or(point)
    }

    pub(super) fn add(&mut self, edge: Edge) {
        self.edges.add(edge.bounds(), &edge);
    }

    pub(super) fn remove(&mut self, edge: Edge) {
        self.edges.remove(edge.bounds(), &edge);
    }

    fn is_solid(&self, point: Vec2) -> bool {
        if !(point.cmpge(self.bounds.min) & point.cmplt(self.bounds.max)).all() {
            return true;
        }
        let [cell, size] = [point, self.bounds.max].map(|at| ((at - self.bounds.min) / self.tile_size).as_uvec2());
        self.solid.get((cell.y * size.x + cell.x) as usize) != Some(&false)
            || self.fills.near(around(point, 0.0)).any(|outline| encloses(outline, point))
    }

    /// Cuts a move into equal legs. What is far longer than the map is wide is left out.
    fn legs(&self, by: Vec2, longest: f32) -> (u32, Vec2) {
        if by.length_squared() <= longest * longest {
            return (u32::from(by != Vec2::ZERO), by);
        }
        let length = by.as_dvec2().length();
        let legs = (length / f64::from(longest)).ceil();
        let most = (self.bounds.size().element_sum() * 64.0 / longest) as u32 + 1;
        if length.is_finite() { ((legs as u32).min(most), (by.as_dvec2() / legs).as_vec2()) } else { (0, by) }
    }

    #[inline]
    fn first_touch(&self, center: Vec2, radius: f32, by: Vec2, walks: bool) -> Option<Touch> {
        let radius = radius.max(LEAST_RADIUS);
        let swept = Rect { min: center.min(center + by), max: center.max(center + by) }.grown(radius + SKIN);
        let edges = self.edges.near(swept).filter(|edge| (walks || !edge.is_low) && edge.bounds().overlaps(swept));
        // Edges are in another order after a load, so that must not settle a tie.
        let rank = |touch: &Touch| [touch.share, touch.normal.x, touch.normal.y, touch.depth];
        let touches = edges.filter_map(|edge| edge.touch(center, radius, by));
        touches.min_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(Ordering::Equal))
    }
}

struct Walker<'a> {
    walls: &'a Walls,
    radius: f32,
}

impl Ground for Walker<'_> {
    fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        self.walls.cast(from, self.radius, to - from, true).is_none()
    }

    fn cell_size(&self) -> f32 {
        self.walls.tile_size.min_element().max(1.0)
    }
}
