//! The actors of one character.

use super::{
    Character, CharacterId, Field, FieldView, Look, Priority,
    character::{Gait, Timer},
};
use crate::{
    Assets, Image, Result, Sheet, Ticks,
    geom::{Direction, IVec2, Rect, Vec2, vec2},
    map::ObjectShape,
    scene::{Actor, ActorId, Scene, tile_actor},
};
use std::time::Duration;

/// How many pixels a balloon is below its place in each of its first ticks, as it pops up.
const POP: [f32; 7] = [5.0, 2.0, 0.0, -1.0, -2.0, -2.0, -1.0];

#[derive(Default)]
pub(super) struct Figure {
    /// On the ground, where it is sorted by y. The body is its child, and rises in a jump.
    pub feet: ActorId,
    body: ActorId,
    shadow: ActorId,
    balloon: ActorId,
    effect: Option<(String, Sheet, ActorId)>,
    /// Over the legs in the cell being left, and in the one being entered.
    covers: [ActorId; 2],
    /// What the body is made from.
    look: Look,
    /// The sheet that a command has put in place of the character's own look.
    costume: Option<(String, Look)>,
    /// Where the body is when it is on the ground.
    offset: Vec2,
    /// What the actors show, so that a character who is doing nothing new costs only a comparison.
    place: Option<Place>,
    act: Option<Act>,
    pose: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
struct Place {
    position: Vec2,
    height: f32,
}

#[derive(Clone, Copy, PartialEq)]
struct Act {
    cell: IVec2,
    facing: Direction,
    /// How many ticks its step takes, if it is walking.
    stride: Option<u32>,
    is_moving: bool,
    is_hidden: bool,
    priority: Priority,
}

impl Figure {
    pub fn spawn(scene: &mut Scene, parent: ActorId, name: &str) -> Self {
        Self { feet: scene.spawn_under(parent, Actor::group().name(name)), ..Self::default() }
    }

    #[inline]
    pub fn show(
        &mut self,
        view: &FieldView,
        field: &Field,
        id: CharacterId,
        scene: &mut Scene,
        assets: &mut Assets,
    ) -> Result<()> {
        let character = &field[id];
        if self.costume.as_ref().map(|(path, _)| path) != character.sheet.as_ref() {
            let load = |path: &String| Look::sheet(assets, path).map(|look| (path.clone(), look));
            let loaded = character.sheet.as_ref().map(load).transpose();
            // A save may name a sheet that a patch has removed. Its own look then stands in, from the next call.
            self.costume = character.sheet.clone().map(|path| (path, character.traits.look.clone()));
            self.costume = loaded?;
        }
        let look = self.costume.as_ref().map_or(&character.traits.look, |(_, look)| look);
        if *look != self.look {
            self.look = look.clone();
            self.dress(view, field, character, scene);
        }
        let (act, pose) = (Act::of(character), character.pose.as_ref().or(character.traits.pose.as_ref()));
        if self.act != Some(act) || self.pose.as_ref() != pose {
            self.pose = pose.cloned();
            self.cover(view, field, act, scene);
            self.animate(act, character.traits.pace, scene);
            self.act = Some(act);
        }
        let place = Place { position: field.position(id).round(), height: height(character) };
        if self.place != Some(place) {
            self.put(place, view.origin, scene);
        }
        if character.balloon.is_some() || self.balloon != ActorId::NONE {
            self.show_balloon(view, character, place, scene);
        }
        if character.effect.is_some() || self.effect.is_some() {
            self.show_effect(view, character, place, scene, assets)?;
        }
        Ok(())
    }

    fn dress(&mut self, view: &FieldView, field: &Field, character: &Character, scene: &mut Scene) {
        [&mut self.body, &mut self.shadow].into_iter().for_each(|actor| remove(scene, actor));
        (self.place, self.act, self.offset) = (None, None, Vec2::ZERO);
        let body = match &self.look {
            Look::Sheet(sheet) => {
                if let Some(shadow) = view.shadow.as_ref().filter(|_| sheet.has_animation("walk")) {
                    let center = (shadow.size().as_vec2() / 2.0).floor() + Vec2::Y;
                    self.shadow = scene.spawn_under(view.people, Actor::sprite(shadow.clone()).center(center).z(-1));
                }
                Actor::animated(sheet).center(foot(&sheet.frames()[0].image))
            }
            Look::Tile(object) if let ObjectShape::Tile(tile) = &object.shape => {
                self.offset = object.position - field.terrain.feet(character.home);
                tile_actor(object, tile).rotation(object.rotation).opacity(object.opacity)
            }
            _ => return,
        };
        self.body = scene.spawn_under(self.feet, body.at(self.offset));
    }

    fn put(&mut self, place: Place, origin: Vec2, scene: &mut Scene) {
        scene.actor_mut(self.feet).set_position(place.position - origin);
        if self.shadow != ActorId::NONE {
            scene.actor_mut(self.shadow).set_position(place.position - origin);
        }
        if self.body != ActorId::NONE && self.place.map_or(0.0, |shown| shown.height) != place.height {
            scene.actor_mut(self.body).set_position(self.offset - Vec2::Y * place.height);
        }
        self.place = Some(place);
    }

