//! Nothing is passed through, at any speed.

use crate::stage::*;
use std::rc::Rc;
use tallgrass::{action::*, prelude::*};

const RUNNER: &str = r#""runner": (sheet: "dot.png", feet: (0, 0), radius: 2, speed: 6000, team: "red", health: 9, collects: ["coin"]),
    "rider": (health: 1), "coin": (radius: 1),"#;

fn yard(objects: &str, kinds: &str) -> Stage {
    Stage::new(&open_ground(20, objects), &[RUNNER, kinds].concat(), "", &Brains::default())
}

/// What one thing entered and left, such as `+cave -cave`.
fn doors(id: ThingId, happenings: &[Happening]) -> String {
    let door = |happening: &Happening| match happening {
        Happening::Entered { thing, area } if *thing == id => Some(format!("+{area}")),
        Happening::Left { thing, area } if *thing == id => Some(format!("-{area}")),
        _ => None,
    };
    happenings.iter().filter_map(door).collect::<Vec<_>>().join(" ")
}

fn strip(name: &str, x: f32, width: f32) -> String {
    format!(r#"<object class="{name}" x="{x}" y="0" width="{width}" height="99"/>"#)
}

#[test]
fn areas_crossed_in_one_tick_are_reported_in_order_but_not_those_that_a_placed_thing_skips() {
    let mut stage =
        yard(&[strip("far", 80.0, 9.0), strip("thin", 40.25, 0.25), strip("end", 110.0, 30.0)].concat(), "");
    let [runner, rider] = ["runner", "rider"].map(|kind| stage.spawn(kind, 20.0, 50.0));
    stage.zone.attach(rider, runner).unwrap();
    let happenings = stage.walk(runner, Vec2::X, 1);
    assert_eq!([runner, rider].map(|id| doors(id, &happenings)), ["+thin -thin +far -far +end"; 2]);
    stage.zone.place(runner, vec2(20.0, 50.0)).unwrap();
    let happenings = stage.walk(runner, Vec2::X * 0.01, 1);
    assert_eq!([runner, rider].map(|id| doors(id, &happenings)), ["-end"; 2]);
}

#[test]
fn none_in_a_chain_lags_whichever_was_spawned_first() {
    let mut stage = yard(&strip("thin", 40.25, 0.25), "");
    let [last, first, runner, second] = ["rider", "rider", "runner", "rider"].map(|kind| stage.spawn(kind, 20.0, 50.0));
    [(last, second), (second, first), (first, runner)].iter().for_each(|it| stage.zone.attach(it.0, it.1).unwrap());
    let happenings = stage.walk(runner, Vec2::X, 1);
    assert_eq!([first, second, last].map(|id| stage.at(id)), [stage.at(runner); 3]);
    assert_eq!(doors(last, &happenings), "+thin -thin");
}

#[test]
fn a_slide_reports_the_areas_along_its_bent_way() {
    let objects = r#"<object name="corner" x="40" y="0" width="9" height="5"/><object name="short cut" x="50" y="12" width="9" height="20"/>"#;
    let mut stage = yard(objects, "");
    let runner = stage.spawn("runner", 10.0, 32.0);
    assert_eq!(doors(runner, &stage.walk(runner, vec2(1.0, -1.0), 1)), "+corner -corner");
}

#[test]
fn shapes_of_one_name_are_one_area() {
    let mut stage =
        yard(&[strip("lava", 40.0, 20.0), strip("lava", 50.0, 20.0), strip("lava", 70.0, 9.0)].concat(), "");
    let runner = stage.spawn("runner", 20.0, 50.0);
    assert_eq!(stage.zone.areas_at(vec2(55.0, 9.0)).collect::<Vec<_>>(), ["lava"]);
    assert_eq!(doors(runner, &stage.walk(runner, Vec2::X * 0.01, 80)), "+lava -lava");
    assert_eq!(doors(runner, &stage.walk(runner, Vec2::NEG_X * 0.8, 1)), "+lava -lava");
}

#[test]
fn a_runner_meets_the_thorns_and_coins_in_its_way() {
    let mut stage = yard("", r#""thorn": (sheet: "dot.png", feet: (0, 0), team: "blue", blow: (damage: 1))"#);
    let [runner, _, coin] =
        [("runner", 20.0), ("thorn", 47.0), ("coin", 70.0)].map(|(kind, x)| stage.spawn(kind, x, 50.0));
    assert_eq!(hits(&stage.walk(runner, Vec2::X, 1)), [(runner, vec2(47.5, 50.5))]);
    assert!(stage.zone.get(coin).is_none());
}

#[test]
fn a_dash_a_carried_blade_and_a_dart_hit_a_single_pixel_in_their_way() {
    let kinds = r#""gnat": (sheet: "dot.png", feet: (0, 0), team: "blue", health: 1),
        "ram": (sheet: "fighter.ini", feet: (0, 0), team: "red", moves: {"jab": (dash: 6000, blow: (damage: 1))}),
        "blade": (sheet: "dot.png", feet: (0, 0), team: "red", blow: (damage: 1)),
        "dart": (sheet: "dot.png", feet: (0, 0), team: "red", blow: (damage: 1), flies: true, speed: 6000)"#;
    for (kind, y) in ["ram", "blade", "dart"].into_iter().flat_map(|kind| [(kind, 60.0), (kind, 61.0)]) {
        let mut stage = yard("", kinds);
        let [runner, striker, gnat] =
            [("runner", 20.0), (kind, 20.0), ("gnat", y)].map(|(it, y)| stage.spawn(it, 50.0, y));
        match kind {
            "ram" => _ = stage.thing(striker).start("jab"),
            "blade" => stage.zone.attach(striker, runner).unwrap(),
            _ => {}
        }
        assert!(
            stage.walk(runner, Vec2::Y, 1).contains(&Happening::Died {
                thing: gnat,
                kind: Rc::from("gnat"),
                by: striker
            }),
            "{kind} {y}"
        );
    }
}

#[test]
fn one_who_starts_on_the_very_edge_of_a_wall_cannot_walk_into_it() {
    for y in [32.0, 48.0] {
        let object = format!(r#"<object name="hero" class="runner" x="24" y="{y}"/>"#);
        let map = map(&["...", "...", "###", "...", "..."], &object);
        let mut stage = Stage::new(&map, RUNNER, "", &Brains::default());
        for id in [stage.zone.find("hero").unwrap(), stage.spawn("runner", 8.0, y)] {
            stage.walk(id, Vec2::Y * (40.0 - y) * 0.01, 2);
            assert_eq!(stage.at(id).y.round(), if y < 40.0 { 30.0 } else { 50.0 });
        }
    }
}

#[test]
fn a_walker_is_never_left_inside_an_obstacle_and_a_projectile_may_start_over_water() {
    let kinds = [RUNNER, r#""rock": (solid: true, radius: 6), "dart": (flies: true)"#].concat();
    let mut stage = Stage::new(&map(&["....#.~"], ""), &kinds, "", &Brains::default());
    let [_, inside, dart] =
        [("rock", 16.0), ("runner", 17.0), ("dart", 104.0)].map(|(kind, x)| stage.spawn(kind, x, 8.0));
    assert_eq!([inside, dart].map(|id| stage.at(id).x), [24.0, 104.0]);

    let [horse, rider] = [("coin", 40.0), ("runner", 50.0)].map(|(kind, x)| stage.spawn(kind, x, 8.0));
    stage.zone.attach(rider, horse).and(stage.zone.place(horse, vec2(60.0, 8.0))).unwrap();
    stage.run(1);
    assert_eq!(stage.at(rider).x, 70.0);
    stage.zone.detach(rider);
    assert_eq!(stage.at(rider).x, 62.0);
}
