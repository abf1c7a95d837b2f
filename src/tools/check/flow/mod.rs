//! Follows each event into its scripts, knowing which map they run on and whose they are.

mod places;

use super::{Atlas, Game, arguments::known, flags::Ledger, graph::Graph, properties::floor_scripts};
use crate::{
    Error, Result,
    error::OrNote,
    story::{
        events::{Deed, Event},
        yarn::{
            Signature,
            outline::{Act, Operand, Stage},
        },
    },
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;

/// One way in which a node comes to run.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Visit {
    node: usize,
    /// The area that is open, if that is known.
    here: Option<usize>,
    /// The area and the event whose script it is.
    owner: Option<(usize, usize)>,
    /// Whether a condition may keep it from getting this far on this map, and for this event's properties.
    is_guarded: bool,
    is_chosen: bool,
}

struct Flow<'a> {
    game: &'a mut Game,
    atlas: &'a mut Atlas,
    graph: &'a Graph<'a>,
    /// By name, and whether it is a function.
    signatures: FxHashMap<(&'a str, bool), &'a Signature>,
    /// For each node, whether it or one that it leads to may change the map.
    travels: Vec<bool>,
    /// Whether any script changes an event's sheet, whose poses then cannot be known.
    has_costumes: bool,
    seen: FxHashSet<Visit>,
    waiting: Vec<Visit>,
    ledger: Ledger,
    /// For each guarded use of a name, by node, act and argument: its first fault, or `None` once it has been found sound.
    doubts: BTreeMap<(usize, usize, usize), Option<Error>>,
}

/// Where an act is: what gives an error its file and line, and its node and its place in that, unless it is in a `when`.
#[derive(Clone, Copy)]
struct At<'a> {
    locate: &'a dyn Fn(Error) -> Error,
    act: Option<(usize, usize)>,
}

pub(super) fn follow(game: &mut Game, atlas: &mut Atlas) {
    let (program, signatures) = (game.program.clone(), game.signatures.clone());
    let graph = &Graph::of(&program);
    let outline = &graph.outline;
    let signatures = signatures.iter().map(|it| ((it.name.as_str(), it.result.is_some()), it)).collect();
    let travels = graph.leading_to(|act| matches!(act, Act::Command(name, _) if name == "transfer"));
    let (seen, waiting, ledger, doubts) = Default::default();
    let has_costumes = outline.iter().flatten().any(|stage| match &stage.act {
        Act::Command(name, words) => name == "costume" && known(words, 0) != Some("hero"),
        _ => false,
    });
    let mut flow = Flow { has_costumes, game, atlas, graph, signatures, travels, seen, waiting, ledger, doubts };
    for area in 0..flow.atlas.areas.len() {
        flow.start_on(area);
    }
    for event in flow.atlas.common_events.clone() {
        let locate = |error| program.locate_node(error, &event.id.event);
        flow.start_event(&event, Visit::default(), &locate);
    }
    let mut is_visited = vec![false; outline.len()];
    // Rust or a table may run any node that no map does.
    for node in 0..outline.len() {
        flow.drain(&mut is_visited);
        flow.waiting.extend((!is_visited[node]).then_some(Visit { node, ..Visit::default() }));
    }
    flow.drain(&mut is_visited);
    flow.game.faults.extend(flow.doubts.into_values().flatten());
    flow.ledger.gives_anything |= flow.atlas.is_partial && flow.game.has_overworld;
    flow.ledger.check(flow.game);
}

