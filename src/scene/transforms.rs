//! Local poses, and what actors inherit from their parents.
//!
//! An edit only notes the slot. [`Transforms::refresh`] then walks the noted subtrees or, when much has changed, goes
//! through the columns from end to end. `benches/versus` times both.

use super::{
    slots::{self, NOBODY, Slot, SlotSet},
    tree::Tree,
};
use glam::{Affine2, Mat2, Vec2, Vec4, Vec4Swizzles};
use wide::f32x4;

/// What an edit touches. The handle's generation and the flags live here too, so that an edit reads one cache line.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Local {
    /// The cosine and sine of `rotation`, unless `TURNED` is set.
    pub turn: Vec2,
    pub scale: Vec2,
    pub position: Vec2,
    pub center: Vec2,
    pub rotation: f32,
    /// Negative if the children are hidden.
    pub opacity: f32,
    /// Odd while an actor lives in the slot.
    pub generation: u32,
    pub flags: u32,
}

impl Local {
    /// On the dirty list.
    pub const DIRTY: u32 = 1;
    pub const TURNED: u32 = 1 << 1;
    /// Has a camera, a parallax or a clip.
    pub const VIEW: u32 = 1 << 2;
    pub const PAUSED: u32 = 1 << 3;
    pub const Y_SORT: u32 = 1 << 4;
    /// Has observers, and they have not been told of a change in this tick.
    pub const OBSERVED: u32 = 1 << 5;
    /// The root of the scene or of a state, which users cannot move or despawn.
    pub const PINNED: u32 = 1 << 6;
    /// To be despawned when the tick ends.
    pub const DOOMED: u32 = 1 << 7;
    /// May have entries in the scene's side tables.
    pub const EXTRAS: u32 = 1 << 8;

    pub const DEFAULT: Self = Self {
        turn: Vec2::X,
        scale: Vec2::ONE,
        position: Vec2::ZERO,
        center: Vec2::ZERO,
        rotation: 0.0,
        opacity: 1.0,
        generation: 0,
        flags: 0,
    };

    #[inline]
    pub fn has(&self, flags: u32) -> bool {
        self.flags & flags != 0
    }

    #[inline]
    pub fn set(&mut self, flag: u32, on: bool) {
        self.flags = if on { self.flags | flag } else { self.flags & !flag };
    }

    #[inline(always)]
    fn inherit(&self, slot: Slot, parent: &Global) -> Global {
        let both = Vec4::from((self.turn, self.scale));
        let own = Mat2::from_cols_array(&(both.xyyx() * both.zzww() * Vec4::new(1.0, 1.0, -1.0, 1.0)).to_array());
        let mut scope = parent.scope;
        if self.has(Self::VIEW | Self::PAUSED) {
            scope = if self.has(Self::VIEW) { scope & Global::PAUSED | slot } else { scope };
            scope |= if self.has(Self::PAUSED) { Global::PAUSED } else { 0 };
        }
        Global {
            matrix: parent.matrix * own,
            translation: parent.matrix * (self.position - own * self.center) + parent.translation,
            opacity: if parent.opacity > 0.0 { parent.opacity } else { 0.0 } * self.opacity,
            scope,
        }
    }
}

/// What an actor has once its ancestors are taken into account.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(crate) struct Global {
    pub matrix: Mat2,
    pub translation: Vec2,
    /// Negative if the children are hidden.
    opacity: f32,
    /// The slot of the nearest view, and the `PAUSED` bit.
    scope: u32,
}

impl Global {
    const PAUSED: u32 = 1 << 31;
    const IDENTITY: Self = Self { matrix: Mat2::IDENTITY, translation: Vec2::ZERO, opacity: 1.0, scope: NOBODY };

    #[inline]
    pub fn affine(&self) -> Affine2 {
        Affine2::from_mat2_translation(self.matrix, self.translation)
    }

    /// 0 if an ancestor hides its children.
    #[inline]
    pub fn opacity(&self) -> f32 {
        self.opacity.abs()
    }

    /// The nearest of the actor and its ancestors that has a camera, a parallax or a clip.
    #[inline]
    pub fn view(&self) -> Slot {
        self.scope & !Self::PAUSED
    }

    pub fn is_paused(&self) -> bool {
        self.scope & Self::PAUSED != 0
    }

    /// The local point at a global one. It is not finite if the actor is scaled to nothing.
    #[inline]
    pub fn to_local(self, point: Vec2) -> Vec2 {
        let offset = point - self.translation;
        Vec2::new(offset.perp_dot(self.matrix.y_axis), self.matrix.x_axis.perp_dot(offset)) / self.matrix.determinant()
    }
}

#[derive(Default)]
pub(crate) struct Transforms {
    pub locals: Vec<Local>,
    pub globals: Vec<Global>,
    dirty: Vec<Slot>,
    /// Siblings that a walk has yet to come back to.
    pending: Vec<Slot>,
    /// Whose global the renderer has not seen.
    pub undrawn: SlotSet,
    /// Whose global or shape the spatial index has not seen.
    pub unindexed: SlotSet,
}

