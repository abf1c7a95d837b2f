//! A move on its way from the user to its targets.

use super::{cast::Seat, show::Show};
use crate::{
    Color, Result, Sheet, Ticks,
    geom::{Vec2, vec2},
    rpg::{
        RpgGame,
        battle::{Side, Who},
        scenery::{art, sparks},
        tables::{Motion, Move, Target},
    },
    scene::{Actor, ActorId},
    state::{Ease, Tween},
};
use std::f32::consts::PI;

/// How far a hero steps forward to act.
const STEP: f32 = 14.0;

impl<G: RpgGame> Show<G> {
    /// Those that a move or an item is aimed at, and who are on the field.
    pub(super) fn aimed_at(&self, user: Who, kind: Target, target: Option<Who>) -> Vec<Seat> {
        let side = if kind.is_hostile() { user.side.other() } else { user.side };
        match target {
            Some(target) => self.seat(target).into_iter().collect(),
            None => self.cast.borrow().standing(side).cloned().collect(),
        }
    }

    /// Plays a move up to the moment at which it lands.
    pub(super) async fn perform(&self, who: Who, used: &Move, targets: &[Seat]) -> Result<()> {
        let (s, Some(user)) = (&self.s, self.seat(who)) else { return Ok(()) };
        let color = art::color_of(&self.tables, used.element.as_ref());
        let sheet = used.animation.as_ref().map(|path| s.with(|cx| cx.assets.sheet(path))).transpose()?;
        let is_blow = used.motion == Motion::Lunge || used.mp == 0 && used.power > 0 && used.motion != Motion::Screen;
        if self.is_hero(who) {
            let near = targets.first().filter(|_| used.motion == Motion::Lunge && used.target.is_hostile());
            let reach = |target: &Seat| (self.area(target).size().x + self.area(&user).size().x) / 2.0;
            let spot = near.map_or(user.spot - vec2(STEP, 0.0), |target| target.spot + vec2(reach(target), 1.0));
            self.step_out(&user, spot, if near.is_some() { 0.22 } else { 0.1 }).await;
            s.with(|cx| user.figure.pose(&mut cx.scene, if is_blow { "attack" } else { "cast" }));
            s.wait(self.caption.time(if is_blow { 0.12 } else { 0.3 })).await;
        } else if used.motion == Motion::Lunge {
            let towards = targets.first().map_or(Vec2::ZERO, |target| target.spot - user.spot);
            s.tween(user.figure.lunge(towards.normalize_or_zero() * 30.0, self.caption.time(0.32)));
            s.wait(self.caption.time(0.15)).await;
        } else {
            s.tween(user.figure.glint(self.caption.time(0.24), self.is_gentle())).await;
        }
        self.play_file(used.sound.as_ref(), Some(who));
        match used.motion {
            Motion::Shoot => self.shoot(&user, targets, sheet, color).await,
            Motion::OnUser => self.play_over(&[user], sheet, color).await,
            Motion::Screen => {
                s.with(|cx| cx.screen.flash(color.with_alpha(150), self.caption.time(0.5)));
                self.quake(0.5);
                self.play_over(targets, sheet, color).await
            }
            Motion::OnTarget | Motion::Lunge => self.play_over(targets, sheet, color).await,
        }
    }

    /// Plays an effect once over each fighter, and waits for most of it. With no sheet, it is a burst of this colour.
    pub(super) async fn play_over(&self, seats: &[Seat], sheet: Option<Sheet>, color: Color) -> Result<()> {
        let speed = if self.caption.is_hurried() { 2 } else { 1 };
        let length = Ticks(sheet.as_ref().map_or(Ticks(8), sparks::length).0 / speed);
        for seat in seats {
            let middle = self.area(seat).center().round();
            let Some(sheet) = &sheet else {
                self.spawn(self.s.with(|cx| sparks::burst(&mut cx.assets, middle, color))?);
                continue;
            };
            let effect = self.spawn(Actor::animated(sheet).anchor(Vec2::splat(0.5)).at(middle));
            self.s.with(|cx| {
                cx.scene.actor_mut(effect).set_animation_speed(speed as f32);
                cx.after(length, move |cx| cx.scene.despawn(effect));
            });
        }
        self.s.wait(Ticks(length.0 * 3 / 4)).await;
        Ok(())
    }

