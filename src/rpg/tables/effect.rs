//! What moves and items do, and to whom.

use super::{Check, Link, Move, Stat, Status};
use serde::Deserialize;

/// Whom a move or an item is used on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum Target {
    /// One foe.
    Foe,
    /// Every foe on the field.
    Foes,
    /// One of the user's side who is standing.
    Ally,
    /// All of the user's side who are on the field.
    Allies,
    /// The user.
    User,
    /// One of the user's side who has fallen.
    Fallen,
}

impl Target {
    /// Whether it is the other side.
    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Foe | Self::Foes)
    }

    /// Whether the player picks one fighter.
    pub fn is_chosen(self) -> bool {
        matches!(self, Self::Foe | Self::Ally | Self::Fallen)
    }
}

/// One thing that a move or an item does to its target. A share or a chance runs from 0 to 1.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub enum Effect {
    /// Restores this much HP.
    Heal(u32),
    /// Restores this share of full HP.
    HealShare(f32),
    /// Restores this much MP.
    RestoreMp(u32),
    /// Restores this many uses of each move.
    RestoreUses(u32),
    /// Raises the fallen, with this share of full HP.
    Revive(f32),
    /// Takes this much HP, whatever the stats.
    Damage(u32),
    /// Ends a status.
    Cure(Link<Status>),
    /// Ends every harmful status.
    CureAll,
    /// Gives a status.
    Inflict {
        /// Which.
        status: Link<Status>,
        /// How likely it is.
        #[serde(default = "certain")]
        chance: f32,
    },
    /// Raises or lowers a stat until its owner leaves the field.
    Stage {
        /// Which.
        stat: Link<Stat>,
        /// By how many stages. They stop at 6 either way.
        by: i8,
        /// How likely it is.
        #[serde(default = "certain")]
        chance: f32,
        /// Whether it is the user's stat rather than the target's.
        #[serde(default)]
        on_user: bool,
    },
    /// Heals the user by this share of the damage done.
    Drain(f32),
    /// Hurts the user by this share of the damage done.
    Recoil(f32),
    /// Tries to catch a wild foe, with the chance multiplied by this.
    Catch(f32),
    /// Teaches a move, outside battle.
    Teach(Link<Move>),
    /// Raises a stat for good, outside battle.
    Boost {
        /// Which.
        stat: Link<Stat>,
        /// By how much.
        by: i32,
    },
    /// Ends a battle that can be fled from.
    Escape,
}

fn certain() -> f32 {
    1.0
}

impl Effect {
    /// Whether it restores or cures, which works the same in battle and out.
    pub(crate) fn mends(&self) -> bool {
        use Effect::*;
        matches!(self, Heal(_) | HealShare(_) | RestoreMp(_) | RestoreUses(_) | Revive(_) | Cure(_) | CureAll)
    }

    /// Whether it changes a fighter for good, which happens only outside battle.
    pub(crate) fn trains(&self) -> bool {
        matches!(self, Self::Teach(_) | Self::Boost { .. })
    }

    pub(super) fn is_for_items(&self) -> bool {
        self.trains() || matches!(self, Self::Catch(_))
    }

    pub(super) fn check(&mut self, check: &mut Check) {
        const FIELD: &str = "effects";
        match self {
            Self::HealShare(share) | Self::Revive(share) | Self::Drain(share) | Self::Recoil(share) => {
                check.range(FIELD, *share, 0..=1);
            }
            Self::Cure(status) => check.link(FIELD, status),
            Self::Inflict { status, chance } => {
                check.link(FIELD, status);
                check.range(FIELD, *chance, 0..=1);
            }
            Self::Stage { stat, by, chance, .. } => {
                check.link(FIELD, stat);
                check.range(FIELD, *by, -12..=12);
                check.range(FIELD, *chance, 0..=1);
                if matches!(stat.id(), "hp" | "mp") {
                    check.fault(FIELD, "`hp` and `mp` have no stages");
                }
            }
            Self::Catch(factor) => check.range(FIELD, *factor, 0..=1000),
            Self::Teach(taught) => check.link(FIELD, taught),
            Self::Boost { stat, by } => {
                check.link(FIELD, stat);
                check.range(FIELD, *by, -9999..=9999);
            }
            Self::RestoreMp(_) => check.link(FIELD, &mut Link::<Stat>::to("mp")),
            Self::Heal(_) | Self::RestoreUses(_) | Self::Damage(_) | Self::CureAll | Self::Escape => {}
        }
    }
}
