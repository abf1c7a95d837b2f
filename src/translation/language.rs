//! The files of one language.

use super::{Row, Sheet};
use crate::{Assets, Error, Result, error::OrNote};
use fluent_bundle::{FluentArgs, FluentBundle, FluentError, FluentResource};
use fluent_syntax::ast::Entry;
use rustc_hash::FxHashMap;
use unic_langid::LanguageIdentifier;

/// How many brackets may be open in one message. Fluent's parser recurses into each.
const DEEPEST: i32 = 64;

pub(super) struct Language {
    pub id: LanguageIdentifier,
    pub code: String,
    bundle: FluentBundle<FluentResource>,
    /// Of each message and each attribute.
    pub keys: Vec<String>,
    /// The `ui-` messages, worked out once.
    pub words: FxHashMap<String, String>,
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
        english.add_messages(source.into(), "stock").iter().for_each(|error| log::error!("{error}"));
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
        Self {
            code: id.to_string(),
            id,
            bundle,
            keys: Vec::new(),
            words: FxHashMap::default(),
            lines: FxHashMap::default(),
        }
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
            // To Fluent a lone CR ends no line, so a file of them would be one long comment.
            let text = assets.text(&path).or_note(faults).unwrap_or_default();
            faults.extend(self.add_messages(text.replace("\r\n", "\n").replace('\r', "\n"), &path));
        }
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
        let words = self.keys.iter().filter(|key| key.starts_with("ui-"));
        self.words = words.filter_map(|key| Some((key.clone(), self.format(key, None)?))).collect();
    }

    pub fn format(&self, key: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let pattern = match key.split_once('.') {
            Some((id, attribute)) => self.bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => self.bundle.get_message(key)?.value()?,
        };
        // Whatever cannot be worked out shows as its name in braces.
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, arguments, &mut errors).into_owned();
        errors.iter().for_each(|error| log::debug!("`{key}` in `{}`: {error}", self.code));
        Some(text)
    }

    /// Gives the faults, and adds the rest.
    pub fn add_messages(&mut self, source: String, path: &str) -> Vec<Error> {
        let fault = |message: String, line: usize| Error::new(message).in_file(path).at_line(line as u32 + 1);
        if let Some(line) = too_deep(&source) {
            return vec![fault(format!("a message can be at most {DEEPEST} brackets deep"), line)];
        }
        let (resource, errors) =
            FluentResource::try_new(source.clone()).map_or_else(|both| both, |resource| (resource, Vec::new()));
        let line_at = |byte| source.bytes().take(byte).filter(|&byte| byte == b'\n').count();
        let mut faults: Vec<_> =
            errors.iter().map(|error| fault(error.to_string(), line_at(error.pos.start))).collect();
        for entry in resource.entries() {
            let Entry::Message(message) = entry else { continue };
            self.keys.extend(message.value.is_some().then(|| message.id.name.into()));
            self.keys.extend(message.attributes.iter().map(|it| format!("{}.{}", message.id.name, it.id.name)));
        }
        faults.extend(self.bundle.add_resource(resource).err().iter().flatten().map(|error| match error {
            FluentError::Overriding { id, .. } => {
                let defines =
                    |line: &str| line.split('=').next().is_some_and(|key| key.trim_end().trim_start_matches('-') == id);
                let line = source.lines().enumerate().filter(|(_, line)| defines(line)).last().unwrap_or_default().0;
                fault(format!("`{id}` is defined twice"), line)
            }
            other => Error::new(other).in_file(path),
        }));
        faults
    }
}

fn too_deep(source: &str) -> Option<usize> {
    let mut depth = 0;
    source.lines().position(|line| {
        if line.starts_with(|letter: char| letter.is_ascii_alphabetic() || letter == '#') && line.contains(['=', '#']) {
            depth = 0;
        }
        line.bytes().any(|byte| {
            depth = 0.max(depth + i32::from(b"{(".contains(&byte)) - i32::from(b"})".contains(&byte)));
            depth > DEEPEST
        })
    })
}
