//! Maps as plain data. Tiled maps and LDtk levels both load into a [`Map`].

mod cells;
mod grid;
mod layer;
mod load;
mod object;
mod properties;
mod tile_layer;
mod tileset;

pub use grid::{Grid, Orientation, Stagger};
pub use layer::{Content, Layer};
pub(crate) use load::MapFormat;
pub use object::{Object, ObjectShape, TextObject, TileObject};
pub use properties::Properties;
pub use tile_layer::TileLayer;
pub use tileset::{Tile, TileInfo, Tileset};
pub(super) use {properties::fill_in, tile_layer::Stacked, tileset::Frame};

use crate::{Color, Error, Result, geom::Rect};
use glam::{UVec2, Vec2};

/// A Tiled map or an LDtk level, with its pictures.
///
/// ```
/// # let mut assets = tallgrass::Assets::embedded([("town.tmx", br#"<map width="20" height="15" tilewidth="16"
/// # tileheight="16"><objectgroup name="people"><object name="elder" x="40" y="24"/></objectgroup></map>"#.as_slice())]);
/// # use tallgrass::geom::ivec2;
/// let town = assets.map("town.tmx")?;
/// let elder = town.object("elder")?;
/// assert_eq!(town.grid.cell_at(elder.position), ivec2(2, 1));
/// assert_eq!(town.layer("people")?.objects().len(), 1);
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Map {
    /// Its file's name without the extension, or the level's identifier.
    pub name: String,
    /// Its class in Tiled.
    pub class: String,
    /// The shape and size of its cells.
    pub grid: Grid,
    /// Its width and height in cells. The tiles of an infinite map may lie anywhere.
    pub size: UVec2,
    /// The pixels that its cells cover.
    pub bounds: Rect,
    /// The pixels that the editor's image export covers. Tiled makes room for the offsets of layers.
    pub export_bounds: Rect,
    /// Where its 0,0 lies in its world, in pixels.
    pub position: Vec2,
    /// The colour that the editor shows behind it.
    pub background: Option<Color>,
    /// The tiles that its tile layers draw from.
    pub tileset: Tileset,
    /// Its layers, from the bottom up.
    pub layers: Vec<Layer>,
    /// Its custom properties.
    pub properties: Properties,
}

impl Map {
    /// Every layer from the bottom up, each group before the layers in it.
    pub fn all_layers(&self) -> impl Iterator<Item = &Layer> {
        let mut waiting: Vec<_> = self.layers.iter().rev().collect();
        std::iter::from_fn(move || waiting.pop().inspect(|layer| waiting.extend(layer.children().iter().rev())))
    }

    /// The lowest layer with this name, in a group or not.
    pub fn layer(&self, name: &str) -> Result<&Layer> {
        self.named("layer", name, || self.all_layers().map(|layer| (&layer.name, layer)))
    }

    /// The tiles of the lowest tile layer with this name.
    pub fn tiles(&self, name: &str) -> Result<&TileLayer> {
        self.named("tile layer", name, || self.all_layers().filter_map(|layer| Some((&layer.name, layer.tiles()?))))
    }

    /// The objects of every layer.
    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.all_layers().flat_map(Layer::objects)
    }

    /// The first object with this name.
    pub fn object(&self, name: &str) -> Result<&Object> {
        self.named("object", name, || self.objects().map(|object| (&object.name, object)))
    }

    fn named<'a, T, I>(&self, kind: &str, name: &str, all: impl Fn() -> I) -> Result<T>
    where
        I: Iterator<Item = (&'a String, T)>,
    {
        let found = all().find(|(other, _)| *other == name).map(|(_, item)| item);
        found.ok_or_else(|| self.properties.locate(Error::unknown(kind, name, all().map(|(name, _)| name))))
    }
}
