//! What is held and what was pressed, tick by tick.

use super::{
    Action, Button, Device, Event, Key, PadStyle, Rebinding, Stick, Typed, bindings::Bindings, stick::past_dead_zone,
    typing::Typing,
};
use crate::geom::{Direction, Vec2, vec2};
use std::collections::BTreeMap;

/// Ticks from a press to its first repeat.
const REPEAT_DELAY: u32 = 24;
/// Ticks between later repeats.
const REPEAT_INTERVAL: u32 = 6;

/// The player's input during one tick. Only the top state sees any, and a press reaches one state only.
///
/// ```
/// # use tallgrass::{prelude::*, input::{Event, Input, Key}};
/// let mut input = Input::default();
/// input.update([Event::Press(Key::Enter.into()), Event::Release(Key::Enter.into())]);
/// assert!(input.pressed(Action::Confirm) && !input.held(Action::Confirm));
/// ```
#[derive(Default)]
pub struct Input {
    /// The game's own.
    pub(super) bindings: Bindings,
    pub(super) rebinding: Rebinding,
    /// What the two above and text entry make between them.
    pub(super) active: Bindings,
    /// Oldest first.
    held: Vec<Hold>,
    pressed: Vec<Button>,
    released: Vec<Button>,
    /// Each stick, past its dead zone.
    tilts: [Vec2; 2],
    pub(super) position: Option<Vec2>,
    pub(super) last_position: Option<Vec2>,
    /// Whether `position` is that of a finger which has left the screen.
    has_lifted: bool,
    pub(super) typing: Typing,
    wants_capture: bool,
    captured: Option<Button>,
    pub(super) device: Device,
    pub(super) pad_style: PadStyle,
    pub(super) keycaps: BTreeMap<Key, char>,
    pub(crate) access: Access,
}

pub(super) struct Hold {
    pub button: Button,
    /// Ticks since the one that saw the press.
    age: u32,
    /// The press went to a capture or an input method, so the button does nothing until it is pressed again.
    is_spent: bool,
}

/// How much of the input the code that is running may see.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Access {
    #[default]
    Full,
    /// What is held, but not this tick's presses and releases, which have had their effect.
    HeldOnly,
    Nothing,
}

impl Input {
    /// Starts a tick with the events since the last one. The game loop calls it for you.
    pub fn update(&mut self, events: impl IntoIterator<Item = Event>) {
        self.pressed.clear();
        self.released.clear();
        self.captured = None;
        self.held.iter_mut().for_each(|hold| hold.age = hold.age.wrapping_add(1));
        self.position.take_if(|_| self.has_lifted);
        self.last_position = self.position;
        let was_typing = self.typing.is_on;
        self.typing.start_tick();
        if self.typing.is_on != was_typing {
            self.resolve();
        }
        events.into_iter().for_each(|event| self.take(event));
        self.wants_capture = false;
    }

    /// Whether a button of `action` went down since the last tick, however briefly.
    pub fn pressed(&self, action: Action) -> bool {
        self.presses().any(|button| self.does(button, action))
    }

    /// Whether `action` was pressed, or has been held long enough to count again: after 0.4 s, ten times a second.
    /// This is what moves a menu's cursor.
    pub fn repeated(&self, action: Action) -> bool {
        let age = self.holds().filter(|hold| self.does(hold.button, action)).map(|hold| hold.age).min();
        let is_due = |age: u32| age >= REPEAT_DELAY && (age - REPEAT_DELAY).is_multiple_of(REPEAT_INTERVAL);
        self.pressed(action) || self.access == Access::Full && age.is_some_and(is_due)
    }

    /// Whether a button of `action` is down.
    pub fn held(&self, action: Action) -> bool {
        self.holds().any(|hold| self.does(hold.button, action))
    }

    /// Whether confirm or the pointer has been down for as long as it takes a button to repeat.
    pub(crate) fn is_confirm_held_long(&self) -> bool {
        let confirms = |button: Button| button.is_pointer() || self.does(button, Action::Confirm);
        self.holds().any(|hold| hold.age >= REPEAT_DELAY && confirms(hold.button))
    }

    /// Whether the last button of `action` came up since the last tick.
    pub fn released(&self, action: Action) -> bool {
        self.releases().any(|button| self.does(button, action)) && !self.held(action)
    }

    /// The way that the player is steering, at most 1 long. A stick gives any angle, and less than 1 if barely pushed.
    pub fn movement(&self) -> Vec2 {
        let strength = |action| self.buttons(action).map(|button| self.strength(button)).fold(0.0, f32::max);
        let axis = |less, more| strength(more) - strength(less);
        vec2(axis(Action::Left, Action::Right), axis(Action::Up, Action::Down)).clamp_length_max(1.0)
    }

