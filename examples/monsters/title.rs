//! The title screen, where the monsters take turns on a hilltop.

use crate::{
    FADE, Game,
    rules::{Monster, Species},
};
use tallgrass::prelude::*;

const HILLTOP: Vec2 = vec2(192.0, 156.0);
const OFF_SCREEN: Vec2 = vec2(230.0, 0.0);
const SLIDE: Ticks = secs(0.2);

#[derive(Clone, Copy)]
enum Choice {
    Begin,
    Quit,
}

#[derive(Default)]
pub struct Title {
    menu: WidgetId<Menu<Choice>>,
}

impl State<Game> for Title {
    fn enter(&mut self, cx: &mut Context<Game>) -> Result<()> {
        cx.audio.music("sound/title.ogg");
        cx.scene.spawn(Actor::sprite(cx.assets.image("title/backdrop.png")?));
        let logo = Actor::sprite(cx.assets.image("title/logo.png")?).anchor(vec2(0.5, 0.0));
        cx.scene.spawn(logo.at(vec2(192.0, 16.0)));
        let stage = cx.scene.spawn(Actor::group().at(HILLTOP));
        cx.background(async move |s| parade(&s, stage).await);
        let choices = [("New game", Choice::Begin), ("Quit", Choice::Quit)];
        self.menu = cx.show(Menu::new(choices).anchor(Anchor::Bottom));
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<Game>) -> Result<()> {
        match cx.chosen(self.menu) {
            Some(Choice::Begin) => {
                cx.game.partner = Monster::new(Species::pick(&mut cx.assets, &mut cx.random)?, 5, &mut cx.random);
                cx.audio.stop_music(FADE);
                cx.script(async |s| {
                    s.fade_out(Color::WHITE, FADE).await;
                    s.with(|cx| cx.replace(Overworld::new("meadow")));
                });
            }
            Some(Choice::Quit) => cx.pop(),
            None => {}
        }
        Ok(())
    }
}

/// Shows the next species every three seconds.
async fn parade(s: &Script<Game>, stage: ActorId) -> Result<()> {
    let all: Vec<Species> = s.with(|cx| cx.assets.ron("species.ron"))?;
    for species in all.iter().cycle() {
        let sprite = s.with(|cx| species.sprite("front", &mut cx.assets))?;
        let monster = s.with(|cx| cx.scene.spawn_under(stage, sprite.at(OFF_SCREEN)));
        s.tween(Tween::position(monster, Vec2::ZERO, SLIDE).ease(Ease::Out)).await;
        s.wait(secs(2.6)).await;
        s.tween(Tween::position(monster, -OFF_SCREEN, SLIDE).ease(Ease::In)).await;
        s.with(|cx| cx.scene.despawn(monster));
    }
    Ok(())
}
