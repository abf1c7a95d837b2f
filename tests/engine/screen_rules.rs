//! The numbers of the screen's effects, awaiting them, and saving them.

use crate::seeded;
use proptest::prelude::*;
use tallgrass::{prelude::*, screen::Screen, testing::Playtest};

fn run(screen: &mut Screen, ticks: u32) {
    let mut random = Random::new(1);
    (0..ticks).for_each(|_| screen.update(&mut random));
}

#[test]
fn a_change_is_linear_and_carries_on_from_where_it_was_interrupted() {
    let mut screen = Screen::default();
    screen.fade_out(Color::BLACK, Ticks(60));
    run(&mut screen, 2);
    assert_eq!(screen.brightness(), 246.5);
    screen.fade_in(Ticks(2));
    run(&mut screen, 1);
    assert_eq!((screen.brightness(), screen.is_fading()), (250.75, true));
    run(&mut screen, 1);
    assert_eq!((screen.brightness(), screen.is_fading()), (255.0, false));
}

#[test]
fn a_duration_of_zero_jumps_to_the_end() {
    let (mut screen, to) = (Screen::default(), Placement { opacity: 0.5, ..Placement::centered(vec2(9.0, 7.0)) });
    screen.show_picture(1, "a.png", Placement::default());
    screen.move_picture(1, Placement::at(vec2(90.0, 0.0)), Ticks(9));
    screen.fade_out(Color::BLACK, Ticks(9));
    run(&mut screen, 3);
    screen.fade_out(Color::BLACK, Ticks(0));
    screen.flash(Color::WHITE, Ticks(0));
    screen.move_picture(1, to, Ticks(0));
    for _ in 0..2 {
        assert_eq!((screen.brightness(), screen.flash_alpha(), screen.picture(1).unwrap().placement()), (0.0, 0.0, to));
        run(&mut screen, 3);
    }
    screen.fade_in(Ticks(0));
    assert_eq!(screen.brightness(), 255.0);
}

#[test]
fn a_shake_turns_only_once_it_is_past_twice_its_power() {
    // Five steps of 1.2 are exactly 6, which floats would put on either side.
    let mut screen = Screen::default();
    screen.shake(3.0, 4.0, Ticks(8));
    let offsets = [(); 13].map(|()| {
        run(&mut screen, 1);
        screen.shake_offset()
    });
    assert_eq!(offsets, [1.2, 2.4, 3.6, 4.8, 6.0, 7.2, 6.0, 4.8, 3.6, 2.4, 1.2, 0.0, 0.0]);
}

#[test]
fn a_shake_with_no_power_or_speed_puts_the_world_back() {
    for (power, speed) in [(0.0, 5.0), (5.0, 0.0), (-3.0, 5.0), (1e-20, 1e-9)] {
        let mut screen = Screen::default();
        screen.shake(5.0, 5.0, Ticks(60));
        run(&mut screen, 3);
        screen.shake(power, speed, Ticks(10));
        run(&mut screen, 1);
        assert_eq!(screen.shake_offset(), 0.0);
    }
}

#[test]
fn weather_of_none_dies_away_before_it_changes_kind() {
    let mut screen = Screen::default();
    screen.set_weather(Weather::Snow, 8.0, Ticks(0));
    screen.set_weather(Weather::None, 5.0, Ticks(4));
    run(&mut screen, 3);
    assert_eq!((screen.weather(), screen.weather_power()), (Weather::Snow, 2.0));
    run(&mut screen, 1);
    assert_eq!(screen, Screen::default());
}

#[test]
fn a_spin_stays_below_a_full_turn_and_showing_again_resets_it() {
    let mut screen = Screen::default();
    screen.show_picture(1, "a.png", Placement::default());
    for (speed, expected) in [(-1e-6, 0.0), (-45.0, 315.0), (0.0, 315.0), (90.0, 45.0)] {
        screen.spin_picture(1, speed);
        run(&mut screen, 1);
        assert_eq!(screen.picture(1).unwrap().degrees(), expected);
    }
    screen.show_picture(1, "a.png", Placement::default());
    run(&mut screen, 1);
    assert_eq!(screen.picture(1).unwrap().degrees(), 0.0);
}

struct Timed;

