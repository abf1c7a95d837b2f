//! Reads the projects of the LDtk level editor, from version 0.4 on.

mod entity;
mod layer;
mod tileset;

use super::{
    Assets,
    document::{Document, Entry, Field, Node},
    limits::{Limit, area},
    map::{Content, Grid, Layer, Map},
};
use crate::{Color, Error, Image, Result, geom::Rect};
use glam::{BVec2, UVec2, Vec2};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// Reads the levels of one project, and each tileset only when a level needs it.
pub(super) struct Loader<'a> {
    assets: &'a mut Assets,
    project: &'a Node<'a>,
    /// The definitions of layers, entities and tilesets, by their `uid`.
    definitions: FxHashMap<(&'static str, i64), &'a Node<'a>>,
    tilesets: FxHashMap<i64, Rc<tileset::Tiles>>,
    /// By path.
    pictures: FxHashMap<String, Image>,
}

impl<'a> Loader<'a> {
    pub fn new(assets: &'a mut Assets, project: &'a Node<'a>) -> Result<Self> {
        let all = project
            .child("defs")
            .ok_or_else(|| project.error("defs", "this is not an LDtk project: it has no `defs`"))?;
        let mut definitions = FxHashMap::default();
        for kind in &["layers", "entities", "tilesets"] {
            for node in all.children(std::slice::from_ref(kind)) {
                definitions.insert((*kind, node.need("uid")?), node);
            }
        }
        let (tilesets, pictures) = Default::default();
        Ok(Self { assets, project, definitions, tilesets, pictures })
    }

    /// The level with this identifier, `World/Level` or `iid`; or with no name, the first.
    pub fn level(&mut self, name: Option<&str>) -> Result<Map> {
        let mut known = Vec::new();
        for world in self.worlds() {
            let prefix = format!("{}/", world.or("identifier", "")?);
            let in_world = name.and_then(|name| name.strip_prefix(&prefix));
            for (level, position) in placed_levels(world)? {
                let identifier = level.need::<&str>("identifier")?;
                let iid = level.or("iid", identifier)?;
                if name.is_none_or(|name| [identifier, iid].contains(&name)) || in_world == Some(identifier) {
                    return self.own_file(level).and_then(|file| self.load(level, position, file));
                }
                known.push(identifier);
            }
        }
        let error =
            name.map_or_else(|| Error::new("the project has no levels"), |name| Error::unknown("level", name, known));
        Err(error.in_file(self.project.file()))
    }

    /// The levels of the world with this identifier; or with no name, of the first.
    pub fn world(&mut self, name: Option<&str>) -> Result<Vec<Map>> {
        let worlds = self.worlds();
        let names = worlds.iter().map(|world| world.or("identifier", "")).collect::<Result<Vec<_>>>()?;
        let place = names.iter().position(|&other| name.is_none_or(|name| name == other));
        let place = place
            .ok_or_else(|| Error::unknown("world", name.unwrap_or_default(), names).in_file(self.project.file()))?;
        // Reading is far quicker than loading, so a world with too much to read is soon refused.
        let levels = placed_levels(worlds[place])?;
        let files = levels.iter().map(|(level, _)| self.own_file(level)).collect::<Result<Vec<_>>>()?;
        levels.into_iter().zip(files).map(|((level, position), file)| self.load(level, position, file)).collect()
    }

    /// A project without multiple worlds is its own world.
    fn worlds(&self) -> Vec<&'a Node<'a>> {
        let worlds: Vec<_> = self.project.children(&["worlds"]).collect();
        if worlds.is_empty() { vec![self.project] } else { worlds }
    }

    /// The file of a level that is saved apart from its project.
    fn own_file(&mut self, level: &Node) -> Result<Option<Document>> {
        level.spend(Limit::Maps, 1)?;
        let path = level.text("externalRelPath")?.filter(|_| level.value("layerInstances").is_none());
        let document = path.map(|path| Document::read(self.assets, &level.path(path), level.budget()));
        document.transpose().map_err(level.blame("externalRelPath"))
    }

    fn load(&mut self, level: &Node, position: Vec2, own_file: Option<Document>) -> Result<Map> {
        let Some(mut document) = own_file else { return self.map(level, position) };
        document.with_root(|root| self.map(root, position)).map_err(level.blame("externalRelPath"))
    }

    fn map(&mut self, level: &Node, position: Vec2) -> Result<Map> {
        let pixels = UVec2::new(level.need("pxWid")?, level.need("pxHei")?);
        level.expect_arrays(&["layerInstances"])?;
        // LDtk lists layers from the top down.
        let mut nodes: Vec<_> = level.children(&["layerInstances"]).collect();
        nodes.reverse();
        let palette = self.palette(level, &nodes)?;
        let mut layers = Vec::from_iter(self.background(level, pixels)?);
        for node in nodes {
            layers.push(self.layer(node, &palette, pixels)?);
        }
        let grids =
            layers.iter().filter_map(|layer| layer.int_grid.as_ref()).chain(layers.iter().filter_map(Layer::tiles));
        let default_grid =
            Grid::orthogonal(UVec2::splat(self.project.or("defaultGridSize", 16_u32)?.clamp(1, Image::MAX_SIDE)));
        let grid = grids.map(|tiles| tiles.grid()).next().unwrap_or(default_grid);
        let size = pixels.map(|side| side.div_ceil(grid.tile_size.x));
        Limit::Cells.check(area(size.max(UVec2::ONE))).map_err(level.blame("pxWid"))?;
        let bounds = Rect::new(Vec2::ZERO, pixels.as_vec2());
        Ok(Map {
            name: level.need::<&str>("identifier")?.into(),
            class: String::new(),
            grid,
            size,
            bounds,
            export_bounds: bounds,
            position,
            background: color(level, "__bgColor")?.or(color(self.project, "bgColor")?),
            tileset: palette.tileset,
            layers,
            properties: level.properties(self.fields(level)?),
        })
    }

