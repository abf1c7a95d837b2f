//! What a troop's event can do to its battle. Foes are counted from 0, in the order of the troop's `team`.
//!
//! Each command plays its change before the dialogue goes on. Outside a battle it is an error.

use super::{show::Show, unseen};
use crate::{
    Error, Random, Result,
    flags::Type,
    rpg::{
        Fighter, RpgGame,
        battle::{Battle, BattleAction, Combatant, Outcome, Side, Who},
        ids::{MoveId, SpeciesId, StatusId},
        member::Member,
    },
    state::Context,
    story::{
        commands::{Argument, Arguments, Commands, SheetFile, SoundFile, Wait},
        yarn::Parameter,
    },
};
use std::{cell::RefCell, rc::Rc};

/// Adds all the commands and functions of this module.
pub fn add_to<G: RpgGame>(commands: &mut Commands<G>) {
    commands
        .add("change_foe_hp", change_foe_hp)
        .add("change_foe_mp", change_foe_mp)
        .add("change_foe_tp", change_foe_tp)
        .add("inflict_foe", inflict_foe)
        .add("cure_foe", cure_foe)
        .add("recover_foe", recover_foe)
        .add("reveal_foe", reveal_foe)
        .add("summon", summon)
        .add("transform", transform)
        .add("animate_foe", animate_foe)
        .add("force_foe", force_foe)
        .add("force_member", force_member)
        .add("end_battle", end_battle)
        .add_function("foe_hp", foe_hp)
        .add_function("foe_health", foe_health)
        .add_function("foe_stands", foe_stands)
        .add_function("foe_has", foe_has)
        .add_function("foe_species", foe_species)
        .add_function("foes_left", foes_left)
        .add_function("battle_turn", battle_turn);
}

/// One foe by its number, or with the word `all` each that stands on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foes(pub Option<usize>);

impl Argument for Foes {
    const PARAMETER: Parameter = Parameter { value_type: None, ..Parameter::named("foe or `all`", Type::String) };

    fn read(arguments: &mut Arguments) -> Result<Self> {
        let word = arguments.value()?.to_string();
        let fault = |_| Error::new(format!("`{word}` is not a foe: write its number, counted from 0, or `all`"));
        if word == "all" { Ok(Self(None)) } else { word.parse().map(|foe| Self(Some(foe))).map_err(fault) }
    }
}

impl Argument for Outcome {
    const PARAMETER: Parameter = Parameter::named("outcome", Type::String);

    fn read(arguments: &mut Arguments) -> Result<Self> {
        let (word, all) = (String::read(arguments)?, [Self::Won, Self::Lost, Self::Fled]);
        all.into_iter().find(|it| it.id() == word).ok_or_else(|| Error::unknown("outcome", &word, all.map(Self::id)))
    }
}

/// The battle whose event is running.
fn battle<G: RpgGame>(cx: &Context<G>) -> Result<Rc<RefCell<Battle>>> {
    unseen(cx).map_or_else(|| Show::of(cx).map(|show| show.battle.clone()), Ok)
}

/// Changes the battle, and plays what comes of that if it is on the screen.
pub(in crate::rpg) fn change<G: RpgGame>(
    cx: &mut Context<G>,
    edit: &dyn Fn(&mut Battle, &mut Random) -> Result<()>,
) -> Result<Wait> {
    edit(&mut battle(cx)?.borrow_mut(), &mut cx.random)?;
    let Ok(show) = Show::of(cx) else { return Ok(Wait::none()) };
    let events = show.battle.borrow_mut().take_events();
    Ok(Wait::task(cx.background(async move |_| {
        show.play(&events).await?;
        show.caption.clear().await;
        Result::<_>::Ok(())
    })))
}

fn each(battle: &Battle, foes: Foes) -> Vec<Who> {
    foes.0.map_or_else(|| battle.active(Side::Foes).collect(), |foe| vec![Who::foe(foe)])
}

