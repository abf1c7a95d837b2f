//! Laying out one tree of widgets, with taffy.

use super::{Anchor, Flow, Layout, Length, Node, node::takes_room, widgets::Host};
use crate::{
    geom::{Rect, Vec2, vec2},
    scene::{ActorId, Collage},
};
use rustc_hash::FxHashMap;
use taffy::{
    AlignContent, AlignItems, AvailableSpace, Display, FlexDirection, Position, Size, Style, TaffyResult, TaffyTree,
    style_helpers::{auto, length},
};

/// A widget and its parent.
type Member = (ActorId, ActorId);

impl Host<'_> {
    /// Lays out `top` and the widgets in it, unless nothing that matters has changed. Says whether it did.
    pub fn arrange(&mut self, top: ActorId) -> bool {
        let members = self.members(top);
        let mut is_due = Node::of(self.scene, top).is_some_and(|node| node.members != members);
        for &(actor, _) in &members {
            is_due |= self.has_new_needs(actor);
        }
        if is_due {
            self.solve(&members).unwrap_or_else(|error| log::error!("cannot lay out widgets: {error}"));
            if let Some(node) = Node::of_mut(self.scene, top) {
                node.members = members;
            }
        }
        is_due
    }

    /// `top` and the widgets in it that are not hidden, in reading order.
    pub fn members(&self, top: ActorId) -> Vec<Member> {
        let (mut members, mut pending) = (Vec::new(), vec![(top, ActorId::NONE)]);
        while let Some(member @ (actor, _)) = pending.pop() {
            members.push(member);
            let first = pending.len();
            let children = self.scene.actor(actor).children().filter(|&child| takes_room(self.scene, child));
            pending.extend(children.map(|child| (child, actor)));
            pending[first..].reverse();
        }
        members
    }

    /// Whether a widget now asks for something else than it did at the last layout.
    fn has_new_needs(&mut self, actor: ActorId) -> bool {
        let Some(node) = Node::of(self.scene, actor).filter(|node| node.is_stale) else { return false };
        let (asked, before, answers) = (node.asked, node.layout, node.answers.clone());
        let layout = self.call(actor, |widget, ui| asked.over(widget.layout(ui.theme))).unwrap_or(asked);
        let is_new = layout != before || answers.iter().any(|&(width, size)| self.measure(actor, width) != size);
        if let Some(node) = Node::of_mut(self.scene, actor).filter(|_| is_new) {
            (node.layout, node.answers) = (layout, Vec::new());
        }
        is_new
    }

    fn measure(&mut self, actor: ActorId, width: Option<f32>) -> Vec2 {
        let size = self.call(actor, |widget, ui| widget.measure(ui, width));
        size.filter(|size| size.is_finite()).unwrap_or_default().max(Vec2::ZERO).ceil()
    }

    /// Like `measure`, but it asks each question once.
    fn answer(&mut self, actor: ActorId, width: Option<f32>) -> Vec2 {
        let known = Node::of(self.scene, actor).and_then(|node| node.answers.iter().find(|known| known.0 == width));
        known.map(|known| known.1).unwrap_or_else(|| {
            let size = self.measure(actor, width);
            if let Some(node) = Node::of_mut(self.scene, actor) {
                node.answers.push((width, size));
            }
            size
        })
    }

    fn layout_of(&self, actor: ActorId) -> Layout {
        Node::of(self.scene, actor).map(|node| node.layout).unwrap_or_default()
    }

    fn solve(&mut self, members: &[Member]) -> TaffyResult<()> {
        let top = self.layout_of(members[0].0);
        let screen = Rect::new(Vec2::ZERO, self.scene.size());
        let room = super::painter::inset(screen, top.margin.unwrap_or(Vec2::splat(self.theme.margin)));
        let mut tree = TaffyTree::new();
        let size = Size { width: length(room.size().x), height: length(room.size().y) };
        let outside = tree.new_leaf(Style { size, align_items: AlignItems::START, ..Style::default() })?;
        let mut nodes = FxHashMap::from_iter([(ActorId::NONE, outside)]);
        for &(actor, parent) in members {
            let style = match parent {
                ActorId::NONE => style(Layout { anchor: None, at: None, margin: None, ..top }, Flow::Row),
                _ => style(self.layout_of(actor), self.layout_of(parent).flow),
            };
            let node = tree.new_leaf_with_context(style, actor)?;
            tree.add_child(nodes[&parent], node)?;
            nodes.insert(actor, node);
        }
        tree.compute_layout_with_measure(outside, Size::max_content(), |input, _, actor, style| {
            let measure = |known: Size<Option<f32>>, room: Size<AvailableSpace>| {
                let width = known.width.or(match room.width {
                    AvailableSpace::Definite(width) => Some(width),
                    AvailableSpace::MinContent => Some(0.0),
                    AvailableSpace::MaxContent => None,
                });
                let size = actor.map_or(Vec2::ZERO, |actor| self.answer(*actor, width));
                Size { width: size.x, height: size.y }
            };
            taffy::compute_leaf_layout(input, style, |_, _| 0.0, measure)
        })?;
        for &(actor, parent) in members {
            let taffy::Layout { location, size, .. } = *tree.layout(nodes[&actor])?;
            let area = Rect::new(vec2(location.x, location.y), vec2(size.width, size.height));
            let (position, center) = self.pose(actor, parent, area, room);
            self.put(actor, position, center, area.size());
        }
        Ok(())
    }

    /// The position and centre of a widget that taffy put in `area`. An anchor becomes the centre, so a widget that
    /// grows, or is scaled, does so away from it.
    fn pose(&self, actor: ActorId, parent: ActorId, area: Rect, room: Rect) -> (Vec2, Vec2) {
        let Layout { anchor, at, .. } = self.layout_of(actor);
        let fraction = anchor.unwrap_or(if at.is_some() { Anchor::TopLeft } else { Anchor::Center }).fraction();
        let center = (area.size() * fraction).floor();
        match (at, Node::of(self.scene, parent)) {
            (Some(at), _) => (at, center),
            (None, Some(parent)) => (self.theme.mirrored(area, parent.size.x).min, Vec2::ZERO),
            (None, None) => ((room.min + room.size() * fraction).floor(), center),
        }
    }

    fn put(&mut self, actor: ActorId, position: Vec2, center: Vec2, size: Vec2) {
        let Some(node) = Node::of_mut(self.scene, actor) else { return };
        let (has_moved, is_resized) = (node.position != Some(position), node.size != size);
        (node.position, node.size) = (Some(position), size);
        node.is_stale |= is_resized;
        let bounds = node.area();
        let mut actor = self.scene.actor_mut(actor);
        if has_moved {
            actor.set_position(position);
        }
        if has_moved || is_resized {
            actor.set_center(center).set_shape(Collage { pieces: Vec::new(), bounds });
        }
    }
}

