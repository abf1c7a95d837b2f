//! Where a player would be stuck for good: on a map with no way off it, or in an autorun that never ends.
//!
//! Whatever a script may do counts as done, and a command that is written in the game's Rust may do anything.

use super::{Atlas, Game, graph::Graph, properties::floor_scripts};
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
    let graph = Graph::of(&program);
    let leaves = graph.leading_to(|act| matches!(act, Act::Command(name, _) if !staying.contains(name.as_str())));
    let node_leaves = |title: &str| graph.node(title).is_none_or(|node| leaves[node]);
    let page_leaves = |page: &Page| match &page.deed {
        Some(Deed::Door { map, .. }) => map.is_some(),
        Some(Deed::Script(title)) => node_leaves(title),
        _ => false,
    };
    let is_always_open = pages(&atlas.common_events).any(page_leaves);
    for area in atlas.areas.iter().filter(|_| !is_always_open) {
        if let Some(door) = &area.door_in
            && !pages(&area.events).any(page_leaves)
            && !floor_scripts(area).any(|(title, _)| node_leaves(&title))
        {
            let message = format!("this leads to {}, and nothing leads out again: give that map a door", area.path);
            game.faults.push(door.with_message(message));
        }
        let parallels = pages(&area.events).chain(pages(&atlas.common_events));
        let parallels: Vec<_> = parallels.filter(|page| page.trigger == Trigger::Parallel).collect();
        for event in &area.events {
            for page in event.pages.iter().filter(|page| page.trigger == Trigger::Autorun && script(page).is_some()) {
                let running = || parallels.iter().copied().chain([page]);
                if !running().any(page_leaves) && !may_turn(game, event, &graph, running().filter_map(script)) {
                    let advice = "give it a `when` that its script turns off, or `<<erase>>` it";
                    let error = Error::new(format!("the autorun `{}` never ends: {advice}", event.id.event));
                    game.faults.push(event.properties.locate(error));
                }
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
