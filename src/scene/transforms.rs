//! Local poses, and what actors inherit from their parents.
//!
//! An edit only notes the slot. [`Transforms::refresh`] then walks the noted subtrees or, when much has changed, goes
//! through the columns from end to end. `benches/versus` times both.

use super::{
    ActorId,
    slots::{self, NOBODY, Slot, SlotSet},
    tree::{Links, Tree},
    turn::{LANES, cos_sin},
};
use glam::{Affine2, Mat2, Vec2, Vec4, Vec4Swizzles};
use std::{array::from_fn, hint::black_box};

/// What an edit touches. The handle's generation and the flags live here too, so that an edit reads one cache line.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Local {
    /// The cosine and sine of `rotation`, unless it `is_turned` since.
    pub turn: Vec2,
    pub scale: Vec2,
    pub position: Vec2,
    pub center: Vec2,
    pub rotation: f32,
    /// Negative if the children are hidden.
    pub opacity: f32,
    /// Odd while an actor lives in the slot.
    pub generation: u32,
    pub flags: u16,
    /// On the dirty list.
    pub is_dirty: bool,
    pub is_turned: bool,
}

impl Local {
    /// Has a camera, a parallax or a clip.
    pub const VIEW: u16 = 1;
    pub const PAUSED: u16 = 1 << 1;
    pub const Y_SORT: u16 = 1 << 2;
    /// Has observers, and they have not been told of a change in this tick.
    pub const OBSERVED: u16 = 1 << 3;
    /// The root of the scene or of a state, which users cannot move or despawn.
    pub const PINNED: u16 = 1 << 4;
    /// To be despawned when the tick ends.
    pub const DOOMED: u16 = 1 << 5;
    /// May have entries in the scene's side tables.
    pub const EXTRAS: u16 = 1 << 6;

    pub const DEFAULT: Self = Self {
        turn: Vec2::X,
        scale: Vec2::ONE,
        position: Vec2::ZERO,
        center: Vec2::ZERO,
        rotation: 0.0,
        opacity: 1.0,
        generation: 0,
        flags: 0,
        is_dirty: false,
        is_turned: false,
    };

    #[inline]
    pub fn has(&self, flags: u16) -> bool {
        self.flags & flags != 0
    }

    #[inline]
    pub fn set(&mut self, flag: u16, on: bool) {
        self.flags = if on { self.flags | flag } else { self.flags & !flag };
    }

    /// Most that a walk comes to were not edited. Not writing to those saves sending them back to memory.
    #[inline(always)]
    fn clean(&mut self) {
        if self.is_dirty {
            self.is_dirty = false;
        }
    }

    #[inline(always)]
    fn inherit(&self, slot: Slot, parent: &Global) -> Global {
        // Each column of a product is the parent's two columns, weighted and added. Both are done at once.
        let (pose, place) = (Vec4::from((self.turn, self.scale)), Vec4::from((self.position, self.center)));
        let (above, scale) = (Vec4::from(parent.matrix.to_cols_array()), pose.zzww());
        let (of_x, of_y) = (pose.xxyy() * scale * Vec4::new(1.0, 1.0, -1.0, -1.0), pose.yyxx() * scale);
        let matrix = above.xyxy() * of_x + above.zwzw() * of_y;
        let offsets = above * place.xxyy() - matrix * place.zzww();
        let mut scope = parent.scope;
        if self.has(Self::VIEW | Self::PAUSED) {
            scope = if self.has(Self::VIEW) { scope & Global::PAUSED | slot } else { scope };
            scope |= if self.has(Self::PAUSED) { Global::PAUSED } else { 0 };
        }
        Global {
            matrix: Mat2::from_cols_array(&matrix.to_array()),
            translation: (offsets + offsets.zwzw()).xy() + parent.translation,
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
        to_local(self.matrix, point - self.translation)
    }
}

/// Undoes `matrix`. Dividing last keeps a point that is exactly on an edge exactly there.
#[inline(always)]
pub(super) fn to_local(matrix: Mat2, offset: Vec2) -> Vec2 {
    Vec2::new(offset.perp_dot(matrix.y_axis), matrix.x_axis.perp_dot(offset)) / matrix.determinant()
}

/// A sweep turns and then composes this many slots: few enough that they are still in the nearest cache.
const BLOCK: usize = 128;

#[derive(Default)]
pub(crate) struct Transforms {
    pub locals: Vec<Local>,
    pub globals: Vec<Global>,
    dirty: Vec<Slot>,
    /// Siblings that a walk has yet to come back to.
    pending: Vec<Slot>,
    /// Whose global the renderer has not seen.
    pub undrawn: SlotSet,
    /// Whose global, shape or standing the spatial index has not seen.
    pub unindexed: SlotSet,
    /// Observed actors that were edited in this tick. It is `None` until one is observed, and then no one looks.
    pub edited: Option<Vec<ActorId>>,
}

impl Transforms {
    pub fn add_slot(&mut self) {
        slots::push(&mut self.locals, Local::DEFAULT);
        slots::push(&mut self.globals, Global::IDENTITY);
        // A slot is on the list at most once, so an edit never allocates.
        self.dirty.reserve_exact(self.locals.capacity() - self.dirty.len());
    }

    /// The pose in `slot`, noted as changed.
    #[inline(always)]
    pub fn edit(&mut self, slot: Slot) -> &mut Local {
        let local = &mut self.locals[slot as usize];
        if !local.is_dirty {
            local.is_dirty = true;
            self.dirty.push(slot);
        }
        local
    }

    #[inline]
    pub fn is_stale(&self) -> bool {
        !self.dirty.is_empty()
    }

