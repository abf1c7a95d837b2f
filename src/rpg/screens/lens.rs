//! The game's data as the player reads it: translated, and with its pictures.

use super::{
    FighterCard,
    card::Gauge,
    entry::Entry,
    paint::{Chip, SLATE, boldest_color},
};
use crate::{
    Color, Image,
    field::Look,
    geom::Direction,
    rpg::{
        Fighter, RpgGame,
        tables::{Element, Item, Move, Species},
    },
    state::Context,
    ui::Response,
};

/// The colour of the chip of a fighter who has fallen.
const FALLEN: Color = Color::rgb(168, 48, 64);

/// A file that cannot be read is reported, and the screen does without it.
pub(super) fn image<G: 'static>(cx: &mut Context<G>, path: &Option<String>) -> Option<Image> {
    cx.assets.image(path.as_ref()?).map_err(|error| cx.report(error)).ok()
}

/// Plays one of `screens.sounds`, if the tables have it.
pub(super) fn play<G: 'static>(cx: &mut Context<G>, name: &str) {
    if let Some(file) = cx.tables().screens.sounds.get(name) {
        cx.audio.effect(file);
    }
}

pub(super) fn cry<G: 'static>(cx: &mut Context<G>, species: &str) {
    if let Some(file) = cx.tables().species.get(species).and_then(|species| species.cry.as_ref()) {
        cx.audio.effect(file);
    }
}

/// Tells the player why not.
pub(super) fn refuse<G: 'static>(cx: &mut Context<G>, reason: String) {
    cx.sound(Response::Refused);
    cx.script(async |s| s.say(reason).await);
}

/// The message with this key, about someone or something with this name.
pub(super) fn about<G>(cx: &Context<G>, key: &str, name: &str) -> String {
    cx.translation.format(key, &[("name", name.into())])
}

pub(super) fn counted<G>(cx: &Context<G>, key: &str, count: usize) -> String {
    cx.translation.format(key, &[("count", (count as f64).into())])
}

pub(super) fn element_chip<G: 'static>(cx: &Context<G>, element: &Element) -> Chip {
    Chip { text: cx.name_of(element), color: element.color.unwrap_or(SLATE) }
}

pub(super) fn element_chips<G: 'static>(cx: &Context<G>, species: &Species) -> Vec<Chip> {
    let tables = cx.tables();
    species.elements.iter().map(|element| element_chip(cx, &tables.elements[element])).collect()
}

/// A hero's sheet for the map, as they stand facing the player.
fn standing<G: 'static>(cx: &mut Context<G>, walker: &Option<String>) -> Option<Image> {
    let look = Look::sheet(&mut cx.assets, walker.as_ref()?).map_err(|error| cx.report(error));
    let Ok(Look::Sheet(sheet)) = look else { return None };
    let idle = sheet.animation("idle", Direction::Down).ok().and_then(|idle| idle.frames.first().copied());
    Some(sheet.frames().get(idle.unwrap_or(0))?.image.clone())
}

pub(super) fn card<G: 'static>(cx: &mut Context<G>, fighter: &Fighter) -> FighterCard {
    let tables = cx.tables();
    let (species, hero) = (tables.species.get(&fighter.species), fighter.looks(&tables));
    let (name, kind) = (cx.fighter_name(fighter), cx.name_in(&tables.species, &fighter.species));
    let gauge = |id, now| Gauge { name: cx.name_in(&tables.stats, id), now, most: fighter.stat(&tables, id).max(now) };
    let (hp, mp) = (gauge("hp", fighter.hp), tables.stats.get("mp").map(|_| gauge("mp", fighter.mp)));
    let elements = species.map_or(Vec::new(), |species| element_chips(cx, species));
    let fallen = (fighter.hp == 0).then(|| Chip { text: cx.translation.text("party-fallen"), color: FALLEN });
    let ailments = fighter.known_statuses(&tables);
    let ailments = ailments.map(|status| Chip { text: cx.short_name(status), color: status.color.unwrap_or(SLATE) });
    let statuses = fallen.into_iter().chain(ailments).collect();
    let needed = (fighter.level < tables.rules.most_level).then(|| fighter.xp_needed(&tables));
    let (walker, face) = hero.map_or((None, None), |hero| (standing(cx, &hero.walker), image(cx, &hero.face)));
    let color = elements.first().map(|element| element.color).or_else(|| walker.as_ref().and_then(boldest_color));
    FighterCard {
        kind: fighter.title.clone().unwrap_or(if kind == name { String::new() } else { kind }),
        level: cx.translation.format("party-level", &[("level", f64::from(fighter.level).into())]),
        icon: walker.or_else(|| image(cx, &species?.icon)),
        has_face: face.is_some(),
        picture: face.or_else(|| image(cx, &species?.front)),
        xp: needed.map_or(1.0, |needed| fighter.xp / needed),
        to_next_level: needed.map_or("-".into(), |needed| (needed - fighter.xp).ceil().max(1.0).to_string()),
        color: color.unwrap_or(SLATE),
        name,
        hp,
        mp,
        elements,
        statuses,
    }
}

pub(super) fn party_cards<G: RpgGame>(cx: &mut Context<G>) -> Vec<FighterCard> {
    cx.game.party().members.clone().iter().map(|member| card(cx, member)).collect()
}

pub(super) fn item_entry<G: 'static>(cx: &mut Context<G>, item: &Item, detail: String) -> Entry {
    Entry { icon: Some(image(cx, &item.icon)), detail, ..Entry::new(cx.name_of(item)) }
}

/// A move with its element and what it costs. `left` is its uses, if they are limited.
pub(super) fn move_entry<G: 'static>(cx: &Context<G>, known: &Move, left: Option<u32>) -> Entry {
    let tables = cx.tables();
    let uses = left.zip(known.uses).map(|(left, all)| format!("{left}/{all}"));
    let mp = (known.mp > 0).then(|| format!("{} {}", known.mp, cx.name_in(&tables.stats, "mp")));
    let tp = (known.tp > 0).then(|| cx.translation.format("summary-tp", &[("tp", known.tp.into())]));
    Entry {
        chip: known.element.as_ref().map(|element| element_chip(cx, &tables.elements[element])),
        detail: uses.into_iter().chain(mp).chain(tp).collect::<Vec<_>>().join("  "),
        ..Entry::new(cx.name_of(known))
    }
}
