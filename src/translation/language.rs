//! The files of one language.

use super::{
    Row, Sheet,
    bounds::{self, Name, Scales},
};
use crate::{Assets, Error, Result, assets::with_line_feeds, error::OrNote};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::Pattern;
use rustc_hash::{FxHashMap, FxHashSet};
use std::{cell::OnceCell, rc::Rc};
use unic_langid::LanguageIdentifier;

pub(super) struct Language {
    pub id: LanguageIdentifier,
    pub code: String,
    bundle: FluentBundle<Rc<FluentResource>>,
    files: Vec<File>,
    /// Of each message and each attribute.
    pub keys: Vec<String>,
    /// Those of them that are past a limit.
    refused: FxHashSet<String>,
    /// The `ui-` messages, each worked out once.
    words: FxHashMap<String, OnceCell<Option<String>>>,
    /// The lines of dialogue that have a translation, by id.
    pub lines: FxHashMap<String, Row>,
}

impl Language {
    pub fn english() -> Self {
        Self::of("en".parse().unwrap_or_default())
    }

    /// English, with messages that are part of the library.
    pub fn stock(source: &str) -> Self {
        let mut english = Self::english();
        let faults = english.add_messages(source.into(), "stock");
        faults.iter().chain(&english.index()).for_each(|error| log::error!("{error}"));
        english
    }

    pub fn new(code: &str) -> Result<Self> {
        let id = code
            .parse()
            .ok()
            .filter(|id: &LanguageIdentifier| id.language.as_str().len() <= 3 && !id.language.is_empty());
        id.map(Self::of).ok_or_else(|| Error::new(format!("`{code}` is not a language code, such as `fr` or `pt-BR`")))
    }

    fn of(id: LanguageIdentifier) -> Self {
        let mut bundle = FluentBundle::new(vec![id.clone()]);
        // The marks that it would put around each value would be typed out as letters.
        bundle.set_use_isolating(false);
        // It fails only if they are there already.
        _ = bundle.add_builtins();
        let (files, keys, refused, words, lines) = Default::default();
        Self { code: id.to_string(), id, bundle, files, keys, refused, words, lines }
    }

    pub fn is_english(&self) -> bool {
        self.id.language == "en"
    }

    pub fn name(&self) -> String {
        self.format("language-name", None)
            .unwrap_or_else(|| if self.code == "en" { "English" } else { &self.code }.into())
    }

    /// Whatever is at fault is noted, and left out.
    pub fn read(&mut self, assets: &mut Assets, folder: &str, faults: &mut Vec<Error>) {
        for path in assets.find_all(folder, "ftl").or_note(faults).unwrap_or_default() {
            let text = assets.text(&path).or_note(faults).unwrap_or_default();
            faults.extend(self.add_messages(with_line_feeds(&text), &path));
        }
        faults.extend(self.index());
        for path in assets.find_all(folder, "csv").unwrap_or_default() {
            let sheet = assets.text(&path).and_then(|text| Sheet::parse(&text, &path, faults)).or_note(faults);
            for row in sheet.iter().flat_map(Sheet::rows).filter(|row| !row.text.is_empty()) {
                if let Some(first) = self.lines.get(&row.id).filter(|first| first.text != row.text) {
                    let message = format!("`{}` has another translation at {}:{}", row.id, first.file, first.line);
                    faults.push(row.locate(Error::new(message)));
                }
                self.lines.insert(row.id.clone(), row);
            }
        }
    }

    pub fn has(&self, key: &str) -> bool {
        self.pattern(key).is_some()
    }

    pub fn format(&self, key: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        // Whatever cannot be worked out shows as its name in braces.
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(self.pattern(key)?, arguments, &mut errors).into_owned();
        errors.iter().for_each(|error| log::debug!("`{key}` in `{}`: {error}", self.code));
        Some(text)
    }

    /// A `ui-` message.
    pub fn word(&self, key: &str) -> Option<&str> {
        self.words.get(key)?.get_or_init(|| self.format(key, None)).as_deref()
    }

    fn pattern(&self, key: &str) -> Option<&Pattern<&str>> {
        match key.split_once('.') {
            _ if self.refused.contains(key) => None,
            Some((id, attribute)) => Some(self.bundle.get_message(id)?.get_attribute(attribute)?.value()),
            None => self.bundle.get_message(key)?.value(),
        }
    }

    /// Gives the faults, and adds the rest.
    pub fn add_messages(&mut self, source: String, path: &str) -> Vec<Error> {
        if let Err(error) = bounds::check_source(&source, path) {
            return vec![error];
        }
        let (resource, errors) = FluentResource::try_new(source).map_or_else(|both| both, |it| (it, Vec::new()));
        let line_ends = resource.source().match_indices('\n').map(|(at, _)| at).collect();
        let file = File { path: path.into(), resource: Rc::new(resource), line_ends };
        // Those that are defined twice are found with their lines, once every file is read.
        _ = self.bundle.add_resource(file.resource.clone());
        let faults = errors.iter().map(|error| file.locate(Error::new(error), error.pos.start)).collect();
        self.files.push(file);
        faults
    }

    /// Lists the keys of all the files, which can refer to each other, and sets aside those that go past a limit.
    pub fn index(&mut self) -> Vec<Error> {
        let (mut faults, mut ids, mut names, mut scales) =
            (Vec::new(), FxHashSet::default(), Vec::new(), Scales::default());
        for (file, entry) in self.files.iter().flat_map(|file| file.resource.entries().map(move |it| (file, it))) {
            let patterns = bounds::patterns(entry);
            match patterns.first() {
                Some((Name { id, .. }, _)) if !ids.insert(*id) => {
                    faults.push(file.blame(Error::new(format!("`{id}` is defined twice")), id));
                }
                _ => patterns.into_iter().for_each(|(name, pattern)| {
                    scales.add(name, pattern);
                    names.push((file, name));
                }),
            }
        }
        for &(file, name) in &names {
            if let Err(error) = scales.check(name) {
                faults.push(file.blame(error, name.attribute.unwrap_or(name.id)));
                self.refused.insert(name.key());
            }
        }
        self.keys = names.iter().filter(|(_, name)| !name.is_term).map(|(_, name)| name.key()).collect();
        let words = self.keys.iter().filter(|key| key.starts_with("ui-"));
        self.words = words.map(|key| (key.clone(), OnceCell::new())).collect();
        faults
    }
}

struct File {
    path: String,
    resource: Rc<FluentResource>,
    line_ends: Vec<usize>,
}

impl File {
    fn locate(&self, error: Error, byte: usize) -> Error {
        error.in_file(&self.path).at_line(self.line_ends.partition_point(|&end| end < byte) as u32 + 1)
    }

    /// `word` is a slice of the file's text.
    fn blame(&self, error: Error, word: &str) -> Error {
        self.locate(error, word.as_ptr().addr().wrapping_sub(self.resource.source().as_ptr().addr()))
    }
}
