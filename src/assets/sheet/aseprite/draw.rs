//! Flattening the layers of each frame.

use super::{
    file::{Cel, Content, Depth, Encoding, File, Frame, Layer, LayerKind, TileFormat, Tileset, in_frame},
    reader::{Reader, inflate},
};
use crate::{
    Color, Error, Image, Result,
    assets::limits::{Budget, Limit, area},
};
use glam::{IVec2, UVec2, uvec2};
use std::collections::{BTreeMap, btree_map::Entry};

/// The pictures of the first `count` frames.
pub(super) fn frames(file: &File, count: usize, budget: &Budget) -> Result<Vec<Image>> {
    budget.spend(Limit::Pixels, area(file.size) * count as u64)?;
    Limit::Pixels.check(file.tilesets.values().map(tileset_area).fold(0, u64::saturating_add))?;
    let frames = &file.frames[..count];
    let work = frames.iter().map(|frame| cost(file, &stacks(file, frame))).fold(0, u64::saturating_add);
    Limit::AsepriteWork.check(work)?;

    let mut painter = Painter { file, palette: [Color::TRANSPARENT; 256], tiles: BTreeMap::new() };
    frames.iter().enumerate().map(|(i, frame)| painter.frame(frame).map_err(|error| in_frame(i, &error))).collect()
}

/// What is drawn straight onto the frame (under `None`) and onto each group that is flattened first, bottom first.
type Stacks<'a> = BTreeMap<Option<usize>, Vec<Part<'a>>>;

/// A cel, or without one a whole group.
struct Part<'a> {
    layer: usize,
    cel: Option<&'a Cel<'a>>,
}

fn stacks<'a>(file: &File, frame: &'a Frame) -> Stacks<'a> {
    let mut stacks = Stacks::new();
    for (&layer, cel) in frame.cels.iter().filter(|(layer, _)| file.layers[**layer].shows) {
        let mut part = Some(Part { layer, cel: Some(cel) });
        while let Some(next) = part {
            let group = file.layers[next.layer].parent.filter(|_| file.blends_groups);
            let stack = stacks.entry(group).or_default();
            // A group joins the stack of its parent along with its first part.
            part = group.filter(|_| stack.is_empty()).map(|layer| Part { layer, cel: None });
            stack.push(next);
        }
    }
    for stack in stacks.values_mut() {
        stack.sort_by_key(|part| {
            let z_index = part.cel.map_or(0, |cel| cel.z_index);
            (file.layers[part.layer].order + i64::from(z_index), z_index)
        });
    }
    stacks
}

/// How many pixels drawing these stacks handles, at most.
fn cost(file: &File, stacks: &Stacks) -> u64 {
    // Linked cels are unpacked again each time, and a stream can be long and yet hold few pixels.
    let unpacking = |content: Content| area(content.size).max(content.data.len() as u64 / 4);
    let cost = |part: &Part| match part.cel.map(|cel| cel.content) {
        Some(content @ Content { encoding: Encoding::Tiles(_), .. }) => unpacking(content) + area(file.size),
        Some(content) => unpacking(content),
        None => 2 * area(file.size),
    };
    stacks.values().flatten().map(cost).sum()
}

fn tileset_area(tileset: &Tileset) -> u64 {
    area(tileset.tile_size) * u64::from(tileset.ids.end)
}

struct Painter<'a> {
    file: &'a File<'a>,
    palette: [Color; 256],
    /// The bytes of the tilesets used so far.
    tiles: BTreeMap<u32, Vec<u8>>,
}

