//! Finding a device, showing frames in a window, and starting again when either is lost.

use super::{Readback, Renderer, Scaling, Stats};
use crate::{Error, Image, Result, geom::UVec2, scene::Scene};
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};
use web_time::{Duration, Instant};
use wgpu::{CurrentSurfaceTexture, Instance, InstanceDescriptor, Surface, SurfaceConfiguration, rwh};

/// A graphics device with a [`Renderer`] on it, and perhaps a window to show frames in.
///
/// If the device or the window's surface is lost, as in a driver update, the next frame makes another. The
/// `WGPU_BACKEND` environment variable (`vulkan`, `gl`, `metal`, `dx12`) chooses the backend, and `WGPU_POWER_PREF=low`
/// an integrated GPU over a discrete one.
///
/// ```
/// # use tallgrass::{prelude::*, render::Gpu};
/// let mut scene = Scene::new(vec2(8.0, 8.0));
/// scene.spawn(Actor::rect(vec2(4.0, 4.0)));
/// let picture = Gpu::headless()?.screenshot(&mut scene)?;
/// assert_eq!(picture.pixel(uvec2(1, 1)), Color::WHITE);
/// # Ok::<(), tallgrass::Error>(())
/// ```
pub struct Gpu {
    /// How the scene is enlarged to the window.
    pub scaling: Scaling,
    /// Whether [`Gpu::present`] waits for the display's next refresh. It does by default.
    pub vsync: bool,
    /// How long the processor took over the last frame, with no wait for the display.
    #[cfg_attr(not(feature = "tools"), allow(dead_code))]
    pub(crate) draw_time: Duration,
    connection: Connection,
    window: Option<Window>,
    instance: Instance,
}

struct Window {
    surface: Option<Surface<'static>>,
    /// What the surface was last configured with.
    config: Option<SurfaceConfiguration>,
    open: Box<OpenSurface>,
}

type OpenSurface = dyn Fn(&Instance) -> Result<Surface<'static>>;

struct Connection {
    renderer: Renderer,
    /// For what the tools draw over the game.
    overlay: Option<Renderer>,
    adapter: wgpu::Adapter,
    device: wgpu::Device,
    queue: wgpu::Queue,
    is_lost: Arc<AtomicBool>,
}

impl Gpu {
    /// A device with no window, for screenshots.
    pub fn headless() -> Result<Self> {
        wait(Self::new(InstanceDescriptor::new_without_display_handle_from_env, None))
    }

    /// A device that can draw in `window`, such as winit's.
    pub fn for_window<W>(window: Arc<W>) -> Result<Self>
    where
        W: rwh::HasWindowHandle + rwh::HasDisplayHandle + std::fmt::Debug + Send + Sync + 'static,
    {
        wait(Self::open(window))
    }

