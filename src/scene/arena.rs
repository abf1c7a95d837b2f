//! The scene: its columns, and the birth and death of actors.

use super::{
    Actor, ActorMut, ActorRef, Look, Order,
    animation::Animations,
    camera::View,
    extras::Extras,
    index::Index,
    particles::Emitters,
    pointer::PointerState,
    relations::Relations,
    slots::{self, NOBODY, ROOT, Slot, SlotSet},
    transforms::{Local, Transforms},
    tree::{Links, Tree},
};
use crate::{Color, Error, Result, Ticks, geom::Vec2};
use std::{
    cell::{Ref, RefCell},
    collections::BTreeMap,
    hint::black_box,
    num::NonZeroU32,
    panic::Location,
    rc::Rc,
};

/// A handle to an actor in a [`Scene`]. Once the actor is despawned the handle is stale, and never means another actor.
///
/// ```
/// # use tallgrass::prelude::*;
/// let mut scene = Scene::default();
/// let arrow = scene.spawn(Actor::group());
/// scene.despawn(arrow);
/// assert_ne!(scene.spawn(Actor::group()), arrow);
/// assert!(scene.get(arrow).is_none());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ActorId {
    pub(super) slot: Slot,
    generation: NonZeroU32,
}

impl ActorId {
    /// A handle that is always stale, for a field that `State::enter` will fill in.
    pub const NONE: Self = Self { slot: NOBODY, generation: NonZeroU32::MAX };

    #[inline]
    pub(super) fn new(slot: Slot, generation: u32) -> Self {
        NonZeroU32::new(generation).map_or(Self::NONE, |generation| Self { slot, generation })
    }
}

impl Default for ActorId {
    fn default() -> Self {
        Self::NONE
    }
}

/// A tree of actors, with inherited transforms, picking and collision.
///
/// ```
/// # use tallgrass::prelude::*;
/// let mut scene = Scene::default();
/// let knight = scene.spawn(Actor::rect(vec2(16.0, 24.0)).at(vec2(40.0, 60.0)));
/// let sword = scene.spawn_under(knight, Actor::rect(vec2(2.0, 12.0)).center(vec2(1.0, 12.0)));
/// scene.actor_mut(knight).set_rotation(0.5).set_flash(1.0);
/// assert_eq!(scene.actor_at(scene.actor(sword).to_global(vec2(1.0, 1.0))), Some(sword));
/// scene.update()?;
/// # Ok::<(), tallgrass::Error>(())
/// ```
///
/// # Misuse
/// A call with a stale handle or a number that is not finite changes nothing. So that edits can be chained, it does
/// not return the error: the next [`Scene::update`] does, naming the line of the call.
pub struct Scene {
    /// The colour behind everything.
    pub background: Color,
    size: Vec2,
    pub(super) tree: Tree,
    /// In a cell, so that a read through `&self` can bring the globals up to date.
    pub(super) transforms: RefCell<Transforms>,
    pub(crate) looks: Vec<Look>,
    free: Vec<Slot>,
    count: usize,
    pub(super) root: Slot,
    pub(crate) extras: Extras,
    pub(super) views: BTreeMap<Slot, View>,
    pub(super) relations: Relations,
    pub(super) animations: Animations,
    pub(super) emitters: Emitters,
    pub(super) index: RefCell<Index>,
    pub(super) order: RefCell<Order>,
    /// For each root, so that a state never hears of another's actors.
    pub(super) pointers: BTreeMap<Slot, PointerState>,
    pub(super) changes: Changes,
    /// The inspector is open, so views leave a survey of their rules on their cameras.
    #[cfg(feature = "tools")]
    pub(crate) is_inspected: bool,
    /// The player's `gentle_effects`, for views that are given no settings.
    pub(crate) is_gentle: bool,
    now: Ticks,
    misuse: RefCell<Option<Error>>,
}

/// What a renderer has not seen yet.
#[derive(Default)]
pub(crate) struct Changes {
    /// The renderer that the rest is relative to.
    reader: Option<Rc<()>>,
    pub moved: SlotSet,
    pub restyled: SlotSet,
    pub reordered: bool,
}

/// A scene for a screen of 384 by 216 pixels.
impl Default for Scene {
    fn default() -> Self {
        Self::new(Vec2::new(384.0, 216.0))
    }
}

impl Scene {
    /// An empty scene, to be drawn on a screen of `size` pixels.
    #[track_caller]
    pub fn new(size: Vec2) -> Self {
        let mut scene = Self {
            background: Color::BLACK,
            size: Vec2::ONE,
            tree: Tree::default(),
            transforms: RefCell::default(),
            looks: Vec::new(),
            free: Vec::new(),
            count: 0,
            root: ROOT,
            extras: Extras::default(),
            views: BTreeMap::new(),
            relations: Relations::default(),
            animations: Animations::default(),
            emitters: Emitters::default(),
            index: RefCell::default(),
            order: RefCell::default(),
            pointers: BTreeMap::new(),
            changes: Changes::default(),
            #[cfg(feature = "tools")]
            is_inspected: false,
            is_gentle: false,
            now: Ticks(0),
            misuse: RefCell::default(),
        };
        scene.set_size(size);
        scene.add_slot();
        scene.insert(NOBODY, Actor::group());
        scene.local_mut(ROOT).set(Local::PINNED, true);
        scene
    }

