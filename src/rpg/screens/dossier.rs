//! The page about one fighter that the summary, the skills and the equipment share.

use super::{
    entry::{Entry, set_entries},
    lens,
    page::{GAP, Page, redraw},
    paint::{RED, Sketch, paragraph, plain, rule, trailing},
};
use crate::{
    Color, Result,
    geom::{Direction, Rect, vec2},
    rpg::{Fighter, RpgGame, tables::Stats},
    state::Context,
    text::TextAlign,
    ui::{
        Menu, Ui, WidgetId,
        painter::{cut_bottom, cut_left, cut_right, cut_top, inset},
    },
};

const PORTRAIT: f32 = 132.0;
const LINE: f32 = 14.0;
/// How many rows of the list are in view, where there is room.
const ROWS: f32 = 4.0;
/// The room under the list for a rule and two lines about the current entry.
const FOOTNOTE: f32 = 5.0 + 2.0 * LINE;

/// A portrait, the stats, and a list with a footnote.
#[derive(Clone, Copy, Default)]
pub(super) struct Dossier {
    pub page: Page,
    pub list: WidgetId<Menu<usize>>,
    row_height: f32,
    portrait: WidgetId<Sketch>,
    stats: WidgetId<Sketch>,
    footnote: WidgetId<Sketch>,
}

/// One stat, and what it would become.
struct Figure {
    name: String,
    value: u32,
    next: u32,
    iv: String,
}

impl Dossier {
    pub fn open<G: RpgGame>(cx: &mut Context<G>, heading: &str, color: Color) -> Result<Self> {
        let (page, padding) = (Page::open(cx, cx.translation.text(heading), color)?, cx.theme.padding);
        let mut rest = page.body;
        let portrait = page.put(cx, Sketch::default(), cut_left(&mut rest, PORTRAIT));
        rest.min.x += GAP;
        let height = cx.tables().stats.len().div_ceil(2) as f32 * LINE + 2.0 * padding.y;
        let stats = page.put(cx, Sketch::default(), cut_top(&mut rest, height));
        rest.min.y += GAP;
        let footnote = page.put(cx, Sketch::default(), rest);
        let mut area = inset(rest, padding - vec2(2.0, 0.0));
        area.max.y -= FOOTNOTE;
        let row_height = (area.size().y / ROWS).floor().clamp(LINE, 21.0);
        Ok(Self { page, list: page.list(cx, area, 1, row_height), row_height, portrait, stats, footnote })
    }

    pub fn show_fighter<G: RpgGame>(&self, cx: &mut Context<G>, fighter: Option<&Fighter>) {
        let portrait = match fighter.map(|fighter| lens::card(cx, fighter)) {
            Some(card) => card.sketch(),
            None => Sketch::notice(cx.translation.text("party-empty")),
        };
        redraw(cx, self.portrait, portrait);
        self.show_stats(cx, fighter, None);
    }

    /// With `next`, each stat that would change shows how.
    pub fn show_stats<G: RpgGame>(&self, cx: &mut Context<G>, fighter: Option<&Fighter>, next: Option<Stats>) {
        let (tables, mut figures) = (cx.tables(), Vec::new());
        if let Some(fighter) = fighter {
            let (stats, species) = (fighter.stats(&tables), tables.species.get(&fighter.species));
            let iv = |key| species.map_or(0, |species| fighter.iv(&tables, species, key));
            let has_ivs = next.is_none() && tables.stats.keys().any(|key| iv(key) > 0);
            figures.extend(tables.stats.keys().map(|key| Figure {
                name: cx.name_of(&tables.stats[key]),
                value: stats[key],
                next: next.unwrap_or(stats)[key],
                iv: if has_ivs { lens::counted(cx, "summary-iv", iv(key) as usize) } else { String::new() },
            }));
        }
        redraw(cx, self.stats, Sketch::panel(move |ui, inside| paint_stats(ui, &figures, inside)));
    }

    /// Says `words` under the list. With none, the list is empty, and the message `if_empty` takes its place.
    pub fn show_footnote<G: 'static>(&self, cx: &mut Context<G>, words: Option<String>, if_empty: &str) {
        let sketch = words.map_or_else(|| Sketch::notice(cx.translation.text(if_empty)), footnote);
        redraw(cx, self.footnote, sketch);
    }

    pub fn set_entries<G: 'static>(&self, cx: &mut Context<G>, entries: Vec<Entry>, cursor: Option<usize>) {
        set_entries(cx, self.list, entries, cursor, self.row_height);
    }

    pub fn index<G: 'static>(&self, cx: &Context<G>) -> usize {
        cx.widget(self.list).map_or(0, Menu::index)
    }
}

fn footnote(words: String) -> Sketch {
    Sketch::panel(move |ui, mut inside| {
        let mut note = cut_bottom(&mut inside, FOOTNOTE);
        rule(ui, &mut note);
        paragraph(ui, &words, &mut note, TextAlign::Start, ui.theme.text.color);
    })
}

/// In two columns, down the first and then down the second.
fn paint_stats(ui: &mut Ui, figures: &[Figure], inside: Rect) {
    let (rows, width) = (figures.len().div_ceil(2), ((inside.size().x - 13.0) / 2.0).floor());
    let top = inside.min + vec2(width + 6.0, 2.0);
    ui.rect(Rect::new(top, vec2(1.0, inside.size().y - 4.0)), ui.theme.rule());
    for (index, figure) in figures.iter().enumerate() {
        let place = vec2((index / rows) as f32 * (width + 13.0), (index % rows) as f32 * LINE);
        let mut line = Rect::new(inside.min + place, vec2(width, LINE));
        if !figure.iv.is_empty() {
            let width = figures.iter().map(|other| ui.text_size(&other.iv).x).fold(0.0, f32::max);
            ui.line(&figure.iv, cut_right(&mut line, width), TextAlign::Start, ui.theme.dim);
            line.max.x -= 8.0;
        }
        if figure.next != figure.value {
            let color = change_color(ui, figure.next > figure.value);
            trailing(ui, &figure.next.to_string(), &mut line, color);
            ui.arrow(Direction::Right, cut_right(&mut line, 4.0), color);
            line.max.x -= 3.0;
        }
        trailing(ui, &figure.value.to_string(), &mut line, ui.theme.text.color);
        plain(ui, &figure.name, line);
    }
}

/// The colour of a gain or a loss, which reads on light and dark panels alike.
pub(super) fn change_color(ui: &Ui, is_gain: bool) -> Color {
    (if is_gain { ui.theme.bar } else { RED }).lerp(ui.theme.text.color, 0.2)
}
