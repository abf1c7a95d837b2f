//! Who is met in the wild, and how often.

use super::{Check, Link, Species, Troop, table::record};
use crate::Random;
use serde::Deserialize;

/// The foes of one area.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Encounters {
    /// Its id.
    #[serde(skip)]
    pub id: String,
    /// The mark of the cells where they are met. With none, it is every cell.
    pub on: Option<String>,
    /// How likely a step is to meet one.
    pub chance: Chance,
    /// Who may be met.
    pub foes: Vec<Encounter>,
}

record!(Encounters, "encounter table");

/// How likely a step is to start a battle.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub enum Chance {
    /// The same for each step.
    Flat(f32),
    /// This much for each step since the last battle.
    Rising(f32),
}

impl Default for Chance {
    fn default() -> Self {
        Self::Flat(0.1)
    }
}

/// One row of an encounter table: a species or a troop.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Encounter {
    /// A lone wild fighter.
    pub species: Option<Link<Species>>,
    /// Its lowest and highest level.
    pub levels: (u32, u32),
    /// A troop instead.
    pub troop: Option<Link<Troop>>,
    /// How common it is, against the other rows.
    pub weight: u32,
    /// When it is about. With none, always.
    pub times: Vec<TimeOfDay>,
}

impl Default for Encounter {
    fn default() -> Self {
        Self { species: None, levels: (1, 1), troop: None, weight: 1, times: Vec::new() }
    }
}

/// A part of the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum TimeOfDay {
    /// From 5 to 10.
    Morning,
    /// From 10 to 17.
    Day,
    /// From 17 to 20.
    Evening,
    /// From 20 to 5.
    Night,
}

impl TimeOfDay {
    /// The part that an hour from 0 to 24 is in.
    pub fn at(hour: f32) -> Self {
        match hour {
            5.0..10.0 => Self::Morning,
            10.0..17.0 => Self::Day,
            17.0..20.0 => Self::Evening,
            _ => Self::Night,
        }
    }

    /// What Yarn calls it, such as `"night"`.
    pub fn id(self) -> &'static str {
        ["morning", "day", "evening", "night"][self as usize]
    }
}

impl Encounters {
    /// Counts one more of the `steps` since the last battle, and rolls for another, which sets them back to 0.
    pub fn step(&self, steps: &mut u32, time: TimeOfDay, random: &mut Random) -> Option<&Encounter> {
        *steps = steps.saturating_add(1);
        let chance = match self.chance {
            Chance::Flat(chance) => chance,
            Chance::Rising(each) => each * *steps as f32,
        };
        random.chance(chance).then(|| self.pick(time, random))?.inspect(|_| *steps = 0)
    }

    /// One of those about at this time, by weight.
    pub fn pick(&self, time: TimeOfDay, random: &mut Random) -> Option<&Encounter> {
        let mut about = self.foes.iter().filter(|foe| foe.times.is_empty() || foe.times.contains(&time));
        let total: u64 = about.clone().map(|foe| u64::from(foe.weight)).sum();
        let (roll, mut passed) = ((total > 0).then(|| random.range(0..total))?, 0);
        about.find(|foe| {
            passed += u64::from(foe.weight);
            roll < passed
        })
    }

    fn check_fields(&mut self, check: &mut Check) {
        let (Chance::Flat(chance) | Chance::Rising(chance)) = self.chance;
        check.range("chance", chance, 0..=1);
        for foe in &mut self.foes {
            check.links("foes", &mut foe.species);
            check.links("foes", &mut foe.troop);
            check.span("foes", foe.levels, 1..=check.most_level);
            if foe.species.is_some() == foe.troop.is_some() {
                check.fault("foes", "each of the `foes` needs either a `species` or a `troop`");
            }
        }
    }
}
