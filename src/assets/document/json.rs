//! JSON to a tree. Keys stay slices of the text, which is how their lines are found later.

use super::{Document, Field, Node, Value};
use crate::Result;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use std::{borrow::Cow, fmt};

pub(super) fn parse(document: &Document) -> Result<Node<'_>> {
    let mut reader = serde_json::Deserializer::from_str(&document.text);
    match Builder(document).deserialize(&mut reader).and_then(|root| reader.end().map(|()| root)) {
        Ok(Value::Node(root)) => Ok(root),
        Ok(_) => Err(document.error(1, "this is not a JSON object")),
        Err(error) if error.is_eof() => Err(document.error(error.line() as u32, "the file is cut short")),
        Err(error) => Err(document.error(error.line() as u32, format!("malformed JSON: {error}"))),
    }
}

#[derive(Clone, Copy)]
struct Builder<'a>(&'a Document);

impl<'a> DeserializeSeed<'a> for Builder<'a> {
    type Value = Value<'a>;

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<Value<'a>, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Builder<'a> {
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
        Ok(serde_json::Number::from_f64(number).map_or(Value::Null, Value::Number))
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'a str) -> Result<Value<'a>, E> {
        Ok(Value::Text(Cow::Borrowed(text)))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value<'a>, E> {
        Ok(Value::Text(Cow::Owned(text.into())))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut array: A) -> Result<Value<'a>, A::Error> {
        let (mut wholes, mut items) = (Vec::<u32>::new(), Vec::new());
        while let Some(item) = array.next_element_seed(self)? {
            match u32::read(&item).filter(|_| matches!(item, Value::Number(_))) {
                Some(whole) if items.is_empty() => wholes.push(whole),
                _ => items.extend(wholes.drain(..).map(|whole| Value::Number(whole.into())).chain([item])),
            }
        }
        Ok(if items.is_empty() { Value::Wholes(wholes) } else { Value::List(items) })
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Value<'a>, A::Error> {
        let mut fields = Vec::new();
        while let Some((Value::Text(key), value)) = object.next_entry_seed(self, self)? {
            fields.push((key, value));
        }
        Ok(Value::Node(Node { document: self.0, tag: "", fields }))
    }
}
