use super::*;

#[test]
fn each_command_changes_what_a_function_tells() {
    let cases = [
        (
            "<<join tam>> | <<join vole 4>>",
            r#"party_size() == 3 and leader() == "Tam" and level_of(3) == 4 and has_caught("vole")"#,
        ),
        ("<<join vole>> | <<join owl>>", r#"not in_party("owl") and caught_count() == 2 and seen_count() == 2"#),
        (
            "<<change_level tam 2>> | <<leave tam>>",
            r#"not in_party("tam") and level_of("tam") == 12 and name_of(1) == "Mira""#,
        ),
        (
            "<<change_level tam 2>> | <<leave tam>> | <<join tam>>",
            r#"level_of(2) == 12 and knows(2, "maul") and wears(2, "oak")"#,
        ),
        ("<<change_hp party -999>>", "hp_of(1) == 1 and hp_of(2) == 1"),
        ("<<change_hp tam -999 can_fall>>", "hp_of(1) == 0 and hp_of(2) > 1"),
        ("<<change_hp tam -5>> | <<change_hp tam 999>>", r#"hp_of(1) == stat_of(1, "hp")"#),
        ("<<change_tp party 999>> | <<change_tp tam -30>>", "tp_of(1) == 70 and tp_of(2) == 100"),
        ("<<set_profile tam Has been to sea.>>", r#"profile_of(1) == "Has been to sea." and profile_of(2) == """#),
        ("<<change_mp 2 -3>>", r#"mp_of("mira") + 3 == stat_of("mira", "mp")"#),
        (
            "<<add_status party poison>> | <<remove_status mira poison>>",
            r#"has_status(1, "poison") and not has_status(2, "poison")"#,
        ),
        ("<<change_hp party -999>> | <<heal mira>>", "hp_of(1) == 1 and hp_of(2) > 1"),
        ("<<change_xp tam 400>>", "level_of(1) == 11 and xp_of(1) == 69"),
        ("<<change_xp tam 400>> | <<change_xp tam -390>>", "level_of(1) == 10 and xp_of(1) == 10"),
        ("<<change_level party -99>> | <<change_level tam 2000000000>>", "level_of(1) == 100 and level_of(2) == 1"),
        (r#"<<set $was to stat_of(1, "speed")>> | <<change_stat tam speed 3>>"#, r#"stat_of(1, "speed") == $was + 3"#),
        ("<<learn mira maul>> | <<forget mira nip>>", r#"knows(2, "maul") and not knows(2, "nip")"#),
        ("<<unequip tam weapon>>", r#"has_item("oak") and not wears(1, "oak")"#),
        ("<<unequip party>> | <<equip party oak>>", r#"wears(1, "oak") and not has_item("oak")"#),
        (
            "<<set_name tam Sir Tam>> | <<set_title tam the Unready>>",
            r#"leader() == "Sir Tam" and title_of(1) == "the Unready""#,
        ),
        ("<<set_class tam monk>>", r#"class_of("tam") == "monk" and has_item("oak")"#),
        ("<<heal 3>>", r#"name_of(3) == "" and hp_of("owl") == 0"#),
        ("<<set_hour 45.5>>", r#"hour() == 21 and time_of_day() == "night""#),
        ("<<quest lamp sail>>", r#"quest_step("lamp") == "sail" and not quest_done("lamp")"#),
        ("<<finish_quest lamp>>", r#"quest_done("lamp") and item_name("tonic") == "Tonic""#),
    ];
    for (lines, condition) in cases {
        let mut play = running(&format!("<<join tam>> | <<join mira>> | {lines}"));
        assert!(holds(&mut play, condition), "after {lines}, the party is {:#?}", play.game());
    }
}

#[test]
fn a_wrong_id_is_a_fault_with_its_line_and_the_nearest_name() {
    let cases = [
        ("<<join mina>>", "`mira`"),
        ("<<join vole 0>>", "a level is 1 to 100"),
        ("<<heal mura>>", "`mira`"),
        ("<<heal 0>>", "counted from 1"),
        ("<<give_item tonik>>", "`tonic`"),
        ("<<battle piar>>", "`pair`"),
        ("<<battle bo canlose>>", "`can_lose`"),
        ("<<battle bo>>", "nobody in the party"),
        ("<<quest lamp sale>>", "`sail`"),
        ("<<shop mar>>", "`mart`"),
        ("<<respawn_at a strat>>", "`start`"),
    ];
    for (line, words) in cases {
        let mut play =
            Playtest::new(kit(&[map(&["@."], &[])], &[&format!("Intro: {line}")])).allow_faults().start_at("a");
        let fault = play.wait(secs(0.5)).context_mut().take_faults()[0].to_string();
        assert!(fault.contains(words) && fault.contains(line) && play.context().has_control(), "{fault}");
    }
}

#[test]
fn a_tool_can_check_ids_by_the_kinds_of_parameters() {
    let play = running("<<join tam>>");
    let (story, tables) = (play.context().story(), play.context().tables());
    let learn = story.commands().signatures().find(|it| it.name == "learn").unwrap();
    let check = |words: [&str; 2]| (0..2).all(|at| tables.check_id(learn.parameters[at].kind, words[at]).is_ok());
    assert!(check(["tam", "nip"]) && check(["2", "nip"]) && !check(["tom", "nip"]) && !check(["tam", "tonic"]));
}

#[test]
fn the_hero_looks_like_the_leader_and_the_rest_follow() {
    let nodes = ["Intro: <<join tam>> | <<join vole>> | <<join mira>>", "Swap: <<set_look tam mira>> | <<leave mira>>"];
    let app = || kit(&[map(&["@..s"], &["swap; trigger=touch; script=Swap"])], &nodes);
    let colors = |play: &mut Playtest<Party>, columns: [u32; 2]| {
        let picture = play.wait(Ticks(2)).screenshot();
        columns.map(|column| picture.pixel(uvec2(168 + 16 * column, 110)))
    };
    let [red, green, ground] = [Color::rgb(255, 0, 0), Color::rgb(0, 255, 0), Color::rgb(200, 200, 200)];
    let mut play = begin(app());
    assert_eq!(colors(play.walk_to("2,0"), [1, 2]), [green, red]);
    assert_eq!(colors(&mut reloaded(&mut play, app()), [1, 2]), [green, red]);
    assert_eq!(colors(play.walk_to("swap"), [2, 3]), [ground, green]);
}

#[test]
fn the_player_names_a_member_and_picks_an_item_by_its_name() {
    let mut play = running("<<join tam>> | <<give_item tonic>> | <<ask_name tam>> | Which? | <<ask_item $gift>>");
    play.type_text("sin").choose("Done").choose("Tonic");
    assert!(holds(&mut play, r#"leader() == "Tamsin" and $gift == "tonic""#));
}

#[test]
fn a_save_shows_the_party_and_lists_what_the_tables_have_lost() {
    let (maps, nodes) =
        ([map(&["@."], &[])], ["Intro: <<join tam>> | <<join mira>> | <<learn tam maul>> | <<give_item tonic>>"]);
    let mut play = begin(kit(&maps, &nodes));
    let loaded = reloaded(&mut play, kit_with(&maps, &nodes, ("\"tonic\"", "\"elixir\"")));
    assert_eq!(loaded.context().missing_since_save(), ["the item `tonic`"]);
    let tallgrass::save::Contents::Saved(summary) = play.context().save_contents(Slot::Number(1)) else { panic!() };
    assert_eq!(summary.detail, "Tam, Lv 10");
}
