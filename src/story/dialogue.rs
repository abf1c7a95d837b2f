//! Runs a node of Yarn in the game, a tick at a time.

use super::{
    Story, Trail,
    commands::{Arguments, Status, Wait},
    window::{self, Window},
    yarn::{Command, Line, Machine, Program, Step},
};
use crate::{
    Error, Result, Ticks,
    flags::EventId,
    state::{Context, Script},
};
use serde::{Deserialize, Serialize};
use std::{cell::RefCell, rc::Rc};

/// A node of the [`Story`] being played: it shows lines and options, and carries out commands.
///
/// It is plain data, whatever it is waiting for. Saved and loaded, it goes on from the same line, even if the script
/// has been edited. Any number can run at once, and they take turns at the message window.
///
/// ```
/// # use tallgrass::{prelude::*, story::Dialogue, testing::Playtest};
/// struct Intro(Dialogue);
///
/// impl State for Intro {
///     fn update(&mut self, cx: &mut Context) -> Result<()> {
///         self.0.tick(cx);
///         Ok(())
///     }
///
///     fn resume(&mut self, cx: &mut Context) -> Result<()> {
///         self.0.resume(cx);
///         Ok(())
///     }
/// }
///
/// let assets = Assets::embedded([("dialogue/intro.yarn", b"title: Intro\n---\nOwl: Wake up.\n===")]);
/// let mut play = Playtest::new(App::new(Intro(Dialogue::new("Intro"))).assets(assets));
/// assert!(play.wait(secs(1.0)).sees("Wake up."));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[must_use = "a dialogue does nothing until `Dialogue::tick` is called"]
pub struct Dialogue {
    machine: Machine,
    phase: Phase,
    /// The line that stays up while the player answers.
    question: Option<Line>,
    #[serde(skip)]
    window: Window,
}

/// How a [`Dialogue`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    /// It is waiting for something.
    Running,
    /// It has come to its end.
    Ended,
    /// It has stopped at a fault, which has been [reported](Context::report), and the screen is fading back in.
    Failed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Phase {
    /// The machine's stop is done with.
    Ready,
    /// Its stop needs the message window, which another has.
    Queued,
    Showing,
    Waiting(Wait),
    Over(Progress),
}

impl Dialogue {
    /// A dialogue that starts at the node with this title. Its `$self_` variables belong to that node.
    pub fn new(node: &str) -> Self {
        Self::of(Machine::new(node))
    }

    /// Like [`Dialogue::new`], for an event: its `$self_` variables are that event's self switches.
    pub fn for_event(node: &str, event: EventId) -> Self {
        Self::of(Machine::for_event(node, event))
    }

    fn of(machine: Machine) -> Self {
        Self { machine, phase: Phase::Ready, question: None, window: Window::default() }
    }