/// `<<change_foe_hp 0 -50>>` takes HP, even the last. A positive number restores it, and revives.
pub fn change_foe_hp<G: RpgGame>(cx: &mut Context<G>, foes: Foes, by: i32) -> Result<Wait> {
    change(cx, &|battle, _| each(battle, foes).into_iter().try_for_each(|who| battle.change_hp(who, by, true)))
}

/// `<<change_foe_mp 0 10>>` restores MP, or takes it.
pub fn change_foe_mp<G: RpgGame>(cx: &mut Context<G>, foes: Foes, by: i32) -> Result<Wait> {
    change(cx, &|battle, _| each(battle, foes).into_iter().try_for_each(|who| battle.change_mp(who, by)))
}

/// `<<change_foe_tp 0 50>>` gives TP, or takes it.
pub fn change_foe_tp<G: RpgGame>(cx: &mut Context<G>, foes: Foes, by: i32) -> Result<Wait> {
    change(cx, &|battle, _| each(battle, foes).into_iter().try_for_each(|who| battle.change_tp(who, by)))
}

/// `<<inflict_foe all sleep>>` gives a status.
pub fn inflict_foe<G: RpgGame>(cx: &mut Context<G>, foes: Foes, status: StatusId) -> Result<Wait> {
    change(cx, &|battle, random| {
        each(battle, foes).into_iter().try_for_each(|who| battle.inflict(who, &status.0, random))
    })
}

/// `<<cure_foe 0 sleep>>` ends a status.
pub fn cure_foe<G: RpgGame>(cx: &mut Context<G>, foes: Foes, status: StatusId) -> Result<Wait> {
    change(cx, &|battle, _| each(battle, foes).into_iter().try_for_each(|who| battle.cure(who, &status.0)))
}

/// `<<recover_foe 0>>` restores all HP, MP and uses, and ends every status, even of a foe that has fallen.
pub fn recover_foe<G: RpgGame>(cx: &mut Context<G>, foes: Foes) -> Result<Wait> {
    change(cx, &|battle, _| each(battle, foes).into_iter().try_for_each(|who| battle.recover(who)))
}

/// `<<reveal_foe 2>>` brings a `hidden` one of the troop onto the field.
pub fn reveal_foe<G: RpgGame>(cx: &mut Context<G>, foe: usize) -> Result<Wait> {
    change(cx, &|battle, _| battle.reveal(foe))
}

/// `<<summon rat 4>>` adds a new foe of that species and level, with the next number.
pub fn summon<G: RpgGame>(cx: &mut Context<G>, species: SpeciesId, level: u32) -> Result<Wait> {
    change(cx, &|battle, random| battle.summon(Fighter::new(battle.tables(), &species.0, level, random)?).map(drop))
}

/// `<<transform 0 dragon>>` makes a foe another species. It keeps its HP, so [`recover_foe`] gives it a fresh start.
pub fn transform<G: RpgGame>(cx: &mut Context<G>, foe: usize, species: SpeciesId) -> Result<Wait> {
    change(cx, &|battle, random| battle.transform(foe, &species.0, random))
}

/// `<<animate_foe 0 effects/blaze.ini sound/fire.ogg>>` plays a sheet over a foe, with a sound if one is given.
pub fn animate_foe<G: RpgGame>(
    cx: &mut Context<G>,
    foes: Foes,
    sheet: SheetFile,
    sound: Option<SoundFile>,
) -> Result<Wait> {
    battle(cx)?;
    foes.0.map(|index| foe(cx, index)).transpose()?;
    let Ok(show) = Show::of(cx) else { return Ok(Wait::none()) };
    cx.assets.sheet(&sheet.0)?;
    sound.iter().try_for_each(|file| cx.assets.sound(&file.0).map(drop))?;
    let seats: Vec<_> = each(&show.battle.borrow(), foes).into_iter().filter_map(|who| show.standing(who)).collect();
    Ok(Wait::task(cx.background(async move |_| {
        show.play_file(sound.as_ref().map(|file| &file.0), None);
        show.play_file_over(&seats, Some(&sheet.0)).await
    })))
}

