//! A folder on disk.

use super::{LARGEST_FILE, Place};
use crate::{Error, Result};
use std::{
    fs,
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

/// How the name of a file starts while it is being written. The dot keeps it from being listed.
const UNFINISHED: &str = ".tallgrass-";

/// An error is given at each use, so that a game with nowhere to save still starts.
#[derive(Debug)]
pub(super) struct Folder(pub Result<PathBuf>);

#[cfg(not(target_family = "wasm"))]
pub(super) fn for_game(game: &str) -> Result<Folder> {
    use etcetera::BaseStrategy;
    let folders = etcetera::base_strategy::choose_native_strategy().map_err(Error::new)?;
    Ok(Folder(Ok(folders.data_dir().join("tallgrass").join(game))))
}

#[cfg(not(target_family = "wasm"))]
pub(super) fn program() -> Result<PathBuf> {
    std::env::current_exe().map_err(|error| Error::new(format!("cannot tell this program's name: {error}")))
}

impl Place for Folder {
    fn path(&self) -> Option<&Path> {
        self.0.as_deref().ok()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        on_disk(&self.0, name, |path| if_found(read_up_to(path, LARGEST_FILE)))
    }

    fn write(&self, name: &str, contents: &[u8]) -> Result<()> {
        on_disk(&self.0, name, |path| replace(path, contents))
    }

    fn remove(&self, name: &str) -> Result<()> {
        on_disk(&self.0, name, |path| if_found(fs::remove_file(path))).map(drop)
    }

    fn names(&self) -> Result<Vec<String>> {
        on_disk(&self.0, "", list)
    }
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

/// The whole of a file, or one byte more than `most` of it.
pub(crate) fn read_up_to(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(most as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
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
        names.extend(name.filter(|_| entry.path().is_file()));
    }
    Ok(names)
}
