//! What a monkey comes back with.

use crate::{
    Error, Replay, Result, Ticks,
    app::Run,
    flags::EventId,
    story::{self, Plan, Trail, events::Subject},
};
use serde::Serialize;
use std::{collections::BTreeMap, fmt};

/// What a [`Monkey`](super::Monkey) found, and what it never reached. It prints as a report.
///
/// ```no_run
/// # use tallgrass::{prelude::*, tools::Monkey};
/// # fn game() -> App { App::new(Overworld::new("home")) }
/// let outing = Monkey::new(game).play(secs(3600.0))?;
/// assert!(outing.findings.is_empty() && outing.unreached_maps.is_empty(), "{outing}");
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outing {
    /// The faults, in the order in which they came up.
    pub findings: Vec<Finding>,
    /// The ids of the maps that it never entered.
    pub unreached_maps: Vec<String>,
    /// The events that it never set off, on the maps that it did enter.
    pub unreached_events: Vec<EventId>,
    /// The numbers of the lines and options that it was never shown, by file.
    pub unreached_lines: BTreeMap<String, Vec<u32>>,
    /// The whole run.
    pub replay: Replay,
    /// The [digest](crate::testing::Playtest::hash) of how the game ended up, or 0 if a panic left none to take.
    pub hash: u64,
}

/// A fault that a [`Monkey`](super::Monkey) came across.
///
/// ```no_run
/// # use tallgrass::{prelude::*, tools::Monkey};
/// # fn game() -> App { App::new(Overworld::new("home")) }
/// if let Some(finding) = Monkey::new(game).play(secs(600.0))?.findings.first() {
///     finding.replay.save("fault.replay")?;
///     panic!("{finding}");
/// }
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// What went wrong, and where.
    pub error: Error,
    /// How far into the whole run that was.
    pub tick: Ticks,
    /// As short a way to it as was found, from a save if that will do.
    pub replay: Replay,
}

impl Outing {
    pub(super) fn cut_short(replay: Replay) -> Self {
        let (findings, unreached_maps, unreached_events, unreached_lines) = Default::default();
        Self { findings, unreached_maps, unreached_events, unreached_lines, replay, hash: 0 }
    }

    pub(super) fn of<G: Serialize + 'static>(run: &mut Run<G>) -> Result<Self> {
        let mut outing = Self { hash: run.hash()?, ..Self::cut_short(run.replay.clone()) };
        let cx = run.stack.context_mut();
        let trail = Trail::of(&mut cx.trail).map(std::mem::take).unwrap_or_default();
        for line in cx.story().program().lines() {
            if !trail.lines.get(line.file).is_some_and(|shown| shown.contains(&line.line)) {
                outing.unreached_lines.entry(line.file.into()).or_default().push(line.line);
            }
        }
        // A game that opens no map as an overworld has its own use for them.
        for (path, _) in story::all_maps(&mut cx.assets).iter().filter(|_| !trail.maps.is_empty()) {
            if !trail.maps.contains(&story::map_id(path)) {
                outing.unreached_maps.push(story::map_id(path));
            } else if let Ok(plan) = Plan::read(cx, path) {
                let events = plan.events.into_iter().filter(|event| !matches!(event.subject, Subject::Layer(_)));
                let deeds = events.filter(|event| event.pages.iter().any(|page| page.deed.is_some()));
                outing.unreached_events.extend(deeds.map(|event| event.id).filter(|id| !trail.events.contains(id)));
            }
        }
        outing.unreached_events.sort();
        outing.unreached_events.dedup();
        Ok(outing)
    }

    pub(super) fn unreached(&self) -> String {
        let events = self.unreached_events.chunk_by(|a, b| a.map == b.map).map(|events| {
            let map = Some(events[0].map.as_str()).filter(|map| !map.is_empty()).unwrap_or("every map");
            format!("events of {map}: {}", Vec::from_iter(events.iter().map(|id| id.event.as_str())).join(", "))
        });
        let lines = self.unreached_lines.iter().map(|(file, lines)| {
            let runs = lines.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
                [first, .., last] => format!("{first}-{last}"),
                _ => run[0].to_string(),
            });
            format!("lines of {file}: {}", Vec::from_iter(runs).join(", "))
        });
        let maps = (!self.unreached_maps.is_empty()).then(|| format!("maps: {}", self.unreached_maps.join(", ")));
        let rows: String = maps.into_iter().chain(events).chain(lines).map(|row| format!("  {row}\n")).collect();
        if rows.is_empty() { rows } else { format!("Never reached:\n{rows}") }
    }
}

impl fmt::Display for Outing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.findings.iter().try_for_each(|finding| writeln!(f, "{finding}"))?;
        f.write_str(&self.unreached())
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n  at tick {}", self.error, self.tick.0)
    }
}
