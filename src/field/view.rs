//! Showing a field as actors.

use super::{Balloon, CharacterId, Field, figure::Figure};
use crate::{
    Assets, Image, Map, Result, Sheet,
    geom::Vec2,
    map::{Content, Layer},
    scene::{Actor, ActorId, Camera, Scene},
};

/// The actors of a [`Field`]: a camera, the map under it, and a figure for each character.
///
/// Characters are drawn in the object layer named `people`, or else in the lowest one, or else over the map. They are
/// sorted by y with the tile objects there.
///
/// ```
/// # use tallgrass::{field::*, prelude::*};
/// # let mut assets = Assets::embedded([("yard.tmx", br#"<map width="9" height="9" tilewidth="16" tileheight="16"/>"#.as_slice())]);
/// # let (mut scene, mut random) = (Scene::default(), Random::new(1));
/// let map = assets.map("yard.tmx")?;
/// let mut field = Field::new(&map, Character::default())?;
/// let mut view = FieldView::spawn(&mut scene, &map);
///
/// // Each tick:
/// field.tick(&mut random);
/// field.step(CharacterId::HERO, Direction::Right, secs(0.25));
/// view.show(&field, &mut scene, &mut assets)?;
/// assert!(view.actor(CharacterId::HERO).is_some());
/// # Ok::<(), tallgrass::Error>(())
/// ```
pub struct FieldView {
    /// The picture that lies under each who walks.
    pub shadow: Option<Image>,
    /// Marks of the [`Terrain`](super::Terrain), each with a sheet that plays in front of the feet of whoever is in
    /// such a cell: tall grass, or a puddle.
    pub covers: Vec<(String, Sheet)>,
    /// The picture of each of [`Balloon::ALL`].
    pub balloons: [Image; 9],
    camera: ActorId,
    /// What the camera follows.
    eye: ActorId,
    /// In the order of [`Map::all_layers`].
    layers: Vec<ActorId>,
    pub(super) people: ActorId,
    /// Where the 0,0 of `people` is.
    pub(super) origin: Vec2,
    /// Over the whole map.
    pub(super) sky: ActorId,
    figures: Vec<Figure>,
}

impl FieldView {
    /// Spawns the camera, and the map over its background colour, under [`Scene::root`].
    pub fn spawn(scene: &mut Scene, map: &Map) -> Self {
        let camera = scene.spawn(Actor::camera(Camera { bounds: Some(map.bounds), ..Camera::default() }));
        if let Some(color) = map.background {
            // A map that is smaller than the screen has this colour all round it.
            let area = map.bounds.grown(scene.size().max_element());
            scene.spawn_under(camera, Actor::rect(area.size()).at(area.min).color(color));
        }
        let (ground, mut layers) = (scene.spawn_map_under(camera, map), Vec::new());
        list_layers(scene, ground, &map.layers, &mut layers);
        let is_of_objects = |(layer, _): &(&Layer, _)| matches!(layer.content, Content::Objects(_));
        let is_other = |(layer, _): &(&Layer, _)| !layer.name.eq_ignore_ascii_case("people");
        let people = match map.all_layers().zip(&layers).filter(is_of_objects).min_by_key(is_other) {
            Some((layer, &actor)) if layer.visible => actor,
            _ => scene.spawn_under(ground, Actor::group()),
        };
        scene.actor_mut(people).set_y_sort(true);
        let [eye, sky] = [(); 2].map(|()| scene.spawn_under(camera, Actor::group()));
        scene.actor_mut(camera).edit_camera(|camera| camera.follow = Some(eye));
        let (origin, balloons) = (scene.actor(people).global_position(), Balloon::ALL.map(Balloon::image));
        Self {
            shadow: None,
            covers: Vec::new(),
            balloons,
            camera,
            eye,
            layers,
            people,
            origin,
            sky,
            figures: Vec::new(),
        }
    }

    /// The camera, which holds all the rest. Despawn it to take the view away.
    pub fn camera(&self) -> ActorId {
        self.camera
    }

    /// What holds balloons and effects, over the whole map.
    pub(crate) fn sky(&self) -> ActorId {
        self.sky
    }

    /// The actor at a character's feet, once it has been shown. What is spawned under it goes where it goes.
    pub fn actor(&self, id: CharacterId) -> Option<ActorId> {
        self.figures.get(id.index()).map(|figure| figure.feet)
    }

    /// The actor of the layer at this place in [`Map::all_layers`].
    pub fn layer(&self, layer: usize) -> Option<ActorId> {
        self.layers.get(layer).copied()
    }

    /// Brings the actors up to date. It fails if a sheet that a character names cannot be loaded.
    pub fn show(&mut self, field: &Field, scene: &mut Scene, assets: &mut Assets) -> Result<()> {
        let (mut figures, mut result) = (std::mem::take(&mut self.figures), Ok(()));
        for id in field.ids() {
            if figures.len() == id.index() {
                figures.push(Figure::spawn(scene, self.people, field.name(id)));
                // Where they overlap at one y, each follower is behind the one ahead.
                if field.followers().contains(&id) {
                    scene.actor_mut(figures[id.index()].feet).send_to_back();
                }
            }
            if let Err(error) = figures[id.index()].show(self, field, id, scene, assets) {
                result = Err(error);
            }
        }
        self.figures = figures;
        let camera = scene.actor(self.camera).camera().cloned().unwrap_or_default();
        let focus = field.focus(|position| Camera { position, ..camera.clone() }.bounded_position(scene.size()));
        scene.actor_mut(self.eye).set_position(focus.round());
        result
    }
}

/// [`Scene::spawn_map`] gives each layer an actor, in order.
fn list_layers(scene: &Scene, parent: ActorId, layers: &[Layer], actors: &mut Vec<ActorId>) {
    for (layer, actor) in layers.iter().zip(scene.actor(parent).children()) {
        actors.push(actor);
        list_layers(scene, actor, layer.children(), actors);
    }
}
