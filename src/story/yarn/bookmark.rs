//! A place in the dialogue that can be found again after the script has been edited.

use super::{Program, program::Statement, statement::Kind};
use crate::{Error, Result};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::{cmp::Reverse, hash::Hasher, iter::successors};

/// How many of a fingerprint's lowest bits tell the kind of statement.
const KIND_BITS: u32 = 3;

/// Names a statement by its `#line:` id, and failing that by what it and its neighbours say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Bookmark {
    pub node: String,
    id: Option<String>,
    print: u32,
    /// The fingerprints of the statement before, the one after and the one that it is in; 0 where there is none.
    around: [u32; 3],
    twin: u32,
    twin_count: u32,
    /// Where in the node it was. This only spares a search, while the node is unchanged.
    offset: usize,
}

pub(super) enum Found {
    /// The statement, perhaps reworded or moved.
    Same(usize),
    /// It is gone, and this one came after it.
    Before(usize),
    /// It is gone, and this one came before it.
    After(usize),
}

/// Saves hold these, so the way that they are made must never change. Tags and spacing are left out.
pub(super) fn fingerprint(kind: &Kind, source: &str) -> u32 {
    let (class, words) = match kind {
        Kind::Line(text) => (1, text.template.as_str()),
        Kind::Option(text) => (2, text.template.as_str()),
        Kind::Command { .. } => (3, source.rsplit_once(">>").map_or(source, |(command, _)| command)),
        Kind::Detour(_) => (4, source),
        _ => (5, source),
    };
    let mut hasher = fnv::FnvHasher::default();
    words.split_whitespace().for_each(|word| hasher.write(word.as_bytes()));
    let hash = hasher.finish();
    ((hash ^ (hash >> 32)) as u32) << KIND_BITS | class
}

pub(super) fn count_twins(program: &mut Program) {
    for node in &program.nodes {
        let (statements, mut counts) = (&mut program.statements[node.statements.clone()], FxHashMap::default());
        for statement in statements.iter_mut() {
            let count = counts.entry(statement.print).or_insert(0);
            statement.twin = *count;
            *count += 1;
        }
        statements.iter_mut().for_each(|statement| statement.twin_count = counts[&statement.print]);
    }
}

fn around(program: &Program, statement: &Statement) -> [u32; 3] {
    [statement.previous, statement.following, statement.parent]
        .map(|it| it.map_or(0, |it| program.statements[it].print))
}

impl Bookmark {
    pub fn at(program: &Program, index: usize) -> Self {
        let statement = &program.statements[index];
        let node = &program.nodes[statement.node];
        Self {
            node: node.title.clone(),
            id: statement.kind.text().and_then(|text| text.id.clone()),
            print: statement.print,
            around: around(program, statement),
            twin: statement.twin,
            twin_count: statement.twin_count,
            offset: index - node.statements.start,
        }
    }

    pub fn find(&self, program: &Program) -> Result<Found> {
        if let Some(&index) = self.id.as_ref().and_then(|id| program.ids.get(id)) {
            return Ok(Found::Same(index));
        }
        let lost = || Error::new(format!("the place in `{}` that the dialogue had come to is gone", self.node));
        let Some(node) = program.titles.get(&self.node).map(|&node| &program.nodes[node]) else {
            return self.find_elsewhere(program).ok_or_else(lost);
        };
        let range = node.statements.clone();
        if let Some(index) = range.clone().nth(self.offset).filter(|&index| Self::at(program, index) == *self) {
            return Ok(Found::Same(index));
        }
        let all = &program.statements;
        if let Some(index) = range.clone().find(|&index| self.is_only_added_to(program, &all[index])) {
            return Ok(Found::Same(index));
        }
        let best = |is_candidate: &dyn Fn(&Statement) -> bool| {
            let candidates = range.clone().filter(|&index| is_candidate(&all[index]));
            candidates.min_by_key(|&index| {
                let (twins_off, lines_off) =
                    (all[index].twin.abs_diff(self.twin), (index - range.start).abs_diff(self.offset));
                (Reverse(self.likeness(program, &all[index])), twins_off, lines_off)
            })
        };
        let [before, after, parent] = self.around;
        let is_beside = |it: &Statement, print| it.print == print && around(program, it)[2] == parent;
        let is_same_kind = |it: &Statement| (it.print ^ self.print).trailing_zeros() >= KIND_BITS;
        // Words that the node repeats name no place by themselves.
        let same = best(&|it| it.print == self.print && (self.twin_count == 1 || self.likeness(program, it) > 1));
        let reworded = || best(&|it| is_same_kind(it) && around(program, it) == self.around);
        (same.or_else(reworded).map(Found::Same))
            .or_else(|| best(&|it| it.print == self.print && it.twin_count > 1).map(Found::Same))
            .or_else(|| self.find_elsewhere(program))
            .or_else(|| best(&|it| is_beside(it, after)).map(Found::Before))
            .or_else(|| best(&|it| is_beside(it, before)).map(Found::After))
            .ok_or_else(lost)
    }

    /// Whether this is the same one of as many repeats, and its old neighbours are still on their sides of it.
    fn is_only_added_to(&self, program: &Program, it: &Statement) -> bool {
        let all = &program.statements;
        let meets = |print, step: fn(&Statement) -> Option<usize>| {
            print == 0 || successors(step(it), |&index| step(&all[index])).any(|index| all[index].print == print)
        };
        let [before, after, parent] = self.around;
        (it.print, it.twin, it.twin_count) == (self.print, self.twin, self.twin_count)
            && around(program, it)[2] == parent
            && meets(before, |it| it.previous)
            && meets(after, |it| it.following)
    }

    /// Finds a passage that was moved to another node, or whose node has a new title.
    fn find_elsewhere(&self, program: &Program) -> Option<Found> {
        let is_same = |it: &Statement| it.print == self.print && around(program, it) == self.around;
        let mut same = (0..program.statements.len()).filter(|&index| is_same(&program.statements[index]));
        same.next().filter(|_| same.next().is_none()).map(Found::Same)
    }

    /// How many of its three neighbours are the same.
    fn likeness(&self, program: &Program, statement: &Statement) -> usize {
        around(program, statement).into_iter().zip(self.around).filter(|(a, b)| a == b).count()
    }
}
