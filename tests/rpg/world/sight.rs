use super::*;

const GUARD: &str = "guard; sheet=red.png; facing=down; sight=3; script=Halt; when_2=$met; sight_2=0";
const HALT: &str = "Halt: <<set $met to true>> | Halt!";

fn street(rows: &[&str], objects: &[&str]) -> Playtest {
    Playtest::new(plain(&[map(rows, objects)], &[HALT, "Fuss: <<walk guard wait 9>> #nowait | <<wait 0.1>>"]))
}

#[test]
fn one_who_sees_the_hero_walks_up_and_speaks_once() {
    let mut play = street(&[".g.", "...", "...", "@.e"], &[GUARD, "end"]);
    assert!(!play.try_walk_to("end"));
    play.wait(secs(0.2)).press(Action::Right);
    assert_eq!(character(&play, "guard").balloon(), Some(tallgrass::field::Balloon::Surprise));
    assert_eq!(play.take_sounds(), ["alert.wav"]);
    play.wait_until(|play| play.sees("Halt!"));
    assert_eq!((character(&play, "guard").cell(), play.hero_cell()), (ivec2(1, 2), ivec2(1, 3)));
    assert_eq!(character(&play, "hero").facing, Direction::Up);
    play.walk_to("end");
    assert!(play.try_walk_to("start"));
}

#[test]
fn sight_ends_at_its_range_at_walls_and_ledges_and_behind_people() {
    for rows in [
        [".g.", "...", "...", "...", "@.e"],
        ["...", ".g.", ".#.", "...", "@.e"],
        ["...", ".g.", ".v.", "...", "@.e"],
        ["...", ".g.", ".p.", "...", "@.e"],
    ] {
        let mut play = street(&rows, &[GUARD, "end", "post; sheet=red.png"]);
        assert!(play.try_walk_to("end") && play.wait(secs(1.0)).context().has_control(), "{rows:?}");
    }
}

#[test]
fn two_who_see_one_step_take_turns_from_the_nearest() {
    let other = "other; sheet=red.png; facing=up; sight=2; script=Psst";
    let mut play = Playtest::new(plain(&[map(&[".g", "..", "@.", ".o"], &[GUARD, other])], &[HALT, "Psst: Psst."]));
    play.press(Action::Right).wait_until(|play| play.sees("Psst."));
    assert!(!play.context().flags.switch("met"));
    assert!(play.finish_dialogue().context().flags.switch("met"));
}

#[test]
fn an_approach_ends_even_if_another_script_keeps_the_event_busy() {
    let mut play = street(&["fg.", "...", "@.."], &[GUARD, "fuss; trigger=parallel; script=Fuss"]);
    assert!(play.press(Action::Right).wait(secs(7.0)).sees("Halt!"));
}

#[test]
fn talking_to_one_who_spots_the_hero_first_runs_it_once() {
    let mut play = street(&["#g#", "#.#", "#.#", "@.#"], &[GUARD]);
    assert!(play.talk_to("guard").sees("Halt!"));
    assert_eq!(play.finish_dialogue().context().flags.visits("Halt"), 1);
}

#[test]
fn an_approach_survives_a_save() {
    let app = || plain(&[map(&[".g", "..", "..", "@."], &[GUARD])], &["Halt: <<set $met to true>> | <<wait 0.2>>"]);
    assert_saves_anywhere(app, 160, pressing(&[Action::Right], 1));
}