impl Flow<'_> {
    fn start_on(&mut self, area: usize) {
        let here = Visit { here: Some(area), ..Visit::default() };
        for (index, event) in self.atlas.areas[area].events.clone().iter().enumerate() {
            if self.atlas.areas[area].damaged.contains(&index) {
                self.ledger.lost_events.insert(event.id.clone());
            }
            self.start_event(event, Visit { owner: Some((area, index)), ..here }, &|error| {
                event.properties.locate(error)
            });
        }
        for (node, properties) in Vec::from_iter(floor_scripts(&self.atlas.areas[area])) {
            self.game.program.find_node(&node).map_err(|error| properties.locate(error)).or_note(&mut self.game.faults);
            // A map need not use every tile of its tilesets.
            self.visit(&node, Visit { is_guarded: true, ..here });
        }
    }

    fn start_event(&mut self, event: &Event, visit: Visit, locate: &dyn Fn(Error) -> Error) {
        for page in &event.pages {
            for act in page.when.iter().flat_map(|when| when.acts()) {
                if let Act::Call(name, arguments) = &act
                    && let [Operand::Known(node)] = &arguments[..]
                    && name.starts_with("visited")
                {
                    self.game.program.find_node(node).map_err(locate).or_note(&mut self.game.faults);
                }
                self.act(&act, visit, At { locate, act: None });
            }
            if let Some(Deed::Script(node)) = &page.deed {
                self.visit(node, visit);
            }
        }
    }

    fn visit(&mut self, title: &str, from: Visit) {
        match self.graph.node(title).map(|node| Visit { node, ..from }) {
            Some(visit) => self.waiting.extend(self.seen.insert(visit).then_some(visit)),
            None => self.lose(from),
        }
    }

    /// Notes that an event goes on to a script that cannot be followed.
    fn lose(&mut self, visit: Visit) {
        self.ledger.lost_events.extend(self.owner(visit).map(|event| event.id.clone()));
    }

    fn owner(&self, visit: Visit) -> Option<&Event> {
        visit.owner.map(|(area, event)| &self.atlas.areas[area].events[event])
    }

    fn drain(&mut self, is_visited: &mut [bool]) {
        while let Some(visit) = self.waiting.pop() {
            is_visited[visit.node] = true;
            self.walk(&self.graph.outline[visit.node], visit);
        }
    }

    fn walk(&mut self, stages: &[Stage], mut visit: Visit) {
        // Each change of map so far: the branches that it is in, and where it leads.
        let mut moves: Vec<(&[usize], Option<usize>)> = vec![(&[], visit.here)];
        for (index, stage) in stages.iter().enumerate() {
            let certain = moves.iter().rposition(|(branches, _)| stage.branches.starts_with(branches)).unwrap_or(0);
            let mut maps: Vec<_> = moves[certain..].iter().map(|&(_, area)| area).collect();
            maps.sort_unstable();
            maps.dedup();
            let is_guarded = visit.is_guarded || maps.len() > 1 || stage.branches.len() > moves[certain].0.len();
            let locate = |error: Error| error.in_file(stage.file).at_line(stage.line);
            for here in maps {
                let at = At { locate: &locate, act: Some((visit.node, index)) };
                let moved = self.act(&stage.act, Visit { here, is_guarded, ..visit }, at);
                moves.extend(moved.map(|area| (&stage.branches[..], area)));
            }
            visit.is_guarded |= matches!(stage.act, Act::Stop | Act::Jump(_));
            visit.is_chosen |=
                stage.is_condition && matches!(&stage.act, Act::Call(name, _) if name.starts_with("my_"));
        }
    }

    /// Gives the area that is open afterwards, if that may have changed.
    fn act(&mut self, act: &Act, visit: Visit, at: At) -> Option<Option<usize>> {
        let (owner, place) = (self.owner(visit).map(|event| event.id.clone()), || (at.locate)(Error::new("")));
        match act {
            // A node that several events share need not set a switch for each, but a page's `when` is one event's.
            Act::Read(name) => self.ledger.read(name, owner.as_ref().filter(|_| at.act.is_none()), place()),
            Act::Set(name) => self.ledger.set(name, owner.as_ref()),
            Act::Stop => {}
            Act::Compare(name, arguments, text) => {
                self.game
                    .check_answer(self.atlas, name, arguments, text)
                    .map_err(at.locate)
                    .or_note(&mut self.game.faults);
            }
            Act::Jump(to) | Act::Detour(to) => {
                let Operand::Known(title) = self.value(to, visit) else {
                    self.lose(visit);
                    return matches!(act, Act::Detour(_)).then_some(None);
                };
                if matches!(to, Operand::Own(_))
                    && let Err(error) = self.game.program.find_node(&title)
                {
                    self.blame_owner(error, visit);
                }
                self.visit(&title, visit);
                let travels = self.graph.node(&title).is_none_or(|node| self.travels[node]);
                return (travels && matches!(act, Act::Detour(_))).then_some(None);
            }
            Act::Call(name, arguments) => return self.call(name, true, arguments, visit, at),
            Act::Command(name, arguments) => return self.call(name, false, arguments, visit, at),
        }
        None
    }

    /// The same with the event's own property put in, if that is what it is.
    fn value(&self, operand: &Operand, visit: Visit) -> Operand {
        let Operand::Own(name) = operand else { return operand.clone() };
        let text = self.owner(visit).and_then(|event| event.properties.get_any_case(&format!("my_{name}")).ok()?);
        text.filter(|text: &String| !text.is_empty()).map_or(Operand::Computed, Operand::Known)
    }

    fn blame_owner(&mut self, error: Error, visit: Visit) {
        self.game.faults.extend(self.owner(visit).map(|event| event.properties.locate(error)));
    }

    fn call(
        &mut self,
        name: &str,
        is_function: bool,
        written: &[Operand],
        visit: Visit,
        at: At,
    ) -> Option<Option<usize>> {
        let arguments: Vec<_> = written.iter().map(|operand| self.value(operand, visit)).collect();
        let Some(signature) = self.signatures.get(&(name, is_function)).copied() else {
            return self.misspelt(name, &arguments, visit).filter(|_| !is_function);
        };
        for (index, argument) in arguments.iter().enumerate() {
            let kind = signature.parameter(index).map_or("", |parameter| parameter.kind);
            match self.game.check_argument(self.atlas, name, kind, &arguments, index) {
                Err(error) if matches!(written[index], Operand::Own(_)) => self.blame_owner(error, visit),
                other => self.game.faults.extend(other.err().map(at.locate)),
            }
            let is_asking = matches!(name, "has_item" | "item_count" | "take_item" | "ask_item");
            match (kind, argument) {
                ("$variable", Operand::Known(variable)) => {
                    let owner = self.owner(visit).map(|event| event.id.clone());
                    self.ledger.set(variable.trim_start_matches('$'), owner.as_ref());
                }
                ("item", Operand::Known(item)) if is_asking => self.ledger.want(item, (at.locate)(Error::new(""))),
                ("item", Operand::Known(item)) => self.ledger.give(item),
                ("item", _) => self.ledger.gives_anything |= !is_asking,
                _ => {}
            }
        }
        self.on_map(signature, &arguments, visit, at)
    }

    /// An unknown command has been reported, and may have been meant to give, set or move whatever it names.
    fn misspelt(&mut self, name: &str, arguments: &[Operand], visit: Visit) -> Option<Option<usize>> {
        for argument in arguments {
            if let Operand::Known(word) = argument {
                self.ledger.give(word);
                self.ledger.set_on_anyone(word.trim_start_matches('$'));
                self.ledger.set_on_anyone(&format!("self_{word}"));
                self.stir(word, visit, true);
            }
        }
        let is_transfer = strsim::damerau_levenshtein(name, "transfer") <= 2;
        self.atlas.has_lost_entry |= is_transfer;
        is_transfer.then_some(None)
    }

    /// Reports a fault at once if nothing guards its act, and else only if the act is sound in none of its visits.
    fn judge(&mut self, outcome: Result<()>, is_guarded: bool, at: At, argument: usize) {
        let fault = outcome.err().map(at.locate);
        match at.act.filter(|_| is_guarded || fault.is_none()) {
            Some((node, act)) => {
                let doubt = self.doubts.entry((node, act, argument)).or_insert_with(|| fault.clone());
                doubt.take_if(|_| fault.is_none());
            }
            None => self.game.faults.extend(fault),
        }
    }
}
