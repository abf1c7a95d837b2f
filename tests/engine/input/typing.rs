use super::*;
use tallgrass::input::{Device, Key, Typed};

/// Logs the name so far when Confirm closes it, and any other action at once.
#[derive(Default)]
struct NameEntry(String);

impl State<Vec<String>> for NameEntry {
    fn update(&mut self, cx: &mut Context<Vec<String>>) -> Result<()> {
        cx.input.accept_text(Rect::new(Vec2::ZERO, Vec2::ONE));
        for typed in cx.input.typed() {
            match *typed {
                Typed::Char(letter) => self.0.push(letter),
                Typed::Erase => _ = self.0.pop(),
            }
        }
        if cx.input.pressed(Action::Confirm) {
            cx.game.push(self.0.clone());
            cx.pop();
        } else {
            log_presses(cx);
        }
        Ok(())
    }
}

fn open_entry(mut play: Playtest<Vec<String>>) -> Playtest<Vec<String>> {
    play.context_mut().push(NameEntry::default());
    play.wait(Ticks(1));
    play
}

#[test]
fn on_azerty_movement_keeps_its_place_and_names_get_the_right_letters() {
    let strike = |play: &mut Playtest<_>, key, text: &str| _ = play.send(Event::Text(text.into())).press_button(key);
    let mut play = play_presses();
    strike(&mut play, Key::KeyW, "z");
    let mut play = open_entry(play);
    for (key, text) in [(Key::KeyW, "Z"), (Key::KeyO, "o"), (Key::Digit2, "é"), (Key::Space, " "), (Key::KeyZ, "w")] {
        strike(&mut play, key, text);
    }
    assert_eq!(*play.press(Action::Confirm).game(), ["Up", "Zoé w"]);
}

#[test]
fn backspace_erases_in_order_and_does_not_cancel() {
    let mut play = open_entry(play_presses());
    play.type_text("Axe").erase().send(Event::Erase).send(Event::Text("n\tn\r".into())).press_button(Key::Backspace);
    assert_eq!(*play.press(Action::Confirm).game(), ["Ann"]);
}

#[test]
fn keys_belong_to_an_input_method_while_it_composes() {
    let mut play = open_entry(play_presses());
    play.compose("ゆうき").press_button(Key::ArrowDown).press_button(Key::Enter);
    assert_eq!(play.context().input.preedit(), "ゆうき");
    assert_eq!(play.type_text("勇気").context().input.preedit(), "");
    assert_eq!(*play.press(Action::Confirm).game(), ["勇気"]);
}

#[test]
fn a_pad_works_during_entry_and_letters_act_again_once_the_field_has_gone() {
    let mut play = open_entry(play_presses());
    play.using(Device::Pad).press(Action::Left).type_text("a").press(Action::Confirm).wait(Ticks(1));
    assert_eq!(*play.press_button(Key::KeyX).game(), ["Left", "a", "Cancel"]);
    assert_eq!(play.context().input.text_field(), None);
}

#[test]
fn enter_confirms_a_name_even_if_the_player_has_moved_confirm_to_a_letter() {
    let mut play = play_presses();
    assert!(play.context_mut().rebind(Action::Confirm, Key::KeyE) && play.context_mut().rebind(Action::Up, Key::Enter));
    let mut play = open_entry(play);
    assert_eq!(play.type_text("e").context().input.prompt(Action::Confirm), "Enter");
    assert_eq!(*play.press_button(Key::KeyE).press_button(Key::Enter).game(), ["e"]);
}

#[test]
#[should_panic = "nothing takes text"]
fn a_test_cannot_type_where_a_player_could_not() {
    play_presses().type_text("a");
}
