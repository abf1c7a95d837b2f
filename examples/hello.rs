//! A sprite that moves with the arrow keys.

use tallgrass::prelude::*;

struct Hello(ActorId);

impl State for Hello {
    fn enter(&mut self, cx: &mut Context) -> Result<()> {
        let hero = Image::decode(include_bytes!("assets/hero.png"))?;
        cx.scene.background = Color::rgb(75, 158, 80);
        self.0 = cx.scene.spawn(Actor::sprite(hero).at(cx.scene.size() / 2.0));
        Ok(())
    }

    fn update(&mut self, cx: &mut Context) -> Result<()> {
        cx.scene.actor_mut(self.0).move_by(cx.input.movement() * 2.0);
        Ok(())
    }
}

fn main() -> ExitCode {
    App::new(Hello(ActorId::NONE)).run()
}