    fn animate(&mut self, act: Act, usual_pace: Ticks, scene: &mut Scene) {
        if self.act.is_none_or(|shown| (shown.is_hidden, shown.priority) != (act.is_hidden, act.priority)) {
            // Shadows are at -1.
            let z = [-2, 0, 1][act.priority as usize];
            scene.actor_mut(self.feet).set_z(z).set_hidden(act.is_hidden);
            if self.shadow != ActorId::NONE {
                scene.actor_mut(self.shadow).set_hidden(act.is_hidden);
            }
        }
        let Look::Sheet(sheet) = &self.look else { return };
        let has = |name: &str| sheet.has_animation(name);
        let haste = act.stride.map(|stride| (usual_pace.0 as f32 / stride.max(1) as f32).min(4.0));
        let mut body = scene.actor_mut(self.body);
        body.face(act.facing);
        match (&self.pose, haste) {
            (Some(pose), _) if has(pose) => body.play(pose).set_animation_speed(1.0),
            (_, Some(haste)) if haste > 1.0 && has("run") => body.play("run").set_animation_speed(1.0),
            (_, Some(haste)) if has("walk") => body.play("walk").set_animation_speed(haste),
            _ if has("idle") => body.play("idle").set_animation_speed(1.0),
            _ if has("walk") => body.play("walk").restart().set_animation_speed(0.0),
            _ => &mut body,
        };
    }

    fn cover(&mut self, view: &FieldView, field: &Field, act: Act, scene: &mut Scene) {
        if self.act.is_none_or(|shown| (shown.cell, shown.is_hidden) != (act.cell, act.is_hidden)) {
            remove(scene, &mut self.covers[0]);
            self.covers.swap(0, 1);
            let is_seen = self.look != Look::Nothing && !act.is_hidden && act.priority == Priority::Level;
            if let Some((_, sheet)) = view.covers.iter().find(|(mark, _)| is_seen && field.terrain.has(act.cell, mark))
            {
                // A little lower than the feet, so that sorting by y puts it in front of them.
                let nudge = vec2(0.0, 0.25);
                let cover = Actor::animated(sheet).center(foot(&sheet.frames()[0].image) + nudge);
                self.covers[1] =
                    scene.spawn_under(view.people, cover.at(field.terrain.feet(act.cell) - view.origin + nudge));
            }
        }
        if !act.is_moving {
            remove(scene, &mut self.covers[0]);
        }
    }

    /// The body's box on the map, or a small one on the ground if there is no body.
    fn bounds(&self, place: Place, scene: &Scene) -> Rect {
        let body = scene.get(self.body).and_then(|body| body.subtree_bounds());
        body.unwrap_or(Rect::new(place.position - vec2(8.0, 16.0), Vec2::splat(16.0)))
    }

    fn show_balloon(&mut self, view: &FieldView, character: &Character, place: Place, scene: &mut Scene) {
        let Some((balloon, timer)) = character.balloon else { return remove(scene, &mut self.balloon) };
        let drop = POP.get(timer.elapsed as usize).copied().unwrap_or_default();
        let tip = place.position.with_y(self.bounds(place, scene).min.y + drop);
        let image = &view.balloons[balloon as usize];
        overlay(scene, view.sky, &mut self.balloon, image, tip - foot(image));
    }

    fn show_effect(
        &mut self,
        view: &FieldView,
        character: &Character,
        place: Place,
        scene: &mut Scene,
        assets: &mut Assets,
    ) -> Result<()> {
        let wanted = character.effect.as_ref();
        if let Some((.., mut actor)) = self.effect.take_if(|(shown, ..)| wanted.is_none_or(|(path, _)| path != shown)) {
            remove(scene, &mut actor);
        }
        let Some((path, timer)) = wanted else { return Ok(()) };
        let middle = self.bounds(place, scene).center();
        let (_, sheet, actor) = match &mut self.effect {
            Some(shown) => shown,
            none => none.insert((path.clone(), assets.sheet(path)?, ActorId::NONE)),
        };
        let image = frame_at(sheet, *timer);
        overlay(scene, view.sky, actor, image, (middle - image.size().as_vec2() / 2.0).round());
        Ok(())
    }
}

impl Act {
    fn of(character: &Character) -> Self {
        let stride = character.step.filter(|step| step.gait == Gait::Walk).map(|step| step.timer.length);
        let (cell, facing, is_hidden) = (character.cell, character.facing, character.is_hidden || character.is_stowed);
        Self { cell, facing, stride, is_moving: character.is_moving(), is_hidden, priority: character.traits.priority }
    }
}

/// How many pixels a character is off the ground.
fn height(character: &Character) -> f32 {
    let Some(jump) = character.step.filter(|step| step.gait == Gait::Jump) else { return 0.0 };
    let (share, peak) = (jump.timer.share(), (jump.timer.length as f32 / 2.0).min(48.0));
    (4.0 * peak * share * (1.0 - share)).round()
}

/// The whole pixel nearest to the middle of a picture's lower side.
fn foot(image: &Image) -> Vec2 {
    (image.size().as_vec2() * vec2(0.5, 1.0)).floor()
}

fn frame_at(sheet: &Sheet, timer: Timer) -> &Image {
    let (now, mut end) = (Ticks(timer.elapsed).to_duration(), Duration::ZERO);
    let shown = sheet.frames().iter().position(|frame| {
        end += frame.duration;
        end > now
    });
    &sheet.frames()[shown.unwrap_or(sheet.frames().len() - 1)].image
}

fn overlay(scene: &mut Scene, parent: ActorId, actor: &mut ActorId, image: &Image, top_left: Vec2) {
    if *actor == ActorId::NONE {
        *actor = scene.spawn_under(parent, Actor::group());
    }
    scene.actor_mut(*actor).set_shape(image.clone()).set_position(top_left);
}

fn remove(scene: &mut Scene, actor: &mut ActorId) {
    scene.despawn(std::mem::take(actor));
}
