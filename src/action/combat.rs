//! Blows, deaths and pick-ups.

use super::{Blow, Happening, Thing, ThingId, Zone, around, thing::State};
use crate::{Random, geom::Vec2, secs};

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
        let Some((blow, is_once)) = self.things[slot].blow() else { return };
        for (_, victim, point) in self.victims(slot, is_once) {
            let (id, position, attacker) =
                (self.things[victim].id, self.things[victim].position, &mut self.things[slot]);
            let (flies, pierces) = (attacker.kind.row.flies, attacker.kind.row.pierces);
            let way = (position - attacker.position).try_normalize().filter(|_| !flies).unwrap_or(attacker.aim());
            let by = attacker.state().launcher.unwrap_or(attacker.id);
            attacker.state().struck.extend(is_once.then_some(id));
            self.land(victim, Strike { blow, way, point, by }, random);
            if flies && !pierces {
                return self.end(slot);
            }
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
        };
        let near = self.slots_in(around(me.position, me.kind.row.radius + self.kinds.widest));
        let taken = near.filter(|&other| is_taken(&self.things[other])).min_by_key(|&other| self.things[other].id);
        if let Some(taken) = taken {
            let kind = self.things[taken].kind.clone();
            self.happenings.push(Happening::Collected { kind: kind.name.clone(), by: me.id });
            self.things[slot].heal(kind.row.heals);
            self.end(taken);
        }
    }

    /// Removes a thing, with its cue.
    pub(super) fn end(&mut self, slot: usize) {
        let thing = &self.things[slot];
        self.next_cues.push((thing.kind.on_end.clone(), thing.middle()));
        self.remove(thing.id);
    }

    /// Those whose hurt boxes its hit box overlaps, nearest first, each with its slot and the point of contact.
    fn victims(&self, slot: usize, is_once: bool) -> Vec<((u32, ThingId), usize, Vec2)> {
        let (me, clock, mut victims) = (&self.things[slot], self.ledger.clock, Vec::new());
        let Some(hit) = &me.cel(clock).hit else { return victims };
        let place = me.placement();
        let area = hit.bounds.transformed(place).grown(self.kinds.reach);
        self.members_in(area, me.kind.foes).for_each(|other| {
            let victim = &self.things[other];
            let is_spared =
                |state: &State| state.launcher == Some(victim.id) || is_once && state.struck.contains(&victim.id);
            if other != slot
                && area.contains(victim.position)
                && !victim.is_invulnerable()
                && !me.read(false, is_spared)
                && let Some(hurt) = &victim.cel(clock).hurt
                && let Some(point) = hit.contact(place, hurt, victim.placement())
            {
                victims.push((victim.rank_from(me.position), other, point));
            }
        });
        victims.sort_unstable_by_key(|&(rank, ..)| rank);
        victims
    }

    fn land(&mut self, slot: usize, Strike { blow, way, point, by }: Strike, random: &mut Random) {
        let has_target = self.get(self.things[slot].read(ThingId::default(), |state| state.target)).is_some();
        let thing = &mut self.things[slot];
        let (id, kind, position, health) = (thing.id, thing.kind.clone(), thing.position, thing.health());
        self.happenings.push(Happening::Hit { thing: id, by, point });
        self.next_cues.push((kind.on_hit.clone(), point));
        if blow.damage >= health {
            self.happenings.push(Happening::Died { thing: id, kind: kind.name.clone(), by });
            self.end(slot);
            for (drop, _) in kind.row.drops.iter().filter(|(_, chance)| random.chance(**chance)) {
                _ = self.spawn(drop, position);
            }
            return;
        }
        let state = thing.state();
        state.wounds = kind.row.health - health + blow.damage;
        state.shield = secs(kind.row.invulnerable).0.max(LEAST_SHIELD);
        if !has_target && kind.brain.is_some() {
            state.target = by;
        }
        if blow.knock_back > 0.0 && blow.knock_back.is_finite() && kind.row.speed > 0.0 && !kind.row.steady {
            (state.push, state.stun) = (way.normalize_or_zero() * blow.knock_back, STUN);
            (state.done, state.time, state.is_walking) = (state.doing.take().or(state.done.take()), 0, false);
        }
    }
}

struct Strike {
    blow: Blow,
    /// The direction of its knock-back.
    way: Vec2,
    point: Vec2,
    by: ThingId,
}
