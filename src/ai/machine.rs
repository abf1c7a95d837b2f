//! Hierarchical state machines.

use super::{Brain, Mind, Mode, Status, mind::Note, mode::Trigger};
use crate::{Error, Result};
use smallvec::SmallVec;
use std::{fmt::Debug, rc::Rc};

/// States that hold other states. `S` names them, and is usually an enum; `C` is what they see and act through.
///
/// In a tick, the ways out of the active states are tried, outermost first and then in the order written, and at most
/// one is taken. Then the states that are active act, outermost first.
///
/// ```
/// # use tallgrass::{ai::*, secs};
/// #[derive(Clone, Copy, Debug, PartialEq)]
/// enum Guard { Calm, Stand, Patrol, Alarm }
/// use Guard::*;
///
/// let guard = StateMachine::new([
///     Mode::new(Calm).with_history().when(|noise: &mut u32| *noise > 5, Alarm).inside([
///         Mode::new(Stand).after(secs(2.0), Patrol),
///         Mode::new(Patrol).after(secs(5.0), Stand),
///     ]),
///     Mode::new(Alarm).on_exit(|noise| *noise = 0).after(secs(3.0), Calm),
/// ])?;
///
/// let mut mind = Mind::default();
/// guard.think(&mut mind, &mut 0);
/// assert_eq!(mind.to_string(), "Calm > Stand");
/// guard.think(&mut mind, &mut 9);
/// assert!(guard.is_in(&mind, Alarm));
/// # Ok::<(), tallgrass::Error>(())
/// ```
pub struct StateMachine<S, C> {
    /// Each comes just before those inside it.
    states: Vec<Placed<S, C>>,
}

struct Placed<S, C> {
    mode: Mode<S, C>,
    name: Rc<str>,
    /// The places of the states around it, outermost first, and then its own.
    chain: SmallVec<[usize; 4]>,
    children: Vec<usize>,
    /// The place that each of its rules leads to.
    targets: Vec<usize>,
}

impl<S: Copy + PartialEq + Debug, C> StateMachine<S, C> {
    /// A machine that starts in the first of `modes`. It is an error if a state is there twice, or if a way leads to
    /// one that is not there.
    pub fn new(modes: impl IntoIterator<Item = Mode<S, C>>) -> Result<Self> {
        let mut machine = Self { states: Vec::new() };
        modes.into_iter().try_for_each(|mode| machine.add(mode, &[]))?;
        for place in 0..machine.states.len() {
            let Placed { mode, name, .. } = &machine.states[place];
            let lost = |to| Error::new(format!("the state `{name}` leads to `{to:?}`, which is not in the machine"));
            let targets = mode.rules.iter().map(|&(_, to)| machine.place_of(to).ok_or_else(|| lost(to)));
            machine.states[place].targets = targets.collect::<Result<_>>()?;
        }
        Ok(machine)
    }

    /// Whether `state` is active in a mind, at any depth.
    pub fn is_in(&self, mind: &Mind, state: S) -> bool {
        self.place_of(state).is_some_and(|place| mind.doing.iter().any(|note| note.name == self.states[place].name))
    }

    fn add(&mut self, mut mode: Mode<S, C>, around: &[usize]) -> Result<()> {
        let (place, name) = (self.states.len(), Rc::<str>::from(format!("{:?}", mode.state)));
        if self.states.iter().any(|other| other.name == name) {
            return Err(Error::new(format!("the state `{name}` is in the machine twice")));
        }
        if let Some(&parent) = around.last() {
            self.states[parent].children.push(place);
        }
        let chain: SmallVec<_> = around.iter().copied().chain([place]).collect();
        let inside = std::mem::take(&mut mode.inside);
        self.states.push(Placed { mode, name, chain: chain.clone(), children: Vec::new(), targets: Vec::new() });
        inside.into_iter().try_for_each(|mode| self.add(mode, &chain))
    }

    fn place_of(&self, state: S) -> Option<usize> {
        self.states.iter().position(|placed| placed.mode.state == state)
    }

