//! What a troop's events can do to a battle.

use super::{
    Battle, BattleAction, BattleEvent, Cause, Combatant, Outcome, Phase, Prompt, Side, Who, combatant::Presence,
};
use crate::{
    Error, Random, Result,
    rpg::{Fighter, tables::Effect},
};

/// The events of each change come out of the next [`Battle::advance`]. Each is an error if there is no such fighter or id,
/// or if the battle is over.
impl Battle {
    /// Restores HP, or takes it. Restoring revives. Taking leaves 1 HP unless `can_fall`.
    pub fn change_hp(&mut self, who: Who, by: i32, can_fall: bool) -> Result<()> {
        self.interrupt(Some(who))?;
        let (amount, (fighter, events)) = (by.unsigned_abs(), self.with_events(who));
        let loss = if can_fall { amount } else { amount.min(fighter.hp.saturating_sub(1)) };
        match by {
            1.. if fighter.is_fallen() => fighter.revive(amount, who, events),
            1.. => fighter.heal(amount, Cause::Script, who, events),
            _ if loss > 0 => _ = self.hurt(who, loss, Cause::Script),
            _ => {}
        }
        Ok(())
    }

    /// Restores MP, or takes it.
    pub fn change_mp(&mut self, who: Who, by: i32) -> Result<()> {
        self.interrupt(Some(who))?;
        let (fighter, events) = self.with_events(who);
        fighter.change_mp(by.into(), who, events);
        Ok(())
    }

    /// Gives TP, or takes it.
    pub fn change_tp(&mut self, who: Who, by: i32) -> Result<()> {
        self.interrupt(Some(who)).map(|()| self.at(who).change_tp(by))
    }

    /// Gives a fighter a status, unless it is immune or has fallen.
    pub fn inflict(&mut self, who: Who, status: &str, random: &mut Random) -> Result<()> {
        let status = self.tables.statuses.find_key(status)?;
        self.interrupt(Some(who)).map(|()| self.give(who, status, random))
    }

    /// Ends a fighter's status.
    pub fn cure(&mut self, who: Who, status: &str) -> Result<()> {
        let status = self.tables.statuses.find_key(status)?;
        self.interrupt(Some(who))?;
        let (fighter, events) = self.with_events(who);
        fighter.cure(|other| other == status, who, events);
        Ok(())
    }

    /// Restores all of a fighter's HP, MP and uses, and ends its statuses, even if it has fallen.
    pub fn recover(&mut self, who: Who) -> Result<()> {
        self.change_hp(who, i32::MAX, false)?;
        let tables = self.tables.clone();
        let (fighter, events) = self.with_events(who);
        fighter.change_mp(i64::MAX, who, events);
        fighter.mend(&tables, &Effect::RestoreUses(u32::MAX), who, events);
        fighter.cure(|_| true, who, events);
        Ok(())
    }

    /// Brings a `hidden` foe onto the field.
    pub fn reveal(&mut self, foe: usize) -> Result<()> {
        let who = Who::foe(foe);
        self.interrupt(Some(who))?;
        if matches!(self[who].presence, Presence::Hidden) {
            let is_free = |place: &usize| self.first(Side::Foes, |other| other.place == Some(*place)).is_none();
            let place = (if self.trainer.is_some() { 0 } else { foe }..usize::MAX).find(is_free).unwrap_or(foe);
            self.at(who).presence = Presence::Here;
            self.enter(who, place);
        }
        Ok(())
    }

    /// Adds a new foe to the field. It acts from the next turn.
    pub fn summon(&mut self, fighter: Fighter) -> Result<Who> {
        self.tables.species.find(&fighter.species)?;
        self.interrupt(None)?;
        let foe = self.teams[1].len();
        self.teams[1].push(Combatant { presence: Presence::Hidden, ..Combatant::new(&self.tables, &fighter) });
        self.fighters[1].push(fighter);
        self.reveal(foe).map(|()| Who::foe(foe))
    }

    /// Makes a foe another species, with that one's stats, moves and rewards. It keeps its level, statuses and stages, and
    /// as much of its HP and MP as fits, so follow this with [`Battle::recover`] for a fresh start. One that has been
    /// caught, or has fled, stays as it is.
    pub fn transform(&mut self, foe: usize, species: &str, random: &mut Random) -> Result<()> {
        let (who, species) = (Who::foe(foe), self.tables.species.find_key(species)?);
        self.interrupt(Some(who))?;
        let (tables, old) = (self.tables.clone(), self[who].clone());
        if matches!(old.presence, Presence::Caught | Presence::Gone) {
            return Ok(());
        }
        let fighter = Fighter::of(&tables, &tables.species[species], old.level, random);
        let Combatant { stats, max_hp, max_mp, moves, .. } = Combatant::new(&tables, &fighter);
        let (hp, mp) = (old.hp.min(max_hp), old.mp.min(max_mp));
        self.shed_forms.extend(old.species.filter(|_| old.place.is_some()));
        *self.at(who) = Combatant { species: Some(species), stats, hp, max_hp, mp, max_mp, moves, ..old };
        self.fighters[1][foe] = fighter;
        self.plans.retain(|plan| plan.who != who);
        self.events.push(BattleEvent::Transformed { who, species, hp, max_hp });
        Ok(())
    }

    /// Has a fighter on the field act at once, as well as in its turn. A move need not be one that it knows, and costs
    /// nothing. One who is not standing on the field does nothing.
    pub fn force(&mut self, who: Who, action: BattleAction) -> Result<()> {
        if matches!(action, BattleAction::Move(key, _) if key.index() >= self.tables.moves.len())
            || matches!(action, BattleAction::Item(key, _) if key.index() >= self.tables.items.len())
        {
            return Err(Error::new("that key is from other tables than the battle's"));
        }
        self.interrupt(Some(who)).map(|()| self.forced.push((who, action)))
    }

    /// Ends the battle now, unless it is over. [`Outcome::Fled`] calls it off with no rewards.
    pub fn end(&mut self, outcome: Outcome) {
        if !matches!(self.phase, Phase::Over(_)) {
            (self.phase, self.prompt) = (Phase::Over(outcome), Prompt::Advance);
            self.events.push(BattleEvent::Ended(outcome));
        }
    }

    /// Gets ready for a change, after which whatever was being asked may no longer apply.
    fn interrupt(&mut self, who: Option<Who>) -> Result<()> {
        if let Some(Who { side, index }) = who.filter(|&who| self.get(who).is_none()) {
            let (kind, count) = (["member", "foe"][side as usize], self.teams[side as usize].len());
            return Err(Error::new(format!("there is no {kind} {index}: the battle has {count}, counted from 0")));
        }
        match self.phase {
            Phase::Over(_) => return Err(Error::new("the battle is over")),
            Phase::Opening => self.open(),
            _ => {}
        }
        self.prompt = Prompt::Advance;
        Ok(())
    }
}
