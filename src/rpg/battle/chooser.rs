//! Picks a sensible action, for either side.

use super::{Battle, BattleAction, Combatant, Side, Who, choices::side_for};
use crate::{
    Random,
    flags::Flags,
    rpg::tables::{Effect, Item, Key, Move, Status, Target},
};

/// Below this share of its HP, a fighter is worth healing.
const HURT: f32 = 0.5;
/// Below this, it is worth an item.
const IN_DANGER: f32 = 0.3;
/// What a point of MP is worth. Worth is counted in foes' remaining HP: felling one is a little over 1.
const MP_WORTH: f32 = 0.002;

/// How many turns ahead a status is counted for.
const LASTING: f32 = 4.0;

/// The best action so far.
struct Best {
    worth: f32,
    action: Option<BattleAction>,
}

impl Best {
    /// A little luck keeps foes from always doing the same, without making them foolish.
    fn offer(&mut self, action: BattleAction, worth: f32, random: &mut Random) {
        let worth = if worth > 0.0 { worth * random.range(0.85..1.15) } else { worth };
        if self.action.is_none() || worth > self.worth {
            *self = Self { worth, action: Some(action) };
        }
    }
}

impl Battle {
    /// A sensible action for a fighter on the field, or a replacement for a fallen one. Foes choose this way.
    ///
    /// It weighs each move on each target, looks to items when an ally is in danger, and switches only if it can do
    /// nothing. It never flees or catches.
    ///
    /// # Panics
    /// If there is no such fighter.
    pub fn suggest(&self, who: Who, bag: &Flags, random: &mut Random) -> BattleAction {
        if !self[who].is_active() {
            return self.best_reserve(who, random).action.unwrap_or(BattleAction::Guard);
        }
        let mut best = self.best_move(who, random);
        if self.first(who.side, |ally| ally.is_fallen() || (ally.is_active() && ally.health() < IN_DANGER)).is_some() {
            let held = bag.items().filter(|_| who.side == Side::Party).filter_map(|(id, _)| self.tables.items.key(id));
            for key in held.chain(self.stock.iter().copied().filter(|_| who.side == Side::Foes)) {
                self.weigh_item(who, key, bag, &mut best, random);
            }
        }
        if best.worth <= 0.0 {
            let reserve = self.best_reserve(who, random);
            best = if reserve.worth > 0.0 { reserve } else { best };
        }
        best.action.unwrap_or(BattleAction::Guard)
    }

    fn best_move(&self, who: Who, random: &mut Random) -> Best {
        let (tables, mut best) = (&*self.tables, Best { worth: 0.0, action: None });
        for &(key, _) in &self[who].moves {
            if self[who].can_pay(tables, key).is_ok() {
                self.weigh_move(who, key, &mut best, random);
            }
        }
        if (best.action.is_none() || tables.rules.attack_move.is_some())
            && let Some(key) = self.basic_move(who)
        {
            self.weigh_move(who, key, &mut best, random);
        }
        best
    }

    fn best_reserve(&self, who: Who, random: &mut Random) -> Best {
        let mut best = Best { worth: 0.0, action: None };
        for other in self.team(who.side).filter(|other| self.check_switch(who, other.index).is_ok()) {
            best.offer(
                BattleAction::Switch(other.index),
                self.best_move(other, random).worth * self[other].health(),
                random,
            );
        }
        best
    }

    fn weigh_move(&self, who: Who, key: Key<Move>, best: &mut Best, random: &mut Random) {
        let (used, side) = (&self.tables.moves[key], side_for(who, self.tables.moves[key].target));
        let (mut total, cost) = (0.0, used.mp as f32 * MP_WORTH);
        for index in 0..self.teams[side as usize].len() {
            let other = Who { side, index };
            if self.is_struck(who, used.target, &used.effects, None, other) {
                let worth = self.worth_of_move(who, used, other);
                total += worth;
                if used.target.is_chosen() {
                    best.offer(BattleAction::Move(key, Some(other)), (worth - cost).max(worth * 0.5), random);
                }
            }
        }
        if !used.target.is_chosen() {
            best.offer(BattleAction::Move(key, None), (total - cost).max(total * 0.5), random);
        }
    }

    fn weigh_item(&self, who: Who, key: Key<Item>, bag: &Flags, best: &mut Best, random: &mut Random) {
        let item = &self.tables.items[key];
        if !item.effects.iter().all(Effect::mends) || item.target.is_hostile() {
            return;
        }
        for other in self.team(who.side) {
            let is_due = self[other].is_fallen() || (self[other].is_active() && self[other].health() < IN_DANGER);
            let is_reached = item.target != Target::User || other == who;
            if is_due && is_reached && self.check_item(who, key, Some(other), bag).is_ok() {
                let worth: f32 = item.effects.iter().map(|effect| self.worth_of_effect(who, effect, other, 0.0)).sum();
                if worth > 0.0 {
                    best.offer(BattleAction::Item(key, Some(other)), worth * 0.9, random);
                }
            }
        }
    }

