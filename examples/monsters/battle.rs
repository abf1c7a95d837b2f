//! A fight with one wild monster, from the slide in to the last message.

use crate::{
    FADE, Game,
    panels::{Side, Status, show_gains},
    rules::Monster,
};
use tallgrass::{prelude::*, scene::ActorMut, ui::Textbox};

const PARTNER_SPOT: Vec2 = vec2(96.0, 146.0);
const WILD_SPOT: Vec2 = vec2(288.0, 88.0);
const BLINK: Ticks = secs(0.1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Won,
    Lost,
    Fled,
}

#[derive(Clone, Copy)]
enum Command {
    Fight,
    Run,
}

pub struct Battle {
    wild: Monster,
}

impl Battle {
    pub fn new(wild: Monster) -> Self {
        Self { wild }
    }
}

impl State<Game, Outcome> for Battle {
    fn enter(&mut self, cx: &mut Context<Game>) -> Result<()> {
        cx.audio.music("sound/battle.ogg");
        cx.scene.spawn(Actor::sprite(cx.assets.image("battle/backdrop.png")?));
        let wild = Fighter::spawn(cx, self.wild.clone(), Side::Wild)?;
        let partner = Fighter::spawn(cx, cx.game.partner.clone(), Side::Partner)?;
        let caption = cx.show(Textbox::new("").passive());
        cx.script(async move |s| {
            let mut fight = Fight { s, partner, wild, caption };
            let outcome = fight.play().await;
            fight.s.with(|cx| cx.game.partner = fight.partner.monster);
            fight.s.with(|cx| cx.audio.stop_music(FADE));
            fight.s.fade_out(if outcome == Outcome::Lost { Color::BLACK } else { Color::WHITE }, FADE).await;
            fight.s.close(outcome);
        });
        Ok(())
    }

    fn is_opaque(&self) -> bool {
        true
    }
}

struct Fighter {
    monster: Monster,
    /// Holds the sprite and the ground that it stands on.
    stand: ActorId,
    sprite: ActorId,
    status: Status,
}

impl Fighter {
    /// Starts off screen, on the far side from its spot.
    fn spawn(cx: &mut Context<Game>, monster: Monster, side: Side) -> Result<Self> {
        let (start, picture, name) = match side {
            Side::Partner => (PARTNER_SPOT.with_x(450.0), "back", "partner"),
            Side::Wild => (WILD_SPOT.with_x(-66.0), "front", "wild"),
        };
        let stand = cx.scene.spawn(Actor::group().at(start));
        cx.scene.spawn_under(stand, Actor::sprite(cx.assets.image("battle/platform.png")?).anchor(Vec2::splat(0.5)));
        // What drops below the ground is cut off.
        let above_ground =
            cx.scene.spawn_under(stand, Actor::group().clip(Rect::new(vec2(-64.0, -80.0), vec2(128.0, 84.0))));
        let sprite = cx.scene.spawn_under(above_ground, monster.species.sprite(picture, &mut cx.assets)?.name(name));
        let status = Status::show(cx, &monster, side);
        cx.scene.actor_mut(status.actor).set_opacity(0.0);
        Ok(Self { monster, stand, sprite, status })
    }

    /// Plays an effect from its side of the screen.
    fn sound(&self, s: &Script<Game>, file: &str) {
        s.with(|cx| {
            let pan = cx.scene.actor(self.stand).position().x / cx.scene.size().x - 0.5;
            cx.audio.effect(file).pan(pan);
        });
    }
}

struct Fight {
    s: Script<Game>,
    partner: Fighter,
    wild: Fighter,
    /// The message box, for what cannot be dismissed.
    caption: WidgetId<Textbox>,
}

impl Fight {
    async fn play(&mut self) -> Outcome {
        self.introduce().await;
        loop {
            self.caption(format!("What will {} do?", self.partner.monster.name()));
            let commands = Menu::new([("Fight", Command::Fight), ("Run", Command::Run)]);
            if let Command::Run = self.s.choose(commands.width(96.0).anchor(Anchor::BottomRight)).await {
                self.caption("You got away safely!".into());
                self.partner.sound(&self.s, "sound/run.ogg");
                self.s.wait(secs(0.5)).await;
                return Outcome::Fled;
            }
            let partner_is_first = self.partner.monster.strikes_before(&self.wild.monster);
            for side in if partner_is_first { [Side::Partner, Side::Wild] } else { [Side::Wild, Side::Partner] } {
                self.attack(side).await;
                if self.wild.monster.hp == 0 {
                    self.faint(
                        &self.wild,
                        "sound/victory.ogg",
                        format!("The wild {} fainted!", self.wild.monster.name()),
                    )
                    .await;
                    self.reward().await;
                    return Outcome::Won;
                }
                if self.partner.monster.hp == 0 {
                    self.faint(&self.partner, "sound/defeat.ogg", format!("{} fainted!", self.partner.monster.name()))
                        .await;
                    return Outcome::Lost;
                }
            }
        }
    }

