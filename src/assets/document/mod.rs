//! XML and JSON as one kind of tree, which knows its lines.
//!
//! Tiled writes the same data in both, under much the same names, so one reader serves the two.

mod json;
mod xml;

use super::{
    Assets,
    files::{beside, decode_text},
    limits::{Budget, Limit, TABLE_BYTES, VALUE_BYTES},
    map::Properties,
};
use crate::{Error, Image, Result};
use glam::{IVec2, UVec2, Vec2};
use std::{
    borrow::Cow,
    cell::{Cell, OnceCell},
    fmt::Display,
    sync::Arc,
};

/// Lines are counted ahead for every this many bytes.
const STRETCH: usize = 128;
/// A node with more fields than this looks them up by an index, or asking for each would take quadratic time.
const FEW_FIELDS: usize = 64;

/// How far from 0 a position or a factor may be. It leaves room to add and multiply them without reaching infinity.
pub(super) const FURTHEST: f32 = 1e9;

/// The name of the field that holds the text inside an XML element.
pub(super) const TEXT: &str = "#text";

/// The text of a file.
pub(super) struct Document {
    file: Arc<str>,
    text: String,
    /// The line at the start of each [`STRETCH`].
    lines: OnceCell<Vec<u32>>,
    budget: Budget,
    /// How much of [`Limit::Values`] its tree has taken.
    values: Cell<u64>,
}

/// An XML element or a JSON object.
pub(super) struct Node<'a> {
    document: &'a Document,
    /// The element's name. A JSON object has none.
    pub tag: &'a str,
    /// Attributes and child elements, or members, in the file's order.
    pub fields: Vec<Entry<'a>>,
    /// The places of the fields, sorted by name.
    index: OnceCell<Box<[u32]>>,
}

pub(super) type Entry<'a> = (Cow<'a, str>, Value<'a>);

/// Given the members of a JSON object so far and the next one's name, says whether to leave that one out.
type Skip<'a> = &'a dyn Fn(&[Entry], &str) -> bool;

pub(super) enum Value<'a> {
    Null,
    Bool(bool),
    Number(serde_json::Number),
    Text(Cow<'a, str>),
    /// An array of whole numbers, kept small since it may be millions of cells.
    Wholes(Vec<u32>),
    List(Vec<Value<'a>>),
    Node(Node<'a>),
}

impl Document {
    pub fn read(assets: &mut Assets, path: &str, budget: &Budget) -> Result<Self> {
        let (text, (lines, values)) = (read_text(assets, path, budget)?, Default::default());
        Ok(Self { file: path.into(), text, lines, budget: budget.clone(), values })
    }

    /// The first character tells XML from JSON, as both editors let a file have any extension.
    pub fn parse(&self) -> Result<Node<'_>> {
        self.parse_without(&|_, _| false)
    }

    /// What is left out is passed over several times faster than it would be read.
    pub fn parse_without(&self, skip: Skip) -> Result<Node<'_>> {
        match self.text.trim_start().chars().next() {
            Some('<') => xml::parse(self),
            Some('{') => json::parse(self, skip),
            Some(first) => {
                Err(self.error(1, format!("this is neither XML nor a JSON object: it starts with {first:?}")))
            }
            None => Err(Error::new("the file is empty").in_file(&self.file)),
        }
    }

    /// Parses it for the length of a call, after which its values no longer count against the limit.
    pub fn with_root<T>(&mut self, read: impl FnOnce(&Node) -> Result<T>) -> Result<T> {
        let result = self.parse().and_then(|root| read(&root));
        self.budget.refund(Limit::Values, self.values.take());
        result
    }

    fn error(&self, line: u32, message: impl Display) -> Error {
        Error::new(message).in_file(&self.file).at_line(line)
    }

    fn line_at(&self, offset: usize) -> u32 {
        let (bytes, offset) = (self.text.as_bytes(), offset.min(self.text.len()));
        let breaks =
            |part: &[u8]| u32::from(part.iter().map(|&byte| u8::from(byte == b'\n')).fold(0, u8::wrapping_add));
        let lines = self.lines.get_or_init(|| {
            let mut stretches = bytes.chunks(STRETCH);
            std::iter::successors(Some(1), |line| Some(line + breaks(stretches.next()?))).collect()
        });
        lines[offset / STRETCH] + breaks(&bytes[offset / STRETCH * STRETCH..offset])
    }

    /// Makes room in the tree for more values.
    #[inline]
    fn count_values(&self, count: usize) -> Result<()> {
        self.values.update(|values| values + count as u64);
        self.budget.spend(Limit::Values, count)
    }

    /// Where `part` begins, if it is a slice of this text.
    fn offset_of(&self, part: &[u8]) -> Option<usize> {
        part.as_ptr().addr().checked_sub(self.text.as_ptr().addr()).filter(|&offset| offset < self.text.len())
    }
}