    fn worth_of_move(&self, who: Who, used: &Move, other: Who) -> f32 {
        let (tables, blow) = (&*self.tables, self.blow(&self.tables, who, used, other));
        if used.target.is_hostile() && blow.effectiveness == 0.0 {
            return 0.0;
        }
        let hits = (used.hits.0 + used.hits.1) as f32 / 2.0;
        let damage = if used.power > 0 { tables.formulas.damage(&blow) as f32 * hits } else { 0.0 };
        let mut worth = harm(who, other, &self[other], damage);
        if worth > 1.0 && used.priority > 0 {
            worth += 0.3;
        }
        for effect in &used.effects {
            worth += self.worth_of_effect(who, effect, other, damage);
        }
        if used.target.is_hostile() { worth * tables.formulas.hit_chance(used) } else { worth }
    }

    /// `damage` is what the move does to the same target first.
    fn worth_of_effect(&self, who: Who, effect: &Effect, other: Who, damage: f32) -> f32 {
        let (tables, user, target) = (&*self.tables, &self[who], &self[other]);
        let dealt = damage.min(target.hp as f32);
        // What lingers is worth more on a fighter who has long to live.
        let life = (target.hp as f32 - dealt) / target.max_hp as f32;
        let favour = |other: Who, is_good: bool| if (other.side == who.side) == is_good { 1.0 } else { -1.0 };
        match *effect {
            Effect::Damage(amount) => harm(who, other, target, amount as f32),
            Effect::Inflict { ref status, chance } if target.can_get(tables, status.key()) => {
                let status = &tables.statuses[status];
                chance * weight_of(status, life) * favour(other, !status.is_harmful())
            }
            Effect::Stage { ref stat, by, chance, on_user } => {
                let (owner, life) = if on_user { (who, user.health()) } else { (other, life) };
                let (_, by) = self[owner].stage_after(stat.key(), by);
                let is_needless = tables.speed == Some(stat.key()) && self.is_fastest(who);
                let room = f32::from(if is_needless {
                    0
                } else {
                    (2 - self[owner].stage(stat.key()) * by.signum()).clamp(0, 2)
                });
                0.08 * chance * life * room * f32::from(by.abs()) * favour(owner, by > 0)
            }
            Effect::Drain(share) => (dealt * share).min((user.max_hp - user.hp) as f32) / user.max_hp as f32,
            Effect::Recoil(share) => harm(who, who, user, dealt * share) * 0.5,
            _ if !target.would_mend(tables, effect) || self.is_being_tended(who, other) => 0.0,
            Effect::Heal(amount) => relief(target, amount) * favour(other, true),
            Effect::HealShare(share) => relief(target, target.share(share)) * favour(other, true),
            Effect::Revive(_) if target.place.is_some() => 1.2,
            Effect::Cure(ref status) => 0.3 * favour(other, tables.statuses[status].is_harmful()),
            Effect::Revive(_) | Effect::CureAll => 0.3 * favour(other, true),
            _ => 0.0,
        }
    }

    fn is_fastest(&self, who: Who) -> bool {
        self.active(who.side.other()).all(|foe| self[foe].speed(&self.tables) < self[who].speed(&self.tables))
    }

    /// Whether an ally has already chosen to do something for `other` this turn.
    fn is_being_tended(&self, who: Who, other: Who) -> bool {
        self.promises(who)
            .any(|plan| matches!(plan, BattleAction::Move(_, aim) | BattleAction::Item(_, aim) if aim == Some(other)))
    }
}

fn harm(who: Who, other: Who, target: &Combatant, damage: f32) -> f32 {
    let worth = match target.hp as f32 {
        _ if damage <= 0.0 => 0.0,
        hp if damage >= hp => 1.3,
        hp => damage / hp,
    };
    if other.side == who.side { -worth } else { worth }
}

/// How much a status matters, for good or ill, to a bearer with this share of its HP.
fn weight_of(status: &Status, life: f32) -> f32 {
    let turns = status.turns.map_or(LASTING, |(least, most)| ((least + most) as f32 / 2.0).min(LASTING));
    let hp = (status.damage.abs() * turns).min(if status.damage < 0.0 { 1.0 - life } else { life });
    let stats: f32 = status.stats.iter().map(|(_, factor)| (factor - 1.0).abs().min(1.0)).sum();
    hp + (0.15 * status.skip + 0.1 * stats) * turns * life
}

fn relief(target: &Combatant, amount: u32) -> f32 {
    let share = amount.min(target.max_hp - target.hp) as f32 / target.max_hp as f32;
    if target.health() < HURT { share * (2.5 - 3.0 * target.health()) } else { 0.0 }
}
