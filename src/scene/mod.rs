//! The actor tree: what is on screen, where it is, and what it touches. Nothing here needs a GPU.
//!
//! Describe an [`Actor`], spawn it into a [`Scene`], and keep the [`ActorId`]. [`Scene::actor`] reads it and
//! [`Scene::actor_mut`] changes it.

mod actor;
mod actor_mut;
mod actor_ref;
mod animation;
mod arena;
mod camera;
mod card;
mod collide;
mod contact;
mod effect;
mod emitter;
mod extras;
mod hierarchy;
mod index;
mod look;
mod map;
mod order;
mod particles;
mod pick;
mod player;
mod pointer;
mod relations;
mod shape;
mod slots;
mod transforms;
mod tree;
mod turn;

pub use crate::assets::collage::{Collage, Piece};
pub use actor::Actor;
pub use actor_mut::ActorMut;
pub use actor_ref::ActorRef;
pub use animation::FrameEvent;
pub use arena::{ActorId, Scene};
pub use camera::Camera;
pub use collide::{Collision, Layers, RayHit};
pub use effect::{Blend, Effect, Shader};
pub use emitter::Emitter;
pub use hierarchy::Keep;
pub use particles::Particles;
pub use pointer::{PointerEvent, PointerKind};
pub use relations::{Notice, NoticeKind};
pub use shape::Shape;

pub(crate) use map::tile_actor;
pub(crate) use {
    arena::Changes,
    camera::{Projection, SNAP},
    contact::Pixels,
    look::Look,
    order::Order,
    slots::{NOBODY, ROOT, Slot, by_fours},
    transforms::Global,
    turn::unit_at,
};