impl Painter<'_> {
    fn frame(&mut self, frame: &Frame) -> Result<Image> {
        for (&index, &color) in &frame.palette {
            self.palette[usize::from(index)] = color;
        }
        let canvas = self.flatten(&stacks(self.file, frame), None)?;
        Image::from_rgba(canvas.size, bytemuck::cast_vec(canvas.colors))
    }

    fn flatten(&mut self, stacks: &Stacks, group: Option<usize>) -> Result<Canvas> {
        let size = self.file.size;
        let mut canvas = Canvas { size, colors: vec![Color::TRANSPARENT; area(size) as usize] };
        for part in stacks.get(&group).into_iter().flatten() {
            let layer = &self.file.layers[part.layer];
            match part.cel {
                Some(cel) => self.cel(&mut canvas, layer, cel)?,
                None => {
                    let inner = self.flatten(stacks, Some(part.layer))?;
                    canvas.paint(layer, IVec2::ZERO, size, 255, |at| inner.colors[place(at, size)]);
                }
            }
        }
        Ok(canvas)
    }

    fn cel(&mut self, canvas: &mut Canvas, layer: &Layer, cel: &Cel) -> Result<()> {
        let Content { size, encoding, data } = cel.content;
        Image::check_size(size)?;
        let length = area(size) * self.file.depth as u64;
        let bytes = match encoding {
            Encoding::Raw => Reader(data).bytes(length as usize)?,
            Encoding::Zlib => &inflate(data, length)?,
            Encoding::Tiles(format) => return self.tilemap(canvas, layer, cel, format),
        };
        let color = self.colors(layer);
        canvas.paint(layer, cel.position, size, cel.opacity, |at| color(bytes, place(at, size)));
        Ok(())
    }

    fn tilemap(&mut self, canvas: &mut Canvas, layer: &Layer, cel: &Cel, format: TileFormat) -> Result<()> {
        let color = self.colors(layer);
        let (&Tileset { tile_size, ref ids, .. }, tiles) = self.tileset(layer)?;
        let (size, width) = (cel.content.size, usize::from(format.bytes));
        let entries = inflate(cel.content.data, area(size) * width as u64)?;
        canvas.paint(layer, cel.position, size * tile_size, cel.opacity, |at| {
            let entry = &entries[place(at / tile_size, size) * width..][..width];
            let entry = entry.iter().rev().fold(0, |entry, byte| entry << 8 | u32::from(*byte));
            let id = (entry & format.id).checked_shr(format.id.trailing_zeros()).unwrap_or(0);
            let at = format.unflip(entry, at % tile_size, tile_size);
            if !ids.contains(&id) || at.cmpge(tile_size).any() {
                return Color::TRANSPARENT;
            }
            color(tiles, id as usize * area(tile_size) as usize + place(at, tile_size))
        });
        Ok(())
    }

    fn tileset(&mut self, layer: &Layer) -> Result<(&Tileset<'_>, &[u8])> {
        let missing = || Error::new("a tilemap has no tileset");
        let LayerKind::Tilemap { tileset: id } = layer.kind else { return Err(missing()) };
        let tileset = self.file.tilesets.get(&id).ok_or_else(missing)?;
        let zlib =
            tileset.zlib.ok_or_else(|| Error::new("a tileset is kept in another file, which is not supported"))?;
        let bytes = match self.tiles.entry(id) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(inflate(zlib, tileset_area(tileset) * self.file.depth as u64)?),
        };
        Ok((tileset, bytes))
    }

    /// A function that gives the colour of a numbered pixel among some bytes of this layer.
    fn colors(&self, layer: &Layer) -> impl Fn(&[u8], usize) -> Color + use<> {
        let (depth, mut palette) = (self.file.depth, self.palette);
        if layer.kind != LayerKind::Background {
            palette[usize::from(self.file.transparent_index)] = Color::TRANSPARENT;
        }
        move |bytes, i| match depth {
            Depth::Indexed => palette[usize::from(bytes[i])],
            Depth::Gray => Color::rgba(bytes[i * 2], bytes[i * 2], bytes[i * 2], bytes[i * 2 + 1]),
            Depth::Rgba => Color::rgba(bytes[i * 4], bytes[i * 4 + 1], bytes[i * 4 + 2], bytes[i * 4 + 3]),
        }
    }
}

impl TileFormat {
    /// The pixel of a tile that its flips bring to `at`. The diagonal flip is made first, so it is undone last.
    fn unflip(self, entry: u32, at: UVec2, size: UVec2) -> UVec2 {
        let x = if entry & self.flip_x == 0 { at.x } else { size.x - 1 - at.x };
        let y = if entry & self.flip_y == 0 { at.y } else { size.y - 1 - at.y };
        if entry & self.flip_diagonal == 0 { uvec2(x, y) } else { uvec2(y, x) }
    }
}

struct Canvas {
    size: UVec2,
    colors: Vec<Color>,
}

impl Canvas {
    /// Blends in the part of a picture that lies on the canvas.
    fn paint(&mut self, layer: &Layer, corner: IVec2, size: UVec2, opacity: u8, source: impl Fn(UVec2) -> Color) {
        let opacity = super::blend::scale(opacity.into(), layer.opacity.into());
        let (start, end) = (corner.max(IVec2::ZERO).as_uvec2(), size.saturating_add_signed(corner).min(self.size));
        for y in start.y..end.y {
            for x in start.x..end.x {
                let color = source((uvec2(x, y).as_ivec2() - corner).as_uvec2());
                let below = &mut self.colors[place(uvec2(x, y), self.size)];
                *below = layer.blend.over(*below, color, opacity);
            }
        }
    }
}

/// The index of `at` in a grid stored row by row.
fn place(at: UVec2, size: UVec2) -> usize {
    at.y as usize * size.x as usize + at.x as usize
}
