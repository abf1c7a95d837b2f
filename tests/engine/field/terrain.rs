use super::*;
use Direction::{Down, Left, Right, Up};
use tallgrass::field::{Priority, Terrain};

#[test]
fn solid_tiles_counters_and_the_edge_stop_a_step_but_turn_the_walker() {
    let mut field = field(&["@#", "=."]);
    for way in [Left, Up, Right, Down] {
        assert!(!field.step(HERO, way, secs(0.25)));
        assert_eq!((field[HERO].cell(), field[HERO].facing), (IVec2::ZERO, way));
    }
}

#[test]
fn a_wall_on_one_side_blocks_both_ways_and_no_other_side() {
    let terrain = field(&["...", ".|.", "..."]).terrain;
    assert_eq!((terrain.passage(ivec2(1, 1), Right), terrain.passage(ivec2(2, 1), Left)), (None, None));
    for way in [Left, Up, Down] {
        assert_eq!(terrain.passage(ivec2(1, 1), way), Some(ivec2(1, 1) + way.step()));
        assert_eq!(terrain.passage(ivec2(1, 1) + way.step(), way.opposite()), Some(ivec2(1, 1)));
    }
}

#[test]
fn a_ledge_is_jumped_one_way_and_only_on_to_free_ground() {
    let field = field(&["@...", "vvv.", ".#a."]);
    assert_eq!([0, 1, 2].map(|x| field.landing(HERO, ivec2(x, 0), Down)), [Some(ivec2(0, 2)), None, None]);
    assert_eq!((field.landing(HERO, ivec2(0, 2), Up), field.landing(HERO, ivec2(3, 1), Left)), (None, None));
}

#[test]
fn ice_carries_a_walker_on_to_a_wall_or_to_firm_ground() {
    let mut field = field(&["@___..", "_.....", "_.....", "#....."]);
    walk(&mut field, "right");
    assert_eq!(field[HERO].cell(), ivec2(4, 0));
    walk(&mut field, "left, down");
    assert_eq!(field[HERO].cell(), ivec2(0, 2));
}

#[test]
fn a_bridge_hides_what_is_under_it_while_its_layer_is_on() {
    let mut terrain = Terrain::new(&map(&["#\"#"], &layer(&["BB "], ""))).unwrap();
    let read = |terrain: &Terrain| (terrain.is_open(ivec2(0, 0)), terrain.has(ivec2(1, 0), "grass"));
    assert_eq!((read(&terrain), terrain.is_open(ivec2(2, 0))), ((true, false), false));
    terrain.set_layer_on(1, false);
    assert_eq!(read(&terrain), (false, true));
}

#[test]
fn a_layer_gives_its_marks_to_its_tiles() {
    let walls = layer(&[". "], r#"<property name="solid" type="bool" value="true"/>"#);
    let terrain = Terrain::new(&map(&[".."], &walls)).unwrap();
    assert_eq!(
        [0, 1].map(|x| (terrain.is_open(ivec2(x, 0)), terrain.has(ivec2(x, 0), "solid"))),
        [(false, true), (true, false)]
    );
}

#[test]
fn a_mark_of_the_wrong_type_and_a_map_of_diamonds_are_refused() {
    let walls = format!("\n{}", layer(&["."], r#"<property name="solid" value="yes"/>"#));
    let error = Terrain::new(&map(&["."], &walls)).err().unwrap().to_string();
    assert!(error.starts_with("map.tmx:2: cannot read the property `solid`"), "{error}");
    let diamonds = tmx(&["."], "").replace("<map ", r#"<map orientation="isometric" "#);
    let error = Terrain::new(&files(&[("map.tmx", &diamonds)]).map("map.tmx").unwrap()).err().unwrap();
    assert_eq!(error.to_string(), "map.tmx:1: characters walk only on orthogonal maps");
}

#[test]
fn only_level_characters_who_are_not_through_are_in_the_way() {
    let mut field = field(&["@a"]);
    let other = field.find("a").unwrap();
    for (priority, through) in
        [Priority::Below, Priority::Level, Priority::Above].into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        field[other].become_like(Traits { priority, through, ..Traits::default() });
        assert_eq!(field.landing(HERO, IVec2::ZERO, Right).is_none(), priority == Priority::Level && !through);
    }
}

#[test]
fn objects_stand_at_their_feet_and_areas_cover_what_is_mostly_under_them() {
    let objects = r#"<objectgroup><object name="point" x="17" y="31"/><object name="tall" x="16" y="8" width="16" height="24"/>
        <object name="sloppy" x="14" y="18" width="35" height="13"/><object name="far" x="1e9" y="0"/></objectgroup>"#;
    let map = map(&["....", "...."], objects);
    let (terrain, object) = (Terrain::new(&map).unwrap(), |name| map.object(name).unwrap());
    assert_eq!(["point", "tall"].map(|name| terrain.cell_of(object(name))), [ivec2(1, 1); 2]);
    assert_eq!(terrain.area_of(object("point")), (ivec2(1, 1), ivec2(1, 1)));
    assert_eq!(terrain.area_of(object("sloppy")), (ivec2(1, 1), ivec2(2, 1)));
    assert!(!terrain.contains(terrain.cell_of(object("far"))));
}
