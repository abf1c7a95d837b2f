//! The order of things, from the first fighter out to the last one down.

use super::{Battle, BattleAction, BattleEvent, Cause, Combatant, Outcome, Prompt, Side, Who, combatant::Presence};
use crate::{Random, flags::Flags, rpg::tables::When};

/// Once a battle is overlong, the turn in which fatigue takes all of everyone's HP.
const TURNS_OF_FATIGUE: u32 = 10;

#[derive(Clone, Copy, Debug)]
pub(super) enum Phase {
    Opening,
    Choosing,
    Sorting,
    Acting,
    Replacing,
    Over(Outcome),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub who: Who,
    pub action: BattleAction,
    /// Priority, speed and tie-break. The highest goes first.
    rank: (i32, u32, u32),
}

impl Plan {
    pub fn new(who: Who, action: BattleAction) -> Self {
        Self { who, action, rank: (0, 0, 0) }
    }
}

impl Battle {
    /// Plays on until a choice is needed, a troop's event is due, or it is over, and gives what happened since the last
    /// call. Items come out of `bag`, and a troop's events read its switches.
    pub fn advance(&mut self, bag: &mut Flags, random: &mut Random) -> &[BattleEvent] {
        self.events.drain(..self.given);
        self.prompt = loop {
            if let Some(prompt) = self.step(bag, random) {
                break prompt;
            }
        };
        self.given = self.events.len();
        &self.events
    }

    /// Gives the events that changes such as [`Battle::change_hp`] have made since the last call, without playing on.
    /// [`Battle::advance`] then leaves them out.
    pub fn take_events(&mut self) -> Vec<BattleEvent> {
        let news = self.events[self.given..].to_vec();
        self.given = self.events.len();
        news
    }

    /// Plays to the end with the party doing as [`Battle::suggest`] says. A troop's events are passed over.
    pub fn play_out(&mut self, bag: &mut Flags, random: &mut Random) -> Outcome {
        loop {
            match self.prompt {
                Prompt::Advance => _ = self.advance(bag, random),
                Prompt::Action(who) | Prompt::Replacement(who) => {
                    let chosen = self.choose(self.suggest(who, bag, random), bag);
                    debug_assert_eq!(chosen, Ok(()), "a suggestion is always allowed");
                }
                Prompt::Over(outcome) => return outcome,
            }
        }
    }

    /// Does the next thing, or says what it is waiting for.
    fn step(&mut self, bag: &mut Flags, random: &mut Random) -> Option<Prompt> {
        match self.phase {
            Phase::Over(outcome) => return Some(Prompt::Over(outcome)),
            Phase::Opening => self.open(),
            _ if self.first(Side::Party, Combatant::is_standing).is_none() => self.end(Outcome::Lost),
            _ if !self.forced.is_empty() => {
                let (who, action) = self.forced.remove(0);
                self.perform(who, action, true, bag, random);
            }
            _ if let Some(event) = self.due_event(bag) => {
                self.ran_in[event] = self.turn;
                self.events.push(BattleEvent::Script(event));
                return Some(Prompt::Advance);
            }
            _ if self.first(Side::Foes, Combatant::is_standing).is_none() => self.end(self.kind_of_win()),
            Phase::Choosing => {
                // A script may have felled someone since the last turn.
                if let Some(fallen) = self.plans.is_empty().then(|| self.refill()).flatten() {
                    return Some(Prompt::Replacement(fallen));
                } else if let Some(who) = self.undecided() {
                    return Some(Prompt::Action(who));
                }
                self.phase = Phase::Sorting;
            }
            Phase::Sorting => self.begin_turn(bag, random),
            Phase::Acting => match self.plans.pop() {
                Some(plan) => self.perform(plan.who, plan.action, false, bag, random),
                None => self.close_turn(),
            },
            Phase::Replacing => match self.refill() {
                Some(fallen) => return Some(Prompt::Replacement(fallen)),
                None => (self.phase, self.turn) = (Phase::Choosing, self.turn + 1),
            },
        }
        None
    }

    /// Sends out the first of each side. Places that are left over go to the fallen, who may be revived there.
    pub(super) fn open(&mut self) {
        let places = self.tables.rules.on_field;
        for side in [Side::Foes, Side::Party] {
            let is_all_at_once = side == Side::Foes && self.trainer.is_none();
            let standing = self.teams[side as usize].iter().filter(|fighter| fighter.is_standing()).count();
            let (mut spare, mut taken) = (places.saturating_sub(standing), 0);
            for who in self.team(side) {
                let is_mourned = self[who].is_fallen() && spare > 0;
                if is_all_at_once && self[who].is_standing() {
                    self.enter(who, who.index);
                } else if !is_all_at_once && taken < places && (self[who].is_standing() || is_mourned) {
                    self.enter(who, taken);
                    (spare, taken) = (spare - usize::from(is_mourned), taken + 1);
                }
            }
        }
        self.phase = Phase::Choosing;
    }

