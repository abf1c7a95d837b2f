//! Cutting a long run down to what leads to a fault.

use super::{
    Finding,
    lookout::{Kind, Sighting},
};
use crate::{Replay, Settings, Ticks, app::Run, save::Files, secs};

/// The most that is spent on one finding, in tries and in ticks.
const MOST_TRIES: u32 = 100;
const MOST_TICKS: u32 = 400_000;
/// How much of a soft lock is left in, to show it.
const SHOWN: Ticks = secs(10.0);

/// The player's files just after an autosave.
#[derive(Clone)]
pub(super) struct Checkpoint {
    tick: u32,
    settings: Settings,
    saves: Files,
}

impl Checkpoint {
    pub fn of<G: 'static>(run: &Run<G>) -> Self {
        let cx = run.stack.context();
        Self { tick: run.replay.ticks().0, settings: cx.settings.clone(), saves: Files::copied_from(&cx.storage) }
    }
}

type Trial<'a> = &'a dyn Fn(&Replay, Ticks) -> Option<(Sighting, Replay)>;

/// Starts from the latest save that still leads there, and then drops ever smaller stretches while that holds.
pub(super) fn shorten(whole: &Replay, sighting: &Sighting, checkpoints: &[Checkpoint], trial: Trial) -> Finding {
    let mut best = (sighting.clone(), whole.clone());
    best.1.truncate(sighting.at.0 + 1);
    let from_save =
        |it: &Checkpoint| trial(&best.1.resumed_at(it.tick, it.settings.clone(), it.saves.clone()), Ticks(u32::MAX));
    best = checkpoints.iter().rev().filter(|it| it.tick <= sighting.since.0).find_map(from_save).unwrap_or(best);

    let (mut length, mut tries, mut ticks) = (best.0.since.0 / 2, 0, 0);
    while length >= 8 {
        let mut from = 1;
        while from + length < best.0.since.0 && tries < MOST_TRIES && ticks < MOST_TICKS {
            let mut shorter = best.1.clone();
            shorter.cut(from..from + length);
            (tries, ticks) = (tries + 1, ticks + shorter.ticks().0);
            // What is noticed at a glance may be noticed a little later.
            shorter.lengthen(secs(1.0));
            match trial(&shorter, best.0.since).filter(|found| found.0.since < best.0.since) {
                Some(found) => best = found,
                None => from += length,
            }
        }
        length /= 2;
    }
    let (last, mut replay) = best;
    replay.truncate(if last.kind == Kind::SoftLock { last.since.0 + SHOWN.0 } else { last.at.0 });
    Finding { error: sighting.error.clone(), tick: sighting.at, replay }
}
