use tallgrass::{action::*, prelude::*};

const SEED: u64 = 1;

struct Game {
    zone: Zone,
}

struct Wilds {
    hero: ThingId,
    view: ZoneView,
}

fn brains() -> Result<Brains> { Ok(Brains::default()) }

impl State<Game> for Wilds {
    fn enter(&mut self, cx: &mut Context<Game>) -> Result<()> {
        cx.game.zone.open(&mut cx.assets, "wilds.ron", &brains()?, SEED)?;
        self.hero = cx.game.zone.find("hero")?;
        self.view = ZoneView::spawn(&mut cx.scene, &cx.game.zone, self.hero);
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<Game>) -> Result<()> {
        if let Some(hero) = cx.game.zone.get_mut(self.hero) {
            hero.walk(cx.input.movement());
            if cx.input.pressed(Action::Confirm) {
                hero.start("swing")?;
            }
        }
        for happening in cx.game.zone.tick(self.view.area(), &mut cx.random)? {
            // Hit, Died, Collected, Performed, Entered, Left
        }
        self.view.show(&cx.game.zone, &mut cx.scene, &mut cx.audio);
        Ok(())
    }
}
