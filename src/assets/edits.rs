//! Taking in files that have been edited while a game runs.

use super::{Assets, Image, Sheet, Source, document::Document, files::join};
use std::{borrow::Cow, cell::RefCell, collections::BTreeMap, io, rc::Rc, sync::Weak};

/// The contents of a file, or `None` if it is not there.
pub(crate) type Version = Option<Rc<[u8]>>;

/// The versions of files that the game is to see, whatever is in their source by now.
#[derive(Clone, Default)]
pub(crate) struct Versions(Rc<RefCell<BTreeMap<String, Version>>>);

impl Versions {
    /// Gives the version that it replaces.
    pub fn set(&self, path: &str, version: Version) -> Version {
        self.0.borrow_mut().insert(path.into(), version).flatten()
    }

    pub fn get(&self, path: &str) -> Version {
        self.0.borrow().get(path).cloned().flatten()
    }

    /// The paths at or under `path`.
    pub fn under(&self, path: &str) -> Vec<String> {
        let (all, folder) = (self.0.borrow(), join(path, ""));
        all.keys().filter(|other| *other == path || other.starts_with(&folder)).cloned().collect()
    }
}

struct Pinned {
    versions: Versions,
    source: Box<dyn Source>,
}

impl Source for Pinned {
    fn read(&self, path: &str) -> io::Result<Cow<'static, [u8]>> {
        match self.versions.0.borrow().get(path) {
            Some(Some(bytes)) => Ok(bytes.to_vec().into()),
            Some(None) => Err(io::ErrorKind::NotFound.into()),
            None => self.source.read(path),
        }
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let (versions, prefix) = (self.versions.0.borrow(), join(folder, ""));
        let inside = versions.range(prefix.clone()..).map_while(|(path, it)| Some((path.strip_prefix(&prefix)?, it)));
        let pinned = inside.filter(|it| it.1.is_some()).filter_map(|it| it.0.split('/').next()).map(String::from);
        let mut names: Vec<_> = pinned.collect();
        match self.source.list(folder) {
            Ok(others) => names.extend(others.into_iter().filter(|name| !versions.contains_key(&join(folder, name)))),
            Err(error) if names.is_empty() => return Err(error),
            Err(_) => {}
        }
        Ok(names)
    }
}

impl Assets {
    /// From now on, what is put in the result is read in the place of the source's own files.
    pub(crate) fn pin(&mut self) -> Versions {
        let versions = Versions::default();
        let source = std::mem::replace(&mut self.source, Self::default().source);
        self.source = Box::new(Pinned { versions: versions.clone(), source });
        versions
    }

    /// Whether a file is well-formed XML or JSON.
    pub(crate) fn check_document(&mut self, path: &str) -> crate::Result<()> {
        Document::read(self, path, &Default::default())?.parse().map(drop)
    }

    /// Forgets what it knew of these files, and repaints the pictures in use that came from them. Says whether that was
    /// all it took: it is not if a picture has changed its size.
    pub(crate) fn refresh(&mut self, paths: &[&str]) -> crate::Result<bool> {
        self.listings.clear();
        let mut is_whole = true;
        for &path in paths {
            self.sounds.remove(path);
            if let Some(old) = self.images.get(path).and_then(Weak::upgrade) {
                let known = self.images.remove(path);
                let new = self.image(path).inspect_err(|_| self.images.extend(known.map(|it| (path.into(), it))))?;
                is_whole &= Image::whole(old).repaint(&new);
            }
        }
        let in_use = self.sheets.iter().filter_map(|(path, it)| Some((path.clone(), Sheet::of(it.upgrade()?))));
        let sheets: BTreeMap<_, _> = in_use.chain(self.edited_sheets.clone()).collect();
        for (path, old) in sheets.into_iter().filter(|it| paths.iter().any(|path| Sheet::may_read(&it.0, path))) {
            let new = self.read_sheet(&path).map_err(|error| error.in_file(&path))?;
            is_whole &= old.repaint(&new);
            self.edited_sheets.insert(path, new);
        }
        Ok(is_whole)
    }
}
