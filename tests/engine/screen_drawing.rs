//! What the screen's effects look like, pixel by pixel, and what each is drawn over.

use crate::picture::*;
use tallgrass::{prelude::*, render::Gpu, scene::Blend, screen::Screen, state::Stack};

const SIZE: Vec2 = vec2(64.0, 48.0);
const GRAY: Color = Color::rgb(100, 100, 100);
/// Turns every colour pure green.
const GREENING: Tone = Tone::new(-255.0, 255.0, -255.0, 0.0);

/// A state that spawns something and then does nothing.
struct Still(fn(&mut Scene), bool);

impl State for Still {
    fn enter(&mut self, cx: &mut Context) -> Result<()> {
        self.0(&mut cx.scene);
        Ok(())
    }

    fn is_opaque(&self) -> bool {
        self.1
    }
}

/// Colourful ground under a camera, with a blue badge outside that, in the top left corner.
const FIELD: Still = Still(
    |scene| {
        let world = scene.spawn(Actor::camera(Camera { position: SIZE / 2.0, ..Default::default() }));
        scene.spawn_under(world, Actor::sprite(Image::from_fn(SIZE.as_uvec2(), ground)));
        scene.spawn(Actor::rect(vec2(4.0, 4.0)).color(BLUE));
    },
    false,
);
/// A red box in the bottom right corner.
const WINDOW: Still = Still(|scene| _ = scene.spawn(Actor::rect(vec2(4.0, 4.0)).at(SIZE - 4.0).color(RED)), false);
/// Gray all over, with no camera.
const BATTLE: Still = Still(|scene| _ = scene.spawn(Actor::rect(SIZE).color(GRAY)), true);

fn ground(at: UVec2) -> Color {
    Color::rgb(at.x as u8 * 4, at.y as u8 * 5, (at.x * 37 + at.y * 91) as u8)
}

fn badged(at: UVec2, behind: Color) -> Color {
    if at.max_element() < 4 { BLUE } else { behind }
}

fn windowed(at: UVec2, behind: Color) -> Color {
    if at.cmpge(SIZE.as_uvec2() - 4).all() { RED } else { behind }
}

/// One renderer sees every frame, so that anything left over from an earlier one shows.
struct Game(Stack, Gpu);

impl Game {
    fn new(first: Still) -> Self {
        let (mut cx, folder) = (Context::new((), 1), tempfile::tempdir().unwrap());
        cx.scene.set_size(SIZE);
        cx.assets = Assets::embedded([("red.png", RED), ("gray.png", GRAY), ("haze.png", GRAY.with_alpha(128))].map(
            |(name, color)| {
                plain(uvec2(8, 4), color).save(folder.path().join(name)).unwrap();
                (name, std::fs::read(folder.path().join(name)).unwrap())
            },
        ));
        let mut stack = Stack::new(cx);
        stack.push(first);
        Self(stack, gpu())
    }

    fn screen(&mut self) -> &mut Screen {
        &mut self.0.context_mut().screen
    }

    fn after(&mut self, ticks: u32) -> Image {
        (0..ticks).for_each(|_| self.0.tick(&[]).unwrap());
        self.1.screenshot(&mut self.0.context_mut().scene).unwrap()
    }

    /// Actors, draw calls, and bytes sent, in a frame after the next.
    fn cost(&mut self) -> (usize, usize, usize) {
        self.after(1);
        self.after(1);
        (self.0.context().scene.actor_count(), self.1.stats().draw_calls, self.1.stats().uploaded_bytes)
    }
}

fn toned(color: Color, tone: Tone) -> Color {
    let [r, g, b] = [color.r, color.g, color.b].map(f32::from);
    let light = 0.299 * r + 0.587 * g + 0.114 * b;
    let channel = |level: f32, offset: f32| (level + (light - level) * tone.gray / 255.0 + offset).round() as u8;
    Color::rgb(channel(r, tone.red), channel(g, tone.green), channel(b, tone.blue))
}

fn area(image: &Image, color: Color) -> Option<Rect> {
    let found = pixels(image).filter(|&(_, found)| is_near(found, color));
    found.map(|(at, _)| Rect::new(at.as_vec2(), Vec2::ONE)).reduce(Rect::union)
}

#[test]
fn a_tone_recolours_the_world_but_no_badge_or_window_whichever_state_starts_it() {
    let mut game = Game::new(FIELD);
    game.screen().set_tone(Tone::SEPIA, Ticks(0));
    assert_picture(&game.after(1), |at| badged(at, toned(ground(at), Tone::SEPIA)));
    game.0.push(WINDOW);
    game.screen().set_tone(Tone::NIGHT, Ticks(0));
    assert_picture(&game.after(1), |at| windowed(at, badged(at, toned(ground(at), Tone::NIGHT))));
}

