//! Getting about a map by input alone, so that a test survives changes to the map.

use super::{Playtest, playtest::expect};
use crate::{
    Ticks,
    field::{CharacterId, Location, WAYS},
    geom::IVec2,
    input::Action,
    secs,
    state::StateStack,
    story::{
        Overworld, Site, action_toward,
        events::{Trigger, underfoot},
    },
};
use serde::Serialize;

const HERO: CharacterId = CharacterId::HERO;
/// How long a test waits for others to get out of the way.
const PATIENCE: Ticks = secs(30.0);
/// More steps than this towards one goal, or more interruptions, can only be a loop.
const MOST_STEPS: u32 = 10_000;
/// How many cells out of its way a test goes, to keep off an event that it was not sent to.
const DETOUR: u32 = 10_000;

impl<G: Default + Serialize + 'static> Playtest<G> {
    /// Closes every state, and opens a map: `"village"`, or any [`Overworld`]. That is not in the [replay](Self::replay).
    ///
    /// ```no_run
    /// # use tallgrass::{prelude::*, testing::Playtest};
    /// # fn game() -> App { App::new(Overworld::new("village")) }
    /// let mut play = Playtest::new(game()).start_at("village");
    /// play.talk_to("elder").choose("Yes, please").finish_dialogue();
    /// play.walk_to("inn_door").talk_to("innkeeper");
    /// ```
    #[track_caller]
    #[must_use]
    pub fn start_at(mut self, map: impl Into<Overworld>) -> Self {
        self.run.stack.clear();
        self.run.stack.push(map.into());
        expect(self.context_mut().take_failure());
        self
    }

    /// The cell that the hero is in, or is stepping into.
    #[track_caller]
    pub fn hero_cell(&self) -> IVec2 {
        self.site().field[HERO].cell()
    }

    /// Walks to a cell or a named object, or next to it if it cannot be entered. It reads through any messages before
    /// and on the way, and keeps off other events where it can.
    ///
    /// An event that is set off by touch is walked into. If it is a door, this returns on the other side.
    #[track_caller]
    pub fn walk_to(&mut self, place: impl Into<Location>) -> &mut Self {
        let place = place.into();
        let goal = format!("walk to {place}");
        self.persist(&goal, |play| play.try_walk_to(place.clone()));
        // The last step may have met a foe. An event's battle is left to the test.
        if Site::seen(self.context()).is_ok_and(|site| !site.has_cutscene()) {
            self.fight_for(&goal);
        }
        self
    }

    /// Like [`Playtest::walk_to`], but gives `false` as soon as something else takes over, such as a battle.
    #[track_caller]
    pub fn try_walk_to(&mut self, place: impl Into<Location>) -> bool {
        let place = place.into();
        let event = if let Location::Name(name) = &place { self.site().field.named(name) } else { None };
        expect(self.site().field.locate(&place));
        let finish = |site: &Site, cell: IVec2| {
            let goal =
                event.map_or_else(|| site.field.locate(&place).unwrap_or(cell), |id| site.field[id].nearest_cell(cell));
            let is_barred = !site.field.terrain.is_open(goal) && !site.field.is_afloat(HERO, goal)
                || site.field.at(goal).any(|id| id != HERO && site.field[id].is_solid());
            match WAYS.into_iter().find(|way| cell + way.step() == goal) {
                Some(way) if is_barred => Some(Some(action_toward(way))),
                _ => (cell == goal).then_some(None),
            }
        };
        let Some(last_press) = self.approach(&place, event, finish) else { return false };
        // Pressing against what is in the way turns the hero to it, and opens a door in a wall.
        if let Some(press) = last_press.filter(|_| self.context().has_control()) {
            self.press(press);
        }
        self.wait_until(|play| {
            !Site::seen(play.context()).is_ok_and(Site::is_transferring) || play.top() != "Overworld"
        });
        true
    }

    /// Walks up to an event, across a counter if need be, faces it and presses Confirm. It returns as the event starts,
    /// and reads through any messages before that.
    #[track_caller]
    pub fn talk_to(&mut self, name: &str) -> &mut Self {
        self.persist(&format!("talk to `{name}`"), |play| {
            let id = expect(play.site().field.find(name));
            let finish = |site: &Site, cell| {
                let mut ways = [site.field[HERO].facing].into_iter().chain(WAYS);
                let turns = |way| {
                    site.field.landing(HERO, cell, way).is_none() || underfoot(&site.field, cell).any(|it| it == id)
                };
                ways.find(|&way| site.answerer(cell, way) == Some(id) && turns(way))
            };
            assert!(play.site().trigger_of(id) == Some(Trigger::Action), "`{name}` does not answer to Confirm now");
            let Some(way) = play.approach(&name.into(), None, finish).filter(|_| play.context().has_control()) else {
                // One who spots the hero saves them the trouble.
                let is_coming =
                    |play: &Self| Site::seen(play.context()).is_ok_and(|site| site.approacher() == Some(id));
                let has_spotted = is_coming(play);
                play.wait_until(|play| !is_coming(play) || play.top() != "Overworld");
                return has_spotted;
            };
            expect(Site::of(&mut play.context_mut().site)).last_called = None;
            let is_facing = play.site().field[HERO].facing == way;
            play.press(if is_facing { Action::Confirm } else { action_toward(way) });
            // The event may have closed the map.
            is_facing && Site::seen(play.context()).map_or(true, |site| site.last_called == Some(id))
        })
    }

    /// Tries until `attempt` succeeds, reading whatever interrupts it.
    #[track_caller]
    fn persist(&mut self, goal: &str, mut attempt: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let mut first_map = None;
        for _ in 0..MOST_STEPS {
            self.finish_dialogue();
            if self.fight_for(goal) {
                continue;
            }
            assert!(self.context().has_control(), "cannot {goal} in {:?}, which say {:?}", self.states(), self.texts());
            let map = &self.site().id;
            assert!(first_map.get_or_insert_with(|| map.clone()) == map, "the way to {goal} led to the map `{map}`");
            if attempt(self) {
                return self;
            }
        }
        panic!("the attempt to {goal} is interrupted again and again");
    }

    /// Finishes any battle that is on, if the test is [fighting](Self::fighting), and says whether it did.
    #[track_caller]
    fn fight_for(&mut self, goal: &str) -> bool {
        match self.fight.map_or(Ok(false), |fight| fight(self)) {
            Ok(has_fought) => has_fought,
            Err(error) => panic!("cannot {goal}: {error}"),
        }
    }

    /// Steps towards `place` until `finish` has something for the hero's cell. `None` if it loses control first.
    /// `sought` is an event that it does not keep off.
    #[track_caller]
    fn approach<T>(
        &mut self,
        place: &Location,
        sought: Option<CharacterId>,
        finish: impl Fn(&Site, IVec2) -> Option<T>,
    ) -> Option<T> {
        let (mut waited, map) = (0, self.site().id.clone());
        for _ in 0..MOST_STEPS {
            self.wait_until(|play| !play.context().has_control() || !play.site().field[HERO].is_moving());
            let site = Site::seen(self.context()).ok().filter(|site| site.id == map)?;
            if let found @ Some(_) = finish(site, self.hero_cell()) {
                return found;
            }
            if !self.context().has_control() {
                return None;
            }
            let goal = expect(site.field.locate(place));
            let goal_from = |cell| sought.map_or(goal, |id| site.field[id].nearest_cell(cell));
            match site.first_step(sought, DETOUR, goal_from, |cell| finish(site, cell).is_some()) {
                Some(action) => _ = self.press(action),
                None => {
                    assert!(
                        waited < PATIENCE.0,
                        "there is no way from {} to {place}",
                        Location::Cell(self.hero_cell())
                    );
                    waited += 15;
                    self.wait(Ticks(15));
                }
            }
        }
        panic!("the hero walks on and on, and never reaches {place}");
    }

    #[track_caller]
    fn site(&self) -> &Site {
        expect(Site::seen(self.context()))
    }
}
