//! Objects, and the templates that they may be made from.

use super::{
    Loader, expect_kind,
    properties::{Classes, class, color},
    tileset::Gids,
};
use crate::{
    Color, Result,
    assets::{
        document::{FURTHEST, Node, TEXT},
        limits::{Limit, TABLE_BYTES},
        map::{Grid, Object, ObjectShape, Orientation, TextObject, TileObject},
    },
};
use glam::{IVec2, Mat2, Vec2, vec2};
use std::rc::Rc;

/// An object as it is written, before the map's orientation has had its say.
#[derive(Default)]
pub(super) struct Draft {
    object: Object,
    /// The pivot that its tile's tileset asks for.
    pivot: Option<Vec2>,
}

impl Loader<'_> {
    /// The objects of a layer of a map with this `grid`, in drawing order; or with no grid, the shapes of a tile.
    pub(super) fn objects(&mut self, group: &Node, gids: &Gids, grid: Option<Grid>) -> Result<Vec<Object>> {
        let mut objects = Vec::new();
        for node in group.children(&["object", "objects"]) {
            let draft = self.draft(node, gids)?;
            objects.push((draft.object.position.y, draft.finish(node, grid, &self.classes)?));
        }
        if grid.is_some() && group.choice("draworder", &[("topdown", true), ("index", false)])? {
            objects.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        Ok(objects.into_iter().map(|(_, object)| object).collect())
    }

    fn draft(&mut self, node: &Node, gids: &Gids) -> Result<Draft> {
        let template = node.text("template")?.map(|path| self.template(node, &node.path(path)));
        let (template, plain) = (template.transpose().map_err(node.blame("template"))?, Draft::default());
        let &Draft { object: ref base, mut pivot } = template.as_deref().unwrap_or(&plain);
        let shape = match node.get::<u32>("gid")?.filter(|&gid| gid != 0) {
            Some(gid) => {
                let (tile, tiles, info) = gids.find(gid).map_err(node.blame("gid"))?;
                pivot = tiles.pivot;
                ObjectShape::Tile(TileObject { tile, info: info.clone() })
            }
            None => shape(node)?.unwrap_or_else(|| base.shape.clone()),
        };
        let mut object = Object {
            id: node.get::<u32>("id")?.map(|id| id.to_string()).unwrap_or_default(),
            name: node.text("name")?.unwrap_or(&base.name).into(),
            class: class(node)?.unwrap_or(&base.class).into(),
            position: node.vec2("x", "y", Vec2::ZERO)?,
            size: node.vec2("width", "height", base.size)?,
            pivot: Vec2::ZERO,
            rotation: node.get("rotation")?.map_or(base.rotation, f32::to_radians),
            visible: node.or("visible", base.visible)?,
            opacity: node.or("opacity", base.opacity)?.clamp(0.0, 1.0),
            shape,
            properties: self.classes.properties(node, "")?,
        };
        node.spend(Limit::Data, object.properties.inherit(&base.properties) + object.clone_bytes() + TABLE_BYTES)?;
        Ok(Draft { object, pivot })
    }

    fn template(&mut self, user: &Node, path: &str) -> Result<Rc<Draft>> {
        if !self.templates.contains_key(path) {
            let draft = self.in_file(user, path, |loader, root| {
                expect_kind(root, "template")?;
                let gids = loader.gids(root)?;
                loader.draft(root.child("object").ok_or_else(|| root.error("", "the template has no object"))?, &gids)
            })?;
            self.templates.insert(path.into(), Rc::new(draft));
        }
        Ok(self.templates[path].clone())
    }
}

