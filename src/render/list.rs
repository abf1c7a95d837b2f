//! The retained list of what is in view, in drawing order.
//!
//! A frame does as little of this as the scene's changes allow: nothing; patch some quads where they lie; sort again by
//! y; or work out the order afresh. None of it looks at an actor that is out of view and has not changed.

use super::{
    atlas::Atlas,
    buffer::QuadBuffer,
    cull::{Region, Regions},
    quad::{Quad, byte, sides},
    tessellate::Tessellator,
};
use crate::{
    Result,
    geom::{Rect, Vec2},
    scene::{Blend, Changes, Effect, Global, Look, NOBODY, Order, ROOT, Scene, Shape, Slot},
};
use rustc_hash::FxHashMap;
use std::{ops::Range, time::Duration};

/// What a batch's quads are drawn from, and into.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Plain,
    /// From a copy of the target so far.
    Backdrop,
    /// From the light texture.
    Darkness,
    /// Into the light texture.
    Light,
}

/// What quads must have in common to share a draw call, besides their effect.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Style {
    pub view: Slot,
    pub blend: Blend,
    pub role: Role,
    pub has_effect: bool,
}

impl Style {
    fn of(look: &Look, global: &Global) -> Self {
        let (role, blend) = match (&look.shape, look.blend) {
            (Shape::Darkness, _) => (Role::Darkness, Blend::Multiply),
            (Shape::Light(_), _) => (Role::Light, Blend::Normal),
            (shape, blend) => (
                if matches!(shape, Shape::Backdrop) { Role::Backdrop } else { Role::Plain },
                // The shader does adding.
                if blend == Blend::Add { Blend::Normal } else { blend },
            ),
        };
        Self { view: global.view(), blend, role, has_effect: look.has(Look::EFFECT) }
    }
}

/// One draw call.
pub(super) struct Batch {
    pub style: Style,
    /// The first actor in it.
    pub actor: Slot,
    pub quads: Range<u32>,
}

/// What the list knows of one actor.
#[derive(Clone, Copy, Default)]
struct Entry {
    start: u32,
    count: u32,
    /// If `is_simple`, the size of the one quad, which lies at the local origin.
    size: Vec2,
    style: Style,
    is_listed: bool,
    is_simple: bool,
    is_y_sorted: bool,
}

/// How much of the order a frame must redo.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Redo {
    #[default]
    Nothing,
    Arrangement,
    Selection,
}

#[derive(Default)]
pub(super) struct DrawList {
    pub regions: Regions,
    pub buffer: QuadBuffer,
    pub batches: Vec<Batch>,
    changes: Changes,
    entries: Vec<Entry>,
    listed: Vec<Slot>,
    order: Order,
    /// The listed actors in drawing order, and the lights among them, which go after all the rest.
    ordered: Vec<Slot>,
    lights: Vec<Slot>,
    /// When each tile layer next shows another frame.
    next_frames: FxHashMap<Slot, Duration>,
    now: Duration,
    redo: Redo,
}

impl DrawList {
    /// After an error, the list must be thrown away.
    pub fn update(&mut self, scene: &mut Scene, atlas: &mut Atlas) -> Result<()> {
        let mut changes = std::mem::take(&mut self.changes);
        if !scene.swap_changes(&mut changes) {
            *self = Self::default();
            changes.restyled.insert_all();
        }
        self.now = scene.now().to_duration();
        self.redo = if changes.reordered { Redo::Selection } else { Redo::Nothing };
        self.entries.resize(scene.looks.len(), Entry::default());
        for (slot, _) in self.next_frames.extract_if(|_, due| *due <= self.now) {
            changes.restyled.insert(slot);
        }
        if self.regions.update(scene) {
            changes.moved.insert_all();
        }
        self.apply(&mut changes, scene, atlas)?;
        self.changes = changes;
        if self.redo == Redo::Selection {
            self.listed.retain(|&slot| self.entries[slot as usize].is_listed);
            self.order.select(scene, ROOT, self.listed.iter().copied());
        }
        if self.redo != Redo::Nothing {
            self.arrange(scene);
        }
        Ok(())
    }

    fn apply(&mut self, changes: &mut Changes, scene: &Scene, atlas: &mut Atlas) -> Result<()> {
        let (transforms, count) = (scene.fresh(), scene.looks.len());
        let (globals, mut result) = (transforms.globals.as_slice(), Ok(()));
        let mut rebuild = |list: &mut Self, slot: Slot| {
            if result.is_ok() {
                result = list.rebuild(slot, scene, &globals[slot as usize], atlas);
            }
        };
        let (mut view, mut area) = (NOBODY, self.regions[NOBODY].area);
        changes.moved.drain(count, |slot| {
            let global = &globals[slot as usize];
            if global.view() != view && scene.has_view(global.view()) {
                (view, area) = (global.view(), self.regions[global.view()].area);
            }
            if !self.shift(slot, global, area) {
                changes.restyled.insert(slot);
            }
        });
        changes.restyled.drain(count, |slot| rebuild(self, slot));
        result
    }

