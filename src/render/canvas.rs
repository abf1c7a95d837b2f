//! The textures that the renderer owns.

use crate::geom::UVec2;
use wgpu::*;

/// Not an sRGB format: blending is in gamma space, as in the tools that art is made in.
pub(super) const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;

/// A texture array that can be drawn into, copied and read by a shader.
#[derive(Clone)]
pub(super) struct Canvas {
    pub texture: Texture,
    pub binding: BindGroup,
}

impl Canvas {
    pub fn new(device: &Device, layout: &BindGroupLayout, size: UVec2, layers: u32) -> Self {
        let texture = device.create_texture(&TextureDescriptor {
            label: Some("tallgrass canvas"),
            size: Extent3d { depth_or_array_layers: layers, ..extent(size) },
            mip_level_count: 1,
            sample_count: 1,
            dimension: TextureDimension::D2,
            format: FORMAT,
            usage: TextureUsages::TEXTURE_BINDING
                | TextureUsages::RENDER_ATTACHMENT
                | TextureUsages::COPY_SRC
                | TextureUsages::COPY_DST,
            view_formats: &[],
            texture_binding_view_dimension: Some(TextureViewDimension::D2Array),
        });
        let as_array = TextureViewDescriptor { dimension: Some(TextureViewDimension::D2Array), ..Default::default() };
        let view = texture.create_view(&as_array);
        let entries = &[BindGroupEntry { binding: 0, resource: BindingResource::TextureView(&view) }];
        Self { binding: device.create_bind_group(&BindGroupDescriptor { label: None, layout, entries }), texture }
    }

    pub fn size(&self) -> UVec2 {
        size_of_texture(&self.texture)
    }

    /// A place in the texture, for a copy.
    pub fn at(&self, top_left: UVec2, layer: u32) -> TexelCopyTextureInfo<'_> {
        TexelCopyTextureInfo {
            origin: Origin3d { x: top_left.x, y: top_left.y, z: layer },
            ..self.texture.as_image_copy()
        }
    }
}

pub(super) fn extent(size: UVec2) -> Extent3d {
    Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}

pub(super) fn size_of_texture(texture: &Texture) -> UVec2 {
    UVec2::new(texture.width(), texture.height())
}
