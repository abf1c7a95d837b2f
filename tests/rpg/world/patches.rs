//! Saves that are loaded after the maps or the tables have been edited.

use super::{defeats::BOAT, *};

#[test]
fn moving_a_boats_dock_strands_nobody() {
    let app = |row| kit(&[map(&[row, ".~~~~#"], &[BOAT])], &["Intro: <<join tam>>"]);
    let edited = || kit(&[map(&["@~~~~.", ".b~~~#"], &[BOAT])], &["Intro: <<join tam>>"]);
    let mut play = begin(app("@b~~~."));
    let mut aboard = reloaded(play.talk_to("boat").walk_to("4,0"), edited());
    assert!(holds(&mut aboard, r#"on_vehicle() and column("hero") == 4"#));
    let ashore = reloaded(play.walk_to("5,0").wait(secs(0.5)), edited());
    assert_eq!(character(&ashore, "boat").cell(), ivec2(4, 0));
}

#[test]
fn a_save_whose_map_is_gone_is_still_fitted_to_the_tables() {
    let nodes = ["Intro: <<join tam>> | <<give_item tonic>> | <<transfer b>> | <<allow_menu false>> | Wait."];
    let mut play = begin(kit(&[map(&["@."], &[]), map(&["@."], &[])], &nodes));
    let nodes = [&*nodes[0].replace("tonic", "balm").replace("<<transfer b>> | ", "")];
    let mut play = reloaded(play.wait(secs(2.0)), kit_with(&[map(&["@."], &[])], &nodes, ("\"tonic\"", "\"balm\"")));
    assert!(play.context().missing_since_save().contains(&"the item `tonic`".into()));
    assert_eq!(play.wait(secs(1.0)).press(Action::Menu).top(), "FieldMenu");

    play.context_mut().return_to_title();
    play.wait(secs(1.0)).choose("New game").wait(secs(1.0));
    assert_eq!(play.context().missing_since_save(), [""; 0]);
}

#[test]
fn a_party_of_species_that_are_gone_loses_and_plays_on() {
    let nodes = ["Intro: <<join knight>> | Ready? | <<wild owl 2>>"];
    let mut play = begin(kit(&[map(&["@."], &[])], &nodes));
    play.context_mut().game.members[0].species = "gone".into();
    assert!(play.finish_battle().finish_dialogue().context().has_control());
    assert!(play.press(Action::Menu).choose("Party").choose("gone").choose("Summary").sees("Nip"));
}
