//! Finding and reading files.

use super::{
    Limit,
    image::ImageCache,
    sheet::SheetCache,
    sound::SoundCache,
    source::{Folder, Memory, Source},
};
use crate::{Error, Result};
use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;
use std::{borrow::Cow, collections::BTreeSet, path::PathBuf};

/// A game's files, named by paths such as `"maps/town.tmx"`.
///
/// Either kind of slash will do. Letter case must match on every system, so that a game made on Windows runs on
/// Linux. Every error names the file.
///
/// ```
/// # use tallgrass::Assets;
/// let mut assets = Assets::embedded([("prices.ron", b"[20, 300]".as_slice())]);
/// assert_eq!(assets.ron::<Vec<u32>>("prices.ron")?, [20, 300]);
/// # Ok::<(), tallgrass::Error>(())
/// ```
pub struct Assets {
    pub(super) source: Box<dyn Source>,
    root: Option<PathBuf>,
    /// Whether they come from `assets!`, so that a shipped program would find its own.
    pub(crate) reads_pack: bool,
    /// Whether a path that leads out of the top folder is refused. A game's are, as a save may have chosen it.
    pub(crate) is_confined: bool,
    /// The names in each folder seen so far.
    pub(super) listings: FxHashMap<String, BTreeSet<String>>,
    /// What a check of the game reads in the place of files at fault, so that those hide no other fault.
    pub(crate) stand_ins: FxHashMap<String, Cow<'static, [u8]>>,
    pub(super) images: ImageCache,
    pub(super) sheets: SheetCache,
    /// What live reload has read in the place of sheets that are still in use.
    pub(super) edited_sheets: FxHashMap<String, super::Sheet>,
    pub(super) sounds: SoundCache,
}

impl Assets {
    /// Reads from a folder on disk.
    pub fn folder(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        Self { root: Some(path.clone()), ..Self::new(Folder(path)) }
    }

    /// Reads from pairs of a path and its bytes, such as those of `include_bytes!`.
    pub fn embedded(files: impl IntoIterator<Item = (impl AsRef<str>, impl Into<Cow<'static, [u8]>>)>) -> Self {
        Self::new(Memory(files.into_iter().map(|(path, bytes)| (tidy(path.as_ref()), bytes.into())).collect()))
    }

    /// Reads from a source of your own.
    pub fn new(source: impl Source + 'static) -> Self {
        Self {
            source: Box::new(source),
            root: None,
            reads_pack: false,
            is_confined: false,
            listings: FxHashMap::default(),
            stand_ins: FxHashMap::default(),
            images: ImageCache::default(),
            sheets: SheetCache::default(),
            edited_sheets: FxHashMap::default(),
            sounds: SoundCache::default(),
        }
    }

    /// The folder on disk that it reads from, if it does.
    pub fn root(&self) -> Option<&std::path::Path> {
        self.root.as_deref()
    }

    /// The bytes of a file.
    pub fn bytes(&mut self, path: &str) -> Result<Cow<'static, [u8]>> {
        let path = tidy(path);
        if let Some(bytes) = self.stand_ins.get(&path) {
            return Ok(bytes.clone());
        }
        self.find(&path).and_then(|()| Ok(self.source.read(&path)?)).map_err(|error| error.in_file(&path))
    }

    /// The text of a file in UTF-8, or in UTF-16 with a byte-order mark. The mark is dropped.
    pub fn text(&mut self, path: &str) -> Result<String> {
        decode_text(&self.bytes(path)?, &tidy(path))
    }

    /// A RON file, read into any type that serde can fill. `Some(..)` may be left out around optional values.
    pub fn ron<T: DeserializeOwned>(&mut self, path: &str) -> Result<T> {
        parse_ron(&self.text(path)?, &tidy(path))
    }

    /// The paths of the files and folders directly inside `folder`, sorted.
    pub fn list(&mut self, folder: &str) -> Result<Vec<String>> {
        let folder = tidy(folder);
        let names = self.find(&folder).and_then(|()| self.read_listing(&folder));
        let names = names.map_err(|error| error.in_file(&folder))?;
        Ok(names.iter().map(|name| join(&folder, name)).collect())
    }

    /// Whether there is such a file or folder, in any letter case.
    pub(crate) fn has(&mut self, path: &str) -> bool {
        self.real_path(&tidy(path)).is_ok()
    }

    /// The files with this extension in `folder` and the folders inside it, sorted. Hidden ones are left out, as
    /// editors and file managers leave those behind.
    pub(crate) fn find_all(&mut self, folder: &str, wanted: &str) -> Result<Vec<String>> {
        self.find_where(folder, |extension| extension == wanted)
    }

