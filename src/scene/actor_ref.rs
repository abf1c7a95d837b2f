//! Reading an actor.

use super::{ActorId, Blend, Global, Layers, Look, Scene, Shape, slots::Slot, transforms::Local, tree::somebody};
use crate::{
    Color,
    geom::{Affine2, Rect, Vec2},
};
use std::any::Any;

/// An actor to read, from [`Scene::actor`]. [`Actor`](super::Actor) says what each property means.
///
/// *Global* space is the world of the nearest camera above the actor, or the screen if there is none. Global values
/// always reflect every edit so far.
///
/// ```
/// # use tallgrass::prelude::*;
/// let mut scene = Scene::default();
/// let cart = scene.spawn(Actor::group().at(vec2(100.0, 0.0)));
/// let wheel = scene.spawn_under(cart, Actor::circle(4.0).at(vec2(8.0, 8.0)));
/// assert_eq!(scene.actor(wheel).global_position(), vec2(108.0, 8.0));
/// assert_eq!(scene.actor(wheel).parent(), Some(cart));
/// ```
#[derive(Clone, Copy)]
pub struct ActorRef<'a> {
    pub(super) scene: &'a Scene,
    pub(super) slot: Slot,
}

impl<'a> ActorRef<'a> {
    /// The actor's handle.
    pub fn id(self) -> ActorId {
        self.scene.id(self.slot)
    }

    /// The position in the parent's space.
    pub fn position(self) -> Vec2 {
        self.local().position
    }

    /// The rotation in radians, clockwise.
    pub fn rotation(self) -> f32 {
        self.local().rotation
    }

    /// The scale.
    pub fn scale(self) -> Vec2 {
        self.local().scale
    }

    /// The local point that lands on the position.
    pub fn center(self) -> Vec2 {
        self.local().center
    }

    /// From local space to global.
    #[inline]
    pub fn global_transform(self) -> Affine2 {
        self.global().affine()
    }

    /// Where the centre is in global space.
    #[inline]
    pub fn global_position(self) -> Vec2 {
        self.to_global(self.center())
    }

    /// The global point at a local one.
    #[inline]
    pub fn to_global(self, local: Vec2) -> Vec2 {
        self.global_transform().transform_point2(local)
    }

    /// The local point at a global one. It is not finite if the actor is scaled to nothing.
    pub fn to_local(self, global: Vec2) -> Vec2 {
        self.global().to_local(global)
    }

    /// The smallest upright global rectangle around the actor's own shape.
    pub fn bounds(self) -> Option<Rect> {
        let transform = self.global_transform();
        match self.shape() {
            Shape::Polygon(polygon) => {
                Rect::around(polygon.vertices().iter().map(|&at| transform.transform_point2(at)))
            }
            Shape::Circle(radius) | Shape::Light(radius) => {
                let reach = Vec2::new(transform.matrix2.row(0).length(), transform.matrix2.row(1).length()) * radius;
                Some(Rect::new(transform.translation - reach, reach * 2.0))
            }
            shape => shape.bounds().map(|bounds| bounds.transformed(transform)),
        }
    }

    /// The smallest upright global rectangle around the actor and everything under it.
    pub fn subtree_bounds(self) -> Option<Rect> {
        self.scene.tree.subtree(self.slot).filter_map(|slot| Self { slot, ..self }.bounds()).reduce(Rect::union)
    }

