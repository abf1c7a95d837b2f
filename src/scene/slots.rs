//! Positions in the scene's columns, and sets of them.

/// An index into every column of the scene.
pub(crate) type Slot = u32;

/// Stands for "no actor" in links. It is also the parent of the root and of removed actors, and what a stale handle
/// reads, so none of these needs a branch.
pub(crate) const NOBODY: Slot = 0;
pub(crate) const ROOT: Slot = 1;

/// Makes room for one more. Columns grow by an eighth, not by doubling, which bounds what an actor costs.
pub(super) fn push<T>(column: &mut Vec<T>, value: T) {
    if column.len() == column.capacity() {
        column.reserve_exact(column.len() / 8 + 64);
    }
    column.push(value);
}

/// Calls `write` for each item, having read four at a time. Where the item says which address to write, this is up to
/// twice as fast, because a processor may hold back each read until it knows where the writes before it go.
#[inline(always)]
pub(crate) fn by_fours<T: Copy>(items: &[T], mut write: impl FnMut(T)) {
    let (fours, rest) = items.as_chunks::<4>();
    for &[a, b, c, d] in fours {
        write(a);
        write(b);
        write(c);
        write(d);
    }
    rest.iter().copied().for_each(write);
}

/// The slots that changed since a reader last looked.
///
/// It starts as "all", and stays so until a reader clears it, so that a scene with no reader keeps no list.
pub(crate) struct SlotSet {
    all: bool,
    bits: Vec<u64>,
    list: Vec<Slot>,
}

impl Default for SlotSet {
    fn default() -> Self {
        Self { all: true, bits: Vec::new(), list: Vec::new() }
    }
}

impl SlotSet {
    #[inline]
    pub fn insert(&mut self, slot: Slot) {
        if !self.all {
            self.note(slot);
        }
    }

    #[inline]
    pub fn extend(&mut self, slots: std::ops::Range<usize>) {
        if !self.all {
            slots.for_each(|slot| self.note(slot as Slot));
        }
    }

    #[inline]
    fn note(&mut self, slot: Slot) {
        let (word, bit) = (slot as usize / 64, 1 << (slot % 64));
        if word >= self.bits.len() {
            self.bits.resize(word + 1, 0);
        }
        if self.bits[word] & bit == 0 {
            self.bits[word] |= bit;
            self.list.push(slot);
        }
    }

    pub fn insert_all(&mut self) {
        self.all = true;
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.all && self.list.is_empty()
    }

    /// Visits the members, out of `count` slots in all, and leaves the set empty.
    #[inline]
    pub fn drain(&mut self, count: usize, mut visit: impl FnMut(Slot)) {
        let members = if self.all { count } else { self.list.len() };
        // One call site, so that `visit` is inlined.
        for i in 0..members {
            visit(if self.all { i as Slot } else { self.list[i] });
        }
        self.list.drain(..).for_each(|slot| self.bits[slot as usize / 64] = 0);
        self.all = false;
    }
}
