//! The `rules` section.

use super::{Check, Link, Move};
use serde::Deserialize;

const MOST_SLOTS: usize = 64;

/// What holds for the whole game.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// Which of the stock formulas to use.
    pub formulas: Preset,
    /// How many fighters travel. The rest go to storage.
    pub party_size: usize,
    /// How many of them fight at once.
    pub on_field: usize,
    /// How many moves a fighter can know.
    pub most_moves: usize,
    /// The highest level.
    pub most_level: u32,
    /// A plain attack that everyone has, beside the moves they know.
    pub attack_move: Option<Link<Move>>,
    /// What a fighter with no usable move does, if there is no `attack_move`. Once loaded, it is always there.
    pub fallback_move: Option<Link<Move>>,
    /// The share of XP for members who did not face the foe.
    pub bench_xp: f32,
    /// After this many turns everyone loses more HP each turn, so that every battle ends.
    pub tire_after: u32,
    /// What follows a lost battle.
    pub on_defeat: OnDefeat,
    /// Real minutes to a day, or 0 for no clock.
    pub day_minutes: f32,
    /// The hour at which a new game starts.
    pub start_hour: f32,
    /// What follows an amount of money.
    pub currency: String,
    /// The equipment slots, in the order shown. If none are written, they are those that items name.
    pub slots: Vec<String>,
}

/// The stock [formulas](crate::rpg::formulas).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum Preset {
    /// For monsters: stats scale with level, and damage with attack over defence.
    #[default]
    Standard,
    /// Growth by dice, and attack minus defence with no luck.
    Classic,
    /// For heroes: flat growth, and attack minus half of defence.
    Party,
}

/// What follows a lost battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum OnDefeat {
    /// The party wakes, healed, at its respawn place.
    #[default]
    Respawn,
    /// The game is over.
    GameOver,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            formulas: Preset::Standard,
            party_size: 6,
            on_field: 1,
            most_moves: 4,
            most_level: 100,
            attack_move: None,
            fallback_move: None,
            bench_xp: 0.0,
            tire_after: 100,
            on_defeat: OnDefeat::Respawn,
            day_minutes: 0.0,
            start_hour: 12.0,
            currency: "G".into(),
            slots: Vec::new(),
        }
    }
}

impl Rules {
    pub(in crate::rpg) const LARGEST_PARTY: usize = 64;
    pub(in crate::rpg) const HIGHEST_LEVEL: u32 = 999;

    pub(super) fn check(&mut self, check: &mut Check) {
        check.range("party_size", self.party_size as f64, 1..=Self::LARGEST_PARTY as i32);
        check.range("on_field", self.on_field as f64, 1..=Self::LARGEST_PARTY as i32);
        check.range("most_moves", self.most_moves as f64, 1..=999);
        check.range("most_level", self.most_level, 1..=Self::HIGHEST_LEVEL as i32);
        check.links("attack_move", &mut self.attack_move);
        check.links("fallback_move", &mut self.fallback_move);
        check.range("bench_xp", self.bench_xp, 0..=1);
        check.range("tire_after", self.tire_after, 1..=10_000);
        check.range("day_minutes", self.day_minutes, 0..=1440);
        check.range("start_hour", self.start_hour, 0..=24);
        if self.slots.len() > MOST_SLOTS {
            check.fault("slots", format!("a game can have at most {MOST_SLOTS} slots"));
            self.slots.truncate(MOST_SLOTS);
        }
    }
}
