//! The game, played by input alone.

use super::{BOW, DODGE, Game, game};
use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
};
use tallgrass::{
    Replay,
    action::{Blow, Thing, ThingId},
    ai::{Ground, find_path},
    prelude::*,
    testing::Playtest,
};

type Play = Playtest<Game>;

fn replay_path() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(file!()).with_file_name("playthrough.replay")
}

fn new_game() -> Play {
    let mut play = Playtest::new(game().seed(1));
    play.wait(secs(1.5)).choose("New game").wait_until(|play| play.sees("beacons have gone out"));
    play.wait(secs(3.0)).finish_dialogue();
    play
}

fn hero_id(play: &Play) -> ThingId {
    play.game().zone.find("hero").unwrap()
}

fn hero(play: &Play) -> &Thing {
    play.game().zone.get(hero_id(play)).expect("the hero is alive")
}

/// One who watches the screen and works the keys.
#[derive(Default)]
struct Player {
    keys: IVec2,
    /// The next point is last.
    path: Vec<Vec2>,
    /// What has been decided, and has yet to reach the fingers.
    plans: VecDeque<(Vec2, Option<Action>)>,
    /// The dice of one who takes a quarter of a second to react, and fumbles one time in six.
    sloppy: Option<Random>,
}

impl Player {
    fn play_until(&mut self, play: &mut Play, is_done: impl Fn(&Play) -> bool) {
        while !is_done(play) {
            assert!(play.game().time < secs(600.0).0, "stuck at {}: {:?}", hero(play).position(), play.texts());
            let plan = self.decide(play);
            let (way, button) = self.carry_out(plan);
            self.steer(play, way);
            button.into_iter().for_each(|button| _ = play.press(button));
            play.wait(Ticks(if button.is_some() { 3 } else { 4 }));
        }
        self.steer(play, Vec2::ZERO);
    }

    fn carry_out(&mut self, plan: (Vec2, Option<Action>)) -> (Vec2, Option<Action>) {
        let Some(dice) = &mut self.sloppy else { return plan };
        self.plans.push_back(plan);
        let (way, button) = if self.plans.len() > 4 { self.plans.pop_front() } else { None }.unwrap_or_default();
        if !dice.chance(1.0 / 6.0) {
            return (way, button);
        }
        let slip = vec2(1.0, if dice.chance(0.5) { 1.0 } else { -1.0 });
        (slip.rotate(way), button.and(*dice.pick(&[None, Some(Action::Confirm), Some(BOW), Some(DODGE)]).unwrap()))
    }

    fn decide(&mut self, play: &Play) -> (Vec2, Option<Action>) {
        let (Game { zone, quest, arrows, .. }, me) = (play.game(), hero(play));
        let (at, ground) = (me.position(), zone.walls().for_walker(4.0));
        let wild = || zone.near(at, 120.0).filter(|thing| thing.team() == "wild");
        let shot = wild().find(|shot| shot.health() == 0 && shot.aim().dot((at - shot.position()).normalize()) > 0.7);
        if let Some(shot) = shot.filter(|shot| shot.position().distance(at) < 30.0) {
            return (shot.aim().perp(), Some(DODGE));
        }
        let foe = wild().find(|foe| foe.health() > 0 && ground.is_clear(at, foe.position()));
        let heart = zone.near(at, 90.0).find(|thing| thing.kind() == "heart" && me.health() + 2 <= me.max_health());
        match foe.map(|foe| (foe, foe.position() - at)) {
            Some((foe, way)) if foe.current_move() == Some("stomp") && way.length() < 100.0 => return (-way, None),
            Some((foe, way)) if way.length() < if foe.kind() == "cairn" { 40.0 } else { 32.0 } => {
                return (way, Some(Action::Confirm));
            }
            Some((_, way)) if way.length() > 60.0 && *arrows > 0 => return (way, Some(BOW)),
            Some((_, way)) if heart.is_none() && way.length() < 70.0 => return (way, None),
            _ => {}
        }
        let heart = heart.map(Thing::position).filter(|&heart| ground.is_clear(at, heart));
        let Some(goal) = heart.or(quest.goal(zone).1) else { return (Vec2::ZERO, None) };
        if goal.distance(at) < 100.0 && ground.is_clear(at, goal.move_towards(at, 14.0)) {
            return (goal - at, None);
        }
        while self.path.len() > 1
            && ground.is_clear(at, self.path[self.path.len() - 2])
            && self.path[self.path.len() - 2].distance(at) < 80.0
        {
            self.path.pop();
        }
        let leads_there = self.path.len() > 1 && self.path[0].distance(goal) < 40.0;
        if !leads_there || self.path.last().is_some_and(|&next| !ground.is_clear(at, next) && next.distance(at) > 40.0)
        {
            self.path = find_path(&ground, at, goal, 20.0, 50_000).expect("there is a way to the goal");
            self.path.reverse();
        }
        (self.path.last().unwrap_or(&goal) - at, None)
    }

    fn steer(&mut self, play: &mut Play, way: Vec2) {
        let keys = Direction::of(way).map_or(IVec2::ZERO, Direction::step);
        for (action, along) in
            [(Action::Right, IVec2::X), (Action::Left, -IVec2::X), (Action::Down, IVec2::Y), (Action::Up, -IVec2::Y)]
        {
            match (self.keys.dot(along) > 0, keys.dot(along) > 0) {
                (false, true) => _ = play.hold(action),
                (true, false) => _ = play.release(action),
                _ => {}
            }
        }
        self.keys = keys;
    }
}

