//! What a running dialogue stops for.

use crate::{
    Result,
    flags::Value,
    text::{Markup, Values},
};
use serde::{Deserialize, Serialize};

/// What a [`Machine`](super::Machine) wants done before it goes on.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// Show a line.
    Line(Line),
    /// Offer these options, and [choose](super::Machine::choose) one.
    Options(Vec<Line>),
    /// Carry out a command.
    Command(Command),
    /// Nothing: the dialogue is over.
    End,
}

/// A line or an option, with its values worked out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    /// Its `#line:` tag, without the `#`.
    pub id: Option<String>,
    /// Its markup, with `{0}`, `{1}` and so on in the place of `values`.
    pub text: String,
    /// What its expressions came to.
    pub values: Vec<Value>,
    /// Its other tags, without the `#`. A line just before options also has `lastline`.
    pub tags: Vec<String>,
    /// `false` for an option whose condition does not hold.
    pub is_available: bool,
}

impl Line {
    /// The text with its values put in and its tags read. Plurals follow the rules of `language`.
    pub fn markup(&self, language: &str) -> Result<Markup> {
        Markup::parse_with(&self.text, &self.values.iter().collect::<Values>().language(language))
    }

    /// What follows the colon in the tag `#name:value`, or `""` for a bare `#name`.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let mut rests = self.tags.iter().filter_map(|tag| tag.strip_prefix(name));
        rests.find_map(|rest| if rest.is_empty() { Some(rest) } else { rest.strip_prefix(':') })
    }
}

/// Anything in `<<` and `>>` that is not part of Yarn itself.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Command {
    /// The name, and then the arguments. An `{expression}` stays one word, whatever is in its value.
    pub words: Vec<Value>,
    /// Whether the name is written outright, with no expression in it.
    pub has_fixed_name: bool,
    /// The tags after it, without the `#`.
    pub tags: Vec<String>,
}
