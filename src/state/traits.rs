//! What a state is, and what a stack of them can do.

use super::{Context, Reply};
use crate::Result;
use std::{any::type_name, marker::PhantomData};

/// One screen of a game. `G` is the game's own data, and `R` what the state tells whoever opened it.
///
/// Every method has a default. An error from any of them ends the game with that message.
///
/// ```
/// # use tallgrass::prelude::*;
/// struct AreYouSure;
///
/// impl State<(), bool> for AreYouSure {
///     fn update(&mut self, cx: &mut Context) -> Result<()> {
///         if cx.input.pressed(Action::Confirm) || cx.input.pressed(Action::Cancel) {
///             self.close(cx, cx.input.pressed(Action::Confirm));
///         }
///         Ok(())
///     }
/// }
/// ```
#[expect(unused_variables)]
pub trait State<G: 'static = (), R: 'static = ()>: 'static {
    /// Called once, when the state is put on the stack. Spawn its actors here.
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        Ok(())
    }

    /// Called each tick while the state is on top, unless one of its [scripts](Context::script) is running.
    fn update(&mut self, cx: &mut Context<G>) -> Result<()> {
        Ok(())
    }

    /// Called when the state is on top again.
    fn resume(&mut self, cx: &mut Context<G>) -> Result<()> {
        Ok(())
    }

    /// Called once, when the state leaves the stack, just before its actors go.
    fn exit(&mut self, cx: &mut Context<G>) -> Result<()> {
        Ok(())
    }

    /// Whether it hides the states below, so that they are not drawn.
    fn is_opaque(&self) -> bool {
        false
    }

    /// Whether its timers, tweens, scripts and animations go on while it is covered. They get no input then.
    fn runs_while_covered(&self) -> bool {
        false
    }

    /// Takes this state off the stack once the running callback returns, and gives `result` to whoever opened it.
    fn close(&self, cx: &mut Context<G>, result: R) {
        cx.close_with(Box::new(result));
    }
}

/// A stack of states.
///
/// [`Stack`](super::Stack) acts at once, on its top state. [`Context`] acts when the running callback returns, on the
/// state that it was given to, wherever that is by then: nothing ever pops the wrong one.
///
/// ```
/// # use tallgrass::{prelude::*, state::Stack};
/// struct Field;
/// struct Pause;
/// impl State for Field {}
/// impl State for Pause {}
///
/// let mut stack = Stack::new(Context::new((), 0));
/// stack.push(Field);
/// stack.push(Pause);
/// assert_eq!(stack.states(), ["Field", "Pause"]);
/// stack.pop();
/// assert_eq!(stack.top(), Some("Field"));
/// ```
pub trait StateStack<G: 'static> {
    /// Opens a state on top.
    fn push<R: 'static>(&mut self, state: impl State<G, R>) -> Reply<R>;

    /// Closes the state with no result. Closing it again does nothing.
    fn pop(&mut self);

    /// Closes the state and opens another in its place, which then owes the result. If a callback calls this twice,
    /// only the second opens.
    fn replace<R: 'static>(&mut self, state: impl State<G, R>);

    /// Closes every state, top first. Unless one is pushed next, the game ends.
    fn clear(&mut self);

    /// The names of the states' types, without module paths or generics, bottom first.
    fn states(&self) -> Vec<&'static str>;

    /// The name of the top state.
    fn top(&self) -> Option<&'static str> {
        self.states().pop()
    }

    /// Whether no state is left.
    fn is_empty(&self) -> bool {
        self.top().is_none()
    }
}

/// A state with its result type forgotten.
pub(super) trait AnyState<G> {
    fn call(&mut self, callback: Callback, cx: &mut Context<G>) -> Result<()>;
    fn is_opaque(&self) -> bool;
    fn runs_while_covered(&self) -> bool;
    fn name(&self) -> &'static str;
}

#[derive(Clone, Copy)]
pub(super) enum Callback {
    Enter,
    Update,
    Resume,
    Exit,
}

pub(super) fn erase<G: 'static, R: 'static>(state: impl State<G, R>) -> Box<dyn AnyState<G>> {
    Box::new((state, PhantomData::<R>))
}

impl<G: 'static, R: 'static, S: State<G, R>> AnyState<G> for (S, PhantomData<R>) {
    fn call(&mut self, callback: Callback, cx: &mut Context<G>) -> Result<()> {
        match callback {
            Callback::Enter => self.0.enter(cx),
            Callback::Update => self.0.update(cx),
            Callback::Resume => self.0.resume(cx),
            Callback::Exit => self.0.exit(cx),
        }
    }

    fn is_opaque(&self) -> bool {
        self.0.is_opaque()
    }

    fn runs_while_covered(&self) -> bool {
        self.0.runs_while_covered()
    }

    fn name(&self) -> &'static str {
        name_of::<S>()
    }
}

/// The name by which [`StateStack::states`] lists a state.
pub(crate) fn name_of<S>() -> &'static str {
    let path = type_name::<S>().split('<').next().unwrap_or_default();
    path.rsplit("::").next().unwrap_or(path)
}
