//! Keeping the settings in storage.
//!
//! The file is JSON, because any JSON can be read and written back without knowing what it means. Each value is read
//! alone, and a write changes only what the player changed, so nothing that another version wrote is lost.

use super::Settings;
use crate::{Error, Result, Storage, assets::decode_text, error::check_size};
use serde_json::{Map, Value, json};
use std::hash::Hasher;

const NAME: &str = "settings.json";
/// A setting never changes its meaning without changing its name, so every version can read what it knows of any other.
const VERSION: u64 = 1;
/// Ticks without a change before a write, so that dragging a slider does not wait for the disk in every one.
const SETTLE: u32 = 30;
const LARGEST_FILE: usize = 1 << 20;

type Object = Map<String, Value>;

/// Stores the settings soon after they change, or when it is dropped. A failure is a log line, and the game goes on.
pub(crate) struct SettingsFile {
    storage: Storage,
    stored: Settings,
    latest: Settings,
    /// Ticks since `latest` changed.
    age: u32,
}

impl SettingsFile {
    /// Reads the file. Whatever it lacks comes from `defaults`.
    pub fn open(storage: Storage, defaults: Settings) -> Self {
        let loaded = load(&storage, &defaults).inspect_err(|error| log::warn!("using the default settings: {error}"));
        let mut latest = loaded.unwrap_or(defaults);
        latest.keep_in_range();
        Self { storage, stored: latest.clone(), latest, age: 0 }
    }

    pub fn settings(&self) -> &Settings {
        &self.latest
    }

    /// Call it after each tick.
    pub fn follow(&mut self, settings: &Settings) {
        self.age = self.age.saturating_add(1);
        if self.latest != *settings {
            (self.latest, self.age) = (settings.clone(), 0);
        } else if self.age == SETTLE {
            self.flush();
        }
    }

    fn flush(&mut self) {
        if self.latest != self.stored {
            match store(&self.storage, &self.stored, &self.latest) {
                Ok(()) => self.stored.clone_from(&self.latest),
                Err(error) => log::warn!("cannot store the settings: {error}"),
            }
        }
    }
}

impl Drop for SettingsFile {
    fn drop(&mut self) {
        self.flush();
    }
}

fn load(storage: &Storage, defaults: &Settings) -> Result<Settings> {
    let mut file = storage.read(NAME)?.map(|bytes| parse(&bytes)).transpose()?.unwrap_or_default();
    file.remove("version");
    let (mut settings, mut skipped) = (to_object(defaults)?, Vec::new());
    overlay(&mut settings, &file, &[], &mut skipped);
    if !skipped.is_empty() {
        log::warn!("{NAME}: this version of the game cannot use {}", skipped.join("; "));
    }
    serde_json::from_value(settings.into()).map_err(Error::new)
}

/// Copies each value of `file` that makes sense into `settings`. Both are what lies at `path` in the whole.
fn overlay(settings: &mut Object, file: &Object, path: &[&str], skipped: &mut Vec<String>) {
    for (name, value) in file {
        let path = [path, &[name]].concat();
        let try_alone =
            |value| serde_json::from_value::<Settings>(path.iter().rfold(value, |inner, &name| json!({ name: inner })));
        match value {
            Value::Object(inner) if try_alone(json!({})).is_ok() => {
                overlay(object_at(settings, name), inner, &path, skipped);
            }
            _ => match try_alone(value.clone()) {
                Ok(_) => _ = settings.insert(name.clone(), value.clone()),
                Err(error) => skipped.push(format!("`{}` ({error})", path.join("."))),
            },
        }
    }
}

fn store(storage: &Storage, old: &Settings, new: &Settings) -> Result<()> {
    let mut file = Object::new();
    if let Some(bytes) = storage.read(NAME)? {
        match parse(&bytes) {
            Ok(object) => file = object,
            Err(_) => storage.write(&name_for_damaged(&bytes), &bytes)?,
        }
    }
    patch(&mut file, &to_object(old)?, &to_object(new)?);
    let version = file.get("version").and_then(Value::as_u64).unwrap_or(0).max(VERSION);
    file.insert("version".into(), version.into());
    storage.write(NAME, format!("{:#}\n", Value::Object(file)).as_bytes())
}

/// Makes the same changes to `file` that turn `old` into `new`.
fn patch(file: &mut Object, old: &Object, new: &Object) {
    let empty = Object::new();
    for name in old.keys().chain(new.keys().filter(|name| !old.contains_key(*name))) {
        match (old.get(name), new.get(name)) {
            (old, new) if old == new => {}
            (old @ (Some(Value::Object(_)) | None), new @ (Some(Value::Object(_)) | None)) => {
                let [old, new] = [old, new].map(|side| side.and_then(Value::as_object).unwrap_or(&empty));
                let inner = object_at(file, name);
                patch(inner, old, new);
                if inner.is_empty() {
                    file.remove(name);
                }
            }
            (_, Some(value)) => _ = file.insert(name.clone(), value.clone()),
            (_, None) => _ = file.remove(name),
        }
    }
}

/// The object called `name`, which takes the place of anything else so called.
fn object_at<'a>(object: &'a mut Object, name: &str) -> &'a mut Object {
    let value = object.entry(name).or_insert(Value::Null);
    if !value.is_object() {
        *value = json!({});
    }
    value.as_object_mut().expect("it was just made an object")
}

fn parse(bytes: &[u8]) -> Result<Object> {
    check_size(bytes.len(), LARGEST_FILE).map_err(|error| error.in_file(NAME))?;
    serde_json::from_str(&decode_text(bytes, NAME)?).map_err(|error| Error::new(error).in_file(NAME))
}

/// It goes by way of text, where 0.3 stays 0.3 and does not become the nearest `f64` to the nearest `f32`.
fn to_object(settings: &Settings) -> Result<Object> {
    serde_json::to_string(settings).and_then(|text| serde_json::from_str(&text)).map_err(Error::new)
}

/// The name comes from the contents, so that one damaged file never replaces another.
fn name_for_damaged(bytes: &[u8]) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    format!("settings-damaged-{:016x}.json", hasher.finish())
}
