//! The crate's one error type.

use std::{fmt, panic::Location};

/// In bytes. Comparing two names costs the product of their lengths.
const LONGEST_SUGGESTED: usize = 100;
/// Finding the nearest name costs as much as all the names, so a list of faults does it for only this many.
const MOST_SUGGESTIONS: usize = 50;

/// The result of anything that can fail in this crate, and of a game's own callbacks.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong and where: the file, the line, and the files that led to it.
///
/// ```
/// # use tallgrass::Error;
/// let error = Error::new("no such file").in_file("trees.png").in_file("town.tmx").at_line(3);
/// assert_eq!(error.to_string(), "trees.png: no such file\n  used by town.tmx:3");
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    message: String,
    /// The place of the fault, then each place that referred to the one before.
    places: Vec<Place>,
}

#[derive(Clone, PartialEq, Eq)]
struct Place {
    file: String,
    line: Option<u32>,
}

impl Error {
    /// An error that says `message`.
    pub fn new(message: impl fmt::Display) -> Self {
        Self { message: message.to_string(), places: Vec::new() }
    }

    /// An error for a `name` that is not among the `known` ones, which suggests the nearest of them.
    pub fn unknown(kind: &str, name: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        match nearest(name, known) {
            Some(other) => Self::new(format!("there is no {kind} `{name}`; did you mean `{}`?", other.as_ref())),
            None => Self::new(format!("there is no {kind} `{name}`")),
        }
    }

    /// Like [`Error::unknown`], for one that follows `earlier` others in a list.
    pub(crate) fn another_unknown(
        earlier: usize,
        kind: &str,
        name: &str,
        known: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        Self::unknown(kind, name, known.into_iter().take_while(|_| earlier < MOST_SUGGESTIONS))
    }

    /// Names the file at fault. If another is named already, `file` is listed as the one that used it.
    #[must_use]
    pub fn in_file(mut self, file: impl fmt::Display) -> Self {
        let file = file.to_string();
        if self.places.last().is_none_or(|place| place.file != file) {
            self.places.push(Place { file, line: None });
        }
        self
    }

    /// Gives the line, counted from 1, in the file last named by [`Error::in_file`], unless it has one.
    #[must_use]
    pub fn at_line(mut self, line: u32) -> Self {
        if let Some(place) = self.places.last_mut() {
            place.line.get_or_insert(line);
        }
        self
    }

    /// Names the line of Rust that made the failed call.
    pub(crate) fn at_call(self, caller: &Location) -> Self {
        self.in_file(caller.file()).at_line(caller.line())
    }

    /// The file at fault and then each that led to it, with their lines.
    #[cfg(feature = "tools")]
    pub(crate) fn places(&self) -> impl Iterator<Item = (&str, Option<u32>)> {
        self.places.iter().map(|place| (place.file.as_str(), place.line))
    }

    /// Another fault in the same place.
    #[cfg(feature = "tools")]
    pub(crate) fn with_message(&self, message: impl fmt::Display) -> Self {
        Self { message: message.to_string(), places: self.places.clone() }
    }

    /// What went wrong, without the places.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The file at fault, if the fault lies in one.
    pub fn file(&self) -> Option<&str> {
        self.places.first().map(|place| place.file.as_str())
    }

    /// The line at fault in [`Error::file`], counted from 1.
    pub fn line(&self) -> Option<u32> {
        self.places.first()?.line
    }
}

/// Which of the `known` names `name` is most likely a slip for, if any.
pub(crate) fn nearest<T: AsRef<str>>(name: &str, known: impl IntoIterator<Item = T>) -> Option<T> {
    let known = known.into_iter().filter(|other| name.len().max(other.as_ref().len()) <= LONGEST_SUGGESTED);
    let scored = known.map(|other| (strsim::jaro_winkler(name, other.as_ref()), other));
    let best = scored.max_by(|a, b| a.0.total_cmp(&b.0).then_with(|| b.1.as_ref().cmp(a.1.as_ref())));
    best.filter(|(score, _)| *score > 0.8).map(|(_, other)| other)
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.file)?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(place) = self.places.first() {
            write!(f, "{place}: ")?;
        }
        f.write_str(&self.message)?;
        self.places.iter().skip(1).try_for_each(|place| write!(f, "\n  used by {place}"))
    }
}

/// The same as `Display`, because this is what `main` and `unwrap` print.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::new(error)
    }
}

/// For a reader that goes on after a fault, so as to find them all.
pub(crate) trait OrNote<T> {
    /// The value, or else `None`, with the error added to `faults`.
    fn or_note(self, faults: &mut Vec<Error>) -> Option<T>;
}

impl<T> OrNote<T> for Result<T> {
    fn or_note(self, faults: &mut Vec<Error>) -> Option<T> {
        self.map_err(|error| faults.push(error)).ok()
    }
}

/// Refuses a file of more than `most` bytes, which is a whole number of MiB.
pub(crate) fn check_size(bytes: usize, most: usize) -> Result<()> {
    (bytes <= most).then_some(()).ok_or_else(|| Error::new(format!("this file can be at most {} MiB", most >> 20)))
}
