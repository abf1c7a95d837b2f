//! The stack itself, and the order of a tick.

use super::{
    Context, Reply, Script, State, StateStack,
    context::{Change, Level},
    reply::Mailbox,
    task::Job,
    traits::{AnyState, Callback},
};
use crate::{
    Error, Result, Ticks,
    input::{Access, Event},
    scene::{ActorId, Scene},
    screen::{Painter, Stage, z_of_state},
};
use std::{
    any::Any,
    panic::{self, AssertUnwindSafe},
    rc::Rc,
    task::{self, Poll, Waker},
};

/// More rounds of changes than this in one tick can only be a loop.
const MOST_ROUNDS: usize = 1000;

/// A running game: its states and their context. [`App`](crate::App) and [`Playtest`](crate::testing::Playtest) each
/// drive one; so can a loop of your own.
///
/// ```
/// # use tallgrass::{prelude::*, state::Stack};
/// struct Title;
/// impl State for Title {}
///
/// let mut stack = Stack::new(Context::new((), 1));
/// stack.push(Title);
/// stack.tick(&[])?;
/// assert_eq!(stack.top(), Some("Title"));
/// # Ok::<(), tallgrass::Error>(())
/// ```
pub struct Stack<G = ()> {
    /// Away only while a script is polled. It is back even if that panics.
    cx: Option<Box<Context<G>>>,
    script: Script<G>,
    /// In step with the context's `levels`.
    entries: Vec<Entry<G>>,
    /// Scratch space for the roots of some states.
    roots: Vec<ActorId>,
    painter: Painter,
}

struct Entry<G> {
    state: Box<dyn AnyState<G>>,
    mailbox: Rc<Mailbox>,
    jobs: Vec<Job>,
    is_covered: bool,
    /// Something has started or ended that its scripts have not been able to react to.
    is_restless: bool,
}

#[cfg(feature = "tools")]
pub(crate) struct Outline {
    pub name: &'static str,
    pub root: ActorId,
    pub age: Ticks,
    pub runs: bool,
    pub is_opaque: bool,
    /// The call that started each, and whether it holds back `update`.
    pub scripts: Vec<(&'static panic::Location<'static>, bool)>,
}

impl<G> Entry<G> {
    fn is_busy(&self) -> bool {
        self.jobs.iter().any(|job| job.blocks_update && !job.task.is_done())
    }
}

