//! The variables in which the kit keeps small things, so that a save holds them. No Yarn variable has a space.

use crate::flags::Flags;

/// How the last battle ended.
pub(super) const OUTCOME: &str = "battle outcome";
/// How many more steps are free of encounters.
pub(super) const SAFE_STEPS: &str = "safe steps";
pub(super) const NO_ENCOUNTERS: &str = "encounters forbidden";
pub(super) const NO_MENU: &str = "menu forbidden";
/// What stands in for the usual music and picture of a battle.
pub(super) const BATTLE_MUSIC: &str = "battle music";
pub(super) const VICTORY_MUSIC: &str = "victory music";
pub(super) const BACKDROP: &str = "battle backdrop";
/// The id of the species whose picture is up.
pub(super) const SHOWN: &str = "shown species";
/// What the player answered at the last inn, and at the last breeder.
pub(super) const STAYED: &str = "stayed at the inn";
pub(super) const BRED: &str = "bred a child";
/// The files that played when the respawn place was set, if its map names none of its own.
pub(super) const RESPAWN_MUSIC: &str = "respawn music";
pub(super) const RESPAWN_AMBIENCE: &str = "respawn ambience";

/// A note that has always been blank stays out of the save.
pub(super) fn set_text(flags: &mut Flags, note: &str, text: &str) {
    if flags.string(note) != text {
        flags.set(note, text);
    }
}
