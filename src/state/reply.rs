//! A state's result, on its way to whoever opened it.

use std::{
    any::Any,
    cell::{Cell, RefCell},
    marker::PhantomData,
    rc::Rc,
};

#[derive(Default)]
pub(super) struct Mailbox {
    result: RefCell<Option<Box<dyn Any>>>,
    is_closed: Cell<bool>,
}

impl Mailbox {
    pub fn deliver(&self, result: Box<dyn Any>) {
        self.result.replace(Some(result));
        self.is_closed.set(true);
    }
}

/// Where the result of a pushed state arrives. Look in [`State::resume`](super::State::resume), or drop it if the
/// result does not matter. A script uses [`Script::run`](super::Script::run) instead.
///
/// ```
/// # use tallgrass::{prelude::*, state::Stack};
/// struct Dice;
///
/// impl State<(), u32> for Dice {
///     fn update(&mut self, cx: &mut Context) -> Result<()> {
///         let roll = cx.random.range(1..=6);
///         self.close(cx, roll);
///         Ok(())
///     }
/// }
///
/// let mut stack = Stack::new(Context::new((), 0));
/// let reply = stack.push(Dice);
/// stack.tick(&[])?;
/// assert!(matches!(reply.take(), Some(1..=6)));
/// # Ok::<(), tallgrass::Error>(())
/// ```
pub struct Reply<R> {
    pub(super) mailbox: Rc<Mailbox>,
    result: PhantomData<R>,
}

/// A reply that never comes.
impl<R> Default for Reply<R> {
    fn default() -> Self {
        Self { mailbox: Rc::default(), result: PhantomData }
    }
}

impl<R: 'static> Reply<R> {
    /// Whether the state has left the stack.
    pub fn is_closed(&self) -> bool {
        self.mailbox.is_closed.get()
    }

    /// The result, once. There is none while the state is open, or if it was popped without one.
    pub fn take(&self) -> Option<R> {
        self.mailbox.result.take()?.downcast().ok().map(|result| *result)
    }
}
