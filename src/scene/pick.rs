//! Which actors are at a point or in an area.

use super::{
    ActorId, ActorRef, Scene,
    card::Card,
    order::y_key,
    slots::{NOBODY, Slot},
    transforms::Local,
};
use crate::geom::{Affine2, Convex, Rect, Vec2};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

type Hits = SmallVec<[Slot; 32]>;

impl Scene {
    /// The actor in front at a point of the screen. See [`ActorRef::actor_at`].
    #[inline]
    pub fn actor_at(&self, point: Vec2) -> Option<ActorId> {
        self.at_root().actor_at(point)
    }

    /// Every actor at a point of the screen, front first. See [`ActorRef::actor_at`].
    pub fn actors_at(&self, point: Vec2) -> Vec<ActorId> {
        self.at_root().actors_at(point)
    }

    /// Every actor that reaches into an area of the screen, front first. See [`ActorRef::actor_at`].
    pub fn actors_in(&self, area: Rect) -> Vec<ActorId> {
        self.at_root().actors_in(area)
    }
}

impl ActorRef<'_> {
    /// Whether a global point is inside the actor's own shape or on its outline, whatever its flags.
    pub fn contains(self, point: Vec2) -> bool {
        self.look().contains(self.to_local(point))
    }

    /// Of this actor and its descendants, the tangible one that is drawn last at `point`, seen or not.
    ///
    /// The point is in this actor's global space: a point of the world for a camera and what is under it, and of the
    /// screen otherwise. Cameras, parallax and clips further down are taken into account.
    pub fn actor_at(self, point: Vec2) -> Option<ActorId> {
        let (scene, mut hits) = (self.scene, Hits::new());
        self.hits_at(point, &mut hits);
        let index = scene.index.borrow();
        let card = |hit: Slot| &index.cards[hit as usize];
        let parent = card(*hits.first()?).parent;
        // Hits are most often siblings, which can be compared without sorting out the tree.
        if hits.iter().all(|&hit| hit != self.slot && card(hit).parent == parent) {
            let mut open = scene.tree.lineage(parent).take_while(|&slot| scene.at(slot).children_tangible());
            open.find(|&slot| slot == self.slot)?;
            let y_sort = scene.local(parent).has(Local::Y_SORT);
            let y = |hit: Slot| if y_sort { y_key(scene.local(hit).position.y) } else { 0 };
            let front = hits.iter().copied().max_by_key(|&hit| (card(hit).z, y(hit), card(hit).rank))?;
            if card(front).is_plain() || !scene.at(front).is_hit_area() {
                return Some(ActorId::new(front, card(front).generation));
            }
        }
        self.front_first(&mut hits).next()
    }

    /// All that [`actor_at`](Self::actor_at) could give, front first, each once.
    pub fn actors_at(self, point: Vec2) -> Vec<ActorId> {
        let mut hits = Hits::new();
        self.hits_at(point, &mut hits);
        distinct(self.front_first(&mut hits))
    }

    /// Like [`actors_at`](Self::actors_at), for every shape that reaches into `area`. Sprites count as rectangles.
    pub fn actors_in(self, area: Rect) -> Vec<ActorId> {
        let mut hits = Hits::new();
        self.each_view(area, |view, area, to_view| {
            let outline = Convex::polygon(&area.corners(), to_view);
            self.collect(view, area.transformed(to_view), &mut hits, |slot, _| {
                self.scene.at(slot).convex().is_some_and(|shape| shape.penetration(&outline).is_some())
            });
        });
        distinct(self.front_first(&mut hits))
    }

    #[inline]
    fn hits_at(self, point: Vec2, hits: &mut Hits) {
        self.each_view(Rect { min: point, max: point }, |view, _, to_view| {
            let point = to_view.transform_point2(point);
            let holds = |slot, card: &Card| card.contains(point, &self.scene.looks[slot as usize]);
            self.collect(view, Rect { min: point, max: point }, hits, holds);
        });
    }

    /// For each view in which this subtree may have actors: the part of `area` that shows, and the way into that view.
    #[inline]
    fn each_view(self, area: Rect, mut search: impl FnMut(Slot, Rect, Affine2)) {
        let scene = self.scene;
        if self.slot == NOBODY || !area.size().is_finite() {
            return;
        }
        let own = self.global().view();
        search(own, area, Affine2::IDENTITY);
        for &view in scene.views.keys().filter(|&&view| view != own && scene.tree.is_within(view, self.slot)) {
            let (outer, inner) = (scene.projection(own, own), scene.projection(view, own));
            let clip = inner.clip.map_or(area, |clip| clip.transformed(outer.to_screen.inverse()));
            let shown = Rect { min: area.min.max(clip.min), max: area.max.min(clip.max) };
            // Under a turned camera, `shown` is only the upright rectangle around what shows.
            let on_screen = area.transformed(outer.to_screen);
            let is_clipped = inner.clip.is_some_and(|clip| {
                (clip.min.cmpge(clip.max) | clip.min.cmpgt(on_screen.max) | on_screen.min.cmpgt(clip.max)).any()
            });
            if inner.canvas == outer.canvas && !is_clipped && shown.min.cmple(shown.max).all() {
                search(view, shown, inner.to_screen.inverse() * outer.to_screen);
            }
        }
    }

    #[inline]
    fn collect(self, view: Slot, area: Rect, hits: &mut Hits, is_hit: impl Fn(Slot, &Card) -> bool) {
        let (index, start) = (self.scene.indexed(), hits.len());
        index.near(area, |slot| {
            // Reading the card now lets its cache miss overlap with the rest of the search.
            index.cards[slot as usize].fetch();
            hits.push(slot);
        });
        let (mut kept, candidates) = (start, hits.as_mut_slice());
        for i in start..candidates.len() {
            let (slot, card) = (candidates[i], &index.cards[candidates[i] as usize]);
            candidates[kept] = slot;
            kept += usize::from(card.view == view && is_hit(slot, card));
        }
        hits.truncate(kept);
    }

    /// Those of `hits` that can be reached from this actor, front first, as the actors that they stand for.
    fn front_first(self, hits: &mut Hits) -> impl Iterator<Item = ActorId> {
        let (scene, mut order) = (self.scene, self.scene.order.borrow_mut());
        order.select(scene, self.slot, hits.drain(..));
        order.visit(scene, |slot| scene.at(slot).children_tangible(), hits);
        hits.iter().rev().filter_map(move |&hit| self.owner(hit))
    }

    /// The actor that a hit counts for. A hit area with nothing but a root above it stands for no one.
    #[inline]
    fn owner(self, hit: Slot) -> Option<ActorId> {
        let owner = self.scene.tree.lineage(hit).find(|&slot| !self.scene.at(slot).is_hit_area())?;
        (owner == hit || !self.scene.is_pinned(owner)).then(|| self.scene.id(owner))
    }
}

fn distinct(actors: impl Iterator<Item = ActorId>) -> Vec<ActorId> {
    let mut seen = FxHashSet::default();
    actors.filter(|&actor| seen.insert(actor)).collect()
}
