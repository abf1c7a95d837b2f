//! One playing of a game, whoever drives it.

use super::Replay;
use crate::{
    Error, Result,
    input::Event,
    render::Gpu,
    save,
    settings::SettingsFile,
    state::{Stack, StateStack},
};
use serde::Serialize;
use std::hash::Hasher;

pub(crate) struct Run<G> {
    pub stack: Stack<G>,
    /// Everything that has decided the game so far.
    pub replay: Replay,
    /// For the next tick.
    events: Vec<Event>,
    settings: SettingsFile,
    /// How many of the reported faults have been printed.
    faults_told: usize,
}

impl<G: Serialize + 'static> Run<G> {
    pub fn new(stack: Stack<G>, replay: Replay, settings: SettingsFile) -> Self {
        Self { stack, replay, events: Vec::new(), settings, faults_told: 0 }
    }

    pub fn send(&mut self, event: Event) {
        // A mouse can report a thousand times a second, and a tick sees only where it ended up.
        self.events.pop_if(|last| matches!((&*last, &event), (Event::Point(_), Event::Point(_))));
        self.events.push(event);
    }

    /// The GPU draws the thumbnail of any save, and makes no other difference.
    pub fn tick(&mut self, gpu: Option<&mut Gpu>) -> Result<()> {
        let result = self.stack.tick(&self.events).and_then(|()| save::after_tick(&mut self.stack, gpu));
        let faults = &self.stack.context().faults;
        faults.iter().skip(self.faults_told).for_each(|fault| eprintln!("error: {fault}"));
        self.faults_told = faults.len();
        self.replay.record_tick(self.events.drain(..));
        self.settings.follow(&self.stack.context().settings);
        result
    }

    /// Plays the ticks of `replay`, and calls `after_tick` after each.
    pub fn play(
        &mut self,
        replay: &Replay,
        mut gpu: Option<&mut Gpu>,
        mut after_tick: impl FnMut(&mut Self, Option<&mut Gpu>) -> Result<()>,
    ) -> Result<()> {
        for events in replay.each_tick() {
            if self.stack.is_empty() {
                break;
            }
            self.events.extend(events);
            self.tick(gpu.as_deref_mut())?;
            after_tick(self, gpu.as_deref_mut())?;
        }
        Ok(())
    }

    /// A digest of the game's data, its flags, its map, the open states and the random numbers that the rules use.
    pub fn hash(&self) -> Result<u64> {
        let cx = self.stack.context();
        let text = ron::to_string(&(&cx.game, &cx.flags, cx.map_state(), self.stack.states(), &cx.random))
            .map_err(|error| Error::new(format!("cannot serialise the game's data: {error}")))?;
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(text.as_bytes());
        Ok(hasher.finish())
    }
}
