//! Files that are missing or cannot be decoded.

use super::Game;
use crate::{
    Assets, Error, Result, Sheet,
    assets::{beside, extension, stem},
    error::OrNote,
    field::Look,
    rpg::tables::{FOLDER, Mention},
    tools::formats::Format,
};
use regex_lite::Regex;
use std::sync::LazyLock;

/// The fields of tables that name sounds, besides those that end in `music`.
const SOUND_FIELDS: [&str; 6] = ["sound", "sounds", "cry", "victory", "defeat", "evolution"];
/// Checks the files that the tables and other RON name. It also decodes every picture, sheet and sound, since Rust may
/// name any, and gives those, and apart from the game's faults what is wrong with them.
pub(super) fn read_all(game: &mut Game) -> (Vec<Sheet>, Vec<Error>) {
    let (assets, mut sheets, mut damaged) = (&mut game.cx.assets, Vec::new(), Vec::new());
    let is_wanted = |kind: &str| is_media(Format::with_extension(kind)) || kind == "ron";
    for path in assets.find_where("", is_wanted).or_note(&mut game.faults).unwrap_or_default() {
        match &*extension(&path) {
            "ron" if game.tables.is_some() && path.starts_with(&format!("{FOLDER}/")) => {}
            "ron" => check_ron(assets, &path, &mut damaged),
            // Settings are kept in such files too.
            "ini" if !path.contains('/') || stem(&path).eq_ignore_ascii_case("desktop") => {}
            _ => sheets.extend(load(assets, &path).or_note(&mut damaged).flatten()),
        }
    }
    for mention in game.tables.iter().flat_map(|tables| tables.files()) {
        check_mention(assets, mention).or_note(&mut game.faults);
    }
    for mention in game.tables.iter().flat_map(|tables| tables.nodes()) {
        game.program.find_node(&mention.name).map_err(|error| mention.locate(error)).or_note(&mut game.faults);
    }
    (sheets, damaged)
}

fn is_media(format: Option<Format>) -> bool {
    matches!(format, Some(Format::Picture | Format::Aseprite | Format::Ini | Format::Sound))
}

/// Loads a file as whatever its extension says.
fn load(assets: &mut Assets, path: &str) -> Result<Option<Sheet>> {
    if Format::of(path) == Some(Format::Sound) {
        assets.sound(path).map(|_| None)
    } else {
        assets.sheet(path).map(Some)
    }
}

/// Loads a file that the tables name, as what they name it for.
pub(in crate::tools) fn check_mention(assets: &mut Assets, mention: &Mention) -> Result<()> {
    let name = &mention.name;
    let loaded = match mention.field.as_str() {
        "walker" => Look::sheet(assets, name).map(drop),
        // It has both pictures and music.
        "title" => load(assets, name).map(drop),
        field if SOUND_FIELDS.contains(&field) || field.ends_with("music") => assets.sound(name).map(drop),
        _ => assets.sheet(name).map(drop),
    };
    loaded.map_err(|error| mention.locate(error))
}

/// Checks the syntax of a theme or a game's own data, and that each file it names is beside it or under the root.
fn check_ron(assets: &mut Assets, path: &str, faults: &mut Vec<Error>) {
    let Some(text) = assets.text(path).or_note(faults) else { return };
    if text.lines().any(|line| !line.trim().is_empty() && !line.trim_start().starts_with("//")) {
        assets.ron::<Box<ron::value::RawValue>>(path).or_note(faults);
    }
    for (name, line) in
        quoted(&text).into_iter().filter(|(name, _)| is_media(Format::of(name)) && !name.contains(['{', '*']))
    {
        let near = beside(path, name);
        let is_from_root =
            !assets.has(&near) && (assets.has(name) || name.contains('/') && assets.has(&beside(name, "")));
        let loaded = load(assets, if is_from_root { name } else { &near });
        loaded.map_err(|error| error.in_file(path).at_line(line)).or_note(faults);
    }
}

/// The strings of a RON file that are in no comment, each with its line.
pub(super) fn quoted(text: &str) -> Vec<(&str, u32)> {
    static PIECE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"\n|//.*|(?s:/\*.*?\*/|"(?:\\.|[^"\\])*")"#).expect("the pattern is sound"));
    let (mut strings, mut line) = (Vec::new(), 1);
    for piece in PIECE.find_iter(text).map(|piece| piece.as_str()) {
        strings.extend(piece.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).map(|string| (string, line)));
        line += piece.matches('\n').count() as u32;
    }
    strings
}
