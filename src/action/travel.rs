//! Walking, flying and being carried, with nothing on the way passed over.

use super::{Thing, ThingId, Zone, around, tick::TICK};
use crate::{Random, geom::Vec2};
use smallvec::SmallVec;

/// One who moves more pixels than this in a tick looks about at every pixel, and not only at the end.
const FAST: f32 = 2.0;
/// The pixels by which team-mates who overlap are parted in a tick.
const ELBOW: f32 = 0.5;

impl Zone {
    pub(super) fn slide(&mut self, slot: usize, by: Vec2, random: &mut Random) {
        let (thing, mut corners) = (&self.things[slot], SmallVec::<[Vec2; 8]>::new());
        let by = by + self.elbow_room(slot);
        self.walls.slide_through(thing.position, thing.kind.row.radius, by, |corner| corners.push(corner));
        self.travel(slot, &corners, by.length() > FAST, random);
    }

    pub(super) fn fly(&mut self, slot: usize, random: &mut Random) {
        let thing = &self.things[slot];
        let by = thing.aim() * thing.kind.row.speed * TICK;
        let stop = self.walls.cast(thing.position, thing.kind.row.radius, by, false);
        self.travel(slot, &[stop.unwrap_or(thing.position + by)], true, random);
        if stop.is_some() && !self.things[slot].is_gone {
            self.end(slot);
        }
    }

    /// Each follows once in a tick, after its anchor has, so that none in a chain lags.
    pub(super) fn follow(&mut self, slot: usize, random: &mut Random) {
        let is_due = |thing: &&Thing| thing.read(false, |it| it.anchor.is_some() && it.last_way.0 != self.ledger.clock);
        let chain = [&self.things[slot]].into_iter().chain(self.anchors(slot).map(|(anchor, _)| anchor));
        let due: SmallVec<[_; 4]> = chain.take_while(is_due).map(Thing::id).collect();
        due.into_iter().rev().for_each(|id| self.follow_anchor(id, random));
    }

    fn follow_anchor(&mut self, id: ThingId, random: &mut Random) {
        let Ok(slot) = self.slot(id) else { return };
        let Some((anchor, offset)) = self.anchors(slot).next() else { return self.detach(id) };
        let (to, (when, way)) = (anchor.position + offset, anchor.read(Default::default(), |state| state.last_way));
        let way = if when == self.ledger.clock { way } else { Vec2::ZERO };
        // Any more than that is a jump, as its anchor was placed.
        if self.things[slot].position.distance(to - way) > 1.0 {
            self.go(slot, to - way, true);
        }
        self.travel(slot, &[to], way.length() > FAST, random);
    }

    /// Moves a thing straight to each of some points.
    fn travel(&mut self, slot: usize, corners: &[Vec2], is_fast: bool, random: &mut Random) {
        let start = self.things[slot].position;
        for &corner in corners {
            let from = self.things[slot].position;
            let steps = if is_fast { (corner - from).abs().max_element().ceil().max(1.0) as u32 } else { 1 };
            for step in 1..=steps {
                self.go(
                    slot,
                    if step == steps { corner } else { from.lerp(corner, step as f32 / steps as f32) },
                    false,
                );
                for meet in [Self::strike, Self::collect, Self::suffer].into_iter().filter(|_| is_fast) {
                    meet(self, slot, random);
                    if self.things[slot].is_gone {
                        return;
                    }
                }
            }
        }
        let thing = &mut self.things[slot];
        thing.state().last_way = (self.ledger.clock, thing.position - start);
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
}
