//! Which actions are allowed, and on whom.

use super::{Battle, BattleAction, Combatant, Prompt, Side, Who, turn::Phase, turn::Plan};
use crate::{
    flags::Flags,
    rpg::{
        Refusal,
        tables::{Effect, Item, Key, Link, Move, Target},
    },
};

impl Battle {
    /// Answers the [prompt](Battle::prompt) for an action or a replacement. An item leaves the bag only when it is used.
    ///
    /// [`BattleAction::Flee`] is the whole party's turn: it drops the choices before it, and no more are asked for.
    pub fn choose(&mut self, action: BattleAction, bag: &Flags) -> Result<(), Refusal> {
        let (Prompt::Action(who) | Prompt::Replacement(who)) = self.prompt else { return Err(Refusal::NotNow) };
        self.check(who, action, bag)?;
        match (self.prompt, action) {
            (Prompt::Replacement(_), BattleAction::Switch(index)) => {
                self.switch(who, Who::member(index));
                self.prompt = Prompt::Advance;
                return Ok(());
            }
            (_, BattleAction::Flee) => {
                self.plans.clear();
                self.plans.push(Plan::new(who, action));
                self.phase = Phase::Sorting;
            }
            _ => self.plans.push(Plan::new(who, action)),
        }
        self.prompt = self.undecided().map_or(Prompt::Advance, Prompt::Action);
        Ok(())
    }

    /// Takes back the last action chosen this turn, and says whether there was one. A replacement cannot be put off.
    pub fn back(&mut self) -> bool {
        let is_open = matches!(self.phase, Phase::Choosing | Phase::Sorting) && self.given == self.events.len();
        if self.plans.pop_if(|_| is_open).is_none() {
            return false;
        }
        self.phase = Phase::Choosing;
        self.prompt = self.undecided().map_or(Prompt::Advance, Prompt::Action);
        true
    }

    /// Whether `who` may choose this action now, and if not, why. Use it to grey out a menu.
    pub fn check(&self, who: Who, action: BattleAction, bag: &Flags) -> Result<(), Refusal> {
        let user = self.get(who).ok_or(Refusal::NotNow)?;
        if self.prompt == Prompt::Replacement(who) {
            let BattleAction::Switch(index) = action else { return Err(Refusal::MustReplace) };
            return self.check_switch(who, index);
        }
        Refusal::NotNow.unless(user.is_active())?;
        match action {
            BattleAction::Move(key, target) => self.check_move(who, key, target).map(drop),
            BattleAction::Item(key, target) => self.check_item(who, key, target, bag).map(drop),
            BattleAction::Guard => Ok(()),
            BattleAction::Switch(index) => self.check_switch(who, index),
            BattleAction::Flee => Refusal::CannotFlee.unless(self.can_flee),
        }
    }

    /// The move that a fighter has beside those it knows: the rules' `attack_move`, or else their `fallback_move` while
    /// it can use none of its own.
    pub fn basic_move(&self, who: Who) -> Option<Key<Move>> {
        let (tables, user) = (&*self.tables, self.get(who)?);
        let is_usable = |&(key, _): &(Key<Move>, u32)| {
            user.can_pay(tables, key).is_ok() && self.aim(who, tables.moves[key].target, false, None).is_ok()
        };
        let fallback = || tables.rules.fallback_move.as_ref().filter(|_| !user.moves.iter().any(is_usable));
        tables.rules.attack_move.as_ref().or_else(fallback).map(Link::key)
    }

    /// Everyone that an action could be aimed at, or that it would reach. Items reach allies off the field too.
    pub fn targets(&self, who: Who, action: BattleAction) -> Vec<Who> {
        let (target, is_item) = match action {
            BattleAction::Move(key, _) => (self.tables.moves[key].target, false),
            BattleAction::Item(key, _) => (self.tables.items[key].target, true),
            BattleAction::Switch(_) => {
                return self.team(who.side).filter(|other| self.check_switch(who, other.index).is_ok()).collect();
            }
            BattleAction::Guard | BattleAction::Flee => return Vec::new(),
        };
        self.team(side_for(who, target)).filter(|&other| self.reaches(who, target, is_item, other)).collect()
    }

    /// The next member on the field who has no action yet.
    pub(super) fn undecided(&self) -> Option<Who> {
        let from = self.plans.last().map_or(0, |plan| plan.who.index + 1);
        let members = self.teams[0].get(from..).filter(|_| matches!(self.phase, Phase::Choosing))?;
        Some(Who::member(from + members.iter().position(Combatant::is_active)?))
    }

    /// Gives the target, unless that is a whole side.
    pub(super) fn check_move(&self, who: Who, key: Key<Move>, aim: Option<Who>) -> Result<Option<Who>, Refusal> {
        Refusal::NotNow.unless(key.index() < self.tables.moves.len())?;
        if let Err(refusal) = self[who].can_pay(&self.tables, key) {
            refusal.unless(self.basic_move(who) == Some(key))?;
        }
        self.aim(who, self.tables.moves[key].target, false, aim)
    }

