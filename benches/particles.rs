//! Times a frame of a steady fountain: `cargo bench --bench particles -- [COUNT]`
//!
//! It draws through wgpu's noop backend, so the figures are the CPU's share: moving, making quads, and uploading.

use std::time::Instant;
use tallgrass::{
    prelude::*,
    render::{Renderer, wgpu},
};

const FRAMES: usize = 600;

fn main() -> Result<()> {
    let count: f32 = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(50_000.0);
    let fountain = Emitter {
        rate: count / 2.0,
        life: (1.5, 2.5),
        gravity: vec2(0.0, 30.0),
        drag: 0.5,
        spin: (-3.0, 3.0),
        sizes: vec![3.0, 1.0],
        ..Default::default()
    };
    let mut scene = Scene::default();
    scene.spawn(Actor::new(Particles::new(fountain, &mut Assets::default())?).at(scene.size() / 2.0));

    let (device, queue) = wgpu::Device::noop(&Default::default());
    let target = device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: scene.size().x as u32, height: scene.size().y as u32, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: wgpu::TextureFormat::Rgba8Unorm,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
        texture_binding_view_dimension: None,
    });
    let mut renderer = Renderer::new(&device, &queue);

    (0..secs(3.0).0).try_for_each(|_| scene.update())?;
    let (mut updates, mut draws) = (Vec::new(), Vec::new());
    for _ in 0..FRAMES {
        updates.push(milliseconds(|| scene.update())?);
        draws.push(milliseconds(|| renderer.draw(&mut scene, &target))?);
    }
    let ([update, draw], stats) = ([updates, draws].map(median), renderer.stats());
    println!("{} particles, {} draw call: update {update:.3} ms, draw {draw:.3} ms", stats.quads, stats.draw_calls);
    Ok(())
}

fn milliseconds(work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let start = Instant::now();
    work().map(|()| start.elapsed().as_secs_f64() * 1000.0)
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
