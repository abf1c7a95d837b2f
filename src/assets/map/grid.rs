//! Where the cells of a map lie.
//!
//! All four orientations are one lattice of points in screen rows and columns, each point being the top left of a
//! cell's box. An orthogonal grid has a cell at every point; the others at every second, like one colour of a
//! chessboard. Reading the points row by row gives the editor's drawing order.

use crate::geom::Rect;
use glam::{BVec2, IVec2, UVec2, Vec2, Vec2Swizzles, ivec2, vec2};

/// Cells, points and strides are kept within this, so that sums of them cannot overflow.
const FURTHEST: IVec2 = IVec2::splat(1 << 28);

/// The shape and size of a map's cells.
///
/// ```
/// # use tallgrass::{geom::*, map::Grid};
/// let grid = Grid::orthogonal(uvec2(16, 16));
/// assert_eq!(grid.cell_at(vec2(40.0, -1.0)), ivec2(2, -1));
/// assert_eq!(grid.cell_rect(ivec2(2, 0)).center(), vec2(40.0, 8.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// How the cells are laid out.
    pub orientation: Orientation,
    /// The box around one cell, in pixels.
    pub tile_size: UVec2,
}

/// How the cells of a [`Grid`] are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Orientation {
    /// Rectangles in rows and columns.
    Orthogonal,
    /// Diamonds, with x running down to the right and y down to the left.
    Isometric {
        /// The map's height in cells. The left corner of its last row lies at x = 0.
        rows: u32,
    },
    /// Diamonds, with every second row or column shifted by half a cell.
    Staggered(Stagger),
    /// Hexagons, with every second row or column shifted by half a cell.
    Hexagonal {
        /// Which rows or columns are shifted.
        stagger: Stagger,
        /// The length in pixels of the sides that run along an axis.
        side: u32,
    },
}

/// Which lines of a staggered or hexagonal [`Grid`] are shifted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stagger {
    /// Columns are shifted down, rather than rows to the right.
    pub columns: bool,
    /// The even ones are shifted, rather than the odd.
    pub even: bool,
}

impl Grid {
    /// A grid of rectangles.
    pub const fn orthogonal(tile_size: UVec2) -> Self {
        Self { orientation: Orientation::Orthogonal, tile_size }
    }

    /// The box around a cell, in pixels.
    pub fn cell_rect(self, cell: IVec2) -> Rect {
        let lattice = self.lattice();
        Rect::new(lattice.position(lattice.point(cell)), lattice.cell_size)
    }

    /// The cell that holds a pixel.
    pub fn cell_at(self, pixel: Vec2) -> IVec2 {
        let lattice = self.lattice();
        let last = lattice.point_before(pixel);
        if self.orientation == Orientation::Orthogonal {
            return lattice.cell(last);
        }
        // Of the four boxes that may hold the pixel, two are cells. It is in the one whose slanted edge is further.
        let depth = |point: &IVec2| {
            let from_center = (pixel - lattice.position(*point) - lattice.cell_size * 0.5).abs();
            let slant = (lattice.cell_size - lattice.step).max(Vec2::ONE);
            ((lattice.cell_size * 0.5 - from_center) / slant).element_sum()
        };
        let points = [last, last - IVec2::X, last - IVec2::Y, last - IVec2::ONE].into_iter();
        let deepest = points.filter(|&point| lattice.is_cell(point)).max_by(|a, b| depth(a).total_cmp(&depth(b)));
        lattice.cell(deepest.unwrap_or(last))
    }

    /// The box around all the cells from `first` to `last`, both included.
    pub(crate) fn area(self, first: IVec2, last: IVec2) -> Rect {
        // The second line from an edge may be the shifted one, and reach further.
        let lines = |a: i32, b: i32| [a, a.saturating_add(1).min(b), b];
        let cells = lines(first.x, last.x).into_iter().flat_map(|x| lines(first.y, last.y).map(|y| IVec2::new(x, y)));
        cells.map(|cell| self.cell_rect(cell)).reduce(Rect::union).unwrap_or_default()
    }

    pub(super) fn is_hexagonal(self) -> bool {
        matches!(self.orientation, Orientation::Hexagonal { .. })
    }

    pub(super) fn lattice(self) -> Lattice {
        let size = self.tile_size.max(UVec2::ONE);
        let plain = |step, origin| Lattice { orientation: self.orientation, step, origin, cell_size: size.as_vec2() };
        let (stagger, side) = match self.orientation {
            Orientation::Orthogonal => return plain(size.as_vec2(), Vec2::ZERO),
            Orientation::Isometric { rows } => {
                let half = size.as_vec2() * 0.5;
                // With an odd size, Tiled rounds the halves this way.
                return plain(half, vec2((rows as f32 * half.x).floor() - half.x.floor(), half.y.fract()));
            }
            Orientation::Staggered(stagger) => (stagger, 0),
            Orientation::Hexagonal { stagger, side } => (stagger, side),
        };
        // Tiled rounds these grids down to even sizes, so that shifted lines fall on whole pixels.
        let cell_size = (size & !1).max(UVec2::splat(2)).as_vec2();
        let side = side as f32 * if stagger.columns { Vec2::X } else { Vec2::Y };
        let step = ((cell_size - side) * 0.5).trunc() + side;
        Lattice { orientation: Orientation::Staggered(stagger), step, origin: Vec2::ZERO, cell_size }
    }
}