    /// The level's background image, cropped and scaled as the editor has worked out.
    fn background(&mut self, level: &Node, pixels: UVec2) -> Result<Option<Layer>> {
        let (Some(path), Some(place)) = (level.text("bgRelPath")?, level.child("__bgPos")) else { return Ok(None) };
        let image = self.picture(path).map_err(level.blame("bgRelPath"))?;
        let properties = level.properties([("exported".into(), self.project.or("exportLevelBg", false)?.into())]);
        let layer = |image| Layer {
            properties,
            ..Layer::new(Layer::LEVEL_BACKGROUND, Content::Image { image, repeat: BVec2::FALSE })
        };
        if level.text("bgPos")? == Some("Repeat") {
            // It must stop at the level's edges, so it becomes one picture.
            Image::check_size(pixels).map_err(level.blame("pxWid"))?;
            level.spend(Limit::Pixels, area(pixels))?;
            let pivot = level.vec2("bgPivotX", "bgPivotY", Vec2::splat(0.5))?;
            let (size, start) = (image.size().as_ivec2(), pivot * (pixels.as_vec2() - image.size().as_vec2()));
            let from = |at: UVec2| at.as_ivec2().wrapping_sub(start.as_ivec2()).rem_euclid(size).as_uvec2();
            return Ok(Some(layer(Image::from_fn(pixels, |at| image.pixel(from(at))))));
        }
        let ([x, y, width, height], scale) = (place.need("cropRect")?, Vec2::from(place.need::<[f32; 2]>("scale")?));
        let wanted = Rect::new(Vec2::new(x, y), Vec2::new(width, height));
        let first = wanted.min.as_uvec2().min(image.size() - 1);
        let end = wanted.max.ceil().as_uvec2().clamp(first + 1, image.size());
        let offset = Vec2::from(place.need::<[f32; 2]>("topLeftPx")?) + (first.as_vec2() - wanted.min) * scale;
        Ok(Some(Layer { offset, scale, ..layer(image.crop(first, end - first)?) }))
    }

    /// An image or an Aseprite file. Paths start from the project, even in a level's own file.
    fn picture(&mut self, reference: &str) -> Result<Image> {
        let path = self.project.path(reference);
        if !self.pictures.contains_key(&path) {
            let picture = self.assets.image_within(&path, self.project.budget())?;
            self.pictures.insert(path.clone(), picture);
        }
        Ok(self.pictures[&path].clone())
    }

    /// The definition of a `kind` that the field `key` of `user` refers to.
    fn definition(&self, kind: &'static str, user: &Node, key: &str) -> Result<&'a Node<'a>> {
        let uid = user.need(key)?;
        let missing = || user.error(key, format!("none of the project's {kind} has the uid {uid}"));
        self.definitions.get(&(kind, uid)).copied().ok_or_else(missing)
    }
}

/// The levels of a world, each with its top left corner. In a linear layout they have none, and go end to end.
fn placed_levels<'a>(world: &'a Node<'a>) -> Result<Vec<(&'a Node<'a>, Vec2)>> {
    let direction = match world.or("worldLayout", "LinearHorizontal")? {
        "LinearHorizontal" => Some(Vec2::X),
        "LinearVertical" => Some(Vec2::Y),
        _ => None,
    };
    world.expect_arrays(&["levels"])?;
    let mut next = Vec2::ZERO;
    let place = |level: &'a Node| {
        let position = if direction.is_some() { next } else { level.vec2("worldX", "worldY", Vec2::ZERO)? };
        next += direction.unwrap_or_default() * level.vec2("pxWid", "pxHei", Vec2::ZERO)?;
        Ok((level, position))
    };
    world.children(&["levels"]).map(place).collect()
}

fn color(node: &Node, key: &str) -> Result<Option<Color>> {
    node.text(key)?.map(|text| text.parse().map_err(node.blame(key))).transpose()
}

/// Whether the member `key`, which follows these, is the layers of a level that `name` cannot stand for.
pub(super) fn is_of_another(level: &[Entry], key: &str, name: &str) -> bool {
    // A level is named among its first members.
    const FIRST_MEMBERS: usize = 64;
    let text = |wanted| {
        level.iter().take(FIRST_MEMBERS).find(|(key, _)| key == wanted).and_then(|(_, value)| <&str>::read(value))
    };
    key == "layerInstances"
        && text("identifier")
            .zip(text("iid"))
            .is_some_and(|(identifier, iid)| !name.ends_with(identifier) && name != iid)
}
