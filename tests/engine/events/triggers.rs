use super::*;

const COUNT: &str = "Count: <<set $n to $n + 1>>";

#[test]
fn confirm_reaches_what_is_faced_what_is_across_one_counter_and_what_is_underfoot() {
    for (row, count) in [("@e", 1.0), ("@=e", 1.0), ("@==e", 0.0), ("@#e", 0.0), ("e@", 0.0)] {
        let mut play = play(&[row], &["e; script=Count"], &[COUNT]);
        assert_eq!(number(play.press(Action::Right).press(Action::Confirm), "n"), count, "{row}");
    }
    let mut play = play(&["@.e"], &["e; script=Count; priority=below"], &[COUNT]);
    assert_eq!(number(step(&mut play, Action::Right).press(Action::Confirm), "n"), 0.0);
    assert_eq!(number(step(&mut play, Action::Right).press(Action::Confirm), "n"), 1.0);
}

#[test]
fn one_who_is_talked_to_stops_and_faces_the_hero_while_others_walk_on() {
    let objects = ["e; sheet=person.png; script=Hello; facing=up", "w; sheet=person.png; move=right 3, left 3"];
    let mut play = play(&["@.e.", "w..."], &objects, &["Hello: Hello."]);
    let before = character(play.talk_to("e"), "w").cell();
    assert_eq!(character(play.wait(secs(0.6)), "e").facing, Direction::Left);
    assert_ne!(character(&play, "w").cell(), before);
    assert_eq!(character(play.finish_dialogue(), "e").facing, Direction::Up);
    let after = character(play.talk_to("e").finish_dialogue(), "w").cell();
    assert_eq!((after.y, play.wait(secs(1.0)).states()), (1, vec!["Overworld"]));
}

#[test]
fn talk_to_catches_a_wanderer_and_talks_across_a_counter() {
    let objects = ["w; sheet=person.png; move=wander; speed=8; script=Count", "k; sheet=person.png; script=Count"];
    let mut play = play(&["@....#.", "...w.=k", ".....#."], &objects, &[COUNT]);
    (0..10).for_each(|_| _ = play.talk_to("w").talk_to("k"));
    assert_eq!(number(&play, "n"), 20.0);
}

#[test]
fn touch_is_standing_on_an_area_or_bumping_what_is_level() {
    let objects = ["area; trigger=touch; script=Count", "post; trigger=touch; sheet=person.png; script=Bump"];
    let mut play = play(&["@aa.p"], &objects, &[COUNT, "Bump: Ouch."]);
    assert_eq!(number(play.press(Action::Right).wait(Ticks(14)), "n"), 0.0);
    assert_eq!(number(play.wait(secs(1.0)), "n"), 1.0);
    assert_eq!(number(play.walk_to("post"), "n"), 2.0);
    assert!(play.wait(secs(1.0)).sees("Ouch.") && play.hero_cell() == ivec2(3, 0));
}

#[test]
fn walk_to_keeps_off_events_that_it_was_not_sent_to() {
    let mut play = play(&["@t.", "..."], &["t; trigger=touch; script=Count"], &[COUNT]);
    assert_eq!(number(play.walk_to(ivec2(2, 0)), "n"), 0.0);
    assert_eq!(number(play.walk_to("t"), "n"), 1.0);
}

#[test]
fn only_event_touch_is_set_off_by_the_event_walking_into_the_hero() {
    for (more, count) in [("event_touch", 1.0), ("event_touch; priority=above", 1.0), ("touch", 0.0)] {
        let bat = format!("bat; sheet=person.png; move=toward hero; script=Bite; trigger={more}");
        let mut play = play(&["@..b"], &[&bat], &["Bite: <<set $n to $n + 1>> | <<erase>>"]);
        assert_eq!(number(play.wait(secs(5.0)), "n"), count, "{more}");
    }
}

#[test]
fn an_autorun_repeats_and_holds_the_hero_until_its_page_goes() {
    let mut play =
        play(&["@.a"], &["a; trigger=autorun; script=Slow; when=$n < 3"], &["Slow: <<wait 1>> | <<set $n to $n + 1>>"]);
    assert_eq!(play.hold(Action::Right).wait(secs(2.9)).hero_cell(), ivec2(0, 0));
    assert_eq!((play.wait(secs(0.2)).hero_cell(), number(&play, "n")), (ivec2(1, 0), 3.0));
}

#[test]
fn parallel_events_and_common_ones_loop_beside_the_player_and_under_a_message() {
    let common = "title: Clock\ntrigger: parallel\nwhen: $m < 4\n---\n<<set $m to $m + 1>>\n<<wait 0.5>>\n===\n";
    let objects = ["p; trigger=parallel; script=Count", "e; script=Hello"];
    let mut play = Playtest::new(app(&[map(&["@e", ".p"], &objects)], &(yarn(&[COUNT, "Hello: Hello."]) + common)));
    let before = number(play.talk_to("e"), "n");
    assert_eq!((number(play.wait(secs(5.0)), "n") - before, number(&play, "m")), (300.0, 4.0));
}

#[test]
fn a_floor_runs_its_script_at_each_step_and_does_not_break_the_stride() {
    let mut play = play(&["@^^^.."], &[], &["Spikes: <<set $n to $n + 1>> | <<flash 0.13 #ff000080>> #nowait"]);
    assert_eq!((play.hold(Action::Right).wait(Ticks(4 * 15 + 1)).hero_cell().x, number(&play, "n")), (5, 3.0));
}

#[test]
fn running_is_twice_as_fast_and_a_press_in_mid_step_is_kept() {
    let mut play = play(&["@...e"], &["e; script=Count"], &[COUNT]);
    assert_eq!(play.hold(Action::Cancel).hold(Action::Right).wait(Ticks(2 * 8 + 1)).hero_cell().x, 3);
    assert_eq!(number(play.press(Action::Confirm), "n"), 0.0);
    assert_eq!(number(play.wait(Ticks(7)), "n"), 1.0);
}