/// A [`Grid`] as screen rows and columns.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    orientation: Orientation,
    step: Vec2,
    origin: Vec2,
    pub cell_size: Vec2,
}

impl Lattice {
    /// Calls `visit` with each cell whose box has its top left inside `region`, and with that corner. Rows and columns
    /// run backwards where `reversed` says so. Only every `stride`-th is taken.
    #[inline]
    pub fn walk(self, region: Rect, stride: IVec2, reversed: BVec2, mut visit: impl FnMut(IVec2, Vec2)) {
        let (first, last) = self.span(region, stride);
        let nth = |n: i32, first: i32, last: i32, reversed: bool| if reversed { last - n } else { first + n };
        for row in 0..last.y - first.y + 1 {
            let y = nth(row, first.y, last.y, reversed.y) * stride.y;
            for column in 0..last.x - first.x + 1 {
                let point = ivec2(nth(column, first.x, last.x, reversed.x) * stride.x, y);
                if self.is_cell(point) {
                    visit(self.cell(point), self.position(point));
                }
            }
        }
    }

    /// Like [`Lattice::walk`], for these cells alone.
    pub fn walk_among(
        self,
        cells: impl Iterator<Item = IVec2>,
        region: Rect,
        stride: IVec2,
        reversed: BVec2,
        mut visit: impl FnMut(IVec2, Vec2),
    ) {
        let (first, last) = self.span(region, stride);
        let is_taken = |&point: &IVec2| {
            point % stride == IVec2::ZERO && ((point / stride).cmpge(first) & (point / stride).cmple(last)).all()
        };
        let mut points: Vec<_> = cells.map(|cell| self.point(cell)).filter(is_taken).collect();
        points.sort_unstable_by_key(|&point| IVec2::select(reversed, -point, point).yx().to_array());
        points.into_iter().for_each(|point| visit(self.cell(point), self.position(point)));
    }

    /// How many steps [`Lattice::walk`] takes.
    pub fn count(self, region: Rect, stride: IVec2) -> u64 {
        let (first, last) = self.span(region, stride);
        (last - first + 1).max(IVec2::X).as_u64vec2().element_product()
    }

    /// The first and last point in `region`, counted in strides.
    #[inline]
    fn span(self, region: Rect, stride: IVec2) -> (IVec2, IVec2) {
        (-(-self.point_before(region.min) - 1).div_euclid(stride), self.point_before(region.max).div_euclid(stride))
    }

    /// The least stride at which cells are at least `size` across.
    pub fn stride(self, size: f32) -> IVec2 {
        let stride = (size / self.cell_size).ceil().as_ivec2().clamp(IVec2::ONE, FURTHEST);
        // An odd stride keeps to the chessboard's pattern.
        if self.orientation == Orientation::Orthogonal { stride } else { stride | 1 }
    }

    fn point_before(self, pixel: Vec2) -> IVec2 {
        ((pixel - self.origin) / self.step).floor().as_ivec2().clamp(-FURTHEST, FURTHEST)
    }

    #[inline]
    fn position(self, point: IVec2) -> Vec2 {
        self.origin + point.as_vec2() * self.step
    }

    #[inline]
    fn is_cell(self, point: IVec2) -> bool {
        match self.orientation {
            Orientation::Orthogonal => true,
            Orientation::Staggered(stagger) => (point.x + point.y) & 1 == i32::from(stagger.even),
            _ => (point.x + point.y) & 1 == 0,
        }
    }

    fn point(self, cell: IVec2) -> IVec2 {
        let IVec2 { x, y } = cell.clamp(-FURTHEST, FURTHEST);
        let shift = |line: i32, even: bool| (line & 1) ^ i32::from(even);
        match self.orientation {
            Orientation::Orthogonal => ivec2(x, y),
            Orientation::Staggered(Stagger { columns: true, even }) => ivec2(x, 2 * y + shift(x, even)),
            Orientation::Staggered(Stagger { columns: false, even }) => ivec2(2 * x + shift(y, even), y),
            _ => ivec2(x - y, x + y),
        }
    }

    #[inline]
    fn cell(self, point: IVec2) -> IVec2 {
        let IVec2 { x, y } = point;
        match self.orientation {
            Orientation::Orthogonal => point,
            Orientation::Staggered(Stagger { columns: true, .. }) => ivec2(x, y >> 1),
            Orientation::Staggered(_) => ivec2(x >> 1, y),
            _ => ivec2(y + x, y - x) >> 1,
        }
    }
}