impl<G: 'static> Stack<G> {
    /// An empty stack.
    pub fn new(cx: Context<G>) -> Self {
        Self {
            cx: Some(Box::new(cx)),
            script: Script { lent: Rc::default() },
            entries: Vec::new(),
            roots: Vec::new(),
            painter: Painter::default(),
        }
    }

    /// The context, as the top state sees it.
    pub fn context(&self) -> &Context<G> {
        self.cx.as_deref().expect("only a script that is being polled has the context")
    }

    /// The context, as the top state sees it. Changes to the stack made through it take effect at the next tick.
    pub fn context_mut(&mut self) -> &mut Context<G> {
        self.cx.as_deref_mut().expect("only a script that is being polled has the context")
    }

    /// Advances the game by 1/60 s, given what the player did since the last tick.
    ///
    /// # Errors
    /// The first that a state or a script gave since the last tick, or else a misuse of the scene.
    pub fn tick(&mut self, events: &[Event]) -> Result<()> {
        self.settle();
        let cx = self.context_mut();
        cx.apply_settings();
        cx.input.update(events.iter().cloned());
        for event in events {
            match event {
                Event::Resize(size) => cx.scene.set_size(*size),
                Event::ToggleFullscreen => cx.settings.fullscreen ^= true,
                _ => {}
            }
        }
        cx.screen.update(&mut cx.cosmetic);
        cx.audio.advance();
        cx.flags.tick();

        // Who runs is decided first, so that a press which closes one state cannot also reach the next.
        let mut running = std::mem::take(&mut self.roots);
        running.clear();
        running.extend((0..self.entries.len()).filter(|&depth| self.runs(depth)).map(|depth| self.root(depth)));
        for &root in &running {
            self.tick_state(root, Some(&root) == running.last());
        }
        self.roots = running;

        self.settle();
        let cx = self.context_mut();
        cx.apply_settings();
        cx.lay_out_widgets();
        let updated = cx.scene.update().and(cx.update_audio());
        cx.take_failure().and(updated)
    }

    /// Whether a script is holding back the top state's `update`.
    pub(crate) fn is_busy(&self) -> bool {
        self.entries.last().is_some_and(Entry::is_busy)
    }

    /// The depth of the highest state with this name.
    pub(crate) fn depth_named(&self, name: &str) -> Option<usize> {
        self.context().levels.iter().rposition(|level| level.name == name)
    }

    /// Closes the state at `depth` and those over it, and opens another. No script hears of it in between.
    #[cfg(feature = "tools")]
    pub(crate) fn replace_from<R: 'static>(&mut self, depth: usize, state: impl State<G, R>) {
        (depth + 1..self.entries.len()).rev().for_each(|depth| self.close(depth, Box::new(())));
        let mailbox = if depth < self.entries.len() { self.remove(depth) } else { Rc::default() };
        self.open(self.entries.len(), super::traits::erase(state), mailbox);
        self.at_once(|_| {});
    }

    /// The states as the tools show them, bottom first.
    #[cfg(feature = "tools")]
    pub(crate) fn outline(&self) -> Vec<Outline> {
        let outline = |(depth, (entry, level)): (usize, (&Entry<G>, &Level))| Outline {
            name: level.name,
            root: level.root,
            age: level.age,
            runs: self.runs(depth),
            is_opaque: entry.state.is_opaque(),
            scripts: entry
                .jobs
                .iter()
                .filter(|job| !job.task.is_done())
                .map(|job| (job.origin, job.blocks_update))
                .collect(),
        };
        self.entries.iter().zip(&self.context().levels).enumerate().map(outline).collect()
    }

    /// Lends the scene as it would look if the state at `depth` were on top.
    pub(crate) fn seen_from<T>(&mut self, depth: usize, look: impl FnOnce(&mut Scene) -> T) -> T {
        self.show_up_to(depth);
        let seen = look(&mut self.context_mut().scene);
        self.show_up_to(self.entries.len());
        seen
    }

    fn show_up_to(&mut self, top: usize) {
        let shown = self.floor(top)..=top;
        for depth in 0..self.entries.len() {
            let root = self.root(depth);
            self.context_mut().scene.actor_mut(root).set_children_visible(shown.contains(&depth));
        }
    }

    fn tick_state(&mut self, root: ActorId, has_input: bool) {
        let Some(depth) = self.context().depth_of(root) else { return };
        let has_input = has_input && depth + 1 == self.entries.len();
        let is_busy = self.entries[depth].is_busy();
        let access = if has_input { Access::Full } else { Access::Nothing };
        let cx = self.context_mut();
        cx.levels[depth].age = Ticks(cx.levels[depth].age.0.wrapping_add(1));
        self.focus(depth, access);
        self.context_mut().tick_widgets(is_busy);
        self.poll_jobs(depth, access);
        let cx = self.context();
        let is_interrupted = !cx.changes.is_empty() || cx.new_jobs.iter().any(|job| job.blocks_update);
        if has_input && !is_busy && !is_interrupted {
            self.call(depth, Callback::Update, access);
        }
        self.apply_changes();
    }

    /// Applies changes and lets scripts react, until nothing more happens. That way a script goes on in the very tick
    /// in which its message closes, and no frame shows a gap between two.
    fn settle(&mut self) {
        let mut rounds = 0..MOST_ROUNDS;
        while self.apply_changes() | self.wake_jobs() {
            if rounds.next().is_none() {
                self.context_mut().fail(endless());
                break;
            }
        }
        self.arrange();
    }

    /// Polls the scripts of a running state in which something has started or ended. Says whether there was one.
    fn wake_jobs(&mut self) -> bool {
        let restless = (0..self.entries.len()).find(|&depth| self.entries[depth].is_restless && self.runs(depth));
        let Some(depth) = restless else { return false };
        self.entries[depth].is_restless = false;
        self.poll_jobs(depth, self.quiet_access(depth));
        true
    }

    fn poll_jobs(&mut self, depth: usize, access: Access) {
        self.focus(depth, access);
        let root = self.root(depth);
        for index in 0..self.entries[depth].jobs.len() {
            if self.context().changes.iter().any(|change| change.closes(root)) {
                break;
            }
            let job = &mut self.entries[depth].jobs[index];
            if job.task.is_done() {
                continue;
            }
            self.script.lent.set(self.cx.take());
            let poll = || job.work.as_mut().poll(&mut task::Context::from_waker(Waker::noop()));
            let poll = panic::catch_unwind(AssertUnwindSafe(poll));
            self.cx = self.script.lent.take();
            if let Poll::Ready(result) = poll.unwrap_or_else(|panic| panic::resume_unwind(panic)) {
                job.task.cancel();
                result.unwrap_or_else(|error| self.context_mut().fail(error));
            }
        }
        let entry = &mut self.entries[depth];
        let before = entry.jobs.len();
        entry.jobs.retain(|job| !job.task.is_done());
        entry.is_restless |= entry.jobs.len() < before;
    }

    /// Says whether the stack changed.
    fn apply_changes(&mut self) -> bool {
        let mut count = 0;
        loop {
            self.adopt_jobs();
            let top = self.entries.len().wrapping_sub(1);
            match self.context_mut().changes.pop_front() {
                Some(_) if count > MOST_ROUNDS => self.context_mut().fail(endless()),
                Some(change) => self.apply(change),
                None if self.entries.last().is_some_and(|top| top.is_covered) => {
                    (self.entries[top].is_covered, self.entries[top].is_restless) = (false, true);
                    self.call(top, Callback::Resume, Access::HeldOnly);
                }
                None => return count > 0,
            }
            count += 1;
        }
    }

    fn apply(&mut self, change: Change<G>) {
        match change {
            Change::Push(state, mailbox) => self.open(self.entries.len(), state, mailbox),
            Change::Close(root, result) => {
                if let Some(depth) = self.context().depth_of(root) {
                    self.close(depth, result);
                }
            }
            Change::Replace(root, state) => match self.context().depth_of(root) {
                Some(depth) => {
                    let mailbox = self.remove(depth);
                    self.open(depth, state, mailbox);
                }
                None => self.open(self.entries.len(), state, Rc::default()),
            },
            Change::Clear => (0..self.entries.len()).rev().for_each(|depth| self.close(depth, Box::new(()))),
        }
    }

    fn open(&mut self, depth: usize, state: Box<dyn AnyState<G>>, mailbox: Rc<Mailbox>) {
        let cx = self.context_mut();
        let root = cx.scene.add_root();
        cx.levels.insert(depth, Level { root, name: state.name(), age: Ticks(0), is_busy: false });
        let is_covered = depth < self.entries.len();
        self.entries.insert(depth, Entry { state, mailbox, jobs: Vec::new(), is_covered, is_restless: false });
        self.entries[..depth].iter_mut().for_each(|below| below.is_covered = true);
        self.call(depth, Callback::Enter, self.quiet_access(depth));
    }

    fn close(&mut self, depth: usize, result: Box<dyn Any>) {
        self.remove(depth).deliver(result);
        self.context_mut().screen.state_closed(depth);
    }

    fn remove(&mut self, depth: usize) -> Rc<Mailbox> {
        self.call(depth, Callback::Exit, Access::Nothing);
        let cx = self.context_mut();
        let level = cx.levels.remove(depth);
        cx.scene.despawn_root(level.root);
        self.entries.remove(depth).mailbox
    }

    /// Hands newly started scripts to their states. One whose state has gone is dropped.
    fn adopt_jobs(&mut self) {
        for new in std::mem::take(&mut self.context_mut().new_jobs) {
            let depth = self.context().depth_of(new.owner);
            let job = new.start(self.script.clone());
            if let Some(depth) = depth {
                self.context_mut().levels[depth].is_busy |= job.blocks_update;
                self.entries[depth].jobs.push(job);
                self.entries[depth].is_restless = true;
            }
        }
    }

    /// Orders, hides and pauses the states' actors, and leaves the context as the top state would see it.
    fn arrange(&mut self) {
        let lowest_shown = self.floor(self.entries.len());
        let mut roots = std::mem::take(&mut self.roots);
        roots.clear();
        roots.extend(self.context().levels.iter().map(|level| level.root));
        for (depth, &root) in roots.iter().enumerate() {
            self.context_mut().levels[depth].is_busy = self.entries[depth].is_busy();
            let wanted = (z_of_state(depth), depth >= lowest_shown, !self.runs(depth));
            let scene = &mut self.context_mut().scene;
            let actor = scene.actor(root);
            if (actor.z(), actor.children_visible(), actor.is_paused()) != wanted {
                scene.actor_mut(root).set_z(wanted.0).set_children_visible(wanted.1).set_paused(wanted.2);
            }
        }
        if let Some(cx) = self.cx.as_deref_mut() {
            cx.scene.set_root(None);
            cx.scene.is_gentle = cx.settings.gentle_effects;
            let (scene, assets, is_gentle) = (&mut cx.scene, &mut cx.assets, cx.settings.gentle_effects);
            let mut stage = Stage { scene, assets, roots: &roots, floor: lowest_shown, is_gentle };
            let painted = self.painter.paint(&cx.screen, &mut stage);
            cx.screen.take_misuse().map_or(painted, Err).unwrap_or_else(|error| cx.fail(error));
        }
        self.focus(roots.len().saturating_sub(1), Access::HeldOnly);
        self.roots = roots;
    }

    fn call(&mut self, depth: usize, callback: Callback, access: Access) {
        self.focus(depth, access);
        if let Some(cx) = &mut self.cx {
            self.entries[depth].state.call(callback, cx).unwrap_or_else(|error| cx.fail(error));
        }
    }

    fn focus(&mut self, depth: usize, access: Access) {
        let floor = self.floor(depth);
        let cx = self.context_mut();
        cx.focus(depth);
        cx.screen.focus(depth, floor);
        cx.input.access = access;
    }

    /// The depth of the nearest opaque state at or below `depth`, or else of the bottom one.
    fn floor(&self, depth: usize) -> usize {
        self.entries.iter().take(depth + 1).rposition(|entry| entry.state.is_opaque()).unwrap_or(0)
    }

    /// What a state may see of the input outside its own turn in the tick.
    fn quiet_access(&self, depth: usize) -> Access {
        if depth + 1 == self.entries.len() { Access::HeldOnly } else { Access::Nothing }
    }

    fn runs(&self, depth: usize) -> bool {
        depth + 1 == self.entries.len() || self.entries[depth].state.runs_while_covered()
    }

    pub(crate) fn root(&self, depth: usize) -> ActorId {
        self.context().levels[depth].root
    }

    pub(crate) fn at_once<T>(&mut self, change: impl FnOnce(&mut Context<G>) -> T) -> T {
        self.settle();
        let result = change(self.context_mut());
        self.settle();
        self.context_mut().lay_out_widgets();
        result
    }
}

fn endless() -> Error {
    Error::new(format!("states or scripts started and ended {MOST_ROUNDS} times in one tick: a loop needs a wait"))
}

/// An error from a state's `enter` or `exit` comes out of the next [`Stack::tick`].
impl<G: 'static> StateStack<G> for Stack<G> {
    fn push<R: 'static>(&mut self, state: impl State<G, R>) -> Reply<R> {
        self.at_once(|cx| cx.push(state))
    }

    fn pop(&mut self) {
        self.at_once(|cx| cx.pop());
    }

    fn replace<R: 'static>(&mut self, state: impl State<G, R>) {
        self.at_once(|cx| cx.replace(state));
    }

    fn clear(&mut self) {
        self.at_once(|cx| cx.clear());
    }

    fn states(&self) -> Vec<&'static str> {
        self.context().states()
    }
}
