use crate::stage::*;
use tallgrass::{action::*, ai::*, prelude::*};

fn marchers() -> Brains {
    Brains::default().with("march", Tree::new(Node::action("march", |me: &mut Agent| me.walk(Vec2::X))))
}

const ANT: &str = r#""ant": (sheet: "box.png", feet: (0, 0), speed: 60, brain: "march"),
    "owl": (sheet: "box.png", speed: 60, brain: "march", always_awake: true),"#;

#[test]
fn only_what_reaches_into_the_view_acts_and_touching_is_not_enough() {
    let mut stage = Stage::new(&open_ground(30, ""), ANT, "", &marchers());
    stage.view = Rect::new(vec2(128.0, 128.0), vec2(64.0, 64.0));
    let places = [(120.0, false), (120.5, true), (191.5, true), (192.0, false)];
    for (along, acts) in places {
        for start in [vec2(along, 150.0), vec2(150.0, along)] {
            let ant = stage.spawn("ant", start.x, start.y);
            stage.run(1);
            assert_eq!(stage.at(ant) != start, acts, "at {start}");
        }
    }
    let [owl, ant] = ["owl", "ant"].map(|kind| stage.spawn(kind, 300.0, 300.0));
    for is_kept in [true, false] {
        stage.zone.keep_awake(ant, is_kept);
        stage.run(5);
    }
    assert_eq!([owl, ant].map(|id| stage.at(id).x), [310.0, 305.0]);
}

const WOOD: &str = r#""tree": (sheet: "box.png", radius: 3, solid: true, health: 1), "weed": (sheet: "fighter.ini", idle: "walk", radius: 1),
    "hero": (sheet: "box.png", radius: 4, speed: 600, health: 1),"#;
const SCATTER: &str = r#"(kind: "weed", count: 300, avoid: ["grass"]), (kind: "tree", count: 60, on: "grass", avoid: ["glade"], gap: 4),
    (kind: "weed", count: 20, on: "glade")"#;

fn wood(seed: u64, pond: &str) -> Stage {
    let rows = vec![format!("gggggggggg{pond}......"); 20];
    let glade = r#"<object class="glade" x="20" y="20" width="100" height="100"><ellipse/></object>"#;
    let mut zone = Zone::default();
    zone.open(&mut assets(&map(&rows, glade), WOOD, SCATTER), "zone.ron", &Brains::default(), seed).unwrap();
    Stage { zone, ..Stage::yard("") }
}

#[test]
fn scattering_keeps_to_its_region_and_clear_of_obstacles() {
    let stage = wood(1, "~~##");
    let [trees, weeds] =
        ["tree", "weed"].map(|kind| stage.all(kind).iter().map(|thing| thing.position()).collect::<Vec<_>>());
    assert_eq!((trees.len(), weeds.len()), (60, 320));
    let is_in_glade = |at: &&Vec2| at.distance(vec2(70.0, 70.0)) < 50.0;
    assert!(trees.iter().all(|tree| tree.x <= 153.0 && tree.distance(vec2(70.0, 70.0)) > 49.0));
    assert!(trees.iter().all(|tree| trees.iter().filter(|other| other.distance(*tree) < 10.0).count() == 1));
    assert_eq!(
        [weeds.iter().filter(is_in_glade).count(), weeds.iter().filter(|weed| weed.x >= 225.0).count()],
        [20, 300]
    );
}

#[test]
fn the_seed_decides_and_an_edit_moves_only_what_it_is_in_the_way_of() {
    let weeds = |stage: Stage| stage.all("weed").iter().map(|weed| (weed.id(), weed.position())).collect::<Vec<_>>();
    let [first, again, other, edited] =
        [(1, "...."), (1, "...."), (2, "...."), (1, "...#")].map(|(seed, pond)| weeds(wood(seed, pond)));
    assert_eq!(first, again);
    assert!(first.iter().zip(&other).filter(|(a, b)| a == b).count() < 3);
    assert!(first.iter().zip(&edited).all(|(a, b)| (a != b) == (208.0..=224.0).contains(&a.1.x)));
}

#[test]
fn a_solid_thing_blocks_until_it_is_gone_and_its_handle_never_names_another() {
    let mut stage = Stage::yard(WOOD);
    let [tree, hero] = [("tree", 100.0), ("hero", 50.0)].map(|(kind, x)| stage.spawn(kind, x, 50.0));
    stage.walk(hero, Vec2::X, 10);
    assert_eq!(stage.at(hero).round(), vec2(93.0, 50.0));
    stage.zone.despawn(tree);
    stage.walk(hero, Vec2::X, 2);
    let heir = stage.spawn("tree", 100.0, 90.0);
    stage.zone.despawn(tree);
    assert_eq!(stage.at(hero).x.round(), 113.0);
    assert!(
        stage.zone.get(tree).is_none() && stage.zone.get(heir).is_some() && stage.zone.place(tree, Vec2::ZERO).is_err()
    );
    assert_eq!(stage.zone.near(vec2(100.0, 60.0), 30.0).map(Thing::id).collect::<Vec<_>>(), [hero, heir]);
}

#[test]
fn areas_report_who_enters_and_leaves() {
    let objects =
        r#"<object name="hero" class="hero" x="20" y="50"/><object name="cave" x="45" y="0" width="30" height="99"/>"#;
    let mut stage = Stage::new(&open_ground(9, objects), WOOD, "", &Brains::default());
    let (thing, area) = (stage.zone.find("hero").unwrap(), std::rc::Rc::<str>::from("cave"));
    assert_eq!(stage.walk(thing, Vec2::X, 2), []);
    assert_eq!(stage.walk(thing, Vec2::X, 3), [Happening::Entered { thing, area: area.clone() }]);
    assert_eq!(stage.zone.areas_at(stage.at(thing)).collect::<Vec<_>>(), ["cave"]);
    assert_eq!(stage.walk(thing, Vec2::X, 1), [Happening::Left { thing, area }]);
}

