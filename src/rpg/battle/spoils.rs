//! What the party takes away from a battle.

use super::{Battle, Combatant, Outcome, Phase, Side, Who, deeds::member_bit};
use crate::{
    Random,
    flags::Flags,
    rpg::{Fighter, Growth, Joined, Party, formulas::Beaten},
};

/// What a battle brought. It has all been given already: this is for showing.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spoils {
    /// How it ended.
    pub outcome: Outcome,
    /// The money won.
    pub money: u32,
    /// The id of each item dropped.
    pub items: Vec<String>,
    /// Each member who got XP.
    pub gains: Vec<Gain>,
    /// Where each foe that was caught went.
    pub caught: Vec<Joined>,
}

/// One member's XP from a battle.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gain {
    /// Its place among the party's members.
    pub member: usize,
    /// The XP that it got.
    pub xp: u32,
    /// Its level before.
    pub level_before: u32,
    /// The XP in its bar before.
    pub xp_before: f32,
    /// Each level that it went up.
    pub levels: Vec<Growth>,
    /// The species that those levels made it ready to become. [`Party::evolve`] does that.
    pub evolves_into: Option<String>,
}

impl Battle {
    /// Writes the battle back to the party: HP, MP, uses, lasting statuses, the index and whatever was caught. A win also
    /// gives XP, money and drops, and marks the trainer or the troop as beaten. A loss heals nobody.
    ///
    /// A battle that is not over counts as fled.
    pub fn finish(mut self, party: &mut Party, bag: &mut Flags, random: &mut Random) -> Spoils {
        let outcome = if let Phase::Over(outcome) = self.phase { outcome } else { Outcome::Fled };
        let mut spoils = Spoils { outcome, money: 0, items: Vec::new(), gains: Vec::new(), caught: Vec::new() };
        let (tables, has_won) = (self.tables.clone(), matches!(outcome, Outcome::Won | Outcome::Caught));
        for fighter in self.teams.iter_mut().flatten() {
            fighter.statuses.retain(|&(status, _)| tables.statuses[status].lasts);
        }
        for (index, member) in self.places_in(party).into_iter().enumerate() {
            let Some(member) = member else { continue };
            self.teams[0][index].store(&tables, &mut party.members[member]);
            // An event may have lowered its full HP or MP.
            party.members[member].fit(&tables);
            let xp = if has_won { self.xp_for(index) } else { 0 };
            spoils.gains.extend(self.reward(member, &mut party.members[member], xp, random));
        }
        let met = self.teams[1].iter().filter(|foe| foe.faced != 0).filter_map(|foe| foe.species);
        for species in met.chain(self.shed_forms.iter().copied()).map(|key| &tables.species[key]) {
            if !species.is_class && !party.seen.contains(&species.id) {
                party.seen.insert(species.id.clone());
            }
        }
        let caught = self.team(Side::Foes).filter(|&who| self[who].is_caught());
        spoils.caught.extend(caught.map(|who| party.join(&tables, self.fighter(who))));
        if has_won {
            self.plunder(&mut spoils, bag, random);
            let id = self.trainer().map(|trainer| &trainer.id).or(self.troop().map(|troop| &troop.id));
            party.beaten.extend(id.cloned());
        }
        spoils
    }

    /// Where each member now is in the party, which a troop's event may have changed.
    fn places_in(&self, party: &Party) -> Vec<Option<usize>> {
        let is_alike = |now: &Fighter, then: &Fighter| {
            now.hero == then.hero && (now.hero.is_some() || (now.species == then.species && now.ivs == then.ivs))
        };
        let mut places = vec![None; self.fighters[0].len()];
        // Those whom no script has touched come first, or the twin of one who has left would be taken for it.
        for is_same in [&Fighter::eq as &dyn Fn(&Fighter, &Fighter) -> bool, &is_alike] {
            for (member, entered) in self.fighters[0].iter().enumerate() {
                let fits = |&index: &usize| !places.contains(&Some(index)) && is_same(&party.members[index], entered);
                places[member] = places[member].or_else(|| (0..party.members.len()).find(fits));
            }
        }
        places
    }

    fn xp_for(&self, member: usize) -> u32 {
        let tables = &*self.tables;
        let worth = |(foe, fighter): (&Combatant, &Fighter)| {
            let species = &tables.species[foe.species.filter(|_| foe.is_fallen() || foe.is_caught())?];
            let ivs = tables.stats.keys().fold(0u32, |sum, stat| sum.saturating_add(fighter.iv(tables, species, stat)));
            let whole = tables.formulas.xp_reward(&Beaten {
                species,
                level: foe.level,
                ivs,
                is_trained: self.trainer.is_some(),
            });
            Some(if foe.faced & member_bit(member) != 0 {
                whole
            } else {
                (whole as f32 * tables.rules.bench_xp) as u32
            })
        };
        let foes = self.teams[1].iter().zip(&self.fighters[1]).filter(|_| self[Who::member(member)].is_standing());
        foes.filter_map(worth).fold(0, u32::saturating_add)
    }

    fn reward(&self, member: usize, fighter: &mut Fighter, xp: u32, random: &mut Random) -> Option<Gain> {
        let (tables, level_before, xp_before) = (&*self.tables, fighter.level, fighter.xp);
        let levels = (xp > 0 && level_before < tables.rules.most_level).then(|| fighter.gain_xp(tables, xp, random))?;
        let form = (!levels.is_empty()).then(|| fighter.evolution(tables, None)).flatten();
        Some(Gain { member, xp, level_before, xp_before, levels, evolves_into: form.map(|species| species.id.clone()) })
    }

    fn plunder(&self, spoils: &mut Spoils, bag: &mut Flags, random: &mut Random) {
        spoils.money = self.trainer().map_or(0, |trainer| trainer.money);
        let fallen = self.teams[1].iter().filter(|foe| foe.is_fallen() && self.trainer.is_none());
        for species in fallen.filter_map(|foe| foe.species).map(|key| &self.tables.species[key]) {
            spoils.money = spoils.money.saturating_add(species.money);
            let dropped = species.drops.iter().filter(|loot| random.chance(loot.chance));
            spoils.items.extend(dropped.map(|loot| loot.item.id().to_owned()));
        }
        bag.add_money(spoils.money.try_into().unwrap_or(i32::MAX));
        spoils.items.iter().for_each(|item| bag.add_items(item, 1));
    }
}
