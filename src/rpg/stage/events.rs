//! Playing what the rules say has happened.

use super::{health::GREEN, show::Show};
use crate::{
    Color, Result,
    geom::Vec2,
    rpg::{
        RpgGame,
        battle::{BattleEvent, Cause, Side, Who},
        screens::paint::BLUE,
        tables::{Effect, Item, Key, Move, Target},
    },
    secs,
    state::{Ease, Tween},
};

/// The fighter that a move or an item lands on in this event.
fn landing(event: &BattleEvent) -> Option<Who> {
    match *event {
        BattleEvent::Damaged { who, cause: Cause::Hit { .. } | Cause::Effect | Cause::Fatigue, .. }
        | BattleEvent::Healed { who, cause: Cause::Effect, .. }
        | BattleEvent::Missed { who } => Some(who),
        _ => None,
    }
}

/// What there is to say about a run of blows, once they have all landed.
#[derive(Default)]
struct Remarks {
    is_critical: bool,
    is_strong: bool,
    is_weak: bool,
    /// The last who was struck, and how many times running.
    hits: Option<(Who, u32)>,
}

impl<G: RpgGame> Show<G> {
    pub(super) async fn play(&self, events: &[BattleEvent]) -> Result<()> {
        let mut remarks = Remarks::default();
        for (index, event) in events.iter().enumerate() {
            let next = events.get(index + 1).and_then(landing);
            let is_shared = landing(event).zip(next).is_some_and(|(this, next)| this != next);
            self.play_one(*event, is_shared).await?;
            if let BattleEvent::Damaged { who, cause: Cause::Hit { is_critical, effectiveness }, .. } = *event {
                remarks.is_critical |= is_critical;
                remarks.is_strong |= effectiveness > 1.0;
                remarks.is_weak |= effectiveness < 1.0;
                remarks.hits = Some((who, remarks.hits.filter(|hits| hits.0 == who).map_or(1, |hits| hits.1 + 1)));
            }
            if next.is_none() {
                self.remark(std::mem::take(&mut remarks)).await;
            }
        }
        self.step_back().await;
        Ok(())
    }

    /// One message holds them all, to keep the turn short.
    async fn remark(&self, remarks: Remarks) {
        let hits = remarks.hits.map_or(0, |hits| hits.1);
        let all = [
            ("battle-hits", hits > 1),
            ("battle-critical", remarks.is_critical),
            ("battle-strong", remarks.is_strong),
            ("battle-weak", remarks.is_weak && !remarks.is_strong),
        ];
        let format = |key| self.s.with(|cx| cx.translation.format(key, &[("count", hits.into())]));
        let parts: Vec<_> = all.into_iter().filter(|it| it.1).map(|it| format(it.0)).collect();
        if !parts.is_empty() {
            self.caption.tell_text(parts.join(" ")).await;
        }
    }

    async fn play_one(&self, event: BattleEvent, is_shared: bool) -> Result<()> {
        let tables = &self.tables;
        if matches!(
            event,
            BattleEvent::UsedMove { .. }
                | BattleEvent::UsedItem { .. }
                | BattleEvent::Skipped { .. }
                | BattleEvent::Script(_)
        ) {
            self.step_back().await;
        }
        match event {
            BattleEvent::Entered { .. } => self.send_out(event).await?,
            BattleEvent::Withdrew { who } => self.call_back(who).await,
            BattleEvent::UsedMove { who, used, target, mp } => self.use_move(who, used, target, mp).await?,
            BattleEvent::UsedItem { who, item, target } => self.use_item(who, &tables.items[item], target).await?,
            BattleEvent::Missed { who } => self.dodge(who, is_shared).await,
            BattleEvent::Unaffected { who } => self.tell("battle-unaffected", who, &[]).await,
            BattleEvent::Failed { who } => self.tell("battle-failed", who, &[]).await,
            BattleEvent::Damaged { who, amount, hp, cause } => self.hurt(who, amount, hp, cause, is_shared).await?,
            BattleEvent::Healed { who, amount, hp, cause } => self.heal(who, amount, hp, cause, is_shared).await?,
            BattleEvent::MpChanged { who, by, mp } => self.change_mp(who, by, mp).await,
            BattleEvent::UsesRestored { who } => {
                self.tell("battle-uses-restored", who, &[]).await;
                self.sound("heal", Some(who));
            }
            BattleEvent::Fell { who } => self.fall(who).await,
            BattleEvent::Revived { who, hp } => {
                self.tell("battle-revived", who, &[]).await;
                self.sound("heal", Some(who));
                self.stand_up(who, hp)?;
                self.stream(who, GREEN, true)?;
            }
            BattleEvent::Inflicted { who, status } => {
                self.suffer("battle-inflicted", who, &tables.statuses[status]).await?;
                let tag = self.tag(&tables.statuses[status]);
                self.edit(who, |reading| reading.statuses.push(tag));
            }
            BattleEvent::Cured { who, status } => {
                let (status, name) = (&tables.statuses[status], self.s.with(|cx| cx.name_of(&tables.statuses[status])));
                self.tell("battle-cured", who, &[("status", name.into()), ("id", status.id.as_str().into())]).await;
                self.edit(who, |reading| reading.statuses.retain(|tag| tag.0 != status.id));
                self.stream(who, Color::WHITE, true)?;
            }
            BattleEvent::Skipped { who, status } => {
                self.suffer("battle-skipped", who, &tables.statuses[status]).await?
            }
            BattleEvent::Staged { who, stat, by, stage } => self.shift(who, &tables.stats[stat], by, stage).await?,
            BattleEvent::Guarded { who } => {
                self.tell("battle-guards", who, &[]).await;
                self.sound("guard", Some(who));
                self.stream(who, BLUE, true)?;
            }
            BattleEvent::Fled { who, succeeded } => self.flee(who, succeeded).await,
            BattleEvent::Catch { who, item, wobbles, is_caught } => {
                self.throw(who, &tables.items[item], wobbles, is_caught).await?;
            }
            BattleEvent::Transformed { who, hp, .. } => self.transform(who, hp).await?,
            BattleEvent::Tired => self.caption.tell("battle-tired", &[]).await,
            BattleEvent::Script(index) => {
                self.caption.clear().await;
                let node = self.battle.borrow().script(index).map(str::to_owned);
                if let Some(node) = node {
                    self.s.talk(&node).await;
                }
            }
            BattleEvent::Turn(_) | BattleEvent::Ended(_) => {}
        }
        Ok(())
    }

