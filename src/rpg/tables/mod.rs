//! What a designer writes: species, moves, items, foes and the rest, in RON files.

mod battle_look;
mod check;
mod effect;
mod encounters;
mod foes;
mod items;
mod load;
mod moves;
mod outline;
mod rules;
mod screens_look;
mod species;
mod stats;
mod table;
mod texts;
mod whole;

pub use battle_look::{BattleLook, View};
pub use check::{Faults, Mention};
pub use effect::{Effect, Target};
pub use encounters::{Chance, Encounter, Encounters, TimeOfDay};
pub use foes::{Recruit, Trainer, Troop, TroopEvent, When};
pub use items::{Item, Quest, Shop, Usable};
pub use moves::{Element, Motion, Move, Status};
pub use rules::{OnDefeat, Preset, Rules};
pub use screens_look::{MenuEntry, ScreensLook, TitleLook};
pub use species::{Curve, Evolution, Hero, Loot, Species};
pub use stats::{Amounts, Stat, Stats};
pub use table::{Key, Link, Record, Table};

pub(super) use stats::MOST_STATS;
pub(super) use texts::{attribute_key, step_key};

use super::formulas::Formulas;
use crate::{Assets, error::OrNote};
use check::Check;
use std::rc::Rc;

/// The folder that the tables are in.
pub(crate) const FOLDER: &str = "tables";

/// All of a game's tables, checked: whatever one record names is there. In a game they are `cx.tables()`.
///
/// ```
/// # use tallgrass::rpg::tables::Tables;
/// let tables = Tables::parse([(
///     "tables/all.ron",
///     r#"(
///         moves: {"nip": (name: "Nip", power: 40)},
///         species: {"vole": (name: "Vole", base: {"hp": 40, "attack": 50}, moves: [(1, "nip")])},
///     )"#,
/// )])?;
/// let (_, first_move) = &tables.species.find("vole")?.moves[0];
/// assert_eq!(tables.moves[first_move].power, 40);
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone)]
pub struct Tables {
    /// What holds for the whole game.
    pub rules: Rules,
    /// The stats. If none are written, they are `hp`, `attack`, `defence` and `speed`.
    pub stats: Table<Stat>,
    /// The elements.
    pub elements: Table<Element>,
    /// The statuses.
    pub statuses: Table<Status>,
    /// The moves.
    pub moves: Table<Move>,
    /// The species, and the classes.
    pub species: Table<Species>,
    /// The heroes.
    pub heroes: Table<Hero>,
    /// The items.
    pub items: Table<Item>,
    /// The encounter tables.
    pub encounters: Table<Encounters>,
    /// The trainers.
    pub trainers: Table<Trainer>,
    /// The troops.
    pub troops: Table<Troop>,
    /// The shops.
    pub shops: Table<Shop>,
    /// The quests.
    pub quests: Table<Quest>,
    /// The look of the battle screen.
    pub battle: BattleLook,
    /// The look of the other screens.
    pub screens: ScreensLook,
    /// The formulas that `rules` names. Assign your own to replace them.
    pub formulas: Rc<dyn Formulas>,
    pub(super) hp: Key<Stat>,
    pub(super) mp: Option<Key<Stat>>,
    /// Whether any move costs TP.
    pub(super) has_tp: bool,
    pub(super) speed: Option<Key<Stat>>,
    files: Vec<Mention>,
    nodes: Vec<Mention>,
}

impl Tables {
    /// Reads every `.ron` file in the folder `tables`, if there is one, and in the folders inside it.
    pub fn read(assets: &mut Assets) -> Result<Self, Faults> {
        let (tables, faults) = Self::salvage(assets);
        load::judge(tables, faults)
    }

    /// All that can be read, and every fault. If there are any, a link may lead to the wrong record or to none.
    pub(crate) fn salvage(assets: &mut Assets) -> (Self, Vec<crate::Error>) {
        let (mut files, mut faults) = (Vec::new(), Vec::new());
        let paths = if assets.has(FOLDER) { assets.find_all(FOLDER, "ron").or_note(&mut faults) } else { None };
        for path in paths.unwrap_or_default() {
            files.extend(assets.text(&path).or_note(&mut faults).map(|text| (path, text)));
        }
        (load::gather(&files, &mut faults), faults)
    }

    /// Reads pairs of a file's name and its text.
    pub fn parse(files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>) -> Result<Self, Faults> {
        let files = files.into_iter().map(|(name, text)| (name.as_ref().into(), text.as_ref().into()));
        let mut faults = Vec::new();
        load::judge(load::gather(&files.collect::<Vec<_>>(), &mut faults), faults)
    }

    /// The species that the index lists: all but the classes.
    pub fn index(&self) -> impl Iterator<Item = &Species> {
        self.species.iter().filter(|species| !species.is_class)
    }

    /// The pockets of the bag, in the order that items first name them.
    pub fn pockets(&self) -> Vec<&str> {
        distinct(self.items.iter().map(|item| item.pocket.as_str()))
    }

    /// What a move of this element does to this species, as a factor.
    pub fn effectiveness(&self, element: Key<Element>, target: &Species) -> f32 {
        let mut factor = 1.0;
        for other in target.elements.as_slice() {
            factor *= self.elements[element].against.get(other.key).unwrap_or(1.0);
        }
        factor
    }

    /// Every picture, sheet and sound that the tables name. Loading does not look for them.
    pub fn files(&self) -> &[Mention] {
        &self.files
    }

    /// Likewise every Yarn node.
    pub fn nodes(&self) -> &[Mention] {
        &self.nodes
    }
}

/// As if there were no files.
impl Default for Tables {
    fn default() -> Self {
        load::gather(&[], &mut Vec::new())
    }
}

impl std::fmt::Debug for Tables {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Tables").field("rules", &self.rules).finish_non_exhaustive()
    }
}

fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = rustc_hash::FxHashSet::default();
    names.filter(|name| seen.insert(*name)).collect()
}