    /// The same without waiting, which a browser forbids.
    pub(crate) async fn open<W>(window: Arc<W>) -> Result<Self>
    where
        W: rwh::HasWindowHandle + rwh::HasDisplayHandle + std::fmt::Debug + Send + Sync + 'static,
    {
        let display = window.clone();
        let options = move || InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.clone()));
        let open = Box::new(move |instance: &Instance| {
            instance
                .create_surface(window.clone())
                .map_err(|error| Error::new(format!("cannot draw in the window: {error}")))
        });
        Self::new(options, Some(Window { surface: None, config: None, open })).await
    }

    async fn new(options: impl Fn() -> InstanceDescriptor, mut window: Option<Window>) -> Result<Self> {
        let mut failure = Error::new("no graphics backend is enabled");
        // OpenGL is the fallback. Loading its driver as well would cost every player time and memory.
        for tier in [wgpu::Backends::PRIMARY, wgpu::Backends::SECONDARY] {
            let options = options();
            let options = InstanceDescriptor { backends: options.backends & tier, ..options };
            // A canvas that has been tried with WebGPU can no longer have WebGL, so the browser is asked first.
            let instance = wgpu::util::new_instance_with_webgpu_detection(options).await;
            match Connection::new(&instance, window.as_mut()).await {
                Ok(connection) => {
                    return Ok(Self {
                        scaling: Scaling::default(),
                        vsync: true,
                        draw_time: Duration::ZERO,
                        connection,
                        window,
                        instance,
                    });
                }
                Err(error) => failure = error,
            }
        }
        if cfg!(target_family = "wasm") {
            log::warn!("{failure}");
            failure = Error::new("this browser has neither WebGPU nor WebGL2, or has them turned off");
        }
        Err(failure)
    }

    /// Draws the scene in the window, whose inside is now `size` physical pixels. Says whether it did: a window that is
    /// minimised or hidden takes no frame, and then nothing waits for the display.
    pub fn present(&mut self, scene: &mut Scene, size: UVec2) -> Result<bool> {
        self.present_under(scene, None, size)
    }

    /// The same, with another scene over it.
    pub(crate) fn present_under(&mut self, scene: &mut Scene, over: Option<&mut Scene>, size: UVec2) -> Result<bool> {
        self.recover()?;
        let Connection { renderer, overlay, adapter, device, queue, .. } = &mut self.connection;
        let window = self.window.as_mut().ok_or_else(|| Error::new("a headless `Gpu` has no window to present in"))?;
        let size = size.min(UVec2::splat(device.limits().max_texture_dimension_2d));
        if size.min_element() == 0 {
            return Ok(false);
        }
        let surface = match &mut window.surface {
            Some(surface) => surface,
            lost => lost.insert((window.open)(&self.instance)?),
        };
        let present_mode = if self.vsync { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync };
        if window
            .config
            .as_ref()
            .is_none_or(|old| (old.width, old.height, old.present_mode) != (size.x, size.y, present_mode))
        {
            let default = surface.get_default_config(adapter, size.x, size.y);
            let default = default.ok_or_else(|| Error::new("this GPU cannot draw in the window"))?;
            let plain = default.format.remove_srgb_suffix();
            let format =
                if surface.get_capabilities(adapter).formats.contains(&plain) { plain } else { default.format };
            surface.configure(device, window.config.insert(SurfaceConfiguration { format, present_mode, ..default }));
        }
        let frame = match surface.get_current_texture() {
            CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => frame,
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => return Ok(false),
            failed => {
                window.config = None;
                window.surface.take_if(|_| !matches!(failed, CurrentSurfaceTexture::Outdated));
                return Ok(false);
            }
        };
        renderer.scaling = self.scaling;
        let began = Instant::now();
        renderer.draw(scene, &frame.texture)?;
        self.draw_time = began.elapsed();
        if let Some(over) = over {
            overlay.get_or_insert_with(|| Renderer::new(device, queue)).draw_over(over, &frame.texture)?;
        }
        queue.present(frame);
        Ok(true)
    }

    /// Draws the scene at its own size, and waits for the pixels.
    pub fn screenshot(&mut self, scene: &mut Scene) -> Result<Image> {
        self.start_screenshot(scene)?.wait()
    }

    pub(crate) fn start_screenshot(&mut self, scene: &mut Scene) -> Result<Readback> {
        self.recover()?;
        self.connection.renderer.start_screenshot(scene)
    }

    /// What the last frame took.
    pub fn stats(&self) -> Stats {
        self.connection.renderer.stats()
    }

    /// The device in use now.
    pub fn device(&self) -> &wgpu::Device {
        &self.connection.device
    }

    /// Has every image sent again, as some have been repainted.
    #[cfg(feature = "tools")]
    pub(crate) fn forget_images(&mut self) {
        self.connection.renderer.forget_images();
    }

    #[cfg(feature = "tools")]
    pub(crate) fn replace_shader(&mut self, shader: crate::scene::Shader) -> Result<()> {
        self.connection.renderer.replace_shader(shader)
    }

    fn recover(&mut self) -> Result<()> {
        // Polling is what delivers the news of a loss.
        if self.connection.device.poll(wgpu::PollType::Poll).is_err() || self.connection.is_lost.load(Ordering::Relaxed)
        {
            log::warn!("the graphics device was lost; opening another");
            self.connection = wait(Connection::new(&self.instance, self.window.as_mut()))?;
        }
        Ok(())
    }
}

fn wait<T>(device: impl Future<Output = Result<T>>) -> Result<T> {
    if cfg!(target_family = "wasm") {
        return Err(Error::new("there is no graphics device, and a browser cannot wait for one"));
    }
    pollster::block_on(device)
}

impl Connection {
    async fn new(instance: &Instance, window: Option<&mut Window>) -> Result<Self> {
        let compatible_surface = match window {
            Some(window) => {
                // The old surface must be gone before a window can have another.
                (window.surface, window.config) = (None, None);
                Some(&*window.surface.insert((window.open)(instance)?))
            }
            None => None,
        };
        // With no preference, wgpu takes whichever is listed first, which may be a software rasteriser.
        let power_preference = wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance);
        let wanted = wgpu::RequestAdapterOptions { compatible_surface, power_preference, ..Default::default() };
        let adapter = instance.request_adapter(&wanted).await.map_err(|error| {
            Error::new(format!(
                "no graphics adapter was found; on Linux with no GPU, install Mesa's Vulkan drivers: {error}"
            ))
        })?;
        let (required_limits, memory_hints) = (adapter.limits(), wgpu::MemoryHints::MemoryUsage);
        let wanted = wgpu::DeviceDescriptor { required_limits, memory_hints, ..Default::default() };
        let (device, queue) = adapter
            .request_device(&wanted)
            .await
            .map_err(|error| Error::new(format!("cannot open the graphics device: {error}")))?;
        let is_lost = Arc::new(AtomicBool::new(false));
        let flag = is_lost.clone();
        device.set_device_lost_callback(move |_, _| flag.store(true, Ordering::Relaxed));
        Ok(Self { renderer: Renderer::new(&device, &queue), overlay: None, adapter, device, queue, is_lost })
    }
}
