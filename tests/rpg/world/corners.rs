//! Commands where their writers did not expect them, and players who press anything.

use super::*;
use tallgrass::{
    rpg::screens::{EvolutionScreen, Screens},
    save::SaveScreen,
};

/// A battle whose troop runs `lines` in its first turn.
fn troop_event(lines: &str) -> App<Party> {
    let nodes = ["Intro: <<join tam>> | <<join mira>> | <<battle pair>>", &format!("Trick: {lines}")];
    let edit = (r#""pair": ("#, r#""pair": (events: [(when: Turn(1), script: "Trick")], "#);
    kit_with(&[map(&["@.."], &[]), map(&["@"], &[])], &nodes, edit)
}

#[test]
fn a_troops_event_does_not_wait_for_the_map() {
    let lines = "<<balloon hero surprise>> | <<walk hero right>> | <<pan 2,0>> | <<transfer b>> | <<end_battle>>";
    let mut play = begin(troop_event(lines));
    assert_eq!((play.wait(secs(15.0)).top(), play.context().map_id().unwrap()), ("Overworld", "b"));
    assert!(play.context().has_control() && play.context().screen.brightness() == 255.0);
}

#[test]
fn a_troops_event_opens_nothing_whose_work_the_battle_would_undo() {
    for command in ["inn 0", "open_menu", "open_storage", "open_bag", "open_party"] {
        let mut play = begin(troop_event(&format!("<<{command}>>"))).allow_faults();
        let faults = play.wait(secs(8.0)).context_mut().take_faults();
        assert!(faults.iter().any(|fault| fault.to_string().contains("during a battle")), "{command}: {faults:?}");
    }
}

#[test]
fn a_troops_event_names_members_as_any_script_does() {
    let lines =
        "<<set_name mira Sister>> | <<set $name to name_of(2)>> | <<force_member tam maul>> | <<show_species owl>>";
    let mut play = begin(troop_event(lines));
    play.wait_until(|play| play.sees("Tam uses Maul!")).finish_battle();
    assert!(holds(&mut play, r#"$name == "Sister""#));
    assert!(!reloaded(&mut play, troop_event(lines)).sees("Owl"));
}

#[test]
fn a_parallel_event_leaves_nothing_on_the_title() {
    let maps = [map(&["@h"], &["hud; trigger=parallel; script=Hud"])];
    let hud = "Hud: <<show_picture 1 red.png>> | <<tone sepia 0>> | <<music land.wav>>";
    let mut play = begin(kit(&maps, &["Intro: <<wait 0.1>> | <<title>>", hud]));
    let cx = play.wait(secs(2.0)).context();
    assert!(cx.screen.picture(1).is_none() && cx.screen.tone() == Tone::NONE && play.music().is_none());
    assert_eq!(play.states(), ["Title"]);
}

#[test]
fn a_replaced_save_screen_is_opened_by_yarn_and_by_the_button() {
    struct Diary;
    impl State<Party> for Diary {}
    for (intro, press) in [("Intro: <<open_save_screen>>", Action::Up), ("Intro: <<join tam>>", Action::Cancel)] {
        let rpg = Rpg::new(World::new("person.png")).screens(Screens::new().replace(|_: SaveScreen| Diary));
        let app = kit(&[map(&["@."], &[])], &[intro]).rpg(rpg).saves(Saves::overworld("a").button(Action::Cancel));
        assert_eq!(begin(app).press(press).wait(Ticks(1)).top(), "Diary");
    }
}

#[test]
fn an_items_script_outlasts_a_transfer() {
    let nodes =
        ["Intro: <<join tam>> | <<give_item tonic>> | <<open_menu>> | <<transfer b>>", "Sip: <<set $sipped to true>>"];
    let maps = [map(&["@"], &[]), map(&["@"], &[])];
    let mut play = begin(kit_with(&maps, &nodes, ("effects: [Heal(20)]", r#"script: "Sip""#)));
    assert!(holds(play.choose("Bag").choose("Tonic").wait(secs(2.0)), r#"$sipped and map() == "b""#));
}

#[test]
fn an_items_script_follows_the_dialogue_that_opened_the_bag() {
    let nodes =
        ["Intro: <<join tam>> | <<give_item tonic>> | <<open_bag>> | <<set $n to 1>>", "Sip: <<set $n to $n * 2>>"];
    let mut play = begin(kit_with(&[map(&["@"], &[])], &nodes, ("effects: [Heal(20)]", r#"script: "Sip""#)));
    assert!(holds(play.choose("Tonic").wait(secs(2.0)), "$n == 2"));
}

#[test]
fn an_evolution_in_the_dark_gives_back_the_music_and_what_no_longer_fits() {
    let mut play = running("<<join tam>> | <<music land.wav>> | <<fade_out 0>>");
    play.context_mut().script(async |s| _ = s.run(EvolutionScreen::new(0, "monk").forced()).await);
    play.wait(secs(8.0)).finish_dialogue().wait(secs(1.0));
    assert_eq!((play.top(), play.music().as_deref()), ("Overworld", Some("land.wav")));
    assert!(holds(&mut play, r#"class_of(1) == "monk" and has_item("oak") and not wears(1, "oak")"#));
}

#[test]
fn yarn_evolves_and_teaches_with_the_stock_scenes() {
    let intro =
        "Intro: <<join owl>> | <<join vole 9>> | <<evolve 1>> | <<evolve vole>> | <<teach 2 maul>> | <<evolve 1 vole>>";
    let edit = (r#"breeds: "field""#, r#"evolves: [(into: "owl", level: 5)]"#);
    let mut play = begin(kit_with(&[map(&["@"], &[])], &[intro], edit));
    while !play.context().has_control() {
        play.press(Action::Confirm);
    }
    assert!(holds(&mut play, r#"class_of(1) == "vole" and class_of(2) == "owl" and knows(2, "maul")"#));
}

#[test]
fn a_nickname_is_only_ever_text() {
    const NAME: &str = "[b]A: {$x}";
    let mut play = running("<<join vole 30>> | <<wait 0.1>> | {leader()} nods. | <<wild owl 2>>");
    play.context_mut().game.members[0].nickname = Some(NAME.into());
    assert!(play.wait(secs(2.0)).sees(&format!("{NAME} nods.")));
    play.press(Action::Confirm).wait_until(|play| play.sees(&format!("What will {NAME} do?"))).finish_battle();
    assert!(play.press(Action::Menu).sees(NAME));
}

#[test]
fn random_presses_make_and_lose_nothing() {
    let intro = "Intro: <<join tam>> | <<join vole>> | <<join owl>> | <<join mira>> | <<join vole 3>> | \
                 <<give_money 500>> | <<give_item oak 2>> | <<jump Round>>";
    let nodes = [intro, "Round: <<shop mart>> | <<open_storage>> | <<open_menu>> | <<wait 0.1>> | <<jump Round>>"];
    let shop = r#"shops: {"mart": (items: ["tonic"], buys_at: 1)}, screens: (menu: [Party, Bag, Equip, Skills, Index, Quests]),"#;
    let old = &TABLES[TABLES.find("shops:").unwrap()..TABLES.len() - 1];
    let buttons =
        [Action::Up, Action::Down, Action::Left, Action::Right, Action::Confirm, Action::Confirm, Action::Cancel];
    for seed in 0..4 {
        let (mut play, mut random) = (begin(kit_with(&[map(&["@"], &[])], &nodes, (old, shop))), Random::new(seed));
        let mut seen = std::collections::BTreeSet::new();
        for _ in 0..1500 {
            seen.insert(play.press(*random.pick(&buttons).unwrap()).top());
            let (party, bag) = (play.game(), &play.context().flags);
            let all = party.members.iter().chain(&party.storage);
            let swords = all.clone().flat_map(|it| &it.equipment).count() as u32 + bag.item_count("oak");
            assert_eq!((all.count(), swords, bag.money() + 10 * bag.item_count("tonic")), (5, 3, 500), "seed {seed}");
            assert!((1..=3).contains(&party.members.len()));
        }
        assert!(seen.len() > 6, "only {seen:?}");
    }
}
