use super::*;
use proptest::prelude::*;
use std::collections::{HashMap, VecDeque};
use tallgrass::field::{Balloon, Route};

fn with_habit(field: &mut Field, name: &str, habit: &str) -> CharacterId {
    let id = field.find(name).unwrap();
    field[id].become_like(Traits { habit: Some(habit.parse().unwrap()), ..Traits::default() });
    id
}

#[test]
fn steps_follow_one_another_with_no_gap() {
    let mut field = field(&["@...", "...."]);
    assert_eq!(walk(&mut field, "right 3, down, wait 0.5, speed 2, left"), 4 * 15 + 30 + 30);
    assert_eq!((field[HERO].cell(), field[HERO].facing), (ivec2(2, 1), Direction::Left));
}

#[test]
fn each_move_does_what_it_says() {
    use Direction::*;
    for (route, x, y, facing) in [
        ("forward 2", 2, 4, Down),
        ("back", 2, 1, Down),
        ("turn left, forward", 3, 2, Right),
        ("turn right turn around", 2, 2, Right),
        ("fixed_facing on, left, fixed_facing off", 1, 2, Down),
        ("toward a", 1, 2, Left),
        ("away 2 4", 2, 1, Up),
        ("face a", 2, 2, Left),
        ("face away a", 2, 2, Right),
        ("jump 2 -1", 4, 1, Right),
        ("jump, jump 99 0", 2, 2, Down),
        ("through on, to 4 4, face up", 4, 4, Up),
        ("right 0", 2, 2, Down),
    ] {
        let mut field = field(&[".....", "a....", "..@..", ".....", "....#"]);
        walk(&mut field, route);
        assert_eq!((field[HERO].cell(), field[HERO].facing), (ivec2(x, y), facing), "{route}");
    }
}

#[test]
fn a_blocked_move_is_skipped_after_a_second_and_the_rest_is_walked() {
    let mut field = field(&["@.#.", "..#."]);
    assert_eq!(walk(&mut field, "right 500, down"), 15 + 60 + 15);
    assert!(walk(&mut field, "to 3 0, left") <= 60 + 15);
    assert_eq!(field[HERO].cell(), ivec2(0, 1));
}

#[test]
fn a_walk_waits_for_someone_who_is_only_passing() {
    let mut field = field(&["@a.", "#.#"]);
    field.start_route(field.find("a").unwrap(), "wait 0.5, down".parse().unwrap()).unwrap();
    walk(&mut field, "right 2");
    assert_eq!(field[HERO].cell(), ivec2(2, 0));
}

#[test]
fn to_goes_round_walls_and_stops_facing_whoever_is_there() {
    let mut field = field(&["@#a", ".#.", "..."]);
    assert_eq!(walk(&mut field, "to a"), 5 * 15);
    assert_eq!((field[HERO].cell(), field[HERO].facing), (ivec2(2, 1), Direction::Up));
}

#[test]
fn to_finds_another_way_when_its_own_is_cut_and_uses_ice() {
    let mut field = field(&["@....", ".#a#.", "....."]);
    field.start_route(field.find("a").unwrap(), "up".parse().unwrap()).unwrap();
    walk(&mut field, "to 4 0");
    assert_eq!(field[HERO].cell(), ivec2(4, 0));

    let mut field = super::field(&["@___#", "#____", "##._#", "#####"]);
    assert_eq!(field.path(HERO, ivec2(2, 2)).unwrap(), [Direction::Right, Direction::Down, Direction::Left]);
    walk(&mut field, "to 2 2");
    assert_eq!(field[HERO].cell(), ivec2(2, 2));
}

#[test]
fn a_patrol_waits_at_whoever_is_in_its_way_and_keeps_its_beat() {
    let mut field = field(&["a.@.", "...."]);
    let guard = with_habit(&mut field, "a", "right 3, left 3");
    assert!(run(&mut field, 300).contains(&Happening::Bumped(guard, ivec2(2, 0))));
    field.place(HERO, ivec2(0, 1));
    let arrivals = run(&mut field, 8 * 15 + 1);
    assert_eq!(arrivals, [2, 3, 2, 1, 0, 1, 2, 3].map(|x| Happening::Arrived(guard, ivec2(x, 0))));
}

#[test]
fn a_habit_rests_after_each_step_and_one_that_takes_no_time_does_not_hang() {
    let mut field = field(&["a.........", "@b........"]);
    let walker = with_habit(&mut field, "a", "right");
    field[walker].traits.rest = secs(1.0);
    let dreamer = with_habit(&mut field, "b", "face left, balloon sleep");
    assert_eq!(run(&mut field, 3 * 75).len(), 3);
    assert_eq!(field[dreamer].balloon(), Some(Balloon::Sleep));
}

#[test]
fn a_wanderer_keeps_near_home_and_off_ledges() {
    let mut field = field(&["@......", ".......", "...a...", "vvvvvvv", "......."]);
    with_habit(&mut field, "a", "wander 1");
    let arrived = |it| if let Happening::Arrived(_, cell) = it { Some(cell.to_array()) } else { None };
    let cells: std::collections::BTreeSet<_> = run(&mut field, 30_000).into_iter().filter_map(arrived).collect();
    assert_eq!(Vec::from_iter(cells), [[2, 1], [2, 2], [3, 1], [3, 2], [4, 1], [4, 2]]);
}

