use super::*;

#[test]
fn an_inn_heals_for_money_and_never_for_less() {
    let night = "<<join tam>> | <<change_hp tam -999>> | <<give_money 15>> | <<inn 10>>";
    let mut play = running(night);
    assert!(holds(play.choose("Not now").finish_dialogue(), "not stayed() and money() == 15 and hp_of(1) == 1"));
    let mut play = running(night);
    assert!(holds(play.choose("Stay").finish_dialogue(), "stayed() and money() == 5 and hp_of(1) > 1 and hour() == 7"));
    assert_eq!((play.context().screen.brightness(), play.take_sounds()), (255.0, vec!["hop.wav".into()]));
    let mut play = running(&night.replace("inn 10", "inn 16"));
    assert!(holds(play.choose("Stay").finish_dialogue(), "not stayed() and money() == 15 and hp_of(1) == 1"));
}

#[test]
fn two_of_a_group_breed_and_a_full_party_stores_the_child() {
    let mut play = running("<<join vole 9>> | <<breed>>");
    assert!(holds(play.finish_dialogue(), "not bred() and party_size() == 1"));
    let mut play = running("<<join vole 9>> | <<join owl>> | <<join vole 9>> | <<set_name 3 Pip>> | <<breed>>");
    assert!(holds(play.choose("Vole").choose("Pip").finish_dialogue(), "bred()"));
    assert_eq!(Vec::from_iter(play.game().storage.iter().map(|child| (&*child.species, child.level))), [("vole", 1)]);
}

#[test]
fn screens_are_waited_for() {
    for (command, screen) in [
        ("shop mart", "ShopScreen"),
        ("open_storage", "StorageScreen"),
        ("open_menu", "FieldMenu"),
        ("open_bag", "BagScreen"),
        ("open_party", "PartyScreen"),
        ("open_index", "IndexScreen"),
    ] {
        let mut play = running(&format!("<<join tam>> | <<{command}>> | <<set $after to true>>"));
        assert_eq!((play.wait(secs(1.0)).top(), play.context().flags.switch("after")), (screen, false));
        assert!(play.press(Action::Cancel).wait(secs(1.0)).context().flags.switch("after"), "{screen}");
    }
    for (command, screen) in [("credits", "Credits"), ("game_over", "GameOver"), ("title", "Title")] {
        let mut play = running(&format!("<<{command}>> | <<set $after to true>>"));
        assert_eq!((play.wait(secs(1.0)).top(), play.context().flags.switch("after")), (screen, false));
    }
}

#[test]
fn a_save_from_a_menu_that_yarn_opened_goes_on_after_it() {
    let app = || kit(&[map(&["@."], &[])], &["Intro: <<join tam>> | <<open_menu>> | After."]);
    assert!(reloaded(&mut begin(app()), app()).wait(secs(0.5)).sees("After."));
}

#[test]
fn the_menu_and_saving_can_be_forbidden() {
    assert!(running("<<join tam>>").press(Action::Menu).sees("Save"));
    assert_eq!(running("<<allow_menu false>>").press(Action::Menu).top(), "Overworld");
    let mut play = running("<<allow_saving false>>");
    assert!(!play.press(Action::Menu).sees("Save") && play.top() == "FieldMenu");
}

#[test]
fn the_day_turns_smoothly_outdoors_and_leaves_the_tone_alone() {
    let maps = [map(&["@d"], &["; outdoors=true", "door; to=b"]), map(&["@"], &[])];
    let mut play = begin(kit(&maps, &["Intro: <<tone sepia 0>>"]));
    let mut last = Color::WHITE;
    for _ in 0..secs(30.0).0 {
        let light = play.wait(Ticks(1)).context().ambient_light().unwrap();
        assert!(light.r.abs_diff(last.r).max(light.g.abs_diff(last.g)).max(light.b.abs_diff(last.b)) <= 1);
        last = light;
    }
    assert!(holds(&mut play, "hour() == 0") && last.r < 128 && play.context().screen.tone() == Tone::SEPIA);
    let clock = play.press(Action::Menu).game().clock;
    assert_eq!(play.wait(secs(5.0)).game().clock, clock, "it stands still under a menu");
    assert_eq!(play.press(Action::Cancel).walk_to("door").context().ambient_light(), Ok(Color::WHITE));
}

#[test]
fn a_shown_species_is_part_of_a_save() {
    let app = || kit(&[map(&["@."], &[])], &["Intro: <<show_species owl>> | Look. | <<hide_species>>"]);
    let mut play = reloaded(&mut begin(app()), app());
    assert!(play.sees("Owl") && !play.finish_dialogue().sees("Owl"));
}
