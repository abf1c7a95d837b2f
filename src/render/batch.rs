//! Which quads can share a draw call.

use crate::scene::{Blend, Effect, Global, Look, Scene, Shape, Slot};
use std::ops::Range;

/// What a batch's quads are drawn from, and into.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Plain,
    /// From a copy of the target so far.
    Backdrop,
    /// From the light texture.
    Darkness,
    /// Into the light texture.
    Light,
}

impl Role {
    fn reads_target(self) -> bool {
        matches!(self, Self::Backdrop | Self::Darkness)
    }
}

/// What quads must have in common to share a draw call, besides their effect.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(C)]
pub(super) struct Style {
    pub view: Slot,
    pub blend: Blend,
    pub role: Role,
    pub has_effect: bool,
    /// Whether equal styles are not enough: it has an effect, or reads what was drawn before it.
    is_particular: bool,
}

impl Style {
    pub fn of(look: &Look, global: &Global) -> Self {
        let (role, blend) = match (&look.shape, look.blend) {
            (Shape::Darkness, _) => (Role::Darkness, Blend::Multiply),
            (Shape::Light(_), _) => (Role::Light, Blend::Normal),
            (shape, blend) => (
                if matches!(shape, Shape::Backdrop) { Role::Backdrop } else { Role::Plain },
                // The shader does adding.
                if blend == Blend::Add { Blend::Normal } else { blend },
            ),
        };
        let has_effect = look.has(Look::EFFECT);
        Self { view: global.view(), blend, role, has_effect, is_particular: has_effect || role.reads_target() }
    }

    /// Whether `actor`, in this style, and the `next` actor can be drawn in one call.
    #[inline(always)]
    pub fn shares_batch(self, actor: Slot, next_style: Self, next: Slot, scene: &Scene) -> bool {
        let has_same_effect = || effect_of(scene, actor) == effect_of(scene, next);
        self == next_style && (!self.is_particular || !self.role.reads_target() && has_same_effect())
    }
}

/// One draw call.
pub(super) struct Batch {
    pub style: Style,
    /// The first actor in it.
    pub actor: Slot,
    pub quads: Range<u32>,
}

pub(super) fn effect_of(scene: &Scene, actor: Slot) -> Option<&Effect> {
    scene.extras.get(actor)?.effect.as_ref()
}