    /// Notes an edit for the actor's observers, if it has any.
    #[inline]
    pub fn note_change(&mut self, slot: Slot) {
        let local = &mut self.locals[slot as usize];
        if local.has(Local::OBSERVED) {
            local.set(Local::OBSERVED, false);
            self.edited.get_or_insert_default().push(ActorId::new(slot, local.generation));
        }
    }

    pub fn refresh(&mut self, tree: &Tree) {
        if self.edited.is_some() {
            (0..self.dirty.len()).for_each(|i| self.note_change(self.dirty[i]));
        }
        if self.dirty.len() * 3 > self.locals.len() && self.dirty.len() > 16 {
            self.sweep(tree);
        } else {
            // Slot order is nearly always parents first, so a subtree is seldom walked twice.
            self.dirty.sort_unstable();
            for slots in self.dirty.chunks(LANES) {
                // Reading what each walk will start with lets the cache misses overlap.
                for &slot in slots {
                    black_box([slot, tree[slot].parent].map(|slot| self.globals[slot as usize].scope));
                }
                update_turns(&mut self.locals, from_fn(|lane| slots[lane.min(slots.len() - 1)] as usize));
            }
        }
        let mut walked = 0;
        for i in 0..self.dirty.len() {
            if walked > self.locals.len() {
                // Children came before their parents again and again. One walk from the top bounds the cost.
                tree.children(NOBODY).for_each(|top| _ = self.walk(tree, top));
                self.dirty[i..].iter().for_each(|&slot| self.locals[slot as usize].is_dirty = false);
                break;
            }
            if self.locals[self.dirty[i] as usize].is_dirty {
                walked += self.walk(tree, self.dirty[i]);
            }
        }
        self.dirty.clear();
    }

    /// Updates every slot in order. Those that come before their parent are left on the dirty list.
    fn sweep(&mut self, tree: &Tree) {
        self.dirty.clear();
        self.undrawn.insert_all();
        self.unindexed.insert_all();
        for (block, (locals, links)) in self.locals.chunks_mut(BLOCK).zip(tree.all().chunks(BLOCK)).enumerate() {
            let (whole, rest) = locals.as_chunks_mut::<LANES>();
            whole.iter_mut().for_each(|lanes| update_turns(lanes, from_fn(|lane| lane)));
            if let Some(end) = rest.len().checked_sub(1) {
                update_turns(rest, from_fn(|lane| lane.min(end)));
            }
            if !sweep_block(&mut self.globals, block * BLOCK, locals, links) {
                for (slot, (local, links)) in ((block * BLOCK) as Slot..).zip(locals.iter_mut().zip(links)) {
                    local.is_dirty = links.parent > slot;
                    self.dirty.extend(local.is_dirty.then_some(slot));
                }
            }
        }
    }

    /// Updates `top` and everything under it, and says how many that was.
    #[inline(always)]
    fn walk(&mut self, tree: &Tree, top: Slot) -> usize {
        let tree = tree.all();
        let (locals, globals) = (&mut self.locals[..tree.len()], &mut self.globals[..tree.len()]);
        let (mut slot, mut count) = (top, 0);
        loop {
            let (mut links, local) = (tree[slot as usize], &mut locals[slot as usize]);
            globals[slot as usize] = local.inherit(slot, &globals[links.parent as usize]);
            local.clean();
            self.undrawn.insert(slot);
            self.unindexed.insert(slot);
            count += 1;
            let sibling = if slot == top { NOBODY } else { links.next };
            if links.first_child == slot + 1 && tree[slot as usize + 1].next == NOBODY {
                // A chain that was spawned in one go lies in a row, and can be swept with no link to wait for.
                let pairs = (slot + 1..).zip(tree[slot as usize..].windows(2));
                let length =
                    pairs.take_while(|(next, pair)| pair[0].first_child == *next && pair[1].next == NOBODY).count();
                let chain = slot as usize + 1..slot as usize + 1 + length;
                sweep_block(globals, chain.start, &mut locals[chain.clone()], &tree[chain.clone()]);
                self.undrawn.extend(chain.clone());
                self.unindexed.extend(chain.clone());
                (links, count) = (tree[chain.end - 1], count + length);
            }
            slot = match (links.first_child, sibling) {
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

/// Updates the slots from `first` on, and says whether each came after its parent, and so is right.
///
/// The loop calls nothing, so that down a chain the parent stays in registers and is not waited for from memory.
#[inline(never)]
fn sweep_block(globals: &mut [Global], first: usize, locals: &mut [Local], links: &[Links]) -> bool {
    let (mut global, mut is_in_order) = (globals[first.saturating_sub(1)], true);
    let globals = &mut globals[..first + locals.len()];
    for ((slot, local), links) in (first..globals.len()).zip(locals).zip(links) {
        let parent = links.parent as usize;
        if parent + 1 != slot {
            match globals[..slot].get(parent) {
                Some(above) => global = *above,
                None => is_in_order = false,
            }
        }
        global = local.inherit(slot as Slot, &global);
        globals[slot] = global;
        local.clean();
    }
    is_in_order
}

/// Brings some cosines and sines up to date. Every path comes through here, so all give the same bits.
#[inline(always)]
fn update_turns(locals: &mut [Local], lanes: [usize; LANES]) {
    if lanes.iter().all(|&i| !locals[i].is_turned) {
        return;
    }
    let [cos, sin] = cos_sin(from_fn(|lane| locals[lanes[lane]].rotation));
    for (lane, i) in lanes.into_iter().enumerate() {
        (locals[i].turn, locals[i].is_turned) = (Vec2::new(cos[lane], sin[lane]), false);
    }
}
