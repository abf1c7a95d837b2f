//! The one argument of every callback.

use super::{
    Reply, State, StateStack, Task,
    reply::Mailbox,
    task::NewJob,
    traits::{AnyState, erase},
    tween::Property,
};
use crate::{
    Assets, Error, Random, Result, Settings, Storage, Ticks, Translation,
    audio::Audio,
    flags::Flags,
    input::{Action, Button, Input},
    scene::{ActorId, Scene},
    screen::Screen,
    text::Fonts,
    ui::{Backlog, Theme, Widgets},
};
use rustc_hash::FxHashMap;
use std::{any::Any, collections::VecDeque, rc::Rc};

const MOST_FAULTS: usize = 100;

/// Everything that a state can reach. The fields borrow separately.
///
/// ```
/// # use tallgrass::prelude::*;
/// #[derive(Default)]
/// struct Game {
///     steps: u32,
/// }
///
/// fn step(cx: &mut Context<Game>, hero: ActorId) {
///     if let Some(direction) = cx.input.step() {
///         cx.scene.actor_mut(hero).move_by(direction.step().as_vec2());
///         cx.game.steps += 1;
///     }
/// }
/// ```
pub struct Context<G = ()> {
    /// The game's own data.
    pub game: G,
    /// Switches, variables, items and money, which Yarn sees too.
    pub flags: Flags,
    /// The actors. [`Scene::root`] is the running state's own.
    pub scene: Scene,
    /// What the player is doing.
    pub input: Input,
    /// The player's options. A change takes effect, and is stored, with nothing more to call.
    pub settings: Settings,
    /// The player's files. In a test or a replay they are in memory.
    pub storage: Storage,
    /// The game's files.
    pub assets: Assets,
    /// The game's words in the player's language.
    pub translation: Translation,
    /// The fonts, which lay text out.
    pub fonts: Fonts,
    /// The messages that the player has read.
    pub backlog: Backlog,
    /// The look of all widgets.
    pub theme: Theme,
    pub(crate) widgets: Widgets,
    /// Music and sound effects.
    pub audio: Audio,
    /// Fades and other effects over the whole screen.
    pub screen: Screen,
    /// Random numbers for the rules of the game.
    pub random: Random,
    /// Random numbers for looks alone, so that adding a sparkle changes no battle.
    pub cosmetic: Random,
    /// What is known of each state, bottom first.
    pub(super) levels: Vec<Level>,
    /// The root of the state that is running, which also serves as its identity.
    pub(super) current: ActorId,
    pub(super) changes: VecDeque<Change<G>>,
    pub(super) new_jobs: Vec<NewJob<G>>,
    /// The last tween started on each property, which the next one stops.
    pub(super) tweens: FxHashMap<(ActorId, Property), Task>,
    /// The game's `Story<G>`, which a higher layer defines.
    pub(crate) story: Option<Rc<dyn Any>>,
    /// Likewise its `World<G>`, and the map that is open.
    pub(crate) world: Option<Rc<dyn Any>>,
    pub(crate) site: Option<Box<dyn Any>>,
    /// Likewise its saves, if it has any.
    pub(crate) saves: Option<Box<dyn Any>>,
    /// Likewise its `Tables`.
    pub(crate) tables: Option<Rc<dyn Any>>,
    /// Likewise a `RefCell<Battle>` that a tool is playing with no screen, for a troop's event to change.
    pub(crate) unseen_battle: Option<Rc<dyn Any>>,
    /// Likewise its `Screens`.
    pub(crate) screens: Option<Box<dyn Any>>,
    pub(crate) replacements: Vec<super::Replacement>,
    /// Where the story notes what the player comes across, if a tool wants to know.
    pub(crate) trail: Option<Box<dyn Any>>,
    /// The dialogues that Rust scripts are playing, for the tools to list.
    pub(crate) talks: Vec<std::rc::Weak<dyn Any>>,
    pub(crate) faults: Vec<Error>,
    failure: Option<Error>,
}

pub(super) struct Level {
    pub root: ActorId,
    pub name: &'static str,
    /// How many ticks the state has run for.
    pub age: Ticks,
    /// A script holds back its `update`, or did as this tick began.
    pub is_busy: bool,
}

pub(super) enum Change<G> {
    Push(Box<dyn AnyState<G>>, Rc<Mailbox>),
    Close(ActorId, Box<dyn Any>),
    Replace(ActorId, Box<dyn AnyState<G>>),
    Clear,
}

impl<G> Change<G> {
    pub fn closes(&self, root: ActorId) -> bool {
        match self {
            Self::Push(..) => false,
            Self::Close(closing, _) | Self::Replace(closing, _) => *closing == root,
            Self::Clear => true,
        }
    }
}