impl State<Vec<u32>> for Timed {
    fn enter(&mut self, cx: &mut Context<Vec<u32>>) -> Result<()> {
        cx.screen.show_picture(1, "ui/cursor.png", Placement::default());
        cx.script(async |s| {
            let lap = || s.with(|cx| cx.game.push(cx.age().0 - cx.game.iter().sum::<u32>()));
            s.flash(Color::WHITE, Ticks(3)).await;
            lap();
            s.set_tone(Tone::SEPIA, Ticks(4)).await;
            lap();
            s.shake(3.0, 4.0, Ticks(8)).await;
            lap();
            s.set_weather(Weather::Rain, 5.0, Ticks(5)).await;
            lap();
            s.move_picture(1, Placement::at(Vec2::ONE), Ticks(6)).await;
            lap();
            s.set_picture_tone(1, Tone::NIGHT, Ticks(7)).await;
            lap();
            s.transition_out(Transition::Dissolve, Color::BLACK, Ticks(8)).await;
            lap();
            s.fade_in(Ticks(0)).await;
            s.move_picture(2, Placement::default(), Ticks(50)).await;
            lap();
        });
        Ok(())
    }
}

#[test]
fn a_script_waits_for_each_effect_to_end_and_no_longer() {
    let mut play = Playtest::new(App::new(Timed).assets(Assets::folder("examples/monsters/assets")));
    assert_eq!(play.wait(secs(2.0)).game(), &[3, 4, 12, 5, 6, 7, 8, 0]);
}

struct Idle;
impl State for Idle {}

#[test]
fn a_bad_number_or_a_missing_picture_is_an_error_that_names_its_place() {
    let mut stack = tallgrass::state::Stack::new(Context::new((), 1));
    stack.push(Idle);
    stack.context_mut().screen.shake(f32::NAN, 1.0, Ticks(5));
    let (line, error) = (line!() - 1, stack.tick(&[]).unwrap_err());
    assert_eq!((error.file(), error.line()), (Some(file!()), Some(line)));
    assert_eq!(stack.context().screen, Screen::default());

    stack.context_mut().screen.show_picture(1, "faces/elder.png", Placement::default());
    assert_eq!(stack.tick(&[]).unwrap_err().file(), Some("faces/elder.png"));
}

#[test]
fn weather_leaves_the_random_numbers_of_the_rules_alone() {
    let mut play = Playtest::new(App::new(Idle));
    let before = play.context().random.clone();
    play.context_mut().screen.set_weather(Weather::Storm, 9.0, Ticks(0));
    assert_eq!(play.wait(secs(1.0)).context().random, before);
}

fn command(screen: &mut Screen, (kind, a, b, ticks): (u8, f32, f32, u32)) {
    let (duration, place) = (Ticks(ticks), Placement { scale: vec2(a, b), ..Placement::centered(vec2(b, a)) });
    match kind {
        0 => screen.transition_out(Transition::Wipe(Direction::Up), Color::WHITE, duration),
        1 => screen.fade_in(duration),
        2 => screen.flash(Color::rgba(255, 0, 0, 128), duration),
        3 => screen.set_tone(Tone::new(a * 40.0, -b * 40.0, a, b), duration),
        4 => screen.shake(a, b, duration),
        5 => screen.set_weather(Weather::Rain, a, duration),
        6 => screen.show_picture(ticks as u16 % 2, "a.png", place),
        7 => screen.move_picture(ticks as u16 % 2, place, duration),
        _ => screen.spin_picture(ticks as u16 % 2, a - b),
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_saved_screen_goes_on_the_same_and_every_shake_ends(
        commands in prop::collection::vec((0..9_u8, 1.0..9.0_f32, 1.0..9.0_f32, 0..30_u32), 1..20),
    ) {
        let mut screen = Screen::default();
        for each in commands {
            command(&mut screen, each);
            run(&mut screen, 3);
        }
        let mut copies: [Screen; 2] = [
            ron::from_str(&ron::to_string(&screen).unwrap()).unwrap(),
            serde_json::from_str(&serde_json::to_string(&screen).unwrap()).unwrap(),
        ];
        run(&mut screen, 500);
        prop_assert_eq!(screen.shake_offset(), 0.0);
        for copy in &mut copies {
            run(copy, 500);
            prop_assert_eq!(&*copy, &screen);
        }
    }
}
