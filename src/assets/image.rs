//! Pictures in memory.

use super::{
    Assets,
    files::{extension, tidy},
    limits::{Budget, Limit, area},
    sheet::aseprite,
};
use crate::{Color, Error, Result};
use glam::{UVec2, uvec2};
use rustc_hash::FxHashMap;
use std::{
    fmt,
    io::Cursor,
    path::Path,
    sync::{Arc, OnceLock, Weak},
};

/// A picture, or a part of one. Clones and crops share the pixels, which are freed, on the GPU too, with the last.
///
/// ```
/// # use tallgrass::{Color, Image, geom::uvec2};
/// let stripes = Image::from_fn(uvec2(8, 8), |at| if at.x < 4 { Color::BLACK } else { Color::WHITE });
/// let right_half = stripes.crop(uvec2(4, 0), uvec2(4, 8))?;
/// assert_eq!(right_half.pixel(uvec2(0, 0)), Color::WHITE);
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone)]
pub struct Image(Arc<Part>);

struct Part {
    pixels: Arc<Pixels>,
    offset: UVec2,
    size: UVec2,
}

/// A whole picture, row by row.
pub(crate) struct Pixels {
    pub size: UVec2,
    colors: Vec<Color>,
    /// What its file has been edited to, at the same size.
    newer: OnceLock<Arc<Pixels>>,
}

impl Pixels {
    #[inline]
    fn latest(self: &Arc<Self>) -> &Arc<Self> {
        std::iter::successors(Some(self), |it| it.newer.get()).last().unwrap_or(self)
    }

    #[inline]
    pub fn colors(self: &Arc<Self>) -> &[Color] {
        &self.latest().colors
    }
}

impl Image {
    /// The longest side that an image file may have.
    pub const MAX_SIDE: u32 = 65_535;
    /// The most pixels that an image file may have: 16,384 by 8,192, for example.
    pub const MAX_PIXELS: u64 = 1 << 27;

    /// An image whose colours come from a function of the pixel's position.
    pub fn from_fn(size: UVec2, color: impl FnMut(UVec2) -> Color) -> Self {
        let colors = (0..size.y).flat_map(|y| (0..size.x).map(move |x| uvec2(x, y))).map(color).collect();
        Self::whole(Arc::new(Pixels { size, colors, newer: OnceLock::new() }))
    }

    /// An image from four bytes a pixel, row by row.
    pub fn from_rgba(size: UVec2, bytes: Vec<u8>) -> Result<Self> {
        Self::check_size(size)?;
        if bytes.len() as u64 != area(size) * 4 {
            return Err(Error::new(format!("{} bytes do not make {}x{} RGBA pixels", bytes.len(), size.x, size.y)));
        }
        // The bytes become colours where they are, unless their spare capacity is not a whole number of pixels.
        let colors = bytemuck::try_cast_vec(bytes).unwrap_or_else(|(_, bytes)| bytemuck::pod_collect_to_vec(&bytes));
        Ok(Self::whole(Arc::new(Pixels { size, colors, newer: OnceLock::new() })))
    }

