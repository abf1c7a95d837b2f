//! What the effect examples share: a village to walk about in, a caption, and the number keys.

// No example uses all of it.
#![allow(dead_code)]

use tallgrass::{Animation, PlayMode, input::Key, prelude::*};

const NUMBERS: [(Action, Key); 6] = [
    (Action::Custom("1"), Key::Digit1),
    (Action::Custom("2"), Key::Digit2),
    (Action::Custom("3"), Key::Digit3),
    (Action::Custom("4"), Key::Digit4),
    (Action::Custom("5"), Key::Digit5),
    (Action::Custom("6"), Key::Digit6),
];

/// Plays a state with the art of the `monsters` example.
pub fn run(title: &str, first: impl State) -> ExitCode {
    let assets = Assets::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/monsters/assets"));
    let app = App::new(first).title(title).assets(assets);
    NUMBERS.into_iter().fold(app, |app, (action, key)| app.bind(action, key)).run()
}

/// The number key that was just pressed.
pub fn number(cx: &Context) -> Option<usize> {
    NUMBERS.iter().position(|&(action, _)| cx.input.pressed(action)).map(|index| index + 1)
}

/// Writes along the bottom of the screen.
pub fn caption(cx: &mut Context, words: &str) {
    let (screen, style) = (cx.scene.size(), TextStyle { shadow: Some(Color::BLACK), ..Default::default() });
    let text = cx.fonts.layout(words, &style);
    let size = vec2(screen.x, text.size().y + 3.0);
    let bar = cx.scene.spawn(Actor::rect(size).at(screen - size).color(Color::rgba(20, 20, 44, 215)).z(1));
    cx.scene.spawn_under(bar, Actor::new(text).at(vec2(6.0, 0.0)));
}

/// A map under a camera, and a hero who walks through anything.
#[derive(Clone, Copy, Default)]
pub struct Village {
    pub camera: ActorId,
    pub hero: ActorId,
    pub bounds: Rect,
}

impl Village {
    /// The camera follows the hero, and keeps inside the map.
    pub fn spawn(cx: &mut Context) -> Result<Self> {
        let map = cx.assets.map("maps/nettlewick.tmx")?;
        let camera = cx.scene.spawn(Actor::camera(Camera { bounds: Some(map.bounds), ..Default::default() }));
        cx.scene.spawn_map_under(camera, &map);
        let doorstep = map.object("from_nettlewick_healer")?.position + vec2(8.0, 24.0);
        let hero = Actor::animated(&hero(&mut cx.assets)?).anchor(vec2(0.5, 1.0)).at(doorstep);
        let hero = cx.scene.spawn_under(cx.scene.find("people").unwrap_or(camera), hero);
        cx.scene.actor_mut(camera).edit_camera(|camera| camera.follow = Some(hero));
        Ok(Self { camera, hero, bounds: map.bounds })
    }

    /// Moves the hero as the arrow keys say.
    pub fn walk(self, cx: &mut Context) {
        let (step, inside) = (cx.input.movement() * 1.5, self.bounds.grown(-32.0));
        let next = (cx.scene.actor(self.hero).position() + step).clamp(inside.min, inside.max);
        match Direction::of(step) {
            Some(direction) => cx.scene.actor_mut(self.hero).play("walk").face(direction).set_position(next),
            None => cx.scene.actor_mut(self.hero).play("idle"),
        };
    }
}

fn hero(assets: &mut Assets) -> Result<Sheet> {
    let mut animations = Vec::new();
    for (row, facing) in [Direction::Down, Direction::Left, Direction::Right, Direction::Up].into_iter().enumerate() {
        let walk = Animation::new("walk", row * 3..row * 3 + 3).frame_time(secs(0.12)).mode(PlayMode::PingPong);
        animations.extend([Animation::new("idle", [row * 3 + 1]).facing(facing), walk.facing(facing)]);
    }
    Sheet::grid(&assets.image("people/hero.png")?, uvec2(16, 24))?.with_animations(animations)
}
