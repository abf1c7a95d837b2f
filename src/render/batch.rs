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

/// What quads must have in common to share a draw call, besides their effect.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Style {
    pub view: Slot,
    pub blend: Blend,
    pub role: Role,
    pub has_effect: bool,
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
        Self { view: global.view(), blend, role, has_effect: look.has(Look::EFFECT) }
    }
}

/// One draw call.
pub(super) struct Batch {
    pub style: Style,
    /// The first actor in it.
    pub actor: Slot,
    pub quads: Range<u32>,
}

impl Batch {
    /// Whether the next actor can join.
    #[inline]
    pub fn takes(&self, style: Style, actor: Slot, scene: &Scene) -> bool {
        self.style == style
            && matches!(style.role, Role::Plain | Role::Light)
            && (!style.has_effect || effect_of(scene, self.actor) == effect_of(scene, actor))
    }
}

pub(super) fn effect_of(scene: &Scene, actor: Slot) -> Option<&Effect> {
    scene.extras.get(actor)?.effect.as_ref()
}
