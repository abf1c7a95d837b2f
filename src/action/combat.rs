//! Blows, deaths and pick-ups.

use super::{Blow, Happening, Thing, ThingId, Zone, around, table::LARGEST, thing::State};
use crate::{Random, geom::Vec2};

/// How many ticks one who is knocked back reels for.
const STUN: u32 = 12;
/// The least invulnerability, in ticks, so that a touch does not strike again in every tick.
pub(super) const LEAST_SHIELD: u32 = 10;

impl Zone {
    /// Deals a blow that comes from a point, such as a trap's, and says whether it landed. The next tick reports it.
    pub fn hurt(&mut self, id: ThingId, blow: Blow, from: Vec2, random: &mut Random) -> bool {
        let is_open = |slot: &usize| self.things[*slot].health() > 0 && !self.things[*slot].is_invulnerable();
        let Some(slot) = self.slot(id).ok().filter(is_open) else { return false };
        let (way, point) = (self.things[slot].position - from, self.things[slot].bounds().center());
        self.land(slot, Strike { blow, way, point, by: ThingId::default() }, random);
        true
    }

    /// Has a thing's hit box hurt whom it overlaps.
    pub(super) fn strike(&mut self, slot: usize, random: &mut Random) {
        let me = &self.things[slot];
        let Some(hit) = me.blow().and_then(|_| me.cel(self.ledger.clock).hit.as_ref()) else { return };
        let area = hit.bounds.transformed(me.placement()).grown(self.kinds.reach);
        let near = self.members_in(area, me.kind.foes).filter(|&other| area.contains(self.things[other].position));
        let mut victims: Vec<_> = near.filter_map(|other| Some((other, self.contact(slot, other)?))).collect();
        victims.sort_unstable_by_key(|&(other, _)| self.things[other].rank_from(me.position));
        for (victim, point) in victims {
            if !self.things[slot].is_gone {
                self.deal(slot, victim, point, random);
            }
        }
    }

    /// Has a thing that is on its way be hurt by the first hit box that it overlaps.
    pub(super) fn suffer(&mut self, slot: usize, random: &mut Random) {
        let me = &self.things[slot];
        if me.kind.team == 0 || me.is_invulnerable() {
            return;
        }
        let near = self.slots_in(around(me.position, 2.0 * self.kinds.reach));
        let foes = near.filter(|&other| self.things[other].kind.foes & me.kind.team != 0);
        let contacts = foes.filter_map(|other| Some((other, self.contact(other, slot)?)));
        if let Some((foe, point)) = contacts.min_by_key(|&(other, _)| self.things[other].id) {
            self.deal(foe, slot, point, random);
        }
    }

    pub(super) fn collect(&mut self, slot: usize, _: &mut Random) {
        let me = &self.things[slot];
        if me.kind.row.collects.is_empty() {
            return;
        }
        let is_taken = |thing: &Thing| {
            thing.id != me.id
                && me.kind.row.collects.iter().any(|kind| kind == thing.kind())
                && thing.position.distance(me.position) <= me.kind.row.radius + thing.kind.row.radius
                && !self.walls.separate(me.position, thing.position)
        };
        let near = self.slots_in(around(me.position, me.kind.row.radius + self.kinds.widest));
        let taken = near.filter(|&other| is_taken(&self.things[other])).min_by_key(|&other| self.things[other].id);
        if let Some(taken) = taken {
            let (thing, kind) = (self.things[taken].id, self.things[taken].kind.clone());
            self.ledger.happenings.push(Happening::Collected { thing, kind: kind.name.clone(), by: me.id });
            self.things[slot].heal(kind.row.heals);
            self.end(taken);
        }
    }

    /// Removes a thing, with its cue.
    pub(super) fn end(&mut self, slot: usize) {
        let thing = &self.things[slot];
        self.next_cues.push((thing.kind.on_end.clone(), thing.middle()));
        self.despawn(thing.id);
    }

    /// Where one thing's blow would land on a foe just now, if it would.
    fn contact(&self, slot: usize, other: usize) -> Option<Vec2> {
        let (me, victim, clock) = (&self.things[slot], &self.things[other], self.ledger.clock);
        let (_, is_once) = me.blow()?;
        let is_spared =
            |state: &State| state.launcher == Some(victim.id) || is_once && state.struck.contains(&victim.id);
        if other == slot || victim.is_invulnerable() || me.read(false, is_spared) {
            return None;
        }
        let (hit, hurt) = (me.cel(clock).hit.as_ref()?, victim.cel(clock).hurt.as_ref()?);
        let point = hit.contact(me.placement(), hurt, victim.placement())?;
        // A sword that is carried may itself poke through the wall.
        let wielder = self.anchors(slot).last().map_or(me, |(thing, _)| thing);
        (!self.walls.separate(wielder.position, victim.position)).then_some(point)
    }

    fn deal(&mut self, slot: usize, victim: usize, point: Vec2, random: &mut Random) {
        let (id, position, attacker) = (self.things[victim].id, self.things[victim].position, &mut self.things[slot]);
        let Some((blow, is_once)) = attacker.blow() else { return };
        let (flies, pierces, by) = (attacker.kind.row.flies, attacker.kind.row.pierces, attacker.culprit());
        let way = (position - attacker.position).try_normalize().filter(|_| !flies).unwrap_or(attacker.aim());
        attacker.state().struck.extend(is_once.then_some(id));
        self.land(victim, Strike { blow, way, point, by }, random);
        if flies && !pierces {
            self.end(slot);
        }
    }

    fn land(&mut self, slot: usize, Strike { blow, way, point, by }: Strike, random: &mut Random) {
        let has_target = self.get(self.things[slot].read(ThingId::default(), |state| state.target)).is_some();
        let thing = &mut self.things[slot];
        let (id, kind, position, health) = (thing.id, thing.kind.clone(), thing.position, thing.health());
        self.ledger.happenings.push(Happening::Hit { thing: id, by, point });
        self.next_cues.push((kind.on_hit.clone(), point));
        if blow.damage >= health {
            self.ledger.happenings.push(Happening::Died { thing: id, kind: kind.name.clone(), by });
            self.end(slot);
            for (drop, _) in kind.row.drops.iter().filter(|(_, chance)| random.chance(**chance)) {
                _ = self.spawn(drop, position);
            }
            return;
        }
        let state = thing.state();
        state.wounds = kind.row.health - health + blow.damage;
        state.shield = kind.shield();
        if !has_target && kind.brain.is_some() {
            state.target = by;
        }
        if blow.knock_back > 0.0 && kind.row.speed > 0.0 && !kind.row.steady {
            (state.push, state.stun) = (way.normalize_or_zero() * blow.knock_back.min(LARGEST), STUN);
            (state.done, state.time, state.is_walking) = (state.doing.take().or(state.done.take()), 0, false);
        }
        self.note_wakefulness(slot);
    }
}

struct Strike {
    blow: Blow,
    /// The direction of its knock-back.
    way: Vec2,
    point: Vec2,
    by: ThingId,
}
