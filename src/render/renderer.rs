//! The steps of a frame.

use super::{
    Scaling,
    atlas::{Atlas, PAGE},
    batch::Role,
    canvas::{Canvas, extent, size_of_texture},
    cull::target_size,
    list::DrawList,
    passes::{Canvases, Passes, Purpose, Uniforms, begin},
    pipelines::Pipelines,
};
use crate::{
    Color, Error, Image, Result,
    geom::UVec2,
    scene::{NOBODY, Scene},
};
use wgpu::{CommandEncoder, Device, Queue, Texture};

/// The memory of dropped images and unused canvases is given back once in this many frames.
const TIDY_EVERY: u64 = 32;

/// Draws scenes with a wgpu device of your own.
///
/// It keeps a scene's quads and images on the GPU from frame to frame, so give each scene its own renderer, or each
/// frame will start afresh.
///
/// ```
/// # use tallgrass::{prelude::*, render::{Renderer, wgpu}};
/// fn frame(renderer: &mut Renderer, scene: &mut Scene, target: &wgpu::Texture) -> Result<()> {
///     scene.update()?;
///     renderer.draw(scene, target)
/// }
/// ```
pub struct Renderer {
    /// How the scene is enlarged to a target of another size.
    pub scaling: Scaling,
    device: Device,
    queue: Queue,
    pipelines: Pipelines,
    atlas: Atlas,
    list: DrawList,
    uniforms: Uniforms,
    canvases: Canvases,
    frames: u64,
    stats: Stats,
}

/// What the last frame took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Draw calls for the scene. Enlarging it to a window takes one more.
    pub draw_calls: usize,
    /// Sprites, tiles, glyphs and triangles in or near the view.
    pub quads: usize,
    /// Bytes of quads sent to the GPU.
    pub quad_bytes: usize,
    /// Bytes sent to the GPU in all: quads, images, and the cameras if one moved.
    pub uploaded_bytes: usize,
    /// Images in the atlas.
    pub images: usize,
    /// Atlas pages, of up to 16 MiB each.
    pub pages: usize,
}

impl Renderer {
    /// A renderer on this device, which needs no optional feature and no more than WebGL2's limits.
    pub fn new(device: &Device, queue: &Queue) -> Self {
        let pipelines = Pipelines::new(device);
        Self {
            scaling: Scaling::default(),
            device: device.clone(),
            queue: queue.clone(),
            atlas: Atlas::new(device, queue, &pipelines.texture_layout),
            pipelines,
            list: DrawList::default(),
            uniforms: Uniforms::default(),
            canvases: Canvases::default(),
            frames: 0,
            stats: Stats::default(),
        }
    }

    /// Replaces the contents of `target`, a single-sampled render attachment, with the scene, and submits the work.
    /// If the scene's background is not opaque, the result is premultiplied.
    pub fn draw(&mut self, scene: &mut Scene, target: &Texture) -> Result<()> {
        if target.sample_count() > 1 || !target.usage().contains(wgpu::TextureUsages::RENDER_ATTACHMENT) {
            return Err(Error::new("a scene can only be drawn into a single-sampled render attachment"));
        }
        let mut encoder = self.prepare(scene)?;
        let reads_itself = self.list.batches.iter().any(|batch| batch.style.role == Role::Backdrop);
        if size_of_texture(target) == target_size(scene, NOBODY) && !target.format().has_srgb_suffix() && !reads_itself
        {
            self.passes(&mut encoder, scene).draw(NOBODY, target, scene.background)?;
        } else {
            self.enlarge(&mut encoder, scene, target, Some(Color::BLACK.with_alpha(scene.background.a)))?;
        }
        self.queue.submit([encoder.finish()]);
        Ok(())
    }

    /// Like [`Renderer::draw`], over what is in `target` already.
    pub(super) fn draw_over(&mut self, scene: &mut Scene, target: &Texture) -> Result<()> {
        let mut encoder = self.prepare(scene)?;
        self.enlarge(&mut encoder, scene, target, None)?;
        self.queue.submit([encoder.finish()]);
        Ok(())
    }

    fn enlarge(
        &mut self,
        encoder: &mut CommandEncoder,
        scene: &Scene,
        target: &Texture,
        clear: Option<Color>,
    ) -> Result<()> {
        let screen = self.draw_screen(encoder, scene)?;
        let area = self.scaling.area(scene.size(), size_of_texture(target));
        let mut pass = begin(encoder, target, clear);
        pass.set_viewport(area.min.x, area.min.y, area.size().x, area.size().y, 0.0, 1.0);
        pass.set_pipeline(self.pipelines.enlarger(target.format(), clear.is_none()));
        pass.set_bind_group(0, &screen.binding, &[]);
        pass.draw(0..4, 0..1);
        Ok(())
    }

