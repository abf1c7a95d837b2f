//! The menu that opens on the map.

use super::{
    BagScreen, EquipScreen, FighterCard, IndexScreen, PartyScreen, QuestScreen, SkillScreen,
    entry::{Entry, set_entries},
    glyphs::{self, Glyph},
    lens,
    page::{GAP, Page, empty_list, redraw},
    paint::{AMBER, BLUE, RED, SLATE, Sketch, trailing},
};
use crate::{
    Color, Result, Ticks,
    geom::{Rect, vec2},
    input::Action,
    rpg::{RpgGame, tables::MenuEntry},
    save::SaveScreen,
    scene::{Actor, Shape},
    state::{Context, Reply, State, StateStack},
    text::TextAlign,
    ui::{
        Menu, Options, Response, Ui, WidgetId,
        painter::{cut_bottom, cut_left, cut_right, cut_top, inset},
    },
};

/// The widths of the menu and of the party's cards.
const MENU: f32 = 118.0;
const CARDS: f32 = 172.0;
const LINE: f32 = 14.0;
/// The least height of a card, the most, and the most for one with a face.
const CARD: [f32; 3] = [34.0, 54.0, 70.0];

/// The menu over the map: the entries of `screens.menu` in the tables and [those of the game](super::Screens::entry),
/// beside the party, the money, the hour and the time played. There is no Save unless saving is
/// [allowed](Context::is_saving_allowed).
#[derive(Default)]
pub struct FieldMenu {
    page: Page,
    list: WidgetId<Menu<usize>>,
    cards: WidgetId<Sketch>,
    facts: WidgetId<Sketch>,
    /// The whole menu, to tell a click beside it.
    area: Rect,
    choices: Vec<Choice>,
    /// Whether the bag has handed the map an item's script.
    bag: Reply<bool>,
    /// The minutes played that are shown.
    minutes: u32,
    row_height: f32,
}

#[derive(Clone, Copy)]
enum Choice {
    Stock(MenuEntry),
    /// An index into the game's own entries.
    Own(usize),
}

fn look(entry: MenuEntry) -> (&'static str, Glyph, Color) {
    match entry {
        MenuEntry::Party => ("menu-party", glyphs::HEART, RED),
        MenuEntry::Bag => ("menu-bag", glyphs::SATCHEL, Color::rgb(200, 132, 64)),
        MenuEntry::Index => ("menu-index", glyphs::BOOK, Color::rgb(75, 158, 80)),
        MenuEntry::Equip => ("menu-equip", glyphs::SHIELD, BLUE),
        MenuEntry::Skills => ("menu-skills", glyphs::STAR, AMBER),
        MenuEntry::Quests => ("menu-quests", glyphs::FLAG, RED),
        MenuEntry::Save => ("menu-save", glyphs::QUILL, Color::rgb(84, 172, 200)),
        MenuEntry::Options => ("menu-options", glyphs::COG, SLATE),
    }
}

/// The game's own entries come before Save and Options.
fn choices(stock: &[MenuEntry], own: usize, has_saves: bool) -> Vec<Choice> {
    let last = stock.iter().position(|entry| matches!(entry, MenuEntry::Save | MenuEntry::Options));
    let mut choices: Vec<_> = stock.iter().copied().map(Choice::Stock).collect();
    let last = last.unwrap_or(stock.len());
    choices.splice(last..last, (0..own).map(Choice::Own));
    choices.retain(|choice| has_saves || !matches!(choice, Choice::Stock(MenuEntry::Save)));
    choices
}

fn minutes_played<G: 'static>(cx: &Context<G>) -> u32 {
    cx.time_played().0 / Ticks::PER_SECOND / 60
}

/// Pairs of what is shown and its value.
fn facts<G: RpgGame>(cx: &Context<G>) -> Vec<(String, String)> {
    let (tables, party) = (cx.tables(), cx.game.party());
    let mut facts = vec![(cx.translation.text("menu-money"), cx.money_text(cx.flags.money()))];
    if tables.rules.day_minutes > 0.0 {
        let key = format!("menu-{:?}", party.time_of_day(&tables.rules)).to_lowercase();
        facts.push((cx.translation.text(&key), clock((party.hour(&tables.rules) * 60.0) as u32)));
    }
    facts.extend(cx.saves.is_some().then(|| (cx.translation.text("menu-played"), clock(minutes_played(cx)))));
    facts
}

fn clock(minutes: u32) -> String {
    format!("{}:{:02}", minutes / 60, minutes % 60)
}

fn paint_facts(ui: &mut Ui, facts: &[(String, String)], mut inside: Rect) {
    for (name, value) in facts {
        let mut line = cut_top(&mut inside, LINE);
        trailing(ui, value, &mut line, ui.theme.text.color);
        ui.line(name, line, TextAlign::Start, ui.theme.dim);
    }
}

