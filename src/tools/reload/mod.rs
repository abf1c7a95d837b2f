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
                self.faults.push(blame(fault, &edit.0));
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

/// Has a fault name the edited file that brought it about.
fn blame(fault: Error, edited: &str) -> Error {
    match fault.file() {
        None => fault.in_file(edited),
        Some(_) if fault.places().any(|(file, _)| file == edited) => fault,
        Some(_) => fault.with_message(format!("{}\n  since {edited} was changed", fault.message())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{App, Assets, Storage, rpg::Tables, state::State};

    struct Idle;

    impl State for Idle {}

    #[test]
    fn a_sound_that_is_still_named_outlives_its_file() {
        let sound = include_bytes!("../../../examples/monsters/assets/sound/bump.wav").as_slice();
        let texts =
            [("theme.ron", r#"(sounds: (cursor: "a.wav"))"#), ("tables/all.ron", r#"(battle: (music: "b.wav"))"#)];
        let sounds = ["a.wav", "b.wav", "spare.wav"];
        let files = texts.map(|(path, text)| (path, text.as_bytes())).into_iter().chain(sounds.map(|it| (it, sound)));
        let mut run = App::new(Idle).assets(Assets::embedded(files)).theme("theme.ron").start(0, Storage::memory());
        let cx = run.stack.context_mut();
        let tables = Tables::read(&mut cx.assets).unwrap();
        cx.set_tables(tables);
        let mut reloader = Reloader::new(&mut run);
        reloader.take(&mut run, None, sounds.map(|path| (path.into(), None)));
        assert_eq!(Vec::from_iter(reloader.faults.iter().filter_map(Error::file)), ["a.wav", "b.wav"]);
        assert_eq!(sounds.map(|path| run.stack.context_mut().assets.sound(path).is_ok()), [true, true, false]);
    }
}
