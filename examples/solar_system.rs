//! Inherited transforms: each orbit is a group that turns, and everything under it comes along.

use tallgrass::prelude::*;

/// How far an actor turns in a tick, in radians.
struct Spin(f32);

#[derive(Default)]
struct Sky {
    spinning: Vec<ActorId>,
}

impl Sky {
    /// Adds a body that circles `parent`, and gives it back so that it can have moons.
    fn orbit(&mut self, scene: &mut Scene, parent: ActorId, distance: f32, radius: f32, color: Color) -> ActorId {
        scene.spawn_under(parent, Actor::circle(distance + 0.5).outline(1.0).opacity(0.15));
        let orbit = scene.spawn_under(parent, Actor::group().rotation(distance).data(Spin(6.0 / distance.powf(1.5))));
        self.spinning.push(orbit);
        let body = scene.spawn_under(orbit, Actor::circle(radius).at(vec2(distance, 0.0)).color(color));
        // The far side is in shadow. The body turns with its orbit, so the lit side always faces the middle.
        let shadow = Actor::circle(radius).color(Color::rgba(36, 27, 53, 130));
        scene.spawn_under(body, shadow.at(vec2(radius * 0.4, 0.0)).scale(vec2(0.6, 0.85)));
        body
    }
}

impl State for Sky {
    fn enter(&mut self, cx: &mut Context) -> Result<()> {
        let Context { scene, cosmetic, .. } = cx;
        scene.background = Color::rgb(24, 20, 44);
        for _ in 0..120 {
            let at = scene.size() * vec2(cosmetic.range(0.0..1.0), cosmetic.range(0.0..1.0));
            scene.spawn(Actor::rect(Vec2::ONE).at(at).opacity(cosmetic.range(0.1..0.7)));
        }
        let sun = scene.spawn(Actor::circle(17.0).at(scene.size() / 2.0).color(Color::rgb(251, 181, 74)));
        scene.spawn_under(sun, Actor::circle(13.0).color(Color::rgb(255, 232, 140)));
        self.orbit(scene, sun, 30.0, 4.0, Color::rgb(220, 79, 63));
        let home = self.orbit(scene, sun, 54.0, 6.0, Color::rgb(85, 174, 230));
        self.orbit(scene, home, 12.0, 2.0, Color::rgb(253, 243, 217));
        let giant = self.orbit(scene, sun, 88.0, 9.0, Color::rgb(226, 180, 120));
        let moon = self.orbit(scene, giant, 18.0, 3.0, Color::rgb(130, 200, 100));
        self.orbit(scene, moon, 7.0, 1.5, Color::WHITE);
        Ok(())
    }

    fn update(&mut self, cx: &mut Context) -> Result<()> {
        for &id in &self.spinning {
            let orbit = cx.scene.actor(id);
            let angle = orbit.rotation() + orbit.data().map_or(0.0, |Spin(speed)| speed.min(0.06));
            cx.scene.actor_mut(id).set_rotation(angle);
        }
        Ok(())
    }
}

fn main() -> ExitCode {
    App::new(Sky::default()).title("Solar system").run()
}
