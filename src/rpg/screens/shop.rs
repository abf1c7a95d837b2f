//! Buying and selling.

use super::{
    lens,
    page::{Page, redraw},
    quantity::Quantity,
    split::Split,
    wares,
};
use crate::{
    Color, Result,
    flags::Flags,
    rpg::{
        Refusal, RpgGame, Tables,
        tables::{Item, Shop},
    },
    state::{Context, Reply, State, StateStack},
    ui::Modal,
};

const COLOR: Color = Color::rgb(64, 132, 184);

/// One of the tables' shops. The player buys on one tab and sells on another, unless the shop buys nothing.
///
/// ```
/// # use tallgrass::{prelude::*, rpg::{Party, screens::ShopScreen}};
/// # fn update(cx: &mut Context<Party>) {
/// cx.open(ShopScreen::new("mart"));
/// # }
/// ```
#[derive(Default)]
pub struct ShopScreen {
    /// The shop's id.
    pub shop: String,
    split: Split,
    /// The id of the item that the player is being asked how many of, and the answer.
    asked: (String, Reply<Option<u32>>),
}

/// An item on the counter.
struct Deal<'a> {
    item: &'a Item,
    price: u32,
    /// How many can change hands, or why none can.
    most: Result<u32, Refusal>,
}

fn deals<'a>(tables: &'a Tables, shop: &Shop, bag: &Flags, is_selling: bool) -> Vec<Deal<'a>> {
    if is_selling {
        let deal = |item| Some(Deal { item, price: shop.offer(item)?, most: Ok(bag.item_count(&item.id)) });
        return tables.items.iter().filter(|item| bag.item_count(&item.id) > 0).filter_map(deal).collect();
    }
    let deal = |item: &'a Item| {
        let refusal = if item.price > bag.money() { Refusal::NoMoney } else { Refusal::BagFull };
        Deal {
            item,
            price: item.price,
            most: Some(shop.most_to_buy(bag, item)).filter(|&most| most > 0).ok_or(refusal),
        }
    };
    shop.items.iter().map(|item| deal(&tables.items[item])).collect()
}

impl ShopScreen {
    /// The screen of the shop with this id.
    pub fn new(shop: &str) -> Self {
        Self { shop: shop.into(), ..Self::default() }
    }

    fn is_selling<G: 'static>(&self, cx: &Context<G>) -> bool {
        self.split.tab(cx) == 1
    }

    fn deals<'a, G: 'static>(&self, cx: &Context<G>, tables: &'a Tables) -> Vec<Deal<'a>> {
        tables.shops.get(&self.shop).map_or(Vec::new(), |shop| deals(tables, shop, &cx.flags, self.is_selling(cx)))
    }

    fn fill<G: RpgGame>(&self, cx: &mut Context<G>, cursor: Option<usize>) {
        let (tables, mut entries) = (cx.tables(), Vec::new());
        for deal in self.deals(cx, &tables) {
            entries.push(lens::item_entry(cx, deal.item, cx.money_text(deal.price)).dim_if(deal.most.is_err()));
        }
        let is_selling = self.is_selling(cx);
        self.split.fill(cx, entries, cursor, if is_selling { "shop-nothing-to-sell" } else { "shop-empty" });
        self.split.page.set_note(cx, cx.money_text(cx.flags.money()));
        self.split.page.set_help(cx, cx.translation.text(if is_selling { "shop-sell-help" } else { "shop-buy-help" }));
        self.describe(cx);
    }

    fn describe<G: RpgGame>(&self, cx: &mut Context<G>) {
        if let Some(deal) = self.deals(cx, &cx.tables()).get(self.split.index(cx)) {
            let sketch = wares::describe(cx, deal.item, COLOR);
            redraw(cx, self.split.detail, sketch);
        }
    }

    fn ask<G: RpgGame>(&mut self, cx: &mut Context<G>, deal: &Deal) {
        match deal.most {
            Ok(most) => {
                let currency = cx.translation.text_or("currency", &cx.tables().rules.currency);
                let quantity = Quantity::new(cx.name_of(deal.item), most, deal.price, currency);
                self.asked = (deal.item.id.clone(), cx.push(Modal::new(quantity).dimmed()));
            }
            Err(refusal) => lens::refuse(cx, cx.refusal_text(refusal)),
        }
    }

    fn trade<G: RpgGame>(&self, cx: &mut Context<G>, count: u32) -> Option<()> {
        let (tables, is_selling) = (cx.tables(), self.is_selling(cx));
        let (shop, item) = (tables.shops.get(&self.shop)?, tables.items.get(&self.asked.0)?);
        let bag = &mut cx.flags;
        let traded = if is_selling { shop.sell(bag, item, count).map(drop) } else { shop.buy(bag, item, count) };
        self.fill(cx, None);
        traded.map_err(|refusal| lens::refuse(cx, cx.refusal_text(refusal))).ok()?;
        lens::play(cx, "buy");
        let values = [("name", cx.name_of(item).into()), ("count", f64::from(count).into())];
        self.split
            .page
            .set_help(cx, cx.translation.format(if is_selling { "shop-sold" } else { "shop-bought" }, &values));
        Some(())
    }
}

impl<G: RpgGame> State<G> for ShopScreen {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        let tables = cx.tables();
        let shop = tables.shops.find(&self.shop)?;
        let heading = if shop.name.is_empty() { cx.translation.text("shop-title") } else { cx.name_of(shop) };
        let page = Page::open(cx, heading, COLOR)?;
        let tabs = ["shop-buy", "shop-sell"].into_iter().take(1 + usize::from(shop.buys_at > 0.0));
        self.split = Split::open(cx, page, tabs.map(|key| cx.translation.text(key)).collect(), 0.5, 18.0);
        self.fill(cx, Some(0));
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<G>) -> Result<()> {
        if self.split.page.is_left(cx) {
            cx.pop();
        } else if cx.changed(self.split.tabs).is_some() {
            self.fill(cx, Some(0));
        } else if let Some(index) = cx.chosen(self.split.list) {
            self.deals(cx, &cx.tables()).get(index).inspect(|deal| self.ask(cx, deal));
        }
        if cx.changed(self.split.list).is_some() {
            self.describe(cx);
        }
        Ok(())
    }

    fn resume(&mut self, cx: &mut Context<G>) -> Result<()> {
        self.asked.1.take().flatten().and_then(|count| self.trade(cx, count));
        Ok(())
    }

    fn is_opaque(&self) -> bool {
        true
    }
}
