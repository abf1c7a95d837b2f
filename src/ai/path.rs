//! Finding a way round obstacles, for those who move freely.

use crate::{
    field::shortest_path,
    geom::{Direction, IVec2, Vec2},
};

/// Costs are whole numbers, in this many parts of a cell.
const PARTS: f32 = 64.0;

/// Where one walker can go. [`Walls::for_walker`](crate::action::Walls::for_walker) gives one.
pub trait Ground {
    /// Whether it can go straight from one point to another.
    fn is_clear(&self, from: Vec2, to: Vec2) -> bool;

    /// The side of the square cells through whose middles paths lead, in pixels.
    fn cell_size(&self) -> f32;
}

/// The points to go through, by A*, to come within `reach` of `goal`. `None` if none is found in `limit` cells.
pub fn find_path(ground: &dyn Ground, from: Vec2, goal: Vec2, reach: f32, limit: u32) -> Option<Vec<Vec2>> {
    let size = ground.cell_size();
    // `None` stands for the start, which need not be the middle of its cell.
    let point = |cell: &Option<IVec2>| cell.map_or(from, |cell| (cell.as_vec2() + 0.5) * size);
    let cost = |pixels: f32| ((pixels / size * PARTS) as u32).min(1 << 30);
    let neighbours = |cell: &Option<IVec2>| {
        let (here, middle) = (point(cell), cell.unwrap_or((from / size).floor().as_ivec2()));
        let steps = Direction::ALL.map(Direction::step).into_iter().chain(cell.is_none().then_some(IVec2::ZERO));
        let cells = steps.map(move |step| Some(middle.saturating_add(step)));
        cells
            .filter(move |next| ground.is_clear(here, point(next)))
            .map(move |next| (next, cost(here.distance(point(&next))) + 1))
    };
    let estimate = |cell: &Option<IVec2>| {
        let left = (goal - point(cell)).abs();
        cost(left.max_element() + left.min_element() * (std::f32::consts::SQRT_2 - 1.0) - reach)
    };
    // The goal may be inside an obstacle, so the last leg stops as soon as it is within reach.
    let end = |at: Vec2| goal.move_towards(at, reach);
    let is_near = |at: Vec2| at.distance(goal) <= reach + size * 1.5 && ground.is_clear(at, end(at));
    let cells = shortest_path(None, neighbours, estimate, |cell| is_near(point(cell)), 0..limit)?;
    Some(cells[1..].iter().map(point).chain(cells.last().map(point).map(end)).collect())
}
