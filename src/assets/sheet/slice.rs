//! Named areas of a frame.

use super::Frame;
use crate::{Result, assets::Limit, geom::Rect};
use glam::Vec2;
use std::sync::Arc;

/// An area that the artist marked on a [`Frame`]: a hit box, a hand, the parts of a nine-patch.
///
/// Everything is in pixels from the top left of the frame.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Slice {
    /// Its name.
    pub name: Arc<str>,
    /// The whole area.
    pub bounds: Rect,
    /// The part that stretches, if it is a nine-patch.
    pub center: Option<Rect>,
    /// Its pivot, if it has one.
    pub pivot: Option<Vec2>,
}

/// A slice as Aseprite stores it: each key holds from its frame until the next key.
pub(super) struct KeyedSlice {
    pub name: Arc<str>,
    pub keys: Vec<SliceKey>,
}

pub(super) struct SliceKey {
    pub frame: u32,
    /// With no area, the slice is hidden.
    pub bounds: Rect,
    /// From the corner of `bounds`, as is `pivot`.
    pub center: Option<Rect>,
    pub pivot: Option<Vec2>,
}

/// Gives each frame the slices that show on it.
pub(super) fn spread(slices: Vec<KeyedSlice>, frames: &mut [Frame]) -> Result<()> {
    Limit::Slices.check(slices.len() as u64 * frames.len() as u64)?;
    for KeyedSlice { name, mut keys } in slices {
        keys.sort_by_key(|key| key.frame);
        for (number, frame) in (0..).zip(&mut *frames) {
            let key = keys[..keys.partition_point(|key| key.frame <= number)].last();
            frame.slices.extend(key.filter(|key| key.bounds.size().min_element() > 0.0).map(|key| Slice {
                name: name.clone(),
                bounds: key.bounds,
                center: key.center.map(|center| Rect::new(key.bounds.min + center.min, center.size())),
                pivot: key.pivot.map(|pivot| key.bounds.min + pivot),
            }));
        }
    }
    Ok(())
}
