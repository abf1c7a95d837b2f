//! The quads on the GPU, and the copy from which only what changed is sent.

use super::quad::{Body, Quad};
use crate::{Error, Result, scene::by_fours};
use bytemuck::{Pod, cast_slice};
use std::ops::Range;

/// Changes are tracked for this many quads at a time.
const CHUNK: usize = 32;
/// Sending this many unchanged chunks costs about as much as starting another upload.
const BRIDGE: usize = 16;

/// The `drawn` quads in drawing order, then any that are waiting for the next rearrangement.
///
/// Origins have a buffer of their own: most changes are moves, and those then send a fifth of the bytes.
#[derive(Default)]
pub(super) struct QuadBuffer {
    origins: Column<[f32; 2]>,
    bodies: Column<Body>,
    drawn: usize,
}

impl QuadBuffer {
    pub fn drawn(&self) -> usize {
        self.drawn
    }

    pub fn gpu(&self) -> Option<[&wgpu::Buffer; 2]> {
        Some([self.origins.gpu.as_ref()?, self.bodies.gpu.as_ref()?])
    }

    /// Gives quads new origins.
    pub fn move_quads(&mut self, moves: &[(u32, [f32; 2])]) {
        let Column { items, changed, is_changed, .. } = &mut self.origins;
        let (items, changed) = (items.as_mut_slice(), changed.as_mut_slice());
        by_fours(moves, |(index, origin)| (items[index as usize], changed[index as usize / CHUNK]) = (origin, true));
        *is_changed |= !moves.is_empty();
    }

    #[inline]
    pub fn body_mut(&mut self, index: u32) -> &mut Body {
        self.bodies.edit(index as usize)
    }

    pub fn overwrite(&mut self, start: u32, quads: &[Quad]) {
        for (index, quad) in (start as usize..).zip(quads) {
            self.origins.set(index, quad.origin);
            self.bodies.set(index, quad.body);
        }
    }

    /// Adds quads for the next rearrangement to place, and says where they start.
    pub fn append(&mut self, quads: &[Quad]) -> u32 {
        let start = self.origins.items.len() as u32;
        self.origins.items.extend(quads.iter().map(|quad| quad.origin));
        self.bodies.items.extend(quads.iter().map(|quad| quad.body));
        start
    }

    /// Keeps the quads that are now at `indices`, in that order.
    pub fn rearrange(&mut self, indices: &[u32]) {
        // Where actors are only ever added in front, nothing moves, and the second copy is never made.
        if indices.iter().copied().eq(0..self.origins.items.len() as u32) {
            self.origins.note_from(self.drawn);
            self.bodies.note_from(self.drawn);
        } else {
            self.origins.rearrange(indices, self.drawn);
            self.bodies.rearrange(indices, self.drawn);
        }
        self.drawn = indices.len();
    }

    /// Sends what changed, and says how many bytes that was.
    pub fn upload(&mut self, device: &wgpu::Device, queue: &wgpu::Queue) -> Result<usize> {
        Ok(self.bodies.upload(device, queue)? + self.origins.upload(device, queue)?)
    }
}

#[derive(Default)]
struct Column<T> {
    items: Vec<T>,
    /// The other half of a double buffer.
    spare: Vec<T>,
    changed: Vec<bool>,
    is_changed: bool,
    gpu: Option<wgpu::Buffer>,
}

impl<T: Pod + PartialEq> Column<T> {
    #[inline]
    fn edit(&mut self, index: usize) -> &mut T {
        (self.changed[index / CHUNK], self.is_changed) = (true, true);
        &mut self.items[index]
    }

    fn set(&mut self, index: usize, item: T) {
        if self.items[index] != item {
            *self.edit(index) = item;
        }
    }

    fn note_from(&mut self, first: usize) {
        if first < self.items.len() {
            self.changed.truncate(first / CHUNK);
            self.changed.resize(self.items.len().div_ceil(CHUNK), true);
            self.is_changed = true;
        }
    }

    fn rearrange(&mut self, indices: &[u32], drawn: usize) {
        let items = self.items.as_slice();
        self.spare.clear();
        self.spare.extend(indices.iter().map(|&index| items[index as usize]));
        std::mem::swap(&mut self.items, &mut self.spare);
        self.changed.resize(self.items.len().div_ceil(CHUNK), true);
        for (i, (changed, chunk)) in self.changed.iter_mut().zip(self.items.chunks(CHUNK)).enumerate() {
            let before = self.spare[..drawn].get(i * CHUNK..).unwrap_or_default();
            *changed = *changed || !cast_slice::<T, u8>(before).starts_with(cast_slice(chunk));
        }
        self.is_changed = true;
    }

    fn upload(&mut self, device: &wgpu::Device, queue: &wgpu::Queue) -> Result<usize> {
        if !std::mem::take(&mut self.is_changed) {
            return Ok(0);
        }
        let bytes: &[u8] = cast_slice(&self.items);
        let buffer = match self.gpu.take().filter(|buffer| buffer.size() >= bytes.len() as u64) {
            Some(buffer) => self.gpu.insert(buffer),
            None => {
                self.changed.fill(true);
                self.gpu.insert(vertex_buffer(device, self.items.len(), size_of::<T>())?)
            }
        };
        let (mut sent, mut next) = (0, 0);
        while let Some(run) = next_run(&self.changed, next) {
            let [start, end] = [run.start, run.end].map(|chunk| (chunk * CHUNK * size_of::<T>()).min(bytes.len()));
            queue.write_buffer(buffer, start as u64, &bytes[start..end]);
            (sent, next) = (sent + end - start, run.end);
        }
        self.changed.fill(false);
        Ok(sent)
    }
}

fn vertex_buffer(device: &wgpu::Device, quads: usize, stride: usize) -> Result<wgpu::Buffer> {
    let most = (device.limits().max_buffer_size / stride as u64) as usize;
    if quads > most {
        return Err(Error::new(format!("{quads} quads are in view, and this GPU can hold {most}")));
    }
    Ok(device.create_buffer(&wgpu::BufferDescriptor {
        label: Some("tallgrass quads"),
        size: ((quads + quads / 4 + 256).min(most) * stride) as u64,
        usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    }))
}

/// The first stretch of changed chunks at or after `from`, short gaps included.
fn next_run(changed: &[bool], from: usize) -> Option<Range<usize>> {
    let start = from + changed[from..].iter().position(|&changed| changed)?;
    let mut end = start + 1;
    while let Some(gap) = changed[end..].iter().take(BRIDGE).rposition(|&changed| changed) {
        end += gap + 1;
    }
    Some(start..end)
}