/// The text of a file, counted against [`Limit::Text`].
pub(super) fn read_text(assets: &mut Assets, path: &str, budget: &Budget) -> Result<String> {
    let bytes = assets.bytes(path)?;
    budget.spend(Limit::Text, bytes.len()).map_err(|error| error.in_file(path))?;
    decode_text(&bytes, path)
}

impl<'a> Node<'a> {
    fn new(document: &'a Document, tag: &'a str, fields: Vec<Entry<'a>>) -> Self {
        Self { document, tag, fields, index: OnceCell::new() }
    }

    /// That of the call that is reading this file.
    pub fn budget(&self) -> &Budget {
        &self.document.budget
    }

    /// Counts what this node asks for against a limit.
    pub fn spend(&self, limit: Limit, amount: impl TryInto<u64>) -> Result<()> {
        self.budget().spend(limit, amount).map_err(self.blame(""))
    }

    /// A run of the fields that holds all those called `key`.
    #[inline]
    fn around(&self, key: &str) -> &[Entry<'a>] {
        if self.fields.len() <= FEW_FIELDS {
            return &self.fields;
        }
        let name = |place: &u32| &*self.fields[*place as usize].0;
        let index = self.index.get_or_init(|| {
            let mut places: Box<[u32]> = (0..self.fields.len() as u32).collect();
            places.sort_by_key(name);
            places
        });
        let found = &index[index.partition_point(|it| name(it) < key)..index.partition_point(|it| name(it) <= key)];
        found.first().zip(found.last()).map_or(&[], |(&first, &last)| &self.fields[first as usize..=last as usize])
    }

