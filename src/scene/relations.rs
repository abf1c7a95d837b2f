//! Ties between actors other than parent and child: following, observing, and leaving the tree for a while.

use super::{
    ActorId, ActorMut, ActorRef, Keep, Scene,
    slots::{NOBODY, Slot},
    transforms::Local,
};
use crate::{Error, geom::Vec2};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use std::{collections::BTreeMap, mem::take};

/// What an observed actor tells its observers. See [`ActorMut::observe`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notice {
    /// Who is told.
    pub observer: ActorId,
    /// Whom it is about.
    pub subject: ActorId,
    /// What happened.
    pub kind: NoticeKind,
    /// What was given to [`ActorMut::notify`]. The scene's own notices have no text.
    pub text: String,
}

/// What happened to an observed actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    /// It was despawned, and its handle is stale.
    Destroyed,
    /// It was edited. The scene says so once, at the end of the tick, however many edits there were.
    Changed,
    /// It came back from [`ActorMut::remove`] or [`ActorMut::despawn_later`].
    Restored,
}

#[derive(Clone, Copy)]
struct Attachment {
    target: ActorId,
    offset: Vec2,
}

#[derive(Clone, Copy)]
struct Removal {
    parent: ActorId,
    /// The root that it goes with.
    root: Slot,
}

#[derive(Default)]
pub(super) struct Relations {
    attachments: BTreeMap<Slot, Attachment>,
    /// Actors that have ever been followed. Only these, and parents, can close a cycle.
    followed: FxHashSet<Slot>,
    /// For each subject, its observers by their slots, each with the count of `observations` when it began.
    observers: FxHashMap<Slot, FxHashMap<Slot, (u64, ActorId)>>,
    observations: u64,
    notices: Vec<Notice>,
    doomed: Vec<ActorId>,
    removed: BTreeMap<Slot, Removal>,
    /// Scratch space for one update.
    settled: FxHashSet<Slot>,
    unsettled: Vec<Slot>,
}

impl ActorMut<'_> {
    /// Makes the actor keep its present global offset from `target`, at the end of each tick, until it is detached or
    /// the target is despawned. Unlike a child, it does not turn, scale or die with the target.
    pub fn attach_to(&mut self, target: ActorId) -> &mut Self {
        self.attempt(|scene, slot| {
            let target_slot = scene.live(target)?;
            if scene.is_moved_by(target_slot, slot) {
                return Err(Error::new(
                    "an actor cannot be attached to itself or to one that it moves: that is a cycle",
                ));
            }
            let offset = scene.at(slot).global_position() - scene.at(target_slot).global_position();
            scene.relations.attachments.insert(slot, Attachment { target, offset });
            scene.relations.followed.insert(target_slot);
            [slot, target_slot].into_iter().for_each(|slot| scene.local_mut(slot).set(Local::EXTRAS, true));
            Ok(())
        })
    }

    /// Ends [`attach_to`](Self::attach_to), and leaves the actor where it is.
    pub fn detach(&mut self) -> &mut Self {
        self.apply(|scene, slot| _ = scene.relations.attachments.remove(&slot))
    }

    /// Has this actor told when `subject` is destroyed, changed or restored. [`Scene::take_notices`] delivers.
    pub fn observe(&mut self, subject: ActorId) -> &mut Self {
        self.attempt(|scene, slot| {
            let (observer, subject) = (scene.id(slot), scene.live(subject)?);
            // Edits from before now are not news.
            drop(scene.fresh());
            scene.transforms.get_mut().edited.get_or_insert_default();
            let Relations { observers, observations, .. } = &mut scene.relations;
            *observations += 1;
            observers.entry(subject).or_default().insert(slot, (*observations, observer));
            scene.local_mut(subject).set(Local::OBSERVED | Local::EXTRAS, true);
            Ok(())
        })
    }

    /// Ends [`observe`](Self::observe).
    pub fn stop_observing(&mut self, subject: ActorId) -> &mut Self {
        self.apply(|scene, slot| {
            if scene.contains(subject) {
                scene.relations.observers.entry(subject.slot).and_modify(|all| _ = all.remove(&slot));
            }
        })
    }

    /// Sends this actor's observers a notice of your own.
    pub fn notify(&mut self, kind: NoticeKind, text: &str) -> &mut Self {
        self.apply(|scene, slot| scene.send(slot, kind, text))
    }

    /// Despawns the actor at the end of the tick, so that code which runs before then still finds it.
    pub fn despawn_later(&mut self) -> &mut Self {
        self.attempt(|scene, slot| {
            let actor = scene.id(slot);
            scene.movable(actor)?;
            scene.local_mut(slot).set(Local::DOOMED, true);
            scene.relations.doomed.push(actor);
            Ok(())
        })
    }

    /// Takes the actor, with everything under it, out of the tree but keeps it alive, until [`restore`](Self::restore)
    /// or [`Scene::reparent`] puts it back. If neither does, it goes when its state does.
    pub fn remove(&mut self) -> &mut Self {
        self.attempt(|scene, slot| {
            if let Some(parent) = scene.at(scene.movable(scene.id(slot))?).parent() {
                scene.relations.removed.insert(slot, Removal { parent, root: scene.root_of(slot) });
                scene.local_mut(slot).set(Local::EXTRAS, true);
                scene.relink(slot, NOBODY, NOBODY);
            }
            Ok(())
        })
    }

    /// Undoes [`despawn_later`](Self::despawn_later) and [`remove`](Self::remove).
    pub fn restore(&mut self) -> &mut Self {
        self.attempt(|scene, slot| {
            if let Some(removal) = scene.relations.removed.get(&slot) {
                scene.reparent(scene.id(slot), removal.parent, Keep::Local).map_err(|error| {
                    Error::new(format!("the actor cannot go back under its old parent: {}", error.message()))
                })?;
            } else if scene.local(slot).has(Local::DOOMED) {
                scene.send(slot, NoticeKind::Restored, "");
            }
            scene.local_mut(slot).set(Local::DOOMED, false);
            Ok(())
        })
    }
}

