//! Playing a game's battles by the thousand, to see how hard each is.

mod bout;
mod chart;
mod command;
mod lineup;
mod results;
mod study;

pub use results::{Results, Tally};

pub(super) use command::{Options, run};

use crate::{
    App, Result, Storage,
    flags::Value,
    rpg::{Party, battle::Outcome},
    save::{Files, Slot},
    state::Context,
    story::commands::Commands,
};
use bout::Bout;
use serde::Serialize;
use std::mem::{swap, take};
use study::{Game, Plan};

/// The commands of the kit and of saves that open a screen or need a map.
const FOR_SHOW: &str = "ask_name autosave breed credits hide_species inn open_bag open_index open_load_screen \
                        open_menu open_party open_save_screen open_storage respawn_at shop show_species title";

/// Plays seeded battles through a game's own rules and troop events, with nothing shown, and tallies them by opponent
/// and party level. Both sides do as [`Battle::suggest`](crate::rpg::battle::Battle::suggest) says.
///
/// ```no_run
/// # use tallgrass::{prelude::*, rpg::Party, tools::Balance};
/// # fn game() -> App<Party> { App::new(Overworld::new("home")) }
/// let results = Balance::new(game).party(["tam+iron_sword", "mira"]).against(["warden"]).levels([8]).play()?;
/// assert!((0.4..=0.9).contains(&results.get("warden", 8)?.won), "{results}");
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[must_use = "no battle is played until `Balance::play` is called"]
pub struct Balance<G> {
    app: App<G>,
    plan: Plan,
    save: Option<(Storage, Slot)>,
}

impl<G: Default + Serialize + 'static> Balance<G> {
    /// For the game that `game` makes: every opponent, at levels around its own, with the party that its files suggest.
    pub fn new(game: impl FnOnce() -> App<G>) -> Self {
        Self { app: game(), plan: Plan::default(), save: None }
    }

    /// Who fights. Each is a hero or a species, with any equipment after a `+`, as in `"tam+iron_sword"`. Of several
    /// between slashes, as in `"kit/sprig"`, each battle has one.
    pub fn party(mut self, members: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.plan.party = members.into_iter().map(Into::into).collect();
        self
    }

    /// The items that each battle begins with, and how many of each. The default is three of the cheapest that heals.
    pub fn bag<'a>(mut self, items: impl IntoIterator<Item = (&'a str, u32)>) -> Self {
        self.plan.bag = Some(items.into_iter().map(|(id, count)| (id.into(), count)).collect());
        self
    }

    /// Takes the party, the bag and the flags from a save. The storage is only read.
    pub fn load(self, storage: Storage, slot: Slot) -> Self {
        Self { save: Some((storage, slot)), ..self }
    }

    /// Sets a switch or a variable, for troops' events to read.
    pub fn set(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.app.start.flags.insert(name.into(), value.into());
        self
    }

    /// The ids of the encounter tables, trainers and troops to fight.
    pub fn against(mut self, ids: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.plan.against = ids.into_iter().map(Into::into).collect();
        self
    }

    /// The levels to try. The whole party is at each in turn.
    pub fn levels(mut self, levels: impl IntoIterator<Item = u32>) -> Self {
        self.plan.levels = levels.into_iter().collect();
        self
    }

    /// How many battles to play for each opponent and level. The default is 200.
    pub fn count(mut self, count: u32) -> Self {
        self.plan.count = count;
        self
    }

    /// Decides the random numbers. The default is 0.
    pub fn seed(mut self, seed: u64) -> Self {
        self.plan.seed = seed;
        self
    }

    /// Plays them all. A game without [`App::rpg`] has empty results.
    pub fn play(self) -> Result<Results> {
        let Self { mut app, plan, save } = self;
        let Some(party_of) = app.party else { return Ok(Results::default()) };
        let is_saved = save.is_some();
        app.start.slot = save.as_ref().map(|(_, slot)| *slot);
        let storage = save.map_or_else(|| Ok(Storage::memory()), |(real, _)| Files::copied_from(&real).to_storage())?;
        let mut run = app.start(plan.seed, storage);
        let cx = run.stack.context_mut();
        cx.take_failure()?;
        let (story, for_show) = (cx.story(), Commands::<G>::for_show());
        let (party, joins) = (party_of(&mut cx.game).clone(), story.program().arguments_of("join"));
        let game = Game { tables: cx.tables(), party, flags: cx.flags.clone(), joins, is_saved };
        study::run(&plan, &game, &mut |node, bout| {
            // The game's own commands may have changed its data in an earlier battle.
            if take(&mut bout.is_before_events) && !is_saved {
                cx.game = G::default();
            }
            lend(cx, party_of, bout);
            cx.unseen_battle = Some(bout.battle.clone());
            let played = story.play_unseen(cx, node, &|name| is_left_out(name, &for_show, bout));
            lend(cx, party_of, bout);
            played
        })
    }
}

/// Moves what an event may read and change into the context, or back.
fn lend<G>(cx: &mut Context<G>, party_of: fn(&mut G) -> &mut Party, bout: &mut Bout) {
    swap(party_of(&mut cx.game), &mut bout.party);
    swap(&mut cx.flags, &mut bout.bag);
    swap(&mut cx.random, &mut bout.random);
}

/// Of the commands that are left out, only `<<game_over>>` bears on the battle.
fn is_left_out<G: 'static>(name: &str, for_show: &Commands<G>, bout: &Bout) -> bool {
    if name == "game_over" {
        bout.battle.borrow_mut().end(Outcome::Lost);
        return true;
    }
    for_show.has(name) || FOR_SHOW.split_whitespace().any(|other| other == name)
}
