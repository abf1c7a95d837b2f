//! One object of a zone.

use super::{
    clip::Cel,
    edge::Edge,
    kind::{Kind, Move},
    table::Blow,
};
use crate::{
    Error, Result,
    ai::{Mind, Steering, is_default},
    geom::{Affine2, Direction, Rect, Vec2},
};
use glam::Mat2;
use serde::{Deserialize, Serialize};
use std::{fmt, hash::Hasher, rc::Rc};

/// Names a [`Thing`], in a save too. Once that is gone it names nothing, and never another. The default names nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ThingId(pub(super) u64);

impl ThingId {
    /// That of something which the files put there. Those that are spawned later count up from 1.
    pub(super) fn original(key: &str) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(key.as_bytes());
        Self(hasher.finish() | 1 << 63)
    }

    pub(super) fn is_original(self) -> bool {
        self.0 >> 63 == 1
    }

    /// A number of ticks that puts its loops out of step with its neighbours'.
    pub(super) fn phase(self) -> u32 {
        (self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 52) as u32
    }
}

/// A plant, a creature, a projectile or anything else in a [`Zone`](super::Zone).
pub struct Thing {
    pub(super) id: ThingId,
    pub(super) kind: Rc<Kind>,
    pub(super) position: Vec2,
    /// `None` while it is just as the files put it there, and so need not be saved.
    pub(super) state: Option<Box<State>>,
    /// It has been removed, and its slot is not yet reused.
    pub(super) is_gone: bool,
}

impl fmt::Debug for Thing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Thing")
            .field("id", &self.id)
            .field("kind", &self.kind())
            .field("position", &self.position)
            .finish_non_exhaustive()
    }
}

/// Times are in ticks.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct State {
    pub home: Vec2,
    /// The health that it has lost, so that a save follows a change to its kind's.
    #[serde(skip_serializing_if = "is_default")]
    pub wounds: u32,
    /// Of length 1, or zero for down.
    #[serde(skip_serializing_if = "is_default")]
    pub aim: Vec2,
    #[serde(skip_serializing_if = "is_default")]
    pub facing: Direction,
    /// The way that it has been told to walk in the next tick.
    #[serde(skip_serializing_if = "is_default")]
    pub stride: Vec2,
    #[serde(skip_serializing_if = "is_default")]
    pub is_walking: bool,
    /// How long its animation has run, and how long it has lived if its life has an end.
    pub time: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub age: u32,
    /// What is left of its knock-back, in pixels.
    #[serde(skip_serializing_if = "is_default")]
    pub push: Vec2,
    /// For how much longer it is invulnerable, and reels.
    #[serde(skip_serializing_if = "is_default")]
    pub shield: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub stun: u32,
    /// The move that it is making, and one that has ended since it last thought.
    #[serde(skip_serializing_if = "is_default")]
    pub doing: Option<Rc<str>>,
    #[serde(skip_serializing_if = "is_default")]
    pub done: Option<Rc<str>>,
    /// Whom this move, or this short life, has hit already.
    #[serde(skip_serializing_if = "is_default")]
    pub struck: Vec<ThingId>,
    #[serde(skip_serializing_if = "is_default")]
    pub launcher: Option<ThingId>,
    #[serde(skip_serializing_if = "is_default")]
    pub target: ThingId,
    /// What it is attached to, and its offset from that.
    #[serde(skip_serializing_if = "is_default")]
    pub anchor: Option<(ThingId, Vec2)>,
    #[serde(skip_serializing_if = "is_default")]
    pub stays_awake: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub mind: Mind,
    #[serde(skip_serializing_if = "is_default")]
    pub steering: Steering,
    /// The zone's clock when it last moved itself, and how far that was, for what is attached to it.
    #[serde(skip)]
    pub last_way: (u32, Vec2),
}

impl State {
    /// `aim` is of length 1.
    pub fn turn_to(&mut self, aim: Vec2) {
        // Within 22.5 degrees of its facing, there is no need to look for a nearer one.
        let kept = self.facing.step().as_vec2();
        if aim.dot(kept) < 0.9239 * kept.length() {
            self.facing = Direction::of(aim).unwrap_or_default();
        }
        self.aim = aim;
    }

    /// Whether a blow has yet to wear off.
    pub fn is_recovering(&self) -> bool {
        self.shield > 0 || self.stun > 0 || self.push != Vec2::ZERO
    }
}

impl Thing {
    /// Its handle.
    pub fn id(&self) -> ThingId {
        self.id
    }

    /// The name of its kind.
    pub fn kind(&self) -> &str {
        &self.kind.name
    }

    /// The name of its team, or `""`.
    pub fn team(&self) -> &str {
        self.kind.row.team.as_deref().unwrap_or_default()
    }

    /// Where its feet are.
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// Where it was first put.
    pub fn home(&self) -> Vec2 {
        self.read(self.position, |state| state.home)
    }

    /// The rectangle of its frames, which is what must be in view for it to act.
    pub fn bounds(&self) -> Rect {
        Rect { min: self.position + self.kind.frame.min, max: self.position + self.kind.frame.max }
    }

    /// The health that it has left. It is 0 only for what cannot be hurt.
    pub fn health(&self) -> u32 {
        self.max_health().saturating_sub(self.read(0, |state| state.wounds)).max(self.max_health().min(1))
    }

    /// The health of its kind.
    pub fn max_health(&self) -> u32 {
        self.kind.row.health
    }

