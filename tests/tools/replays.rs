//! Drift, and starting anywhere, which the command line does by way of what a replay holds.

use crate::games::{game, map, yarn};
use tallgrass::{Replay, prelude::*, testing::Playtest};

fn inn(rows: &[&str], gift: &str) -> App<u32> {
    let maps = [map(rows, &["e; script=Gift"]), map(&["#m..", ".k.."], &["mat", "keeper; script=Keeper"])];
    let keeper = "Keeper: <<set $self_met to true>> | {$herbs} herbs, {item_count(\"rope\")} rope, {$name}";
    let declared = "Start: <<declare $herbs = 0>> | <<declare $name = \"\">>";
    game(&maps, &yarn(&[&format!("Gift: {gift}"), keeper, declared]))
}

fn through_a_file(text: &str) -> Replay {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    Replay::load(&file).unwrap()
}

fn recording() -> Replay {
    let mut play = Playtest::new(inn(&["@...e"], "<<give_money 5>>"));
    play.wait(Ticks(100)).talk_to("e").wait(secs(1.0));
    through_a_file(&ron::to_string(play.replay()).unwrap())
}

#[test]
#[should_panic(expected = "drifts at tick 116 (0:01)")]
fn a_replay_says_at_which_tick_a_new_wall_stops_the_hero() {
    Playtest::replaying(inn(&["@.#.e"], "<<give_money 5>>"), &recording());
}

#[test]
#[should_panic(expected = "(0:02): the game takes the same course, but its data differs")]
fn a_replay_drifts_when_only_a_number_differs() {
    Playtest::replaying(inn(&["@...e"], "<<give_money 6>>"), &recording());
}

#[test]
fn a_replay_outlives_edits_that_do_not_change_its_course() {
    let play = Playtest::replaying(inn(&["@...e", "#...#"], "// A gift. | <<give_money 5>>"), &recording());
    assert_eq!(play.context().flags.money(), 5);
}

fn started(start: &str) -> Playtest<u32> {
    let replay = through_a_file(&format!("(version: 1, seed: 0, start: ({start}), ticks: 90, events: [])"));
    Playtest::replaying(inn(&["@...e"], "Hello."), &replay)
}

#[test]
fn a_game_starts_at_any_map_and_spot() {
    for (spot, cell) in [("", ivec2(1, 0)), (r#"spot: "3,1""#, ivec2(3, 1))] {
        let play = started(&format!(r#"map: "b", {spot}"#));
        assert_eq!((play.context().map_id(), play.hero_cell()), (Ok("b"), cell));
    }
}

#[test]
fn a_game_starts_at_a_node_beside_its_event_with_flags_and_commands() {
    let mut play = started(r#"node: "Keeper", flags: {"herbs": 3, "name": "[b]"}, commands: ["give_item rope 2"]"#);
    assert!(play.sees("3 herbs, 2 rope, [b]"), "{:?}", play.texts());
    assert!(play.context().flags.self_switch(&tallgrass::flags::EventId::new("b", "keeper"), "met"));
    assert_eq!(play.finish_dialogue().hero_cell().manhattan_distance(ivec2(1, 1)), 1);
}

#[test]
#[should_panic(expected = "did you mean `Keeper`?")]
fn a_wrong_node_is_refused() {
    started(r#"node: "Keepr""#);
}
