//! The cells of a layer, in each of Tiled's encodings.

use crate::{
    Result,
    assets::document::{Node, TEXT},
};
use base64::{Engine, engine::general_purpose::STANDARD_PAD_INDIFFERENT};
use flate2::read::{GzDecoder, ZlibDecoder};
use glam::UVec2;
use ruzstd::decoding::StreamingDecoder;
use std::io::{self, Read};

#[derive(Clone, Copy)]
enum Compression {
    Zlib,
    Gzip,
    Zstd,
}

/// The global ids of `size` cells, row by row. `format` names the encoding, and `holder` has the data.
pub(super) fn cells(format: &Node, holder: &Node, size: UVec2) -> Result<Vec<u32>> {
    let count = size.element_product() as usize;
    let key = if holder.is_xml() { TEXT } else { "data" };
    let is_base64 = format.choice("encoding", &[("csv", false), ("base64", true)])?;
    let cells = if is_base64 {
        let bytes = inflate(format, base64(holder, key)?, count * 4)?;
        if bytes.len() % 4 != 0 && bytes.len() < count * 4 {
            return Err(holder.error(key, "the layer's data is cut short"));
        }
        bytes.chunks(4).map(|cell| cell.try_into().map_or(0, u32::from_le_bytes)).collect()
    } else if !holder.is_xml() {
        holder.need::<&[u32]>(key)?.to_vec()
    } else if format.text("encoding")?.is_some() {
        csv(holder)?
    } else {
        holder.children(&["tile"]).map(|tile| tile.or("gid", 0)).collect::<Result<_>>()?
    };
    let found = match cells.len() {
        // Tiled takes `<data/>` for an empty layer.
        0 if holder.is_xml() && format.text("encoding")?.is_none() => return Ok(cells),
        found if found == count => return Ok(cells),
        found if found > count && is_base64 => "more".into(),
        found => found.to_string(),
    };
    Err(holder.error(key, format!("a layer of {}x{} needs {count} cells, but the data has {found}", size.x, size.y)))
}

/// Whether a layer has cells outside any chunk. An empty layer of an infinite map has neither.
pub(super) fn is_present(format: &Node) -> bool {
    let has_text = format.text(TEXT).is_ok_and(|text| text.is_some_and(|text| !text.trim().is_empty()));
    has_text || format.value("data").is_some() || format.child("tile").is_some()
}

pub(super) fn base64(node: &Node, key: &str) -> Result<Vec<u8>> {
    let letters: Vec<u8> = node.or(key, "")?.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    STANDARD_PAD_INDIFFERENT.decode(letters).map_err(|error| node.error(key, format!("malformed base64: {error}")))
}

/// Stops one byte past `expected`, so a small file cannot fill the memory.
fn inflate(format: &Node, bytes: Vec<u8>, expected: usize) -> Result<Vec<u8>> {
    if format.text("compression")?.is_none() {
        return Ok(bytes);
    }
    let choices = [("zlib", Compression::Zlib), ("gzip", Compression::Gzip), ("zstd", Compression::Zstd)];
    let compression = format.choice("compression", &choices)?;
    let read = || {
        let reader: Box<dyn Read> = match compression {
            Compression::Zlib => Box::new(ZlibDecoder::new(&*bytes)),
            Compression::Gzip => Box::new(GzDecoder::new(&*bytes)),
            Compression::Zstd => Box::new(StreamingDecoder::new(&*bytes).map_err(io::Error::other)?),
        };
        let mut inflated = Vec::new();
        reader.take(expected as u64 + 1).read_to_end(&mut inflated).map(|_| inflated)
    };
    read().map_err(|error| format.error("compression", format!("cannot decompress the layer's data: {error}")))
}

fn csv(node: &Node) -> Result<Vec<u32>> {
    let text = node.or(TEXT, "")?;
    let mut cells = Vec::new();
    for (line, row) in (node.line("")..).zip(text.lines()) {
        for word in row.trim_ascii().split_terminator(',').map(str::trim_ascii) {
            let unreadable = |_| crate::Error::new(format!("`{word:.40}` is not the number of a tile"));
            cells.push(word.parse().map_err(|error| unreadable(error).in_file(node.file()).at_line(line))?);
        }
    }
    Ok(cells)
}
