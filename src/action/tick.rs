//! One tick of a zone: waking, thinking and moving.

use super::{Agent, Happening, Zone, around, kind::Kind};
use crate::{
    Random, Result, Ticks,
    geom::{Rect, Vec2},
    scene::unit_at,
};
use std::mem::{swap, take};

pub(super) const TICK: f32 = 1.0 / Ticks::PER_SECOND as f32;
/// The share of what is left of a knock-back that a tick takes.
const RECOIL: f32 = 0.25;
/// The most pixels that a projectile moves between two looks for a victim.
const FLIGHT_STEP: f32 = 2.0;
/// The pixels by which team-mates who overlap are parted in a tick.
const ELBOW: f32 = 0.5;

impl Zone {
    /// Advances the things that are awake, and tells what has happened since the last tick.
    ///
    /// A thing is awake if its [bounds](super::Thing::bounds) reach into `view`; touching is not enough. So is one that
    /// is marked or [kept](Zone::keep_awake) awake, attached, or spawned with a limited life. The rest are frozen.
    /// It fails if a brain names a move or a team that does not exist.
    pub fn tick(&mut self, view: Rect, random: &mut Random) -> Result<Vec<Happening>> {
        self.free.append(&mut self.freed);
        self.ledger.clock = self.ledger.clock.wrapping_add(1);
        let awake = self.awake(view);
        self.think(&awake, random)?;
        for step in [Self::advance, Self::follow, Self::strike, Self::collect] {
            for &slot in &awake {
                if !self.things[slot].is_gone {
                    step(self, slot, random);
                }
            }
        }
        self.cues.clear();
        swap(&mut self.cues, &mut self.next_cues);
        Ok(take(&mut self.happenings))
    }

    /// Their slots, in the order of their handles.
    fn awake(&self, view: Rect) -> Vec<usize> {
        let near = self.slots_in(view.grown(self.kinds.reach)).map(|slot| (&self.things[slot], slot));
        let seen =
            near.filter(|(thing, _)| (thing.kind.acts || thing.state.is_some()) && thing.bounds().overlaps(view));
        let mut awake: Vec<_> = self.always_awake.iter().map(|(&id, &slot)| (id, slot)).collect();
        awake.extend(seen.map(|(thing, slot)| (thing.id, slot)));
        awake.sort();
        awake.dedup();
        awake.into_iter().map(|(_, slot)| slot).collect()
    }

    /// The agent owns the zone meanwhile, so that a brain's closures have no lifetime in their argument.
    fn think(&mut self, awake: &[usize], random: &mut Random) -> Result<()> {
        let mut me = Agent { zone: take(self), random: random.clone(), slot: 0, fault: None };
        for &slot in awake {
            me.slot = slot;
            let is_able = !me.is_gone && me.read(0, |state| state.stun) == 0;
            if let Some(brain) = me.kind.brain.clone().filter(|_| is_able) {
                let mut mind = take(&mut me.state().mind);
                brain.think(&mut mind, &mut me);
                let state = me.state();
                (state.mind, state.done) = (mind, None);
            }
        }
        (*self, *random) = (me.zone, me.random);
        me.fault.map_or(Ok(()), Err)
    }

    fn advance(&mut self, slot: usize, random: &mut Random) {
        let thing = &mut self.things[slot];
        let (id, kind, is_busy, state) = (thing.id, thing.kind.clone(), thing.is_busy(), thing.state());
        state.age += u32::from(kind.life > 0);
        if state.age > kind.life && kind.life > 0 {
            return self.remove(id);
        }
        let stride = if is_busy { Vec2::ZERO } else { state.stride * kind.row.speed * TICK };
        if (stride != Vec2::ZERO) != state.is_walking {
            (state.is_walking, state.time) = (!state.is_walking, 0);
        }
        let recoil = if state.push.length_squared() > 1.0 { state.push * RECOIL } else { state.push };
        (state.stride, state.push) = (Vec2::ZERO, state.push - recoil);
        (state.shield, state.stun) = (state.shield.saturating_sub(1), state.stun.saturating_sub(1));
        let by = stride + recoil + self.advance_animation(slot, &kind);
        if kind.row.flies {
            self.fly(slot, &kind, random);
        } else if by != Vec2::ZERO && !kind.row.solid {
            let from = self.things[slot].position;
            self.relocate(slot, self.walls.slide(from, kind.row.radius, by + self.elbow_room(slot)));
        }
    }