/// With `RECORD=1` set, this run is written to `playthrough.replay`.
#[test]
fn a_player_lights_the_beacons_and_fells_the_cairn() {
    let mut play = new_game();
    Player::default().play_until(&mut play, |play| play.game().quest.is_won());
    play.wait_until(|play| play.sees("The End")).wait(secs(3.0));
    let heard = play.take_sounds();
    for name in ["swing", "bow", "arrow_hit", "hit", "die", "cut", "bark", "kindle", "stomp", "roar", "victory"] {
        assert!(heard.contains(&format!("sound/{name}.ogg")), "no {name} was heard");
    }
    if std::env::var_os("RECORD").is_some() {
        play.replay().save(replay_path()).unwrap();
    }
    assert_eq!(play.press(Action::Confirm).wait(secs(2.0)).states()[0], "Title");
}

/// Whether it won at its first try, and the game as it stood then.
fn sloppy_run(seed: u64) -> (bool, Play) {
    let (mut play, mut player) = (new_game(), Player { sloppy: Some(Random::new(seed)), ..Player::default() });
    let is_dead = |play: &Play| play.game().zone.get(hero_id(play)).is_none();
    player.play_until(&mut play, |play| play.game().quest.is_won() || is_dead(play));
    (!is_dead(&play), play)
}

#[test]
fn a_slow_and_sloppy_player_wins_too() {
    let (has_won, play) = sloppy_run(1);
    assert!(has_won && play.game().time < secs(360.0).0, "{} ticks: {:?}", play.game().time, play.texts());
}

#[test]
fn the_playthrough_stops_on_the_ending() {
    let play = Playtest::replaying(game(), &Replay::load(replay_path()).unwrap());
    assert_eq!(play.top(), "Ending", "record it again: RECORD=1 cargo test --example wilds a_player");
}

#[test]
fn the_wilderness_has_its_plants_and_creatures_and_the_ember_keeps_to_the_hero() {
    let mut play = new_game();
    let zone = &play.game().zone;
    let count = |kinds: &str| zone.things().filter(|thing| kinds.split(' ').any(|kind| kind == thing.kind())).count();
    assert_eq!(zone.map().unwrap().size, uvec2(512, 512));
    assert_eq!(count("oak birch pine bush tuft flowers fern mushrooms bluebells"), 50_000);
    assert_eq!(count("glowfly hare murk wolf puffcap"), 5_000);

    let start = hero(&play).position();
    let at = hero(play.hold(Action::Down).hold(Action::Right).wait(secs(0.5))).position();
    let ember = play.game().zone.near(at, 20.0).find(|thing| thing.kind() == "ember").unwrap();
    assert!(at.distance(start) > 20.0 && (ember.position() - at).round() == vec2(-12.0, 1.0));
}

#[test]
fn a_game_saved_in_a_fight_is_small_and_goes_on_the_same_the_next_day() {
    let mut play = new_game();
    Player::default().play_until(&mut play, |play| play.game().quest.guards.len() == 2);
    play.wait(Ticks(8)).press(Action::Menu).choose("Save").press(Action::Confirm).wait(secs(1.0));
    let storage = play.context().storage.clone();
    let size = storage.read("slot-1.save").unwrap().unwrap().len();
    assert!(size < 40_000, "{size} bytes");
    let time = play.game().time + 300;
    let later = |play: &mut Play| ron::to_string(play.wait_until(|play| play.game().time == time).game()).unwrap();
    let first = later(play.press(Action::Cancel).choose("Resume"));
    drop(play);

    let mut next_day = Playtest::with_storage(game(), storage);
    next_day.choose("Continue").press(Action::Confirm).wait_until(|play| play.top() == "Wilds");
    assert!(later(&mut next_day) == first);
}

#[test]
fn wolves_forget_a_dead_hero_and_the_player_can_start_again() {
    let mut play = new_game();
    let (id, at, cx) = (hero_id(&play), hero(&play).position(), play.context_mut());
    cx.game.zone.hurt(id, Blow { damage: 11, knock_back: 0.0 }, at, &mut cx.random);
    let dog = cx.game.zone.find("dog").unwrap();
    cx.game.zone.despawn(dog);
    let wolf = cx.game.zone.spawn("wolf", at + vec2(0.0, 60.0)).unwrap();
    let is_hunting = |play: &Play| play.game().zone.get(wolf).unwrap().mind().unwrap().is_doing("Hunting");
    assert!(is_hunting(play.wait(Ticks(10))));
    play.wait_until(|play| play.game().zone.get(id).is_none());
    assert!(!is_hunting(play.wait(Ticks(10))));

    play.wait_until(|play| play.sees("Start again")).choose("Start again").wait(secs(2.0));
    assert_eq!((hero(&play).health(), hero(&play).position()), (12, at));
}

#[test]
fn check_finds_nothing() {
    tallgrass::tools::check(crate::game()).unwrap();
}

#[test]
fn a_monkey_finds_nothing() {
    let outing = tallgrass::tools::Monkey::new(super::game).seed(1).play(secs(30.0)).unwrap();
    assert!(outing.findings.is_empty(), "{outing}");
}
