//! Turning winit's mouse and fingers into events.

use crate::{
    geom::{Vec2, vec2},
    input::{Button, Event},
};
use winit::{
    dpi::PhysicalPosition,
    event::{MouseButton, MouseScrollDelta, TouchPhase, WindowEvent},
};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 40.0;
/// The most notches that one report counts for.
const MOST_NOTCHES: usize = 20;

#[derive(Default)]
pub(super) struct Pointers {
    /// Notches that the wheel has turned and the game has not been told of.
    wheel: f32,
    /// The one finger that counts, and what it presses.
    finger: Option<(u64, Button)>,
}

impl Pointers {
    /// The points that it gives are pixels of the window.
    pub fn translate(&mut self, event: &WindowEvent, events: &mut Vec<Event>) {
        let point = |at: &PhysicalPosition<f64>| Some(vec2(at.x as f32, at.y as f32));
        match event {
            WindowEvent::CursorMoved { position, .. } => events.push(Event::Point(point(position))),
            WindowEvent::CursorLeft { .. } => events.push(Event::Point(None)),
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    MouseButton::Left => Button::MouseLeft,
                    MouseButton::Right => Button::MouseRight,
                    MouseButton::Middle => Button::MouseMiddle,
                    _ => return,
                };
                events.push(if state.is_pressed() { Event::Press(button) } else { Event::Release(button) });
            }
            WindowEvent::MouseWheel { delta, .. } => self.scroll(*delta, events),
            WindowEvent::Touch(touch) => self.touch(touch.id, touch.phase, point(&touch.location), events),
            WindowEvent::Focused(false) => self.finger = None,
            _ => {}
        }
    }

    fn scroll(&mut self, delta: MouseScrollDelta, events: &mut Vec<Event>) {
        self.wheel += match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines,
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_NOTCH,
        };
        let button = if self.wheel > 0.0 { Button::WheelUp } else { Button::WheelDown };
        for _ in 0..MOST_NOTCHES.min(self.wheel.abs() as usize) {
            events.extend([Event::Press(button), Event::Release(button)]);
        }
        self.wheel = self.wheel.fract();
    }

    fn touch(&mut self, finger: u64, phase: TouchPhase, point: Option<Vec2>, events: &mut Vec<Event>) {
        match (phase, self.finger) {
            (TouchPhase::Started, None) => {
                self.finger = Some((finger, Button::Touch));
                events.extend([Event::Point(point), Event::Press(Button::Touch)]);
            }
            // The first finger is taken off the screen, so that it clicks nothing.
            (TouchPhase::Started, Some((_, Button::Touch))) => {
                self.finger = Some((finger, Button::SecondTouch));
                events.extend([Event::Point(None), Event::Release(Button::Touch), Event::Press(Button::SecondTouch)]);
            }
            (TouchPhase::Moved, Some((known, Button::Touch))) if known == finger => events.push(Event::Point(point)),
            (TouchPhase::Ended | TouchPhase::Cancelled, Some((known, button))) if known == finger => {
                self.finger = None;
                let is_tap = phase == TouchPhase::Ended && button == Button::Touch;
                events.extend([Event::Point(point.filter(|_| is_tap)), Event::Release(button)]);
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{TouchPhase::*, *};
    use crate::input::{Action, Input};

    /// How often the pointer came up on the screen, and how often Cancel was pressed.
    fn taps_and_cancels<const N: usize>(steps: [(u64, TouchPhase); N]) -> (usize, usize) {
        let (mut pointers, mut input, mut counts) = (Pointers::default(), Input::default(), (0, 0));
        for (finger, phase) in steps {
            let mut events = Vec::new();
            pointers.touch(finger, phase, Some(Vec2::ONE), &mut events);
            input.update(events);
            counts.0 += usize::from(input.pointer().released && input.pointer().position.is_some());
            counts.1 += usize::from(input.pressed(Action::Cancel));
        }
        assert!(!input.pointer().held && !input.held(Action::Cancel));
        counts
    }

    #[test]
    fn one_finger_taps_and_two_cancel() {
        assert_eq!(taps_and_cancels([(1, Started), (1, Moved), (1, Ended), (2, Started), (2, Ended)]), (2, 0));
        assert_eq!(taps_and_cancels([(1, Started), (1, Cancelled)]), (0, 0));
        assert_eq!(taps_and_cancels([(1, Started), (2, Started), (2, Ended), (1, Moved), (1, Ended)]), (0, 1));
        let three = [(1, Started), (2, Started), (3, Started), (1, Ended), (3, Ended), (2, Ended)];
        assert_eq!(taps_and_cancels(three), (0, 1));
    }

    #[test]
    fn small_scrolls_add_up_and_a_large_one_is_many_notches() {
        let (mut pointers, mut input, mut events) = (Pointers::default(), Input::default(), Vec::new());
        (0..5).for_each(|_| pointers.scroll(MouseScrollDelta::PixelDelta((0.0, -10.0).into()), &mut events));
        pointers.scroll(MouseScrollDelta::LineDelta(0.0, -3.0), &mut events);
        input.update(events);
        assert_eq!(input.pointer().wheel, 4);
    }
}