    /// The width and height of the screen, in the game's own pixels.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// Changes [`Scene::size`].
    #[track_caller]
    pub fn set_size(&mut self, size: Vec2) {
        if size.is_finite() {
            self.size = size;
        } else {
            self.report(Error::new(format!("a screen's size must be finite, and {size} is not")), Location::caller());
        }
    }

    /// How many times [`Scene::update`] has run. Tile animations and shaders go by it.
    pub fn now(&self) -> Ticks {
        self.now
    }

    /// The group that [`Scene::spawn`] adds to, and that queries search. In a game, each state sees its own.
    pub fn root(&self) -> ActorId {
        self.id(self.root)
    }

    /// How many actors there are in all, not counting the scene's own root.
    pub fn actor_count(&self) -> usize {
        self.count - 1
    }

    /// Adds an actor as the last child of [`Scene::root`].
    #[track_caller]
    pub fn spawn(&mut self, actor: Actor) -> ActorId {
        self.spawn_under(self.root(), actor)
    }

    /// Adds an actor as the last child of `parent`.
    #[track_caller]
    #[inline]
    pub fn spawn_under(&mut self, parent: ActorId, actor: Actor) -> ActorId {
        match actor.check().and_then(|()| self.live(parent)) {
            Ok(parent) => self.insert(parent, actor),
            Err(error) => {
                self.report(error, Location::caller());
                ActorId::NONE
            }
        }
    }

    /// Destroys an actor and everything under it. An actor that is already gone is left at that.
    #[track_caller]
    pub fn despawn(&mut self, actor: ActorId) {
        // Reading its columns together lets their cache misses overlap.
        let (slot, transforms) = (actor.slot as usize, self.transforms.get_mut());
        black_box((transforms.locals.get(slot).map(|local| local.flags), self.looks.get(slot).map(Look::is_solid)));
        if self.contains(actor) {
            match self.movable(actor) {
                Ok(slot) => self.destroy(slot),
                Err(error) => self.report(error, Location::caller()),
            }
        }
    }

    /// Whether the actor is still alive.
    #[inline]
    pub fn contains(&self, actor: ActorId) -> bool {
        self.tree.all().get(actor.slot as usize).is_some_and(|links| links.generation == actor.generation.get())
    }

