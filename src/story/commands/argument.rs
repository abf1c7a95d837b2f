//! From the words of a command to the arguments of a Rust function.

use crate::{
    Error, Result,
    flags::{EventId, Flags, Type, Value},
    story::{
        window::no_message,
        yarn::{self, Count, Parameter},
    },
    ui::Message,
};

pub(super) const QUESTION: &str = "question";

/// A type that a command or a function can take.
///
/// Numbers, `bool`, `String` and [`Value`] are, and so are [`Ticks`](crate::Ticks), written in seconds, colours and
/// directions. An `Option` may be left out at the end, and a `Vec` takes all that is left.
///
/// ```
/// # use tallgrass::{flags::Type, story::{commands::{Argument, Arguments}, yarn::Parameter}, Result};
/// #[derive(serde::Deserialize)]
/// #[serde(rename_all = "snake_case")]
/// enum Mood { Glad, Cross }
///
/// impl Argument for Mood {
///     const PARAMETER: Parameter = Parameter::named("mood", Type::String);
///
///     fn read(arguments: &mut Arguments) -> Result<Self> {
///         arguments.variant()
///     }
/// }
/// ```
pub trait Argument: Sized {
    /// What a script must give for it.
    const PARAMETER: Parameter;

    /// Takes its value from those that are left.
    fn read(arguments: &mut Arguments) -> Result<Self>;
}

/// The values that a command or a function was given, and who gave them.
pub struct Arguments<'a> {
    values: &'a [Value],
    event: &'a EventId,
    pub(crate) question: Option<Message>,
}

impl<'a> Arguments<'a> {
    pub(crate) fn new(values: &'a [Value], event: &'a EventId) -> Self {
        Self { values, event, question: None }
    }

    pub(super) fn len(&self) -> usize {
        self.values.len()
    }

    /// Takes the next value. A word that is written outright is a string, even if it looks like a number.
    pub fn value(&mut self) -> Result<&'a Value> {
        self.values.split_off_first().ok_or_else(|| Error::new("an argument is missing"))
    }

    /// Takes the next value as the name of one of an enum's variants.
    pub fn variant<T: serde::de::DeserializeOwned>(&mut self) -> Result<T> {
        let name = serde::de::value::StringDeserializer::<serde::de::value::Error>::new(self.value()?.to_string());
        T::deserialize(name).map_err(Error::new)
    }
}

impl<T: Argument> Argument for Option<T> {
    const PARAMETER: Parameter = Parameter { count: Count::Optional, ..T::PARAMETER };

    fn read(arguments: &mut Arguments) -> Result<Self> {
        (!arguments.values.is_empty()).then(|| T::read(arguments)).transpose()
    }
}

impl<T: Argument> Argument for Vec<T> {
    const PARAMETER: Parameter = Parameter { count: Count::Rest, ..T::PARAMETER };

    fn read(arguments: &mut Arguments) -> Result<Self> {
        (0..arguments.values.len()).map(|_| T::read(arguments)).collect()
    }
}

/// The event whose dialogue it is. A script writes nothing for it. The map is `""` if the dialogue is no event's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caller(pub EventId);

impl Argument for Caller {
    const PARAMETER: Parameter = Parameter { kind: "caller", value_type: None, count: Count::Zero };

    fn read(arguments: &mut Arguments) -> Result<Self> {
        Ok(Self(arguments.event.clone()))
    }
}

/// The line just before the command, which is then the command's to show. A script writes nothing for it.
#[derive(Clone, Debug)]
pub struct Question(pub Message);

impl Argument for Question {
    const PARAMETER: Parameter = Parameter { kind: QUESTION, value_type: None, count: Count::Zero };

    fn read(arguments: &mut Arguments) -> Result<Self> {
        Ok(Self(arguments.question.take().unwrap_or_else(no_message)))
    }
}

/// A variable for a command to set, written `$name` with no braces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    name: String,
    event: EventId,
}

impl Variable {
    /// Its value, if it has one.
    pub fn get<'a>(&self, flags: &'a Flags) -> Option<&'a Value> {
        yarn::read(flags, &self.event, &self.name)
    }

    /// Sets it, as `<<set>>` does.
    pub fn set(&self, flags: &mut Flags, value: impl Into<Value>) -> Result<()> {
        yarn::assign(flags, &self.event, &self.name, value.into())
    }
}

impl From<&str> for Variable {
    fn from(name: &str) -> Self {
        Self { name: name.trim_start_matches('$').into(), event: EventId::default() }
    }
}

impl Argument for Variable {
    const PARAMETER: Parameter = Parameter::named("$variable", Type::String);

    fn read(arguments: &mut Arguments) -> Result<Self> {
        match arguments.value()? {
            Value::String(name) if name.starts_with('$') => {
                Ok(Self { event: arguments.event.clone(), ..name.as_str().into() })
            }
            other => Err(Error::new(format!("`{other}` is not a variable: write its name with a `$` and no braces"))),
        }
    }
}
