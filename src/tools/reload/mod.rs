//! Bringing edited files into the running game.

mod apply;
mod place;
mod watch;

pub(super) use watch::Watch;

use crate::{
    Error, Result,
    app::Run,
    assets::{Version, Versions},
    render::Gpu,
};
use place::Place;
use serde::Serialize;
use std::collections::BTreeMap;

/// Keeps the game on the last good version of each file.
pub(crate) struct Reloader {
    versions: Versions,
    /// What has been edited, and has not been taken in. One of these may need another, so each edit tries them again.
    waiting: BTreeMap<String, Version>,
    /// Why they are waiting.
    pub faults: Vec<Error>,
    /// The map or the game's own state was busy, and has yet to be opened again.
    is_place_stale: bool,
}

impl Reloader {
    pub fn new<G: 'static>(run: &mut Run<G>) -> Self {
        let versions = run.stack.context_mut().assets.pin();
        Self { versions, waiting: BTreeMap::new(), faults: Vec::new(), is_place_stale: false }
    }

    /// Takes in as many of these edits as leave the game sound.
    pub fn take<G: Serialize + 'static>(
        &mut self,
        run: &mut Run<G>,
        mut gpu: Option<&mut Gpu>,
        edits: impl IntoIterator<Item = (String, Version)>,
    ) {
        for (path, version) in edits {
            // A file that has not been read yet has its last good version in the source.
            let known = self.versions.under(&path).contains(&path);
            let good = if known {
                self.versions.get(&path)
            } else {
                run.stack.context_mut().assets.bytes(&path).ok().map(Into::into)
            };
            self.versions.set(&path, good.clone());
            match version == good {
                true => self.waiting.remove(&path),
                false => self.waiting.insert(path, version),
            };
        }
        self.faults.clear();
        let all: Vec<_> = std::mem::take(&mut self.waiting).into_iter().collect();
        if all.len() > 1 && self.attempt(run, gpu.as_deref_mut(), &all).is_ok() {
            return;
        }
        for edit in all {
            if let Err(fault) = self.attempt(run, gpu.as_deref_mut(), std::slice::from_ref(&edit)) {
                self.faults.push(fault.in_file(&edit.0));
                self.waiting.extend([edit]);
            }
        }
    }

    /// Opens the map again once whatever covered it has gone. Call it between ticks.
    pub fn catch_up<G: Serialize + 'static>(&mut self, run: &mut Run<G>) {
        if let Some(place) = self.is_place_stale.then(|| Place::of(run)).flatten() {
            self.is_place_stale = false;
            self.faults.extend(place.reopen(run).err());
        }
    }

    fn attempt<G: Serialize + 'static>(
        &mut self,
        run: &mut Run<G>,
        mut gpu: Option<&mut Gpu>,
        edits: &[(String, Version)],
    ) -> Result<()> {
        // An editor empties a file before it fills it, and an empty script would compile.
        let is_cut_short = |(path, new): &&(String, Version)| {
            new.as_ref().is_some_and(|it| it.is_empty()) && self.versions.get(path).is_some()
        };
        if let Some((path, _)) = edits.iter().find(is_cut_short) {
            return Err(Error::new("the file is empty").in_file(path));
        }
        let paths: Vec<_> = edits.iter().map(|edit| edit.0.as_str()).collect();
        let good: Vec<_> = edits.iter().map(|(path, new)| self.versions.set(path, new.clone())).collect();
        let (place, mut has_moved) = (Place::of(run), false);
        let result = apply::files(run, gpu.as_deref_mut(), &paths).and_then(|needs_reopening| {
            has_moved = needs_reopening;
            self.is_place_stale |= needs_reopening && place.is_none();
            place.iter().filter(|_| needs_reopening).try_for_each(|place| place.reopen(run))
        });
        if result.is_err() {
            paths.iter().zip(good).for_each(|(path, good)| _ = self.versions.set(path, good));
            // These are the files that the game was running on.
            _ = apply::files(run, gpu, &paths);
            _ = place.iter().filter(|_| has_moved).try_for_each(|place| place.reopen(run));
        }
        result
    }
}