impl<G: 'static> Context<G> {
    /// A context with an empty scene and no files, for a [`Stack`](super::Stack) that you drive yourself.
    pub fn new(game: G, seed: u64) -> Self {
        let mut random = Random::new(seed);
        Self {
            game,
            flags: Flags::default(),
            scene: Scene::default(),
            input: Input::default(),
            settings: Settings::default(),
            storage: Storage::memory(),
            assets: Assets::default(),
            translation: Translation::default(),
            fonts: Fonts::default(),
            backlog: Backlog::default(),
            theme: Theme::default(),
            widgets: Widgets::default(),
            audio: Audio::default(),
            screen: Screen::default(),
            cosmetic: random.fork(),
            random,
            levels: Vec::new(),
            current: ActorId::NONE,
            changes: VecDeque::new(),
            new_jobs: Vec::new(),
            tweens: FxHashMap::default(),
            story: None,
            world: None,
            site: None,
            saves: None,
            tables: None,
            unseen_battle: None,
            screens: None,
            replacements: Vec::new(),
            trail: None,
            talks: Vec::new(),
            faults: Vec::new(),
            failure: None,
        }
    }

    /// How long the running state has run. Time spent paused under another does not count.
    pub fn age(&self) -> Ticks {
        self.depth_of(self.current).map_or(Ticks(0), |depth| self.levels[depth].age)
    }

    /// Puts `button` in the place of the first that `action` has on the same device, and keeps that in the settings.
    /// Any other action that had `button` gets the replaced one in exchange.
    ///
    /// Returns `false`, and changes nothing, if the keyboard or the pad would be left with no way to confirm, cancel or
    /// move, if `button` is a click, a tap or F11, or if the game never bound `action`.
    pub fn rebind(&mut self, action: Action, button: impl Into<Button>) -> bool {
        self.apply_settings();
        let Some(rebinding) = self.input.rebound(action, button.into()) else { return false };
        self.settings.rebinding = rebinding;
        self.apply_settings();
        true
    }

    /// Tells of a fault in the game's content that it can carry on from. A player's game prints it and goes on; a
    /// [`Playtest`](crate::testing::Playtest) fails.
    pub fn report(&mut self, fault: Error) {
        if self.faults.len() < MOST_FAULTS && !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }

    /// Takes the faults that have been [reported](Context::report). Each is there once, however often it came up.
    pub fn take_faults(&mut self) -> Vec<Error> {
        std::mem::take(&mut self.faults)
    }

    /// Whether the running state is the top one, and none is about to cover it.
    pub(crate) fn is_on_top(&self) -> bool {
        self.is_top(self.current)
    }

    /// The same for the state with this root.
    pub(crate) fn is_top(&self, root: ActorId) -> bool {
        self.changes.is_empty() && self.levels.last().is_some_and(|top| top.root == root)
    }

    pub(crate) fn state_names(&self) -> impl Iterator<Item = &'static str> {
        self.levels.iter().map(|level| level.name)
    }

    /// The root of the highest state with this name.
    pub(crate) fn root_named(&self, name: &str) -> Option<ActorId> {
        self.levels.iter().rfind(|level| level.name == name).map(|level| level.root)
    }

    /// The names of the states that cover the one with this root.
    pub(crate) fn states_over(&self, root: ActorId) -> impl Iterator<Item = &'static str> {
        self.levels.iter().rev().take_while(move |level| level.root != root).map(|level| level.name)
    }

    /// Whether a [script](Context::script) holds back the state with this root, or is about to.
    pub(crate) fn is_scripted(&self, root: ActorId) -> bool {
        self.depth_of(root).is_some_and(|depth| self.levels[depth].is_busy)
            || self.new_jobs.iter().any(|job| job.blocks_update && job.owner == root)
    }

    /// Hands the settings to the parts that follow them.
    pub(crate) fn apply_settings(&mut self) {
        self.settings.keep_in_range();
        if !self.translation.follows(&self.settings.language) {
            self.theme.right_to_left &= !self.translation.is_right_to_left();
            self.translation.set_language(self.settings.language.as_deref());
        }
        // Every time, since the game may have put in another theme.
        self.theme.right_to_left |= self.translation.is_right_to_left();
        self.input.set_rebinding(&self.settings.rebinding);
    }

    pub(super) fn depth_of(&self, root: ActorId) -> Option<usize> {
        self.levels.iter().rposition(|level| level.root == root)
    }

    /// Makes the state at `depth` the running one, or none if there is no such state.
    pub(super) fn focus(&mut self, depth: usize) {
        let root = self.levels.get(depth).map(|level| level.root);
        self.current = root.unwrap_or_default();
        self.scene.set_root(root);
    }

    pub(super) fn close_with(&mut self, result: Box<dyn Any>) {
        self.changes.push_back(Change::Close(self.current, result));
    }

    /// Loads the sounds that have been asked for, and passes on the player's volumes.
    pub(crate) fn update_audio(&mut self) -> Result<()> {
        self.audio.set_volumes(&self.settings);
        self.audio.load(&mut self.assets)
    }

    /// Has the tick end in an error, unless it already will.
    pub(crate) fn fail(&mut self, error: Error) {
        self.failure.get_or_insert(error);
    }

    pub(crate) fn take_failure(&mut self) -> Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }
}

impl<G: 'static> StateStack<G> for Context<G> {
    fn push<R: 'static>(&mut self, state: impl State<G, R>) -> Reply<R> {
        let reply = Reply::default();
        self.changes.push_back(Change::Push(erase(state), reply.mailbox.clone()));
        reply
    }

    fn pop(&mut self) {
        self.close_with(Box::new(()));
    }

    fn replace<R: 'static>(&mut self, state: impl State<G, R>) {
        let mut pending = self.changes.iter_mut().rev().take_while(|change| !matches!(change, Change::Clear));
        match pending.find(|change| matches!(change, Change::Replace(root, _) if *root == self.current)) {
            Some(earlier) => *earlier = Change::Replace(self.current, erase(state)),
            None => self.changes.push_back(Change::Replace(self.current, erase(state))),
        }
    }

    fn clear(&mut self) {
        self.changes.push_back(Change::Clear);
    }

    fn states(&self) -> Vec<&'static str> {
        self.state_names().collect()
    }
}
