//! Actions, devices, text entry and rebinding.

mod buttons;
mod pointer;
mod rebinding;
mod sticks;
mod typing;

use tallgrass::{
    input::{Button, Event, Input},
    prelude::*,
    testing::Playtest,
};

const DASH: Action = Action::Custom("Dash");

/// A game whose data is a log, and whose one state runs a closure each tick.
pub fn logging(update: impl FnMut(&mut Context<Vec<String>>) + 'static) -> App<Vec<String>> {
    struct Logging<F>(F);
    impl<F: FnMut(&mut Context<Vec<String>>) + 'static> State<Vec<String>> for Logging<F> {
        fn update(&mut self, cx: &mut Context<Vec<String>>) -> Result<()> {
            self.0(cx);
            Ok(())
        }
    }
    App::new(Logging(update))
}

/// Logs the name of each action that is pressed.
pub fn log_presses(cx: &mut Context<Vec<String>>) {
    let pressed = cx.input.actions().into_iter().filter(|&action| cx.input.pressed(action));
    cx.game.extend(pressed.map(|action| action.name().to_owned()));
}

fn play_presses() -> Playtest<Vec<String>> {
    Playtest::new(logging(log_presses))
}

fn down(button: impl Into<Button>) -> Event {
    Event::Press(button.into())
}

fn up(button: impl Into<Button>) -> Event {
    Event::Release(button.into())
}

fn after(events: impl IntoIterator<Item = Event>) -> Input {
    let mut input = Input::default();
    input.update(events);
    input
}
