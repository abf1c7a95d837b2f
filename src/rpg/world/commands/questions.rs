//! Functions that ask about one member of the party, or for a name in the player's language.

use super::{Member, MoveId, SpeciesId, StatId, StatusId};
use crate::{
    Result,
    rpg::RpgGame,
    state::Context,
    story::commands::{Commands, ItemId},
};

pub(super) fn add_to<G: RpgGame>(commands: &mut Commands<G>) {
    commands
        .add_function("name_of", name_of)
        .add_function("title_of", title_of)
        .add_function("profile_of", profile_of)
        .add_function("tp_of", tp_of)
        .add_function("class_of", class_of)
        .add_function("level_of", level_of)
        .add_function("xp_of", xp_of)
        .add_function("hp_of", hp_of)
        .add_function("mp_of", mp_of)
        .add_function("stat_of", stat_of)
        .add_function("knows", knows)
        .add_function("wears", wears)
        .add_function("has_status", has_status)
        .add_function("item_name", item_name)
        .add_function("species_name", species_name)
        .add_function("money_text", |cx: &mut Context<G>, amount: u32| cx.money_text(amount));
}

/// `name_of("tam")` or `name_of(2)` is a member's name. For a hero who has yet to join, it is the one in the tables.
pub fn name_of<G: RpgGame>(cx: &mut Context<G>, member: Member) -> Result<String> {
    Ok(match (member.get(cx)?, member) {
        (Some(fighter), _) => cx.fighter_name(&fighter),
        (None, Member::Id(id)) => cx.tables().heroes.get(&id).map(|hero| cx.name_of(hero)).unwrap_or_default(),
        _ => String::new(),
    })
}

/// `title_of("tam")` is what [`set_title`](super::set_title) gave.
pub fn title_of<G: RpgGame>(cx: &mut Context<G>, member: Member) -> Result<String> {
    member.ask(cx, |fighter| fighter.title.unwrap_or_default())
}

/// `class_of(1)` is the id of a member's class or species.
pub fn class_of<G: RpgGame>(cx: &mut Context<G>, member: Member) -> Result<String> {
    member.ask(cx, |fighter| fighter.species)
}

/// `level_of("tam")` is a member's level.
pub fn level_of<G: RpgGame>(cx: &mut Context<G>, member: Member) -> Result<u32> {
    member.ask(cx, |fighter| fighter.level)
}

/// `xp_of("tam")` is the XP towards the next level.
pub fn xp_of<G: RpgGame>(cx: &mut Context<G>, member: Member) -> Result<u32> {
    member.ask(cx, |fighter| fighter.xp as u32)
}

/// `hp_of("tam")` is the HP that is left.
pub fn hp_of<G: RpgGame>(cx: &mut Context<G>, member: Member) -> Result<u32> {
    member.ask(cx, |fighter| fighter.hp)
}

/// `profile_of("tam")` is what the summary says of a member.
pub fn profile_of<G: RpgGame>(cx: &mut Context<G>, member: Member) -> Result<String> {
    Ok(member.ask(cx, Some)?.map(|fighter| cx.profile_of(&fighter)).unwrap_or_default())
}

/// `tp_of("tam")` is the TP that has been built up.
pub fn tp_of<G: RpgGame>(cx: &mut Context<G>, member: Member) -> Result<u32> {
    member.ask(cx, |fighter| fighter.tp)
}

/// `mp_of("tam")` is the MP that is left.
pub fn mp_of<G: RpgGame>(cx: &mut Context<G>, member: Member) -> Result<u32> {
    member.ask(cx, |fighter| fighter.mp)
}

/// `stat_of("tam", "attack")` is a stat, with equipment. For `"hp"` it is the full HP.
pub fn stat_of<G: RpgGame>(cx: &mut Context<G>, member: Member, stat: StatId) -> Result<u32> {
    let tables = cx.tables();
    tables.stats.find(&stat.0)?;
    member.ask(cx, |fighter| fighter.stat(&tables, &stat.0))
}

/// `knows("mira", "frost")` says whether a member knows a move.
pub fn knows<G: RpgGame>(cx: &mut Context<G>, member: Member, skill: MoveId) -> Result<bool> {
    cx.tables().moves.find(&skill.0)?;
    member.ask(cx, |fighter| fighter.knows(&skill.0))
}

/// `wears("tam", "oak_sword")` says whether a member has that on. It is then not in the bag, for `has_item` to count.
pub fn wears<G: RpgGame>(cx: &mut Context<G>, member: Member, item: ItemId) -> Result<bool> {
    cx.tables().items.find(&item.0)?;
    member.ask(cx, |fighter| fighter.equipment.values().any(|worn| *worn == item.0))
}

/// `has_status("tam", "poison")` says whether a member has a status.
pub fn has_status<G: RpgGame>(cx: &mut Context<G>, member: Member, status: StatusId) -> Result<bool> {
    cx.tables().statuses.find(&status.0)?;
    member.ask(cx, |fighter| fighter.statuses.iter().any(|ailment| ailment.id == status.0))
}

/// `item_name("tonic")` is the name of an item.
pub fn item_name<G: RpgGame>(cx: &mut Context<G>, item: ItemId) -> Result<String> {
    cx.tables().items.find(&item.0).map(|item| cx.name_of(item))
}

/// `species_name("vole")` is the name of a species or a class.
pub fn species_name<G: RpgGame>(cx: &mut Context<G>, species: SpeciesId) -> Result<String> {
    cx.tables().species.find(&species.0).map(|species| cx.name_of(species))
}
