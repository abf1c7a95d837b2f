//! Many images that count as one picture.

use super::Image;
use crate::{
    Color,
    geom::{Affine2, Rect},
};

/// Images that are drawn as one actor.
#[derive(Clone, Debug, Default)]
pub struct Collage {
    /// The images, back to front.
    pub pieces: Vec<Piece>,
    /// The rectangle that counts as the actor's bounds. Pieces may stick out of it.
    pub bounds: Rect,
}

/// One image of a [`Collage`].
#[derive(Clone, Debug)]
pub struct Piece {
    /// What is drawn.
    pub image: Image,
    /// From the image's pixels to the actor's local space.
    pub transform: Affine2,
    /// A tint, on top of the actor's own.
    pub color: Color,
}
