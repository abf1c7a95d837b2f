//! A player who presses buttons at random, and notices what goes wrong.

mod command;
mod explorer;
mod hands;
mod lookout;
mod outing;
mod shorten;

pub(super) use command::{Options, run};
pub use outing::{Finding, Outing};

use super::crash::caught;
use crate::{
    App, Random, Replay, Result, Storage, Ticks,
    app::{Nudge, Run, Start},
    save::Slot,
    secs,
    state::StateStack,
    story::Trail,
};
use hands::Hands;
use lookout::Lookout;
use serde::Serialize;
use shorten::Checkpoint;

/// How often it begins again, if the game keeps ending with no save to go back to.
const MOST_BEGINNINGS: u32 = 20;
/// Loading closes every state, which would hide a slow leak if it came after every save.
const LOADING_CHANCE: f32 = 0.15;

/// Plays a game by seeded random input, drawn to the events and doors that it has tried least, and saving and loading as
/// it goes. It finds panics, script errors, growing numbers of actors, and soft locks.
///
/// ```
/// # use tallgrass::{prelude::*, tools::Monkey};
/// # struct Title;
/// # impl State for Title {}
/// # fn game() -> App { App::new(Title) }
/// let outing = Monkey::new(game).seed(7).play(secs(60.0))?;
/// assert!(outing.findings.is_empty(), "{outing}");
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[must_use = "a monkey does nothing until `Monkey::play` is called"]
pub struct Monkey<'a, G> {
    game: Box<dyn Fn() -> App<G> + 'a>,
    seed: u64,
    start: Start,
}

/// One game, from its beginning.
struct Attempt<G> {
    run: Run<G>,
    lookout: Lookout,
    /// The latest load and the saves since, from which a finding may be replayed. A save lacks such things as where a
    /// menu's cursor was, so it may lead elsewhere, but a load cannot.
    checkpoints: Vec<Checkpoint>,
    is_loading: bool,
    /// When it next saves.
    save_at: u32,
    is_saving: bool,
    findings: Vec<(lookout::Sighting, Vec<Checkpoint>)>,
}

impl<'a, G: Default + Serialize + 'static> Monkey<'a, G> {
    /// A monkey for the game that `game` makes. It calls that again for each try at shortening a replay.
    pub fn new(game: impl Fn() -> App<G> + 'a) -> Self {
        Self { game: Box::new(game), seed: 0, start: Start::default() }
    }

    /// Decides both the game's random numbers and the monkey's. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Plays for this much game time, or until something is found that the game cannot go on from.
    ///
    /// # Errors
    /// If the game cannot start.
    pub fn play(self, length: Ticks) -> Result<Outing> {
        let mut random = Random::new(self.seed).fork();
        let mut attempt = self.attempt(length, &mut random)?;
        for _ in 1..MOST_BEGINNINGS {
            if !attempt.findings.is_empty() || attempt.run.replay.ticks() >= length {
                break;
            }
            attempt = self.attempt(length, &mut random)?;
        }
        let Attempt { mut run, findings, .. } = attempt;
        let shorten = |(sighting, checkpoints): (_, Vec<_>)| {
            shorten::shorten(&run.replay, &sighting, &checkpoints, &|replay, before| {
                self.try_again(replay, &sighting, before)
            })
        };
        let findings = findings.into_iter().map(shorten).collect();
        // A panic may have left the game half changed.
        let outing = caught(true, || Outing::of(&mut run)).flatten();
        Ok(Outing { findings, ..outing.unwrap_or_else(|_| Outing::cut_short(run.replay)) })
    }

    fn attempt(&self, length: Ticks, random: &mut Random) -> Result<Attempt<G>> {
        let mut app = (self.game)();
        app.start = self.start.clone();
        let mut run = caught(true, || app.start(self.seed, Storage::memory()))?;
        run.is_quiet = true;
        run.stack.context_mut().take_failure()?;
        run.stack.context_mut().trail = Some(Box::<Trail>::default());
        let (lookout, checkpoints, findings) = Default::default();
        let mut attempt =
            Attempt { run, lookout, checkpoints, save_at: secs(10.0).0, is_saving: false, is_loading: false, findings };
        let mut hands = Hands::new(random.fork());
        while attempt.run.replay.ticks() < length && attempt.decide(&mut hands, random) && attempt.tick() {}
        Ok(attempt)
    }

    /// Plays `replay` until the same thing is sighted, and gives that with its own recording. It gives up once that could
    /// not have begun `before` this tick, as a soft lock takes minutes to be sure of.
    fn try_again(
        &self,
        replay: &Replay,
        wanted: &lookout::Sighting,
        before: Ticks,
    ) -> Option<(lookout::Sighting, Replay)> {
        let (mut run, mut lookout) = ((self.game)().start_as_in(replay).ok()?, Lookout::default());
        run.is_quiet = true;
        for (events, nudges) in replay.each_tick() {
            if lookout.earliest(wanted, run.replay.ticks()) >= before {
                break;
            }
            events.for_each(|event| run.send(event));
            nudges.for_each(|nudge| run.nudge(nudge));
            for sighting in lookout.tick(&mut run) {
                if sighting.is_like(wanted) {
                    return Some((sighting, run.replay));
                } else if sighting.is_final() {
                    return None;
                }
            }
        }
        None
    }
}

impl<G: Serialize + 'static> Attempt<G> {
    /// Queues what it does in the next tick. `false` if the game is over for good.
    fn decide(&mut self, hands: &mut Hands, random: &mut Random) -> bool {
        let (cx, now) = (self.run.stack.context(), self.run.replay.ticks().0);
        let has_saved = self.is_saving && !cx.is_autosave_due();
        if std::mem::take(&mut self.is_loading) {
            self.checkpoints = vec![Checkpoint::of(&self.run)];
        } else if has_saved {
            self.checkpoints.truncate(1);
            self.checkpoints.push(Checkpoint::of(&self.run));
            (self.is_saving, self.save_at) = (false, now + random.range(secs(20.0).0..secs(90.0).0));
        }
        let is_over = cx.states().is_empty();
        let wants_to_load = is_over || has_saved && (now < secs(60.0).0 || random.chance(LOADING_CHANCE));
        if wants_to_load && cx.save_contents(Slot::Auto).summary().is_some() {
            hands.let_go().for_each(|event| self.run.send(event));
            self.run.nudge(Nudge::Load(Slot::Auto));
            self.is_loading = true;
        } else if is_over {
            return false;
        } else if !self.is_saving && now >= self.save_at && cx.is_in_saved_state() {
            hands.let_go().for_each(|event| self.run.send(event));
            self.is_saving = true;
            self.run.nudge(Nudge::Autosave);
        } else {
            hands.act(cx, self.lookout.helpless).into_iter().for_each(|event| self.run.send(event));
        }
        true
    }

    /// `false` if the game cannot go on.
    fn tick(&mut self) -> bool {
        let sightings = self.lookout.tick(&mut self.run);
        let goes_on = !sightings.iter().any(lookout::Sighting::is_final);
        self.findings.extend(sightings.into_iter().map(|sighting| (sighting, self.checkpoints.clone())));
        goes_on
    }
}
