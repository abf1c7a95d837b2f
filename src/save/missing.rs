//! Finding what a save's flags name that a patch has taken out of the game. It all stays in the save.

use super::file::SaveFile;
use crate::{
    Result,
    flags::{EventId, Flags},
    state::Context,
    story::events_of_map,
};
use std::collections::BTreeSet;

/// The part that lists the dialogue's variables. Any others are set by Rust, which cannot be asked if it still does.
const DECLARED: &str = "declared";

pub(super) fn note_declared<G: 'static>(cx: &Context<G>, file: &mut SaveFile) -> Result<()> {
    let story = cx.story();
    let declared: BTreeSet<_> = story.program().variables().map(|(name, _)| name).collect();
    file.set(DECLARED, &Vec::from_iter(cx.flags.variables().map(|it| it.0).filter(|name| declared.contains(name))))
}

/// Variables, and the nodes that have been visited or have self switches.
pub(super) fn in_dialogue<G: 'static>(cx: &Context<G>, file: &SaveFile, flags: &Flags) -> Vec<String> {
    let story = cx.story();
    let declared: BTreeSet<_> = story.program().variables().map(|(name, _)| name).collect();
    let mut variables: Vec<String> = file.get(DECLARED).unwrap_or_default();
    variables.retain(|name| !declared.contains(name.as_str()) && flags.get(name).is_some());
    let owners = flags.events().filter(|id| id.map.is_empty() && !id.event.is_empty()).map(|id| id.event);
    let mut nodes: BTreeSet<_> = flags.visited_nodes().map(String::from).chain(owners).collect();
    nodes.retain(|node| !story.program().has_node(node));
    let variables = variables.iter().map(|name| format!("the variable `${name}`"));
    variables.chain(nodes.iter().map(|node| format!("the node `{node}`"))).collect()
}

/// Those of `events` that are gone, or their maps. Each map is read once, but for the one whose id and events
/// are in `read`.
pub(super) fn on_maps<G: 'static>(
    cx: &mut Context<G>,
    events: BTreeSet<EventId>,
    mut read: Option<(String, BTreeSet<String>)>,
) -> Vec<String> {
    let (events, mut missing) = (Vec::from_iter(events.into_iter().filter(|id| !id.map.is_empty())), Vec::new());
    for group in events.chunk_by(|a, b| a.map == b.map) {
        let known = read.take_if(|(id, _)| *id == group[0].map).map(|(_, names)| Ok(names));
        match known.or_else(|| events_of_map(cx, &group[0].map)) {
            None => missing.push(map(&group[0].map)),
            Some(Ok(names)) => {
                let gone = group.iter().filter(|id| !names.contains(&id.event));
                missing.extend(gone.map(|id| format!("the event `{}` of `{}`", id.event, id.map)));
            }
            // A map that is there but faulty says so when it is entered.
            Some(Err(_)) => {}
        }
    }
    missing
}

pub(super) fn map(id: &str) -> String {
    format!("the map `{id}`")
}
