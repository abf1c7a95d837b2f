//! The chunks that make up a frame.

use super::{
    super::{
        slice::{KeyedSlice, SliceKey},
        tag::{Tag, TagDirection},
    },
    blend::Blend,
    file::{Cel, Content, Encoding, File, Frame, Layer, LayerKind, TileFormat, Tileset},
    reader::Reader,
};
use crate::{
    Color, Error, Result,
    assets::limits::{Budget, Limit},
    geom::Rect,
};
use glam::{Vec2, ivec2};

impl<'a> File<'a> {
    pub(super) fn read_chunk(&mut self, mut chunk: Reader<'a>, frame: &mut Frame<'a>) -> Result<()> {
        self.budget.spend(Limit::AsepriteParts, 1)?;
        match chunk.word()? {
            0x0004 if !self.has_new_palette => old_palette(chunk, frame, |channel| channel)?,
            0x0011 if !self.has_new_palette => old_palette(chunk, frame, |six_bits| six_bits << 2 | six_bits >> 4)?,
            0x2004 => self.layers.push(self.layer(chunk)?),
            0x2005 => self.cel(chunk, frame)?,
            0x2018 => self.tags.extend(tags(chunk, &self.budget)?),
            0x2019 => {
                self.has_new_palette = true;
                palette(chunk, frame)?;
            }
            0x2021 => {
                // An early beta put all the slices in one chunk.
                let (count, _) = (chunk.dword()?, chunk.bytes(8)?);
                (0..count).try_for_each(|_| slice(&mut chunk, &self.budget).map(|slice| self.slices.push(slice)))?;
            }
            0x2022 => self.slices.push(slice(&mut chunk, &self.budget)?),
            0x2023 => self.tilesets.extend([tileset(chunk)?]),
            _ => {}
        }
        Ok(())
    }

    fn layer(&self, mut chunk: Reader) -> Result<Layer> {
        let (flags, kind, level, _) = (chunk.word()?, chunk.word()?, chunk.word()?, chunk.size()?);
        let (blend, opacity, _, name) = (chunk.word()?, chunk.byte()?, chunk.bytes(3)?, chunk.string()?);
        let (is_visible, is_background, is_reference) = (flags & 1 != 0, flags & 8 != 0, flags & 64 != 0);
        let fault = |fault: String| Error::new(format!("the layer `{name}` {fault}"));
        let kind = match kind {
            0 if is_background => LayerKind::Background,
            0 => LayerKind::Image,
            1 => LayerKind::Group,
            2 => LayerKind::Tilemap { tileset: chunk.dword()? },
            _ => return Err(fault(format!("is of the unknown type {kind}"))),
        };
        // Drawing recurses into groups.
        Limit::AsepriteGroupDepth.check(level)?;

        let mut holders = std::iter::successors(self.layers.len().checked_sub(1), |layer| self.layers[*layer].parent);
        let parent = holders.find(|i| self.layers[*i].kind == LayerKind::Group && self.layers[*i].level < level);
        let parent_shows = parent.is_none_or(|parent| self.layers[parent].shows);
        let blends = if kind == LayerKind::Group { self.blends_groups } else { kind != LayerKind::Background };
        let blend = Blend::numbered(if blends { blend } else { 0 });
        Ok(Layer {
            kind,
            parent,
            level,
            shows: parent_shows && is_visible && !is_reference,
            order: self.layers.last().map_or(0, |below| below.order) + i64::from(parent_shows),
            blend: blend.ok_or_else(|| fault("has an unknown blend mode".into()))?,
            opacity: if blends && self.has_layer_opacity { opacity } else { 255 },
        })
    }

    fn cel(&self, mut chunk: Reader<'a>, frame: &mut Frame<'a>) -> Result<()> {
        let (layer, position) = (usize::from(chunk.word()?), ivec2(chunk.short()?.into(), chunk.short()?.into()));
        let (opacity, kind, z_index, _) = (chunk.byte()?, chunk.word()?, chunk.short()?, chunk.bytes(5)?);
        if self.layers.get(layer).is_none_or(|layer| layer.kind == LayerKind::Group) {
            return Err(Error::new(format!("a cel is on layer {layer}, which cannot hold one")));
        }
        let content = match kind {
            0 => Content { size: chunk.size()?, encoding: Encoding::Raw, data: chunk.0 },
            1 => {
                let source = self.frames.get(usize::from(chunk.word()?)).and_then(|frame| frame.cels.get(&layer));
                // Aseprite takes a link to nothing for an empty cel.
                let Some(source) = source else { return Ok(()) };
                source.content
            }
            2 => Content { size: chunk.size()?, encoding: Encoding::Zlib, data: chunk.0 },
            3 => Content { size: chunk.size()?, encoding: Encoding::Tiles(tile_format(&mut chunk)?), data: chunk.0 },
            _ => return Err(Error::new(format!("a cel is of the unknown type {kind}"))),
        };
        frame.cels.insert(layer, Cel { position, opacity, z_index, content });
        Ok(())
    }
}