/// As many of the cards as fit, from the top down.
fn stack(cards: Vec<FighterCard>) -> Sketch {
    Sketch::new(move |ui| {
        let (mut rest, room) = (ui.area(), ui.size.y + 1.0);
        let most = CARD[1 + usize::from(cards.iter().any(|card| card.has_face))];
        let height = (room / cards.len() as f32).floor().clamp(CARD[0], most);
        for card in cards.iter().take((room / height) as usize) {
            card.paint_in(ui, cut_top(&mut rest, height - 1.0));
            rest.min.y += 1.0;
        }
    })
}

impl FieldMenu {
    /// The menu, ready to be opened.
    pub fn new() -> Self {
        Self::default()
    }

    fn fill<G: RpgGame>(&mut self, cx: &mut Context<G>) {
        let own = cx.screens().entries;
        let entry = |choice: &Choice| {
            let (name, glyph, color) = match *choice {
                Choice::Stock(entry) => (cx.translation.text(look(entry).0), look(entry).1, look(entry).2),
                Choice::Own(index) => (cx.translation.word(&own[index].0).into(), glyphs::GEM, glyphs::GOLD),
            };
            Entry { icon: Some(Some(glyphs::image(&glyph, color))), ..Entry::new(name) }
        };
        set_entries(cx, self.list, self.choices.iter().map(entry).collect(), None, self.row_height);
        let (cards, facts) = (lens::party_cards(cx), facts(cx));
        redraw(cx, self.cards, stack(cards));
        redraw(cx, self.facts, Sketch::panel(move |ui, inside| paint_facts(ui, &facts, inside)));
        self.minutes = minutes_played(cx);
    }

    fn open<G: RpgGame>(&mut self, cx: &mut Context<G>, entry: MenuEntry) {
        match entry {
            MenuEntry::Party => _ = cx.open(PartyScreen::new()),
            MenuEntry::Bag => self.bag = cx.open(BagScreen::new()),
            MenuEntry::Index => _ = cx.open(IndexScreen::new()),
            MenuEntry::Equip => _ = cx.open(EquipScreen::new()),
            MenuEntry::Skills => _ = cx.open(SkillScreen::new()),
            MenuEntry::Quests => _ = cx.open(QuestScreen::new()),
            MenuEntry::Save => _ = cx.open(SaveScreen::new()),
            MenuEntry::Options => _ = cx.open(Options::new()),
        }
    }
}

impl<G: RpgGame> State<G> for FieldMenu {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        lens::play(cx, "menu");
        cx.scene.spawn(Actor::new(Shape::Fill).color(cx.theme.outline.with_alpha(70)));
        self.choices = choices(&cx.tables().screens.menu, cx.screens().entries.len(), cx.is_saving_allowed());
        let (page, padding) = (Page::bare(cx), cx.theme.padding);
        let mut rest = page.body;
        let mut column = cut_right(&mut rest, MENU);
        self.cards = page.put(cx, Sketch::default(), cut_left(&mut rest, CARDS));
        let height = facts(cx).len() as f32 * LINE + 2.0 * padding.y;
        self.facts = page.put(cx, Sketch::default(), cut_bottom(&mut column, height));
        let (room, count) = (column.size().y - GAP - 2.0 * padding.y, self.choices.len().max(1) as f32);
        self.row_height = (room / count).floor().clamp(LINE, 20.0);
        let area = cut_top(&mut column, (self.row_height * count).min(room) + 2.0 * padding.y);
        page.put(cx, Sketch::notice(String::new()), area);
        let inside = inset(area, padding - vec2(2.0, 0.0));
        self.list = page.put(cx, empty_list(inside, self.row_height).remember("field menu"), inside);
        (self.page, self.area) = (page, cx.theme.mirrored(area, cx.scene.size().x));
        self.fill(cx);
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<G>) -> Result<()> {
        let pointer = cx.input.pointer();
        let is_dismissed = pointer.pressed && pointer.position.is_some_and(|point| !self.area.contains(point));
        match cx.chosen(self.list).and_then(|index| self.choices.get(index)).copied() {
            Some(Choice::Stock(entry)) => self.open(cx, entry),
            Some(Choice::Own(index)) => {
                cx.screens().entries.get(index).map_or(Ok(()), |(_, chosen)| chosen(cx))?;
                self.fill(cx);
            }
            None if self.page.is_left(cx) => cx.pop(),
            None if is_dismissed || cx.input.pressed(Action::Menu) => {
                cx.sound(Response::Cancelled);
                cx.pop();
            }
            None if self.minutes != minutes_played(cx) => self.fill(cx),
            None => {}
        }
        Ok(())
    }

    fn resume(&mut self, cx: &mut Context<G>) -> Result<()> {
        if self.bag.take() == Some(true) {
            cx.pop();
        }
        self.fill(cx);
        Ok(())
    }
}
