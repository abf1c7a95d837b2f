//! Tilesets, and the global ids by which a map names their tiles.

use super::{
    Loader, data, expect_kind,
    properties::{class, color},
    tile_size,
};
use crate::{
    Error, Image, Result,
    assets::{
        document::{Node, TEXT},
        limits::{Limit, area},
        map::{Frame, Grid, Tile, TileInfo, Tileset},
    },
};
use glam::{UVec2, Vec2, uvec2};
use std::{collections::hash_map::Entry, rc::Rc, sync::Arc};

/// One of Tiled's tilesets.
pub(super) struct Tiles {
    /// Sorted by id. A collection of images may have gaps.
    infos: Vec<Arc<TileInfo>>,
    /// The pivot of its tile objects, if it sets one.
    pub pivot: Option<Vec2>,
    /// In a layer, its tiles are drawn at the size of the map's grid.
    fits_grid: bool,
}

impl Tiles {
    #[inline]
    fn place_of(&self, id: u32) -> Option<usize> {
        match self.infos.get(id as usize) {
            Some(info) if info.id == id => Some(id as usize),
            _ => self.infos.binary_search_by_key(&id, |info| info.id).ok(),
        }
    }
}

/// The tilesets of a map or a template, sorted by their first global id.
#[derive(Default)]
pub(super) struct Gids(Vec<Range>);

struct Range {
    first_gid: u32,
    /// The [`Tile::index`] of its first tile.
    first_index: usize,
    tiles: Rc<Tiles>,
}

impl Gids {
    /// The tile that a global id names, with its tileset and data.
    #[inline]
    pub fn find(&self, gid: u32) -> Result<(Tile, &Tiles, &Arc<TileInfo>)> {
        let number = gid & !Tile::FLIP_BITS;
        let found = || {
            let range = self.0[..self.0.partition_point(|range| range.first_gid <= number)].last()?;
            let place = range.tiles.place_of(number - range.first_gid)?;
            let tile = Tile { index: (range.first_index + place) as u32, ..Tile::unpack(gid)? };
            Some((tile, &*range.tiles, &range.tiles.infos[place]))
        };
        found().ok_or_else(|| Error::new(format!("no tileset has a tile with the global id {number}")))
    }

    /// All the tiles end to end, sized for the `grid` of `map`.
    pub fn tileset(&self, map: &Node, grid: Grid) -> Result<Tileset> {
        let all = || self.0.iter().map(|range| &*range.tiles);
        // Each map of a world has a list of its own.
        for Tiles { infos, fits_grid, .. } in all() {
            let copies = if *fits_grid { infos.iter().map(|info| info.clone_bytes()).sum() } else { 0 };
            map.spend(Limit::Data, size_of_val(infos.as_slice()) + copies)?;
        }
        let sized = |tiles: &Tiles, info: &Arc<TileInfo>| match tiles.fits_grid {
            true => Arc::new(TileInfo { size: grid.tile_size.as_vec2(), ..TileInfo::clone(info) }),
            false => info.clone(),
        };
        Ok(Tileset::new(all().flat_map(|tiles| tiles.infos.iter().map(|info| sized(tiles, info)))))
    }
}

