//! A grid of tiles.

use super::{Grid, Tile, TileInfo, Tileset, cells::Cells};
use crate::{Error, Image, Result, geom::Rect};
use glam::{Affine2, BVec2, IVec2, UVec2, Vec2, vec2};
use smallvec::SmallVec;
use std::{collections::BTreeSet, fmt, sync::Arc, time::Duration};

/// In a cell, says that the bits below are an index into [`TileLayer::stacks`].
const STACK_BIT: u32 = 1 << 27;

/// A layer of up to this many cells is drawn in full, however small it is on screen.
const FEW_CELLS: f32 = 65_536.0;

/// How far an image that repeats reaches each way, in pixels. Further out, `f32` loses whole pixels.
const ENDLESS: f32 = (1 << 23) as f32;

/// A grid of tiles, which a scene draws as one actor at the cost of the part in view.
///
/// Any cell can be set, negative ones too. Memory is spent only near cells that hold a tile, at four bytes a cell.
///
/// ```
/// # use tallgrass::{Color, Image, Tile, TileLayer, geom::*};
/// # let [grass, water] = [Color::WHITE, Color::BLACK].map(|color| Image::from_fn(uvec2(16, 16), |_| color));
/// let mut ground = TileLayer::from_fn([grass, water], uvec2(40, 30), uvec2(16, 16), |_| Some(Tile::new(0)))?;
/// ground.set(ivec2(3, 4), Some(Tile::new(1)))?;
/// assert_eq!(ground.get(ivec2(3, 4)), Some(Tile::new(1)));
/// assert_eq!(ground.bounds().size(), vec2(640.0, 480.0));
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone)]
pub struct TileLayer {
    grid: Grid,
    tileset: Tileset,
    /// Packed tiles, or stacks.
    cells: Cells,
    stacks: Arc<Vec<SmallVec<[Stacked; 1]>>>,
    /// The first and last cell of a block that holds every tile set so far.
    used: Option<(IVec2, IVec2)>,
    /// What any of those tiles may cover, from the top left of its cell.
    reach: Rect,
    /// The indices of those that are animated.
    animated: BTreeSet<u32>,
    /// Whether columns, and rows, are drawn from the last to the first.
    pub(crate) reversed: BVec2,
    /// The axes along which cell 0,0 repeats without end.
    endless: BVec2,
    frozen_at: Option<Duration>,
}

/// A tile placed as LDtk can: over others in its cell, translucent, or off the grid.
#[derive(Clone, Copy)]
pub(crate) struct Stacked {
    pub tile: Tile,
    pub offset: Vec2,
    pub alpha: u8,
    /// Its turn to be drawn, among all in the layer.
    pub order: u32,
}

impl TileLayer {
    /// How far from 0 the column or row of a cell may be.
    pub const MAX_COORDINATE: u32 = 1 << 24;

    /// An empty orthogonal layer. [`Tile::index`] counts through `images`.
    pub fn new(images: impl IntoIterator<Item = Image>, tile_size: UVec2) -> Self {
        let name = Arc::<str>::default();
        let tiles = (0..).zip(images).map(|(id, image)| TileInfo::new(name.clone(), id, image));
        Self::with_grid(Tileset::new(tiles), Grid::orthogonal(tile_size))
    }

    /// An orthogonal layer of `size` cells, whose tiles come from a function of the cell, called row by row.
    pub fn from_fn(
        images: impl IntoIterator<Item = Image>,
        size: UVec2,
        tile_size: UVec2,
        mut tile: impl FnMut(IVec2) -> Option<Tile>,
    ) -> Result<Self> {
        let (mut layer, mut row) = (Self::new(images, tile_size), Vec::new());
        for y in 0..size.y as i32 {
            row.clear();
            for x in 0..size.x as i32 {
                row.push(layer.pack(tile(IVec2::new(x, y)))?);
            }
            layer.set_row(IVec2::new(0, y), &row);
        }
        Ok(layer)
    }

    /// An empty layer on any grid, such as that of a map, with that map's tiles.
    pub fn with_grid(tileset: Tileset, grid: Grid) -> Self {
        Self {
            grid,
            tileset,
            cells: Cells::default(),
            stacks: Arc::default(),
            used: None,
            reach: Rect::new(Vec2::ZERO, grid.lattice().cell_size),
            animated: BTreeSet::new(),
            reversed: BVec2::FALSE,
            endless: BVec2::FALSE,
            frozen_at: None,
        }
    }

    /// A layer that shows `image` at 0,0, and again and again along the axes that `repeat` names.
    pub fn repeating(image: Image, repeat: BVec2) -> Self {
        let size = image.size();
        let mut layer = Self { endless: repeat, ..Self::new([image], size) };
        layer.set_row(IVec2::ZERO, &[Tile::new(0).pack()]);
        layer
    }

