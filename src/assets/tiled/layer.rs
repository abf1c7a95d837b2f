//! Layers of all four kinds.

use super::{Extent, Loader, Setting, data, properties::color};
use crate::{
    Color, Result,
    assets::{
        document::{FURTHEST, Node},
        limits::{Limit, TABLE_BYTES},
        map::{Content, Layer, Tile, TileLayer},
    },
};
use glam::{BVec2, IVec2, UVec2, Vec2};

#[derive(Clone, Copy)]
enum Kind {
    Tiles,
    Objects,
    Image,
    Group,
}

const KINDS: [(&str, Kind); 4] =
    [("tilelayer", Kind::Tiles), ("objectgroup", Kind::Objects), ("imagelayer", Kind::Image), ("group", Kind::Group)];

const LAYERS: [&str; 5] = ["layers", "layer", "objectgroup", "imagelayer", "group"];

/// What the groups around a layer come to.
#[derive(Clone, Copy)]
pub(super) struct Outer {
    is_shown: bool,
    depth: u32,
    parallax: Vec2,
}

impl Outer {
    pub const MAP: Self = Self { is_shown: true, depth: 0, parallax: Vec2::ONE };
}

/// Counts the cells of a map or a group against the limit, which is far quicker than decoding those below it.
pub(super) fn count_cells(owner: &Node, extent: Extent) -> Result<()> {
    owner.children(&LAYERS).try_for_each(|layer| match kind(layer)? {
        Kind::Group => count_cells(layer, extent),
        Kind::Tiles => blocks(layer, extent)?.into_iter().try_for_each(|Block { holder, first, size, .. }| {
            holder.spend(Limit::Cells, TileLayer::capacity_for(first, size).map_err(holder.blame("x"))?)
        }),
        _ => Ok(()),
    })
}

impl Loader<'_> {
    /// The layers of a map or a group.
    pub(super) fn layers(&mut self, owner: &Node, setting: &Setting, outer: Outer) -> Result<Vec<Layer>> {
        Limit::GroupDepth.check(outer.depth).map_err(owner.blame(""))?;
        owner.children(&LAYERS).map(|node| self.layer(node, setting, outer)).collect()
    }

    fn layer(&mut self, node: &Node, setting: &Setting, outer: Outer) -> Result<Layer> {
        node.spend(Limit::Data, size_of::<Layer>() + TABLE_BYTES)?;
        let (visible, parallax) = (node.or("visible", true)?, node.vec2("parallaxx", "parallaxy", Vec2::ONE)?);
        let inner =
            Outer { is_shown: outer.is_shown && visible, depth: outer.depth + 1, parallax: outer.parallax * parallax };
        if inner.parallax.abs().max_element() > FURTHEST {
            return Err(
                node.error("", format!("with that of its groups, the parallax is over the limit of {FURTHEST:e}"))
            );
        }
        let mut offset = Vec2::ZERO;
        let content = match kind(node)? {
            Kind::Tiles => Content::Tiles(tile_layer(node, setting, inner.is_shown)?),
            Kind::Objects => Content::Objects(self.objects(node, &setting.gids, Some(setting.grid))?),
            Kind::Group => Content::Group(self.layers(node, setting, inner)?),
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
            parallax,
            parallax_origin: setting.parallax_origin,
            properties: self.classes.properties(node, node.or("class", "")?)?,
            ..Layer::new(node.or("name", "")?, content)
        })
    }
}

fn kind(layer: &Node) -> Result<Kind> {
    KINDS.iter().find(|(tag, _)| *tag == layer.tag).map_or_else(|| layer.choice("type", &KINDS), |kind| Ok(kind.1))
}

/// The cells of a whole layer, or of one chunk.
struct Block<'n> {
    /// Names the encoding.
    format: &'n Node<'n>,
    /// Has the data.
    holder: &'n Node<'n>,
    first: IVec2,
    size: UVec2,
}

fn blocks<'n>(layer: &'n Node, extent: Extent) -> Result<Vec<Block<'n>>> {
    let mut blocks = Vec::new();
    let Some(format) = (if layer.is_xml() { layer.child("data") } else { Some(layer) }) else { return Ok(blocks) };
    let origin = layer.ivec2("x", "y")?;
    for holder in format.children(&["chunk", "chunks"]) {
        let first = origin.saturating_add(holder.ivec2("x", "y")?);
        blocks.push(Block { format, holder, first, size: UVec2::new(holder.need("width")?, holder.need("height")?) });
    }
    if blocks.is_empty() && (!extent.is_infinite || data::is_present(format)) {
        blocks.push(Block {
            format,
            holder: format,
            first: origin,
            size: layer.uvec2("width", "height", extent.size)?,
        });
    }
    Ok(blocks)
}

fn tile_layer(node: &Node, setting: &Setting, shown: bool) -> Result<TileLayer> {
    let mut layer = TileLayer::with_grid(setting.tileset.clone(), setting.grid);
    layer.reversed = setting.reversed;
    for Block { format, holder, first, size } in blocks(node, setting.extent)? {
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
