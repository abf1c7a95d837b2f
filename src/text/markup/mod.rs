//! Yarn's markup: text with tags, and values put into it.

mod parse;
mod values;

pub use values::Values;
pub(crate) use values::{inert, reaches_on};

use crate::{Error, Result};
use std::{ops::Range, str::FromStr};

/// Stands in the text where an `[icon=name/]` is.
pub(crate) const ICON: char = '\u{fffc}';
/// Stands in the text where a `[page/]` is.
pub(super) const PAGE_BREAK: char = '\u{c}';

/// A text, and the tags that apply to parts of it. The syntax is Yarn's.
///
/// Only [`Markup::parse`] and [`Markup::parse_with`] read tags. `Markup::from` takes a string as it is.
///
/// ```
/// # use tallgrass::prelude::*;
/// let source = r#"Elder: Take [b]{count} [plural value={count} one=herb other=herbs/][/b], {hero}."#;
/// let line = Markup::parse_with(source, &Values::new().with("count", 2).with("hero", "[Ash]"))?;
/// assert_eq!(line.speaker(), Some("Elder"));
/// assert_eq!(line.without_speaker().text(), "Take 2 herbs, [Ash].");
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Markup {
    text: String,
    tags: Vec<Tag>,
}

/// One `[name key=value]` of a [`Markup`]. Yarn calls it an attribute.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tag {
    /// The word after the bracket.
    pub name: String,
    /// The bytes of [`Markup::text`] that it covers.
    pub range: Range<usize>,
    /// Keys and values, as written. `[size=32]` is short for `[size size=32]`.
    pub properties: Vec<(String, String)>,
}

impl Markup {
    /// Reads markup that has no `{name}` in it.
    pub fn parse(source: &str) -> Result<Self> {
        Self::parse_with(source, &Values::new())
    }

    /// Reads markup, and puts a value in the place of each `{name}`. A value is always text: brackets, braces and
    /// colons in it mean nothing.
    pub fn parse_with(source: &str, values: &Values) -> Result<Self> {
        parse::parse(source, values)
    }

    /// Checks markup whose `{0}`, `{1}` and so on have no values yet.
    pub(crate) fn check(source: &str, value_count: usize) -> Result<()> {
        Self::with_stand_ins(source, value_count).map(drop)
    }

    /// Reads such markup, with a 1 for each value.
    pub(crate) fn with_stand_ins(source: &str, value_count: usize) -> Result<Self> {
        let stand_ins: Values = std::iter::repeat_n(1, value_count).collect();
        Self::parse_with(source, &stand_ins.into_stand_ins())
    }

    /// The text without its tags. An icon is U+FFFC, and a page break is a form feed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Every tag, known to this crate or not, in the order that they open.
    pub fn tags(&self) -> &[Tag] {
        &self.tags
    }

    /// Who speaks: the `Name` of a leading `Name:`, or of a `[character name=Name]` tag.
    pub fn speaker(&self) -> Option<&str> {
        self.character()?.property("name")
    }

    /// The same with the speaker's name, and the tags that covered only that, cut out.
    #[must_use]
    pub fn without_speaker(&self) -> Self {
        let Some(cut) = self.character().map(|tag| tag.range.clone()) else { return self.clone() };
        let moved = |at: usize| at - (at.clamp(cut.start, cut.end) - cut.start);
        let tags = self.tags.iter().filter(|tag| tag.name != "character").filter_map(|tag| {
            let range = moved(tag.range.start)..moved(tag.range.end);
            (tag.range.is_empty() || !range.is_empty()).then(|| Tag { range, ..tag.clone() })
        });
        Self { text: [&self.text[..cut.start], &self.text[cut.end..]].concat(), tags: tags.collect() }
    }

    fn character(&self) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.name == "character")
    }
}

impl From<String> for Markup {
    fn from(text: String) -> Self {
        Self { text, tags: Vec::new() }
    }
}

impl From<&String> for Markup {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

impl From<&str> for Markup {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl Tag {
    /// The value of a property, without its quotes.
    pub fn property(&self, key: &str) -> Option<&str> {
        self.properties.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// The value in `[name=value]` as a number, a colour or the like. It is an error if there is none that fits.
    pub fn value<T: FromStr>(&self) -> Result<T> {
        let name = &self.name;
        let value =
            self.property(name).ok_or_else(|| Error::new(format!("`[{name}]` needs a value: `[{name}=...]`")))?;
        value.parse().map_err(|_| Error::new(format!("`{value}` is not a value that `[{name}]` can take")))
    }
}
