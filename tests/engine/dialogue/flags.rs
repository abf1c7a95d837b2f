//! Switches, variables, items, money and the timer.

use super::*;
use tallgrass::flags::{EventId, Flag, Operation, Watch};

#[test]
fn what_was_never_set_reads_as_nothing() {
    let flags = Flags::default();
    assert_eq!((flags.switch("a"), flags.number("a"), flags.string("a")), (false, 0.0, ""));
    assert_eq!((flags.item_count("a"), flags.money(), flags.timer()), (0, 0, None));
}

#[test]
fn division_rounds_down_and_a_remainder_has_the_divisors_sign() {
    for (left, right, quotient, remainder) in [(7, 2, 3, 1), (-7, 2, -4, 1), (7, -2, -4, -1), (7, 0, 0, 0)] {
        let mut flags = Flags::default();
        for (operation, expected) in [(Operation::Divide, quotient), (Operation::Remainder, remainder)] {
            flags.set("n", left);
            flags.change("n", operation, right);
            assert_eq!(flags.number("$n"), f64::from(expected), "{left} {operation:?} {right}");
        }
    }
}

#[test]
fn counts_stop_at_their_ends() {
    let mut flags = Flags::default();
    flags.add_items("herb", 2);
    flags.add_items("herb", -5);
    (0..3).for_each(|_| flags.add_money(i32::MAX));
    assert_eq!((flags.items().count(), flags.money()), (0, u32::MAX));
}

#[test]
fn a_self_switch_belongs_to_one_event_of_one_map() {
    let mut flags = Flags::default();
    flags.set_self_switch(&EventId::new("cave", "chest"), "opened", true);
    let is_on = |map, event| flags.self_switch(&EventId::new(map, event), "opened");
    assert_eq!([is_on("cave", "chest"), is_on("town", "chest"), is_on("cave", "door")], [true, false, false]);
}

#[test]
fn each_watch_hears_of_each_real_change_once() {
    let (mut flags, mut first, mut second) = (Flags::default(), Watch::default(), Watch::default());
    flags.set("same", 1);
    assert_eq!((flags.changes(&mut first), flags.changes(&mut second)), (None, None));
    flags.set("same", 1);
    flags.add_items("key", -1);
    flags.toggle("door");
    flags.add_money(5);
    flags.toggle("door");
    assert_eq!(flags.changes(&mut first), Some(vec![Flag::Money, Flag::Variable("door".into())]));
    assert_eq!(flags.changes(&mut first), Some(vec![]));
    assert_eq!(flags.changes(&mut second).map(|changes| changes.len()), Some(2));
    flags = flags.clone();
    assert_eq!(flags.changes(&mut first), None);
}

#[test]
fn they_come_back_from_json_and_from_ron() {
    let mut flags = Flags::default();
    flags.set("name", "true");
    flags.set("gold", 99_999_999);
    flags.set("broken", f64::NAN);
    flags.set_self_switch(&EventId::new("cave", "chest"), "opened", true);
    flags.set_timer(secs(2.0));
    assert_eq!(serde_json::from_str::<Flags>(&serde_json::to_string(&flags).unwrap()).unwrap(), flags);
    assert_eq!(ron::from_str::<Flags>(&ron::to_string(&flags).unwrap()).unwrap(), flags);
}

#[test]
fn the_timer_counts_down_and_gives_notice_each_second() {
    let (mut play, mut watch) = (playing("<<start_timer 2>>"), Watch::default());
    play.context().flags.changes(&mut watch);
    assert_eq!(play.wait(Ticks(59)).context().flags.changes(&mut watch), Some(vec![]));
    assert_eq!(play.wait(Ticks(1)).context().flags.changes(&mut watch), Some(vec![Flag::Timer]));
    play.context_mut().flags.set_timer_paused(true);
    assert_eq!(play.wait(secs(5.0)).context().flags.timer_seconds(), 1);
    play.context_mut().flags.set_timer_paused(false);
    assert_eq!(play.wait(secs(5.0)).context().flags.timer(), Some(Ticks(0)));
}

#[test]
fn rust_sees_declared_values_and_flags_are_in_the_hash() {
    let mut play = playing("<<declare $lives = 3>>");
    let before = play.hash();
    play.context_mut().flags.change("lives", Operation::Add, 1);
    assert_eq!(play.context().flags.number("lives"), 4.0);
    assert_ne!(play.hash(), before);
    play.context_mut().flags.restore(Flags::default());
    assert_eq!(play.context().flags.number("lives"), 3.0);
}

#[test]
fn a_condition_names_the_flags_that_it_reads() {
    let mut play = playing("");
    let (story, chest) = (play.context().story(), EventId::new("cave", "chest"));
    let condition = story.condition(r#"not $self_opened and (has_item("key") or floor($skill) > 2)"#).unwrap();
    let read =
        [Flag::SelfSwitch(chest.clone(), "opened".into()), Flag::Item("key".into()), Flag::Variable("skill".into())];
    assert_eq!(story.flags_of(&condition, &chest), Some(read.into()));
    assert!(!story.holds(&condition, play.context_mut(), &chest).unwrap());
    play.context_mut().flags.add_items("key", 1);
    assert!(story.holds(&condition, play.context_mut(), &chest).unwrap());
    for unsteady in ["dice(2) == 1", "has_item($which)", r#"is_held("menu")"#] {
        assert_eq!(story.flags_of(&story.condition(unsteady).unwrap(), &chest), None);
    }
    for wrong in ["", "money()", "$a $b", "has_itme(\"key\")", "$a == $b"] {
        assert!(story.condition(wrong).is_err(), "{wrong}");
    }
}
