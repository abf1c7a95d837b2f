//! A scene alone.

use crate::{Case, Time, files, mean, noop, strewn, time};
use std::hint::black_box;
use tallgrass::{
    prelude::*,
    scene::{Keep, Layers},
};

pub const CASES: &[Case] = &[
    ("Spawn, update and despawn a chain N deep", 1000, chain),
    ("Move N siblings behind one of them", 1000, reorder),
    ("Reparent N actors, keeping their poses", 1000, reparent),
    ("Find each of N actors by name", 1000, find),
    ("Find a name that two share, among N actors", 1000, find_shared),
    ("Attach a chain of N actors that have children", 1000, attach),
    ("A tick of a chain of N attached actors", 1000, follow),
    ("A tick in which N observed actors move", 1000, observe),
    ("Remove and restore N actors", 1000, remove),
    ("Colliding pairs of N moving circles", 1000, pairs),
    ("100 rays among N shapes", 1000, rays),
    ("Pixel contact of two sprites of N pixels that nearly touch", 1024, contact),
    ("A frame of N cameras that follow actors", 4, cameras),
    ("A frame of N moving lights in darkness", 50, lights),
    ("A tick of N actors, each told which animation to play", 1000, animate),
    ("A frame of N spinning particles", 5000, particles),
    ("A frame of N emitters of 20 particles", 50, emitters),
];

fn square() -> Actor {
    Actor::rect(Vec2::splat(8.0))
}

fn crowd(count: usize, actor: impl Fn(usize) -> Actor) -> (Scene, Vec<ActorId>) {
    let mut scene = Scene::default();
    let actors = (0..count).map(|number| scene.spawn(actor(number).at(strewn(number, count, 24.0)))).collect();
    (scene, actors)
}

/// The mean of a tick and a frame drawn, each after a call of `change`.
fn frame(mut scene: Scene, mut change: impl FnMut(&mut Scene)) -> Time {
    let (mut renderer, target, _) = noop::renderer(scene.size());
    mean(|_| {
        change(&mut scene);
        scene.update()?;
        renderer.draw(&mut scene, &target)
    })
}

fn nudge(scene: &mut Scene, actors: &[ActorId]) {
    actors.iter().for_each(|&actor| _ = scene.actor_mut(actor).move_by(Vec2::X));
}

fn chain(depth: usize) -> Time {
    let mut scene = Scene::default();
    let top = scene.spawn(square());
    time(|| {
        (0..depth).fold(top, |parent, _| scene.spawn_under(parent, square().at(Vec2::X)));
        scene.update().map(|()| scene.despawn(top))
    })
}

fn reorder(count: usize) -> Time {
    let (mut scene, actors) = crowd(count, |_| square());
    time(|| {
        actors.iter().for_each(|&actor| _ = scene.actor_mut(actor).place_behind(actors[count / 2]));
        scene.update()
    })
}

fn reparent(count: usize) -> Time {
    let (mut scene, actors) = crowd(count, |_| square());
    time(|| actors.windows(2).try_for_each(|pair| scene.reparent(pair[1], pair[0], Keep::Global)))
}

fn find(count: usize) -> Time {
    let (scene, _) = crowd(count, |number| square().name(&number.to_string()));
    time(|| Ok((0..count).filter_map(|number| scene.find(&number.to_string())).count()))
}

fn find_shared(count: usize) -> Time {
    let (scene, _) = crowd(count, |number| square().name(if number + 2 < count { "tree" } else { "door" }));
    mean(|_| Ok(scene.find("door")))
}

fn links(count: usize) -> (Scene, Vec<ActorId>) {
    let (mut scene, actors) = crowd(count, |_| square());
    actors.iter().for_each(|&actor| _ = scene.spawn_under(actor, square()));
    (scene, actors)
}

fn link_up(scene: &mut Scene, actors: &[ActorId]) -> Result<()> {
    actors.windows(2).for_each(|pair| _ = scene.actor_mut(pair[1]).attach_to(pair[0]));
    scene.update()
}

fn attach(count: usize) -> Time {
    let (mut scene, actors) = links(count);
    time(|| link_up(&mut scene, &actors))
}

