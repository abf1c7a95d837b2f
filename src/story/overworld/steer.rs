//! From the player's buttons to the hero.

use super::{Site, World};
use crate::{
    Result, Ticks,
    field::CharacterId,
    geom::{Direction, IVec2},
    input::Action,
    state::Context,
    story::events::{Trigger, bumped, within_reach},
};

const HERO: CharacterId = CharacterId::HERO;

pub(super) fn steer<G: 'static>(cx: &mut Context<G>, world: &World<G>) -> Result<()> {
    let has_control = cx.has_control();
    let site = Site::of(&mut cx.site)?;
    site.flow.bump_pause.0 = site.flow.bump_pause.0.saturating_sub(1);
    if !has_control || site.field[HERO].has_route() {
        site.flow.pressed = None;
        return Ok(());
    }
    // With a direction held the hero is hardly ever between steps, so a press is kept until then.
    let mut actions = [Action::Confirm].into_iter().chain(world.on_action.iter().map(|(action, _)| *action));
    if let Some(action) = actions.find(|&action| cx.input.pressed(action)) {
        site.flow.pressed = Some(action.name().into());
    }
    if site.field[HERO].is_moving() {
        return Ok(());
    }
    if let Some(action) = site.flow.pressed.take() {
        let (cell, facing) = (site.field[HERO].cell(), site.field[HERO].facing);
        match site.answerer(cell, facing).filter(|_| action == Action::Confirm.name()) {
            Some(id) => site.call(id),
            None => {
                let mut hooks = world.on_action.iter().filter(|(other, _)| other.name() == action);
                hooks.try_for_each(|(_, hook)| hook(cx, ()))?;
            }
        }
    }
    match cx.input.step() {
        Some(way) if cx.has_control() => walk(cx, world, way),
        _ => Ok(()),
    }
}

fn walk<G: 'static>(cx: &mut Context<G>, world: &World<G>, way: Direction) -> Result<()> {
    let site = Site::of(&mut cx.site)?;
    let (pace, is_running) = (site.field[HERO].pace(), world.run.is_some_and(|run| cx.input.held(run)));
    let from = site.field[HERO].cell();
    if site.field.step(HERO, way, if is_running { Ticks(pace.0.div_ceil(2)) } else { pace }) {
        let cell = site.field[HERO].cell();
        if let Some(sound) = world.jump_sound.as_ref().filter(|_| cell != from + way.step()) {
            cx.audio.effect(sound);
        } else if let Some((_, sound)) = world.step_sounds.iter().find(|(mark, _)| site.field.terrain.has(cell, mark)) {
            cx.audio.effect(sound).pitch(cx.cosmetic.range(0.9..1.1));
        }
        return Ok(());
    }
    let touched = bumped(&site.field, site.field[HERO].cell() + way.step()).find(|&id| site.is_touchy(id));
    match (touched, &world.bump_sound) {
        (Some(id), _) => site.call(id),
        (None, Some(sound)) if site.flow.bump_pause == Ticks(0) => {
            site.flow.bump_pause = pace;
            cx.audio.effect(sound);
        }
        _ => {}
    }
    Ok(())
}

impl Site {
    /// Whom Confirm would set off from a cell.
    pub fn answerer(&self, cell: IVec2, facing: Direction) -> Option<CharacterId> {
        within_reach(&self.field, cell, facing).find(|&id| self.trigger_of(id) == Some(Trigger::Action))
    }
}