#[test]
fn a_tone_reaches_both_halves_of_a_split_screen_once() {
    let split = |scene: &mut Scene| {
        for left in [0.0, 32.0] {
            let viewport = Some(Rect::new(vec2(left, 0.0), vec2(32.0, 48.0)));
            let half = scene.spawn(Actor::camera(Camera { viewport, ..Default::default() }));
            scene.spawn_under(half, Actor::new(Shape::Fill).color(GRAY));
        }
    };
    let mut game = Game::new(Still(split, false));
    game.screen().set_tone(Tone::new(50.0, 0.0, 0.0, 0.0), Ticks(0));
    assert_picture(&game.after(1), |_| Color::rgb(150, 100, 100));
}

#[test]
fn a_shake_moves_the_world_left_and_leaves_the_rest() {
    let mut game = Game::new(FIELD);
    game.0.push(WINDOW);
    game.after(1);
    game.screen().shake(5.0, 4.0, Ticks(20));
    let moved = |at: UVec2| if at.x < 58 { ground(at + uvec2(6, 0)) } else { Color::BLACK };
    assert_picture(&game.after(3), |at| windowed(at, badged(at, moved(at))));
    assert_eq!(game.1.stats().quad_bytes, 0);
    assert_picture(&game.after(60), |at| windowed(at, badged(at, ground(at))));
}

#[test]
fn a_shake_shows_nothing_past_a_cameras_bounds() {
    // It looks at a corner of a wide world, and of one with no room but up and down.
    for size in [SIZE * 2.0, SIZE + vec2(0.0, 20.0)] {
        let mut game = Game::new(Still(|_| {}, true));
        let (scene, bounds) = (&mut game.0.context_mut().scene, Some(Rect::new(Vec2::ZERO, size)));
        let world = scene.spawn(Actor::camera(Camera { bounds, ..Default::default() }));
        scene.spawn_under(world, Actor::rect(size).color(GRAY));
        game.screen().shake(3.0, 10.0, Ticks(12));
        for _ in 0..12 {
            assert_picture(&game.after(1), |_| GRAY);
            let moved = game.0.context().scene.actor(world).global_to_screen().translation;
            assert_eq!(moved.length(), game.screen().shake_offset().abs());
        }
    }
}

#[test]
fn a_state_with_no_camera_is_all_world() {
    let mut game = Game::new(FIELD);
    game.0.push(BATTLE);
    game.screen().shake(5.0, 4.0, Ticks(20));
    game.screen().set_tone(Tone::new(0.0, 0.0, 50.0, 0.0), Ticks(0));
    game.0.push(WINDOW);
    let expected = |at: UVec2| if at.x < 58 { Color::rgb(100, 100, 150) } else { Color::rgb(0, 0, 50) };
    assert_picture(&game.after(3), |at| windowed(at, expected(at)));
    assert_picture(&game.after(60), |at| windowed(at, expected(UVec2::ZERO)));
}

#[test]
fn the_layers_are_world_pictures_flash_fade_and_then_later_states() {
    let mut game = Game::new(BATTLE);
    game.screen().fade_out(Color::BLACK, Ticks(4));
    game.screen().flash(Color::WHITE, Ticks(2));
    game.screen().show_picture(1, "red.png", Placement::default());
    game.screen().set_tone(GREENING, Ticks(0));
    game.0.push(WINDOW);
    assert_picture(&game.after(1), |at| {
        let back = if at.x < 8 && at.y < 4 { RED } else { GREEN };
        windowed(at, back.lerp(Color::WHITE, 0.5).lerp(Color::BLACK, 0.25))
    });
}

#[test]
fn a_fade_outlives_its_state_and_stays_under_the_next_one_opened() {
    let mut game = Game::new(FIELD);
    game.0.push(BATTLE);
    game.screen().fade_out(GREEN, Ticks(0));
    game.0.replace(BATTLE);
    assert_picture(&game.after(1), |_| GREEN);
    game.0.context_mut().pop();
    game.0.context_mut().push(WINDOW);
    assert_picture(&game.after(1), |at| windowed(at, GREEN));
}

