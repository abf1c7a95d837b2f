//! Tiles, and what is known about each.

use super::{Object, Properties};
use crate::{Error, Image, Result};
use glam::{Affine2, Mat2, Vec2, vec2};
use std::{f32::consts::FRAC_PI_3, fmt, sync::Arc, time::Duration};

/// What a cell holds: one tile of the layer's [`Tileset`], and the way it is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Tile {
    /// Its place in the [`Tileset`], from 0.
    pub index: u32,
    /// Left and right are swapped.
    pub flip_x: bool,
    /// Top and bottom are swapped.
    pub flip_y: bool,
    /// x and y are swapped, before the other flips. On a hexagonal grid it is a turn of 60°, after them.
    pub flip_diagonal: bool,
    /// On a hexagonal grid, a turn of 120°.
    pub turn_120: bool,
}

impl Tile {
    /// The bits of a packed tile that hold its flips, laid out as in Tiled.
    pub(crate) const FLIP_BITS: u32 = 0xf << 28;

    /// The tile at `index`, the right way up.
    pub const fn new(index: u32) -> Self {
        Self { index, flip_x: false, flip_y: false, flip_diagonal: false, turn_120: false }
    }

    /// The flips in the top four bits and the index plus one below them, so that 0 is no tile.
    pub(crate) fn pack(self) -> u32 {
        let flips = [self.flip_x, self.flip_y, self.flip_diagonal, self.turn_120];
        flips.into_iter().fold(0, |bits, flip| bits << 1 | u32::from(flip)) << 28 | (self.index + 1)
    }

    #[inline]
    pub(crate) fn unpack(packed: u32) -> Option<Self> {
        let [flip_x, flip_y, flip_diagonal, turn_120] = [31, 30, 29, 28].map(|bit| packed >> bit & 1 == 1);
        Some(Self { index: (packed & !Self::FLIP_BITS).checked_sub(1)?, flip_x, flip_y, flip_diagonal, turn_120 })
    }
}

/// The picture and data of one tile.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TileInfo {
    /// The name of its tileset in the editor.
    pub tileset: Arc<str>,
    /// Its number in that tileset.
    pub id: u32,
    /// Its class in Tiled.
    pub class: String,
    /// Its picture, when it is not animated.
    pub image: Image,
    /// Its custom properties.
    pub properties: Properties,
    /// Its collision shapes, measured from the top left of its picture.
    pub shapes: Vec<Object>,
    /// The steps of its animation, if it has one.
    pub(crate) frames: Vec<Frame>,
    /// The size of the box that it is drawn in, in a tile layer.
    pub(crate) size: Vec2,
    /// How far it is moved from its place, in its picture's pixels.
    pub(crate) offset: Vec2,
    /// It is centred in a box of another shape, rather than stretched.
    pub(crate) keeps_aspect: bool,
}

/// One step of a tile's animation.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub image: Image,
    /// The last millisecond of the cycle at which it shows: `u64::MAX` if the animation stops here.
    pub end: u64,
}

impl TileInfo {
    pub(crate) fn new(tileset: Arc<str>, id: u32, image: Image) -> Self {
        Self {
            tileset,
            id,
            class: String::new(),
            size: image.size().as_vec2(),
            image,
            properties: Properties::default(),
            shapes: Vec::new(),
            frames: Vec::new(),
            offset: Vec2::ZERO,
            keeps_aspect: false,
        }
    }

    /// About how much memory a clone takes.
    pub(crate) fn clone_bytes(&self) -> usize {
        let shapes = self.shapes.iter().map(Object::clone_bytes).sum::<usize>();
        size_of::<Self>() + self.class.len() + shapes + size_of_val(&*self.frames)
    }

    /// Its picture at a time since its animation began.
    #[inline]
    pub fn image_at(&self, at: Duration) -> &Image {
        self.frame_at(at).map_or(&self.image, |(frame, _)| &frame.image)
    }

    /// The frame that shows at `at`, and the millisecond at which the next one begins.
    #[inline]
    pub(super) fn frame_at(&self, at: Duration) -> Option<(&Frame, u64)> {
        let cycle = self.frames.last()?.end;
        // As in Tiled, a frame of 100 ms still shows at 100 ms, and is gone at 101.
        let elapsed = (at.as_millis() as u64).saturating_sub(1);
        let within = elapsed % cycle;
        let frame = &self.frames[self.frames.partition_point(|frame| frame.end <= within)];
        Some((frame, (elapsed - within + 1).saturating_add(frame.end)))
    }

    /// From the pixels of `image`, one of this tile's, to those of a box of `size` with its bottom left at 0,0.
    #[inline]
    pub(crate) fn placement(&self, image: &Image, size: Vec2, tile: Tile, hexagonal: bool) -> Affine2 {
        let image_size = image.size().as_vec2();
        if size == image_size && tile == Tile::new(tile.index) {
            return Affine2::from_translation(self.offset - vec2(0.0, size.y));
        }
        let stretch = size / image_size.max(Vec2::ONE);
        let scale = if self.keeps_aspect { Vec2::splat(stretch.min_element()) } else { stretch };
        let flip =
            Mat2::from_diagonal(vec2(if tile.flip_x { -1.0 } else { 1.0 }, if tile.flip_y { -1.0 } else { 1.0 }));
        let sixths = u8::from(tile.flip_diagonal) + 2 * u8::from(tile.turn_120);
        let (turn, size) = match (hexagonal, tile.flip_diagonal) {
            (true, _) if sixths == 3 => (-flip, size),
            (true, _) => (Mat2::from_angle(f32::from(sixths) * FRAC_PI_3) * flip, size),
            (false, true) => (flip * Mat2::from_cols(Vec2::Y, Vec2::X), vec2(size.y, size.x)),
            (false, false) => (flip, size),
        };
        let matrix = turn * Mat2::from_diagonal(scale);
        let center = vec2(size.x, -size.y) * 0.5 + self.offset * scale;
        Affine2::from_mat2_translation(matrix, center - matrix * (image_size * 0.5))
    }
}

/// All the tiles that a layer can show: in a map, those of all its tilesets, end to end. Clones share them.
#[derive(Clone, Default)]
pub struct Tileset(Arc<[Arc<TileInfo>]>);

impl Tileset {
    pub(crate) fn new(tiles: impl IntoIterator<Item = impl Into<Arc<TileInfo>>>) -> Self {
        Self(tiles.into_iter().map(Into::into).collect())
    }

    /// Every tile, in the order of [`Tile::index`].
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = &TileInfo> {
        self.0.iter().map(|info| &**info)
    }

    /// The picture and data of a tile.
    #[inline]
    pub fn info(&self, tile: Tile) -> Option<&TileInfo> {
        self.0.get(tile.index as usize).map(|info| &**info)
    }

    /// The tile that the editor shows with this `id` in the tileset of this name.
    pub fn find(&self, tileset: &str, id: u32) -> Result<Tile> {
        match self.0.iter().position(|info| info.id == id && *info.tileset == *tileset) {
            Some(index) => Ok(Tile::new(index as u32)),
            None if self.0.iter().any(|info| *info.tileset == *tileset) => {
                Err(Error::new(format!("the tileset `{tileset}` has no tile {id}")))
            }
            None => Err(Error::unknown("tileset", tileset, self.0.iter().map(|info| &info.tileset))),
        }
    }
}

impl fmt::Debug for Tileset {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Tileset({} tiles)", self.0.len())
    }
}
