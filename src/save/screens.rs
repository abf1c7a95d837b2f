//! The stock save and load screens.

use super::{Contents, Slot, preview::Preview, thumbnail};
use crate::{
    Color, Result, Ticks, Translation,
    geom::vec2,
    input::Action,
    scene::{Actor, Shape},
    state::{Context, Script, State, StateStack},
    ui::{Anchor, Button, Label, Menu, MenuItem, Panel, Place, Row, Toast, WidgetId},
};

/// How many slots show at a time.
const ROWS: usize = 6;

/// A state in which the player picks a slot to save in. It asks before replacing a save.
///
/// All of its words go through [`Translation::word`].
///
/// ```
/// # use tallgrass::{prelude::*, save::SaveScreen};
/// # fn update(cx: &mut Context) {
/// cx.push(SaveScreen::new());
/// # }
/// ```
#[derive(Default)]
pub struct SaveScreen(List);

/// A state in which the player picks a save to go on from. It opens on the latest, so it serves as "Continue" too, and
/// it offers the backup of a damaged save. It closes by itself only if the player backs out.
///
/// ```
/// # use tallgrass::{prelude::*, save::LoadScreen};
/// # fn update(cx: &mut Context) {
/// cx.push(LoadScreen::new());
/// # }
/// ```
#[derive(Default)]
pub struct LoadScreen(List);

impl SaveScreen {
    /// The screen, ready to be pushed.
    pub fn new() -> Self {
        Self::default()
    }
}

impl LoadScreen {
    /// The screen, ready to be pushed.
    pub fn new() -> Self {
        Self::default()
    }
}

/// What the two screens share.
#[derive(Clone, Copy, Default)]
struct List {
    /// `None` is what backing out yields.
    menu: WidgetId<Menu<Option<Slot>>>,
    preview: WidgetId<Preview>,
    back: WidgetId<Button>,
    is_for_saving: bool,
}

impl List {
    fn open<G: 'static>(&mut self, cx: &mut Context<G>, title: &str) -> Result<()> {
        cx.desk()?;
        cx.scene.spawn(Actor::new(Shape::Fill).color(Color::BLACK.with_alpha(128)));
        self.back = cx.show(Button::new(cx.translation.word("Back")).anchor(Anchor::Right));
        self.preview = cx.show(Preview::default());
        self.menu = cx.show(Menu::selection([MenuItem::new("", None)]).rows(ROWS).on_cancel(None).wide().tall());
        let heading = Label::new(cx.translation.word(title)).accent();
        let body = Row::new().child(self.menu).child(self.preview);
        let width = (cx.scene.size().x * 0.8).max(280.0).min(cx.scene.size().x - 2.0 * cx.theme.margin).round();
        cx.show(Panel::new().child(heading).child(body).child(self.back).gap(vec2(0.0, 3.0)).width(width));
        cx.set_focus(self.menu);
        self.fill(cx);
        Ok(())
    }

    /// Lists the slots, with the cursor on the one that was written last.
    fn fill<G: 'static>(&self, cx: &mut Context<G>) {
        let listed = cx.save_slots().into_iter().map(|slot| (slot, cx.save_contents(slot)));
        let is_listed =
            |(slot, contents): &_| *slot != Slot::Auto || !self.is_for_saving && *contents != Contents::Empty;
        let listed: Vec<_> = listed.filter(is_listed).collect();
        let serial = |index: &usize| listed[*index].1.summary().map(|summary| summary.serial);
        let latest = (0..listed.len()).rev().max_by_key(serial).unwrap_or(0);
        let items: Vec<_> = listed.iter().map(|(slot, contents)| self.item(&cx.translation, *slot, contents)).collect();
        cx.edit(self.menu, |menu| {
            menu.set_items(items);
            menu.set_index(latest);
        });
        listed.get(latest).into_iter().for_each(|(slot, _)| self.preview(cx, *slot));
    }

    fn item(&self, words: &Translation, slot: Slot, contents: &Contents) -> MenuItem<Option<Slot>> {
        let label = match slot {
            Slot::Auto => words.word("Autosave").to_owned(),
            Slot::Number(number) => format!("{} {number}", words.word("Slot")),
        };
        let detail = match contents {
            Contents::Saved(summary) => clock(summary.played),
            Contents::Empty => "-".into(),
            other => state(words, other).into(),
        };
        let is_usable = if self.is_for_saving { *contents != Contents::Newer } else { contents.summary().is_some() };
        MenuItem::new(label, Some(slot)).detail(detail).enabled(is_usable)
    }

    fn preview<G: 'static>(&self, cx: &mut Context<G>, slot: Slot) {
        let Ok((contents, file)) = cx.shelf().map(|shelf| shelf.open(slot)) else { return };
        let shown = match contents.summary() {
            Some(summary) => Preview {
                picture: file.and_then(|file| thumbnail::read(&file, cx.scene.size())),
                heading: cx.translation.text_or(&summary.place_key, &summary.place),
                detail: summary.detail.clone(),
                ..Preview::default()
            },
            None => Preview { stand_in: state(&cx.translation, &contents).into(), ..Preview::default() },
        };
        cx.edit(self.preview, |preview| *preview = shown);
    }

    /// Follows the cursor, and closes the screen if the player backs out.
    fn chosen<G: 'static>(&self, cx: &mut Context<G>) -> Option<Slot> {
        if let Some(Some(slot)) = cx.changed(self.menu) {
            self.preview(cx, slot);
        }
        let chosen = cx.chosen(self.menu);
        let backs_out = cx.chosen(self.back).is_some() || cx.input.pressed(Action::Cancel);
        if backs_out || chosen == Some(None) {
            cx.pop();
        }
        chosen.flatten().filter(|_| !backs_out)
    }
}

