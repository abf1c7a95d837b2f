//! Zones and brains.

use crate::{
    Case, Time,
    files::{Files, GROUND, WALL, layer, tmx},
    mean, strewn, time,
};
use tallgrass::{
    action::{Agent, Brains, ThingId, Zone},
    ai::{Brain, Mind, Mode, Node, StateMachine, Tree},
    prelude::*,
};

pub const CASES: &[Case] = &[
    ("Open a zone of N scattered things, five cells to each", 5000, open),
    ("A tick of a screenful, in a zone of N things", 5000, screenful),
    ("A tick of N creatures that wander", 200, wander),
    ("A tick of N creatures that crowd round the hero", 30, swarm),
    ("A tick of N arrows in flight", 100, arrows),
    ("A tick of a chain of N attached things", 20, chain),
    ("A thought of a machine of N states", 10, machine),
    ("A thought of a tree of N actions", 20, tree),
];

const KINDS: &str = r#"(
    teams: {"hero": ["wild"], "wild": []},
    kinds: {
        "hero": (sheet: "thing.png", team: "hero", health: 9, radius: 4, speed: 80),
        "tree": (sheet: "thing.png", radius: 4, solid: true),
        "tuft": (sheet: "thing.png"),
        "hare": (sheet: "thing.png", team: "wild", health: 9, radius: 4, speed: 70, brain: "wander"),
        "wolf": (sheet: "thing.png", team: "wild", health: 9, radius: 4, speed: 70, brain: "chase"),
        "arrow": (sheet: "thing.png", team: "hero", flies: true, speed: 200, life: 9, blow: (damage: 1)),
    },
)"#;
const SCREEN: Rect = Rect::new(Vec2::ZERO, vec2(384.0, 216.0));
const EVERYWHERE: Rect = Rect::new(Vec2::ZERO, Vec2::splat(1e5));

/// A map of `cells` with a pillar here and there, on which a tree, a hare and eight tufts lie in every 50 cells.
fn content(cells: usize, is_scattered: bool) -> Assets {
    let (side, share) = (cells.isqrt(), if is_scattered { cells / 50 } else { 0 });
    let map = tmx(side, &layer(side, |x, y| if x % 9 == 4 && y % 9 == 4 { WALL } else { GROUND }), "");
    let scatter = [("tree", share), ("hare", share), ("tuft", share * 8)];
    let scatter = scatter.map(|(kind, count)| format!("(kind: {kind:?}, count: {count}, gap: 6)")).join(",");
    let zone = format!(r#"(map: "maps/m.tmx", kinds: "kinds.ron", scatter: [{scatter}])"#);
    let files = Files::default().with("maps/m.tmx", map).with("kinds.ron", KINDS).with("zone.ron", zone);
    files.with("thing.png", crate::files::png(16, 16)).assets()
}

fn zone(assets: &mut Assets) -> Result<Zone> {
    let wander = Node::action("wander", |me: &mut Agent| me.wander(40.0));
    let chase = Node::action("chase", |me: &mut Agent| me.chase(0.0));
    let brains = Brains::default().with("wander", Tree::new(wander)).with("chase", Tree::new(chase));
    let mut zone = Zone::default();
    zone.open(assets, "zone.ron", &brains, 1).map(|()| zone)
}

/// A zone with only these, 40 pixels apart.
fn with(count: usize, kind: &str) -> Result<(Zone, Vec<ThingId>)> {
    let mut zone = zone(&mut content(count * 8 + 400, false))?;
    let things = (0..count).map(|number| zone.spawn(kind, strewn(number, count, 40.0))).collect::<Result<_>>()?;
    Ok((zone, things))
}

fn ticks(zone: &mut Zone, view: Rect) -> Time {
    let mut random = Random::new(1);
    mean(|_| zone.tick(view, &mut random))
}

fn open(count: usize) -> Time {
    let mut assets = content(count * 5, true);
    time(|| zone(&mut assets))
}

fn screenful(count: usize) -> Time {
    ticks(&mut zone(&mut content(count * 5, true))?, SCREEN)
}

fn wander(count: usize) -> Time {
    ticks(&mut with(count, "hare")?.0, EVERYWHERE)
}

/// After four seconds, when most have arrived.
fn swarm(count: usize) -> Time {
    let (mut zone, wolves) = with(count, "wolf")?;
    let hero = zone.spawn("hero", Vec2::splat((count as f32).sqrt() * 20.0))?;
    wolves.iter().for_each(|&wolf| zone.get_mut(wolf).into_iter().for_each(|wolf| wolf.set_target(hero)));
    (0..8).try_fold(Default::default(), |_, _| ticks(&mut zone, EVERYWHERE))
}

fn arrows(count: usize) -> Time {
    ticks(&mut with(count, "arrow")?.0, SCREEN)
}

fn chain(count: usize) -> Time {
    let (mut zone, things) = with(count, "hare")?;
    things.windows(2).try_for_each(|pair| zone.attach(pair[1], pair[0]))?;
    ticks(&mut zone, EVERYWHERE)
}

/// The mean of many thoughts.
fn think(brain: impl Brain<u32>) -> Time {
    let (mut mind, mut count) = (Mind::default(), 0);
    Ok(time(|| Ok((0..1000).map(|_| brain.think(&mut mind, &mut count)).count()))? / 1000)
}

fn machine(states: usize) -> Time {
    think(StateMachine::new((0..states).map(|state| Mode::new(state).after(Ticks(2), (state + 1) % states)))?)
}

fn tree(actions: usize) -> Time {
    let refuse = || Node::action("try", |count: &mut u32| *count > 0);
    think(Tree::new(Node::selector((0..actions).map(|_| refuse()).chain([Node::wait(secs(1.0))]))))
}