    /// Gives how far a move dashes it.
    fn advance_animation(&mut self, slot: usize, kind: &Kind) -> Vec2 {
        let thing = &mut self.things[slot];
        let (id, aim, middle, facing, state) = (thing.id, thing.aim(), thing.middle(), thing.facing(), thing.state());
        let time = state.time;
        state.time = time.wrapping_add(1);
        let Some((name, a_move)) = state.doing.as_ref().and_then(|name| kind.moves.get_key_value(name)) else {
            return Vec2::ZERO;
        };
        let (row, clip) = (&a_move.row, a_move.clips.facing(facing));
        if state.time >= clip.length() {
            (state.done, state.time) = (state.doing.take(), 0);
        }
        let moment = clip.start_of(row.step);
        if time == moment {
            self.happenings.push(Happening::Performed { thing: id, name: name.clone() });
            self.next_cues.push((a_move.cue.clone(), middle));
            let count = row.count.unwrap_or(1);
            for number in 0..count {
                let turn = unit_at((f32::from(number) - f32::from(count - 1) / 2.0) * row.spread);
                row.launch.iter().for_each(|kind| self.launch(slot, kind, turn.rotate(aim)));
            }
        }
        if time >= moment { aim * row.dash * TICK } else { Vec2::ZERO }
    }

    /// What does not fly stays with its launcher, as the arc of a sword does.
    fn launch(&mut self, slot: usize, kind: &str, aim: Vec2) {
        let Ok(kind) = self.kinds.get(kind).cloned() else { return };
        let (launcher, position, stays) =
            (self.things[slot].id, self.things[slot].position, !kind.row.flies && kind.row.speed == 0.0);
        let thing = self.create(kind, position);
        thing.face(aim);
        thing.state().launcher = Some(launcher);
        let id = thing.id;
        if stays {
            _ = self.attach(id, launcher);
        }
    }

    fn fly(&mut self, slot: usize, kind: &Kind, random: &mut Random) {
        let (from, by) = (self.things[slot].position, self.things[slot].aim() * kind.row.speed * TICK);
        let stop = self.walls.cast(from, kind.row.radius, by, false);
        let to = stop.unwrap_or(from + by);
        let steps = (from.distance(to) / FLIGHT_STEP).ceil().max(1.0);
        for step in 1..=steps as u32 {
            self.relocate(slot, from.lerp(to, step as f32 / steps));
            self.strike(slot, random);
            if self.things[slot].is_gone {
                return;
            }
        }
        if stop.is_some() {
            self.end(slot);
        }
    }

    /// A nudge away from the nearest team-mate that it overlaps, so that a pack does not become one picture.
    fn elbow_room(&self, slot: usize) -> Vec2 {
        let me = &self.things[slot];
        let near = self.members_in(around(me.position, me.kind.row.radius + self.kinds.widest), me.kind.team);
        let others = near.filter(|&other| other != slot).map(|other| &self.things[other]);
        let others =
            others.filter(|other| other.position.distance(me.position) < me.kind.row.radius + other.kind.row.radius);
        let nearest = others.min_by_key(|other| other.rank_from(me.position));
        nearest.map_or(Vec2::ZERO, |other| (me.position - other.position).normalize_or(Vec2::X) * ELBOW)
    }

    /// Going by the end of a chain of attachments means that none lags.
    fn follow(&mut self, slot: usize, _: &mut Random) {
        if self.things[slot].read(true, |state| state.anchor.is_none()) {
            return;
        }
        let (mut offset, mut end) = (Vec2::ZERO, None);
        self.anchors(slot).for_each(|(anchor, more)| (offset, end) = (offset + more, Some(anchor.position)));
        match end {
            Some(end) => self.relocate(slot, end + offset),
            None => self.detach(self.things[slot].id),
        }
    }
}
