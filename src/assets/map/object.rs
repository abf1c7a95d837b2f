//! Things placed freely on a map: Tiled's objects and LDtk's entities.

use super::{Grid, Properties, Stacked, Tile, TileInfo, TileLayer, Tileset};
use crate::{Color, Image, geom::Rect};
use glam::{Affine2, IVec2, UVec2, Vec2};
use std::{f32::consts::TAU, sync::Arc};

/// An object of a Tiled map, an entity of an LDtk level, or a collision shape of a tile.
#[derive(Clone, Debug)]
pub struct Object {
    /// What references to it hold: Tiled's number, or LDtk's `iid`.
    pub id: String,
    /// Its name. An LDtk entity has that of its `name` field, or else that of its class.
    pub name: String,
    /// Its class (once called its type) in Tiled, or its entity's identifier in LDtk.
    pub class: String,
    /// Where its pivot is, in its layer's pixels. On an isometric map too, these are the pixels that are drawn.
    pub position: Vec2,
    /// The size of its box. Points, polygons and polylines have none.
    pub size: Vec2,
    /// The point of its box that lies at `position`, from 0,0 at the top left to 1,1 at the bottom right.
    pub pivot: Vec2,
    /// Radians clockwise about `position`.
    pub rotation: f32,
    /// Whether the editor shows it.
    pub visible: bool,
    /// From 0, transparent, to 1.
    pub opacity: f32,
    /// What it looks like.
    pub shape: ObjectShape,
    /// Its custom properties, with those that it inherits from its template and its tile.
    pub properties: Properties,
}

/// What an [`Object`] looks like.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum ObjectShape {
    /// Just a position.
    Point,
    /// The object's box.
    Rect,
    /// The ellipse that fills the box.
    Ellipse,
    /// The box, with half circles for its shorter sides.
    Capsule,
    /// A closed outline, measured from the object's position.
    Polygon(Vec<Vec2>),
    /// An open path, measured from the object's position.
    Polyline(Vec<Vec2>),
    /// A tile that fills the box.
    Tile(TileObject),
    /// Words in the box.
    Text(TextObject),
    /// An LDtk entity, with the picture that stands for it in the editor, if it has one.
    Entity(Option<Image>),
}

/// The tile that an [`Object`] shows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TileObject {
    /// Which tile it is, and how it is flipped.
    pub tile: Tile,
    /// The tile's picture and data.
    pub info: Arc<TileInfo>,
}

/// The words that an [`Object`] shows.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TextObject {
    /// The words.
    pub text: String,
    /// The name of the font on the designer's machine.
    pub font: String,
    /// The font's size in pixels.
    pub size: f32,
    /// The colour of the letters.
    pub color: Color,
    /// Whether lines break at the side of the box.
    pub wrap: bool,
    /// Where the words sit in the box, from 0,0 at the top left to 1,1 at the bottom right.
    pub align: Vec2,
    /// Bold letters.
    pub bold: bool,
    /// Italic letters.
    pub italic: bool,
}

/// How many straight pieces stand for a whole circle in an outline.
const CIRCLE_STEPS: u32 = 32;

impl Object {
    /// The points around it, in its layer's pixels, with curves as short straight pieces.
    pub fn outline(&self) -> Vec<Vec2> {
        let transform = Affine2::from_angle_translation(self.rotation, self.position);
        self.local_outline().into_iter().map(|point| transform.transform_point2(point)).collect()
    }

    /// The smallest rectangle that holds it, in its layer's pixels.
    pub fn bounds(&self) -> Rect {
        Rect::around(self.outline()).unwrap_or(Rect::new(self.position, Vec2::ZERO))
    }

    /// The outline before it is turned, measured from the position.
    pub(crate) fn local_outline(&self) -> Vec<Vec2> {
        let rect = Rect::new(-self.pivot * self.size, self.size);
        let rounded = |radius: Vec2| {
            let quarter = CIRCLE_STEPS / 4;
            let centers = Rect { min: rect.min + radius, max: rect.max - radius }.corners();
            let turn = |step: u32| -Vec2::from_angle(step as f32 * TAU / CIRCLE_STEPS as f32) * radius;
            let arcs =
                (0..).zip(centers).flat_map(|(n, center)| (0..=quarter).map(move |i| center + turn(n * quarter + i)));
            arcs.collect()
        };
        match &self.shape {
            ObjectShape::Point => vec![Vec2::ZERO],
            ObjectShape::Polygon(points) | ObjectShape::Polyline(points) => points.clone(),
            ObjectShape::Ellipse => rounded(self.size * 0.5),
            ObjectShape::Capsule => rounded(Vec2::splat(self.size.min_element() * 0.5)),
            ObjectShape::Rect | ObjectShape::Tile(_) | ObjectShape::Text(_) | ObjectShape::Entity(_) => {
                rect.corners().to_vec()
            }
        }
    }

    /// From the pixels of a tile object's picture to the object's own, in which its position is 0,0.
    pub(crate) fn placement(&self, TileObject { tile, info }: &TileObject) -> Affine2 {
        Affine2::from_translation(self.bottom_left()) * info.placement(&info.image, self.size, *tile, false)
    }

    /// A layer of one cell that draws a tile object, animation and all, with the object's position at 0,0.
    pub(crate) fn as_layer(&self, TileObject { tile, info }: &TileObject) -> TileLayer {
        let info = TileInfo { size: self.size, ..TileInfo::clone(info) };
        let mut layer = TileLayer::with_grid(Tileset::new([info]), Grid::orthogonal(UVec2::ONE));
        // A tile stands on the bottom left of its cell, which is at 0,1.
        let offset = self.bottom_left() - Vec2::Y;
        layer.stack(IVec2::ZERO, Stacked { tile: Tile { index: 0, ..*tile }, offset, alpha: u8::MAX, order: 0 });
        layer
    }

    /// About how much memory a clone takes.
    pub(crate) fn clone_bytes(&self) -> usize {
        let shape = match &self.shape {
            ObjectShape::Polygon(points) | ObjectShape::Polyline(points) => size_of_val(points.as_slice()),
            ObjectShape::Text(text) => text.text.len() + text.font.len(),
            _ => 0,
        };
        size_of::<Self>() + self.id.len() + self.name.len() + self.class.len() + shape
    }

    fn bottom_left(&self) -> Vec2 {
        (Vec2::Y - self.pivot) * self.size
    }
}

/// A visible rectangle of no size, at 0,0.
impl Default for Object {
    fn default() -> Self {
        Self {
            id: String::new(),
            name: String::new(),
            class: String::new(),
            position: Vec2::ZERO,
            size: Vec2::ZERO,
            pivot: Vec2::ZERO,
            rotation: 0.0,
            visible: true,
            opacity: 1.0,
            shape: ObjectShape::Rect,
            properties: Properties::default(),
        }
    }
}
