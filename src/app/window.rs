//! The winit event loop.

use super::{
    Run,
    builder::WindowOptions,
    display::{Display, Opening, pixels},
    keyboard::Keyboard,
    pacer::Pacer,
    pointer::Pointers,
};
use crate::{
    Error, Result,
    audio::Speakers,
    geom::UVec2,
    input::{Event, Input},
    render::Gpu,
    scene::Scene,
    state::StateStack,
};
use serde::Serialize;
use std::task::{self, Poll, Waker};
use web_time::Instant;
use winit::{
    application::ApplicationHandler,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow, EventLoop},
    window::WindowId,
};

/// What works on a game while it is played in a window, and is no part of it.
pub(crate) trait Aide<G> {
    /// Takes what is meant for it out of the events. Their points are still pixels of the window.
    fn sift(&mut self, _events: &mut Vec<Event>) {}

    /// Its own input, while the keyboard types into that and not into the game's.
    fn typing(&self) -> Option<&Input> {
        None
    }

    /// How many ticks to run now, when the clock says `due`. `None` is a pause, in which no sound plays either.
    fn pace(&mut self, due: u32) -> Option<u32>;

    /// Called after the ticks of each frame. `window` is its size in pixels.
    fn between_frames(&mut self, run: &mut Run<G>, gpu: &mut Gpu, window: UVec2) -> Result<()>;

    /// What to draw over the game, if anything.
    fn overlay(&mut self) -> Option<&mut Scene> {
        None
    }

    /// Called when the window closes, with how the game has ended.
    fn end(&mut self, _result: &Result<()>) {}
}

/// Plays `run` in a window until that is closed, no state is left, or a tick fails.
#[cfg(any(feature = "tools", not(target_family = "wasm")))]
pub(crate) fn play<G: Serialize + 'static>(
    options: WindowOptions,
    run: &mut Run<G>,
    aide: Option<Box<dyn Aide<G>>>,
) -> Result<()> {
    let (events, mut player) = prepare(options, run, aide)?;
    run_loop(events, &mut player)?;
    player.result
}

/// This and `open_loop` are not generic, so that winit's loop is not compiled with each game.
#[cfg(any(feature = "tools", not(target_family = "wasm")))]
fn run_loop(events: EventLoop<()>, mut player: &mut dyn ApplicationHandler) -> Result<()> {
    events.run_app(&mut player).map_err(no_window)
}

fn open_loop() -> Result<EventLoop<()>> {
    EventLoop::new().map_err(no_window)
}

pub(super) fn prepare<G: Serialize + 'static>(
    options: WindowOptions,
    run: &mut Run<G>,
    aide: Option<Box<dyn Aide<G>>>,
) -> Result<(EventLoop<()>, Player<'_, G>)> {
    // A game that cannot start says why before any window flashes up.
    run.tick(None)?;
    let events = open_loop()?;
    let player = Player {
        options,
        run,
        aide,
        opening: None,
        display: None,
        speakers: Speakers::open(),
        keyboard: Keyboard::default(),
        pointers: Pointers::default(),
        #[cfg(feature = "gamepad")]
        pads: super::pads::Pads::open(),
        pacer: Pacer::default(),
        last_frame: Instant::now(),
        result: Ok(()),
    };
    Ok((events, player))
}

pub(super) fn no_window(cause: impl std::fmt::Display) -> Error {
    // winit puts the place in its own source first, which means nothing to a player.
    let cause = cause.to_string();
    let placed = cause.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
    Error::new(format!("cannot open a window: {}", placed.map_or(cause.as_str(), |(_, cause)| cause)))
}

pub(super) struct Player<'a, G> {
    options: WindowOptions,
    run: &'a mut Run<G>,
    aide: Option<Box<dyn Aide<G>>>,
    opening: Option<Opening>,
    display: Option<Display>,
    speakers: Speakers,
    keyboard: Keyboard,
    pointers: Pointers,
    #[cfg(feature = "gamepad")]
    pads: super::pads::Pads,
    pacer: Pacer,
    last_frame: Instant,
    result: Result<()>,
}

