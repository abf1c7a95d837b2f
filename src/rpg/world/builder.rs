//! Setting the kit up.

use super::{daylight, hooks};
use crate::{
    Color, Result,
    rpg::{RpgGame, Tables, formulas::Formulas, screens::Screens},
    state::Context,
    story::World,
};
use std::rc::Rc;

/// The RPG kit, for [`App::rpg`](crate::App::rpg): the game's [`World`], and whatever it changes about the stock
/// rules and screens.
///
/// ```
/// # use tallgrass::{prelude::*, rpg::{Party, Rpg, screens::Title}, save::Saves, testing::Playtest};
/// # let map = r#"<map width="9" height="9" tilewidth="16" tileheight="16"><objectgroup>
/// #     <object name="start" x="8" y="8"/></objectgroup></map>"#;
/// # let tables = r#"(species: {"vole": (base: {"hp": 40})})"#;
/// # let yarn = "title: Arrival\ntrigger: autorun\nwhen: party_size() == 0\n---\n<<join vole 5>>\n===";
/// # let files = [("maps/home.tmx", map), ("tables/all.ron", tables), ("dialogue/home.yarn", yarn)];
/// # let assets = Assets::embedded(files.map(|(path, text)| (path, text.as_bytes())));
/// // The assets have a map, a table of species, and a node that starts the game with `<<join vole 5>>`.
/// let kit = Rpg::new(World::default());
/// let game = App::<Party>::new(Title::new("home")).assets(assets).rpg(kit).saves(Saves::overworld("home"));
///
/// let mut play = Playtest::new(game);
/// assert_eq!(play.choose("New game").wait(secs(2.0)).game().members[0].species, "vole");
/// ```
#[must_use = "give it to `App::rpg`"]
pub struct Rpg<G> {
    world: World<G>,
    screens: Screens<G>,
    formulas: Option<Rc<dyn Formulas>>,
    daylight: fn(f32) -> Color,
}

impl<G: RpgGame> Rpg<G> {
    /// The stock kit in this world, whose own hooks run before the kit's. If it has one for
    /// [`Action::Menu`](crate::input::Action::Menu), that takes the place of opening the field menu.
    pub fn new(world: World<G>) -> Self {
        Self { world, screens: Screens::new(), formulas: None, daylight: daylight::at }
    }

    /// Formulas of the game's own, in place of those that the tables name.
    pub fn formulas(self, formulas: impl Formulas) -> Self {
        Self { formulas: Some(Rc::new(formulas)), ..self }
    }

    /// Screens of the game's own, in place of stock ones.
    pub fn screens(self, screens: Screens<G>) -> Self {
        Self { screens, ..self }
    }

    /// The light of `outdoors` maps at each hour from 0 to 24. Full day is white.
    pub fn daylight(self, daylight: fn(f32) -> Color) -> Self {
        Self { daylight, ..self }
    }

    pub(crate) fn install(self, cx: &mut Context<G>) -> Result<()> {
        // The rest is set up even if the tables are at fault, for a check of the game to look at.
        let read = Tables::read(&mut cx.assets);
        let (mut tables, outcome) =
            read.map_or_else(|faults| (Tables::default(), Err(faults.into())), |tables| (tables, Ok(())));
        tables.formulas = self.formulas.unwrap_or(tables.formulas);
        cx.set_world(hooks::add_to(self.world, &tables, self.daylight));
        cx.set_tables(tables);
        cx.set_screens(self.screens);
        outcome
    }
}
