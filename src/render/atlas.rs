//! Packs every image in use into one texture array, so that any mix of them is one draw call.

use super::canvas::{Canvas, extent};
use crate::{
    Color, Error, Image, Result,
    assets::Pixels,
    geom::{UVec2, uvec2},
};
use etagere::{AllocId, AtlasAllocator, size2};
use rustc_hash::FxHashMap;
use std::{
    hash::{Hash, Hasher},
    sync::{Arc, Weak},
};

/// The width and height of a page: the largest that every backend must allow.
pub(super) const PAGE: u32 = 2048;
/// The texture covers only as much of the pages as has been used, since a small game never fills one. It starts so.
const FIRST_COVER: UVec2 = uvec2(400, 128);
/// As many as every backend must allow, and as a quad's byte can name.
const MOST_PAGES: usize = 256;

/// Where an image's texels are.
#[derive(Clone, Copy, Default)]
pub(super) struct Spot {
    pub page: u8,
    pub top_left: UVec2,
}

/// The address of a picture, or of a crop of a large one, and the part of the picture that is packed.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Key(usize, UVec2, UVec2);

/// Every tile and glyph is looked up, so this hashes one word and not five.
impl Hash for Key {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.0 as u64 ^ u64::from(self.1.x) << 44 ^ u64::from(self.1.y) << 24);
    }
}

struct Entry {
    /// Tells when what the key names has been dropped, and keeps others from taking its address.
    owner: Weak<dyn Send + Sync>,
    allocation: AllocId,
    spot: Spot,
}

pub(super) struct Atlas {
    device: wgpu::Device,
    queue: wgpu::Queue,
    layout: wgpu::BindGroupLayout,
    pub canvas: Canvas,
    pages: Vec<AtlasAllocator>,
    entries: FxHashMap<Key, Entry>,
    /// One white pixel, which plain shapes are drawn with.
    pub white: Image,
    pub uploaded_bytes: usize,
}

impl Atlas {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, layout: &wgpu::BindGroupLayout) -> Self {
        Self {
            canvas: Canvas::new(device, layout, FIRST_COVER, 1),
            device: device.clone(),
            queue: queue.clone(),
            layout: layout.clone(),
            pages: vec![empty_page()],
            entries: FxHashMap::default(),
            white: Image::from_fn(UVec2::ONE, |_| Color::WHITE),
            uploaded_bytes: 0,
        }
    }

    pub fn image_count(&self) -> usize {
        self.entries.len()
    }

    /// Finds or uploads the part of `image` at `top_left`, which must have an area and fit a page.
    ///
    /// A picture that fits a page goes in whole, for all its crops to share. Of a larger one, only what is drawn does,
    /// for as long as that crop lives.
    #[inline(always)]
    pub fn spot(&mut self, image: &Image, top_left: UVec2, size: UVec2) -> Result<Spot> {
        let (pixels, offset) = image.source();
        let wanted = offset + top_left;
        let key @ Key(_, from, _) = if fits_a_page(pixels) {
            Key(Arc::as_ptr(pixels).addr(), UVec2::ZERO, pixels.size)
        } else {
            Key(image.watch().as_ptr().addr(), wanted, size)
        };
        let spot = match self.entries.get(&key) {
            Some(entry) => entry.spot,
            None => self.upload(key, image)?,
        };
        Ok(Spot { top_left: spot.top_left + wanted - from, ..spot })
    }

    #[cold]
    fn upload(&mut self, key: Key, image: &Image) -> Result<Spot> {
        let (Key(_, from, size), (pixels, _)) = (key, image.source());
        let (allocation, spot) = self.allocate(size)?;
        let (end, cover) = (spot.top_left + size, self.canvas.size());
        if end.cmpgt(cover).any() {
            let grown = UVec2::select(end.cmpgt(cover), end + end / 2, cover);
            self.resize(grown.min(UVec2::splat(PAGE)), self.pages.len());
        }
        let rows = pixels.colors().chunks(pixels.size.x as usize).skip(from.y as usize).take(size.y as usize);
        let mut texels = Vec::with_capacity(size.element_product() as usize);
        for row in rows {
            texels.extend(row[from.x as usize..][..size.x as usize].iter().map(|color| color.premultiplied()));
        }
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(size.x * 4), ..Default::default() };
        let place = self.canvas.at(spot.top_left, spot.page.into());
        self.queue.write_texture(place, bytemuck::cast_slice(&texels), layout, extent(size));
        self.uploaded_bytes += texels.len() * 4;
        let owner = if fits_a_page(pixels) { Arc::downgrade(pixels) as _ } else { image.watch() };
        self.entries.insert(key, Entry { owner, allocation, spot });
        Ok(spot)
    }

    fn allocate(&mut self, size: UVec2) -> Result<(AllocId, Spot)> {
        let fit = |atlas: &mut Self| {
            atlas.pages.iter_mut().enumerate().find_map(|(page, allocator)| {
                let found = allocator.allocate(size2(size.x as i32, size.y as i32))?;
                let top_left = uvec2(found.rectangle.min.x as u32, found.rectangle.min.y as u32);
                Some((found.id, Spot { page: page as u8, top_left }))
            })
        };
        fit(self)
            .or_else(|| {
                self.forget_dropped();
                fit(self)
            })
            .or_else(|| {
                self.resize(UVec2::splat(PAGE), (self.pages.len() * 3).div_ceil(2).min(MOST_PAGES));
                fit(self)
            })
            .ok_or_else(|| Error::new(format!("the images in use fill all {MOST_PAGES} pages of the atlas")))
    }

    /// Has each image uploaded again when it is next drawn.
    #[cfg(feature = "tools")]
    pub fn forget_all(&mut self) {
        self.entries.clear();
        self.pages.iter_mut().for_each(AtlasAllocator::clear);
    }

    fn forget_dropped(&mut self) {
        for (_, entry) in self.entries.extract_if(|_, entry| entry.owner.strong_count() == 0) {
            self.pages[usize::from(entry.spot.page)].deallocate(entry.allocation);
        }
    }

    /// Frees the room of images that have been dropped, and the pages too once half of them are spare.
    pub fn tidy(&mut self) {
        self.forget_dropped();
        let needed = self.pages.iter().rposition(|page| !page.is_empty()).unwrap_or(0) + 1;
        if needed * 2 <= self.pages.len() {
            self.resize(self.canvas.size(), needed);
        }
    }

    fn resize(&mut self, cover: UVec2, pages: usize) {
        let resized = Canvas::new(&self.device, &self.layout, cover, pages as u32);
        let mut encoder = self.device.create_command_encoder(&Default::default());
        for page in 0..pages.min(self.pages.len()) as u32 {
            let (from, to) = (self.canvas.at(UVec2::ZERO, page), resized.at(UVec2::ZERO, page));
            encoder.copy_texture_to_texture(from, to, extent(self.canvas.size()));
        }
        self.queue.submit([encoder.finish()]);
        self.pages.resize_with(pages, empty_page);
        self.canvas = resized;
    }
}

#[inline(always)]
fn fits_a_page(pixels: &Pixels) -> bool {
    pixels.size.max_element() <= PAGE
}

fn empty_page() -> AtlasAllocator {
    AtlasAllocator::new(size2(PAGE as i32, PAGE as i32))
}
