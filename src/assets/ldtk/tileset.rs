//! Tilesets.

use super::Loader;
use crate::{
    Color, Image, Result,
    assets::{
        document::Node,
        limits::{Limit, TABLE_BYTES, VALUE_BYTES, area},
        map::{Tile, TileInfo, Tileset},
    },
};
use glam::{UVec2, uvec2};
use serde_json::Value as Json;
use std::{collections::BTreeMap, rc::Rc, sync::Arc};

/// One of the project's tilesets.
pub(super) struct Tiles {
    infos: Vec<Arc<TileInfo>>,
    /// The side of a tile.
    pub side: u32,
    padding: u32,
    /// From one tile to the next, in pixels.
    step: u32,
    count: UVec2,
}

/// The tilesets that the layers of one level draw from.
pub(super) struct Palette {
    pub tileset: Tileset,
    /// By the `uid` of each layer's definition: its tileset, and the [`Tile::index`] of that tileset's first tile.
    pub by_layer: BTreeMap<i64, (Rc<Tiles>, u32)>,
}

impl Tiles {
    /// The tile whose top left is at this pixel of the image.
    pub fn at(&self, pixel: UVec2) -> Option<Tile> {
        let cell = pixel.saturating_sub(UVec2::splat(self.padding)) / self.step;
        cell.cmplt(self.count).all().then(|| Tile::new(cell.y * self.count.x + cell.x))
    }
}

impl<'a> Loader<'a> {
    pub(super) fn palette(&mut self, level: &Node, layers: &[&Node]) -> Result<Palette> {
        let (mut infos, mut starts, mut by_layer) = (Vec::new(), BTreeMap::new(), BTreeMap::new());
        for layer in layers {
            let Some(definition) = self.tileset_of(layer)? else { continue };
            let Some(tiles) = self.tiles(definition)? else { continue };
            let start = *starts.entry(definition.need::<i64>("uid")?).or_insert_with(|| {
                infos.extend(tiles.infos.iter().cloned());
                infos.len() - tiles.infos.len()
            });
            by_layer.insert(layer.need("layerDefUid")?, (tiles, start as u32));
        }
        level.spend(Limit::Data, size_of_val(infos.as_slice()))?;
        Ok(Palette { tileset: Tileset::new(infos), by_layer })
    }

    /// The definition of a layer's tileset. Before LDtk 0.6, only the layer's own definition names it.
    fn tileset_of(&self, layer: &Node) -> Result<Option<&'a Node<'a>>> {
        let definition = self.definition("layers", layer, "layerDefUid")?;
        let places = [(layer, "__tilesetDefUid"), (definition, "tilesetDefUid"), (definition, "autoTilesetDefUid")];
        let found = places.into_iter().find(|(node, key)| node.value(key).is_some());
        found.map(|(node, key)| self.definition("tilesets", node, key)).transpose()
    }

    /// The image of a tileset. LDtk's built-in icons have none.
    pub(super) fn tileset_image(&mut self, definition: &Node) -> Result<Option<Image>> {
        definition.text("relPath")?.map(|path| self.picture(path).map_err(definition.blame("relPath"))).transpose()
    }

    fn tiles(&mut self, definition: &Node) -> Result<Option<Rc<Tiles>>> {
        let uid = definition.need("uid")?;
        if let Some(tiles) = self.tilesets.get(&uid) {
            return Ok(Some(tiles.clone()));
        }
        let Some(image) = self.tileset_image(definition)? else { return Ok(None) };
        let (side, padding) = (definition.side("tileGridSize")?, definition.or("padding", 0_u32)?);
        let step = side.saturating_add(definition.or("spacing", 0)?);
        // Ids follow the size that the image had when the project was saved. Tiles cut off by its edge count.
        let inside =
            definition.uvec2("pxWid", "pxHei", image.size())?.saturating_sub(UVec2::splat(padding.saturating_mul(2)));
        let count = inside.map(|length| length.div_ceil(step));
        definition.spend(Limit::Tiles, area(count))?;

        let (name, mut data) = (Arc::<str>::from(definition.or("identifier", "")?), tile_data(definition)?);
        let blank = Image::from_fn(UVec2::ONE, |_| Color::TRANSPARENT);
        let tile = |id: u32| {
            let corner = uvec2(id % count.x, id / count.x) * step + padding;
            let size = image.size().saturating_sub(corner).min(UVec2::splat(side));
            let part = image.crop(corner, size).ok().filter(|_| size.min_element() > 0);
            let mut info = TileInfo::new(name.clone(), id, part.unwrap_or_else(|| blank.clone()));
            info.properties = data.remove(&id).map(|values| definition.properties(values)).unwrap_or_default();
            Arc::new(info)
        };
        let tiles =
            Rc::new(Tiles { infos: (0..count.element_product()).map(tile).collect(), side, padding, step, count });
        self.tilesets.insert(uid, tiles.clone());
        Ok(Some(tiles))
    }
}

/// By tile id: `data`, its custom data, and `tags`, its enum tags.
fn tile_data(tileset: &Node) -> Result<BTreeMap<u32, serde_json::Map<String, Json>>> {
    let mut all = BTreeMap::<_, serde_json::Map<_, _>>::new();
    for custom in tileset.children(&["customData"]) {
        let data = custom.or("data", "")?;
        custom.spend(Limit::Data, TABLE_BYTES + VALUE_BYTES + data.len())?;
        all.entry(custom.need("tileId")?).or_default().insert("data".into(), data.into());
    }
    for tag in tileset.children(&["enumTags"]) {
        for &id in tag.or::<&[u32]>("tileIds", &[])? {
            let name = tag.need::<&str>("enumValueId")?;
            tag.spend(Limit::Data, TABLE_BYTES + VALUE_BYTES + name.len())?;
            if let Json::Array(tags) = all.entry(id).or_default().entry("tags").or_insert(Json::Array(Vec::new())) {
                tags.push(name.into());
            }
        }
    }
    Ok(all)
}
