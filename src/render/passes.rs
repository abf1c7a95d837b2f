//! Records the render passes that draw a list's batches.

use super::{
    atlas::Atlas,
    batch::{Batch, Role, effect_of},
    canvas::{Canvas, extent, size_of_texture},
    list::DrawList,
    pipelines::Pipelines,
};
use crate::{
    Color, Result,
    geom::{Rect, UVec2, Vec2},
    scene::{Blend, SNAP, Scene, Slot},
};
use rustc_hash::FxHashMap;
use wgpu::{BindGroup, CommandEncoder, Device, LoadOp, Queue, RenderPass, Texture};

/// `Batch` in `shaders/quad.wgsl`, padded to the alignment that every backend accepts for a dynamic offset.
#[derive(Clone, Copy, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Uniform {
    to_screen: [f32; 6],
    size: [f32; 2],
    params: [f32; 4],
    seconds: f32,
    snap: f32,
    padding: [[f32; 25]; 2],
}

/// One uniform for each batch.
#[derive(Default)]
pub(super) struct Uniforms {
    values: Vec<Uniform>,
    gpu: Option<(wgpu::Buffer, BindGroup)>,
}

impl Uniforms {
    /// Sends them if any has changed, and says how many bytes that was.
    pub fn upload(
        &mut self,
        list: &DrawList,
        scene: &Scene,
        device: &Device,
        queue: &Queue,
        pipelines: &Pipelines,
    ) -> usize {
        let values = list.batches.iter().map(|batch| {
            let (region, effect) = (&list.regions[batch.style.view], effect_of(scene, batch.actor));
            Uniform {
                to_screen: region.projection.to_screen.to_cols_array(),
                size: region.target.as_vec2().into(),
                params: effect.map_or([0.0; 4], |effect| effect.params),
                seconds: effect
                    .filter(|it| pipelines.latest(&it.shader).is_timed)
                    .map_or(0.0, |_| scene.now().to_duration().as_secs_f32()),
                snap: SNAP,
                padding: Default::default(),
            }
        });
        if values.clone().eq(self.values.iter().copied()) {
            return 0;
        }
        self.values.clear();
        self.values.extend(values);
        let bytes: &[u8] = bytemuck::cast_slice(&self.values);
        let roomy = self.gpu.take().filter(|(buffer, _)| buffer.size() >= bytes.len() as u64);
        let (buffer, _) =
            self.gpu.insert(roomy.unwrap_or_else(|| uniform_buffer(device, pipelines, self.values.len() * 2)));
        queue.write_buffer(buffer, 0, bytes);
        bytes.len()
    }
}

fn uniform_buffer(device: &Device, pipelines: &Pipelines, count: usize) -> (wgpu::Buffer, BindGroup) {
    let buffer = device.create_buffer(&wgpu::BufferDescriptor {
        label: Some("tallgrass batches"),
        size: (count * size_of::<Uniform>()) as u64,
        usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    });
    let one =
        wgpu::BufferBinding { buffer: &buffer, offset: 0, size: wgpu::BufferSize::new(size_of::<Uniform>() as u64) };
    let entries = &[wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::Buffer(one) }];
    let binding =
        device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout: &pipelines.batch_layout, entries });
    (buffer, binding)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Purpose {
    /// To draw the screen or a camera's target into.
    Target,
    /// To hold a backdrop or the lights.
    Source,
}

/// Canvases by size, and whether each has been used since the last tidying.
#[derive(Default)]
pub(super) struct Canvases(FxHashMap<(UVec2, Purpose), (Canvas, bool)>);

impl Canvases {
    pub fn get(&mut self, size: UVec2, purpose: Purpose, device: &Device, pipelines: &Pipelines) -> Canvas {
        let new = || (Canvas::new(device, &pipelines.texture_layout, size, 1), true);
        let (canvas, is_used) = self.0.entry((size, purpose)).or_insert_with(new);
        *is_used = true;
        canvas.clone()
    }

    pub fn tidy(&mut self) {
        self.0.retain(|_, (_, is_used)| std::mem::take(is_used));
    }
}

/// What recording one frame needs.
pub(super) struct Passes<'a> {
    pub device: &'a Device,
    pub encoder: &'a mut CommandEncoder,
    pub scene: &'a Scene,
    pub list: &'a DrawList,
    pub uniforms: &'a Uniforms,
    pub atlas: &'a mut Atlas,
    pub pipelines: &'a mut Pipelines,
    pub canvases: &'a mut Canvases,
    pub draw_calls: &'a mut usize,
}

