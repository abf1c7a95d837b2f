//! Commands that change members of the party. They are silent: the script says what has happened.

use super::{HeroId, Member, MoveId, SlotId, SpeciesId, StatId, StatusId};
use crate::{
    Error, Result,
    rpg::{Ailment, Fighter, Refusal, RpgGame, Tables, world::fight},
    state::Context,
    story::commands::{Commands, ItemId, Wait, keyword},
};

pub(super) fn add_to<G: RpgGame>(commands: &mut Commands<G>) {
    commands
        .add("heal", heal)
        .add("change_hp", change_hp)
        .add("change_mp", change_mp)
        .add("change_tp", change_tp)
        .add("add_status", add_status)
        .add("remove_status", remove_status)
        .add("change_xp", change_xp)
        .add("change_level", change_level)
        .add("change_stat", change_stat)
        .add("learn", learn)
        .add("forget", forget)
        .add("equip", equip)
        .add("unequip", unequip)
        .add("set_name", set_name)
        .add("set_title", set_title)
        .add("set_profile", set_profile)
        .add("set_class", set_class)
        .add("set_look", set_look);
}

keyword! {
    /// The word `can_fall`.
    CanFall: "can_fall"
}

/// `<<heal>>` restores everyone, in storage too, and `<<heal tam>>` one member.
pub fn heal<G: RpgGame>(cx: &mut Context<G>, member: Option<Member>) -> Result<Wait> {
    if member.is_none() {
        let tables = cx.tables();
        cx.game.party_mut().heal(&tables);
    }
    let member = member.unwrap_or(Member::All);
    if let Some(shown) = member.change_in_battle(cx, &|battle, who, _| battle.recover(who)) {
        return shown;
    }
    member.change(cx, |fighter, kit| {
        fighter.heal(kit.tables);
        Ok(())
    })?;
    Ok(Wait::none())
}

/// `<<change_hp party -10>>` hurts, or heals and revives. It leaves 1 HP unless `can_fall` follows. If nobody is then
/// left standing on a map, that is a defeat, as in battle.
pub fn change_hp<G: RpgGame>(cx: &mut Context<G>, member: Member, by: i32, can_fall: Option<CanFall>) -> Result<Wait> {
    if let Some(shown) = member.change_in_battle(cx, &|battle, who, _| battle.change_hp(who, by, can_fall.is_some())) {
        return shown;
    }
    let could_fight = cx.game.party().can_fight(&cx.tables());
    member.change(cx, |fighter, kit| {
        let least = fighter.hp.min(u32::from(can_fall.is_none()));
        fighter.hp = fighter.hp.saturating_add_signed(by).max(least);
        if fighter.hp == 0 {
            fighter.statuses.clear();
        }
        fighter.fit(kit.tables);
        Ok(())
    })?;
    let is_defeat = could_fight && !cx.game.party().can_fight(&cx.tables()) && cx.is_on_map();
    Ok(if is_defeat { fight::lose(cx) } else { Wait::none() })
}

/// `<<change_tp tam 50>>` gives TP, or takes it.
pub fn change_tp<G: RpgGame>(cx: &mut Context<G>, member: Member, by: i32) -> Result<Wait> {
    if let Some(shown) = member.change_in_battle(cx, &|battle, who, _| battle.change_tp(who, by)) {
        return shown;
    }
    member.change(cx, |fighter, _| {
        fighter.tp = crate::rpg::Fighter::tp_after(fighter.tp, by);
        Ok(())
    })?;
    Ok(Wait::none())
}

/// `<<change_mp mira 20>>` restores MP, or takes it.
pub fn change_mp<G: RpgGame>(cx: &mut Context<G>, member: Member, by: i32) -> Result<Wait> {
    if let Some(shown) = member.change_in_battle(cx, &|battle, who, _| battle.change_mp(who, by)) {
        return shown;
    }
    member.change(cx, |fighter, kit| {
        fighter.mp = fighter.mp.saturating_add_signed(by);
        fighter.fit(kit.tables);
        Ok(())
    })?;
    Ok(Wait::none())
}

