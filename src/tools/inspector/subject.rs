//! The game as the inspector reads it, whatever its type.

use crate::{
    Error, Ticks,
    app::Run,
    flags::Flags,
    rpg::Tables,
    scene::{ActorId, ActorRef, Scene},
    state::{Outline, name_of},
    story::{Dialogue, Site, yarn::Program},
    ui::MessageWindow,
};
use std::{any::Any, borrow::Cow, cell::RefCell, rc::Weak};

pub(super) struct Subject<'a> {
    pub scene: &'a Scene,
    /// As they will be once the edits that wait for the next tick are made.
    pub flags: Cow<'a, Flags>,
    pub states: Vec<Outline>,
    pub site: Option<&'a Site>,
    pub tables: Option<&'a Tables>,
    pub talks: Vec<Talk>,
    pub ticks: Ticks,
}

/// A running dialogue.
pub(super) struct Talk {
    pub dialogue: Dialogue,
    /// What runs it.
    pub role: &'static str,
    /// Its file and line.
    pub place: String,
}

impl<'a> Subject<'a> {
    pub fn of<G: 'static>(run: &'a Run<G>) -> Self {
        let cx = run.stack.context();
        let (site, mut flags) = (Site::seen(cx).ok(), Cow::Borrowed(&cx.flags));
        run.nudges.iter().for_each(|nudge| nudge.edit(flags.to_mut()));
        let has_dialogue = site.is_some() || !cx.talks.is_empty();
        Self {
            scene: &cx.scene,
            states: run.stack.outline(),
            tables: cx.tables.as_ref().and_then(|tables| tables.downcast_ref()),
            talks: if has_dialogue { talks(site, &cx.talks, cx.story().program()) } else { Vec::new() },
            ticks: run.replay.ticks(),
            flags,
            site,
        }
    }

    /// The actor that all the states' are under.
    pub fn top(&self) -> ActorRef<'a> {
        let root = self.scene.actor(self.scene.root());
        root.ancestors().last().map_or(root, |top| self.scene.actor(top))
    }

    /// Every actor that no ancestor hides.
    pub fn unhidden(&self) -> impl Iterator<Item = ActorRef<'a>> + use<'a> {
        let scene = self.scene;
        self.top().descendants().map(|id| scene.actor(id)).filter(|actor| actor.global_opacity() > 0.0)
    }

    /// Whether nothing but messages lies over an actor's state. Marks would make a menu over it unreadable.
    pub fn is_uncovered(&self, actor: ActorId) -> bool {
        let root = self.scene.state_root(actor);
        let mut over = self.states.iter().rev().take_while(|state| Some(state.root) != root);
        over.all(|state| state.name == name_of::<MessageWindow>())
    }

    /// The name of the state whose root this is.
    pub fn state_at(&self, actor: ActorId) -> Option<&'static str> {
        self.states.iter().find(|state| state.root == actor).map(|state| state.name)
    }
}

fn talks(site: Option<&Site>, from_rust: &[Weak<dyn Any>], program: &Program) -> Vec<Talk> {
    let on_map = site.into_iter().flat_map(Site::dialogues);
    let on_map =
        on_map.map(|(dialogue, is_parallel)| (dialogue.clone(), if is_parallel { "parallel" } else { "main" }));
    let read = |talk: &Weak<dyn Any>| Some(talk.upgrade()?.downcast_ref::<RefCell<Dialogue>>()?.borrow().clone());
    let talk = |(dialogue, role): (Dialogue, _)| {
        let spot = dialogue.locate(program, Error::new(""));
        let place = spot.file().zip(spot.line()).map(|(file, line)| format!("{file}:{line}")).unwrap_or_default();
        Talk { dialogue, role, place }
    };
    on_map.chain(from_rust.iter().filter_map(read).map(|dialogue| (dialogue, "from Rust"))).map(talk).collect()
}
