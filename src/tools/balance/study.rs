//! Which battles are played.

use super::{
    Results, Tally,
    bout::{Bout, Events},
    lineup::Lineup,
    results::Series,
};
use crate::{
    Error, Random, Result,
    flags::Flags,
    rpg::{
        Party, Tables,
        battle::Opponent,
        tables::{Effect, Item, Recruit},
    },
};
use indicatif::ProgressBar;
use std::{collections::BTreeSet, hash::Hasher, rc::Rc};

/// How many levels are tried on each side of an opponent's own.
const REACH: u32 = 3;
/// Higher ones are added until no more than this share of the battles is lost.
const SAFE: f64 = 0.1;
/// How many of the cheapest healing item the default bag holds.
const SUPPLIES: u32 = 3;

/// What was asked for. An empty list asks for the default.
pub(super) struct Plan {
    pub party: Vec<String>,
    pub bag: Option<Vec<(String, u32)>>,
    pub against: Vec<String>,
    pub levels: BTreeSet<u32>,
    pub count: u32,
    pub seed: u64,
    pub progress: ProgressBar,
}

impl Default for Plan {
    fn default() -> Self {
        let (party, bag, against, levels) = Default::default();
        Self { party, bag, against, levels, count: 200, seed: 0, progress: ProgressBar::hidden() }
    }
}

/// A game as it starts or is loaded, without its own Rust.
pub(super) struct Game {
    pub tables: Rc<Tables>,
    pub party: Party,
    pub flags: Flags,
    /// The arguments of each `<<join>>`.
    pub joins: Vec<Vec<String>>,
    pub is_saved: bool,
}

struct Study<'a> {
    plan: &'a Plan,
    tables: &'a Rc<Tables>,
    /// With its members if they fight as they were saved, and otherwise with none.
    party: Party,
    lineup: Lineup,
    bag: Flags,
}

pub(super) fn run(plan: &Plan, game: &Game, events: &mut Events) -> Result<Results> {
    let tables = &game.tables;
    let opponents = opponents(tables, &plan.against)?;
    if opponents.is_empty() {
        return Ok(Results::default());
    } else if plan.count == 0 {
        return Err(Error::new("the count of battles is 1 or more"));
    } else if let Some(level) = plan.levels.iter().find(|&&level| level == 0 || level > tables.rules.most_level) {
        return Err(Error::new(format!("a level is 1 to {}, not {level}", tables.rules.most_level)));
    }
    let lineup = if plan.party.is_empty() { Lineup::suggest(game) } else { Lineup::read(tables, &plan.party) }?;
    let mut party = Party { storage: Vec::new(), ..game.party.clone() };
    party.members.retain(|_| game.is_saved && plan.party.is_empty() && plan.levels.is_empty());
    party.heal(tables);
    let study = Study { plan, tables, party, lineup, bag: bag(plan, game)? };

    let ladders = Vec::from_iter(opponents.iter().map(|foe| study.levels(foe.levels.1)));
    plan.progress.set_length(ladders.iter().map(|levels| levels.len() as u64 * u64::from(plan.count)).sum());
    let mut series = Vec::new();
    for (Foe { id, kind, levels }, ladder) in opponents.into_iter().zip(ladders) {
        plan.progress.set_message(id.clone());
        let tallies = study.climb(&id, &ladder, events);
        series.push(Series { id, kind, foe_levels: levels, tallies });
    }
    let held = study.bag.items().filter(|(id, _)| tables.items.get(id).is_some_and(Item::works_in_battle));
    let bag = Vec::from_iter(held.map(|(id, count)| format!("{id}={count}"))).join(", ");
    Ok(Results { party: study.lineup.text(), bag, count: plan.count, seed: plan.seed, series })
}