#[test]
fn a_transition_covers_more_each_tick_until_it_has_covered_all() {
    let wipes = Direction::ALL.map(Transition::Wipe);
    let mut game = Game::new(BATTLE);
    for transition in [Transition::Dissolve, Transition::Iris].into_iter().chain(wipes) {
        game.screen().clear();
        game.screen().transition_out(transition, RED, Ticks(4));
        let mut before = game.after(0);
        for _ in 0..4 {
            let (last, now) = (before.clone(), game.after(1));
            assert_picture(&now, |at| if now.pixel(at) == GRAY && last.pixel(at) == GRAY { GRAY } else { RED });
            assert_ne!(now.to_rgba(), last.to_rgba(), "{transition:?}");
            before = now;
        }
        assert_picture(&before, |_| RED);
        game.screen().transition_in(transition, Ticks(4));
        assert_picture(&game.after(4), |_| GRAY);
    }
}

#[test]
fn each_transition_has_its_own_pattern() {
    let mut game = Game::new(BATTLE);
    let row = |image: Image| [1, 32, 62].map(|x| image.pixel(uvec2(x, 24)));
    game.screen().transition_out(Transition::Wipe(Direction::Right), RED, Ticks(4));
    assert_eq!(row(game.after(1)), [RED, GRAY, GRAY]);
    game.after(3);
    game.screen().transition_in(Transition::Wipe(Direction::Right), Ticks(4));
    assert_eq!(row(game.after(1)), [GRAY, RED, RED]);
    game.screen().fade_out(RED, Ticks(100));
    assert_eq!(row(game.after(1)), [GRAY, RED, RED], "an interruption keeps the pattern");

    game.screen().clear();
    game.screen().transition_out(Transition::Iris, RED, Ticks(2));
    assert_eq!(row(game.after(1)), [RED, GRAY, RED]);

    game.screen().clear();
    game.screen().transition_out(Transition::Dissolve, RED, Ticks(2));
    let half = game.after(1);
    for corner in [uvec2(0, 0), uvec2(32, 0), uvec2(0, 24), uvec2(32, 24)] {
        let quarter = half.crop(corner, uvec2(32, 24)).unwrap();
        assert!((300..470).contains(&pixels(&quarter).filter(|&(_, color)| color == RED).count()));
    }
}

#[test]
fn pictures_are_placed_turned_and_stacked_by_number() {
    let mut game = Game::new(Still(|_| (), false));
    let doubled = Placement { scale: vec2(2.0, 2.0), ..Placement::centered(vec2(30.0, 20.0)) };
    game.screen().show_picture(7, "red.png", Placement::at(vec2(30.0, 20.0)));
    game.screen().show_picture(2, "gray.png", doubled);
    let picture = game.after(1);
    assert_eq!(area(&picture, RED), Some(Rect::new(vec2(30.0, 20.0), vec2(8.0, 4.0))));
    assert_eq!(area(&picture, GRAY), Some(Rect::new(vec2(22.0, 16.0), vec2(16.0, 8.0))));

    game.screen().erase_picture(2);
    game.screen().show_picture(7, "gray.png", Placement::at(vec2(30.0, 20.0)));
    game.screen().spin_picture(7, 45.0);
    let picture = game.after(2);
    assert_eq!((area(&picture, RED), area(&picture, GRAY)), (None, Some(Rect::new(vec2(26.0, 20.0), vec2(4.0, 8.0)))));
}

#[test]
fn a_pictures_tone_keeps_its_alpha_and_its_blend_applies() {
    let mut game = Game::new(BATTLE);
    game.screen().show_picture(1, "haze.png", Placement::default());
    game.screen().set_picture_tone(1, GREENING, Ticks(0));
    let expected = [(Blend::Normal, [50, 178]), (Blend::Add, [100, 228]), (Blend::Subtract, [100, 0])];
    for (blend, [others, green]) in expected {
        game.screen().move_picture(1, Placement { blend, ..Default::default() }, Ticks(0));
        assert_picture(
            &game.after(1),
            |at| if at.x < 8 && at.y < 4 { Color::rgb(others, green, others) } else { GRAY },
        );
    }
}

#[test]
fn a_battle_has_pictures_of_its_own_and_a_window_shares_those_below() {
    let mut game = Game::new(FIELD);
    game.screen().show_picture(1, "red.png", Placement::at(vec2(20.0, 20.0)));
    let field = game.after(1);
    game.0.push(BATTLE);
    assert_picture(&game.after(1), |_| GRAY);
    game.screen().show_picture(1, "haze.png", Placement::default());
    game.0.push(WINDOW);
    assert_eq!(game.screen().picture(1).unwrap().path(), "haze.png");
    game.0.pop();
    game.0.context_mut().pop();
    game.0.context_mut().push(BATTLE);
    game.after(1);
    assert_eq!(game.screen().picture(1), None);
    game.0.pop();
    assert_picture(&game.after(1), |at| field.pixel(at));
}

