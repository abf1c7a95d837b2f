//! Coming onto the field, and leaving it.

use super::{plate::Reading, show::Show};
use crate::{
    Color, Result, Sheet, Ticks,
    geom::{Vec2, vec2},
    rpg::{
        RpgGame,
        battle::{BattleEvent, Side, Who},
        scenery::{art, figure::Figure, sparks, stand_ins},
    },
    scene::Actor,
    secs,
    state::{Ease, Tween},
};
use std::f32::consts::TAU;

impl<G: RpgGame> Show<G> {
    /// Plays the first events of the battle, from a black screen.
    pub(super) async fn open(&self, events: &[BattleEvent]) -> Result<()> {
        let (s, trainer) = (&self.s, self.trainer_name());
        let count = events.iter().take_while(|event| matches!(event, BattleEvent::Entered { .. })).count();
        let is_of =
            |side| move |event: &&BattleEvent| matches!(event, BattleEvent::Entered { who, .. } if who.side == side);
        // Those with a keeper are sent out, and the rest are there from the start.
        let keepers = [(Side::Foes, trainer.is_some()), (Side::Party, true)]
            .map(|(side, has_one)| (side, has_one && !self.is_side_view(), events[..count].iter().filter(is_of(side))));
        let mut pictures = Vec::new();
        for (side, is_kept, entrances) in keepers.clone() {
            pictures.push(if is_kept { self.keeper(side)? } else { None });
            entrances.filter(|_| !is_kept).try_for_each(|&event| self.place(event).map(drop))?;
        }
        self.slide_in().await;
        let foes: Vec<_> = self.cast.borrow().standing(Side::Foes).map(|seat| seat.who).collect();
        [Side::Foes, Side::Party].into_iter().for_each(|side| self.show_panel(side));
        match (trainer, foes.first()) {
            (Some(name), _) => self.caption.tell("battle-challenged", &[("name", name.into())]).await,
            (_, Some(&first)) => {
                let key = if self.is_side_view() { "battle-met" } else { "battle-met-wild" };
                let name = s.with(|cx| cx.fighter_name(&self.battle.borrow().fighter(first)));
                self.caption.tell(key, &[("name", name.into()), ("count", (foes.len() as u32).into())]).await;
                self.cry(first, 1.0);
                self.standing(first).map(|seat| s.tween(seat.figure.hop(6.0, secs(0.2))));
            }
            _ => {}
        }
        for ((side, _, entrances), picture) in keepers.into_iter().zip(pictures).filter(|(keeper, _)| keeper.1) {
            self.caption.finish().await;
            if let Some(picture) = picture {
                s.tween(Tween::position(picture.stand, self.wings(side), secs(0.35)).ease(Ease::In));
            }
            for &event in entrances {
                self.send_out(event).await?;
            }
        }
        self.play(&events[count..]).await
    }

    async fn slide_in(&self) {
        let (s, time) = (&self.s, secs(0.6));
        for half in [Side::Foes, Side::Party].map(|side| self.cast.borrow().half(side)) {
            let distance = if self.is_side_view() { -0.4 } else { 0.85 } * half.ground.forward();
            s.with(|cx| {
                let start = Vec2::X * cx.scene.size().x * distance;
                cx.scene.actor_mut(half.group).set_position(start);
            });
            s.tween(Tween::position(half.group, Vec2::ZERO, time).ease(Ease::Out));
        }
        s.with(|cx| cx.screen.fade_in(secs(0.25)));
        s.wait(time).await;
    }

    /// Where a keeper waits, off the screen.
    pub(super) fn wings(&self, side: Side) -> Vec2 {
        let (ground, screen) = (self.cast.borrow().half(side).ground, self.s.with(|cx| cx.scene.size()));
        ground.middle(screen).with_x(screen.x / 2.0 - ground.forward() * (screen.x / 2.0 + 96.0))
    }

