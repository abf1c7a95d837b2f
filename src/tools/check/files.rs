//! Files that are missing or cannot be decoded.

use super::Game;
use crate::{
    Assets, Error, Result, Sheet,
    assets::{beside, extension, stem},
    error::OrNote,
    field::Look,
    rpg::tables::{FOLDER, Mention},
};
use std::io::Cursor;

const PICTURES: [&str; 7] = ["png", "jpg", "jpeg", "bmp", "gif", "aseprite", "ase"];
const SOUNDS: [&str; 2] = ["ogg", "wav"];
/// The fields of tables that name sounds, besides those that end in `music`.
const SOUND_FIELDS: [&str; 6] = ["sound", "sounds", "cry", "victory", "defeat", "evolution"];
/// The side of a picture that stands in for a tileset's, in pixels.
const BLANK: u32 = 1024;
const BLANK_TILESET: &str = r#"<tileset name="" tilewidth="8" tileheight="8"><image source="/blank.png"/></tileset>"#;

/// Checks the files that the tables and other RON name. It also decodes every picture, sheet and sound, since Rust may
/// name any, and gives those, and apart from the game's faults what is wrong with them.
pub(super) fn read_all(game: &mut Game) -> (Vec<Sheet>, Vec<Error>) {
    let (assets, mut sheets, mut damaged) = (&mut game.cx.assets, Vec::new(), Vec::new());
    let is_wanted = |kind: &str| is_media(kind) || kind == "ron";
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
        check_mention(assets, mention).map_err(|error| mention.locate(error)).or_note(&mut game.faults);
    }
    for mention in game.tables.iter().flat_map(|tables| tables.nodes()) {
        game.program.find_node(&mention.name).map_err(|error| mention.locate(error)).or_note(&mut game.faults);
    }
    (sheets, damaged)
}

fn is_media(kind: &str) -> bool {
    PICTURES.contains(&kind) || SOUNDS.contains(&kind) || kind == "ini"
}

/// Loads a file as whatever its extension says.
fn load(assets: &mut Assets, path: &str) -> Result<Option<Sheet>> {
    if SOUNDS.contains(&&*extension(path)) { assets.sound(path).map(|_| None) } else { assets.sheet(path).map(Some) }
}

fn check_mention(assets: &mut Assets, Mention { name, field, .. }: &Mention) -> Result<()> {
    match field.as_str() {
        "walker" => Look::sheet(assets, name).map(drop),
        // It has both pictures and music.
        "title" => load(assets, name).map(drop),
        field if SOUND_FIELDS.contains(&field) || field.ends_with("music") => assets.sound(name).map(drop),
        _ => assets.sheet(name).map(drop),
    }
}

/// Checks the syntax of a theme or a game's own data, and that each file it names is beside it or under the root.
fn check_ron(assets: &mut Assets, path: &str, faults: &mut Vec<Error>) {
    let Some(text) = assets.text(path).or_note(faults) else { return };
    if text.lines().any(|line| !line.trim().is_empty() && !line.trim_start().starts_with("//")) {
        assets.ron::<Box<ron::value::RawValue>>(path).or_note(faults);
    }
    for (name, line) in quoted(&text).filter(|(name, _)| is_media(&extension(name)) && !name.contains(['{', '*'])) {
        let near = beside(path, name);
        let is_from_root =
            !assets.has(&near) && (assets.has(name) || name.contains('/') && assets.has(&beside(name, "")));
        let loaded = load(assets, if is_from_root { name } else { &near });
        loaded.map_err(|error| error.in_file(path).at_line(line)).or_note(faults);
    }
}

/// The strings of a RON file, each with its line.
pub(super) fn quoted(text: &str) -> impl Iterator<Item = (&str, u32)> {
    text.lines().zip(1..).flat_map(|(line, number)| {
        let pieces = line.split('"').enumerate().take_while(|(index, piece)| index % 2 == 1 || !piece.contains("//"));
        pieces.skip(1).step_by(2).map(move |(_, piece)| (piece, number))
    })
}

/// Reads something again and again, each time with a stand-in for one more of the files that it needs, so that a missing
/// picture hides no other fault. It also says whether all was read that is not just a picture or a sound.
pub(super) fn forgiving<T>(
    assets: &mut Assets,
    faults: &mut Vec<Error>,
    mut read: impl FnMut(&mut Assets) -> Result<T>,
) -> (Option<T>, bool) {
    let mut is_whole = true;
    let value = loop {
        let error = match read(assets) {
            Ok(value) => break Some(value),
            Err(error) => error,
        };
        let file = error.file().filter(|file| !assets.stand_ins.contains_key(*file)).unwrap_or_default().to_owned();
        // What a stand-in brings about is no fault of the game's.
        faults.extend(is_whole.then_some(error));
        let in_other_case = assets.real_path(&file).ok().filter(|real| *real != file);
        let stand_in = match (in_other_case.and_then(|real| assets.bytes(&real).ok()), &*extension(&file)) {
            (Some(bytes), _) => bytes,
            (None, "png" | "jpg" | "jpeg" | "bmp" | "gif") => blank().into(),
            (None, "ogg" | "wav") => Vec::new().into(),
            (None, "tsx" | "tsj") => {
                is_whole = false;
                assets.stand_ins.insert("/blank.png".into(), blank().into());
                BLANK_TILESET.as_bytes().into()
            }
            _ => break None,
        };
        assets.stand_ins.insert(file, stand_in);
    };
    assets.stand_ins.clear();
    (value, is_whole)
}

fn blank() -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    // Writing to memory cannot fail, and if it did the stand-in would merely not decode.
    _ = image::GrayImage::new(BLANK, BLANK).write_to(&mut bytes, image::ImageFormat::Png);
    bytes.into_inner()
}
