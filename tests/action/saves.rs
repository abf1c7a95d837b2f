use crate::{brains::*, stage::*};
use tallgrass::{
    action::*,
    prelude::*,
    save::{Saves, Slot},
    testing::Playtest,
};

const HERD: &str = r#"(kind: "tree", count: 80), (kind: "wolf", count: 12), (kind: "hare", count: 60)"#;

fn load(saved: &str, map: &str, kinds: &str, scatter: &str) -> Stage {
    let mut zone: Zone = ron::from_str(saved).unwrap();
    assert_eq!(ron::to_string(&zone).unwrap(), saved, "one that is not yet open is saved as it came");
    zone.open(&mut assets(map, kinds, scatter), "zone.ron", &brains(), 99).unwrap();
    Stage { zone, ..Stage::yard("") }
}

#[test]
fn a_loaded_zone_goes_on_exactly_as_the_first_does() {
    let map = open_ground(25, "");
    let mut stage = Stage::new(&map, BEASTS, HERD, &brains());
    let mut deaths = 0;
    for _ in 0..12 {
        let mut loaded = Stage { random: stage.random.clone(), ..load(&stage.saved(), &map, BEASTS, HERD) };
        let happenings = stage.run(67);
        assert_eq!(loaded.run(67), happenings);
        assert_eq!(loaded.saved(), stage.saved());
        deaths += happenings.iter().filter(|happening| matches!(happening, Happening::Died { .. })).count();
    }
    assert!(deaths > 5 && stage.all("hare").len() == 60 - deaths, "{deaths}");
}

#[test]
fn a_save_outlives_edits_to_the_map_and_the_kinds() {
    let objects = |x: u32, last: &str| {
        let names = [("chief", "wolf"), ("dead", "decoy"), ("post", "decoy"), ("odd", last)];
        names.map(|(name, class)| format!(r#"<object name="{name}" class="{class}" x="{x}" y="8"/>"#)).concat()
    };
    let mut stage = Stage::new(&map(&["......"], &objects(8, "decoy")), BEASTS, "", &brains());
    let [chief, dead, post, odd] = ["chief", "dead", "post", "odd"].map(|name| stage.zone.find(name).unwrap());
    let scarecrow = stage.spawn("scarecrow", 90.0, 8.0);
    stage.zone.place(chief, vec2(52.0, 8.0)).unwrap();
    stage.thing(chief).start("jab").unwrap();
    stage.zone.despawn(dead);
    for id in [chief, post, odd] {
        stage.zone.hurt(id, Blow { damage: 1, knock_back: 0.0 }, Vec2::ZERO, &mut stage.random);
    }

    let kinds =
        BEASTS.replace("health: 5", "health: 50").replace("scarecrow", "statue").replace("\"jab\": (", "\"poke\": (");
    let mut loaded = load(&stage.saved(), &map(&["...#.."], &objects(20, "tree")), &kinds, "");
    assert!(loaded.zone.get(dead).is_none() && loaded.zone.get(scarecrow).is_none());
    assert_eq!((loaded.at(post).x, loaded.thing(post).health()), (20.0, 1));
    assert_eq!(loaded.thing(odd).kind(), "tree");
    assert_eq!((loaded.at(chief).x, loaded.thing(chief).health(), loaded.thing(chief).is_busy()), (44.0, 49, false));
    assert_ne!(loaded.spawn("statue", 90.0, 8.0), scarecrow);
}

#[test]
fn opening_again_keeps_what_has_happened_and_a_failure_changes_nothing() {
    let map = open_ground(25, "");
    let mut stage = Stage::new(&map, BEASTS, HERD, &brains());
    stage.run(200);
    let (before, count) = (stage.saved(), stage.zone.things().count());
    for kinds in ["oops", BEASTS] {
        let result = stage.zone.open(&mut assets(&map, kinds, HERD), "zone.ron", &brains(), 5);
        assert_eq!(
            (result.is_ok(), stage.saved(), stage.zone.things().count()),
            (kinds == BEASTS, before.clone(), count)
        );
    }
}

#[test]
fn a_death_that_no_tick_has_reported_yet_is_saved() {
    let map = open_ground(9, "");
    let mut stage = Stage::new(&map, BEASTS, "", &brains());
    let decoy = stage.spawn("decoy", 9.0, 9.0);
    stage.zone.hurt(decoy, Blow { damage: 9, knock_back: 0.0 }, Vec2::ZERO, &mut stage.random);
    let happenings = load(&stage.saved(), &map, BEASTS, "").run(1);
    assert_eq!((happenings.len(), happenings), (2, stage.run(1)));
}

/// An earlier release wrote the file. If this fails, so do players' saves: mend the code, and never the file.
#[test]
fn a_stored_zone_opens_whole() {
    #[derive(Default)]
    struct Blank;

    impl State<Zone> for Blank {}

    let objects = [("chief", "wolf", 40), ("dead", "decoy", 300), ("post", "decoy", 100), ("doe", "hare", 280)];
    let objects = objects.map(|(name, class, x)| format!(r#"<object name="{name}" class="{class}" x="{x}" y="40"/>"#));
    let (map, scatter) = (open_ground(20, &objects.concat()), r#"(kind: "tree", count: 3)"#);
    let mut play = Playtest::new(App::new(Blank).saves(Saves::resuming(Blank::default)));
    play.context().storage.write("auto.save", include_bytes!("fixtures/format-1-zone.save")).unwrap();
    play.context_mut().load(Slot::Auto).unwrap();
    let mut zone = std::mem::take(&mut play.wait(Ticks(1)).context_mut().game);
    zone.open(&mut assets(&map, BEASTS, scatter), "zone.ron", &brains(), 99).unwrap();
    let mut stage = Stage { zone, ..Stage::yard("") };
    let [chief, dead, post, doe] = ["chief", "dead", "post", "doe"].map(|name| stage.zone.find(name).unwrap());
    assert!(stage.zone.get(dead).is_none() && stage.at(post) == vec2(100.0, 40.0));
    assert_eq!((stage.thing(chief).health(), stage.thing(chief).home()), (3, vec2(40.0, 40.0)));
    assert_eq!(stage.thing(chief).mind().unwrap().to_string(), "Hunt > Chase");
    let first_seed = Stage::new(&map, BEASTS, scatter, &brains());
    let trees = |stage: &Stage| Vec::from_iter(stage.all("tree").iter().map(|tree| tree.position()));
    assert_eq!(trees(&stage), trees(&first_seed));

    let bone = stage.all("bone")[0].id();
    stage.run(130);
    assert!((stage.at(bone) - stage.at(doe)).abs_diff_eq(vec2(4.0, -10.0), 0.01) && stage.zone.get(post).is_none());
    stage.run(10);
    assert!(stage.zone.get(bone).is_none(), "it had lived for 45 of its 180 ticks");
}
