//! Showing a zone as actors.

use super::{Thing, ThingId, Zone, figure::Figure};
use crate::{
    audio::Audio,
    geom::{Rect, Vec2},
    scene::{Actor, ActorId, Camera, Scene},
};
use std::collections::BTreeMap;

/// How many pixels beyond the screen things have actors, for a shake to bring into view.
const MARGIN: f32 = 24.0;
/// Particles are drawn over a darkness of z 1.
const PARTICLES_Z: i32 = 2;

/// The actors of a [`Zone`]: a camera, the map under it, and those things that are near the screen.
///
/// Things are drawn in the object layer named `people`, or else over the map, sorted by y. [`Zone`] has an example.
#[derive(Default)]
pub struct ZoneView {
    /// The thing that the camera keeps in the middle. When that is gone, the camera stays where it is.
    pub follow: ThingId,
    /// How brightly the things' lights shine, from 0 to 1. It starts at 1; turn it up as night falls.
    pub light: f32,
    camera: ActorId,
    people: ActorId,
    area: Rect,
    figures: BTreeMap<ThingId, Figure>,
    /// The zone's clock when its cues were last played.
    clock: u32,
}

impl ZoneView {
    /// Spawns the camera and all that it sees under [`Scene::root`].
    pub fn spawn(scene: &mut Scene, zone: &Zone, follow: ThingId) -> Self {
        let camera = Camera { bounds: zone.map().map(|map| map.bounds), ..Camera::default() };
        let camera = scene.spawn(Actor::camera(camera));
        let ground = zone.map().map(|map| scene.spawn_map_under(camera, map));
        let people = ground.and_then(|ground| scene.actor(ground).find("people"));
        let people = people.unwrap_or_else(|| scene.spawn_under(camera, Actor::group()));
        scene.actor_mut(people).set_y_sort(true).set_hidden(false).set_global_position(Vec2::ZERO);
        let mut view = Self { follow, light: 1.0, camera, people, clock: zone.ledger.clock, ..Self::default() };
        view.show_things(zone, scene);
        view
    }

    /// The camera, which holds all the rest. For night, spawn a darkness under it with a z of 1.
    pub fn camera(&self) -> ActorId {
        self.camera
    }

    /// The part of the map that was on screen when it was last shown, for [`Zone::tick`].
    pub fn area(&self) -> Rect {
        self.area
    }

    /// The sprite of a thing, while that is near the screen.
    pub fn actor(&self, id: ThingId) -> Option<ActorId> {
        self.figures.get(&id).map(|figure| figure.body)
    }

    /// Brings the actors up to date, and plays the sounds and particles of the last tick that are on screen.
    pub fn show(&mut self, zone: &Zone, scene: &mut Scene, audio: &mut Audio) {
        self.show_things(zone, scene);
        if std::mem::replace(&mut self.clock, zone.ledger.clock) == zone.ledger.clock {
            return;
        }
        for (cue, point) in zone.cues.iter().filter(|(_, point)| self.area.grown(MARGIN).contains(*point)) {
            if let Some(sound) = &cue.sound {
                // Coarse, so that the like sounds of one tick play as one.
                audio.effect(sound).pan(((point.x - self.area.center().x) / self.area.size().x * 2.0).round() * 0.4);
            }
            if let Some(particles) = &cue.particles {
                scene.spawn_under(self.camera, Actor::new(particles.clone()).at(*point).z(PARTICLES_Z));
            }
        }
    }

    fn show_things(&mut self, zone: &Zone, scene: &mut Scene) {
        let followed = zone.get(self.follow);
        if let Some(followed) = followed {
            scene.actor_mut(self.camera).edit_camera(|camera| camera.position = followed.position.round());
        }
        let camera = scene.actor(self.camera).camera().cloned().unwrap_or_default();
        self.area = camera.world_area(scene.size());

        #[cfg(feature = "tools")]
        if scene.is_inspected {
            scene.actor_mut(self.camera).set_data(super::Survey::of(zone, self.area));
        } else if scene.actor(self.camera).data::<super::Survey>().is_some() {
            scene.actor_mut(self.camera).take_data::<super::Survey>();
        }

        let wanted = self.area.grown(MARGIN);
        let is_near = |thing: &&Thing| {
            thing.bounds().grown(thing.kind.row.light.map_or(0.0, |light| light.radius)).overlaps(wanted)
        };
        self.figures.retain(|&id, figure| {
            let stays = zone.get(id).filter(is_near).is_some_and(|thing| figure.is_of(thing));
            if !stays {
                figure.despawn(scene);
            }
            stays
        });
        let near = zone.slots_in(wanted.grown(zone.kinds.reach + zone.kinds.glow)).map(|slot| &zone.things[slot]);
        for thing in near.filter(is_near) {
            let figure = self.figures.entry(thing.id).or_insert_with(|| Figure::spawn(scene, self.people, thing));
            figure.show(scene, thing, followed, zone.ledger.clock, self.light);
        }
    }
}
