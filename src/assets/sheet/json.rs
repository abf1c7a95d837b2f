//! Aseprite's sprite sheet export: a packed picture, and JSON that says where each frame lies in it.

use super::{
    Frame, Sheet,
    slice::{self, KeyedSlice, SliceKey},
    tag::{self, Tag, TagDirection},
};
use crate::{
    Assets, Image, Result,
    assets::{
        document::{Document, Node, Value},
        files::{beside, stem},
        limits::{Budget, Limit, area},
    },
    geom::Rect,
};
use glam::{IVec2, UVec2, Vec2, uvec2};
use std::time::Duration;

const DIRECTIONS: [(&str, TagDirection); 4] = [
    ("forward", TagDirection::Forward),
    ("reverse", TagDirection::Reverse),
    ("pingpong", TagDirection::PingPong),
    ("pingpong_reverse", TagDirection::PingPongReverse),
];

pub(super) fn load(assets: &mut Assets, path: &str) -> Result<Sheet> {
    let document = Document::read(assets, path, &Budget::default())?;
    let root = document.parse()?;
    let nodes = frame_nodes(&root)?;
    Limit::Frames.check(nodes.len())?;
    let packed = nodes.into_iter().map(Packed::read).collect::<Result<Vec<_>>>()?;
    Limit::Pixels.check(packed.iter().map(|frame| area(frame.full_size.max(UVec2::ONE))).sum::<u64>())?;

    let meta = root.child("meta").unwrap_or(&root);
    let picture = picture(assets, meta).map_err(meta.blame("image"))?;
    let mut frames = packed.iter().map(|frame| frame.unpack(&picture)).collect::<Result<Vec<_>>>()?;
    slice::spread(meta.children(&["slices"]).map(slice).collect::<Result<_>>()?, &mut frames)?;
    let sheet = Sheet::from_frames(frames)?;
    let tags = meta.children(&["frameTags"]).map(|node| tag(node, packed.len() as u32)).collect::<Result<_>>()?;
    sheet.with_animations(tag::animations(tags)?)
}

/// The frames in the order of the file, be they an array or a hash.
fn frame_nodes<'n, 'a>(root: &'n Node<'a>) -> Result<Vec<&'n Node<'a>>> {
    let nodes = match root.value("frames") {
        Some(Value::List(array)) => array.iter().map(Value::node).collect(),
        Some(Value::Node(hash)) => hash.fields.iter().map(|(_, frame)| frame.node()).collect(),
        _ => None,
    };
    nodes.ok_or_else(|| root.error("frames", "a sheet exported by Aseprite has an array or a hash of `frames`"))
}

/// `meta.image` is often a path on the artist's machine, or a name since changed, so a picture named like the JSON
/// file comes first.
fn picture(assets: &mut Assets, meta: &Node) -> Result<Image> {
    let path = meta.file();
    if let Some(twin) = assets.twin_picture(path) {
        return assets.image(&twin);
    }
    let named = meta.text("image")?.map_or_else(|| format!("{}.png", stem(path)), String::from);
    let file_name = named.rsplit(['/', '\\']).next().unwrap_or_default();
    assets.image(&beside(path, &named)).or_else(|error| assets.image(&beside(path, file_name)).or(Err(error)))
}

/// A frame as it lies in the picture.
struct Packed<'n> {
    node: &'n Node<'n>,
    corner: UVec2,
    /// As it was before any rotation.
    size: UVec2,
    /// Turned a quarter clockwise, as other packers do when they write this format.
    is_rotated: bool,
    /// "Inner padding" on each side.
    padding: UVec2,
    /// Where the part that trimming left belongs in the whole frame.
    offset: IVec2,
    full_size: UVec2,
}

impl<'n> Packed<'n> {
    fn read(node: &'n Node) -> Result<Self> {
        let place = node.child("frame").ok_or_else(|| node.error("frame", "`frame` is missing"))?;
        let kept = node.child("spriteSourceSize");
        let size_of = |part: Option<&Node>| size(part.unwrap_or(place));
        Ok(Self {
            node,
            corner: uvec2(place.need("x")?, place.need("y")?),
            size: size(place)?,
            is_rotated: node.or("rotated", false)?,
            padding: UVec2::splat(size(place)?.saturating_sub(size_of(kept)?).min_element() / 2),
            offset: kept.map_or(Ok(IVec2::ZERO), |kept| kept.ivec2("x", "y"))?,
            full_size: size_of(node.child("sourceSize"))?,
        })
    }

    fn unpack(&self, picture: &Image) -> Result<Frame> {
        let image = self.image(picture).map_err(self.node.blame("frame"))?;
        let duration = self.node.get::<u32>("duration")?.map(|ms| Duration::from_millis(ms.into()));
        Ok(Frame { image, duration: duration.unwrap_or(Frame::DEFAULT_DURATION), slices: Vec::new() })
    }

    fn image(&self, picture: &Image) -> Result<Image> {
        let Self { corner, size, is_rotated, padding, offset, full_size, .. } = *self;
        let packed = picture.crop(corner, if is_rotated { uvec2(size.y, size.x) } else { size })?;
        if !is_rotated && offset == IVec2::ZERO && size - padding * 2 == full_size {
            return packed.crop(padding, full_size);
        }
        Ok(Image::from_fn(full_size, |at| {
            // Whatever is left of or above the kept part wraps to far outside it, where an image is transparent.
            let at = at.wrapping_sub(offset.as_uvec2()).wrapping_add(padding);
            packed.pixel(if is_rotated { uvec2(size.y.wrapping_sub(at.y).wrapping_sub(1), at.x) } else { at })
        }))
    }
}

fn size(node: &Node) -> Result<UVec2> {
    let size = uvec2(node.need("w")?, node.need("h")?);
    Image::check_size(size).map(|()| size).map_err(node.blame("w"))
}

fn tag(node: &Node, frame_count: u32) -> Result<Tag> {
    let (name, from, to): (&str, u32, u32) = (node.need("name")?, node.need("from")?, node.need("to")?);
    if from > to || to >= frame_count {
        let fault = format!("the tag `{name}` runs from {from} to {to}, but the frames are 0 to {}", frame_count - 1);
        return Err(node.error("to", fault));
    }
    let (direction, repeat) = (node.choice("direction", &DIRECTIONS)?, node.or("repeat", 0)?);
    Ok(Tag { name: name.into(), from: from as u16, to: to as u16, direction, repeat })
}

fn slice(node: &Node) -> Result<KeyedSlice> {
    let point = |node: &Node| node.vec2("x", "y", Vec2::ZERO);
    let rect = |node: &Node| Ok(Rect::new(point(node)?, node.vec2("w", "h", Vec2::ZERO)?));
    let key = |key: &Node| {
        Ok(SliceKey {
            frame: key.need("frame")?,
            bounds: key.child("bounds").map_or_else(|| Err(key.error("bounds", "`bounds` is missing")), rect)?,
            center: key.child("center").map(rect).transpose()?,
            pivot: key.child("pivot").map(point).transpose()?,
        })
    };
    let name: &str = node.need("name")?;
    Ok(KeyedSlice { name: name.into(), keys: node.children(&["keys"]).map(key).collect::<Result<_>>()? })
}
