//! Collision: steer the ball with the arrow keys. Walls push it out, it pushes crates, and its beam stops at both.

use tallgrass::{geom::Polygon, prelude::*, scene::Layers};

const WALLS: Layers = Layers::number(1);
const LOOSE: Layers = Layers::number(2);

#[derive(Default)]
struct Yard {
    ball: ActorId,
    paddle: ActorId,
    beam: ActorId,
}

impl State for Yard {
    fn enter(&mut self, cx: &mut Context) -> Result<()> {
        let scene = &mut cx.scene;
        scene.background = Color::rgb(36, 27, 53);
        let mut wall = |actor: Actor| scene.spawn(actor.layers(WALLS).color(Color::rgb(120, 118, 160)).outline(2.0));
        for (x, y, width, height) in [(0, 0, 384, 8), (0, 208, 384, 8), (0, 8, 8, 200), (376, 8, 8, 200)] {
            wall(Actor::rect(ivec2(width, height).as_vec2()).at(ivec2(x, y).as_vec2()));
        }
        wall(Actor::circle(16.0).scale(vec2(2.5, 1.0)).rotation(-0.5).at(vec2(80.0, 60.0)));
        wall(Actor::new(Polygon::new([vec2(0.0, 50.0), vec2(35.0, 0.0), vec2(80.0, 50.0)])?).at(vec2(50.0, 135.0)));
        self.paddle = wall(Actor::rect(vec2(90.0, 10.0)).anchor(Vec2::splat(0.5)).at(vec2(300.0, 108.0)));

        for y in [40.0, 70.0, 130.0, 160.0] {
            scene
                .spawn(Actor::rect(Vec2::splat(18.0)).at(vec2(200.0, y)).color(Color::rgb(200, 140, 80)).layers(LOOSE));
        }
        self.beam = scene.spawn(Actor::rect(Vec2::ONE).color(Color::rgb(220, 79, 63)));
        self.ball =
            scene.spawn(Actor::circle(8.0).at(vec2(160.0, 108.0)).color(Color::rgb(85, 174, 230)).layers(LOOSE));
        Ok(())
    }

    fn update(&mut self, cx: &mut Context) -> Result<()> {
        let (angle, scene) = (cx.age().0 as f32 / 80.0, &mut cx.scene);
        scene.actor_mut(self.paddle).set_rotation(angle);
        scene.actor_mut(self.ball).move_by(cx.input.movement() * 2.0);
        for hit in scene.colliding_pairs(LOOSE, LOOSE) {
            scene.actor_mut(hit.a).move_by(hit.penetration * -0.5);
            scene.actor_mut(hit.b).move_by(hit.penetration * 0.5);
        }
        for hit in scene.colliding_pairs(WALLS, LOOSE) {
            scene.actor_mut(hit.b).move_by(hit.penetration);
        }

        let from = scene.actor(self.ball).position();
        let hit = scene.cast_ray(from, from + Vec2::from_angle(-angle) * 500.0, WALLS | LOOSE);
        let length = hit.map_or(500.0, |hit| hit.point.distance(from));
        scene.actor_mut(self.beam).set_position(from).set_rotation(-angle).set_scale(vec2(length, 1.0));
        Ok(())
    }
}

fn main() -> ExitCode {
    App::new(Yard::default()).title("Collisions").run()
}