    /// The same, for any extension that `is_wanted`.
    pub(crate) fn find_where(&mut self, folder: &str, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<String>> {
        let (mut found, mut unseen) = (Vec::new(), self.list(folder)?);
        while let Some(path) = unseen.pop() {
            if path.rsplit('/').next().is_some_and(|name| name.starts_with('.')) {
                continue;
            } else if is_wanted(&extension(&path)) {
                found.push(path);
            } else {
                unseen.extend(self.list(&path).unwrap_or_default());
            }
        }
        found.sort();
        Ok(found)
    }

    /// The first file directly in `folder` whose name ends so, in any letter case. It goes by the last look at the folder,
    /// or loading each of a thousand maps would list them all again.
    pub(super) fn first_ending(&mut self, folder: &str, ending: &str) -> Option<String> {
        let folder = tidy(folder);
        if !self.listings.contains_key(&folder) {
            self.list(&folder).ok()?;
        }
        let has_ending = |name: &&String| {
            name.get(name.len().saturating_sub(ending.len())..).is_some_and(|end| end.eq_ignore_ascii_case(ending))
        };
        self.listings.get(&folder)?.iter().find(has_ending).map(|name| join(&folder, name))
    }

    /// The files whose path is `bare` with an extension, sorted. It looks at their folder again only if it knows of none.
    pub(crate) fn namesakes(&mut self, bare: &str) -> Vec<String> {
        let (folder, name) = (beside(bare, ""), bare.rsplit('/').next().unwrap_or_default());
        let known = |assets: &Self| {
            let start = format!("{name}.");
            let names = assets.listings.get(&folder).into_iter().flat_map(|names| names.range(start.clone()..));
            let names = names.take_while(|other| other.starts_with(&start)).filter(|other| stem(other) == name);
            Vec::from_iter(names.map(|other| join(&folder, other)))
        };
        let found = known(self);
        if found.is_empty() && self.list(&folder).is_ok() { known(self) } else { found }
    }

    fn find(&mut self, path: &str) -> Result<()> {
        let real = self.real_path(path)?;
        if tidy(&real) == path {
            return Ok(());
        }
        Err(Error::new(format!("the letter case is wrong: the file is `{real}`")))
    }

    /// Checks each step of a tidy path against its folder's listing, as a file system may ignore letter case.
    pub(crate) fn real_path(&mut self, path: &str) -> Result<String> {
        Limit::PathLength.check(path.len())?;
        let first = path.split('/').next().unwrap_or_default();
        if self.is_confined && (path.starts_with('/') || first == ".." || first.ends_with(':')) {
            return Err(Error::new("this is outside the folder of the game's files, which is all that a game reads"));
        }
        let mut real = String::from(if path.starts_with('/') { "/" } else { "" });
        for name in path.split('/').filter(|name| !name.is_empty()) {
            if real.is_empty() && name.ends_with(':') {
                // With no slash, Windows would list the current folder on that drive.
                real = join(name, "");
                continue;
            }
            if name == ".." || self.listings.get(&real).is_some_and(|names| names.contains(name)) {
                real = join(&real, name);
                continue;
            }
            let names = self.read_listing(&real)?;
            let lower = name.to_lowercase();
            let found = names.get(name).or_else(|| names.iter().find(|other| other.to_lowercase() == lower));
            real = join(&real, found.ok_or_else(|| Error::unknown("file or folder", name, names))?);
        }
        Ok(real)
    }

    fn read_listing(&mut self, folder: &str) -> Result<&BTreeSet<String>> {
        let names = self.source.list(folder).map_err(|error| Error::new(format!("cannot open its folder: {error}")))?;
        Ok(self.listings.entry(folder.into()).insert_entry(names.into_iter().collect()).into_mut())
    }
}

/// No files at all.
impl Default for Assets {
    fn default() -> Self {
        Self::new(Memory(Default::default()))
    }
}

pub(crate) fn decode_text(bytes: &[u8], file: &str) -> Result<String> {
    #[cfg(not(target_family = "wasm"))]
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    #[cfg(target_family = "wasm")]
    let (text, malformed) = crate::page::text_of(bytes);
    if malformed {
        let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)).unwrap_or(0) + 1;
        return Err(Error::new("this is not UTF-8 text: save it as UTF-8").in_file(file).at_line(line as u32));
    }
    Ok(text.into_owned())
}

pub(crate) fn parse_ron<T: DeserializeOwned>(text: &str, file: &str) -> Result<T> {
    let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    options
        .from_str(&with_line_feeds(text))
        .map_err(|error| Error::new(error.code).in_file(file).at_line(error.span.start.line as u32))
}

/// To RON and Fluent a lone CR ends no line, so a comment would run on past it. A text of two lines would keep one.
pub(crate) fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// `path` with forward slashes, and with `.` and `..` resolved as far as they can be.
pub(crate) fn tidy(path: &str) -> String {
    let mut steps = Vec::new();
    for step in path.split(['/', '\\']).filter(|step| !matches!(*step, "" | ".")) {
        if step == ".." && steps.last().is_some_and(|last| *last != "..") {
            steps.pop();
        } else {
            steps.push(step);
        }
    }
    let root = if path.starts_with(['/', '\\']) { "/" } else { "" };
    format!("{root}{}", steps.join("/"))
}

pub(super) fn join(folder: &str, name: &str) -> String {
    let slash = if folder.is_empty() || folder.ends_with('/') { "" } else { "/" };
    format!("{folder}{slash}{name}")
}

/// The path that `reference` means when it is written in the file `from`.
pub(crate) fn beside(from: &str, reference: &str) -> String {
    let is_absolute = reference.starts_with(['/', '\\']) || reference.get(1..2) == Some(":");
    if is_absolute { tidy(reference) } else { tidy(&format!("{from}/../{reference}")) }
}

/// The extension of `path` in lower case, without the dot.
pub(crate) fn extension(path: &str) -> String {
    std::path::Path::new(path).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The name of a file, without its folder or extension.
pub(crate) fn stem(path: &str) -> &str {
    std::path::Path::new(path).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}
