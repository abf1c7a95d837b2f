//! What is held and what was pressed, tick by tick.

use super::{Action, Bindings, Button, Event};
use crate::geom::{Direction, Vec2, vec2};

/// The player's input during one tick. Only the top state sees any, and a press reaches one state only.
///
/// ```
/// # use tallgrass::{prelude::*, input::{Event, Input, Key}};
/// let mut input = Input::default();
/// input.advance([Event::Press(Key::Enter.into()), Event::Release(Key::Enter.into())]);
/// assert!(input.pressed(Action::Confirm) && !input.held(Action::Confirm));
/// ```
#[derive(Default)]
pub struct Input {
    /// Which buttons mean what.
    pub bindings: Bindings,
    /// Oldest first.
    held: Vec<Button>,
    pressed: Vec<Button>,
    released: Vec<Button>,
    position: Option<Vec2>,
    pub(crate) access: Access,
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

/// The mouse, or a finger.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    /// In the screen's pixels. It is `None` outside the window and on the bars around the screen.
    pub position: Option<Vec2>,
    /// Whether it is down.
    pub held: bool,
    /// Whether it went down in this tick.
    pub pressed: bool,
    /// Whether it came up in this tick.
    pub released: bool,
}

impl Input {
    /// Starts a tick with the events since the last one. The game loop calls it for you.
    pub fn advance(&mut self, events: impl IntoIterator<Item = Event>) {
        self.pressed.clear();
        self.released.clear();
        for event in events {
            match event {
                Event::Press(button) if !self.held.contains(&button) => {
                    self.held.push(button);
                    self.pressed.push(button);
                }
                Event::Release(button) => self.released.extend(self.held.extract_if(.., |held| *held == button)),
                Event::Point(position) => self.position = position.filter(|position| position.is_finite()),
                Event::Unfocus => self.released.append(&mut self.held),
                Event::Press(_) | Event::Resize(_) => {}
            }
        }
    }

    /// Whether a button of `action` went down since the last tick, however briefly.
    pub fn pressed(&self, action: Action) -> bool {
        self.access == Access::Full && self.has(&self.pressed, action)
    }

    /// Whether a button of `action` is down.
    pub fn held(&self, action: Action) -> bool {
        self.access != Access::Nothing && self.has(&self.held, action)
    }

    /// Whether the last button of `action` came up since the last tick.
    pub fn released(&self, action: Action) -> bool {
        self.access == Access::Full && self.has(&self.released, action) && !self.held(action)
    }

    /// The way that the player is steering, at most 1 long.
    pub fn movement(&self) -> Vec2 {
        let axis = |less, more| f32::from(self.is_active(more)) - f32::from(self.is_active(less));
        vec2(axis(Action::Left, Action::Right), axis(Action::Up, Action::Down)).normalize_or_zero()
    }

    /// One of four ways to step on a grid. If several are held: left, then right, up and down.
    pub fn step(&self) -> Option<Direction> {
        let ways = [
            (Action::Left, Direction::Left),
            (Action::Right, Direction::Right),
            (Action::Up, Direction::Up),
            (Action::Down, Direction::Down),
        ];
        ways.into_iter().find(|&(action, _)| self.is_active(action)).map(|(_, direction)| direction)
    }

    /// The mouse, or a finger.
    pub fn pointer(&self) -> Pointer {
        let (sees_held, sees_edges) = (self.access != Access::Nothing, self.access == Access::Full);
        Pointer {
            position: self.position.filter(|_| sees_held),
            held: sees_held && self.held.contains(&Button::MouseLeft),
            pressed: sees_edges && self.pressed.contains(&Button::MouseLeft),
            released: sees_edges && self.released.contains(&Button::MouseLeft),
        }
    }

    /// Held, or tapped between two ticks.
    fn is_active(&self, action: Action) -> bool {
        self.held(action) || self.pressed(action)
    }

    fn has(&self, buttons: &[Button], action: Action) -> bool {
        !buttons.is_empty() && self.bindings.buttons(action).any(|button| buttons.contains(&button))
    }
}
