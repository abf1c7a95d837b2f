//! The one kind of thing that the GPU draws.

use crate::{
    Color,
    geom::{Affine2, Rect, Vec2},
};
use glam::{Mat2, Vec2Swizzles, Vec4};
use wgpu::{VertexBufferLayout, VertexStepMode, vertex_attr_array};

/// A parallelogram in global space, and what fills it: one instance in `shaders/quad.wgsl`.
#[derive(Clone, Copy)]
pub(super) struct Quad {
    pub origin: [f32; 2],
    pub body: Body,
}

impl Quad {
    /// The origins' buffer, then the bodies'.
    pub const LAYOUT: [Option<VertexBufferLayout<'static>>; 2] = [
        Some(VertexBufferLayout {
            array_stride: size_of::<[f32; 2]>() as u64,
            step_mode: VertexStepMode::Instance,
            attributes: &vertex_attr_array![0 => Float32x2],
        }),
        Some(VertexBufferLayout {
            array_stride: size_of::<Body>() as u64,
            step_mode: VertexStepMode::Instance,
            attributes: &vertex_attr_array![1 => Float32x4, 2 => Uint32x4],
        }),
    ];
}

/// All of a quad that a move leaves alone.
#[derive(Clone, Copy, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Body {
    /// The two sides that leave the origin.
    pub axes: [f32; 4],
    /// The texels on the atlas page: x, y, width and height.
    pub source: [u16; 4],
    /// Premultiplied.
    pub tint: [u8; 4],
    pub page: u8,
    pub kind: u8,
    pub flash: u8,
    pub opacity: u8,
}

impl Body {
    pub const IMAGE: u8 = 0;
    /// The half at the origin.
    pub const TRIANGLE: u8 = 1;
    /// Covers the target, wherever it is placed.
    pub const VIEW: u8 = 2;
    /// An image whose corners are not moved to whole pixels.
    pub const UNSNAPPED: u8 = 3;
    /// The source's width is the square of the hole's share of the radius, out of 65,535.
    pub const DISC: u8 = 4;
    pub const LIGHT: u8 = 5;
    /// A bit on top of any kind.
    pub const ADDITIVE: u8 = 128;

    /// The quad that fills a local rectangle with this.
    #[inline]
    pub fn over(self, area: Rect, transform: Affine2) -> Quad {
        let axes = sides(transform.matrix2, area.size()).into();
        Quad { origin: transform.transform_point2(area.min).into(), body: Self { axes, ..self } }
    }

    /// The quad for a kind that has no place.
    pub fn anywhere(self) -> Quad {
        Quad { origin: [0.0; 2], body: self }
    }

    #[inline]
    pub fn tinted(self, color: Color) -> Self {
        if color == Color::WHITE {
            return self;
        }
        Self { tint: bytemuck::cast(bytemuck::cast::<_, Color>(self.tint) * color.premultiplied()), ..self }
    }
}

/// The two sides of a rectangle of `size`, as `matrix` turns them.
#[inline]
pub(super) fn sides(matrix: Mat2, size: Vec2) -> Vec4 {
    Vec4::from_array(matrix.to_cols_array()) * size.xxyy()
}

/// From 0..=1 to a byte.
#[inline]
pub(super) fn byte(amount: f32) -> u8 {
    (amount * 255.0 + 0.5) as i32 as u8
}
