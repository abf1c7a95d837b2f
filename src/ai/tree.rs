//! Behaviour trees.

use super::{
    Brain, Mind, Node,
    Status::{self, *},
    mind::Note,
    node::Rule,
};
use smallvec::SmallVec;
use std::{collections::BTreeMap, rc::Rc};

/// A behaviour tree, whose [`Node`]s see and act through a `C`. When its root ends, the next tick starts it again.
///
/// ```
/// # use tallgrass::{ai::*, secs};
/// let cat = Tree::new(Node::selector([
///     Node::action("eat", |hunger: &mut u32| *hunger -= 1).only_while(|hunger| *hunger > 0),
///     Node::wait(secs(5.0)).named("nap"),
/// ]));
///
/// let mut mind = Mind::default();
/// cat.think(&mut mind, &mut 0);
/// assert_eq!(mind.to_string(), "selector > nap");
/// cat.think(&mut mind, &mut 3);
/// assert!(mind.is_doing("eat"));
/// ```
pub struct Tree<C> {
    root: Node<C>,
}

impl<C> Tree<C> {
    /// The tree under `root`.
    pub fn new(mut root: Node<C>) -> Self {
        number_namesakes(&mut root, &mut BTreeMap::new());
        Self { root }
    }
}

impl<C> Brain<C> for Tree<C> {
    fn think(&self, mind: &mut Mind, me: &mut C) {
        mind.memory.retain_mut(|note| {
            note.age = note.age.saturating_sub(1);
            note.age > 0
        });
        let mut pass = Pass { unvisited: mind.doing.drain(..).collect(), mind, me };
        pass.run(&self.root);
        // What was running, and has neither ended nor gone on, has been interrupted.
        for note in pass.unvisited.into_iter().rev() {
            find(&self.root, &note.name).and_then(|node| node.interrupt.as_ref()).inspect(|deed| deed(me));
        }
    }
}

/// One tick of one creature.
struct Pass<'a, C> {
    /// The nodes that were running before it, and that it has not come to.
    unvisited: SmallVec<[Note; 8]>,
    mind: &'a mut Mind,
    me: &'a mut C,
}

impl<C> Pass<'_, C> {
    fn run(&mut self, node: &Node<C>) -> Status {
        let note = self.place_of(node).map_or_else(|| Note::new(&node.name), |place| self.unvisited.remove(place));
        let (place, age) = (self.mind.doing.len(), note.age);
        self.mind.doing.push(Note { age: age.saturating_add(1), is_beside: false, ..note });
        let status = self.follow(node, place, age);
        if status != Running {
            self.unvisited.extend(self.mind.doing.drain(place..).skip(1));
        }
        status
    }

    /// Follows the rule of a node that has run for `age` ticks, and whose note is at `place`.
    fn follow(&mut self, node: &Node<C>, place: usize, age: u32) -> Status {
        let children = &node.children[..];
        match &node.rule {
            Rule::Action(work) => work(self.me),
            Rule::Wait(time) => {
                if age < time.0 {
                    Running
                } else {
                    Success
                }
            }
            Rule::Sequence => {
                let first = children.iter().position(|child| self.place_of(child).is_some()).unwrap_or(0);
                self.run_until_not(Success, &children[first..])
            }
            Rule::Selector => self.run_until_not(Failure, children),
            Rule::Parallel { is_race } => self.run_together(children, age == 0, *is_race),
            Rule::While(test) => {
                if test(self.me) {
                    self.run(&children[0])
                } else {
                    Failure
                }
            }
            Rule::Timeout(time) => {
                if age < time.0 {
                    self.run(&children[0])
                } else {
                    Failure
                }
            }
            Rule::Map(success, failure) => match self.run(&children[0]) {
                Running => Running,
                Success => *success,
                Failure => *failure,
            },
            Rule::Repeat(times) if self.mind.doing[place].count >= *times => Success,
            Rule::Repeat(times) => {
                let status = self.run(&children[0]);
                self.mind.doing[place].count = self.mind.doing[place].count.saturating_add((status == Success).into());
                if status == Success && self.mind.doing[place].count < *times { Running } else { status }
            }
            Rule::Cooldown(_) if self.mind.memory.iter().any(|note| note.name == node.name) => Failure,
            Rule::Cooldown(time) => {
                let status = self.run(&children[0]);
                // In memory, the age counts down.
                let rest = Note { age: time.0.saturating_add(1), ..Note::new(&node.name) };
                self.mind.memory.extend((status == Success).then_some(rest));
                status
            }
        }
    }

    fn run_until_not(&mut self, usual: Status, children: &[Node<C>]) -> Status {
        children.iter().map(|child| self.run(child)).find(|&status| status != usual).unwrap_or(usual)
    }

    fn run_together(&mut self, children: &[Node<C>], is_new: bool, is_race: bool) -> Status {
        let mut all = Success;
        for child in children {
            // One that is not running has succeeded already.
            if !is_new && self.place_of(child).is_none() {
                continue;
            }
            let place = self.mind.doing.len();
            match self.run(child) {
                Running => self.mind.doing[place].is_beside = std::mem::replace(&mut all, Running) == Running,
                Success if !is_race => {}
                end => return end,
            }
        }
        all
    }

    fn place_of(&self, node: &Node<C>) -> Option<usize> {
        self.unvisited.iter().position(|note| note.name == node.name)
    }
}

/// Makes each name unique, as a mind knows nodes by name alone.
fn number_namesakes<C>(node: &mut Node<C>, seen: &mut BTreeMap<Rc<str>, u32>) {
    let count = *seen.entry(node.name.clone()).and_modify(|count| *count += 1).or_insert(1);
    if count > 1 || node.name.contains('#') {
        node.name = format!("{}#{count}", node.name).into();
    }
    node.children.iter_mut().for_each(|child| number_namesakes(child, seen));
}

fn find<'a, C>(node: &'a Node<C>, name: &str) -> Option<&'a Node<C>> {
    if *node.name == *name { Some(node) } else { node.children.iter().find_map(|child| find(child, name)) }
}
