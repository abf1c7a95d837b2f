//! Which buttons mean what.

use super::{Button, Key};

/// Something that the player can ask for, whichever button it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Action {
    /// Walk or move a cursor up.
    Up,
    /// Walk or move a cursor down.
    Down,
    /// Walk or move a cursor left.
    Left,
    /// Walk or move a cursor right.
    Right,
    /// Talk, choose, or turn the page.
    Confirm,
    /// Go back.
    Cancel,
    /// Open the menu.
    Menu,
    /// One of the game's own, such as `const DASH: Action = Action::Custom("dash")`.
    Custom(&'static str),
}

/// The buttons of each action. An action can have many, and a button can serve many.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings(Vec<(Action, Button)>);

/// Arrows or WASD to move; Enter, Space or Z to confirm; Escape, Backspace or X to cancel; Tab or C for the menu.
impl Default for Bindings {
    fn default() -> Self {
        use Key::*;
        let keys: [(Action, &[Key]); _] = [
            (Action::Up, &[ArrowUp, KeyW]),
            (Action::Down, &[ArrowDown, KeyS]),
            (Action::Left, &[ArrowLeft, KeyA]),
            (Action::Right, &[ArrowRight, KeyD]),
            (Action::Confirm, &[Enter, Space, KeyZ, NumpadEnter]),
            (Action::Cancel, &[Escape, Backspace, KeyX]),
            (Action::Menu, &[Tab, KeyC]),
        ];
        Self(keys.iter().flat_map(|&(action, keys)| keys.iter().map(move |&key| (action, key.into()))).collect())
    }
}

impl Bindings {
    /// Adds a button to an action.
    pub fn bind(&mut self, action: Action, button: impl Into<Button>) {
        let binding = (action, button.into());
        if !self.0.contains(&binding) {
            self.0.push(binding);
        }
    }

    /// The buttons of an action, in the order that they were bound.
    pub fn buttons(&self, action: Action) -> impl Iterator<Item = Button> {
        self.0.iter().filter(move |binding| binding.0 == action).map(|binding| binding.1)
    }
}
