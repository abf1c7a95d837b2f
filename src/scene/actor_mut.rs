//! Changing an actor.

use super::{
    ActorId, Blend, Effect, Layers, Look, Scene, Shape,
    actor::{Number, not_finite, unit},
    extras::Extra,
    slots::{NOBODY, Slot},
    transforms::Local,
};
use crate::{Color, Error, Image, Result, TileLayer, geom::Vec2};
use std::{any::Any, mem::discriminant, panic::Location};

/// An actor to change, from [`Scene::actor_mut`]. [`Actor`](super::Actor) says what each property means.
///
/// Calls chain. One that is [misuse](Scene#misuse) changes nothing.
///
/// ```
/// # use tallgrass::prelude::*;
/// let mut scene = Scene::default();
/// let knight = scene.spawn(Actor::rect(vec2(8.0, 16.0)));
/// scene.actor_mut(knight).move_by(vec2(4.0, 0.0)).set_flash(1.0);
/// assert_eq!(scene.actor(knight).position(), vec2(4.0, 0.0));
/// ```
pub struct ActorMut<'a> {
    pub(super) scene: &'a mut Scene,
    /// `None` for a stale handle.
    pub(super) slot: Option<Slot>,
    pub(super) caller: &'static Location<'static>,
}

impl<'a> ActorMut<'a> {
    /// Sets the position in the parent's space.
    #[inline(always)]
    pub fn set_position(&mut self, position: Vec2) -> &mut Self {
        self.pose("position", position, |local| local.position = position)
    }

    /// Adds to the position.
    #[inline]
    pub fn move_by(&mut self, offset: Vec2) -> &mut Self {
        let position = self.scene.local_mut(self.slot.unwrap_or(NOBODY)).position;
        self.set_position(position + offset)
    }

    /// Sets the position so that the centre lands on a global point.
    pub fn set_global_position(&mut self, point: Vec2) -> &mut Self {
        let parent = self.scene.tree[self.slot.unwrap_or(NOBODY)].parent;
        self.set_position(self.scene.at(parent).to_local(point))
    }

    /// Sets the rotation in radians, clockwise.
    #[inline(always)]
    pub fn set_rotation(&mut self, radians: f32) -> &mut Self {
        self.pose("rotation", radians, |local| (local.rotation, local.is_turned) = (radians, true))
    }

    /// Sets the scale.
    #[inline]
    pub fn set_scale(&mut self, scale: Vec2) -> &mut Self {
        self.pose("scale", scale, |local| local.scale = scale)
    }

    /// Sets the local point that lands on the position.
    #[inline]
    pub fn set_center(&mut self, center: Vec2) -> &mut Self {
        self.pose("center", center, |local| local.center = center)
    }

    /// Sets the opacity, from 0 to 1.
    pub fn set_opacity(&mut self, opacity: f32) -> &mut Self {
        self.pose("opacity", opacity, |local| local.opacity = unit(opacity).copysign(local.opacity))
    }

    /// Shows or hides everything under the actor.
    pub fn set_children_visible(&mut self, on: bool) -> &mut Self {
        self.inherited(|local| local.opacity = local.opacity.copysign(if on { 1.0 } else { -1.0 }))
    }

    /// Stops or restarts the sprite animations, particles and gliding cameras of the actor and of everything under it.
    /// Animated tiles go on, and a camera with no lag still sticks to its actor.
    pub fn set_paused(&mut self, on: bool) -> &mut Self {
        self.inherited(|local| local.set(Local::PAUSED, on))
    }

    /// Changes what the actor draws: an [`Image`], a text, or any other [`Shape`]. It ends any animation.
    pub fn set_shape(&mut self, shape: impl Into<Shape>) -> &mut Self {
        let shape = shape.into();
        self.attempt(|scene, slot| {
            shape.check()?;
            scene.stop_animating(slot);
            scene.emitters.note(slot, &shape);
            scene.reshape(slot, shape);
            Ok(())
        })
    }

    /// Changes the tiles of an actor whose shape is a tile layer.
    pub fn edit_tiles(&mut self, edit: impl FnOnce(&mut TileLayer)) -> &mut Self {
        self.attempt(|scene, slot| {
            let look = scene.restyle(slot);
            let Shape::Tiles(layer) = &mut look.shape else { return Err(Error::new("this actor is not a tile layer")) };
            edit(layer);
            look.bounds = layer.bounds();
            Ok(())
        })
    }

