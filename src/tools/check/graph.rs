//! Which nodes of dialogue lead to which.

use crate::story::yarn::{
    Program,
    outline::{Act, Operand, Stage},
};
use rustc_hash::{FxHashMap, FxHashSet};

pub(super) struct Graph<'a> {
    /// The acts of each node.
    pub outline: Vec<Vec<Stage<'a>>>,
    nodes: FxHashMap<&'a str, usize>,
}

impl<'a> Graph<'a> {
    pub fn of(program: &'a Program) -> Self {
        Self { outline: program.outline(), nodes: program.nodes().zip(0..).collect() }
    }

    pub fn node(&self, title: &str) -> Option<usize> {
        self.nodes.get(title).copied()
    }

    /// For each node, whether it or one that it leads to has an act that `is_sought`, or goes on to one that is not known.
    pub fn leading_to(&self, is_sought: impl Fn(&Act) -> bool) -> Vec<bool> {
        let (mut callers, mut unseen) = (vec![Vec::new(); self.outline.len()], Vec::new());
        for (node, stages) in self.outline.iter().enumerate() {
            for Stage { act, .. } in stages {
                match self.callee(act) {
                    Some(callee) => callers[callee].push(node),
                    None if matches!(act, Act::Jump(_) | Act::Detour(_)) || is_sought(act) => unseen.push(node),
                    None => {}
                }
            }
        }
        let mut leads = vec![false; self.outline.len()];
        while let Some(node) = unseen.pop() {
            if !std::mem::replace(&mut leads[node], true) {
                unseen.extend(&callers[node]);
            }
        }
        leads
    }

    /// The acts of the nodes with these titles, and of all that they are known to lead to.
    pub fn acts_from<'b>(&self, titles: impl Iterator<Item = &'b str>) -> impl Iterator<Item = &Act> {
        let (mut seen, mut unseen) =
            (FxHashSet::default(), Vec::from_iter(titles.filter_map(|title| self.node(title))));
        while let Some(node) = unseen.pop() {
            if seen.insert(node) {
                unseen.extend(self.outline[node].iter().filter_map(|stage| self.callee(&stage.act)));
            }
        }
        seen.into_iter().flat_map(|node| &self.outline[node]).map(|stage| &stage.act)
    }

    fn callee(&self, act: &Act) -> Option<usize> {
        let (Act::Jump(Operand::Known(title)) | Act::Detour(Operand::Known(title))) = act else { return None };
        self.node(title)
    }
}
