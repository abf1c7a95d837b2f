//! Trainers and troops.

use super::{Check, Hero, Item, Link, Move, Species, table::record};
use serde::Deserialize;

/// One of a trainer's or a troop's fighters.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Recruit {
    /// Its species.
    pub species: Link<Species>,
    /// Its level.
    #[serde(default = "first_level")]
    pub level: u32,
    /// Its moves. With none, it has those of its level.
    #[serde(default)]
    pub moves: Vec<Link<Move>>,
    /// Whether it keeps out of the battle until an event has it appear.
    #[serde(default)]
    pub hidden: bool,
}

fn first_level() -> u32 {
    1
}

fn check_team(team: &mut [Recruit], check: &mut Check) {
    if team.iter().all(|recruit| recruit.hidden) {
        check.needs("team", "the `team` needs someone who is not hidden");
    }
    for recruit in team {
        check.link("team", &mut recruit.species);
        check.level("team", recruit.level);
        check.links("team", &mut recruit.moves);
        check.once_each("team", recruit.moves.iter().map(Link::id));
    }
}

/// Someone who sends out a team, as many at a time as the player does. There is no fleeing or catching.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Trainer {
    /// Their id.
    #[serde(skip)]
    pub id: String,
    /// What the player reads.
    pub name: String,
    /// Their picture.
    pub picture: Option<String>,
    /// Their fighters, in the order sent out.
    pub team: Vec<Recruit>,
    /// What they pay when beaten.
    pub money: u32,
    /// What they may use in the battle, each once.
    pub items: Vec<Link<Item>>,
    /// What they say when beaten.
    pub defeat: String,
    /// The music, in place of the usual.
    pub music: Option<String>,
    /// The backdrop, in place of the map's.
    pub backdrop: Option<String>,
}

record!(Trainer, "trainer", name);

impl Trainer {
    fn check_fields(&mut self, check: &mut Check) {
        check_team(&mut self.team, check);
        check.range("money", self.money, 0..=9_999_999);
        check.links("items", &mut self.items);
        check.files([("picture", &self.picture), ("music", &self.music), ("backdrop", &self.backdrop)]);
    }
}

/// Foes who fight all at once.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Troop {
    /// Its id.
    #[serde(skip)]
    pub id: String,
    /// Its fighters. Events count them from 0.
    pub team: Vec<Recruit>,
    /// Whether the party may flee, as it may unless this is `false`.
    pub can_flee: Option<bool>,
    /// Whether they may be caught.
    pub can_catch: bool,
    /// The music, in place of the usual.
    pub music: Option<String>,
    /// The backdrop, in place of the map's.
    pub backdrop: Option<String>,
    /// Dialogue that runs during the battle.
    pub events: Vec<TroopEvent>,
}

record!(Troop, "troop");

/// Dialogue that interrupts a battle.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TroopEvent {
    /// When it runs.
    pub when: When,
    /// The Yarn node.
    pub script: String,
}

/// When a troop's event runs. Each runs once a battle, apart from `Every`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub enum When {
    /// Before this turn's actions are chosen. The first is 1.
    Turn(u32),
    /// Before each turn whose number divides by this.
    Every(u32),
    /// As soon as a foe has less than a share of its full HP, even if it has fallen.
    Hp {
        /// Its place in the team.
        foe: usize,
        /// The share.
        below: f32,
    },
    /// The same for a hero in the party.
    HeroHp {
        /// Which.
        hero: Link<Hero>,
        /// The share.
        below: f32,
    },
    /// As soon as this foe falls, and before the battle is won.
    Fallen(usize),
    /// As soon as this switch is on.
    Flag(String),
}

impl Troop {
    fn check_fields(&mut self, check: &mut Check) {
        check_team(&mut self.team, check);
        for event in &mut self.events {
            match &mut event.when {
                When::Turn(turn) | When::Every(turn) => check.range("events", *turn, 1..=10_000),
                When::Hp { below, .. } => check.range("events", *below, 0..=1),
                When::HeroHp { hero, below } => {
                    check.link("events", hero);
                    check.range("events", *below, 0..=1);
                }
                When::Fallen(_) | When::Flag(_) => {}
            }
            if let When::Hp { foe, .. } | When::Fallen(foe) = event.when
                && foe >= self.team.len()
            {
                check.needs("team", format!("an event is about foe {foe}, but the team counts from 0 and has no such"));
            }
            check.node("events", Some(&event.script));
        }
        check.files([("music", &self.music), ("backdrop", &self.backdrop)]);
    }
}
