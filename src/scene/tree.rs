//! Who is whose child, and in what order.

use super::slots::{self, NOBODY, Slot};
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

    /// Makes an unlinked `slot` a child of `parent`, just before `next`, or last if that is `NOBODY`. Says whether
    /// that changed the ranks of its siblings.
    pub fn link(&mut self, slot: Slot, parent: Slot, next: Slot) -> bool {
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
        match rank {
            Some(rank) => self.at(slot).rank = rank,
            None => self.spread_ranks(parent),
        }
        rank.is_none()
    }

    /// Numbers the children afresh, with gaps for later insertions.
    #[cold]
    fn spread_ranks(&mut self, parent: Slot) {
        let gap = (i32::MAX / 2 / self.children(parent).count() as i32).max(1);
        let (mut child, mut rank) = (self[parent].first_child, 0);
        while child != NOBODY {
            self.at(child).rank = rank;
            (child, rank) = (self[child].next, rank + gap);
        }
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
        successors(somebody(self[slot].first_child), |&child| somebody(self[child].next))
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
}

#[inline]
pub(super) fn somebody(slot: Slot) -> Option<Slot> {
    (slot != NOBODY).then_some(slot)
}
