//! Letters that no font has.

use super::{Game, files::quoted};
use crate::{
    Error,
    assets::{beside, extension},
    error::OrNote,
    text::{FontKind, Fonts},
    translation::FOLDER,
};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;

/// How many letters one fault names.
const MOST_LISTED: usize = 8;

/// The letters that a player of one language can be shown.
pub(super) struct Letters {
    /// The fonts that the game may add once it is running, or `None` if one of those is not on this machine.
    later: Option<Fonts>,
    known: FxHashMap<char, bool>,
}

impl Letters {
    /// It counts the fonts among the game's files, and any that a RON file in the language's folder names.
    pub fn of(game: &mut Game, code: &str) -> Self {
        let (assets, is_font) = (&mut game.cx.assets, |kind: &str| matches!(kind, "ttf" | "otf"));
        let (mut paths, mut later) = (assets.find_where("", is_font).unwrap_or_default(), Some(Fonts::default()));
        for file in assets.find_all(&format!("{FOLDER}/{code}"), "ron").unwrap_or_default() {
            let text = assets.text(&file).unwrap_or_default();
            paths.extend(
                quoted(&text)
                    .into_iter()
                    .filter(|(name, _)| is_font(&extension(name)))
                    .map(|(name, _)| beside(&file, name)),
            );
        }
        for path in paths {
            match (assets.bytes(&path), &mut later) {
                (Ok(bytes), Some(fonts)) => {
                    _ = fonts
                        .add(&path, bytes, FontKind::Pixel)
                        .map_err(|error| error.in_file(&path))
                        .or_note(&mut game.faults)
                }
                _ => later = None,
            }
        }
        Self { later, known: FxHashMap::default() }
    }

    pub fn lacks(&mut self, game: &Game, text: &str) -> Option<Error> {
        let later = self.later.as_ref()?;
        let mut can_show = |letter| {
            *self.known.entry(letter).or_insert_with(|| game.cx.fonts.can_show(letter) || later.can_show(letter))
        };
        let lacking: BTreeSet<_> = text.chars().filter(|&letter| !can_show(letter)).collect();
        let listed: Vec<_> = lacking
            .iter()
            .take(MOST_LISTED)
            .map(|&letter| format!("`{letter}` (U+{:04X})", u32::from(letter)))
            .collect();
        let advice = "write something else, or add a font with `Fonts::add`";
        (!listed.is_empty()).then(|| Error::new(format!("no font has {}: {advice}", listed.join(", "))))
    }

    pub fn check(&mut self, game: &mut Game, text: &str, locate: impl Fn(Error) -> Error) {
        let fault = self.lacks(game, text).map(locate);
        game.faults.extend(fault);
    }
}
