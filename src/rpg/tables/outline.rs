//! Cuts RON into its parts without reading them, so that each has a line, and a fault in one hides no other.

use crate::Error;
use ron::value::RawValue;
use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, MapAccess, Visitor},
};
use std::{fmt, marker::PhantomData};

/// A map as written: in order, and with any repeats.
pub(super) struct Pairs<K, V>(pub Vec<(K, V)>);

struct PairsVisitor<K, V>(PhantomData<(K, V)>);

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Visitor<'de> for PairsVisitor<K, V> {
    type Value = Pairs<K, V>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Pairs)
    }
}

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Deserialize<'de> for Pairs<K, V> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(PairsVisitor(PhantomData))
    }
}

/// The name of a field, where it lies in the text.
struct Name<'a>(&'a str);

impl<'de> Deserialize<'de> for Name<'de> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct NameVisitor;

        impl<'de> Visitor<'de> for NameVisitor {
            type Value = Name<'de>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("the name of a field")
            }

            fn visit_borrowed_str<E>(self, name: &'de str) -> Result<Name<'de>, E> {
                Ok(Name(name))
            }
        }

        from.deserialize_identifier(NameVisitor)
    }
}

struct Fields<'a>(Pairs<Name<'a>, &'a RawValue>);

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_struct("", &[], PairsVisitor(PhantomData)).map(Self)
    }
}

/// A stretch of a file.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    pub file: &'a str,
    pub text: &'a str,
    /// The line that `text` starts on.
    pub line: u32,
}

/// One `name: value` of a record.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub name: Part<'a>,
    pub value: Part<'a>,
}

impl<'a> Part<'a> {
    pub fn locate(&self, error: Error) -> Error {
        error.in_file(self.file).at_line(self.line)
    }

    /// The fields of `(name: value, ...)`.
    pub fn fields(&self) -> Result<Vec<Field<'a>>, Error> {
        let (Fields(Pairs(fields)), mut rest) = (self.read(self.text)?, *self);
        let field =
            |(Name(name), value): (_, &'a RawValue)| Field { name: rest.skip_to(name), value: rest.value(value) };
        Ok(fields.into_iter().map(field).collect())
    }

    /// The entries of `{"id": value, ...}`.
    pub fn entries(&self) -> Result<Vec<(String, Part<'a>)>, Error> {
        let (Pairs::<String, &RawValue>(entries), mut rest) = (self.read(self.text)?, *self);
        Ok(entries.into_iter().map(|(id, value)| (id, rest.value(value))).collect())
    }

    /// The values of `[value, ...]`.
    pub fn list(&self) -> Result<Vec<Part<'a>>, Error> {
        let (values, mut rest) = (self.read::<Vec<&RawValue>>(self.text)?, *self);
        Ok(values.into_iter().map(|value| rest.value(value)).collect())
    }

    /// Reads `text`, which starts on this part's line.
    pub fn read<'t, T: Deserialize<'t>>(&self, text: &'t str) -> Result<T, Error> {
        let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
        options.from_str(text).map_err(|error| {
            let line = self.line + (error.span.end.line as u32).saturating_sub(1);
            explain(error.code).in_file(self.file).at_line(line)
        })
    }

    /// The next value, without the comments before it.
    fn value(&mut self, value: &'a RawValue) -> Self {
        self.skip_to(value.trim().get_ron())
    }

    /// Moves on to `inner`, which lies in this part's text, and gives it as a part.
    fn skip_to(&mut self, inner: &'a str) -> Self {
        let offset = inner.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        if let Some((before, after)) = self.text.split_at_checked(offset) {
            (self.line, self.text) = (self.line + before.matches('\n').count() as u32, after);
        }
        Self { text: inner, ..*self }
    }
}

/// Reads a record whose fields all have defaults. A field at fault is reported and left at its default, and is taken out
/// of `fields`.
pub(super) fn read_record<T: DeserializeOwned + Default>(
    whole: Part,
    fields: &mut Vec<Field>,
    faults: &mut Vec<Error>,
) -> T {
    if let Ok(record) = whole.read(whole.text) {
        return record;
    }
    let (mut good, mut names) = (String::new(), Vec::new());
    fields.retain(|Field { name, value }| {
        let text = format!("{}: {}", name.text, value.text);
        let read = match names.contains(&name.text) {
            true => Err(name.locate(Error::new(format!("`{}` is written twice", name.text)))),
            false => value.read::<T>(&format!("({text})")),
        };
        names.push(name.text);
        read.map(|_| good += &(text + ",")).map_err(|error| faults.push(error)).is_ok()
    });
    whole.read(&format!("({good})")).unwrap_or_default()
}

fn explain(code: ron::Error) -> Error {
    let (kind, found, expected) = match &code {
        ron::Error::NoSuchStructField { expected, found, .. } => ("field", found, *expected),
        ron::Error::NoSuchEnumVariant { expected, found, .. } => ("choice", found, *expected),
        ron::Error::ExpectedStructLike | ron::Error::ExpectedNamedStructLike(_) => {
            return Error::new("a record is written `(field: value, ...)`");
        }
        _ => return Error::new(code),
    };
    unknown_among(kind, found, expected)
}

/// Suggests the nearest name, or if none is near, lists them all.
pub(super) fn unknown_among(kind: &str, found: &str, known: &[&str]) -> Error {
    let error = Error::unknown(kind, found, known);
    if error.message().ends_with('?') || known.is_empty() {
        return error;
    }
    Error::new(format!("{error}; there are `{}`", known.join("`, `")))
}
