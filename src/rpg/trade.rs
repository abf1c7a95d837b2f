//! Buying and selling.

use super::{
    Refusal,
    tables::{Item, Shop},
};
use crate::flags::Flags;

/// The most of one item that shopping fills the bag to.
const MOST_HELD: u32 = 99;

impl Shop {
    /// How many of an item the player can pay for and carry: up to 99 in the bag, or one of a key item.
    pub fn most_to_buy(&self, bag: &Flags, item: &Item) -> u32 {
        let room = if item.key { 1 } else { MOST_HELD }.saturating_sub(bag.item_count(&item.id));
        bag.money().checked_div(item.price).map_or(room, |affordable| affordable.min(room))
    }

    /// Buys all `count` of an item, or none.
    pub fn buy(&self, bag: &mut Flags, item: &Item, count: u32) -> Result<(), Refusal> {
        Refusal::NoItem.unless(self.items.iter().any(|sold| sold.id() == item.id))?;
        let cost = u64::from(item.price) * u64::from(count);
        Refusal::NoMoney.unless(cost <= u64::from(bag.money()))?;
        Refusal::BagFull.unless(count <= self.most_to_buy(bag, item))?;
        // Prices have seven digits at most, so 99 of them fit.
        bag.add_money(-(cost as i32));
        bag.add_items(&item.id, count as i32);
        Ok(())
    }

    /// What it pays for one of an item, rounded down, unless it does not buy that.
    pub fn offer(&self, item: &Item) -> Option<u32> {
        // In thousandths, as 0.7 is a little less than that in binary.
        let paid = u64::from(item.price) * (self.buys_at * 1000.0).round() as u64 / 1000;
        (!item.key && paid > 0).then_some(paid as u32)
    }

    /// Sells all `count` of an item, or none, and gives what was paid.
    pub fn sell(&self, bag: &mut Flags, item: &Item, count: u32) -> Result<u32, Refusal> {
        let each = self.offer(item).ok_or(Refusal::CannotSell)?;
        Refusal::NoItem.unless(count <= bag.item_count(&item.id))?;
        let paid = each.checked_mul(count).filter(|&paid| bag.money().checked_add(paid).is_some());
        let paid = paid.and_then(|paid| i32::try_from(paid).ok()).ok_or(Refusal::CannotSell)?;
        // Each fetches 1 or more, so the count fits if the sum does.
        bag.add_items(&item.id, -(count as i32));
        bag.add_money(paid);
        Ok(paid as u32)
    }
}
