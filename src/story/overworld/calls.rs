//! The main interpreter, which runs one event at a time while the player waits, and the parallel ones.

use super::{
    Site, World,
    company::{Company, MOST_FOLLOWERS},
    fleet::Fleet,
    sight::{self, Approach},
    site::choose_pages,
    transfer::{self, Transfer},
};
use crate::{
    Error, Result, Ticks,
    field::{CharacterId, Pan, Terrain, ways_along},
    geom::{Direction, IVec2},
    state::Context,
    story::{
        Dialogue, Progress, Trail,
        events::{Deed, Light, Subject, Trigger},
    },
};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// An autorun that ends at once this many times running will never let the player go.
const MOST_IDLE_RUNS: u32 = 60;

/// What has the player's attention. It is saved, and is carried from map to map.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Flow {
    pub main: Option<Dialogue>,
    pub listener: Option<Listener>,
    /// What has been set off, and waits for its turn.
    pub calls: VecDeque<Call>,
    pub approach: Option<Approach>,
    pub transfer: Option<Transfer>,
    pub company: Company,
    pub fleet: Fleet,
    /// The radius that a script has given the light round the hero.
    pub glow: Option<f32>,
    /// The weather is the map's, and ends with it.
    pub has_weather: bool,
    /// The name of an action that was pressed during a step.
    pub pressed: Option<String>,
    /// How long until a bump is heard again.
    pub bump_pause: Ticks,
    pub hides_titles: bool,
    idle_runs: u32,
    /// A patch has taken away the place that `main` was saved at, which is no fault of its event.
    #[serde(skip)]
    pub is_main_lost: bool,
}

/// The event that stands still, facing the hero, while the main dialogue is its own.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Listener {
    name: String,
    cell: IVec2,
    faced: Direction,
    faces: Direction,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Call {
    /// The event with this name.
    Event(String),
    /// The event with this name, which has spotted the hero.
    Sight(String),
    /// The node that a tile names.
    Floor(String),
    /// The node of an item that has been spent, which is due on whatever map.
    Item(String),
    /// The game's hooks for a step that ended in this cell.
    Step(IVec2),
}

impl Flow {
    /// Drops whatever cannot be, in one that comes from a save.
    pub fn drop_impossible(&mut self, terrain: &Terrain) {
        self.calls.retain(|call| !matches!(call, Call::Step(cell) if !terrain.contains(*cell)));
        self.glow.take_if(|radius| Light::new(Some(*radius), None).is_err());
        [&mut self.company.party, &mut self.company.guests].into_iter().for_each(|it| it.truncate(MOST_FOLLOWERS));
    }
}

impl Site {
    /// Whether another event could start now.
    pub(super) fn is_free<G: 'static>(&self, cx: &Context<G>) -> bool {
        cx.is_top(self.root) && !cx.is_scripted(self.root) && !self.is_occupied()
    }

    /// Whether an event or a transfer is under way.
    pub(super) fn is_occupied(&self) -> bool {
        self.flow.main.is_some() || self.flow.approach.is_some() || self.flow.transfer.is_some()
    }

    pub fn has_cutscene(&self) -> bool {
        self.is_occupied() || !self.flow.calls.is_empty() || !self.autoruns.is_empty()
    }

    pub fn is_transferring(&self) -> bool {
        self.flow.transfer.is_some()
    }

    pub fn set_titles_shown(&mut self, is_on: bool) {
        self.flow.hides_titles = !is_on;
    }

    /// Ends every dialogue, for a map that is about to [start over](super::start_over).
    pub fn abandon(&mut self) {
        (self.flow.main, self.flow.approach, self.flow.transfer, self.is_abandoned) = (None, None, None, true);
        self.parallels.clear();
    }

    /// Queues an event, unless it is queued already.
    pub(super) fn call(&mut self, id: CharacterId) {
        let call = Call::Event(self.field.name(id).into());
        if !self.flow.calls.contains(&call) {
            self.flow.calls.push_back(call);
        }
        self.last_called = Some(id);
    }

    fn listen(&mut self, id: CharacterId) {
        let hero = self.field[CharacterId::HERO].cell();
        let character = &mut self.field[id];
        let faced = character.facing;
        ways_along(hero - character.nearest_cell(hero)).take(1).for_each(|way| character.turn(way));
        character.is_held = true;
        let (cell, faces) = (character.cell(), character.facing);
        self.flow.listener = Some(Listener { name: self.field.name(id).into(), cell, faced, faces });
    }

    fn end_main(&mut self, dialogue: &Dialogue) {
        if let Some(listener) = self.flow.listener.take()
            && let Some(id) = self.field.named(&listener.name)
        {
            let character = &mut self.field[id];
            character.is_held = false;
            // One that the script has moved or turned stays as it was left.
            if (character.cell(), character.facing) == (listener.cell, listener.faces) && !character.has_route() {
                character.facing = listener.faced;
            }
        }
        let was_lost = std::mem::take(&mut self.flow.is_main_lost);
        if dialogue.progress() == Progress::Failed {
            let autorun = self.autoruns.iter().find(|&&index| self.events[index].id == *dialogue.event());
            if let Some(&index) = autorun.filter(|_| !was_lost) {
                self.stop_repeating(index);
            }
            // Whatever the cutscene had done, the player must be able to see the hero, and not to walk through walls.
            (self.field.pan, self.is_cut_short) = (Pan::default(), true);
            self.field[CharacterId::HERO].release();
        }
    }
}

/// Runs a dialogue that has been taken out of the site, which its commands need.
fn run<G: 'static>(cx: &mut Context<G>, dialogue: &mut Dialogue, is_new_tick: bool) -> Result<Progress> {
    Site::of(&mut cx.site)?.is_midway = true;
    let progress = if is_new_tick { dialogue.tick(cx) } else { dialogue.resume(cx) };
    Site::of(&mut cx.site)?.is_midway = false;
    Ok(progress)
}

