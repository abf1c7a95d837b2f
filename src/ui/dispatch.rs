//! Turning one tick's input into gestures.

use super::{Gesture, Node, Response, focus::is_focusable, widgets::Host};
use crate::{
    geom::{Direction, Rect, Vec2},
    input::{Access, Action},
    scene::ActorId,
    state::Context,
};

/// A press of the pointer that has not come up yet.
#[derive(Clone, Copy)]
pub(super) struct Grip {
    /// The root of the state that saw it.
    root: ActorId,
    widget: Option<ActorId>,
    was_dragged: bool,
}

impl<G: 'static> Context<G> {
    /// Ticks the widgets of the running state. While it is busy with a script they take no input, unless that script
    /// is waiting for one of them.
    pub(crate) fn tick_widgets(&mut self, is_busy: bool) {
        if self.widgets.has_new {
            self.lay_out_widgets();
        }
        let root = self.scene.root();
        let is_ours = |&mut actor: &mut ActorId| self.scene.state_root(actor).is_none_or(|own| own == root);
        let awaited = self.widgets.awaited.extract_if(.., is_ours).count();
        let access = self.input.access;
        if is_busy && awaited == 0 {
            self.input.access = Access::Nothing;
        }
        self.host().tick(root);
        self.input.access = access;
        for response in std::mem::take(&mut self.widgets.heard) {
            self.sound(response);
        }
        if let (true, Some(file)) = (std::mem::take(&mut self.widgets.has_turned_page), &self.theme.sounds.page) {
            self.audio.effect(file);
        }
    }

    /// Plays the theme's sound for a response.
    pub(crate) fn sound(&mut self, response: Response) {
        if let Some(file) = self.theme.sounds.of(response) {
            self.audio.effect(file);
        }
    }
}

impl Host<'_> {
    fn tick(&mut self, root: ActorId) {
        for &actor in &self.widgets.all {
            if Node::of(self.scene, actor).is_some_and(|node| !node.news.is_empty())
                && self.scene.state_root(actor) == Some(root)
                && let Some(node) = Node::of_mut(self.scene, actor)
            {
                node.news.clear();
            }
        }
        let focused = self.widgets.focused(self.scene, root);
        let mut has_read_buttons = false;
        for actor in self.widgets.shown(self.scene, root).collect::<Vec<_>>() {
            let mut is_message = false;
            let response = self.ask(actor, |widget, ui| {
                is_message = widget.is_message();
                widget.tick(ui)
            });
            // A message that goes on by itself was not pressed, and so makes no sound.
            self.widgets.heard.pop_if(|_| is_message && response != Response::Ignored);
            has_read_buttons |= focused == Some(actor) && !matches!(response, Response::Ignored | Response::Repaint);
        }
        let Some(focused) = focused.filter(|_| self.input.access == Access::Full) else { return };
        if has_read_buttons || !self.press_buttons(focused) {
            self.follow_pointer(root, focused);
        } else {
            // A button takes over from the pointer, or the first finger of a two-finger tap would click as it lifts.
            self.widgets.grip = None;
        }
    }

    fn send(&mut self, actor: ActorId, gesture: Gesture) -> bool {
        self.ask(actor, |widget, ui| widget.react(ui, gesture)) != Response::Ignored
    }

    /// Says whether a button was pressed.
    fn press_buttons(&mut self, focused: ActorId) -> bool {
        let ways = [
            (Action::Up, Direction::Up),
            (Action::Down, Direction::Down),
            (Action::Left, Direction::Left),
            (Action::Right, Direction::Right),
        ];
        if self.input.pressed(Action::Confirm) {
            self.send(focused, Gesture::Confirm);
        } else if self.input.pressed(Action::Cancel) {
            self.send(focused, Gesture::Cancel);
        } else if let Some((action, direction)) = ways.into_iter().find(|way| self.input.repeated(way.0)) {
            self.step(focused, direction, self.input.pressed(action));
        } else {
            return false;
        }
        true
    }

    /// A held button stops at the end of a list, and only a fresh press `wraps`.
    fn step(&mut self, focused: ActorId, direction: Direction, wraps: bool) {
        let is_mirrored = self.theme.right_to_left && direction.step().x != 0;
        let own = if is_mirrored { direction.opposite() } else { direction };
        let _ = self.send(focused, Gesture::Step(own))
            || self.move_focus(self.neighbor(focused, direction, false))
            || wraps && self.send(focused, Gesture::Wrap(own))
            || wraps && self.move_focus(self.neighbor(focused, direction, true));
    }

    fn move_focus(&mut self, to: Option<ActorId>) -> bool {
        let Some(actor) = to else { return false };
        self.widgets.give_focus(actor);
        self.widgets.heard.push(Response::Changed);
        true
    }

    fn follow_pointer(&mut self, root: ActorId, focused: ActorId) {
        let pointer = self.input.pointer();
        // It may have come up while this state was not looking.
        let mut grip = self.widgets.grip.take().filter(|grip| grip.root == root && (pointer.held || pointer.released));
        // A pointer at rest does nothing, or it would pull the cursor back from wherever a key put it.
        let is_active = pointer.moved || pointer.pressed || pointer.released;
        if let Some(point) = pointer.position.filter(|_| is_active) {
            let over = self.widget_at(point);
            match &mut grip {
                Some(Grip { widget: Some(widget), was_dragged, .. }) if !pointer.pressed => {
                    *was_dragged |= pointer.moved && self.send_point(*widget, Gesture::Drag, point);
                }
                _ => {
                    self.move_focus(over.filter(|&over| over != focused));
                    let gesture = if pointer.pressed { Gesture::Press } else { Gesture::Hover };
                    over.inspect(|&over| _ = self.send_point(over, gesture, point));
                }
            }
            if pointer.pressed {
                grip = Some(Grip { root, widget: over, was_dragged: false });
            }
            if pointer.released && grip.is_some_and(|grip| grip.widget == over && !grip.was_dragged) {
                match over {
                    Some(over) => self.send_point(over, Gesture::Click, point),
                    None => self.send(focused, Gesture::ClickOutside),
                };
            }
        }
        if pointer.wheel != 0 {
            let over = pointer.position.and_then(|point| self.widget_at(point));
            self.send(over.unwrap_or(focused), Gesture::Scroll(pointer.wheel));
        }
        self.widgets.grip = grip.filter(|_| pointer.held);
    }

    /// The widget that takes the focus at a point of the screen, unless something covers it.
    fn widget_at(&self, point: Vec2) -> Option<ActorId> {
        let hit = self.scene.actor_at(point)?;
        [hit].into_iter().chain(self.scene.actor(hit).ancestors()).find(|&actor| is_focusable(self.scene, actor))
    }

    fn send_point(&mut self, widget: ActorId, gesture: fn(Vec2) -> Gesture, point: Vec2) -> bool {
        let (Some(actor), Some(node)) = (self.scene.get(widget), Node::of(self.scene, widget)) else { return false };
        let local = actor.to_local(actor.global_to_screen().inverse().transform_point2(point));
        self.send(widget, gesture(self.theme.mirrored(Rect::new(local, Vec2::ZERO), node.size.x).min))
    }
}
