//! Pixels on their way back from the GPU.

use super::canvas::{Canvas, extent};
use crate::{Color, Error, Image, Result, geom::UVec2};
use std::sync::{Arc, OnceLock};
use wgpu::*;

pub(crate) struct Readback {
    device: Device,
    buffer: Buffer,
    size: UVec2,
    mapped: Arc<OnceLock<Result<(), BufferAsyncError>>>,
}

impl Readback {
    /// Asks for the first layer of `canvas`.
    pub(super) fn new(canvas: &Canvas, device: &Device, queue: &Queue) -> Result<Self> {
        let size = canvas.size();
        let bytes = u64::from(row_bytes(size)) * u64::from(size.y);
        if bytes > device.limits().max_buffer_size {
            return Err(failed("it is larger than the largest buffer"));
        }
        let usage = BufferUsages::MAP_READ | BufferUsages::COPY_DST;
        let buffer =
            device.create_buffer(&BufferDescriptor { label: None, size: bytes, usage, mapped_at_creation: false });
        let layout = TexelCopyBufferLayout { bytes_per_row: Some(row_bytes(size)), ..Default::default() };
        let mut encoder = device.create_command_encoder(&Default::default());
        let destination = TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(canvas.at(UVec2::ZERO, 0), destination, extent(size));
        queue.submit([encoder.finish()]);
        let mapped = Arc::new(OnceLock::new());
        let answer = mapped.clone();
        buffer.map_async(MapMode::Read, .., move |result| _ = answer.set(result));
        Ok(Self { device: device.clone(), buffer, size, mapped })
    }

    /// Waits for the picture. A browser cannot wait, so there it is `None` until some frames have passed.
    pub fn arrived(&self) -> Result<Option<Image>> {
        let patience = if cfg!(target_family = "wasm") { PollType::Poll } else { PollType::wait_indefinitely() };
        self.device.poll(patience).map_err(failed)?;
        let Some(mapped) = self.mapped.get() else { return Ok(None) };
        mapped.as_ref().map_err(failed)?;
        let bytes = self.buffer.get_mapped_range(..).map_err(failed)?;
        let (colors, row): (&[Color], _) = (bytemuck::cast_slice(&bytes), (row_bytes(self.size) / 4) as usize);
        Ok(Some(Image::from_fn(self.size, |at| straight(colors[at.y as usize * row + at.x as usize]))))
    }

    pub(super) fn wait(self) -> Result<Image> {
        self.arrived()?.ok_or_else(|| failed("a browser cannot wait for it"))
    }
}

fn row_bytes(size: UVec2) -> u32 {
    (size.x * 4).next_multiple_of(COPY_BYTES_PER_ROW_ALIGNMENT)
}

fn failed(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot read the picture from the GPU: {cause}"))
}

/// Undoes premultiplying.
fn straight(color: Color) -> Color {
    let alpha = u32::from(color.a);
    let channel = |value: u8| (u32::from(value) * 255 + alpha / 2).checked_div(alpha).unwrap_or(0).min(255) as u8;
    if alpha == 255 { color } else { Color::rgba(channel(color.r), channel(color.g), channel(color.b), color.a) }
}
