use crate::stage::*;
use proptest::{prelude::*, test_runner::RngSeed};
use tallgrass::{action::Walls, ai::*, prelude::*};

fn walls(rows: &[impl AsRef<str>], objects: &str) -> Walls {
    Walls::new(&assets(&map(rows, objects), "", "").map("map.tmx").unwrap()).unwrap()
}

#[track_caller]
fn assert_near(found: Vec2, x: f32, y: f32) {
    assert!(found.distance(vec2(x, y)) < 0.1, "{found} is not {x}, {y}");
}

#[test]
fn a_body_slides_along_tiles_without_catching_on_their_seams() {
    let walls = walls(&["..........", "##########"], "");
    let end = (0..100).fold(vec2(8.0, 12.0), |at, _| walls.slide(at, 4.0, vec2(1.0, 1.0)));
    assert_near(end, 108.0, 12.0);
    assert_near(walls.slide(end, 4.0, vec2(1e30, 1e30)), 156.0, 12.0);
    assert_eq!(walls.slide(end, 4.0, vec2(f32::NAN, 1.0)), end);
}

#[test]
fn tile_shapes_follow_their_flips_and_deflect() {
    let walls = walls(&["....", "....", "./\\."], "");
    assert!(walls.is_free(vec2(19.0, 35.0), 1.0) && !walls.is_free(vec2(28.0, 44.0), 1.0));
    assert!(walls.is_free(vec2(45.0, 35.0), 1.0) && !walls.is_free(vec2(36.0, 44.0), 1.0));
    assert!(walls.slide(vec2(28.0, 20.0), 2.0, vec2(0.0, 25.0)).x < 24.0);
    assert!(walls.slide(vec2(36.0, 20.0), 2.0, vec2(0.0, 25.0)).x > 40.0);
}

#[test]
fn a_wall_on_one_side_of_a_cell_stops_both_ways() {
    let walls = walls(&[".|.."], "");
    assert_near(walls.slide(vec2(8.0, 8.0), 3.0, vec2(40.0, 0.0)), 29.0, 8.0);
    assert_near(walls.slide(vec2(56.0, 8.0), 3.0, vec2(-40.0, 0.0)), 35.0, 8.0);
}

#[test]
fn sight_crosses_what_is_low_and_feet_do_not() {
    let walls = walls(&[".~.#."], "");
    assert!(walls.sees(vec2(8.0, 8.0), vec2(40.0, 8.0)) && !walls.sees(vec2(8.0, 8.0), vec2(72.0, 8.0)));
    assert_near(walls.slide(vec2(8.0, 8.0), 4.0, vec2(40.0, 0.0)), 12.0, 8.0);
}

#[test]
fn a_path_goes_round_and_there_is_none_through_a_gap_too_narrow() {
    let walls = walls(&["..#..", "..#..", "..#..", ".....", "..#.."], "");
    let (from, goal) = (vec2(9.0, 7.0), vec2(71.0, 9.0));
    let path = find_path(&walls.for_walker(5.0), from, goal, 0.0, 100).unwrap();
    assert!(path.contains(&vec2(40.0, 56.0)) && path.last() == Some(&goal), "{path:?}");
    assert_eq!(find_path(&walls.for_walker(8.5), vec2(16.0, 16.0), vec2(64.0, 16.0), 0.0, 100), None);
    assert_eq!(find_path(&walls.for_walker(5.0), from, goal, 0.0, 3), None);
    let to_a_wall = find_path(&walls.for_walker(5.0), from, vec2(40.0, 24.0), 14.0, 100).unwrap();
    assert!(to_a_wall.last().unwrap().distance(vec2(40.0, 24.0)) < 14.01, "{to_a_wall:?}");
}

fn moves() -> impl Strategy<Value = Vec<Vec2>> {
    let a_move = (0.0..std::f32::consts::TAU, -2.0..5.0_f32, any::<bool>()).prop_map(|(angle, power, is_straight)| {
        let way = Vec2::from_angle(angle);
        (if is_straight { way.round() } else { way }) * 10_f32.powf(power)
    });
    prop::collection::vec(a_move, 1..20)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    /// The model is a flood fill: a body can only ever be in the cells that are joined to its first.
    #[test]
    fn no_speed_takes_a_body_into_or_through_tiles(
        mut solid in prop::collection::vec(prop::bool::weighted(0.4), 100), radius in 0.5..7.5_f32, moves in moves(),
    ) {
        solid[55] = false;
        let rows: Vec<String> = solid.chunks(10).map(|row| row.iter().map(|&solid| if solid { '#' } else { '.' }).collect()).collect();
        let is_open = |cell: &IVec2| cell.min_element() >= 0 && cell.max_element() < 10 && !solid[(cell.y * 10 + cell.x) as usize];
        let sides = |&cell: &IVec2| [IVec2::X, IVec2::Y, -IVec2::X, -IVec2::Y].map(|step| cell + step).into_iter().filter(is_open);
        let joined: Vec<_> = pathfinding::prelude::bfs_reach(ivec2(5, 5), sides).collect();
        let (walls, mut at) = (walls(&rows, ""), vec2(88.0, 88.0));
        for by in moves {
            at = walls.slide(at, radius, by);
            prop_assert!(joined.contains(&(at / 16.0).floor().as_ivec2()) && walls.is_free(at, radius - 0.05), "at {at}");
        }
    }

    /// The pen is a star of lines with no thickness and with sharp corners, far from the origin.
    #[test]
    fn no_speed_takes_a_body_out_of_a_pen(
        spokes in prop::collection::vec(25.0..150.0_f32, 6..16), radius in 0.0..10.0_f32, moves in moves(),
    ) {
        let turn = std::f32::consts::TAU / spokes.len() as f32;
        let corners = spokes.iter().chain(&spokes[..1]).zip(0..).map(|(&spoke, n)| Vec2::from_angle((n % spokes.len()) as f32 * turn) * spoke);
        let points = corners.map(|corner| format!("{},{}", corner.x, corner.y)).collect::<Vec<_>>().join(" ");
        let [pen, filled] = ["polyline", "polygon"].map(|shape| {
            let map = format!(r#"<map width="40" height="1" tilewidth="400" tileheight="400"><objectgroup>
                <object class="solid" x="15000" y="200"><{shape} points="{points}"/></object></objectgroup></map>"#);
            Walls::new(&assets(&map, "", "").map("map.tmx").unwrap()).unwrap()
        });
        let mut at = vec2(15_000.0, 200.0);
        for by in moves.into_iter().flat_map(|by| [by; 3]) {
            at = pen.slide(at, radius, by);
            prop_assert!(!filled.is_free(at, 0.0) && pen.is_free(at, radius - 0.05), "at {at}");
        }
    }
}
