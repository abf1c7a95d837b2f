//! Whom a battle is against.

use crate::{
    Error, Random, Result,
    rpg::{
        Fighter, KnownMove, Tables,
        tables::{Encounter, Recruit, TimeOfDay, Trainer, Troop},
    },
};

/// The other side of a battle that is about to begin.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Opponent {
    /// Its fighters.
    pub team: Vec<Fighter>,
    /// The trainer's id, if it is one. Their fighters come out as many at a time as the party's, and others' all at once.
    pub trainer: Option<String>,
    /// The troop's id, if it is one.
    pub troop: Option<String>,
    /// Whether the party may flee.
    pub can_flee: bool,
    /// Whether its fighters may be caught.
    pub can_catch: bool,
}

impl Opponent {
    /// One wild fighter.
    pub fn wild(fighter: Fighter) -> Self {
        Self { team: vec![fighter], can_flee: true, can_catch: true, ..Self::default() }
    }

    /// The trainer or the troop with this id, or a pick from the encounter table, of another time if nobody is about now.
    pub fn named(tables: &Tables, id: &str, time: TimeOfDay, random: &mut Random) -> Result<Self> {
        if let Some(trainer) = tables.trainers.get(id) {
            return Ok(Self::trainer(tables, trainer, random));
        } else if let Some(troop) = tables.troops.get(id) {
            return Ok(Self::troop(tables, troop, random));
        }
        let known = || tables.trainers.ids().chain(tables.troops.ids()).chain(tables.encounters.ids());
        let table = tables.encounters.get(id);
        let table = table.ok_or_else(|| Error::unknown("trainer, troop or encounter table", id, known()))?;
        let times = [time, TimeOfDay::Morning, TimeOfDay::Day, TimeOfDay::Evening, TimeOfDay::Night];
        let row = times.into_iter().find_map(|time| table.pick(time, random));
        let row = row.ok_or_else(|| Error::new(format!("the encounter table `{id}` has no foes")))?;
        Ok(Self::encounter(tables, row, random))
    }

    /// Whoever a row of an encounter table stands for.
    pub fn encounter(tables: &Tables, row: &Encounter, random: &mut Random) -> Self {
        match (&row.species, &row.troop) {
            (Some(species), _) => {
                let level = random.range(row.levels.0..=row.levels.1.max(row.levels.0));
                Self::wild(Fighter::of(tables, &tables.species[species], level, random))
            }
            (_, Some(troop)) => Self::troop(tables, &tables.troops[troop], random),
            _ => Self::default(),
        }
    }

    fn trainer(tables: &Tables, trainer: &Trainer, random: &mut Random) -> Self {
        Self { team: muster(tables, &trainer.team, random), trainer: Some(trainer.id.clone()), ..Self::default() }
    }

    fn troop(tables: &Tables, troop: &Troop, random: &mut Random) -> Self {
        let (team, can_flee) = (muster(tables, &troop.team, random), troop.can_flee.unwrap_or(true));
        Self { team, trainer: None, troop: Some(troop.id.clone()), can_flee, can_catch: troop.can_catch }
    }
}

fn muster(tables: &Tables, team: &[Recruit], random: &mut Random) -> Vec<Fighter> {
    let make = |recruit: &Recruit| {
        let mut fighter = Fighter::of(tables, &tables.species[&recruit.species], recruit.level, random);
        if !recruit.moves.is_empty() {
            fighter.moves = recruit.moves.iter().map(|id| KnownMove { id: id.id().into(), spent: 0 }).collect();
        }
        fighter
    };
    team.iter().map(make).collect()
}
