//! Many short-lived specks in one actor.

use super::{ActorMut, Emitter, Scene, Shape, emitter::LARGEST, slots::Slot};
use crate::{
    Assets, Color, Error, Image, Random, Result, Ticks,
    assets::beside,
    geom::{Affine2, Rect, Vec2, vec2},
    secs,
};
use glam::{Vec4, Vec4Swizzles};
use std::{collections::BTreeSet, sync::Arc};

const TICK: f32 = 1.0 / Ticks::PER_SECOND as f32;
/// A life is drawn in this many stages: one for each value of a byte.
const STAGES: usize = 256;

/// A running [`Emitter`], as the shape of an actor. [`Scene::update`] advances it, unless the actor is paused.
///
/// The actor's colour, opacity, blend and effect apply to every particle, and all of them are one draw call. A clone is
/// cheap until it is spawned, so keep one to spawn many. It has random numbers of its own.
///
/// ```
/// # use tallgrass::prelude::*;
/// # let mut cx = Context::new((), 1);
/// let sparks = Particles::new(Emitter { burst: 40, life: (0.2, 0.5), ..Default::default() }, &mut cx.assets)?;
/// let hit = cx.scene.spawn(Actor::new(sparks.clone()).at(vec2(90.0, 40.0)));
/// (0..=30).try_for_each(|_| cx.scene.update())?;
/// assert!(!cx.scene.contains(hit));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct Particles {
    emitter: Arc<Emitter>,
    /// The size and premultiplied colour at each stage.
    looks: Arc<[(f32, Color); STAGES]>,
    image: Option<Image>,
    /// Oldest first.
    alive: Vec<Particle>,
    /// `None` until the first tick.
    random: Option<Random>,
    age: u32,
    rate: f32,
    /// What the rate has earned and not yet spent, in particles times ticks a second, so that a whole rate is exact.
    credit: f32,
    /// How many particles bursts have asked for.
    owed: usize,
    is_stopped: bool,
    /// The greatest of the sizes, and of the actor's scales at the births of those alive.
    largest_size: f32,
    largest_scale: f32,
    /// What they cover, in the space that they move in and in the actor's.
    reach: Rect,
    bounds: Rect,
}

#[derive(Clone, Copy)]
struct Particle {
    /// The position, then the distance moved in a tick.
    motion: Vec4,
    /// Its x axis, and the turn of a tick as a cosine and sine, so that only a birth needs trigonometry.
    axis: Vec2,
    spin: Vec2,
    ticks_left: u32,
    stages_a_tick: f32,
}

impl Assets {
    /// [`Particles`] whose [`Emitter`] is in a RON file. Its image's path is relative to that file.
    pub fn particles(&mut self, path: &str) -> Result<Particles> {
        let emitter: Emitter = self.ron(path)?;
        let image = emitter.image.as_deref().map(|image| beside(path, image));
        Particles::new(Emitter { image, ..emitter }, self).map_err(|error| error.in_file(path))
    }
}

impl Particles {
    /// No more than this many are alive in one actor: further births are skipped.
    pub const MAX_COUNT: usize = LARGEST as usize;

    /// Checks an emitter, and loads its image if it names one.
    pub fn new(emitter: Emitter, assets: &mut Assets) -> Result<Self> {
        emitter.check()?;
        let image = emitter.image.as_deref().map(|path| assets.image(path)).transpose()?;
        let mut looks = std::array::from_fn(|stage| emitter.look_at(stage as f32 / (STAGES - 1) as f32));
        if image.is_none() {
            // A square of a fractional size would flicker between two as it moves.
            looks.iter_mut().for_each(|(size, _)| *size = size.round());
        }
        Ok(Self {
            largest_size: looks.iter().fold(0.0, |largest, (size, _)| size.max(largest)),
            looks: Arc::new(looks),
            image,
            alive: Vec::new(),
            random: None,
            age: 0,
            rate: emitter.rate,
            credit: 0.0,
            owed: 0,
            is_stopped: false,
            largest_scale: 0.0,
            reach: Rect::default(),
            bounds: Rect::default(),
            emitter: Arc::new(emitter),
        })
    }

