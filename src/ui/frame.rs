//! Backgrounds that stretch to any size.

use crate::{
    Color, Error, Image, Result,
    geom::{Affine2, Rect, UVec2, Vec2, uvec2},
    scene::{Collage, Piece},
};

/// A background for a box of any size: a nine-patch, whose corners keep their shape while the rest stretches.
///
/// ```
/// # use tallgrass::{prelude::*, ui::Frame};
/// let frame = Frame::flat(Color::rgb(56, 56, 56), Color::WHITE);
/// let sign = Actor::new(frame.stretched(vec2(80.0, 24.0)));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// Row by row.
    patches: Vec<Image>,
    border: f32,
}

impl Frame {
    /// A frame cut from an image, whose corners are `border` pixels square.
    pub fn nine_patch(image: &Image, border: u32) -> Result<Self> {
        let UVec2 { x: width, y: height } = image.size();
        if u64::from(border) * 2 >= width.min(height).into() {
            return Err(Error::new(format!("a border of {border} leaves no middle in a {width}x{height} image")));
        }
        let cuts = [UVec2::ZERO, UVec2::splat(border), image.size() - border, image.size()];
        let patches =
            cells(cuts.map(|cut| cut.as_vec2())).map(|at| image.crop(at.min.as_uvec2(), at.size().as_uvec2()));
        Ok(Self { patches: patches.collect::<Result<_>>()?, border: border as f32 })
    }

    /// A plain box with rounded corners and an edge two pixels wide.
    pub fn flat(fill: Color, edge: Color) -> Self {
        Self::ringed(&[edge, edge], &[fill])
    }

    /// A rounded box of rings one pixel wide, outermost first, around bands of colour from top to bottom.
    pub(super) fn ringed(rings: &[Color], bands: &[Color]) -> Self {
        let border = rings.len() as u32 + 1;
        let size = uvec2(1, bands.len() as u32) + 2 * border;
        let image = Image::from_fn(size, |at| {
            let depth = at.min(size - 1 - at);
            // Each ring cuts its corner a pixel further along than the one outside it.
            let ring = (depth.x + depth.y).checked_sub(2).map(|diagonal| diagonal.min(depth.min_element()));
            let band = bands[(at.y.saturating_sub(border) as usize).min(bands.len() - 1)];
            ring.map_or(Color::TRANSPARENT, |ring| rings.get(ring as usize).copied().unwrap_or(band))
        });
        Self::nine_patch(&image, border).unwrap_or(Self { patches: Vec::new(), border: 0.0 })
    }

    /// The frame at a size, as the shape of one actor. In a box too small for them, the corners shrink.
    pub fn stretched(&self, size: Vec2) -> Collage {
        let size = size.max(Vec2::ZERO);
        let border = (size / 2.0).floor().min(Vec2::splat(self.border));
        let places = cells([Vec2::ZERO, border, size - border, size]).zip(&self.patches);
        let pieces = places.filter(|(area, _)| area.size().min_element() > 0.0).map(|(area, image)| Piece {
            image: image.clone(),
            transform: Affine2::from_translation(area.min) * Affine2::from_scale(area.size() / image.size().as_vec2()),
            color: Color::WHITE,
        });
        Collage { pieces: pieces.collect(), bounds: Rect::new(Vec2::ZERO, size) }
    }
}

/// The nine rectangles between four cuts on each axis, row by row.
fn cells(cuts: [Vec2; 4]) -> impl Iterator<Item = Rect> {
    let corner = move |column: usize, row: usize| Vec2::new(cuts[column].x, cuts[row].y);
    (0..9).map(move |cell| Rect { min: corner(cell % 3, cell / 3), max: corner(cell % 3 + 1, cell / 3 + 1) })
}
