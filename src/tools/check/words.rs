//! The game's text in each language, and what of it is not translated.

use super::{Atlas, Game, letters::Letters, lines, properties};
use crate::{Error, error::nearest, story, translation::FOLDER};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;

/// If a language lacks more stock words than this, they are one fault.
const MOST_LISTED: usize = 8;

/// One message or attribute of a Fluent file.
pub(super) struct Phrase {
    pub key: String,
    text: String,
    /// A blank error with its file and line.
    pub place: Error,
}

/// The phrases of each language, the game's own first.
pub(super) type Phrases = Vec<(String, Vec<Phrase>)>;

pub(super) fn check(game: &mut Game, atlas: &Atlas) -> Phrases {
    let codes: Vec<String> = game.cx.translation.languages().map(|(code, _)| code.into()).collect();
    let folders = game.cx.assets.list(FOLDER).unwrap_or_default();
    let mut phrases = Phrases::new();
    for code in codes {
        let is_its =
            |folder: &&String| crate::Translation::code(&folder[FOLDER.len() + 1..]).is_ok_and(|it| it == code);
        let paths =
            folders.iter().filter(is_its).flat_map(|folder| game.cx.assets.find_all(folder, "ftl").unwrap_or_default());
        let paths: Vec<_> = paths.collect();
        let all = paths.iter().flat_map(|path| read(&game.cx.assets.text(path).unwrap_or_default(), path)).collect();
        phrases.push((code, all));
    }
    let stock = read(&game.cx.translation.stock_messages(), "");
    let written = written(game, atlas);
    for (index, (code, own)) in phrases.iter().enumerate() {
        let mut letters = Letters::of(game, code);
        own.iter().for_each(|phrase| letters.check(game, &phrase.text, |error| phrase.place.with_message(error)));
        lines::check(game, code, index == 0, &mut letters);
        let originals = stock.iter().chain(phrases[0].1.iter().filter(|_| index > 0));
        check_values(game, own, &originals.map(|phrase| (phrase.key.as_str(), phrase)).collect());
        if index == 0 {
            for text in &written {
                if let Some(error) = letters.lacks(game, &text.words) {
                    let fault = text.locate(game, error);
                    game.faults.push(fault);
                }
            }
        } else if !game.cx.translation.is_own(code) {
            check_keys(game, code, own, &phrases[0].1, &written);
        }
    }
    phrases
}

/// Words in a table or a map, which a message may translate.
pub(super) struct Written {
    pub key: String,
    pub words: String,
    /// A blank error with the map's file and line. Those in the tables are looked for when they are needed.
    place: Option<Error>,
}

impl Written {
    pub fn locate(&self, game: &mut Game, error: Error) -> Error {
        match &self.place {
            Some(place) => place.with_message(error),
            // Up to anything that RON would have escaped.
            None => match self.words.split(['"', '\n', '\\']).next().unwrap_or_default() {
                whole if whole == self.words => game.locate_in_tables(error, &format!("\"{whole}\"")),
                start => game.locate_in_tables(error, start),
            },
        }
    }
}

pub(super) fn in_tables(game: &Game) -> Vec<Written> {
    let texts = game.tables.iter().flat_map(|tables| tables.texts());
    texts.map(|(key, words)| Written { key, words, place: None }).collect()
}

fn written(game: &Game, atlas: &Atlas) -> Vec<Written> {
    let titles = atlas.areas.iter().filter_map(|area| {
        let words = properties::text(&area.map.properties, "title").ok()??.into();
        Some(Written {
            key: story::title_key(&area.id),
            words,
            place: Some(area.map.properties.locate(Error::new(""))),
        })
    });
    in_tables(game).into_iter().chain(titles).collect()
}

