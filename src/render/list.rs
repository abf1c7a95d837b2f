//! The retained list of what is in view, in drawing order.
//!
//! A frame does as little of this as the scene's changes allow: nothing; patch some quads where they lie; sort again by
//! y; or work out the order afresh. None of it looks at an actor that is out of view and has not changed.

use super::{
    atlas::Atlas,
    batch::{Batch, Role, Style},
    buffer::QuadBuffer,
    cull::{Reach, Regions},
    quad::{Quad, byte, sides},
    tessellate::Tessellator,
};
use crate::{
    Result,
    geom::Vec2,
    scene::{Changes, Global, Look, NOBODY, Order, ROOT, Scene, Shape, Slot},
};
use glam::Vec4;
use rustc_hash::FxHashMap;
use std::time::Duration;

/// An actor's quads in the buffer. With none, it is not listed.
#[derive(Clone, Copy, Default)]
struct Span {
    start: u32,
    count: u32,
    style: Style,
}

/// How an actor was last drawn, so that a move can be dealt with without reading its look or its quad.
#[derive(Clone, Copy, Default)]
struct Drawn {
    /// If `is_simple`, the actor is one quad of this size at its local origin, or would be if it were in view.
    size: Vec2,
    axes: [f32; 4],
    origin: Vec2,
    opacity: f32,
    is_simple: bool,
    /// Whether it is listed, and moving it could change the order.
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
    spans: Vec<Span>,
    drawn: Vec<Drawn>,
    listed: Vec<Slot>,
    order: Order,
    /// The listed lights, which go after all the rest.
    lights: Vec<Slot>,
    /// When each tile layer next shows another frame.
    next_frames: FxHashMap<Slot, Duration>,
    now: Duration,
    redo: Redo,
    /// Scratch space.
    ordered: Vec<Slot>,
    indices: Vec<u32>,
    quads: Vec<Quad>,
}

impl DrawList {
    /// After an error, the list must be thrown away.
    pub fn update(&mut self, scene: &mut Scene, atlas: &mut Atlas) -> Result<()> {
        let mut changes = std::mem::take(&mut self.changes);
        if !scene.swap_changes(&mut changes) {
            *self = Self::default();
            changes.restyled.insert_all();
        }
        let (transforms, count) = (scene.fresh(), scene.looks.len());
        self.now = scene.now().to_duration();
        self.redo = if changes.reordered { Redo::Selection } else { Redo::Nothing };
        self.spans.resize(count, Span::default());
        self.drawn.resize(count, Drawn::default());
        for (slot, _) in self.next_frames.extract_if(|_, due| *due <= self.now) {
            changes.restyled.insert(slot);
        }
        if self.regions.update(scene) {
            changes.moved.insert_all();
        }
        self.shift_moved(&mut changes, &transforms.globals[..count], scene);
        let mut result = Ok(());
        changes.restyled.drain(count, |slot| {
            if result.is_ok() {
                result = self.rebuild(slot, scene, &transforms.globals[slot as usize], atlas);
            }
        });
        self.changes = changes;
        if self.redo == Redo::Selection {
            self.select(scene);
        }
        if self.redo != Redo::Nothing {
            self.arrange(scene);
        }
        result
    }

    /// Moves plain sprites and rectangles where they lie, and leaves every other moved actor to be rebuilt.
    fn shift_moved(&mut self, changes: &mut Changes, globals: &[Global], scene: &Scene) {
        let (spans, drawn) = (&self.spans[..globals.len()], &mut self.drawn[..globals.len()]);
        let (mut view, mut reach, mut must_sort) = (NOBODY, Reach::of(self.regions[NOBODY].area), false);
        changes.moved.drain(globals.len(), |slot| {
            let (global, span, drawn) = (&globals[slot as usize], &spans[slot as usize], &mut drawn[slot as usize]);
            if global.view() != view && scene.has_view(global.view()) {
                (view, reach) = (global.view(), Reach::of(self.regions[global.view()].area));
            }
            let (axes, origin, opacity) = (sides(global.matrix, drawn.size), global.translation, global.opacity());
            let is_in_view = (opacity > 0.0) & reach.meets(origin, axes);
            if !drawn.is_simple || u32::from(is_in_view) != span.count || span.style.view != view {
                must_sort |= drawn.is_y_sorted;
                return changes.restyled.insert(slot);
            }
            if !is_in_view {
                return;
            }
            if (axes != Vec4::from(drawn.axes)) | (opacity != drawn.opacity) {
                let body = self.buffer.body_mut(span.start);
                (body.axes, body.opacity) = (axes.into(), byte(opacity));
                (drawn.axes, drawn.opacity) = (axes.into(), opacity);
            }
            must_sort |= drawn.is_y_sorted;
            if origin != drawn.origin {
                drawn.origin = origin;
                self.buffer.set_origin(span.start, origin.into());
            }
        });
        self.redo = self.redo.max(if must_sort { Redo::Arrangement } else { Redo::Nothing });
    }

