//! The pages that are only read: states, scripts, minds and frame times.

use super::{
    Act,
    actors::title,
    subject::Subject,
    widgets::{Graph, Ink, Line},
};
use crate::{field::CharacterId, render::Stats, scene::ActorId};
use std::{collections::VecDeque, panic::Location, path::Path, time::Duration};

/// What one frame took.
#[derive(Clone, Copy, Default)]
pub(in crate::tools) struct Sample {
    pub tick: Duration,
    pub draw: Duration,
    pub stats: Stats,
}

impl Sample {
    pub(super) fn milliseconds(&self) -> [f32; 2] {
        [self.tick, self.draw].map(|time| time.as_secs_f32() * 1000.0)
    }
}

pub(super) fn keep(samples: &mut VecDeque<Sample>, sample: Sample) {
    samples.push_back(sample);
    samples.drain(..samples.len().saturating_sub(Graph::FRAMES));
}

pub(super) fn states(game: &Subject) -> Vec<Line> {
    let mut lines = vec![Line::heading("Top first", format!("tick {}", game.ticks.0))];
    let mut is_hidden = false;
    for state in game.states.iter().rev() {
        let (doing, seen) = (if state.runs { "runs" } else { "waits" }, if is_hidden { ", hidden" } else { "" });
        let ink = if state.runs { Ink::Plain } else { Ink::Dim };
        lines.push(Line { ink, ..Line::new(state.name, format!("{doing}{seen}, age {}", state.age.0)).indented() });
        is_hidden |= state.is_opaque;
    }
    if let Some(site) = game.site {
        let cell = site.field[CharacterId::HERO].cell();
        lines.push(Line::heading(&site.path, format!("hero at {},{}", cell.x, cell.y)));
    }
    lines.extend(["F6 pause, F7 step, F8 fast", "F1 shapes, F2 walls, F12 close"].map(Line::note));
    lines
}

pub(super) fn scripts(game: &Subject) -> Vec<Line> {
    let mut lines = Vec::new();
    for talk in &game.talks {
        let event = talk.dialogue.event();
        lines.push(Line::heading(talk.dialogue.node().unwrap_or("(ended)"), talk.role));
        lines.extend((!event.map.is_empty()).then(|| Line::new("event", &event.event).indented()));
        lines.push(Line::new("at", &talk.place).indented());
        lines.push(Line::new("waits for", talk.dialogue.awaited()).indented());
    }
    for state in game.states.iter().rev().filter(|state| !state.scripts.is_empty()) {
        lines.push(Line::heading(state.name, if state.runs { "Rust" } else { "Rust, paused" }));
        // A loop may have started thousands of tweens.
        for alike in state.scripts.chunk_by(PartialEq::eq) {
            let (origin, blocks_update) = alike[0];
            let count = if alike.len() > 1 { format!("{} in ", alike.len()) } else { String::new() };
            let kind = if blocks_update { "foreground" } else { "background" };
            lines.push(Line::new(short(origin), format!("{count}{kind}")).indented());
        }
    }
    if lines.is_empty() { vec![Line::note("No script is running.")] } else { lines }
}

/// The file with one folder, as the whole path of a crate's would not fit.
fn short(origin: &Location) -> String {
    let parts: Vec<_> = Path::new(origin.file()).iter().filter_map(|part| part.to_str()).collect();
    format!("{}:{}", parts[parts.len().saturating_sub(2)..].join("/"), origin.line())
}

pub(super) fn minds(game: &Subject, selected: ActorId) -> Vec<Line> {
    let lines = game.unhidden().filter_map(|actor| {
        let (thought, id) = (actor.thought()?, actor.id());
        Some(Line { act: Some(Act::Select(id)), is_selected: id == selected, ..Line::new(title(game, actor), thought) })
    });
    let lines: Vec<_> = lines.collect();
    if lines.is_empty() { vec![Line::note("No actor in view has a thought.")] } else { lines }
}

pub(super) fn frame(game: &Subject, samples: &VecDeque<Sample>) -> Vec<Line> {
    let [tick, draw] = [0, 1].map(|part| {
        let times = samples.iter().map(|sample| sample.milliseconds()[part]);
        let mean = times.clone().sum::<f32>() / samples.len().max(1) as f32;
        format!("{mean:.2} ms, worst {:.1}", times.fold(0.0, f32::max))
    });
    let stats = samples.back().map(|sample| sample.stats).unwrap_or_default();
    vec![
        Line::new("Ticks (yellow)", tick),
        Line::new("Drawing (blue)", draw),
        Line::new("Draw calls", stats.draw_calls),
        Line::new("Quads", stats.quads),
        Line::new("Uploaded", format!("{} bytes", stats.uploaded_bytes)),
        Line::new("Images", stats.images),
        Line::new("Atlas pages", stats.pages),
        Line::new("Actors", game.scene.actor_count()),
    ]
}