    /// Decodes the bytes of a PNG, JPEG, BMP or GIF file.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        Self::decode_within(bytes, &Budget::default())
    }

    pub(super) fn decode_within(bytes: &[u8], budget: &Budget) -> Result<Self> {
        let unreadable = |error| match error {
            image::ImageError::Limits(_) => {
                let most = image::Limits::default().max_alloc.unwrap_or_default() >> 20;
                Error::new(format!("the image is over the limit of {most} MiB once it is inflated"))
            }
            error => Error::new(format!("cannot read the image: {error}")),
        };
        let reader = || image::ImageReader::new(Cursor::new(bytes)).with_guessed_format();
        let size: UVec2 = reader()?.into_dimensions().map_err(unreadable)?.into();
        if size.min_element() == 0 {
            return Err(Error::new("the image has no pixels"));
        }
        Self::check_size(size)?;
        budget.spend(Limit::Pixels, area(size))?;
        Self::from_rgba(size, reader()?.decode().map_err(unreadable)?.into_rgba8().into_raw())
    }

    /// Refuses a size that is over [`Image::MAX_SIDE`] or [`Image::MAX_PIXELS`], before memory is spent on it.
    pub fn check_size(size: UVec2) -> Result<()> {
        if size.max_element() <= Self::MAX_SIDE && area(size) <= Self::MAX_PIXELS {
            return Ok(());
        }
        let (UVec2 { x, y }, side, all) = (size, Self::MAX_SIDE, Self::MAX_PIXELS);
        Err(Error::new(format!("an image of {x}x{y} is over the limit of {side} pixels a side and {all} in all")))
    }

    pub(super) fn whole(pixels: Arc<Pixels>) -> Self {
        Self(Arc::new(Part { offset: UVec2::ZERO, size: pixels.size, pixels }))
    }

    /// Width and height in pixels.
    #[inline]
    pub fn size(&self) -> UVec2 {
        self.0.size
    }

    /// The colour at a pixel. Outside the image it is transparent.
    #[inline]
    pub fn pixel(&self, at: UVec2) -> Color {
        if at.cmplt(self.size()).all() { self.row(at.y)[at.x as usize] } else { Color::TRANSPARENT }
    }

    /// A part of this image, sharing its pixels.
    pub fn crop(&self, top_left: UVec2, size: UVec2) -> Result<Self> {
        if top_left.saturating_add(size).cmpgt(self.size()).any() {
            let ([x, y], [w, h], [width, height]) = (top_left.to_array(), size.to_array(), self.size().to_array());
            return Err(Error::new(format!("the part {w}x{h} at {x},{y} lies outside the {width}x{height} image")));
        }
        Ok(Self(Arc::new(Part { pixels: self.0.pixels.clone(), offset: self.0.offset + top_left, size })))
    }

    /// A copy in which pixels of exactly the red, green and blue of `key` are transparent.
    #[must_use]
    pub fn with_color_key(&self, key: Color) -> Self {
        let keyed = |color: Color| if color.with_alpha(key.a) == key { Color::TRANSPARENT } else { color };
        let mut colors = Vec::with_capacity(area(self.size()) as usize);
        (0..self.size().y).for_each(|y| colors.extend(self.row(y).iter().copied().map(keyed)));
        Self::whole(Arc::new(Pixels { size: self.size(), colors, newer: OnceLock::new() }))
    }

    /// Four bytes a pixel, row by row.
    pub fn to_rgba(&self) -> Vec<u8> {
        (0..self.size().y).map(|y| bytemuck::cast_slice(self.row(y))).collect::<Vec<&[u8]>>().concat()
    }

    /// Writes the image to a file, in the format that the extension names.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        self.write(path.as_ref())
    }

    /// Not generic, so that the encoders are not compiled with each game.
    fn write(&self, path: &Path) -> Result<()> {
        let UVec2 { x, y } = self.size();
        // A `DynamicImage` drops the alpha for a format that has none.
        image::DynamicImage::from(image::RgbaImage::from_raw(x, y, self.to_rgba()).unwrap_or_default())
            .save(path)
            .map_err(|error| Error::new(error).in_file(path.display()))
    }

    #[inline]
    pub(crate) fn row(&self, y: u32) -> &[Color] {
        let Part { pixels, offset, size } = &*self.0;
        &pixels.colors()[(offset.y + y) as usize * pixels.size.x as usize + offset.x as usize..][..size.x as usize]
    }

    /// Has the whole picture that this is a part of look like that of `new`, for all who hold it. Says whether the two
    /// are cut alike, so that it could.
    #[cfg(feature = "tools")]
    pub(super) fn repaint(&self, new: &Self) -> bool {
        let (old, new) = (&*self.0, &*new.0);
        let is_alike = (old.offset, old.size, old.pixels.size) == (new.offset, new.size, new.pixels.size);
        let (from, to) = (old.pixels.latest(), new.pixels.latest());
        if is_alike && !Arc::ptr_eq(from, to) {
            _ = from.newer.set(to.clone());
        }
        is_alike
    }

    /// The whole picture that this is a part of, and where in it this part begins.
    #[inline]
    pub(crate) fn source(&self) -> (&Arc<Pixels>, UVec2) {
        (&self.0.pixels, self.0.offset)
    }

    /// A handle that dies with the last clone of this very image, whatever other crops live on.
    pub(crate) fn watch(&self) -> Weak<dyn Send + Sync> {
        Arc::downgrade(&self.0) as _
    }
}

/// Images are equal when they are the same part of the same pixels. To compare colours, use [`Image::to_rgba`].
impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (&*self.0, &*other.0);
        Arc::ptr_eq(&a.pixels, &b.pixels) && a.offset == b.offset && a.size == b.size
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Image({}x{})", self.size().x, self.size().y)
    }
}

/// Remembers the images that are still in use, without keeping any alive.
pub(super) type ImageCache = FxHashMap<String, Weak<Pixels>>;

impl Assets {
    /// A PNG, JPEG, BMP or GIF file, or the first frame of an Aseprite file. While any part of it is in use, asking
    /// again gives the same pixels.
    pub fn image(&mut self, path: &str) -> Result<Image> {
        self.image_within(path, &Budget::default())
    }

    /// An image that is in use counts too, so that whether a map loads does not depend on what was loaded before it.
    pub(super) fn image_within(&mut self, path: &str, budget: &Budget) -> Result<Image> {
        let path = tidy(path);
        if let Some(pixels) = self.images.get(&path).and_then(Weak::upgrade) {
            budget.spend(Limit::Pixels, area(pixels.size)).map_err(|error| error.in_file(&path))?;
            return Ok(Image::whole(pixels));
        }
        let is_aseprite = aseprite::EXTENSIONS.contains(&extension(&path).as_str());
        let decode = if is_aseprite { aseprite::first_frame } else { Image::decode_within };
        let image = decode(&self.bytes(&path)?, budget).map_err(|error| error.in_file(&path))?;
        self.images.insert(path, Arc::downgrade(image.source().0));
        Ok(image)
    }
}
