//! Custom properties, classes and colours.

use crate::{
    Color, Result,
    assets::{
        document::{Node, TEXT, Value},
        map::Properties,
    },
};
use serde_json::Value as Json;

pub(super) fn properties(owner: &Node) -> Result<Properties> {
    Ok(owner.properties(members(owner)?))
}

/// Tiled 1.9 alone calls an object's or a tile's class `class`; earlier and later versions call it `type`.
pub(super) fn class<'n>(node: &'n Node) -> Result<Option<&'n str>> {
    Ok(node.text("class")?.or(node.text("type")?))
}

/// Tiled writes alpha first, and sometimes no `#`.
pub(super) fn color(node: &Node, key: &str) -> Result<Option<Color>> {
    let Some(text) = node.text(key)? else { return Ok(None) };
    let digits = text.trim_start_matches('#');
    let (alpha, rgb) = digits.split_at_checked(2).filter(|_| digits.len() == 8).unwrap_or(("", digits));
    let color = format!("#{rgb}{alpha}").parse();
    color.map(Some).map_err(|_| node.error(key, format!("`{text:.40}` is not a colour: write #rrggbb or #aarrggbb")))
}

fn members(owner: &Node) -> Result<Vec<(String, Json)>> {
    if let Some(table) = owner.child("properties").filter(|table| !table.is_xml()) {
        return old_members(table, owner.child("propertytypes"));
    }
    let member = |node: &Node| Ok((node.need::<&str>("name")?.into(), typed_value(node)?));
    owner.items(&"properties", &"property").into_iter().map(member).collect()
}

/// Before Tiled 1.2, JSON had one object of values and another of their types.
pub(super) fn old_members(values: &Node, types: Option<&Node>) -> Result<Vec<(String, Json)>> {
    let kind = |name| types.map_or(Ok("string"), |types| types.or(name, "string"));
    values.fields.iter().map(|(name, _)| Ok((name.to_string(), value(values, name, kind(name)?)?))).collect()
}

/// The value of a property, or of an item in a list.
fn typed_value(node: &Node) -> Result<Json> {
    match node.or("type", "string")? {
        "class" if node.is_xml() => Ok(members(node)?.into_iter().collect()),
        "list" => node.children(&["item", "value"]).map(typed_value).collect(),
        kind => value(node, if node.value("value").is_some() { "value" } else { TEXT }, kind),
    }
}

fn value(node: &Node, key: &str, kind: &str) -> Result<Json> {
    Ok(match kind {
        "bool" => node.or(key, false)?.into(),
        "int" => node.or(key, 0_i64)?.into(),
        // JSON drops the `.0` from a whole float, so XML's must read as the same number.
        "float" => node
            .get::<i64>(key)
            .map_or_else(|_| node.need::<f64>(key).map(Json::from), |whole| Ok(whole.unwrap_or(0).into()))?,
        "color" => color(node, key)?.map(String::from).into(),
        "file" => node.text(key)?.map(|reference| node.path(reference)).into(),
        "object" => node.get::<u32>(key)?.filter(|&id| id != 0).map(|id| id.to_string()).into(),
        _ => node.value(key).map_or_else(|| "".into(), Value::to_json),
    })
}
