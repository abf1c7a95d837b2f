//! One monster, hero or foe, as it is saved.

use super::{
    Tables,
    formulas::Build,
    tables::{Hero, Key, Move, Rules, Species, Stat, Stats, Status},
};
use crate::{Random, Result};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// No stat goes higher, so that sums and products of them stay in range.
const MOST_STAT: i64 = 9_999_999;

/// A monster, a hero or a foe.
///
/// It names everything by id, and its stats are worked out from the tables when asked for. So a saved one follows edited
/// tables, and whatever they no longer have is kept but does nothing.
///
/// ```
/// # use tallgrass::{Random, rpg::{Fighter, tables::Tables}};
/// # let tables = Tables::parse([("t.ron", r#"(species: {"vole": (base: {"hp": 40})})"#)])?;
/// let mut random = Random::new(1);
/// let mut vole = Fighter::new(&tables, "vole", 5, &mut random)?;
/// assert_eq!(vole.hp, vole.max_hp(&tables));
/// let levels = vole.gain_xp(&tables, 300, &mut random);
/// assert_eq!((levels.len(), vole.level), (2, 7));
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fighter {
    /// The id of its species or class.
    pub species: String,
    /// Its id as a hero, if it is one.
    pub hero: Option<String>,
    /// The name that the player gave it.
    pub nickname: Option<String>,
    /// Words that the story has given it, to go with its name.
    pub title: Option<String>,
    /// What the story says of it, in the place of a hero's `description`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<String>,
    /// The id of another hero, whose pictures it has in place of its own.
    pub look: Option<String>,
    /// Its level, from 1.
    pub level: u32,
    /// The XP that it has towards the next level.
    pub xp: f32,
    /// The HP that it has left. At 0 it has fallen.
    pub hp: u32,
    /// The MP that it has left.
    pub mp: u32,
    /// The TP that it has built up, which it keeps from battle to battle.
    #[serde(skip_serializing_if = "is_zero")]
    pub tp: u32,
    /// Its moves. [`Fighter::known_moves`] gives those that the tables have.
    pub moves: Vec<KnownMove>,
    /// Its statuses, oldest first.
    pub statuses: Vec<Ailment>,
    /// The talent that it was born with, by stat.
    pub ivs: BTreeMap<String, u32>,
    /// What it has gained for good, by stat: from items, or from growth by dice.
    pub bonus: BTreeMap<String, i32>,
    /// The item in each slot. These are not in the bag.
    pub equipment: BTreeMap<String, String>,
}

/// One of a fighter's moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct KnownMove {
    /// The move's id.
    pub id: String,
    /// How many of its uses are spent.
    pub spent: u32,
}

