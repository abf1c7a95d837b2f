//! Stats, growth and damage, with nothing to do with the screen.

use serde::{Deserialize, Serialize};
use tallgrass::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    pub hp: u32,
    pub attack: u32,
    pub defence: u32,
    pub speed: u32,
}

impl Stats {
    pub const NAMES: [&str; 4] = ["HP", "Attack", "Defence", "Speed"];

    pub fn values(self) -> [u32; 4] {
        [self.hp, self.attack, self.defence, self.speed]
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Species {
    pub id: String,
    pub name: String,
    pub base: Stats,
    pub ivs: Stats,
}

impl Species {
    /// One from the table, at random.
    pub fn pick(assets: &mut Assets, random: &mut Random) -> Result<Self> {
        let all: Vec<Self> = assets.ron("species.ron")?;
        random.pick(&all).cloned().ok_or_else(|| Error::new("the list of species is empty").in_file("species.ron"))
    }

    /// `side` is `front` or `back`. The sprite stands on its position.
    pub fn sprite(&self, side: &str, assets: &mut Assets) -> Result<Actor> {
        Ok(Actor::sprite(assets.image(&format!("monsters/{}_{side}.png", self.id))?).center(vec2(32.0, 60.0)))
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Monster {
    pub species: Species,
    pub level: u32,
    pub stats: Stats,
    pub hp: u32,
    pub xp: f32,
}

impl Monster {
    pub fn new(species: Species, level: u32, random: &mut Random) -> Self {
        let mut monster = Self { stats: species.base, species, ..Self::default() };
        (0..level).for_each(|_| _ = monster.grow(random));
        monster.heal();
        monster
    }

    pub fn name(&self) -> &str {
        &self.species.name
    }

    pub fn heal(&mut self) {
        self.hp = self.stats.hp;
    }

    /// The XP that fills the bar at this level.
    pub fn xp_needed(&self) -> f32 {
        3.75 * (self.level * self.level) as f32
    }

    /// The XP for beating this monster.
    pub fn xp_reward(&self) -> u32 {
        self.species.ivs.values().iter().sum::<u32>() * self.level
    }

    /// If the XP bar is full, spends it on one level, and gives what each stat gained. The HP that is left stays.
    pub fn level_up(&mut self, random: &mut Random) -> Option<Stats> {
        (self.xp >= self.xp_needed()).then(|| {
            self.xp -= self.xp_needed();
            self.grow(random)
        })
    }

    /// A tie goes to the wild monster.
    pub fn strikes_before(&self, wild: &Self) -> bool {
        self.stats.speed > wild.stats.speed
    }

    /// The HP that is left after a blow from `attacker`.
    pub fn hp_after_blow(&self, attacker: &Self) -> u32 {
        self.hp.saturating_sub(attacker.stats.attack.saturating_sub(self.stats.defence).max(1))
    }

    fn grow(&mut self, random: &mut Random) -> Stats {
        let roll = |iv| (0..3).filter(|_| random.range(1..=6) <= iv).count() as u32;
        let [hp, attack, defence, speed] = self.species.ivs.values().map(roll);
        self.level += 1;
        self.stats.hp += hp;
        self.stats.attack += attack;
        self.stats.defence += defence;
        self.stats.speed += speed;
        Stats { hp, attack, defence, speed }
    }
}
