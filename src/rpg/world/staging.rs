//! What a cutscene sets for as long as it lasts, and never gets to undo if a defeat or a fault cuts it short.

use super::notes::{BACKDROP, BATTLE_MUSIC, NO_ENCOUNTERS, NO_MENU, SHOWN, VICTORY_MUSIC, set_text};
use crate::{flags::Flags, save::NO_SAVING, state::Context, story::Site};

/// Each note, and the one that says what it was when the player last had control.
const BANS: [(&str, &str); 3] = [
    (NO_MENU, "menu forbidden before"),
    (NO_SAVING, "saving forbidden before"),
    (NO_ENCOUNTERS, "encounters forbidden before"),
];
const FILES: [(&str, &str); 3] = [
    (BATTLE_MUSIC, "battle music before"),
    (VICTORY_MUSIC, "victory music before"),
    (BACKDROP, "battle backdrop before"),
];
const FOLLOWERS_HIDDEN: &str = "followers hidden before";

/// Makes the way that things now stand the one to [go back](undo) to, unless it has yet to be undone.
pub(super) fn keep(site: &mut Site, flags: &mut Flags) {
    if site.is_cut_short {
        return;
    }
    let bans = BANS.map(|(now, before)| (before, flags.switch(now)));
    for (before, is_on) in bans.into_iter().chain([(FOLLOWERS_HIDDEN, site.company().is_hidden)]) {
        if flags.switch(before) != is_on {
            flags.set(before, is_on);
        }
    }
    for (now, before) in FILES {
        if flags.string(before) != flags.string(now) {
            flags.set(before, flags.string(now).to_owned());
        }
    }
}

/// What the cutscene has allowed stays allowed, as it may never be played again.
pub(super) fn undo<G: 'static>(cx: &mut Context<G>) {
    cx.hide_species();
    let flags = &mut cx.flags;
    set_text(flags, SHOWN, "");
    for (now, before) in BANS {
        if flags.switch(now) && !flags.switch(before) {
            flags.set(now, false);
        }
    }
    for (now, before) in FILES {
        let file = flags.string(before).to_owned();
        set_text(flags, now, &file);
    }
    if let Ok(site) = Site::of(&mut cx.site) {
        site.company().is_hidden &= flags.switch(FOLLOWERS_HIDDEN);
    }
}
