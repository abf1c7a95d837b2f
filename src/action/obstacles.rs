//! Reading a map's obstacles.

use super::{Walls, buckets::Buckets, edge::Edge};
use crate::{
    Error, Map, Result, TileLayer,
    assets::Limit,
    field::{Terrain, is_marked},
    geom::{Affine2, Direction, IVec2, Rect, Vec2, edges, ivec2},
    map::{Layer, Object, ObjectShape, TileInfo},
};

/// The most pixels that a side of the map may have, beyond which positions are too coarse.
const LONGEST_SIDE: f32 = 131_072.0;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Height {
    Open,
    Low,
    High,
}

impl Walls {
    /// Reads the obstacles of an orthogonal map. The offsets of its layers are ignored.
    pub fn new(map: &Map) -> Result<Self> {
        Self::on(map, &Terrain::new(map)?)
    }

    pub(super) fn on(map: &Map, terrain: &Terrain) -> Result<Self> {
        let (bounds, tile_size) = (map.bounds, map.grid.tile_size.as_vec2());
        let cells = (bounds.size() / tile_size).element_product();
        if bounds.min.abs().max(bounds.max.abs()).max_element() > LONGEST_SIDE || cells > Limit::Cells.most() as f32 {
            let (pixels, cells) = (LONGEST_SIDE, Limit::Cells.most());
            let limit = format!(
                "for free movement, a map must lie within {pixels} pixels of 0,0 and have at most {cells} cells"
            );
            return Err(map.properties.locate(Error::new(limit)));
        }
        let (edges, fills) = (Buckets::new(bounds), Buckets::new(bounds));
        let mut walls = Self { bounds, tile_size, edges, fills, solid: Vec::new() };
        walls.add_cells(terrain, map.grid.cell_at(bounds.min));
        for layer in map.all_layers() {
            layer.tiles().map_or(Ok(()), |tiles| walls.add_tile_shapes(terrain, tiles))?;
            layer.objects().iter().try_for_each(|object| walls.add_object(layer, object))?;
        }
        walls.edges.check(map).and(walls.fills.check(map)).map(|()| walls)
    }

    /// Puts an edge wherever two cells differ in height, and so none inside a wall for a slide to catch on.
    fn add_cells(&mut self, terrain: &Terrain, first: IVec2) {
        let (size, is_low) = ((self.bounds.size() / self.tile_size).as_ivec2(), terrain.finder("low"));
        let mut above = vec![Height::High; size.x as usize + 1];
        for y in 0..=size.y {
            let mut left = Height::High;
            for (x, above) in (0..).zip(&mut above) {
                let cell = first + ivec2(x, y);
                let is_low = || is_low.as_ref().is_some_and(|is_low| is_low(cell));
                let height = match terrain.walled_sides(cell) {
                    Some(sides) => {
                        sides.for_each(|way| self.add_side(cell, way, is_low()));
                        Height::Open
                    }
                    None if terrain.contains(cell) && is_low() => Height::Low,
                    None => Height::High,
                };
                for (other, way) in [(&mut left, Direction::Left), (above, Direction::Up)] {
                    if *other != height {
                        self.add_side(cell, way, *other < Height::High && height < Height::High);
                    }
                    *other = height;
                }
                self.solid.extend((x < size.x && y < size.y).then_some(height != Height::Open));
            }
        }
    }

    fn add_side(&mut self, cell: IVec2, way: Direction, is_low: bool) {
        let out = way.step().as_vec2() * 0.5;
        let [from, to] = [out.perp(), -out.perp()].map(|end| (cell.as_vec2() + 0.5 + out + end) * self.tile_size);
        self.add(Edge { from, to, radius: 0.0, is_low });
    }

    fn add_tile_shapes(&mut self, terrain: &Terrain, tiles: &TileLayer) -> Result<()> {
        if tiles.tileset().tiles().all(|info| info.shapes.is_empty()) {
            return Ok(());
        }
        for (cell, tile) in tiles.iter() {
            let counts = |info: &&TileInfo| terrain.tiles(cell).any(|other| std::ptr::eq(other, *info));
            if let Some(info) = tiles.tileset().info(tile).filter(|info| !info.shapes.is_empty()).filter(counts) {
                let corner = Affine2::from_translation((cell + IVec2::Y).as_vec2() * self.tile_size);
                self.add_shapes_of(info, corner * info.placement(&info.image, info.size, tile, false))?;
            }
        }
        Ok(())
    }

    fn add_object(&mut self, layer: &Layer, object: &Object) -> Result<()> {
        let has = |mark| -> Result<bool> {
            Ok(is_marked(&object.class, &object.properties, mark)? || is_marked(&layer.class, &layer.properties, mark)?)
        };
        match &object.shape {
            ObjectShape::Tile(tile) if !tile.info.shapes.is_empty() => {
                let place = Affine2::from_angle_translation(object.rotation, object.position);
                self.add_shapes_of(&tile.info, place * object.placement(tile))?;
            }
            _ if has("solid")? => self.add_shape(object, Affine2::IDENTITY, has("low")?),
            _ => {}
        }
        Ok(())
    }

    fn add_shapes_of(&mut self, tile: &TileInfo, place: Affine2) -> Result<()> {
        let is_low = is_marked(&tile.class, &tile.properties, "low")?;
        tile.shapes.iter().for_each(|shape| self.add_shape(shape, place, is_low));
        Ok(())
    }

    fn add_shape(&mut self, shape: &Object, place: Affine2, is_low: bool) {
        let mut outline: Vec<Vec2> = shape.outline().into_iter().map(|point| place.transform_point2(point)).collect();
        outline.dedup();
        let is_open = matches!(shape.shape, ObjectShape::Polyline(_));
        for (from, to) in edges(&outline).take(outline.len().saturating_sub(is_open.into())) {
            let edge = Edge { from, to, radius: 0.0, is_low };
            self.edges.add_shape(edge.bounds(), &edge);
        }
        if let Some(bounds) = Rect::around(outline.iter().copied()).filter(|_| !is_open) {
            self.fills.add_shape(bounds, &outline.into());
        }
    }
}
