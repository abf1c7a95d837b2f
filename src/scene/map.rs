//! Turning a map into actors.

use super::{Actor, ActorId, ActorMut, Blend, Scene};
use crate::{
    Color, Map, Tile, TileLayer,
    geom::{IVec2, Vec2},
    map::{Content, Layer, Object, ObjectShape, TextObject, TileObject},
    text::{Fonts, TextAlign, TextStyle},
};

/// What a layer takes from the groups around it, and the actor tree does not hand down.
#[derive(Clone, Copy)]
struct Inherited {
    tint: Color,
    blend: Blend,
    parallax: Vec2,
}

impl Scene {
    /// Adds a map under [`Scene::root`], with its 0,0 at the origin, and gives the group that holds it.
    ///
    /// Each layer, tile object and text object becomes an actor with its name in the editor. Text is in the
    /// built-in font. Shapes and LDtk entities are data for the game to read from the [`Map`].
    ///
    /// ```
    /// # use tallgrass::prelude::*;
    /// # let mut assets = Assets::embedded([("town.tmx", br#"<map tilewidth="16" tileheight="16">
    /// # <objectgroup name="people"><object name="start" x="40" y="24"/></objectgroup></map>"#.as_slice())]);
    /// # let mut scene = Scene::default();
    /// let town = assets.map("town.tmx")?;
    /// scene.spawn_map(&town);
    /// let people = scene.find("people").unwrap_or_default();
    /// scene.actor_mut(people).set_y_sort(true);
    /// scene.spawn_under(people, Actor::circle(6.0).at(town.object("start")?.position));
    /// # scene.update()?;
    /// # Ok::<(), Error>(())
    /// ```
    #[track_caller]
    pub fn spawn_map(&mut self, map: &Map) -> ActorId {
        self.spawn_map_under(self.root(), map)
    }

    /// Like [`Scene::spawn_map`], but under `parent`, such as a camera.
    #[track_caller]
    pub fn spawn_map_under(&mut self, parent: ActorId, map: &Map) -> ActorId {
        let root = self.spawn_under(parent, Actor::group());
        let inherited = Inherited { tint: Color::WHITE, blend: Blend::Normal, parallax: Vec2::ONE };
        let mut fonts = None;
        for layer in &map.layers {
            self.spawn_layer(root, layer, inherited, &mut fonts);
        }
        root
    }

    fn spawn_layer(&mut self, parent: ActorId, layer: &Layer, outer: Inherited, fonts: &mut Option<Fonts>) {
        let blend = match layer.blend.as_str() {
            "add" => Blend::Add,
            "multiply" => Blend::Multiply,
            _ => outer.blend,
        };
        let inner = Inherited { tint: outer.tint * layer.tint, blend, parallax: outer.parallax * layer.parallax };
        let mut actor = match &layer.content {
            Content::Image { image, repeat } if repeat.any() => {
                Actor::new(TileLayer::repeating(image.clone(), *repeat))
            }
            Content::Image { image, .. } => Actor::sprite(image.clone()),
            _ => layer.tiles().cloned().map_or_else(Actor::group, Actor::new),
        };
        if layer.parallax != Vec2::ONE {
            actor = actor.parallax(layer.parallax);
        }
        // An actor's parallax is nothing when the camera is at 0,0, and a layer's when it is at its origin.
        let position = layer.offset - layer.parallax_origin * (outer.parallax - inner.parallax);
        let actor = actor.at(position).scale(layer.scale).opacity(layer.opacity).tangible(false);
        let id = self.spawn_part(parent, actor, &layer.name, layer.visible, inner);
        for child in layer.children() {
            self.spawn_layer(id, child, inner, fonts);
        }
        for object in layer.objects() {
            let actor = match &object.shape {
                ObjectShape::Tile(tile) => tile_actor(object, tile),
                ObjectShape::Text(text) => text_actor(object, text, fonts.get_or_insert_default()),
                _ => continue,
            };
            let actor = actor.at(object.position).rotation(object.rotation).opacity(object.opacity);
            self.spawn_part(id, actor, &object.name, object.visible, inner);
        }
    }

    fn spawn_part(&mut self, parent: ActorId, actor: Actor, name: &str, visible: bool, look: Inherited) -> ActorId {
        let actor = actor.color(look.tint).blend(look.blend);
        let id = self.spawn_under(parent, if name.is_empty() { actor } else { actor.name(name) });
        if !visible {
            self.actor_mut(id).set_hidden(true);
        }
        id
    }
}

impl ActorMut<'_> {
    /// Changes one cell of an actor whose shape is a tile layer. What [`TileLayer::set`] refuses is misuse.
    pub fn set_tile(&mut self, cell: IVec2, tile: Option<Tile>) -> &mut Self {
        let mut result = Ok(());
        self.edit_tiles(|tiles| result = tiles.set(cell, tile)).attempt(|_, _| result)
    }
}

fn text_actor(object: &Object, text: &TextObject, fonts: &mut Fonts) -> Actor {
    let align = [TextAlign::Start, TextAlign::Center, TextAlign::End][((text.align.x * 2.0) as usize).min(2)];
    let width = text.wrap.then_some(object.size.x);
    let style = TextStyle { size: text.size, color: text.color, align, width, ..TextStyle::default() };
    let words = fonts.layout(&text.text, &style);
    let center = ((words.size() - object.size) * text.align).round();
    Actor::new(words).center(center)
}

/// A sprite, which can be picked and collided with, unless it takes a tile layer to draw the object.
pub(crate) fn tile_actor(object: &Object, tile: &TileObject) -> Actor {
    let placement = object.placement(tile);
    let scale = placement.matrix2.diagonal();
    let center = -placement.translation / scale;
    let actor = match tile.info.frames.is_empty() && center.is_finite() {
        true => Actor::sprite(tile.info.image.clone()).scale(scale).center(center),
        false => Actor::new(object.as_layer(tile)),
    };
    // Tiled samples a picture that was stretched freehand from exactly where it lies.
    actor.snap(scale.abs_diff_eq(scale.round(), 1e-4))
}