impl Transforms {
    pub fn add_slot(&mut self) {
        slots::push(&mut self.locals, Local::DEFAULT);
        slots::push(&mut self.globals, Global::IDENTITY);
        // A slot is on the list at most once, so an edit never allocates.
        self.dirty.reserve_exact(self.locals.capacity() - self.dirty.len());
    }

    /// The pose in `slot`, noted as changed.
    #[inline]
    pub fn edit(&mut self, slot: Slot) -> &mut Local {
        let local = &mut self.locals[slot as usize];
        if !local.has(Local::DIRTY) {
            local.flags |= Local::DIRTY;
            self.dirty.push(slot);
        }
        local
    }

    #[inline]
    pub fn is_stale(&self) -> bool {
        !self.dirty.is_empty()
    }

    pub fn refresh(&mut self, tree: &Tree) {
        if self.dirty.len() * 3 > self.locals.len() && self.dirty.len() > 16 {
            self.sweep(tree);
        } else {
            // Slot order is nearly always parents first, so a subtree is seldom walked twice.
            self.dirty.sort_unstable();
            for slots in self.dirty.chunks(4) {
                let lanes = [0, 1, 2, 3].map(|lane| *slots.get(lane).unwrap_or(&slots[0]) as usize);
                update_turns(&mut self.locals, lanes);
            }
        }
        let mut walked = 0;
        for i in 0..self.dirty.len() {
            if walked > self.locals.len() {
                // Children came before their parents again and again. One walk from the top bounds the cost.
                tree.children(NOBODY).for_each(|top| _ = self.walk(tree, top));
                self.dirty[i..].iter().for_each(|&slot| self.locals[slot as usize].set(Local::DIRTY, false));
                break;
            }
            if self.locals[self.dirty[i] as usize].has(Local::DIRTY) {
                walked += self.walk(tree, self.dirty[i]);
            }
        }
        self.dirty.clear();
    }

    /// Updates every slot in order. Those that come before their parent are left on the dirty list.
    fn sweep(&mut self, tree: &Tree) {
        /// Small enough that the second loop finds the poses still in the nearest cache.
        const BLOCK: usize = 128;
        self.dirty.clear();
        self.undrawn.insert_all();
        self.unindexed.insert_all();
        let globals = self.globals.as_mut_slice();
        for (block, (locals, links)) in self.locals.chunks_mut(BLOCK).zip(tree.all().chunks(BLOCK)).enumerate() {
            let (fours, rest) = locals.as_chunks_mut::<4>();
            fours.iter_mut().for_each(|four| update_turns(four, [0, 1, 2, 3]));
            (0..rest.len()).for_each(|i| update_turns(rest, [i; 4]));
            for (slot, (local, links)) in ((block * BLOCK) as Slot..).zip(locals.iter_mut().zip(links)) {
                globals[slot as usize] = local.inherit(slot, &globals[links.parent as usize]);
                local.flags &= !Local::DIRTY;
                if links.parent > slot {
                    local.flags |= Local::DIRTY;
                    self.dirty.push(slot);
                }
            }
        }
    }

    /// Updates `top` and everything under it, and says how many that was.
    fn walk(&mut self, tree: &Tree, top: Slot) -> usize {
        let (locals, globals, tree) = (self.locals.as_mut_slice(), self.globals.as_mut_slice(), tree.all());
        let (mut slot, mut count) = (top, 0);
        loop {
            let (links, local) = (&tree[slot as usize], &mut locals[slot as usize]);
            globals[slot as usize] = local.inherit(slot, &globals[links.parent as usize]);
            local.flags &= !Local::DIRTY;
            self.undrawn.insert(slot);
            self.unindexed.insert(slot);
            count += 1;
            slot = match (links.first_child, if slot == top { NOBODY } else { links.next }) {
                (NOBODY, NOBODY) => match self.pending.pop() {
                    Some(sibling) => sibling,
                    None => return count,
                },
                (only, NOBODY) | (NOBODY, only) => only,
                (child, next) => {
                    self.pending.push(next);
                    child
                }
            };
        }
    }
}

/// Brings four cosines and sines up to date at once. Every path comes through here, so all give the same bits.
#[inline(always)]
fn update_turns(locals: &mut [Local], lanes: [usize; 4]) {
    if lanes.iter().fold(0, |flags, &i| flags | locals[i].flags) & Local::TURNED == 0 {
        return;
    }
    let (sin, cos) = f32x4::from_array(lanes.map(|i| locals[i].rotation)).sin_cos();
    for (lane, i) in lanes.into_iter().enumerate() {
        locals[i].turn = Vec2::new(cos.as_array()[lane], sin.as_array()[lane]);
        locals[i].flags &= !Local::TURNED;
    }
}
