use crate::stage::*;
use tallgrass::{action::*, prelude::*};

const DUMMY: &str = r#""dummy": (sheet: "box.png", feet: (0, 0), team: "blue", health: 9),"#;

/// Where a `striker` at 100,100 hits a `victim` that is `offset` from it.
fn contact(striker: &str, victim: &str, offset: Vec2) -> Option<Vec2> {
    let mut stage = Stage::yard(&format!(
        r#""a": ({striker}, feet: (0, 0), team: "red", blow: (damage: 1)), "b": ({victim}, feet: (0, 0), team: "blue", health: 9)"#
    ));
    stage.spawn("a", 100.0, 100.0);
    stage.spawn("b", 100.0 + offset.x, 100.0 + offset.y);
    hits(&stage.run(1)).first().map(|&(_, point)| point - 100.0)
}

#[test]
fn a_blow_lands_only_where_solid_pixels_overlap() {
    let [ring, solid] = [r#"sheet: "ring.png""#, r#"sheet: "box.png""#];
    assert_eq!(contact(ring, solid, vec2(4.0, 4.0)), None, "inside the hollow");
    assert_eq!(contact(ring, solid, vec2(16.0, 4.0)), None, "touching");
    assert_eq!(contact(ring, solid, vec2(15.0, 15.0)), Some(vec2(15.5, 15.5)));
    assert_eq!(contact(&format!(r##"{solid}, color_key: "#ffffff""##), solid, Vec2::ZERO), None);
}

#[test]
fn masks_and_slices_stand_in_for_the_picture() {
    let [masked, sliced, dot] =
        [r#"sheet: "fighter.ini", idle: "poke""#, r#"sheet: "sliced.json""#, r#"sheet: "dot.png""#];
    assert_eq!(contact(masked, dot, vec2(6.0, 7.0)), None);
    assert_eq!(contact(masked, dot, vec2(7.0, 7.0)), Some(vec2(7.5, 7.5)));
    assert_eq!(contact(dot, masked, vec2(-3.0, -3.0)), None);
    assert_eq!(contact(sliced, dot, vec2(4.0, 3.0)), None);
    assert_eq!(contact(sliced, dot, vec2(17.0, 3.0)), Some(vec2(17.5, 3.5)));
    assert_eq!(contact(dot, sliced, vec2(-3.0, -6.0)), None);
    assert_eq!(contact(dot, sliced, vec2(-1.0, -6.0)), Some(vec2(0.5, 0.5)));
}

#[test]
fn a_move_strikes_from_its_step_and_hits_each_victim_once() {
    let fighter = r#""fighter": (sheet: "fighter.ini", feet: (0, 0), speed: 60, team: "red",
        moves: {"jab": (step: 1, frame_time: 0.5, blow: (damage: 2))}),"#;
    let mut stage = Stage::yard(&[fighter, DUMMY].concat());
    let [me, first, second] =
        [("fighter", 100.0), ("dummy", 104.0), ("dummy", 95.0)].map(|(kind, x)| stage.spawn(kind, x, 100.0));
    assert_eq!([(); 2].map(|()| stage.thing(me).start("jab")), [Ok(true), Ok(false)]);
    assert_eq!(stage.walk(me, Vec2::X, 29), []);
    let happenings = stage.walk(me, Vec2::X, 61);
    assert_eq!(hits(&happenings).iter().map(|hit| hit.0).collect::<Vec<_>>(), [first, second]);
    assert!(happenings.contains(&Happening::Performed { thing: me, name: "jab".into() }));
    assert_eq!((stage.thing(first).health(), stage.thing(me).is_busy(), stage.at(me).x), (7, false, 100.0));
}

#[test]
fn a_wall_stops_a_blow_and_a_pick_up_but_water_does_not() {
    let kinds = r#""lancer": (sheet: "sliced.json", feet: (0, 0), radius: 9, team: "red", blow: (damage: 1), collects: ["coin"]),
        "target": (sheet: "box.png", feet: (4, 0), team: "blue", health: 9), "coin": (radius: 9)"#;
    let cases =
        [("...", 32.5, true), (".~.", 32.5, true), (".#.", 32.5, false), ("|..", 32.5, false), (".#.", 32.0, true)];
    for (row, x, is_reached) in cases {
        let mut stage = Stage::new(&map(&[row, row], ""), kinds, "", &Brains::default());
        let [_, _, coin] = [("lancer", 15.0), ("target", x), ("coin", x)].map(|(it, x)| stage.spawn(it, x, 8.0));
        assert_eq!((hits(&stage.run(1)).len() == 1, stage.zone.get(coin).is_none()), (is_reached, is_reached), "{row}");
    }
}

#[test]
fn a_touch_spares_friends_and_waits_out_invulnerability() {
    let mut stage = Stage::yard(
        r#""thorn": (sheet: "box.png", team: "red", blow: (damage: 1)), "friend": (sheet: "box.png", team: "red", health: 1),
        "foe": (sheet: "box.png", team: "blue", health: 3, invulnerable: 1, drops: {"coin": 1, "friend": 0}), "coin": ()"#,
    );
    let [thorn, friend, foe] = ["thorn", "friend", "foe"].map(|kind| stage.spawn(kind, 50.0, 50.0));
    assert_eq!([60, 60].map(|ticks| hits(&stage.run(ticks)).len()), [1, 1]);
    assert_eq!(stage.run(1)[1], Happening::Died { thing: foe, kind: "foe".into(), by: thorn });
    assert!(stage.zone.get(foe).is_none() && stage.zone.get(friend).is_some());
    assert_eq!((stage.all("coin").len(), stage.all("friend").len()), (1, 1));
}

#[test]
fn knock_back_goes_its_distance_stops_at_walls_and_spares_the_steady() {
    let kinds =
        r#""light": (radius: 4, speed: 60, health: 9), "heavy": (radius: 4, speed: 60, health: 9, steady: true)"#;
    let mut stage = Stage::yard(kinds);
    let things = [("light", 100.0), ("light", 300.0), ("heavy", 200.0)].map(|(kind, x)| stage.spawn(kind, x, 50.0));
    for id in things {
        let blow = Blow { damage: 1, knock_back: 40.0 };
        assert_eq!([(); 2].map(|()| stage.zone.hurt(id, blow, vec2(0.0, 50.0), &mut stage.random)), [true, false]);
    }
    assert_eq!(hits(&stage.walk(things[0], Vec2::Y, 10)).len(), 3);
    stage.run(30);
    assert_eq!(things.map(|id| stage.at(id).round()), [vec2(140.0, 50.0), vec2(316.0, 50.0), vec2(200.0, 50.0)]);
}

#[test]
fn a_projectile_of_any_speed_crosses_water_and_hits_the_first_in_its_way() {
    for (speed, pierces) in [(60, false), (10_000, false), (10_000, true)] {
        let kinds = format!(
            r#""archer": (sheet: "fighter.ini", team: "red", moves: {{"jab": (launch: "dart")}}),
            "dart": (sheet: "dot.png", feet: (0, 0), flies: true, pierces: {pierces}, speed: {speed}, life: 9, team: "red", blow: (damage: 1)),
            {DUMMY}"#
        );
        let mut stage = Stage::new(&map(&["..~....#.."], ""), &kinds, "", &Brains::default());
        let archer = stage.spawn("archer", 8.0, 8.0);
        let dummies = [60.0, 90.0, 140.0].map(|x| stage.spawn("dummy", x, 4.0));
        stage.thing(archer).face(Vec2::X);
        stage.thing(archer).start("jab").unwrap();
        let happenings = stage.run(200);
        assert!(matches!(happenings[1], Happening::Hit { by, .. } if by == archer));
        assert_eq!(dummies.map(|id| stage.thing(id).health()), [8, if pierces { 8 } else { 9 }, 9]);
        assert!(stage.all("dart").is_empty());
    }
}

#[test]
fn a_move_can_fan_out_dash_and_dodge() {
    let mut stage = Stage::yard(
        r#""boss": (sheet: "fighter.ini", health: 1, moves: {"jab": (launch: "shot", count: 3, spread: 1.5708, dash: 100, invulnerable: true)}),
        "shot": (flies: true, speed: 60, life: 0.5)"#,
    );
    let boss = stage.spawn("boss", 100.0, 100.0);
    stage.thing(boss).start("jab").unwrap();
    assert!(stage.thing(boss).is_invulnerable());
    stage.run(21);
    let shots: Vec<_> = stage.all("shot").iter().map(|shot| shot.position().round()).collect();
    assert_eq!(shots, [vec2(120.0, 100.0), vec2(100.0, 120.0), vec2(80.0, 100.0)]);
    assert_eq!((stage.at(boss).round(), stage.thing(boss).is_invulnerable()), (vec2(100.0, 130.0), false));
    stage.run(11);
    assert!(stage.all("shot").is_empty());
}

#[test]
fn a_pick_up_goes_to_one_who_collects_it_and_heals_no_more_than_was_lost() {
    let mut stage = Stage::yard(
        r#""hero": (radius: 4, speed: 60, health: 5, collects: ["heart"]), "dog": (radius: 4, speed: 60), "heart": (radius: 2, heals: 3)"#,
    );
    let [hero, _, heart] = [("hero", 50.0), ("dog", 70.0), ("heart", 70.0)].map(|(kind, x)| stage.spawn(kind, x, 50.0));
    stage.zone.hurt(hero, Blow { damage: 2, knock_back: 0.0 }, Vec2::ZERO, &mut stage.random);
    stage.walk(hero, Vec2::X, 13);
    assert_eq!(stage.walk(hero, Vec2::X, 2), [Happening::Collected { thing: heart, kind: "heart".into(), by: hero }]);
    assert_eq!((stage.thing(hero).health(), stage.zone.get(heart).is_none()), (5, true));
}

#[test]
fn sparks_fly_from_the_point_of_contact_once() {
    let mut stage = Stage::yard(
        r#""thorn": (sheet: "dot.png", feet: (0, 0), team: "red", blow: (damage: 1)),
        "foe": (sheet: "box.png", feet: (0, 0), team: "blue", health: 3, on_hit: (particles: "sparks.ron"))"#,
    );
    let (foe, _) = (stage.spawn("foe", 50.0, 50.0), stage.spawn("thorn", 57.0, 52.0));
    let (mut scene, mut audio) = (Scene::default(), Default::default());
    let mut view = ZoneView::spawn(&mut scene, &stage.zone, foe);
    stage.run(1);
    (0..2).for_each(|_| view.show(&stage.zone, &mut scene, &mut audio));
    let actors = scene.actor(view.camera()).descendants().map(|id| scene.actor(id));
    let sparks: Vec<_> =
        actors.filter(|actor| matches!(actor.shape(), Shape::Particles(_))).map(|actor| actor.position()).collect();
    assert_eq!((sparks, scene.actor(view.actor(foe).unwrap()).flash()), (vec![vec2(57.5, 52.5)], 1.0));
}

#[test]
fn a_step_of_a_single_tick_strikes_and_none_strikes_before_it_is_performed() {
    let kinds = r#""a": (sheet: "fighter.ini", feet: (0, 0), team: "red", moves: {
            "idle": (frame_time: 0.01, blow: (damage: 1)), "jab": (step: 2, blow: (damage: 1)), "sway": (launch: "flick")}),
        "flick": (sheet: "flick.ini", feet: (0, 0), team: "red", blow: (damage: 1)),"#;
    for a_move in ["idle", "jab", "sway"] {
        let mut stage = Stage::yard(&[kinds, DUMMY].concat());
        let (me, _) = (stage.spawn("a", 100.0, 100.0), stage.spawn("dummy", 96.0, 96.0));
        stage.thing(me).start(a_move).unwrap();
        let first = (0..30).map(|_| stage.run(1)).find(|happenings| !happenings.is_empty()).unwrap();
        assert!(matches!(first[..], [Happening::Performed { .. }, Happening::Hit { .. }]), "{a_move}: {first:?}");
    }
}

#[test]
fn one_who_is_struck_out_of_view_recovers() {
    let mut stage = Stage::yard(DUMMY);
    let dummy = stage.spawn("dummy", 300.0, 300.0);
    stage.view = Rect::new(Vec2::ZERO, Vec2::ONE);
    for _ in 0..2 {
        assert!(stage.zone.hurt(dummy, Blow { damage: 1, knock_back: 0.0 }, Vec2::ZERO, &mut stage.random));
        stage.run(10);
    }
}

#[test]
fn the_shards_of_a_bomb_are_its_throwers_and_a_summoned_creature_strikes_for_itself() {
    let kinds = r#""mage": (sheet: "fighter.ini", moves: {"jab": (launch: "bomb"), "poke": (launch: "imp")}),
        "bomb": (sheet: "fighter.ini", flies: true, moves: {"jab": (launch: "shard")}),
        "shard": (sheet: "box.png", flies: true, team: "red", blow: (damage: 1)),
        "imp": (sheet: "box.png", speed: 9, health: 1, team: "red", blow: (damage: 1)),"#;
    for (a_move, culprit) in [("jab", "mage"), ("poke", "imp")] {
        let mut stage = Stage::yard(&[kinds, DUMMY].concat());
        let (mage, _) = (stage.spawn("mage", 100.0, 100.0), stage.spawn("dummy", 96.0, 96.0));
        stage.thing(mage).start(a_move).unwrap();
        let mut happenings = stage.run(1);
        let bomb = stage.all("bomb").first().map(|bomb| bomb.id());
        bomb.into_iter().for_each(|bomb| _ = stage.thing(bomb).start("jab"));
        happenings.extend(stage.run(3));
        let Some(Happening::Hit { by, .. }) = happenings.pop() else { panic!("{a_move} hit nobody") };
        assert_eq!(stage.thing(by).kind(), culprit);
    }
}

#[test]
fn an_assisted_move_turns_to_a_creature_ahead_and_not_to_a_plant_or_one_aside() {
    let kinds = r#""archer": (sheet: "fighter.ini", team: "red", moves: {"jab": (assist: (range: 99, angle: 0.7))}),
        "hare": (team: "blue", health: 1, speed: 9),"#;
    let mut stage = Stage::yard(&[kinds, DUMMY].concat());
    let places = [("archer", 100.0, 100.0), ("dummy", 99.0, 110.0), ("hare", 80.0, 110.0), ("hare", 130.0, 140.0)];
    let [archer, ..] = places.map(|(kind, x, y)| stage.spawn(kind, x, y));
    stage.thing(archer).start("jab").unwrap();
    stage.run(1);
    assert_eq!((stage.thing(archer).aim() * 50.0).round(), vec2(30.0, 40.0));
}

#[test]
fn gentle_effects_soften_the_flash_of_a_hit_and_stop_the_blinking() {
    struct Idle;
    impl State<()> for Idle {}

    let looks = |is_gentle| {
        let mut play = tallgrass::testing::Playtest::new(App::new(Idle));
        play.context_mut().settings.gentle_effects = is_gentle;
        let cx = play.wait(Ticks(1)).context_mut();
        let mut stage = Stage::yard(r#""hero": (sheet: "box.png", health: 9, invulnerable: 1)"#);
        let hero = stage.spawn("hero", 50.0, 50.0);
        let mut view = ZoneView::spawn(&mut cx.scene, &stage.zone, hero);
        stage.zone.hurt(hero, Blow::default(), Vec2::ZERO, &mut stage.random);
        let look = |_| {
            view.show(&stage.zone, &mut cx.scene, &mut cx.audio);
            stage.run(1);
            let actor = cx.scene.actor(view.actor(hero).unwrap());
            (actor.flash(), actor.opacity())
        };
        let looks: Vec<_> = (0..70).map(look).collect();
        (looks[0].0, looks.windows(2).filter(|pair| pair[0].1 != pair[1].1).count())
    };
    assert!(looks(false).0 == 1.0 && looks(false).1 > 10);
    assert_eq!(looks(true), (0.25, 2));
}
