//! A troop's events, and the commands for them.

use super::*;

fn boss(body: &str) -> Play {
    let more = r#"battle: (view: Side), troops: {"boss": (
        team: [(species: "sprig", level: 20), (species: "wisp", hidden: true)], events: [(when: Turn(1), script: "Event")],
    )}"#;
    let mut play = game(SIDE_RULES, more, &format!("title: Event\n---\n{body}\n===\n"), &[("vixen", 60)]);
    challenge(&mut play, "boss");
    play
}

#[test]
fn changes_play_in_order_with_the_lines_and_functions_see_them() {
    let mut play = boss(
        "Sprig: Behold!\n<<transform 0 oak>>\n<<recover_foe 0>>\n<<reveal_foe 1>>\n<<summon kit 9>>\n\
         <<inflict_foe all poison>>\n<<cure_foe 2 poison>>\n<<change_foe_hp 1 -999>>\n<<change_foe_mp 2 -1>>\n\
         {foe_species(0)} {foe_health(0)} {foes_left()} {foe_stands(1)} {foe_hp(1)} {foe_has(0, \"poison\")} \
         {foe_has(2, \"poison\")} {battle_turn()}",
    );
    watch_for(&mut play, "Behold!");
    play.hold(Action::Confirm);
    watch_for(&mut play, "Kit joins the fight!");
    play.release(Action::Confirm);
    play.wait_until(|play| play.texts().iter().any(|it| it.eq_ignore_ascii_case("oak 1 2 false 0 true false 1")));
    play.choose("Attack").move_to("Kit").choose("Oak");
}

#[test]
fn a_forced_move_comes_before_any_order() {
    let mut play = boss("<<force_foe 0 glare 0>>\n<<force_member 1 wildfire>>");
    watch_for(&mut play, "Sprig uses Glare!");
    watch_for(&mut play, "Vixen uses Wildfire!");
}

#[test]
fn an_animation_plays_over_a_foe_and_is_waited_for() {
    let mut play = boss("Watch.\n<<animate_foe 0 puff.png hit.wav>>\nDone.");
    watch_for(&mut play, "Watch.");
    play.hold(Action::Confirm).wait_until(|play| !play.sees("Watch.")).release(Action::Confirm);
    assert!(!play.sees("Done."));
    watch_for(&mut play, "Done.");
    assert_eq!(play.take_sounds(), ["hit.wav"]);
}

#[test]
fn an_event_can_end_the_battle_either_way() {
    for (word, outcome) in [("", "Fled"), ("won", "Won"), ("lost", "Lost")] {
        assert_eq!(result(&mut boss(&format!("<<end_battle {word}>>\nEnough."))), outcome);
    }
}

#[test]
fn a_wrong_foe_or_id_is_reported_with_its_line_and_the_battle_goes_on() {
    for (body, words) in [("<<recover_foe 7>>", "there is no foe 7"), ("<<summon sprug 2>>", "`sprig`")] {
        let mut play = boss(body).allow_faults();
        play.move_to("Attack");
        let faults = play.context_mut().take_faults();
        assert!(faults[0].to_string().contains(words) && faults[0].line() == Some(3), "{faults:?}");
    }
}

#[test]
fn outside_a_battle_a_command_says_where_it_belongs() {
    let mut play = game("", "", "title: Event\n---\n<<end_battle>>\n===\n", &[]).allow_faults();
    play.context_mut().script(async |s| s.talk("Event").await);
    assert!(play.wait(Ticks(2)).context_mut().take_faults()[0].to_string().contains("during a battle"));
}
