//! The `screens` section.

use super::{Check, Link, Species};
use serde::Deserialize;
use std::collections::BTreeMap;

/// The names that `sounds` may have.
const SOUNDS: &str = "menu buy use_item equip inn spotted game_over credits";

/// How the stock screens outside battle look and sound.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ScreensLook {
    /// The title screen.
    pub title: TitleLook,
    /// The picture behind the full screens. A small one repeats. With none, each has a pattern in its own colour.
    pub backdrop: Option<String>,
    /// What the field menu offers.
    pub menu: Vec<MenuEntry>,
    /// The sound for each thing that happens, by name.
    pub sounds: BTreeMap<String, String>,
    /// The lines of the credits.
    pub credits: Vec<String>,
    /// The picture behind them, in the place of the title's.
    pub credits_backdrop: Option<String>,
}

/// How the title screen looks and sounds.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TitleLook {
    /// The picture behind it.
    pub backdrop: Option<String>,
    /// The game's name as a picture.
    pub logo: Option<String>,
    /// The game's name in words, for when there is no logo.
    pub name: String,
    /// The music.
    pub music: Option<String>,
    /// Species that take turns to stand in the middle.
    pub parade: Vec<Link<Species>>,
}

/// A line of the field menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum MenuEntry {
    /// The party.
    Party,
    /// The items.
    Bag,
    /// The species seen and caught.
    Index,
    /// Equipment.
    Equip,
    /// Moves that work outside battle.
    Skills,
    /// The quest log.
    Quests,
    /// Saving.
    Save,
    /// The options.
    Options,
}

impl Default for ScreensLook {
    fn default() -> Self {
        let menu = vec![MenuEntry::Party, MenuEntry::Bag, MenuEntry::Save, MenuEntry::Options];
        let (title, backdrop, sounds, credits, credits_backdrop) = Default::default();
        Self { title, backdrop, menu, sounds, credits, credits_backdrop }
    }
}

impl ScreensLook {
    pub(super) fn check(&mut self, check: &mut Check) {
        check.files([&self.title.backdrop, &self.title.logo, &self.title.music].map(|file| ("title", file)));
        check.files([("backdrop", &self.backdrop), ("credits_backdrop", &self.credits_backdrop)]);
        check.links("title", &mut self.title.parade);
        check.sounds(&self.sounds, SOUNDS);
    }
}
