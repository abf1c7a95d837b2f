//! Checks one record at a time, and finds the line of each fault.

use super::{
    Amounts, Key, Link, Record,
    outline::{Field, Part, unknown_among},
};
use crate::Error;
use rustc_hash::FxHashMap;
use std::{collections::BTreeMap, fmt, ops::RangeInclusive};

/// All that is wrong with some tables, in order of file and line. `?` makes one [`Error`] of it.
#[derive(Clone, PartialEq, Eq)]
pub struct Faults(pub Vec<Error>);

/// It has the first fault's place, and lists them all.
impl From<Faults> for Error {
    fn from(Faults(faults): Faults) -> Self {
        let Some((first, rest)) = faults.split_first() else { return Self::new("the tables cannot be read") };
        let all = Self::new(rest.iter().fold(first.message().to_owned(), |all, fault| format!("{all}\n{fault}")));
        let all = first.file().into_iter().fold(all, Self::in_file);
        first.line().into_iter().fold(all, Self::at_line)
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&Error::from(self.clone()), f)
    }
}

/// The same as `Display`, because this is what `unwrap` prints.
impl fmt::Debug for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Faults {}

/// A file or a Yarn node that a table names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mention {
    /// The path or the node's title.
    pub name: String,
    /// The field of the record that names it, such as `cry`.
    pub field: String,
    /// The table's file.
    pub file: String,
    /// The line in it, counted from 1.
    pub line: u32,
}

impl Mention {
    /// Adds this place to an error about what it names.
    pub fn locate(&self, error: Error) -> Error {
        error.in_file(&self.file).at_line(self.line)
    }
}

/// Where a record is written.
#[derive(Clone)]
pub(super) struct Source<'a> {
    /// Such as "species `vole`".
    pub title: String,
    pub whole: Part<'a>,
    /// Those that could be read.
    pub fields: Vec<Field<'a>>,
    /// Whether any could not, so that one which seems to be missing may not be.
    pub is_damaged: bool,
}

impl Source<'_> {
    pub fn built_in() -> Self {
        let whole = Part { file: super::FOLDER, text: "", line: 1 };
        Self { title: String::new(), whole, fields: Vec::new(), is_damaged: false }
    }

    pub fn blame(&self, error: &Error, line: u32) -> Error {
        Error::new(format!("{}: {}", self.title, error.message())).in_file(self.whole.file).at_line(line)
    }

    /// The line of `needle` in a field, or else of the field, or else of the record.
    fn line(&self, field: &str, needle: &str) -> u32 {
        let Some(Field { value, .. }) = self.fields.iter().find(|other| other.name.text == field) else {
            return self.whole.line;
        };
        let is_digit = |letter: char| letter.is_ascii_digit() || letter == '.';
        let is_whole = |&(at, _): &(usize, &str)| {
            let (before, after) = (&value.text[..at], &value.text[at + needle.len()..]);
            let is_comment = || before.rsplit('\n').next().is_some_and(|line| line.contains("//"));
            !before.ends_with(is_digit) && !after.starts_with(|letter: char| letter.is_ascii_digit()) && !is_comment()
        };
        let at = value.text.match_indices(needle).find(is_whole).map_or(0, |(at, _)| at);
        value.line + value.text[..at].matches('\n').count() as u32
    }
}

/// The checks that records are made of. Each takes the name of the record's field, to find the line.
pub(super) struct Check<'a> {
    pub source: Source<'a>,
    /// The place of each id, by kind.
    pub ids: FxHashMap<&'static str, FxHashMap<String, u32>>,
    /// Whether some file or section could not be read, so that an id which seems to be missing may not be.
    pub is_partial: bool,
    pub most_level: i32,
    pub faults: Vec<Error>,
    pub files: Vec<Mention>,
    pub nodes: Vec<Mention>,
}