/// It goes by the look of the lines, so that a message with a fault in it still counts as written.
fn read(source: &str, path: &str) -> Vec<Phrase> {
    let (mut phrases, mut message) = (Vec::<Phrase>::new(), "");
    for (line, number) in source.lines().zip(1..).filter(|(line, _)| !line.starts_with('#')) {
        let (name, text) =
            line.split_once(['=', ':']).unwrap_or_else(|| line.trim_start().split_once(' ').unwrap_or((line, "")));
        let key = if line.starts_with(|letter: char| letter.is_ascii_alphabetic() || letter == '-') {
            message = name.split_whitespace().next().unwrap_or_default();
            message.to_owned()
        } else if name.trim_start().starts_with('.') && line.contains('=') {
            format!("{message}{}", name.trim())
        } else {
            phrases.last_mut().into_iter().for_each(|phrase| phrase.text += line);
            continue;
        };
        phrases.push(Phrase { key, text: text.into(), place: Error::new("").in_file(path).at_line(number) });
    }
    phrases
}

fn check_keys(game: &mut Game, code: &str, own: &[Phrase], originals: &[Phrase], written: &[Written]) {
    let is_broken = |phrase: &&Phrase| game.faults.iter().any(|fault| fault.file() == phrase.place.file());
    // One that is written and cannot be read has been reported.
    let unread: BTreeSet<_> = own.iter().filter(is_broken).map(|phrase| phrase.key.as_str()).collect();
    let lack = |key: &str| {
        let near = own.iter().map(|phrase| &phrase.key).filter(|other| strsim::damerau_levenshtein(other, key) <= 2);
        let advice = nearest(key, near).map(|other| format!("is it misspelt there as `{other}`?"));
        let advice = advice.unwrap_or_else(|| format!("add it to a Fluent file in `{FOLDER}/{code}`"));
        Error::new(format!("`{key}` has no translation into `{code}`: {advice}"))
    };
    let (missing, mut stock) = (game.cx.translation.missing(code), Vec::new());
    for key in missing.iter().filter(|key| !unread.contains(key.as_str())) {
        match originals.iter().find(|phrase| phrase.key == *key) {
            Some(original) => game.faults.push(original.place.with_message(lack(key))),
            None => stock.push(key.as_str()),
        }
    }
    let file = own.iter().find(|phrase| phrase.key.starts_with("ui-")).and_then(|phrase| phrase.place.file());
    let file = file.map_or_else(|| format!("{FOLDER}/{code}"), String::from);
    if stock.len() > MOST_LISTED {
        let (count, some) = (stock.len(), stock.join("`, `"));
        let message = format!("{count} stock words have no translation into `{code}`, so add them: `{some}`");
        game.faults.push(Error::new(message).in_file(&file));
    } else {
        game.faults.extend(stock.into_iter().map(|key| lack(key).in_file(&file)));
    }
    for text in written.iter().filter(|text| !missing.contains(&text.key) && !unread.contains(text.key.as_str())) {
        if !game.cx.translation.has_in(code, &text.key) {
            let error = Error::new(format!(
                "{} (it says `{}`)",
                lack(&text.key),
                text.words.lines().next().unwrap_or_default()
            ));
            let fault = text.locate(game, error);
            game.faults.push(fault);
        }
    }
}

/// A value that the original does not have would show as its name in braces.
fn check_values(game: &mut Game, own: &[Phrase], originals: &FxHashMap<&str, &Phrase>) {
    fn values(text: &str) -> impl Iterator<Item = &str> {
        let starts = text.split('{').skip(1).filter_map(|inside| inside.trim_start().strip_prefix('$'));
        starts.filter_map(|rest| {
            rest.split(|letter: char| !letter.is_ascii_alphanumeric() && !"_-".contains(letter)).next()
        })
    }
    for (phrase, original) in own.iter().filter_map(|phrase| Some((phrase, originals.get(phrase.key.as_str())?))) {
        // A language may need a value that English has no use for, so only what looks like a slip is one.
        let unknown = values(&phrase.text).filter(|name| values(&original.text).all(|other| other != *name));
        let unused: Vec<_> =
            values(&original.text).filter(|name| values(&phrase.text).all(|other| other != *name)).collect();
        for (name, other) in unknown.zip(unused) {
            game.faults
                .push(phrase.place.with_message(format!("there is no value `${name}`; did you mean `${other}`?")));
        }
    }
}
