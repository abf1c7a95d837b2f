//! Finding the member that a command names.

use super::Member;
use crate::{
    Random, Result,
    rpg::{
        Fighter, Party, RpgGame, Tables,
        battle::{Battle, Who},
        stage,
    },
    state::Context,
    story::commands::Wait,
};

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

    pub(super) fn get<G: RpgGame>(&self, cx: &mut Context<G>) -> Result<Option<Fighter>> {
        let fighting = cx.battle().and_then(|battle| Some(battle.fighter(*self.in_battle(&battle).first()?)));
        let tables = cx.tables();
        let fighter = self.find(cx.game.party_mut(), &tables)?.into_iter().next().cloned();
        Ok(match (fighter, fighting) {
            (Some(fighter), Some(Fighter { hp, mp, statuses, .. })) => Some(Fighter { hp, mp, statuses, ..fighter }),
            (fighter, _) => fighter,
        })
    }

    /// The places in the party of those who travel, and whose species the tables have.
    pub(super) fn places(&self, party: &Party, tables: &Tables) -> Result<Vec<usize>> {
        let mut places: Vec<_> = match self {
            Self::All => (0..party.members.len()).collect(),
            Self::At(place) => place.checked_sub(1).into_iter().collect(),
            Self::Id(id) => tables.check::<Self>(id).map(|()| party.position(id))?.into_iter().collect(),
        };
        places.retain(|&place| party.members.get(place).is_some_and(|it| tables.species.get(&it.species).is_some()));
        Ok(places)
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
