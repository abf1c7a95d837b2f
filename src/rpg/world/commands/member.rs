//! Naming one of the party.

use crate::{
    Error, Random, Result,
    flags::Value,
    rpg::{
        Fighter, Party, RpgGame, Tables,
        battle::{Battle, Side, Who},
        stage,
    },
    state::Context,
    story::{
        commands::{Argument, Arguments, Wait},
        yarn::{Count, Parameter},
    },
};

/// Whom a command changes, or a function asks about. A function asks about the first of them.
///
/// It may well be nobody, such as the third of two. A command then does nothing, and a function gives 0, `""` or `false`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Member {
    /// `party`: all who travel.
    All,
    /// A number: the one at that place, counted from 1.
    At(usize),
    /// A hero, even one who is in storage or has left, or else the first member of this species or class.
    Id(String),
}

impl From<&str> for Member {
    fn from(word: &str) -> Self {
        match word.parse() {
            Ok(place) => Self::At(place),
            Err(_) if word == "party" => Self::All,
            Err(_) => Self::Id(word.into()),
        }
    }
}

impl Argument for Member {
    const PARAMETER: Parameter = Parameter { kind: "member", value_type: None, count: Count::One };

    fn read(arguments: &mut Arguments) -> Result<Self> {
        let word = Value::read(arguments)?.to_string();
        match word.as_str().into() {
            member @ (Self::All | Self::At(1..)) => Ok(member),
            Self::Id(id) if id.parse::<f64>().is_err() => Ok(Self::Id(id)),
            _ => Err(Error::new(format!("members are counted from 1, so there is no member {word}"))),
        }
    }
}

impl Member {
    fn find<'a>(&self, party: &'a mut Party, tables: &Tables) -> Result<Vec<&'a mut Fighter>> {
        let Party { members, storage, away, .. } = party;
        Ok(match self {
            Self::All => members.iter_mut().collect(),
            Self::At(place) => place.checked_sub(1).and_then(|index| members.get_mut(index)).into_iter().collect(),
            Self::Id(id) => {
                tables.check::<Self>(id)?;
                let elsewhere = storage.iter_mut().chain(away).filter(|fighter| fighter.hero.as_ref() == Some(id));
                members.iter_mut().chain(elsewhere).find(|fighter| fighter.is(id)).into_iter().collect()
            }
        })
    }

    /// Makes a change to each, with the tables and the rest of the context at hand.
    pub(super) fn change<G: RpgGame>(
        &self,
        cx: &mut Context<G>,
        mut change: impl FnMut(&mut Fighter, Kit) -> Result<()>,
    ) -> Result<()> {
        let tables = cx.tables();
        for fighter in self.find(cx.game.party_mut(), &tables)? {
            change(fighter, Kit { tables: &tables, bag: &mut cx.flags, random: &mut cx.random })?;
        }
        Ok(())
    }

    /// In a troop's event, a battle has the HP, MP and statuses of those who fight, so this changes and shows them there.
    /// It gives `None` if that is not so.
    pub(super) fn change_in_battle<G: RpgGame>(
        &self,
        cx: &mut Context<G>,
        change: &dyn Fn(&mut Battle, Who, &mut Random) -> Result<()>,
    ) -> Option<Result<Wait>> {
        let fighters = self.in_battle(&cx.battle()?);
        let each =
            |battle: &mut Battle, random: &mut Random| fighters.iter().try_for_each(|&who| change(battle, who, random));
        (!fighters.is_empty()).then(|| stage::commands::change(cx, &each))
    }

    fn in_battle(&self, battle: &Battle) -> Vec<Who> {
        let mut team = battle.team(Side::Party);
        match self {
            Self::All => team.collect(),
            Self::At(place) => team.filter(|who| who.index + 1 == *place).collect(),
            Self::Id(id) => team.find(|&who| battle.fighter(who).is(id)).into_iter().collect(),
        }
    }

    pub(super) fn get<G: RpgGame>(&self, cx: &mut Context<G>) -> Result<Option<Fighter>> {
        if let Some(fighter) = cx.battle().and_then(|battle| Some(battle.fighter(*self.in_battle(&battle).first()?))) {
            return Ok(Some(fighter));
        }
        let tables = cx.tables();
        Ok(self.find(cx.game.party_mut(), &tables)?.into_iter().next().cloned())
    }

    pub(super) fn ask<G: RpgGame, T: Default>(&self, cx: &mut Context<G>, ask: impl FnOnce(Fighter) -> T) -> Result<T> {
        Ok(self.get(cx)?.map(ask).unwrap_or_default())
    }
}

/// What a change to a fighter may need.
pub(super) struct Kit<'a> {
    pub tables: &'a Tables,
    pub bag: &'a mut crate::flags::Flags,
    pub random: &'a mut Random,
}
