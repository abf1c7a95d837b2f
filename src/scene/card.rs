//! The index's copy of what picking needs to know about one actor.
//!
//! In a large scene nearly all of a query's time goes on cache misses. With this it has one for each candidate, where
//! reading the scene's own columns would be three.

use super::{Global, Look, Shape, slots::Slot, transforms::to_local, tree::Links};
use crate::geom::Vec2;
use glam::Mat2;

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub(super) struct Card {
    matrix: [f32; 4],
    translation: Vec2,
    /// Negative unless the actor is plain.
    size: Vec2,
    /// `Slot::MAX` unless the actor is tangible.
    pub view: Slot,
    pub parent: Slot,
    pub z: i32,
    pub rank: i32,
    pub generation: u32,
}

impl Card {
    #[inline]
    pub fn new(look: &Look, global: &Global, &Links { parent, z, rank, generation, .. }: &Links) -> Self {
        let is_plain =
            matches!(look.shape, Shape::Rect(_) | Shape::Sprite(_)) && !look.has(Look::HIT_AREA | Look::HIT_BY_ALPHA);
        let size = if is_plain { look.bounds.max } else { Vec2::NEG_ONE };
        let view = if look.has(Look::TANGIBLE) { global.view() } else { Slot::MAX };
        Self {
            matrix: global.matrix.to_cols_array(),
            translation: global.translation,
            size,
            view,
            parent,
            z,
            rank,
            generation,
        }
    }

    /// Reads both of its ends, which brings it into the cache.
    #[inline(always)]
    pub fn fetch(&self) {
        std::hint::black_box((self.matrix[0], self.generation));
    }

    /// Whether it is a whole rectangle that stands for itself, so that its look need not be read.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.size.x >= 0.0
    }

    #[inline(always)]
    pub fn contains(&self, point: Vec2, look: &Look) -> bool {
        let local = to_local(Mat2::from_cols_array(&self.matrix), point - self.translation);
        if self.is_plain() { (local.cmpge(Vec2::ZERO) & local.cmple(self.size)).all() } else { look.contains(local) }
    }
}
