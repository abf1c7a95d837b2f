//! Which shapes overlap, and what a ray meets.

use super::{ActorId, ActorRef, Scene, slots::Slot};
use crate::geom::{Convex, Rect, Vec2};
use rustc_hash::FxHashSet;

/// A set of up to 16 collision layers. An actor is on some, and a query asks about some.
///
/// ```
/// # use tallgrass::scene::Layers;
/// const FOES: Layers = Layers::number(1);
/// const WALLS: Layers = Layers::number(2);
/// assert!((FOES | WALLS).meets(WALLS));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layers(pub u16);

impl Layers {
    /// No layer: the actor is left out of every query by layer.
    pub const NONE: Self = Self(0);
    /// Layer 0, where actors start.
    pub const DEFAULT: Self = Self::number(0);
    /// Every layer.
    pub const ALL: Self = Self(u16::MAX);

    /// The one layer with this number.
    ///
    /// # Panics
    /// If it is over 15, which in a constant stops the build.
    pub const fn number(number: u32) -> Self {
        assert!(number < 16, "collision layers are numbered from 0 to 15");
        Self(1 << number)
    }

    /// Whether the two sets share a layer.
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl std::ops::BitOr for Layers {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// Two actors whose shapes overlap.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Collision {
    /// The first actor.
    pub a: ActorId,
    /// The second actor.
    pub b: ActorId,
    /// The shortest global move of `b` that frees it from `a`.
    pub penetration: Vec2,
}

/// Where a ray meets a shape.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// Whose shape it is.
    pub actor: ActorId,
    /// The global point.
    pub point: Vec2,
    /// The unit vector that points out of the shape there.
    pub normal: Vec2,
}

impl Scene {
    /// Every overlap under [`Scene::root`]. See [`ActorRef::colliding_pairs`].
    pub fn colliding_pairs(&self, a: Layers, b: Layers) -> Vec<Collision> {
        self.at_root().colliding_pairs(a, b)
    }

    /// The first shape under [`Scene::root`] on the way between two global points. See [`ActorRef::cast_ray`].
    pub fn cast_ray(&self, from: Vec2, to: Vec2, layers: Layers) -> Option<RayHit> {
        self.at_root().cast_ray(from, to, layers)
    }
}

impl ActorRef<'_> {
    /// The shortest global move of `other` that frees it from this actor, or `None` if they do not overlap.
    ///
    /// Only the two actors' own shapes count, whatever their flags and layers. Touching is not overlapping.
    #[track_caller]
    pub fn penetration(self, other: ActorId) -> Option<Vec2> {
        let other = Some(self.scene.actor(other)).filter(|other| other.slot != self.slot)?;
        self.convex()?.penetration(&other.convex()?)
    }

    /// This actor's overlaps with those on `layers` in the same world: under the same camera, or else the same root.
    /// It is `a` in each.
    pub fn collisions(self, layers: Layers) -> Vec<Collision> {
        let (world, mut found) = (self.world(), Vec::new());
        self.overlaps(&mut found, |other| other.layers().meets(layers) && other.world() == world);
        found
    }

    /// Every overlap in this actor's subtree between an actor on the layers `a` and one on `b`, each pair once.
    /// Actors under different cameras are in different worlds, and never collide.
    pub fn colliding_pairs(self, a: Layers, b: Layers) -> Vec<Collision> {
        let (scene, mut found) = (self.scene, Vec::new());
        let on =
            |layers: Layers| scene.tree.subtree(self.slot).filter(move |&slot| scene.at(slot).layers().meets(layers));
        let seconds: FxHashSet<Slot> = on(b).collect();
        for first in on(a).map(|slot| scene.at(slot)) {
            first.overlaps(&mut found, |second| {
                let found_from_both_ends = first.layers().meets(b) && second.layers().meets(a);
                !(found_from_both_ends && second.slot < first.slot)
                    && seconds.contains(&second.slot)
                    && first.nearest_camera() == second.nearest_camera()
            });
        }
        found
    }

    /// The first shape in this actor's subtree, on `layers`, that is entered on the way between two global points.
    /// A shape that the ray starts inside is not met, so a shooter does not hit itself.
    ///
    /// Cameras are not looked through: cast from the camera itself to leave out what is on the screen above its world.
    pub fn cast_ray(self, from: Vec2, to: Vec2, layers: Layers) -> Option<RayHit> {
        let (scene, index) = (self.scene, self.scene.indexed());
        let (start, along) = (from.as_dvec2(), to.as_dvec2() - from.as_dvec2());
        let extent = index.extent.filter(|_| along.is_finite())?;
        // The fractions of the ray between which it is among any shapes at all.
        let [near, far] = [extent.min, extent.max].map(|corner| (corner.as_dvec2() - start) / along);
        let (mut reached, end) = (near.min(far).max_element().max(0.0), near.max(far).min_element().min(1.0));
        // Short steps keep a slanting ray's bounding boxes small; they lengthen so that a long ray ends soon.
        let mut step = (2.0 * f64::from(index.finest_cell()) / along.length()).max(1e-12);
        let mut best: Option<(f64, Slot, glam::DVec2)> = None;
        while reached <= end && best.is_none_or(|(fraction, ..)| fraction > reached) {
            let ends = [reached, (reached + step).min(end)].map(|fraction| (start + along * fraction).as_vec2());
            index.near(Rect::around(ends)?, |slot| {
                let actor = scene.at(slot);
                if actor.layers().meets(layers)
                    && let Some((fraction, normal)) = actor.convex().and_then(|shape| shape.entry(start, along))
                    && best.is_none_or(|best| (fraction, slot) < (best.0, best.1))
                    && scene.tree.is_within(slot, self.slot)
                {
                    best = Some((fraction, slot, normal));
                }
            });
            reached += step;
            step *= 1.1;
        }
        let (fraction, slot, normal) = best?;
        Some(RayHit { actor: scene.id(slot), point: (start + along * fraction).as_vec2(), normal: normal.as_vec2() })
    }

    /// Adds this actor's overlaps with those that are `wanted`, in an order that does not depend on the index.
    fn overlaps(self, found: &mut Vec<Collision>, wanted: impl Fn(Self) -> bool) {
        let (Some(shape), Some(bounds), start) = (self.convex(), self.bounds(), found.len()) else { return };
        self.scene.indexed().near(bounds, |slot| {
            let other = self.scene.at(slot);
            if slot != self.slot
                && wanted(other)
                && let Some(penetration) = other.convex().and_then(|other| shape.penetration(&other))
            {
                found.push(Collision { a: self.id(), b: other.id(), penetration });
            }
        });
        found[start..].sort_unstable_by_key(|collision| collision.b);
    }

    pub(super) fn convex(self) -> Option<Convex> {
        self.look().convex(self.global_transform())
    }

    fn nearest_camera(self) -> Option<Slot> {
        self.scene.views_above(self.global().view()).find(|&view| self.scene.camera_in(view).is_some())
    }

    /// The nearest camera or root. A removed actor is in a world of its own.
    fn world(self) -> Option<Slot> {
        let scene = self.scene;
        scene
            .tree
            .lineage(self.slot)
            .find(|&slot| scene.camera_in(slot).is_some() || scene.is_pinned(slot) || scene.at(slot).parent().is_none())
    }
}
