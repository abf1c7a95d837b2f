//! The two ways that a game ends.

use super::{
    catalog::take_over,
    lens::play,
    page::{pattern, wallpaper},
    paint::{Sketch, bright},
    title::{backdrop, banner, has_save},
};
use crate::{
    Color, Result, Ticks,
    geom::{Vec2, vec2},
    input::Action,
    rpg::RpgGame,
    save::LoadScreen,
    scene::{Actor, ActorId, Shape},
    secs,
    state::{Context, Script, State, Tween},
    text::{TextAlign, TextStyle},
    ui::{Anchor, Menu, Place, WidgetId},
};

const FADE: Ticks = secs(0.8);
/// How fast the credits roll, in pixels a tick, and how many times faster while confirm is held.
const SPEED: f32 = 1.0 / 3.0;
const HURRY: f32 = 9.0;

/// Says that the game is lost, and offers the saves, if there are any, and the title. It never closes by itself.
#[derive(Default)]
pub struct GameOver {
    /// Yields whether to load a save.
    menu: WidgetId<Menu<bool>>,
}

impl GameOver {
    /// The screen, ready to be opened.
    pub fn new() -> Self {
        Self::default()
    }
}

async fn leave<G: 'static>(s: Script<G>) {
    s.fade_out(Color::BLACK, FADE).await;
    s.with(Context::return_to_title);
}

impl<G: RpgGame> State<G> for GameOver {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        take_over(cx, FADE);
        play(cx, "game_over");
        wallpaper(cx, pattern(Color::rgb(44, 20, 40)));
        banner(cx, cx.translation.text("end-game-over"), 0.38);
        let choices = has_save(cx).then_some(("title-continue", true)).into_iter().chain([("end-to-title", false)]);
        let menu = Menu::new(choices.map(|(key, loads)| (cx.translation.text(key), loads)));
        self.menu = cx.show(menu.anchor(Anchor::Top).at((cx.scene.size() * vec2(0.5, 0.58)).round()));
        // The press that hurried the last message along must not choose.
        cx.script(async |s| s.wait(FADE).await);
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<G>) -> Result<()> {
        match cx.chosen(self.menu) {
            Some(true) => _ = cx.open(LoadScreen::new()),
            Some(false) => _ = cx.script(leave),
            None => {}
        }
        Ok(())
    }

    fn is_opaque(&self) -> bool {
        true
    }
}

/// The ending: `screens.credits` of the tables roll by, faster while confirm is held. "The End" then stays until the
/// player confirms, and the title comes back.
#[derive(Default)]
pub struct Credits {
    roll: ActorId,
    /// The height of all the lines, and how far they have come up from below the screen, in pixels.
    height: f32,
    risen: f32,
    has_ended: bool,
}

impl Credits {
    /// The screen, ready to be opened.
    pub fn new() -> Self {
        Self::default()
    }

    fn end<G: 'static>(&mut self, cx: &mut Context<G>) {
        self.has_ended = true;
        cx.scene.despawn(self.roll);
        let words = banner(cx, cx.translation.text("end-the-end"), 0.45);
        cx.scene.actor_mut(words).set_opacity(0.0);
        cx.script(async move |s| {
            s.tween(Tween::opacity(words, 1.0, FADE)).await;
            let more = Sketch::new(|ui| ui.image(&ui.theme.more, ui.area(), Color::WHITE));
            s.with(|cx| {
                let under = (cx.scene.size() * vec2(0.5, 0.58)).round();
                cx.show(more.width(16.0).height(16.0).anchor(Anchor::Center).at(under))
            });
        });
    }
}

impl<G: RpgGame> State<G> for Credits {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        take_over(cx, FADE);
        let (tables, size) = (cx.tables(), cx.scene.size());
        let own = tables.screens.credits_backdrop.as_ref();
        backdrop(cx, own.or(tables.screens.title.backdrop.as_ref()))?;
        if own.is_none() {
            cx.scene.spawn(Actor::new(Shape::Fill).color(cx.theme.outline.with_alpha(130)));
        }
        tables.screens.sounds.get("credits").into_iter().for_each(|music| _ = cx.audio.music(music));
        let words = cx.translation.text_or("game-credits", &tables.screens.credits.join("\n"));
        let (width, outline) = (Some((size.x - 32.0).max(1.0)), Some(cx.theme.outline));
        let style = TextStyle { width, outline, shadow: None, align: TextAlign::Center, ..bright(&cx.theme) };
        let text = cx.fonts.layout(&words, &style);
        (self.height, self.risen) = (text.size().y.ceil(), if words.is_empty() { f32::INFINITY } else { 0.0 });
        let lines = Sketch::new(move |ui| ui.text(text.clone(), ui.area(), TextAlign::Center));
        self.roll = cx.scene.spawn(Actor::group().at(size.with_x(0.0)));
        cx.show(lines.at(Vec2::ZERO).width(size.x).height(self.height).under(self.roll));
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<G>) -> Result<()> {
        let (pointer, screen) = (cx.input.pointer(), cx.scene.size().y);
        if self.has_ended {
            if cx.input.pressed(Action::Confirm) || pointer.pressed {
                cx.audio.stop_music(FADE);
                cx.script(leave);
            }
        } else if self.risen >= screen + self.height {
            self.end(cx);
        } else {
            self.risen += if cx.input.held(Action::Confirm) || pointer.held { SPEED * HURRY } else { SPEED };
            cx.scene.actor_mut(self.roll).set_position(Vec2::Y * (screen - self.risen).round());
        }
        Ok(())
    }

    fn is_opaque(&self) -> bool {
        true
    }
}
