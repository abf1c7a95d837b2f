//! What the actor of a widget holds.

use super::{Layout, Response, Widget, place::Plan};
use crate::{
    geom::{Rect, Vec2},
    scene::{ActorId, Scene},
};
use std::{any::Any, fmt, marker::PhantomData};

/// A handle to a widget of type `W`. It is `Copy`, so scripts can capture it. The default one is stale, for a field
/// that `State::enter` will fill in.
pub struct WidgetId<W> {
    /// The widget's actor: move it, tween it, hide it or despawn it like any other.
    pub actor: ActorId,
    kind: PhantomData<fn() -> W>,
}

impl<W> WidgetId<W> {
    pub(crate) fn new(actor: ActorId) -> Self {
        Self { actor, kind: PhantomData }
    }
}

impl<W: Widget> WidgetId<W> {
    pub(super) fn get(self, scene: &Scene) -> Option<&W> {
        (Node::of(scene, self.actor)?.widget.as_deref()? as &dyn Any).downcast_ref()
    }

    #[track_caller]
    pub(crate) fn edit(self, scene: &mut Scene, edit: impl FnOnce(&mut W)) {
        let Some(node) = scene.actor_mut(self.actor).data_mut::<Node>() else { return };
        node.is_stale = true;
        if let Some(widget) = node.widget.as_deref_mut().and_then(|widget| (widget as &mut dyn Any).downcast_mut()) {
            edit(widget);
        }
    }
}

impl<W> Copy for WidgetId<W> {}

impl<W> Clone for WidgetId<W> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<W> Default for WidgetId<W> {
    fn default() -> Self {
        Self::new(ActorId::NONE)
    }
}

impl<W> fmt::Debug for WidgetId<W> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.actor.fmt(f)
    }
}

#[derive(Default)]
pub(crate) struct Node {
    /// Away while one of its methods runs.
    pub widget: Option<Box<dyn Widget>>,
    /// What `Place` said.
    pub asked: Layout,
    /// That, over what the widget says.
    pub layout: Layout,
    /// Each width that the last layout offered, and the answer. While the answers hold, so does the layout.
    pub answers: Vec<(Option<f32>, Vec2)>,
    /// The position that the last layout gave. The actor is moved only when it changes, which leaves tweens alone.
    pub position: Option<Vec2>,
    pub size: Vec2,
    /// Of the top widget of a tree: all that its last layout took in, and their parents.
    pub members: Vec<(ActorId, ActorId)>,
    /// The actors that show what it painted.
    pub parts: Vec<ActorId>,
    /// The text that it painted, and where.
    pub words: Vec<(String, Rect)>,
    /// Whether it may have changed since it was painted.
    pub is_stale: bool,
    pub is_focused: bool,
    /// What happened to it in this tick, until someone asks.
    pub news: Vec<Response>,
}

impl Node {
    pub(super) fn new(plan: Plan) -> Self {
        Self { widget: Some(plan.widget), asked: plan.layout, is_stale: true, ..Self::default() }
    }

    pub fn of(scene: &Scene, actor: ActorId) -> Option<&Self> {
        scene.get(actor)?.data()
    }

    pub fn of_mut(scene: &mut Scene, actor: ActorId) -> Option<&mut Self> {
        scene.contains(actor).then(|| scene.actor_mut(actor).data_mut())?
    }

    pub fn is_focusable(&self) -> bool {
        self.widget.as_ref().is_some_and(|widget| widget.is_focusable())
    }

    pub fn area(&self) -> Rect {
        Rect::new(Vec2::ZERO, self.size)
    }
}

/// Whether the actor is a widget that is not hidden, whatever its ancestors are.
pub(super) fn takes_room(scene: &Scene, actor: ActorId) -> bool {
    scene.get(actor).is_some_and(|actor| actor.children_visible() && actor.data::<Node>().is_some())
}

/// Whether the actor is a widget that is under `root`, with nothing hidden on the way up to there.
pub(super) fn is_shown_under(scene: &Scene, actor: ActorId, root: ActorId) -> bool {
    let stops = |&above: &ActorId| above == root || !scene.actor(above).children_visible();
    takes_room(scene, actor) && scene.actor(actor).ancestors().find(stops) == Some(root)
}

/// The outermost widget that `actor` is laid out with.
pub(super) fn top_of(scene: &Scene, actor: ActorId) -> ActorId {
    scene.actor(actor).ancestors().take_while(|&above| Node::of(scene, above).is_some()).last().unwrap_or(actor)
}
