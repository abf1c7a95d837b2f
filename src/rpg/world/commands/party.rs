//! Who is in the party, and what is in its bag.

use super::{FighterId, Member, SpeciesId};
use crate::{
    Error, Result,
    rpg::{Fighter, Party, RpgGame, Tables},
    state::Context,
    story::commands::{self, Commands, ItemId, Question, Variable, Wait},
    ui::NameEntry,
};

pub(super) fn add_to<G: RpgGame>(commands: &mut Commands<G>) {
    commands
        .add("join", join)
        .add("leave", leave)
        .add("ask_name", ask_name)
        .add("give_item", give_item)
        .add("ask_item", ask_item)
        .add_function("in_party", in_party)
        .add_function("party_size", party_size)
        .add_function("leader", leader)
        .add_function("seen_count", seen_count)
        .add_function("caught_count", caught_count)
        .add_function("has_caught", has_caught);
}

/// `<<join tam>>` or `<<join vole 5>>` adds a hero or one of a species, to storage if the party is full. A hero who has
/// [left](leave) comes back as they were, and one who is here already is not added again.
pub fn join<G: RpgGame>(cx: &mut Context<G>, id: FighterId, level: Option<u32>) -> Result<()> {
    let (tables, party) = (cx.tables(), cx.game.party_mut());
    tables.check::<FighterId>(&id.0)?;
    level.into_iter().try_for_each(|level| check_level(&tables, level))?;
    let is_hero = |fighter: &Fighter| fighter.hero.as_ref() == Some(&id.0);
    if party.members.iter().chain(&party.storage).any(is_hero) {
        return Ok(());
    }
    let fighter = match party.away.iter().position(is_hero) {
        Some(place) => party.away.remove(place),
        None if tables.heroes.get(&id.0).is_some() => Fighter::hero(&tables, &id.0, level, &mut cx.random)?,
        None => Fighter::new(&tables, &id.0, level.unwrap_or(1), &mut cx.random)?,
    };
    party.join(&tables, fighter);
    Ok(())
}

pub(super) fn check_level(tables: &Tables, level: u32) -> Result<()> {
    let most = tables.rules.most_level;
    (1..=most).contains(&level).then_some(()).ok_or_else(|| Error::new(format!("a level is 1 to {most}, not {level}")))
}

/// `<<leave tam>>` takes a hero out of the party or storage, with what they wear, until they [`join`] again.
/// `<<leave vole>>` gives up the first member of that species for good.
pub fn leave<G: RpgGame>(cx: &mut Context<G>, id: FighterId) -> Result<()> {
    cx.tables().check::<FighterId>(&id.0)?;
    let Party { members, storage, away, .. } = cx.game.party_mut();
    let member = members.extract_if(.., |fighter| fighter.is(&id.0)).next();
    match member.or_else(|| storage.extract_if(.., |fighter| fighter.hero.as_ref() == Some(&id.0)).next()) {
        Some(hero) if hero.hero.is_some() => away.push(hero),
        Some(other) => other.equipment.values().for_each(|item| cx.flags.add_items(item, 1)),
        None => {}
    }
    Ok(())
}

/// `<<ask_name tam 8>>` has the player name a member, in up to 12 letters or that many.
pub fn ask_name<G: RpgGame>(cx: &mut Context<G>, member: Member, most_letters: Option<u8>) -> Result<Wait> {
    let member = if member == Member::All { Member::At(1) } else { member };
    let Some(fighter) = member.get(cx)? else { return Ok(Wait::none()) };
    let old = cx.fighter_name(&fighter);
    let entry = NameEntry::new(cx.translation.format("world-ask-name", &[("name", old.as_str().into())]));
    let entry = entry.max_letters(most_letters.unwrap_or(12).into()).name(&old);
    Ok(Wait::prompt(cx.background(async move |s| {
        let name = s.choose(entry).await;
        // A name that is left as it was goes on following the player's language.
        s.with(|cx| if name == old { Ok(()) } else { super::set_name(cx, member, vec![name]) })
    })))
}

/// [`give_item`](commands::give_item), for an item that the tables must have.
fn give_item<G: RpgGame>(cx: &mut Context<G>, item: ItemId, count: Option<u32>) -> Result<()> {
    cx.tables().items.find(&item.0).map(|_| commands::give_item(cx, item, count))
}

/// [`ask_item`](commands::ask_item), with the names and icons in the tables.
pub fn ask_item<G: RpgGame>(
    cx: &mut Context<G>,
    question: Question,
    answer: Variable,
    among: Vec<ItemId>,
) -> Result<Wait> {
    let (tables, mut items) = (cx.tables(), Vec::new());
    among.iter().try_for_each(|item| tables.check::<ItemId>(&item.0))?;
    for item in tables.items.iter().filter(|item| among.is_empty() || among.iter().any(|other| other.0 == item.id)) {
        if let count @ 1.. = cx.flags.item_count(&item.id) {
            let row = crate::ui::MenuItem::new(cx.name_of(item), item.id.clone()).detail(count.to_string());
            let icon = item.icon.as_ref().map(|icon| cx.assets.image(icon)).transpose()?;
            items.push(icon.into_iter().fold(row, crate::ui::MenuItem::icon));
        }
    }
    Ok(commands::ask_among(cx, question, answer, items))
}

/// `in_party("tam")` says whether a hero, or one of a species or class, is among those who travel.
pub fn in_party<G: RpgGame>(cx: &mut Context<G>, id: FighterId) -> Result<bool> {
    cx.tables().check::<FighterId>(&id.0).map(|()| cx.game.party().position(&id.0).is_some())
}

/// `party_size()` is how many travel.
pub fn party_size<G: RpgGame>(cx: &mut Context<G>) -> usize {
    cx.game.party().members.len()
}

/// `leader()` is the name of the first member, or `""`.
pub fn leader<G: RpgGame>(cx: &mut Context<G>) -> String {
    cx.game.party().members.first().map(|fighter| cx.fighter_name(fighter)).unwrap_or_default()
}

/// `seen_count()` is how many species of the index have been met.
pub fn seen_count<G: RpgGame>(cx: &mut Context<G>) -> usize {
    cx.tables().index().filter(|species| cx.game.party().seen.contains(&species.id)).count()
}

/// `caught_count()` is how many of them have been owned.
pub fn caught_count<G: RpgGame>(cx: &mut Context<G>) -> usize {
    cx.tables().index().filter(|species| cx.game.party().caught.contains(&species.id)).count()
}

/// `has_caught("vole")` says whether one has ever been owned.
pub fn has_caught<G: RpgGame>(cx: &mut Context<G>, species: SpeciesId) -> Result<bool> {
    cx.tables().species.find(&species.0).map(|_| cx.game.party().caught.contains(&species.0))
}