    /// One of four ways to step on a grid. If several are held: left, then right, up and down.
    pub fn step(&self) -> Option<Direction> {
        let ways = [
            (Action::Left, Direction::Left),
            (Action::Right, Direction::Right),
            (Action::Up, Direction::Up),
            (Action::Down, Direction::Down),
        ];
        ways.into_iter().find(|&(action, _)| self.held(action) || self.pressed(action)).map(|(_, way)| way)
    }

    /// Waits for any button, for [rebinding](crate::state::Context::rebind). Call it in the tick that starts the wait
    /// and in each one after, until it gives the button. That press does nothing else.
    pub fn capture(&mut self) -> Option<Button> {
        let captured = self.captured.filter(|_| self.access == Access::Full);
        if self.access != Access::Nothing {
            self.wants_capture = captured.is_none();
        }
        captured
    }

    pub(super) fn presses(&self) -> impl Iterator<Item = Button> {
        self.pressed.iter().copied().filter(|_| self.access == Access::Full)
    }

    pub(super) fn releases(&self) -> impl Iterator<Item = Button> {
        self.released.iter().copied().filter(|_| self.access == Access::Full)
    }

    pub(super) fn holds(&self) -> impl Iterator<Item = &Hold> {
        self.held.iter().filter(|hold| self.access != Access::Nothing && !hold.is_spent)
    }

    fn does(&self, button: Button, action: Action) -> bool {
        self.buttons(action).any(|bound| bound == button)
    }

    /// How far a button is pushed, from 0 to 1. A tap between two ticks counts in full.
    fn strength(&self, button: Button) -> f32 {
        let tilted = Stick::BOTH.into_iter().zip(self.tilts).filter(|&(_, tilt)| tilt != Vec2::ZERO);
        let mut ways = tilted.flat_map(|(stick, tilt)| stick.ways().map(|(button, way)| (button, tilt.dot(way))));
        match ways.find(|way| way.0 == button) {
            Some((_, reach)) if self.access != Access::Nothing => reach.max(0.0),
            _ => f32::from(self.holds().map(|hold| hold.button).chain(self.presses()).any(|down| down == button)),
        }
    }

    fn take(&mut self, event: Event) {
        match event {
            Event::Press(button) => self.press(button),
            Event::Release(button) => self.release(|held| held == button),
            Event::Point(point) => (self.position, self.has_lifted) = (point.filter(|point| point.is_finite()), false),
            Event::Tilt(stick, tilt) => {
                self.tilt(stick, if tilt.is_finite() && Stick::is_pushed(tilt) { tilt } else { Vec2::ZERO })
            }
            Event::Text(text) if self.typing.is_on => {
                self.typing.preedit.clear();
                self.typing.typed.extend(printable(&text).map(Typed::Char));
            }
            Event::Erase if self.typing.is_on => self.typing.typed.push(Typed::Erase),
            Event::Preedit(text) if self.typing.is_on => self.typing.preedit = printable(&text).collect(),
            Event::Keycap(key, letter) => _ = self.keycaps.insert(key, letter),
            Event::PadStyle(style) => self.pad_style = style,
            Event::Unfocus => {
                // A press that is cut short in this way is not a click.
                self.position.take_if(|_| self.held.iter().any(|hold| hold.button.is_pointer()));
                self.release(|_| true);
                self.tilts = Default::default();
                self.typing.preedit.clear();
            }
            Event::Text(_) | Event::Erase | Event::Preedit(_) | Event::Resize(_) | Event::ToggleFullscreen => {}
        }
    }

    fn is_down(&self, button: Button) -> bool {
        self.held.iter().any(|hold| hold.button == button)
    }

    fn press(&mut self, button: Button) {
        if self.is_down(button) {
            return;
        }
        self.device = button.device();
        let is_spent = self.wants_capture || self.device == Device::Keyboard && !self.typing.preedit.is_empty();
        self.held.push(Hold { button, age: 0, is_spent });
        if self.wants_capture {
            self.captured.get_or_insert(button);
        } else if !is_spent {
            self.pressed.push(button);
        }
    }

    fn release(&mut self, is_let_go: impl Fn(Button) -> bool) {
        for hold in self.held.extract_if(.., |hold| is_let_go(hold.button)) {
            self.has_lifted |= hold.button == Button::Touch;
            self.released.extend((!hold.is_spent).then_some(hold.button));
        }
    }

    fn tilt(&mut self, stick: Stick, tilt: Vec2) {
        self.tilts[stick as usize] = past_dead_zone(tilt);
        let down = stick.button(tilt, |button| self.is_down(button));
        self.release(|held| Some(held) != down && stick.ways().iter().any(|way| way.0 == held));
        down.into_iter().for_each(|button| self.press(button));
    }
}

fn printable(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|letter| !letter.is_control())
}
