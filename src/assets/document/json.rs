//! JSON to a tree. Keys stay slices of the text, which is how their lines are found later.

use super::{Document, Node, Skip, Value};
use crate::{Result, assets::Limit};
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Number;
use std::{borrow::Cow, fmt};

pub(super) fn parse<'a>(document: &'a Document, skip: Skip) -> Result<Node<'a>> {
    Limit::JsonSize.check(document.text.len()).map_err(|error| error.in_file(&document.file))?;
    let mut reader = serde_json::Deserializer::from_str(&document.text);
    match (Builder { document, depth: 0, skip }).deserialize(&mut reader).and_then(|root| reader.end().map(|()| root)) {
        Ok(Value::Node(root)) => Ok(root),
        Ok(_) => Err(document.error(1, "this is not a JSON object")),
        Err(error) if error.is_eof() => Err(document.error(error.line() as u32, "the file is cut short")),
        Err(error) if error.is_data() => Err(document.error(error.line() as u32, error)),
        Err(error) => Err(document.error(error.line() as u32, format!("malformed JSON: {error}"))),
    }
}

#[derive(Clone, Copy)]
struct Builder<'a, 's> {
    document: &'a Document,
    depth: u32,
    skip: Skip<'s>,
}

impl Builder<'_, '_> {
    /// The builder of what is in an array or an object.
    fn inside<E: de::Error>(self) -> Result<Self, E> {
        Limit::Nesting.check(self.depth + 1).map(|()| Self { depth: self.depth + 1, ..self }).map_err(E::custom)
    }
}

impl<'a> DeserializeSeed<'a> for Builder<'a, '_> {
    type Value = Value<'a>;

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<Value<'a>, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Builder<'a, '_> {
    type Value = Value<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Value<'a>, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E: de::Error>(self, flag: bool) -> Result<Value<'a>, E> {
        Ok(Value::Bool(flag))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Value<'a>, E> {
        Ok(Value::Number(number.into()))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Value<'a>, E> {
        Ok(Value::Number(number.into()))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Value<'a>, E> {
        // A tool that writes `2.0` for 2 must not stop a property from being read as a whole number.
        let whole = (number.fract() == 0.0 && number.abs() < 1e15).then(|| Number::from(number as i64));
        Ok(whole.or(Number::from_f64(number)).map_or(Value::Null, Value::Number))
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'a str) -> Result<Value<'a>, E> {
        Ok(Value::Text(Cow::Borrowed(text)))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value<'a>, E> {
        Ok(Value::Text(Cow::Owned(text.into())))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut array: A) -> Result<Value<'a>, A::Error> {
        let (inner, mut wholes, mut items) = (self.inside()?, Vec::<u32>::new(), Vec::new());
        while let Some(item) = array.next_element_seed(inner)? {
            let whole = if let Value::Number(number) = &item { number.as_u64() } else { None };
            match whole.and_then(|whole| u32::try_from(whole).ok()) {
                Some(whole) if items.is_empty() => wholes.push(whole),
                _ => {
                    self.document.count_values(wholes.len() + 1).map_err(de::Error::custom)?;
                    items.extend(wholes.drain(..).map(|whole| Value::Number(whole.into())).chain([item]));
                }
            }
        }
        items.shrink_to_fit();
        Ok(if items.is_empty() { Value::Wholes(wholes) } else { Value::List(items) })
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Value<'a>, A::Error> {
        let (inner, mut node) = (self.inside()?, Node::new(self.document, "", Vec::new()));
        while let Some(Value::Text(key)) = object.next_key_seed(inner)? {
            if (self.skip)(&node.fields, &key) {
                object.next_value::<de::IgnoredAny>()?;
                continue;
            }
            node.fields.push((key, object.next_value_seed(inner)?));
            self.document.count_values(1).map_err(de::Error::custom)?;
        }
        node.fields.shrink_to_fit();
        Ok(Value::Node(node))
    }
}
