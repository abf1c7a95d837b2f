//! The actors of one thing.

use super::{Thing, clip::Cel, combat::LEAST_SHIELD, kind::Kind};
use crate::{
    geom::Vec2,
    scene::{Actor, ActorId, Scene, Shape},
    screen::GENTLE,
};
use std::rc::Rc;

/// How many ticks one who is struck takes to come back from white.
const FLASH: u32 = 6;
/// What has a long life blinks for this many ticks before it ends.
const WARNING: u32 = 90;
/// How many ticks what is `see_through` takes to fade, and how much of it goes.
const FADE: (u8, f32) = (8, 0.5);

pub(super) struct Figure {
    /// On the ground, where it is sorted by y.
    feet: ActorId,
    pub body: ActorId,
    shadow: Option<ActorId>,
    light: Option<ActorId>,
    kind: Rc<Kind>,
    shown: Option<Pose>,
    /// For how many ticks it has faded, to show who is behind it.
    faded: u8,
}

/// What the actors show, so that a thing that is doing nothing new costs only a comparison.
#[derive(Clone, Copy, PartialEq)]
struct Pose {
    position: Vec2,
    /// Only ever compared.
    cel: *const Cel,
    aim: Vec2,
    flash: f32,
    opacity: f32,
}

impl Figure {
    pub fn spawn(scene: &mut Scene, parent: ActorId, thing: &Thing) -> Self {
        let (kind, up) = (thing.kind.clone(), Vec2::NEG_Y * thing.kind.row.lift.round());
        let feet = scene.spawn_under(parent, Actor::group());
        let body = scene.spawn_under(feet, Actor::group().center(kind.feet).at(up).name(&kind.name));
        let shadow = kind.shadow.as_ref().map(|image| {
            let center = (image.size().as_vec2() / 2.0).floor();
            scene.spawn_under(parent, Actor::sprite(image.clone()).center(center).z(-1).tangible(false))
        });
        let light = kind.row.light.map(|light| {
            scene.spawn_under(feet, Actor::new(Shape::Light(light.radius)).color(light.color).at(kind.frame.center()))
        });
        Self { feet, body, shadow, light, kind, shown: None, faded: 0 }
    }

    /// Opening a zone again gives its things new kinds.
    pub fn is_of(&self, thing: &Thing) -> bool {
        Rc::ptr_eq(&self.kind, &thing.kind)
    }

    pub fn despawn(&self, scene: &mut Scene) {
        self.shadow.into_iter().chain([self.feet]).for_each(|actor| scene.despawn(actor));
    }

    pub fn show(&mut self, scene: &mut Scene, thing: &Thing, followed: Option<&Thing>, clock: u32, brightness: f32) {
        let (kind, cel) = (&*self.kind, thing.cel(clock));
        let (shield, age) = thing.read((0, 0), |state| (state.shield, state.age));
        let since_hit = kind.shield().saturating_sub(shield);
        let is_ending = kind.life > 2 * WARNING && age > kind.life - WARNING;
        let blink = match shield > 0 && since_hit > LEAST_SHIELD || is_ending {
            true if scene.is_gentle => 0.65,
            true if clock % 8 < 4 => 0.35,
            _ => 1.0,
        };
        let hides = kind.row.see_through && followed.is_some_and(|followed| hides(thing, followed));
        self.faded = if hides { FADE.0.min(self.faded + 1) } else { self.faded.saturating_sub(1) };
        let pose = Pose {
            position: thing.position.round(),
            cel,
            aim: if kind.row.turns { thing.aim() } else { Vec2::X },
            flash: FLASH.saturating_sub(since_hit) as f32 / FLASH as f32 * if scene.is_gentle { GENTLE } else { 1.0 },
            opacity: blink * (1.0 - FADE.1 * f32::from(self.faded) / f32::from(FADE.0)),
        };
        if self.shown.replace(pose) != Some(pose) {
            self.shadow
                .into_iter()
                .chain([self.feet])
                .for_each(|actor| _ = scene.actor_mut(actor).set_position(pose.position));
            let mut body = scene.actor_mut(self.body);
            body.set_shape(cel.image.clone()).set_rotation(pose.aim.to_angle());
            body.set_flash(pose.flash).set_opacity(pose.opacity);
        }
        if let Some((actor, light)) = self.light.zip(kind.row.light) {
            // Two waves that seldom agree.
            let time = clock.wrapping_add(thing.id.phase());
            let wave = |period: u32| ((time % period) as f32 / period as f32 - 0.5).abs();
            let size = 1.0 - light.flicker.min(1.0) * (wave(17) + wave(41));
            scene.actor_mut(actor).set_scale(Vec2::splat(size)).set_opacity(brightness);
        }
        if let Some(mind) = thing.mind() {
            scene.actor_mut(self.body).set_thought(mind);
        }
    }
}

/// Whether a thing stands in front of the lower half of another.
fn hides(thing: &Thing, other: &Thing) -> bool {
    thing.position.y > other.position.y && thing.bounds().contains(other.position.midpoint(other.bounds().center()))
}