impl Passes<'_> {
    /// Draws what belongs to the target of the camera `canvas`, or to the screen for `NOBODY`.
    pub fn draw(&mut self, canvas: Slot, target: &Texture, background: Color) -> Result<()> {
        let (list, size) = (self.list, size_of_texture(target));
        let projection = |batch: &Batch| list.regions[batch.style.view].projection;
        let batches = list.batches.iter().enumerate().filter(|(_, batch)| projection(batch).canvas == canvas);
        let mut pass = begin(self.encoder, target, Some(background));
        for (number, batch) in batches.clone() {
            if batch.style.role == Role::Light {
                continue;
            }
            if batch.style.role == Role::Plain {
                self.batch(&mut pass, number, target, None)?;
                continue;
            }
            drop(pass);
            let source = self.canvases.get(size, Purpose::Source, self.device, self.pipelines);
            if batch.style.role == Role::Backdrop {
                self.encoder.copy_texture_to_texture(target.as_image_copy(), source.at(UVec2::ZERO, 0), extent(size));
            } else {
                let ambient = self.scene.looks[batch.actor as usize].color;
                let mut pass = begin(self.encoder, &source.texture, Some(ambient));
                let shines = |light: &Batch| {
                    light.style.role == Role::Light && projection(light).camera == projection(batch).camera
                };
                for (number, _) in batches.clone().filter(|(_, light)| shines(light)) {
                    self.batch(&mut pass, number, &source.texture, None)?;
                }
            }
            pass = begin(self.encoder, target, None);
            self.batch(&mut pass, number, target, Some(&source))?;
        }
        Ok(())
    }

    fn batch(&mut self, pass: &mut RenderPass, number: usize, target: &Texture, source: Option<&Canvas>) -> Result<()> {
        let (batch, Some(quads), Some((_, uniforms))) =
            (&self.list.batches[number], self.list.buffer.gpu(), &self.uniforms.gpu)
        else {
            return Ok(());
        };
        let whole = Rect::new(Vec2::ZERO, size_of_texture(target).as_vec2());
        let clip = self.list.regions[batch.style.view].projection.clip.unwrap_or(whole);
        let [min, max] = [clip.min, clip.max].map(|corner| (corner + SNAP).clamp(whole.min, whole.max).as_uvec2());
        if min.cmpge(max).any() {
            return Ok(());
        }
        // An unblended backdrop replaces what it was copied from, or translucent pixels would count twice.
        let look = &self.scene.looks[batch.actor as usize];
        let is_opaque = self.scene.fresh().globals[batch.actor as usize].opacity() >= 1.0 && look.color.a == 255;
        let replaces = batch.style.role == Role::Backdrop && look.blend == Blend::Normal && is_opaque;
        let shader = effect_of(self.scene, batch.actor).map(|effect| &effect.shader);
        pass.set_pipeline(self.pipelines.quad(target.format(), (!replaces).then_some(batch.style.blend), shader)?);
        pass.set_scissor_rect(min.x, min.y, max.x - min.x, max.y - min.y);
        pass.set_bind_group(0, uniforms, &[(number * size_of::<Uniform>()) as u32]);
        pass.set_bind_group(1, &source.unwrap_or(&self.atlas.canvas).binding, &[]);
        (0..).zip(quads).for_each(|(number, buffer)| pass.set_vertex_buffer(number, buffer.slice(..)));
        pass.draw(0..4, batch.quads.clone());
        *self.draw_calls += 1;
        Ok(())
    }
}

/// Starts a pass that first clears `target`, or keeps what is there.
pub(super) fn begin(encoder: &mut CommandEncoder, target: &Texture, clear: Option<Color>) -> RenderPass<'static> {
    let load = clear.map_or(LoadOp::Load, |color| {
        let [r, g, b, a] =
            bytemuck::cast::<_, [u8; 4]>(color.premultiplied()).map(|channel| f64::from(channel) / 255.0);
        LoadOp::Clear(wgpu::Color { r, g, b, a })
    });
    let flat = wgpu::TextureViewDescriptor {
        dimension: Some(wgpu::TextureViewDimension::D2),
        mip_level_count: Some(1),
        ..Default::default()
    };
    let (view, ops) = (&target.create_view(&flat), wgpu::Operations { load, store: wgpu::StoreOp::Store });
    let color_attachments =
        &[Some(wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops })];
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..Default::default() }).forget_lifetime()
}
