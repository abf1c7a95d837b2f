//! Playing in a browser, which owns the event loop.

use super::{
    App, Run,
    window::{Aide, prepare},
};
use crate::{
    Result,
    geom::UVec2,
    input::{Button, Device, Event},
    page,
    render::{Gpu, Scaling},
    state::Context,
};
use serde::Serialize;
use winit::platform::web::EventLoopExtWebSys;

/// Returns at once, and the game goes on for as long as the page is open.
pub(super) fn play<G: Default + Serialize + 'static>(mut app: App<G>) -> Result<()> {
    std::panic::set_hook(Box::new(|panic| page::end(Some(panic.to_string()))));
    app.seed = page::seed().and_then(|seed| seed.parse().ok()).or(app.seed);
    // A whole number could waste half of a phone's width, and its pixels are too small to look uneven.
    if page::is_handheld() {
        app.window.scaling = Scaling::Fit;
    }
    let prepared =
        prepare(app.window.clone(), Box::leak(Box::new(app.start_afresh())), Some(Box::new(Page::default())));
    let (events, player) = prepared.inspect_err(|error| page::end(Some(error.to_string())))?;
    events.spawn_app(player);
    Ok(())
}

/// The page's loading indicator, its touch controls and its last words.
#[derive(Default)]
struct Page {
    state: &'static str,
    /// What each touch control presses.
    controls: Vec<Button>,
    /// What the page was last told to write on them.
    labels: String,
    held: Vec<Button>,
}

impl Page {
    /// A control presses its action's button on a pad, so that replays and prompts need know nothing of it.
    fn follow_bindings<G>(&mut self, cx: &Context<G>) {
        let button = |action| cx.input.button(action, Device::Pad).or_else(|| cx.input.buttons(action).next());
        let bound: Vec<_> =
            cx.input.actions().into_iter().filter_map(|action| Some((action, button(action)?))).collect();
        self.controls = bound.iter().map(|control| control.1).collect();
        let labels = bound.iter().map(|&(action, button)| {
            let place = self.controls.iter().position(|&other| other == button);
            (place, action.name(), cx.translation.word(action.name()), cx.input.label(button))
        });
        let labels = serde_json::to_string(&labels.collect::<Vec<_>>()).unwrap_or_default();
        if labels != self.labels {
            page::set_controls(&labels);
            self.labels = labels;
        }
    }
}

impl<G: Serialize + 'static> Aide<G> for Page {
    fn pace(&mut self, due: u32) -> Option<u32> {
        (!page::is_paused()).then_some(due)
    }

    fn between_frames(&mut self, run: &mut Run<G>, _: &mut Gpu, _: UVec2) -> Result<()> {
        let state = run.stack.context().state_names().last().unwrap_or_default();
        if std::mem::replace(&mut self.state, state) != state {
            page::show(state);
        }
        let now = page::touched().into_iter().filter_map(|place| self.controls.get(place as usize).copied()).collect();
        let before = std::mem::replace(&mut self.held, now);
        before.iter().filter(|button| !self.held.contains(button)).for_each(|&up| run.send(Event::Release(up)));
        self.held.iter().filter(|button| !before.contains(button)).for_each(|&down| run.send(Event::Press(down)));
        if page::has_lost_fullscreen() && run.stack.context().settings.fullscreen {
            run.send(Event::ToggleFullscreen);
        }
        self.follow_bindings(run.stack.context());
        Ok(())
    }

    fn end(&mut self, result: &Result<()>) {
        page::end(result.as_ref().err().map(ToString::to_string));
    }
}
