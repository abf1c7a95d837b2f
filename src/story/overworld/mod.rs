//! The stock state that plays a map: the hero walks, and events run.

mod access;
mod address;
mod air;
mod calls;
mod clock;
mod company;
mod fleet;
#[cfg(feature = "tools")]
mod onlooker;
mod saved;
mod sight;
mod site;
mod steer;
mod survey;
mod tick;
mod transfer;
mod wayfinding;
mod world;

pub use saved::MapState;
pub use world::World;

pub(crate) use saved::events_of_map;
pub(crate) use site::{Plan, Site};
pub(crate) use survey::{event_that_runs, somewhere_on};
pub(crate) use transfer::{lasting_place, start_over};
pub(crate) use wayfinding::action_toward;
#[cfg(feature = "tools")]
pub(crate) use {
    address::{canonical as canonical_path, id as map_id, resolve as resolve_map},
    site::arrival,
    survey::{air_faults, all_maps},
    transfer::title_key,
};

pub(super) use company::dress;
pub(super) use fleet::place as place_vehicle;
pub(super) use transfer::request as request_transfer;

use crate::{
    Error, Result,
    field::Location,
    state::{Context, State},
    story::Dialogue,
};
use clock::Clock;
use std::rc::Rc;

/// The object at which the hero arrives, unless another place is named.
pub(crate) const START: &str = "start";

/// The state in which the player walks about maps and sets off their events. The game's [`World`] says who the hero is,
/// and hooks its Rust in.
///
/// The map goes on under a message, and waits under any other state. Only one can be open at a time.
///
/// ```
/// # use tallgrass::{prelude::*, testing::Playtest};
/// # let map = r#"<map width="9" height="9" tilewidth="16" tileheight="16"><objectgroup>
/// #     <object name="start" x="8" y="8"/><object name="well" x="72" y="8"><properties>
/// #     <property name="script" value="Well"/></properties></object></objectgroup></map>"#;
/// # let yarn = "title: Well\n---\n<<give_money 5>>\n===";
/// # let assets = Assets::embedded([("maps/village.tmx", map.as_bytes()), ("dialogue/well.yarn", yarn.as_bytes())]);
/// // The village has an object named `well`, whose `script` is a node that says `<<give_money 5>>`.
/// let game = App::<()>::new(Overworld::new("village")).assets(assets);
///
/// let mut play = Playtest::new(game);
/// assert_eq!(play.talk_to("well").context().flags.money(), 5);
/// ```
#[derive(Clone, Debug)]
pub struct Overworld {
    /// Taken as it enters.
    opening: Option<Opening>,
    /// What plays before any autorun.
    first: Option<Box<Dialogue>>,
    is_open: bool,
    /// It stands in for the map of a loaded game.
    is_refuge: bool,
}

#[derive(Clone, Debug)]
enum Opening {
    At(String, Location),
    /// With its map, if that has been read already.
    Saved(Box<MapState>, Option<Rc<Plan>>),
}

impl Overworld {
    /// Starts on a map, at its object named `start`. `map` is a path, or the bare name of a file in the folder `maps`.
    pub fn new(map: &str) -> Self {
        Self::at(map, START)
    }

    /// Starts on a map, at a cell or a named object.
    pub fn at(map: &str, place: impl Into<Location>) -> Self {
        Self::opened_by(Opening::At(map.into(), place.into()))
    }

    /// Carries on from [`Context::map_state`]. Restore the flags, the screen, the sound and the random numbers first.
    ///
    /// The map may have been edited since. An event that is new, or has been moved, starts afresh; one that is gone is
    /// left out; and a hero who would now be in a wall is put in the nearest open cell.
    pub fn from_saved(state: MapState) -> Self {
        Self::opened_by(Opening::Saved(Box::new(state), None))
    }

    pub(crate) fn from_saved_on(state: MapState, plan: Plan) -> Self {
        Self::opened_by(Opening::Saved(Box::new(state), Some(Rc::new(plan))))
    }

    fn opened_by(opening: Opening) -> Self {
        Self { opening: Some(opening), first: None, is_open: false, is_refuge: false }
    }

    pub(crate) fn into_refuge(self) -> Self {
        Self { is_refuge: true, ..self }
    }

    /// The map and the place that it starts at.
    #[cfg(feature = "tools")]
    pub(crate) fn start(&self) -> Option<(String, Location)> {
        if let Some(Opening::At(map, place)) = &self.opening { Some((map.clone(), place.clone())) } else { None }
    }

    pub(crate) fn opening_with(self, dialogue: Option<Dialogue>) -> Self {
        Self { first: dialogue.map(Box::new), ..self }
    }
}

impl From<&str> for Overworld {
    fn from(map: &str) -> Self {
        Self::new(map)
    }
}

impl<G: 'static> State<G> for Overworld {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        if cx.site.is_some() {
            return Err(Error::new("an `Overworld` is open already: replace it, or use `commands::transfer`"));
        }
        let (world, is_fresh) = (cx.world(), matches!(self.opening, Some(Opening::At(..))));
        self.is_open = true;
        match self.opening.take() {
            Some(Opening::At(map, place)) => {
                let path = address::resolve(&mut cx.assets, &map, None)?;
                let plan = Plan::read(cx, &path)?;
                transfer::begin_game(cx, &world, plan, &place)?;
                Site::of(&mut cx.site)?.flow.main = self.first.take().map(|first| *first);
                if self.is_refuge {
                    Site::of(&mut cx.site)?.is_cut_short = true;
                    tick::show(cx, &world, false)?;
                    world.on_load.iter().try_for_each(|hook| hook(cx, ()))?;
                }
            }
            Some(Opening::Saved(state, plan)) => state.open(cx, &world, plan.and_then(Rc::into_inner))?,
            None => return Ok(()),
        }
        // A script, and not `update`, since the map has to go on under messages and Rust cutscenes.
        cx.background(async move |s| {
            let mut result = if is_fresh { s.with(|cx| calls::start(cx, &world, true)) } else { Ok(()) };
            let mut clock = Clock::default();
            s.each_tick(|cx, is_new| {
                result = std::mem::replace(&mut result, Ok(())).and_then(|()| tick::advance(cx, &world, is_new));
                world.timer.into_iter().for_each(|anchor| clock.show(cx, anchor));
                result.is_err()
            })
            .await;
            result
        });
        Ok(())
    }

    fn exit(&mut self, cx: &mut Context<G>) -> Result<()> {
        cx.site.take_if(|_| self.is_open);
        Ok(())
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn runs_while_covered(&self) -> bool {
        true
    }
}
