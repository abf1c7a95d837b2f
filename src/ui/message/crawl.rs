//! Text that rolls up the screen.

use super::Message;
use crate::{
    Ticks,
    geom::{Vec2, vec2},
    input::Action,
    scene::{Actor, ActorId},
    text::{Text, TextAlign, TextStyle},
    ui::{Control, Layout, Length, Response, Theme, Ui, Widget},
};

/// How many times faster it rolls while confirm or the pointer is held.
const HURRY: f32 = 4.0;

pub(super) struct Crawl {
    message: Message,
    lines_per_second: f32,
    /// The words are an actor of their own, so that rolling them lays nothing out.
    words: Option<(ActorId, Text)>,
    /// How far the first line has come up from below the screen, in pixels.
    risen: f32,
    age: Ticks,
}

impl Crawl {
    pub fn new(message: Message, lines_per_second: f32) -> Self {
        Self { message, lines_per_second, words: None, risen: 0.0, age: Ticks(0) }
    }

    fn position(&self, ui: &Ui) -> Vec2 {
        vec2(ui.theme.padding.x, ui.size.y - self.risen).round()
    }
}

impl Widget for Crawl {
    fn paint(&mut self, ui: &mut Ui) {
        self.message.background.paint(ui, ui.area());
        let width = Some((ui.size.x - ui.theme.padding.x * 2.0).max(1.0));
        let text = self
            .message
            .lay_out(ui, &TextStyle { width, align: TextAlign::Center, ..self.message.background.text_style(ui) });
        let known = self.words.take().map(|(actor, _)| actor);
        let actor = known.unwrap_or_else(|| ui.scene.spawn_under(ui.actor, Actor::group().tangible(false)));
        let position = self.position(ui);
        ui.scene.actor_mut(actor).set_shape(text.clone()).set_position(position);
        ui.words.push((text.as_str().into(), ui.area()));
        self.words = Some((actor, text));
    }

    fn layout(&self, _: &Theme) -> Layout {
        Layout { width: Some(Length::Fill), height: Some(Length::Fill), margin: Some(Vec2::ZERO), ..Layout::default() }
    }

    fn is_focusable(&self) -> bool {
        true
    }

    fn is_message(&self) -> bool {
        true
    }

    fn tick(&mut self, ui: &mut Ui) -> Response {
        let Some((actor, text)) = &self.words else { return Response::Ignored };
        let is_hurried = ui.input.held(Action::Confirm) || ui.input.pointer().held;
        let step = self.lines_per_second * text.line_height().max(1.0) / Ticks::PER_SECOND as f32;
        self.risen += if is_hurried { step * HURRY } else { step };
        self.age.0 = self.age.0.wrapping_add(1);
        if self.risen >= ui.size.y + text.size().y {
            return Response::Chosen;
        }
        let (position, now) = (self.position(ui), ui.motion_clock(self.age));
        ui.scene.actor_mut(*actor).set_position(position);
        if text.is_animated() {
            ui.scene.actor_mut(*actor).set_shape(text.frame(usize::MAX, now));
        }
        Response::Ignored
    }
}

impl Control for Crawl {
    type Value = ();

    fn value(&self) -> Option<()> {
        Some(())
    }
}
