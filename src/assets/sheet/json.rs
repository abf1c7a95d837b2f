//! Aseprite's sprite sheet export: a packed picture, and JSON that says where each frame lies in it.

use super::{
    Frame, Sheet, area, check_limit,
    load::stem,
    slice::{self, KeyedSlice, SliceKey},
    tag::{self, Tag, TagDirection},
};
use crate::{Assets, Error, Image, Result, assets::files::beside, geom::Rect};
use glam::{IVec2, UVec2, uvec2, vec2};
use serde::{Deserialize, Deserializer, de};
use std::{fmt, time::Duration};

#[derive(Deserialize)]
#[serde(expecting = "a sprite sheet exported by Aseprite")]
struct Export {
    #[serde(deserialize_with = "array_or_hash")]
    frames: Vec<Packed>,
    #[serde(default)]
    meta: Meta,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a frame")]
struct Packed {
    /// Its place in the picture. The size is as it was before any rotation.
    frame: Area,
    /// Turned a quarter clockwise, as other packers do when they write this format.
    #[serde(default)]
    rotated: bool,
    /// What trimming left of the frame.
    sprite_source_size: Option<Area>,
    source_size: Option<Size>,
    duration: Option<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Meta {
    image: Option<String>,
    frame_tags: Vec<JsonTag>,
    slices: Vec<JsonSlice>,
}

#[derive(Deserialize)]
#[serde(expecting = "a tag")]
struct JsonTag {
    name: String,
    from: u16,
    to: u16,
    #[serde(default)]
    direction: TagDirection,
    #[serde(default, deserialize_with = "quoted_number")]
    repeat: u16,
}

#[derive(Deserialize)]
#[serde(expecting = "a slice")]
struct JsonSlice {
    name: String,
    keys: Vec<JsonKey>,
}

#[derive(Deserialize)]
#[serde(expecting = "a slice key")]
struct JsonKey {
    frame: u32,
    bounds: Area,
    center: Option<Area>,
    pivot: Option<Point>,
}

#[derive(Clone, Copy, Deserialize)]
struct Area {
    x: i32,
    y: i32,
    w: u16,
    h: u16,
}

#[derive(Clone, Copy, Deserialize)]
struct Size {
    w: u16,
    h: u16,
}

#[derive(Deserialize)]
struct Point {
    x: f32,
    y: f32,
}

pub(super) fn load(assets: &mut Assets, path: &str) -> Result<Sheet> {
    let Export { frames: packed, meta } = serde_json::from_str(&assets.text(path)?)
        .map_err(|error| Error::new(&error).in_file(path).at_line(error.line() as u32))?;
    check_limit("pixels", packed.iter().map(|frame| area(frame.full_size())).sum(), Image::MAX_PIXELS)?;
    let picture = picture(assets, path, meta.image)?;

    let mut frames = Vec::new();
    for (number, frame) in packed.iter().enumerate() {
        let image = frame.unpack(&picture).map_err(|error| Error::new(format!("in frame {number}, {error}")))?;
        let duration = frame.duration.map_or(Frame::DEFAULT_DURATION, |ms| Duration::from_millis(ms.into()));
        frames.push(Frame { image, duration, slices: Vec::new() });
    }
    slice::spread(meta.slices.into_iter().map(Into::into).collect(), &mut frames)?;
    Sheet::from_frames(frames)?.with_animations(tag::animations(meta.frame_tags.into_iter().map(Into::into).collect())?)
}

/// `meta.image` is often a path on the artist's machine, or a name since changed, so a picture named like the JSON
/// file comes first.
fn picture(assets: &mut Assets, path: &str, named: Option<String>) -> Result<Image> {
    if let Some(twin) = assets.twin_picture(path)? {
        return assets.image(&twin);
    }
    let named = named.unwrap_or_else(|| format!("{}.png", stem(path)));
    let file_name = named.rsplit(['/', '\\']).next().unwrap_or_default();
    assets.image(&beside(path, &named)).or_else(|error| assets.image(&beside(path, file_name)).or(Err(error)))
}

impl Packed {
    fn full_size(&self) -> UVec2 {
        self.source_size.map_or(self.frame.size(), |size| uvec2(size.w.into(), size.h.into()))
    }

    /// The frame as it was before packing.
    fn unpack(&self, picture: &Image) -> Result<Image> {
        let Area { x, y, .. } = self.frame;
        let corner = UVec2::try_from(IVec2::new(x, y)).map_err(|_| Error::new(format!("{x},{y} is off the image")))?;
        let size = self.frame.size();
        let packed = picture.crop(corner, if self.rotated { uvec2(size.y, size.x) } else { size })?;

        let kept = self.sprite_source_size.unwrap_or(Area { x: 0, y: 0, ..self.frame });
        // "Inner padding" grows `frame` alone, equally on all sides.
        let padding = UVec2::splat(size.saturating_sub(kept.size()).min_element() / 2);
        let offset = IVec2::new(kept.x, kept.y);
        if !self.rotated && offset == IVec2::ZERO && size - padding * 2 == self.full_size() {
            return packed.crop(padding, self.full_size());
        }
        Ok(Image::from_fn(self.full_size(), |at| {
            // Whatever is left of or above the kept part wraps to far outside it, where an image is transparent.
            let at = at.wrapping_sub(offset.as_uvec2()).wrapping_add(padding);
            packed.pixel(if self.rotated { uvec2(size.y.wrapping_sub(at.y).wrapping_sub(1), at.x) } else { at })
        }))
    }
}

impl Area {
    fn size(self) -> UVec2 {
        uvec2(self.w.into(), self.h.into())
    }

    fn rect(self) -> Rect {
        Rect::new(vec2(self.x as f32, self.y as f32), self.size().as_vec2())
    }
}

impl From<JsonTag> for Tag {
    fn from(JsonTag { name, from, to, direction, repeat }: JsonTag) -> Self {
        Self { name, from, to, direction, repeat }
    }
}

impl From<JsonSlice> for KeyedSlice {
    fn from(slice: JsonSlice) -> Self {
        let key = |key: JsonKey| SliceKey {
            frame: key.frame,
            bounds: key.bounds.rect(),
            center: key.center.map(Area::rect),
            pivot: key.pivot.map(|pivot| vec2(pivot.x, pivot.y)),
        };
        Self { name: slice.name.into(), keys: slice.keys.into_iter().map(key).collect() }
    }
}

/// Aseprite writes `"repeat": "3"`; other tools leave out the quotes.
fn quoted_number<'de, D: Deserializer<'de>>(json: D) -> Result<u16, D::Error> {
    let text = serde_json::Value::deserialize(json)?.to_string();
    text.trim_matches('"').parse().map_err(|_| de::Error::custom(format!("{text} is not a number of repeats")))
}

/// The frames in the order of the file, which a map type would lose.
fn array_or_hash<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<Packed>, D::Error> {
    struct Frames;

    impl<'de> de::Visitor<'de> for Frames {
        type Value = Vec<Packed>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("an array or a hash of frames")
        }

        fn visit_seq<A: de::SeqAccess<'de>>(self, array: A) -> Result<Self::Value, A::Error> {
            Vec::deserialize(de::value::SeqAccessDeserializer::new(array))
        }

        fn visit_map<A: de::MapAccess<'de>>(self, mut hash: A) -> Result<Self::Value, A::Error> {
            let entries = std::iter::from_fn(|| hash.next_entry::<de::IgnoredAny, _>().transpose());
            entries.map(|entry| Ok(entry?.1)).collect()
        }
    }

    json.deserialize_any(Frames)
}
