//! Moving actors about in the tree.

use super::{
    Actor, ActorId, Scene,
    slots::{NOBODY, ROOT, Slot},
    transforms::Local,
};
use crate::{Error, Result, geom::Vec2};
use std::panic::Location;

/// What stays the same when an actor gets a new parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    /// Its position, rotation and scale, so that it jumps to its place on the new parent.
    Local,
    /// Its place in the world. A pose cannot hold a shear, so under an unevenly scaled parent a turned actor keeps
    /// its position, its x axis and its area.
    Global,
}

impl Scene {
    /// Makes `actor`, with everything under it, the last child of `parent`. A present child stays where it is.
    ///
    /// # Errors
    /// A stale handle, or a `parent` that is the actor itself or lies under it. The tree is then as it was.
    #[track_caller]
    pub fn reparent(&mut self, actor: ActorId, parent: ActorId, keep: Keep) -> Result<()> {
        let caller = Location::caller();
        self.try_reparent(actor, parent, keep).map_err(|error| error.at_call(caller))
    }

    fn try_reparent(&mut self, actor: ActorId, parent: ActorId, keep: Keep) -> Result<()> {
        let (slot, parent) = (self.movable(actor)?, self.live(parent)?);
        if self.tree[slot].parent == parent {
            return Ok(());
        }
        if self.tree.is_within(parent, slot) {
            return Err(Error::new("an actor cannot go under itself or its own descendant: that would make a cycle"));
        }
        if keep == Keep::Global {
            let (position, rotation, scale) = self.pose_under(slot, parent)?;
            self.actor_mut(actor).set_position(position).set_rotation(rotation).set_scale(scale);
        }
        self.relink(slot, parent, NOBODY);
        Ok(())
    }

    /// The position, rotation and scale that would keep `slot` where it is if `parent` were its parent.
    fn pose_under(&self, slot: Slot, parent: Slot) -> Result<(Vec2, f32, Vec2)> {
        let transforms = self.fresh();
        let [own, parent] = [slot, parent].map(|slot| transforms.globals[slot as usize].affine().as_daffine2());
        let local = parent.inverse() * own;
        let position = local.transform_point2(transforms.locals[slot as usize].center.as_dvec2()).as_vec2();
        let (x, y) = (local.matrix2.x_axis.as_vec2(), local.matrix2.y_axis.as_vec2());
        // An actor that was mirrored left to right stays so, rather than turn half a circle and mirror the other way.
        let sign = transforms.locals[slot as usize].scale.x.signum();
        let along = (x * sign).try_normalize().or((-y.perp()).try_normalize()).unwrap_or(Vec2::X);
        let scale = Vec2::new(along.dot(x), along.perp_dot(y));
        if position.is_finite() && scale.is_finite() {
            return Ok((position, along.to_angle(), scale));
        }
        Err(Error::new("the global pose cannot be kept under a parent that is scaled to nothing"))
    }

    /// Moves `slot` to stand before `next` among the children of `parent`, or last if `next` is `NOBODY`.
    pub(super) fn relink(&mut self, slot: Slot, parent: Slot, next: Slot) {
        let was_removed = self.tree[slot].parent == NOBODY;
        self.tree.unlink(slot);
        self.link(slot, parent, next);
        self.changes.reordered = true;
        self.transforms.get_mut().edit(slot);
        if was_removed && parent != NOBODY {
            self.note_return(slot);
        } else {
            self.note_change(slot);
        }
    }

    #[inline]
    pub(super) fn link(&mut self, slot: Slot, parent: Slot, next: Slot) {
        if let Some((first, count)) = self.tree.link(slot, parent, next) {
            let renumbered = self.tree.onwards_from(first).take(count);
            renumbered.for_each(|sibling| self.transforms.get_mut().unindexed.insert(sibling));
        }
    }

    /// Adds a root for a state's actors, above those of the states before it.
    pub(crate) fn add_root(&mut self) -> ActorId {
        let root = self.spawn_under(self.id(ROOT), Actor::group());
        self.local_mut(root.slot).set(Local::PINNED, true);
        root
    }

    /// The root from `add_root` that the actor is under.
    pub(crate) fn state_root(&self, actor: ActorId) -> Option<ActorId> {
        self.tree.lineage(self.live(actor).ok()?).find(|&slot| self.is_pinned(slot)).map(|slot| self.id(slot))
    }

    /// Despawns a root from `add_root`, with the actors that were removed from under it.
    pub(crate) fn despawn_root(&mut self, root: ActorId) {
        self.despawn_removed_from(root.slot);
        self.destroy(root.slot);
        self.pointers.remove(&root.slot);
        if self.root == root.slot {
            self.root = ROOT;
        }
    }

    /// Chooses what [`Scene::root`] is: one from `add_root`, or the scene's own.
    pub(crate) fn set_root(&mut self, root: Option<ActorId>) {
        self.root = root.map_or(ROOT, |root| root.slot);
    }
}
