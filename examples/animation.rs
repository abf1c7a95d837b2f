//! A hero who walks with the arrow keys, kicks up dust at each footfall, and spins on Enter.

use tallgrass::{Animation, PlayMode, prelude::*};

#[derive(Default)]
struct Yard {
    hero: ActorId,
    dust: Option<Sheet>,
}

impl State for Yard {
    fn enter(&mut self, cx: &mut Context) -> Result<()> {
        cx.scene.background = Color::rgb(88, 144, 80);
        self.hero = cx.scene.spawn(Actor::animated(&hero()?).anchor(vec2(0.5, 1.0)).at(cx.scene.size() / 2.0).z(1));
        self.dust = Some(dust()?);
        Ok(())
    }

    fn update(&mut self, cx: &mut Context) -> Result<()> {
        let (hero, movement) = (self.hero, cx.input.movement());
        match Direction::of(movement) {
            Some(direction) => cx.scene.actor_mut(hero).play("walk").face(direction).move_by(movement),
            None => cx.scene.actor_mut(hero).play("idle"),
        };
        for footfall in cx.scene.take_frame_events() {
            let feet = cx.scene.actor(footfall.actor).position();
            if let Some(dust) = &self.dust {
                cx.scene.spawn(Actor::animated(dust).anchor(vec2(0.5, 0.7)).at(feet));
            }
        }
        if cx.input.pressed(Action::Confirm) {
            cx.script(async move |s| s.animation(hero, "spin").await);
        }
        Ok(())
    }
}

/// The picture has a row for each direction: left foot forward, standing, right foot forward.
fn hero() -> Result<Sheet> {
    let image = Image::decode(include_bytes!("monsters/assets/people/hero.png"))?;
    let rows = [(0, Direction::Down), (3, Direction::Left), (6, Direction::Right), (9, Direction::Up)];
    let walk = |(first, facing)| Animation::new("walk", first..first + 3).facing(facing).frame_time(secs(0.15));
    Sheet::grid(&image, uvec2(16, 24))?
        .with_animations(rows.map(|(first, facing)| Animation::new("idle", [first + 1]).facing(facing)))?
        .with_animations(rows.map(|row| walk(row).mode(PlayMode::PingPong)))?
        .with_animations([Animation::new("spin", [1, 4, 10, 7].repeat(2)).mode(PlayMode::Once)])?
        .with_event("walk", 0, "footfall")?
        .with_event("walk", 2, "footfall")
}

/// A ring that grows and fades.
fn dust() -> Result<Sheet> {
    let ring = |radius: u8| {
        Image::from_fn(uvec2(11, 11), |at| {
            let is_on_ring = (at.as_vec2() - 5.0).length().round() == f32::from(radius);
            Color::rgba(240, 230, 200, if is_on_ring { 255 - 40 * radius } else { 0 })
        })
    };
    Sheet::from_images((1..6).map(ring))?
        .with_animations([Animation::new("puff", 0..5).mode(PlayMode::OnceThenDespawn)])
}

fn main() -> ExitCode {
    App::new(Yard::default()).run()
}