/// One of a fighter's statuses.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ailment {
    /// The status's id.
    pub id: String,
    /// The turns that it has left, if it ends by itself.
    pub turns: Option<u32>,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl Fighter {
    /// The most TP that anyone can have.
    pub const MAX_TP: u32 = 100;

    /// What `tp` comes to after a gain or a loss.
    pub(super) fn tp_after(tp: u32, by: i32) -> u32 {
        tp.saturating_add_signed(by).min(Self::MAX_TP)
    }

    /// A healthy one of this species, with rolled IVs and the latest moves of its level.
    pub fn new(tables: &Tables, species: &str, level: u32, random: &mut Random) -> Result<Self> {
        let species = tables.species.find(species)?;
        Ok(Self::of(tables, species, level, random))
    }

    /// One of the heroes, in their equipment, at their own level unless another is given.
    pub fn hero(tables: &Tables, id: &str, level: Option<u32>, random: &mut Random) -> Result<Self> {
        let hero = tables.heroes.find(id)?;
        let mut fighter = Self::of(tables, &tables.species[&hero.class], level.or(hero.level).unwrap_or(1), random);
        let worn = hero.equipment.iter().filter_map(|item| Some((tables.items[item].slot.clone()?, item.id().into())));
        (fighter.hero, fighter.equipment) = (Some(id.into()), worn.collect());
        fighter.heal(tables);
        Ok(fighter)
    }

    pub(super) fn of(tables: &Tables, species: &Species, level: u32, random: &mut Random) -> Self {
        let ivs = tables.stats.keys().filter(|&stat| species.ivs.get(stat).is_none());
        let ivs = ivs.map(|stat| (stat, tables.formulas.roll_iv(random))).filter(|&(_, iv)| iv > 0);
        let mut rolled = BTreeMap::new();
        ivs.for_each(|(stat, iv)| _ = rolled.insert(tables.stats[stat].id.clone(), iv));
        Self::born(tables, species, level, rolled, random)
    }

    pub(super) fn born(
        tables: &Tables,
        species: &Species,
        level: u32,
        ivs: BTreeMap<String, u32>,
        random: &mut Random,
    ) -> Self {
        let level = level.clamp(1, tables.rules.most_level);
        let mut fighter = Self { species: species.id.clone(), level, ivs, ..Self::default() };
        fighter.roll_growth(tables, species, level, random);
        for (_, learned) in species.moves.iter().rev().filter(|(at, _)| *at <= level) {
            if fighter.moves.len() < tables.rules.most_moves && !fighter.knows(learned) {
                fighter.moves.insert(0, KnownMove { id: learned.id().into(), spent: 0 });
            }
        }
        fighter.heal(tables);
        fighter
    }

    /// Whether it is this hero, or is of this species or class.
    pub fn is(&self, id: &str) -> bool {
        self.hero.as_deref() == Some(id) || self.species == id
    }

    /// The hero whose `walker`, `face` and `battler` it has, if any.
    pub fn looks<'a>(&self, tables: &'a Tables) -> Option<&'a Hero> {
        self.look.iter().chain(&self.hero).find_map(|id| tables.heroes.get(id))
    }

    /// Whether it is standing, and the tables have its species.
    pub fn can_fight(&self, tables: &Tables) -> bool {
        self.hp > 0 && tables.species.get(&self.species).is_some()
    }

    /// All its stats, with its equipment. They are 0 if the tables lack its species.
    pub fn stats(&self, tables: &Tables) -> Stats {
        let mut stats = Stats::default();
        let Some(species) = tables.species.get(&self.species) else { return stats };
        for index in 0..tables.stats.len() {
            let stat = Key::at(index);
            let id = tables.stats[stat].id.as_str();
            let (base, growth) = (species.base.get(stat).unwrap_or(0.0), species.growth.get(stat).unwrap_or(0.0));
            let (iv, level) = (self.iv(tables, species, stat), self.level);
            let mut value = i64::from(tables.formulas.stat(&Build { stat: id, base, growth, iv, level }));
            value += i64::from(self.bonus.get(id).copied().unwrap_or(0));
            if !self.equipment.is_empty() {
                let worn = self.equipment.values().filter_map(|item| tables.items.get(item)?.stats.get(stat));
                value += worn.sum::<f32>() as i64;
            }
            stats[stat] = value.clamp(i64::from(stat == tables.hp), MOST_STAT) as u32;
        }
        stats
    }

    /// One stat by its id, or 0 if there is no such.
    pub fn stat(&self, tables: &Tables, id: &str) -> u32 {
        tables.stats.key(id).map_or(0, |stat| self.stats(tables)[stat])
    }

    /// Its full HP.
    pub fn max_hp(&self, tables: &Tables) -> u32 {
        self.stat(tables, "hp")
    }

    /// Its full MP.
    pub fn max_mp(&self, tables: &Tables) -> u32 {
        self.stat(tables, "mp")
    }

    /// Whether it knows this move.
    pub fn knows(&self, id: &str) -> bool {
        self.moves.iter().any(|known| known.id == id)
    }

    /// Each of its moves that the tables have, with the uses left if they are limited.
    pub fn known_moves<'a>(&'a self, tables: &'a Tables) -> impl Iterator<Item = (&'a Move, Option<u32>)> {
        self.moves.iter().filter_map(|known| {
            let record = tables.moves.get(&known.id)?;
            Some((record, record.uses.map(|uses| uses.saturating_sub(known.spent))))
        })
    }

    /// Each of its statuses that the tables have.
    pub fn known_statuses<'a>(&'a self, tables: &'a Tables) -> impl Iterator<Item = &'a Status> {
        self.statuses.iter().filter_map(|ailment| tables.statuses.get(&ailment.id))
    }

    /// Restores its HP, MP and uses, and ends its statuses, even if it has fallen.
    pub fn heal(&mut self, tables: &Tables) {
        self.statuses.clear();
        self.moves.iter_mut().for_each(|known| known.spent = 0);
        if tables.species.get(&self.species).is_some() {
            let stats = self.stats(tables);
            (self.hp, self.mp) = (stats[tables.hp], tables.mp.map_or(self.mp, |mp| stats[mp]));
        }
    }

    /// Brings its HP and MP down to their full values, after an edit to it or to the tables has lowered those.
    pub fn fit(&mut self, tables: &Tables) {
        if tables.species.get(&self.species).is_some() {
            let stats = self.stats(tables);
            (self.hp, self.mp) =
                (self.hp.min(stats[tables.hp]), tables.mp.map_or(self.mp, |mp| self.mp.min(stats[mp])));
        }
    }

    /// Adds to a stat for good, or takes from it.
    pub fn boost(&mut self, tables: &Tables, stat: &str, by: i32) {
        let bonus = self.bonus.entry(stat.into()).or_default();
        *bonus = bonus.saturating_add(by);
        self.fit(tables);
    }

    /// For one that comes from a save. It goes by what any tables allow, so that a patch takes nothing away.
    pub(super) fn make_possible(&mut self) {
        (self.level, self.tp) = (self.level.clamp(1, Rules::HIGHEST_LEVEL), self.tp.min(Self::MAX_TP));
        self.xp = if self.xp.is_finite() { self.xp.max(0.0) } else { 0.0 };
        let (mut moves, mut statuses) = (BTreeSet::new(), BTreeSet::new());
        self.moves.retain(|known| moves.insert(known.id.clone()));
        self.statuses.retain(|ailment| statuses.insert(ailment.id.clone()));
    }

    pub(super) fn iv(&self, tables: &Tables, species: &Species, stat: Key<Stat>) -> u32 {
        match species.ivs.get(stat) {
            Some(shared) => shared as u32,
            None => self.ivs.get(&tables.stats[stat].id).copied().unwrap_or(0),
        }
    }
}
