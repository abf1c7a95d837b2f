//! The quads on the GPU, and the copy from which only what changed is sent.

use super::quad::Quad;
use crate::{Error, Result};
use std::ops::Range;

/// Changes are tracked for this many quads at a time.
const CHUNK: usize = 32;
/// Sending this many unchanged chunks costs about as much as starting another upload.
const BRIDGE: usize = 16;

#[derive(Default)]
pub(super) struct QuadBuffer {
    /// The `drawn` quads in drawing order, then any that are waiting for the next rearrangement.
    pub quads: Vec<Quad>,
    drawn: usize,
    /// The other half of a double buffer.
    spare: Vec<Quad>,
    changed: Vec<bool>,
    is_changed: bool,
    pub gpu: Option<wgpu::Buffer>,
}

impl QuadBuffer {
    pub fn drawn(&self) -> usize {
        self.drawn
    }

    /// A quad, noted as changed.
    #[inline]
    pub fn edit(&mut self, index: usize) -> &mut Quad {
        if let Some(changed) = self.changed.get_mut(index / CHUNK) {
            *changed = true;
        }
        self.is_changed = true;
        &mut self.quads[index]
    }

    /// Moves the quads from `tail` on over those at `start`.
    pub fn overwrite(&mut self, start: usize, tail: usize) {
        for (to, from) in (start..).zip(tail..self.quads.len()) {
            if self.quads[to] != self.quads[from] {
                *self.edit(to) = self.quads[from];
            }
        }
        self.quads.truncate(tail);
    }

    /// Lets `arrange` copy the quads to keep, in their new order, and notes where the result differs.
    #[inline]
    pub fn rearrange(&mut self, arrange: impl FnOnce(&[Quad], &mut Vec<Quad>)) {
        self.spare.clear();
        arrange(&self.quads, &mut self.spare);
        std::mem::swap(&mut self.quads, &mut self.spare);
        self.changed.resize(self.quads.len().div_ceil(CHUNK), true);
        let before: &[u8] = bytemuck::cast_slice(&self.spare[..self.drawn]);
        for (i, (changed, chunk)) in self.changed.iter_mut().zip(self.quads.chunks(CHUNK)).enumerate() {
            let rest = before.get(i * CHUNK * size_of::<Quad>()..).unwrap_or_default();
            *changed = *changed || !rest.starts_with(bytemuck::cast_slice(chunk));
        }
        (self.drawn, self.is_changed) = (self.quads.len(), true);
    }

    /// Sends what changed, and says how many bytes that was.
    pub fn upload(&mut self, device: &wgpu::Device, queue: &wgpu::Queue) -> Result<usize> {
        if !std::mem::take(&mut self.is_changed) {
            return Ok(0);
        }
        let bytes: &[u8] = bytemuck::cast_slice(&self.quads[..self.drawn]);
        let buffer = match self.gpu.take().filter(|buffer| buffer.size() >= bytes.len() as u64) {
            Some(buffer) => self.gpu.insert(buffer),
            None => {
                self.changed.fill(true);
                self.gpu.insert(vertex_buffer(device, self.drawn)?)
            }
        };
        let (mut sent, mut next) = (0, 0);
        while let Some(run) = next_run(&self.changed, next) {
            let [start, end] = [run.start, run.end].map(|chunk| (chunk * CHUNK * size_of::<Quad>()).min(bytes.len()));
            queue.write_buffer(buffer, start as u64, &bytes[start..end]);
            (sent, next) = (sent + end - start, run.end);
        }
        self.changed.fill(false);
        Ok(sent)
    }
}

fn vertex_buffer(device: &wgpu::Device, quads: usize) -> Result<wgpu::Buffer> {
    let most = (device.limits().max_buffer_size / size_of::<Quad>() as u64) as usize;
    if quads > most {
        return Err(Error::new(format!("{quads} quads are in view, and this GPU can hold {most}")));
    }
    Ok(device.create_buffer(&wgpu::BufferDescriptor {
        label: Some("tallgrass quads"),
        size: ((quads + quads / 4 + 256).min(most) * size_of::<Quad>()) as u64,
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
