//! The quest log.

use super::{
    entry::Entry,
    glyphs,
    page::{Page, redraw},
    paint::{Chip, RED, SLATE, Sketch, chips, paragraph, rule},
    split::Split,
};
use crate::{
    Color, Result,
    geom::Rect,
    rpg::{QuestProgress, RpgGame},
    state::{Context, State, StateStack},
    text::TextAlign,
    ui::{Ui, painter::cut_top},
};

const COLOR: Color = Color::rgb(150, 104, 62);

/// Lists the quests that have begun, the open ones first and the newest of those on top, and says what to do next.
#[derive(Default)]
pub struct QuestScreen {
    split: Split,
    notes: Vec<Note>,
}

#[derive(Clone)]
struct Note {
    name: String,
    description: String,
    step: String,
    is_done: bool,
}

impl QuestScreen {
    /// The screen, ready to be opened.
    pub fn new() -> Self {
        Self::default()
    }

    fn describe<G: 'static>(&self, cx: &mut Context<G>, index: usize) {
        if let Some(note) = self.notes.get(index).cloned() {
            redraw(cx, self.split.detail, note.sketch());
        }
    }
}

impl Note {
    fn sketch(self) -> Sketch {
        Sketch::panel(move |ui, inside| self.paint(ui, inside))
    }

    fn paint(&self, ui: &mut Ui, mut inside: Rect) {
        paragraph(ui, &self.name, &mut inside, TextAlign::Start, ui.theme.accent);
        rule(ui, &mut inside);
        let (key, color) = if self.is_done { ("quests-done", ui.theme.bar) } else { ("quests-next", COLOR) };
        chips(ui, [&Chip { text: ui.translation.text(key), color }], cut_top(&mut inside, 18.0), 0.0);
        if !self.is_done {
            paragraph(ui, &self.step, &mut inside, TextAlign::Start, ui.theme.text.color);
        }
        inside.min.y += 6.0;
        paragraph(ui, &self.description, &mut inside, TextAlign::Start, ui.theme.dim);
    }
}

impl<G: RpgGame> State<G> for QuestScreen {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        let (tables, page) = (cx.tables(), Page::open(cx, cx.translation.text("menu-quests"), COLOR)?);
        self.split = Split::open(cx, page, Vec::new(), 0.46, 18.0);
        let note = |progress: &QuestProgress| {
            let quest = tables.quests.get(&progress.id)?;
            let (step, is_done) = (cx.step_text(quest, &progress.step), progress.is_done);
            Some(Note { name: cx.name_of(quest), description: cx.description_of(quest), step, is_done })
        };
        self.notes = cx.game.party().quests.iter().rev().filter_map(note).collect();
        self.notes.sort_by_key(|note| note.is_done);
        let marks = [glyphs::image(&glyphs::FLAG, RED), glyphs::image(&glyphs::STAR, SLATE)];
        let entry = |note: &Note| {
            let icon = Some(Some(marks[usize::from(note.is_done)].clone()));
            Entry { icon, ..Entry::new(note.name.clone()) }.dim_if(note.is_done)
        };
        let done = self.notes.iter().filter(|note| note.is_done).count();
        let counts = [("done", (done as f64).into()), ("all", (self.notes.len() as f64).into())];
        page.set_note(cx, cx.translation.format("quests-counts", &counts));
        self.split.fill(cx, self.notes.iter().map(entry).collect(), Some(0), "quests-empty");
        self.describe(cx, 0);
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<G>) -> Result<()> {
        if self.split.page.is_left(cx) {
            cx.pop();
        } else if let Some(index) = cx.changed(self.split.list) {
            self.describe(cx, index);
        }
        Ok(())
    }

    fn is_opaque(&self) -> bool {
        true
    }
}