    /// The same for a file, if there is one.
    pub(super) async fn play_file_over(&self, seats: &[Seat], path: Option<&String>) -> Result<()> {
        let Some(path) = path.filter(|_| !seats.is_empty()) else { return Ok(()) };
        self.play_over(seats, Some(self.s.with(|cx| cx.assets.sheet(path))?), Color::WHITE).await
    }

    async fn shoot(&self, user: &Seat, targets: &[Seat], sheet: Option<Sheet>, color: Color) -> Result<()> {
        let (from, time) = (self.area(user).center(), self.caption.time(0.36));
        let mut shots = Vec::new();
        for to in targets.iter().map(|target| self.area(target).center()) {
            // Sheets are drawn flying to the right.
            let facing = vec2(if to.x < from.x { -1.0 } else { 1.0 }, 1.0);
            let shot = sheet.as_ref().map_or_else(|| Actor::circle(4.0).color(color), Actor::animated);
            shots.push(self.spawn(shot.anchor(Vec2::splat(0.5)).scale(facing).at(from)));
            self.s.tween(sparks::toss(shots[shots.len() - 1], from, to, 12.0, 0.0, time));
        }
        self.s.wait(time).await;
        self.s.with(|cx| shots.into_iter().for_each(|shot| cx.scene.despawn(shot)));
        self.play_over(targets, None, color).await
    }

    /// Shakes the fighters and their platforms. The backdrop stays, so that no edge of it shows.
    pub(super) fn quake(&self, seconds: f32) {
        let (field, power) = (self.cast.borrow().field, if self.is_gentle() { 1.0 } else { 5.0 });
        self.s.tween(Tween::new(field, self.caption.time(seconds), move |scene, t| {
            scene.actor_mut(field).set_position(Vec2::X * ((t * 7.0 * PI).sin() * power * (1.0 - t)).round());
        }));
    }

    /// Spawns an actor in front of the fighters.
    pub(super) fn spawn(&self, actor: Actor) -> ActorId {
        self.s.with(|cx| cx.scene.spawn_under(self.cast.borrow().field, actor.z(1)))
    }

    pub(super) fn is_hero(&self, who: Who) -> bool {
        self.is_side_view() && who.side == Side::Party
    }

    /// Has a hero step forward, until [`Show::step_back`].
    pub(super) async fn step_forward(&self, who: Who) {
        if let Some(seat) = self.seat(who).filter(|_| self.is_hero(who)) {
            self.step_out(&seat, seat.spot - vec2(STEP, 0.0), 0.08).await;
        }
    }

    async fn step_out(&self, seat: &Seat, spot: Vec2, seconds: f32) {
        self.stepped_out.set(Some(seat.who));
        let (stand, time) = (seat.figure.stand, self.caption.time(seconds));
        if seconds > 0.15 {
            self.s.tween(seat.figure.hop(14.0, time));
        }
        self.s.tween(Tween::position(stand, spot, time).ease(Ease::Out)).await;
    }

    /// Sends whoever has stepped forward back to their place.
    pub(super) async fn step_back(&self) {
        let Some(seat) = self.stepped_out.take().and_then(|who| self.seat(who)) else { return };
        let distance = self.s.with(|cx| cx.scene.actor(seat.figure.stand).position().distance(seat.spot));
        let time = self.caption.time(if distance > 2.0 * STEP { 0.2 } else { 0.08 });
        if seat.is_standing {
            self.s.with(|cx| seat.figure.pose(&mut cx.scene, "idle"));
        }
        self.s.tween(Tween::position(seat.figure.stand, seat.spot, time).ease(Ease::Out)).await;
    }
}
