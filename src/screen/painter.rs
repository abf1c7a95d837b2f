//! Keeps actors in the scene that show a [`Screen`].
//!
//! An effect that is off or out of sight has no actor, and one that stands still is not touched.

use super::{Origin, Picture, Screen, Transition, fade::CLEAR, weather::Sky};
use crate::{
    Assets, Color, Result,
    geom::{Vec2, vec2},
    scene::{Actor, ActorId, Camera, Effect, Scene, Shader, Shape},
};
use smallvec::SmallVec;
use std::{collections::BTreeMap, sync::LazyLock};

/// How much of a flash or a shake is drawn for a player who has asked for gentler ones.
pub(crate) const GENTLE: f32 = 0.25;

static TRANSITION: LazyLock<Shader> =
    LazyLock::new(|| Shader::new("transition.wgsl", include_str!("../../shaders/transition.wgsl")));

/// What lies between one state and the next, from the back.
#[derive(Clone, Copy)]
enum Layer {
    State,
    Tone,
    Weather,
    Pictures,
    Flash,
    Fade,
}

impl Layer {
    fn z(self, depth: usize) -> i32 {
        depth as i32 * (Self::Fade as i32 + 1) + self as i32
    }
}

/// The z for the root of the state at this depth, which leaves room for its effects.
pub(crate) fn z_of_state(depth: usize) -> i32 {
    Layer::State.z(depth)
}

/// What the effects are drawn on.
pub(crate) struct Stage<'a> {
    /// Its root must be the scene's own.
    pub scene: &'a mut Scene,
    pub assets: &'a mut Assets,
    /// Those of the states, bottom first.
    pub roots: &'a [ActorId],
    /// The depth of the lowest state that is drawn.
    pub floor: usize,
    pub is_gentle: bool,
}

/// A place in the tree.
struct Spot {
    parent: ActorId,
    z: i32,
    /// The sibling to come just after.
    camera: Option<ActorId>,
}

impl Stage<'_> {
    /// The z of an effect, unless an opaque state hides it. A loaded one may have had more states under it.
    fn z(&self, layer: Layer, depth: usize) -> Option<i32> {
        (depth >= self.floor).then(|| layer.z(depth.min(self.roots.len().saturating_sub(1))))
    }

    /// The roots of the states in sight, up to the one at `depth`.
    fn roots_up_to(&self, depth: usize) -> &[ActorId] {
        self.roots.get(self.floor..self.roots.len().min(depth.saturating_add(1))).unwrap_or_default()
    }

    /// The cameras of the nearest state at or below `depth` that has any, back to front.
    fn cameras(&self, depth: usize) -> Option<SmallVec<[ActorId; 4]>> {
        self.roots_up_to(depth).iter().rev().map(|&root| self.scene.screen_cameras(root)).find(|all| !all.is_empty())
    }

    /// The place just in front of the world, unless the effect is hidden.
    fn over_world(&self, layer: Layer, depth: usize) -> Option<Spot> {
        let z = self.z(layer, depth)?;
        let Some(camera) = self.cameras(depth).and_then(|mut cameras| cameras.pop()) else {
            return Some(Spot { parent: self.scene.root(), z, camera: None });
        };
        let last = self.scene.actor(camera);
        Some(Spot { parent: last.parent()?, z: last.z(), camera: Some(camera) })
    }

    fn strength(&self) -> f32 {
        if self.is_gentle { GENTLE } else { 1.0 }
    }
}

#[derive(Default)]
pub(crate) struct Painter {
    tone: Kept<Coat>,
    flash: Kept<Coat>,
    fade: Kept<Coat>,
    weather: Kept<()>,
    /// The parent of `pictures`.
    gallery: Kept<()>,
    pictures: BTreeMap<u16, Kept<Picture>>,
    shaken: SmallVec<[ActorId; 4]>,
}

impl Painter {
    pub fn paint(&mut self, screen: &Screen, stage: &mut Stage) -> Result<()> {
        self.paint_tone(screen, stage);
        self.shake(screen, stage);
        self.paint_weather(&screen.sky, stage);
        self.paint_flash(screen, stage);
        self.paint_fade(screen, stage);
        self.paint_pictures(screen, stage)
    }

