//! The state that the game is played in.

use super::{BOW, DODGE, Game, brains::brains, hud::Hud, quest, screens};
use tallgrass::{
    action::{Happening, Thing, ThingId, ZoneView},
    prelude::*,
};

const SEED: u64 = 1;
const MOST_ARROWS: u32 = 30;
/// The light that the evening passes through, and how long that takes.
const DUSK: [Color; 4] =
    [Color::rgb(255, 244, 224), Color::rgb(255, 200, 164), Color::rgb(168, 128, 176), Color::rgb(80, 88, 160)];
const EVENING: Ticks = secs(90.0);
const DODGE_EVERY: Ticks = secs(0.6);
/// A press that comes while the hero is busy is kept for this many ticks.
const PATIENCE: u32 = 10;

#[derive(Default)]
pub struct Wilds {
    hero: ThingId,
    view: ZoneView,
    hud: Hud,
    darkness: ActorId,
    /// The move that was last asked for, and the time until which that stands.
    wish: (&'static str, u32),
    /// The time from which the hero can dodge again.
    next_dodge: u32,
    /// The ticks for which the world holds still, to give a blow weight.
    hit_stop: u32,
    is_new: bool,
    is_over: bool,
}

impl State<Game> for Wilds {
    fn enter(&mut self, cx: &mut Context<Game>) -> Result<()> {
        let Game { zone, arrows, .. } = &mut cx.game;
        zone.open(&mut cx.assets, "wilds.ron", &brains()?, SEED)?;
        self.hero = zone.find("hero")?;
        if let Some(start) = zone.get(self.hero).map(Thing::position).filter(|_| self.is_new) {
            let ember = zone.spawn("ember", start + vec2(-12.0, 1.0))?;
            zone.attach(ember, self.hero)?;
            *arrows = 12;
            cx.script(screens::opening);
        }
        self.view = ZoneView::spawn(&mut cx.scene, &cx.game.zone, self.hero);
        self.darkness = cx.scene.spawn_under(self.view.camera(), Actor::new(Shape::Darkness).z(1));
        self.hud = Hud::new(cx)?;
        self.show(cx);
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<Game>) -> Result<()> {
        for (action, a_move) in [(Action::Confirm, "swing"), (BOW, "shoot"), (DODGE, "dodge")] {
            if cx.input.pressed(action) {
                self.wish = (a_move, cx.game.time + PATIENCE);
            }
        }
        if cx.input.pressed(Action::Menu) && !self.is_over {
            cx.script(screens::pause);
        } else if self.hit_stop > 0 {
            self.hit_stop -= 1;
        } else {
            self.steer(cx)?;
            for happening in cx.game.zone.tick(self.view.area(), &mut cx.random)? {
                self.answer(cx, happening)?;
            }
            self.judge(cx)?;
            self.show(cx);
        }
        Ok(())
    }
}

impl Wilds {
    /// A game from its beginning. The default goes on from a save.
    pub fn new_game() -> Self {
        Self { is_new: true, ..Self::default() }
    }

    fn steer(&mut self, cx: &mut Context<Game>) -> Result<()> {
        let Game { zone, arrows, time, .. } = &mut cx.game;
        let Some(hero) = zone.get_mut(self.hero) else { return Ok(()) };
        hero.walk(cx.input.movement());
        if hero.is_busy() || *time >= self.wish.1 || self.wish.0 == "dodge" && *time < self.next_dodge {
            return Ok(());
        }
        let (a_move, _) = std::mem::take(&mut self.wish);
        if a_move == "shoot" && *arrows == 0 {
            cx.audio.effect("sound/refuse.wav");
            return Ok(());
        }
        if a_move == "dodge" {
            self.next_dodge = *time + DODGE_EVERY.0;
        }
        *arrows -= u32::from(a_move == "shoot");
        hero.start(a_move)?;
        Ok(())
    }

    fn answer(&mut self, cx: &mut Context<Game>, happening: Happening) -> Result<()> {
        let is_foe = |id| cx.game.zone.get(id).is_some_and(|thing| thing.team() == "wild");
        match happening {
            Happening::Hit { thing, .. } if thing == self.hero => {
                cx.screen.shake(1.5, 14.0, secs(0.15));
                self.hit_stop = 5;
            }
            Happening::Hit { thing, by, .. } if by == self.hero && is_foe(thing) => self.hit_stop = 3,
            Happening::Died { kind, .. } if ["murk", "wolf", "puffcap", "cairn"].contains(&&*kind) => {
                cx.game.felled += 1
            }
            Happening::Collected { kind, .. } if &*kind == "quiver" => {
                cx.game.arrows = MOST_ARROWS.min(cx.game.arrows + 5)
            }
            Happening::Performed { name, .. } if ["stomp", "roar", "wake"].contains(&&*name) => {
                cx.screen.shake(2.5, 14.0, secs(0.4));
            }
            Happening::Entered { thing, area } if thing == self.hero => quest::arrive(cx, self.hero, &area)?,
            _ => {}
        }
        Ok(())
    }

    /// Moves the quest on, and ends the game if it is won or lost.
    fn judge(&mut self, cx: &mut Context<Game>) -> Result<()> {
        cx.game.time += 1;
        if self.is_over {
            return Ok(());
        }
        quest::advance(cx, self.hero)?;
        let Game { zone, quest, .. } = &mut cx.game;
        self.is_over = quest.is_won() || zone.get(self.hero).is_none();
        if quest.is_won() {
            let foes = zone.near(self.view.area().center(), 400.0).filter(|thing| thing.team() == "wild");
            for (foe, position) in foes.map(|foe| (foe.id(), foe.position())).collect::<Vec<_>>() {
                zone.despawn(foe);
                zone.spawn("puff", position)?;
            }
            cx.tween(Tween::color(self.darkness, DUSK[1], secs(3.0)));
            cx.background(screens::victory);
        } else if self.is_over {
            cx.background(screens::defeat);
        }
        Ok(())
    }

    fn show(&mut self, cx: &mut Context<Game>) {
        let evening = (cx.game.time as f32 / EVENING.0 as f32).min(1.0) * 3.0;
        let light = if cx.game.quest.is_won() { self.view.light - 0.006 } else { (evening - 1.0) / 2.0 };
        self.view.light = light.max(0.0);
        self.view.show(&cx.game.zone, &mut cx.scene, &mut cx.audio);
        self.hud.show(cx, self.hero, self.view.area());
        if !self.is_over {
            let stage = (evening as usize).min(2);
            cx.scene.actor_mut(self.darkness).set_color(DUSK[stage].lerp(DUSK[stage + 1], evening - stage as f32));
            let is_boss_up = cx.game.quest.boss(&cx.game.zone).is_some();
            let music = if evening < 2.0 { "sound/day.ogg" } else { "sound/night.ogg" };
            cx.audio.music(if is_boss_up { "sound/boss.ogg" } else { music }).fade(secs(1.5));
        }
    }
}
