//! A sprite that moves with the arrow keys.

use tallgrass::prelude::*;

#[derive(Default)]
struct Hello {
    hero: ActorId,
}

impl State for Hello {
    fn enter(&mut self, cx: &mut Context) -> Result<()> {
        let image = Image::decode(include_bytes!("assets/hero.png"))?;
        self.hero = cx.scene.spawn(Actor::sprite(image).at(cx.scene.size() / 2.0));
        Ok(())
    }

    fn update(&mut self, cx: &mut Context) -> Result<()> {
        cx.scene.actor_mut(self.hero).move_by(cx.input.movement() * 2.0);
        Ok(())
    }
}

fn main() -> ExitCode {
    App::new(Hello::default()).run()
}
