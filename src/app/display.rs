//! The open window, kept as the settings and the game want it.

use super::{builder::WindowOptions, window::no_window};
use crate::{
    Result, Settings,
    geom::{Rect, UVec2, Vec2, uvec2, vec2},
    render::Gpu,
    scene::Scene,
    state::Context,
};
use std::{pin::Pin, sync::Arc};
use winit::{
    dpi::{LogicalSize, PhysicalPosition, PhysicalSize},
    event_loop::ActiveEventLoop,
    window::{Fullscreen, Window},
};

/// With no scale in the settings, the window has the largest whole one that fits in this many logical pixels.
const ROOM: Vec2 = vec2(1280.0, 720.0);

/// A window that waits for its graphics device. Only in a browser is that not ready at the first poll.
pub(super) type Opening = Pin<Box<dyn Future<Output = Result<Display>>>>;

pub(super) struct Display {
    pub gpu: Gpu,
    window: Arc<Window>,
    /// The size of the game's screen when the window opened.
    screen: Vec2,
    /// The inside of the window, in physical pixels. Asking the window is a round trip, and panics once it is destroyed.
    pub size: UVec2,
    /// These three are what the window was last asked for. Asking only on a change lets the player resize it.
    scale: Option<u32>,
    is_fullscreen: bool,
    text_area: Option<Rect>,
}

impl Display {
    pub fn open<G>(events: &ActiveEventLoop, options: &WindowOptions, cx: &Context<G>) -> Result<Opening> {
        let (screen, is_fullscreen) = (cx.scene.size(), cx.settings.fullscreen);
        let monitor = events.primary_monitor().or_else(|| events.available_monitors().next());
        let factor = monitor.as_ref().map_or(1.0, |monitor| monitor.scale_factor() as f32);
        let room = monitor.map(|monitor| pixels(monitor.size()));
        let size = window_size(screen, scale(screen, &cx.settings), factor, room).as_vec2() / factor;
        let wanted = Window::default_attributes()
            .with_title(&options.title)
            .with_inner_size(LogicalSize::new(size.x, size.y))
            .with_fullscreen(fullscreen(is_fullscreen));
        #[cfg(target_family = "wasm")]
        let wanted = winit::platform::web::WindowAttributesExtWebSys::with_append(wanted, true);
        let (window, scaling) = (Arc::new(events.create_window(wanted).map_err(no_window)?), options.scaling);
        Ok(Box::pin(async move {
            let mut gpu = Gpu::open(window.clone()).await?;
            gpu.scaling = scaling;
            let size = pixels(window.inner_size());
            Ok(Self { gpu, window, screen, size, scale: None, is_fullscreen, text_area: None })
        }))
    }

    /// Catches up with the game, and asks for a frame.
    pub fn follow<G>(&mut self, cx: &Context<G>) {
        self.follow_settings(&cx.settings);
        self.follow_text_field(cx.input.text_field(), cx.scene.size());
        self.window.request_redraw();
    }

    pub fn draw(&mut self, scene: &mut Scene, over: Option<&mut Scene>) -> Result<()> {
        // Some systems leave a minimised window its size, and would have it drawn for nobody.
        if !self.window.has_focus() && self.window.is_minimized() == Some(true) {
            return Ok(());
        }
        self.gpu.present_under(scene, over, self.size).map(drop)
    }

    fn follow_settings(&mut self, settings: &Settings) {
        if std::mem::replace(&mut self.is_fullscreen, settings.fullscreen) != settings.fullscreen {
            self.window.set_fullscreen(fullscreen(settings.fullscreen));
        }
        let scale = scale(self.screen, settings);
        if !settings.fullscreen && self.scale.replace(scale) != Some(scale) {
            let room = self.window.current_monitor().map(|monitor| pixels(monitor.size()));
            let size = window_size(self.screen, scale, self.window.scale_factor() as f32, room);
            // Some systems answer at once, and then send no event.
            self.size = self.window.request_inner_size(PhysicalSize::new(size.x, size.y)).map_or(self.size, pixels);
        }
    }

    fn follow_text_field(&mut self, field: Option<Rect>, screen: Vec2) {
        let area = field.map(|field| {
            let shown = self.gpu.scaling.area(screen, self.size);
            let scale = shown.size() / screen;
            Rect::new(shown.min + field.min * scale, field.size() * scale)
        });
        let before = std::mem::replace(&mut self.text_area, area);
        if area.is_some() != before.is_some() {
            self.window.set_ime_allowed(area.is_some());
        }
        if let Some(area) = area.filter(|_| area != before) {
            let (corner, size) = (area.min, area.size());
            let corner = PhysicalPosition::new(corner.x, corner.y);
            self.window.set_ime_cursor_area(corner, PhysicalSize::new(size.x, size.y));
        }
    }
}

fn fullscreen(is_on: bool) -> Option<Fullscreen> {
    is_on.then_some(Fullscreen::Borderless(None))
}

pub(super) fn pixels(size: PhysicalSize<u32>) -> UVec2 {
    uvec2(size.width, size.height)
}

fn scale(screen: Vec2, settings: &Settings) -> u32 {
    settings.window_scale.unwrap_or((ROOM / screen).min_element() as u32).max(1)
}

/// A whole multiple of `screen` in physical pixels, so that there are no bars on a display at 125% either.
fn window_size(screen: Vec2, scale: u32, scale_factor: f32, room: Option<UVec2>) -> UVec2 {
    let most = room.map_or(f32::MAX, |room| (room.as_vec2() / screen).min_element().floor());
    (screen.ceil() * (scale as f32 * scale_factor).round().min(most).max(1.0)).as_uvec2()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_is_a_whole_multiple_that_fits_the_display() {
        let size = |scale, factor| window_size(vec2(384.0, 216.0), scale, factor, Some(uvec2(1920, 1200)));
        let sizes = [size(2, 1.0), size(2, 2.0), size(3, 1.25), size(16, 1.0)];
        assert_eq!(sizes, [2, 4, 4, 5].map(|multiple| uvec2(384, 216) * multiple));
    }
}