/// `<<add_status tam poison>>` gives a status to one who is standing. Immunities count only in battle.
pub fn add_status<G: RpgGame>(cx: &mut Context<G>, member: Member, status: StatusId) -> Result<Wait> {
    if let Some(shown) = member.change_in_battle(cx, &|battle, who, random| battle.inflict(who, &status.0, random)) {
        return shown;
    }
    let turns = cx.tables().statuses.find(&status.0)?.turns;
    member.change(cx, |fighter, kit| {
        if fighter.hp > 0 && fighter.statuses.iter().all(|other| other.id != status.0) {
            let turns = turns.map(|(least, most)| kit.random.range(least..=most.max(least)));
            fighter.statuses.push(Ailment { id: status.0.clone(), turns });
        }
        Ok(())
    })?;
    Ok(Wait::none())
}

/// `<<remove_status party poison>>` ends a status.
pub fn remove_status<G: RpgGame>(cx: &mut Context<G>, member: Member, status: StatusId) -> Result<Wait> {
    if let Some(shown) = member.change_in_battle(cx, &|battle, who, _| battle.cure(who, &status.0)) {
        return shown;
    }
    cx.tables().statuses.find(&status.0)?;
    member.change(cx, |fighter, _| {
        fighter.statuses.retain(|other| other.id != status.0);
        Ok(())
    })?;
    Ok(Wait::none())
}

/// `<<change_xp party 200>>` gives XP, with the levels and any moves that there is room for, or takes it away.
pub fn change_xp<G: RpgGame>(cx: &mut Context<G>, member: Member, by: i32) -> Result<()> {
    member.change(cx, |fighter, kit| {
        match u32::try_from(by) {
            Ok(gain) => _ = fighter.gain_xp(kit.tables, gain, kit.random),
            Err(_) => lose_xp(fighter, kit.tables, by.unsigned_abs() as f32),
        }
        Ok(())
    })
}

fn lose_xp(fighter: &mut Fighter, tables: &Tables, loss: f32) {
    fighter.xp -= loss;
    while fighter.xp < 0.0 && fighter.level > 1 {
        fighter.level -= 1;
        fighter.xp += fighter.xp_needed(tables);
    }
    fighter.xp = fighter.xp.max(0.0);
    fighter.fit(tables);
}

/// `<<change_level tam 2>>` goes up or down by that many levels, to the start of the last. Going down keeps the moves.
pub fn change_level<G: RpgGame>(cx: &mut Context<G>, member: Member, by: i32) -> Result<()> {
    member.change(cx, |fighter, kit| {
        let level = fighter.level.saturating_add_signed(by).max(1);
        fighter.xp = if by == 0 { fighter.xp } else { 0.0 };
        fighter.level = fighter.level.min(level);
        while fighter.level < level && fighter.level_up(kit.tables, kit.random).is_some() {}
        fighter.fit(kit.tables);
        Ok(())
    })
}

/// `<<change_stat tam attack 3>>` adds to a stat for good, or takes from it.
pub fn change_stat<G: RpgGame>(cx: &mut Context<G>, member: Member, stat: StatId, by: i32) -> Result<()> {
    cx.tables().stats.find(&stat.0)?;
    member.change(cx, |fighter, kit| {
        fighter.boost(kit.tables, &stat.0, by);
        Ok(())
    })
}

/// `<<learn mira frost>>` teaches a move, if there is room for it: `knows` tells.
pub fn learn<G: RpgGame>(cx: &mut Context<G>, member: Member, skill: MoveId) -> Result<()> {
    cx.tables().moves.find(&skill.0)?;
    member.change(cx, |fighter, kit| {
        _ = fighter.learn(kit.tables, &skill.0);
        Ok(())
    })
}

/// `<<forget mira frost>>` takes a move away.
pub fn forget<G: RpgGame>(cx: &mut Context<G>, member: Member, skill: MoveId) -> Result<()> {
    cx.tables().moves.find(&skill.0)?;
    member.change(cx, |fighter, _| {
        fighter.forget(&skill.0);
        Ok(())
    })
}

