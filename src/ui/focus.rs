//! Which widget the buttons go to.

use super::{
    Node, Theme, Widgets,
    node::{is_shown_under, top_of},
    widgets::Host,
};
use crate::{
    geom::{Direction, Rect},
    scene::{ActorId, Scene},
};

/// A part of a widget, in the pixels of the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spot {
    pub widget: ActorId,
    pub area: Rect,
}

impl Spot {
    /// The part of `widget` that it calls `area`.
    pub fn new(scene: &Scene, theme: &Theme, widget: ActorId, area: Rect) -> Self {
        let (actor, width) = (scene.actor(widget), Node::of(scene, widget).map_or(0.0, |node| node.size.x));
        let to_screen = actor.global_to_screen() * actor.global_transform();
        Self { widget, area: theme.mirrored(area, width).transformed(to_screen) }
    }

    /// Where the cursor is while `widget` has the focus.
    pub fn of_cursor(scene: &Scene, theme: &Theme, widget: ActorId) -> Option<Self> {
        let node = Node::of(scene, widget)?;
        Some(Self::new(scene, theme, widget, node.widget.as_ref()?.cursor().unwrap_or(node.area())))
    }
}

impl Widgets {
    /// The widgets that the state with this root shows.
    pub(crate) fn shown(&self, scene: &Scene, root: ActorId) -> impl Iterator<Item = ActorId> {
        self.all.iter().copied().filter(move |&actor| is_shown_under(scene, actor, root))
    }

    /// The widget that has the focus in the state with this root.
    pub(crate) fn focused(&self, scene: &Scene, root: ActorId) -> Option<ActorId> {
        let can_have_it = |&actor: &ActorId| is_focusable(scene, actor) && is_shown_under(scene, actor, root);
        self.focus.iter().rev().chain(&self.all).copied().find(can_have_it)
    }

    /// Whether a script is waiting for a widget of the state with this root.
    pub(crate) fn is_awaited(&self, scene: &Scene, root: ActorId) -> bool {
        self.awaited.iter().any(|&actor| scene.state_root(actor) == Some(root))
    }

    pub(super) fn give_focus(&mut self, actor: ActorId) {
        self.focus.retain(|&other| other != actor);
        self.focus.push(actor);
    }
}

pub(super) fn is_focusable(scene: &Scene, actor: ActorId) -> bool {
    Node::of(scene, actor).is_some_and(Node::is_focusable)
}

impl Host<'_> {
    /// Gives the focus to the trees that were just `opened`, and tells each widget whether it has it.
    pub fn settle_focus(&mut self, opened: &[ActorId]) {
        let wanted = self.widgets.focus.last().copied();
        if wanted.is_none_or(|wanted| !opened.contains(&top_of(self.scene, wanted))) {
            for &top in opened.iter().rev() {
                if let Some(&first) = self.focusable(top).first() {
                    self.widgets.give_focus(first);
                }
            }
        }
        let mut states = Vec::<(ActorId, Option<ActorId>)>::new();
        for &actor in &self.widgets.all {
            let Some(root) = self.scene.state_root(actor) else { continue };
            let focused = states.iter().find(|state| state.0 == root).map(|state| state.1).unwrap_or_else(|| {
                states.push((root, self.widgets.focused(self.scene, root)));
                states[states.len() - 1].1
            });
            let is_focused = focused == Some(actor);
            if let Some(node) = Node::of_mut(self.scene, actor).filter(|node| node.is_focused != is_focused) {
                (node.is_focused, node.is_stale) = (is_focused, true);
            }
        }
    }

    fn focusable(&self, top: ActorId) -> Vec<ActorId> {
        self.members(top).into_iter().map(|member| member.0).filter(|&actor| is_focusable(self.scene, actor)).collect()
    }

    /// The nearest widget that way in the same tree. With `wraps`, the farthest one the other way.
    pub fn neighbor(&self, from: ActorId, direction: Direction, wraps: bool) -> Option<ActorId> {
        let whole = |actor| Some(Spot::new(self.scene, self.theme, actor, Node::of(self.scene, actor)?.area()).area);
        let (start, cursor) = (whole(from)?, Spot::of_cursor(self.scene, self.theme, from)?.area);
        let forward = direction.step().as_vec2();
        let distance = |actor: ActorId| {
            let area = whole(actor).filter(|_| actor != from)?;
            let ahead = (area.center() - start.center()).dot(forward);
            let reach = (area.size() + start.size()).dot(forward.abs()) / 2.0;
            let aside = (area.min - cursor.max).max(cursor.min - area.max).dot(forward.perp().abs());
            // Sideways, only what is level counts: left and right never jump to another line.
            let is_candidate = if wraps { -ahead } else { ahead } >= reach - 1.0 && (forward.x == 0.0 || aside < 0.0);
            let gap = if wraps { ahead + reach } else { ahead - reach };
            is_candidate.then_some((gap + aside.max(0.0) / 16.0, actor))
        };
        // Of two that are as near, the one that had the focus last gets it back.
        let age = |actor| self.widgets.focus.iter().rev().position(|&other| other == actor).unwrap_or(usize::MAX);
        let candidates = self.focusable(top_of(self.scene, from)).into_iter().filter_map(distance);
        candidates.min_by(|a, b| a.0.total_cmp(&b.0).then_with(|| age(a.1).cmp(&age(b.1)))).map(|best| best.1)
    }
}
