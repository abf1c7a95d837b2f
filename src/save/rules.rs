//! What a game says about its saves.

use super::{Summary, file::SaveFile};
use crate::{
    Result,
    flags::Flags,
    input::Action,
    state::{Context, State, StateStack, name_of},
    story::Overworld,
};
use serde::{Serialize, de::DeserializeOwned};
use std::rc::Rc;

/// How a game is saved, for [`App::saves`](crate::App::saves).
///
/// ```
/// # use tallgrass::{prelude::*, save::Saves, testing::Playtest};
/// #[derive(Default, serde::Serialize, serde::Deserialize)]
/// struct Game {
///     floor: u32,
/// }
///
/// #[derive(Default)]
/// struct Tower;
///
/// impl State<Game> for Tower {
///     fn update(&mut self, cx: &mut Context<Game>) -> Result<()> {
///         if cx.input.pressed(Action::Up) {
///             cx.game.floor += 1;
///             cx.autosave();
///         }
///         Ok(())
///     }
/// }
///
/// let game = || App::new(Tower).saves(Saves::resuming(Tower::default));
/// let mut play = Playtest::new(game());
/// play.press(Action::Up);
///
/// let mut next_day = Playtest::with_storage(game(), play.context().storage.clone());
/// next_day.context_mut().load(tallgrass::save::Slot::Auto)?;
/// assert_eq!(next_day.wait(Ticks(1)).game().floor, 1);
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[must_use = "nothing is saved until this is given to `App::saves`"]
pub struct Saves<G = ()> {
    pub(super) home: Box<dyn Home<G>>,
    pub(super) slots: u16,
    pub(super) button: Option<Action>,
    pub(super) summary: Summarize<G>,
    pub(super) migrations: Vec<Migration>,
    /// These two keep serde's bounds off everything that only passes a game's data along.
    pub(super) write_game: fn(&G, &mut SaveFile) -> Result<()>,
    pub(super) read_game: fn(&SaveFile) -> Result<G>,
}

type Summarize<G> = Box<dyn Fn(&Context<G>, &mut Summary)>;
type Migration = Box<dyn Fn(&mut SaveFile, &mut Flags) -> Result<()>>;

/// Pushes the state that a loaded game goes on in.
pub(super) type Opener<G> = Box<dyn FnOnce(&mut Context<G>)>;

/// The state that a game is saved in and goes on in, and what that adds to a save.
pub(super) trait Home<G> {
    fn name(&self) -> &'static str;

    /// Whether all that it is doing can be saved.
    fn is_ready(&self, _: &Context<G>) -> bool {
        true
    }

    fn write(&self, _: &Context<G>, _: &mut SaveFile, _: &mut Summary) -> Result<()> {
        Ok(())
    }

    /// Does all that can fail before the running game is given up. It adds what is gone from the game to `missing`.
    fn read(&self, cx: &mut Context<G>, file: &mut SaveFile, missing: &mut Vec<String>) -> Result<Opener<G>>;

    /// The map to go to when there is no other.
    fn refuge(&self) -> Option<Overworld> {
        None
    }

    /// Whether it enters a loaded game as it does a new one, and so may start music and fades that have to be undone.
    fn enters_as_new(&self) -> bool {
        true
    }
}

/// A game's own state, which finds all that it needs in the game's data.
struct Own<G> {
    name: &'static str,
    push: Rc<Push<G>>,
}

type Push<G> = dyn Fn(&mut Context<G>);

impl<G: 'static> Home<G> for Own<G> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn read(&self, _: &mut Context<G>, _: &mut SaveFile, _: &mut Vec<String>) -> Result<Opener<G>> {
        let push = self.push.clone();
        Ok(Box::new(move |cx| push(cx)))
    }
}

impl<G: Serialize + DeserializeOwned + 'static> Saves<G> {
    /// For a game that is played in a state of its own. Loading closes every state, puts back `cx.game` and `cx.flags`,
    /// and opens the one that `state` makes, so keep whatever must last in those two.
    pub fn resuming<R: 'static, S: State<G, R>>(state: impl Fn() -> S + 'static) -> Self {
        Self::at_home(Own { name: name_of::<S>(), push: Rc::new(move |cx| _ = cx.push(state())) })
    }

    pub(super) fn at_home(home: impl Home<G> + 'static) -> Self {
        Self {
            home: Box::new(home),
            slots: 5,
            button: None,
            summary: Box::new(|_, _| {}),
            migrations: Vec::new(),
            write_game: |game, file| file.set("game", game),
            read_game: |file| file.get("game"),
        }
    }
}

impl<G: 'static> Saves<G> {
    /// How many slots the player has besides the autosave: 5 by default, and from 1 to 999.
    pub fn slots(self, count: u16) -> Self {
        Self { slots: count.clamp(1, 999), ..self }
    }

    /// Has `action` open the [`SaveScreen`](super::SaveScreen) whenever an autosave would not have to wait, which
    /// includes every line and choice of a map event's dialogue. Use an action of your own for that: in a message,
    /// [`Action::Menu`] opens the backlog.
    pub fn button(self, action: Action) -> Self {
        Self { button: Some(action), ..self }
    }

    /// Fills in a save's `place`, `place_key` and `detail`. In an overworld, the first two start as the map's title.
    pub fn summary(self, fill: impl Fn(&Context<G>, &mut Summary) + 'static) -> Self {
        Self { summary: Box::new(fill), ..self }
    }

    /// Raises the version of the game's data by one, and says how to get there from the version before. A save goes
    /// through each migration that was added after it was written, in order. Never remove or reorder one.
    ///
    /// ```
    /// # use tallgrass::{prelude::*, save::Saves};
    /// # use serde::{Deserialize, Serialize};
    /// # #[derive(Default)] struct Tower;
    /// # impl State<Game> for Tower {}
    /// #[derive(Deserialize)]
    /// struct First {
    ///     floor: u32,
    ///     gold: i32,
    /// }
    ///
    /// #[derive(Serialize, Deserialize)]
    /// struct Game {
    ///     floors_seen: Vec<u32>,
    /// }
    ///
    /// let saves = Saves::resuming(Tower::default).migration(|old: First, flags| {
    ///     flags.add_money(old.gold);
    ///     Game { floors_seen: (0..=old.floor).collect() }
    /// });
    /// ```
    pub fn migration<Old: DeserializeOwned, New: Serialize>(
        mut self,
        migrate: impl Fn(Old, &mut Flags) -> New + 'static,
    ) -> Self {
        self.migrations.push(Box::new(move |file, flags| {
            let new = migrate(file.get("game")?, flags);
            file.set("game", &new)
        }));
        self
    }

    pub(super) fn version(&self) -> u32 {
        1 + self.migrations.len() as u32
    }
}
