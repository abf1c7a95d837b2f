//! The order of a tick.

use super::{
    Site, World,
    calls::{self, Call},
    company, fleet, sight,
    site::choose_pages,
    steer, transfer,
};
use crate::{
    Result,
    field::{CharacterId, Happening},
    geom::IVec2,
    state::Context,
    story::events::{Trigger, underfoot},
};

/// Plays a tick, or if none has passed, lets dialogues go on from a message that has just closed.
pub(super) fn advance<G: 'static>(cx: &mut Context<G>, world: &World<G>, is_new_tick: bool) -> Result<()> {
    let site = Site::seen(cx)?;
    let (camera, is_paused) = (site.view.camera(), cx.states_over(site.root).any(|name| name != "MessageWindow"));
    if cx.scene.actor(camera).is_paused() != is_paused {
        cx.scene.actor_mut(camera).set_paused(is_paused);
    }
    if is_paused {
        cx.scene.despawn(Site::seen(cx)?.title);
        return Ok(());
    }
    if is_new_tick {
        choose_pages(cx, true)?;
        calls::run_main(cx, true)?;
        move_everyone(cx)?;
        sight::advance(Site::of(&mut cx.site)?);
        // It must see a walk end before a parallel event starts the next, or it would wait for ever.
        calls::run_main(cx, false)?;
        calls::run_parallels(cx, true)?;
        transfer::advance(cx, world)?;
        calls::start(cx, world, true)?;
        steer::steer(cx, world)?;
        calls::start(cx, world, false)?;
        world.on_tick.iter().try_for_each(|hook| hook(cx, ()))?;
    }
    // A tick ends with nothing left that could go on, so that a save which is loaded is neither ahead nor behind.
    calls::run_main(cx, false)?;
    match is_new_tick {
        true => choose_pages(cx, false)?,
        false => calls::run_parallels(cx, false)?,
    }
    show(cx, world, is_new_tick)
}

pub(super) fn show<G: 'static>(cx: &mut Context<G>, world: &World<G>, is_new_tick: bool) -> Result<()> {
    fleet::follow_ride(cx)?;
    world.on_show.iter().try_for_each(|hook| hook(cx, ()))?;
    company::dress(cx)?;
    let site = Site::of(&mut cx.site)?;
    site.show_lights(world, is_new_tick, &mut cx.scene);
    site.view.show(&site.field, &mut cx.scene, &mut cx.assets).unwrap_or_else(|error| cx.report(error));
    Ok(())
}

fn move_everyone<G: 'static>(cx: &mut Context<G>) -> Result<()> {
    let is_scripted = cx.is_scripted(Site::seen(cx)?.root);
    let site = Site::of(&mut cx.site)?;
    let (hero, is_watching) = (site.field[CharacterId::HERO].cell(), site.is_occupied());
    let concerns_hero = |(Happening::Arrived(_, cell) | Happening::Bumped(_, cell)): &&Happening| *cell == hero;
    let happenings: Vec<_> = site.field.tick(&mut cx.random).iter().filter(concerns_hero).copied().collect();
    if is_scripted || is_watching {
        return Ok(());
    }
    let mut result = Ok(());
    for happening in happenings {
        match happening {
            Happening::Arrived(CharacterId::HERO, cell) => result = site.arrive(cell),
            Happening::Arrived(id, _) | Happening::Bumped(id, _) => {
                if site.trigger_of(id) == Some(Trigger::EventTouch) {
                    site.call(id);
                }
            }
        }
    }
    result.unwrap_or_else(|error| cx.report(error));
    Ok(())
}

impl Site {
    /// Whether walking into a character, or on to it, sets it off.
    pub fn is_touchy(&self, id: CharacterId) -> bool {
        matches!(self.trigger_of(id), Some(Trigger::Touch | Trigger::EventTouch))
    }

    /// Queues what a step into a cell sets off: its floor, and then its events and those who see it, or else the
    /// game's hooks.
    fn arrive(&mut self, cell: IVec2) -> Result<()> {
        let scripts = self.field.terrain.properties(cell).map(|properties| properties.get::<&str>("script"));
        let floor = scripts.filter_map(Result::transpose).find(|node| *node != Ok("")).transpose()?;
        self.flow.calls.extend(floor.map(|node| Call::Floor(node.into())));
        let touched: Vec<_> = underfoot(&self.field, cell).filter(|&id| self.is_touchy(id)).collect();
        let spotters = if self.field[CharacterId::HERO].is_moving() { Vec::new() } else { self.spotters() };
        self.flow.calls.extend((touched.is_empty() && spotters.is_empty()).then_some(Call::Step(cell)));
        touched.into_iter().for_each(|id| self.call(id));
        self.flow.calls.extend(spotters.into_iter().map(|id| Call::Sight(self.field.name(id).into())));
        Ok(())
    }
}
