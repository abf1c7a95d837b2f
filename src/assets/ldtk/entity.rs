//! Entities, and the fields that they and levels have.

use super::Loader;
use crate::{
    Image, Result,
    assets::{
        document::Node,
        limits::{Limit, TABLE_BYTES},
        map::{Object, ObjectShape},
    },
};
use glam::{UVec2, Vec2};
use serde_json::{Value as Json, json};

impl Loader<'_> {
    pub(super) fn entity(&mut self, node: &Node) -> Result<Object> {
        // Early versions leave the size and the pivot to the definition.
        let definition = self.definition("entities", node, "defUid")?;
        let size = node.vec2("width", "height", definition.vec2("width", "height", Vec2::ZERO)?)?;
        let pivot = node.or("__pivot", definition.vec2("pivotX", "pivotY", Vec2::ZERO)?.to_array())?;
        let (class, mut fields) = (node.need::<&str>("__identifier")?, self.fields(node)?);
        fields.extend(node.json("__tags")?.filter(|tags| tags.get(0).is_some()).map(|tags| ("__tags".into(), tags)));
        node.spend(Limit::Data, size_of::<Object>() + TABLE_BYTES)?;
        let name =
            fields.iter().find(|(name, _)| name.eq_ignore_ascii_case("name")).and_then(|(_, name)| name.as_str());
        Ok(Object {
            id: node.or("iid", "")?.into(),
            name: name.unwrap_or(class).into(),
            class: class.into(),
            position: node.need::<[f32; 2]>("px")?.into(),
            size,
            pivot: pivot.into(),
            shape: ObjectShape::Entity(node.child("__tile").map(|tile| self.icon(tile)).transpose()?.flatten()),
            properties: node.properties(fields),
            ..Object::default()
        })
    }

    pub(super) fn fields(&self, owner: &Node) -> Result<Vec<(String, Json)>> {
        let field = |node: &Node| {
            let kind = node.need::<&str>("__type")?.trim_start_matches("Array<").trim_end_matches('>');
            let value = match node.json("__value")?.unwrap_or_default() {
                Json::Array(items) => items.into_iter().map(|item| self.field_value(kind, item)).collect(),
                value => self.field_value(kind, value),
            };
            Ok((node.need::<&str>("__identifier")?.into(), value))
        };
        owner.children(&["fieldInstances"]).map(field).collect()
    }

    /// Gives a value the form that it has when it comes from Tiled, or that glam reads.
    fn field_value(&self, kind: &str, value: Json) -> Json {
        match (kind, &value) {
            ("Point", Json::Object(_)) => json!([value["cx"], value["cy"]]),
            ("EntityRef", Json::Object(_)) => value["entityIid"].clone(),
            ("FilePath", Json::String(path)) => self.project.path(path).into(),
            _ => value,
        }
    }

    /// The part of a tileset that stands for an entity.
    fn icon(&mut self, tile: &Node) -> Result<Option<Image>> {
        let Some(image) = self.tileset_image(self.definition("tilesets", tile, "tilesetUid")?)? else {
            return Ok(None);
        };
        let (corner, size) = match tile.get::<&[u32]>("srcRect")? {
            Some(&[x, y, width, height]) => (UVec2::new(x, y), UVec2::new(width, height)),
            _ => (tile.uvec2("x", "y", UVec2::ZERO)?, tile.uvec2("w", "h", UVec2::ZERO)?),
        };
        Ok(image.crop(corner, size).ok())
    }
}
