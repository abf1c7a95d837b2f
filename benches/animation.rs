//! Times a tick of 5,000 walking actors, whose steps are spread over the ticks: `cargo bench --bench animation`

use std::time::Instant;
use tallgrass::{Animation, prelude::*};

const ACTORS: usize = 5000;
const TICKS: usize = 2000;
const STEP: Ticks = secs(0.1);

fn main() -> Result<()> {
    let image = Image::from_fn(uvec2(64, 128), |_| Color::WHITE);
    let walk = |(row, facing): (usize, _)| Animation::new("walk", row * 4..row * 4 + 4).facing(facing).frame_time(STEP);
    let sheet = Sheet::grid(&image, uvec2(16, 16))?.with_animations((0..).zip(Direction::ALL).map(walk))?;
    let (mut scene, mut actors) = (Scene::default(), Vec::new());
    for _ in 0..ACTORS {
        actors.push(scene.spawn(Actor::animated(&sheet)));
        scene.update()?;
    }
    time("left alone", &mut scene, |_| ())?;
    time("told what to play every tick", &mut scene, |scene| {
        for (actor, facing) in actors.iter().zip(Direction::ALL.iter().cycle()) {
            scene.actor_mut(*actor).play("walk").face(*facing);
        }
    })
}

fn time(name: &str, scene: &mut Scene, direct: impl Fn(&mut Scene)) -> Result<()> {
    let mut times = Vec::with_capacity(TICKS);
    for _ in 0..TICKS {
        let start = Instant::now();
        direct(scene);
        scene.update()?;
        times.push(start.elapsed());
    }
    times.sort();
    println!("median {:7.1?} a tick   {name}", times[TICKS / 2]);
    Ok(())
}
