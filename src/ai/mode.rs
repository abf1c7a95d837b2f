//! One state of a machine, as a game describes it.

use super::{Deed, Status, Test, Work};
use crate::Ticks;

/// One state of a [`StateMachine`](super::StateMachine): what it does, the states inside it, and the ways
/// out. The machine has an example.
#[must_use = "give it to `Machine::new`"]
pub struct Mode<S, C> {
    pub(super) state: S,
    pub(super) enter: Option<Deed<C>>,
    pub(super) exit: Option<Deed<C>>,
    pub(super) act: Option<Work<C>>,
    pub(super) rules: Vec<(Trigger<C>, S)>,
    pub(super) inside: Vec<Self>,
    pub(super) has_history: bool,
}

pub(super) enum Trigger<C> {
    When(Test<C>),
    After(Ticks),
    Done,
}

impl<S, C> Mode<S, C> {
    /// A state that does nothing and is never left.
    pub fn new(state: S) -> Self {
        Self { state, enter: None, exit: None, act: None, rules: Vec::new(), inside: Vec::new(), has_history: false }
    }

    /// Runs as it is entered, before any state inside it is.
    pub fn on_enter(self, deed: impl Fn(&mut C) + 'static) -> Self {
        Self { enter: Some(Box::new(deed)), ..self }
    }

    /// Runs as it is left, after any state inside it is.
    pub fn on_exit(self, deed: impl Fn(&mut C) + 'static) -> Self {
        Self { exit: Some(Box::new(deed)), ..self }
    }

    /// Runs in each tick in which it is active.
    pub fn act<R: Into<Status>>(self, work: impl Fn(&mut C) -> R + 'static) -> Self {
        Self { act: Some(Box::new(move |me| work(me).into())), ..self }
    }

    /// Goes to another state when `test` holds.
    pub fn when(self, test: impl Fn(&mut C) -> bool + 'static, to: S) -> Self {
        self.rule(Trigger::When(Box::new(test)), to)
    }

    /// Goes to another state once it has been active for this long.
    pub fn after(self, time: Ticks, to: S) -> Self {
        self.rule(Trigger::After(time), to)
    }

    /// Goes to another state when what it [does](Self::act) succeeds or fails.
    pub fn then(self, to: S) -> Self {
        self.rule(Trigger::Done, to)
    }

    /// Puts states inside it. One of them is active whenever it is, at first the first.
    pub fn inside(mut self, modes: impl IntoIterator<Item = Self>) -> Self {
        self.inside.extend(modes);
        self
    }

    /// Has it go back to the state inside it that was active when it was left, and not to the first.
    pub fn with_history(self) -> Self {
        Self { has_history: true, ..self }
    }

    fn rule(mut self, trigger: Trigger<C>, to: S) -> Self {
        self.rules.push((trigger, to));
        self
    }
}
