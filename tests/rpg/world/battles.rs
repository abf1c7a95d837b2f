use super::*;

const MEADOW: [&str; 1] = [r#"@."""""""""ww.e"#];

fn meadow(intro: &str, zone: &str) -> App<Party> {
    kit(&[map(&MEADOW, &["; encounters=field", zone, "end"])], &[&format!("Intro: <<join tam>> | {intro}")])
}

/// The columns in which battles begin on the way to the end.
fn battles_on_the_way(play: &mut Playtest<Party>) -> Vec<i32> {
    let mut columns = Vec::new();
    while !play.try_walk_to("end") {
        columns.push(play.hero_cell().x);
        play.finish_battle();
    }
    columns
}

#[test]
fn foes_are_met_on_their_mark_or_in_their_zone_with_safe_steps_between() {
    let mut play = begin(meadow("", "wood; encounters=none"));
    assert_eq!(battles_on_the_way(&mut play), [2, 6, 10]);
    assert_eq!(Vec::from_iter(&play.game().seen), ["vole"]);
    let mut play = begin(meadow("<<safe_steps 10>>", "wood; encounters=wood"));
    assert_eq!(battles_on_the_way(&mut play), [11]);
    assert!(holds(&mut play, r#"beaten("pair") and outcome() == "won""#));
}

#[test]
fn who_is_met_follows_the_clock_and_a_switch() {
    let mut play = begin(meadow("<<set_hour 22>>", "wood"));
    battles_on_the_way(&mut play);
    assert_eq!(Vec::from_iter(&play.game().seen), ["owl"]);
    assert_eq!(battles_on_the_way(&mut begin(meadow("<<allow_encounters false>>", "wood"))), [0; 0]);
    assert_eq!(battles_on_the_way(&mut begin(meadow("<<leave tam>>", "wood"))), [0; 0]);
}

#[test]
#[should_panic(expected = "there is no encounter table `wod`; did you mean `wood`?")]
fn a_wrong_table_is_a_fault_on_entering() {
    begin(meadow("", "wood; encounters=wod"));
}

fn road(edit: (&str, &str)) -> App<Party> {
    let trainer = r#"trainer; sheet=red.png; sight=2; script=Duel; when_2=beaten("ace"); sight_2=0; script_2=Intro"#;
    let maps = [map(&["..t.", "....", "@..e"], &["; weather=snow", trainer, "end"]), map(&["@.c"], &["cot"])];
    let duel = "Duel: <<hide hero>> | <<tone night 0>> | <<pan trainer 0>> | <<fade_out>> | <<battle ace>> | <<set $after to true>>";
    kit_with(&maps, &["Intro: <<join vole 2>>", duel, "Rest: <<respawn_at b cot>>"], edit)
}

fn assert_all_is_well(play: &mut Playtest<Party>) {
    assert!(holds(play, r#"outcome() == "lost" and hp_of(1) == stat_of(1, "hp") and not visited("Duel")"#));
    let cx = play.context();
    assert!(cx.has_control() && is_drawn(play, "hero") && !cx.flags.switch("after"));
    assert_eq!((cx.screen.brightness(), cx.screen.tone()), (255.0, Tone::NONE));
}

#[test]
fn when_the_party_falls_in_a_cutscene_the_game_goes_on_with_the_screen_back() {
    let mut play = begin(road(("", "")));
    for _ in 0..2 {
        assert!(!play.try_walk_to("end"), "the trainer can be fought again");
        play.finish_battle().finish_dialogue();
        assert_all_is_well(&mut play);
        assert_eq!((play.hero_cell(), character(&play, "trainer").cell()), (ivec2(0, 2), ivec2(2, 0)));
        assert_eq!(play.context().screen.weather(), Weather::Snow);
    }
    play.context_mut().script(async |s| s.talk("Rest").await);
    let mut play = reloaded(play.wait(Ticks(2)), road(("", "")));
    play.try_walk_to("end");
    assert_all_is_well(play.finish_battle().finish_dialogue());
    assert_eq!((play.context().map_id().unwrap(), play.hero_cell()), ("b", ivec2(2, 0)));
}

#[test]
fn a_loss_may_be_the_end_of_the_game() {
    let mut play = begin(road(("party_size: 3", "on_defeat: GameOver")));
    play.try_walk_to("end");
    assert_eq!(play.finish_battle().wait(secs(2.0)).top(), "GameOver");
    assert_eq!(play.context().screen.brightness(), 255.0);
}

#[test]
fn with_can_lose_the_script_goes_on() {
    let mut play = running("<<join vole 2>> | <<battle ace can_lose>> | <<set $result to outcome()>>");
    assert!(holds(
        play.finish_battle().finish_dialogue(),
        r#"$result == "lost" and hp_of(1) == 1 and not beaten("ace")"#
    ));
    assert_eq!(play.context().screen.brightness(), 255.0);
}

#[test]
fn falling_to_a_trap_is_a_defeat_and_brings_the_boat_back() {
    let objects = ["boat; sheet=red.png; vehicle=water", "trap; trigger=touch; script=Trap"];
    let nodes = ["Intro: <<join tam>>", "Trap: <<change_hp party -999 can_fall>> | <<set $after to true>>"];
    let mut play = begin(kit(&[map(&["@b~~.t"], &objects)], &nodes));
    play.talk_to("boat").walk_to("trap").finish_dialogue();
    assert_eq!((play.hero_cell(), character(&play, "boat").cell()), (ivec2(0, 0), ivec2(1, 0)));
    assert!(holds(&mut play, "hp_of(1) > 1 and not $after"));
}

#[test]
fn a_test_walks_on_through_battles_and_its_replay_does_the_same() {
    let trainer = r#"trainer; sheet=red.png; sight=1; script=Duel; when_2=beaten("bo"); sight_2=0"#;
    let maps =
        [map(&["######t##h", r#"@""""""""."#], &["; encounters=field", trainer, "host; sheet=red.png; script=Host"])];
    let nodes = ["Intro: <<join tam>> | <<join mira>>", "Duel: Stop! | <<battle bo>> | Well done.", "Host: Welcome."];
    for edit in [
        ("", ""),
        ("party_size: 3", r#"on_field: 2, attack_move: "nip""#),
        ("rules: (", r#"battle: (view: Side), rules: (on_field: 2, attack_move: "nip", "#),
    ] {
        let mut play = Playtest::new(kit_with(&maps, &nodes, edit)).fighting();
        play.choose("New game").wait_until(|play| play.context().has_control());
        assert!(play.talk_to("host").sees("Welcome.") && holds(&mut play, r#"beaten("bo") and money() == 50"#));
        assert_eq!(Playtest::replaying(kit_with(&maps, &nodes, edit), play.replay()).hash(), play.hash());
    }
}

#[test]
fn a_battle_on_the_last_step_is_finished_too() {
    let mut play = begin(meadow("", "wood")).fighting();
    assert!(play.walk_to("2,0").context().has_control() && holds(&mut play, r#"outcome() == "won""#));
}

#[test]
fn a_test_sends_out_another_when_one_falls() {
    let mut play = running("<<join vole 1>> | <<join tam>> | <<change_level tam 80>> | <<wild owl 30>>");
    assert!(holds(play.finish_battle(), r#"hp_of(1) == 0 and outcome() == "won""#));
}

#[test]
fn scripts_change_the_music_of_battles() {
    let mut play = running("<<join tam>> | <<music land.wav>> | <<battle_music sea.wav>> | <<wild owl 2>>");
    assert_eq!(play.wait(secs(3.0)).music().as_deref(), Some("sea.wav"));
    assert_eq!(play.finish_battle().music().as_deref(), Some("land.wav"));
}

#[test]
fn no_save_is_made_in_a_battle_and_the_kit_survives_any_other() {
    let mut play = running("<<join tam>> | <<wild owl 2>>");
    assert!(!play.context().can_save_map() && play.finish_battle().context().can_save_map());
    let intro = "Intro: <<join tam>> | <<safe_steps 9>> | <<walk hero right>> | <<join mira>> | <<quest lamp ask>> | <<set_hour 17>>";
    let app = || {
        let more = [("tables/all.ron", TABLES)];
        let objects = map(
            &MEADOW,
            &["; encounters=field; outdoors=true", "w; trigger=autorun; script=Intro; when=not visited(\"Intro\")"],
        );
        App::<Party>::new(Overworld::new("a"))
            .assets(assets(&[objects], &[intro], &more))
            .rpg(Rpg::new(World::new("person.png")))
            .saves(Saves::overworld("a"))
    };
    assert_saves_anywhere(app, 120, pressing(&[Action::Right; 6], 20));
}

#[test]
fn a_troops_event_changes_members_in_the_battle_and_a_test_can_flee() {
    let nodes = [
        "Intro: <<join tam>> | <<battle pair>>",
        "Trick: <<change_hp tam -999>> | <<set $left to hp_of(1)>> | <<add_status party poison>> | Ha.",
    ];
    let edit = (r#""pair": ("#, r#""pair": (events: [(when: Turn(1), script: "Trick")], "#);
    let mut play = begin(kit_with(&[map(&["@."], &[])], &nodes, edit));
    play.finish_battle_with(|_, _| Some(tallgrass::rpg::battle::BattleAction::Flee));
    assert!(holds(&mut play, r#"outcome() == "fled" and $left == 1 and hp_of(1) == 1 and has_status(1, "poison")"#));
}

#[test]
#[should_panic(expected = "cannot walk to `end`: the party lost a battle on the way")]
fn a_loss_on_the_way_fails_a_test() {
    begin(road(("", ""))).fighting().walk_to("end");
}
