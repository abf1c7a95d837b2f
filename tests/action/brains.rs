use crate::stage::*;
use tallgrass::{action::*, ai::*, prelude::*};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Beast {
    Roam,
    Hunt,
    Chase,
    Bite,
    Flee,
}

pub fn brains() -> Brains {
    use Beast::*;
    let mode = Mode::<_, Agent>::new;
    let wolf = StateMachine::new([
        mode(Roam).act(|me| me.wander(20.0)).when(|me| me.target().is_some() || me.notice("blue", 80.0), Hunt),
        mode(Hunt).when(|me| me.target().is_none(), Roam).inside([
            mode(Chase).act(|me| me.chase(6.0)).then(Bite),
            mode(Bite).act(|me| me.perform("jab")).then(Chase),
        ]),
    ]);
    let hare = StateMachine::new([
        mode(Roam).act(|me| me.wander(20.0)).when(|me| me.notice("red", 40.0), Flee),
        mode(Flee).act(|me| me.flee(100.0)).then(Roam),
    ]);
    Brains::default().with("wolf", wolf.unwrap()).with("hare", hare.unwrap())
}

pub const BEASTS: &str = r#"
    "wolf": (sheet: "fighter.ini", radius: 4, speed: 60, team: "red", health: 5, brain: "wolf", moves: {"jab": (blow: (damage: 1, knock_back: 9))}),
    "hare": (sheet: "fighter.ini", radius: 3, speed: 50, team: "blue", health: 3, brain: "hare", drops: {"bone": 0.5}),
    "decoy": (sheet: "box.png", team: "blue", health: 2), "bone": (life: 3),
    "scarecrow": (team: "red", health: 1), "tree": (radius: 3, solid: true),"#;

fn stage(rows: &[&str]) -> Stage {
    Stage::new(&map(rows, ""), BEASTS, "", &brains())
}

fn thought(stage: &mut Stage, id: ThingId) -> String {
    stage.thing(id).mind().unwrap().to_string()
}

#[test]
fn a_hunter_needs_a_line_of_sight_finds_its_way_round_and_forgets_the_dead() {
    let mut stage = stage(&["...#...", "...#...", "...#...", "...#...", "...#...", "......."]);
    let (wolf, decoy) = (stage.spawn("wolf", 24.0, 24.0), stage.spawn("decoy", 80.0, 24.0));
    stage.run(300);
    assert_eq!(thought(&mut stage, wolf), "Roam");
    stage.thing(wolf).set_target(decoy);
    stage.run(1);
    assert_eq!(thought(&mut stage, wolf), "Hunt > Chase");

    let mut scene = Scene::default();
    let view = ZoneView::spawn(&mut scene, &stage.zone, wolf);
    assert_eq!(
        [wolf, decoy].map(|id| scene.actor(view.actor(id).unwrap()).thought()),
        [Some("Hunt > Chase".into()), None]
    );

    assert!(stage.run(260).contains(&Happening::Died { thing: decoy, kind: "decoy".into(), by: wolf }));
    assert_eq!(thought(&mut stage, wolf), "Roam");
}

#[test]
fn a_hunter_sees_across_water_and_stays_dry() {
    let mut stage = stage(&["..~..", "..~.."]);
    let (wolf, _) = (stage.spawn("wolf", 16.0, 16.0), stage.spawn("decoy", 64.0, 16.0));
    assert_eq!(hits(&stage.run(300)), []);
    assert!(stage.at(wolf).x < 32.0 && thought(&mut stage, wolf).starts_with("Hunt"));
}

#[test]
fn a_wanderer_strolls_and_rests_near_home() {
    let mut stage = stage(&["........."; 9]);
    let hare = stage.spawn("hare", 70.0, 70.0);
    let trail: Vec<_> = (0..2000).map(|_| (stage.run(1), stage.at(hare)).1).collect();
    let moving = trail.windows(2).filter(|pair| pair[0] != pair[1]).count();
    assert!(
        trail.iter().all(|at| (at - 70.0).abs().max_element() <= 20.5) && (300..1500).contains(&moving),
        "{moving}"
    );
}

#[test]
fn one_who_flees_turns_along_a_wall_until_it_is_safe() {
    let mut stage = stage(&["...."; 20]);
    let (hare, threat) = (stage.spawn("hare", 50.0, 160.0), stage.spawn("scarecrow", 30.0, 160.0));
    stage.run(100);
    assert_eq!(thought(&mut stage, hare), "Flee");
    stage.run(40);
    assert!(thought(&mut stage, hare) == "Roam" && stage.at(hare).distance(stage.at(threat)) > 90.0);
}

#[test]
fn a_pack_does_not_merge() {
    let mut stage = stage(&["...................."; 3]);
    let (decoy, wolves) = (stage.spawn("decoy", 300.0, 24.0), [(); 2].map(|()| stage.spawn("wolf", 20.0, 24.0)));
    wolves.into_iter().for_each(|wolf| stage.thing(wolf).set_target(decoy));
    stage.run(60);
    assert!(stage.at(wolves[0]).distance(stage.at(wolves[1])) > 6.0);
}

/// A wall along x = 40, down to y = 48, and nothing but sea beyond x = 200. It counts the questions asked of it.
#[derive(Default)]
struct Coast(std::cell::Cell<u32>);

impl Ground for Coast {
    fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        self.0.set(self.0.get() + 1);
        to.x < 200.0 && ((from.x < 40.0) == (to.x < 40.0) || from.y.min(to.y) > 48.0)
    }

    fn cell_size(&self) -> f32 {
        16.0
    }
}

#[test]
fn one_who_cannot_reach_a_goal_does_the_next_best_thing_and_seldom_searches() {
    let (start, ship, home) = (vec2(8.0, 8.0), vec2(300.0, 8.0), vec2(72.0, 8.0));
    for wanders in [true, false] {
        let (coast, mut steering, mut at, mut random) = (Coast::default(), Steering::default(), start, Random::new(1));
        for _ in 0..200 {
            assert_eq!(steering.chase(&coast, at, ship, 0.0), None);
            let way = match wanders {
                true => steering.wander(&coast, at, start, 20.0, &mut random),
                false => steering.chase(&coast, at, home, 0.0).unwrap(),
            };
            at += way.clamp_length_max(1.0);
        }
        assert!(if wanders { at != start } else { at == home }, "{at}");
        assert!(coast.0.get() < 12 * 8 * Steering::MAX_SEARCH, "{}", coast.0.get());
    }
}

#[test]
fn a_new_goal_gets_a_new_path_at_once() {
    let (coast, at, goal) = (Coast::default(), vec2(8.0, 8.0), vec2(72.0, 8.0));
    let first = Steering::default().chase(&coast, at, goal, 0.0);
    let mut steering = Steering::default();
    steering.flee(&coast, at, goal);
    assert_eq!(steering.chase(&coast, at, goal, 0.0), first);
}
