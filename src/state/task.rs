//! Work that goes on over many ticks. Timers and tweens are scripts too, so all pause and end by one rule.

use super::{Context, Script, ScriptEnd};
use crate::{Result, Ticks, scene::ActorId};
use std::{
    cell::Cell,
    panic::Location,
    pin::Pin,
    rc::Rc,
    task::{self, Poll},
};

/// A handle to a timer, a tween or a script. Dropping it leaves that running; a script can `.await` its end.
///
/// ```
/// # use tallgrass::prelude::*;
/// # fn poison(cx: &mut Context, is_cured: bool) {
/// let poison = cx.every(secs(1.0), |cx| cx.flags.toggle("hurting")).limit(10);
/// if is_cured {
///     poison.cancel();
/// }
/// # }
/// ```
#[derive(Clone)]
pub struct Task(Rc<Progress>);

struct Progress {
    is_done: Cell<bool>,
    rounds_left: Cell<Option<u32>>,
}

/// A task that is already done.
impl Default for Task {
    fn default() -> Self {
        Self(Rc::new(Progress { is_done: Cell::new(true), rounds_left: Cell::new(None) }))
    }
}

impl Task {
    fn running() -> Self {
        let task = Self::default();
        task.0.is_done.set(false);
        task
    }

    /// Stops it where it is.
    pub fn cancel(&self) {
        self.0.is_done.set(true);
    }

    /// Whether it has finished, was cancelled, or went with its state.
    pub fn is_done(&self) -> bool {
        self.0.is_done.get()
    }

    /// Ends a timer from [`Context::every`] after this many more calls.
    pub fn limit(self, calls: u32) -> Self {
        self.0.rounds_left.set(Some(calls));
        self
    }
}

impl Future for Task {
    type Output = ();

    fn poll(self: Pin<&mut Self>, _: &mut task::Context) -> Poll<()> {
        if self.is_done() { Poll::Ready(()) } else { Poll::Pending }
    }
}

type Work = Pin<Box<dyn Future<Output = Result<()>>>>;

/// A script that the stack has not taken over yet.
pub(super) struct NewJob<G> {
    pub owner: ActorId,
    task: Task,
    pub blocks_update: bool,
    origin: &'static Location<'static>,
    start: Box<dyn FnOnce(Script<G>) -> Work>,
}

impl<G> NewJob<G> {
    pub fn start(self, script: Script<G>) -> Job {
        Job { task: self.task, blocks_update: self.blocks_update, origin: self.origin, work: (self.start)(script) }
    }
}

pub(super) struct Job {
    pub task: Task,
    pub blocks_update: bool,
    /// The call that started it.
    #[cfg_attr(not(feature = "tools"), expect(dead_code))]
    pub origin: &'static Location<'static>,
    pub work: Work,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.task.cancel();
    }
}

impl<G: 'static> Context<G> {
    /// Starts a script, and holds back this state's `update` until it ends, so that the hero stands still meanwhile.
    ///
    /// ```
    /// # use tallgrass::prelude::*;
    /// # fn update(cx: &mut Context, door: ActorId) {
    /// cx.script(async move |s| {
    ///     s.fade_out(Color::BLACK, secs(0.5)).await;
    ///     s.with(|cx| cx.scene.despawn(door));
    ///     s.fade_in(secs(0.5)).await;
    /// });
    /// # }
    /// ```
    #[track_caller]
    pub fn script<T: ScriptEnd>(&mut self, script: impl AsyncFnOnce(Script<G>) -> T + 'static) -> Task {
        self.start(Task::running(), true, script)
    }

    /// Starts a script that runs beside this state's `update`.
    #[track_caller]
    pub fn background<T: ScriptEnd>(&mut self, script: impl AsyncFnOnce(Script<G>) -> T + 'static) -> Task {
        self.start(Task::running(), false, script)
    }

    /// Calls `action` once, when this state has run for `delay` more.
    #[track_caller]
    pub fn after<T: ScriptEnd>(&mut self, delay: Ticks, action: impl FnOnce(&mut Self) -> T + 'static) -> Task {
        self.background(async move |s| {
            s.wait(delay).await;
            s.with(action)
        })
    }

    /// Calls `action` each time that this state has run for another `interval`, or each tick if that is 0.
    /// [`Task::limit`] says how often.
    #[track_caller]
    pub fn every<T: ScriptEnd>(&mut self, interval: Ticks, mut action: impl FnMut(&mut Self) -> T + 'static) -> Task {
        let task = Task::running();
        let progress = task.0.clone();
        self.start(task, false, async move |s| {
            while progress.rounds_left.get() != Some(0) {
                s.wait(interval.max(Ticks(1))).await;
                if progress.rounds_left.get() != Some(0) {
                    progress.rounds_left.update(|left| left.map(|left| left - 1));
                    s.with(&mut action).into_result()?;
                }
            }
            Result::Ok(())
        })
    }

    #[track_caller]
    fn start<T: ScriptEnd>(
        &mut self,
        task: Task,
        blocks_update: bool,
        script: impl AsyncFnOnce(Script<G>) -> T + 'static,
    ) -> Task {
        let start = Box::new(|handle| -> Work { Box::pin(async move { script(handle).await.into_result() }) });
        self.new_jobs.push(NewJob {
            owner: self.current,
            task: task.clone(),
            blocks_update,
            origin: Location::caller(),
            start,
        });
        task
    }
}