impl Study<'_> {
    /// The levels that are sure to be tried against foes of up to `top`.
    fn levels(&self, top: u32) -> Vec<u32> {
        if let Some(saved) = self.party.members.iter().map(|member| member.level).max() {
            return vec![saved];
        } else if !self.plan.levels.is_empty() {
            return self.plan.levels.iter().copied().collect();
        }
        let most = self.tables.rules.most_level;
        let middle = top.max(self.lineup.first_level()).min(most);
        let step = (middle / 8).max(1);
        let levels = (0..=2 * REACH).filter_map(|rung| (middle + rung * step).checked_sub(REACH * step));
        levels.filter(|level| (1..=most).contains(level)).collect()
    }

    /// Unless the levels were chosen, it goes on in ever longer strides until the opponent is no threat.
    fn climb(&self, id: &str, levels: &[u32], events: &mut Events) -> Result<Vec<Tally>> {
        let mut tallies = levels.iter().map(|&level| self.tally(id, level, events)).collect::<Result<Vec<_>>>()?;
        let (most, is_open) =
            (self.tables.rules.most_level, self.plan.levels.is_empty() && self.party.members.is_empty());
        while let [.., before, last] = tallies[..]
            && (is_open && last.lost > SAFE && last.level < most)
        {
            self.plan.progress.inc_length(self.plan.count.into());
            tallies.push(self.tally(id, (last.level + 2 * (last.level - before.level)).min(most), events)?);
        }
        Ok(tallies)
    }

    fn tally(&self, id: &str, level: u32, events: &mut Events) -> Result<Tally> {
        // A stream of its own, so that it comes out the same whatever else is played.
        let mut seed = fnv::FnvHasher::default();
        [&self.plan.seed.to_le_bytes()[..], &level.to_le_bytes(), id.as_bytes()].iter().for_each(|it| seed.write(it));
        let (tables, mut seeds, mut sums) =
            (self.tables, Random::new(seed.finish()), Tally { level, ..Tally::default() });
        for _ in 0..self.plan.count {
            let (mut party, mut random) = (self.party.clone(), seeds.fork());
            if party.members.is_empty() {
                party.members = self.lineup.make(tables, level, &mut random)?;
            }
            if tables.rules.day_minutes > 0.0 {
                party.set_hour(random.range(0.0..24.0));
            }
            let time = party.time_of_day(&tables.rules);
            let opponent = Opponent::named(tables, id, time, &mut random)?;
            Bout::new(tables, party, opponent, self.bag.clone(), random).play(tables, events, &mut sums)?;
        }
        self.plan.progress.inc(self.plan.count.into());
        Ok(sums.mean_of(self.plan.count))
    }
}

struct Foe {
    id: String,
    kind: &'static str,
    /// Its lowest and its highest.
    levels: (u32, u32),
}

/// Those that were asked for, or else all that can be fought, the weakest of each kind first.
fn opponents(tables: &Tables, asked: &[String]) -> Result<Vec<Foe>> {
    let of_team = |team: &[Recruit]| Vec::from_iter(team.iter().map(|recruit| recruit.level));
    let wild = tables.encounters.iter().map(|table| {
        let rows = table.foes.iter().filter(|row| row.weight > 0).flat_map(|row| match &row.troop {
            Some(troop) => of_team(&tables.troops[troop].team),
            None => vec![row.levels.0, row.levels.1],
        });
        (&table.id, "encounter table", rows.collect::<Vec<_>>())
    });
    let trainers = tables.trainers.iter().map(|trainer| (&trainer.id, "trainer", of_team(&trainer.team)));
    let troops = tables.troops.iter().map(|troop| (&troop.id, "troop", of_team(&troop.team)));
    let mut all = Vec::from_iter(wild.chain(trainers).chain(troops).filter_map(|(id, kind, levels)| {
        Some(Foe { id: id.clone(), kind, levels: (*levels.iter().min()?, *levels.iter().max()?) })
    }));
    if let Some(id) = asked.iter().find(|&id| all.iter().all(|foe| foe.id != *id)) {
        return Err(match tables.encounters.get(id) {
            Some(_) => Error::new(format!("the encounter table `{id}` has no foes")),
            None => Error::unknown("trainer, troop or encounter table", id, all.iter().map(|foe| &foe.id)),
        });
    }
    all.retain(|foe| asked.is_empty() || asked.contains(&foe.id));
    all.sort_by_key(|foe| (asked.iter().position(|id| *id == foe.id), foe.kind, foe.levels.1));
    Ok(all)
}

/// The flags that each battle begins with.
fn bag(plan: &Plan, game: &Game) -> Result<Flags> {
    let heals = |item: &&Item| {
        let is_healing = |effect: &Effect| matches!(effect, Effect::Heal(_) | Effect::HealShare(_));
        item.price > 0 && !item.key && item.works_in_battle() && item.effects.iter().any(is_healing)
    };
    let cheapest = game.tables.items.iter().filter(heals).min_by_key(|item| item.price);
    let mut bag = game.flags.clone();
    let items = match &plan.bag {
        Some(items) => items.clone(),
        None if game.is_saved => return Ok(bag),
        None => Vec::from_iter(cheapest.map(|item| (item.id.clone(), SUPPLIES))),
    };
    game.flags.items().for_each(|(id, _)| bag.add_items(id, i32::MIN));
    for (id, count) in items {
        bag.add_items(&game.tables.items.find(&id)?.id, count.try_into().unwrap_or(i32::MAX));
    }
    Ok(bag)
}
