//! Actions of a game's own, prompts, text entry and rebinding, without widgets. The settings are kept between runs.

use tallgrass::{
    input::{Key, Pad, Typed},
    prelude::*,
};

const DASH: Action = Action::Custom("Dash");
const ZOOM: Action = Action::Custom("Zoom");

#[derive(Default)]
struct Yard {
    hero: ActorId,
    caption: ActorId,
    mode: Mode,
}

#[derive(Clone, Copy, Default)]
enum Mode {
    #[default]
    Walking,
    Naming,
    Rebinding,
}

/// The game's data is the hero's name.
impl State<String> for Yard {
    fn enter(&mut self, cx: &mut Context<String>) -> Result<()> {
        self.hero = cx.scene.spawn(Actor::circle(6.0).at(vec2(192.0, 150.0)));
        self.caption = cx.scene.spawn(Actor::new(Shape::None).at(vec2(8.0, 8.0)));
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<String>) -> Result<()> {
        match self.mode {
            Mode::Walking if cx.input.pressed(Action::Confirm) => self.mode = Mode::Naming,
            Mode::Walking if cx.input.pressed(Action::Menu) => self.mode = Mode::Rebinding,
            Mode::Naming if cx.input.pressed(Action::Confirm) => self.mode = Mode::Walking,
            _ => {}
        }
        let caption = match self.mode {
            Mode::Walking => self.walk(cx),
            Mode::Naming => enter_name(cx),
            Mode::Rebinding => {
                if cx.input.capture().is_some_and(|button| cx.rebind(DASH, button)) {
                    self.mode = Mode::Walking;
                }
                "Press a new button for Dash.".into()
            }
        };
        let caption = cx.fonts.layout(&caption, &TextStyle::default());
        cx.scene.actor_mut(self.caption).set_shape(caption);
        Ok(())
    }
}

impl Yard {
    fn walk(&self, cx: &mut Context<String>) -> String {
        let speed = if cx.input.held(DASH) { 3.0 } else { 1.0 };
        cx.scene.actor_mut(self.hero).move_by(cx.input.movement() * speed);
        let pointer = cx.input.pointer();
        if let Some(point) = pointer.position.filter(|_| pointer.held || pointer.pressed) {
            cx.scene.actor_mut(self.hero).set_position(point);
        }
        if cx.input.pressed(ZOOM) {
            cx.settings.window_scale = Some(cx.settings.window_scale.unwrap_or(0) % 4 + 1);
        }
        let [up, dash, zoom, name, rebind] =
            [Action::Up, DASH, ZOOM, Action::Confirm, Action::Menu].map(|action| cx.input.prompt(action));
        format!("Name: {}\n{up}: walk up\n{dash}: dash\n{zoom}: resize\n{name}: rename\n{rebind}: rebind", cx.game)
    }
}

fn enter_name(cx: &mut Context<String>) -> String {
    cx.input.accept_text(Rect::new(vec2(8.0, 8.0), vec2(200.0, 14.0)));
    for typed in cx.input.typed() {
        match *typed {
            Typed::Char(letter) => cx.game.push(letter),
            Typed::Erase => _ = cx.game.pop(),
        }
    }
    format!("Name: {}{}_", cx.game, cx.input.preedit())
}

fn main() -> ExitCode {
    let app = App::new(Yard::default()).title("Input");
    app.bind(DASH, Key::ShiftLeft).bind(DASH, Pad::West).bind(ZOOM, Key::KeyR).bind(ZOOM, Pad::Select).run()
}
