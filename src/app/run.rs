//! One playing of a game, whoever drives it.

use super::{Nudge, Replay, trace::Tracer};
use crate::{
    Error, Random, Result,
    flags::Flags,
    input::Event,
    render::Gpu,
    save,
    settings::SettingsFile,
    state::{Stack, StateStack},
    story::MapState,
};
use serde::Serialize;
use std::hash::Hasher;

/// What the game was read from, so that it can be read again.
#[cfg_attr(not(feature = "tools"), expect(dead_code))]
pub(crate) struct Sources {
    pub dialogue: Option<String>,
    /// The name and the text of the script that the command line has made.
    pub extra_yarn: Option<(String, String)>,
    pub theme: Option<String>,
    pub language: String,
}

pub(crate) struct Run<G> {
    #[cfg_attr(not(feature = "tools"), expect(dead_code))]
    pub sources: Sources,
    pub stack: Stack<G>,
    /// Everything that has decided the game so far.
    pub replay: Replay,
    /// For the next tick.
    events: Vec<Event>,
    pub nudges: Vec<Nudge>,
    pub(super) tracer: Tracer,
    settings: SettingsFile,
    /// How many of the reported faults have been printed.
    faults_told: usize,
    /// None are printed.
    pub is_quiet: bool,
}

impl<G: Serialize + 'static> Run<G> {
    pub fn new(stack: Stack<G>, replay: Replay, settings: SettingsFile, sources: Sources) -> Self {
        let (events, nudges, tracer) = Default::default();
        Self { sources, stack, replay, events, nudges, tracer, settings, faults_told: 0, is_quiet: false }
    }

    pub fn send(&mut self, event: Event) {
        // A mouse can report a thousand times a second, and a tick sees only where it ended up.
        self.events.pop_if(|last| matches!((&*last, &event), (Event::Point(_), Event::Point(_))));
        self.events.push(event);
    }

    #[cfg(feature = "tools")]
    pub fn nudge(&mut self, nudge: Nudge) {
        self.nudges.push(nudge);
    }

    /// The GPU draws the thumbnail of any save, and makes no other difference.
    pub fn tick(&mut self, gpu: Option<&mut Gpu>) -> Result<()> {
        // First, so that a tick which panics is in the replay.
        self.replay.record_tick(&self.events, &self.nudges);
        let nudged = self.nudges.drain(..).try_for_each(|nudge| nudge.apply(self.stack.context_mut()));
        let result = nudged.and(self.stack.tick(&self.events)).and_then(|()| save::after_tick(&mut self.stack, gpu));
        self.events.clear();
        let cx = self.stack.context();
        let untold = cx.faults.iter().skip(std::mem::replace(&mut self.faults_told, cx.faults.len()));
        untold.filter(|_| !self.is_quiet).for_each(|fault| super::warnings::print(&format!("error: {fault}")));
        // A browser writes no replay.
        if cfg!(not(target_family = "wasm")) {
            self.tracer.note(cx, &mut self.replay.trace);
        }
        self.settings.follow(&cx.settings);
        result
    }

    /// Plays the ticks of `replay`, and calls `after_tick` after each.
    pub fn play(
        &mut self,
        replay: &Replay,
        mut gpu: Option<&mut Gpu>,
        mut after_tick: impl FnMut(&mut Self, Option<&mut Gpu>) -> Result<()>,
    ) -> Result<()> {
        self.stack.context_mut().take_failure()?;
        for (events, nudges) in replay.each_tick() {
            self.events.extend(events);
            self.nudges.extend(nudges);
            // A game that has ended goes on only if a save is loaded.
            if self.stack.is_empty() && self.nudges.is_empty() {
                break;
            }
            self.tick(gpu.as_deref_mut())?;
            after_tick(self, gpu.as_deref_mut())?;
        }
        Ok(())
    }

    /// A digest of the game's data, its flags, its map, the open states and the random numbers that the rules use.
    pub fn hash(&self) -> Result<u64> {
        let cx = self.stack.context();
        digest(ron::to_string(&cx.game), (&cx.flags, cx.map_state(), self.stack.states(), &cx.random))
            .map_err(|error| Error::new(format!("cannot serialise the game's data: {error}")))
    }
}

/// Not generic, so that the engine's own data is not compiled for each game.
fn digest(game: ron::Result<String>, rest: (&Flags, Option<MapState>, Vec<&str>, &Random)) -> ron::Result<u64> {
    let mut hasher = fnv::FnvHasher::default();
    [game?, ron::to_string(&rest)?].iter().for_each(|text| hasher.write(text.as_bytes()));
    Ok(hasher.finish())
}