    /// How many are alive.
    pub fn count(&self) -> usize {
        self.alive.len()
    }

    /// Makes this many more in the next tick.
    pub fn burst(&mut self, count: u32) {
        self.owed = self.owed.saturating_add(count as usize);
    }

    /// Changes how many are made in a second. At 0 it waits, and is not despawned.
    pub fn set_rate(&mut self, rate: f32) {
        self.rate = if rate > 0.0 { rate.min(LARGEST) } else { 0.0 };
    }

    /// Makes no more by itself, and lets the rest die away.
    pub fn stop(&mut self) {
        self.is_stopped = true;
    }

    pub(super) fn bounds(&self) -> Rect {
        self.bounds
    }

    pub(crate) fn image(&self) -> Option<&Image> {
        self.image.as_ref()
    }

    /// From the space that the particles move in to global space, given the actor's transform.
    pub(crate) fn space(&self, actor: Affine2) -> Affine2 {
        if self.emitter.moves_with_actor { actor } else { Affine2::IDENTITY }
    }

    /// Each particle's middle, its x axis times its size, and its premultiplied colour, back to front.
    #[inline]
    pub(crate) fn drawn(&self) -> impl Iterator<Item = (Vec2, Vec2, Color)> {
        self.alive.iter().map(|particle| {
            let stages_left = (particle.ticks_left as f32 * particle.stages_a_tick + 0.5) as i32 as u8;
            let (size, color) = self.looks[usize::from(!stages_left)];
            (particle.motion.xy(), particle.axis * size, color)
        })
    }

    /// Moves those that live on, and gives the box around their middles.
    fn advance(&mut self) -> Rect {
        let keep = (-self.emitter.drag * TICK).exp();
        let (drag, pull) =
            (Vec4::new(1.0, 1.0, keep, keep), Vec4::from((Vec2::ZERO, self.emitter.gravity * TICK * TICK)));
        let (mut least, mut most, mut kept) = (Vec4::INFINITY, Vec4::NEG_INFINITY, 0);
        let alive = self.alive.as_mut_slice();
        // Each is written once, straight to its new place, where `retain_mut` would edit it and then move it.
        for index in 0..alive.len() {
            let particle = alive[index];
            let Some(ticks_left) = particle.ticks_left.checked_sub(1) else { continue };
            let motion = particle.motion * drag + pull;
            let motion = motion + motion.zwzw() * Vec4::new(1.0, 1.0, 0.0, 0.0);
            (least, most) = (least.min(motion), most.max(motion));
            alive[kept] = Particle { motion, axis: particle.spin.rotate(particle.axis), ticks_left, ..particle };
            kept += 1;
        }
        self.alive.truncate(kept);
        if kept == 0 {
            self.largest_scale = 0.0;
        }
        Rect { min: least.xy(), max: most.xy() }
    }

    /// How many the rate calls for in this tick. Bursts that are due join `owed`.
    fn schedule(&mut self) -> usize {
        let Emitter { burst, burst_every, duration, .. } = *self.emitter;
        if self.is_stopped {
            return 0;
        }
        if self.age == 0 || burst_every.is_some_and(|every| self.age.is_multiple_of(secs(every).0.max(1))) {
            self.burst(burst);
        }
        self.age = self.age.wrapping_add(1);
        self.is_stopped = self.emitter.is_one_shot() || duration.is_some_and(|duration| self.age >= secs(duration).0);
        let (credit, price) = (self.credit + self.rate, Ticks::PER_SECOND as f32);
        self.credit = credit % price;
        ((credit - self.credit) / price).round() as usize
    }

    /// Runs a tick for an actor with this global transform, and says what the particles now cover.
    fn tick(&mut self, actor: Affine2, next_seed: impl FnOnce() -> u64) -> Rect {
        let mut middles = self.advance();
        let steady = self.schedule();
        let births = std::mem::take(&mut self.owed).saturating_add(steady).min(Self::MAX_COUNT - self.alive.len());
        let random = self.random.get_or_insert_with(|| Random::new(self.emitter.seed.unwrap_or_else(next_seed)));
        let from_actor = if self.emitter.moves_with_actor { Affine2::IDENTITY } else { actor };
        for number in 0..births {
            let particle = Particle::new(&self.emitter, from_actor, number < steady, random);
            middles = middles.union(Rect::new(particle.motion.xy(), Vec2::ZERO));
            self.largest_scale = self.largest_scale.max(particle.axis.length());
            self.alive.push(particle);
        }
        let diagonal = self.image.as_ref().map_or(Vec2::ONE, |image| image.size().as_vec2()).length();
        middles.grown(diagonal / 2.0 * self.largest_size * self.largest_scale)
    }
}

