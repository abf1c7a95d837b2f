//! A game's files in one piece, which `ship` puts at the end of its program.
//!
//! A pack is each file's path and then its bytes, both after their length; then the length of all that, and [`MARK`].

use super::Assets;
use crate::{Error, Result};
use std::path::{Path, PathBuf};

const MARK: &[u8; 16] = b"tallgrass pack 1";
/// The bytes of the last length and the mark.
const TAIL: usize = 8 + MARK.len();

/// The [`Assets`](crate::Assets) of a game that can be shipped. The folder is named from the source file that this is
/// in, as for `include_bytes!`.
///
/// The program that the `ship` command writes has the files inside it, and reads those. Any other reads the folder,
/// whatever the working directory is; or, away from its source code, a folder of that name beside itself.
///
/// ```no_run
/// # use tallgrass::prelude::*;
/// # struct Title;
/// # impl State for Title {}
/// // In `src/main.rs`, for the folder beside `Cargo.toml`:
/// App::new(Title).assets(tallgrass::assets!("../assets"));
/// ```
#[macro_export]
macro_rules! assets {
    ($folder:expr) => {
        $crate::Assets::__of_program(::core::env!("CARGO_MANIFEST_DIR"), ::core::file!(), $folder)
    };
}

impl Assets {
    #[doc(hidden)]
    pub fn __of_program(package: &str, source_file: &str, folder: &str) -> Self {
        let packed = own_pack().map(|pack| Self::unpacked(&pack));
        let packed = packed.and_then(|packed| packed.inspect_err(|error| log::warn!("{error}")).ok());
        let mut assets = packed.unwrap_or_else(|| Self::folder(locate(package, source_file, folder)));
        assets.reads_pack = true;
        assets
    }

    pub(crate) fn unpacked(pack: &[u8]) -> Result<Self> {
        let damaged = || Error::new("the files inside this program are damaged");
        let mut rest = pack.get(..pack.len().wrapping_sub(TAIL)).ok_or_else(damaged)?;
        let mut files = Vec::new();
        while !rest.is_empty() {
            let path = take(&mut rest).and_then(|path| str::from_utf8(path).ok()).ok_or_else(damaged)?;
            files.push((path, take(&mut rest).ok_or_else(damaged)?.to_vec()));
        }
        Ok(Self::embedded(files))
    }

    /// Every file that is not hidden, as it is now.
    #[cfg(feature = "tools")]
    pub(crate) fn pack(&mut self) -> Result<Vec<u8>> {
        let (mut pack, mut unseen) = (Vec::new(), self.list("")?);
        while let Some(path) = unseen.pop() {
            if path.rsplit('/').next().is_some_and(|name| name.starts_with('.')) {
                continue;
            } else if let Ok(inside) = self.list(&path) {
                unseen.extend(inside);
            } else {
                for part in [path.as_bytes(), &self.bytes(&path)?] {
                    pack.extend((part.len() as u64).to_le_bytes());
                    pack.extend(part);
                }
            }
        }
        pack.extend((pack.len() as u64).to_le_bytes());
        pack.extend(MARK);
        Ok(pack)
    }
}

/// The length of the whole pack that `bytes` end with, if they do.
pub(crate) fn pack_length(bytes: &[u8]) -> Option<usize> {
    usize::try_from(u64::from_le_bytes(*bytes.strip_suffix(MARK)?.last_chunk()?)).ok()?.checked_add(TAIL)
}

fn take<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (part, rest) = rest.split_at_checked(usize::try_from(u64::from_le_bytes(*length)).ok()?)?;
    *bytes = rest;
    Some(part)
}

#[cfg(target_family = "wasm")]
fn own_pack() -> Option<Vec<u8>> {
    Some(crate::page::pack()).filter(|pack| pack_length(pack) == Some(pack.len()))
}

#[cfg(not(target_family = "wasm"))]
fn own_pack() -> Option<Vec<u8>> {
    use std::io::{Read, Seek, SeekFrom};
    let mut program = std::fs::File::open(std::env::current_exe().ok()?).ok()?;
    let mut last = |count: usize| {
        let mut bytes = Vec::new();
        program.seek(SeekFrom::End(-i64::try_from(count).ok()?)).and_then(|_| program.read_to_end(&mut bytes)).ok()?;
        Some(bytes)
    };
    let length = pack_length(&last(TAIL)?)?;
    last(length)
}

fn locate(package: &str, source_file: &str, folder: &str) -> PathBuf {
    // In a workspace, the compiler names the file from the workspace's folder, and not from the package's.
    let source = Path::new(package).ancestors().map(|root| root.join(source_file)).find(|source| source.is_file());
    let beside_program = || Some(std::env::current_exe().ok()?.with_file_name(Path::new(folder).file_name()?));
    source.map(|source| source.with_file_name(folder)).or_else(beside_program).unwrap_or_else(|| folder.into())
}

#[cfg(all(test, feature = "tools"))]
mod tests {
    use super::*;

    #[test]
    fn a_pack_that_is_cut_short_or_changed_never_panics() {
        let pack = Assets::embedded([("a/b.txt", b"bee".as_slice()), ("c.txt", b"")]).pack().unwrap();
        assert_eq!(Assets::unpacked(&pack).unwrap().text("a/b.txt").unwrap(), "bee");
        for at in 0..pack.len() {
            assert_eq!(pack_length(&pack[..at]), None);
            let mut changed = pack.clone();
            changed[at] = 0xff;
            assert!(Assets::unpacked(&changed).is_err() || at >= 8);
        }
    }
}
