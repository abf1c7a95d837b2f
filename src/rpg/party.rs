//! All that the kit saves.

use super::{
    Fighter, Growth, Refusal, Tables,
    tables::{Rules, TimeOfDay},
};
use crate::{Error, Result, Ticks, flags::Flags};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// The player's fighters, and how far the adventure has come. The bag and the money are in
/// [`Flags`].
///
/// ```
/// # use tallgrass::{Random, rpg::{Fighter, Joined, Party, tables::Tables}};
/// # let tables = Tables::parse([("t.ron", r#"(species: {"vole": (base: {"hp": 40})})"#)])?;
/// let mut party = Party::default();
/// let vole = Fighter::new(&tables, "vole", 5, &mut Random::new(1))?;
/// assert_eq!(party.join(&tables, vole), Joined::Party(0));
/// assert!(party.caught.contains("vole") && party.can_fight(&tables));
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Party {
    /// Those who travel. The first who can fight go out first.
    pub members: Vec<Fighter>,
    /// Those who are put away. There is no limit.
    pub storage: Vec<Fighter>,
    /// The heroes who have left, as they were, in case they join again.
    pub away: Vec<Fighter>,
    /// The ids of the species that have been met.
    pub seen: BTreeSet<String>,
    /// The ids of those that have been owned.
    pub caught: BTreeSet<String>,
    /// The ids of the trainers and troops that have been beaten.
    pub beaten: BTreeSet<String>,
    /// The quests that have begun, oldest first.
    pub quests: Vec<QuestProgress>,
    /// The hour, from 0 to 24, once the clock has moved or been set.
    pub clock: Option<f64>,
    /// Where the party wakes after a defeat.
    pub respawn: Option<Respawn>,
    /// The steps among wild foes since the last one was met.
    pub steps: u32,
}

/// Where a new fighter went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joined {
    /// To this place among the members.
    Party(usize),
    /// To this place in storage, as the party was full.
    Storage(usize),
}

/// How far one quest has come.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct QuestProgress {
    /// The quest's id.
    pub id: String,
    /// The id of the step that it is at.
    pub step: String,
    /// Whether it is finished.
    pub is_done: bool,
}

/// Where the party wakes after a defeat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Respawn {
    /// The map's path.
    pub map: String,
    /// The name of a place on it, or a cell such as `12,7`.
    pub place: String,
}

impl Party {
    /// Adds a fighter to the members, or if they are full to storage, and its species to the index.
    pub fn join(&mut self, tables: &Tables, fighter: Fighter) -> Joined {
        self.note_owned(tables, &fighter.species);
        if self.has_room(tables) {
            self.members.push(fighter);
            Joined::Party(self.members.len() - 1)
        } else {
            self.storage.push(fighter);
            Joined::Storage(self.storage.len() - 1)
        }
    }

    /// The fighter that went there.
    pub fn joined_mut(&mut self, joined: Joined) -> Option<&mut Fighter> {
        match joined {
            Joined::Party(index) => self.members.get_mut(index),
            Joined::Storage(index) => self.storage.get_mut(index),
        }
    }

    /// The place of the first member who is this hero, or is of this species.
    pub fn position(&self, id: &str) -> Option<usize> {
        self.members.iter().position(|member| member.is(id))
    }

    /// Whether any member can fight.
    pub fn can_fight(&self, tables: &Tables) -> bool {
        self.members.iter().any(|member| member.can_fight(tables))
    }

    /// Heals everyone, in storage too.
    pub fn heal(&mut self, tables: &Tables) {
        self.members.iter_mut().chain(&mut self.storage).for_each(|fighter| fighter.heal(tables));
    }

    /// Call it after loading a save, or new tables. It moves equipment whose `slot` has changed to the new one, or into
    /// the bag if that is taken, and does [`Fighter::fit`] to everyone. What no game could have come to, such as a level
    /// of 0, becomes the nearest that one could.
    pub fn fit(&mut self, tables: &Tables, bag: &mut Flags) {
        self.storage.extend(self.members.drain(self.members.len().min(Rules::LARGEST_PARTY)..));
        self.clock.take_if(|hour| !(0.0..=24.0).contains(hour));
        for fighter in self.members.iter_mut().chain(&mut self.storage).chain(&mut self.away) {
            fighter.make_possible();
            fighter.fit_equipment(tables, bag);
            fighter.fit(tables);
        }
    }

