//! Sprite sheets: frames, and the named animations that run through them.

mod animation;
pub(super) mod aseprite;
mod facing;
mod folder;
mod ini;
mod json;
pub(super) mod load;
mod slice;
mod tag;

pub use animation::{Animation, PlayMode};
pub(crate) use facing::Facings;
pub(super) use load::SheetCache;
pub use slice::Slice;

use super::limits::{Limit, area};
use crate::{Color, Error, Image, Result, geom::Direction};
use glam::{UVec2, uvec2};
use rustc_hash::FxHashMap;
use std::{fmt, sync::Arc, time::Duration};

/// Numbered frames, and the animations that run through them. Clones are cheap.
///
/// [`Assets::sheet`](super::Assets::sheet) loads one from a file, and [`Sheet::grid`] cuts one from an image.
///
/// ```
/// # use tallgrass::{Animation, Color, Image, PlayMode, Sheet, geom::{Direction, uvec2}, secs};
/// # let image = Image::from_fn(uvec2(48, 32), |_| Color::WHITE);
/// let sheet = Sheet::grid(&image, uvec2(16, 16))?.with_animations([
///     Animation::new("walk_left", 0..3).mode(PlayMode::PingPong).frame_time(secs(0.15)),
///     Animation::new("walk_right", 3..6).mode(PlayMode::PingPong).frame_time(secs(0.15)),
/// ])?;
/// assert_eq!(sheet.animation("walk", Direction::UpRight)?.frames, [3, 4, 5]);
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone)]
pub struct Sheet(Arc<Contents>);

#[derive(Clone)]
pub(super) struct Contents {
    /// Never empty.
    frames: Vec<Frame>,
    animations: Vec<Animation>,
    /// Every name that can be played, with and without its direction.
    names: FxHashMap<String, Facings>,
    /// What a sheet without animations plays.
    every_frame: Animation,
}

/// One picture of a [`Sheet`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Frame {
    /// The picture, at its full size even if the file holds it trimmed.
    pub image: Image,
    /// How long it shows, unless the animation has a [`frame_time`](Animation::frame_time).
    pub duration: Duration,
    /// The areas that the artist marked on it.
    pub slices: Vec<Slice>,
}

impl Frame {
    /// Aseprite's default too.
    const DEFAULT_DURATION: Duration = Duration::from_millis(100);

    /// The slice of this name, if this frame has it.
    pub fn slice(&self, name: &str) -> Option<&Slice> {
        self.slices.iter().find(|slice| &*slice.name == name)
    }
}

impl Sheet {
    /// Cuts `image` into cells of one size, numbered from 0 row by row. A part cell at an edge is left out.
    pub fn grid(image: &Image, cell: UVec2) -> Result<Self> {
        let cells = if cell.min_element() == 0 { UVec2::ZERO } else { image.size() / cell };
        if cells.min_element() == 0 {
            let ([w, h], [width, height]) = (cell.to_array(), image.size().to_array());
            return Err(Error::new(format!("cells of {w}x{h} cannot be cut from an image of {width}x{height}")));
        }
        Limit::Frames.check(area(cells))?;
        let corners = (0..cells.y).flat_map(|y| (0..cells.x).map(move |x| uvec2(x, y) * cell));
        Self::from_images(corners.map(|corner| image.crop(corner, cell)).collect::<Result<Vec<_>>>()?)
    }

    /// A sheet with these frames, each of which shows for a tenth of a second.
    pub fn from_images(images: impl IntoIterator<Item = Image>) -> Result<Self> {
        let frame = |image| Frame { image, duration: Frame::DEFAULT_DURATION, slices: Vec::new() };
        Self::from_frames(images.into_iter().map(frame).collect())
    }

    fn from_frames(frames: Vec<Frame>) -> Result<Self> {
        if frames.is_empty() {
            return Err(Error::new("a sheet needs at least one frame"));
        }
        Limit::Frames.check(frames.len())?;
        let every_frame = Animation::new("", 0..frames.len());
        Ok(Self(Arc::new(Contents { frames, animations: Vec::new(), names: FxHashMap::default(), every_frame })))
    }

    /// This sheet with more animations. Where two have one name, the later is played.
    pub fn with_animations(mut self, animations: impl IntoIterator<Item = Animation>) -> Result<Self> {
        let contents = Arc::make_mut(&mut self.0);
        for animation in animations {
            animation.check(contents.frames.len())?;
            contents.animations.push(animation);
        }
        Limit::Animations.check(contents.animations.len())?;
        contents.names = facing::index(&contents.animations);
        Ok(self)
    }

    /// This sheet with another mode for the animation `name`, whichever way it faces.
    pub fn with_mode(self, name: &str, mode: PlayMode) -> Result<Self> {
        self.edit(name, |animation| animation.mode = mode)
    }

    /// This sheet with an `event` that is reported whenever the animation `name` comes to `step`, counted from 0.
    pub fn with_event(self, name: &str, step: usize, event: &str) -> Result<Self> {
        self.edit(name, |animation| animation.events.push((step, event.into())))
    }

    fn edit(mut self, name: &str, change: impl Fn(&mut Animation)) -> Result<Self> {
        let facings = self.facings(name)?;
        let contents = Arc::make_mut(&mut self.0);
        for (_, animation) in contents.animations.iter_mut().enumerate().filter(|(i, _)| facings.includes(*i)) {
            change(animation);
            animation.check(contents.frames.len())?;
        }
        Ok(self)
    }

    /// This sheet with the pixels of exactly the red, green and blue of `key` made transparent.
    #[must_use]
    pub fn with_color_key(mut self, key: Color) -> Self {
        for frame in &mut Arc::make_mut(&mut self.0).frames {
            frame.image = frame.image.with_color_key(key);
        }
        self
    }

    /// The frames, of which there is at least one.
    #[inline]
    pub fn frames(&self) -> &[Frame] {
        &self.0.frames
    }

    /// The animations, in the order of the file and then of [`Sheet::with_animations`].
    pub fn animations(&self) -> &[Animation] {
        &self.0.animations
    }

    /// The animation that an actor plays for `name` when it faces this way: `walk_left` for `walk`, for example.
    pub fn animation(&self, name: &str, facing: Direction) -> Result<&Animation> {
        Ok(self.facing(self.facings(name)?, facing))
    }

    pub(crate) fn has_animation(&self, name: &str) -> bool {
        self.0.names.contains_key(name)
    }

    #[inline]
    pub(crate) fn facings(&self, name: &str) -> Result<Facings> {
        self.0.names.get(name).copied().ok_or_else(|| Error::unknown("animation", name, self.0.names.keys()))
    }

    /// What an actor plays until it is told otherwise.
    pub(crate) fn opening(&self) -> Facings {
        let first = self.animations().first().map_or("", |animation| &animation.name);
        let first = facing::split(first).map_or(first, |(rest, _)| rest);
        ["idle", "Idle", first].iter().find_map(|name| self.0.names.get(*name).copied()).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn facing(&self, facings: Facings, direction: Direction) -> &Animation {
        self.0.animations.get(facings.get(direction)).unwrap_or(&self.0.every_frame)
    }
}

/// Sheets are equal when one is an unchanged clone of the other.
impl PartialEq for Sheet {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Sheet({} frames, {} animations)", self.frames().len(), self.animations().len())
    }
}
