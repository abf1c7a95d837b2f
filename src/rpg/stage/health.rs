//! Blows, healing and statuses, as they land.

use super::show::Show;
use crate::{
    Color, Result, Ticks,
    rpg::{
        RpgGame,
        battle::{Cause, Side, Who},
        scenery::sparks,
        screens::paint::BLUE,
        tables::{Stat, Status},
    },
    secs,
};

pub(super) const GREEN: Color = Color::rgb(140, 232, 128);
const GOLD: Color = Color::rgb(255, 212, 92);
const ORANGE: Color = Color::rgb(255, 140, 72);

impl<G: RpgGame> Show<G> {
    /// With `is_shared`, the next event is the same move landing on another, and is not kept waiting.
    pub(super) async fn hurt(&self, who: Who, amount: u32, hp: u32, cause: Cause, is_shared: bool) -> Result<()> {
        let (is_critical, factor) = match cause {
            Cause::Hit { is_critical, effectiveness } => (is_critical, effectiveness),
            _ => (false, 1.0),
        };
        match cause {
            Cause::Status(status) => self.suffer("battle-hurt-by", who, &self.tables.statuses[status]).await?,
            Cause::Recoil => self.tell("battle-recoil", who, &[]).await,
            _ => {}
        }
        let Some(seat) = self.standing(who) else { return Ok(()) };
        let (s, is_strong, time) = (&self.s, is_critical || factor > 1.0, self.caption.time(0.36));
        let own = if is_strong { "strong_hit" } else { "weak_hit" };
        let has_own = (is_strong || factor < 1.0) && self.tables.battle.sounds.contains_key(own);
        self.sound(if has_own { own } else { "hit" }, Some(who));
        self.popup(who, &amount.to_string(), if is_strong { GOLD } else { Color::WHITE });
        if is_strong {
            self.quake(0.3);
        }
        s.with(|cx| seat.figure.pose(&mut cx.scene, "hurt"));
        s.tween(seat.figure.blink(time, self.is_gentle()));
        s.tween(seat.figure.shudder(time));
        self.run_bar(who, |reading| &mut reading.hp, hp as f32, time);
        if hp > 0 {
            s.with(|cx| _ = cx.after(time, move |cx| seat.figure.end_pose(&mut cx.scene, "hurt")));
        }
        if !is_shared {
            s.wait(time).await;
        }
        Ok(())
    }

    pub(super) async fn heal(&self, who: Who, amount: u32, hp: u32, cause: Cause, is_shared: bool) -> Result<()> {
        let time = self.caption.time(0.4);
        if !self.is_side_view() || self.standing(who).is_none() {
            let key = if cause == Cause::Drain { "battle-drained" } else { "battle-healed" };
            self.tell(key, who, &[("amount", amount.into())]).await;
        }
        self.sound("heal", Some(who));
        self.popup(who, &amount.to_string(), GREEN);
        self.stream(who, GREEN, true)?;
        self.run_bar(who, |reading| &mut reading.hp, hp as f32, time);
        self.s.wait(if is_shared { Ticks(0) } else { time }).await;
        Ok(())
    }

    pub(super) async fn change_mp(&self, who: Who, by: i32, mp: u32) {
        let key = if by < 0 { "battle-mp-lost" } else { "battle-mp-gained" };
        self.tell(key, who, &[("amount", by.unsigned_abs().into())]).await;
        self.sound(if by < 0 { "stat_down" } else { "heal" }, Some(who));
        self.popup(who, &by.unsigned_abs().to_string(), BLUE);
        self.run_bar(who, |reading| &mut reading.mp, mp as f32, secs(0.3));
    }

    pub(super) async fn fall(&self, who: Who) {
        let (s, Some(seat)) = (&self.s, self.standing(who)) else { return };
        if !self.is_side_view() || who.side == Side::Party {
            self.tell("battle-fell", who, &[]).await;
        }
        self.sound("faint", Some(who));
        self.edit(who, |reading| reading.statuses.clear());
        if !self.is_side_view() {
            self.cry(who, 0.8);
            s.tween(s.with(|cx| seat.figure.sink(&mut cx.scene, self.caption.time(0.3)))).await;
        } else if who.side == Side::Foes {
            s.tween(seat.figure.dissolve(self.caption.time(0.35))).await;
        }
        self.leave(who);
    }

    /// Tells of a status, and plays its sound and its animation.
    pub(super) async fn suffer(&self, key: &str, who: Who, status: &Status) -> Result<()> {
        let name = self.s.with(|cx| cx.name_of(status));
        self.tell(key, who, &[("status", name.into()), ("id", status.id.as_str().into())]).await;
        self.play_file(status.sound.as_ref(), Some(who));
        match &status.animation {
            Some(path) => self.play_file_over(self.standing(who).as_slice(), Some(path)).await,
            None => self.stream(who, status.color.unwrap_or(ORANGE), true),
        }
    }

    pub(super) async fn shift(&self, who: Who, stat: &Stat, by: i8, stage: i8) -> Result<()> {
        let key = match (by, stage) {
            (1.., _) => "battle-stat-rose",
            (..0, _) => "battle-stat-fell",
            (0, 1..) => "battle-stat-at-top",
            (0, _) => "battle-stat-at-bottom",
        };
        let name = self.s.with(|cx| cx.name_of(stat));
        self.tell(key, who, &[("stat", name.into()), ("stages", u32::from(by.unsigned_abs()).into())]).await;
        if by != 0 {
            self.sound(if by > 0 { "stat_up" } else { "stat_down" }, Some(who));
            self.stream(who, if by > 0 { ORANGE } else { BLUE }, by > 0)?;
        }
        Ok(())
    }

    pub(super) fn stream(&self, who: Who, color: Color, is_rising: bool) -> Result<()> {
        if let Some(seat) = self.standing(who) {
            let area = self.area(&seat);
            self.s.tween(seat.figure.tint(color, secs(0.55)));
            self.spawn(self.s.with(|cx| sparks::stream(&mut cx.assets, area, color, is_rising))?);
        }
        Ok(())
    }

    /// Bounces a number or a word over a fighter, in the side view.
    pub(super) fn popup(&self, who: Who, words: &str, color: Color) {
        if let Some(area) = self.standing(who).filter(|_| self.is_side_view()).map(|seat| self.area(&seat)) {
            let popup = self.spawn(self.s.with(|cx| sparks::popup(&mut cx.fonts, &cx.theme.text, words, color)));
            self.s.with(|cx| _ = cx.scene.actor_mut(popup).set_z(2));
            self.s.tween(sparks::bounce(popup, area.center().with_y((area.min.y - 4.0).max(52.0))));
        }
    }
}
