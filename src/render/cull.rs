//! Which part of each view is worth drawing.
//!
//! The GPU holds the quads of a region somewhat larger than the screen. A camera can scroll about inside it without
//! anything being looked at or uploaded; only when it nears the edge is the region moved and filled again.

use super::quad::sides;
use crate::{
    geom::{Rect, UVec2, Vec2},
    scene::{Global, Look, NOBODY, Piece, Projection, Scene, Shape, Slot},
};
use glam::{Vec2Swizzles, Vec4, Vec4Swizzles};
use rustc_hash::FxHashMap;

/// How far a fresh region reaches past the screen, in screen pixels. Wider means fewer refills, but more quads.
const MARGIN: f32 = 72.0;
/// How near the screen may come to the region's edge. It covers the snapping of corners to whole pixels.
const SLACK: f32 = 8.0;

#[derive(Clone, Copy)]
pub(super) struct Region {
    pub projection: Projection,
    /// The size of what the view is drawn into.
    pub target: UVec2,
    /// In global space.
    pub area: Rect,
    /// The size of a screen pixel in global space, when the region was placed.
    pub pixel: f32,
}

impl Region {
    /// Whether an actor with a shape needs quads.
    pub fn shows(&self, look: &Look, global: &Global) -> bool {
        let meets = |area: Rect| {
            Reach::of(self.area).meets(global.affine().transform_point2(area.min), sides(global.matrix, area.size()))
        };
        let place = |piece: &Piece| Rect::new(Vec2::ZERO, piece.image.size().as_vec2()).transformed(piece.transform);
        global.opacity() > 0.0
            && match &look.shape {
                Shape::Fill | Shape::Backdrop | Shape::Darkness => true,
                Shape::Collage(collage) => meets(look.bounds) || collage.pieces.iter().map(place).any(meets),
                _ => meets(look.bounds),
            }
    }
}

/// An area's far corner and its negated near one, so that one comparison tests all four sides.
#[derive(Clone, Copy)]
pub(super) struct Reach(Vec4);

impl Reach {
    pub fn of(area: Rect) -> Self {
        Self(Vec4::from((area.max, -area.min)))
    }

    /// Whether the bounds of a parallelogram overlap the area.
    #[inline(always)]
    pub fn meets(self, origin: Vec2, axes: Vec4) -> bool {
        let signs = Vec4::new(1.0, 1.0, -1.0, -1.0);
        let outward = |side: Vec4| (side * signs).min(Vec4::ZERO);
        (origin.xyxy() * signs + outward(axes.xyxy()) + outward(axes.zwzw())).cmplt(self.0).all()
    }
}

#[derive(Default)]
pub(super) struct Regions(FxHashMap<Slot, Region>);

impl Regions {
    /// Follows the scene's views. Says whether a region had to move.
    pub fn update(&mut self, scene: &Scene) -> bool {
        let mut has_moved = false;
        self.0.retain(|&view, _| scene.has_view(view));
        for view in scene.view_slots() {
            let projection = scene.projection(view, NOBODY);
            let (target, to_global) = (target_size(scene, projection.canvas), projection.to_screen.inverse());
            let around = |margin| Rect::new(Vec2::ZERO, target.as_vec2()).grown(margin).transformed(to_global);
            let fresh = Region { projection, target, area: around(MARGIN), pixel: to_global.matrix2.x_axis.length() };
            let (region, needed) = (self.0.entry(view).or_insert(fresh), around(SLACK));
            let still_serves = region.area.contains(needed.min)
                && region.area.contains(needed.max)
                && region.pixel < fresh.pixel * 1.5
                && region.target == target;
            *region = if still_serves { Region { projection, ..*region } } else { fresh };
            has_moved |= !still_serves;
        }
        has_moved
    }
}

impl std::ops::Index<Slot> for Regions {
    type Output = Region;

    fn index(&self, view: Slot) -> &Region {
        &self.0[&view]
    }
}

/// The size in pixels of a camera's target, or of the screen for `NOBODY`.
pub(super) fn target_size(scene: &Scene, canvas: Slot) -> UVec2 {
    let image = scene.camera_in(canvas).and_then(|camera| camera.target.as_ref());
    image.map_or(scene.size().ceil().as_uvec2(), |image| image.size()).max(UVec2::ONE)
}