    /// Draws the scene at its own size, and waits for the pixels.
    pub fn screenshot(&mut self, scene: &mut Scene) -> Result<Image> {
        self.start_screenshot(scene)?.wait()
    }

    pub(super) fn start_screenshot(&mut self, scene: &mut Scene) -> Result<super::Readback> {
        let mut encoder = self.prepare(scene)?;
        let screen = self.draw_screen(&mut encoder, scene)?;
        self.queue.submit([encoder.finish()]);
        super::Readback::new(&screen, &self.device, &self.queue)
    }

    /// What the last frame took.
    pub fn stats(&self) -> Stats {
        let pages = self.atlas.canvas.texture.depth_or_array_layers() as usize;
        let uploaded_bytes = self.stats.uploaded_bytes + self.atlas.uploaded_bytes;
        Stats { quads: self.list.buffer.drawn(), images: self.atlas.image_count(), pages, uploaded_bytes, ..self.stats }
    }

    /// Brings the GPU's copy of the scene up to date, and draws the cameras that have targets.
    fn prepare(&mut self, scene: &mut Scene) -> Result<CommandEncoder> {
        let (size, most) = (target_size(scene, NOBODY), self.device.limits().max_texture_dimension_2d);
        if size.max_element() > most {
            return Err(Error::new(format!("a screen of {size} is over this GPU's limit of {most} pixels a side")));
        }
        self.frames += 1;
        if self.frames.is_multiple_of(TIDY_EVERY) {
            self.atlas.tidy();
            self.canvases.tidy();
        }
        self.atlas.uploaded_bytes = 0;
        let updated = self.list.update(scene, &mut self.atlas);
        let sent = updated.and_then(|()| self.list.buffer.upload(&self.device, &self.queue));
        let quad_bytes = sent.inspect_err(|_| self.list = DrawList::default())?;
        let batch_bytes = self.uniforms.upload(&self.list, scene, &self.device, &self.queue, &self.pipelines);
        self.stats = Stats { quad_bytes, uploaded_bytes: quad_bytes + batch_bytes, ..Stats::default() };
        self.draw_targets(scene)?;
        Ok(self.device.create_command_encoder(&Default::default()))
    }

    fn draw_targets(&mut self, scene: &Scene) -> Result<()> {
        for camera in scene.view_slots() {
            let Some(image) = scene.camera_in(camera).and_then(|camera| camera.target.as_ref()) else { continue };
            let size = image.size();
            if size.min_element() == 0 || size.max_element() > PAGE {
                return Err(Error::new(format!("a camera's target must be 1 to {PAGE} pixels a side, not {size}")));
            }
            let spot = self.atlas.spot(image, UVec2::ZERO, size)?;
            let canvas = self.canvases.get(size, Purpose::Target, &self.device, &self.pipelines);
            let mut encoder = self.device.create_command_encoder(&Default::default());
            self.passes(&mut encoder, scene).draw(camera, &canvas.texture, Color::TRANSPARENT)?;
            let place = self.atlas.canvas.at(spot.top_left, spot.page.into());
            encoder.copy_texture_to_texture(canvas.at(UVec2::ZERO, 0), place, extent(size));
            // At once, because the next target may make the atlas grow into a new texture.
            self.queue.submit([encoder.finish()]);
        }
        Ok(())
    }

    fn draw_screen(&mut self, encoder: &mut CommandEncoder, scene: &Scene) -> Result<Canvas> {
        let screen = self.canvases.get(target_size(scene, NOBODY), Purpose::Target, &self.device, &self.pipelines);
        self.passes(encoder, scene).draw(NOBODY, &screen.texture, scene.background)?;
        Ok(screen)
    }

    fn passes<'a>(&'a mut self, encoder: &'a mut CommandEncoder, scene: &'a Scene) -> Passes<'a> {
        let Self { device, list, uniforms, atlas, pipelines, canvases, stats, .. } = self;
        Passes { device, encoder, scene, list, uniforms, atlas, pipelines, canvases, draw_calls: &mut stats.draw_calls }
    }
}

/// For live reload.
#[cfg(feature = "tools")]
impl Renderer {
    pub(super) fn forget_images(&mut self) {
        self.atlas.forget_all();
        self.list = DrawList::default();
    }

    /// Draws with `shader` wherever one from its file is used, unless it has a mistake.
    pub(super) fn replace_shader(&mut self, shader: crate::scene::Shader) -> Result<()> {
        let before = self.pipelines.edited.insert(shader.file.clone(), shader.clone());
        let made =
            self.pipelines.quad(super::canvas::FORMAT, Some(crate::scene::Blend::Normal), Some(&shader)).map(drop);
        if made.is_err() {
            self.pipelines.edited.remove(&shader.file);
            self.pipelines.edited.extend(before.map(|before| (shader.file, before)));
        }
        made
    }
}
