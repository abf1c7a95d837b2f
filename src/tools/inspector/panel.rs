//! The panel: its look, and the widgets on it.

use super::{
    Act, Page, Sample, Switches,
    widgets::{Graph, LINE, Line, List, Strip},
};
use crate::{
    Color,
    geom::{Rect, Vec2},
    scene::{ActorId, Scene},
    state::Context,
    text::TextStyle,
    ui::{Anchor, Frame, Panel, Place, Theme, WidgetId},
};
use std::collections::VecDeque;

const WIDTH: f32 = 280.0;
const MOST_LINES: usize = 22;
/// The height of all but the lists.
const TRIM: f32 = 56.0;

pub(super) fn theme() -> Theme {
    Theme {
        text: TextStyle { color: Color::rgb(232, 234, 242), ..TextStyle::default() },
        dim: Color::rgb(144, 152, 178),
        bar: Color::rgb(132, 214, 240),
        trough: Color::rgb(52, 57, 80),
        panel: Frame::flat(Color::rgba(22, 24, 38, 240), Color::rgb(66, 72, 100)),
        padding: Vec2::splat(5.0),
        gap: Vec2::splat(2.0),
        ..Theme::default()
    }
}

#[derive(Default)]
pub(super) struct Board {
    panel: ActorId,
    /// The page, the side and the size of the overlay that it was made for.
    made_for: (Option<Page>, bool, Vec2),
    strips: [WidgetId<Strip>; 2],
    list: WidgetId<List>,
    details: WidgetId<List>,
    graph: WidgetId<Graph>,
    /// How many lines there is still room for.
    room: usize,
}

impl Board {
    pub fn area(&self, scene: &Scene) -> Option<Rect> {
        scene.get(self.panel)?.subtree_bounds()
    }

    pub fn remove(&mut self, scene: &mut Scene) {
        scene.despawn(self.panel);
    }

    pub fn clicked(&self, cx: &mut Context) -> Option<Act> {
        let button = self.strips.into_iter().find_map(|strip| cx.chosen(strip));
        button.or_else(|| [self.list, self.details].into_iter().find_map(|list| cx.chosen(list)))
    }

    /// Brings the buttons up to date, and makes the panel anew if its shape is to change.
    pub fn prepare(&mut self, cx: &mut Context, now: Switches) {
        let size = cx.scene.size();
        if !cx.scene.contains(self.panel) || self.made_for != (now.page, now.is_on_left, size) {
            self.made_for = (now.page, now.is_on_left, size);
            self.remove(&mut cx.scene);
            self.strips = [(); 2].map(|()| cx.show(Strip::default()));
            [self.list, self.details] = [(); 2].map(|()| cx.show(List::default()));
            self.graph = cx.show(Graph::default());
            cx.scene.actor_mut(self.list.actor).set_hidden(now.page.is_none());
            cx.scene.actor_mut(self.details.actor).set_hidden(now.page != Some(Page::Actors));
            cx.scene.actor_mut(self.graph.actor).set_hidden(now.page != Some(Page::Frame));
            let panel = Panel::new().children(self.strips).child(self.graph).children([self.list, self.details]);
            let side = if now.is_on_left { Anchor::TopLeft } else { Anchor::TopRight };
            self.panel = cx.show(panel.width(WIDTH.min(size.x - 8.0).max(64.0)).anchor(side)).actor;
        }
        self.room = ((size.y - TRIM) / LINE) as usize;
        let tab = |(label, page)| (label, now.page == Some(page), Act::Turn(page));
        let pages = [Page::States, Page::Actors, Page::Flags, Page::Scripts, Page::Ai, Page::Frame];
        let tabs = ["States", "Actors", "Flags", "Scripts", "AI", "Frame"].into_iter().zip(pages).map(tab).collect();
        let controls = vec![
            ("Pause", now.is_paused, Act::Pause),
            ("Step", false, Act::Step),
            ("Fast", now.is_fast, Act::Fast),
            ("Shapes", now.shows_shapes, Act::Shapes),
            ("Walls", now.shows_walls, Act::Walls),
            (if now.is_on_left { ">" } else { "<" }, false, Act::SwapSides),
        ];
        for (strip, buttons) in self.strips.into_iter().zip([controls, tabs]) {
            if cx.widget(strip).is_some_and(|strip| strip.buttons != buttons) {
                cx.edit(strip, |strip| strip.buttons = buttons);
            }
        }
    }

    pub fn show_graph(&mut self, cx: &mut Context, samples: &VecDeque<Sample>) {
        self.room = self.room.saturating_sub((Graph::HEIGHT / LINE).ceil() as usize);
        cx.edit(self.graph, |graph| graph.0 = samples.iter().map(Sample::milliseconds).collect());
    }

    /// They go under the list, and take at most half of the room.
    pub fn show_details(&mut self, cx: &mut Context, lines: Vec<Line>) {
        let rows = lines.len().min(self.room / 2);
        self.room = (self.room.min(MOST_LINES + 4)).saturating_sub(rows);
        fill(cx, self.details, rows, lines.len(), None, &|index| lines[index].clone());
    }

    /// It scrolls to the line that is `sought`.
    pub fn show_list(&self, cx: &mut Context, total: usize, sought: Option<usize>, line: impl Fn(usize) -> Line) {
        fill(cx, self.list, self.room.clamp(1, MOST_LINES), total, sought, &line);
    }
}

fn fill(
    cx: &mut Context,
    id: WidgetId<List>,
    rows: usize,
    total: usize,
    sought: Option<usize>,
    line: &dyn Fn(usize) -> Line,
) {
    let Some(list) = cx.widget(id) else { return };
    let hidden = sought.filter(|sought| !(list.first..list.first + rows).contains(sought));
    let first = hidden.map_or(list.first, |sought| sought.saturating_sub(rows / 2)).min(total.saturating_sub(rows));
    let lines: Vec<_> = (first..total.min(first + rows)).map(line).collect();
    if (list.first, list.total, &list.lines) != (first, total, &lines) {
        cx.edit(id, |list| (list.first, list.total, list.lines) = (first, total, lines));
    }
}