    /// Makes an actor's quads afresh.
    fn rebuild(&mut self, slot: Slot, scene: &Scene, global: &Global, atlas: &mut Atlas) -> Result<()> {
        let look = &scene.looks[slot as usize];
        let is_drawn = look.has(Look::VISIBLE) && !matches!(look.shape, Shape::None);
        self.quads.clear();
        if is_drawn && self.regions[global.view()].shows(look, global) {
            Tessellator::run(atlas, &mut self.quads, (look, global), &self.regions[global.view()], self.now)?;
            if let Shape::Tiles(layer) = &look.shape {
                self.next_frames.extend(layer.next_change(self.now).map(|due| (slot, due)));
            }
        }
        let (span, count, style) = (&mut self.spans[slot as usize], self.quads.len() as u32, Style::of(look, global));
        if count > 0 && (count, style) == (span.count, span.style) && !style.has_effect {
            self.buffer.overwrite(span.start, &self.quads);
        } else {
            if (count == 0) != (span.count == 0) || count > 0 && style.role != span.style.role {
                self.listed.extend((span.count == 0).then_some(slot));
                self.redo = Redo::Selection;
            } else if count > 0 {
                self.redo = self.redo.max(Redo::Arrangement);
            }
            *span = Span { start: self.buffer.append(&self.quads), count, style };
        }
        let (drawn, size) = (&mut self.drawn[slot as usize], look.bounds.size());
        *drawn = Drawn {
            size,
            axes: sides(global.matrix, size).into(),
            origin: global.translation,
            opacity: global.opacity(),
            is_simple: is_drawn && count <= 1 && matches!(look.shape, Shape::Sprite(_) | Shape::Rect(_)),
            is_y_sorted: drawn.is_y_sorted && count > 0,
        };
        Ok(())
    }

    fn select(&mut self, scene: &Scene) {
        let Self { order, listed, lights, spans, drawn, .. } = self;
        listed.retain(|&slot| spans[slot as usize].count > 0);
        order.select(scene, ROOT, listed.iter().copied());
        order.each_selected(scene, |slot, standing| match standing {
            Some(is_y_sorted) => drawn[slot as usize].is_y_sorted = is_y_sorted,
            // It is removed from the tree. It loses its quads, and gets new ones when it moves back.
            None => spans[slot as usize].count = 0,
        });
        listed.retain(|&slot| spans[slot as usize].count > 0);
        lights.clear();
        lights.extend(listed.iter().filter(|&&slot| spans[slot as usize].style.role == Role::Light));
    }

    /// Puts the quads in drawing order, and divides them into batches.
    fn arrange(&mut self, scene: &Scene) {
        let Self { order, ordered, lights, spans, batches, indices, .. } = self;
        ordered.clear();
        order.visit(scene, |_| true, ordered);
        if !lights.is_empty() {
            ordered.retain(|&slot| spans[slot as usize].style.role != Role::Light);
            ordered.extend_from_slice(lights);
        }
        batches.clear();
        indices.clear();
        let mut rest = ordered.as_slice();
        while let Some(&actor) = rest.first() {
            let start = indices.len() as u32;
            let mut batch = Batch { style: spans[actor as usize].style, actor, quads: start..start };
            let mut place = |&slot: &Slot| {
                let span = &mut spans[slot as usize];
                let joins = slot == actor || batch.takes(span.style, slot, scene);
                if joins {
                    let old = std::mem::replace(&mut span.start, indices.len() as u32);
                    if span.count == 1 { indices.push(old) } else { indices.extend(old..old + span.count) }
                }
                joins
            };
            rest = &rest[rest.iter().position(|slot| !place(slot)).unwrap_or(rest.len())..];
            batch.quads.end = indices.len() as u32;
            batches.push(batch);
        }
        self.buffer.rearrange(indices);
    }
}
