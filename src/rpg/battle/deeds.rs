//! Carries out one action.

use super::{Battle, BattleAction, BattleEvent, Combatant, Outcome, Side, Who, choices::side_for, combatant::Presence};
use crate::{
    Random,
    flags::Flags,
    rpg::{
        Refusal,
        tables::{Item, Key, MOST_STATS, Move, Target},
    },
};

impl Battle {
    /// A forced move need not be known, and costs nothing.
    pub(super) fn perform(
        &mut self,
        who: Who,
        action: BattleAction,
        is_forced: bool,
        bag: &mut Flags,
        random: &mut Random,
    ) {
        if !self[who].is_active() {
            return;
        } else if !is_forced {
            self.at(who).has_acted = true;
            if self.loses_turn(who, action, random) {
                return;
            }
        }
        let done = match action {
            BattleAction::Move(key, aim) => self.use_move(who, key, aim, is_forced, random),
            BattleAction::Item(key, aim) => self.use_item(who, key, aim, bag, random),
            BattleAction::Guard => {
                self.at(who).is_guarding = true;
                self.events.push(BattleEvent::Guarded { who });
                Ok(())
            }
            BattleAction::Switch(index) => {
                self.check_switch(who, index).map(|()| self.switch(who, Who { index, ..who }))
            }
            BattleAction::Flee => Refusal::CannotFlee.unless(self.can_flee).map(|()| self.flee(who, random)),
        };
        if done.is_err() {
            self.events.push(BattleEvent::Failed { who });
        }
    }

    /// A monster's items are used by its keeper, whom its statuses do not hinder.
    fn loses_turn(&mut self, who: Who, action: BattleAction, random: &mut Random) -> bool {
        if self[who].statuses.is_empty() {
            return false;
        }
        let is_own_doing = match action {
            BattleAction::Move(..) | BattleAction::Guard => true,
            BattleAction::Item(..) => self.fighters[who.side as usize][who.index].hero.is_some(),
            BattleAction::Switch(_) | BattleAction::Flee => false,
        };
        let status = self[who].statuses().find(|&key| is_own_doing && random.chance(self.tables.statuses[key].skip));
        status.map(|status| self.events.push(BattleEvent::Skipped { who, status })).is_some()
    }

    /// If the foe that was aimed at is down, the next will do.
    fn aim_again(&self, target: Target, aim: Option<Who>) -> Option<Who> {
        aim.filter(|&aim| target != Target::Foe || self.get(aim).is_some_and(Combatant::is_active))
    }

    fn use_move(
        &mut self,
        who: Who,
        key: Key<Move>,
        aim: Option<Who>,
        is_forced: bool,
        random: &mut Random,
    ) -> Result<(), Refusal> {
        let tables = self.tables.clone();
        let used = &tables.moves[key];
        let aim = self.aim_again(used.target, aim);
        let target = if is_forced { self.aim(who, used.target, false, aim) } else { self.check_move(who, key, aim) }?;
        // A trainer's next fighter comes out only when the turn is over.
        Refusal::NoTarget.unless(used.target != Target::Foes || self.active(who.side.other()).next().is_some())?;
        if !is_forced {
            self.at(who).pay(&tables, key);
        }
        self.events.push(BattleEvent::UsedMove { who, used: key, target, mp: self[who].mp });
        let (mut dealt, mut has_landed) = (0u32, false);
        for other in self.team(side_for(who, used.target)) {
            if self.is_struck(who, used.target, &used.effects, target, other)
                && let Some(damage) = self.strike(&tables, who, used, other, random)
            {
                (dealt, has_landed) = (dealt.saturating_add(damage), true);
            }
        }
        if has_landed {
            self.affect_user(who, &used.effects, dealt, random);
        }
        Ok(())
    }

    fn use_item(
        &mut self,
        who: Who,
        key: Key<Item>,
        aim: Option<Who>,
        bag: &mut Flags,
        random: &mut Random,
    ) -> Result<(), Refusal> {
        let tables = self.tables.clone();
        let item = &tables.items[key];
        let target = self.check_item(who, key, self.aim_again(item.target, aim), bag)?;
        match (who.side, self.stock.iter().position(|&held| held == key)) {
            _ if item.key => {}
            (Side::Party, _) => bag.add_items(&item.id, -1),
            (Side::Foes, held) => _ = held.map(|held| self.stock.remove(held)),
        }
        self.events.push(BattleEvent::UsedItem { who, item: key, target });
        let mut dealt = 0u32;
        for other in self.team(side_for(who, item.target)) {
            if self.is_struck(who, item.target, &item.effects, target, other) {
                dealt = dealt.saturating_add(self.affect(other, &item.effects, Some(key), self.events.len(), random));
            }
        }
        self.affect_user(who, &item.effects, dealt, random);
        Ok(())
    }

    fn flee(&mut self, who: Who, random: &mut Random) {
        let fastest = |side| self.active(side).map(|who| self[who].speed(&self.tables)).fold(0.0, f32::max);
        let (own, others) = (fastest(who.side), fastest(who.side.other()));
        if random.chance(self.tables.formulas.flee_chance(own, others, self.failed_escapes)) {
            self.escape(who);
        } else {
            self.failed_escapes += u32::from(who.side == Side::Party);
            self.events.push(BattleEvent::Fled { who, succeeded: false });
        }
    }

    /// The party leaves together, and foes one by one.
    pub(super) fn escape(&mut self, who: Who) {
        self.events.push(BattleEvent::Fled { who, succeeded: true });
        match who.side {
            Side::Party => self.end(Outcome::Fled),
            Side::Foes => self.at(who).presence = Presence::Gone,
        }
    }

    /// `out` has a place, and `other` has none.
    pub(super) fn switch(&mut self, out: Who, other: Who) {
        let Some(place) = self.at(out).place.take() else { return };
        if self[out].is_standing() {
            self.at(out).stages = [0; MOST_STATS];
            self.events.push(BattleEvent::Withdrew { who: out });
        }
        self.at(other).has_acted = matches!(self.phase, super::Phase::Acting);
        self.enter(other, place);
        // What was aimed at the one now meets the other, apart from its own side's items.
        for plan in &mut self.plans {
            match &mut plan.action {
                BattleAction::Item(..) if plan.who.side == out.side => {}
                BattleAction::Move(_, aim) | BattleAction::Item(_, aim) if *aim == Some(out) => *aim = Some(other),
                _ => {}
            }
        }
    }

    pub(super) fn enter(&mut self, who: Who, place: usize) {
        let fighter = self.at(who);
        fighter.place = Some(place);
        let (hp, max_hp, mp, status) = (fighter.hp, fighter.max_hp, fighter.mp, fighter.statuses().next());
        self.events.push(BattleEvent::Entered { who, place, hp, max_hp, mp, status });
        let [members, foes] = &mut self.teams;
        let out = members.iter().enumerate().filter(|(_, member)| member.place.is_some());
        let out = out.fold(0, |bits, (index, _)| bits | member_bit(index));
        for foe in foes.iter_mut().filter(|foe| foe.is_active()) {
            foe.faced |= out;
        }
    }
}

/// The rules allow 64 members. If a game adds more, they share the last bit.
pub(super) fn member_bit(index: usize) -> u64 {
    1 << index.min(63)
}