impl Check<'_> {
    pub fn fault(&mut self, field: &str, message: impl fmt::Display) {
        self.fault_at(field, "", Error::new(message));
    }

    /// A fault about `name`, on the line where that is in quotes.
    pub fn fault_about(&mut self, field: &str, name: &str, error: Error) {
        self.fault_at(field, &format!("\"{name}\""), error);
    }

    /// A fault that would follow from the field being unreadable, which has been reported already.
    pub fn needs(&mut self, field: &str, message: impl fmt::Display) {
        if self.is_written(field) || !self.source.is_damaged {
            self.fault(field, message);
        }
    }

    pub fn is_written(&self, field: &str) -> bool {
        self.source.fields.iter().any(|other| other.name.text == field)
    }

    pub fn link<T: Record>(&mut self, field: &str, link: &mut Link<T>) {
        let Some(ids) = self.ids.get(T::KIND) else { return };
        match ids.get(link.id()) {
            Some(&index) => link.key = Key::at(index as usize),
            None if link.is_empty() => self.needs(field, format!("`{field}` needs the id of a {}", T::KIND)),
            None if self.is_partial => {}
            None => self.fault_about(field, link, Error::another_unknown(self.faults.len(), T::KIND, link, ids.keys())),
        }
    }

    pub fn links<'l, T: Record + 'l>(&mut self, field: &str, links: impl IntoIterator<Item = &'l mut Link<T>>) {
        links.into_iter().for_each(|link| self.link(field, link));
    }

    pub fn amounts<T: Record>(&mut self, field: &str, amounts: &mut Amounts<T>, range: RangeInclusive<i32>) {
        self.once_each(field, amounts.0.iter().map(|(link, _)| link.id()));
        for (link, amount) in &mut amounts.0 {
            self.link(field, link);
            self.range(field, *amount, range.clone());
        }
    }

    pub fn once_each<'n>(&mut self, field: &str, names: impl Iterator<Item = &'n str>) {
        let mut seen = rustc_hash::FxHashSet::default();
        for name in names.filter(|name| !seen.insert(*name)) {
            self.fault_about(field, name, Error::new(format!("`{name}` is in `{field}` twice")));
        }
    }

    pub fn range(&mut self, field: &str, value: impl Into<f64> + fmt::Display + Copy, range: RangeInclusive<i32>) {
        let (least, most) = range.into_inner();
        if !(f64::from(least)..=f64::from(most)).contains(&value.into()) {
            let error = Error::new(format!("{value} in `{field}` is out of range: it runs from {least} to {most}"));
            self.fault_at(field, &value.to_string(), error);
        }
    }

    pub fn level(&mut self, field: &str, level: u32) {
        self.range(field, level, 1..=self.most_level);
    }

    /// A pair of the least and the most.
    pub fn span(&mut self, field: &str, (least, most): (u32, u32), range: RangeInclusive<i32>) {
        self.range(field, least, range.clone());
        self.range(field, most, range);
        if least > most {
            let error = Error::new(format!("({least}, {most}) in `{field}` needs the smaller number first"));
            self.fault_at(field, &format!("({least}"), error);
        }
    }

    pub fn files<'f>(&mut self, files: impl IntoIterator<Item = (&'f str, &'f Option<String>)>) {
        for (field, path) in files {
            let mention = path.as_ref().map(|path| self.mention(field, path));
            self.files.extend(mention);
        }
    }

    /// The field `sounds`. `known` has the names that it may use, between spaces.
    pub fn sounds(&mut self, sounds: &BTreeMap<String, String>, known: &str) {
        let known: Vec<_> = known.split_whitespace().collect();
        for (name, path) in sounds {
            if !known.contains(&name.as_str()) {
                self.fault_about("sounds", name, unknown_among("sound", name, &known));
            }
            self.files.push(self.mention("sounds", path));
        }
    }

    pub fn node(&mut self, field: &str, node: Option<&str>) {
        let mention = node.map(|node| self.mention(field, node));
        self.nodes.extend(mention);
    }

    fn mention(&self, field: &str, name: &str) -> Mention {
        let line = self.source.line(field, &format!("\"{name}\""));
        Mention { name: name.into(), field: field.into(), file: self.source.whole.file.into(), line }
    }

    fn fault_at(&mut self, field: &str, needle: &str, error: Error) {
        self.faults.push(self.source.blame(&error, self.source.line(field, needle)));
    }
}
