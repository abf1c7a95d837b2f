//! The player's own files: settings and saves.

use crate::{Error, Result};
use etcetera::BaseStrategy;
use std::{
    cell::RefCell,
    collections::BTreeMap,
    fs,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    rc::Rc,
};

/// How the name of a file starts while it is being written. The dot keeps it from being listed.
const UNFINISHED: &str = ".tallgrass-";
/// In bytes, and well within what every file system takes.
const LONGEST_NAME: usize = 100;

/// A place for the player's files: one folder, or memory. A clone is the same place.
///
/// A name is up to 100 bytes of small letters, digits, `-`, `_` and inner dots, and is not one that Windows keeps for
/// a device, such as `con`. So it means the same file on every system, and never one outside the folder.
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
pub struct Storage(Place);

#[derive(Clone, Debug)]
enum Place {
    Memory(Rc<RefCell<BTreeMap<String, Vec<u8>>>>),
    /// An error is given at each use, so that a game with nowhere to save still starts.
    Folder(Result<PathBuf>),
}

impl Storage {
    /// An empty place that touches no disk.
    pub fn memory() -> Self {
        Self(Place::Memory(Rc::default()))
    }

    /// A folder, which is made at the first write.
    pub fn folder(path: impl Into<PathBuf>) -> Self {
        Self(Place::Folder(Ok(path.into())))
    }

    /// The folder `tallgrass/{game}` in the user's data folder: `~/.local/share` on Linux,
    /// `~/Library/Application Support` on macOS, and `%APPDATA%` on Windows. `game` follows the rule for names.
    pub fn for_game(game: &str) -> Self {
        Self(Place::Folder(check(game).and_then(|()| {
            let folders = etcetera::base_strategy::choose_native_strategy().map_err(Error::new)?;
            Ok(folders.data_dir().join("tallgrass").join(game))
        })))
    }

    /// The folder of a game that has not named itself.
    pub(crate) fn for_this_program() -> Self {
        match std::env::current_exe() {
            Ok(program) => Self::for_game(&name_of(&program)),
            Err(error) => Self(Place::Folder(Err(Error::new(format!("cannot tell this program's name: {error}"))))),
        }
    }

    /// The folder that it uses, if any, to show to a player.
    pub fn path(&self) -> Option<&Path> {
        match &self.0 {
            Place::Memory(_) => None,
            Place::Folder(folder) => folder.as_deref().ok(),
        }
    }

    /// The contents of a file, or `None` if there is no such file.
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        check(name)?;
        match &self.0 {
            Place::Memory(files) => Ok(files.borrow().get(name).cloned()),
            Place::Folder(folder) => on_disk(folder, name, |path| if_found(fs::read(path))),
        }
    }

    /// Makes or replaces a file, and waits until it is on the disk. Whatever goes wrong, be it a full disk or a power
    /// cut, the file has either all of its old contents or all of the new.
    pub fn write(&self, name: &str, contents: &[u8]) -> Result<()> {
        check(name)?;
        match &self.0 {
            Place::Memory(files) => _ = files.borrow_mut().insert(name.into(), contents.into()),
            Place::Folder(folder) => on_disk(folder, name, |path| replace(path, contents))?,
        }
        Ok(())
    }

    /// Deletes a file, if there is one.
    pub fn remove(&self, name: &str) -> Result<()> {
        check(name)?;
        match &self.0 {
            Place::Memory(files) => _ = files.borrow_mut().remove(name),
            Place::Folder(folder) => _ = on_disk(folder, name, |path| if_found(fs::remove_file(path)))?,
        }
        Ok(())
    }

    /// The names of the files, sorted.
    pub fn names(&self) -> Result<Vec<String>> {
        match &self.0 {
            Place::Memory(files) => Ok(files.borrow().keys().cloned().collect()),
            Place::Folder(folder) => on_disk(folder, "", list),
        }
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

fn name_of(program: &Path) -> String {
    let stem = program.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut name = stem.replace(|letter| !is_plain(letter) || letter == '.', "-");
    name.truncate(name.floor_char_boundary(LONGEST_NAME));
    name
}

fn is_plain(letter: char) -> bool {
    letter.is_alphanumeric() && !letter.is_uppercase() || "-_.".contains(letter)
}

fn on_disk<T>(folder: &Result<PathBuf>, name: &str, act: impl FnOnce(&Path) -> io::Result<T>) -> Result<T> {
    let path = folder.clone()?.join(name);
    let done = std::path::absolute(&path).and_then(|path| act(&path));
    done.map_err(|error| Error::new(error).in_file(path.display()))
}

fn if_found<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

pub(crate) fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    _ = sweep(folder);
    let mut file = tempfile::NamedTempFile::with_prefix_in(UNFINISHED, folder)?;
    file.write_all(contents)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    // This makes the new name last too. Windows and some file systems refuse, and the file is whole either way.
    _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Removes what crashes have left half written. A young one may be another program's, and still in use.
fn sweep(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let is_unfinished = entry.file_name().to_string_lossy().starts_with(UNFINISHED);
        if is_unfinished && entry.metadata()?.modified()?.elapsed().is_ok_and(|age| age.as_secs() > 3600) {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}

fn list(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in if_found(fs::read_dir(folder))?.into_iter().flatten() {
        let entry = entry?;
        let name = entry.file_name().into_string().ok();
        names.extend(name.filter(|name| check(name).is_ok() && entry.path().is_file()));
    }
    names.sort();
    Ok(names)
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
