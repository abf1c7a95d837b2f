//! One tick of a zone: waking, thinking and making moves.

use super::{Agent, Happening, Thing, ThingId, Zone, around, kind::Kind, table::Assist};
use crate::{
    Random, Result, Ticks,
    geom::{Rect, Vec2},
    scene::unit_at,
};
use std::{
    f32::consts::PI,
    mem::{swap, take},
};

pub(super) const TICK: f32 = 1.0 / Ticks::PER_SECOND as f32;
/// The share of what is left of a knock-back that a tick takes.
const RECOIL: f32 = 0.25;

impl Zone {
    /// Advances the things that are awake, and tells what has happened since the last tick.
    ///
    /// A thing is awake if its [bounds](super::Thing::bounds) reach into `view`; touching is not enough. So is one that
    /// is marked or [kept](Zone::keep_awake) awake, attached, recovering from a blow, or spawned with a limited
    /// life. The rest are frozen.
    /// It fails if a brain names a move or a team that does not exist.
    pub fn tick(&mut self, view: Rect, random: &mut Random) -> Result<Vec<Happening>> {
        self.free.append(&mut self.freed);
        self.ledger.clock = self.ledger.clock.wrapping_add(1);
        let mut awake = self.awake(view);
        self.think(&awake, random)?;
        let spawned = self.ledger.spawned;
        self.each(&awake, Self::advance, random);
        // What has just been launched keeps up with its launcher, and strikes with its first frame.
        awake.extend((spawned + 1..=self.ledger.spawned).filter_map(|id| self.slots.get(&ThingId(id))));
        for step in [Self::follow, Self::strike, Self::collect, Self::finish_move] {
            self.each(&awake, step, random);
        }
        self.cues.clear();
        swap(&mut self.cues, &mut self.next_cues);
        Ok(take(&mut self.ledger.happenings))
    }

    fn each(&mut self, slots: &[usize], step: fn(&mut Self, usize, &mut Random), random: &mut Random) {
        for &slot in slots {
            if !self.things[slot].is_gone {
                step(self, slot, random);
            }
        }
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
        state.age = state.age.saturating_add((kind.life > 0).into());
        if state.age > kind.life && kind.life > 0 {
            return self.despawn(id);
        }
        let stride = if is_busy { Vec2::ZERO } else { state.stride * kind.row.speed * TICK };
        if (stride != Vec2::ZERO) != state.is_walking {
            (state.is_walking, state.time) = (!state.is_walking, 0);
        }
        let (was_recovering, is_carried) = (state.is_recovering(), state.anchor.is_some());
        let recoil = if state.push.length_squared() > 1.0 { state.push * RECOIL } else { state.push };
        (state.stride, state.push) = (Vec2::ZERO, state.push - recoil);
        (state.shield, state.stun) = (state.shield.saturating_sub(1), state.stun.saturating_sub(1));
        if was_recovering {
            self.note_wakefulness(slot);
        }
        let by = stride + recoil + self.advance_animation(slot, &kind);
        match kind.row.flies {
            _ if is_carried => {}
            true => self.fly(slot, random),
            false if by != Vec2::ZERO && !kind.row.solid => self.slide(slot, by, random),
            false => {}
        }
    }

    /// Gives how far a move dashes it.
    fn advance_animation(&mut self, slot: usize, kind: &Kind) -> Vec2 {
        let state = self.things[slot].state();
        let time = state.time;
        state.time = time.wrapping_add(1);
        let Some((name, a_move)) = state.doing.as_ref().and_then(|name| kind.moves.get_key_value(name)) else {
            return Vec2::ZERO;
        };
        let row = &a_move.row;
        if let Some(aim) = row.assist.filter(|_| time == 0).and_then(|assist| self.assisted_aim(slot, assist)) {
            self.things[slot].state().turn_to(aim);
        }
        let thing = &self.things[slot];
        let (aim, moment) = (thing.aim(), a_move.clips.facing(thing.facing()).start_of(row.step));
        if time == moment {
            self.ledger.happenings.push(Happening::Performed { thing: thing.id, name: name.clone() });
            self.next_cues.push((a_move.cue.clone(), thing.middle()));
            let count = row.count.unwrap_or(1);
            for number in 0..count {
                let turn = unit_at((f32::from(number) - f32::from(count - 1) / 2.0) * row.spread);
                row.launch.iter().for_each(|kind| self.launch(slot, kind, turn.rotate(aim)));
            }
        }
        if time >= moment { aim * row.dash * TICK } else { Vec2::ZERO }
    }

    /// The way to the nearest foe that is roughly ahead, in sight, and no mere plant.
    fn assisted_aim(&self, slot: usize, Assist { range, angle }: Assist) -> Option<Vec2> {
        let (me, least) = (&self.things[slot], unit_at(angle.min(PI)).x);
        let way = |foe: &Thing| (foe.position - me.position).try_normalize().filter(|way| way.dot(me.aim()) >= least);
        let foes = self.members_in(around(me.position, range), me.kind.foes).map(|other| &self.things[other]);
        let foes =
            foes.filter(|foe| foe.kind.acts && foe.position.distance(me.position) <= range && way(foe).is_some());
        foes.filter(|foe| self.sees(me, foe)).min_by_key(|foe| foe.rank_from(me.position)).and_then(way)
    }

    /// What has no speed stays with its launcher, as the arc of a sword does.
    fn launch(&mut self, slot: usize, kind: &str, aim: Vec2) {
        let Ok(kind) = self.kinds.get(kind).cloned() else { return };
        let (me, stays) = (&self.things[slot], !kind.row.flies && kind.row.speed == 0.0);
        let (launcher, culprit) = (me.id, me.culprit());
        let position = if stays { me.position } else { self.room_for(&kind, me.position) };
        let thing = self.create(kind, position);
        thing.face(aim);
        thing.state().launcher = Some(culprit);
        let id = thing.id;
        if stays {
            _ = self.attach(id, launcher);
        }
    }

    /// A move ends only once its last tick has struck.
    fn finish_move(&mut self, slot: usize, _: &mut Random) {
        let thing = &mut self.things[slot];
        let Some(length) = thing.a_move().map(|a_move| a_move.clips.facing(thing.facing()).length()) else { return };
        let state = thing.state();
        if state.time >= length {
            (state.done, state.time) = (state.doing.take(), 0);
        }
    }
}
