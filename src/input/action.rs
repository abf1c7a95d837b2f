//! What the player can ask for.

/// Something that the player can ask for, whichever button it is on.
///
/// ```
/// # use tallgrass::input::{Action, Event, Input, Key};
/// const DASH: Action = Action::Custom("Dash");
///
/// let mut input = Input::default();
/// input.bind(DASH, Key::ShiftLeft);
/// input.update([Event::Press(Key::ShiftLeft.into())]);
/// assert!(input.held(DASH));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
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
    /// One of the game's own, such as `const DASH: Action = Action::Custom("Dash")`. Its name must be no other's.
    Custom(&'static str),
}

impl Action {
    /// What it is called in the settings file, and on an options screen.
    pub fn name(self) -> &'static str {
        match self {
            Self::Up => "Up",
            Self::Down => "Down",
            Self::Left => "Left",
            Self::Right => "Right",
            Self::Confirm => "Confirm",
            Self::Cancel => "Cancel",
            Self::Menu => "Menu",
            Self::Custom(name) => name,
        }
    }

    /// Whether a player needs it to work a menu, and so to undo a rebinding.
    pub(super) fn is_essential(self) -> bool {
        !matches!(self, Self::Menu | Self::Custom(_))
    }
}