    fn paint_tone(&mut self, screen: &Screen, stage: &mut Stage) {
        let effect = screen.tone().effect();
        let spot = effect.as_ref().and_then(|_| stage.over_world(Layer::Tone, screen.tone.depth));
        let Some(Spot { parent, z, camera }) = spot else { return self.tone.remove(stage.scene) };
        let actor = self.tone.place(stage.scene, parent, z, Shape::Backdrop);
        self.tone.coat(stage.scene, Coat { color: Color::WHITE, opacity: 1.0, effect });
        if let Some(camera) = camera {
            place_after(stage.scene, actor, camera);
        }
    }

    fn shake(&mut self, screen: &Screen, stage: &mut Stage) {
        let (depth, mut shaken) = (screen.shake.depth, SmallVec::new());
        if screen.is_shaking() {
            shaken = stage.cameras(depth).unwrap_or_else(|| stage.roots_up_to(depth).into());
        }
        for &actor in self.shaken.iter().filter(|actor| !shaken.contains(actor)) {
            if stage.scene.contains(actor) {
                stage.scene.actor_mut(actor).stop_shaking();
            }
        }
        let offset = vec2(-screen.shake_offset() * stage.strength(), 0.0);
        for &actor in &shaken {
            let swing = stage.scene.actor(actor).camera().map_or(offset, |it| swing(it, offset, stage.scene.size()));
            stage.scene.actor_mut(actor).set_shake(swing);
        }
        self.shaken = shaken;
    }

    fn paint_weather(&mut self, sky: &Sky, stage: &mut Stage) {
        let spot = sky.has_drops().then(|| stage.over_world(Layer::Weather, sky.depth)).flatten();
        let Some(Spot { parent, z, camera }) = spot else { return self.weather.remove(stage.scene) };
        let scene = &mut *stage.scene;
        let (actor, drops) = (self.weather.place(scene, parent, z, Shape::None), sky.collage(scene.size()));
        scene.actor_mut(actor).set_shape(drops);
        if let Some(camera) = camera {
            let tone = next_sibling(scene, camera).filter(|&next| next == self.tone.actor);
            place_after(scene, actor, tone.unwrap_or(camera));
        }
    }

    fn paint_flash(&mut self, screen: &Screen, stage: &mut Stage) {
        let opacity = screen.flash_alpha() / 255.0 * stage.strength();
        let z = stage.z(Layer::Flash, screen.flash.depth).filter(|_| opacity > 0.0);
        let Some(z) = z else { return self.flash.remove(stage.scene) };
        self.flash.place(stage.scene, stage.scene.root(), z, Shape::Fill);
        self.flash.coat(stage.scene, Coat { color: screen.flash_color(), opacity, effect: None });
    }

    fn paint_fade(&mut self, screen: &Screen, stage: &mut Stage) {
        let amount = 1.0 - screen.brightness() / CLEAR;
        let z = stage.z(Layer::Fade, screen.fade.depth).filter(|_| amount > 0.0);
        let Some(z) = z else { return self.fade.remove(stage.scene) };
        // The numbers are those of `shaders/transition.wgsl`.
        let pattern = |kind: f32, way: Vec2| (1.0, Some(TRANSITION.with([amount, kind, way.x, way.y])));
        let (opacity, effect) = match screen.fade.pattern {
            Transition::Fade => (amount, None),
            Transition::Wipe(direction) => pattern(0.0, direction.step().as_vec2().normalize()),
            Transition::Dissolve => pattern(1.0, Vec2::ZERO),
            Transition::Iris => pattern(2.0, Vec2::ZERO),
        };
        self.fade.place(stage.scene, stage.scene.root(), z, Shape::Fill);
        self.fade.coat(stage.scene, Coat { color: screen.fade.color, opacity, effect });
    }

