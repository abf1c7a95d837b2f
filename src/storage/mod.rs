//! The player's own files: settings and saves.

#[cfg(target_family = "wasm")]
mod browser;
mod folder;

pub(crate) use folder::read_up_to;
#[cfg(feature = "tools")]
pub(crate) use folder::replace;

use crate::{Error, Result, error::check_size};
#[cfg(target_family = "wasm")]
use browser as system;
#[cfg(not(target_family = "wasm"))]
use folder as system;
use folder::Folder;
use std::{
    cell::RefCell,
    collections::BTreeMap,
    path::{Path, PathBuf},
    rc::Rc,
};

/// In bytes, and well within what every file system takes.
const LONGEST_NAME: usize = 100;
const LARGEST_FILE: usize = 64 << 20;

/// A place for the player's files: one folder, a browser's storage, or memory. A clone is the same place.
///
/// A name is up to 100 bytes of small letters, digits, `-`, `_` and inner dots, and is not one that Windows keeps for
/// a device, such as `con`. So it means the same file on every system, and never one outside the folder. A file is up to
/// 64 MiB.
///
/// ```
/// # use tallgrass::Storage;
/// let storage = Storage::memory();
/// storage.write("slot-1.ron", b"(gold: 12)")?;
/// assert_eq!(storage.read("slot-1.ron")?.as_deref(), Some(&b"(gold: 12)"[..]));
/// assert!(storage.write("../elsewhere", b"").is_err());
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Storage(Rc<dyn Place>);

/// It is given only names that follow the rule, and may list any in any order.
trait Place: std::fmt::Debug {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>>;
    fn write(&self, name: &str, contents: &[u8]) -> Result<()>;
    fn remove(&self, name: &str) -> Result<()>;
    fn names(&self) -> Result<Vec<String>>;

    fn path(&self) -> Option<&Path> {
        None
    }
}

#[derive(Debug, Default)]
struct Memory(RefCell<BTreeMap<String, Vec<u8>>>);

impl Place for Memory {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, contents: &[u8]) -> Result<()> {
        self.0.borrow_mut().insert(name.into(), contents.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<()> {
        self.0.borrow_mut().remove(name);
        Ok(())
    }

    fn names(&self) -> Result<Vec<String>> {
        Ok(self.0.borrow().keys().cloned().collect())
    }
}

impl Storage {
    /// An empty place that touches no disk.
    pub fn memory() -> Self {
        Self(Rc::new(Memory::default()))
    }

    /// A folder, which is made at the first write.
    pub fn folder(path: impl Into<PathBuf>) -> Self {
        Self(Rc::new(Folder(Ok(path.into()))))
    }

    /// The folder `tallgrass/{game}` in the user's data folder: `~/.local/share` on Linux,
    /// `~/Library/Application Support` on macOS, and `%APPDATA%` on Windows. In a browser it is that part of
    /// `localStorage`. `game` follows the rule for names.
    pub fn for_game(game: &str) -> Self {
        check(game).and_then(|()| system::for_game(game)).map_or_else(Self::nowhere, |place| Self(Rc::new(place)))
    }

    /// The place of a game that has not named itself.
    pub(crate) fn for_this_program() -> Self {
        system::program().map_or_else(Self::nowhere, |program| Self::for_game(&name_of(&program)))
    }

    fn nowhere(why: Error) -> Self {
        Self(Rc::new(Folder(Err(why))))
    }

    /// The folder that it uses, if any, to show to a player.
    pub fn path(&self) -> Option<&Path> {
        self.0.path()
    }

    /// The contents of a file, or `None` if there is no such file.
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let contents = check(name).and_then(|()| self.0.read(name))?;
        check_contents(name, contents.as_deref().unwrap_or_default()).map(|()| contents)
    }

    /// Makes or replaces a file, and waits until it is on the disk. Whatever goes wrong, be it a full disk or a power
    /// cut, the file has either all of its old contents or all of the new.
    pub fn write(&self, name: &str, contents: &[u8]) -> Result<()> {
        check(name).and(check_contents(name, contents)).and_then(|()| self.0.write(name, contents))
    }

    /// Deletes a file, if there is one.
    pub fn remove(&self, name: &str) -> Result<()> {
        check(name).and_then(|()| self.0.remove(name))
    }

    /// The names of the files, sorted.
    pub fn names(&self) -> Result<Vec<String>> {
        let mut names = self.0.names()?;
        names.retain(|name| check(name).is_ok());
        names.sort();
        Ok(names)
    }
}

fn check(name: &str) -> Result<()> {
    let stem = name.split('.').next().unwrap_or_default();
    let is_device = matches!(stem, "con" | "prn" | "aux" | "nul")
        || matches!(stem.trim_end_matches(char::is_numeric), "com" | "lpt") && stem.chars().count() == 4;
    if is_device {
        Err(Error::new(format!("{name:?} cannot name a stored file: Windows keeps `{stem}` for a device")))
    } else if stem.is_empty() || name.ends_with('.') || name.len() > LONGEST_NAME || !name.chars().all(is_plain) {
        let rule = format!("use up to {LONGEST_NAME} bytes of small letters, digits, `-`, `_` and inner dots");
        Err(Error::new(format!("{name:?} cannot name a stored file: {rule}")))
    } else {
        Ok(())
    }
}

fn check_contents(name: &str, contents: &[u8]) -> Result<()> {
    check_size(contents.len(), LARGEST_FILE).map_err(|error| error.in_file(name))
}

fn name_of(program: &Path) -> String {
    let stem = program.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut name = stem.replace(|letter| !is_plain(letter) || letter == '.', "-");
    name.truncate(name.floor_char_boundary(LONGEST_NAME));
    name
}

fn is_plain(letter: char) -> bool {
    letter.is_alphanumeric() && !letter.is_uppercase() || "-_.".contains(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_program_gets_a_valid_name_of_its_own() {
        let names = ["bin/monsters", "Moon Quest 1.2.exe", "勇者.exe"].map(|program| name_of(Path::new(program)));
        assert_eq!(names, ["monsters", "moon-quest-1-2", "勇者"]);
        assert_eq!(check(&name_of(Path::new(&"勇".repeat(80)))), Ok(()));
    }
}
