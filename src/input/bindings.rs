//! Which buttons mean what: the game's choice, and the player's changes to it.

use super::{Action, Button, Device, Input, Key, Pad, typing::is_command};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The player's changes to the game's bindings, which [`Context::rebind`](crate::state::Context::rebind) makes and the
/// settings keep. The default is none.
///
/// It lists only the actions that were changed, for each device apart, so whatever a later version of the game adds
/// gets the buttons that the game gives it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rebinding {
    buttons: BTreeMap<Device, BTreeMap<String, Vec<Button>>>,
    /// The letters on the keys that the player chose, since a layout cannot be asked before a key is pressed.
    pub(super) keycaps: BTreeMap<Key, char>,
}

/// An action can have many buttons, and a button can serve many actions. The order within an action matters.
#[derive(Clone)]
pub(super) struct Bindings(Vec<(Action, Button)>);

impl Default for Bindings {
    fn default() -> Self {
        use {Key::*, Pad::*};
        let stock: [(Action, &[Key], &[Pad]); _] = [
            (Action::Up, &[ArrowUp, KeyW], &[DPadUp, LeftStickUp]),
            (Action::Down, &[ArrowDown, KeyS], &[DPadDown, LeftStickDown]),
            (Action::Left, &[ArrowLeft, KeyA], &[DPadLeft, LeftStickLeft]),
            (Action::Right, &[ArrowRight, KeyD], &[DPadRight, LeftStickRight]),
            (Action::Confirm, &[Enter, Space, KeyZ, NumpadEnter], &[South]),
            (Action::Cancel, &[Escape, Backspace, KeyX], &[East]),
            (Action::Menu, &[Tab, KeyC], &[Start, North]),
        ];
        let mut bindings = Self(Vec::new());
        for (action, keys, pads) in stock {
            keys.iter().for_each(|&key| bindings.add(action, key.into()));
            pads.iter().for_each(|&pad| bindings.add(action, pad.into()));
        }
        bindings.add(Action::Cancel, Button::MouseRight);
        bindings.add(Action::Cancel, Button::SecondTouch);
        bindings
    }
}

impl Bindings {
    fn add(&mut self, action: Action, button: Button) {
        if !self.0.contains(&(action, button)) {
            self.0.push((action, button));
        }
    }

    pub fn buttons(&self, action: Action) -> impl Iterator<Item = Button> {
        self.0.iter().filter(move |binding| binding.0 == action).map(|binding| binding.1)
    }

    fn buttons_on(&self, action: Action, device: Device) -> impl Iterator<Item = Button> {
        self.buttons(action).filter(move |button| button.device() == device)
    }

    /// These with the player's changes on one device, unless that would lock the player out of the menus.
    fn changed(&self, actions: &[Action], device: Device, changes: &BTreeMap<String, Vec<Button>>) -> Option<Self> {
        let mut changed = self.clone();
        for &action in actions {
            if let Some(buttons) = changes.get(action.name()) {
                changed.0.retain(|&(other, button)| other != action || button.device() != device);
                let usable = buttons.iter().filter(|&&button| button.device() == device && !is_reserved(button));
                usable.take(MOST_BUTTONS).for_each(|&button| changed.add(action, button));
            }
        }
        let is_lost = |&action: &Action| self.reaches(action, device) && !changed.reaches(action, device);
        let works_menus = matches!(device, Device::Keyboard | Device::Pad);
        (!works_menus || !actions.iter().filter(|action| action.is_essential()).any(is_lost)).then_some(changed)
    }

    /// Whether `action` has a button on `device` that does nothing else in a menu.
    fn reaches(&self, action: Action, device: Device) -> bool {
        let is_shared = |button| self.0.iter().any(|&(a, b)| b == button && a != action && a.is_essential());
        self.buttons_on(action, device).any(|button| !is_shared(button))
    }

