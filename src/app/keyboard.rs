//! Turning winit's keys and input methods into events.

use crate::input::{Event, Input, Key};
use winit::{
    event::{Ime, KeyEvent, WindowEvent},
    keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey},
};

#[derive(Default)]
pub(super) struct Keyboard {
    modifiers: ModifiersState,
    /// The last key to go down during text entry. No other repeats, or the Z that opened a field would fill it.
    typing: Option<PhysicalKey>,
}

impl Keyboard {
    pub fn translate(&mut self, event: &WindowEvent, input: &Input, events: &mut Vec<Event>) {
        match event {
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                if !event.repeat {
                    self.key(event, input, events);
                }
                if event.state.is_pressed() {
                    events.extend(self.text(event, input));
                }
            }
            WindowEvent::Ime(Ime::Preedit(text, _)) => events.push(Event::Preedit(text.clone())),
            WindowEvent::Ime(Ime::Commit(text)) => events.push(Event::Text(text.clone())),
            WindowEvent::Ime(Ime::Disabled) if !input.preedit().is_empty() => events.push(Event::Preedit("".into())),
            _ => {}
        }
    }

    fn key(&self, event: &KeyEvent, input: &Input, events: &mut Vec<Event>) {
        let PhysicalKey::Code(code) = event.physical_key else { return };
        // Both crates name keys as the W3C does, but for that one word.
        let Ok(key) = format!("{code:?}").replace("Super", "Meta").parse::<Key>() else { return };
        if !event.state.is_pressed() {
            events.push(Event::Release(key.into()));
        } else if code == KeyCode::F11 || code == KeyCode::Enter && self.modifiers.alt_key() {
            events.push(Event::ToggleFullscreen);
        } else {
            let letter = keycap(key, &event.logical_key).filter(|_| self.modifiers.is_empty());
            let news = letter.filter(|letter| input.label(key.into()) != letter.to_string());
            events.extend(news.map(|letter| Event::Keycap(key, letter)));
            events.push(Event::Press(key.into()));
        }
    }

    fn text(&mut self, event: &KeyEvent, input: &Input) -> Option<Event> {
        if !event.repeat {
            self.typing = input.text_field().map(|_| event.physical_key);
        }
        // Control with Alt is how some systems report AltGr, which types.
        let is_shortcut = self.modifiers.super_key() || self.modifiers.control_key() && !self.modifiers.alt_key();
        if input.text_field().is_none() || self.typing != Some(event.physical_key) || is_shortcut {
            None
        } else if event.logical_key == NamedKey::Backspace {
            Some(Event::Erase)
        } else {
            event.text.as_deref().filter(|text| !text.contains(char::is_control)).map(|text| Event::Text(text.into()))
        }
    }
}

/// The letter on a key that has just typed `typed`. Digits keep their names on every layout, and a keyboard for
/// another script has the US letters on it too.
fn keycap(key: Key, typed: &keyboard::Key) -> Option<char> {
    let keyboard::Key::Character(text) = typed else { return None };
    let letter = text.to_uppercase().parse().or_else(|_| text.parse::<char>()).ok()?;
    let is_digit = ["Digit", "Numpad"].iter().any(|kind| key.to_string().starts_with(kind));
    (!is_digit && ('!'..='\u{24f}').contains(&letter)).then_some(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keycaps_are_latin_capitals_and_signs() {
        let typed = [(Key::KeyW, "z"), (Key::KeyM, ","), (Key::Minus, "ß"), (Key::Digit2, "é"), (Key::KeyW, "ц")];
        let keycaps = typed.map(|(key, text)| keycap(key, &keyboard::Key::Character(text.into())));
        assert_eq!(keycaps, [Some('Z'), Some(','), Some('ß'), None, None]);
    }
}