    /// The shape and size of the cells.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The tiles that this layer can show.
    pub fn tileset(&self) -> &Tileset {
        &self.tileset
    }

    /// The tile in a cell. Where LDtk has stacked several, it is the top one.
    pub fn get(&self, cell: IVec2) -> Option<Tile> {
        self.top(self.cells.get(cell))
    }

    /// The picture, properties and collision shapes of the tile in a cell.
    pub fn info(&self, cell: IVec2) -> Option<&TileInfo> {
        self.tileset.info(self.get(cell)?)
    }

    /// Each cell that holds a tile, with that tile, in an order that is the same on every run.
    pub fn iter(&self) -> impl Iterator<Item = (IVec2, Tile)> {
        self.cells.iter().filter_map(|(cell, packed)| Some((cell, self.top(packed)?)))
    }

    /// Replaces all that is in a cell. A tile that the tileset lacks is an error.
    pub fn set(&mut self, cell: IVec2, tile: Option<Tile>) -> Result<()> {
        Self::check_cell(cell)?;
        self.set_row(cell, &[self.pack(tile)?]);
        Ok(())
    }

    /// Stops the tiles' animations as they are at a time since they began, or with `None` lets them follow the scene.
    pub fn freeze(&mut self, at: Option<Duration>) {
        self.frozen_at = at;
    }

    /// A rectangle of pixels that holds every tile, oversized and offset ones too. Clearing cells does not shrink it.
    pub fn bounds(&self) -> Rect {
        let covered = |corners: Rect| Rect { min: corners.min + self.reach.min, max: corners.max + self.reach.max };
        self.corners().map(covered).unwrap_or_default()
    }

    /// A rectangle that holds the top left corner of every cell with a tile.
    fn corners(&self) -> Option<Rect> {
        let area = self.used.map(|(first, last)| self.grid.area(first, last))?;
        let (max, far) = (area.max - self.grid.lattice().cell_size, Vec2::splat(ENDLESS));
        Some(Rect { min: Vec2::select(self.endless, -far, area.min), max: Vec2::select(self.endless, far, max) })
    }

    pub(crate) fn check_cell(cell: IVec2) -> Result<()> {
        let (IVec2 { x, y }, most) = (cell, Self::MAX_COORDINATE);
        if x.unsigned_abs().max(y.unsigned_abs()) <= most {
            return Ok(());
        }
        Err(Error::new(format!("the cell {x},{y} is over the limit of {most} cells from 0,0")))
    }

    /// How many cells there is room for in memory.
    pub(crate) fn capacity(&self) -> u64 {
        self.cells.capacity()
    }

    /// How much [`TileLayer::capacity`] a block of cells may take, if it starts where a cell can be.
    pub(crate) fn capacity_for(first: IVec2, size: UVec2) -> Result<u64> {
        Self::check_cell(first).map(|()| Cells::capacity_for(first, size))
    }

    /// The first and last cell of a block that holds every tile.
    pub(crate) fn used_cells(&self) -> Option<(IVec2, IVec2)> {
        self.used
    }

    /// Writes packed tiles, which must be in the tileset, from `first` rightwards.
    pub(crate) fn set_row(&mut self, first: IVec2, row: &[u32]) {
        self.cells.set_row(first, row);
        // A row repeats a few tiles many times, so remember those met lately.
        let mut met = [0; 61];
        for &packed in row {
            let is_new = std::mem::replace(&mut met[packed as usize % 61], packed) != packed;
            if is_new && let Some(tile) = Tile::unpack(packed) {
                self.allow_for(tile, Vec2::ZERO);
            }
        }
        let is_tile = |&packed: &u32| packed != 0;
        for x in [row.iter().position(is_tile), row.iter().rposition(is_tile)].into_iter().flatten() {
            self.mark_used(first + IVec2::X * x as i32);
        }
    }

    /// Lays a tile, which must be in the tileset, over the stack in a cell.
    pub(crate) fn stack(&mut self, cell: IVec2, stacked: Stacked) {
        let stacks = Arc::make_mut(&mut self.stacks);
        match self.cells.get(cell) {
            packed if packed & STACK_BIT != 0 => stacks[(packed ^ STACK_BIT) as usize].push(stacked),
            _ => {
                self.cells.set_row(cell, &[STACK_BIT | stacks.len() as u32]);
                stacks.push([stacked].into());
            }
        }
        self.allow_for(stacked.tile, stacked.offset);
        self.mark_used(cell);
    }

