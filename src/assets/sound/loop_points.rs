//! Where a file says that its loop lies.

use super::riff;
use crate::{Error, Result};
use std::ops::Range;
use symphonia::core::meta::MetadataRevision;

/// The loop of a WAV `smpl` chunk or of Vorbis comments. Its end may lie past that of the sound.
pub(super) fn read(file: &[u8], comments: Option<&MetadataRevision>) -> Result<Range<u64>> {
    if let Some(points) = riff::sampler_loop(file) {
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