    /// What the actor draws.
    pub fn shape(self) -> &'a Shape {
        &self.look().shape
    }

    /// The colour or tint.
    pub fn color(self) -> Color {
        self.look().color
    }

    /// The actor's own opacity.
    pub fn opacity(self) -> f32 {
        self.local().opacity.abs()
    }

    /// The opacity times that of every ancestor. It is 0 if one of them hides its children.
    pub fn global_opacity(self) -> f32 {
        self.global().opacity()
    }

    /// The amount of white flash.
    pub fn flash(self) -> f32 {
        self.look().flash
    }

    /// How the actor meets what is behind it.
    pub fn blend(self) -> Blend {
        self.look().blend
    }

    /// The collision layers that the actor is on.
    pub fn layers(self) -> Layers {
        self.look().layers
    }

    /// The place among siblings: higher is drawn later.
    pub fn z(self) -> i32 {
        self.scene.tree[self.slot].z
    }

    /// Whether the actor's own shape is drawn.
    pub fn is_visible(self) -> bool {
        self.look().has(Look::VISIBLE)
    }

    /// Whether the actor's own shape can be picked.
    pub fn is_tangible(self) -> bool {
        self.look().has(Look::TANGIBLE)
    }

    /// Whether the children are drawn.
    pub fn children_visible(self) -> bool {
        self.local().opacity.is_sign_positive()
    }

    /// Whether the children can be picked.
    pub fn children_tangible(self) -> bool {
        self.look().has(Look::CHILDREN_TANGIBLE)
    }

    /// Whether a pick of this actor counts as one of an ancestor.
    pub fn is_hit_area(self) -> bool {
        self.look().has(Look::HIT_AREA)
    }

    /// Whether the actor or one of its ancestors is paused.
    pub fn is_paused(self) -> bool {
        self.global().is_paused()
    }

    /// The name, if it has one.
    pub fn name(self) -> Option<&'a str> {
        self.scene.extras.get(self.slot)?.name.as_deref()
    }

    /// The value of this type that the actor holds.
    pub fn data<T: Any>(self) -> Option<&'a T> {
        self.scene.extras.get(self.slot)?.data()
    }

    /// The parent. The scene's own root and removed actors have none.
    pub fn parent(self) -> Option<ActorId> {
        self.ancestors().next()
    }

    /// The parent, its parent, and so on up.
    pub fn ancestors(self) -> impl Iterator<Item = ActorId> + 'a {
        self.ids(self.scene.tree.lineage(self.slot).skip(1))
    }

    /// The children, in their own order, which z and y-sort leave alone.
    pub fn children(self) -> impl Iterator<Item = ActorId> + 'a {
        self.ids(somebody(self.slot).into_iter().flat_map(|slot| self.scene.tree.children(slot)))
    }

    /// Everything under the actor, each parent before its children.
    pub fn descendants(self) -> impl Iterator<Item = ActorId> + 'a {
        self.ids(self.scene.tree.subtree(self.slot).skip(1))
    }

    /// The first of the actor and its descendants that has this name.
    pub fn find(self, name: &str) -> Option<ActorId> {
        let (named, tree) = (self.scene.extras.named(name)?, &self.scene.tree);
        let found = match named.len() {
            1 => named.iter().copied().find(|&slot| tree.is_within(slot, self.slot)),
            _ => tree.first_within(named, self.slot),
        };
        found.map(|slot| self.scene.id(slot))
    }

    /// The actor and its descendants that have a shape to show, back to front.
    pub fn draw_order(self) -> Vec<ActorId> {
        let (scene, mut drawn) = (self.scene, Vec::new());
        let shows = |slot: &Slot| {
            let actor = Self { slot: *slot, scene };
            actor.is_visible() && !matches!(actor.shape(), Shape::None)
        };
        let mut order = scene.order.borrow_mut();
        order.select(scene, self.slot, scene.tree.subtree(self.slot).filter(shows));
        order.visit(scene, |slot| Self { slot, scene }.children_visible(), &mut drawn);
        drawn.into_iter().map(|slot| scene.id(slot)).collect()
    }

    fn ids(self, slots: impl Iterator<Item = Slot> + 'a) -> impl Iterator<Item = ActorId> + 'a {
        slots.map(move |slot| self.scene.id(slot))
    }

    #[inline]
    fn local(self) -> Local {
        self.scene.local(self.slot)
    }

    #[inline]
    pub(super) fn global(self) -> Global {
        self.scene.fresh().globals[self.slot as usize]
    }

    pub(super) fn look(self) -> &'a Look {
        &self.scene.looks[self.slot as usize]
    }
}

impl Scene {
    /// The first actor under [`Scene::root`] that has this name.
    pub fn find(&self, name: &str) -> Option<ActorId> {
        self.at_root().find(name)
    }

    #[inline]
    pub(super) fn at_root(&self) -> ActorRef<'_> {
        self.at(self.root)
    }

    #[inline]
    pub(super) fn at(&self, slot: Slot) -> ActorRef<'_> {
        ActorRef { scene: self, slot }
    }
}
