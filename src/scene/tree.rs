//! Who is whose child, and in what order.

use super::slots::{self, NOBODY, Slot};
use rustc_hash::{FxHashMap, FxHashSet};
use std::{iter::successors, ops::Index};

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(crate) struct Links {
    pub parent: Slot,
    pub first_child: Slot,
    pub next: Slot,
    previous: Slot,
    last_child: Slot,
    /// Rises along the siblings, so that two can be compared without walking the list.
    pub rank: i32,
    pub z: i32,
    /// A copy of the pose's, so that a walk through the tree can name actors without reading another column.
    pub generation: u32,
}

#[derive(Default)]
pub(crate) struct Tree(Vec<Links>);

impl Index<Slot> for Tree {
    type Output = Links;

    #[inline]
    fn index(&self, slot: Slot) -> &Links {
        &self.0[slot as usize]
    }
}

impl Tree {
    pub fn add_slot(&mut self) {
        slots::push(&mut self.0, Links::default());
    }

    pub fn all(&self) -> &[Links] {
        &self.0
    }

    #[inline]
    pub fn at(&mut self, slot: Slot) -> &mut Links {
        &mut self.0[slot as usize]
    }

    /// Makes an unlinked `slot` a child of `parent`, just before `next`, or last if that is `NOBODY`. If that
    /// changed the ranks of some siblings, it gives the first of them, and how many they are.
    pub fn link(&mut self, slot: Slot, parent: Slot, next: Slot) -> Option<(Slot, usize)> {
        let previous = std::mem::replace(self.before(parent, next), slot);
        *self.after(parent, previous) = slot;
        *self.at(slot) = Links { parent, next, previous, ..self[slot] };
        let rank = match (previous, next) {
            (NOBODY, NOBODY) => Some(0),
            (NOBODY, _) => self[next].rank.checked_sub(1),
            (_, NOBODY) => self[previous].rank.checked_add(1),
            _ => Some(self[previous].rank.midpoint(self[next].rank))
                .filter(|&rank| self[previous].rank < rank && rank < self[next].rank),
        };
        let Some(rank) = rank else { return Some(self.spread_ranks(slot)) };
        self.at(slot).rank = rank;
        None
    }

    /// Numbers afresh the siblings around `slot`, with gaps for later insertions. A longer run of them must get wider
    /// gaps, so that it is numbered more seldom.
    #[cold]
    fn spread_ranks(&mut self, slot: Slot) -> (Slot, usize) {
        // The ranks beyond are left for those who are put first or last.
        const END: i64 = 1 << 30;
        let (mut first, mut last, mut count) = (slot, slot, 1_i64);
        let (least, gap) = loop {
            let [before, after] = [self[first].previous, self[last].next].map(somebody);
            let rank = |sibling: Slot| i64::from(self[sibling].rank);
            let least = before.map_or(-END, rank);
            let gap = (after.map_or(END, rank) - least) / (count + 1);
            if gap > 4 * count.isqrt() || before.or(after).is_none() {
                break (least, gap.max(1));
            }
            (first, last) = (before.unwrap_or(first), after.unwrap_or(last));
            count += i64::from(before.is_some()) + i64::from(after.is_some());
        };
        let mut sibling = first;
        for place in 1..=count {
            self.at(sibling).rank = (least + place * gap) as i32;
            sibling = self[sibling].next;
        }
        (first, count as usize)
    }

    pub fn unlink(&mut self, slot: Slot) {
        let Links { parent, next, previous, .. } = self[slot];
        *self.after(parent, previous) = next;
        *self.before(parent, next) = previous;
    }

    /// The link to what follows `child`, or to the first child if that is `NOBODY`.
    #[inline]
    fn after(&mut self, parent: Slot, child: Slot) -> &mut Slot {
        if child == NOBODY { &mut self.at(parent).first_child } else { &mut self.at(child).next }
    }

    /// The link to what comes before `child`, or to the last child if that is `NOBODY`.
    #[inline]
    fn before(&mut self, parent: Slot, child: Slot) -> &mut Slot {
        if child == NOBODY { &mut self.at(parent).last_child } else { &mut self.at(child).previous }
    }

    pub fn children(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        self.onwards_from(self[slot].first_child)
    }

    /// `slot`, and the siblings after it.
    pub fn onwards_from(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        successors(somebody(slot), |&sibling| somebody(self[sibling].next))
    }

    /// `slot` itself, then its parent, and so on up.
    #[inline]
    pub fn lineage(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        successors(somebody(slot), |&slot| somebody(self[slot].parent))
    }

    /// `top` and everything under it, parents first.
    pub fn subtree(&self, top: Slot) -> impl Iterator<Item = Slot> {
        successors(somebody(top), move |&slot| {
            let mut below_top = self.lineage(slot).take_while(|&slot| slot != top);
            somebody(self[slot].first_child).or_else(|| below_top.find_map(|slot| somebody(self[slot].next)))
        })
    }

    /// Whether `slot` is `top` or lies under it.
    pub fn is_within(&self, slot: Slot, top: Slot) -> bool {
        // The way up to `top` is no longer than its subtree is large, so the shorter of the two walks decides.
        self.lineage(slot).zip(self.subtree(top)).any(|(ancestor, _)| ancestor == top)
    }

    /// The first of `slots` that [`Tree::subtree`] would come to, at a cost that does not depend on the subtree's size.
    pub fn first_within(&self, slots: &FxHashSet<Slot>, top: Slot) -> Option<Slot> {
        let mut walk = self.subtree(top);
        if let found @ Some(_) = walk.by_ref().take(slots.len()).find(|slot| slots.contains(slot)) {
            return found;
        }
        walk.next()?;
        // For each of their ancestors, its first child that leads to one of them.
        let mut ways = FxHashMap::<Slot, Slot>::default();
        for &slot in slots {
            for child in self.lineage(slot) {
                let way = ways.entry(self[child].parent).or_insert(NOBODY);
                let known = somebody(*way);
                *way = known.filter(|&known| self[known].rank < self[child].rank).unwrap_or(child);
                if known.is_some() {
                    break;
                }
            }
        }
        successors(Some(top), |slot| ways.get(slot).copied()).find(|slot| slots.contains(slot))
    }
}

#[inline]
pub(super) fn somebody(slot: Slot) -> Option<Slot> {
    (slot != NOBODY).then_some(slot)
}