impl ActorRef<'_> {
    /// The living actor that this one is attached to.
    pub fn attached_to(self) -> Option<ActorId> {
        Some(self.scene.relations.attachments.get(&self.slot)?.target).filter(|&target| self.scene.contains(target))
    }

    /// Whether the actor will be despawned at the end of the tick.
    pub fn is_doomed(self) -> bool {
        self.scene.local(self.slot).has(Local::DOOMED)
    }
}

impl Scene {
    /// The notices for observers under [`Scene::root`], oldest first. Of one event, the newest observer hears first.
    ///
    /// Notices wait until they are taken, so a state that was covered misses none.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        let mut notices = take(&mut self.relations.notices);
        notices.retain(|notice| self.contains(notice.observer));
        let is_here = |notice: &mut Notice| {
            let removal = |slot| self.relations.removed.get(&slot).map(|removal| removal.root);
            self.tree.lineage(notice.observer.slot).any(|slot| slot == self.root || removal(slot) == Some(self.root))
        };
        let taken = notices.extract_if(.., is_here).collect();
        self.relations.notices = notices;
        taken
    }

    /// The root of the state that `slot` belongs to, whether it is in the tree or removed.
    fn root_of(&self, slot: Slot) -> Slot {
        let root = |up| self.is_pinned(up).then_some(up).or_else(|| Some(self.relations.removed.get(&up)?.root));
        self.tree.lineage(slot).find_map(root).unwrap_or(self.root)
    }

    fn send(&mut self, slot: Slot, kind: NoticeKind, text: &str) {
        let Some(mut observers) = self.relations.observers.remove(&slot) else { return };
        observers.retain(|_, &mut (_, observer)| self.contains(observer));
        let mut by_age: SmallVec<[_; 8]> = observers.values().copied().collect();
        by_age.sort_unstable();
        let subject = self.id(slot);
        let notices = by_age.iter().rev().map(|&(_, observer)| Notice { observer, subject, kind, text: text.into() });
        self.relations.notices.extend(notices);
        self.relations.observers.insert(slot, observers);
    }

    #[inline]
    pub(super) fn note_change(&mut self, slot: Slot) {
        self.transforms.get_mut().note_change(slot);
    }

    pub(super) fn note_return(&mut self, slot: Slot) {
        self.relations.removed.remove(&slot);
        self.send(slot, NoticeKind::Restored, "");
    }

    /// Called just before `slot` is freed.
    pub(super) fn end_relations(&mut self, slot: Slot) {
        self.send(slot, NoticeKind::Destroyed, "");
        self.relations.observers.remove(&slot);
        self.relations.attachments.remove(&slot);
        self.relations.followed.remove(&slot);
        self.relations.removed.remove(&slot);
    }

    pub(super) fn despawn_removed_from(&mut self, root: Slot) {
        let owned: Vec<_> = self.relations.removed.extract_if(.., |_, removal| removal.root == root).collect();
        owned.into_iter().for_each(|(slot, _)| self.destroy(slot));
    }

    pub(super) fn update_relations(&mut self) {
        for i in 0..self.relations.doomed.len() {
            let actor = self.relations.doomed[i];
            if self.get(actor).is_some_and(ActorRef::is_doomed) {
                self.destroy(actor.slot);
            }
        }
        self.relations.doomed.clear();
        if !self.relations.attachments.is_empty() {
            self.move_attached();
        }
        drop(self.fresh());
        if let Some(changed) = self.transforms.get_mut().edited.take_if(|changed| !changed.is_empty()) {
            self.send_changes(changed);
        }
    }

    fn send_changes(&mut self, mut changed: Vec<ActorId>) {
        let mut notices = take(&mut self.relations.notices);
        changed.sort_unstable();
        changed.dedup();
        // A new notice of change replaces one that was never taken, so they cannot pile up.
        notices.retain(|Notice { observer, subject, kind, text }| {
            let is_replaced = *kind == NoticeKind::Changed && text.is_empty() && changed.binary_search(subject).is_ok();
            !is_replaced && self.contains(*observer)
        });
        self.relations.notices = notices;
        for actor in changed.drain(..) {
            if self.contains(actor) {
                self.send(actor.slot, NoticeKind::Changed, "");
                self.local_mut(actor.slot).set(Local::OBSERVED, true);
            }
        }
        self.transforms.get_mut().edited = Some(changed);
    }

    /// What places `slot`: the actor that it is attached to, or else its parent.
    fn leader(&self, slot: Slot) -> Option<Slot> {
        let actor = self.at(slot);
        actor.attached_to().or(actor.parent()).map(|leader| leader.slot)
    }

    fn is_moved_by(&self, slot: Slot, mover: Slot) -> bool {
        // Unless something in its subtree is followed, `mover` leads no chain that is longer than that subtree.
        let (mut subtree, mut is_followed) = (self.tree.subtree(mover), false);
        let may_lead = |_: &Slot| {
            is_followed || subtree.next().map(|own| is_followed = self.relations.followed.contains(&own)).is_some()
        };
        // Reparenting can close a loop behind our back, so the walk is cut at the number of actors.
        let leaders = std::iter::successors(Some(slot), |&slot| self.leader(slot)).take(self.looks.len());
        leaders.take_while(may_lead).any(|leader| leader == mover)
    }

    /// Moves each attached actor after those that its place depends on, so that a chain of them has no lag.
    fn move_attached(&mut self) {
        let (mut settled, mut unsettled) = (take(&mut self.relations.settled), take(&mut self.relations.unsettled));
        unsettled.extend(self.relations.attachments.keys());
        while let Some(&slot) = unsettled.last() {
            let Attachment { target, offset } = self.relations.attachments[&slot];
            let target = self.contains(target).then_some(target.slot);
            if settled.insert(slot) {
                for start in [target.unwrap_or(NOBODY), self.tree[slot].parent] {
                    let attached = self.tree.lineage(start).find(|up| self.relations.attachments.contains_key(up));
                    unsettled.extend(attached.filter(|first| !settled.contains(first)));
                }
                continue;
            }
            unsettled.pop();
            if let Some(target) = target {
                let goal = self.at(self.tree[slot].parent).to_local(self.at(target).global_position() + offset);
                if goal.is_finite() && goal != self.local(slot).position {
                    self.actor_mut(self.id(slot)).set_position(goal);
                }
            }
        }
        settled.clear();
        (self.relations.settled, self.relations.unsettled) = (settled, unsettled);
    }
}
