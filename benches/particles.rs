//! Times a frame of a steady fountain: `cargo bench --bench particles -- [COUNT]`
//!
//! It draws through wgpu's noop backend, so the figures are the CPU's share: moving, making quads, and uploading.

#[path = "versus/noop.rs"]
mod noop;

use std::time::Instant;
use tallgrass::prelude::*;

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

    let (mut renderer, target, _) = noop::renderer(scene.size());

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
