use super::{DEVICES, running};
use tallgrass::{prelude::*, testing::Playtest, ui::NameEntry};

fn asking(entry: NameEntry) -> Playtest<Option<String>> {
    running(async |s| s.choose(entry).await)
}

#[test]
fn every_device_spells_a_name_on_the_grid() {
    for device in DEVICES {
        let mut play = asking(NameEntry::new("Name?"));
        play.using(device);
        for label in ["Done", "Z", "o", "x", "Erase", "e", "9"] {
            play.choose(label);
        }
        assert_eq!(play.press(Action::Cancel).choose("Done").game().as_deref(), Some("Zoe"), "{device:?}");
    }
}

#[test]
fn a_typed_name_is_limited_trimmed_and_kept_as_text() {
    let mut play = asking(NameEntry::new("Name?").name("X").max_letters(6));
    play.erase().type_text(" [b]é too long");
    assert_eq!(play.press(Action::Confirm).game().as_deref(), Some("[b]é"));
}

#[test]
fn an_input_method_shows_its_work_and_holds_back_enter() {
    let mut play = asking(NameEntry::new("Name?"));
    assert!(play.type_text("A").compose("はる").press(Action::Confirm).sees("Aはる"));
    assert_eq!(play.type_text("春").press(Action::Confirm).game().as_deref(), Some("A春"));
}

#[test]
fn more_turns_the_page_of_an_alphabet() {
    let mut play = asking(NameEntry::new("Name?").alphabet(2, ["abc", "x"]));
    assert_eq!(play.choose("c").choose("More").choose("x").choose("Done").game().as_deref(), Some("cx"));
}

#[test]
fn a_name_to_start_with_is_limited_too() {
    for (most, name) in [(3, "Zoë"), (15, "Zoë of the Long")] {
        let mut play = asking(NameEntry::new("Name?").name("Zoë of the Long Lake").max_letters(most));
        assert_eq!(play.choose("Done").game().as_deref(), Some(name));
    }
}
