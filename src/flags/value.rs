//! What a variable holds.

use serde::{Deserialize, Serialize};
use std::fmt;

/// The value of a switch or a variable, in Rust and in Yarn alike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    /// A switch.
    Bool(bool),
    /// Whole numbers are exact up to 2⁵³. Yarn works out fractions in single precision.
    Number(f64),
    /// Text, which is never read as markup or as a command.
    String(String),
}

/// The kind of a [`Value`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    /// `true` or `false`.
    Bool,
    /// A number.
    Number,
    /// Text.
    String,
}

impl Value {
    /// Which kind it is.
    pub fn kind(&self) -> Type {
        match self {
            Self::Bool(_) => Type::Bool,
            Self::Number(_) => Type::Number,
            Self::String(_) => Type::String,
        }
    }
}

impl Type {
    /// What a variable of this kind reads as until it is set.
    pub fn zero(self) -> Value {
        match self {
            Self::Bool => Value::Bool(false),
            Self::Number => Value::Number(0.0),
            Self::String => Value::String(String::new()),
        }
    }
}

/// As Yarn shows it in a line: `True`, `3`, `0.5`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bool(is_on) => f.write_str(if *is_on { "True" } else { "False" }),
            // Adding zero turns -0 into 0.
            Self::Number(number) if number.fract() == 0.0 => write!(f, "{}", number + 0.0),
            Self::Number(number) => write!(f, "{}", *number as f32),
            Self::String(text) => f.write_str(text),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Bool => "bool",
            Self::Number => "number",
            Self::String => "string",
        })
    }
}

impl From<bool> for Value {
    fn from(is_on: bool) -> Self {
        Self::Bool(is_on)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::String(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::String(text.into())
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}

from_numbers!(f64, f32, i64, i32, u32, u16, u8, usize);

/// What [`Flags::change`](super::Flags::change) does to a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// Adds.
    Add,
    /// Subtracts.
    Subtract,
    /// Multiplies.
    Multiply,
    /// Divides and rounds down. Dividing by 0 gives 0.
    Divide,
    /// What [`Operation::Divide`] leaves over, which has the divisor's sign.
    Remainder,
}

impl Operation {
    /// The result for two numbers.
    pub fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide | Self::Remainder if right == 0.0 => 0.0,
            Self::Divide => (left / right).floor(),
            Self::Remainder => left - right * (left / right).floor(),
        }
    }
}
