//! The title screen.

use super::{
    page::{pattern, wallpaper},
    paint::{Sketch, bright},
};
use crate::{
    Color, Image, Result, Ticks,
    flags::Flags,
    geom::{Rect, Vec2, vec2},
    rpg::RpgGame,
    save::{Contents, LoadScreen},
    scene::{Actor, ActorId},
    secs,
    state::{Context, Ease, Script, State, StateStack, Tween},
    story::Overworld,
    text::{TextAlign, TextStyle},
    ui::{Anchor, Menu, Options, Place, WidgetId},
};

const FADE: Ticks = secs(0.6);
const SLIDE: Ticks = secs(0.25);
/// Where the feet of the parade are, as a share of the screen.
const HILLTOP: Vec2 = vec2(0.5, 0.722);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Choice {
    Begin,
    Continue,
    Options,
    Quit,
}

/// The first screen of a game: New game, Continue if there is a save, Options and Quit. Its look and its music are
/// `screens.title` in the tables.
///
/// New game puts the game's data and its flags back to their defaults.
///
/// ```no_run
/// # use tallgrass::{prelude::*, rpg::{Party, screens::Title}};
/// App::<Party>::new(Title::new("home")).run();
/// ```
#[derive(Clone, Debug)]
pub struct Title {
    /// Where a new game begins.
    pub start: Overworld,
    menu: WidgetId<Menu<Choice>>,
}

impl Title {
    /// A title whose new game begins on this map, or in this [`Overworld`].
    pub fn new(start: impl Into<Overworld>) -> Self {
        Self { start: start.into(), menu: WidgetId::default() }
    }

    /// Makes the menu anew, since the language or the saves may have changed.
    fn show_menu<G: RpgGame>(&mut self, cx: &mut Context<G>) {
        let index = cx.widget(self.menu).map(Menu::index);
        if index.is_some() {
            cx.scene.despawn(self.menu.actor);
        }
        let has_save = has_save(cx);
        let choices = [
            ("title-new-game", Choice::Begin),
            ("title-continue", Choice::Continue),
            ("menu-options", Choice::Options),
            ("title-quit", Choice::Quit),
        ];
        let offered = choices.into_iter().filter(|(_, choice)| has_save || *choice != Choice::Continue);
        let items: Vec<_> = offered.map(|(key, choice)| (cx.translation.text(key), choice)).collect();
        // In a column it would stand in front of the parade.
        let columns = if cx.tables().screens.title.parade.is_empty() { 1 } else { items.len() };
        let menu =
            Menu::new(items).columns(columns).align(TextAlign::Center).starting_at(index.unwrap_or(has_save.into()));
        self.menu = cx.show(menu.anchor(Anchor::Bottom).margin(vec2(4.0, if columns > 1 { 12.0 } else { 22.0 })));
    }
}

/// Whether any slot has a file. The load screen explains one that is damaged.
pub(super) fn has_save<G: 'static>(cx: &Context<G>) -> bool {
    cx.save_slots().into_iter().any(|slot| cx.save_contents(slot) != Contents::Empty)
}

/// Lays a picture over the screen, or else a pattern.
pub(super) fn backdrop<G: 'static>(cx: &mut Context<G>, picture: Option<&String>) -> Result<()> {
    match picture {
        Some(path) => {
            let picture = Actor::sprite(cx.assets.image(path)?).anchor(Vec2::splat(0.5));
            cx.scene.spawn(picture.at(cx.scene.size() / 2.0));
        }
        None => wallpaper(cx, pattern(cx.theme.trough)),
    }
    Ok(())
}

/// Words twice the usual size, across the screen at `share` of its height.
pub(super) fn banner<G: 'static>(cx: &mut Context<G>, words: String, share: f32) -> ActorId {
    let sketch = Sketch::new(move |ui| {
        let (size, outline) = (ui.theme.text.size * 2.0, Some(ui.theme.outline));
        let style = TextStyle { size, outline, shadow: None, line_height: None, ..bright(ui.theme) };
        ui.styled_line(&words, ui.area(), TextAlign::Center, &style);
    });
    let area = Rect::new(vec2(0.0, cx.scene.size().y * share - 20.0).round(), cx.scene.size().with_y(40.0));
    cx.show(sketch.at(area.min).width(area.size().x).height(area.size().y)).actor
}

impl<G: RpgGame + Default> State<G> for Title {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        cx.offer_title(self.clone());
        let (tables, size) = (cx.tables(), cx.scene.size());
        let title = &tables.screens.title;
        backdrop(cx, title.backdrop.as_ref())?;
        title.music.iter().for_each(|music| _ = cx.audio.music(music));
        let fronts = title.parade.iter().filter_map(|species| tables.species[species].front.as_deref());
        let fronts = fronts.map(|path| cx.assets.image(path)).collect::<Result<Vec<_>>>()?;
        let hilltop = cx.scene.spawn(Actor::group().at((size * HILLTOP).round()));
        cx.background(async move |s| parade(&s, hilltop, &fronts, size.x * 0.6).await);
        if let Some(path) = &title.logo {
            let logo = Actor::sprite(cx.assets.image(path)?).anchor(vec2(0.5, 0.0));
            cx.scene.spawn(logo.at(vec2(size.x / 2.0, size.y * 0.075).round()));
        } else {
            banner(cx, cx.translation.text_or("game-name", &title.name), 0.28);
        }
        self.show_menu(cx);
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<G>) -> Result<()> {
        match cx.chosen(self.menu) {
            Some(Choice::Begin) => {
                let start = self.start.clone();
                cx.audio.stop_music(FADE);
                cx.script(async |s| {
                    s.fade_out(Color::BLACK, FADE).await;
                    s.with(|cx| {
                        cx.game = G::default();
                        cx.flags.restore(Flags::default());
                        cx.replace(start);
                    });
                });
            }
            Some(Choice::Continue) => _ = cx.open(LoadScreen::new()),
            Some(Choice::Options) => _ = cx.open(Options::new()),
            Some(Choice::Quit) => cx.pop(),
            None => {}
        }
        Ok(())
    }

    fn resume(&mut self, cx: &mut Context<G>) -> Result<()> {
        self.show_menu(cx);
        Ok(())
    }

    fn is_opaque(&self) -> bool {
        true
    }
}

/// Slides each picture in from `wing` pixels away, and out again three seconds later.
async fn parade<G: 'static>(s: &Script<G>, hilltop: ActorId, pictures: &[Image], wing: f32) {
    for picture in pictures.iter().cycle() {
        let sprite = Actor::sprite(picture.clone()).anchor(vec2(0.5, 1.0)).at(Vec2::X * wing);
        let actor = s.with(|cx| cx.scene.spawn_under(hilltop, sprite));
        s.tween(Tween::position(actor, Vec2::ZERO, SLIDE).ease(Ease::Out)).await;
        s.wait(secs(2.6)).await;
        s.tween(Tween::position(actor, Vec2::X * -wing, SLIDE).ease(Ease::In)).await;
        s.with(|cx| cx.scene.despawn(actor));
    }
}
