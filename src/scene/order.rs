//! Puts any set of actors in drawing order, at a cost that depends on the set and not on the scene.
//!
//! [`Order::select`] builds the part of the tree that leads to the set. [`Order::visit`] walks it, and can run again
//! after actors have moved, so a frame of y-sorting does not rebuild it.

use super::{
    Scene,
    slots::{NOBODY, Slot, by_fours},
    transforms::Local,
};
use std::ops::Range;

const NO_FAMILY: u32 = u32::MAX;

/// An actor that is in the set, or leads to one that is.
#[derive(Clone, Copy)]
struct Member {
    slot: Slot,
    /// Its children among the members.
    family: u32,
    selected: bool,
}

#[derive(Default)]
pub(crate) struct Order {
    /// For each slot, 1 more than its index in `found`. All 0 between calls.
    marks: Vec<u32>,
    /// Members as they were found, each with the family that it belongs to.
    found: Vec<(Member, u32)>,
    /// Members by family, then by z and rank. The top comes last.
    members: Vec<Member>,
    families: Vec<Range<u32>>,
    /// For each member, a sort key above its index.
    keys: Vec<u64>,
    unsorted: Vec<u64>,
    /// What is left of each family on the way down.
    path: Vec<Range<u32>>,
    pending: Vec<(Member, Option<bool>)>,
}

impl Order {
    /// Chooses the set. Those of `slots` that are not `top` or under it are left out.
    pub fn select(&mut self, scene: &Scene, top: Slot, slots: impl Iterator<Item = Slot>) {
        self.marks.resize(scene.looks.len(), 0);
        self.found.clear();
        self.families.clear();
        // The climb stops at these two. What reaches `NOBODY` was not under the top, and is never visited.
        self.mark(top);
        self.mark(NOBODY);
        for slot in slots {
            let (mut child, mut is_new) = self.mark(slot);
            self.found[child].0.selected = true;
            while is_new {
                let parent;
                (parent, is_new) = self.mark(scene.tree[self.found[child].0.slot].parent);
                let family = &mut self.found[parent].0.family;
                if *family == NO_FAMILY {
                    *family = self.families.len() as u32;
                    self.families.push(0..0);
                }
                self.families[*family as usize].end += 1;
                self.found[child].1 = *family;
                child = parent;
            }
        }
        self.gather(scene);
    }

    /// The index of `slot` in `found`, and whether it was just added.
    #[inline]
    fn mark(&mut self, slot: Slot) -> (usize, bool) {
        let mark = &mut self.marks[slot as usize];
        let is_new = *mark == 0;
        if is_new {
            self.found.push((Member { slot, family: NO_FAMILY, selected: false }, NO_FAMILY));
            *mark = self.found.len() as u32;
        }
        (*mark as usize - 1, is_new)
    }

    fn gather(&mut self, scene: &Scene) {
        let mut total = 0;
        for family in &mut self.families {
            let size = family.end;
            *family = total..total;
            total += size;
        }
        self.members.clear();
        self.members.resize(total as usize + 1, self.found[0].0);
        for &(member, family) in &self.found {
            self.marks[member.slot as usize] = 0;
            if let Some(family) = self.families.get_mut(family as usize) {
                self.members[family.end as usize] = member;
                family.end += 1;
            }
        }
        for family in &self.families {
            let place = |member: &Member| (scene.tree[member.slot].z, scene.tree[member.slot].rank);
            self.members[family.start as usize..family.end as usize].sort_unstable_by_key(place);
        }
        self.keys.clear();
        self.keys.extend(0..self.members.len() as u64);
    }

    /// Tells `visit` of each in the set whether moving it, or an ancestor of it, could change the order, or `None` if
    /// it is not under the top.
    pub fn each_selected(&mut self, scene: &Scene, mut visit: impl FnMut(Slot, Option<bool>)) {
        self.pending.extend([(self.found[1].0, None), (self.found[0].0, Some(false))]);
        while let Some((parent, standing)) = self.pending.pop() {
            if parent.selected {
                visit(parent.slot, standing);
            }
            let Some(family) = self.families.get(parent.family as usize) else { continue };
            let standing = standing.map(|is_y_sorted| is_y_sorted || scene.local(parent.slot).has(Local::Y_SORT));
            for &child in &self.members[family.start as usize..family.end as usize] {
                match child.family {
                    NO_FAMILY => visit(child.slot, standing),
                    _ => self.pending.push((child, standing)),
                }
            }
        }
    }