/// `<<force_foe 0 blaze 1>>` has a foe use any move for free, as soon as the event ends. The last number, if given, is
/// its target's place in the party, or among the foes if the move helps, counted from 0.
pub fn force_foe<G: RpgGame>(cx: &mut Context<G>, foe: usize, used: MoveId, target: Option<usize>) -> Result<Wait> {
    change(cx, &|battle, _| force(battle, Who::foe(foe), &used.0, target))
}

/// `<<force_member tam rally>>` does the same for a member of the party.
pub fn force_member<G: RpgGame>(
    cx: &mut Context<G>,
    member: Member,
    used: MoveId,
    target: Option<usize>,
) -> Result<Wait> {
    if let Member::Id(id) = &member {
        cx.tables().check::<Member>(id)?;
    }
    change(cx, &|battle, _| {
        member.in_battle(battle).into_iter().try_for_each(|who| force(battle, who, &used.0, target))
    })
}

fn force(battle: &mut Battle, who: Who, used: &str, target: Option<usize>) -> Result<()> {
    let moves = &battle.tables().moves;
    let key = moves.find_key(used)?;
    let side = if moves[key].target.is_hostile() { who.side.other() } else { who.side };
    battle.force(who, BattleAction::Move(key, target.map(|index| Who { side, index })))
}

/// `<<end_battle>>` calls the battle off when the event ends, as if the party had fled. `<<end_battle won>>` and
/// `<<end_battle lost>>` end it that way.
pub fn end_battle<G: RpgGame>(cx: &mut Context<G>, outcome: Option<Outcome>) -> Result<()> {
    battle(cx).map(|battle| battle.borrow_mut().end(outcome.unwrap_or(Outcome::Fled)))
}

fn foe<G: RpgGame>(cx: &Context<G>, index: usize) -> Result<Combatant> {
    let battle = battle(cx)?;
    let battle = battle.borrow();
    let count = battle.team(Side::Foes).count();
    let fault = || Error::new(format!("there is no foe {index}: the battle has {count}, counted from 0"));
    battle.get(Who::foe(index)).cloned().ok_or_else(fault)
}

/// `foe_hp(0)` is the HP that a foe has left.
pub fn foe_hp<G: RpgGame>(cx: &mut Context<G>, index: usize) -> Result<u32> {
    foe(cx, index).map(|foe| foe.hp)
}

/// `foe_health(0)` is the same as a share of its full HP, from 0 to 1.
pub fn foe_health<G: RpgGame>(cx: &mut Context<G>, index: usize) -> Result<f64> {
    foe(cx, index).map(|foe| f64::from(foe.hp) / f64::from(foe.max_hp.max(1)))
}

/// `foe_stands(0)` says whether a foe is on the field and has not fallen.
pub fn foe_stands<G: RpgGame>(cx: &mut Context<G>, index: usize) -> Result<bool> {
    foe(cx, index).map(|foe| foe.is_active())
}

/// `foe_has(0, "sleep")` says whether a foe has a status.
pub fn foe_has<G: RpgGame>(cx: &mut Context<G>, index: usize, status: StatusId) -> Result<bool> {
    let status = battle(cx)?.borrow().tables().statuses.find_key(&status.0)?;
    foe(cx, index).map(|foe| foe.statuses().any(|other| other == status))
}

/// `foe_species(0)` is the id of what a foe now is.
pub fn foe_species<G: RpgGame>(cx: &mut Context<G>, index: usize) -> Result<String> {
    let tables = battle(cx)?.borrow().tables().clone();
    foe(cx, index).map(|foe| foe.species.map(|key| tables.species[key].id.clone()).unwrap_or_default())
}

/// `foes_left()` is how many foes stand on the field.
pub fn foes_left<G: RpgGame>(cx: &mut Context<G>) -> Result<u32> {
    battle(cx).map(|battle| battle.borrow().active(Side::Foes).count() as u32)
}

/// `battle_turn()` is the number of the turn. The first is 1.
pub fn battle_turn<G: RpgGame>(cx: &mut Context<G>) -> Result<u32> {
    battle(cx).map(|battle| battle.borrow().turn())
}
