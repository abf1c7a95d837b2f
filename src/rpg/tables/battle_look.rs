//! The `battle` section.

use super::Check;
use serde::Deserialize;
use std::collections::BTreeMap;

/// The names that `sounds` may have.
const SOUNDS: &str = "encounter hit strong_hit weak_hit miss faint run xp level_up send_out throw wobble caught \
                      break_free stat_up stat_down heal evolved guard";

/// How the battle screen looks and sounds.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct BattleLook {
    /// Where the two sides stand.
    pub view: View,
    /// The picture behind them, unless the map or the foe has its own.
    pub backdrop: Option<String>,
    /// The ground under each fighter.
    pub platform: Option<String>,
    /// The player's picture from behind.
    pub player: Option<String>,
    /// The music.
    pub music: Option<String>,
    /// The music against a trainer.
    pub trainer_music: Option<String>,
    /// The music after a win.
    pub victory: Option<String>,
    /// The music after a loss.
    pub defeat: Option<String>,
    /// The music of an evolution.
    pub evolution: Option<String>,
    /// The sound for each thing that happens, by name.
    pub sounds: BTreeMap<String, String>,
}

/// Where the two sides of a battle stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum View {
    /// The party is seen from behind.
    #[default]
    Facing,
    /// The foes are on the left and the party on the right.
    Side,
}

impl BattleLook {
    pub(super) fn check(&mut self, check: &mut Check) {
        check.files([
            ("backdrop", &self.backdrop),
            ("platform", &self.platform),
            ("player", &self.player),
            ("music", &self.music),
            ("trainer_music", &self.trainer_music),
            ("victory", &self.victory),
            ("defeat", &self.defeat),
            ("evolution", &self.evolution),
        ]);
        check.sounds(&self.sounds, SOUNDS);
    }
}
