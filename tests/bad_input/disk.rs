//! Files on disk, one of which has been swapped for a damaged one, and a scene to show what loads.

use crate::fuzz::{Sample, files_in};
use std::{borrow::Cow, cell::RefCell, fs, io, rc::Rc};
use tallgrass::{assets::Source, prelude::*, render::Renderer};

/// The files with these extensions in a folder of `samples`.
pub fn samples(folder: &str, extensions: &[&str]) -> Vec<Sample> {
    files_in(format!("{}/tests/bad_input/samples/{folder}", env!("CARGO_MANIFEST_DIR")), extensions)
}

#[derive(Clone, Default)]
pub struct Disk(Rc<RefCell<Sample>>);

impl Disk {
    pub fn swap(&self, path: &str, bytes: &[u8]) {
        self.0.replace((path.replace('\\', "/"), bytes.into()));
    }
}

impl Source for Disk {
    fn read(&self, path: &str) -> io::Result<Cow<'static, [u8]>> {
        let (swapped, bytes) = &*self.0.borrow();
        Ok(if path == swapped { bytes.clone() } else { fs::read(path)? }.into())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into())).collect()
    }
}

/// The real renderer, on a device that does nothing with what it is sent.
pub struct Screen {
    device: wgpu::Device,
    renderer: Renderer,
    target: wgpu::Texture,
}

impl Screen {
    pub const SIZE: Vec2 = vec2(64.0, 48.0);

    pub fn new() -> Self {
        let (device, queue) = wgpu::Device::noop(&Default::default());
        let target = device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: Self::SIZE.x as u32, height: Self::SIZE.y as u32, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: wgpu::TextureFormat::Rgba8Unorm,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        Self { renderer: Renderer::new(&device, &queue), device, target }
    }

    /// Whatever has loaded must also draw.
    pub fn draw(&mut self, scene: &mut Scene) {
        scene.update().unwrap();
        self.renderer.draw(scene, &self.target).unwrap();
        self.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
    }
}
