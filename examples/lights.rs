//! Night: one `Shape::Darkness` over the world, and a `Shape::Light` for each lamp, window and lantern.

mod common;

use common::Village;
use tallgrass::prelude::*;

const NIGHT: Color = Color::rgb(62, 68, 136);
const DUSK: Color = Color::rgb(170, 136, 170);
const CAVE: Color = Color::rgb(12, 12, 26);
const FLAME: Color = Color::rgb(230, 150, 60);

#[derive(Default)]
struct Night {
    village: Village,
    darkness: ActorId,
    lantern: ActorId,
}

impl State for Night {
    fn enter(&mut self, cx: &mut Context) -> Result<()> {
        self.village = Village::spawn(cx)?;
        let Village { camera, hero, .. } = self.village;
        // The darkness's colour is the light that falls everywhere.
        self.darkness = cx.scene.spawn_under(camera, Actor::new(Shape::Darkness).color(NIGHT));
        for lamp in cx.assets.map("maps/nettlewick.tmx")?.objects() {
            if let Some(radius) = lamp.properties.get("light")? {
                let light = Actor::new(Shape::Light(radius)).color(FLAME);
                cx.scene.spawn_under(camera, light.at(lamp.position + lamp.size / 2.0));
            }
        }
        let lantern = Actor::new(Shape::Light(44.0)).at(vec2(8.0, 18.0)).color(Color::rgb(200, 160, 100));
        self.lantern = cx.scene.spawn_under(hero, lantern);
        common::caption(cx, "Arrows walk    1 day    2 dusk    3 night    4 pitch dark");
        Ok(())
    }

    fn update(&mut self, cx: &mut Context) -> Result<()> {
        self.village.walk(cx);
        if cx.age().0.is_multiple_of(6) {
            let flicker = cx.cosmetic.range(0.95..1.05);
            cx.tween(Tween::scale(self.lantern, Vec2::splat(flicker), Ticks(6)));
        }
        let ambients = [Color::WHITE, DUSK, NIGHT, CAVE];
        if let Some(&ambient) = common::number(cx).and_then(|number| ambients.get(number - 1)) {
            cx.tween(Tween::color(self.darkness, ambient, secs(1.0)));
        }
        Ok(())
    }
}

fn main() -> ExitCode {
    common::run("Lights", Night::default())
}
