//! What a move or an item does to one fighter.

use super::{Battle, BattleEvent, Cause, Combatant, Who, combatant::Presence};
use crate::{
    Random,
    rpg::{
        Tables,
        formulas::Strike,
        tables::{Effect, Item, Key, MOST_STATS, Move, Stat, Status},
    },
};

const MOST_STAGES: i8 = 6;
const WOBBLES: u8 = 3;

impl Combatant {
    /// The stage that a stat would be at, and how far it would have moved.
    pub(super) fn stage_after(&self, stat: Key<Stat>, by: i8) -> (i8, i8) {
        let stage = self.stage(stat).saturating_add(by).clamp(-MOST_STAGES, MOST_STAGES);
        (stage, stage - self.stage(stat))
    }
}

impl Battle {
    /// An ordinary strike of a move, at middling luck.
    pub(super) fn blow<'a>(&self, tables: &Tables, who: Who, used: &'a Move, other: Who) -> Strike<'a> {
        let (user, target) = (&self[who], &self[other]);
        let (mut effectiveness, mut is_own_element) = (1.0, false);
        if let (Some(element), Some(own), Some(others)) = (&used.element, user.species, target.species) {
            effectiveness = tables.effectiveness(element.key(), &tables.species[others]);
            is_own_element = tables.species[own].elements.iter().any(|own| own.key() == element.key());
        }
        Strike {
            used,
            level: user.level,
            attack: user.stat(tables, used.attack.key()),
            defence: target.stat(tables, used.defence.key()),
            effectiveness,
            is_own_element,
            is_critical: false,
            is_guarded: target.is_guarding,
            luck: 0.5,
        }
    }

    /// Uses a move on one target, and gives the HP that it took, unless it missed or could not touch it.
    pub(super) fn strike(
        &mut self,
        tables: &Tables,
        who: Who,
        used: &Move,
        other: Who,
        random: &mut Random,
    ) -> Option<u32> {
        let (blow, since) = (self.blow(tables, who, used, other), self.events.len());
        if used.target.is_hostile() && blow.effectiveness == 0.0 {
            self.events.push(BattleEvent::Unaffected { who: other });
            return None;
        } else if used.target.is_hostile() && !random.chance(tables.formulas.hit_chance(used)) {
            self.events.push(BattleEvent::Missed { who: other });
            return None;
        }
        let (mut dealt, mut hits) = (0, if used.power == 0 { 0 } else { roll(used.hits, random) });
        while hits > 0 && self[other].hp > 0 {
            let is_critical = random.chance(tables.formulas.critical_chance(used));
            let amount = tables.formulas.damage(&Strike { is_critical, luck: random.range(0.0..1.0), ..blow });
            dealt += self.hurt(other, amount, Cause::Hit { is_critical, effectiveness: blow.effectiveness });
            hits -= 1;
        }
        Some(dealt + self.affect(other, &used.effects, None, since, random))
    }

    /// Applies the effects that concern a target, and gives the HP that they took. If nothing has happened since event
    /// number `since`, and nothing will to the user, it says so.
    pub(super) fn affect(
        &mut self,
        who: Who,
        effects: &[Effect],
        item: Option<Key<Item>>,
        since: usize,
        random: &mut Random,
    ) -> u32 {
        let (tables, mut dealt, mut concerns_user) = (self.tables.clone(), 0u32, false);
        for effect in effects {
            match *effect {
                Effect::Damage(amount) => dealt = dealt.saturating_add(self.hurt(who, amount, Cause::Effect)),
                Effect::Inflict { ref status, chance } if random.chance(chance) => self.give(who, status.key(), random),
                Effect::Stage { on_user: true, .. } | Effect::Escape => concerns_user = true,
                Effect::Stage { ref stat, by, chance, .. } if random.chance(chance) => self.shift(who, stat.key(), by),
                Effect::Catch(factor) if let Some(item) = item => self.throw(item, factor, who, random),
                _ => {
                    let (target, events) = self.with_events(who);
                    target.mend(&tables, effect, who, events);
                }
            }
        }
        if self.events.len() == since && !concerns_user {
            self.events.push(BattleEvent::Unaffected { who });
        }
        dealt
    }

    /// Applies the effects that concern the user, once however many targets there were.
    pub(super) fn affect_user(&mut self, who: Who, effects: &[Effect], dealt: u32, random: &mut Random) {
        let part = |share: f32| (dealt as f32 * share).ceil() as u32;
        for effect in effects {
            match *effect {
                Effect::Stage { ref stat, by, chance, on_user: true } if random.chance(chance) => {
                    self.shift(who, stat.key(), by);
                }
                Effect::Drain(share) => {
                    let (user, events) = self.with_events(who);
                    user.heal(part(share), Cause::Drain, who, events);
                }
                Effect::Recoil(share) if part(share) > 0 => _ = self.hurt(who, part(share), Cause::Recoil),
                Effect::Escape if self.can_flee && self[who].is_standing() => return self.escape(who),
                Effect::Escape => self.events.push(BattleEvent::Fled { who, succeeded: false }),
                _ => {}
            }
        }
    }

    /// Gives the HP that was really lost.
    pub(super) fn hurt(&mut self, who: Who, amount: u32, cause: Cause) -> u32 {
        let (tables, target) = (&*self.tables, &mut self.teams[who.side as usize][who.index]);
        if !target.is_standing() {
            return 0;
        }
        let lost = amount.min(target.hp);
        target.hp -= lost;
        if tables.has_tp {
            target.change_tp(tables.formulas.tp_gain(lost as f32 / target.max_hp as f32));
        }
        self.events.push(BattleEvent::Damaged { who, amount, hp: target.hp, cause });
        if target.hp == 0 {
            target.statuses.clear();
            (target.stages, target.is_guarding) = ([0; MOST_STATS], false);
            self.events.push(BattleEvent::Fell { who });
            // Even if it is revived in time, its turn is gone.
            self.plans.retain(|plan| plan.who != who);
        } else if matches!(cause, Cause::Hit { .. } | Cause::Effect) {
            target.cure(|status| tables.statuses[status].wakes, who, &mut self.events);
        }
        lost
    }

    pub(super) fn give(&mut self, who: Who, status: Key<Status>, random: &mut Random) {
        if self[who].can_get(&self.tables, status) {
            // A turn in which its bearer has acted already does not count.
            let turns =
                self.tables.statuses[status].turns.map(|turns| roll(turns, random) + u32::from(self[who].has_acted));
            self.at(who).statuses.push((status, turns));
            self.events.push(BattleEvent::Inflicted { who, status });
        }
    }

    pub(super) fn with_events(&mut self, who: Who) -> (&mut Combatant, &mut Vec<BattleEvent>) {
        (&mut self.teams[who.side as usize][who.index], &mut self.events)
    }

    fn shift(&mut self, who: Who, stat: Key<Stat>, by: i8) {
        if self[who].is_standing() {
            let (stage, by) = self[who].stage_after(stat, by);
            self.at(who).stages[stat.index()] = stage;
            self.events.push(BattleEvent::Staged { who, stat, by, stage });
        }
    }

    fn throw(&mut self, item: Key<Item>, factor: f32, who: Who, random: &mut Random) {
        let (tables, target) = (&*self.tables, &self[who]);
        let Some(species) = target.species.filter(|_| target.is_standing()) else { return };
        let statuses: f32 = target.statuses().filter_map(|status| tables.statuses[status].catch).product();
        let chance = tables.formulas.catch_chance(tables.species[species].catch * factor * statuses, target.health());
        // It has to hold through each wobble and once more, which together are as likely as `chance`.
        let holds = (0..=WOBBLES).take_while(|_| random.chance(chance.max(0.0).sqrt().sqrt())).count() as u8;
        if holds > WOBBLES {
            self.at(who).presence = Presence::Caught;
        }
        self.events.push(BattleEvent::Catch { who, item, wobbles: holds.min(WOBBLES), is_caught: holds > WOBBLES });
    }
}

fn roll((least, most): (u32, u32), random: &mut Random) -> u32 {
    if least >= most { least } else { random.range(least..=most) }
}
