//! Writes small Aseprite files, field by field as the specification lists them.

use std::io::Write;
use tallgrass::Color;

pub const VISIBLE: u16 = 1;
pub const BACKGROUND: u16 = 8;
pub const REFERENCE: u16 = 64;

pub fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

pub fn dwords(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

pub fn rgba(colors: &[Color]) -> Vec<u8> {
    bytemuck::cast_slice(colors).to_vec()
}

fn string(text: &str) -> Vec<u8> {
    [&words(&[text.len() as u16]), text.as_bytes()].concat()
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn block(kind: u16, parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [dwords(&[body.len() as u32 + 6]), words(&[kind]), body].concat()
}

#[derive(Clone, Copy)]
pub struct Header {
    pub size: [u16; 2],
    pub bits: u16,
    pub flags: u32,
    pub transparent: u8,
}

impl Header {
    pub fn rgba(width: u16, height: u16) -> Self {
        Self { size: [width, height], bits: 32, flags: 1, transparent: 0 }
    }

    /// A file with these chunks on each frame. Frame `n` lasts `10 * n` ms, where 0 stands for the header's 70.
    pub fn file(self, frames: &[Vec<Vec<u8>>]) -> Vec<u8> {
        let start = words(&[frames.len() as u16, self.size[0], self.size[1], self.bits]);
        let mut body = [start, dwords(&[self.flags]), words(&[70, 0, 0, 0, 0]), vec![self.transparent]].concat();
        body.resize(122, 0);
        for (number, chunks) in frames.iter().enumerate() {
            let counts = words(&[chunks.len() as u16, (10 * number) as u16, 0, chunks.len() as u16, 0]);
            body.extend(block(0xF1FA, &[&counts, &chunks.concat()]));
        }
        block(0xA5E0, &[&body])
    }
}

#[derive(Clone, Copy)]
pub struct Layer {
    pub flags: u16,
    pub kind: u16,
    pub level: u16,
    pub blend: u16,
    pub opacity: u8,
}

pub const IMAGE: Layer = Layer { flags: VISIBLE, kind: 0, level: 0, blend: 0, opacity: 255 };
pub const GROUP: Layer = Layer { kind: 1, ..IMAGE };
/// It uses tileset 0.
pub const TILEMAP: Layer = Layer { kind: 2, ..IMAGE };

impl Layer {
    pub fn chunk(self) -> Vec<u8> {
        let fields = words(&[self.flags, self.kind, self.level, 0, 0, self.blend]);
        let tileset = if self.kind == 2 { dwords(&[0]) } else { Vec::new() };
        block(0x2004, &[&fields, &[self.opacity, 0, 0, 0], &string("layer"), &tileset])
    }
}

#[derive(Clone, Copy)]
pub struct Cel {
    pub layer: u16,
    pub at: [i16; 2],
    pub opacity: u8,
    pub z_index: i16,
}

pub fn cel(layer: u16) -> Cel {
    Cel { layer, at: [0, 0], opacity: 255, z_index: 0 }
}

impl Cel {
    fn chunk(self, kind: u16, fields: &[u8], data: &[u8]) -> Vec<u8> {
        let place = words(&[self.layer, self.at[0] as u16, self.at[1] as u16]);
        block(0x2005, &[&place, &[self.opacity], &words(&[kind, self.z_index as u16]), &[0; 5], fields, data])
    }

    pub fn raw(self, size: [u16; 2], pixels: &[u8]) -> Vec<u8> {
        self.chunk(0, &words(&size), pixels)
    }

    pub fn linked(self, frame: u16) -> Vec<u8> {
        self.chunk(1, &words(&[frame]), &[])
    }

    pub fn zlib(self, size: [u16; 2], pixels: &[u8]) -> Vec<u8> {
        self.chunk(2, &words(&size), &zlib(pixels))
    }

    pub fn row(self, colors: &[Color]) -> Vec<u8> {
        self.zlib([colors.len() as u16, 1], &rgba(colors))
    }

    /// The top three bits of a tile are its x, y and diagonal flips.
    pub fn tiles(self, size: [u16; 2], tiles: &[u32]) -> Vec<u8> {
        let fields = [words(&size), words(&[32]), dwords(&[u32::MAX >> 3, 1 << 31, 1 << 30, 1 << 29]), vec![0; 10]];
        self.chunk(3, &fields.concat(), &zlib(&dwords(tiles)))
    }
}

pub fn tileset(count: u32, size: [u16; 2], pixels: &[u8]) -> Vec<u8> {
    let data = zlib(pixels);
    block(
        0x2023,
        &[&dwords(&[0, 6, count]), &words(&size), &[0; 16], &string(""), &dwords(&[data.len() as u32]), &data],
    )
}

pub fn palette(first: u32, colors: &[Color]) -> Vec<u8> {
    let end = first + colors.len() as u32;
    let entries: Vec<_> = colors.iter().map(|color| [words(&[1]), rgba(&[*color]), string("ink")].concat()).collect();
    block(0x2019, &[&dwords(&[end, first, end - 1, 0, 0]), &entries.concat()])
}

/// `kind` is 4 for eight bits a channel, or 0x11 for six.
pub fn old_palette(kind: u16, skip: u8, colors: &[[u8; 3]]) -> Vec<u8> {
    block(kind, &[&words(&[1]), &[skip, colors.len() as u8], &colors.concat()])
}

/// Each is a name, then the first frame, the last, the direction and the repeat count.
pub fn tags(tags: &[(&str, [u16; 4])]) -> Vec<u8> {
    let tag = |&(name, [from, to, direction, repeat]): &(&str, [u16; 4])| {
        [words(&[from, to]), vec![direction as u8], words(&[repeat]), vec![0; 10], string(name)].concat()
    };
    block(0x2018, &[&words(&[tags.len() as u16]), &[0; 8], &tags.iter().flat_map(tag).collect::<Vec<_>>()])
}

pub fn slice(name: &str, flags: u32, keys: &[&[u32]]) -> Vec<u8> {
    block(0x2022, &[&dwords(&[keys.len() as u32, flags, 0]), &string(name), &dwords(&keys.concat())])
}
