//! The format's little-endian values, under the names that its specification gives them.

use crate::{Error, Result};
use glam::{UVec2, uvec2};
use std::io::{ErrorKind, Read};

pub(super) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).ok_or_else(|| Error::new("the file is cut short or damaged"))
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        self.bytes(N).map(bytemuck::pod_read_unaligned)
    }

    pub fn byte(&mut self) -> Result<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn word(&mut self) -> Result<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn short(&mut self) -> Result<i16> {
        self.array().map(i16::from_le_bytes)
    }

    pub fn dword(&mut self) -> Result<u32> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn long(&mut self) -> Result<i32> {
        self.array().map(i32::from_le_bytes)
    }

    pub fn size(&mut self) -> Result<UVec2> {
        Ok(uvec2(self.word()?.into(), self.word()?.into()))
    }

    pub fn string(&mut self) -> Result<String> {
        let length = self.word()?;
        Ok(String::from_utf8_lossy(self.bytes(length.into())?).into_owned())
    }

    /// A frame or a chunk: a length that counts its own four bytes, then the rest.
    pub fn block(&mut self) -> Result<Self> {
        let length = self.dword()?.wrapping_sub(4);
        self.bytes(length as usize).map(Self)
    }
}

/// Unpacks a zlib stream of `length` bytes. Memory is taken as the data proves to be there.
pub(super) fn inflate(zlib: &[u8], length: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // Asking for a byte more makes the decoder reach the checksum. Like Aseprite, it does without one that is absent.
    let end = flate2::bufread::ZlibDecoder::new(zlib).take(length + 1).read_to_end(&mut bytes);
    if (bytes.len() as u64) < length || end.is_err_and(|error| error.kind() != ErrorKind::UnexpectedEof) {
        return Err(Error::new("the compressed pixels are cut short or damaged"));
    }
    Ok(bytes)
}