    fn paint_pictures(&mut self, screen: &Screen, stage: &mut Stage) -> Result<()> {
        let set = screen.pictures.get(&stage.floor);
        let Some((set, z)) = set.and_then(|set| Some((set, stage.z(Layer::Pictures, set.depth)?))) else {
            self.pictures.clear();
            self.gallery.remove(stage.scene);
            return Ok(());
        };
        let scene = &mut *stage.scene;
        let gallery = self.gallery.place(scene, scene.root(), z, Shape::None);
        for (_, mut erased) in self.pictures.extract_if(.., |number, _| !set.shown.contains_key(number)) {
            erased.remove(scene);
        }
        for (&number, picture) in &set.shown {
            let kept = self.pictures.entry(number).or_default();
            let actor = kept.place(scene, gallery, number.into(), Shape::None);
            if kept.drawn.as_ref() == Some(picture) {
                continue;
            }
            if kept.drawn.as_ref().is_none_or(|drawn| drawn.path() != picture.path()) {
                scene.actor_mut(actor).set_shape(stage.assets.image(picture.path())?);
            }
            pose(scene, actor, picture);
            kept.drawn = Some(picture.clone());
        }
        Ok(())
    }
}

/// A swing that would show what lies past a camera's bounds goes the other way, or else up and down. With no room any
/// way, an edge that shows is better than no shake.
fn swing(camera: &Camera, offset: Vec2, screen: Vec2) -> Vec2 {
    let ways = [offset, -offset, offset.perp(), -offset.perp()].map(|way| camera.bounded_shift(way, screen));
    let widest = ways.into_iter().reduce(|best, way| if way.length() > best.length() + 0.5 { way } else { best });
    widest.filter(|way| way.length() >= 0.5).unwrap_or(offset)
}

fn next_sibling(scene: &Scene, actor: ActorId) -> Option<ActorId> {
    scene.actor(scene.actor(actor).parent()?).children().skip_while(|&child| child != actor).nth(1)
}

/// Changes nothing if the actor is there already.
fn place_after(scene: &mut Scene, actor: ActorId, sibling: ActorId) {
    match next_sibling(scene, sibling) {
        Some(next) => scene.actor_mut(actor).place_behind(next),
        None => scene.actor_mut(actor).bring_to_front(),
    };
}

fn pose(scene: &mut Scene, actor: ActorId, picture: &Picture) {
    let placement = picture.placement();
    let center = match placement.origin {
        Origin::TopLeft => Vec2::ZERO,
        Origin::Center => scene.actor(actor).shape().bounds().unwrap_or_default().center(),
    };
    let mut actor = scene.actor_mut(actor);
    actor.set_center(center).set_position(placement.position).set_scale(placement.scale);
    actor.set_rotation(picture.degrees().to_radians());
    actor.set_opacity(placement.opacity).set_blend(placement.blend).set_effect(picture.tone().effect());
}

/// The look of an actor that covers the whole screen.
#[derive(PartialEq)]
struct Coat {
    color: Color,
    opacity: f32,
    effect: Option<Effect>,
}

/// An actor that may not exist, and what it was last made to show.
struct Kept<T> {
    actor: ActorId,
    drawn: Option<T>,
}

impl<T> Default for Kept<T> {
    fn default() -> Self {
        Self { actor: ActorId::NONE, drawn: None }
    }
}

impl<T> Kept<T> {
    /// Spawns the actor afresh, unless it is in this place already.
    fn place(&mut self, scene: &mut Scene, parent: ActorId, z: i32, shape: Shape) -> ActorId {
        if !scene.get(self.actor).is_some_and(|actor| actor.parent() == Some(parent) && actor.z() == z) {
            self.remove(scene);
            self.actor = scene.spawn_under(parent, Actor::new(shape).z(z).tangible(false));
        }
        self.actor
    }

    fn remove(&mut self, scene: &mut Scene) {
        scene.despawn(std::mem::take(self).actor);
    }
}

impl Kept<Coat> {
    fn coat(&mut self, scene: &mut Scene, coat: Coat) {
        if self.drawn.as_ref() != Some(&coat) {
            scene.actor_mut(self.actor).set_color(coat.color).set_opacity(coat.opacity).set_effect(coat.effect.clone());
            self.drawn = Some(coat);
        }
    }
}