impl<G: Serialize + 'static> Player<'_, G> {
    /// Opens the window, or goes on opening it.
    fn open(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let mut opening = match self.opening.take() {
            Some(opening) => opening,
            None => Display::open(events, &self.options, self.run.stack.context())?,
        };
        match opening.as_mut().poll(&mut task::Context::from_waker(Waker::noop())) {
            Poll::Ready(display) => self.display.insert(display?).follow(self.run.stack.context()),
            Poll::Pending => self.opening = Some(opening),
        }
        self.resized();
        self.speakers.follow(&self.run.stack.context().audio);
        self.last_frame = Instant::now();
        Ok(())
    }

    fn advance(&mut self) -> Result<()> {
        #[cfg(feature = "gamepad")]
        self.pads.poll().into_iter().for_each(|event| self.run.send(event));
        let now = Instant::now();
        let due = self.pacer.ticks(now - std::mem::replace(&mut self.last_frame, now));
        let ticks = self.aide.as_mut().map_or(Some(due), |aide| aide.pace(due));
        if ticks.is_none() {
            self.speakers.hush();
        }
        for _ in 0..ticks.unwrap_or(0) {
            self.run.tick(self.display.as_mut().map(|display| &mut display.gpu))?;
            self.speakers.follow(&self.run.stack.context().audio);
        }
        if let (Some(aide), Some(display)) = (&mut self.aide, &mut self.display) {
            aide.between_frames(self.run, &mut display.gpu, display.size)?;
        }
        self.display.iter_mut().for_each(|display| display.follow(self.run.stack.context()));
        Ok(())
    }

    fn draw(&mut self) -> Result<()> {
        let over = self.aide.as_mut().and_then(|aide| aide.overlay());
        self.display.as_mut().map_or(Ok(()), |display| display.draw(&mut self.run.stack.context_mut().scene, over))
    }

    fn resized(&mut self) {
        let size = self.display.as_ref().map(|display| display.size).unwrap_or_default();
        if self.options.screen_follows_window && size.min_element() > 0 {
            self.run.send(Event::Resize(size.as_vec2()));
        }
    }

    /// Passes on whatever `event` says that the player did.
    fn translate(&mut self, event: &WindowEvent) {
        let Some(display) = &self.display else { return };
        let (cx, mut events) = (self.run.stack.context(), Vec::new());
        let input = self.aide.as_ref().and_then(|aide| aide.typing()).unwrap_or(&cx.input);
        self.keyboard.translate(event, input, &mut events);
        self.pointers.translate(event, &mut events);
        if let WindowEvent::Focused(has_focus) = *event {
            events.extend((!has_focus).then_some(Event::Unfocus));
            #[cfg(feature = "gamepad")]
            self.pads.set_focus(has_focus);
        }
        self.aide.iter_mut().for_each(|aide| aide.sift(&mut events));
        for event in &mut events {
            if let Event::Point(point) = event {
                *point = point.and_then(|pixel| self.options.scaling.to_screen(pixel, cx.scene.size(), display.size));
            }
        }
        events.into_iter().for_each(|event| self.run.send(event));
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
        if self.display.is_none() {
            self.attempt(events, |player| player.open(events));
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::RedrawRequested => self.attempt(events, Self::draw),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::Resized(size) => {
                self.display.iter_mut().for_each(|display| display.size = pixels(size));
                self.resized();
            }
            other => self.translate(&other),
        }
    }

    /// Ticks go by the clock and not by redraws, which a hidden window may never get. Between them the loop sleeps.
    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if self.opening.is_some() {
            self.attempt(events, |player| player.open(events));
        } else if self.last_frame.elapsed() >= self.pacer.rest() {
            self.attempt(events, Self::advance);
        }
        events.set_control_flow(ControlFlow::WaitUntil(self.last_frame + self.pacer.rest()));
    }

    /// The surface must go while the display is still connected.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        (self.opening, self.display) = (None, None);
        self.aide.iter_mut().for_each(|aide| aide.end(&self.result));
    }
}
