//! Custom properties, and reading them into a game's own types.

use crate::{
    Color, Error, Result,
    assets::limits::{TABLE_BYTES, VALUE_BYTES},
};
use serde::{Deserialize, de::value::MapDeserializer};
use serde_json::Value;
use std::{cell::Cell, fmt, sync::Arc};

/// The custom properties of a Tiled map, layer, object or tile, or the fields of an LDtk level or entity.
///
/// | In the editor | Reads as |
/// | --- | --- |
/// | bool, int, float, string | the same |
/// | color | [`Color`](crate::Color) |
/// | file | a `String`: the path to give to [`Assets`](crate::Assets) |
/// | object, entity reference | a `String`: the [`Object::id`](super::Object::id) |
/// | enum | a `String`, or an enum with variants of the same names |
/// | class | a struct |
/// | list, array | a `Vec` |
/// | point | an `IVec2`: the cell |
///
/// A colour, file or reference that is left empty counts as absent.
///
/// ```
/// # let mut assets = tallgrass::Assets::embedded([("inn.tmx", br#"<map tilewidth="16" tileheight="16"><properties>
/// # <property name="price" type="int" value="20"/></properties></map>"#.as_slice())]);
/// #[derive(serde::Deserialize)]
/// struct Inn {
///     price: u32,
///     music: Option<String>,
/// }
/// let inn: Inn = assets.map("inn.tmx")?.properties.read()?;
/// assert_eq!((inn.price, inn.music), (20, None));
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Properties(Option<Arc<Table>>);

#[derive(Clone)]
struct Table {
    values: serde_json::Map<String, Value>,
    /// Where their owner is written.
    file: Arc<str>,
    line: u32,
}

impl Properties {
    pub(crate) fn new(values: impl IntoIterator<Item = (String, Value)>, file: Arc<str>, line: u32) -> Self {
        Self(Some(Arc::new(Table { values: values.into_iter().collect(), file, line })))
    }

    /// Adds those of `parent` that are not set here, and says about how much memory they took.
    #[must_use]
    pub(crate) fn inherit(&mut self, parent: &Self) -> usize {
        self.fill_in(parent.0.iter().flat_map(|table| &table.values))
    }

    #[must_use]
    pub(crate) fn fill_in<'a>(&mut self, defaults: impl Iterator<Item = (&'a String, &'a Value)>) -> usize {
        self.0.as_mut().map_or(0, |table| fill_in(&mut Arc::make_mut(table).values, defaults))
    }

    /// All of them as a struct. An error names the file, the line and the property.
    pub fn read<'a, T: Deserialize<'a>>(&'a self) -> Result<T> {
        // serde does not say which field it failed on, so note each name as it is handed over.
        let current = Cell::new(None);
        let finished = std::iter::from_fn(|| current.take().and(None));
        let entries = self.entries().inspect(|&(name, _)| current.set(Some(name))).chain(finished);
        T::deserialize(MapDeserializer::new(entries)).map_err(|error| self.unreadable(current.get(), &error))
    }

    /// One of them, or `None` if it is absent. A value of another type is an error.
    pub fn get<'a, T: Deserialize<'a>>(&'a self, name: &str) -> Result<Option<T>> {
        let value = self.0.as_ref().and_then(|table| table.values.get(name)).unwrap_or(&Value::Null);
        Option::deserialize(value).map_err(|error| self.unreadable(Some(name), &error))
    }

    /// Like [`Properties::get`], whatever the letter case of its name.
    pub(crate) fn get_any_case<'a, T: Deserialize<'a>>(&'a self, name: &str) -> Result<Option<T>> {
        self.names().find(|other| other.eq_ignore_ascii_case(name)).map_or(Ok(None), |name| self.get(name))
    }

    /// A colour in any letter case, which may be text that is left blank.
    pub(crate) fn color(&self, name: &str) -> Result<Option<Color>> {
        if self.get_any_case::<&str>(name) == Ok(Some("")) { Ok(None) } else { self.get_any_case(name) }
    }

    /// The names of those that are present, sorted.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries().map(|(name, _)| name)
    }

    /// Adds to an error the file and line at which the owner of these properties is written.
    #[must_use]
    pub fn locate(&self, error: Error) -> Error {
        match &self.0 {
            Some(table) => error.in_file(&table.file).at_line(table.line),
            None => error,
        }
    }

    /// The same with no line, for what the whole file lacks.
    pub(crate) fn locate_file(&self, error: Error) -> Error {
        self.0.iter().fold(error, |error, table| error.in_file(&table.file))
    }

    fn entries(&self) -> impl Iterator<Item = (&str, &Value)> {
        let all = self.0.iter().flat_map(|table| &table.values);
        all.filter(|(_, value)| !value.is_null()).map(|(name, value)| (name.as_str(), value))
    }

    fn unreadable(&self, name: Option<&str>, cause: &serde_json::Error) -> Error {
        self.locate(Error::new(match name {
            Some(name) => format!("cannot read the property `{name}`: {cause}"),
            None => format!("cannot read the properties: {cause}"),
        }))
    }
}

/// Adds the `defaults` that `values` lacks, and says about how much memory they took. As in Tiled, a value that is set
/// replaces its default whole.
#[must_use]
pub(crate) fn fill_in<'a>(
    values: &mut serde_json::Map<String, Value>,
    defaults: impl Iterator<Item = (&'a String, &'a Value)>,
) -> usize {
    let mut total = 0;
    for (name, default) in defaults {
        values.entry(name).or_insert_with(|| {
            total += name.len() + bytes(default);
            default.clone()
        });
    }
    total
}

fn bytes(value: &Value) -> usize {
    let inside = match value {
        Value::String(text) => text.len(),
        Value::Array(items) => items.iter().map(bytes).sum(),
        Value::Object(table) => {
            TABLE_BYTES + table.iter().map(|(name, value)| name.len() + bytes(value)).sum::<usize>()
        }
        _ => 0,
    };
    VALUE_BYTES + inside
}

impl fmt::Debug for Properties {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self.entries().map(|(name, value)| (name, value.to_string()))).finish()
    }
}
