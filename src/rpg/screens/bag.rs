//! The player's items: to use, or to pick one from.

use super::{
    lens,
    page::{Page, redraw},
    split::Split,
    treat::Treatment,
    wares,
};
use crate::{
    Color, Result,
    flags::Flags,
    rpg::{Refusal, RpgGame, Tables, tables::Item},
    state::{Context, State},
};
use std::rc::Rc;

const COLOR: Color = Color::rgb(200, 120, 56);

/// What the two screens share.
#[derive(Clone, Default)]
struct Pockets {
    split: Split,
    /// For each pocket, the ids of all the items that it could list.
    contents: Rc<Vec<Vec<String>>>,
    /// Whether items that are no use outside battle are dim.
    is_for_using: bool,
}

/// Each pocket that has any items that are `wanted`, with their ids.
fn sorted(tables: &Tables, wanted: &dyn Fn(&str) -> bool) -> (Vec<String>, Vec<Vec<String>>) {
    let contents = |pocket: &str| {
        let items = tables.items.iter().filter(|item| item.pocket == pocket && wanted(&item.id));
        (pocket.to_owned(), items.map(|item| item.id.clone()).collect::<Vec<_>>())
    };
    tables.pockets().into_iter().map(contents).filter(|(_, ids)| !ids.is_empty()).unzip()
}

fn is_usable(tables: &Tables, item: &Item) -> bool {
    item.slot.is_some() || item.works_on_field(tables)
}

impl Pockets {
    /// Opens at the first pocket that has something in it.
    fn open<G: RpgGame>(cx: &mut Context<G>, wanted: &dyn Fn(&str) -> bool, is_for_using: bool) -> Result<Self> {
        let page = Page::open(cx, cx.translation.text("menu-bag"), COLOR)?;
        let (names, contents) = sorted(&cx.tables(), wanted);
        let split = Split::open(cx, page, names.iter().map(|name| cx.pocket_name(name)).collect(), 0.5, 18.0);
        let first = contents.iter().position(|ids| ids.iter().any(|id| cx.flags.item_count(id) > 0));
        if let Some(first @ 1..) = first {
            cx.edit(split.tabs, |tabs| tabs.index = first);
        }
        let pockets = Self { split, contents: Rc::new(contents), is_for_using };
        pockets.fill(cx, Some(0));
        Ok(pockets)
    }

    fn held<'a>(&self, tables: &'a Tables, bag: &Flags, pocket: usize) -> Vec<&'a Item> {
        let ids = self.contents.get(pocket).into_iter().flatten().filter(|id| bag.item_count(id) > 0);
        ids.filter_map(|id| tables.items.get(id)).collect()
    }

    fn current<'a, G: 'static>(&self, cx: &Context<G>, tables: &'a Tables) -> Option<&'a Item> {
        self.held(tables, &cx.flags, self.split.tab(cx)).get(self.split.index(cx)).copied()
    }

    fn fill<G: RpgGame>(&self, cx: &mut Context<G>, cursor: Option<usize>) {
        let (tables, mut entries) = (cx.tables(), Vec::new());
        for item in self.held(&tables, &cx.flags, self.split.tab(cx)) {
            let count = cx.flags.item_count(&item.id);
            let detail = if item.key && count == 1 { String::new() } else { format!("x{count}") };
            entries.push(lens::item_entry(cx, item, detail).dim_if(self.is_for_using && !is_usable(&tables, item)));
        }
        self.split.fill(cx, entries, cursor, "bag-empty");
        self.split.page.set_note(cx, cx.money_text(cx.flags.money()));
        self.describe(cx);
    }

    fn describe<G: RpgGame>(&self, cx: &mut Context<G>) {
        if let Some(item) = self.current(cx, &cx.tables()) {
            let sketch = wares::describe(cx, item, COLOR);
            redraw(cx, self.split.detail, sketch);
        }
    }

    /// Follows the cursor, and gives the id of the item that is chosen, or `Some(None)` if the player backs out.
    fn chosen<G: RpgGame>(&self, cx: &mut Context<G>) -> Option<Option<String>> {
        if cx.changed(self.split.tabs).is_some() {
            self.fill(cx, Some(0));
        } else if cx.changed(self.split.list).is_some() {
            self.describe(cx);
        }
        match cx.chosen(self.split.list) {
            Some(_) => self.current(cx, &cx.tables()).map(|item| Some(item.id.clone())),
            None => self.split.page.is_left(cx).then_some(None),
        }
    }
}

/// Lists the player's items by pocket, and uses or equips them.
///
/// An item's `script` runs as the next event of the map, once the bag has closed with `true`. If no map is open, it runs
/// over the bag.
#[derive(Default)]
pub struct BagScreen(Pockets);

impl BagScreen {
    /// The screen, ready to be opened.
    pub fn new() -> Self {
        Self::default()
    }
}

impl<G: RpgGame> State<G, bool> for BagScreen {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        self.0 = Pockets::open(cx, &|_| true, true)?;
        self.0.split.page.set_help(cx, cx.translation.text("bag-help"));
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<G>) -> Result<()> {
        let Some(chosen) = self.0.chosen(cx) else { return Ok(()) };
        let (tables, pockets) = (cx.tables(), self.0.clone());
        match chosen {
            None => self.close(cx, false),
            Some(id) if !is_usable(&tables, tables.items.find(&id)?) => {
                lens::refuse(cx, cx.refusal_text(Refusal::NotNow))
            }
            Some(id) => {
                cx.script(async move |s| {
                    let Some(node) = Treatment::Item(id).run(&s, |cx| pockets.fill(cx, None)).await else { return };
                    if s.with(|cx| cx.queue_node(&node)).is_ok() {
                        return s.close(true);
                    }
                    s.talk(&node).await;
                    s.with(|cx| pockets.fill(cx, None));
                });
            }
        }
        Ok(())
    }

    fn is_opaque(&self) -> bool {
        true
    }
}

/// Has the player pick an item from the bag, and does nothing with it. It closes with the item's id, or with `None` if
/// they back out.
///
/// ```
/// # use tallgrass::{prelude::*, rpg::{Party, screens::ItemPicker}};
/// async fn offering(s: &Script<Party>) -> Option<String> {
///     s.open(ItemPicker::new().only(|id| id.ends_with("_berry"))).await
/// }
/// ```
#[must_use = "a picker does nothing until it is opened"]
pub struct ItemPicker {
    /// Whether the item with this id is listed.
    pub is_wanted: Box<dyn Fn(&str) -> bool>,
    pockets: Pockets,
}

impl Default for ItemPicker {
    fn default() -> Self {
        Self { is_wanted: Box::new(|_| true), pockets: Pockets::default() }
    }
}

impl ItemPicker {
    /// A picker of anything in the bag.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lists only the items whose ids are wanted.
    pub fn only(self, is_wanted: impl Fn(&str) -> bool + 'static) -> Self {
        Self { is_wanted: Box::new(is_wanted), ..self }
    }
}

impl<G: RpgGame> State<G, Option<String>> for ItemPicker {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        self.pockets = Pockets::open(cx, &self.is_wanted, false)?;
        self.pockets.split.page.set_help(cx, cx.translation.text("bag-pick-help"));
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<G>) -> Result<()> {
        self.pockets.chosen(cx).into_iter().for_each(|chosen| self.close(cx, chosen));
        Ok(())
    }

    fn is_opaque(&self) -> bool {
        true
    }
}
