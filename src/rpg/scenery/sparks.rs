//! What plays over the fighters: sheets, particles and numbers.

use super::stand_ins::INK;
use crate::{
    Assets, Color, Result, Sheet, Ticks,
    geom::{Rect, Vec2, vec2},
    scene::{Actor, ActorId, Emitter, Particles},
    secs,
    state::{Ease, Tween},
    text::{Fonts, TextStyle},
};
use std::{f32::consts::FRAC_PI_2, time::Duration};

/// How long a sheet's first animation takes to play once.
pub(in crate::rpg) fn length(sheet: &Sheet) -> Ticks {
    let own = |frame: usize| sheet.frames()[frame].duration;
    let time: Duration = match sheet.animations().first() {
        Some(animation) => animation.frames.iter().map(|&frame| animation.frame_time.unwrap_or(own(frame))).sum(),
        None => (0..sheet.frames().len()).map(own).sum(),
    };
    secs(time.as_secs_f32()).max(Ticks(1))
}

/// Specks that fly out from a point.
pub(in crate::rpg) fn burst(assets: &mut Assets, at: Vec2, color: Color) -> Result<Actor> {
    let emitter = Emitter {
        burst: 22,
        life: (0.25, 0.5),
        speed: (60.0, 150.0),
        drag: 5.0,
        sizes: vec![4.0, 3.0, 1.0],
        colors: vec![Color::WHITE, color, color],
        ..Emitter::default()
    };
    Ok(Actor::new(Particles::new(emitter, assets)?).at(at))
}

/// Specks that rise or fall all over a fighter.
pub(in crate::rpg) fn stream(assets: &mut Assets, over: Rect, color: Color, is_rising: bool) -> Result<Actor> {
    let way = if is_rising { -1.0 } else { 1.0 };
    let emitter = Emitter {
        rate: 130.0,
        duration: Some(0.45),
        life: (0.25, 0.4),
        area: over.size() * vec2(1.15, 0.6),
        direction: way * FRAC_PI_2,
        spread: 0.0,
        speed: (50.0, 90.0),
        sizes: vec![3.0, 4.0, 2.0],
        colors: vec![Color::WHITE, color.lerp(Color::WHITE, 0.5), color],
        ..Emitter::default()
    };
    Ok(Actor::new(Particles::new(emitter, assets)?).at(over.center() - vec2(0.0, way * 10.0)))
}

/// A number or a word to [`bounce`] over a fighter.
pub(in crate::rpg) fn popup(fonts: &mut Fonts, base: &TextStyle, words: &str, color: Color) -> Actor {
    let size = base.size * if words.bytes().all(|byte| byte.is_ascii_digit()) { 2.0 } else { 1.0 };
    let style = TextStyle { size, color, outline: Some(INK), shadow: None, ..base.clone() };
    Actor::new(fonts.layout(words, &style)).anchor(Vec2::splat(0.5))
}

/// Drops a popup onto a point, lets it rest, and takes it away.
pub(in crate::rpg) fn bounce(popup: ActorId, at: Vec2) -> Tween {
    Tween::new(popup, secs(0.85), move |scene, t| {
        let height = 14.0 * (1.0 - Ease::Bounce.at(t * 2.5));
        scene.actor_mut(popup).set_position((at - vec2(0.0, height)).round()).set_opacity((6.0 - 6.0 * t).min(1.0));
        if t == 1.0 {
            scene.despawn(popup);
        }
    })
}

/// Carries an actor along an arc this many pixels high, turning by `spin` radians.
pub(in crate::rpg) fn toss(actor: ActorId, from: Vec2, to: Vec2, height: f32, spin: f32, time: Ticks) -> Tween {
    Tween::new(actor, time, move |scene, t| {
        let at = from.lerp(to, t) - vec2(0.0, height * 4.0 * t * (1.0 - t));
        scene.actor_mut(actor).set_position(at).set_rotation(spin * t);
    })
}

/// Specks that drift up the whole screen, for ever.
pub(in crate::rpg) fn motes(assets: &mut Assets, screen: Vec2) -> Result<Actor> {
    let glow = Color::rgb(255, 236, 170);
    let emitter = Emitter {
        rate: 30.0,
        life: (1.0, 2.0),
        area: screen,
        spread: 0.3,
        sizes: vec![1.0, 2.0, 1.0],
        colors: vec![glow.with_alpha(0), glow, glow.with_alpha(0)],
        ..Emitter::default()
    };
    Ok(Actor::new(Particles::new(emitter, assets)?).at(screen / 2.0))
}
