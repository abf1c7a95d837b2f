//! Species, classes and heroes.

use super::{Amounts, Check, Element, Item, Link, Move, Record, Stat, Status, table::Row, table::record};
use crate::Translation;
use serde::Deserialize;

/// A kind of monster, or a class of hero.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Species {
    /// Its id.
    #[serde(skip)]
    pub id: String,
    /// Whether it is written under `classes`, which keeps it out of the index.
    #[serde(skip)]
    pub is_class: bool,
    /// What the player reads.
    pub name: String,
    /// A line or two about it.
    pub description: String,
    /// Its elements.
    pub elements: Vec<Link<Element>>,
    /// What its stats start from. Any other is 0.
    pub base: Amounts<Stat>,
    /// What each stat gains a level, under the `Party` formulas.
    pub growth: Amounts<Stat>,
    /// IVs that all of its kind share, in place of rolled ones.
    pub ivs: Amounts<Stat>,
    /// How much XP each level takes.
    pub curve: Curve,
    /// What the XP for beating it is worked out from.
    pub xp: u32,
    /// The money for beating it, unless a trainer sent it out.
    pub money: u32,
    /// What it may leave, likewise.
    pub drops: Vec<Loot>,
    /// How easily it is caught, from 0 (never) to 1.
    pub catch: f32,
    /// The statuses that it never gets.
    pub immune: Vec<Link<Status>>,
    /// The moves that it learns, each with its level.
    pub moves: Vec<(u32, Link<Move>)>,
    /// What it can become. The first that applies is taken.
    pub evolves: Vec<Evolution>,
    /// Its breeding group. With none, it does not breed.
    pub breeds: Option<String>,
    /// The kinds of equipment that it can wear.
    pub equips: Vec<String>,
    /// Its picture as a foe.
    pub front: Option<String>,
    /// Its picture from behind.
    pub back: Option<String>,
    /// Its picture in lists.
    pub icon: Option<String>,
    /// Its sound.
    pub cry: Option<String>,
}

/// How much XP each level takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[non_exhaustive]
pub enum Curve {
    /// Four fifths of `Medium`.
    Fast,
    /// The total is the cube of the level.
    #[default]
    Medium,
    /// Five quarters of `Medium`.
    Slow,
    /// Each level takes this times its square.
    Square(f32),
}

/// An item that a beaten foe may leave.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Loot {
    /// Which.
    pub item: Link<Item>,
    /// How likely it is, from 0 to 1.
    pub chance: f32,
}

/// One way for a species to become another.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Evolution {
    /// What it becomes.
    pub into: Link<Species>,
    /// The level that it needs.
    pub level: Option<u32>,
    /// The item that has to be used on it.
    pub item: Option<Link<Item>>,
}

impl Record for Species {
    const KIND: &'static str = "species";

    fn id(&self) -> &str {
        &self.id
    }

    fn name(&self) -> &str {
        if self.name.is_empty() { &self.id } else { &self.name }
    }

    fn description(&self) -> &str {
        &self.description
    }

    fn translation_key(&self) -> String {
        Translation::key(if self.is_class { "class" } else { Self::KIND }, &self.id)
    }
}

impl Row for Species {
    fn set_id(&mut self, id: &str) {
        self.id = id.into();
    }

    fn check(&mut self, check: &mut Check) {
        check.links("elements", &mut self.elements);
        check.once_each("elements", self.elements.iter().map(Link::id));
        check.amounts("base", &mut self.base, 0..=999_999);
        check.amounts("growth", &mut self.growth, 0..=9999);
        check.amounts("ivs", &mut self.ivs, 0..=999);
        if let Curve::Square(factor) = self.curve {
            check.range("curve", factor, 0..=9999);
        }
        check.range("xp", self.xp, 0..=999_999);
        check.range("money", self.money, 0..=9_999_999);
        for loot in &mut self.drops {
            check.link("drops", &mut loot.item);
            check.range("drops", loot.chance, 0..=1);
        }
        check.range("catch", self.catch, 0..=1);
        check.links("immune", &mut self.immune);
        for (level, learned) in &mut self.moves {
            check.range("moves", *level, 0..=999);
            check.link("moves", learned);
        }
        self.moves.sort_by_key(|(level, _)| *level);
        for evolution in &mut self.evolves {
            check.link("evolves", &mut evolution.into);
            check.links("evolves", &mut evolution.item);
            check.level("evolves", evolution.level.unwrap_or(1));
            if evolution.level.is_none() && evolution.item.is_none() {
                check.fault("evolves", "an evolution needs a `level` or an `item`");
            }
        }
        check.files([("front", &self.front), ("back", &self.back), ("icon", &self.icon), ("cry", &self.cry)]);
    }
}

/// Someone with a name of their own, who can join the party.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Hero {
    /// Their id.
    #[serde(skip)]
    pub id: String,
    /// What the player reads.
    pub name: String,
    /// A line or two about them.
    pub description: String,
    /// Their class, or a species.
    pub class: Link<Species>,
    /// The level at which they join, or else 1.
    pub level: Option<u32>,
    /// What they wear then.
    pub equipment: Vec<Link<Item>>,
    /// Their sheet on the map.
    pub walker: Option<String>,
    /// Their portrait.
    pub face: Option<String>,
    /// Their sheet in a side-view battle.
    pub battler: Option<String>,
}

record!(Hero, "hero", name, description);

impl Hero {
    fn check_fields(&mut self, check: &mut Check) {
        check.link("class", &mut self.class);
        check.level("level", self.level.unwrap_or(1));
        check.links("equipment", &mut self.equipment);
        check.files([("walker", &self.walker), ("face", &self.face), ("battler", &self.battler)]);
    }
}