#[test]
fn mistakes_in_a_route_are_named() {
    for (route, message) in [
        ("lefft 2", "there is no move `lefft`; did you mean `left`?"),
        ("left -2", "`left` in a route needs a whole number from 0 to 65535, not `-2`"),
        ("up, wait", "`wait` at the end of a route needs a number of seconds"),
        ("wait inf", "`wait` in a route needs a number of seconds, not `inf`"),
        ("to 3 door", "`to` in a route needs two whole numbers, not `door`"),
        ("through yes", "`through` in a route needs `on` or `off`, not `yes`"),
        ("speed 0", "a speed is 0.01 to 60 cells a second, and 0 is not"),
        ("balloon hart", "there is no balloon `hart`; did you mean `heart`?"),
        ("face heroo", "there is no character or spot `heroo`; did you mean `hero`?"),
        ("to 9 9", "the cell 9,9 is not on the map"),
    ] {
        let error = route.parse::<Route>().and_then(|route| field(&["@"]).start_route(HERO, route)).unwrap_err();
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn a_far_pocket_is_reached_over_a_ledge_and_a_far_counter_from_beside_it() {
    let mut rows = vec!["...................."; 14];
    rows.extend(["@#########......#v##", "..........#.....#.#.", ".........#=#....###."]);
    assert_eq!(field(&rows).path(HERO, ivec2(17, 15)).map(|path| path.len()), Some(19));
    assert_eq!(field(&rows).path(HERO, ivec2(19, 16)), None);
    assert_eq!(field(&rows).path(HERO, ivec2(10, 16)), None);
    rows[15] = "..........|.....#.#.";
    assert_eq!(field(&rows).path(HERO, ivec2(10, 16)).map(|path| path.len()), Some(11));
}

#[test]
fn a_character_of_any_size_is_in_just_the_cells_that_it_covers() {
    let mut field = field(&["...................."; 20]);
    for size in [ivec2(1, 2), ivec2(4, 4), ivec2(5, 1), ivec2(3, 17)] {
        let id = field.add(&size.to_string(), Character::new(ivec2(9, 9), Traits::default()).with_size(size)).unwrap();
        field.place(id, ivec2(3, 2));
        for cell in (0..400).map(|at| ivec2(at % 20, at / 20)) {
            let is_covered = cell.clamp(ivec2(3, 2), ivec2(2, 1) + size) == cell;
            assert_eq!(field.at(cell).filter(|&other| other == id).count(), usize::from(is_covered), "{size} {cell}");
        }
    }
}

/// The cells of six rows of six, with the hero and two others.
fn any_cells(tiles: &'static str) -> impl Strategy<Value = Vec<char>> {
    let letters = prop::collection::vec(prop::sample::select(Vec::from_iter(tiles.chars())), 33);
    letters.prop_map(|letters| [letters, vec!['@', 'a', 'b']].concat()).prop_shuffle()
}

fn field_of(cells: &[char]) -> Field {
    let rows: Vec<String> = cells.chunks(6).map(String::from_iter).collect();
    field(&Vec::from_iter(rows.iter().map(String::as_str)))
}

fn any_route() -> impl Strategy<Value = String> {
    let moves =
        "left 3|up|right 2|down 4|to a|to 2 3|toward b 9|away a 2|random 3|wander|jump 1 1|wait 0.1|speed 9|back";
    prop::collection::vec(prop::sample::select(Vec::from_iter(moves.split('|'))), 1..6).prop_map(|all| all.join(" "))
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn a_path_is_as_short_as_a_flood_finds(cells in any_cells(".....#|"), x in 0..6, y in 0..6) {
        let (field, goal) = (field_of(&cells), ivec2(x, y));
        prop_assume!(field.terrain.is_open(goal) && field.at(goal).next().is_none());
        let start = field[HERO].cell();
        let (mut distances, mut queue) = (HashMap::from([(start, 0)]), VecDeque::from([start]));
        while let Some(cell) = queue.pop_front() {
            for next in Direction::ALL.into_iter().filter_map(|way| field.landing(HERO, cell, way)) {
                if !distances.contains_key(&next) {
                    distances.insert(next, distances[&cell] + 1);
                    queue.push_back(next);
                }
            }
        }
        prop_assert_eq!(field.path(HERO, goal).map(|path| path.len()), distances.get(&goal).copied());
    }

    #[test]
    fn there_is_a_path_to_every_cell_that_ledges_lead_to(cells in any_cells(".....#|v>")) {
        let field = field_of(&cells);
        let steps = |&cell: &IVec2| Direction::ALL.map(|way| field.landing(HERO, cell, way)).into_iter().flatten();
        for goal in pathfinding::directed::bfs::bfs_reach(field[HERO].cell(), steps) {
            prop_assert!(field.path(HERO, goal).is_some());
        }
    }

    #[test]
    fn every_route_ends(cells in any_cells("....#|v>__"), route in any_route(), habit in any_route()) {
        let mut field = field_of(&cells);
        with_habit(&mut field, "a", &habit);
        with_habit(&mut field, "b", "away hero");
        walk(&mut field, &route);
        prop_assert!(field.terrain.contains(field[HERO].cell()) && !field[HERO].is_moving());
    }

    #[test]
    fn characters_saved_at_any_tick_go_on_the_same(
        cells in any_cells("....#|v>__"), route in any_route(), habit in any_route(), ticks in 0..200_u32,
    ) {
        let [mut field, mut loaded] = [(); 2].map(|()| field_of(&cells));
        for field in [&mut field, &mut loaded] {
            with_habit(field, "a", &habit);
        }
        field.start_route(HERO, route.parse().unwrap()).unwrap();
        run(&mut field, ticks);
        for id in field.ids() {
            loaded.restore(id, ron::from_str(&ron::to_string(&field[id]).unwrap()).unwrap());
        }
        prop_assert_eq!(run(&mut field, 300), run(&mut loaded, 300));
        prop_assert!(field.ids().all(|id| field.position(id) == loaded.position(id)));
    }
}