#[test]
fn ten_drops_fall_for_each_unit_of_power_each_at_its_kinds_pace() {
    let drops = |game: &mut Game| -> Vec<(Vec2, u8)> {
        game.after(1);
        let scene = &game.0.context().scene;
        let top = scene.actor(scene.actor(scene.root()).parent().unwrap());
        let collages = top.children().filter_map(|child| match scene.actor(child).shape() {
            Shape::Collage(collage) => Some(collage),
            _ => None,
        });
        collages.flat_map(|collage| &collage.pieces).map(|drop| (drop.transform.translation, drop.color.a)).collect()
    };
    let paces = [(Weather::Rain, vec2(-1.0, 6.0)), (Weather::Storm, vec2(-3.0, 6.0)), (Weather::Snow, vec2(-1.0, 3.0))];
    for (weather, pace) in paces {
        let mut game = Game::new(BATTLE);
        game.screen().set_weather(weather, 2.55, Ticks(0));
        let mut before = drops(&mut game);
        for _ in 0..20 {
            let now = drops(&mut game);
            assert_eq!(now.len(), 25);
            for (&(from, was), &(to, is)) in before.iter().zip(&now) {
                assert!(if was - 12 < 64 { is >= 160 } else { (to, is) == (from + pace, was - 12) });
            }
            before = now;
        }
        game.screen().set_tone(GREENING, Ticks(0));
        assert!(pixels(&game.after(1)).any(|(_, color)| color.r > 120), "the tone is behind the weather");
    }
}

#[test]
fn weather_falls_in_front_of_the_tone_and_behind_badges_and_windows() {
    let mut game = Game::new(FIELD);
    game.0.push(WINDOW);
    game.screen().set_weather(Weather::Storm, 100.0, Ticks(0));
    game.after(1);
    game.screen().set_tone(GREENING, Ticks(0));
    let picture = game.after(1);
    assert_picture(&picture, |at| windowed(at, badged(at, picture.pixel(at))));
    assert!(pixels(&picture).filter(|(_, color)| color.r > 50).count() > 1000);
}

fn start_everything(screen: &mut Screen, duration: Ticks) {
    screen.transition_out(Transition::Dissolve, BLUE.with_alpha(90), duration);
    screen.flash(RED, duration);
    screen.set_tone(Tone::SEPIA, duration);
    screen.shake(4.0, 6.0, duration);
    screen.set_weather(Weather::Storm, 3.0, duration);
    screen.show_picture(3, "red.png", Placement::default());
    screen.move_picture(3, Placement::centered(SIZE / 2.0), duration);
    screen.set_picture_tone(3, Tone::NIGHT, duration);
}

#[test]
fn a_saved_screen_comes_back_drawn_the_same() {
    let (mut first, mut second) = (Game::new(FIELD), Game::new(FIELD));
    start_everything(first.screen(), Ticks(20));
    let expected = first.after(9);

    second.screen().show_picture(1, "gray.png", Placement::default());
    second.0.push(WINDOW);
    *second.screen() = ron::from_str(&ron::to_string(first.screen()).unwrap()).unwrap();
    second.0.clear();
    second.0.push(FIELD);
    assert_eq!(second.after(0).to_rgba(), expected.to_rgba());
}

#[test]
fn an_effect_that_is_off_or_hidden_costs_nothing_and_a_still_one_uploads_nothing() {
    for first in [FIELD, BATTLE] {
        let mut game = Game::new(first);
        game.0.push(WINDOW);
        let (plain, picture) = (game.cost(), game.after(1));
        game.0.push(BATTLE);
        let covered = game.cost();
        game.0.pop();

        start_everything(game.screen(), Ticks(10));
        game.after(2);
        game.0.push(BATTLE);
        assert_eq!(game.cost(), covered);
        game.0.pop();
        game.screen().set_weather(Weather::None, 0.0, Ticks(1));
        game.after(30);
        assert_eq!(game.cost().2, 0);

        game.screen().fade_in(Ticks(1));
        game.screen().set_tone(Tone::NONE, Ticks(1));
        game.screen().erase_picture(3);
        assert_eq!((game.cost(), game.after(1).to_rgba()), (plain, picture.to_rgba()));
    }
}

#[test]
fn gentle_effects_draw_a_quarter_of_a_flash_or_a_shake_and_keep_the_numbers() {
    let mut game = Game::new(BATTLE);
    game.0.context_mut().settings.gentle_effects = true;
    game.screen().flash(Color::WHITE, Ticks(5));
    game.screen().shake(8.0, 10.0, Ticks(20));
    assert_picture(&game.after(1), |at| if at.x < 62 { GRAY } else { Color::BLACK }.lerp(Color::WHITE, 0.2));
    assert_eq!((game.screen().flash_alpha(), game.screen().shake_offset()), (204.0, 8.0));
}
