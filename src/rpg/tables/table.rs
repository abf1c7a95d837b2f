//! One table, and the two ways to point into it.

use super::Check;
use crate::{Error, Result, Translation};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer};
use std::{fmt, marker::PhantomData, ops};

/// A row of a [`Table`].
pub trait Record {
    /// What errors call it, and how its translation keys begin.
    const KIND: &'static str;

    /// What files and saves know it by.
    fn id(&self) -> &str;

    /// Its name as written, or else its id. `cx.name_of` translates it.
    fn name(&self) -> &str {
        self.id()
    }

    /// Its description as written. `cx.description_of` translates it.
    fn description(&self) -> &str {
        ""
    }

    /// The key of the message that translates its name, such as `item-tonic`.
    fn translation_key(&self) -> String {
        Translation::key(Self::KIND, self.id())
    }
}

/// What the loader needs of a record.
pub(super) trait Row: Record + Default + serde::de::DeserializeOwned {
    fn set_id(&mut self, id: &str);

    /// Resolves its links, and notes its faults and the files that it names.
    fn check(&mut self, check: &mut Check);
}

/// Implements [`Record`] and [`Row`] for a type with an `id`, a `check_fields` method, and the listed text fields.
macro_rules! record {
    ($type:ty, $kind:literal $(, $name:ident $(, $description:ident)?)?) => {
        impl super::Record for $type {
            const KIND: &'static str = $kind;

            fn id(&self) -> &str {
                &self.id
            }

            $(fn name(&self) -> &str {
                if self.$name.is_empty() { &self.id } else { &self.$name }
            }

            $(fn description(&self) -> &str {
                &self.$description
            })?)?
        }

        impl super::table::Row for $type {
            fn set_id(&mut self, id: &str) {
                self.id = id.into();
            }

            fn check(&mut self, check: &mut super::Check) {
                self.check_fields(check);
            }
        }
    };
}
pub(super) use record;

/// Records by id, in the order that they are written, with the files in order of name.
///
/// ```
/// # use tallgrass::rpg::tables::Tables;
/// let tables = Tables::parse([("t.ron", r#"(items: {"tonic": (price: 30), "rope": ()})"#)])?;
/// assert!(tables.items.ids().eq(["tonic", "rope"]));
/// assert_eq!(tables.items.find("tonic")?.price, 30);
/// assert!(tables.items.find("tonik").unwrap_err().message().contains("did you mean `tonic`?"));
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Table<T> {
    pub(super) rows: Vec<T>,
    pub(super) places: FxHashMap<String, u32>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { rows: Vec::new(), places: FxHashMap::default() }
    }
}

impl<T: Record> Table<T> {
    /// The record with this id.
    pub fn get(&self, id: &str) -> Option<&T> {
        self.key(id).map(|key| &self[key])
    }

    /// The same, or an error that suggests the nearest id.
    pub fn find(&self, id: &str) -> Result<&T> {
        self.find_key(id).map(|key| &self[key])
    }

    /// The place of the record with this id, or an error that suggests the nearest id.
    pub fn find_key(&self, id: &str) -> Result<Key<T>> {
        self.key(id).ok_or_else(|| Error::unknown(T::KIND, id, self.ids()))
    }

    /// The place of the record with this id.
    pub fn key(&self, id: &str) -> Option<Key<T>> {
        self.places.get(id).map(|&index| Key::at(index as usize))
    }

    /// Each record.
    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.rows.iter()
    }

    /// Each record's id.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().map(T::id)
    }

    /// Each record's place.
    pub fn keys(&self) -> impl Iterator<Item = Key<T>> + use<T> {
        (0..self.rows.len()).map(Key::at)
    }

    /// How many records there are.
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub(super) fn push(&mut self, row: T) {
        self.places.insert(row.id().into(), self.rows.len() as u32);
        self.rows.push(row);
    }
}

impl<T> ops::Index<Key<T>> for Table<T> {
    type Output = T;

    fn index(&self, key: Key<T>) -> &T {
        &self.rows[key.0 as usize]
    }
}

impl<T> ops::Index<&Link<T>> for Table<T> {
    type Output = T;

    fn index(&self, link: &Link<T>) -> &T {
        &self[link.key]
    }
}

/// A record's place in its table: `tables.moves[key]`. It is good only for the tables that gave it, so save ids instead.
pub struct Key<T>(pub(super) u32, PhantomData<fn() -> T>);

impl<T> Key<T> {
    pub(in crate::rpg) const fn at(index: usize) -> Self {
        Self(index as u32, PhantomData)
    }

    /// The place, counted from 0.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl<T> Clone for Key<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Key<T> {}

impl<T> PartialEq for Key<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Key<T> {}

impl<T> fmt::Debug for Key<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

/// One record's mention of another, which is sure to exist: `tables.items[&link]`. It reads as the id.
#[derive(Clone, Debug)]
pub struct Link<T> {
    id: String,
    pub(super) key: Key<T>,
}

impl<T> Link<T> {
    /// It points nowhere until it is checked.
    pub(super) fn to(id: &str) -> Self {
        Self { id: id.into(), key: Key::at(0) }
    }

    /// The other record's id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The other record's place.
    pub fn key(&self) -> Key<T> {
        self.key
    }
}

impl<T> Default for Link<T> {
    fn default() -> Self {
        Self::to("")
    }
}

impl<T> ops::Deref for Link<T> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.id
    }
}

impl<'de, T> Deserialize<'de> for Link<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from).map(|id| Self { id, key: Key::at(0) })
    }
}
