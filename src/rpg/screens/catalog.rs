//! Putting a game's own screens in the place of stock ones.

use crate::{
    Color, Result, Ticks,
    state::{Context, Replacement, ScriptEnd, State, StateStack},
    ui::Backlog,
};
use std::rc::Rc;

/// How long the title takes to come back, and the music of the game to die away.
const FADE: Ticks = Ticks(30);

pub(super) type Hook<G> = Rc<dyn Fn(&mut Context<G>) -> Result<()>>;

/// What a game changes about the stock screens: any that it replaces, and entries that it adds to the field menu.
///
/// ```
/// # use tallgrass::{prelude::*, rpg::{Party, screens::{Screens, ShopScreen}}};
/// # struct Bazaar(String);
/// # impl State<Party> for Bazaar {}
/// # struct WorldMap;
/// # impl State<Party> for WorldMap {}
/// let screens = Screens::<Party>::new()
///     .replace(|stock: ShopScreen| Bazaar(stock.shop))
///     .entry("Map", |cx| _ = cx.push(WorldMap));
/// ```
#[must_use = "this does nothing until it is given to `Rpg::screens`"]
pub struct Screens<G> {
    replacements: Vec<Replacement>,
    pub(super) entries: Vec<(String, Hook<G>)>,
    title: Option<Hook<G>>,
}

impl<G> Default for Screens<G> {
    fn default() -> Self {
        Self { replacements: Vec::new(), entries: Vec::new(), title: None }
    }
}

impl<G> Clone for Screens<G> {
    fn clone(&self) -> Self {
        Self { replacements: self.replacements.clone(), entries: self.entries.clone(), title: self.title.clone() }
    }
}

impl<G: 'static> Screens<G> {
    /// The stock screens, as they are.
    pub fn new() -> Self {
        Self::default()
    }

    /// Has [`Context::open`] open what `make` makes whenever it is given an `S`, whose public fields say what is wanted.
    /// The new screen owes the same result.
    pub fn replace<R: 'static, S: State<G, R>, T: State<G, R>>(mut self, make: impl Fn(S) -> T + 'static) -> Self {
        self.replacements.push(Replacement::new::<G, R, S, T>(make));
        self
    }

    /// Adds an entry to the field menu, before Save and Options. `label` is a [word](crate::Translation::word), so "Map"
    /// translates as `ui-map`.
    pub fn entry<T: ScriptEnd>(mut self, label: &str, chosen: impl Fn(&mut Context<G>) -> T + 'static) -> Self {
        self.entries.push((label.into(), Rc::new(move |cx| chosen(cx).into_result())));
        self
    }

    /// Names the state that [`Context::return_to_title`] opens, for a game that does not start with the stock
    /// [`Title`](super::Title).
    pub fn title<T: State<G>>(self, make: impl Fn() -> T + 'static) -> Self {
        let open = move |cx: &mut Context<G>| {
            cx.open(make());
            Ok(())
        };
        Self { title: Some(Rc::new(open)), ..self }
    }
}

impl<G: 'static> Context<G> {
    /// Says which screens are replaced from now on.
    pub fn set_screens(&mut self, mut screens: Screens<G>) {
        screens.title = screens.title.or(self.screens().title);
        self.replacements = screens.replacements.clone();
        self.screens = Some(Box::new(screens));
    }

    /// Closes every state, ends the screen's effects and the sound, and opens the title. A game that has no title ends.
    pub fn return_to_title(&mut self) {
        self.clear();
        self.push(Sweep);
    }

    pub(super) fn screens(&self) -> Screens<G> {
        self.screens.as_ref().and_then(|screens| screens.downcast_ref()).cloned().unwrap_or_default()
    }

    /// Makes this the title to return to, unless the game has named one.
    pub(super) fn offer_title<T: State<G> + Clone>(&mut self, title: T) {
        let screens = self.screens();
        if screens.title.is_none() {
            self.set_screens(screens.title(move || title.clone()));
        }
    }
}

/// Takes the screen and the speakers from the game, and fades in from black.
pub(super) fn take_over<G: 'static>(cx: &mut Context<G>, fade: Ticks) {
    cx.screen.clear();
    cx.screen.fade_out(Color::BLACK, Ticks(0));
    cx.screen.fade_in(fade);
    cx.audio.stop_music(fade);
    cx.audio.stop_ambience(fade);
}

/// Clears up after a game, and opens the title. As a state it comes after the last turn of every script.
struct Sweep;

impl<G: 'static> State<G> for Sweep {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        take_over(cx, FADE);
        cx.audio.stop_jingle(FADE);
        cx.backlog = Backlog::default();
        cx.pop();
        cx.screens().title.map_or(Ok(()), |open| open(cx))
    }
}
