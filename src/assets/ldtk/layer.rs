//! Layers of all four kinds.

use super::{Loader, color, tileset::Palette};
use crate::{
    Color, Image, Result,
    assets::{
        document::Node,
        limits::{Limit, TABLE_BYTES},
        map::{Content, Grid, Layer, Stacked, Tile, TileInfo, TileLayer, Tileset},
    },
};
use glam::{BVec2, IVec2, UVec2, Vec2};
use std::{collections::BTreeMap, sync::Arc};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Tiles,
    IntGrid,
    Entities,
}

const KINDS: [(&str, Kind); 4] =
    [("Tiles", Kind::Tiles), ("AutoLayer", Kind::Tiles), ("IntGrid", Kind::IntGrid), ("Entities", Kind::Entities)];

impl Loader<'_> {
    pub(super) fn layer(&mut self, node: &Node, palette: &Palette, level_size: UVec2) -> Result<Layer> {
        node.spend(Limit::Data, size_of::<Layer>() + TABLE_BYTES)?;
        let definition = self.definition("layers", node, "layerDefUid")?;
        let (kind, grid) = (node.choice("__type", &KINDS)?, Grid::orthogonal(UVec2::splat(node.side("__gridSize")?)));
        let int_grid = (kind == Kind::IntGrid).then(|| self.int_grid(node, definition, grid)).transpose()?;
        let content = match kind {
            Kind::Entities => {
                let entities = node.children(&["entityInstances"]).map(|entity| self.entity(entity));
                Content::Objects(entities.collect::<Result<_>>()?)
            }
            Kind::IntGrid if !palette.by_layer.contains_key(&node.need("layerDefUid")?) => Content::IntGrid,
            _ => Content::Tiles(self.tile_layer(node, definition, palette, grid)?),
        };
        let offset =
            node.vec2("__pxTotalOffsetX", "__pxTotalOffsetY", node.vec2("pxOffsetX", "pxOffsetY", Vec2::ZERO)?)?;
        // A distant layer either shrinks towards the level's corner, or lines up when the view is on its middle.
        let parallax = 1.0 - definition.vec2("parallaxFactorX", "parallaxFactorY", Vec2::ZERO)?;
        let shrinks = definition.or("parallaxScaling", true)?;
        let scale = Vec2::splat(if shrinks { parallax.x.max(0.01) } else { 1.0 });
        Ok(Layer {
            visible: node.or("visible", true)?,
            opacity: node.or("__opacity", definition.or("displayOpacity", 1.0_f32)?)?.clamp(0.0, 1.0),
            offset: offset * scale,
            scale,
            parallax,
            parallax_origin: if shrinks { Vec2::ZERO } else { level_size.as_vec2() * 0.5 },
            properties: node.properties([]),
            int_grid,
            ..Layer::new(node.need::<&str>("__identifier")?, content)
        })
    }

    fn tile_layer(&mut self, node: &Node, definition: &Node, palette: &Palette, grid: Grid) -> Result<TileLayer> {
        let mut layer = TileLayer::with_grid(palette.tileset.clone(), grid);
        let Some((tiles, first_index)) = palette.by_layer.get(&node.need("layerDefUid")?) else { return Ok(layer) };
        let pivot = definition.vec2("tilePivotX", "tilePivotY", Vec2::ZERO)?;
        let (cell_size, tile_size) = (grid.tile_size.as_vec2(), Vec2::splat(tiles.side as f32));
        for (order, placed) in (0..).zip(node.children(&["gridTiles", "autoLayerTiles"])) {
            let (pixel, source) =
                (Vec2::from(placed.need::<[f32; 2]>("px")?), Vec2::from(placed.need::<[f32; 2]>("src")?));
            let outside = || placed.error("src", format!("the tileset has no tile at {},{}", source.x, source.y));
            let index = first_index + tiles.at(source.as_uvec2()).ok_or_else(outside)?.index;
            let flips: u32 = placed.or("f", 0)?;
            let flip = BVec2::new(flips & 1 != 0, flips & 2 != 0);
            let tile = Tile { flip_x: flip.x, flip_y: flip.y, ..Tile::new(index) };

            // A tile is flipped about its cell. One that the image's edge cuts short keeps to its own corner.
            let size = palette.tileset.info(tile).map_or(tile_size, |info| info.size);
            let inset = pivot * (cell_size - tile_size);
            let top_left = pixel + Vec2::select(flip, cell_size - inset - size, inset);
            let cell = grid.cell_at(pixel + cell_size * 0.5);
            TileLayer::check_cell(cell).map_err(placed.blame("px"))?;
            let offset = top_left - grid.cell_rect(cell).min + Vec2::Y * (size - cell_size);
            let capacity = layer.capacity();
            layer.stack(cell, Stacked { tile, offset, alpha: (placed.or("a", 1.0_f32)? * 255.0).round() as u8, order });
            placed.spend(Limit::Cells, layer.capacity() - capacity)?;
        }
        Ok(layer)
    }

    fn int_grid(&mut self, node: &Node, definition: &Node, grid: Grid) -> Result<TileLayer> {
        let size = UVec2::new(node.need("__cWid")?, node.need("__cHei")?);
        node.spend(Limit::Cells, TileLayer::capacity_for(IVec2::ZERO, size)?)?;
        let mut cells = int_values(node, size)?;

        let name = Arc::<str>::from(node.need::<&str>("__identifier")?);
        let square = |value, class: &str, color| {
            let info = TileInfo::new(name.clone(), value, Image::from_fn(UVec2::ONE, |_| color));
            let info = TileInfo { class: class.into(), size: grid.tile_size.as_vec2(), ..info };
            // Its pixel and the handles to it take about as much again.
            node.spend(Limit::Data, 2 * info.clone_bytes()).map(|()| info)
        };
        // Before LDtk 0.8, values have no number but their place in the list.
        let (mut infos, mut indices) = (Vec::new(), BTreeMap::new());
        for (place, kind) in (1..).zip(definition.children(&["intGridValues"])) {
            let value = kind.or("value", place)?;
            indices.insert(value, infos.len());
            infos.push(square(value, kind.or("identifier", "")?, color(kind, "color")?.unwrap_or(Color::BLACK))?);
        }
        for cell in cells.iter_mut().filter(|cell| **cell != 0) {
            let index = *indices.entry(*cell).or_insert(infos.len());
            if index == infos.len() {
                infos.push(square(*cell, "", Color::TRANSPARENT)?);
            }
            *cell = Tile::new(index as u32).pack();
        }
        let mut layer = TileLayer::with_grid(Tileset::new(infos), grid);
        for (y, row) in (0..).zip(cells.chunks(size.x.max(1) as usize)) {
            layer.set_row(IVec2::new(0, y), row);
        }
        Ok(layer)
    }
}

/// The values of an IntGrid layer, row by row, with 0 for none.
fn int_values(layer: &Node, size: UVec2) -> Result<Vec<u32>> {
    let count = size.element_product() as usize;
    if let Some(values) = layer.get::<&[u32]>("intGridCsv")? {
        let (UVec2 { x, y }, found) = (size, values.len());
        let wrong =
            || layer.error("intGridCsv", format!("a layer of {x}x{y} needs {count} cells, but the data has {found}"));
        return (found == count).then(|| values.to_vec()).ok_or_else(wrong);
    }
    // Before LDtk 0.8, only filled cells are listed, and their values count from 0.
    let mut values = vec![0; count];
    for filled in layer.children(&["intGrid"]) {
        if let Some(value) = values.get_mut(filled.need::<u32>("coordId")? as usize) {
            *value = filled.need::<i32>("v")?.saturating_add(1).max(0) as u32;
        }
    }
    Ok(values)
}