fn tile_format(chunk: &mut Reader) -> Result<TileFormat> {
    let bits = chunk.word()?;
    if !matches!(bits, 8 | 16 | 32) {
        return Err(Error::new(format!("a tilemap has {bits} bits a tile")));
    }
    let (id, flip_x, flip_y, flip_diagonal) = (chunk.dword()?, chunk.dword()?, chunk.dword()?, chunk.dword()?);
    chunk.bytes(10)?;
    Ok(TileFormat { bytes: bits / 8, id, flip_x, flip_y, flip_diagonal })
}

fn tileset(mut chunk: Reader<'_>) -> Result<(u32, Tileset<'_>)> {
    let (id, flags, count, tile_size) = (chunk.dword()?, chunk.dword()?, chunk.dword()?, chunk.size()?);
    let (_, _name) = (chunk.bytes(16)?, chunk.string()?);
    let (is_linked, is_embedded, zero_is_empty) = (flags & 1 != 0, flags & 2 != 0, flags & 4 != 0);
    if tile_size.min_element() == 0 {
        return Err(Error::new("a tileset's tiles have no size"));
    }
    if is_linked {
        chunk.bytes(8)?;
    }
    let zlib = is_embedded.then(|| chunk.dword().and_then(|length| chunk.bytes(length as usize))).transpose()?;
    Ok((id, Tileset { tile_size, ids: zero_is_empty.into()..count, zlib }))
}

fn old_palette(mut chunk: Reader, frame: &mut Frame, widen: fn(u8) -> u8) -> Result<()> {
    let mut index = 0_u8;
    for _ in 0..chunk.word()? {
        index = index.wrapping_add(chunk.byte()?);
        // A count of 0 means 256.
        for _ in 0..=chunk.byte()?.wrapping_sub(1) {
            let [r, g, b] = chunk.array()?.map(widen);
            frame.palette.insert(index, Color::rgb(r, g, b));
            index = index.wrapping_add(1);
        }
    }
    Ok(())
}

fn palette(mut chunk: Reader, frame: &mut Frame) -> Result<()> {
    let (_length, first, last, _) = (chunk.dword()?, chunk.dword()?, chunk.dword()?, chunk.bytes(8)?);
    // A pixel is one byte, so it cannot use the entries after these.
    for index in (first..=last).map_while(|index| u8::try_from(index).ok()) {
        let (has_name, [r, g, b, a]) = (chunk.word()? & 1 != 0, chunk.array()?);
        frame.palette.insert(index, Color::rgba(r, g, b, a));
        if has_name {
            chunk.string()?;
        }
    }
    Ok(())
}

fn tags(mut chunk: Reader, budget: &Budget) -> Result<Vec<Tag>> {
    let (count, _) = (chunk.word()?, chunk.bytes(8)?);
    budget.spend(Limit::AsepriteParts, count)?;
    let tag = |_| {
        let (from, to) = (chunk.word()?, chunk.word()?);
        let direction = match chunk.byte()? {
            1 => TagDirection::Reverse,
            2 => TagDirection::PingPong,
            3 => TagDirection::PingPongReverse,
            _ => TagDirection::Forward,
        };
        let (repeat, _, name) = (chunk.word()?, chunk.bytes(10)?, chunk.string()?);
        Ok(Tag { name, from, to, direction, repeat: repeat.into() })
    };
    (0..count).map(tag).collect()
}

fn slice(chunk: &mut Reader, budget: &Budget) -> Result<KeyedSlice> {
    let (count, flags, _, name) = (chunk.dword()?, chunk.dword()?, chunk.dword()?, chunk.string()?);
    budget.spend(Limit::AsepriteParts, count.max(1))?;
    let (has_center, has_pivot) = (flags & 1 != 0, flags & 2 != 0);
    let key = |_| {
        let (frame, bounds) = (chunk.dword()?, rect(chunk)?);
        let center = has_center.then(|| rect(chunk)).transpose()?;
        Ok(SliceKey { frame, bounds, center, pivot: has_pivot.then(|| point(chunk)).transpose()? })
    };
    Ok(KeyedSlice { name: name.into(), keys: (0..count).map(key).collect::<Result<_>>()? })
}

fn point(chunk: &mut Reader) -> Result<Vec2> {
    Ok(ivec2(chunk.long()?, chunk.long()?).as_vec2())
}

fn rect(chunk: &mut Reader) -> Result<Rect> {
    Ok(Rect::new(point(chunk)?, point(chunk)?))
}
