//! Choosing one of many.

mod cells;
mod item;
mod view;

pub(super) use cells::Cells;
pub use item::MenuItem;
#[cfg(feature = "tools")]
pub(super) use view::TAIL;

use super::{Control, Label, Modal};
use crate::{geom::Rect, state::Script, text::TextAlign};
use std::cmp::Reverse;

/// How many items are measured to size a menu. Measuring all would make a long list slow to open.
const SAMPLE: usize = 20;

/// A list or grid of items in a panel, which yields the value of the one that the player chooses.
///
/// The cursor wraps round. With more items than fit, it scrolls, and costs only what is in view.
///
/// ```
/// # use tallgrass::prelude::*;
/// #[derive(Clone, Copy)]
/// enum Command {
///     Fight,
///     Run,
/// }
///
/// async fn turn(s: &Script) {
///     match s.choose(Menu::new([("Fight", Command::Fight), ("Run", Command::Run)])).await {
///         Command::Fight => s.say("Cindlet attacks!").await,
///         Command::Run => s.say("You got away.").await,
///     }
/// }
/// ```
#[must_use = "a menu does nothing until it is given to `Context::show` or `Script::choose`"]
pub struct Menu<T> {
    item: Box<dyn Fn(usize) -> MenuItem<T>>,
    /// The items that it is sized by.
    sample: Vec<usize>,
    cancel: Option<T>,
    look: Look,
    cells: Cells,
    /// The track of the scroll bar, as last painted.
    track: Option<Rect>,
    grip: Option<view::Grip>,
}

#[derive(Default)]
struct Look {
    title: Option<Label>,
    /// The name that the cursor is remembered by.
    memory: Option<String>,
    /// Whether the cursor has been put where it was last time.
    is_recalled: bool,
    has_panel: bool,
    has_cursor: bool,
    has_help: bool,
    rows: Option<usize>,
    sizes: Option<view::Sizes>,
    align: TextAlign,
}

impl<T: Clone + 'static> Menu<T> {
    /// A menu of [`MenuItem`]s, or of pairs of a label and a value.
    pub fn new(items: impl IntoIterator<Item = impl Into<MenuItem<T>>>) -> Self {
        let mut menu = Self::from_fn(0, |_| unreachable!("an empty menu has no items to ask for"));
        menu.set_items(items);
        menu
    }

    /// A menu without the panel, to go inside one of your own.
    pub fn selection(items: impl IntoIterator<Item = impl Into<MenuItem<T>>>) -> Self {
        Self::new(items).without_panel()
    }

    /// A menu of `count` items that are made only when they come into view. It is sized by the first 20.
    pub fn from_fn(count: usize, item: impl Fn(usize) -> MenuItem<T> + 'static) -> Self {
        let sample: Vec<_> = (0..count.min(SAMPLE)).collect();
        let has_help = sample.iter().any(|&index| !item(index).help.is_empty());
        let look = Look { has_panel: true, has_cursor: true, has_help, ..Look::default() };
        Self { item: Box::new(item), sample, cancel: None, look, cells: Cells::new(count, 1), track: None, grip: None }
    }

    /// Replaces the items. The cursor stays where it is, as far as it can.
    pub fn set_items(&mut self, items: impl IntoIterator<Item = impl Into<MenuItem<T>>>) {
        let items: Vec<MenuItem<T>> = items.into_iter().map(Into::into).collect();
        self.sample = (0..items.len()).collect();
        if items.len() > SAMPLE {
            self.sample.select_nth_unstable_by_key(SAMPLE, |&index| Reverse(items[index].length()));
            self.sample.truncate(SAMPLE);
        }
        self.look.has_help = items.iter().any(|item| !item.help.is_empty());
        self.look.sizes = None;
        self.cells.count = items.len();
        self.item = Box::new(move |index| items[index].clone());
        self.set_index(self.index());
    }

    /// Lets the player back out, which yields `value`. Otherwise the menu cannot be cancelled.
    pub fn on_cancel(self, value: T) -> Self {
        Self { cancel: Some(value), ..self }
    }

    /// Lets the player back out, which yields `None`.
    pub fn cancellable(self) -> Menu<Option<T>> {
        let Self { item, sample, look, cells, track, grip, cancel: _ } = self;
        Menu {
            item: Box::new(move |index| item(index).map(Some)),
            sample,
            cancel: Some(None),
            look,
            cells,
            track,
            grip,
        }
    }

    /// Text above the items, such as a question. It wraps if it is long.
    pub fn title(mut self, title: impl Into<String>) -> Self {
        self.look.title = Some(Label::new(title).align(TextAlign::Center));
        self
    }

    /// Opens with the cursor where it last was in a menu of this name.
    pub fn remember(mut self, name: &str) -> Self {
        self.look.memory = Some(name.into());
        self
    }

    /// Sets the items out in rows of this many.
    pub fn columns(mut self, columns: usize) -> Self {
        self.cells.columns = columns.max(1);
        self.set_index(self.index());
        self
    }

    /// Shows this many rows at a time. The default is all of them, up to 8.
    pub fn rows(mut self, rows: usize) -> Self {
        self.look.rows = Some(rows.max(1));
        self
    }

    /// Where labels sit in their cells.
    pub fn align(mut self, align: TextAlign) -> Self {
        self.look.align = align;
        self
    }

    /// Leaves out the panel.
    pub fn without_panel(mut self) -> Self {
        self.look.has_panel = false;
        self
    }

    /// Leaves out the cursor, for a list that is only read. Up and down then scroll it, and confirm still yields.
    pub fn without_cursor(mut self) -> Self {
        self.look.has_cursor = false;
        self
    }

    /// Starts with the cursor on this item, counted from 0.
    pub fn starting_at(mut self, index: usize) -> Self {
        self.set_index(index);
        self
    }

    /// The item that the cursor is on, counted from 0.
    pub fn index(&self) -> usize {
        self.cells.cursor
    }

    /// Moves the cursor to an item, or to the last if there are too few.
    pub fn set_index(&mut self, index: usize) {
        self.cells.go_to(index);
    }

    fn current(&self) -> Option<MenuItem<T>> {
        (self.cells.count > 0).then(|| (self.item)(self.index()))
    }
}

impl Menu<bool> {
    /// A question with two answers side by side. The cursor starts on `no`, which cancelling also yields.
    pub fn confirm(question: impl Into<String>, yes: &str, no: &str) -> Self {
        let answers = Self::new([(yes, true), (no, false)]).columns(2).align(TextAlign::Center);
        answers.title(question).on_cancel(false).starting_at(1)
    }
}

impl<G: 'static> Script<G> {
    /// Asks a question in a [confirm box](Menu::confirm), with the player's words for Yes and No.
    pub async fn confirm(&self, question: impl Into<String>) -> bool {
        let menu = self.with(|cx| Menu::confirm(question, cx.translation.word("Yes"), cx.translation.word("No")));
        self.run(Modal::new(menu).dimmed()).await
    }
}

impl<T: Clone + 'static> Control for Menu<T> {
    type Value = T;

    fn value(&self) -> Option<T> {
        self.current().map(|item| item.value)
    }

    fn cancel_value(&self) -> Option<T> {
        self.cancel.clone()
    }

    fn can_yield(&self) -> bool {
        let is_open = |index| !self.look.has_cursor || (self.item)(index).is_enabled;
        self.cancel.is_some() || (0..self.cells.count).any(is_open)
    }
}