    /// Lets a tick pass, and runs on until there is something to wait for. Call it once a tick.
    pub fn tick<G: 'static>(&mut self, cx: &mut Context<G>) -> Progress {
        if let Phase::Waiting(wait) = &mut self.phase {
            wait.tick();
            self.machine.rest();
        }
        self.resume(cx)
    }

    /// Runs on with no time passing. Call it from [`State::resume`](crate::state::State::resume) too, so that no
    /// frame shows a gap between two messages.
    pub fn resume<G: 'static>(&mut self, cx: &mut Context<G>) -> Progress {
        if let Err(error) = self.run(cx, &cx.story()) {
            cx.report(error);
            cx.screen.fade_in(Ticks(15));
            self.phase = Phase::Over(Progress::Failed);
        }
        if !self.waits_for_task() {
            self.machine.rest();
        }
        self.progress()
    }

    /// Whether it is still running.
    pub fn progress(&self) -> Progress {
        if let Phase::Over(progress) = self.phase { progress } else { Progress::Running }
    }

    /// The title of the node that it is in, until it ends.
    pub fn node(&self) -> Option<&str> {
        self.machine.node()
    }

    /// Whose dialogue it is. The map is `""` if it is no event's.
    pub fn event(&self) -> &EventId {
        self.machine.event()
    }

    /// `false` while it waits for a [Rust script](Wait::task), which a save cannot hold. If it is saved all the same,
    /// that command starts again when it is loaded.
    pub fn can_save(&self) -> bool {
        !matches!(&self.phase, Phase::Waiting(wait) if !wait.can_save())
    }

    /// Whether an edit has taken away its place, so that it can only fail.
    pub(super) fn is_lost(&self, program: &Program) -> bool {
        self.machine.is_lost(program)
    }

    /// Adds the line that it is at.
    #[cfg(feature = "tools")]
    pub(crate) fn locate(&self, program: &Program, error: Error) -> Error {
        self.machine.locate(program, error)
    }

    /// What it waits for, in words.
    #[cfg(feature = "tools")]
    pub(crate) fn awaited(&self) -> String {
        match &self.phase {
            Phase::Ready | Phase::Over(_) => "nothing".into(),
            Phase::Queued => "the message window".into(),
            Phase::Showing => "the player".into(),
            Phase::Waiting(wait) => wait.in_words(),
        }
    }

    fn question<G: 'static>(&self, story: &Story<G>) -> Option<Line> {
        self.machine.question(story.program(), self.question.as_ref()?)
    }

    fn waits_for_task(&self) -> bool {
        matches!(&self.phase, Phase::Waiting(wait) if wait.is_task())
    }

    fn run<G: 'static>(&mut self, cx: &mut Context<G>, story: &Story<G>) -> Result<()> {
        // One that had the window when it was saved takes it again, ahead of any that were queued.
        let mut has_turn = self.phase == Phase::Showing && self.window.is_lost();
        while let Some(step) = self.next_step(cx, story)? {
            let phase = self.begin(cx, story, step, std::mem::take(&mut has_turn) || cx.is_on_top());
            self.phase = phase.map_err(|error| self.machine.locate(story.program(), error))?;
            if self.waits_for_task() {
                self.machine.count_script();
            }
        }
        Ok(())
    }

    /// The machine's next stop, unless the present one is still being waited for.
    fn next_step<G: 'static>(&mut self, cx: &mut Context<G>, story: &Story<G>) -> Result<Option<Step>> {
        let status = match &self.phase {
            Phase::Ready => return self.machine.next(story.program(), &mut story.host(cx)).map(Some),
            Phase::Queued if cx.is_on_top() => Status::Lost,
            Phase::Queued | Phase::Over(_) => Status::Pending,
            Phase::Showing => self.window.status(),
            Phase::Waiting(wait) => (wait.status(cx, story.commands(), self.event()))
                .map_err(|error| self.machine.locate(story.program(), error))?,
        };
        let (program, host) = (story.program(), &mut story.host(cx));
        let step = match status {
            Status::Pending => return Ok(None),
            Status::Lost => return self.machine.again(program, host).map(Some),
            Status::Stop => Step::End,
            Status::Done => self.machine.next(program, host)?,
            Status::Chosen(option) => self.machine.choose(option, program, host)?,
        };
        self.question = None;
        Ok(Some(step))
    }

    fn begin<G: 'static>(
        &mut self,
        cx: &mut Context<G>,
        story: &Story<G>,
        step: Step,
        has_turn: bool,
    ) -> Result<Phase> {
        let asks = |name: &str| story.commands().takes_question(name);
        let is_question = |line: &Line| {
            line.tag("lastline").is_some() || self.machine.following_command(story.program()).is_some_and(asks)
        };
        if let (Some(trail), Step::Line(_) | Step::Options(_)) = (Trail::of(&mut cx.trail), &step) {
            for (file, line) in self.machine.shown_at(story.program()) {
                trail.lines.entry(file.into()).or_default().insert(line);
            }
        }
        match step {
            Step::End => return Ok(Phase::Over(Progress::Ended)),
            Step::Line(line) if is_question(&line) => {
                // A fault in it is blamed on its own line.
                _ = window::message(cx, &line)?;
                self.question = Some(line);
                return Ok(Phase::Ready);
            }
            Step::Command(command) if has_turn || !asks(&command.words[0].to_string()) => {
                return self.command(cx, story, &command).map(Phase::Waiting);
            }
            Step::Options(options) if self.question.is_none() && !options.iter().any(|it| it.is_available) => {
                return Ok(Phase::Ready);
            }
            _ if !has_turn => return Ok(Phase::Queued),
            Step::Line(line) => self.window = Window::say(cx, &line)?,
            Step::Options(options) => self.window = Window::ask(cx, self.question(story).as_ref(), &options)?,
            Step::Command(_) => {}
        }
        Ok(Phase::Showing)
    }

    fn command<G: 'static>(&self, cx: &mut Context<G>, story: &Story<G>, command: &Command) -> Result<Wait> {
        if !command.has_fixed_name {
            return Err(Error::new(super::commands::COMPUTED_NAME));
        }
        let mut arguments = Arguments::new(&command.words[1..], self.event());
        arguments.question = self.question(story).map(|line| window::message(cx, &line)).transpose()?;
        let wait = story.commands().start(cx, &command.words[0].to_string(), arguments)?;
        Ok(if command.tags.iter().any(|tag| tag == "nowait") { Wait::none() } else { wait })
    }
}

impl<G: 'static> Script<G> {
    /// Plays the node with this title, and waits for its end. What the player chose is in `cx.flags` afterwards.
    ///
    /// ```
    /// # use tallgrass::prelude::*;
    /// # fn update(cx: &mut Context) {
    /// cx.script(async |s| s.talk("Elder").await);
    /// # }
    /// ```
    pub async fn talk(&self, node: &str) {
        let dialogue = Rc::new(RefCell::new(Dialogue::new(node)));
        self.with(|cx| {
            cx.talks.retain(|talk| talk.strong_count() > 0);
            cx.talks.push(Rc::<RefCell<Dialogue>>::downgrade(&dialogue));
        });
        let advance = |cx: &mut Context<G>, is_new| {
            if is_new { dialogue.borrow_mut().tick(cx) } else { dialogue.borrow_mut().resume(cx) }
        };
        self.each_tick(|cx, is_new| advance(cx, is_new) != Progress::Running).await;
    }

    /// Calls `is_done` until it is. It is told whether a tick has passed since the last call.
    pub(super) async fn each_tick(&self, mut is_done: impl FnMut(&mut Context<G>, bool) -> bool) {
        let mut age = self.with(|cx| cx.age());
        self.until(|cx| {
            let is_new = std::mem::replace(&mut age, cx.age()) != cx.age();
            is_done(cx, is_new)
        })
        .await;
    }
}
