use super::*;
use tallgrass::field::Balloon;

/// Starts `script` as that of the elder, who is right of the hero.
fn cutscene(script: &str) -> Play {
    let objects = ["elder; sheet=person.png; script=Scene; my_age=80", "kid; sheet=person.png", "well"];
    let mut play = play(&["@e..\"", "..#..", "k...w"], &objects, &[&format!("Scene: {script}")]);
    play.talk_to("elder");
    play
}

fn cells(play: &Play) -> [[i32; 2]; 3] {
    ["hero", "elder", "kid"].map(|name| character(play, name).cell().to_array())
}

#[test]
fn a_cutscene_walks_several_at_once_and_waits_for_them() {
    let mut play = cutscene(
        "<<walk self to well>> #nowait | <<walk kid right {1 + 1}, face self>> | <<wait_for self>> | <<face hero down>> | Here.",
    );
    assert_eq!(cells(play.wait(secs(0.25))).map(|cell| cell[0] + cell[1]), [0, 2, 3]);
    play.wait_until(|play| play.top() != "Overworld");
    assert_eq!((cells(&play), character(&play, "hero").facing), ([[0, 0], [4, 2], [2, 2]], Direction::Down));
    assert!(play.finish_dialogue().context().has_control());
}

#[test]
fn a_cutscene_that_walks_someone_into_a_blocked_tile_ends_all_the_same() {
    let mut play =
        cutscene("<<walk hero right>> | <<walk self down, right 9>> | <<walk kid down>> | <<set $done to 1>>");
    play.wait(secs(4.0));
    assert_eq!((number(&play, "done"), cells(&play)), (1.0, [[0, 0], [1, 1], [0, 2]]));
    assert_eq!(step(&mut play, Action::Right).hero_cell(), ivec2(1, 0));
}

#[test]
fn balloons_pans_and_animations_take_their_time() {
    let mut play = cutscene("<<balloon kid heart>> | <<pan well 2>> | <<animation hero spark.ini>>");
    assert_eq!(character(play.wait(Ticks(59)), "kid").balloon(), Some(Balloon::Heart));
    assert!(play.wait(Ticks(120)).context().field().unwrap().pan.is_moving());
    assert!(character(play.wait(Ticks(60)), "hero").has_effect() && !play.context().has_control());
    assert!(play.wait(Ticks(1)).context().has_control());
}

#[test]
fn commands_place_hide_dress_and_erase() {
    let play =
        cutscene("<<place kid 3,1 up>> | <<hide hero>> | <<pose kid walk>> | <<costume hero spark.ini>> | <<erase>>");
    let [hero, elder, kid] = ["hero", "elder", "kid"].map(|name| character(&play, name));
    assert_eq!((kid.cell(), kid.facing, kid.pose.as_deref()), (ivec2(3, 1), Direction::Up, Some("walk")));
    assert!(hero.is_hidden && hero.sheet.is_some() && !elder.is_solid());
}

#[test]
fn functions_read_the_map() {
    let line = r#"{map()} {column("well")} {row("kid")} {facing("self")} {has_mark("4,0", "grass")} {event_at("0,2")} {my_number("age")}"#;
    let mut play = cutscene(line);
    assert_eq!(play.wait(secs(2.0)).texts().concat().to_lowercase(), "a 4 2 left true kid 80");
}
