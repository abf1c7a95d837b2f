//! The three stock sets of formulas.

use super::{Beaten, Build, Formulas, Strike};
use crate::{
    Random,
    rpg::tables::{Curve, Move},
};

/// For monsters: stats scale with level, and damage with attack over defence.
#[derive(Clone, Copy, Debug, Default)]
pub struct StandardFormulas;

impl Formulas for StandardFormulas {}

/// For heroes: stats grow by a flat amount, with no IVs, and damage is attack minus half of defence.
#[derive(Clone, Copy, Debug, Default)]
pub struct PartyFormulas;

impl Formulas for PartyFormulas {
    fn stat(&self, build: &Build) -> u32 {
        (build.base + build.growth * build.level.saturating_sub(1) as f32) as u32
    }

    fn roll_iv(&self, _: &mut Random) -> u32 {
        0
    }

    fn xp_reward(&self, foe: &Beaten) -> u32 {
        foe.species.xp
    }

    fn stage_factor(&self, stage: i8) -> f32 {
        let steps = 1.0 + f32::from(stage.abs()) / 4.0;
        if stage < 0 { 1.0 / steps } else { steps }
    }

    /// A move's power is a percentage.
    fn damage(&self, strike: &Strike) -> u32 {
        let force = (strike.attack - strike.defence / 2.0) * strike.used.power as f32 / 100.0;
        ((force * strike.factor() * (0.9 + 0.2 * strike.luck)).round() as u32).max(1)
    }

    fn flee_chance(&self, speed: f32, foe_speed: f32, failures: u32) -> f32 {
        0.7 * speed.max(1.0) / foe_speed.max(1.0) + 0.15 * failures as f32
    }
}

/// Growth by dice, and attack minus defence with no luck. IVs run from 1 to 5, and usually belong to the species.
#[derive(Clone, Copy, Debug, Default)]
pub struct ClassicFormulas;

impl Formulas for ClassicFormulas {
    fn stat(&self, build: &Build) -> u32 {
        build.base as u32
    }

    fn roll_iv(&self, random: &mut Random) -> u32 {
        random.range(1..=5)
    }

    fn grows_by_luck(&self) -> bool {
        true
    }

    fn growth_heals(&self) -> bool {
        false
    }

    fn xp_needed(&self, _: Curve, level: u32) -> f32 {
        StandardFormulas.xp_needed(Curve::Square(3.75), level)
    }

    fn xp_reward(&self, foe: &Beaten) -> u32 {
        foe.ivs.saturating_mul(foe.level)
    }

    fn hit_chance(&self, _: &Move) -> f32 {
        1.0
    }

    fn critical_chance(&self, _: &Move) -> f32 {
        0.0
    }

    fn damage(&self, strike: &Strike) -> u32 {
        (((strike.attack - strike.defence) * strike.factor()) as u32).max(1)
    }

    fn tie_break(&self, is_foe: bool, _: &mut Random) -> u32 {
        u32::from(is_foe)
    }

    fn flee_chance(&self, _: f32, _: f32, _: u32) -> f32 {
        1.0
    }
}
