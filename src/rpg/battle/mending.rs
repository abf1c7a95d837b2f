//! Healing and curing, which work the same in battle and out.

use super::{BattleEvent, Cause, Combatant, Who};
use crate::rpg::{
    Fighter, Refusal, Tables,
    tables::{Effect, Key, Move, Status},
};

impl Combatant {
    /// Whether this is an effect that [mends](Effect::mends), and would change anything.
    pub(in crate::rpg) fn would_mend(&self, tables: &Tables, effect: &Effect) -> bool {
        match effect {
            Effect::Revive(_) => self.is_fallen(),
            _ if !self.is_standing() => false,
            Effect::Heal(_) | Effect::HealShare(_) => self.hp < self.max_hp,
            Effect::RestoreMp(_) => self.mp < self.max_mp,
            Effect::RestoreUses(_) => self.moves.iter().any(|&(_, spent)| spent > 0),
            Effect::Cure(status) => self.has(status.key()),
            Effect::CureAll => self.statuses().any(|status| tables.statuses[status].is_harmful()),
            _ => false,
        }
    }

    pub(in crate::rpg) fn mend(&mut self, tables: &Tables, effect: &Effect, who: Who, events: &mut Vec<BattleEvent>) {
        if !self.would_mend(tables, effect) {
            return;
        }
        match *effect {
            Effect::Revive(share) => self.revive(self.share(share), who, events),
            Effect::Heal(amount) => self.heal(amount, Cause::Effect, who, events),
            Effect::HealShare(share) => self.heal(self.share(share), Cause::Effect, who, events),
            Effect::RestoreMp(amount) => self.change_mp(amount.into(), who, events),
            Effect::RestoreUses(uses) => {
                self.moves.iter_mut().for_each(|(_, spent)| *spent = spent.saturating_sub(uses));
                events.push(BattleEvent::UsesRestored { who });
            }
            Effect::Cure(ref status) => self.cure(|other| other == status.key(), who, events),
            Effect::CureAll => self.cure(|status| tables.statuses[status].is_harmful(), who, events),
            _ => {}
        }
    }

    /// Whether it knows a move, and has the uses, the MP and the TP for it.
    pub(in crate::rpg) fn can_pay(&self, tables: &Tables, key: Key<Move>) -> Result<(), Refusal> {
        let &(_, spent) = self.moves.iter().find(|(known, _)| *known == key).ok_or(Refusal::NotNow)?;
        let used = &tables.moves[key];
        Refusal::NoUses.unless(used.uses.is_none_or(|uses| spent < uses))?;
        Refusal::NoMp.unless(self.mp >= used.mp)?;
        Refusal::NoTp.unless(self.tp >= used.tp)
    }

    pub(in crate::rpg) fn pay(&mut self, tables: &Tables, key: Key<Move>) {
        let used = &tables.moves[key];
        (self.mp, self.tp) = (self.mp.saturating_sub(used.mp), self.tp.saturating_sub(used.tp));
        if let Some((_, spent)) = self.moves.iter_mut().find(|(known, _)| *known == key) {
            *spent += u32::from(used.uses.is_some());
        }
    }

    pub(super) fn revive(&mut self, hp: u32, who: Who, events: &mut Vec<BattleEvent>) {
        self.hp = hp.min(self.max_hp);
        events.push(BattleEvent::Revived { who, hp: self.hp });
    }

    pub(super) fn heal(&mut self, amount: u32, cause: Cause, who: Who, events: &mut Vec<BattleEvent>) {
        let amount = amount.min(self.max_hp - self.hp);
        if amount > 0 && self.hp > 0 {
            self.hp += amount;
            events.push(BattleEvent::Healed { who, amount, hp: self.hp, cause });
        }
    }

    pub(super) fn change_mp(&mut self, by: i64, who: Who, events: &mut Vec<BattleEvent>) {
        let by = by.clamp(-i64::from(self.mp), i64::from(self.max_mp - self.mp)) as i32;
        if by != 0 {
            self.mp = self.mp.saturating_add_signed(by);
            events.push(BattleEvent::MpChanged { who, by, mp: self.mp });
        }
    }

    pub(super) fn change_tp(&mut self, by: i32) {
        self.tp = Fighter::tp_after(self.tp, by);
    }

    pub(super) fn cure(&mut self, ends: impl Fn(Key<Status>) -> bool, who: Who, events: &mut Vec<BattleEvent>) {
        if !self.statuses.is_empty() {
            let ended = self.statuses.extract_if(.., |(status, _)| ends(*status));
            events.extend(ended.map(|(status, _)| BattleEvent::Cured { who, status }));
        }
    }
}
