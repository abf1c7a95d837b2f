//! A gallery of every widget, in two themes and three languages: `cargo run --example widgets`
//!
//! Japanese and Arabic use fonts of the system, which each `writing.ron` in `assets/lang/` names.

mod look;
mod pages;
mod stars;
mod stories;
#[cfg(test)]
mod tests;

use look::{Language, Look, Skin, word};
use tallgrass::{
    prelude::*,
    ui::{Hint, Picker, Toast},
};

type Cx = Context<Look>;
type Open = fn(&mut Cx);

const PAGES: [(&str, Open); 8] = [
    ("Status", |cx| _ = cx.push(Page(pages::status))),
    ("Lists", |cx| _ = cx.push(Page(pages::lists))),
    ("Buttons", |cx| _ = cx.push(Page(pages::buttons))),
    ("Text", |cx| _ = cx.push(Page(pages::text))),
    ("Messages", |cx| _ = cx.push(Page(stories::messages))),
    ("Name", |cx| _ = cx.push(Page(stories::name))),
    ("Sound", |cx| _ = cx.push(Page(pages::sound))),
    ("Options", |cx| _ = cx.push(Page(stories::options))),
];

#[derive(Default)]
struct Home {
    pages: WidgetId<Menu<Open>>,
    skin: WidgetId<Picker<Skin>>,
    language: WidgetId<Picker<Language>>,
}

impl Home {
    /// Shows the screen afresh, in the current theme and language.
    fn build(&mut self, cx: &mut Cx) -> Result<()> {
        let old: Vec<_> = cx.scene.actor(cx.scene.root()).children().collect();
        old.into_iter().for_each(|actor| cx.scene.despawn(actor));
        look::backdrop(cx)?;
        let skins = [(word(cx, "Night"), Skin::Night), (word(cx, "Parchment"), Skin::Parchment)];
        let languages = Language::ALL.map(|language| (language.name(cx), language));
        self.pages = cx.show(Menu::selection(PAGES.map(|(name, open)| (word(cx, name), open))).columns(2));
        self.skin = cx.show(Picker::new(word(cx, "Theme"), cx.game.skin, skins));
        self.language = cx.show(Picker::new(word(cx, "Language"), cx.game.language, languages));
        let title = Label::new(word(cx, "Widget gallery")).accent().align(TextAlign::Center);
        let panel = Panel::new().child(title).child(self.pages).child(self.skin).child(self.language);
        frame(cx, panel.gap(vec2(0.0, 3.0)).width(224.0));
        Ok(())
    }

    /// Changes the look. If a font is missing it says so, and keeps the old one.
    fn restyle(&mut self, cx: &mut Cx, look: Look) -> Result<()> {
        let outcome = look.apply(cx);
        self.build(cx)?;
        if let Err(error) = outcome {
            cx.show(Toast::new(error.to_string()).lasting(secs(6.0)));
        }
        Ok(())
    }
}

impl State<Look> for Home {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        look::add_icons(cx)?;
        Look::default().apply(cx)?;
        self.build(cx)
    }

    fn update(&mut self, cx: &mut Cx) -> Result<()> {
        if let Some(open) = cx.chosen(self.pages) {
            open(cx);
        } else if let Some(skin) = cx.changed(self.skin) {
            self.restyle(cx, Look { skin, ..cx.game })?;
            cx.set_focus(self.skin);
        } else if let Some(language) = cx.changed(self.language) {
            self.restyle(cx, Look { language, ..cx.game })?;
            cx.set_focus(self.language);
        } else if cx.input.pressed(Action::Cancel) {
            let question = word(cx, "Leave the gallery?");
            cx.script(async |s| {
                if s.confirm(question).await {
                    s.close(());
                }
            });
        }
        Ok(())
    }
}

/// Shows a page in the middle of the room above a row of button prompts.
fn frame(cx: &mut Cx, page: impl Place) {
    let hints =
        [(Action::Confirm, "Choose"), (Action::Cancel, "Back")].map(|(action, it)| Hint::new(action, word(cx, it)));
    cx.show(Panel::new().child(Row::new().children(hints).gap(vec2(12.0, 0.0))).anchor(Anchor::Bottom));
    cx.show(page.at(cx.scene.size() / 2.0 - vec2(0.0, 17.0)).anchor(Anchor::Center));
}

/// A screen that a function fills with widgets. Cancel closes it.
struct Page(fn(&mut Cx) -> Result<()>);

impl State<Look> for Page {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        look::backdrop(cx)?;
        self.0(cx)
    }

    fn update(&mut self, cx: &mut Cx) -> Result<()> {
        if cx.input.pressed(Action::Cancel) {
            cx.audio.effect("sounds/cancel.wav");
            cx.pop();
        }
        Ok(())
    }

    fn is_opaque(&self) -> bool {
        true
    }
}

fn app() -> App<Look> {
    let assets = Assets::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/widgets/assets"));
    App::new(Home::default()).title("Widget gallery").assets(assets)
}

fn main() -> ExitCode {
    App::run_with_tools(app)
}
