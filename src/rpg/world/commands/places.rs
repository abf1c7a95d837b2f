//! Shops, inns, breeders and the other places that open a screen.

use super::ShopId;
use crate::{
    Color, Result, Ticks,
    flags::Value,
    rpg::{
        Joined, Refusal, RpgGame,
        screens::{BagScreen, FieldMenu, IndexScreen, MemberPicker, PartyScreen, ShopScreen, StorageScreen},
        world::{
            fight::check_peace,
            notes::{BRED, NO_MENU, STAYED},
        },
    },
    secs,
    state::{Context, Script},
    story::commands::{Commands, Wait},
    ui::Menu,
};

const FADE: Ticks = secs(0.6);
/// When a night at an inn ends, in a game with a clock.
const WAKING_HOUR: f64 = 7.0;

pub(super) fn add_to<G: RpgGame>(commands: &mut Commands<G>) {
    commands
        .add("shop", shop)
        .add("inn", inn)
        .add("breed", breed)
        .add("open_storage", open_storage)
        .add("open_bag", open_bag)
        .add("open_party", open_party)
        .add("open_index", open_index)
        .add("open_menu", open_menu)
        .add("allow_menu", allow_menu)
        .add_function("stayed", stayed)
        .add_function("bred", bred);
}

/// `<<shop mart>>` lets the player buy and sell.
pub fn shop<G: RpgGame>(cx: &mut Context<G>, shop: ShopId) -> Result<Wait> {
    cx.tables().shops.find(&shop.0).map(|_| Wait::screen(cx, ShopScreen::new(&shop.0)))
}

/// `<<open_storage>>` lets the player move fighters between the party and storage.
pub fn open_storage<G: RpgGame>(cx: &mut Context<G>) -> Result<Wait> {
    check_peace(cx).map(|()| Wait::screen(cx, StorageScreen::new()))
}

/// `<<open_bag>>` lets the player use and equip items. An item's `script` runs once this dialogue has ended.
pub fn open_bag<G: RpgGame>(cx: &mut Context<G>) -> Result<Wait> {
    check_peace(cx).map(|()| Wait::screen(cx, BagScreen::new()))
}

/// `<<open_party>>` lets the player read summaries and change the order of the party.
pub fn open_party<G: RpgGame>(cx: &mut Context<G>) -> Result<Wait> {
    check_peace(cx).map(|()| Wait::screen(cx, PartyScreen::new()))
}

/// `<<open_index>>` shows the species that have been seen and caught.
pub fn open_index<G: RpgGame>(cx: &mut Context<G>) -> Wait {
    Wait::screen(cx, IndexScreen::new())
}

/// `<<open_menu>>` opens the field menu, even if the player [may not](allow_menu).
pub fn open_menu<G: RpgGame>(cx: &mut Context<G>) -> Result<Wait> {
    check_peace(cx).map(|()| Wait::screen(cx, FieldMenu::new()))
}

/// `<<allow_menu false>>` stops the Menu button from opening the field menu.
pub fn allow_menu<G>(cx: &mut Context<G>, is_allowed: bool) {
    cx.flags.set(NO_MENU, !is_allowed);
}

/// `<<inn 10>>` offers a night at that price. If the player stays, it takes the money, fades out, heals everyone, plays
/// the `inn` sound and fades in, at 7 in the morning if the game has a clock.
pub fn inn<G: RpgGame>(cx: &mut Context<G>, price: u32) -> Result<Wait> {
    check_peace(cx)?;
    let (tables, words) = (cx.tables(), &cx.translation);
    let jingle = tables.screens.sounds.get("inn").cloned();
    let amounts = [("price", price), ("money", cx.flags.money())].map(|(name, it)| (name, cx.money_text(it).into()));
    let offer = words.markup(if price == 0 { "world-inn-free" } else { "world-inn" }, &amounts)?;
    let answers = Menu::new([(words.text("world-stay"), true), (words.text("world-not-now"), false)]).on_cancel(false);
    jingle.iter().try_for_each(|jingle| cx.assets.sound(jingle).map(drop))?;
    cx.flags.set(STAYED, false);
    Ok(Wait::task(cx.script(async move |s| {
        if !s.ask(offer, answers).await {
            return;
        } else if s.with(|cx| cx.flags.money()) < price {
            return s.say(s.with(|cx| cx.refusal_text(Refusal::NoMoney))).await;
        }
        s.fade_out(Color::BLACK, FADE).await;
        s.with(|cx| {
            crate::story::commands::take_money(cx, price);
            cx.flags.set(STAYED, true);
            cx.game.party_mut().heal(&tables);
            if tables.rules.day_minutes > 0.0 {
                cx.game.party_mut().set_hour(WAKING_HOUR);
            }
        });
        match jingle {
            Some(jingle) => s.jingle(&jingle).await,
            None => s.wait(FADE).await,
        }
        s.fade_in(FADE).await;
    })))
}

/// `stayed()` says whether the player did, at the last [`inn`].
pub fn stayed<G>(cx: &mut Context<G>) -> bool {
    cx.flags.switch(STAYED)
}

/// `<<breed>>` has the player pick two members of one breeding group. Their child joins at level 1, and is announced.
pub fn breed<G: RpgGame>(cx: &mut Context<G>) -> Wait {
    cx.flags.set(BRED, false);
    let (tables, members) = (cx.tables(), cx.game.party().members.clone());
    let places = || 0..members.len();
    let mates = |one: usize| {
        places().map(|other| one != other && members[one].can_breed_with(&tables, &members[other])).collect()
    };
    let mates: Vec<Vec<bool>> = places().map(mates).collect();
    let [first, second, no_mate, no_pair] =
        ["first", "second", "no-mate", "no-pair"].map(|key| cx.translation.text(&format!("world-breed-{key}")));
    let mismatch = cx.refusal_text(Refusal::CannotBreed);
    Wait::task(cx.script(async move |s| {
        let has_mate: Vec<_> = mates.iter().map(|mates| mates.contains(&true)).collect();
        if !has_mate.contains(&true) {
            return s.say(no_pair).await;
        }
        let Some(one) = pick(&s, first, has_mate, no_mate).await else { return };
        let Some(other) = pick(&s, second, mates[one].clone(), mismatch).await else { return };
        let news = s.with(|cx| {
            let child = members[one].breed(&tables, &members[other], &mut cx.random)?;
            let values: [(_, Value); 1] = [("name", cx.fighter_name(&child).into())];
            let is_stored = matches!(cx.game.party_mut().join(&tables, child), Joined::Storage(_));
            cx.flags.set(BRED, true);
            cx.translation.markup(if is_stored { "world-born-stored" } else { "world-born" }, &values)
        });
        match news {
            Ok(news) => s.say(news).await,
            Err(fault) => s.with(|cx| cx.report(fault)),
        }
    }))
}

/// One of the members who are `allowed`, even from a game's own picker that lets others through.
async fn pick<G: RpgGame>(s: &Script<G>, prompt: String, allowed: Vec<bool>, refusal: String) -> Option<usize> {
    let is_allowed = move |place: usize| allowed.get(place) == Some(&true);
    let test = is_allowed.clone();
    let picker = MemberPicker::new(prompt).refusing(move |place, _| (!test(place)).then(|| refusal.clone()));
    s.open(picker).await.filter(|&place| is_allowed(place))
}

/// `bred()` says whether the last [`breed`] gave a child.
pub fn bred<G>(cx: &mut Context<G>) -> bool {
    cx.flags.switch(BRED)
}