    fn begin_turn(&mut self, bag: &Flags, random: &mut Random) {
        let tables = self.tables.clone();
        for who in self.team(Side::Foes) {
            if self[who].is_active() {
                let own =
                    tables.formulas.foe_action(self, who, random).filter(|&own| self.check(who, own, bag).is_ok());
                self.plans.push(Plan::new(who, own.unwrap_or_else(|| self.suggest(who, bag, random))));
            }
        }
        for plan in &mut self.plans {
            let priority = match plan.action {
                BattleAction::Move(key, _) => tables.moves[key].priority,
                BattleAction::Guard => 100,
                BattleAction::Item(..) => 101,
                BattleAction::Switch(_) => 102,
                BattleAction::Flee => 103,
            };
            // A speed is never negative, so its bits sort as it does.
            let speed = self.teams[plan.who.side as usize][plan.who.index].speed(&tables).to_bits();
            plan.rank = (priority, speed, tables.formulas.tie_break(plan.who.side == Side::Foes, random));
        }
        self.plans.sort_by_key(|plan| (plan.rank, std::cmp::Reverse(plan.who)));
        self.events.push(BattleEvent::Turn(self.turn));
        self.phase = Phase::Acting;
    }

    fn close_turn(&mut self) {
        let overtime = self.turn.saturating_sub(self.tables.rules.tire_after);
        for side in [Side::Party, Side::Foes] {
            for index in 0..self.teams[side as usize].len() {
                let fighter = &mut self.teams[side as usize][index];
                (fighter.is_guarding, fighter.has_acted) = (false, false);
                if !fighter.statuses.is_empty() && fighter.is_active() {
                    self.run_statuses(Who { side, index });
                }
            }
        }
        // It spares nobody off the field, or two who revive each other could go on for ever.
        if overtime > 0 {
            self.events.push(BattleEvent::Tired);
            for who in self.team(Side::Party).chain(self.team(Side::Foes)) {
                self.hurt(who, self[who].share(overtime as f32 / TURNS_OF_FATIGUE as f32), Cause::Fatigue);
            }
        }
        self.phase = Phase::Replacing;
    }

    fn run_statuses(&mut self, who: Who) {
        let mut index = 0;
        while let Some(&(status, turns)) = self[who].statuses.get(index) {
            let damage = self.tables.statuses[status].damage;
            let amount = self[who].share(damage.abs());
            if damage > 0.0 {
                self.hurt(who, amount, Cause::Status(status));
            }
            let (fighter, events) = self.with_events(who);
            if fighter.hp == 0 {
                return;
            } else if damage < 0.0 {
                fighter.heal(amount, Cause::Status(status), who, events);
            }
            if turns.is_some_and(|left| left <= 1) {
                fighter.cure(|other| other == status, who, events);
            } else {
                fighter.statuses[index].1 = turns.map(|left| left - 1);
                index += 1;
            }
        }
    }

    /// Sends in the next foes for those that are down, and gives a member whom the player has to replace.
    fn refill(&mut self) -> Option<Who> {
        let gap = |battle: &Self, side| {
            let down = battle.first(side, |fighter| fighter.place.is_some() && !fighter.is_standing())?;
            Some((down, battle.first(side, Combatant::is_in_reserve)?))
        };
        while let Some((down, next)) = gap(self, Side::Foes) {
            self.switch(down, next);
        }
        gap(self, Side::Party).map(|(down, _)| down)
    }

    fn kind_of_win(&self) -> Outcome {
        let any = |test: fn(&Combatant) -> bool| self.first(Side::Foes, test).is_some();
        if any(Combatant::is_caught) {
            Outcome::Caught
        } else if !any(Combatant::is_fallen) && any(|foe| matches!(foe.presence, Presence::Gone)) {
            Outcome::Fled
        } else {
            Outcome::Won
        }
    }

    fn due_event(&self, bag: &Flags) -> Option<usize> {
        let troop = self.troop()?;
        let is_turn_start = matches!(self.phase, Phase::Choosing) && self.plans.is_empty();
        let is_below = |who, share| self.get(who).is_some_and(|fighter| fighter.health() < share);
        troop.events.iter().zip(&self.ran_in).position(|(event, &ran_in)| match event.when {
            When::Every(turns) => is_turn_start && self.turn.is_multiple_of(turns) && ran_in != self.turn,
            _ if ran_in > 0 => false,
            When::Turn(turn) => is_turn_start && self.turn == turn,
            When::Hp { foe, below } => is_below(Who::foe(foe), below),
            When::HeroHp { ref hero, below } => {
                let member = self.fighters[0].iter().position(|member| member.is(hero));
                member.is_some_and(|index| is_below(Who::member(index), below))
            }
            When::Fallen(foe) => self.get(Who::foe(foe)).is_some_and(Combatant::is_fallen),
            When::Flag(ref name) => bag.switch(name),
        })
    }
}