    /// Puts the trainer's or the player's picture on their platform, if there is one.
    pub(super) fn keeper(&self, side: Side) -> Result<Option<Figure>> {
        let (battle, half) = (self.battle.borrow(), self.cast.borrow().half(side));
        let path = match side {
            Side::Foes => battle.trainer().and_then(|trainer| trainer.picture.as_ref()),
            Side::Party => self.tables.battle.player.as_ref(),
        };
        let Some(path) = path else { return Ok(None) };
        self.s.with(|cx| {
            let (sheet, feet) = (cx.assets.sheet(path)?, half.ground.middle(cx.scene.size()));
            Ok(Some(Figure::spawn(&mut cx.scene, half.group, sheet, feet, false)))
        })
    }

    fn sheet(&self, who: Who) -> Result<Option<Sheet>> {
        let Some(species) = self.species(who) else { return Ok(None) };
        let hero = self.battle.borrow().fighter(who).looks(&self.tables);
        let battler = hero.and_then(|hero| hero.battler.as_ref());
        let forward = self.cast.borrow().half(who.side).ground.forward();
        let (path, look) = match who.side {
            Side::Foes => (species.front.as_ref(), Some(3.0 * forward)),
            Side::Party if self.is_side_view() => (battler.or(species.front.as_ref()), Some(3.0 * forward)),
            Side::Party => (species.back.as_ref().or(species.front.as_ref()).or(battler), None),
        };
        self.s.with(|cx| art::sheet_or_creature(&mut cx.assets, &self.tables, species, path, look)).map(Some)
    }

    /// What a fighter's plate says, if the screen has caught up with the rules.
    fn reading(&self, who: Who) -> Reading {
        let battle = self.battle.borrow();
        let (now, fighter) = (&battle[who], battle.fighter(who));
        let is_trained = who.side == Side::Foes && battle.trainer().is_some();
        Reading {
            name: self.plain_name(who),
            level: now.level,
            hp: now.hp as f32,
            most_hp: now.max_hp as f32,
            mp: now.mp as f32,
            most_mp: now.max_mp as f32,
            xp: fighter.xp / fighter.xp_needed(&self.tables),
            statuses: now.statuses().map(|status| self.tag(&self.tables.statuses[status])).collect(),
            team: battle.team(who.side).filter(|_| is_trained).map(|it| it == who || !battle[it].is_fallen()).collect(),
        }
    }

    /// Puts a fighter on the field at once. It gives the fighter, unless that has fallen already.
    fn place(&self, entrance: BattleEvent) -> Result<Option<Who>> {
        let BattleEvent::Entered { who, place, hp, max_hp, mp, status } = entrance else { return Ok(None) };
        let Some(sheet) = self.sheet(who)? else { return Ok(None) };
        let statuses = status.map(|status| self.tag(&self.tables.statuses[status])).into_iter().collect();
        let reading = Reading { hp: hp as f32, most_hp: max_hp as f32, mp: mp as f32, statuses, ..self.reading(who) };
        self.s.with(|cx| self.cast.borrow_mut().enter(cx, who, place, sheet, reading));
        if hp == 0 {
            self.leave(who);
        }
        Ok(Some(who).filter(|_| hp > 0))
    }

