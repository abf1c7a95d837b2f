//! Worlds: lists of maps, with the place of each.

use super::{Extent, Loader, layer::count_cells};
use crate::{
    Error, Result,
    assets::{
        Limit,
        document::{Document, Node},
        files::stem,
        map::Map,
    },
};
use glam::Vec2;
use regex_lite::{Regex, RegexBuilder};

/// The most memory that a pattern may take. Matching takes time in proportion to it.
const PATTERN_BYTES: usize = 16 << 10;

/// A map's path and position, with the part of the world file that names it.
struct Entry<'n> {
    path: String,
    position: Vec2,
    node: &'n Node<'n>,
}

impl Loader<'_> {
    pub fn world(&mut self, world: &Node) -> Result<Vec<Map>> {
        let entries = self.entries(world)?;
        self.placed(&entries)
    }

    /// The map of a world whose file has this name, with or without the extension; or with no name, the first.
    pub fn map_of_world(&mut self, world: &Node, name: Option<&str>) -> Result<Map> {
        let entries = self.entries(world)?;
        let is_named =
            |entry: &&Entry| name.is_none_or(|name| stem(&entry.path) == name || entry.path == world.path(name));
        let unknown = || Error::unknown("map", name.unwrap_or_default(), entries.iter().map(|entry| stem(&entry.path)));
        let entry = entries.iter().find(is_named).ok_or_else(|| unknown().in_file(world.file()))?;
        Ok(self.placed(std::slice::from_ref(entry))?.remove(0))
    }

    /// Each step is taken for all the maps before the next, slower one, so that a world over a limit is soon refused.
    fn placed(&mut self, entries: &[Entry]) -> Result<Vec<Map>> {
        let mut documents = Vec::new();
        for Entry { path, node, .. } in entries {
            documents.push(Document::read(self.assets, path, node.budget()).map_err(node.blame("fileName"))?);
        }
        for (entry, document) in entries.iter().zip(&mut documents) {
            let counted = document.with_root(|root| count_cells(root, Extent::of(root)?));
            counted.map_err(entry.node.blame("fileName"))?;
        }
        let load = |(entry, mut document): (&Entry, Document)| {
            let map = document.with_root(|root| self.counted_map(root)).map_err(entry.node.blame("fileName"))?;
            Ok(Map { position: entry.position, ..map })
        };
        entries.iter().zip(documents).map(load).collect()
    }

    fn entries<'n>(&mut self, world: &'n Node) -> Result<Vec<Entry<'n>>> {
        let mut entries = Vec::new();
        for node in world.children(&["maps"]) {
            node.spend(Limit::Maps, 1)?;
            entries.push(Entry {
                path: world.path(node.need("fileName")?),
                position: node.vec2("x", "y", Vec2::ZERO)?,
                node,
            });
        }
        for node in world.children(&["patterns"]) {
            node.spend(Limit::Patterns, 1)?;
            let pattern = pattern(node)?;
            let (step, offset) =
                (node.vec2("multiplierX", "multiplierY", Vec2::ONE)?, node.vec2("offsetX", "offsetY", Vec2::ZERO)?);
            for path in self.assets.list(&world.path("."))? {
                let Some(found) = pattern.captures(path.rsplit('/').next().unwrap_or_default()) else { continue };
                let number =
                    |group| found.get(group).and_then(|digits| digits.as_str().parse::<i32>().ok()).unwrap_or(0) as f32;
                let position = Vec2::new(number(1), number(2)) * step + offset;
                node.spend(Limit::Maps, 1)?;
                entries.push(Entry { path, position, node });
            }
        }
        if entries.is_empty() { Err(world.error("maps", "the world has no maps")) } else { Ok(entries) }
    }
}

fn pattern(node: &Node) -> Result<Regex> {
    match RegexBuilder::new(node.need("regexp")?).size_limit(PATTERN_BYTES).build() {
        Ok(pattern) if pattern.captures_len() == 3 => Ok(pattern),
        Ok(_) => Err(node.error("regexp", "the pattern must have two groups in brackets, for x and y")),
        Err(error) => Err(node.error("regexp", format!("malformed pattern: {error}"))),
    }
}