/// The style of a widget in a parent whose flow is `outer`.
fn style(layout: Layout, outer: Flow) -> Style {
    let Layout { flow, anchor, at, width, height, padding, gap, margin } = layout;
    let [padding, gap, margin] = [padding, gap, margin].map(Option::unwrap_or_default);
    let fixed = |side| if let Some(Length::Pixels(pixels)) = side { length(f32::max(pixels, 0.0)) } else { auto() };
    let align = |side, axis: usize| match anchor.map(|anchor| anchor.fraction()[axis]) {
        _ if side == Some(Length::Fill) => Some(AlignItems::STRETCH),
        Some(0.0) => Some(AlignItems::START),
        Some(1.0) => Some(AlignItems::END),
        other => other.map(|_| AlignItems::CENTER),
    };
    let along = if outer == Flow::Column { height } else { width };
    let mut style = Style {
        position: if at.is_some() { Position::Absolute } else { Position::Relative },
        size: Size { width: fixed(width), height: fixed(height) },
        padding: sides(padding, length),
        margin: sides(margin, length),
        gap: Size { width: length(gap.x), height: length(gap.y) },
        flex_grow: f32::from(along == Some(Length::Fill)),
        flex_shrink: f32::from(!matches!(along, Some(Length::Pixels(_)))),
        align_self: if outer == Flow::Column { align(width, 0) } else { align(height, 1) },
        justify_self: align(width, 0),
        ..Style::default()
    };
    match flow {
        Flow::Column => style.flex_direction = FlexDirection::Column,
        Flow::Row => style.align_items = AlignItems::CENTER,
        Flow::Grid(columns) => {
            (style.display, style.align_items) = (Display::Grid, AlignItems::CENTER);
            style.align_content = AlignContent::START;
            style.grid_template_columns = vec![auto(); columns.max(1).into()];
        }
    }
    style
}

fn sides<T>(space: Vec2, unit: fn(f32) -> T) -> taffy::Rect<T> {
    taffy::Rect { left: unit(space.x), right: unit(space.x), top: unit(space.y), bottom: unit(space.y) }
}