    /// Moves a member to the end of storage, so long as another can fight.
    pub fn deposit(&mut self, tables: &Tables, member: usize) -> Result<(), Refusal> {
        Refusal::NoTarget.unless(member < self.members.len())?;
        Refusal::LastFighter.unless(self.can_fight_without(tables, member))?;
        self.storage.push(self.members.remove(member));
        Ok(())
    }

    /// Moves a fighter from storage to the end of the members.
    pub fn withdraw(&mut self, tables: &Tables, stored: usize) -> Result<(), Refusal> {
        Refusal::NoTarget.unless(stored < self.storage.len())?;
        Refusal::PartyFull.unless(self.has_room(tables))?;
        self.members.push(self.storage.remove(stored));
        Ok(())
    }

    /// Swaps a member with a fighter in storage, so long as someone can still fight.
    pub fn exchange(&mut self, tables: &Tables, member: usize, stored: usize) -> Result<(), Refusal> {
        Refusal::NoTarget.unless(member < self.members.len() && stored < self.storage.len())?;
        Refusal::LastFighter
            .unless(self.storage[stored].can_fight(tables) || self.can_fight_without(tables, member))?;
        std::mem::swap(&mut self.members[member], &mut self.storage[stored]);
        Ok(())
    }

    /// Evolves a member, and adds its new species to the index.
    pub fn evolve(&mut self, tables: &Tables, member: usize, into: &str) -> Result<Growth> {
        let fighter = self.members.get_mut(member).ok_or_else(|| Error::new(format!("there is no member {member}")))?;
        fighter.evolve(tables, into).inspect(|_| self.note_owned(tables, into))
    }

    /// How far a quest has come, if it has begun.
    pub fn quest(&self, id: &str) -> Option<&QuestProgress> {
        self.quests.iter().find(|quest| quest.id == id)
    }

    /// Begins a quest at this step, or moves it there. A finished quest stays finished.
    pub fn set_quest_step(&mut self, id: &str, step: &str) {
        self.begin_quest(id).step = step.into();
    }

    /// Finishes a quest, whether or not it had begun.
    pub fn finish_quest(&mut self, id: &str) {
        self.begin_quest(id).is_done = true;
    }

    /// The hour, from 0 up to 24.
    pub fn hour(&self, rules: &Rules) -> f32 {
        (self.clock.unwrap_or(rules.start_hour.into()) as f32).rem_euclid(24.0)
    }

    /// The part of the day that it is.
    pub fn time_of_day(&self, rules: &Rules) -> TimeOfDay {
        TimeOfDay::at(self.hour(rules))
    }

    /// Sets the clock. Hours past 24 wrap round.
    pub fn set_hour(&mut self, hour: f64) {
        self.clock = Some(if hour.is_finite() { hour.rem_euclid(24.0) } else { 0.0 });
    }

    /// Moves the clock on by this much play, if the rules have a clock.
    pub fn pass_time(&mut self, rules: &Rules, time: Ticks) {
        if rules.day_minutes > 0.0 {
            let days = f64::from(time.0) / f64::from(Ticks::PER_SECOND * 60) / f64::from(rules.day_minutes);
            self.set_hour(self.clock.unwrap_or(rules.start_hour.into()) + days * 24.0);
        }
    }

    fn begin_quest(&mut self, id: &str) -> &mut QuestProgress {
        let index = self.quests.iter().position(|quest| quest.id == id).unwrap_or_else(|| {
            self.quests.push(QuestProgress { id: id.into(), ..QuestProgress::default() });
            self.quests.len() - 1
        });
        &mut self.quests[index]
    }

    fn has_room(&self, tables: &Tables) -> bool {
        self.members.len() < tables.rules.party_size
    }

    fn can_fight_without(&self, tables: &Tables, member: usize) -> bool {
        self.members.iter().enumerate().any(|(index, other)| index != member && other.can_fight(tables))
    }

    fn note_owned(&mut self, tables: &Tables, species: &str) {
        if !self.caught.contains(species) && tables.species.get(species).is_some_and(|species| !species.is_class) {
            self.seen.insert(species.into());
            self.caught.insert(species.into());
        }
    }
}