    /// Sets the colour or tint.
    pub fn set_color(&mut self, color: Color) -> &mut Self {
        self.style(|look| look.color = color)
    }

    /// Sets the amount of white flash, from 0 to 1.
    pub fn set_flash(&mut self, amount: f32) -> &mut Self {
        if self.accepts("flash", amount) { self.style(|look| look.flash = unit(amount)) } else { self }
    }

    /// Sets the width of the outline, or 0 to fill the shape.
    pub fn set_outline(&mut self, width: f32) -> &mut Self {
        if self.accepts("outline", width) { self.style(|look| look.outline = width) } else { self }
    }

    /// Sets how the actor meets what is behind it.
    pub fn set_blend(&mut self, blend: Blend) -> &mut Self {
        self.style(|look| look.blend = blend)
    }

    /// Sets or clears the actor's shader.
    pub fn set_effect(&mut self, effect: Option<Effect>) -> &mut Self {
        self.style(|look| look.set(Look::EFFECT, effect.is_some())).extra(|extra| extra.effect = effect)
    }

    /// Shows or hides the actor's own shape.
    pub fn set_visible(&mut self, on: bool) -> &mut Self {
        self.style(|look| look.set(Look::VISIBLE, on))
    }

    /// Sets whether the actor's own shape can be picked.
    pub fn set_tangible(&mut self, on: bool) -> &mut Self {
        self.style(|look| look.set(Look::TANGIBLE, on)).reindex()
    }

    /// Sets whether anything under the actor can be picked, its hit areas included.
    pub fn set_children_tangible(&mut self, on: bool) -> &mut Self {
        self.style(|look| look.set(Look::CHILDREN_TANGIBLE, on))
    }

    /// Takes the actor and everything under it out of both drawing and picking, or puts them back. It sets the actor's
    /// two visible and two tangible flags.
    pub fn set_hidden(&mut self, hidden: bool) -> &mut Self {
        let shown = !hidden;
        self.set_visible(shown).set_children_visible(shown).set_tangible(shown).set_children_tangible(shown)
    }

    /// Sets whether a pick of this actor counts as one of an ancestor.
    pub fn set_hit_area(&mut self, on: bool) -> &mut Self {
        self.style(|look| look.set(Look::HIT_AREA, on)).reindex()
    }

    /// Sets whether a point picks a sprite only where it is not transparent.
    pub fn set_hit_by_alpha(&mut self, on: bool) -> &mut Self {
        self.style(|look| look.set(Look::HIT_BY_ALPHA, on)).reindex()
    }

    /// Sets the collision layers that the actor is on.
    pub fn set_layers(&mut self, layers: Layers) -> &mut Self {
        self.style(|look| look.layers = layers)
    }

    /// Gives [`ActorRef::contact`](super::ActorRef::contact) an image to test in place of the one that is drawn.
    pub fn set_collision_mask(&mut self, mask: Option<Image>) -> &mut Self {
        self.extra(|extra| extra.collision_mask = mask)
    }

    /// Sets the place among siblings: higher is drawn later.
    pub fn set_z(&mut self, z: i32) -> &mut Self {
        self.apply(|scene, slot| {
            scene.changes.reordered |= std::mem::replace(&mut scene.tree.at(slot).z, z) != z;
            scene.note_change(slot);
        })
        .reindex()
    }

    /// Sets whether children of equal z are drawn from the top of the screen down.
    pub fn set_y_sort(&mut self, on: bool) -> &mut Self {
        self.apply(|scene, slot| {
            scene.local_mut(slot).set(Local::Y_SORT, on);
            scene.changes.reordered = true;
            scene.note_change(slot);
        })
    }

    /// Makes the actor its parent's last child.
    pub fn bring_to_front(&mut self) -> &mut Self {
        self.reorder(|_, _| Ok(NOBODY))
    }

    /// Makes the actor its parent's first child.
    pub fn send_to_back(&mut self) -> &mut Self {
        self.reorder(|scene, parent| Ok(scene.tree[parent].first_child))
    }

