use super::*;
use proptest::prelude::*;
use tallgrass::input::{Key, Pad, Stick};

fn tilted(x: f32, y: f32) -> Input {
    after([Event::Tilt(Stick::Left, vec2(x, y))])
}

#[test]
fn movement_grows_from_the_edge_of_the_dead_zone() {
    assert_eq!(tilted(0.14, -0.14).movement(), Vec2::ZERO);
    assert!(tilted(0.21, 0.0).movement().abs_diff_eq(vec2(0.013, 0.0), 0.001));
    assert!(tilted(0.575, 0.0).movement().abs_diff_eq(vec2(0.5, 0.0), 0.001));
    assert_eq!(tilted(0.0, -0.96).movement(), Vec2::NEG_Y);
    assert_eq!(tilted(f32::NAN, 1.0).movement(), Vec2::ZERO);
}

#[test]
fn keys_and_a_stick_together_are_no_faster() {
    let input = after([Event::Tilt(Stick::Left, Vec2::X), down(Key::KeyD), down(Pad::DPadDown)]);
    assert!(input.movement().abs_diff_eq(Vec2::ONE.normalize(), 1e-6));
}

#[test]
fn a_trembling_thumb_presses_once() {
    let mut play = play_presses();
    let at_the_threshold = [vec2(0.0, 0.52), vec2(0.0, 0.48)];
    let on_the_diagonal = [vec2(0.68, 0.72), vec2(0.72, 0.68)];
    for tilt in at_the_threshold.repeat(5).into_iter().chain(on_the_diagonal.repeat(5)) {
        play.tilt(tilt).wait(Ticks(1));
    }
    assert_eq!(*play.game(), ["Down"]);
    play.tilt(Vec2::X).wait(Ticks(1)).tilt(Vec2::ZERO).wait(Ticks(1)).tilt(Vec2::X).wait(Ticks(1));
    assert_eq!(*play.game(), ["Down", "Right", "Right"]);
}

#[test]
fn the_right_stick_walks_only_once_it_is_bound() {
    let mut input = after([Event::Tilt(Stick::Right, vec2(0.575, 0.0))]);
    assert_eq!(input.movement(), Vec2::ZERO);
    input.bind(Action::Right, Pad::RightStickRight);
    assert!(input.movement().abs_diff_eq(vec2(0.5, 0.0), 0.001));
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn a_stick_keeps_its_angle_and_steps_along_its_longer_axis(angle in 0.0..std::f32::consts::TAU, length in 0.75..1.5f32) {
        let way = Vec2::from_angle(angle);
        let input = tilted(way.x * length, way.y * length);
        prop_assert!(input.movement().length() <= 1.0001 && input.movement().normalize().abs_diff_eq(way, 1e-4));
        let step = match (way.x.abs() > way.y.abs(), way.x > 0.0, way.y > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        prop_assert_eq!(input.step(), Some(step));
    }
}
