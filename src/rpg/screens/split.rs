//! A list beside a panel about its current entry, under tabs if it has several parts.

use super::{
    entry::{Entry, set_entries},
    page::{GAP, Page, redraw, sides},
    paint::Sketch,
};
use crate::{
    geom::vec2,
    state::Context,
    ui::{
        Menu, Tabs, WidgetId,
        painter::{cut_left, cut_top, inset},
    },
};

/// The height of the tabs, without their panel.
const TABS: f32 = 16.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Split {
    pub page: Page,
    pub tabs: WidgetId<Tabs>,
    pub list: WidgetId<Menu<usize>>,
    pub detail: WidgetId<Sketch>,
    /// Behind the list.
    panel: WidgetId<Sketch>,
    /// Takes the place of both panels when the list is empty.
    notice: WidgetId<Sketch>,
    row_height: f32,
}

impl Split {
    /// The list has `share` of the width. Left and right turn the `tabs`, which are not shown if there is only one.
    pub fn open<G: 'static>(cx: &mut Context<G>, page: Page, tabs: Vec<String>, share: f32, row_height: f32) -> Self {
        let (mut rest, padding) = (page.body, cx.theme.padding - vec2(2.0, 0.0));
        let mut strip = WidgetId::default();
        if tabs.len() > 1 {
            let (area, [previous, next]) = (cut_top(&mut rest, TABS + 2.0 * padding.y), sides(cx));
            page.put(cx, Sketch::notice(String::new()), area);
            // Tabs would take the widgets that follow them for their pages.
            strip =
                page.part(cx).put(cx, Tabs::new(tabs).without_rule().turned_by(previous, next), inset(area, padding));
            rest.min.y += GAP;
        }
        let notice = page.put(cx, Sketch::default(), rest);
        let width = (rest.size().x * share).round();
        let area = cut_left(&mut rest, width);
        rest.min.x += GAP;
        let (panel, detail) = (page.put(cx, Sketch::default(), area), page.put(cx, Sketch::default(), rest));
        let list = page.list(cx, inset(area, padding), 1, row_height);
        cx.set_focus(list);
        Self { page, tabs: strip, list, detail, panel, notice, row_height }
    }

    /// Lists `entries`, or else says the message `if_empty`, and wipes the other panel.
    pub fn fill<G: 'static>(&self, cx: &mut Context<G>, entries: Vec<Entry>, cursor: Option<usize>, if_empty: &str) {
        let blank = || Sketch::notice(String::new());
        let (notice, panel, detail) = match entries.is_empty() {
            true => (Sketch::notice(cx.translation.text(if_empty)), Sketch::default(), Sketch::default()),
            false => (Sketch::default(), blank(), blank()),
        };
        for (widget, sketch) in [(self.notice, notice), (self.panel, panel), (self.detail, detail)] {
            redraw(cx, widget, sketch);
        }
        set_entries(cx, self.list, entries, cursor, self.row_height);
    }

    pub fn tab<G: 'static>(&self, cx: &Context<G>) -> usize {
        cx.widget(self.tabs).map_or(0, |tabs| tabs.index)
    }

    pub fn index<G: 'static>(&self, cx: &Context<G>) -> usize {
        cx.widget(self.list).map_or(0, Menu::index)
    }
}