#[test]
fn attached_things_keep_their_offset_without_lag_and_outlive_their_anchor() {
    let mut stage = Stage::yard(WOOD);
    let [tail, lamp, hero] =
        [("weed", 30.0), ("weed", 40.0), ("hero", 50.0)].map(|(kind, x)| stage.spawn(kind, x, 50.0));
    stage.zone.attach(tail, lamp).and(stage.zone.attach(lamp, hero)).unwrap();
    assert!(stage.zone.attach(hero, hero).is_err() && stage.zone.attach(hero, tail).is_err());
    stage.walk(hero, Vec2::Y, 1);
    assert_eq!([tail, lamp].map(|id| stage.at(id)), [vec2(30.0, 60.0), vec2(40.0, 60.0)]);
    stage.zone.despawn(hero);
    assert!(stage.zone.attach(lamp, hero).is_err());
    stage.zone.place(lamp, vec2(90.0, 90.0)).unwrap();
    stage.run(1);
    assert_eq!([tail, lamp].map(|id| stage.at(id)), [vec2(80.0, 90.0), vec2(90.0, 90.0)]);
}

#[test]
fn only_things_near_the_screen_have_actors_and_untouched_ones_are_not_saved() {
    let map = open_ground(200, r#"<object name="hero" class="hero" x="300" y="1000"/>"#);
    let mut stage = Stage::new(&map, WOOD, r#"(kind: "weed", count: 10000)"#, &Brains::default());
    let (mut scene, mut audio, hero) = (Scene::default(), Default::default(), stage.zone.find("hero").unwrap());
    let mut view = ZoneView::spawn(&mut scene, &stage.zone, hero);
    for _ in 0..10 {
        stage.walk(hero, Vec2::X, 7);
        view.show(&stage.zone, &mut scene, &mut audio);
        scene.update().unwrap();
        assert_eq!((view.area().center(), view.area().size()), (stage.at(hero).round(), scene.size()));
        assert!(scene.actor(view.camera()).descendants().count() < 400);
        for thing in stage.zone.things().filter(|thing| thing.bounds().overlaps(view.area())) {
            assert_eq!(scene.actor(view.actor(thing.id()).unwrap()).bounds(), Some(thing.bounds()));
        }
    }
    assert!(stage.saved().len() < 200, "{}", stage.saved());
}

#[test]
fn an_untouched_thing_animates_by_the_clock_and_a_puff_goes_with_its_animation() {
    let kinds = r#""reed": (sheet: "fighter.ini", idle: "sway"), "puff": (sheet: "fighter.ini", idle: "burst")"#;
    let map = open_ground(9, r#"<object name="reed" class="reed" x="50" y="50"/>"#);
    let mut stage = Stage::new(&map, kinds, "", &Brains::default());
    let (reed, puff) = (stage.zone.find("reed").unwrap(), stage.spawn("puff", 9.0, 9.0));
    let (mut scene, mut audio) = (Scene::default(), Default::default());
    let mut view = ZoneView::spawn(&mut scene, &stage.zone, reed);
    let (mut full_frames, mut puff_ticks) = (0, 0);
    for _ in 0..48 {
        stage.run(1);
        view.show(&stage.zone, &mut scene, &mut audio);
        let Shape::Sprite(image) = scene.actor(view.actor(reed).unwrap()).shape() else { panic!("no sprite") };
        full_frames += u32::from(image.pixel(UVec2::ZERO).a > 0);
        puff_ticks += u32::from(view.actor(puff).is_some());
    }
    assert_eq!((full_frames, puff_ticks), (36, 12));
}

#[test]
fn a_scatter_finds_a_small_region_of_a_large_map() {
    let mut rows = vec![".".repeat(200); 200];
    rows[150].replace_range(70..71, "g");
    let dens = [9, 3000].map(|at| format!(r#"<object class="den" x="{at}" y="{at}" width="9" height="9"/>"#)).concat();
    let scatter = r#"(kind: "weed", count: 30, on: "grass"), (kind: "hero", count: 30, on: "den")"#;
    let stage = Stage::new(&map(&rows, &dens), WOOD, scatter, &Brains::default());
    assert!(stage.all("weed").iter().all(|weed| (weed.position() / 16.0).floor() == vec2(70.0, 150.0)));
    assert!((5..25).contains(&stage.zone.near(Vec2::ZERO, 30.0).count()));
}

#[test]
fn a_see_through_thing_fades_while_it_hides_the_one_followed() {
    let mut stage = Stage::yard(r#""oak": (sheet: "ring.png", see_through: true), "hero": (sheet: "box.png")"#);
    let (oak, hero) = (stage.spawn("oak", 50.0, 50.0), stage.spawn("hero", 9.0, 9.0));
    let (mut scene, mut audio) = (Scene::default(), Default::default());
    let mut view = ZoneView::spawn(&mut scene, &stage.zone, hero);
    let opacities = [45.0, 52.0, 20.0].map(|y| {
        stage.zone.place(hero, vec2(50.0, y)).unwrap();
        (0..20).for_each(|_| view.show(&stage.zone, &mut scene, &mut audio));
        scene.actor(view.actor(oak).unwrap()).opacity()
    });
    assert_eq!(opacities, [0.5, 1.0, 1.0]);
}
