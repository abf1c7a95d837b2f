//! The two things in a WAV file that its reader does not see to.

use std::ops::Range;

/// The loop of the `smpl` chunk. That usually comes after the samples, where the reader stops.
pub(super) fn sampler_loop(file: &[u8]) -> Option<Range<u64>> {
    let chunk = chunks(file).find(|chunk| chunk.starts_with(b"smpl"))?;
    let (loops, first, last) = (number(chunk, 36)?, number(chunk, 52)?, number(chunk, 56)?);
    (loops > 0 && last > first).then(|| first.into()..u64::from(last) + 1)
}

/// Whether a header names more than two channels. With thousands, the reader's arithmetic overflows.
pub(super) fn is_surround(file: &[u8]) -> bool {
    chunks(file).any(|chunk| chunk.starts_with(b"fmt ") && number(chunk, 8).is_some_and(|both| both >> 16 > 2))
}

/// The rest of the file from the name of each chunk on. There are none unless it is a WAV file.
fn chunks(file: &[u8]) -> impl Iterator<Item = &[u8]> {
    let first = file.strip_prefix(b"RIFF").and_then(|rest| rest.get(8..));
    std::iter::successors(first, |&chunk| {
        chunk.get(8..)?.get((number(chunk, 4)? as usize).checked_next_multiple_of(2)?..)
    })
}

fn number(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}