impl Loader<'_> {
    pub(super) fn gids(&mut self, owner: &Node) -> Result<Gids> {
        let (mut ranges, mut count) = (Vec::<Range>::new(), 0);
        for node in owner.children(&["tileset", "tilesets"]) {
            let tiles = match node.text("source")? {
                Some(source) => self.tileset_file(node, &node.path(source)).map_err(node.blame("source"))?,
                None => Rc::new(self.tiles(node)?),
            };
            count += tiles.infos.len();
            // A tileset that is listed twice is read once, but takes its room twice.
            Limit::Tiles.check(count).map_err(node.blame(""))?;
            ranges.push(Range { first_gid: node.or("firstgid", 1)?, first_index: 0, tiles });
        }
        ranges.sort_by_key(|range| range.first_gid);
        for next in 1..ranges.len() {
            ranges[next].first_index = ranges[next - 1].first_index + ranges[next - 1].tiles.infos.len();
        }
        Ok(Gids(ranges))
    }

    fn tileset_file(&mut self, user: &Node, path: &str) -> Result<Rc<Tiles>> {
        if !self.tilesets.contains_key(path) {
            let tiles = self
                .in_file(user, path, |loader, root| expect_kind(root, "tileset").and_then(|()| loader.tiles(root)))?;
            self.tilesets.insert(path.into(), Rc::new(tiles));
        }
        Ok(self.tilesets[path].clone())
    }

    fn tiles(&mut self, node: &Node) -> Result<Tiles> {
        let name = Arc::<str>::from(node.or("name", "")?);
        let described = described_tiles(node)?;
        let infos = match self.image(node)? {
            Some(image) => cut(node, &name, &image)?,
            None => self.collection(&name, &described)?,
        };
        let fits_grid = node.choice("tilerendersize", &[("tile", false), ("grid", true)])?;
        let mut tiles = Tiles { infos: infos.into_iter().map(Arc::new).collect(), pivot: pivot(node)?, fits_grid };

        let offset = node.child("tileoffset").map_or(Ok(Vec2::ZERO), |offset| offset.vec2("x", "y", Vec2::ZERO))?;
        let keeps_aspect = node.choice("fillmode", &[("stretch", false), ("preserve-aspect-fit", true)])?;
        for info in tiles.infos.iter_mut().map(Arc::make_mut) {
            (info.offset, info.keeps_aspect) = (offset, keeps_aspect);
        }
        // Tiled keeps the data of tiles that fell off the end when their image shrank.
        for (id, tile) in described {
            let Some(place) = tiles.place_of(id) else { continue };
            let frames = frames(tile, &tiles)?;
            let shapes = tile.child("objectgroup").map(|group| self.objects(group, &Gids::default(), None));
            let info = Arc::make_mut(&mut tiles.infos[place]);
            (info.frames, info.shapes) = (frames, shapes.transpose()?.unwrap_or_default());
            info.class = class(tile)?.unwrap_or_default().into();
            info.properties = self.classes.properties(tile, &info.class)?;
        }
        for (id, values) in by_id(node, "tileproperties")? {
            let types = node.child("tilepropertytypes").and_then(|types| types.child(&id.to_string()));
            if let Some(place) = tiles.place_of(id) {
                Arc::make_mut(&mut tiles.infos[place]).properties =
                    values.properties(self.classes.old_members(values, types)?);
            }
        }
        Ok(tiles)
    }

    /// The tiles of a tileset in which each has an image of its own, or a part of one.
    fn collection(&mut self, name: &Arc<str>, described: &[(u32, &Node)]) -> Result<Vec<TileInfo>> {
        let mut infos = Vec::new();
        for &(id, tile) in described {
            let Some(image) = self.image(tile)? else { continue };
            tile.spend(Limit::Tiles, 1)?;
            let corner = tile.uvec2("x", "y", UVec2::ZERO)?;
            let rest = image.size().saturating_sub(corner);
            let size = tile.uvec2("width", "height", rest)?.min(rest).max(UVec2::ONE);
            infos.push(TileInfo::new(name.clone(), id, image.crop(corner, size).map_err(tile.blame("x"))?));
        }
        infos.sort_by_key(|info| info.id);
        Ok(infos)
    }

    /// The image of a tileset, tile or image layer, if it has one, with its colour key applied.
    pub(super) fn image(&mut self, owner: &Node) -> Result<Option<Image>> {
        let (node, source, key) = match owner.child("image") {
            Some(element) => (element, "source", "trans"),
            None => (owner, "image", "transparentcolor"),
        };
        let key = color(node, key)?;
        let keyed = |image: Image| key.map_or_else(|| image.clone(), |key| image.with_color_key(key));
        let Some(path) = node.text(source)? else {
            let decode =
                |data: &Node| Image::decode_within(&data::base64(data, TEXT)?, node.budget()).map_err(data.blame(TEXT));
            return Ok(node.child("data").map(decode).transpose()?.map(keyed));
        };
        let image = match self.images.entry((node.path(path), key)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let image = self.assets.image_within(&new.key().0, node.budget()).map_err(node.blame(source))?;
                new.insert(keyed(image))
            }
        };
        Ok(Some(image.clone()))
    }
}

/// Cuts a sheet into tiles. Like Tiled, it goes by the image, whatever `tilecount` and `columns` say.
fn cut(node: &Node, name: &Arc<str>, image: &Image) -> Result<Vec<TileInfo>> {
    let (size, margin) = (tile_size(node)?, UVec2::splat(node.or("margin", 0)?));
    let step = size.saturating_add(UVec2::splat(node.or("spacing", 0)?));
    let room = image.size().checked_sub(margin.saturating_add(size));
    let count = room.map_or(UVec2::ZERO, |room| room / step + 1);
    node.spend(Limit::Tiles, area(count))?;
    let tile =
        |id| Ok(TileInfo::new(name.clone(), id, image.crop(margin + uvec2(id % count.x, id / count.x) * step, size)?));
    (0..count.element_product()).map(tile).collect()
}

/// The tiles that a tileset has something to say about, with their ids.
fn described_tiles<'n>(tileset: &'n Node) -> Result<Vec<(u32, &'n Node<'n>)>> {
    if tileset.child("tiles").is_some() {
        return by_id(tileset, "tiles");
    }
    tileset.children(&["tile", "tiles"]).map(|tile| Ok((tile.need("id")?, tile))).collect()
}

/// Before Tiled 1.2, JSON kept tiles in objects, with their ids as keys.
fn by_id<'n>(tileset: &'n Node, key: &str) -> Result<Vec<(u32, &'n Node<'n>)>> {
    let Some(table) = tileset.child(key) else { return Ok(Vec::new()) };
    let id = |name: &str| name.parse().map_err(|_| table.error(name, format!("`{name}` is not the id of a tile")));
    table.fields.iter().filter_map(|(name, tile)| tile.node().map(|tile| Ok((id(name)?, tile)))).collect()
}

fn frames(tile: &Node, tiles: &Tiles) -> Result<Vec<Frame>> {
    let (mut frames, mut end) = (Vec::new(), 0);
    for frame in tile.items(&"animation", &"frame") {
        let id = frame.need("tileid")?;
        let Some(place) = tiles.place_of(id) else {
            // Tiled saves such animations, and they harm no map that leaves their tile unused.
            log::warn!("{}", frame.error("tileid", format!("this frame is left out: the tileset has no tile {id}")));
            continue;
        };
        // Tiled never leaves a frame that has no duration.
        let duration: u32 = frame.or("duration", 0)?;
        end = if duration == 0 { u64::MAX } else { u64::saturating_add(end, duration.into()) };
        frames.push(Frame { image: tiles.infos[place].image.clone(), end });
    }
    Ok(frames)
}

fn pivot(tileset: &Node) -> Result<Option<Vec2>> {
    let names = ["topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"];
    let pivots = (0..).zip(names).map(|(i, name)| (name, Some(uvec2(i % 3, i / 3).as_vec2() * 0.5)));
    tileset.choice("objectalignment", &[("unspecified", None)].into_iter().chain(pivots).collect::<Vec<_>>())
}