    /// Likewise.
    pub(super) fn check_item(
        &self,
        who: Who,
        key: Key<Item>,
        aim: Option<Who>,
        bag: &Flags,
    ) -> Result<Option<Who>, Refusal> {
        Refusal::NoItem.unless(key.index() < self.tables.items.len())?;
        let item = &self.tables.items[key];
        let held = match who.side {
            Side::Party => bag.item_count(&item.id) as usize,
            Side::Foes => self.stock.iter().filter(|&&held| held == key).count(),
        };
        let promised = self.promises(who).filter(|plan| matches!(plan, BattleAction::Item(other, _) if *other == key));
        Refusal::NoItem.unless(held > if item.key { 0 } else { promised.count() })?;
        Refusal::NotNow.unless(item.works_in_battle())?;
        let target = self.aim(who, item.target, true, aim)?;
        let mut is_any_use = false;
        for other in self.team(side_for(who, item.target)) {
            if self.is_struck(who, item.target, &item.effects, target, other) {
                for effect in &item.effects {
                    is_any_use |= self.would_change(who, effect, other)?;
                }
            }
        }
        Refusal::NoEffect.unless(is_any_use).map(|()| target)
    }

    pub(super) fn check_switch(&self, who: Who, index: usize) -> Result<(), Refusal> {
        let other = self.get(Who { index, ..who }).ok_or(Refusal::NoTarget)?;
        Refusal::Fallen.unless(!other.is_fallen())?;
        Refusal::NoTarget.unless(other.is_standing())?;
        Refusal::AlreadyOut
            .unless(other.place.is_none() && self.promises(who).all(|plan| plan != BattleAction::Switch(index)))
    }

    /// What the others on a side have chosen, while the turn is still being chosen.
    pub(super) fn promises(&self, who: Who) -> impl Iterator<Item = BattleAction> {
        let plans = if matches!(self.phase, Phase::Choosing | Phase::Sorting) { self.plans.as_slice() } else { &[] };
        plans.iter().filter(move |plan| plan.who.side == who.side && plan.who != who).map(|plan| plan.action)
    }

    pub(super) fn aim(
        &self,
        who: Who,
        target: Target,
        is_item: bool,
        aim: Option<Who>,
    ) -> Result<Option<Who>, Refusal> {
        let side = side_for(who, target);
        match (target, aim) {
            (Target::Foes | Target::Allies, _) => Ok(None),
            (Target::User, _) | (Target::Ally, None) => Ok(Some(who)),
            (_, None) => self
                .team(side)
                .find(|&other| self.reaches(who, target, is_item, other))
                .map(Some)
                .ok_or(Refusal::NoTarget),
            (_, Some(other)) => match self.get(other).filter(|_| other.side == side) {
                Some(_) if self.reaches(who, target, is_item, other) => Ok(aim),
                Some(fighter) if fighter.is_fallen() => Err(Refusal::Fallen),
                Some(_) if target == Target::Fallen => Err(Refusal::NoEffect),
                _ => Err(Refusal::NoTarget),
            },
        }
    }

    /// `other` is on the right side.
    pub(super) fn reaches(&self, who: Who, target: Target, is_item: bool, other: Who) -> bool {
        match target {
            Target::User => other == who,
            Target::Fallen => self[other].is_fallen(),
            Target::Ally if is_item => self[other].is_standing(),
            _ => self[other].is_active(),
        }
    }

    /// Whether `other` is among those that an aimed action lands on. What revives a whole side lands on the fallen too.
    pub(super) fn is_struck(&self, who: Who, target: Target, effects: &[Effect], aim: Option<Who>, other: Who) -> bool {
        if let Some(aim) = aim {
            return aim.index == other.index;
        }
        let revives = || effects.iter().any(|effect| matches!(effect, Effect::Revive(_)));
        self.reaches(who, target, false, other) || (target == Target::Allies && self[other].is_fallen() && revives())
    }

    fn would_change(&self, who: Who, effect: &Effect, other: Who) -> Result<bool, Refusal> {
        let (tables, target) = (&*self.tables, &self[other]);
        Ok(match effect {
            Effect::Catch(_) => {
                let is_wild = self.can_catch && who.side == Side::Party;
                Refusal::CannotCatch
                    .unless(is_wild && target.species.is_some_and(|key| tables.species[key].catch > 0.0))?;
                true
            }
            Effect::Escape => Refusal::CannotFlee.unless(self.can_flee).map(|()| true)?,
            Effect::Damage(_) => true,
            Effect::Inflict { status, .. } => target.can_get(tables, status.key()),
            Effect::Stage { stat, by, on_user, .. } => {
                self[if *on_user { who } else { other }].stage_after(stat.key(), *by).1 != 0
            }
            _ => target.would_mend(tables, effect),
        })
    }
}

pub(super) fn side_for(who: Who, target: Target) -> Side {
    if target.is_hostile() { who.side.other() } else { who.side }
}
