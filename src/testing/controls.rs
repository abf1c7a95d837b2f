//! The hands of a [`Playtest`]: keys, a pad, a mouse and fingers.

use super::Playtest;
use crate::{
    Ticks,
    geom::Vec2,
    input::{Action, Button, Device, Event, Stick},
};
use serde::Serialize;

impl<G: Default + Serialize + 'static> Playtest<G> {
    /// Plays with another device from now on: actions use its buttons, and with [`Device::Touch`] a click is a tap. A
    /// test starts on the keyboard.
    pub fn using(&mut self, device: Device) -> &mut Self {
        self.device = device;
        self
    }

    /// Presses and releases a button of `action`, and runs the one tick that sees it.
    #[track_caller]
    pub fn press(&mut self, action: Action) -> &mut Self {
        self.press_button(self.button(action))
    }

    /// Presses and releases this very button, whatever it is bound to, and runs a tick.
    #[track_caller]
    pub fn press_button(&mut self, button: impl Into<Button>) -> &mut Self {
        let button = button.into();
        self.send(Event::Press(button)).send(Event::Release(button)).wait(Ticks(1))
    }

    /// Puts a button of `action` down, from the next tick on.
    #[track_caller]
    pub fn hold(&mut self, action: Action) -> &mut Self {
        self.send(Event::Press(self.button(action)))
    }

    /// Lets go of what [`hold`](Self::hold) put down.
    #[track_caller]
    pub fn release(&mut self, action: Action) -> &mut Self {
        self.send(Event::Release(self.button(action)))
    }

    /// Holds the pad's left stick at `tilt` from the next tick on. Zero lets go of it.
    pub fn tilt(&mut self, tilt: Vec2) -> &mut Self {
        self.send(Event::Tilt(Stick::Left, tilt))
    }

    /// Moves the pointer to a point of the screen, and runs a tick.
    #[track_caller]
    pub fn point(&mut self, point: Vec2) -> &mut Self {
        self.send(Event::Point(Some(point))).wait(Ticks(1))
    }

    /// Clicks or taps a point of the screen, with a tick for each step.
    #[track_caller]
    pub fn click(&mut self, point: Vec2) -> &mut Self {
        let button = self.press_at(point);
        self.send(Event::Release(button)).wait(Ticks(1))
    }

    /// Presses the mouse button or a finger at `from`, moves it to `to` and lets go, with a tick for each step.
    #[track_caller]
    pub fn drag(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        let button = self.press_at(from);
        self.point(to).send(Event::Release(button)).wait(Ticks(1))
    }

    /// Turns the wheel, and runs a tick. Positive scrolls down.
    #[track_caller]
    pub fn scroll(&mut self, notches: i32) -> &mut Self {
        let button = if notches > 0 { Button::WheelDown } else { Button::WheelUp };
        for _ in 0..notches.unsigned_abs() {
            self.send(Event::Press(button)).send(Event::Release(button));
        }
        self.wait(Ticks(1))
    }

    /// Types text, or commits what an input method was composing, and runs a tick.
    #[track_caller]
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.enter_text(Event::Text(text.into()))
    }

    /// Shows `text` as an input method's unfinished work, and runs a tick.
    #[track_caller]
    pub fn compose(&mut self, text: &str) -> &mut Self {
        self.enter_text(Event::Preedit(text.into()))
    }

    /// Types Backspace, and runs a tick.
    #[track_caller]
    pub fn erase(&mut self) -> &mut Self {
        self.enter_text(Event::Erase)
    }

    #[track_caller]
    fn enter_text(&mut self, event: Event) -> &mut Self {
        if self.context().input.text_field().is_none() {
            // A field that has only just opened asks for text in its first update.
            self.wait(Ticks(1));
        }
        assert!(self.context().input.text_field().is_some(), "nothing takes text; the states are {:?}", self.states());
        self.send(event).wait(Ticks(1))
    }

    /// A mouse hovers before it presses, and a finger does not.
    #[track_caller]
    fn press_at(&mut self, point: Vec2) -> Button {
        let (button, hover) = if self.device == Device::Touch { (Button::Touch, 0) } else { (Button::MouseLeft, 1) };
        self.send(Event::Point(Some(point))).wait(Ticks(hover)).send(Event::Press(button)).wait(Ticks(1));
        button
    }

    #[track_caller]
    fn button(&self, action: Action) -> Button {
        let input = &self.context().input;
        // One hand on the mouse leaves the other on the keys.
        let other_hand = match self.device {
            Device::Keyboard => Device::Mouse,
            Device::Mouse => Device::Keyboard,
            alone => alone,
        };
        let Some(button) = input.button(action, self.device).or(input.button(action, other_hand)) else {
            panic!("{action:?} has no button on {:?}", self.device);
        };
        button
    }
}
