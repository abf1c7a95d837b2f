use glam::{IVec2, Vec2, ivec2};
use serde::{Deserialize, Serialize};

/// One of the eight ways to face on screen. Files write them `"down"`, `"up_left"` and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// East.
    Right,
    /// South-east.
    DownRight,
    /// South, towards the player.
    #[default]
    Down,
    /// South-west.
    DownLeft,
    /// West.
    Left,
    /// North-west.
    UpLeft,
    /// North.
    Up,
    /// North-east.
    UpRight,
}

impl Direction {
    /// All eight, clockwise from the right.
    pub const ALL: [Self; 8] =
        [Self::Right, Self::DownRight, Self::Down, Self::DownLeft, Self::Left, Self::UpLeft, Self::Up, Self::UpRight];

    /// The direction nearest to that of `vector`, or `None` for a zero vector.
    pub fn of(vector: Vec2) -> Option<Self> {
        let along = |direction: &Self| direction.step().as_vec2().normalize().dot(vector);
        Self::ALL.into_iter().max_by(|a, b| along(a).total_cmp(&along(b))).filter(|best| along(best) > 0.0)
    }

    /// The offset to the neighbouring cell of a grid.
    pub const fn step(self) -> IVec2 {
        let (x, y) = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)][self as usize];
        ivec2(x, y)
    }

    /// The direction that points back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }
}
