//! Where a player would be stuck for good: in a room with no way out, or in an autorun that never ends.
//!
//! Whatever a script may do counts as done, and a command that is written in the game's Rust may do anything.

use super::{
    Atlas, Game,
    atlas::{Area, Doorstep},
    graph::Graph,
    properties::floor_scripts,
    reach::Walk,
};
use crate::{
    App, Error,
    rpg::{Party, Rpg},
    save::Saves,
    story::{
        Overworld, World,
        events::{Deed, Event, Page, Trigger},
        yarn::outline::{Act, Operand},
    },
};
use rustc_hash::FxHashSet;

/// The stock commands after which the hero may be elsewhere, or the game over.
const WAYS_OUT: [&str; 7] = ["transfer", "battle", "wild", "credits", "game_over", "title", "open_load_screen"];

pub(super) fn check(game: &mut Game, atlas: &Atlas) {
    // What cannot be read may be the way out.
    if atlas.has_lost_entry || !game.unread.yarn.is_empty() {
        return;
    }
    let stock = App::<Party>::new(Overworld::new("")).rpg(Rpg::new(World::default())).saves(Saves::overworld(""));
    let staying: FxHashSet<_> =
        stock.commands.signatures().map(|it| it.name.as_str()).filter(|name| !WAYS_OUT.contains(name)).collect();
    let program = game.program.clone();
    let graph = &Graph::of(&program);
    let leaves = Deeds::running(graph, |name| !staying.contains(name));
    let frees = Deeds::running(graph, |name| !staying.contains(name) || matches!(name, "place" | "board"));
    if pages(&atlas.common_events).any(|page| leaves.includes(page)) {
        return;
    }
    // An event that is out of reach has been reported, and may be the way out.
    let faulty: FxHashSet<_> = game.faults.iter().filter_map(Error::file).map(String::from).collect();
    for area in &atlas.areas {
        if !pages(&area.events).any(|page| leaves.includes(page)) && !leaves.includes_a_floor(area) {
            let message = format!("this leads to {}, and nothing leads out again: give that map a door", area.path);
            let door = area.doorsteps.iter().find(|step| !step.is_start);
            game.faults.extend(door.map(|step| step.place.with_message(message)));
        } else if !faulty.contains(&area.path) {
            check_doorsteps(game, atlas, area, &frees);
        }
        check_autoruns(game, atlas, area, &leaves);
    }
}

/// The deeds that may take the hero away: doors, and the scripts with certain commands.
struct Deeds<'a> {
    graph: &'a Graph<'a>,
    nodes: Vec<bool>,
}

impl<'a> Deeds<'a> {
    fn running(graph: &'a Graph, is_command: impl Fn(&str) -> bool) -> Self {
        Self { graph, nodes: graph.leading_to(|act| matches!(act, Act::Command(name, _) if is_command(name))) }
    }

    fn includes(&self, page: &Page) -> bool {
        let is_door = matches!(page.deed, Some(Deed::Door { map: Some(_), .. }));
        is_door || script(page).is_some_and(|title| self.includes_node(title))
    }

    fn includes_a_floor(&self, area: &Area) -> bool {
        floor_scripts(area).any(|(title, _)| self.includes_node(&title))
    }

    fn includes_node(&self, title: &str) -> bool {
        self.graph.node(title).is_none_or(|node| self.nodes[node])
    }
}

/// Each way on to a map needs a way off it from there.
fn check_doorsteps(game: &mut Game, atlas: &Atlas, area: &Area, frees: &Deeds) {
    let is_way = |page: &Page| frees.includes(page) || matches!(page.deed, Some(Deed::Door { .. }));
    let mut all = pages(&area.events).chain(pages(&atlas.common_events));
    if !area.is_walked() || frees.includes_a_floor(area) || all.any(|page| page.runs_by_itself() && is_way(page)) {
        return;
    }
    // A doorstep that is reached from another counts as part of the same room, so that each room is walked once.
    let (mut walk, mut doorsteps) = (Walk::new(area, atlas), Vec::from_iter(&area.doorsteps));
    let mut seen = FxHashSet::default();
    doorsteps.sort_by_key(|step| walk.is_barred(step.cell));
    for Doorstep { cell, place, .. } in doorsteps {
        if seen.contains(cell) {
            continue;
        }
        seen.extend(walk.spread(vec![*cell]).iter().copied());
        let is_reached = |event: &Event| {
            let Some(id) = event.character() else { return false };
            event
                .pages
                .iter()
                .any(|page| is_way(page) && (area.fetched.contains(&id) || walk.sets_off(id, event, page)))
        };
        if !area.events.iter().any(is_reached) {
            let at = format!("{},{} in {}", cell.x, cell.y, area.path);
            game.faults.push(place.with_message(format!("the hero arrives at {at}, and is shut in there: open a way")));
        }
    }
}

fn check_autoruns(game: &mut Game, atlas: &Atlas, area: &Area, leaves: &Deeds) {
    let all = pages(&area.events).chain(pages(&atlas.common_events));
    let parallels: Vec<_> = all.filter(|page| page.trigger == Trigger::Parallel).collect();
    for event in &area.events {
        for page in event.pages.iter().filter(|page| page.trigger == Trigger::Autorun && script(page).is_some()) {
            let running = || parallels.iter().copied().chain([page]);
            if !running().any(|page| leaves.includes(page))
                && !may_turn(game, event, leaves.graph, running().filter_map(script))
            {
                let advice = "give it a `when` that its script turns off, or `<<erase>>` it";
                let error = Error::new(format!("the autorun `{}` never ends: {advice}", event.id.event));
                game.faults.push(event.properties.locate(error));
            }
        }
    }
}

fn pages(events: &[Event]) -> impl Iterator<Item = &Page> {
    events.iter().flat_map(|event| &event.pages)
}

fn script(page: &Page) -> Option<&str> {
    if let Some(Deed::Script(title)) = &page.deed { Some(title) } else { None }
}

/// Whether the event may go, or turn to another page, while only these scripts run.
fn may_turn<'a>(game: &Game, event: &Event, graph: &Graph, scripts: impl Iterator<Item = &'a str>) -> bool {
    let mut read = FxHashSet::default();
    for act in event.pages.iter().flat_map(|page| &page.when).flat_map(|when| when.acts()) {
        match act {
            Act::Read(name) if !game.set_in_rust.contains(&name) => read.insert(name),
            _ => return true,
        };
    }
    let is_read = |word: &Operand| matches!(word, Operand::Known(name) if read.contains(name.trim_start_matches('$')));
    graph.acts_from(scripts).any(|act| match act {
        Act::Set(name) => read.contains(name),
        Act::Command(name, words) => matches!(name.as_str(), "erase" | "set_self_switch") || words.iter().any(is_read),
        _ => false,
    })
}
