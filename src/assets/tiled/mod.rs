//! Reads the files of the Tiled map editor: maps, tilesets, templates and worlds, in XML or JSON.

mod data;
mod layer;
mod object;
mod properties;
mod tileset;
mod world;

use super::{
    Assets,
    document::{Document, Node},
    files::stem,
    limits::{Limit, area},
    map::{Content, Grid, Layer, Map, Orientation, Stagger, Tileset},
};
use crate::{Color, Error, Image, Result, geom::Rect};
use glam::{BVec2, IVec2, UVec2, Vec2};
use properties::{Classes, color};
use rustc_hash::FxHashMap;
use std::rc::Rc;
use tileset::{Gids, Tiles};

/// Reads a map, or the maps of a world, and each file that they share only once.
pub(super) struct Loader<'a> {
    assets: &'a mut Assets,
    classes: Classes,
    tilesets: FxHashMap<String, Rc<Tiles>>,
    templates: FxHashMap<String, Rc<object::Draft>>,
    /// By path and colour key.
    images: FxHashMap<(String, Option<Color>), Image>,
    /// The files being read, each referred to by the one before.
    chain: Vec<String>,
}

/// What a map's layers need to know of it.
struct Setting {
    grid: Grid,
    extent: Extent,
    parallax_origin: Vec2,
    /// Whether columns, and rows, are drawn from the last to the first.
    reversed: BVec2,
    gids: Gids,
    tileset: Tileset,
}

/// The cells that a map says that it has.
#[derive(Clone, Copy)]
struct Extent {
    size: UVec2,
    is_infinite: bool,
}

impl Extent {
    fn of(map: &Node) -> Result<Self> {
        expect_kind(map, "map")?;
        if !map.is_xml() {
            map.expect_arrays(&["layers", "tilesets"])?;
        }
        let size = map.uvec2("width", "height", UVec2::ZERO)?;
        Limit::Cells.check(area(size.max(UVec2::ONE))).map_err(map.blame("width"))?;
        Ok(Self { size, is_infinite: map.or("infinite", false)? })
    }
}

impl<'a> Loader<'a> {
    /// A loader for this map or world.
    pub fn new(assets: &'a mut Assets, root: &Node) -> Result<Self> {
        let classes = Classes::near(assets, root).map_err(|error| error.in_file(root.file()))?;
        let (tilesets, templates, images, chain) = Default::default();
        Ok(Self { assets, classes, tilesets, templates, images, chain })
    }

    pub fn map(&mut self, node: &Node) -> Result<Map> {
        layer::count_cells(node, Extent::of(node)?)?;
        self.counted_map(node)
    }

    /// A map whose cells have been counted against the limit.
    fn counted_map(&mut self, node: &Node) -> Result<Map> {
        let extent @ Extent { size, is_infinite } = Extent::of(node)?;
        let grid = Grid { orientation: orientation(node, size)?, tile_size: tile_size(node)? };
        let orders = [
            ("right-down", [false; 2]),
            ("right-up", [false, true]),
            ("left-down", [true, false]),
            ("left-up", [true; 2]),
        ];
        let reversed = BVec2::from(node.choice("renderorder", &orders)?)
            & BVec2::splat(grid.orientation == Orientation::Orthogonal);
        let gids = self.gids(node)?;
        let parallax_origin = node.vec2("parallaxoriginx", "parallaxoriginy", Vec2::ZERO)?;
        let setting = Setting { grid, parallax_origin, extent, reversed, tileset: gids.tileset(node, grid)?, gids };
        let mut map = Map {
            name: stem(node.file()).into(),
            class: node.or("class", "")?.into(),
            grid,
            size,
            bounds: Rect::default(),
            export_bounds: Rect::default(),
            position: Vec2::ZERO,
            background: color(node, "backgroundcolor")?,
            layers: self.layers(node, &setting, layer::Outer::MAP)?,
            tileset: setting.tileset,
            properties: self.classes.properties(node, node.or("class", "")?)?,
        };
        let last = size.as_ivec2().max(IVec2::ONE) - 1;
        let (first, last) = if is_infinite { used_blocks(&map) } else { (IVec2::ZERO, last) };
        let covered = grid.area(first, last);
        map.bounds = Rect { min: covered.min.floor(), max: covered.max.floor() };
        map.export_bounds = with_offsets(map.bounds, &map.layers, Vec2::ZERO);
        Ok(map)
    }

    /// Reads the file at `path`, which `user` names, with `read`. It refuses a circle of files.
    fn in_file<T>(&mut self, user: &Node, path: &str, read: impl FnOnce(&mut Self, &Node) -> Result<T>) -> Result<T> {
        if self.chain.iter().any(|open| open == path) {
            return Err(Error::new(format!("`{path}` is used by a file that it uses itself")));
        }
        Limit::FileDepth.check(self.chain.len() + 1)?;
        let mut document = Document::read(self.assets, path, user.budget())?;
        self.chain.push(path.into());
        let result = document.with_root(|root| read(self, root));
        self.chain.pop();
        result
    }
}

/// Checks that a file is the map, tileset or template that it is taken for. Old JSON files do not say.
fn expect_kind(root: &Node, kind: &str) -> Result<()> {
    let found = if root.is_xml() { root.tag } else { root.or("type", kind)? };
    if found == kind { Ok(()) } else { Err(root.error("type", format!("this is a {found}, not a Tiled {kind}"))) }
}

fn tile_size(node: &Node) -> Result<UVec2> {
    Ok(UVec2::new(node.side("tilewidth")?, node.side("tileheight")?))
}

fn orientation(node: &Node, size: UVec2) -> Result<Orientation> {
    let stagger = Stagger {
        columns: node.choice("staggeraxis", &[("y", false), ("x", true)])?,
        even: node.choice("staggerindex", &[("odd", false), ("even", true)])?,
    };
    let choices = [
        ("orthogonal", Orientation::Orthogonal),
        ("isometric", Orientation::Isometric { rows: size.y }),
        ("staggered", Orientation::Staggered(stagger)),
        ("hexagonal", Orientation::Hexagonal { stagger, side: node.or("hexsidelength", 0)? }),
    ];
    node.choice("orientation", &choices)
}

/// The first and last cell of an infinite map. Tiled counts in blocks of 16×16.
fn used_blocks(map: &Map) -> (IVec2, IVec2) {
    let used = map.all_layers().filter_map(|layer| layer.tiles()?.used_cells());
    let all = used.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    all.map_or_else(Default::default, |(first, last)| (first & !15, last | 15))
}

/// `area`, with all that it covers once each layer's offset has moved it.
fn with_offsets(area: Rect, layers: &[Layer], outer: Vec2) -> Rect {
    let covered = |layer: &Layer| match &layer.content {
        Content::Group(inner) => with_offsets(area, inner, outer + layer.offset),
        _ => Rect::new(area.min + outer + layer.offset, area.size()),
    };
    layers.iter().map(covered).fold(area, Rect::union)
}
