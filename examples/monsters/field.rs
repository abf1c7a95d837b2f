//! What the meadow's map and dialogue cannot say: what rustles in the grass, and how a monster is healed.

use crate::{
    FADE, Game,
    battle::{Battle, Outcome},
    panels::{Side, Status},
    rules::{Monster, Species},
};
use tallgrass::{
    prelude::*,
    story::commands::{self, Question, Wait},
};

const ENCOUNTER_CHANCE: f32 = 0.1;

pub fn world() -> World<Game> {
    World::new("people/hero.png")
        .speed(2.0)
        .shadow("people/shadow.png")
        .cover("grass", "tiles/grass_front.ini")
        .step_sound("grass", "sound/rustle.wav")
        .bump_sound("sound/bump.wav")
        .on_action(Action::Menu, |cx| _ = cx.script(async |s| s.talk("Rest").await))
        .on_step(|cx, cell| {
            let is_ambushed = cx.field()?.terrain.has(cell, "grass") && cx.random.chance(ENCOUNTER_CHANCE);
            if is_ambushed { encounter(cx) } else { Ok(()) }
        })
}

fn encounter(cx: &mut Context<Game>) -> Result<()> {
    let (species, level) = (Species::pick(&mut cx.assets, &mut cx.random)?, cx.random.range(2..=6));
    let battle = Battle::new(Monster::new(species, level, &mut cx.random));
    let meadow = cx.audio.playing();
    cx.audio.stop_music(secs(0.2));
    cx.audio.stop_ambience(FADE);
    cx.audio.effect("sound/encounter.ogg");
    cx.script(async move |s| {
        s.fade_out(Color::WHITE, FADE).await;
        let has_lost = s.run(battle).await == Outcome::Lost;
        if has_lost {
            s.with(|cx| commands::place(cx, "hero".into(), "start".into(), Some(Direction::Down)))?;
        }
        s.with(|cx| cx.audio.restore(&meadow, FADE));
        s.fade_in(FADE).await;
        if has_lost {
            s.talk("Defeat").await;
        }
        Ok(())
    });
    Ok(())
}

/// `<<heal>>` shows the partner's HP bar filling up, and then the line before it.
pub fn heal(cx: &mut Context<Game>, Question(message): Question) -> Wait {
    let status = Status::show(cx, &cx.game.partner.clone(), Side::Partner);
    cx.game.partner.heal();
    cx.audio.jingle("sound/heal.ogg");
    let full = cx.game.partner.hp;
    Wait::task(cx.background(async move |s| {
        status.run_hp_to(&s, full).await;
        s.say(message).await;
        s.with(|cx| cx.scene.despawn(status.actor));
    }))
}