    /// Moves the actor to just before `sibling` among its parent's children.
    pub fn place_behind(&mut self, sibling: ActorId) -> &mut Self {
        self.reorder(|scene, parent| {
            let next = Some(scene.live(sibling)?).filter(|&next| scene.tree[next].parent == parent);
            next.ok_or_else(|| Error::new("an actor can only be placed behind one with the same parent"))
        })
    }

    /// Sets the name that [`Scene::find`] looks for.
    pub fn set_name(&mut self, name: &str) -> &mut Self {
        self.extra(|_| ()).apply(|scene, slot| {
            let mut extra = scene.extras.remove(slot);
            extra.name = Some(name.into());
            scene.extras.insert(slot, extra);
        })
    }

    /// Stores a value of your own on the actor, in place of any of the same type.
    pub fn set_data(&mut self, value: impl Any) -> &mut Self {
        self.extra(|extra| extra.set_data(value))
    }

    /// The value of this type that the actor holds.
    pub fn data_mut<T: Any>(mut self) -> Option<&'a mut T> {
        self.extra(|_| ());
        self.scene.extras.entry(self.slot?).data_mut()
    }

    /// Takes the value of this type off the actor.
    pub fn take_data<T: Any>(&mut self) -> Option<T> {
        let mut taken = None;
        self.extra(|extra| taken = extra.take_data());
        taken
    }

    #[inline(always)]
    pub(super) fn apply(&mut self, change: impl FnOnce(&mut Scene, Slot)) -> &mut Self {
        if let Some(slot) = self.slot {
            change(self.scene, slot);
        }
        self
    }

    pub(super) fn attempt(&mut self, change: impl FnOnce(&mut Scene, Slot) -> Result<()>) -> &mut Self {
        let caller = self.caller;
        self.apply(|scene, slot| change(scene, slot).unwrap_or_else(|error| scene.report(error, caller)))
    }

    #[inline(always)]
    fn accepts(&self, what: &str, value: impl Number) -> bool {
        #[cold]
        #[inline(never)]
        fn refuse(scene: &Scene, what: &str, value: impl Number, caller: &Location) {
            scene.report(not_finite(what, value), caller);
        }
        if !value.is_finite() {
            refuse(self.scene, what, value, self.caller);
        }
        value.is_finite()
    }

    #[inline(always)]
    fn pose(&mut self, what: &str, value: impl Number, change: impl FnOnce(&mut Local)) -> &mut Self {
        if self.accepts(what, value) { self.inherited(change) } else { self }
    }

    #[inline(always)]
    fn inherited(&mut self, change: impl FnOnce(&mut Local)) -> &mut Self {
        self.apply(|scene, slot| change(scene.transforms.get_mut().edit(slot)))
    }

    fn style(&mut self, change: impl FnOnce(&mut Look)) -> &mut Self {
        self.apply(|scene, slot| change(scene.restyle(slot)))
    }

    /// For a change to what an index card holds.
    fn reindex(&mut self) -> &mut Self {
        self.apply(|scene, slot| scene.transforms.get_mut().unindexed.insert(slot))
    }

    fn extra(&mut self, change: impl FnOnce(&mut Extra)) -> &mut Self {
        self.apply(|scene, slot| {
            scene.local_mut(slot).set(Local::EXTRAS, true);
            scene.note_change(slot);
            change(scene.extras.entry(slot));
        })
    }

    /// Moves the actor before the sibling that `next` chooses, given the parent.
    fn reorder(&mut self, next: impl FnOnce(&Scene, Slot) -> Result<Slot>) -> &mut Self {
        self.attempt(|scene, slot| {
            let parent = scene.tree[scene.movable(scene.id(slot))?].parent;
            let next = next(scene, parent)?;
            if next != slot {
                scene.relink(slot, parent, next);
            }
            Ok(())
        })
    }
}

impl Scene {
    #[inline]
    pub(super) fn reshape(&mut self, slot: Slot, shape: Shape) {
        let look = self.restyle(slot);
        let before = (look.bounds, discriminant(&look.shape));
        look.set_shape(shape);
        if before != (look.bounds, discriminant(&look.shape)) {
            self.transforms.get_mut().unindexed.insert(slot);
        }
    }

    /// The look in `slot`, noted as changed.
    fn restyle(&mut self, slot: Slot) -> &mut Look {
        self.note_change(slot);
        self.changes.restyled.insert(slot);
        &mut self.looks[slot as usize]
    }
}
