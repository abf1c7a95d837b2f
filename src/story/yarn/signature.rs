//! What a function or a command takes and gives.

use crate::{Error, Result, flags::Type};
use std::fmt;

/// The name and the types of a function or a command, by which a script is checked without being run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    /// What a script calls it.
    pub name: String,
    /// What it takes, in order.
    pub parameters: Vec<Parameter>,
    /// What a function gives. A command has `None`.
    pub result: Option<Type>,
}

/// One thing that a function or a command takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// What it is to a writer, such as `"seconds"` or `"sound file"`.
    pub kind: &'static str,
    /// The type that an expression must have, or `None` for any.
    pub value_type: Option<Type>,
    /// How many values it takes.
    pub count: Count,
}

/// How many values a [`Parameter`] takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// None: it comes from the running dialogue, and a [`Signature`] leaves it out.
    Zero,
    /// One.
    One,
    /// One, if any is left.
    Optional,
    /// All that are left.
    Rest,
}

impl Parameter {
    /// One value, which a writer knows as a `kind`.
    pub const fn named(kind: &'static str, value_type: Type) -> Self {
        Self { kind, value_type: Some(value_type), count: Count::One }
    }

    /// One value of this type, or of any.
    pub const fn of(value_type: Option<Type>) -> Self {
        let kind = match value_type {
            Some(Type::Bool) => "bool",
            Some(Type::Number) => "number",
            Some(Type::String) => "string",
            None => "value",
        };
        Self { kind, value_type, count: Count::One }
    }
}

impl Signature {
    /// The parameter that takes the value at `index`.
    pub fn parameter(&self, index: usize) -> Option<&Parameter> {
        self.parameters.get(index).or(self.parameters.last().filter(|last| last.count == Count::Rest))
    }

    pub(crate) fn check_count(&self, count: usize) -> Result<()> {
        let least = self.parameters.iter().rposition(|parameter| parameter.count == Count::One).map_or(0, |at| at + 1);
        if count >= least && count.checked_sub(1).is_none_or(|last| self.parameter(last).is_some()) {
            return Ok(());
        }
        Err(Error::new(format!("too {} arguments for `{self}`", if count < least { "few" } else { "many" })))
    }
}

/// As a manual would give it: `dice(number)`, or `<<give_item item [whole number]>>`.
impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words = self.parameters.iter().map(|Parameter { kind, count, .. }| match count {
            Count::Optional => format!("[{kind}]"),
            Count::Rest => format!("{kind}..."),
            Count::Zero | Count::One => kind.to_string(),
        });
        match self.result {
            Some(_) => write!(f, "{}({})", self.name, words.collect::<Vec<_>>().join(", ")),
            None => write!(f, "<<{}{}>>", self.name, words.map(|word| format!(" {word}")).collect::<String>()),
        }
    }
}