fn follow(count: usize) -> Time {
    let (mut scene, actors) = links(count);
    link_up(&mut scene, &actors)?;
    mean(|_| {
        nudge(&mut scene, &actors[..1]);
        scene.update()
    })
}

fn observe(count: usize) -> Time {
    let (mut scene, actors) = crowd(count, |_| square());
    actors.windows(2).for_each(|pair| _ = scene.actor_mut(pair[1]).observe(pair[0]));
    mean(|_| {
        nudge(&mut scene, &actors);
        scene.update().map(|()| scene.take_notices())
    })
}

fn remove(count: usize) -> Time {
    let (mut scene, actors) = crowd(count, |_| square());
    time(|| {
        actors.iter().for_each(|&actor| _ = scene.actor_mut(actor).remove());
        actors.iter().for_each(|&actor| _ = scene.actor_mut(actor).restore());
        scene.update()
    })
}

fn pairs(count: usize) -> Time {
    let (mut scene, actors) = crowd(count, |_| Actor::circle(6.0));
    mean(|_| {
        nudge(&mut scene, &actors);
        Ok(scene.colliding_pairs(Layers::ALL, Layers::ALL))
    })
}

fn rays(count: usize) -> Time {
    let (scene, _) = crowd(count, |number| square().rotation(number as f32));
    let end = |number| strewn(count + number, count, 24.0);
    let rays: Vec<_> = (0..100).map(|ray| (end(ray), end(ray + 100))).collect();
    mean(|_| Ok(rays.iter().filter_map(|&(from, to)| scene.cast_ray(from, to, Layers::ALL)).count()))
}

fn contact(pixels: usize) -> Time {
    let size = UVec2::splat(pixels.isqrt() as u32);
    let stripes = |row| Image::from_fn(size, |at| if at.y % 2 == row { Color::WHITE } else { Color::TRANSPARENT });
    let mut scene = Scene::default();
    let [a, b] = [0, 1].map(|row| scene.spawn(Actor::sprite(stripes(row))));
    mean(|_| Ok(black_box(&scene).actor(a).contact(b)))
}

fn cameras(count: usize) -> Time {
    let (mut scene, mut heroes) = (Scene::default(), Vec::new());
    for number in 0..count {
        let viewport = Some(Rect::new(vec2((number % 8) as f32, (number / 8) as f32) * 40.0, Vec2::splat(40.0)));
        let camera = scene.spawn(Actor::camera(Camera { viewport, ..Camera::default() }));
        heroes.extend((0..50).map(|number| scene.spawn_under(camera, square().at(strewn(number, 50, 16.0)))).last());
        scene.actor_mut(camera).edit_camera(|camera| camera.follow = heroes.last().copied());
    }
    frame(scene, |scene| nudge(scene, &heroes))
}

fn lights(count: usize) -> Time {
    let (mut scene, lights) = crowd(count, |_| Actor::new(Shape::Light(40.0)));
    scene.spawn(Actor::new(Shape::Darkness).color(Color::BLACK));
    frame(scene, |scene| nudge(scene, &lights))
}

fn animate(count: usize) -> Time {
    let sheet = files::walker()?;
    let (mut scene, actors) = crowd(count, |_| Actor::animated(&sheet));
    mean(|_| {
        for (&actor, &facing) in actors.iter().zip(Direction::ALL.iter().cycle()) {
            scene.actor_mut(actor).play("walk").face(facing);
        }
        scene.update()
    })
}

/// So many emitters, each of which keeps about so many particles alive.
fn fountains(count: usize, alive: usize) -> Time {
    let (rate, gravity, sizes) = (alive as f32, vec2(0.0, 30.0), vec![3.0, 1.0]);
    let emitter =
        Emitter { rate, life: (0.75, 1.25), gravity, drag: 0.5, spin: (-3.0, 3.0), sizes, ..Default::default() };
    let (mut scene, particles) = (Scene::default(), Particles::new(emitter, &mut Assets::default())?);
    (0..count).for_each(|_| _ = scene.spawn(Actor::new(particles.clone()).at(scene.size() / 2.0)));
    (0..secs(1.5).0).try_for_each(|_| scene.update())?;
    frame(scene, |_| ())
}

fn particles(count: usize) -> Time {
    fountains(1, count)
}

fn emitters(count: usize) -> Time {
    fountains(count, 20)
}
