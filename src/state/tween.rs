//! Smooth changes to actors.

use super::{Context, Ease, Task};
use crate::{
    Color, Ticks,
    geom::Vec2,
    scene::{ActorId, ActorMut, ActorRef, Scene},
};
use glam::FloatExt;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Property {
    Position,
    Rotation,
    Scale,
    Opacity,
    Color,
    Flash,
    Progress,
}

type Step = Box<dyn FnMut(&mut Scene, f32)>;

/// A smooth change to an actor, from whatever the value is when it starts. It ends exactly on its target, or early if
/// the actor is despawned or another tween takes over the same property.
///
/// ```
/// # use tallgrass::prelude::*;
/// # fn enter(cx: &mut Context, banner: ActorId) {
/// cx.tween(Tween::position(banner, vec2(0.0, 40.0), secs(0.5)).ease(Ease::Out));
/// # }
/// ```
#[must_use = "a tween does nothing until it is given to `Context::tween` or `Script::tween`"]
pub struct Tween {
    actor: ActorId,
    property: Option<Property>,
    duration: Ticks,
    ease: Ease,
    step: Step,
}

impl Tween {
    /// A change of your own: each tick, for as long as `actor` lives, `step` is told how far along it is, up to 1.
    pub fn new(actor: ActorId, duration: Ticks, step: impl FnMut(&mut Scene, f32) + 'static) -> Self {
        Self { actor, property: None, duration, ease: Ease::Linear, step: Box::new(step) }
    }

    /// Moves the actor.
    pub fn position(actor: ActorId, to: Vec2, duration: Ticks) -> Self {
        Self::of(actor, Property::Position, to, duration, |a| a.position(), Vec2::lerp, |a, v| _ = a.set_position(v))
    }

    /// Turns the actor, by as many full circles as the numbers say.
    pub fn rotation(actor: ActorId, to: f32, duration: Ticks) -> Self {
        Self::of(
            actor,
            Property::Rotation,
            to,
            duration,
            |a| a.rotation(),
            FloatExt::lerp,
            |a, v| _ = a.set_rotation(v),
        )
    }

    /// Scales the actor.
    pub fn scale(actor: ActorId, to: Vec2, duration: Ticks) -> Self {
        Self::of(actor, Property::Scale, to, duration, |a| a.scale(), Vec2::lerp, |a, v| _ = a.set_scale(v))
    }

    /// Fades the actor.
    pub fn opacity(actor: ActorId, to: f32, duration: Ticks) -> Self {
        Self::of(actor, Property::Opacity, to, duration, |a| a.opacity(), FloatExt::lerp, |a, v| _ = a.set_opacity(v))
    }

    /// Changes the actor's colour.
    pub fn color(actor: ActorId, to: Color, duration: Ticks) -> Self {
        Self::of(actor, Property::Color, to, duration, |a| a.color(), Color::lerp, |a, v| _ = a.set_color(v))
    }

    /// Changes the amount of white flash.
    pub fn flash(actor: ActorId, to: f32, duration: Ticks) -> Self {
        Self::of(actor, Property::Flash, to, duration, |a| a.flash(), FloatExt::lerp, |a, v| _ = a.set_flash(v))
    }

    /// Sets the pace, which is even by default.
    pub fn ease(self, ease: Ease) -> Self {
        Self { ease, ..self }
    }

    /// Has it stop any earlier tween of this property.
    pub(crate) fn taking_over(self, property: Property) -> Self {
        Self { property: Some(property), ..self }
    }

    fn of<T: Copy + 'static>(
        actor: ActorId,
        property: Property,
        to: T,
        duration: Ticks,
        get: fn(ActorRef) -> T,
        mix: fn(T, T, f32) -> T,
        set: fn(&mut ActorMut, T),
    ) -> Self {
        let mut start = None;
        let step = move |scene: &mut Scene, t: f32| {
            let from = *start.get_or_insert_with(|| get(scene.actor(actor)));
            set(&mut scene.actor_mut(actor), if t == 1.0 { to } else { mix(from, to, t) });
        };
        Self::new(actor, duration, step).taking_over(property)
    }
}

impl<G: 'static> Context<G> {
    /// Starts a tween, which belongs to the running state.
    #[track_caller]
    pub fn tween(&mut self, tween: Tween) -> Task {
        let Tween { actor, property, duration, ease, mut step } = tween;
        let (start, mut stepped) = (self.age(), None);
        let task = self.background(async move |s| {
            s.until(|cx| {
                let elapsed = cx.age().0.wrapping_sub(start.0);
                let is_alive = cx.scene.contains(actor);
                // A script may be polled several times in one tick.
                if is_alive && stepped.replace(elapsed) != Some(elapsed) {
                    let share = if elapsed >= duration.0 { 1.0 } else { elapsed as f32 / duration.0 as f32 };
                    step(&mut cx.scene, ease.at(share));
                }
                !is_alive || elapsed >= duration.0
            })
            .await;
        });
        if self.tweens.len() == self.tweens.capacity() {
            self.tweens.retain(|_, task| !task.is_done());
            self.tweens.reserve(self.tweens.len());
        }
        if let Some(earlier) = property.and_then(|property| self.tweens.insert((actor, property), task.clone())) {
            earlier.cancel();
        }
        task
    }
}