    fn field(&self, key: &str) -> Option<&Entry<'a>> {
        self.around(key).iter().find(|(name, _)| name == key)
    }

    pub fn file(&self) -> &str {
        &self.document.file
    }

    /// The path that `reference` means in this file.
    pub fn path(&self, reference: &str) -> String {
        beside(self.file(), reference)
    }

    /// The line of the field `key`, or of this node if it has no such field.
    pub fn line(&self, key: &str) -> u32 {
        let names = self.fields.iter().map(|(name, _)| &**name);
        let mut places = self.field(key).map(|(name, _)| &**name).into_iter().chain([self.tag]).chain(names);
        self.document.line_at(places.find_map(|place| self.document.offset_of(place.as_bytes())).unwrap_or(0))
    }

    /// Makes an error that arose over the field `key` name this file and line.
    pub fn blame(&self, key: &str) -> impl Fn(Error) -> Error {
        move |error| error.in_file(self.file()).at_line(self.line(key))
    }

    pub fn error(&self, key: &str, message: impl Display) -> Error {
        self.blame(key)(Error::new(message))
    }

    /// Properties whose errors point at this node.
    pub fn properties(&self, values: impl IntoIterator<Item = (String, serde_json::Value)>) -> Properties {
        Properties::new(values, self.document.file.clone(), self.line("name"))
    }

    /// The first field called `key`, unless it is null.
    pub fn value(&self, key: &str) -> Option<&Value<'a>> {
        self.field(key).map(|(_, value)| value).filter(|value| !matches!(value, Value::Null))
    }

    /// A copy of a field that outlives the document.
    pub fn json(&self, key: &str) -> Result<Option<serde_json::Value>> {
        self.value(key).map(|value| value.to_json(self.budget()).map_err(self.blame(key))).transpose()
    }

    pub fn get<'n, T: Field<'n>>(&'n self, key: &str) -> Result<Option<T>> {
        let read = |value: &'n Value| {
            T::read(value).ok_or_else(|| self.error(key, format!("`{key}` must be {}, not {value}", T::EXPECTED)))
        };
        self.value(key).map(read).transpose()
    }

    pub fn or<'n, T: Field<'n>>(&'n self, key: &str, default: T) -> Result<T> {
        Ok(self.get(key)?.unwrap_or(default))
    }

    pub fn need<'n, T: Field<'n>>(&'n self, key: &str) -> Result<T> {
        self.get(key)?.ok_or_else(|| self.error(key, format!("`{key}` is missing")))
    }

    /// The side of a tile or a cell, in pixels.
    pub fn side(&self, key: &str) -> Result<u32> {
        match self.need(key)? {
            side @ 1..=Image::MAX_SIDE => Ok(side),
            side => Err(self.error(key, format!("`{key}` must be from 1 to {}, not {side}", Image::MAX_SIDE))),
        }
    }

    /// A text field, unless it is absent or empty.
    pub fn text(&self, key: &str) -> Result<Option<&str>> {
        Ok(self.get::<&str>(key)?.filter(|text| !text.is_empty()))
    }

    /// A text field that must be one of `choices`. If it is absent, the first is meant.
    pub fn choice<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> Result<T> {
        let Some(word) = self.text(key)? else { return Ok(choices[0].1) };
        let found = choices.iter().find(|(name, _)| *name == word).map(|&(_, choice)| choice);
        found.ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
            self.error(key, format!("`{key}` must be one of {}, not `{word}`", names.join(", ")))
        })
    }

    pub fn vec2(&self, x: &str, y: &str, default: Vec2) -> Result<Vec2> {
        Ok(Vec2::new(self.or(x, default.x)?, self.or(y, default.y)?))
    }

    pub fn ivec2(&self, x: &str, y: &str) -> Result<IVec2> {
        Ok(IVec2::new(self.or(x, 0)?, self.or(y, 0)?))
    }

    pub fn uvec2(&self, x: &str, y: &str, default: UVec2) -> Result<UVec2> {
        Ok(UVec2::new(self.or(x, default.x)?, self.or(y, default.y)?))
    }

    pub fn child(&self, key: &str) -> Option<&Self> {
        self.around(key).iter().filter(|(name, _)| name == key).find_map(|(_, value)| value.node())
    }

    /// The child elements with any of these names, and the objects in arrays with any of them, in the file's order.
    pub fn children<'n>(&'n self, keys: &'n [&str]) -> impl Iterator<Item = &'n Self> {
        let fields = if let [key] = keys { self.around(key) } else { &self.fields };
        let values = fields.iter().filter(|(name, _)| keys.contains(&&**name)).map(|(_, value)| value);
        values
            .flat_map(|value| if let Value::List(items) = value { items } else { std::slice::from_ref(value) })
            .filter_map(Value::node)
    }

    /// The items of the list `key`: the objects of a JSON array, or the `item` elements in an XML one.
    pub fn items<'n>(&'n self, key: &'n &str, item: &'n &str) -> Vec<&'n Self> {
        let lists = self.children(std::slice::from_ref(key));
        if self.is_xml() {
            lists.flat_map(|list| list.children(std::slice::from_ref(item))).collect()
        } else {
            lists.collect()
        }
    }

    /// Checks that each of `keys` is a JSON array of objects, as [`Node::children`] passes over anything else.
    pub fn expect_arrays(&self, keys: &[&str]) -> Result<()> {
        let is_array = |key| match self.value(key) {
            Some(Value::List(items)) => items.iter().all(|item| item.node().is_some()),
            other => matches!(other, Some(Value::Wholes(numbers)) if numbers.is_empty()),
        };
        let wrong = keys.iter().find(|key| !is_array(key));
        wrong.map_or(Ok(()), |key| Err(self.error(key, format!("`{key}` must be an array of objects"))))
    }

    pub fn is_xml(&self) -> bool {
        !self.tag.is_empty()
    }
}

