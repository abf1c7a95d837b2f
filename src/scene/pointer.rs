//! Turning the mouse or a finger into events on actors.

use super::{ActorId, Scene};
use crate::{geom::Vec2, input::Pointer};
use smallvec::SmallVec;

/// How far, in screen pixels, a pressed pointer must move before a click becomes a drag.
const DRAG_DISTANCE: f32 = 3.0;

/// Something that the pointer did to an actor. See [`Scene::dispatch_pointer`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PointerEvent {
    /// What happened.
    pub kind: PointerKind,
    /// The actor that is being asked to handle it: first `target`, then each of its ancestors.
    pub actor: ActorId,
    /// The actor that the pointer did it to.
    pub target: ActorId,
    /// Where the pointer is, in the global space of `actor`.
    pub point: Vec2,
}

/// What the pointer did.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PointerKind {
    /// It came over the actor.
    Enter,
    /// It is no longer over the actor.
    Leave,
    /// It went down on the actor.
    Press,
    /// It moved by this much, in the same space as `point`, while held. The actor that was pressed hears of it,
    /// wherever the pointer goes.
    Drag(Vec2),
    /// It came up again, anywhere. The actor that was pressed hears of it.
    Release,
    /// It came up on the actor that it went down on, and was not dragged.
    Click,
}

#[derive(Default)]
pub(super) struct PointerState {
    position: Vec2,
    hovered: Option<ActorId>,
    grip: Option<Grip>,
}

#[derive(Clone, Copy)]
struct Grip {
    actor: ActorId,
    /// Where the last press or drag was reported.
    reported: Vec2,
    is_dragging: bool,
}

impl Scene {
    /// Works out what the pointer did in this tick, and offers each event to `handle`: for the actor that it happened
    /// to, then for each ancestor up to [`Scene::root`], until `handle` returns `true`. Call it once a tick.
    ///
    /// ```
    /// # use tallgrass::{prelude::*, scene::PointerKind};
    /// # fn update(cx: &mut Context) {
    /// cx.scene.dispatch_pointer(cx.input.pointer(), |scene, event| {
    ///     let PointerKind::Drag(offset) = event.kind else { return false };
    ///     scene.actor_mut(event.actor).move_by(offset);
    ///     true
    /// });
    /// # }
    /// ```
    pub fn dispatch_pointer(&mut self, pointer: Pointer, mut handle: impl FnMut(&mut Self, PointerEvent) -> bool) {
        let over = pointer.position.and_then(|position| self.actor_at(position));
        let state = self.pointers.entry(self.root).or_default();
        let (events, position) = (state.advance(pointer, over), state.position);
        for (kind, target) in events {
            let mut next = Some(target);
            while let Some(actor) = next.and_then(|next| self.get(next)) {
                let to_global = actor.global_to_screen().inverse();
                let kind = match kind {
                    PointerKind::Drag(offset) => PointerKind::Drag(to_global.transform_vector2(offset)),
                    other => other,
                };
                let point = to_global.transform_point2(position);
                next = actor.parent().filter(|_| actor.slot != self.root);
                if handle(self, PointerEvent { kind, actor: actor.id(), target, point }) {
                    break;
                }
            }
        }
    }
}

impl PointerState {
    fn advance(&mut self, pointer: Pointer, over: Option<ActorId>) -> SmallVec<[(PointerKind, ActorId); 8]> {
        let mut events = SmallVec::new();
        self.position = pointer.position.unwrap_or(self.position);
        if over != self.hovered {
            events.extend(self.hovered.map(|actor| (PointerKind::Leave, actor)));
            events.extend(over.map(|actor| (PointerKind::Enter, actor)));
            self.hovered = over;
        }
        if pointer.pressed {
            events.extend(self.grip.map(|grip| (PointerKind::Release, grip.actor)));
            events.extend(over.map(|actor| (PointerKind::Press, actor)));
            self.grip = over.map(|actor| Grip { actor, reported: self.position, is_dragging: false });
        }
        let Some(grip) = &mut self.grip else { return events };
        let offset = self.position - grip.reported;
        // It may have come up, and moved on, while the state was covered.
        let was_down = pointer.held || pointer.released;
        if was_down && offset.length() > if grip.is_dragging { 0.0 } else { DRAG_DISTANCE } {
            (grip.reported, grip.is_dragging) = (self.position, true);
            events.push((PointerKind::Drag(offset), grip.actor));
        }
        if !pointer.held {
            events.push((PointerKind::Release, grip.actor));
            if pointer.released && !grip.is_dragging && over == Some(grip.actor) {
                events.push((PointerKind::Click, grip.actor));
            }
            self.grip = None;
        }
        events
    }
}