    pub(super) async fn send_out(&self, entrance: BattleEvent) -> Result<()> {
        self.caption.finish().await;
        let Some(seat) = self.place(entrance)?.and_then(|who| self.seat(who)) else { return Ok(()) };
        let (s, who, trainer) = (&self.s, seat.who, self.trainer_name());
        let is_thrown = !self.is_side_view() && (who.side == Side::Party || trainer.is_some());
        let key = match (who.side, &trainer) {
            (Side::Party, _) => "battle-go",
            (Side::Foes, Some(_)) => "battle-sent-out",
            (Side::Foes, None) => "battle-appeared",
        };
        s.with(|cx| _ = cx.scene.actor_mut(seat.figure.sprite).set_visible(false));
        let values = [("name", self.plain_name(who).into()), ("trainer", trainer.unwrap_or_default().into())];
        self.caption.tell(key, &values).await;
        if is_thrown {
            let from = self.wings(who.side).lerp(seat.spot, 0.45) - vec2(0.0, 40.0);
            let basket = self.spawn(Actor::sprite(stand_ins::basket()).anchor(Vec2::splat(0.5)).at(from));
            s.tween(sparks::toss(basket, from, seat.spot - vec2(0.0, 8.0), 30.0, TAU, self.caption.time(0.35))).await;
            s.with(|cx| cx.scene.despawn(basket));
        }
        self.sound("send_out", Some(who));
        self.spawn(s.with(|cx| sparks::burst(&mut cx.assets, seat.spot - vec2(0.0, 12.0), Color::WHITE))?);
        s.tween(seat.figure.pop(true, self.caption.time(0.25))).await;
        self.cry(who, 1.0);
        self.show_panel(who.side);
        Ok(())
    }

    pub(super) async fn call_back(&self, who: Who) {
        let Some(seat) = self.standing(who) else { return };
        self.tell(if who.side == Side::Party { "battle-come-back" } else { "battle-withdrew" }, who, &[]).await;
        self.sound("throw", Some(who));
        self.s.tween(seat.figure.pop(false, self.caption.time(0.25))).await;
        self.cast.borrow_mut().set_standing(who, false);
        self.show_panel(who.side);
    }

    /// Takes a fighter out of the action. A hero lies where they fell, and anyone else is gone.
    pub(super) fn leave(&self, who: Who) {
        let Some(seat) = self.seat(who) else { return };
        self.cast.borrow_mut().set_standing(who, false);
        self.s.with(|cx| {
            if !self.is_hero(who) || !seat.figure.pose(&mut cx.scene, "fallen") {
                cx.scene.actor_mut(seat.figure.stand).set_opacity(if self.is_hero(who) { 0.35 } else { 0.0 });
            }
        });
        self.show_panel(who.side);
    }

    /// Brings a revived fighter back, if it still has a place.
    pub(super) fn stand_up(&self, who: Who, hp: u32) -> Result<()> {
        let place =
            self.cast.borrow().place_of(who).or(self.battle.borrow()[who].place.filter(|_| who.side == Side::Foes));
        let Some(place) = place else { return Ok(()) };
        self.redraw(who, place, hp)
    }

    pub(super) async fn transform(&self, who: Who, hp: u32) -> Result<()> {
        let Some(seat) = self.standing(who) else { return Ok(()) };
        self.sound("stat_up", Some(who));
        self.quake(0.6);
        self.s.tween(Tween::flash(seat.figure.sprite, 1.0, secs(0.5))).await;
        let place = self.cast.borrow().place_of(who).unwrap_or(who.index);
        self.redraw(who, place, hp)?;
        self.cry(who, 1.0);
        let Some(seat) = self.standing(who) else { return Ok(()) };
        self.s.with(|cx| {
            cx.screen.flash(Color::WHITE, Ticks(20));
            cx.scene.actor_mut(seat.figure.sprite).set_flash(1.0);
        });
        self.s.tween(Tween::flash(seat.figure.sprite, 0.0, secs(0.5))).await;
        Ok(())
    }

    fn redraw(&self, who: Who, place: usize, hp: u32) -> Result<()> {
        let Some(sheet) = self.sheet(who)? else { return Ok(()) };
        let mut reading = Reading { hp: hp as f32, ..self.reading(who) };
        self.edit(who, |shown| reading.statuses = std::mem::take(&mut shown.statuses));
        self.s.with(|cx| self.cast.borrow_mut().enter(cx, who, place, sheet, reading));
        self.show_panel(who.side);
        Ok(())
    }

    fn show_panel(&self, side: Side) {
        self.s.with(|cx| self.cast.borrow().show_panel(&mut cx.scene, side));
    }
}
