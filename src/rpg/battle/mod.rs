//! Battles as plain data: actions and random numbers go in, and events come out.

mod changes;
mod choices;
mod chooser;
mod combatant;
mod deeds;
mod effects;
mod event;
mod mending;
mod opponent;
mod spoils;
mod turn;

pub use combatant::Combatant;
pub use event::{BattleAction, BattleEvent, Cause, Outcome, Prompt, Side, Who};
pub use opponent::Opponent;
pub use spoils::{Gain, Spoils};

use super::{
    Fighter, Party, Tables,
    tables::{Item, Key, Link, Species, Trainer, Troop},
};
use combatant::Presence;
use std::{ops::Index, rc::Rc};
use turn::{Phase, Plan};

/// A battle, with nothing to do with the screen. `battle[who]` is a fighter as it now stands.
///
/// Do what [`Battle::prompt`] asks until it is over, and then [`Battle::finish`] it. The party is untouched until then.
///
/// ```
/// # use tallgrass::{Random, flags::Flags, rpg::{*, battle::*, tables::Tables}};
/// # let tables = Tables::parse([("t.ron", r#"(species: {"vole": (base: {"hp": 40, "attack": 50}, xp: 50)})"#)])?;
/// # let (tables, mut bag, mut random) = (std::rc::Rc::new(tables), Flags::default(), Random::new(1));
/// let mut party = Party::default();
/// party.join(&tables, Fighter::new(&tables, "vole", 9, &mut random)?);
/// let foe = Opponent::wild(Fighter::new(&tables, "vole", 2, &mut random)?);
///
/// let mut battle = Battle::new(&tables, &party, foe);
/// loop {
///     match battle.prompt() {
///         Prompt::Advance => println!("{:?}", battle.advance(&mut bag, &mut random)),
///         Prompt::Action(who) | Prompt::Replacement(who) => {
///             let action = battle.suggest(who, &bag, &mut random);
///             battle.choose(action, &bag)?;
///         }
///         Prompt::Over(_) => break,
///     }
/// }
/// assert_eq!(battle.finish(&mut party, &mut bag, &mut random).outcome, Outcome::Won);
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Battle {
    tables: Rc<Tables>,
    /// Each side's fighters as they came in, and as they now stand.
    fighters: [Vec<Fighter>; 2],
    teams: [Vec<Combatant>; 2],
    trainer: Option<Key<Trainer>>,
    troop: Option<Key<Troop>>,
    can_flee: bool,
    can_catch: bool,
    /// The items that the trainer has left.
    stock: Vec<Key<Item>>,
    phase: Phase,
    prompt: Prompt,
    turn: u32,
    /// This turn's actions: as chosen, and then sorted with the next one last.
    plans: Vec<Plan>,
    /// Actions that a script has ordered, first to last.
    forced: Vec<(Who, BattleAction)>,
    /// The turn in which each of the troop's events last ran, or 0.
    ran_in: Vec<u32>,
    failed_escapes: u32,
    /// What foes were before they transformed.
    shed_forms: Vec<Key<Species>>,
    events: Vec<BattleEvent>,
    /// How many of `events` the caller has had.
    given: usize,
}

impl Battle {
    /// A battle that is about to begin. A fighter whose species the tables lack takes no part.
    pub fn new(tables: &Rc<Tables>, party: &Party, opponent: Opponent) -> Self {
        let trainer = opponent.trainer.and_then(|id| tables.trainers.key(&id));
        let troop = opponent.troop.and_then(|id| tables.troops.key(&id));
        let resolve = |team: &[Fighter]| Vec::from_iter(team.iter().map(|fighter| Combatant::new(tables, fighter)));
        let mut teams = [resolve(&party.members), resolve(&opponent.team)];
        let recruits = trainer.map(|key| &tables.trainers[key].team).or(troop.map(|key| &tables.troops[key].team));
        for (foe, _) in teams[1].iter_mut().zip(recruits.into_iter().flatten()).filter(|(_, recruit)| recruit.hidden) {
            foe.presence = Presence::Hidden;
        }
        Self {
            tables: tables.clone(),
            fighters: [party.members.clone(), opponent.team],
            trainer,
            troop,
            can_flee: opponent.can_flee,
            can_catch: opponent.can_catch,
            stock: trainer.iter().flat_map(|&key| &tables.trainers[key].items).map(Link::key).collect(),
            phase: Phase::Opening,
            prompt: Prompt::Advance,
            turn: 1,
            plans: Vec::with_capacity(teams[0].len() + teams[1].len()),
            teams,
            forced: Vec::new(),
            ran_in: vec![0; troop.map_or(0, |key| tables.troops[key].events.len())],
            failed_escapes: 0,
            shed_forms: Vec::new(),
            events: Vec::with_capacity(16),
            given: 0,
        }
    }

    /// What it is waiting for.
    pub fn prompt(&self) -> Prompt {
        self.prompt
    }

    /// The tables that it began with, which all its keys point into.
    pub fn tables(&self) -> &Rc<Tables> {
        &self.tables
    }

    /// The turn that is being chosen or played. The first is 1.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// The trainer, if it is against one.
    pub fn trainer(&self) -> Option<&Trainer> {
        self.trainer.map(|key| &self.tables.trainers[key])
    }

    /// The troop, if it is against one.
    pub fn troop(&self) -> Option<&Troop> {
        self.troop.map(|key| &self.tables.troops[key])
    }

    /// The Yarn node of a [`BattleEvent::Script`].
    pub fn script(&self, event: usize) -> Option<&str> {
        Some(&self.troop()?.events.get(event)?.script)
    }

    /// Whether the party may try to flee.
    pub fn can_flee(&self) -> bool {
        self.can_flee
    }

    /// Everyone on one side, on the field or not.
    pub fn team(&self, side: Side) -> impl Iterator<Item = Who> + Clone + use<> {
        (0..self.teams[side as usize].len()).map(move |index| Who { side, index })
    }

    /// Those of one side who are standing on the field.
    pub fn active(&self, side: Side) -> impl Iterator<Item = Who> + Clone {
        self.team(side).filter(|&who| self[who].is_active())
    }

    /// A fighter as it now stands, if there is such a one.
    pub fn get(&self, who: Who) -> Option<&Combatant> {
        self.teams[who.side as usize].get(who.index)
    }

    /// A copy of a fighter as it now stands, for its name, its pictures or a summary.
    ///
    /// # Panics
    /// If there is no such fighter.
    pub fn fighter(&self, who: Who) -> Fighter {
        let mut fighter = self.fighters[who.side as usize][who.index].clone();
        self[who].store(&self.tables, &mut fighter);
        fighter
    }

    fn at(&mut self, who: Who) -> &mut Combatant {
        &mut self.teams[who.side as usize][who.index]
    }

    /// The first of one side who passes a test.
    fn first(&self, side: Side, test: impl Fn(&Combatant) -> bool) -> Option<Who> {
        Some(Who { side, index: self.teams[side as usize].iter().position(test)? })
    }
}

impl Index<Who> for Battle {
    type Output = Combatant;

    fn index(&self, who: Who) -> &Combatant {
        &self.teams[who.side as usize][who.index]
    }
}
