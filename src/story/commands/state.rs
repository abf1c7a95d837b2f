//! Waiting, and the commands and functions of the flags.

use super::{Commands, ItemId, Wait};
use crate::{
    Error, Result, Ticks,
    flags::{EventId, Flag, Operation},
    state::Context,
};

/// The function for waiting until a screen closes. Saves hold this name, so it must never change.
pub(super) const IS_COVERED: &str = "is_covered";

pub(super) fn add_to<G: 'static>(commands: &mut Commands<G>) {
    commands
        .add("wait", wait)
        .add("give_item", give_item)
        .add("take_item", take_item)
        .add("give_money", give_money)
        .add("take_money", take_money)
        .add("start_timer", start_timer)
        .add("stop_timer", stop_timer)
        .add("set_self_switch", set_self_switch)
        .add_function("item_count", |cx: &mut Context<G>, item: ItemId| cx.flags.item_count(&item.0))
        .add_function("has_item", |cx: &mut Context<G>, item: ItemId| cx.flags.item_count(&item.0) > 0)
        .add_function("money", |cx: &mut Context<G>| cx.flags.money())
        .add_function("timer", |cx: &mut Context<G>| cx.flags.timer_seconds())
        .add_function("is_time_up", |cx: &mut Context<G>| cx.flags.timer() == Some(Ticks(0)))
        .add_function("self_switch", |cx: &mut Context<G>, map: String, event: String, name: String| {
            cx.flags.self_switch(&EventId::new(map, event), &name)
        })
        .add_function(IS_COVERED, |cx: &mut Context<G>| !cx.is_on_top())
        .add_function("is_held", is_held)
        .add_function("translate", |cx: &mut Context<G>, key: String| cx.translation.text(&key))
        .add_function("language", |cx: &mut Context<G>| cx.translation.language().to_owned())
        .add_function("div", |_: &mut Context<G>, left: f64, right: f64| Operation::Divide.apply(left, right))
        .add_function("mod", |_: &mut Context<G>, left: f64, right: f64| Operation::Remainder.apply(left, right));
}

/// The one flag that a stock function reads, given its last argument if that is known.
pub(crate) fn flag_read_by(function: &str, last: Option<&str>) -> Option<Flag> {
    match function {
        "item_count" | "has_item" => Some(Flag::Item(last?.into())),
        "money" => Some(Flag::Money),
        "timer" | "is_time_up" => Some(Flag::Timer),
        _ => None,
    }
}

/// `<<wait 0.5>>` waits, for a tick at the least.
pub fn wait<G>(_: &mut Context<G>, duration: Ticks) -> Wait {
    Wait::ticks(duration.max(Ticks(1)))
}

/// `<<give_item potion 3>>` gives the player one item, or that many.
pub fn give_item<G>(cx: &mut Context<G>, item: ItemId, count: Option<u32>) {
    cx.flags.add_items(&item.0, signed(count.unwrap_or(1)));
}

/// `<<take_item key>>` takes one item or that many, as far as the player has them.
pub fn take_item<G>(cx: &mut Context<G>, item: ItemId, count: Option<u32>) {
    cx.flags.add_items(&item.0, -signed(count.unwrap_or(1)));
}

/// `<<give_money 50>>` adds to the player's money.
pub fn give_money<G>(cx: &mut Context<G>, amount: u32) {
    cx.flags.add_money(signed(amount));
}

/// `<<take_money 50>>` takes that much, or all that the player has.
pub fn take_money<G>(cx: &mut Context<G>, amount: u32) {
    cx.flags.add_money(-signed(amount));
}

/// `<<start_timer 90>>` counts down from that many seconds.
pub fn start_timer<G>(cx: &mut Context<G>, duration: Ticks) {
    cx.flags.set_timer(duration);
}

/// `<<stop_timer>>` ends the countdown, and takes it off the screen.
pub fn stop_timer<G>(cx: &mut Context<G>) {
    cx.flags.set_timer(None);
}

/// `<<set_self_switch cave gate opened true>>` sets a self switch of any event, given its map.
pub fn set_self_switch<G>(cx: &mut Context<G>, map: String, event: String, name: String, is_on: bool) {
    cx.flags.set_self_switch(&EventId::new(map, event), &name, is_on);
}

fn is_held<G>(cx: &mut Context<G>, name: String) -> Result<bool> {
    let actions = cx.input.actions();
    let action = actions.iter().find(|action| action.name().eq_ignore_ascii_case(&name));
    let action = action.ok_or_else(|| Error::unknown("action", &name, actions.iter().map(|action| action.name())))?;
    Ok(cx.input.held(*action))
}

fn signed(count: u32) -> i32 {
    count.try_into().unwrap_or(i32::MAX)
}