pub(super) fn run_main<G: 'static>(cx: &mut Context<G>, is_new_tick: bool) -> Result<()> {
    let Some(mut dialogue) = Site::of(&mut cx.site)?.flow.main.take() else { return Ok(()) };
    let progress = run(cx, &mut dialogue, is_new_tick)?;
    let site = Site::of(&mut cx.site)?;
    match progress {
        Progress::Running => site.flow.main = Some(dialogue),
        Progress::Ended | Progress::Failed => site.end_main(&dialogue),
    }
    choose_pages(cx, false)
}

pub(super) fn run_parallels<G: 'static>(cx: &mut Context<G>, is_new_tick: bool) -> Result<()> {
    let mut next = 0;
    loop {
        let site = Site::of(&mut cx.site)?;
        let is_leaving = site.flow.transfer.as_ref().is_some_and(Transfer::is_leaving);
        let Some((&index, slot)) = site.parallels.range_mut(next..).next().filter(|_| !is_leaving) else { break };
        next = index + 1;
        let mut dialogue = match (slot.take(), site.page(index).and_then(|page| page.deed.as_ref())) {
            (Some(dialogue), _) => dialogue,
            (None, Some(Deed::Script(node))) if is_new_tick => Dialogue::for_event(node, site.events[index].id.clone()),
            _ => continue,
        };
        Trail::of(&mut cx.trail).into_iter().for_each(|trail| _ = trail.events.insert(dialogue.event().clone()));
        let before = site.flow.transfer.clone();
        let progress = run(cx, &mut dialogue, is_new_tick)?;
        let site = Site::of(&mut cx.site)?;
        if site.flow.transfer != before {
            transfer::defer(site, before);
        }
        match (progress, site.parallels.get_mut(&index)) {
            (Progress::Running, Some(slot)) => *slot = Some(dialogue),
            (Progress::Failed, Some(_)) => site.stop_repeating(index),
            _ => {}
        }
    }
    choose_pages(cx, false)
}

/// Starts what has been set off, one after another, and then an autorun, until one of them takes time.
pub(super) fn start<G: 'static>(cx: &mut Context<G>, world: &World<G>, with_autorun: bool) -> Result<()> {
    while Site::seen(cx)?.is_free(cx) {
        let site = Site::of(&mut cx.site)?;
        match site.flow.calls.pop_front() {
            Some(Call::Event(name)) => {
                if let Some(index) = site.field.named(&name).and_then(|id| site.index_of(id)) {
                    start_event(cx, index)?;
                }
            }
            Some(Call::Sight(name)) => sight::begin(cx, world, name)?,
            Some(Call::Floor(node) | Call::Item(node)) => {
                site.flow.main = Some(Dialogue::new(&node));
                run_main(cx, false)?;
            }
            Some(Call::Step(cell)) => world.on_step.iter().try_for_each(|hook| hook(cx, cell))?,
            None if with_autorun => return start_autorun(cx),
            None => break,
        }
    }
    Ok(())
}

fn start_autorun<G: 'static>(cx: &mut Context<G>) -> Result<()> {
    let Some(&index) = Site::seen(cx)?.autoruns.first() else { return Ok(()) };
    start_event(cx, index)?;
    let site = Site::seen(cx)?;
    let is_idle = site.is_free(cx) && site.autoruns.contains(&index);
    let (story, site) = (cx.story(), Site::of(&mut cx.site)?);
    site.flow.idle_runs = if is_idle { site.flow.idle_runs.saturating_add(1) } else { 0 };
    if site.flow.idle_runs >= MOST_IDLE_RUNS {
        let error =
            Error::new("this autorun repeats with no wait: give it a `when` that it turns off, or `<<erase>>` it");
        let error = match site.page(index).and_then(|page| page.deed.as_ref()) {
            Some(Deed::Script(node)) => story.program().locate_node(error, node),
            _ => error,
        };
        let error = site.events[index].properties.locate(error);
        site.flow.idle_runs = 0;
        site.stop_repeating(index);
        cx.report(error);
    }
    Ok(())
}

fn start_event<G: 'static>(cx: &mut Context<G>, index: usize) -> Result<()> {
    let site = Site::of(&mut cx.site)?;
    let events = site.events.clone();
    let event = &events[index];
    let Some(page) = site.statuses[index].page.map(|page| &event.pages[page]) else { return Ok(()) };
    site.flow.pressed = None;
    Trail::of(&mut cx.trail).into_iter().for_each(|trail| _ = trail.events.insert(event.id.clone()));
    if let Some(sound) = &page.sound {
        cx.audio.effect(sound);
    }
    match &page.deed {
        Some(Deed::Script(node)) => {
            if let Subject::Character(id) = event.subject
                && page.trigger != Trigger::Autorun
            {
                site.listen(id);
            }
            site.flow.main = Some(Dialogue::for_event(node, event.id.clone()));
            run_main(cx, false)?;
        }
        Some(Deed::Door { map, spot }) => {
            if let Err(error) = transfer::request(cx, map.as_deref(), spot, None) {
                cx.report(event.properties.locate(error));
                Site::of(&mut cx.site)?.stop_repeating(index);
            }
        }
        Some(Deed::Board { .. }) => event.character().map_or(Ok(()), |id| site.board(id))?,
        None => {}
    }
    Ok(())
}

impl<G: 'static> Context<G> {
    /// Has the open map run a node when its turn comes, as it would an event's.
    pub(crate) fn queue_node(&mut self, node: &str) -> Result<()> {
        Site::of(&mut self.site).map(|site| site.flow.calls.push_back(Call::Item(node.into())))
    }
}