impl Particle {
    fn new(emitter: &Emitter, from_actor: Affine2, is_steady: bool, random: &mut Random) -> Self {
        let mut between =
            |(from, to): (f32, f32)| if from == to { from } else { from + (to - from) * random.range(0.0..1.0) };
        let spot = vec2(between((-0.5, 0.5)), between((-0.5, 0.5))) * emitter.area;
        let direction = emitter.direction + emitter.spread * between((-0.5, 0.5));
        let step = from_actor.transform_vector2(Vec2::from_angle(direction) * between(emitter.speed) * TICK);
        // A steady stream is born all through the tick, or a fast one would come out in rings.
        let position = from_actor.transform_point2(spot) + step * if is_steady { between((0.0, 1.0)) } else { 0.0 };
        let ticks_left = secs(between(emitter.life)).0.saturating_sub(1);
        Self {
            motion: Vec4::from((position, step)),
            axis: from_actor.transform_vector2(Vec2::from_angle(between(emitter.rotation))),
            spin: Vec2::from_angle(between(emitter.spin) * TICK),
            ticks_left,
            stages_a_tick: (STAGES - 1) as f32 / ticks_left.max(1) as f32,
        }
    }
}

impl From<Particles> for Shape {
    fn from(particles: Particles) -> Self {
        Self::Particles(Box::new(particles))
    }
}

/// The actors whose shape is, or was until lately, particles.
#[derive(Default)]
pub(super) struct Emitters {
    slots: BTreeSet<Slot>,
    seeds_given: u64,
}

impl Emitters {
    #[inline]
    pub fn note(&mut self, slot: Slot, shape: &Shape) {
        if matches!(shape, Shape::Particles(_)) {
            self.slots.insert(slot);
        }
    }
}

impl Scene {
    pub(super) fn update_particles(&mut self) {
        let mut slots = std::mem::take(&mut self.emitters.slots);
        slots.retain(|&slot| self.update_emitter(slot));
        self.emitters.slots = slots;
    }

    /// Says whether the slot held particles.
    fn update_emitter(&mut self, slot: Slot) -> bool {
        let global = self.at(slot).global();
        let (look, seeds) = (&mut self.looks[slot as usize], &mut self.emitters.seeds_given);
        let Shape::Particles(particles) = &mut look.shape else { return false };
        let had_some = particles.count() > 0;
        if !global.is_paused() {
            particles.reach = particles.tick(global.affine(), || std::mem::replace(seeds, *seeds + 1));
        }
        // Those that stay in the world have other local bounds when the actor moves, even while it is paused.
        let local = particles.reach.transformed(global.affine().inverse() * particles.space(global.affine()));
        particles.bounds = if local.size().is_finite() { local } else { Rect::default() };
        let has_changed = look.bounds != particles.bounds || !global.is_paused() && (had_some || particles.count() > 0);
        look.bounds = particles.bounds;
        if particles.is_stopped && particles.count() == 0 && particles.emitter.despawn && !global.is_paused() {
            self.despawn(self.id(slot));
        } else if has_changed {
            self.changes.restyled.insert(slot);
        }
        true
    }
}

impl ActorMut<'_> {
    /// Changes the particles of an actor whose shape they are.
    pub fn edit_particles(&mut self, edit: impl FnOnce(&mut Particles)) -> &mut Self {
        self.attempt(|scene, slot| {
            let Shape::Particles(particles) = &mut scene.looks[slot as usize].shape else {
                return Err(Error::new("this actor's shape is not particles"));
            };
            edit(particles);
            scene.changes.restyled.insert(slot);
            Ok(())
        })
    }
}
