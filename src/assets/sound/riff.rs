//! The things in a WAV file that its reader does not see to.

use std::{borrow::Cow, ops::Range};

/// A length from here up stands for "not known": tools write one near 2 or 4 GiB.
const UNKNOWN: u32 = 0x7fff_0000;

/// The file with its true lengths, if it was written to a pipe, where a tool cannot go back to fill them in.
pub(super) fn with_lengths(file: &[u8]) -> Cow<'_, [u8]> {
    let Some(data) = chunks(file).find(|chunk| chunk.starts_with(b"data")) else { return file.into() };
    let at = file.len() - data.len();
    let is_blank = |length| length == 0 && number(file, 4).is_some_and(|whole| whole as usize <= at);
    if !number(data, 4).is_some_and(|length| length >= UNKNOWN || is_blank(length)) {
        return file.into();
    }
    let mut whole = file.to_vec();
    for start in [0, at] {
        whole[start + 4..start + 8].copy_from_slice(&((file.len() - start - 8) as u32).to_le_bytes());
    }
    whole.into()
}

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
