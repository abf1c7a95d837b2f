//! What a file holds, with its pixels still compressed.

use super::{
    super::{slice::KeyedSlice, tag::Tag},
    blend::Blend,
    reader::Reader,
};
use crate::{Color, Error, Result, assets::limits::Budget};
use glam::{IVec2, UVec2};
use std::{collections::BTreeMap, ops::Range, time::Duration};

const FILE_MAGIC: u16 = 0xA5E0;
const FRAME_MAGIC: u16 = 0xF1FA;

pub(super) struct File<'a> {
    pub size: UVec2,
    pub depth: Depth,
    pub has_layer_opacity: bool,
    /// Whether a group is flattened first, and then blended as one layer.
    pub blends_groups: bool,
    /// The palette entry that is transparent, except on the background layer.
    pub transparent_index: u8,
    /// Once a palette chunk of the new kind is seen, the old kind is a lesser copy.
    pub has_new_palette: bool,
    /// Bottom first, each group before its contents.
    pub layers: Vec<Layer>,
    /// Never empty.
    pub frames: Vec<Frame<'a>>,
    pub tilesets: BTreeMap<u32, Tileset<'a>>,
    pub tags: Vec<Tag>,
    pub slices: Vec<KeyedSlice>,
    pub budget: Budget,
}

/// The colour mode, numbered by its bytes a pixel.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    Indexed = 1,
    Gray = 2,
    Rgba = 4,
}

pub(super) struct Layer {
    pub kind: LayerKind,
    /// The group that holds it.
    pub parent: Option<usize>,
    /// How many groups hold it.
    pub level: u16,
    /// Whether it, and every group that holds it, is part of the picture.
    pub shows: bool,
    /// Its height in the stack. The contents of a hidden group take no room there.
    pub order: i64,
    pub blend: Blend,
    pub opacity: u8,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LayerKind {
    Background,
    Image,
    Group,
    Tilemap { tileset: u32 },
}

#[derive(Default)]
pub(super) struct Frame<'a> {
    pub duration: Duration,
    /// By layer.
    pub cels: BTreeMap<usize, Cel<'a>>,
    /// The entries that change at this frame.
    pub palette: BTreeMap<u8, Color>,
}

/// What one layer shows on one frame.
pub(super) struct Cel<'a> {
    pub position: IVec2,
    pub opacity: u8,
    /// How many layers higher it is drawn.
    pub z_index: i16,
    pub content: Content<'a>,
}

#[derive(Clone, Copy)]
pub(super) struct Content<'a> {
    /// In pixels, or in tiles.
    pub size: UVec2,
    pub encoding: Encoding,
    pub data: &'a [u8],
}

#[derive(Clone, Copy)]
pub(super) enum Encoding {
    Raw,
    Zlib,
    Tiles(TileFormat),
}

/// The size of a tilemap's entries, and the masks of their parts.
#[derive(Clone, Copy)]
pub(super) struct TileFormat {
    pub bytes: u16,
    pub id: u32,
    pub flip_x: u32,
    pub flip_y: u32,
    pub flip_diagonal: u32,
}

pub(super) struct Tileset<'a> {
    pub tile_size: UVec2,
    /// The tiles that are drawn. All but the oldest files keep tile 0 for "none".
    pub ids: Range<u32>,
    /// The tiles one below the other, unless another file holds them.
    pub zlib: Option<&'a [u8]>,
}

impl<'a> File<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self> {
        let mut reader = Reader(bytes);
        let _file_size = reader.dword()?;
        if reader.word()? != FILE_MAGIC {
            return Err(Error::new("this is not an Aseprite file"));
        }
        let (frame_count, size) = (reader.word()?, reader.size()?);
        if frame_count == 0 || size.min_element() == 0 {
            return Err(Error::new("the sprite has no frames or no size"));
        }
        let depth = match reader.word()? {
            8 => Depth::Indexed,
            16 => Depth::Gray,
            32 => Depth::Rgba,
            bits => return Err(Error::new(format!("{bits} bits a pixel is not a colour mode of Aseprite"))),
        };
        let (flags, old_duration) = (reader.dword()?, reader.word()?);
        reader.bytes(8)?;
        let transparent_index = reader.byte()?;
        reader.bytes(99)?;

        let mut file = Self {
            size,
            depth,
            has_layer_opacity: flags & 1 != 0,
            blends_groups: flags & 2 != 0,
            transparent_index,
            has_new_palette: false,
            layers: Vec::new(),
            frames: Vec::new(),
            tilesets: BTreeMap::new(),
            tags: Vec::new(),
            slices: Vec::new(),
            budget: Budget::default(),
        };
        for number in 0..frame_count {
            let frame = file.read_frame(&mut reader, old_duration).map_err(|error| in_frame(number.into(), &error))?;
            file.frames.push(frame);
        }
        Ok(file)
    }

    /// Old files give one duration in their header, and 0 in each frame.
    fn read_frame(&mut self, reader: &mut Reader<'a>, old_duration: u16) -> Result<Frame<'a>> {
        let mut reader = reader.block()?;
        if reader.word()? != FRAME_MAGIC {
            return Err(Error::new("the header is damaged"));
        }
        let (old_count, duration, _, count) = (reader.word()?, reader.word()?, reader.word()?, reader.dword()?);
        let duration = Duration::from_millis(if duration == 0 { old_duration } else { duration }.into());
        let mut frame = Frame { duration, ..Frame::default() };
        for _ in 0..if count == 0 { old_count.into() } else { count } {
            self.read_chunk(reader.block()?, &mut frame)?;
        }
        Ok(frame)
    }
}

pub(super) fn in_frame(number: usize, error: &Error) -> Error {
    Error::new(format!("in frame {number}, {error}"))
}
