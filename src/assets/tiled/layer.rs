//! Layers of all four kinds.

use super::{Loader, Setting, data, properties::color};
use crate::{
    Color, Result,
    assets::{
        document::Node,
        map::{Content, Layer, Tile, TileLayer},
    },
};
use glam::{BVec2, IVec2, UVec2, Vec2};

/// How deep groups may nest.
const MAX_DEPTH: u32 = 32;

#[derive(Clone, Copy)]
enum Kind {
    Tiles,
    Objects,
    Image,
    Group,
}

const KINDS: [(&str, Kind); 4] =
    [("tilelayer", Kind::Tiles), ("objectgroup", Kind::Objects), ("imagelayer", Kind::Image), ("group", Kind::Group)];

impl Loader<'_> {
    /// The layers of a map or a group, which is `shown` unless it, or a group around it, is hidden.
    pub(super) fn layers(&mut self, owner: &Node, setting: &Setting, shown: bool, depth: u32) -> Result<Vec<Layer>> {
        if depth > MAX_DEPTH {
            return Err(owner.error("", format!("groups are nested over the limit of {MAX_DEPTH} deep")));
        }
        let nodes = owner.children(&["layers", "layer", "objectgroup", "imagelayer", "group"]);
        nodes.map(|node| self.layer(node, setting, shown, depth)).collect()
    }

    fn layer(&mut self, node: &Node, setting: &Setting, shown: bool, depth: u32) -> Result<Layer> {
        let visible = node.or("visible", true)?;
        let kind = KINDS
            .iter()
            .find(|(tag, _)| *tag == node.tag)
            .map_or_else(|| node.choice("type", &KINDS), |kind| Ok(kind.1))?;
        let mut offset = Vec2::ZERO;
        let content = match kind {
            Kind::Tiles => Content::Tiles(self.tile_layer(node, setting, shown && visible)?),
            Kind::Objects => Content::Objects(self.objects(node, &setting.gids, Some(setting.grid))?),
            Kind::Group => Content::Group(self.layers(node, setting, shown && visible, depth + 1)?),
            Kind::Image => {
                // Before Tiled 0.15, an image layer had a position where it now has an offset.
                offset = node.vec2("x", "y", offset)?;
                let repeat = BVec2::new(node.or("repeatx", false)?, node.or("repeaty", false)?);
                self.image(node)?.map_or(Content::Group(Vec::new()), |image| Content::Image { image, repeat })
            }
        };
        Ok(Layer {
            class: node.or("class", "")?.into(),
            visible,
            opacity: node.or("opacity", 1.0_f32)?.clamp(0.0, 1.0),
            tint: color(node, "tintcolor")?.unwrap_or(Color::WHITE),
            blend: node.or("mode", "normal")?.into(),
            offset: node.vec2("offsetx", "offsety", offset)?,
            parallax: node.vec2("parallaxx", "parallaxy", Vec2::ONE)?,
            parallax_origin: setting.parallax_origin,
            properties: self.classes.properties(node, node.or("class", "")?)?,
            ..Layer::new(node.or("name", "")?, content)
        })
    }

    fn tile_layer(&mut self, node: &Node, setting: &Setting, shown: bool) -> Result<TileLayer> {
        let mut layer = TileLayer::with_grid(setting.tileset.clone(), setting.grid);
        layer.reversed = setting.reversed;
        let Some(format) = (if node.is_xml() { node.child("data") } else { Some(node) }) else { return Ok(layer) };
        let origin = node.ivec2("x", "y")?;
        let mut blocks = Vec::new();
        for chunk in format.children(&["chunk", "chunks"]) {
            let first = origin.saturating_add(chunk.ivec2("x", "y")?);
            blocks.push((chunk, first, UVec2::new(chunk.need("width")?, chunk.need("height")?)));
        }
        if blocks.is_empty() && (!setting.is_infinite || data::is_present(format)) {
            blocks.push((format, origin, node.uvec2("width", "height", setting.size)?));
        }
        for (holder, first, size) in blocks {
            self.budget.spend_cells(first, size).map_err(holder.blame("width"))?;
            let mut cells = data::cells(format, holder, size)?;
            for (y, row) in (0..).zip(cells.chunks_mut(size.x.max(1) as usize)) {
                for (x, gid) in (0..).zip(&mut *row).filter(|(_, gid)| **gid != 0) {
                    *gid = match setting.gids.find(*gid) {
                        Ok((tile, ..)) => tile.pack(),
                        // Scratch layers often hold tiles that have since been removed, and the editor shows no fault.
                        Err(_) if !shown || *gid & !Tile::FLIP_BITS == 0 => 0,
                        Err(error) => {
                            let IVec2 { x, y } = first + IVec2::new(x, y);
                            return Err(holder.error("data", format!("in cell {x},{y}: {}", error.message())));
                        }
                    };
                }
                layer.set_row(first + IVec2::Y * y, row);
            }
        }
        Ok(layer)
    }
}
