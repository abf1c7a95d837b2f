//! A fighter's picture, and the ways in which it moves.

use super::stand_ins;
use crate::{
    Color, Image, Sheet, Ticks,
    geom::{Direction, Rect, Vec2, uvec2, vec2},
    scene::{Actor, ActorId, Scene},
    state::{Ease, Tween},
};
use std::f32::consts::PI;

#[derive(Clone)]
pub(in crate::rpg) struct Figure {
    /// At its feet. Moving this moves the shadow too.
    pub stand: ActorId,
    pub sprite: ActorId,
    /// What is drawn of its first frame, from its feet.
    bounds: Rect,
    sheet: Sheet,
}

/// The part of an image that is not clear.
fn inked(image: &Image) -> Rect {
    let size = image.size();
    let pixels = (0..size.y).flat_map(|y| (0..size.x).map(move |x| uvec2(x, y))).filter(|&at| image.pixel(at).a > 0);
    Rect::around(pixels.flat_map(|at| [at.as_vec2(), at.as_vec2() + 1.0]))
        .unwrap_or(Rect::new(Vec2::ZERO, size.as_vec2()))
}

impl Figure {
    pub fn spawn(scene: &mut Scene, parent: ActorId, sheet: Sheet, feet: Vec2, has_shadow: bool) -> Self {
        let first = sheet.animation("idle", Direction::Left).map_or(0, |idle| idle.frames[0]);
        let image = &sheet.frames()[first].image;
        let (origin, ink) = ((image.size().as_vec2() * vec2(0.5, 1.0)).floor(), inked(image));
        let bounds = Rect::new(ink.min - origin, ink.size());
        let stand = scene.spawn_under(parent, Actor::group().at(feet));
        if has_shadow {
            let shadow = Actor::sprite(stand_ins::shadow((bounds.size().x * 0.9) as u32));
            scene.spawn_under(stand, shadow.anchor(Vec2::splat(0.5)).at(vec2(0.0, -2.0)));
        }
        let sprite = scene.spawn_under(stand, Actor::animated(&sheet).center(origin));
        Self { stand, sprite, bounds, sheet }
    }

    /// What it covers of the screen.
    pub fn area(&self, scene: &Scene) -> Rect {
        Rect::new(self.bounds.min + scene.actor(self.stand).global_position(), self.bounds.size())
    }

    pub fn height(&self) -> f32 {
        -self.bounds.min.y
    }

    /// Plays one of a battler's animations if it has that, and says whether it does.
    pub fn pose(&self, scene: &mut Scene, name: &str) -> bool {
        let has_it = self.sheet.has_animation(name);
        if has_it {
            scene.actor_mut(self.sprite).play(name);
        }
        has_it
    }

    /// Goes back to `idle`, unless it is gone or has struck another pose since this one.
    pub fn end_pose(&self, scene: &mut Scene, name: &str) {
        if scene.get(self.sprite).and_then(|it| it.animation()).is_some_and(|it| it.name.starts_with(name)) {
            self.pose(scene, "idle");
        }
    }

    /// Goes out by `reach` and comes back.
    pub fn lunge(&self, reach: Vec2, time: Ticks) -> Tween {
        self.displace(time, move |t| reach * Ease::In.at(1.0 - (2.0 * t - 1.0).abs()))
    }

    /// Shakes from side to side, less and less.
    pub fn shudder(&self, time: Ticks) -> Tween {
        self.displace(time, |t| Vec2::X * (t * 6.0 * PI).sin() * 4.0 * (1.0 - t))
    }

    /// Jumps on the spot.
    pub fn hop(&self, height: f32, time: Ticks) -> Tween {
        self.displace(time, move |t| Vec2::NEG_Y * height * 4.0 * t * (1.0 - t))
    }

    fn displace(&self, time: Ticks, offset: impl Fn(f32) -> Vec2 + 'static) -> Tween {
        let sprite = self.sprite;
        Tween::new(sprite, time, move |scene, t| _ = scene.actor_mut(sprite).set_position(offset(t).round()))
    }

    /// Turns white and back, twice. A player who wants gentle effects gets a faint version.
    pub fn glint(&self, time: Ticks, is_gentle: bool) -> Tween {
        let (sprite, strength) = (self.sprite, if is_gentle { 0.25 } else { 1.0 });
        Tween::new(sprite, time, move |scene, t| _ = scene.actor_mut(sprite).set_flash(strength * pulse(t, 2.0)))
    }

    /// Fades and comes back, three times.
    pub fn blink(&self, time: Ticks, is_gentle: bool) -> Tween {
        let (sprite, depth) = (self.sprite, if is_gentle { 0.2 } else { 0.75 });
        Tween::new(sprite, time, move |scene, t| _ = scene.actor_mut(sprite).set_opacity(1.0 - depth * pulse(t, 3.0)))
    }

    /// Takes on a colour, and loses it again.
    pub fn tint(&self, color: Color, time: Ticks) -> Tween {
        let sprite = self.sprite;
        Tween::new(sprite, time, move |scene, t| {
            let strength = 4.0 * t * (1.0 - t);
            scene.actor_mut(sprite).set_color(Color::WHITE.lerp(color, strength)).set_flash(0.15 * strength);
        })
    }

    /// Grows from a point of light, or shrinks into one.
    pub fn pop(&self, is_appearing: bool, time: Ticks) -> Tween {
        let sprite = self.sprite;
        Tween::new(sprite, time, move |scene, t| {
            let size = if is_appearing { t } else { 1.0 - t };
            let glow = (3.0 - 3.0 * size).min(1.0);
            scene.actor_mut(sprite).set_scale(Vec2::splat(Ease::Out.at(size))).set_flash(glow).set_visible(size > 0.0);
        })
    }

    /// Drops out of sight behind the ground that it stands on.
    pub fn sink(&self, scene: &mut Scene, time: Ticks) -> Tween {
        scene.actor_mut(self.stand).set_clip(Some(Rect::new(vec2(-256.0, -512.0), vec2(512.0, 513.0))));
        Tween::position(self.sprite, vec2(0.0, 2.0 + self.height()), time).ease(Ease::In)
    }

    /// Whitens, stretches upwards and is gone.
    pub fn dissolve(&self, time: Ticks) -> Tween {
        let (stand, sprite) = (self.stand, self.sprite);
        Tween::new(sprite, time, move |scene, t| {
            scene.actor_mut(sprite).set_flash((3.0 * t).min(1.0)).set_scale(vec2(1.0 - 0.6 * t * t, 1.0 + 0.4 * t * t));
            scene.actor_mut(stand).set_opacity(1.0 - t * t);
        })
    }
}

/// 1 in the first half of each of `count` beats, and otherwise 0.
fn pulse(t: f32, count: f32) -> f32 {
    f32::from(t < 1.0 && (t * count).fract() < 0.5)
}