    /// The active states. A mind that is new, or from before the machine changed, is first brought into line.
    fn settle(&self, mind: &mut Mind, me: &mut C) -> &[usize] {
        let named = |note: &Note| self.states.iter().position(|placed| placed.name == note.name);
        let known = mind.doing.iter().rev().find_map(named).unwrap_or(0);
        let Placed { chain, children, .. } = &self.states[known];
        let sound = chain.iter().zip(&mind.doing).take_while(|(place, note)| self.states[**place].name == note.name);
        let sound = sound.count();
        mind.doing.truncate(sound);
        if sound == chain.len() && children.is_empty() { chain } else { self.enter(mind, me, known) }
    }

    /// Enters the states down to `target` that are not active, and then those that it starts in.
    fn enter(&self, mind: &mut Mind, me: &mut C, target: usize) -> &[usize] {
        let mut leaf = &self.states[target];
        while let Some(&first) = leaf.children.first() {
            let was_left = |&child: &usize| mind.memory.iter().any(|note| note.name == self.states[child].name);
            let last = leaf.children.iter().copied().find(was_left).filter(|_| leaf.mode.has_history);
            leaf = &self.states[last.unwrap_or(first)];
        }
        for &place in &leaf.chain[mind.doing.len()..] {
            mind.doing.push(Note::new(&self.states[place].name));
            self.states[place].mode.enter.iter().for_each(|enter| enter(me));
        }
        &leaf.chain
    }

    /// Takes a way that leads from the active state at `depth` to `target`.
    fn go(&self, mind: &mut Mind, me: &mut C, active: &[usize], depth: usize, target: usize) -> &[usize] {
        let chain = &self.states[target].chain;
        let shared = active[..=depth].iter().zip(chain).take_while(|(a, b)| a == b).count();
        for level in (shared.min(chain.len() - 1)..active.len()).rev() {
            let Placed { mode, name, .. } = &self.states[active[level]];
            mode.exit.iter().for_each(|exit| exit(me));
            mind.doing.pop();
            let parent = level.checked_sub(1).map(|level| &self.states[active[level]]);
            if let Some(parent) = parent.filter(|parent| parent.mode.has_history) {
                mind.memory.retain(|note| parent.children.iter().all(|&child| self.states[child].name != note.name));
                mind.memory.push(Note::new(name));
            }
        }
        self.enter(mind, me, target)
    }

    /// The depth of the first state with a way out that is open, and where that leads.
    fn way_out(&self, mind: &Mind, me: &mut C, active: &[usize]) -> Option<(usize, usize)> {
        active.iter().enumerate().find_map(|(depth, &place)| {
            let Placed { mode, targets, .. } = &self.states[place];
            let is_open = |((trigger, _), target): &(&(Trigger<C>, S), &usize)| match trigger {
                // Or else a state would restart the one inside it in every tick.
                _ if active[depth + 1..].contains(target) => false,
                Trigger::When(test) => test(me),
                Trigger::After(time) => mind.doing[depth].age >= time.0,
                Trigger::Done => false,
            };
            mode.rules.iter().zip(targets).find(is_open).map(|(_, &target)| (depth, target))
        })
    }
}

impl<S: Copy + PartialEq + Debug, C> Brain<C> for StateMachine<S, C> {
    fn think(&self, mind: &mut Mind, me: &mut C) {
        if self.states.is_empty() {
            return;
        }
        let mut active = self.settle(mind, me);
        if let Some((depth, target)) = self.way_out(mind, me, active) {
            active = self.go(mind, me, active, depth, target);
        }
        mind.doing.iter_mut().for_each(|note| note.age = note.age.saturating_add(1));
        for (depth, &place) in active.iter().enumerate() {
            let Placed { mode, targets, .. } = &self.states[place];
            if mode.act.as_ref().is_some_and(|act| act(me) != Status::Running)
                && let Some(rule) = mode.rules.iter().position(|(trigger, _)| matches!(trigger, Trigger::Done))
            {
                self.go(mind, me, active, depth, targets[rule]);
                return;
            }
        }
    }
}
