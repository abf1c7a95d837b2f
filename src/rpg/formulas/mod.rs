//! The arithmetic of growth and battle, which a game can replace.

mod presets;

pub use presets::{ClassicFormulas, PartyFormulas, StandardFormulas};

use super::{
    battle::{Battle, BattleAction, Who},
    tables::{Curve, Move, Species},
};
use crate::Random;

/// The highest IV under the standard formulas.
const MOST_IV: u32 = 15;

/// What one stat of one fighter is worked out from.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Build<'a> {
    /// The stat's id.
    pub stat: &'a str,
    /// The species' `base`.
    pub base: f32,
    /// The species' `growth`.
    pub growth: f32,
    /// The fighter's IV.
    pub iv: u32,
    /// The fighter's level.
    pub level: u32,
}

/// One strike of a move.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Strike<'a> {
    /// The move.
    pub used: &'a Move,
    /// The user's level.
    pub level: u32,
    /// The user's stat, after stages and statuses.
    pub attack: f32,
    /// The target's, likewise.
    pub defence: f32,
    /// The factor from the chart of elements. At 0 there is no strike.
    pub effectiveness: f32,
    /// Whether the user has the move's element.
    pub is_own_element: bool,
    /// Whether it is a critical hit.
    pub is_critical: bool,
    /// Whether the target is guarding.
    pub is_guarded: bool,
    /// From 0 for the weakest such strike to 1 for the strongest. A fighter weighing its moves takes 0.5.
    pub luck: f32,
}

/// A beaten foe.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Beaten<'a> {
    /// Its species.
    pub species: &'a Species,
    /// Its level.
    pub level: u32,
    /// The sum of its IVs.
    pub ivs: u32,
    /// Whether a trainer sent it out.
    pub is_trained: bool,
}

/// The arithmetic of growth and battle. Each method's default is the [`StandardFormulas`] rule.
///
/// ```
/// # use tallgrass::{Random, rpg::{Fighter, formulas::*, tables::Tables}};
/// struct Gentle;
///
/// impl Formulas for Gentle {
///     fn damage(&self, strike: &Strike) -> u32 {
///         StandardFormulas.damage(strike).min(20)
///     }
///
///     fn stat(&self, build: &Build) -> u32 {
///         build.base as u32 + build.level
///     }
/// }
///
/// // A game gives it to `Rpg::formulas` instead.
/// let mut tables = Tables::parse([("t.ron", r#"(species: {"vole": (base: {"hp": 40})})"#)])?;
/// tables.formulas = std::rc::Rc::new(Gentle);
/// assert_eq!(Fighter::new(&tables, "vole", 5, &mut Random::new(1))?.hp, 45);
/// # Ok::<(), tallgrass::Error>(())
/// ```
pub trait Formulas: 'static {
    /// A stat, before equipment and what has been gained for good.
    fn stat(&self, build: &Build) -> u32 {
        let grown = ((2.0 * build.base + build.iv as f32) * build.level as f32 / 100.0) as u32;
        grown.saturating_add(if build.stat == "hp" { build.level.saturating_add(10) } else { 5 })
    }

    /// One IV of a new fighter.
    fn roll_iv(&self, random: &mut Random) -> u32 {
        random.range(0..=MOST_IV)
    }

    /// One IV of a child: either parent's, or one time in five a new one.
    fn inherit_iv(&self, parents: [u32; 2], random: &mut Random) -> u32 {
        if random.chance(0.2) { self.roll_iv(random) } else { parents[usize::from(random.chance(0.5))] }
    }

    /// Whether each level calls [`Formulas::roll_gain`].
    fn grows_by_luck(&self) -> bool {
        false
    }

    /// What one level adds for good to a stat with this IV: 1 for each of three dice that shows the IV or less.
    fn roll_gain(&self, iv: u32, random: &mut Random) -> u32 {
        (0..3).map(|_| u32::from(random.range(1..=6) <= iv)).sum()
    }

    /// Whether what a level adds to full HP and MP is also added to what is left.
    fn growth_heals(&self) -> bool {
        true
    }

    /// The XP from this level to the next.
    fn xp_needed(&self, curve: Curve, level: u32) -> f32 {
        let level = level as f32;
        let medium = 3.0 * level * (level + 1.0) + 1.0;
        match curve {
            Curve::Fast => (medium * 0.8).round(),
            Curve::Medium => medium,
            Curve::Slow => (medium * 1.25).round(),
            Curve::Square(factor) => factor * level * level,
        }
    }

    /// The XP for each member who faced a foe.
    fn xp_reward(&self, foe: &Beaten) -> u32 {
        (foe.species.xp as f32 * foe.level as f32 / 7.0 * if foe.is_trained { 1.5 } else { 1.0 }).ceil() as u32
    }

    /// What a stat is multiplied by at a stage from -6 to 6.
    fn stage_factor(&self, stage: i8) -> f32 {
        let steps = 1.0 + f32::from(stage.abs()) / 2.0;
        if stage < 0 { 1.0 / steps } else { steps }
    }

    /// The chance that a move hits a foe.
    fn hit_chance(&self, used: &Move) -> f32 {
        used.accuracy as f32 / 100.0
    }

    /// The chance that a strike is critical.
    fn critical_chance(&self, used: &Move) -> f32 {
        used.critical
    }

    /// The HP that one strike takes.
    fn damage(&self, strike: &Strike) -> u32 {
        let force =
            (0.4 * strike.level as f32 + 2.0) * strike.used.power as f32 * strike.attack / strike.defence.max(1.0);
        let own = if strike.is_own_element { 1.5 } else { 1.0 };
        (((force / 50.0 + 2.0) * own * strike.factor() * (0.85 + 0.15 * strike.luck)) as u32).max(1)
    }

    /// What settles a tie in priority and speed: the higher goes first.
    fn tie_break(&self, _is_foe: bool, random: &mut Random) -> u32 {
        random.range(0..=u32::from(u16::MAX))
    }

    /// The TP that comes of losing this share of one's full HP.
    fn tp_gain(&self, lost: f32) -> i32 {
        (50.0 * lost).ceil() as i32
    }

    /// The chance of fleeing, from the fastest on each side and the tries that have failed. It is certain for the faster.
    fn flee_chance(&self, speed: f32, foe_speed: f32, failures: u32) -> f32 {
        if speed >= foe_speed { 1.0 } else { 0.75 * speed / foe_speed + 0.15 * failures as f32 }
    }

    /// The chance of a catch. `rate` is the species' `catch` times the item's and the statuses', and `health` is the
    /// share of HP left.
    fn catch_chance(&self, rate: f32, health: f32) -> f32 {
        rate * (1.5 - health)
    }

    /// A foe's action for this turn. With none, or one that is not allowed, it does as [`Battle::suggest`] says.
    fn foe_action(&self, _battle: &Battle, _foe: Who, _random: &mut Random) -> Option<BattleAction> {
        None
    }
}

impl Strike<'_> {
    /// The effectiveness, times 1.5 if it is critical, and halved if it is guarded.
    pub fn factor(&self) -> f32 {
        self.effectiveness * if self.is_critical { 1.5 } else { 1.0 } * if self.is_guarded { 0.5 } else { 1.0 }
    }
}
