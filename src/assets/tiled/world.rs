//! Worlds: lists of maps, with the place of each.

use super::Loader;
use crate::{
    Error, Result,
    assets::{document::Node, files::stem, map::Map},
};
use glam::Vec2;
use regex_lite::Regex;

/// A map's path and position, with the part of the world file that names it.
struct Entry<'n> {
    path: String,
    position: Vec2,
    node: &'n Node<'n>,
}

impl Loader<'_> {
    pub fn world(&mut self, world: &Node) -> Result<Vec<Map>> {
        self.entries(world)?.iter().map(|entry| self.placed(entry)).collect()
    }

    /// The map of a world whose file has this name, with or without the extension; or with no name, the first.
    pub fn map_of_world(&mut self, world: &Node, name: Option<&str>) -> Result<Map> {
        let entries = self.entries(world)?;
        let is_named =
            |entry: &&Entry| name.is_none_or(|name| stem(&entry.path) == name || entry.path == world.path(name));
        let unknown = || Error::unknown("map", name.unwrap_or_default(), entries.iter().map(|entry| stem(&entry.path)));
        self.placed(entries.iter().find(is_named).ok_or_else(|| unknown().in_file(world.file()))?)
    }

    fn placed(&mut self, entry: &Entry) -> Result<Map> {
        let map = self.budget.spend_map().and_then(|()| self.in_file(&entry.path, Self::map));
        Ok(Map { position: entry.position, ..map.map_err(entry.node.blame("fileName"))? })
    }

    fn entries<'n>(&mut self, world: &'n Node) -> Result<Vec<Entry<'n>>> {
        let mut entries = Vec::new();
        for node in world.children(&["maps"]) {
            entries.push(Entry {
                path: world.path(node.need("fileName")?),
                position: node.vec2("x", "y", Vec2::ZERO)?,
                node,
            });
        }
        for node in world.children(&["patterns"]) {
            let pattern = pattern(node)?;
            let (step, offset) =
                (node.vec2("multiplierX", "multiplierY", Vec2::ONE)?, node.vec2("offsetX", "offsetY", Vec2::ZERO)?);
            for path in self.assets.list(&world.path("."))? {
                let Some(found) = pattern.captures(path.rsplit('/').next().unwrap_or_default()) else { continue };
                let number =
                    |group| found.get(group).and_then(|digits| digits.as_str().parse::<i32>().ok()).unwrap_or(0) as f32;
                let position = Vec2::new(number(1), number(2)) * step + offset;
                entries.push(Entry { path, position, node });
            }
        }
        if entries.is_empty() { Err(world.error("maps", "the world has no maps")) } else { Ok(entries) }
    }
}

fn pattern(node: &Node) -> Result<Regex> {
    match Regex::new(node.need("regexp")?) {
        Ok(pattern) if pattern.captures_len() == 3 => Ok(pattern),
        Ok(_) => Err(node.error("regexp", "the pattern must have two groups in brackets, for x and y")),
        Err(error) => Err(node.error("regexp", format!("malformed pattern: {error}"))),
    }
}
