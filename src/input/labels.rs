//! What buttons are called.

use super::{Action, Button, Device, Input, Key, Pad};
use serde::{Deserialize, Serialize};

/// Whose markings a gamepad has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PadStyle {
    /// A at the bottom, as on most pads.
    #[default]
    Xbox,
    /// Cross at the bottom.
    PlayStation,
    /// B at the bottom.
    Nintendo,
}

impl Input {
    /// The device on which the player last pressed something.
    pub fn device(&self) -> Device {
        self.device
    }

    /// The markings of the pad that was last used, for a game that draws its own icons.
    pub fn pad_style(&self) -> PadStyle {
        self.pad_style
    }

    /// The label of the button to show for `action`: its first on the device in use, or else on another, keyboard
    /// first. It is empty if the action has no button.
    ///
    /// ```
    /// # use tallgrass::{prelude::*, input::{Event, Input, Pad}};
    /// let mut input = Input::default();
    /// assert_eq!(input.prompt(Action::Confirm), "Enter");
    /// input.update([Event::Press(Pad::DPadUp.into())]);
    /// assert_eq!(input.prompt(Action::Confirm), "A");
    /// ```
    pub fn prompt(&self, action: Action) -> String {
        let devices = [self.device, Device::Keyboard, Device::Mouse, Device::Pad, Device::Touch];
        let button = devices.into_iter().find_map(|device| self.button(action, device));
        button.map(|button| self.label(button)).unwrap_or_default()
    }

    /// What the player sees on a button, in English. A key has its US name until it has been pressed once.
    pub fn label(&self, button: Button) -> String {
        match button {
            Button::Key(key) => self.keycap(key).map_or_else(|| key_label(key), String::from),
            Button::Pad(pad) => pad_label(pad, self.pad_style),
            Button::MouseLeft => "Click".into(),
            Button::MouseRight => "Right Click".into(),
            Button::MouseMiddle => "Middle Click".into(),
            Button::WheelUp | Button::WheelDown => words(&format!("{button:?}")),
            Button::Touch => "Tap".into(),
            Button::SecondTouch => "Two-Finger Tap".into(),
        }
    }

    pub(super) fn keycap(&self, key: Key) -> Option<char> {
        self.keycaps.get(&key).or(self.rebinding.keycaps.get(&key)).copied()
    }
}

fn key_label(key: Key) -> String {
    let name = key.to_string();
    let label = match key {
        Key::Escape => "Esc",
        Key::Backquote => "`",
        Key::Minus => "-",
        Key::Equal => "=",
        Key::BracketLeft => "[",
        Key::BracketRight => "]",
        Key::Backslash => "\\",
        Key::Semicolon => ";",
        Key::Quote => "'",
        Key::Comma => ",",
        Key::Period => ".",
        Key::Slash => "/",
        _ => ["Key", "Digit", "Arrow"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name),
    };
    match ["Left", "Right"].iter().find_map(|side| Some((side, label.strip_suffix(side)?))) {
        Some((side, modifier)) => words(&format!("{side}{modifier}")),
        None => words(label),
    }
}

fn pad_label(pad: Pad, style: PadStyle) -> String {
    let by_style = match pad {
        Pad::South => ["A", "Cross", "B"],
        Pad::East => ["B", "Circle", "A"],
        Pad::West => ["X", "Square", "Y"],
        Pad::North => ["Y", "Triangle", "X"],
        Pad::LeftShoulder => ["LB", "L1", "L"],
        Pad::RightShoulder => ["RB", "R1", "R"],
        Pad::LeftTrigger => ["LT", "L2", "ZL"],
        Pad::RightTrigger => ["RT", "R2", "ZR"],
        Pad::Select => ["View", "Share", "-"],
        Pad::Start => ["Menu", "Options", "+"],
        _ => return words(&format!("{pad:?}")).replace("DPad", "D-Pad"),
    };
    by_style[style as usize].into()
}

/// `PageUp` as `Page Up`, and `Numpad4` as `Numpad 4`.
fn words(name: &str) -> String {
    let mut words = String::new();
    for letter in name.chars() {
        if !letter.is_lowercase() && words.ends_with(char::is_lowercase) {
            words.push(' ');
        }
        words.push(letter);
    }
    words
}
