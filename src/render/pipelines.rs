//! Shaders and the pipelines made from them, each built when it is first needed.

use super::quad::Quad;
use crate::{
    Error, Result,
    scene::{Blend, Shader},
};
use rustc_hash::FxHashMap;
use std::{
    pin::pin,
    sync::Arc,
    task::{Context, Poll, Waker},
};
use wgpu::*;

const QUAD_WGSL: &str = concat!(include_str!("../../shaders/quad.wgsl"), include_str!("../../shaders/flash.wgsl"));
const EFFECT_WGSL: &str = include_str!("../../shaders/effect.wgsl");

pub(super) struct Pipelines {
    device: Device,
    pub batch_layout: BindGroupLayout,
    pub texture_layout: BindGroupLayout,
    /// A blend of `None` replaces what was there.
    quads: FxHashMap<(TextureFormat, Option<Blend>, Option<Shader>), RenderPipeline>,
    /// By the target's format, and whether what is there shows through.
    enlargers: FxHashMap<(TextureFormat, bool), RenderPipeline>,
    /// What shaders' files have been edited to.
    pub edited: FxHashMap<Arc<str>, Shader>,
}

impl Pipelines {
    pub fn new(device: &Device) -> Self {
        let layout = |visibility, ty| {
            let entries = &[BindGroupLayoutEntry { binding: 0, visibility, ty, count: None }];
            device.create_bind_group_layout(&BindGroupLayoutDescriptor { label: None, entries })
        };
        let uniform =
            BindingType::Buffer { ty: BufferBindingType::Uniform, has_dynamic_offset: true, min_binding_size: None };
        let texture = BindingType::Texture {
            sample_type: TextureSampleType::Float { filterable: false },
            view_dimension: TextureViewDimension::D2Array,
            multisampled: false,
        };
        Self {
            device: device.clone(),
            batch_layout: layout(ShaderStages::VERTEX_FRAGMENT, uniform),
            texture_layout: layout(ShaderStages::FRAGMENT, texture),
            quads: FxHashMap::default(),
            enlargers: FxHashMap::default(),
            edited: FxHashMap::default(),
        }
    }

    pub fn quad(
        &mut self,
        format: TextureFormat,
        blend: Option<Blend>,
        shader: Option<&Shader>,
    ) -> Result<&RenderPipeline> {
        let key = (format, blend, shader.map(|shader| self.latest(shader).clone()));
        let shader = key.2.as_ref();
        if !self.quads.contains_key(&key) {
            let errors = self.device.push_error_scope(ErrorFilter::Validation);
            // The user's code comes first, so that its line numbers hold.
            let (module, entry) = match shader {
                Some(shader) => {
                    (self.module(&format!("{}\n{EFFECT_WGSL}{QUAD_WGSL}", shader.wgsl)), "paint_with_effect")
                }
                None => (self.module(QUAD_WGSL), "paint_pixel"),
            };
            let target = ColorTargetState { blend: blend.map(blend_state), ..format.into() };
            let layouts = [Some(&self.batch_layout), Some(&self.texture_layout)];
            let pipeline = self.pipeline((&module, entry), &layouts, &Quad::LAYOUT, target, &[]);
            if let Some(error) = now(errors.pop()).flatten() {
                return Err(shader.map_or_else(|| Error::new(&error), |shader| explain(&error, &module, shader)));
            }
            self.quads.insert(key.clone(), pipeline);
        }
        Ok(&self.quads[&key])
    }

    pub fn latest<'a>(&'a self, shader: &'a Shader) -> &'a Shader {
        self.edited.get(&shader.file).unwrap_or(shader)
    }

    pub fn enlarger(&mut self, format: TextureFormat, blends: bool) -> &RenderPipeline {
        if !self.enlargers.contains_key(&(format, blends)) {
            let module = self.module(include_str!("../../shaders/enlarge.wgsl"));
            let constants = [("decode_srgb", f64::from(format.has_srgb_suffix()))];
            let target = ColorTargetState { blend: blends.then(|| blend_state(Blend::Normal)), ..format.into() };
            let pipeline =
                self.pipeline((&module, "paint_pixel"), &[Some(&self.texture_layout)], &[], target, &constants);
            self.enlargers.insert((format, blends), pipeline);
        }
        &self.enlargers[&(format, blends)]
    }

    fn module(&self, wgsl: &str) -> ShaderModule {
        self.device
            .create_shader_module(ShaderModuleDescriptor { label: None, source: ShaderSource::Wgsl(wgsl.into()) })
    }

    fn pipeline(
        &self,
        (module, fragment): (&ShaderModule, &str),
        bind_group_layouts: &[Option<&BindGroupLayout>],
        buffers: &[Option<VertexBufferLayout>],
        target: ColorTargetState,
        constants: &[(&str, f64)],
    ) -> RenderPipeline {
        let layout = PipelineLayoutDescriptor { bind_group_layouts, ..Default::default() };
        let options = PipelineCompilationOptions { constants, ..Default::default() };
        self.device.create_render_pipeline(&RenderPipelineDescriptor {
            label: Some("tallgrass"),
            layout: Some(&self.device.create_pipeline_layout(&layout)),
            vertex: VertexState {
                module,
                entry_point: Some("place_corner"),
                buffers,
                compilation_options: options.clone(),
            },
            fragment: Some(FragmentState {
                module,
                entry_point: Some(fragment),
                targets: &[Some(target)],
                compilation_options: options,
            }),
            primitive: PrimitiveState { topology: PrimitiveTopology::TriangleStrip, ..Default::default() },
            depth_stencil: None,
            multisample: MultisampleState::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}

fn blend_state(blend: Blend) -> BlendState {
    let (src_factor, dst_factor, operation) = match blend {
        Blend::Normal | Blend::Add => return BlendState::PREMULTIPLIED_ALPHA_BLENDING,
        Blend::Subtract => (BlendFactor::One, BlendFactor::One, BlendOperation::ReverseSubtract),
        Blend::Multiply => (BlendFactor::Dst, BlendFactor::OneMinusSrcAlpha, BlendOperation::Add),
    };
    let alpha =
        BlendComponent { src_factor: BlendFactor::Zero, dst_factor: BlendFactor::One, operation: BlendOperation::Add };
    BlendState { color: BlendComponent { src_factor, dst_factor, operation }, alpha }
}

fn explain(error: &wgpu::Error, module: &ShaderModule, shader: &Shader) -> Error {
    let messages = now(module.get_compilation_info()).map(|info| info.messages).unwrap_or_default();
    let first = messages.iter().find(|message| message.message_type == CompilationMessageType::Error);
    let line = first.and_then(|message| message.location).map(|location| location.line_number);
    let text = first.map_or_else(|| error.to_string(), |message| message.message.clone());
    match line.filter(|&line| line as usize <= shader.wgsl.lines().count()) {
        Some(line) => Error::new(text.trim()).in_file(&shader.file).at_line(line),
        None => Error::new(format!("the shader must define `fn effect(pixel: Pixel) -> vec4f`: {}", text.trim()))
            .in_file(&shader.file),
    }
}

/// The value of a future that is ready at once, as wgpu's are outside a browser.
fn now<T>(future: impl Future<Output = T>) -> Option<T> {
    match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(value) => Some(value),
        Poll::Pending => None,
    }
}
