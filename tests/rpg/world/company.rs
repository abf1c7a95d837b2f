use super::*;
use Action::{Confirm, Down, Left, Right};

const JOIN: &str = "join; trigger=autorun; script=Join; when=not $joined";
const NODES: [&str; 2] = [
    "Join: <<set $joined to true>> | <<add_follower red.png>> | <<add_follower green.png>>",
    "Gather: <<gather_followers>> | <<set $gathered to true>>",
];
const BOAT: &str = "boat; sheet=red.png; vehicle=water; music=sea.wav";

fn cells(play: &Playtest) -> [IVec2; 3] {
    ["hero", "follower_1", "follower_2"].map(|name| character(play, name).cell())
}

fn run(play: &mut Playtest, node: &'static str) {
    play.context_mut().script(async move |s| s.talk(node).await);
    play.wait(Ticks(1)).finish_dialogue().wait(Ticks(1));
}

fn hill() -> App {
    let maps = [
        map(&["@...j", "vvvv#", "....d"], &[JOIN, "door; to=b"]),
        map(&["@..g"], &["gather; trigger=touch; script=Gather"]),
    ];
    plain(&maps, &NODES)
}

#[test]
fn followers_trail_the_hero_over_ledges_and_through_doors() {
    let mut play = Playtest::new(hill());
    assert!(!is_drawn(play.wait(Ticks(1)), "follower_1"));
    assert_eq!(cells(play.walk_to("2,0")), [ivec2(2, 0), ivec2(1, 0), ivec2(0, 0)]);
    assert_eq!(cells(play.walk_to("2,2")), [ivec2(2, 2), ivec2(2, 0), ivec2(1, 0)]);
    assert_eq!(play.take_sounds(), ["hop.wav"]);
    assert_eq!(cells(play.walk_to("3,2")), [ivec2(3, 2), ivec2(2, 2), ivec2(2, 0)]);
    // They are not in the way.
    assert_eq!(cells(play.walk_to("2,2")), [ivec2(2, 2), ivec2(3, 2), ivec2(2, 2)]);
    assert_eq!(cells(play.walk_to("door")), [IVec2::ZERO; 3]);
    assert!(is_drawn(play.walk_to("2,0"), "follower_2"));
    assert_eq!(cells(play.walk_to("gather").finish_dialogue()), [ivec2(3, 0); 3]);
    assert!(!is_drawn(&play, "follower_1") && play.context().flags.switch("gathered"));
}

#[test]
fn followers_are_hidden_shown_and_removed() {
    let nodes = [NODES[0], "Hide: <<followers false>>", "Show: <<followers true>> | <<remove_follower red.png>>"];
    let mut play = Playtest::new(plain(&[map(&["@...j"], &[JOIN])], &nodes));
    play.wait(Ticks(1)).walk_to("3,0");
    let drawn = |play: &Playtest| ["follower_1", "follower_2"].map(|name| is_drawn(play, name));
    run(&mut play, "Hide");
    assert_eq!(drawn(&play), [false, false]);
    run(&mut play, "Show");
    assert_eq!(drawn(&play), [true, false]);
}

#[test]
fn followers_survive_a_save() {
    assert_saves_anywhere(
        hill,
        330,
        pressing(&[Left, Right, Right, Down, Right, Right, Left, Right, Right, Right], 27),
    );
}

fn coast() -> App {
    let harbour = map(&["@b~~~", "j.#~~", "h...~"], &["; music=land.wav", BOAT, JOIN, "hut; to=c"]);
    let harbour = harbour.replace("</objectgroup>", r#"<object name="out" x="64" y="0" width="16" height="16"><properties><property name="to" value="b"/><property name="spot" value="1,0"/></properties></object></objectgroup>"#);
    let isle = map(&["~~~.t"], &["; music=isle.wav", "tunnel; to=a"]);
    let nodes = [
        NODES[0],
        "Fetch: <<place_vehicle boat a 3,1>>",
        "Ask: <<set $aboard to on_vehicle(\"boat\")>>",
        "Off: <<board boat>> | <<go_ashore>>",
    ];
    plain(&[harbour, isle, map(&["@d"], &["door; to=a"])], &nodes)
}

#[test]
fn a_boat_is_boarded_sailed_and_left() {
    let mut play = Playtest::new(coast());
    play.wait(Ticks(1)).talk_to("boat").wait(secs(0.5));
    run(&mut play, "Ask");
    assert!(play.context().flags.switch("aboard") && !is_drawn(&play, "hero"));
    assert_eq!(play.music().as_deref(), Some("sea.wav"));
    assert!(!character(play.press(Right).wait(Ticks(10)), "hero").is_moving(), "it goes at six cells a second");
    assert_eq!(play.press(Down).hero_cell(), ivec2(2, 0), "rocks are not water");
    play.walk_to("3,1").walk_to("3,2");
    assert_eq!(cells(&play), [ivec2(3, 2); 3]);
    assert_eq!((character(&play, "boat").cell(), play.music().as_deref()), (ivec2(3, 1), Some("land.wav")));
    assert_eq!(play.press(Right).hero_cell(), ivec2(3, 2), "nobody walks on water");
    play.walk_to("hut").walk_to("door");
    assert_eq!(character(&play, "boat").cell(), ivec2(3, 1));
}

#[test]
fn a_boat_stays_on_the_map_where_it_is_left() {
    let mut play = Playtest::new(coast());
    play.wait(Ticks(1)).talk_to("boat").walk_to("out");
    assert_eq!((play.context().map_id().unwrap(), play.music().as_deref()), ("b", Some("sea.wav")));
    assert_eq!(play.walk_to("3,0").music().as_deref(), Some("isle.wav"));
    let mut play = reloaded(&mut play, coast());
    assert!(play.context().missing_since_save().is_empty());
    assert!(is_drawn(&play, "boat") && character(&play, "boat").cell() == ivec2(2, 0));
    assert!(!is_drawn(play.walk_to("tunnel"), "boat"));
    run(&mut play, "Fetch");
    assert!(is_drawn(&play, "boat"));
    run(&mut play, "Off");
    assert_eq!(play.hero_cell(), ivec2(3, 2));
}

#[test]
fn a_voyage_survives_a_save() {
    assert_saves_anywhere(
        coast,
        290,
        pressing(&[Left, Right, Confirm, Right, Right, Right, Left, Left, Right, Right, Right], 22),
    );
}

#[test]
#[should_panic(expected = "there is no vehicle `baot`; did you mean `boat`?")]
fn a_wrong_vehicle_is_named() {
    run(&mut Playtest::new(plain(&[map(&["@b~"], &[BOAT])], &["Go: <<place_vehicle baot a 2,0>>"])), "Go");
}
