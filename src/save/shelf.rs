//! The slots in storage, and their backups.

use super::{
    Contents, Slot, Summary,
    file::{SaveFile, Unusable},
};
use crate::{Error, Result, Storage};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

pub(super) struct Shelf {
    pub storage: Storage,
    /// Of the game's data.
    pub version: u32,
}

/// One file of a slot.
enum Found {
    Nothing,
    Whole(SaveFile, Summary),
    Unusable(Unusable),
}

impl Shelf {
    /// The slots that have a file.
    pub fn used(&self) -> BTreeSet<Slot> {
        self.storage.names().unwrap_or_default().iter().filter_map(|name| Slot::of_file(name)).collect()
    }

    /// What is in a slot, and the file that its summary is from.
    pub fn open(&self, slot: Slot) -> (Contents, Option<SaveFile>) {
        let find = |name: String| self.find(&name).unwrap_or(Found::Unusable(Unusable::Damaged));
        let main = find(slot.file());
        if let Found::Whole(file, summary) = main {
            return (Contents::Saved(summary), Some(file));
        }
        match (main, find(slot.backup())) {
            (Found::Unusable(Unusable::Newer), _) | (_, Found::Unusable(Unusable::Newer)) => (Contents::Newer, None),
            (Found::Nothing, Found::Nothing) => (Contents::Empty, None),
            (_, Found::Whole(file, summary)) => (Contents::Damaged { backup: Some(summary) }, Some(file)),
            _ => (Contents::Damaged { backup: None }, None),
        }
    }

    /// The slot that was written last, and its serial number.
    pub fn latest(&self) -> Option<(u64, Slot)> {
        self.used().into_iter().filter_map(|slot| Some((self.open(slot).0.summary()?.serial, slot))).max()
    }

    /// Each step replaces one file at once, so wherever this stops the slot has the old save or the new.
    pub fn write(&self, slot: Slot, file: &SaveFile) -> Result<()> {
        self.refuse_newer(slot)?;
        // A damaged file must not take the place of a good backup.
        if let Some(old) = self.storage.read(&slot.file())?.filter(|old| SaveFile::decode(old, self.version).is_ok()) {
            self.storage.write(&slot.backup(), &old)?;
        }
        self.storage.write(&slot.file(), &file.encode())
    }

    /// The backup goes first, as one that is left alone would be offered to the player.
    pub fn delete(&self, slot: Slot) -> Result<()> {
        self.refuse_newer(slot)?;
        self.storage.remove(&slot.backup())?;
        self.storage.remove(&slot.file())
    }

    pub fn refuse_newer(&self, slot: Slot) -> Result<()> {
        match self.open(slot).0 {
            Contents::Newer => Err(Error::new("this save is from a later version of the game").in_file(slot.file())),
            _ => Ok(()),
        }
    }

    fn find(&self, name: &str) -> Result<Found> {
        let Some(bytes) = self.storage.read(name)? else { return Ok(Found::Nothing) };
        match SaveFile::decode(&bytes, self.version) {
            Ok(mut file) => {
                let summary = file.upgrade().and_then(|()| file.get("summary"))?;
                Ok(Found::Whole(file, summary))
            }
            Err(reason) => Ok(Found::Unusable(reason)),
        }
    }
}

/// A copy of every save and backup for a replay, in Base64 because a damaged one may not be text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Files(BTreeMap<String, String>);

impl Files {
    /// One that cannot be read is copied as an empty file, which is as damaged.
    pub fn copied_from(storage: &Storage) -> Self {
        let names = storage.names().unwrap_or_default().into_iter().filter(|name| Slot::of_file(name).is_some());
        let read = |name: &str| BASE64_STANDARD.encode(storage.read(name).ok().flatten().unwrap_or_default());
        Self(names.map(|name| (name.clone(), read(&name))).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Storage in memory that has these files.
    pub fn to_storage(&self) -> Result<Storage> {
        let storage = Storage::memory();
        for (name, text) in &self.0 {
            let bytes = BASE64_STANDARD.decode(text).map_err(|error| Error::new(format!("`{name}`: {error}")))?;
            storage.write(name, &bytes)?;
        }
        Ok(storage)
    }
}