/// `<<equip tam iron_sword>>` puts on an item from the bag, if there is one. What was worn goes into the bag.
pub fn equip<G: RpgGame>(cx: &mut Context<G>, member: Member, item: ItemId) -> Result<()> {
    cx.tables().items.find(&item.0)?;
    member.change(cx, |fighter, kit| match fighter.equip(kit.tables, kit.bag, &item.0) {
        Err(Refusal::CannotEquip) if matches!(&member, Member::Id(_)) => {
            Err(Error::new(format!("a `{}` cannot wear `{}`", fighter.species, item.0)))
        }
        _ => Ok(()),
    })
}

/// `<<unequip tam weapon>>` moves what is in a slot into the bag, and `<<unequip tam>>` all that is worn.
pub fn unequip<G: RpgGame>(cx: &mut Context<G>, member: Member, slot: Option<SlotId>) -> Result<()> {
    slot.iter().try_for_each(|slot| cx.tables().check::<SlotId>(&slot.0))?;
    member.change(cx, |fighter, kit| {
        for worn in fighter.equipment.clone().keys().filter(|&worn| slot.as_ref().is_none_or(|slot| slot.0 == *worn)) {
            fighter.unequip(kit.tables, kit.bag, worn);
        }
        Ok(())
    })
}

/// `<<set_name tam Sir Tam>>` renames a member, and `<<set_name tam>>` goes back to the name in the tables.
pub fn set_name<G: RpgGame>(cx: &mut Context<G>, member: Member, words: Vec<String>) -> Result<()> {
    member.change(cx, |fighter, _| {
        fighter.nickname = phrase(&words);
        Ok(())
    })
}

/// `<<set_title tam the Unready>>` gives a member words to go after their name, and `<<set_title tam>>` takes them away.
pub fn set_title<G: RpgGame>(cx: &mut Context<G>, member: Member, words: Vec<String>) -> Result<()> {
    member.change(cx, |fighter, _| {
        fighter.title = phrase(&words);
        Ok(())
    })
}

/// `<<set_profile tam Has been to sea.>>` changes what a member's summary says, and `<<set_profile tam>>` changes it back.
pub fn set_profile<G: RpgGame>(cx: &mut Context<G>, member: Member, words: Vec<String>) -> Result<()> {
    member.change(cx, |fighter, _| {
        fighter.profile = phrase(&words);
        Ok(())
    })
}

fn phrase(words: &[String]) -> Option<String> {
    Some(words.join(" ")).filter(|phrase| !phrase.trim().is_empty())
}

/// `<<set_class tam paladin>>` changes a member's class or species, at the same level. What it can no longer wear goes
/// into the bag.
pub fn set_class<G: RpgGame>(cx: &mut Context<G>, member: Member, class: SpeciesId) -> Result<()> {
    let is_listed = !cx.tables().species.find(&class.0)?.is_class;
    if is_listed && member.get(cx)?.is_some() {
        let party = cx.game.party_mut();
        [&mut party.seen, &mut party.caught].into_iter().for_each(|index| _ = index.insert(class.0.clone()));
    }
    member.change(cx, |fighter, kit| {
        fighter.evolve(kit.tables, &class.0)?;
        fighter.shed_misfits(kit.tables, kit.bag);
        Ok(())
    })
}

/// `<<set_look tam tam_in_armour>>` gives a member the `walker`, `face` and `battler` of another of the heroes, and
/// `<<set_look tam>>` their own again.
pub fn set_look<G: RpgGame>(cx: &mut Context<G>, member: Member, hero: Option<HeroId>) -> Result<()> {
    hero.iter().try_for_each(|hero| cx.tables().check::<HeroId>(&hero.0))?;
    member.change(cx, |fighter, _| {
        fighter.look = hero.clone().map(|hero| hero.0);
        Ok(())
    })
}