    /// Reads an actor, or gives `None` if it is gone.
    pub fn get(&self, actor: ActorId) -> Option<ActorRef<'_>> {
        self.contains(actor).then_some(ActorRef { scene: self, slot: actor.slot })
    }

    /// Reads an actor. A stale handle is [misuse](Self#misuse), and reads as an empty group.
    #[track_caller]
    #[inline]
    pub fn actor(&self, actor: ActorId) -> ActorRef<'_> {
        let caller = Location::caller();
        self.get(actor).unwrap_or_else(|| {
            self.report_stale(caller);
            ActorRef { scene: self, slot: NOBODY }
        })
    }

    /// Changes an actor. A stale handle is [misuse](Self#misuse).
    #[track_caller]
    #[inline(always)]
    pub fn actor_mut(&mut self, actor: ActorId) -> ActorMut<'_> {
        let (is_live, caller) = (is_live(self.transforms.get_mut(), actor), Location::caller());
        if !is_live {
            self.report_stale(caller);
        }
        ActorMut { scene: self, slot: is_live.then_some(actor.slot), caller }
    }

    /// Ends a tick: advances animations, despawns the doomed, moves attached actors, particles and cameras, and brings
    /// every transform up to date. The game loop calls it for you.
    ///
    /// # Errors
    /// The first [misuse](Self#misuse) since the last call.
    pub fn update(&mut self) -> Result<()> {
        self.now.0 = self.now.0.wrapping_add(1);
        self.update_animations();
        self.update_relations();
        self.update_particles();
        self.update_cameras();
        drop(self.fresh());
        self.misuse.get_mut().take().map_or(Ok(()), Err)
    }

    /// The transforms, with no global stale.
    #[inline]
    pub(crate) fn fresh(&self) -> Ref<'_, Transforms> {
        if self.transforms.borrow().is_stale() {
            self.transforms.borrow_mut().refresh(&self.tree);
        }
        self.transforms.borrow()
    }

    /// Hands what has changed to the renderer that owns `seen`, and takes its drained sets in return. Says whether
    /// that renderer was the last to look; if not, it must start afresh.
    pub(crate) fn swap_changes(&mut self, seen: &mut Changes) -> bool {
        drop(self.fresh());
        let is_same = self.changes.reader.as_ref().zip(seen.reader.as_ref()).is_some_and(|(a, b)| Rc::ptr_eq(a, b));
        if !is_same {
            self.changes.reader = Some(seen.reader.insert(Rc::new(())).clone());
            seen.moved.drain(0, drop);
            seen.restyled.drain(0, drop);
        }
        std::mem::swap(&mut self.transforms.get_mut().undrawn, &mut seen.moved);
        std::mem::swap(&mut self.changes.restyled, &mut seen.restyled);
        seen.reordered = std::mem::take(&mut self.changes.reordered);
        is_same
    }

    #[inline]
    pub(super) fn id(&self, slot: Slot) -> ActorId {
        ActorId::new(slot, self.tree[slot].generation)
    }

    #[inline]
    pub(super) fn local(&self, slot: Slot) -> Local {
        self.transforms.borrow().locals[slot as usize]
    }

    /// For flags that children do not inherit.
    #[inline]
    pub(super) fn local_mut(&mut self, slot: Slot) -> &mut Local {
        &mut self.transforms.get_mut().locals[slot as usize]
    }

    #[inline]
    pub(super) fn live(&self, actor: ActorId) -> Result<Slot> {
        if self.contains(actor) { Ok(actor.slot) } else { Err(stale()) }
    }

    pub(super) fn is_pinned(&self, slot: Slot) -> bool {
        self.local(slot).has(Local::PINNED)
    }

    pub(super) fn movable(&self, actor: ActorId) -> Result<Slot> {
        if self.is_pinned(self.live(actor)?) {
            return Err(Error::new("the root of a scene or of a state cannot be despawned or moved in the tree"));
        }
        Ok(actor.slot)
    }

    #[cold]
    pub(super) fn report(&self, error: Error, caller: &Location) {
        self.misuse.borrow_mut().get_or_insert_with(|| error.at_call(caller));
    }

    #[cold]
    #[inline(never)]
    fn report_stale(&self, caller: &Location) {
        self.report(stale(), caller);
    }

    fn add_slot(&mut self) -> Slot {
        self.tree.add_slot();
        self.transforms.get_mut().add_slot();
        slots::push(&mut self.looks, Look::DEFAULT);
        self.looks.len() as Slot - 1
    }

    #[inline]
    fn insert(&mut self, parent: Slot, actor: Actor) -> ActorId {
        let slot = self.free.pop().unwrap_or_else(|| self.add_slot());
        let local = self.transforms.get_mut().edit(slot);
        *local = Local { generation: local.generation + 1, is_dirty: true, ..actor.local };
        local.set(Local::EXTRAS, actor.extra.is_some() || actor.view.is_some());
        local.set(Local::VIEW, actor.view.is_some());
        if let Some(extra) = actor.extra {
            self.extras.insert(slot, *extra);
        }
        if let Some(view) = actor.view {
            self.views.insert(slot, *view);
        }
        self.emitters.note(slot, &actor.look.shape);
        self.looks[slot as usize] = actor.look;
        let generation = self.local_mut(slot).generation;
        let links = self.tree.at(slot);
        (links.z, links.generation) = (actor.z, generation);
        self.link(slot, parent, NOBODY);
        self.changes.restyled.insert(slot);
        self.count += 1;
        if let Some(player) = actor.player {
            self.start_animating(slot, *player);
        }
        self.id(slot)
    }

    /// Frees `top` and everything under it, children first.
    pub(super) fn destroy(&mut self, top: Slot) {
        let mut slot = top;
        loop {
            let Links { first_child, parent, .. } = self.tree[slot];
            if first_child != NOBODY {
                slot = first_child;
                continue;
            }
            self.free_leaf(slot);
            if slot == top {
                return;
            }
            slot = parent;
        }
    }

    fn free_leaf(&mut self, slot: Slot) {
        if self.local_mut(slot).has(Local::EXTRAS) {
            self.end_relations(slot);
            self.extras.remove(slot);
            self.views.remove(&slot);
            self.animations.remove(slot);
        }
        self.tree.unlink(slot);
        *self.tree.at(slot) = Links::default();
        self.looks[slot as usize] = Look::DEFAULT;
        self.changes.restyled.insert(slot);
        self.changes.reordered = true;
        self.count -= 1;
        let transforms = self.transforms.get_mut();
        transforms.unindexed.insert(slot);
        let local = &mut transforms.locals[slot as usize];
        local.flags = 0;
        local.generation += 1;
        // A slot that has run out of generations is retired, or an old handle would come back to life.
        if local.generation < u32::MAX - 1 {
            self.free.push(slot);
        }
    }
}

#[inline(always)]
fn is_live(transforms: &Transforms, actor: ActorId) -> bool {
    transforms.locals.get(actor.slot as usize).is_some_and(|local| local.generation == actor.generation.get())
}

#[cold]
fn stale() -> Error {
    Error::new("this handle is stale: its actor was despawned or never spawned; `Scene::contains` tells")
}
