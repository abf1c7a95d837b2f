//! Drawing on wgpu's backend that draws nothing.

use tallgrass::{
    prelude::*,
    render::{Renderer, wgpu},
};

/// A renderer, a texture of `size` for it to draw into, and their device.
pub fn renderer(size: Vec2) -> (Renderer, wgpu::Texture, wgpu::Device) {
    renderer_on(wgpu::Device::noop(&Default::default()), size)
}

/// The same on any device.
pub fn renderer_on(
    (device, queue): (wgpu::Device, wgpu::Queue),
    size: Vec2,
) -> (Renderer, wgpu::Texture, wgpu::Device) {
    let target = device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: size.x as u32, height: size.y as u32, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: wgpu::TextureFormat::Rgba8Unorm,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
        texture_binding_view_dimension: None,
    });
    (Renderer::new(&device, &queue), target, device)
}