    /// The direction, of length 1, in which it dashes and launches things.
    pub fn aim(&self) -> Vec2 {
        Some(self.read(Vec2::ZERO, |state| state.aim)).filter(|aim| *aim != Vec2::ZERO).unwrap_or(Vec2::Y)
    }

    /// The direction that it is drawn facing, which is the nearest to its aim.
    pub fn facing(&self) -> Direction {
        self.read(Direction::Down, |state| state.facing)
    }

    /// The move that it is making.
    pub fn current_move(&self) -> Option<&str> {
        self.state.as_ref()?.doing.as_deref()
    }

    /// Whether it is making a move or reeling from a blow, and so can neither walk nor turn.
    pub fn is_busy(&self) -> bool {
        self.read(false, |state| state.doing.is_some() || state.stun > 0)
    }

    /// Whether blows pass through it for now.
    pub fn is_invulnerable(&self) -> bool {
        self.read(0, |state| state.shield) > 0 || self.a_move().is_some_and(|a_move| a_move.row.invulnerable)
    }

    /// What it is thinking, if it has a brain and has been awake.
    pub fn mind(&self) -> Option<&Mind> {
        self.kind.brain.as_ref().and(self.state.as_ref()).map(|state| &state.mind)
    }

    /// Has it walk in the next tick, and face that way. A `way` of length 1 or more is its full speed.
    pub fn walk(&mut self, way: Vec2) {
        self.state().stride = if way.length().is_finite() { way.clamp_length_max(1.0) } else { Vec2::ZERO };
        self.face(way);
    }

    /// Aims it along `way`, unless it is busy or that is zero.
    pub fn face(&mut self, way: Vec2) {
        if let Some(aim) = way.try_normalize().filter(|_| !self.is_busy()) {
            self.state().turn_to(aim);
        }
    }

    /// Starts one of its kind's moves, unless it is busy, and says whether it did.
    pub fn start(&mut self, a_move: &str) -> Result<bool> {
        let moves = &self.kind.moves;
        let (name, _) = moves.get_key_value(a_move).ok_or_else(|| Error::unknown("move", a_move, moves.keys()))?;
        let (name, is_free) = (name.clone(), !self.is_busy());
        if is_free {
            let state = self.state();
            (state.doing, state.time, state.is_walking) = (Some(name), 0, false);
            state.struck.clear();
        }
        Ok(is_free)
    }

    /// Gives back health, up to its kind's.
    pub fn heal(&mut self, health: u32) {
        self.state().wounds = self.state().wounds.saturating_sub(health);
    }

    /// Sets whom its brain chases, flees and aims at. The default handle is nobody.
    pub fn set_target(&mut self, target: ThingId) {
        self.state().target = target;
    }

    #[inline]
    pub(super) fn state(&mut self) -> &mut State {
        self.state.get_or_insert_with(|| Box::new(State { home: self.position, ..State::default() }))
    }

    #[inline]
    pub(super) fn read<T>(&self, untouched: T, get: impl FnOnce(&State) -> T) -> T {
        self.state.as_deref().map_or(untouched, get)
    }

    pub(super) fn a_move(&self) -> Option<&Move> {
        self.kind.moves.get(self.current_move()?)
    }

    /// What it shows. Those that nobody has touched keep time by the zone's `clock`.
    pub(super) fn cel(&self, clock: u32) -> &Cel {
        let (kind, time) = (&*self.kind, self.read(if self.kind.acts { 0 } else { clock }, |state| state.time));
        if let Some(a_move) = self.a_move() {
            // A move's time counts the tick that is being played.
            return a_move.clips.facing(self.facing()).at(time.saturating_sub(1));
        }
        let hurt = kind.hurt.as_ref().filter(|_| self.read(0, |state| state.stun) > 0);
        let walk = kind.walk.as_ref().filter(|_| self.read(false, |state| state.is_walking));
        let phase = if hurt.or(walk).is_some() { 0 } else { self.id.phase() };
        hurt.or(walk).unwrap_or(&kind.idle).facing(self.facing()).playing(time, phase)
    }

    /// The blow that its hit box deals just now, and whether that hits each victim only once.
    pub(super) fn blow(&self) -> Option<(Blow, bool)> {
        let time = self.read(0, |state| state.time);
        let live = self.a_move().filter(|a_move| time > a_move.clips.facing(self.facing()).start_of(a_move.row.step));
        let of_move = live.and_then(|a_move| a_move.row.blow).map(|blow| (blow, true));
        of_move.or(self.kind.row.blow.map(|blow| (blow, self.kind.life > 0)))
    }

    /// Who answers for its blows. A creature that was summoned answers for itself.
    pub(super) fn culprit(&self) -> ThingId {
        let is_creature = self.kind.row.health > 0 && !self.kind.row.flies;
        self.read(None, |state| state.launcher).filter(|_| !is_creature).unwrap_or(self.id)
    }

    /// From the pixels of its frame to those of the map, just as it is drawn.
    pub(super) fn placement(&self) -> Affine2 {
        let turn = if self.kind.row.turns { Mat2::from_cols(self.aim(), self.aim().perp()) } else { Mat2::IDENTITY };
        Affine2::from_mat2_translation(turn, self.middle().round() - turn * self.kind.feet)
    }

    /// Its position, lifted.
    pub(super) fn middle(&self) -> Vec2 {
        self.position - Vec2::Y * self.kind.row.lift
    }

    /// The obstacle that it is, if it is solid.
    pub(super) fn post(&self) -> Option<Edge> {
        let row = &self.kind.row;
        row.solid.then_some(Edge { from: self.position, to: self.position, radius: row.radius, is_low: row.low })
    }
}