    async fn introduce(&self) {
        let s = &self.s;
        s.fade_in(FADE).await;
        s.tween(Tween::position(self.wild.stand, WILD_SPOT, secs(1.0)).ease(Ease::Out));
        s.tween(Tween::position(self.partner.stand, PARTNER_SPOT, secs(1.0)).ease(Ease::Out)).await;
        s.tween(Tween::opacity(self.wild.status.actor, 1.0, secs(0.15)));
        s.tween(Tween::opacity(self.partner.status.actor, 1.0, secs(0.15))).await;
        s.say(format!("A wild {} leaps out of the grass!", self.wild.monster.name())).await;
        s.say(format!("Go, {}!", self.partner.monster.name())).await;
    }

    async fn attack(&mut self, side: Side) {
        self.caption(match side {
            Side::Partner => format!("{} attacks!", self.partner.monster.name()),
            Side::Wild => format!("The wild {} attacks!", self.wild.monster.name()),
        });
        let (s, (attacker, defender)) = (
            &self.s,
            match side {
                Side::Partner => (&self.partner, &mut self.wild),
                Side::Wild => (&self.wild, &mut self.partner),
            },
        );
        s.wait(secs(0.5)).await;
        attacker.sound(s, "sound/attack.ogg");
        blink(s, attacker.sprite, |sprite, on| _ = sprite.set_flash(f32::from(on))).await;
        defender.sound(s, "sound/hit.ogg");
        blink(s, defender.sprite, |sprite, on| _ = sprite.set_opacity(if on { 64.0 / 255.0 } else { 1.0 })).await;
        let hp = defender.monster.hp_after_blow(&attacker.monster);
        defender.status.run_hp_to(s, hp).await;
        defender.monster.hp = hp;
    }

    async fn faint(&self, fighter: &Fighter, jingle: &str, message: String) {
        fighter.sound(&self.s, "sound/faint.ogg");
        self.s.with(|cx| cx.audio.stop_music(secs(0.2)));
        self.s.tween(Tween::position(fighter.sprite, vec2(0.0, 68.0), secs(0.2)).ease(Ease::In)).await;
        self.s.with(|cx| _ = cx.audio.jingle(jingle));
        self.caption(String::new());
        self.s.say(message).await;
    }

    async fn reward(&mut self) {
        let (xp, name) = (self.wild.monster.xp_reward(), self.partner.monster.name().to_owned());
        self.s.with(|cx| cx.scene.despawn(self.wild.status.actor));
        self.caption(format!("{name} earned {xp} XP!"));
        let (s, Fighter { monster, status, .. }) = (&self.s, &mut self.partner);
        s.wait(secs(1.5)).await;
        monster.xp += xp as f32;
        loop {
            s.with(|cx| _ = cx.audio.effect("sound/xp.ogg"));
            s.tween(status.xp_to(monster)).await;
            let Some(gains) = s.with(|cx| monster.level_up(&mut cx.random)) else { break };
            let table = s.with(|cx| {
                cx.audio.jingle("sound/level_up.ogg");
                status.set(cx, monster);
                show_gains(cx, monster.stats, gains)
            });
            s.say(format!("{name} grew to level {}!", monster.level)).await;
            s.with(|cx| {
                cx.scene.despawn(table);
                cx.edit(self.caption, |caption| caption.set_text(""));
            });
        }
    }

    fn caption(&self, text: String) {
        self.s.with(|cx| cx.edit(self.caption, |caption| caption.set_text(text)));
    }
}

/// Switches something about a sprite on and off, three times.
async fn blink(s: &Script<Game>, sprite: ActorId, set: fn(&mut ActorMut, bool)) {
    let mut on = false;
    let toggle = move |cx: &mut Context<Game>| {
        on = !on;
        set(&mut cx.scene.actor_mut(sprite), on);
    };
    s.with(|cx| cx.every(BLINK, toggle).limit(6)).await;
}
