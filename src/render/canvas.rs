//! The textures that the renderer owns.

use crate::{Color, Error, Image, Result, geom::UVec2};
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

    /// Waits for the GPU, and fetches the first layer.
    pub fn read(&self, device: &Device, queue: &Queue) -> Result<Image> {
        let size = self.size();
        let row_bytes = (size.x * 4).next_multiple_of(COPY_BYTES_PER_ROW_ALIGNMENT);
        let bytes = u64::from(row_bytes) * u64::from(size.y);
        let failed =
            |cause: &dyn std::fmt::Display| Error::new(format!("cannot read the picture from the GPU: {cause}"));
        if bytes > device.limits().max_buffer_size {
            return Err(failed(&"it is larger than the largest buffer"));
        }
        let usage = BufferUsages::MAP_READ | BufferUsages::COPY_DST;
        let buffer =
            device.create_buffer(&BufferDescriptor { label: None, size: bytes, usage, mapped_at_creation: false });
        let layout = TexelCopyBufferLayout { bytes_per_row: Some(row_bytes), ..Default::default() };
        let mut encoder = device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            self.at(UVec2::ZERO, 0),
            TexelCopyBufferInfo { buffer: &buffer, layout },
            extent(size),
        );
        queue.submit([encoder.finish()]);
        // If mapping fails, so does getting the range.
        buffer.map_async(MapMode::Read, .., drop);
        device.poll(PollType::wait_indefinitely()).map_err(|error| failed(&error))?;
        let mapped = buffer.get_mapped_range(..).map_err(|error| failed(&error))?;
        let colors: &[Color] = bytemuck::cast_slice(&mapped);
        Ok(Image::from_fn(size, |at| straight(colors[at.y as usize * (row_bytes / 4) as usize + at.x as usize])))
    }
}

pub(super) fn extent(size: UVec2) -> Extent3d {
    Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}

pub(super) fn size_of_texture(texture: &Texture) -> UVec2 {
    UVec2::new(texture.width(), texture.height())
}

/// Undoes premultiplying.
fn straight(color: Color) -> Color {
    let alpha = u32::from(color.a);
    let channel = |value: u8| (u32::from(value) * 255 + alpha / 2).checked_div(alpha).unwrap_or(0).min(255) as u8;
    if alpha == 255 { color } else { Color::rgba(channel(color.r), channel(color.g), channel(color.b), color.a) }
}