    /// Moves a plain sprite or rectangle without reading its look. Says whether that was all there was to do.
    #[inline(always)]
    fn shift(&mut self, slot: Slot, global: &Global, area: Rect) -> bool {
        let entry = &self.entries[slot as usize];
        if entry.is_y_sorted && entry.is_listed {
            self.redo = self.redo.max(Redo::Arrangement);
        }
        let is_in_view =
            global.opacity() > 0.0 && Rect::new(Vec2::ZERO, entry.size).transformed(global.affine()).overlaps(area);
        if !entry.is_simple || is_in_view != entry.is_listed || entry.style.view != global.view() {
            return false;
        }
        if is_in_view {
            let quad = self.buffer.edit(entry.start as usize);
            quad.axes = sides(global.matrix, entry.size).into();
            (quad.origin, quad.opacity) = (global.translation.into(), byte(global.opacity()));
        }
        true
    }

    /// Makes an actor's quads afresh.
    fn rebuild(&mut self, slot: Slot, scene: &Scene, global: &Global, atlas: &mut Atlas) -> Result<()> {
        let (look, old, tail) = (&scene.looks[slot as usize], self.entries[slot as usize], self.buffer.quads.len());
        let is_drawn = look.has(Look::VISIBLE) && !matches!(look.shape, Shape::None);
        if is_drawn && is_in_view(look, global, &self.regions[global.view()]) {
            Tessellator::run(atlas, &mut self.buffer.quads, (look, global), &self.regions[global.view()], self.now)?;
            if let Shape::Tiles(layer) = &look.shape {
                self.next_frames.extend(layer.next_change(self.now).map(|due| (slot, due)));
            }
        }
        let count = (self.buffer.quads.len() - tail) as u32;
        let is_plain = matches!(look.shape, Shape::Sprite(_) | Shape::Rect(_));
        let mut entry = Entry {
            start: tail as u32,
            count,
            size: look.bounds.size(),
            style: Style::of(look, global),
            is_listed: count > 0,
            is_simple: is_drawn && is_plain && count <= 1,
            is_y_sorted: old.is_y_sorted,
        };
        if entry.is_listed != old.is_listed {
            self.listed.extend(entry.is_listed.then_some(slot));
            self.redo = Redo::Selection;
        } else if entry.is_listed && (count, entry.style) == (old.count, old.style) && !entry.style.has_effect {
            self.buffer.overwrite(old.start as usize, tail);
            entry.start = old.start;
        } else if entry.is_listed {
            self.redo = self.redo.max(Redo::Arrangement);
        }
        self.entries[slot as usize] = entry;
        Ok(())
    }

    /// Puts the quads in drawing order, and divides them into batches.
    fn arrange(&mut self, scene: &Scene) {
        let Self { order, ordered, lights, entries, batches, listed, .. } = self;
        ordered.clear();
        order.visit(
            scene,
            |_| true,
            |slot, is_y_sorted| {
                let entry = &mut entries[slot as usize];
                entry.is_y_sorted = is_y_sorted;
                if entry.style.role == Role::Light { lights.push(slot) } else { ordered.push(slot) }
            },
        );
        ordered.append(lights);
        if ordered.len() < listed.len() {
            // Some are removed from the tree. They lose their quads now, and get new ones when they move back.
            listed.iter().for_each(|&slot| entries[slot as usize].is_listed = false);
            ordered.iter().for_each(|&slot| entries[slot as usize].is_listed = true);
            listed.clone_from(ordered);
        }
        batches.clear();
        self.buffer.rearrange(|old, new: &mut Vec<Quad>| {
            for &slot in ordered.iter() {
                let (entry, start) = (&mut entries[slot as usize], new.len() as u32);
                match entry.count {
                    1 => new.push(old[entry.start as usize]),
                    count => new.extend_from_slice(&old[entry.start as usize..][..count as usize]),
                }
                entry.start = start;
                match batches.last_mut() {
                    Some(last) if last.takes(entry.style, slot, scene) => last.quads.end = new.len() as u32,
                    _ => batches.push(Batch { style: entry.style, actor: slot, quads: start..new.len() as u32 }),
                }
            }
        });
    }
}

impl Batch {
    #[inline]
    fn takes(&self, style: Style, actor: Slot, scene: &Scene) -> bool {
        self.style == style
            && matches!(style.role, Role::Plain | Role::Light)
            && (!style.has_effect || effect_of(scene, self.actor) == effect_of(scene, actor))
    }
}

pub(super) fn effect_of(scene: &Scene, actor: Slot) -> Option<&Effect> {
    scene.extras.get(actor)?.effect.as_ref()
}

fn is_in_view(look: &Look, global: &Global, region: &Region) -> bool {
    let is_everywhere = matches!(look.shape, Shape::Fill | Shape::Backdrop | Shape::Darkness);
    global.opacity() > 0.0 && (is_everywhere || look.bounds.transformed(global.affine()).overlaps(region.area))
}
