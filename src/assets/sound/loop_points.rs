//! Where a file says that its loop lies.

use crate::{Error, Result};
use std::ops::Range;
use symphonia::core::meta::MetadataRevision;

/// The loop of a WAV `smpl` chunk or of Vorbis comments. Its end may lie past that of the sound.
pub(super) fn read(file: &[u8], comments: Option<&MetadataRevision>) -> Result<Range<u64>> {
    if let Some(points) = from_sampler_chunk(file) {
        return Ok(points);
    }
    let start = comment(comments, "LOOPSTART")?.unwrap_or(0);
    let length = comment(comments, "LOOPLENGTH")?.filter(|&length| length > 0);
    let end = length.map(|length| start.saturating_add(length)).or(comment(comments, "LOOPEND")?);
    Ok(start..end.unwrap_or(u64::MAX))
}

fn comment(comments: Option<&MetadataRevision>, name: &str) -> Result<Option<u64>> {
    let mut tags = comments.into_iter().flat_map(|comments| {
        comments.per_track.iter().map(|track| &track.metadata).chain([&comments.media]).flat_map(|part| &part.tags)
    });
    let Some(tag) = tags.find(|tag| tag.raw.key.replace('_', "").eq_ignore_ascii_case(name)) else { return Ok(None) };
    let value = tag.raw.value.to_string();
    let not_a_number = |_| Error::new(format!("`{}` must be a number of samples, not `{value}`", tag.raw.key));
    value.trim().parse().map(Some).map_err(not_a_number)
}

/// The WAV reader stops at the samples, and this chunk usually comes after them.
fn from_sampler_chunk(file: &[u8]) -> Option<Range<u64>> {
    let number = |bytes: &[u8], at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
    let mut chunk = file.strip_prefix(b"RIFF")?.get(8..)?;
    while !chunk.starts_with(b"smpl") {
        let length = (number(chunk, 4)? as usize).checked_next_multiple_of(2)?;
        chunk = chunk.get(8..)?.get(length..)?;
    }
    let (loops, first, last) = (number(chunk, 36)?, number(chunk, 52)?, number(chunk, 56)?);
    (loops > 0 && last > first).then(|| first.into()..u64::from(last) + 1)
}
