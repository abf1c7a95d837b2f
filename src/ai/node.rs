//! The parts of a behaviour tree, as a game describes them.

use super::{Deed, Status, Test, Work};
use crate::Ticks;
use std::rc::Rc;

/// A part of a behaviour [`Tree`](super::Tree). In each tick in which it is run, it gives a [`Status`].
#[must_use = "give it to `Tree::new`"]
pub struct Node<C> {
    pub(super) name: Rc<str>,
    pub(super) rule: Rule<C>,
    pub(super) children: Vec<Self>,
    pub(super) interrupt: Option<Deed<C>>,
}

pub(super) enum Rule<C> {
    Action(Work<C>),
    Wait(Ticks),
    Sequence,
    Selector,
    /// It ends as soon as one child does, or only when one fails or all succeed.
    Parallel {
        is_race: bool,
    },
    While(Test<C>),
    /// What success and failure become.
    Map(Status, Status),
    Repeat(u32),
    Timeout(Ticks),
    Cooldown(Ticks),
}

impl<C> Node<C> {
    /// Does some work. One that gives a `bool` is a condition.
    pub fn action<R: Into<Status>>(name: &str, work: impl Fn(&mut C) -> R + 'static) -> Self {
        Self::new(name, Rule::Action(Box::new(move |me| work(me).into())), [])
    }

    /// Runs for this long, and then succeeds.
    pub fn wait(time: Ticks) -> Self {
        Self::new("wait", Rule::Wait(time), [])
    }

    /// Runs its children in turn, until one fails. It goes on from the one that was running.
    pub fn sequence(children: impl IntoIterator<Item = Self>) -> Self {
        Self::new("sequence", Rule::Sequence, children)
    }

    /// Runs the first of its children that does not fail. It starts from the top in every tick, so an earlier child
    /// interrupts a later one.
    pub fn selector(children: impl IntoIterator<Item = Self>) -> Self {
        Self::new("selector", Rule::Selector, children)
    }

    /// Runs its children side by side until all have succeeded. One that fails interrupts the rest.
    pub fn parallel(children: impl IntoIterator<Item = Self>) -> Self {
        Self::new("parallel", Rule::Parallel { is_race: false }, children)
    }

    /// Runs its children side by side, and ends as the first of them to end does, which interrupts the rest.
    pub fn race(children: impl IntoIterator<Item = Self>) -> Self {
        Self::new("race", Rule::Parallel { is_race: true }, children)
    }

    /// Gives it the name that a [`Mind`](super::Mind) shows and is saved by.
    pub fn named(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Runs `deed` at the end of a tick in which it was cut short while running.
    pub fn on_interrupt(self, deed: impl Fn(&mut C) + 'static) -> Self {
        Self { interrupt: Some(Box::new(deed)), ..self }
    }

    /// Fails, and interrupts it, in any tick in which `test` does not hold.
    pub fn only_while(self, test: impl Fn(&mut C) -> bool + 'static) -> Self {
        Self::new("while", Rule::While(Box::new(test)), [self])
    }

    /// Swaps its success and failure.
    pub fn inverted(self) -> Self {
        Self::new("not", Rule::Map(Status::Failure, Status::Success), [self])
    }

    /// Counts its failure as success.
    pub fn optional(self) -> Self {
        Self::new("optional", Rule::Map(Status::Success, Status::Success), [self])
    }

    /// Runs it until it fails or has succeeded this many times, which is at most once in a tick.
    pub fn repeat(self, times: u32) -> Self {
        Self::new("repeat", Rule::Repeat(times), [self])
    }

    /// Fails, and interrupts it, once it has run for this long.
    pub fn timeout(self, time: Ticks) -> Self {
        Self::new("timeout", Rule::Timeout(time), [self])
    }

    /// Fails without running it for this long after each success.
    pub fn cooldown(self, time: Ticks) -> Self {
        Self::new("cooldown", Rule::Cooldown(time), [self])
    }

    fn new(name: &str, rule: Rule<C>, children: impl IntoIterator<Item = Self>) -> Self {
        Self { name: name.into(), rule, children: children.into_iter().collect(), interrupt: None }
    }
}
