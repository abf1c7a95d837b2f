//! Writing one of a game's own files.

use crate::{Error, Result};
use std::{fs, io, path::Path};

/// A file that is there already is replaced whole or not at all, through any link, and keeps its permissions.
pub(super) fn rewrite(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let Ok(real) = fs::canonicalize(path) else {
            fs::create_dir_all(path.parent().unwrap_or(path))?;
            return fs::write(path, bytes);
        };
        let permissions = fs::metadata(&real)?.permissions();
        if permissions.readonly() {
            return Err(io::Error::other("the file is read-only"));
        }
        crate::storage::replace(&real, bytes).and_then(|()| fs::set_permissions(&real, permissions))
    };
    write().map_err(|error| Error::new(error).in_file(path.display()))
}
