//! The layers of a map.

use super::{Object, Properties, TileLayer};
use crate::{Color, Image};
use glam::{BVec2, Vec2};

/// One layer of a [`Map`](super::Map). A group's look and offset apply on top of those of the layers in it.
#[derive(Clone, Debug)]
pub struct Layer {
    /// Its name in the editor.
    pub name: String,
    /// Its class in Tiled.
    pub class: String,
    /// Whether the editor shows it.
    pub visible: bool,
    /// From 0, transparent, to 1.
    pub opacity: f32,
    /// The colour that its pictures are multiplied by.
    pub tint: Color,
    /// Its blend mode in Tiled, such as `normal`, `add` or `multiply`.
    pub blend: String,
    /// How far it is moved, in pixels.
    pub offset: Vec2,
    /// How much it is enlarged. Only LDtk scales layers.
    pub scale: Vec2,
    /// How fast it scrolls: 1 is with the map, and 0 is fixed to the screen.
    pub parallax: Vec2,
    /// With the middle of the view at this pixel of the map, it lies where it would without parallax.
    pub parallax_origin: Vec2,
    /// Its custom properties.
    pub properties: Properties,
    /// What is in it.
    pub content: Content,
    /// The values of an LDtk IntGrid layer, as tiles of their colours: [`TileInfo::id`](super::TileInfo::id) is the
    /// value, and [`TileInfo::class`](super::TileInfo::class) its name.
    pub int_grid: Option<TileLayer>,
}

/// What is in a [`Layer`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Content {
    /// A grid of tiles.
    Tiles(TileLayer),
    /// Nothing but [`Layer::int_grid`], which shows as squares of colour.
    IntGrid,
    /// Objects or entities, in the order that they are drawn in.
    Objects(Vec<Object>),
    /// One picture, with its top left at the layer's offset.
    Image {
        /// The picture.
        image: Image,
        /// The axes along which it repeats without end.
        repeat: BVec2,
    },
    /// Other layers, from the bottom up.
    Group(Vec<Layer>),
}

impl Layer {
    /// The name of the layer that holds the background image of an LDtk level. No layer of LDtk's own can have it.
    /// Its property `exported` says whether the project includes it in exported images.
    pub const LEVEL_BACKGROUND: &str = "level background";

    /// A visible layer with no offset, tint or properties.
    pub fn new(name: impl Into<String>, content: Content) -> Self {
        Self {
            name: name.into(),
            class: String::new(),
            visible: true,
            opacity: 1.0,
            tint: Color::WHITE,
            blend: "normal".into(),
            offset: Vec2::ZERO,
            scale: Vec2::ONE,
            parallax: Vec2::ONE,
            parallax_origin: Vec2::ZERO,
            properties: Properties::default(),
            content,
            int_grid: None,
        }
    }

    /// The tiles that it shows, if it is a tile layer or an IntGrid layer.
    pub fn tiles(&self) -> Option<&TileLayer> {
        match &self.content {
            Content::Tiles(tiles) => Some(tiles),
            Content::IntGrid => self.int_grid.as_ref(),
            _ => None,
        }
    }

    /// Its objects: none unless it is an object layer.
    pub fn objects(&self) -> &[Object] {
        if let Content::Objects(objects) = &self.content { objects } else { &[] }
    }

    /// The layers directly in it: none unless it is a group.
    pub fn children(&self) -> &[Layer] {
        if let Content::Group(layers) = &self.content { layers } else { &[] }
    }
}
