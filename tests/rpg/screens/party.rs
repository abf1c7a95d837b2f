//! The party, storage, the index and the quest log.

use super::*;
use crate::tables_with;
use tallgrass::rpg::{
    Ailment,
    screens::{IndexScreen, MemberPicker, PartyScreen, QuestScreen, StorageScreen, SummaryScreen},
};

#[test]
fn every_device_changes_the_order() {
    for device in DEVICES {
        let mut play = game(&["kit", "sprig", "wisp"]);
        open(&mut play, PartyScreen::new());
        play.using(device).choose("Wisp").choose("Move").choose("Kit");
        play.choose("Sprig").choose("Move").press(Action::Cancel);
        assert_eq!((species(&play.game().members), play.top()), (vec!["wisp", "sprig", "kit"], "PartyScreen"));
    }
}

#[test]
fn cards_show_health_and_statuses() {
    let mut play = game(&["kit", "sprig"]);
    member(&mut play, 0).statuses.push(Ailment { id: "poison".into(), turns: None });
    member(&mut play, 1).hp = 0;
    let most = play.game().members[1].max_hp(&play.context().tables());
    open(&mut play, PartyScreen::new());
    assert!(says(&play, "PSN") && says(&play, "KO") && says(&play, &format!("0/{most}")));
}

#[test]
fn a_summary_has_ivs_and_moves_and_turns_to_the_others() {
    let mut play = game(&["kit", "sprig"]);
    member(&mut play, 1).ivs.insert("attack".into(), 14);
    open(&mut play, SummaryScreen::new(1));
    assert!(says(&play, "Sprig") && says(&play, "Leaf") && says(&play, "IV 14") && says(&play, "A quick bite."));
    assert!(play.sees("Power 40") && !play.move_to("Lull").sees("Power"));
    assert!(says(play.press(Action::Right), "Kit") && says(&play, "1/2"));
}

#[test]
fn a_forced_picker_explains_refusals_and_cannot_be_left() {
    let mut play = game(&["kit", "sprig"]);
    let picker = MemberPicker::new("Who?").refusing(|_, it| it.is("kit").then(|| "Too [b]hot.".into())).forced();
    let picked = open(&mut play, picker);
    assert_eq!(play.press(Action::Cancel).top(), "MemberPicker");
    assert!(play.choose("Kit").sees("Too [b]hot."));
    play.choose("Sprig");
    assert_eq!(picked.take(), Some(Some(1)));
}

#[test]
fn a_forced_picker_of_nobody_is_no_trap() {
    let mut play = game(&["kit"]);
    let picked = open(&mut play, MemberPicker::new("Who?").refusing(|_, _| Some("No.".into())).forced());
    play.press(Action::Cancel);
    assert_eq!(picked.take(), Some(None));
}

#[test]
fn every_device_deposits_and_withdraws() {
    for device in DEVICES {
        let mut play = game(&["kit", "sprig", "wisp"]);
        open(&mut play, StorageScreen::new());
        play.using(device).choose("Sprig").choose("Deposit").choose("Wisp").choose("Deposit");
        play.choose("Wisp").choose("Withdraw");
        assert_eq!(
            [&play.game().members, &play.game().storage].map(|it| species(it)),
            [&["kit", "wisp"][..], &["sprig"]]
        );
        play.choose("Sprig").choose("Withdraw").choose("Kit").choose("Summary");
        assert_eq!((play.game().storage.len(), play.top()), (0, "SummaryScreen"), "{device:?}");
    }
}

#[test]
fn storage_never_takes_the_last_who_can_stand() {
    let mut play = game_with(tables_with("party_size: 2", ""), &["kit", "sprig", "wisp"]);
    (member(&mut play, 1).hp, play.context_mut().game.storage[0].hp) = (0, 0);
    open(&mut play, StorageScreen::new());
    assert!(play.choose("Kit").choose("Deposit").sees("has to stay"));
    assert!(play.choose("Wisp").choose("Withdraw").choose("Kit").sees("has to stay"));
    play.choose("Sprig");
    assert_eq!([&play.game().members, &play.game().storage].map(|it| species(it)), [&["kit", "wisp"][..], &["sprig"]]);
}

#[test]
fn one_of_hundreds_in_storage_can_be_withdrawn() {
    for device in DEVICES {
        let mut play = game(&["kit"]);
        let named = |n| Fighter { nickname: Some(format!("Kit {n}")), ..play.game().members[0].clone() };
        play.context_mut().game.storage = (0..300).map(named).collect();
        open(&mut play, StorageScreen::new());
        play.using(device).choose("Kit 297").choose("Withdraw");
        assert_eq!(play.game().members[1].nickname.as_deref(), Some("Kit 297"), "{device:?}");
    }
}

#[test]
fn the_index_tells_more_of_what_is_better_known() {
    let mut play = game(&["kit"]);
    play.context_mut().game.seen.insert("sprig".into());
    open(&mut play, IndexScreen::new());
    assert!(play.sees("A warm little fox.") && play.sees("Seen 2") && play.sees("Caught 1/5"));
    assert!(play.press(Action::Down).sees("not met") && !play.sees("Vixen") && !play.sees("Fire"));
    assert!(play.move_to("Sprig").sees("Catch one") && says(&play, "Leaf"));
}

#[test]
fn the_quest_log_says_what_to_do_next() {
    let mut play = game(&[]);
    play.context_mut().game.set_quest_step("lamp", "sail");
    open(&mut play, QuestScreen::new());
    assert!(play.sees("Sail to the island.") && !play.sees("harbour"));
    play.press(Action::Cancel).context_mut().game.finish_quest("lamp");
    open(&mut play, QuestScreen::new());
    assert!(play.sees("Done 1/1") && !play.sees("Sail"));
}
