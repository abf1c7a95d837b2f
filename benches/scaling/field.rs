//! Tiles, paths, and maps full of events.

use crate::{
    Case, Play, Time,
    files::{self, Files, GROUND, WALL, layer, object, tmx},
    mean, noop, tick, time,
};
use tallgrass::{
    Tile,
    field::{Character, CharacterId, Field},
    prelude::*,
    testing::Playtest,
};

pub const CASES: &[Case] = &[
    ("A frame that sets 100 tiles, on a map of N cells", 10_000, set_tiles),
    ("A path across an open map of N cells", 2500, open_path),
    ("A path through a maze of N cells", 2500, maze_path),
    ("No path to a walled-in cell, on a map of N cells", 2500, walled_in),
    ("No path across a wall that halves a map of N cells", 2500, halved),
    ("Open a map of N events", 200, open),
    ("Open a map of N nameless areas", 200, open_areas),
    ("A tick of N events that stand", 1000, standing),
    ("A tick of N events that wander", 1000, wandering),
    ("A tick of N events that never stop walking", 1000, walking),
    ("A tick of N events that walk among N areas", 200, among_areas),
    ("A tick of N events that make for the hero", 20, chasing),
    ("A tick of N parallel scripts", 100, parallel),
    ("A tick that changes a flag that one of N events reads", 1000, one_reader),
    ("A tick that changes a flag that all of N events read", 100, all_readers),
    ("A tick that changes a flag that N layers read", 20, layers),
];

const YARN: &str =
    "title: Hello\n---\nHello.\n===\ntitle: Clock\n---\n<<wait 1>>\n<<set $chimes to $chimes + 1>>\n===\n";

fn load(side: usize, tile: impl Fn(usize, usize) -> usize) -> Result<Map> {
    let layers = layer(side, tile) + &layer(side, |x, y| 3 * usize::from(x % 5 == y % 7)).repeat(2);
    Files::default().with("maps/m.tmx", tmx(side, &layers, "")).assets().map("maps/m.tmx")
}

fn set_tiles(cells: usize) -> Time {
    let (mut scene, side) = (Scene::default(), cells.isqrt());
    let ground = scene.spawn(Actor::new(load(side, |_, _| GROUND)?.tiles("")?.clone()));
    let (mut renderer, target, _) = noop::renderer(scene.size());
    mean(|round| {
        for at in 0..100 {
            scene.actor_mut(ground).set_tile(ivec2(at, at % 13), Some(Tile::new(round as u32 % 18)));
        }
        renderer.draw(&mut scene, &target)
    })
}

/// From the first cell to the last. `is_wall` is given a cell, and the number of the last row.
fn path(cells: usize, exists: bool, is_wall: fn(usize, usize, usize) -> bool) -> Time {
    let last = cells.isqrt() & !1;
    let map = load(last + 1, |x, y| if is_wall(x, y, last) { WALL } else { GROUND })?;
    let field = Field::new(&map, Character::default())?;
    time(|| {
        assert_eq!(field.path(CharacterId::HERO, IVec2::splat(last as i32)).is_some(), exists);
        Ok(())
    })
}

fn open_path(cells: usize) -> Time {
    path(cells, true, |_, _, _| false)
}

fn maze_path(cells: usize) -> Time {
    path(cells, true, |x, y, last| x % 2 == 1 && y != if x % 4 == 1 { last } else { 0 })
}

fn walled_in(cells: usize) -> Time {
    path(cells, false, |x, y, last| x.min(y) == last - 4)
}

fn halved(cells: usize) -> Time {
    path(cells, false, |x, _, last| x == last / 2)
}

/// An event with a walking sheet and two pages.
fn person(number: usize, cell: [usize; 2], more: &[(&str, &str)]) -> String {
    let when = format!("$flag_{number} or $self_met and $night");
    object(
        &format!("e{number}"),
        cell,
        1,
        &[&[("sheet", "art.png"), ("when_2", &when), ("script_2", "Hello")], more].concat(),
    )
}

fn area(cell: [usize; 2]) -> String {
    object("", cell, 2, &[("trigger", "touch"), ("script", "Hello")])
}

fn game(map: String) -> App<tallgrass::rpg::Party> {
    App::new(Overworld::new("m"))
        .assets(Files::default().with("maps/m.tmx", map).with("dialogue/m.yarn", YARN).assets())
}

fn opening(map: String) -> Time {
    let game = game(map);
    time(|| Ok(Playtest::new(game)))
}

fn people(count: usize, properties: &[(&str, &str)]) -> Play {
    Playtest::new(game(files::town(count, |number, cell| person(number, cell, properties))))
}

fn open(count: usize) -> Time {
    opening(files::town(count, |number, cell| person(number, cell, &[])))
}

fn open_areas(count: usize) -> Time {
    opening(files::town(count, |_, cell| area(cell)))
}

fn standing(count: usize) -> Time {
    tick(&mut people(count, &[]), |_, _| ())
}

fn wandering(count: usize) -> Time {
    tick(people(count, &[("move", "wander")]).wait(secs(1.0)), |_, _| ())
}

const PACING: [(&str, &str); 1] = [("move", "right, down, left, up")];

fn walking(count: usize) -> Time {
    tick(&mut people(count, &PACING), |_, _| ())
}

fn among_areas(count: usize) -> Time {
    let map = files::town(count, |number, cell| person(number, cell, &PACING) + &area(cell));
    tick(&mut Playtest::new(game(map)), |_, _| ())
}

/// By then the hero is hemmed in, and most have no way to it.
fn chasing(count: usize) -> Time {
    tick(people(count, &[("move", "to hero")]).wait(secs(3.0)), |_, _| ())
}

fn parallel(count: usize) -> Time {
    tick(&mut people(count, &[("trigger", "parallel"), ("script", "Clock")]), |_, _| ())
}

fn one_reader(count: usize) -> Time {
    tick(&mut people(count, &[]), |play, round| play.context_mut().flags.toggle(&format!("flag_{round}")))
}

fn all_readers(count: usize) -> Time {
    tick(&mut people(count, &[]), |play, _| play.context_mut().flags.toggle("night"))
}

fn layers(count: usize) -> Time {
    let when = r#"<properties><property name="when" value="$night"/></properties><data"#;
    let map = tmx(20, &layer(20, |_, _| GROUND).replace("<data", when).repeat(count), "");
    tick(&mut Playtest::new(game(map)), |play, _| play.context_mut().flags.toggle("night"))
}
