//! What a command leaves a dialogue waiting for.

use super::{Commands, IntoWait, state::IS_COVERED};
use crate::{
    Result, Ticks,
    flags::{EventId, Value},
    state::{Context, Script, State, Task},
};
use serde::{Deserialize, Serialize};
use std::{cell::Cell, fmt, rc::Rc};

/// What a command has started, as plain data that a save can hold.
///
/// ```
/// # use tallgrass::{prelude::*, story::commands::Wait};
/// fn thunder(cx: &mut Context, seconds: Ticks) -> Wait {
///     cx.screen.flash(Color::WHITE, seconds);
///     Wait::ticks(seconds)
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[must_use = "return it from the command, or give the call to `Script::perform`"]
pub struct Wait(Until);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Until {
    Ticks(Ticks),
    While {
        function: String,
        arguments: Vec<Value>,
    },
    Task {
        #[serde(skip)]
        task: Running,
        can_restart: bool,
    },
}

/// A save or a copy of the wait has no task. The flag is set by one that wants its dialogue to end with it.
#[derive(Default)]
struct Running(Option<Task>, Option<Rc<Cell<bool>>>);

pub(crate) enum Status {
    Pending,
    Done,
    /// The dialogue is to end, with its node unfinished.
    Stop,
    Chosen(usize),
    /// What it waited for did not survive a save, and has to be started again.
    Lost,
}

impl Wait {
    /// Goes straight on.
    pub fn none() -> Self {
        Self::ticks(Ticks(0))
    }

    /// Waits for this long.
    pub fn ticks(duration: Ticks) -> Self {
        Self(Until::Ticks(duration))
    }

    /// Waits for as long as the [function](Commands::add_function) with this name gives `true`.
    pub fn while_true(function: &str, arguments: impl IntoIterator<Item = Value>) -> Self {
        Self(Until::While { function: function.into(), arguments: arguments.into_iter().collect() })
    }

    /// Waits for a tween or a [background script](Context::background), which may open states of its own. No save
    /// can hold that: see [`Dialogue::can_save`](crate::story::Dialogue::can_save).
    pub fn task(task: Task) -> Self {
        Self(Until::Task { task: Running(Some(task), None), can_restart: false })
    }

    /// Like [`Wait::task`], for a question that changes nothing until it is answered. It can be saved, and its command
    /// then runs again on loading.
    pub fn prompt(task: Task) -> Self {
        Self(Until::Task { task: Running(Some(task), None), can_restart: true })
    }

    /// Like [`Wait::task`], but the dialogue ends with the task if `stops` is set by then.
    pub(crate) fn task_or_stop(task: Task, stops: Rc<Cell<bool>>) -> Self {
        Self(Until::Task { task: Running(Some(task), Some(stops)), can_restart: false })
    }

    /// Opens a screen, and waits for it to close. In a game that is loaded from a save made there, the wait is over.
    pub(crate) fn screen<G: 'static, R: 'static>(cx: &mut Context<G>, screen: impl State<G, R>) -> Self {
        cx.open(screen);
        Self::while_true(IS_COVERED, [])
    }

    /// [`Wait::while_true`] for what happens on the map. A state over the map would wait for ever, so it does not.
    pub(super) fn on_map<G: 'static>(
        cx: &Context<G>,
        function: &str,
        arguments: impl IntoIterator<Item = Value>,
    ) -> Self {
        if cx.is_over_map() { Self::none() } else { Self::while_true(function, arguments) }
    }

    pub(crate) fn can_save(&self) -> bool {
        !matches!(self.0, Until::Task { can_restart: false, .. })
    }

    #[cfg(feature = "tools")]
    pub(crate) fn in_words(&self) -> String {
        match &self.0 {
            Until::Ticks(left) => format!("{} ticks", left.0),
            Until::While { function, arguments } => {
                format!("the end of {function}({})", Vec::from_iter(arguments.iter().map(Value::to_string)).join(", "))
            }
            Until::Task { .. } => "a Rust script".into(),
        }
    }

    pub(crate) fn is_task(&self) -> bool {
        matches!(self.0, Until::Task { .. })
    }

    pub(crate) fn tick(&mut self) {
        if let Until::Ticks(left) = &mut self.0 {
            left.0 = left.0.saturating_sub(1);
        }
    }

    pub(crate) fn status<G: 'static>(&self, cx: &mut Context<G>, all: &Commands<G>, event: &EventId) -> Result<Status> {
        let is_pending = match &self.0 {
            Until::Ticks(left) => left.0 > 0,
            Until::While { function, arguments } => all.call(cx, function, arguments, event)? == Value::Bool(true),
            Until::Task { task: Running(Some(task), Some(stops)), .. } if task.is_done() && stops.get() => {
                return Ok(Status::Stop);
            }
            Until::Task { task: Running(Some(task), _), .. } => !task.is_done(),
            Until::Task { .. } => return Ok(Status::Lost),
        };
        Ok(if is_pending { Status::Pending } else { Status::Done })
    }
}

/// Whether something is under way, and is the very one that a wait has numbered, if it has. A script that kept starting
/// new ones would otherwise hold that wait up for good.
pub(super) fn is_still(under_way: Option<u32>, which: Option<f64>) -> bool {
    under_way.is_some_and(|number| which.is_none_or(|which| which == f64::from(number)))
}

impl Clone for Running {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Running {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Running {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Task")
    }
}

impl<G: 'static> Script<G> {
    /// Calls a command as Yarn would, and waits for what it starts.
    ///
    /// ```
    /// # use tallgrass::{prelude::*, story::commands};
    /// async fn fanfare(s: &Script) -> Result<()> {
    ///     s.perform(|cx| commands::jingle(cx, "fanfare.ogg".into(), None)).await
    /// }
    /// ```
    pub async fn perform<O: IntoWait>(&self, command: impl FnOnce(&mut Context<G>) -> O) -> Result<()> {
        let (mut wait, story) = (self.with(command).into_wait()?, self.with(|cx| cx.story()));
        let mut status = Ok(Status::Pending);
        self.each_tick(|cx, is_new| {
            if is_new {
                wait.tick();
            }
            status = wait.status(cx, story.commands(), &EventId::default());
            !matches!(status, Ok(Status::Pending))
        })
        .await;
        status.map(drop)
    }
}
