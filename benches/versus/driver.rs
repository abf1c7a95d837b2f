//! Where the frames of a drawing workload go.

use crate::{clock::Clock, noop};
use std::{env, sync::Arc};
use tallgrass::{
    prelude::*,
    render::{Gpu, Renderer, wgpu},
};
use winit::{dpi::PhysicalSize, event_loop::EventLoop, window::Window};

pub const SCREEN: Vec2 = vec2(1280.0, 720.0);

/// Times `edit`, the scene's update and the drawing, and waits for the GPU in every frame. Gives the checksum: none.
pub fn time_drawing(mut scene: Scene, clock: &mut Clock, mut edit: impl FnMut(&mut Scene, usize)) -> Result<String> {
    let mut draw = match env::var("DRIVER").as_deref() {
        Ok("null") | Err(_) => off_screen(noop::renderer(SCREEN)),
        Ok("gpu") => off_screen(noop::renderer_on(open_device()?, SCREEN)),
        Ok("soft") => window()?,
        Ok(other) => return Err(Error::unknown("DRIVER", other, ["null", "gpu", "soft"])),
    };
    clock.time(|frame| {
        edit(&mut scene, frame);
        scene.update()?;
        draw(&mut scene)
    })?;
    if let Ok(path) = env::var("SHOT") {
        Gpu::headless()?.screenshot(&mut scene)?.save(path)?;
    }
    Ok("null".into())
}

type Draw = Box<dyn FnMut(&mut Scene) -> Result<()>>;

/// The system's best adapter, which it names.
fn open_device() -> Result<(wgpu::Device, wgpu::Queue)> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let best =
        wgpu::RequestAdapterOptions { power_preference: wgpu::PowerPreference::HighPerformance, ..Default::default() };
    let adapter = pollster::block_on(instance.request_adapter(&best)).map_err(Error::new)?;
    eprintln!("{} through {}", adapter.get_info().name, adapter.get_info().backend);
    pollster::block_on(adapter.request_device(&Default::default())).map_err(Error::new)
}

fn off_screen((mut renderer, target, device): (Renderer, wgpu::Texture, wgpu::Device)) -> Draw {
    Box::new(move |scene| renderer.draw(scene, &target).and_then(|()| finish(&device)))
}

fn window() -> Result<Draw> {
    let events = EventLoop::new().map_err(Error::new)?;
    #[expect(deprecated, reason = "the benchmark owns its loop, and reads no events")]
    let window =
        events.create_window(Window::default_attributes().with_inner_size(PhysicalSize::new(SCREEN.x, SCREEN.y)));
    let mut gpu = Gpu::for_window(Arc::new(window.map_err(Error::new)?))?;
    gpu.vsync = false;
    // The window keeps its display open, so the event loop need not live on.
    Ok(Box::new(move |scene| {
        if !gpu.present(scene, SCREEN.as_uvec2())? {
            return Err(Error::new("the window took no frame"));
        }
        finish(gpu.device())
    }))
}

fn finish(device: &wgpu::Device) -> Result<()> {
    device.poll(wgpu::PollType::wait_indefinitely()).map(drop).map_err(Error::new)
}
