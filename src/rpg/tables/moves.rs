//! Moves, and the elements and statuses that they deal in.

use super::{Amounts, Check, Effect, Link, Stat, Target, table::record};
use crate::Color;
use serde::Deserialize;

/// A kind of move and of species, such as fire.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Element {
    /// Its id.
    #[serde(skip)]
    pub id: String,
    /// What the player reads.
    pub name: String,
    /// The colour of its label.
    pub color: Option<Color>,
    /// What its damage is multiplied by, for each element of the target. Any other is 1.
    pub against: Amounts<Element>,
    /// The statuses that a species of this element never gets.
    pub immune: Vec<Link<Status>>,
}

record!(Element, "element", name);

impl Element {
    fn check_fields(&mut self, check: &mut Check) {
        check.amounts("against", &mut self.against, 0..=100);
        check.links("immune", &mut self.immune);
    }
}

/// Something that stays with a fighter for a while, such as poison.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Status {
    /// Its id.
    #[serde(skip)]
    pub id: String,
    /// What the player reads.
    pub name: String,
    /// A few letters for beside an HP bar.
    pub short: String,
    /// The colour of its label.
    pub color: Option<Color>,
    /// The fewest and the most of its bearer's turns that it lasts. With none, it lasts until it is cured.
    pub turns: Option<(u32, u32)>,
    /// The share of full HP lost at the end of each turn. Below 0, it heals.
    pub damage: f32,
    /// The chance of losing each turn.
    pub skip: f32,
    /// What each stat is multiplied by.
    pub stats: Amounts<Stat>,
    /// Whether it stays after the battle.
    pub lasts: bool,
    /// Whether a hit ends it.
    pub wakes: bool,
    /// What the chance of catching its bearer is multiplied by.
    pub catch: Option<f32>,
    /// The sheet that plays on its bearer.
    pub animation: Option<String>,
    /// The sound that goes with that.
    pub sound: Option<String>,
}

record!(Status, "status", name);

impl Status {
    /// Whether it does its bearer more harm than good. `CureAll` ends only those that do.
    pub fn is_harmful(&self) -> bool {
        let stats: f32 = self.stats.iter().map(|(_, factor)| factor - 1.0).sum();
        self.skip > 0.0 || self.damage > 0.0 || (self.damage == 0.0 && stats <= 0.0)
    }

    fn check_fields(&mut self, check: &mut Check) {
        check.span("turns", self.turns.unwrap_or((1, 1)), 1..=9999);
        check.range("damage", self.damage, -1..=1);
        check.range("skip", self.skip, 0..=1);
        check.amounts("stats", &mut self.stats, 0..=100);
        check.range("catch", self.catch.unwrap_or(1.0), 0..=100);
        check.files([("animation", &self.animation), ("sound", &self.sound)]);
    }
}

/// An attack, a skill or a spell.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Move {
    /// Its id.
    #[serde(skip)]
    pub id: String,
    /// What the player reads.
    pub name: String,
    /// A line or two about it.
    pub description: String,
    /// Its element.
    pub element: Option<Link<Element>>,
    /// How hard it hits. At 0 it has only its effects.
    pub power: u32,
    /// How many times in 100 it hits a foe.
    pub accuracy: u32,
    /// How often it can be used between rests. With none, there is no limit.
    pub uses: Option<u32>,
    /// The MP that it costs.
    pub mp: u32,
    /// The TP that it costs, of 100 at most. Fighters gain TP by being hurt.
    pub tp: u32,
    /// A higher one goes first, whatever the speeds.
    pub priority: i32,
    /// The chance of a critical hit.
    pub critical: f32,
    /// The user's stat, if it has power.
    pub attack: Link<Stat>,
    /// The target's stat, if it has power.
    pub defence: Link<Stat>,
    /// The fewest and the most times that it strikes.
    pub hits: (u32, u32),
    /// Whom it is used on.
    pub target: Target,
    /// What it does to each target that it hits, after any damage.
    pub effects: Vec<Effect>,
    /// The sheet that shows it.
    pub animation: Option<String>,
    /// Where that sheet plays.
    pub motion: Motion,
    /// Its sound.
    pub sound: Option<String>,
}

record!(Move, "move", name, description);

/// Where a move's animation plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum Motion {
    /// On each target.
    #[default]
    OnTarget,
    /// Flying from the user to the target.
    Shoot,
    /// On the target, as the user leaps at it.
    Lunge,
    /// On the user.
    OnUser,
    /// Over the whole screen.
    Screen,
}

impl Default for Move {
    fn default() -> Self {
        Self {
            id: String::new(),
            name: String::new(),
            description: String::new(),
            element: None,
            power: 0,
            accuracy: 100,
            uses: None,
            mp: 0,
            tp: 0,
            priority: 0,
            critical: 0.06,
            attack: Link::to("attack"),
            defence: Link::to("defence"),
            hits: (1, 1),
            target: Target::Foe,
            effects: Vec::new(),
            animation: None,
            motion: Motion::OnTarget,
            sound: None,
        }
    }
}

impl Move {
    /// Whether it is any use outside a battle: it heals, revives or cures, and does not strike.
    pub fn works_on_field(&self) -> bool {
        self.power == 0 && !self.target.is_hostile() && self.effects.iter().any(Effect::mends)
    }

    fn check_fields(&mut self, check: &mut Check) {
        check.links("element", &mut self.element);
        check.range("power", self.power, 0..=9999);
        check.range("accuracy", self.accuracy, 1..=100);
        check.range("uses", self.uses.unwrap_or(1), 1..=9999);
        check.range("priority", self.priority, -99..=99);
        check.range("tp", self.tp, 0..=crate::rpg::Fighter::MAX_TP as i32);
        check.range("critical", self.critical, 0..=1);
        check.span("hits", self.hits, 1..=99);
        if self.power > 0 {
            check.link("attack", &mut self.attack);
            check.link("defence", &mut self.defence);
        }
        if self.mp > 0 {
            check.link("mp", &mut Link::<Stat>::to("mp"));
        }
        self.effects.iter_mut().for_each(|effect| effect.check(check));
        if self.effects.iter().any(Effect::is_for_items) {
            check.fault("effects", "only an item can have `Catch`, `Teach` or `Boost`");
        }
        check.files([("animation", &self.animation), ("sound", &self.sound)]);
    }
}