/// A word for a slot that has no whole save.
fn state<'a>(words: &'a Translation, contents: &Contents) -> &'a str {
    words.word(match contents {
        Contents::Empty | Contents::Saved(_) => "Empty",
        Contents::Damaged { .. } => "Damaged",
        Contents::Newer => "Newer version",
    })
}

fn clock(played: Ticks) -> String {
    let seconds = played.0 / Ticks::PER_SECOND;
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

fn word<G: 'static>(s: &Script<G>, english: &str) -> String {
    s.with(|cx| cx.translation.word(english).to_owned())
}

impl<G: 'static> State<G> for SaveScreen {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        self.0.is_for_saving = true;
        self.0.open(cx, "Save the game")
    }

    fn update(&mut self, cx: &mut Context<G>) -> Result<()> {
        let Some(slot) = self.0.chosen(cx) else { return Ok(()) };
        let (list, is_empty) = (self.0, cx.save_contents(slot) == Contents::Empty);
        cx.script(async move |s| {
            if (is_empty || s.confirm(word(&s, "Replace this save?")).await) && s.save(slot).await.is_ok() {
                let toast = Toast::new(word(&s, "Saved."));
                s.with(|cx| {
                    list.fill(cx);
                    cx.show(toast);
                });
            }
        });
        Ok(())
    }
}

impl<G: 'static> State<G> for LoadScreen {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        self.0.open(cx, "Load a game")
    }

    fn update(&mut self, cx: &mut Context<G>) -> Result<()> {
        let Some(slot) = self.0.chosen(cx) else { return Ok(()) };
        let is_whole = matches!(cx.save_contents(slot), Contents::Saved(_));
        cx.script(async move |s| {
            if (is_whole || s.confirm(word(&s, "This save is damaged. Load the one before it?")).await)
                && let Err(error) = s.with(|cx| cx.load_or_backup(slot))
            {
                s.with(|cx| cx.report(error));
                s.say(word(&s, "This save could not be loaded.")).await;
            }
        });
        Ok(())
    }
}
