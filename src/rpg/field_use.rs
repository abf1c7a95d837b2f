//! Items and moves outside battle.

use super::{
    Fighter, Party, Refusal, Tables,
    battle::{BattleEvent, Combatant, Who},
    tables::{Effect, Item, Target, Usable},
};
use crate::flags::Flags;

/// What came of using an item or a move outside battle.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Used {
    /// What was restored or cured, as a battle would tell it.
    pub events: Vec<BattleEvent>,
    /// The id of a move that the target learned.
    pub learned: Option<String>,
    /// The species that the item makes the target become. [`Party::evolve`] does that.
    pub evolves_into: Option<String>,
    /// The Yarn node to run now.
    pub script: Option<String>,
}

impl Item {
    /// Whether it may be used outside battle, and does something there.
    pub fn works_on_field(&self, tables: &Tables) -> bool {
        let mut ways = tables.species.iter().flat_map(|species| &species.evolves);
        let helps = !self.target.is_hostile() && self.effects.iter().any(|effect| effect.mends() || effect.trains());
        matches!(self.usable, Usable::Always | Usable::Field)
            && (helps || self.script.is_some() || ways.any(|way| way.item.as_deref() == Some(&self.id)))
    }
}

impl Party {
    /// Uses an item from the bag on the member at `target`, or on all of them if it is for `Allies`. If it would change
    /// nothing, and has no script, it is refused and stays in the bag.
    pub fn use_item(&mut self, tables: &Tables, bag: &mut Flags, id: &str, target: usize) -> Result<Used, Refusal> {
        Refusal::NoItem.unless(bag.item_count(id) > 0)?;
        let item = tables.items.get(id).filter(|item| item.works_on_field(tables)).ok_or(Refusal::NotNow)?;
        let mut used = Used { script: item.script.clone(), ..Used::default() };
        let form = self.members.get(target).and_then(|member| member.evolution(tables, Some(id)));
        used.evolves_into = form.map(|species| species.id.clone());
        match self.apply(tables, &item.effects, item.target, target, &mut used) {
            Err(refusal) if used.script.is_none() && used.evolves_into.is_none() => return Err(refusal),
            _ if item.key => {}
            _ => bag.add_items(id, -1),
        }
        Ok(used)
    }

    /// Has the member at `user` use a move that [works on the field](super::tables::Move::works_on_field), and pay for it.
    /// If it would change nothing, it is refused and costs nothing.
    pub fn use_move(&mut self, tables: &Tables, user: usize, id: &str, target: usize) -> Result<Used, Refusal> {
        let key = tables.moves.key(id).filter(|&key| tables.moves[key].works_on_field()).ok_or(Refusal::NotNow)?;
        let caster = Combatant::new(tables, self.members.get(user).ok_or(Refusal::NotNow)?);
        Refusal::Fallen.unless(caster.is_standing())?;
        caster.can_pay(tables, key)?;
        let (record, mut used) = (&tables.moves[key], Used::default());
        let target = if record.target == Target::User { user } else { target };
        self.apply(tables, &record.effects, record.target, target, &mut used)?;
        let mut caster = Combatant::new(tables, &self.members[user]);
        caster.pay(tables, key);
        caster.store(tables, &mut self.members[user]);
        Ok(used)
    }

    /// If it is refused, nothing has changed.
    fn apply(
        &mut self,
        tables: &Tables,
        effects: &[Effect],
        kind: Target,
        target: usize,
        used: &mut Used,
    ) -> Result<(), Refusal> {
        let mut result = Err(Refusal::NoTarget);
        for (index, member) in self.members.iter_mut().enumerate() {
            if kind == Target::Allies {
                let applied = member.take_effects(tables, effects, Who::member(index), used);
                result = result.or(applied.map_err(|_| Refusal::NoEffect));
            } else if index == target {
                Refusal::NoEffect.unless(kind != Target::Fallen || member.hp == 0)?;
                result = member.take_effects(tables, effects, Who::member(index), used);
            }
        }
        result
    }
}

impl Fighter {
    fn take_effects(&mut self, tables: &Tables, effects: &[Effect], who: Who, used: &mut Used) -> Result<(), Refusal> {
        let (mut patient, before) = (Combatant::new(tables, self), used.events.len());
        Refusal::NoEffect.unless(patient.species.is_some())?;
        effects.iter().for_each(|effect| patient.mend(tables, effect, who, &mut used.events));
        let is_mended = used.events.len() > before;
        if is_mended {
            patient.store(tables, self);
        }
        let mut result = if patient.is_fallen() { Refusal::Fallen } else { Refusal::NoEffect }.unless(is_mended);
        for effect in effects {
            match effect {
                Effect::Teach(new) => {
                    result = result.or(self.learn(tables, new).map(|()| used.learned = Some(new.id().into())));
                }
                Effect::Boost { stat, by } => {
                    self.boost(tables, stat, *by);
                    result = Ok(());
                }
                _ => {}
            }
        }
        result
    }
}
