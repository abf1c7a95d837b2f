//! What the tools do to a game that a player could not. A replay holds it beside the input.

use crate::{
    Result,
    flags::{EventId, Flags, Value},
    save::{self, Slot},
    state::{Context, Stack, StateStack},
    story::{self, Dialogue, Overworld},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What errors call the file that [`Start::yarn`] makes, and its one node.
const FILE: &str = "the command line";
const NODE: &str = "CommandLine";

/// Where a game begins, if not at its beginning.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Start {
    pub slot: Option<Slot>,
    pub map: Option<String>,
    pub spot: Option<String>,
    pub flags: BTreeMap<String, Value>,
    /// Yarn commands, without their brackets.
    pub commands: Vec<String>,
    pub node: Option<String>,
}

/// Something that is done to a running game, just before a tick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Nudge {
    Autosave,
    Load(Slot),
    Set(String, Value),
    SetOwn(EventId, String, Value),
    AddItems(String, i32),
    AddMoney(i32),
}

impl Start {
    pub fn is_usual(&self) -> bool {
        *self == Self::default()
    }

    /// The name and the text of one more file of dialogue, which carries out the commands and goes on to the node.
    pub(super) fn yarn(&self) -> Option<(String, String)> {
        let commands = self.commands.iter().cloned().chain(self.node.iter().map(|node| format!("jump {node}")));
        let body: String = commands.map(|command| format!("<<{command}>>\n")).collect();
        (!body.is_empty()).then(|| (FILE.into(), format!("title: {NODE}\ntracking: never\n---\n{body}===\n")))
    }

    /// Opens the game. `first` pushes its usual first state.
    pub(super) fn open<G: 'static>(&self, stack: &mut Stack<G>, first: impl FnOnce(&mut Stack<G>)) -> Result<()> {
        if let Some(slot) = self.slot {
            stack.context_mut().load(slot)?;
            save::after_tick(stack, None)?;
        }
        let has_script = self.yarn().is_some();
        let cx = stack.context_mut();
        self.flags.iter().for_each(|(name, value)| cx.flags.set(name, value.clone()));
        if has_script {
            cx.story().faults().into_iter().filter(|fault| fault.file() == Some(FILE)).try_for_each(Err)?;
        }
        let owner = self.node.as_deref().and_then(|node| story::event_that_runs(cx, node, self.map.as_deref()));
        let place = match (&self.map, &owner) {
            (Some(map), _) => Some(story::somewhere_on(cx, map, self.spot.as_deref(), owner.as_ref().map(|it| &it.1))?),
            _ if self.slot.is_some() => None,
            (None, Some((map, event))) => Some(story::somewhere_on(cx, map, None, Some(event))?),
            (None, None) => cx.refuge().filter(|_| has_script),
        };
        let event = owner.map_or_else(|| EventId::new("", self.node.as_deref().unwrap_or(NODE)), |it| it.1);
        match place {
            Some(place) => {
                stack.clear();
                stack.push(Overworld::opening_with(place, has_script.then(|| Dialogue::for_event(NODE, event))));
            }
            None => {
                if self.slot.is_none() {
                    first(stack);
                }
                if has_script {
                    stack.at_once(|cx| cx.script(async |s| s.talk(NODE).await));
                }
            }
        }
        Ok(())
    }
}

impl Nudge {
    pub(super) fn apply<G: 'static>(&self, cx: &mut Context<G>) -> Result<()> {
        match self {
            Self::Autosave => cx.autosave(),
            Self::Load(slot) => cx.load(*slot)?,
            _ => self.edit(&mut cx.flags),
        }
        Ok(())
    }

    /// Does what it does to the flags, if it is an edit of them.
    pub fn edit(&self, flags: &mut Flags) {
        match self {
            Self::Autosave | Self::Load(_) => {}
            Self::Set(name, value) => flags.set(name, value.clone()),
            Self::SetOwn(event, name, value) => flags.set_self_switch(event, name, value.clone()),
            Self::AddItems(item, count) => flags.add_items(item, *count),
            Self::AddMoney(amount) => flags.add_money(*amount),
        }
    }
}
