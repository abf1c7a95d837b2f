//! Particles: chimney smoke, a campfire and falling blossom, and bursts and a trail at the press of a key.

mod common;

use common::Village;
use std::f32::consts::{FRAC_PI_2, TAU};
use tallgrass::{prelude::*, scene::Blend};

const GOLD: Color = Color::rgb(255, 224, 96);
const PINK: Color = Color::rgb(255, 190, 224);
const CAMPFIRE: Vec2 = vec2(280.0, 244.0);

fn smoke() -> Emitter {
    let colors = [220, 150, 0].map(|alpha| Color::rgba(236, 236, 244, alpha)).into();
    let (life, speed, gravity) = ((2.0, 3.0), (9.0, 14.0), vec2(7.0, 0.0));
    Emitter { rate: 9.0, life, speed, gravity, spread: 0.6, sizes: vec![2.0, 6.0], colors, ..Default::default() }
}

fn fire() -> Emitter {
    Emitter {
        rate: 110.0,
        life: (0.3, 0.8),
        area: vec2(11.0, 3.0),
        speed: (6.0, 16.0),
        spread: 0.9,
        gravity: vec2(0.0, -55.0),
        sizes: vec![4.0, 3.0, 1.0],
        colors: vec![Color::rgb(255, 250, 200), GOLD, Color::rgb(250, 110, 30), Color::rgba(160, 30, 30, 160)],
        ..Default::default()
    }
}

fn blossom() -> Emitter {
    Emitter {
        rate: 6.0,
        life: (3.0, 5.0),
        area: vec2(26.0, 16.0),
        direction: FRAC_PI_2 + 0.6,
        spread: 0.8,
        speed: (12.0, 22.0),
        spin: (-3.0, 3.0),
        sizes: vec![2.0],
        colors: vec![PINK, PINK, PINK, Color::TRANSPARENT],
        ..Default::default()
    }
}

fn firework() -> Emitter {
    Emitter {
        burst: 300,
        life: (0.6, 1.4),
        speed: (30.0, 170.0),
        drag: 3.0,
        gravity: vec2(0.0, 60.0),
        sizes: vec![3.0, 2.0, 1.0],
        colors: vec![Color::WHITE, GOLD, Color::rgb(255, 60, 120), Color::rgba(90, 40, 220, 120)],
        ..Default::default()
    }
}

fn monsters() -> Emitter {
    Emitter {
        burst: 4,
        life: (1.2, 1.5),
        speed: (170.0, 230.0),
        spread: 1.8,
        gravity: vec2(0.0, 260.0),
        spin: (-TAU, TAU),
        image: Some("monsters/puddlop_front.png".into()),
        sizes: vec![0.2, 1.0, 1.0, 1.0, 0.0],
        colors: vec![Color::WHITE],
        ..Default::default()
    }
}

fn sparkle() -> Emitter {
    let (area, speed, colors) = (vec2(12.0, 16.0), (2.0, 8.0), vec![Color::WHITE, Color::rgb(40, 140, 255)]);
    Emitter { rate: 70.0, duration: Some(4.0), area, speed, colors, sizes: vec![2.0, 1.0], ..Default::default() }
}

#[derive(Default)]
struct Fair(Village);

impl Fair {
    fn emit(&self, cx: &mut Context, emitter: Emitter, place: Vec2) -> Result<ActorId> {
        let particles = Particles::new(emitter, &mut cx.assets)?;
        Ok(cx.scene.spawn_under(self.0.camera, Actor::new(particles).at(place)))
    }
}

impl State for Fair {
    fn enter(&mut self, cx: &mut Context) -> Result<()> {
        // An evening on the north side of the village, where the chimneys are.
        let bounds = Rect::new(vec2(0.0, 66.0), vec2(704.0, 216.0));
        self.0 = Village { bounds, ..Village::spawn(cx)? };
        cx.scene.actor_mut(self.0.camera).edit_camera(|camera| camera.bounds = Some(bounds));
        cx.scene.spawn_under(self.0.camera, Actor::new(Shape::Darkness).color(Color::rgb(116, 118, 180)));
        cx.scene.spawn_under(self.0.camera, Actor::new(Shape::Light(50.0)).at(CAMPFIRE).color(Color::rgb(170, 90, 10)));

        let scenery = [
            (smoke(), vec2(270.0, 116.0)),
            (smoke(), vec2(142.0, 100.0)),
            (fire(), CAMPFIRE),
            (blossom(), vec2(304.0, 104.0)),
        ];
        for (emitter, place) in scenery {
            self.emit(cx, emitter, place)?;
        }
        common::caption(cx, "Arrows walk    1 firework    2 monsters    3 sparkling trail");
        Ok(())
    }

    fn update(&mut self, cx: &mut Context) -> Result<()> {
        self.0.walk(cx);
        let feet = cx.scene.actor(self.0.hero).global_position();
        // Each despawns itself when it is over.
        match common::number(cx) {
            Some(1) => {
                let place = feet + vec2(cx.cosmetic.range(-90.0..90.0), -60.0);
                self.emit(cx, firework(), place)?;
            }
            Some(2) => _ = self.emit(cx, monsters(), feet)?,
            Some(3) => {
                let trail = self.emit(cx, sparkle(), feet - vec2(0.0, 10.0))?;
                cx.scene.actor_mut(trail).set_blend(Blend::Add).attach_to(self.0.hero);
            }
            _ => {}
        }
        Ok(())
    }
}

fn main() -> ExitCode {
    common::run("Particles", Fair::default())
}
