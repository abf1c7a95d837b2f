//! Throwing something to catch a foe in.

use super::show::Show;
use crate::{
    Color, Result,
    geom::{Vec2, vec2},
    rpg::{
        RpgGame,
        battle::Who,
        scenery::{art, sparks, stand_ins},
        tables::Item,
    },
    scene::Actor,
    secs,
    state::{Ease, Tween},
};
use std::f32::consts::TAU;

impl<G: RpgGame> Show<G> {
    pub(super) async fn throw(&self, who: Who, item: &Item, wobbles: u8, is_caught: bool) -> Result<()> {
        let (s, Some(seat)) = (&self.s, self.standing(who)) else { return Ok(()) };
        let image = s.with(|cx| art::image_or(&mut cx.assets, item.icon.as_ref(), stand_ins::basket))?;
        let from = s.with(|cx| cx.scene.size()) * if self.is_side_view() { vec2(0.8, 0.5) } else { vec2(0.0, 0.7) };
        let ground = seat.spot - vec2(0.0, image.size().y as f32 / 2.0);
        let above = ground - vec2(0.0, 30.0);
        let basket = self.spawn(Actor::sprite(image).anchor(Vec2::splat(0.5)).at(from));
        self.sound("throw", None);
        s.tween(sparks::toss(basket, from, above, 44.0, 2.0 * TAU, self.caption.time(0.5))).await;
        self.sound("send_out", Some(who));
        s.with(|cx| _ = cx.scene.actor_mut(basket).set_rotation(0.0));
        s.tween(seat.figure.pop(false, self.caption.time(0.25))).await;
        s.tween(Tween::position(basket, ground, self.caption.time(0.45)).ease(Ease::Bounce)).await;
        for _ in 0..wobbles {
            s.wait(self.caption.time(0.25)).await;
            self.sound("wobble", Some(who));
            let rock = Tween::new(basket, self.caption.time(0.35), move |scene, t| {
                let lean = if t < 1.0 { (t * TAU).sin() } else { 0.0 };
                scene.actor_mut(basket).set_rotation(0.5 * lean).set_position(ground + Vec2::X * 3.0 * lean);
            });
            s.tween(rock).await;
        }
        s.wait(self.caption.time(0.3)).await;
        let color = if is_caught { Color::rgb(255, 224, 120) } else { Color::WHITE };
        self.spawn(s.with(|cx| sparks::burst(&mut cx.assets, ground, color))?);
        if is_caught {
            self.leave(who);
            s.tween(Tween::color(basket, Color::rgb(200, 196, 210), secs(0.3)));
            self.jingle(self.tables.battle.sounds.get("caught"));
            self.caption.tell("battle-caught", &[("name", self.plain_name(who).into())]).await;
            s.wait(self.caption.time(0.9)).await;
        } else {
            s.with(|cx| cx.scene.despawn(basket));
            self.sound("break_free", Some(who));
            s.tween(seat.figure.pop(true, self.caption.time(0.2))).await;
            self.tell("battle-broke-free", who, &[("wobbles", u32::from(wobbles).into())]).await;
        }
        Ok(())
    }
}
