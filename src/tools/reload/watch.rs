//! Noticing that files on disk have changed.

use super::Reloader;
use crate::{
    Error, Result,
    assets::{Version, Versions},
    tools::formats::Format,
};
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, channel},
    time::{Duration, Instant},
};

/// An editor saves in several steps, so files are read once it has done nothing for this long.
const QUIET: Duration = Duration::from_millis(25);
/// No more than this is kept of the last good versions. A file past it that breaks has none to fall back on.
const MOST_KEPT_BYTES: usize = 256 << 20;

pub(crate) struct Watch {
    root: PathBuf,
    versions: Versions,
    news: Receiver<notify::Result<notify::Event>>,
    /// Files and folders.
    touched: BTreeSet<String>,
    last_touch: Instant,
    _watcher: RecommendedWatcher,
}

impl Watch {
    /// Also gives `reloader` the files as they are now, to fall back on.
    pub fn new(root: &Path, reloader: &Reloader) -> Result<Self> {
        let failed = |cause: &dyn std::fmt::Display| {
            Error::new(format!("cannot watch for edits: {cause}")).in_file(root.display())
        };
        let (root, (sender, news)) = (root.canonicalize().map_err(|error| failed(&error))?, channel());
        let mut watcher = notify::recommended_watcher(sender).map_err(|error| failed(&error))?;
        watcher.watch(&root, RecursiveMode::Recursive).map_err(|error| failed(&error))?;
        let (versions, touched, last_touch) = (reloader.versions.clone(), BTreeSet::new(), Instant::now());
        let (watch, mut kept) = (Self { root, versions, news, touched, last_touch, _watcher: watcher }, 0);
        for path in watch.files_under("") {
            if let Some(bytes) = (kept < MOST_KEPT_BYTES).then(|| watch.read(&path)).flatten() {
                kept += bytes.len();
                watch.versions.set(&path, Some(bytes));
            }
        }
        Ok(watch)
    }

    /// What has been saved since it was last asked.
    pub fn edits(&mut self) -> Vec<(String, Version)> {
        for event in self.news.try_iter().flatten().filter(|event| !matches!(event.kind, EventKind::Access(_))) {
            let inside = event.paths.iter().filter_map(|path| path.strip_prefix(&self.root).ok()?.to_str());
            self.touched.extend(inside.map(|path| path.replace('\\', "/")));
            self.touched.extend(event.need_rescan().then(String::new));
            self.last_touch = Instant::now();
        }
        if self.last_touch.elapsed() < QUIET {
            return Vec::new();
        }
        // A folder that is moved in or out is one event for all its files.
        let touched = std::mem::take(&mut self.touched);
        let paths = touched.iter().flat_map(|path| self.files_under(path).into_iter().chain(self.versions.under(path)));
        BTreeSet::from_iter(paths).into_iter().map(|path| (path.clone(), self.read(&path))).collect()
    }

    fn read(&self, path: &str) -> Version {
        fs::read(self.root.join(path)).ok().map(Into::into)
    }

    /// The game's files at or under `path`. Links to folders are not followed.
    fn files_under(&self, path: &str) -> Vec<String> {
        let (mut found, mut unseen) = (Vec::new(), vec![path.to_owned()]);
        while let Some(path) = unseen.pop() {
            let whole = self.root.join(&path);
            if path.split('/').any(|name| name.starts_with(['.', '#'])) {
                continue;
            } else if whole.symlink_metadata().is_ok_and(|about| about.is_dir()) {
                let names = fs::read_dir(whole)
                    .into_iter()
                    .flatten()
                    .flatten()
                    .filter_map(|it| it.file_name().into_string().ok());
                unseen.extend(names.map(|name| if path.is_empty() { name } else { format!("{path}/{name}") }));
            } else if Format::of(&path).is_some() && whole.is_file() {
                found.push(path);
            }
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{App, Storage, state::State};

    struct Idle;
    impl State for Idle {}

    #[test]
    fn each_way_of_saving_is_one_edit() {
        let home = tempfile::tempdir().unwrap();
        let at = |name: &str| home.path().join(name);
        fs::create_dir(at("maps")).unwrap();
        fs::write(at("maps/a.tmx"), "first").unwrap();
        let reloader = Reloader::new(&mut App::new(Idle).start(0, Storage::memory()));
        let mut watch = Watch::new(home.path(), &reloader).unwrap();
        let mut expect = |path: &str, text: Option<&str>| {
            let wanted = (path.to_owned(), text.map(|text| text.as_bytes().into()));
            let mut edits = (0..6000).flat_map(|_| (std::thread::sleep(Duration::from_millis(5)), watch.edits()).1);
            assert!(edits.any(|edit| (assert!(edit.0.ends_with(".tmx")), edit == wanted).1), "{wanted:?}");
        };
        fs::write(at("maps/a.tmx"), "in place").unwrap();
        expect("maps/a.tmx", Some("in place"));
        fs::write(at("maps/a.tmx.Xq3f"), "renamed over").unwrap();
        fs::rename(at("maps/a.tmx.Xq3f"), at("maps/a.tmx")).unwrap();
        expect("maps/a.tmx", Some("renamed over"));
        fs::rename(at("maps/a.tmx"), at("maps/a.tmx~")).unwrap();
        fs::write(at("maps/a.tmx"), "after a backup").unwrap();
        expect("maps/a.tmx", Some("after a backup"));
        fs::rename(at("maps"), at(".trash")).unwrap();
        expect("maps/a.tmx", None);
    }
}