    /// These as they are during text entry.
    fn for_typing(mut self) -> Self {
        let mut typing = Self::default();
        typing.0.retain(|&(action, button)| action.is_essential() && button.device() == Device::Keyboard);
        self.0.retain(|binding| typing.0.iter().all(|stock| stock.1 != binding.1));
        typing.0.append(&mut self.0);
        typing.0.retain(|binding| !matches!(binding.1, Button::Key(key) if !is_command(key)));
        typing
    }
}

/// How many buttons a settings file can give one action on one device.
const MOST_BUTTONS: usize = 16;

/// Whether a button has a job that the player cannot change: pressing the pointer, or switching to full screen.
fn is_reserved(button: Button) -> bool {
    button.is_pointer() || button == Key::F11.into()
}

impl Input {
    /// Adds a button to the game's own bindings for an action, as [`App::bind`](crate::App::bind) does.
    pub fn bind(&mut self, action: Action, button: impl Into<Button>) {
        self.bindings.add(action, button.into());
        self.resolve();
    }

    /// Takes a button out of the game's own bindings, as [`App::unbind`](crate::App::unbind) does.
    pub fn unbind(&mut self, button: impl Into<Button>) {
        let button = button.into();
        self.bindings.0.retain(|binding| binding.1 != button);
        self.resolve();
    }

    /// Every action that the game has bound: the stock ones, then its own in the order that it bound them.
    pub fn actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        for &(action, _) in &self.bindings.0 {
            if !actions.contains(&action) {
                actions.push(action);
            }
        }
        actions.sort_by_key(|&action| action.min(Action::Custom("")));
        actions
    }

    /// The buttons that do `action` now, with the player's changes.
    pub fn buttons(&self, action: Action) -> impl Iterator<Item = Button> {
        self.active.buttons(action)
    }

    /// The first button of `action` on `device`: the one that a prompt shows and that rebinding replaces.
    pub fn button(&self, action: Action, device: Device) -> Option<Button> {
        self.active.buttons_on(action, device).next()
    }

    /// Follows the player's changes from now on.
    pub(crate) fn set_rebinding(&mut self, rebinding: &Rebinding) {
        if self.rebinding != *rebinding {
            self.rebinding.clone_from(rebinding);
            self.resolve();
        }
    }

    /// The player's changes with one more, as `Context::rebind` describes it, or `None` if that is refused.
    pub(crate) fn rebound(&self, action: Action, button: Button) -> Option<Rebinding> {
        let (device, actions, before) = (button.device(), self.actions(), self.players_bindings());
        if is_reserved(button) || !actions.contains(&action) {
            return None;
        }
        let replaced = before.buttons_on(action, device).next();
        let is_its_own = before.buttons(action).any(|own| own == button);
        let mut rebinding = self.rebinding.clone();
        let changes = rebinding.buttons.entry(device).or_default();
        for &other in &actions {
            let mut buttons: Vec<_> = before.buttons_on(other, device).collect();
            let place = buttons.iter().position(|&own| own == button);
            if let Some(place) = place.filter(|_| other == action || !is_its_own) {
                buttons.splice(place..=place, replaced);
            }
            if other == action {
                buttons.splice(..buttons.len().min(1), [button]);
            }
            if buttons.iter().copied().eq(self.bindings.buttons_on(other, device)) {
                changes.remove(other.name());
            } else {
                changes.insert(other.name().into(), buttons);
            }
        }
        self.bindings.changed(&actions, device, changes)?;
        rebinding.buttons.retain(|_, changes| !changes.is_empty());
        if let Button::Key(key) = button {
            rebinding.keycaps.extend(self.keycap(key).map(|letter| (key, letter)));
        }
        Some(rebinding)
    }

    /// Works out the bindings in force, after a change to anything that they depend on.
    pub(super) fn resolve(&mut self) {
        let bindings = self.players_bindings();
        self.active = if self.typing.is_on { bindings.for_typing() } else { bindings };
    }

    fn players_bindings(&self) -> Bindings {
        let actions = self.actions();
        self.rebinding.buttons.iter().fold(self.bindings.clone(), |bindings, (&device, changes)| {
            bindings.changed(&actions, device, changes).unwrap_or(bindings)
        })
    }
}
