//! Sequences written top to bottom.

use super::{Context, Reply, State, StateStack, Task, Tween};
use crate::{Error, Result, Ticks, input::Action, scene::ActorId};
use std::{any::type_name, cell::Cell, future::poll_fn, panic::Location, rc::Rc, task::Poll};

/// What a script or a timer may return: `()`, or `Result<()>` so that it can use `?`.
pub trait ScriptEnd: 'static {
    /// The same as a result.
    fn into_result(self) -> Result<()>;
}

impl ScriptEnd for () {
    fn into_result(self) -> Result<()> {
        Ok(())
    }
}

impl ScriptEnd for Result<()> {
    fn into_result(self) -> Result<()> {
        self
    }
}

/// What an `async` script reaches the game through. See [`Context::script`].
///
/// A script starts in the tick that asks for it, and runs until it has to wait. It is dropped when its state closes.
///
/// ```
/// # use tallgrass::prelude::*;
/// async fn rest(s: Script) {
///     s.fade_out(Color::BLACK, secs(0.5)).await;
///     s.with(|cx| cx.flags.set("rested", true));
///     s.fade_in(secs(0.5)).await;
///     s.say("Good morning!").await;
/// }
/// # fn at_the_inn(cx: &mut Context) {
/// cx.script(rest);
/// # }
/// ```
pub struct Script<G = ()> {
    /// The stack leaves the context here for as long as it polls a script.
    pub(super) lent: Rc<Cell<Option<Box<Context<G>>>>>,
}

impl<G> Clone for Script<G> {
    fn clone(&self) -> Self {
        Self { lent: self.lent.clone() }
    }
}

impl<G: 'static> Script<G> {
    /// Does something with the context, now. No borrow of it can outlast the closure, and so none spans an `await`.
    ///
    /// # Panics
    /// Inside another `with`, which already has the context, or anywhere but in a script.
    #[track_caller]
    pub fn with<T>(&self, action: impl FnOnce(&mut Context<G>) -> T) -> T {
        /// Hands it back even in a panic, so that the tools can still read the game.
        struct Loan<'a, G>(Option<Box<Context<G>>>, &'a Cell<Option<Box<Context<G>>>>);

        impl<G> Drop for Loan<'_, G> {
            fn drop(&mut self) {
                self.1.set(self.0.take());
            }
        }

        let mut loan = Loan(self.lent.take(), &self.lent);
        action(loan.0.as_mut().expect("`Script::with` needs the context: use the `cx` that is already at hand"))
    }

    /// Waits until the state has run for this much longer.
    pub async fn wait(&self, duration: Ticks) {
        let start = self.with(|cx| cx.age());
        self.until(|cx| cx.age().0.wrapping_sub(start.0) >= duration.0).await;
    }

    /// Waits until `condition` holds, which may be at once. It is asked at least once a tick.
    pub async fn until(&self, mut condition: impl FnMut(&mut Context<G>) -> bool) {
        poll_fn(|_| if self.with(&mut condition) { Poll::Ready(()) } else { Poll::Pending }).await;
    }

    /// Waits for the next press of `action`. One press ends one wait.
    pub async fn pressed(&self, action: Action) {
        self.wait(Ticks(1)).await;
        self.until(|cx| cx.input.pressed(action)).await;
    }

    /// Opens a state, and waits for its result. If it is popped without one, the tick ends in an error.
    pub async fn run<R: 'static, S: State<G, R>>(&self, state: S) -> R {
        let reply = self.with(|cx| cx.push(state));
        self.result_of(reply, type_name::<S>()).await
    }

    /// Waits for the result of the `state` that owes `reply`.
    pub(crate) async fn result_of<R: 'static>(&self, reply: Reply<R>, state: &str) -> R {
        self.until(|_| reply.is_closed()).await;
        if let Some(result) = reply.take() {
            return result;
        }
        let result = type_name::<R>();
        self.with(|cx| cx.fail(Error::new(format!("`{state}` closed without the `{result}` that a script waits for"))));
        std::future::pending().await
    }

    /// Closes the script's own state once the script next waits or ends, as [`State::close`] does. The result must be
    /// of that state's result type.
    pub fn close<R: 'static>(&self, result: R) {
        self.with(|cx| cx.close_with(Box::new(result)));
    }

    /// Starts a tween. Await it to wait for its end, or let it run beside the script.
    pub fn tween(&self, tween: Tween) -> Task {
        self.with(|cx| cx.tween(tween))
    }

    /// Plays an actor's animation from its start, and waits until it has been through once, or until the actor is
    /// gone or plays another.
    #[track_caller]
    pub fn animation(&self, actor: ActorId, name: &str) -> impl Future<Output = ()> + use<'_, G> {
        let caller = Location::caller();
        let run = self.with(|cx| cx.scene.play_anew(actor, name, caller));
        self.until(move |cx| cx.scene.get(actor).is_none_or(|it| it.animation_finished() || it.animation_run() != run))
    }

    /// Starts a jingle, as [`Audio::jingle`](crate::audio::Audio::jingle) does. Await it to wait for its end.
    #[track_caller]
    pub fn jingle(&self, file: &str) -> impl Future<Output = ()> {
        let caller = Location::caller();
        self.with(|cx| cx.audio.jingle(file).asked_by(caller));
        let number = self.with(|cx| cx.audio.jingle_number());
        self.until(move |cx| cx.audio.jingle_number() != number)
    }
}