    /// Calls `draw` for each tile that may touch `region`, in the editor's order, with its picture at time `at`, the
    /// transform from that picture's pixels to the layer's, and its alpha.
    ///
    /// `pixel` is the size of a screen pixel in the layer's. Where a large layer's cells are under two screen pixels,
    /// only every k-th is drawn, k times as large, so the screen's size bounds the work.
    pub(crate) fn visit(&self, region: Rect, pixel: f32, at: Duration, mut draw: impl FnMut(&Image, Affine2, u8)) {
        let Some(all) = self.corners() else { return };
        let (lattice, hexagonal, at) = (self.grid.lattice(), self.grid.is_hexagonal(), self.frozen_at.unwrap_or(at));
        let is_many = (all.size() / lattice.cell_size + 1.0).element_product() > FEW_CELLS;
        let stride = if is_many && pixel > 1.0 { lattice.stride(2.0 * pixel) } else { IVec2::ONE };
        let (scale, is_sampled) = (stride.as_vec2(), stride != IVec2::ONE);
        let near = Rect { min: region.min - self.reach.max * scale, max: region.max - self.reach.min * scale };
        // The margin keeps the outermost cells in, however their positions round.
        let corners = Rect { min: near.min.max(all.min - 0.25), max: near.max.min(all.max + 0.25) };

        let mut draw = |tile: Tile, corner: Vec2, offset: Vec2, alpha: u8| {
            let Some(info) = self.tileset.info(tile) else { return };
            let image = info.image_at(at);
            let mut transform = info.placement(image, info.size, tile, hexagonal);
            transform.translation += offset + vec2(0.0, lattice.cell_size.y);
            if is_sampled {
                transform = Affine2::from_scale(scale) * transform;
            }
            transform.translation += corner;
            draw(image, transform, alpha);
        };
        let (mut read, mut stacked) = (self.cells.reader(), Vec::new());
        let kept_axes = IVec2::from(!self.endless);
        let visit = |cell: IVec2, corner| match read(cell * kept_axes) {
            packed if packed & STACK_BIT != 0 => stacked.extend(self.stack_at(packed).iter().map(|one| (one, corner))),
            packed => Tile::unpack(packed).into_iter().for_each(|tile| draw(tile, corner, Vec2::ZERO, u8::MAX)),
        };
        // A huge or far-flung tile brings cells from anywhere into view, and nearly all of those may be empty.
        if !self.endless.any() && lattice.count(corners, stride) > FEW_CELLS as u64 + 4 * self.capacity() {
            lattice.walk_among(self.cells.iter().map(|(cell, _)| cell), corners, stride, self.reversed, visit);
        } else {
            lattice.walk(corners, stride, self.reversed, visit);
        }
        stacked.sort_unstable_by_key(|(one, _)| one.order);
        for (one, corner) in stacked {
            draw(one.tile, corner, one.offset, one.alpha);
        }
    }

    /// The first time after `at` at which an animated tile changes frame.
    pub(crate) fn next_change(&self, at: Duration) -> Option<Duration> {
        let changes = self.animated.iter().filter_map(|&index| self.tileset.info(Tile::new(index))?.frame_at(at));
        changes
            .map(|(_, next)| next)
            .min()
            .filter(|&next| next != u64::MAX && self.frozen_at.is_none())
            .map(Duration::from_millis)
    }

    fn pack(&self, tile: Option<Tile>) -> Result<u32> {
        let count = self.tileset.tiles().len();
        match tile {
            Some(Tile { index, .. }) if index as usize >= count => {
                Err(Error::new(format!("there is no tile {index}: the layer's tileset has {count}, counted from 0")))
            }
            _ => Ok(tile.map_or(0, Tile::pack)),
        }
    }

    fn stack_at(&self, packed: u32) -> &[Stacked] {
        &self.stacks[(packed ^ STACK_BIT) as usize]
    }

    fn top(&self, packed: u32) -> Option<Tile> {
        if packed & STACK_BIT == 0 { Tile::unpack(packed) } else { Some(self.stack_at(packed).last()?.tile) }
    }

    fn mark_used(&mut self, cell: IVec2) {
        self.used = Some(self.used.map_or((cell, cell), |(first, last)| (first.min(cell), last.max(cell))));
    }

    /// Notes how far a tile reaches out of its cell, and whether it is animated.
    fn allow_for(&mut self, tile: Tile, offset: Vec2) {
        let Some(info) = self.tileset.info(tile) else { return };
        if info.frames.len() > 1 {
            self.animated.insert(tile.index);
        }
        let mut transform = info.placement(&info.image, info.size, tile, self.grid.is_hexagonal());
        transform.translation += offset + vec2(0.0, self.grid.lattice().cell_size.y);
        self.reach = self.reach.union(Rect::new(Vec2::ZERO, info.image.size().as_vec2()).transformed(transform));
    }
}

impl fmt::Debug for TileLayer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("TileLayer").field("grid", &self.grid).field("cells", &self.used).finish_non_exhaustive()
    }
}
