//! Turns a [`Scene`](crate::scene::Scene) into pixels.
//!
//! A game run by [`App`](crate::App) needs nothing from here. A program with a loop of its own draws through a [`Gpu`],
//! and one with its own wgpu device through a [`Renderer`].

mod atlas;
mod batch;
mod buffer;
mod canvas;
mod cull;
mod gpu;
mod list;
mod passes;
mod pipelines;
mod quad;
mod readback;
mod renderer;
mod scaling;
mod tessellate;

pub use gpu::Gpu;
pub use renderer::{Renderer, Stats};
pub use scaling::Scaling;
/// The version of wgpu that [`Renderer`] takes its device from.
pub use wgpu;

pub(crate) use readback::Readback;