    /// Adds the set to `ordered`, back to front, leaving out what is under an actor that `enter` refuses.
    pub fn visit(&mut self, scene: &Scene, enter: impl Fn(Slot) -> bool, ordered: &mut impl Extend<Slot>) {
        let top = self.members.len() as u32 - 1;
        // Any other member with no family is there because it is selected.
        if self.found[0].0.selected || self.found[0].0.family != NO_FAMILY {
            self.path.push(top..top + 1);
        }
        while let Some(rest) = self.path.last_mut() {
            let (members, mut parent) = (self.members.as_slice(), None);
            let mut keys = self.keys[rest.start as usize..rest.end as usize].iter();
            // The leaves up to the next parent, in one tight loop.
            ordered.extend(keys.by_ref().map(|&key| members[key as u32 as usize]).map_while(|member| {
                parent = (member.family != NO_FAMILY).then_some(member);
                parent.is_none().then_some(member.slot)
            }));
            rest.start = rest.end - keys.len() as u32;
            let Some(parent) = parent else {
                self.path.pop();
                continue;
            };
            ordered.extend(parent.selected.then_some(parent.slot));
            if enter(parent.slot) {
                let family = self.families[parent.family as usize].clone();
                if scene.local(parent.slot).has(Local::Y_SORT) {
                    self.sort_by_y(scene, family.clone());
                }
                self.path.push(family);
            }
        }
    }

    fn sort_by_y(&mut self, scene: &Scene, family: Range<u32>) {
        let locals = &scene.transforms.borrow().locals;
        let z = |member: &Member| scene.tree[member.slot].z;
        let (mut start, end) = (family.start as usize, family.end as usize);
        while start < end {
            let run = &self.members[start..end];
            let run = &run[..run.partition_point(|member| z(member) == z(&run[0]))];
            let key = |(member, index): (&Member, u64)| {
                u64::from(y_key(locals[member.slot as usize].position.y)) << 32 | index
            };
            self.unsorted.clear();
            self.unsorted.extend(run.iter().zip(start as u64..end as u64).map(key));
            sort_keys(&mut self.unsorted, &mut self.keys[start..][..run.len()]);
            start += run.len();
        }
    }
}

/// Bits that sort as the number does. Adding 0 makes -0 equal to it.
#[inline]
pub(super) fn y_key(y: f32) -> u32 {
    let bits = (y + 0.0).to_bits();
    bits ^ ((bits as i32 >> 31) as u32 | 1 << 31)
}

/// Sorts keys whose low halves already ascend, into `sorted`. A radix sort in three passes beats comparing from some
/// hundreds up, and unlike a library's it allocates nothing.
fn sort_keys(keys: &mut [u64], sorted: &mut [u64]) {
    const BUCKETS: usize = 1 << 11;
    if keys.len() < 512 {
        sorted.copy_from_slice(keys);
        return sorted.sort_unstable();
    }
    let digit = |key: u64, pass: usize| (key >> (32 + 11 * pass)) as usize % BUCKETS;
    let mut starts = [[0_u32; BUCKETS]; 3];
    by_fours(keys, |key| (0..3).for_each(|pass| starts[pass][digit(key, pass)] += 1));
    let (mut from, mut to) = (keys, sorted);
    for (pass, starts) in starts.iter_mut().enumerate() {
        starts.iter_mut().fold(0, |total, count| total + std::mem::replace(count, total));
        let mut place = |key: u64| {
            let start = &mut starts[digit(key, pass)];
            (std::mem::replace(start, *start + 1) as usize, key)
        };
        // As in `by_fours`, but with four reads of the counts too before the four writes.
        let (fours, rest) = from.as_chunks::<4>();
        for &[a, b, c, d] in fours {
            for (index, key) in [place(a), place(b), place(c), place(d)] {
                to[index] = key;
            }
        }
        rest.iter().copied().map(place).for_each(|(index, key)| to[index] = key);
        (from, to) = (to, from);
    }
}