impl Draft {
    fn finish(self, node: &Node, grid: Option<Grid>, classes: &Classes) -> Result<Object> {
        let Self { mut object, pivot } = self;
        let isometric = grid.filter(|grid| matches!(grid.orientation, Orientation::Isometric { .. }));
        if let ObjectShape::Tile(TileObject { info, .. }) = &object.shape {
            object.pivot = pivot.unwrap_or(vec2(if isometric.is_some() { 0.5 } else { 0.0 }, 1.0));
            object.size = Vec2::select(object.size.cmpeq(Vec2::ZERO), info.size, object.size);
            node.spend(Limit::Data, object.properties.inherit(&info.properties) + info.class.len())?;
            if object.class.is_empty() {
                object.class.clone_from(&info.class);
            }
        }
        classes.add_defaults(node, &mut object.properties, &object.class)?;
        if let Some(grid) = isometric {
            project(&mut object, grid);
        }
        Ok(object)
    }
}

/// On an isometric map, Tiled measures along the ground, one tile height to a cell. Shapes lie flat on it.
fn project(object: &mut Object, grid: Grid) {
    let slope = grid.tile_size.x as f32 / grid.tile_size.y as f32 * 0.5;
    let ground = Mat2::from_cols(vec2(slope, 0.5), vec2(-slope, 0.5));
    let top_corner = vec2(grid.cell_rect(IVec2::ZERO).center().x.floor(), 0.0);
    object.position = top_corner + ground * object.position;
    let outline = object.local_outline().into_iter().map(|point| ground * point).collect();
    match object.shape {
        ObjectShape::Polyline(_) => object.shape = ObjectShape::Polyline(outline),
        ObjectShape::Rect | ObjectShape::Ellipse | ObjectShape::Capsule | ObjectShape::Polygon(_) => {
            object.shape = ObjectShape::Polygon(outline)
        }
        _ => {}
    }
}

/// The shape that an object names, if it is not a tile or a plain rectangle.
fn shape(node: &Node) -> Result<Option<ObjectShape>> {
    for (key, shape) in
        [("point", ObjectShape::Point), ("ellipse", ObjectShape::Ellipse), ("capsule", ObjectShape::Capsule)]
    {
        if node.child(key).is_some() || node.or(key, false)? {
            return Ok(Some(shape));
        }
    }
    if node.value("polygon").is_some() {
        return Ok(Some(ObjectShape::Polygon(points(node, "polygon")?)));
    }
    if node.value("polyline").is_some() {
        return Ok(Some(ObjectShape::Polyline(points(node, "polyline")?)));
    }
    node.child("text").map(|node| text(node).map(ObjectShape::Text)).transpose()
}

fn points(object: &Node, key: &str) -> Result<Vec<Vec2>> {
    let Some(element) = object.child(key).filter(|element| element.is_xml()) else {
        return object.children(&[key]).map(|point| point.vec2("x", "y", Vec2::ZERO)).collect();
    };
    let point = |pair: &str| {
        let point = pair.split_once(',').and_then(|(x, y)| Some(vec2(x.parse().ok()?, y.parse().ok()?)));
        let unreadable = || element.error("points", format!("`{pair:.40}` is not a point: write x,y"));
        point.filter(|point| point.abs().cmple(Vec2::splat(FURTHEST)).all()).ok_or_else(unreadable)
    };
    element.or("points", "")?.split_ascii_whitespace().map(point).collect()
}

fn text(node: &Node) -> Result<TextObject> {
    Ok(TextObject {
        text: node.or(if node.is_xml() { TEXT } else { "text" }, "")?.into(),
        font: node.or("fontfamily", "sans-serif")?.into(),
        size: node.or("pixelsize", 16.0)?,
        color: color(node, "color")?.unwrap_or(Color::BLACK),
        wrap: node.or("wrap", false)?,
        align: vec2(
            node.choice("halign", &[("left", 0.0), ("center", 0.5), ("right", 1.0), ("justify", 0.0)])?,
            node.choice("valign", &[("top", 0.0), ("center", 0.5), ("bottom", 1.0)])?,
        ),
        bold: node.or("bold", false)?,
        italic: node.or("italic", false)?,
    })
}
