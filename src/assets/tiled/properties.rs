//! Custom properties, classes and colours.

use crate::{
    Assets, Color, Result,
    assets::{
        document::{Document, Node, TEXT, Value},
        limits::{Limit, TABLE_BYTES, VALUE_BYTES},
        map::{Properties, fill_in},
    },
};
use serde_json::Value as Json;
use std::collections::BTreeMap;

/// The classes that a Tiled project defines. A map holds only the members that were changed, so the rest are here.
#[derive(Default)]
pub(super) struct Classes(BTreeMap<String, Class>);

#[derive(Default)]
struct Class {
    /// Each member's type, and its class if it is one. JSON maps do not repeat these.
    types: BTreeMap<String, (String, String)>,
    defaults: serde_json::Map<String, Json>,
}

impl Classes {
    /// Those of the `.tiled-project` file in the folder of `root`'s file, or in the nearest folder above that has one.
    pub fn near(assets: &mut Assets, root: &Node) -> Result<Self> {
        let file = root.file();
        let is_inside = !file.starts_with(['/', '.']);
        let mut folders = file.rmatch_indices('/').map(|(at, _)| &file[..=at]).chain(is_inside.then_some(""));

        let Some(path) = folders.find_map(|folder| assets.first_ending(folder, ".tiled-project")) else {
            return Ok(Self::default());
        };
        let document = Document::read(assets, &path, root.budget())?;
        let (project, mut classes, mut nodes) = (document.parse()?, Self::default(), BTreeMap::new());
        for node in project.children(&["propertyTypes"]) {
            nodes.insert(node.need::<&str>("name")?, node);
        }
        nodes.keys().try_for_each(|name| classes.define(name, &nodes, 1))?;
        Ok(classes)
    }

    /// Defines a class after those of its members.
    fn define(&mut self, name: &str, nodes: &BTreeMap<&str, &Node>, depth: usize) -> Result<()> {
        let Some(node) = nodes.get(name).filter(|_| !self.0.contains_key(name)) else { return Ok(()) };
        let check = |depth| Limit::ClassDepth.check(depth).map_err(node.blame("name"));
        check(depth)?;
        let mut class = Class::default();
        for member in node.children(&["members"]) {
            let (key, kind, inner) =
                (member.need::<&str>("name")?, member.or("type", "string")?, member.or("propertyType", "")?);
            if kind == "class" {
                self.define(inner, nodes, depth + 1)?;
            }
            let default = self.value(member, "value", kind, inner)?;
            // The classes in it may have been defined already, and so have added nothing to `depth`.
            check(1 + tables_deep(&default))?;
            class.types.insert(key.into(), (kind.into(), inner.into()));
            class.defaults.insert(key.into(), default);
        }
        self.0.insert(name.into(), class);
        Ok(())
    }

    /// The properties written in `owner`, and the other members of `class`.
    pub fn properties(&self, owner: &Node, class: &str) -> Result<Properties> {
        let mut properties = owner.properties(self.members(owner)?);
        self.add_defaults(owner, &mut properties, class)?;
        Ok(properties)
    }

    pub fn add_defaults(&self, owner: &Node, properties: &mut Properties, class: &str) -> Result<()> {
        owner.spend(Limit::Data, properties.fill_in(self.0.get(class).into_iter().flat_map(|class| &class.defaults)))
    }

    fn members(&self, owner: &Node) -> Result<Vec<(String, Json)>> {
        if let Some(table) = owner.child("properties").filter(|table| !table.is_xml()) {
            return self.old_members(table, owner.child("propertytypes"));
        }
        let member = |node: &Node| Ok((node.need::<&str>("name")?.into(), self.typed_value(node)?));
        owner.items(&"properties", &"property").into_iter().map(member).collect()
    }

    /// Before Tiled 1.2, JSON had one object of values and another of their types.
    pub fn old_members(&self, values: &Node, types: Option<&Node>) -> Result<Vec<(String, Json)>> {
        let kind = |name| types.map_or(Ok("string"), |types| types.or(name, "string"));
        values
            .fields
            .iter()
            .map(|(name, _)| Ok((name.to_string(), self.value(values, name, kind(name)?, "")?)))
            .collect()
    }

    /// The value of a property, or of an item in a list.
    fn typed_value(&self, node: &Node) -> Result<Json> {
        let key = if node.value("value").is_some() { "value" } else { TEXT };
        self.value(node, key, node.or("type", "string")?, node.or("propertytype", "")?)
    }

    fn value(&self, node: &Node, key: &str, kind: &str, class: &str) -> Result<Json> {
        let is_blank = node.value(key).is_none_or(|value| matches!(value, Value::Text(text) if text.is_empty()));
        let value = match kind {
            "class" => self.instance(node, key, self.0.get(class))?,
            "list" => node.children(&["item", key]).map(|item| self.typed_value(item)).collect::<Result<_>>()?,
            "bool" | "int" | "float" | "color" | "file" | "object" if is_blank => Json::Null,
            "bool" => node.need::<bool>(key)?.into(),
            "int" => node.need::<i64>(key)?.into(),
            // JSON drops the `.0` from a whole float, so XML's must read as the same number.
            "float" => node.need::<i64>(key).map(Json::from).or_else(|_| node.need::<f64>(key).map(Json::from))?,
            "color" => color(node, key)?.map(String::from).into(),
            "file" => node.path(node.need(key)?).into(),
            "object" => Some(node.need::<i64>(key)?).filter(|&id| id > 0).map(|id| id.to_string()).into(),
            _ if !is_blank => return Ok(node.json(key)?.unwrap_or_default()),
            _ => "".into(),
        };
        node.spend(Limit::Data, VALUE_BYTES + value.as_str().map_or(0, str::len)).map(|()| value)
    }

    /// A property whose type is a class.
    fn instance(&self, node: &Node, key: &str, class: Option<&Class>) -> Result<Json> {
        let mut members: serde_json::Map<_, _> = self.members(node)?.into_iter().collect();
        for (table, (name, _)) in
            node.child(key).iter().flat_map(|table| table.fields.iter().map(move |field| (table, field)))
        {
            let (kind, inner) =
                class.and_then(|class| class.types.get(&**name)).map_or(("", ""), |(kind, inner)| (kind, inner));
            members.insert(name.to_string(), self.value(table, name, kind, inner)?);
        }
        node.spend(
            Limit::Data,
            TABLE_BYTES + fill_in(&mut members, class.into_iter().flat_map(|class| &class.defaults)),
        )?;
        Ok(members.into())
    }
}

/// How deep tables and lists lie in one another.
fn tables_deep(value: &Json) -> usize {
    match value {
        Json::Array(items) => 1 + items.iter().map(tables_deep).max().unwrap_or(0),
        Json::Object(table) => 1 + table.values().map(tables_deep).max().unwrap_or(0),
        _ => 0,
    }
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
