//! Which input is the inspector's, and which the game's.

use super::{Act, Inspector, Page};
use crate::{
    geom::{Rect, Vec2},
    input::{Button, Event, Input, Key},
};

pub(super) struct Router {
    /// For the overlay's next tick.
    pub events: Vec<Event>,
    pub acts: Vec<Act>,
    /// In the pixels of the window.
    pointer: Option<Vec2>,
    /// The buttons whose press the game did not get, and whose release it therefore must not.
    taken: Vec<Button>,
    /// An input that always wants text.
    typing: Input,
}

impl Default for Router {
    fn default() -> Self {
        let mut typing = Input::default();
        typing.accept_text(Rect::default());
        Self { events: Vec::new(), acts: Vec::new(), pointer: None, taken: Vec::new(), typing }
    }
}

fn shortcut(key: Key) -> Option<Act> {
    match key {
        Key::F6 => Some(Act::Pause),
        Key::F7 => Some(Act::Step),
        Key::F8 => Some(Act::Fast),
        Key::F1 => Some(Act::Shapes),
        Key::F2 => Some(Act::Walls),
        _ => None,
    }
}

impl Inspector {
    /// Leaves in `events` what is the game's. Their points are pixels of the window.
    pub fn sift(&mut self, events: &mut Vec<Event>) {
        events.retain_mut(|event| !self.takes(event));
    }

    /// What the keyboard is to go by while a value is being typed.
    pub fn typing(&self) -> Option<&Input> {
        self.editor.is_typing().then_some(&self.router.typing)
    }

    fn takes(&mut self, event: &mut Event) -> bool {
        match event {
            Event::Point(pixel) => {
                self.router.pointer = *pixel;
                if self.is_open() {
                    self.router.events.push(Event::Point(self.pointer()));
                }
                pixel.take_if(|_| self.is_over_board());
                false
            }
            Event::Press(button) => {
                let is_taken = self.takes_press(*button);
                self.router.taken.retain(|other| other != button);
                self.router.taken.extend(is_taken.then_some(*button));
                is_taken
            }
            Event::Release(button) => {
                let is_taken = self.router.taken.extract_if(.., |other| other == button).count() > 0;
                if is_taken && !matches!(button, Button::Key(_)) {
                    self.router.events.push(Event::Release(*button));
                }
                is_taken
            }
            Event::Unfocus => {
                self.router.events.extend(self.router.taken.drain(..).map(Event::Release));
                false
            }
            Event::Text(_) | Event::Erase | Event::Preedit(_) | Event::Keycap(..) => self.editor.hear(event),
            _ => false,
        }
    }

    fn takes_press(&mut self, button: Button) -> bool {
        match button {
            Button::Key(Key::F12) => self.switch(&Act::OpenOrClose),
            _ if !self.is_open() => return false,
            Button::Key(key) => match shortcut(key) {
                Some(act) => self.switch(&act),
                None => return self.editor.hear(&Event::Press(button)),
            },
            Button::Pad(_) => return false,
            _ if self.is_over_board() => {
                self.router.events.extend([Event::Point(self.pointer()), Event::Press(button)])
            }
            Button::MouseLeft | Button::Touch if self.switches.page == Some(Page::Actors) => {
                self.router.acts.extend(self.router.pointer.map(Act::Pick));
            }
            _ => {
                self.editor.cancel();
                return false;
            }
        }
        true
    }

    /// In the pixels of the overlay.
    fn pointer(&self) -> Option<Vec2> {
        self.router.pointer.map(|pixel| self.from_window.transform_point2(pixel))
    }

    fn is_over_board(&self) -> bool {
        let area = self.board.area(&self.stack.context().scene);
        area.zip(self.pointer()).is_some_and(|(area, point)| area.contains(point))
    }
}
