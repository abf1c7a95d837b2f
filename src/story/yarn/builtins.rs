//! The functions that every Yarn script has.

use super::{Host, Parameter, Signature};
use crate::{
    Error, Result,
    flags::{Type, Value},
};

pub(super) struct Builtin(&'static str, Body);

enum Body {
    Convert(Type, fn(&Value) -> Result<Value>),
    Visits(Type, fn(u32) -> Value),
    /// A number from this many numbers.
    Maths(usize, fn(&[f64]) -> f64),
    Chance(usize, fn(&mut crate::Random, &[f64]) -> f64),
    Format,
}

static BUILTINS: [Builtin; 18] = [
    Builtin("string", Body::Convert(Type::String, |value| Ok(value.to_string().into()))),
    Builtin("number", Body::Convert(Type::Number, |value| to_number(value).map(Value::Number))),
    Builtin("bool", Body::Convert(Type::Bool, |value| to_bool(value).map(Value::Bool))),
    Builtin("format_invariant", Body::Format),
    Builtin("visited", Body::Visits(Type::Bool, |visits| (visits > 0).into())),
    Builtin("visited_count", Body::Visits(Type::Number, Value::from)),
    Builtin("random", Body::Chance(0, |random, _| random.range(0.0..1.0_f32).into())),
    Builtin("random_range", Body::Chance(2, |random, n| random_range(random, n[0], n[1]))),
    Builtin("random_range_float", Body::Chance(2, |random, n| n[0] + (n[1] - n[0]) * random.range(0.0..=1.0))),
    Builtin("dice", Body::Chance(1, |random, n| random_range(random, 1.0, n[0].floor().max(1.0)))),
    Builtin("round", Body::Maths(1, |n| n[0].round())),
    Builtin("round_places", Body::Maths(2, |n| round_places(n[0], n[1]))),
    Builtin("floor", Body::Maths(1, |n| n[0].floor())),
    Builtin("ceil", Body::Maths(1, |n| n[0].ceil())),
    Builtin("inc", Body::Maths(1, |n| n[0].floor() + 1.0)),
    Builtin("dec", Body::Maths(1, |n| n[0].ceil() - 1.0)),
    Builtin("decimal", Body::Maths(1, |n| n[0].fract())),
    Builtin("int", Body::Maths(1, |n| n[0].trunc())),
];

pub(super) fn find(name: &str) -> Option<&'static Builtin> {
    BUILTINS.iter().find(|builtin| builtin.0 == name)
}

pub(super) fn counts_visits(name: &str) -> bool {
    matches!(find(name), Some(Builtin(_, Body::Visits(..))))
}

/// Whether the same arguments always give the same result.
pub(super) fn is_pure(name: &str) -> bool {
    matches!(find(name), Some(Builtin(_, Body::Convert(..) | Body::Maths(..) | Body::Format)))
}

pub(super) fn signatures() -> impl Iterator<Item = Signature> {
    BUILTINS.iter().map(|Builtin(name, body)| {
        let (parameter, count, result) = match *body {
            Body::Convert(result, _) => (None, 1, result),
            Body::Visits(result, _) => (Some(Type::String), 1, result),
            Body::Maths(count, _) | Body::Chance(count, _) => (Some(Type::Number), count, Type::Number),
            Body::Format => (Some(Type::Number), 1, Type::String),
        };
        Signature { name: name.to_string(), parameters: vec![Parameter::of(parameter); count], result: Some(result) }
    })
}

impl Builtin {
    /// The compiler has counted the arguments.
    pub fn call(&self, host: &mut dyn Host, arguments: &[Value]) -> Result<Value> {
        let numbers = || arguments.iter().map(to_number).collect::<Result<Vec<_>>>();
        Ok(match self.1 {
            Body::Convert(_, convert) => convert(&arguments[0])?,
            Body::Visits(_, answer) => answer(host.flags().visits(&arguments[0].to_string())),
            Body::Maths(_, work_out) => work_out(&numbers()?).into(),
            Body::Chance(_, draw) => draw(host.random(), &numbers()?).into(),
            Body::Format => arguments[0].to_string().into(),
        })
    }
}

pub(crate) fn to_number(value: &Value) -> Result<f64> {
    let number = match value {
        Value::Bool(is_on) => Some(u8::from(*is_on).into()),
        Value::Number(number) => Some(*number),
        Value::String(text) => text.trim().parse().ok(),
    };
    number.filter(|number| number.is_finite()).ok_or_else(|| Error::new(format!("`{value}` is not a number")))
}

pub(crate) fn to_bool(value: &Value) -> Result<bool> {
    match value {
        Value::Bool(is_on) => Ok(*is_on),
        Value::Number(number) => Ok(*number != 0.0),
        Value::String(text) => {
            text.trim().to_lowercase().parse().map_err(|_| Error::new(format!("`{text}` is not `true` or `false`")))
        }
    }
}

/// A whole number if both ends are, and either end may come up.
fn random_range(random: &mut crate::Random, a: f64, b: f64) -> f64 {
    if a.fract() == 0.0 && b.fract() == 0.0 {
        return random.range(a.min(b) as i64..=a.max(b) as i64) as f64;
    }
    a + (b - a) * random.range(0.0..=1.0)
}

fn round_places(number: f64, places: f64) -> f64 {
    let scale = 10_u64.pow(places.clamp(0.0, 15.0) as u32) as f64;
    (number * scale).round() / scale
}
