//! XP, levels, moves and evolution.

use super::{
    Fighter, KnownMove, Refusal, Tables,
    tables::{Key, Species, Stats},
};
use crate::{Random, Result};

/// What one level, or one evolution, brought.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Growth {
    /// The level that it now is.
    pub level: u32,
    /// Its stats before.
    pub before: Stats,
    /// Its stats after.
    pub after: Stats,
    /// The ids of the moves that it learned.
    pub learned: Vec<String>,
    /// Those that it had no room for. [`Fighter::replace_move`] makes room.
    pub offered: Vec<String>,
}

impl Fighter {
    /// The XP that fills the bar at its level.
    pub fn xp_needed(&self, tables: &Tables) -> f32 {
        self.xp_needed_at(tables, self.level)
    }

    /// The same at another level.
    pub fn xp_needed_at(&self, tables: &Tables, level: u32) -> f32 {
        let curve = tables.species.get(&self.species).map(|species| species.curve).unwrap_or_default();
        tables.formulas.xp_needed(curve, level).max(1.0)
    }

    /// Adds XP, and goes up a level for each time that the bar fills. At the highest level the bar stays empty.
    pub fn gain_xp(&mut self, tables: &Tables, xp: u32, random: &mut Random) -> Vec<Growth> {
        let mut levels = Vec::new();
        self.xp += xp as f32;
        loop {
            let needed = self.xp_needed(tables);
            let Some(growth) = (self.xp >= needed).then(|| self.level_up(tables, random)).flatten() else { break };
            self.xp -= needed;
            levels.push(growth);
        }
        if self.level >= tables.rules.most_level {
            self.xp = 0.0;
        }
        levels
    }

    /// Goes up one level for no XP, unless it is at the highest.
    pub fn level_up(&mut self, tables: &Tables, random: &mut Random) -> Option<Growth> {
        let species = tables.species.get(&self.species).filter(|_| self.level < tables.rules.most_level)?;
        let before = self.stats(tables);
        self.level += 1;
        self.roll_growth(tables, species, 1, random);
        Some(self.grown(tables, species, before, self.level))
    }

    /// Learns a move, unless it knows it already or has no room.
    pub fn learn(&mut self, tables: &Tables, id: &str) -> Result<(), Refusal> {
        Refusal::NoEffect.unless(tables.moves.get(id).is_some() && !self.knows(id))?;
        Refusal::TooManyMoves.unless(self.known_moves(tables).count() < tables.rules.most_moves)?;
        self.moves.push(KnownMove { id: id.into(), spent: 0 });
        Ok(())
    }

    /// Forgets a move, and says whether it knew it.
    pub fn forget(&mut self, id: &str) -> bool {
        self.moves.extract_if(.., |known| known.id == id).count() > 0
    }

    /// Learns `new` in the place of `old`, and says whether it did.
    pub fn replace_move(&mut self, old: &str, new: &str) -> bool {
        let place = self.moves.iter().position(|known| known.id == old).filter(|_| !self.knows(new));
        place.map(|place| self.moves[place] = KnownMove { id: new.into(), spent: 0 }).is_some()
    }

    /// What it is ready to evolve into: by its level alone, or by having `item` used on it.
    pub fn evolution<'a>(&self, tables: &'a Tables, item: Option<&str>) -> Option<&'a Species> {
        let mut ways = tables.species.get(&self.species)?.evolves.iter();
        let way = ways.find(|way| way.item.as_deref() == item && way.level.is_none_or(|level| self.level >= level))?;
        Some(&tables.species[&way.into])
    }

    /// Becomes another species or class, and learns its moves of this level, and of each level since it could first
    /// have evolved into it. [`Party::evolve`](super::Party::evolve) also keeps the index.
    pub fn evolve(&mut self, tables: &Tables, into: &str) -> Result<Growth> {
        let (species, before) = (tables.species.find(into)?, self.stats(tables));
        let ways = tables.species.get(&self.species).into_iter().flat_map(|old| &old.evolves);
        let since = ways.filter(|way| way.into.id() == into).filter_map(|way| way.level).fold(self.level, u32::min);
        self.species = into.into();
        Ok(self.grown(tables, species, before, since))
    }

    /// Rolls what this many levels add by luck, a level at a time and a stat at a time.
    pub(super) fn roll_growth(&mut self, tables: &Tables, species: &Species, levels: u32, random: &mut Random) {
        if !tables.formulas.grows_by_luck() {
            return;
        }
        for stat in (0..levels).flat_map(|_| 0..tables.stats.len()).map(Key::at) {
            let gain = tables.formulas.roll_gain(self.iv(tables, species, stat), random);
            let bonus = self.bonus.entry(tables.stats[stat].id.clone()).or_default();
            *bonus = bonus.saturating_add_unsigned(gain);
        }
    }

    /// It learns the moves of the levels from `since` to its own.
    fn grown(&mut self, tables: &Tables, species: &Species, before: Stats, since: u32) -> Growth {
        let mut growth = Growth { level: self.level, before, after: self.stats(tables), ..Growth::default() };
        if self.hp > 0 && tables.formulas.growth_heals() {
            let gain = |stat| growth.after[stat].saturating_sub(before[stat]);
            self.hp = self.hp.saturating_add(gain(tables.hp));
            self.mp = self.mp.saturating_add(tables.mp.map_or(0, gain));
        }
        self.fit(tables);
        for (_, new) in species.moves.iter().filter(|(level, _)| (since..=growth.level).contains(level)) {
            match self.learn(tables, new) {
                Ok(()) => growth.learned.push(new.id().into()),
                Err(Refusal::TooManyMoves) => growth.offered.push(new.id().into()),
                Err(_) => {}
            }
        }
        growth
    }
}
