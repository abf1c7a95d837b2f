//! Where files come from.

use super::{Limit, files::join};
use std::{
    borrow::Cow,
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

/// A store of files for [`Assets`](super::Assets) to read. Implement it to read an archive of your own.
///
/// Paths use `/` and hold no `.`; a `..` can stand only at the start.
pub trait Source {
    /// The bytes of the file at `path`.
    fn read(&self, path: &str) -> io::Result<Cow<'static, [u8]>>;

    /// The names of the files and folders directly inside `folder`, which is `""` for the top.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;
}

pub(super) struct Folder(pub PathBuf);

impl Source for Folder {
    fn read(&self, path: &str) -> io::Result<Cow<'static, [u8]>> {
        let path = self.0.join(path);
        let about = fs::metadata(&path)?;
        if !about.is_file() {
            return Err(io::Error::other("this is not a file"));
        }
        Limit::FileSize.check(about.len()).map_err(io::Error::other)?;
        fs::read(path).map(Cow::Owned)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let path = PathBuf::from(".").join(&self.0).join(folder);
        let is_same = |outer: &Path| outer.canonicalize().ok() == path.canonicalize().ok();
        // A walk through every folder would never end.
        if path.is_symlink() && path.ancestors().skip(1).take(folder.split('/').count()).any(is_same) {
            return Err(io::Error::other("this is a link to a folder that holds it"));
        }
        let entries = fs::read_dir(&path).map_err(|error| io::Error::other(format!("{}: {error}", path.display())))?;
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }
}

pub(super) struct Memory(pub BTreeMap<String, Cow<'static, [u8]>>);

impl Source for Memory {
    fn read(&self, path: &str) -> io::Result<Cow<'static, [u8]>> {
        self.0.get(path).cloned().ok_or_else(|| io::Error::other("this is not a file"))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        if self.0.contains_key(folder) {
            return Err(io::Error::other("this is not a folder"));
        }
        let prefix = join(folder, "");
        let first_from = |start: String| self.0.range(start..).next()?.0.strip_prefix(&prefix);
        // `0` comes just after `/`, so this passes over all that is in a folder.
        let next = |rest: &&str| match rest.split_once('/') {
            Some((folder, _)) => first_from(format!("{prefix}{folder}0")),
            None => first_from(format!("{prefix}{rest}\0")),
        };
        let inside = std::iter::successors(first_from(prefix.clone()), next);
        Ok(inside.filter_map(|rest| rest.split('/').next()).map(String::from).collect())
    }
}
