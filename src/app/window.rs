//! The winit window and its event loop.

use super::{Run, builder::WindowOptions, pacer::Pacer};
use crate::{
    Error, Result,
    geom::{UVec2, Vec2, uvec2, vec2},
    input::{Button, Event, Key},
    render::Gpu,
    state::StateStack,
};
use serde::Serialize;
use std::sync::Arc;
use web_time::Instant;
use winit::{
    application::ApplicationHandler,
    dpi::{LogicalSize, PhysicalSize},
    event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow, EventLoop},
    keyboard::{KeyCode, PhysicalKey},
    window::{Fullscreen, Window, WindowId},
};

/// The window opens at the largest whole scale that fits in this many logical pixels.
const ROOM: Vec2 = vec2(1280.0, 720.0);
/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 40.0;

/// Plays `run` in a window until that is closed, no state is left, or a tick fails.
pub(crate) fn play<G: Serialize + 'static>(options: WindowOptions, run: &mut Run<G>) -> Result<()> {
    // A game that cannot start says why before any window flashes up.
    run.tick()?;
    let events = EventLoop::new().map_err(no_window)?;
    let (pacer, last_frame) = (Pacer::default(), Instant::now());
    let mut player = Player { options, run, shown: None, pacer, last_frame, wheel: 0.0, alt: false, result: Ok(()) };
    events.run_app(&mut player).map_err(no_window)?;
    player.result
}

fn no_window(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot open a window: {cause}"))
}

struct Player<'a, G> {
    options: WindowOptions,
    run: &'a mut Run<G>,
    shown: Option<(Gpu, Arc<Window>)>,
    pacer: Pacer,
    last_frame: Instant,
    /// Notches that the wheel has turned and the game has not been told of.
    wheel: f32,
    alt: bool,
    result: Result<()>,
}

impl<G: Serialize + 'static> Player<'_, G> {
    fn open(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let screen = self.run.stack.context().scene.size();
        let size = screen * (ROOM / screen).min_element().floor().max(1.0);
        let wanted = Window::default_attributes().with_title(&self.options.title);
        let window = events.create_window(wanted.with_inner_size(LogicalSize::new(size.x, size.y)));
        let window = Arc::new(window.map_err(no_window)?);
        let mut gpu = Gpu::for_window(window.clone())?;
        gpu.scaling = self.options.scaling;
        self.resized(window.inner_size());
        (self.shown, self.last_frame) = (Some((gpu, window)), Instant::now());
        Ok(())
    }

    fn advance(&mut self) -> Result<()> {
        let now = Instant::now();
        let ticks = self.pacer.ticks(now - std::mem::replace(&mut self.last_frame, now));
        (0..ticks).try_for_each(|_| self.run.tick())
    }

    fn draw(&mut self) -> Result<()> {
        let Some((gpu, window)) = &mut self.shown else { return Ok(()) };
        gpu.present(&mut self.run.stack.context_mut().scene, pixels(window.inner_size())).map(drop)
    }

    fn resized(&mut self, size: PhysicalSize<u32>) {
        if self.options.screen_follows_window && pixels(size).min_element() > 0 {
            self.run.send(Event::Resize(pixels(size).as_vec2()));
        }
    }

    fn key(&mut self, event: &KeyEvent, window: &Window) {
        let PhysicalKey::Code(code) = event.physical_key else { return };
        let is_press = event.state.is_pressed();
        if is_press && (code == KeyCode::F11 || code == KeyCode::Enter && self.alt) {
            window.set_fullscreen(window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
        } else if let Ok(key) = format!("{code:?}").replace("Super", "Meta").parse::<Key>() {
            // Both crates name keys as the W3C does, but for that one word.
            self.button(key.into(), is_press);
        }
    }

    fn button(&mut self, button: Button, is_press: bool) {
        self.run.send(if is_press { Event::Press(button) } else { Event::Release(button) });
    }

    fn scroll(&mut self, delta: MouseScrollDelta) {
        self.wheel += match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines,
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_NOTCH,
        };
        if self.wheel.abs() >= 1.0 {
            let button = if self.wheel > 0.0 { Button::WheelUp } else { Button::WheelDown };
            [true, false].into_iter().for_each(|is_press| self.button(button, is_press));
            self.wheel = self.wheel.fract();
        }
    }

    fn attempt(&mut self, events: &ActiveEventLoop, step: impl FnOnce(&mut Self) -> Result<()>) {
        if self.result.is_ok() {
            self.result = step(self);
        }
        if self.result.is_err() || self.run.stack.is_empty() {
            events.exit();
        }
    }
}

impl<G: Serialize + 'static> ApplicationHandler for Player<'_, G> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.shown.is_none() {
            self.attempt(events, |player| player.open(events));
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = self.shown.as_ref().map(|(_, window)| window.clone()) else { return };
        match event {
            WindowEvent::RedrawRequested => self.attempt(events, Self::draw),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::Resized(size) => self.resized(size),
            WindowEvent::Focused(false) => self.run.send(Event::Unfocus),
            WindowEvent::ModifiersChanged(modifiers) => self.alt = modifiers.state().alt_key(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => self.key(&event, &window),
            WindowEvent::MouseInput { state, button, .. } => match button {
                MouseButton::Left => self.button(Button::MouseLeft, state.is_pressed()),
                MouseButton::Right => self.button(Button::MouseRight, state.is_pressed()),
                _ => {}
            },
            WindowEvent::MouseWheel { delta, .. } => self.scroll(delta),
            WindowEvent::CursorLeft { .. } => self.run.send(Event::Point(None)),
            WindowEvent::CursorMoved { position, .. } => {
                let (pixel, screen) =
                    (vec2(position.x as f32, position.y as f32), self.run.stack.context().scene.size());
                self.run.send(Event::Point(self.options.scaling.to_screen(pixel, screen, pixels(window.inner_size()))));
            }
            _ => {}
        }
    }

    /// Ticks go by the clock and not by redraws, which a hidden window may never get. Between them the loop sleeps.
    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if self.last_frame.elapsed() >= self.pacer.rest() {
            self.attempt(events, Self::advance);
            self.shown.iter().for_each(|(_, window)| window.request_redraw());
        }
        events.set_control_flow(ControlFlow::WaitUntil(self.last_frame + self.pacer.rest()));
    }

    /// The surface must go while the display is still connected.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.shown = None;
    }
}

fn pixels(size: PhysicalSize<u32>) -> UVec2 {
    uvec2(size.width, size.height)
}