    async fn use_move(&self, who: Who, key: Key<Move>, target: Option<Who>, mp: u32) -> Result<()> {
        let used = &self.tables.moves[key];
        let is_plain = self.tables.rules.attack_move.as_ref().is_some_and(|attack| attack.key() == key);
        let name = self.s.with(|cx| cx.name_of(used));
        self.tell(if is_plain { "battle-attacks" } else { "battle-used" }, who, &[("move", name.into())]).await;
        self.run_bar(who, |reading| &mut reading.mp, mp as f32, secs(0.2));
        self.perform(who, used, &self.aimed_at(who, used.target, target)).await
    }

    async fn use_item(&self, who: Who, item: &Item, target: Option<Who>) -> Result<()> {
        let is_thrown = item.effects.iter().any(|effect| matches!(effect, Effect::Catch(_)));
        let (key, user) = match (who.side, self.trainer_name()) {
            (Side::Party, _) if is_thrown => ("battle-threw", String::new()),
            (Side::Party, _) if !self.is_side_view() => ("battle-you-used", String::new()),
            (Side::Foes, Some(trainer)) => ("battle-used-item", trainer),
            _ => ("battle-used-item", self.name(who)),
        };
        let name = self.s.with(|cx| cx.name_of(item));
        self.caption.tell(key, &[("name", user.into()), ("item", name.into())]).await;
        self.step_forward(who).await;
        self.play_file(item.sound.as_ref(), Some(who));
        self.play_file_over(&self.aimed_at(who, item.target, target), item.animation.as_ref()).await
    }

    async fn dodge(&self, who: Who, is_shared: bool) {
        let Some(seat) = self.standing(who) else { return };
        let back = -self.cast.borrow().half(who.side).ground.forward();
        self.sound("miss", Some(who));
        self.popup(who, &self.s.with(|cx| cx.translation.text("battle-miss")), Color::rgb(200, 204, 224));
        let dodge = self.s.tween(seat.figure.lunge(Vec2::X * 14.0 * back, self.caption.time(0.3)));
        if !self.is_side_view() {
            self.tell("battle-dodged", who, &[]).await;
        } else if !is_shared {
            dodge.await;
        }
    }

    async fn flee(&self, who: Who, succeeded: bool) {
        let key = match (succeeded, who.side) {
            (true, Side::Party) => "battle-got-away",
            (true, Side::Foes) => "battle-fled",
            (false, _) => "battle-no-escape",
        };
        self.tell(key, who, &[]).await;
        self.sound(if succeeded { "run" } else { "miss" }, Some(who));
        let (back, time) = (-self.cast.borrow().half(who.side).ground.forward(), secs(0.4));
        let width = self.s.with(|cx| cx.scene.size().x);
        let runners = self.aimed_at(who, Target::Allies, Some(who).filter(|who| who.side == Side::Foes));
        for seat in runners {
            self.cast.borrow_mut().set_standing(seat.who, !succeeded);
            self.s.tween(match succeeded {
                true => {
                    Tween::position(seat.figure.stand, seat.spot + Vec2::X * back * width * 0.7, time).ease(Ease::In)
                }
                false => seat.figure.lunge(Vec2::X * back * 20.0, time),
            });
        }
    }
}
