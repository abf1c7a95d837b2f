//! The arguments of commands and functions that mean the same on every map.

use super::{Atlas, Game};
use crate::{
    Error, Result,
    field::Look,
    rpg::{Tables, tables::FOLDER},
    story::yarn::outline::Operand,
};

impl Game {
    /// Looks `id` up, unless the game has no tables, or it may be in a part of them that could not be read.
    pub(super) fn in_tables(&self, id: &str, find: impl FnOnce(&Tables) -> Result<()>) -> Result<()> {
        let is_unread =
            || [format!("\"{id}\":"), format!("id: \"{id}\"")].iter().any(|key| self.unread.tables.contains(key));
        self.tables.as_deref().map_or(Ok(()), find).or_else(|error| if is_unread() { Ok(()) } else { Err(error) })
    }

    /// Blames the first line of the tables that has these words.
    pub(super) fn locate_in_tables(&mut self, error: Error, words: &str) -> Error {
        for path in self.cx.assets.find_all(FOLDER, "ron").unwrap_or_default() {
            let text = self.cx.assets.text(&path).unwrap_or_default();
            if let Some(index) =
                text.lines().position(|line| line.contains(words) && !line.trim_start().starts_with("//"))
            {
                return error.in_file(path).at_line(index as u32 + 1);
            }
        }
        error.in_file(FOLDER)
    }

    /// Checks the argument at `index` of the command or function `name`, whose parameter is of this `kind`.
    pub(super) fn check_argument(
        &mut self,
        atlas: &Atlas,
        name: &str,
        kind: &str,
        all: &[Operand],
        index: usize,
    ) -> Result<()> {
        let known = |index| known(all, index);
        let Some(text) = known(index) else { return Ok(()) };
        let within = |what: &str, least: f64, most: f64| match text.parse::<f64>() {
            Ok(number) if !(least..=most).contains(&number) => {
                Err(Error::new(format!("{what} is from {least} to {most}, not `{text}`")))
            }
            _ => Ok(()),
        };
        let assets = &mut self.cx.assets;
        match (name, index, kind) {
            (.., "sound file") => assets.sound(text).map(drop),
            (.., "image file") => assets.image(text).map(drop),
            ("costume", 1, _) | ("add_follower" | "remove_follower", 0, _) => Look::sheet(assets, text).map(drop),
            (.., "sheet file") => assets.sheet(text).map(drop),
            ("music" | "ambience", 2, "number") | ("sound" | "jingle", 1, "number") => within("a volume", 0.0, 1.0),
            ("sound", 2, "number") => within("a pitch", 0.125, 8.0),
            ("ask_number", 2, _) => within(
                "the largest number",
                known(1).and_then(|least| least.parse().ok()).unwrap_or(0.0),
                u32::MAX.into(),
            ),
            ("join" | "wild" | "summon", 1, "whole number")
                if let Some(tables) = &self.tables
                    && self.unread.tables.is_empty() =>
            {
                within("a level", 1.0, tables.rules.most_level.into())
            }
            ("has_mark", 1, _) => atlas.check_mark(text),
            ("is_held", 0, _) if !self.actions.contains(&text.to_lowercase()) => {
                Err(Error::unknown("action", text, &self.actions))
            }
            ("translate", 0, _) if self.cx.translation.text_or(text, "\0") == "\0" => {
                Err(Error::unknown("message", text, self.cx.translation.own_keys()))
            }
            ("beaten", 0, _) => self.in_tables(text, |tables| {
                one_of("trainer or troop", text, tables.trainers.ids().chain(tables.troops.ids()).collect())
            }),
            (.., "quest step") => known(index.wrapping_sub(1)).map_or(Ok(()), |quest| self.check_step(quest, text)),
            _ => self.in_tables(text, |tables| tables.check_id(kind, text)),
        }
    }

    /// Fails if the function `name` could never give the `text` that it is compared with.
    pub(super) fn check_answer(&self, atlas: &Atlas, name: &str, arguments: &[Operand], text: &str) -> Result<()> {
        let has_kit = self.tables.is_some();
        match (name, arguments) {
            _ if text.is_empty() => Ok(()),
            ("facing", _) => one_of("direction", text, vec!["up", "down", "left", "right"]),
            ("language", _) => {
                one_of("language", text, self.cx.translation.languages().map(|(code, _)| code).collect())
            }
            ("map", _) if !atlas.is_partial && atlas.areas.iter().all(|area| area.id != text) => {
                Err(Error::unknown("map with the id", text, atlas.areas.iter().map(|area| &area.id)))
            }
            ("outcome", _) if has_kit => one_of("outcome", text, vec!["won", "lost", "fled", "caught"]),
            ("time_of_day", _) if has_kit => one_of("time of day", text, vec!["morning", "day", "evening", "night"]),
            ("class_of", _) => self.in_tables(text, |tables| tables.species.find(text).map(drop)),
            ("quest_step", [Operand::Known(quest)]) => self.check_step(quest, text),
            _ => Ok(()),
        }
    }

    fn check_step(&self, quest: &str, step: &str) -> Result<()> {
        self.in_tables(step, |tables| match tables.quests.get(quest) {
            Some(quest) => one_of("quest step", step, quest.steps.iter().map(|(id, _)| id.as_str()).collect()),
            None => Ok(()),
        })
    }
}

/// The argument at `index`, if it is written outright.
pub(super) fn known(arguments: &[Operand], index: usize) -> Option<&str> {
    if let Operand::Known(text) = arguments.get(index)? { Some(text) } else { None }
}

/// If no name is near, the error lists them, unless there are many.
fn one_of(kind: &str, name: &str, known: Vec<&str>) -> Result<()> {
    match Error::unknown(kind, name, &known) {
        _ if known.contains(&name) => Ok(()),
        error if error.message().ends_with('?') || !(1..=8).contains(&known.len()) => Err(error),
        error => Err(Error::new(format!("{error}; there are `{}`", known.join("`, `")))),
    }
}