impl<'a> Value<'a> {
    pub fn node(&self) -> Option<&Node<'a>> {
        if let Self::Node(node) = self { Some(node) } else { None }
    }

    fn to_json(&self, budget: &Budget) -> Result<serde_json::Value> {
        let more = match self {
            Self::Text(text) => text.len(),
            Self::Wholes(numbers) => numbers.len().saturating_mul(VALUE_BYTES),
            Self::Node(node) => TABLE_BYTES + node.fields.iter().map(|(name, _)| name.len()).sum::<usize>(),
            _ => 0,
        };
        budget.spend(Limit::Data, more.saturating_add(VALUE_BYTES))?;
        Ok(match self {
            Self::Null => serde_json::Value::Null,
            Self::Bool(flag) => (*flag).into(),
            Self::Number(number) => number.clone().into(),
            Self::Text(text) => (**text).into(),
            Self::Wholes(numbers) => numbers.as_slice().into(),
            Self::List(items) => items.iter().map(|item| item.to_json(budget)).collect::<Result<_>>()?,
            Self::Node(node) => {
                node.fields.iter().map(|(name, value)| Ok((&**name, value.to_json(budget)?))).collect::<Result<_>>()?
            }
        })
    }
}

impl Display for Value<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Text(text) => write!(f, "`{text:.40}`"),
            Self::Wholes(_) | Self::List(_) => f.write_str("this array"),
            Self::Node(_) => f.write_str("an object"),
            Self::Null => f.write_str("null"),
            Self::Bool(flag) => flag.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

/// A type that a field can be read as. XML spells all of them as text.
pub(super) trait Field<'n>: Sized {
    const EXPECTED: &'static str;

    fn read(value: &'n Value) -> Option<Self>;
}

impl<'n> Field<'n> for &'n str {
    const EXPECTED: &'static str = "text";

    fn read(value: &'n Value) -> Option<Self> {
        if let Value::Text(text) = value { Some(text) } else { None }
    }
}

impl Field<'_> for bool {
    const EXPECTED: &'static str = "true, false, 1 or 0";

    fn read(value: &Value) -> Option<Self> {
        match value {
            Value::Bool(flag) => Some(*flag),
            Value::Text(text) if matches!(&**text, "true" | "false") => Some(text == "true"),
            _ => u32::read(value).filter(|&number| number < 2).map(|number| number == 1),
        }
    }
}

impl Field<'_> for f64 {
    const EXPECTED: &'static str = "a number";

    fn read(value: &Value) -> Option<Self> {
        match value {
            Value::Number(number) => number.as_f64(),
            Value::Text(text) => text.trim().parse().ok().filter(|number: &f64| number.is_finite()),
            _ => None,
        }
    }
}

impl Field<'_> for f32 {
    const EXPECTED: &'static str = "a number between -1e9 and 1e9";

    fn read(value: &Value) -> Option<Self> {
        f64::read(value).filter(|number| number.abs() <= f64::from(FURTHEST)).map(|number| number as f32)
    }
}

impl Field<'_> for i64 {
    const EXPECTED: &'static str = "a whole number";

    fn read(value: &Value) -> Option<Self> {
        f64::read(value).filter(|&number| number as i64 as f64 == number).map(|number| number as i64)
    }
}

impl Field<'_> for i32 {
    const EXPECTED: &'static str = "a whole number of 32 bits";

    fn read(value: &Value) -> Option<Self> {
        i64::read(value)?.try_into().ok()
    }
}

impl Field<'_> for u32 {
    const EXPECTED: &'static str = "a whole number from 0 to 4294967295";

    fn read(value: &Value) -> Option<Self> {
        i64::read(value)?.try_into().ok()
    }
}

impl<'n> Field<'n> for &'n [u32] {
    const EXPECTED: &'static str = "an array of whole numbers from 0 to 4294967295";

    fn read(value: &'n Value) -> Option<Self> {
        if let Value::Wholes(numbers) = value { Some(numbers) } else { None }
    }
}

impl<const N: usize> Field<'_> for [f32; N] {
    const EXPECTED: &'static str = if N == 2 { "an array of two numbers" } else { "an array of four numbers" };

    fn read(value: &Value) -> Option<Self> {
        let numbers: smallvec::SmallVec<[f32; 4]> = match value {
            Value::Wholes(numbers) => numbers.iter().map(|&number| number as f32).collect(),
            Value::List(items) => items.iter().map(f32::read).collect::<Option<_>>()?,
            _ => return None,
        };
        numbers.as_slice().try_into().ok()
    }
}
