//! The retained list of what is in view, in drawing order.
//!
//! A frame does as little of this as the scene's changes allow: nothing; patch some quads where they lie; sort again by
//! y; or work out the order afresh. An actor that is out of view and has not changed is looked at only when a region
//! moves, or when most of the scene has.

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
    scene::{Changes, Global, Look, NOBODY, Order, ROOT, Scene, Shape, Slot, by_fours},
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

/// Where an actor's quads go when the buffer is rearranged.
#[derive(Clone, Copy, Default)]
struct Move {
    actor: Slot,
    from: u32,
    to: u32,
    count: u32,
}

/// How an actor was last drawn, so that a move can be dealt with without reading its look or its quad.
#[derive(Clone, Copy, Default)]
struct Drawn {
    /// If `is_simple`, the actor is one quad of this size at its local origin, or would be if it were in view.
    size: Vec2,
    /// The bits of the actor's global, to compare with.
    matrix: [f32; 4],
    origin: u64,
    opacity: u32,
    is_simple: bool,
    /// Whether it is listed, and moving it could change the order.
    is_y_sorted: bool,
}

impl Drawn {
    #[inline(always)]
    fn moved_to(self, global: &Global) -> Self {
        let (origin, opacity) = (bytemuck::cast(global.translation), global.opacity().to_bits());
        Self { matrix: global.matrix.to_cols_array(), origin, opacity, ..self }
    }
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
    moves: Vec<Move>,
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
    #[inline(never)]
    fn shift_moved(&mut self, changes: &mut Changes, globals: &[Global], scene: &Scene) {
        let (spans, drawn) = (&self.spans[..globals.len()], &mut self.drawn[..globals.len()]);
        let (mut view, mut reach, mut must_sort) = (NOBODY, Reach::of(self.regions[NOBODY].area), false);
        let (mut moves, mut waiting) = ([(0, [0.0; 2]); 64], 0);
        changes.moved.drain(globals.len(), |slot| {
            let (global, span, drawn) = (globals[slot as usize], spans[slot as usize], &mut drawn[slot as usize]);
            if global.view() != view && scene.has_view(global.view()) {
                (view, reach) = (global.view(), Reach::of(self.regions[global.view()].area));
            }
            let (axes, now) = (sides(global.matrix, drawn.size), drawn.moved_to(&global));
            let is_in_view = global.opacity() > 0.0 && reach.meets(global.translation, axes);
            must_sort |= drawn.is_y_sorted;
            if !drawn.is_simple || u32::from(is_in_view) != span.count || span.style.view != view {
                return changes.restyled.insert(slot);
            }
            if !is_in_view {
                return;
            }
            if Vec4::from(now.matrix) != Vec4::from(drawn.matrix) || now.opacity != drawn.opacity {
                let body = self.buffer.body_mut(span.start);
                (body.axes, body.opacity) = (axes.into(), byte(global.opacity()));
                (drawn.matrix, drawn.opacity) = (now.matrix, now.opacity);
            }
            if now.origin != drawn.origin {
                drawn.origin = now.origin;
                moves[waiting] = (span.start, global.translation.into());
                waiting = (waiting + 1) % moves.len();
                if waiting == 0 {
                    self.buffer.move_quads(&moves);
                }
            }
        });
        self.buffer.move_quads(&moves[..waiting]);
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
        let drawn = &mut self.drawn[slot as usize];
        *drawn = Drawn {
            size: look.bounds.size(),
            is_simple: is_drawn && count <= 1 && matches!(look.shape, Shape::Sprite(_) | Shape::Rect(_)),
            is_y_sorted: drawn.is_y_sorted && count > 0,
            ..drawn.moved_to(global)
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
    #[inline(never)]
    fn arrange(&mut self, scene: &Scene) {
        let Self { order, ordered, lights, spans, batches, moves, indices, .. } = self;
        ordered.clear();
        order.visit(scene, |_| true, ordered);
        if !lights.is_empty() {
            ordered.retain(|&slot| spans[slot as usize].style.role != Role::Light);
            ordered.extend_from_slice(lights);
        }
        batches.clear();
        moves.resize(ordered.len(), Move::default());
        let (spans, mut end, mut last) = (spans.as_mut_slice(), 0, None::<(Slot, Style)>);
        for (&actor, planned) in ordered.iter().zip(moves.iter_mut()) {
            let Span { start, count, style } = spans[actor as usize];
            if !last.is_some_and(|(first, shared)| shared.shares_batch(first, style, actor, scene)) {
                batches.last_mut().into_iter().for_each(|batch| batch.quads.end = end);
                batches.push(Batch { style, actor, quads: end..end });
                last = Some((actor, style));
            }
            *planned = Move { actor, from: start, to: end, count };
            end += count;
        }
        batches.last_mut().into_iter().for_each(|batch| batch.quads.end = end);

        indices.resize(end as usize, 0);
        let indices = indices.as_mut_slice();
        by_fours(moves, |Move { actor, from, to, count }| {
            (spans[actor as usize].start, indices[to as usize]) = (to, from);
            (1..count).for_each(|i| indices[(to + i) as usize] = from + i);
        });
        self.buffer.rearrange(indices);
    }
}
