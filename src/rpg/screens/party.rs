//! The party as a grid of cards: to look after, or to pick one from.

use super::{
    FighterCard, SummaryScreen, lens,
    page::Page,
    paint::{Sketch, rounded},
};
use crate::{
    Color, Result,
    geom::{Rect, UVec2, Vec2, uvec2},
    rpg::{Fighter, RpgGame},
    state::{Context, Reply, State, StateStack},
    ui::{Menu, MenuItem, Modal, Place, WidgetId},
};
use std::ops::Range;

pub(super) const COLOR: Color = Color::rgb(58, 140, 118);
/// The least height of a card that shows all it has.
const CARD: f32 = 54.0;

/// What the two screens share.
#[derive(Clone, Copy, Default)]
struct Cards {
    page: Page,
    menu: WidgetId<Menu<usize>>,
    /// Of each card.
    height: f32,
}

impl Cards {
    fn open<G: RpgGame>(cx: &mut Context<G>, count: usize) -> Result<Self> {
        let page = Page::open(cx, cx.translation.text("menu-party"), COLOR)?;
        let places = cx.tables().rules.party_size.max(count);
        let area = Rect { min: page.body.min - Vec2::Y, max: page.body.max + Vec2::new(1.0, 2.0) };
        let grid = grid(places as u32, area.size());
        page.put(cx, vacancies(count as u32..places as u32, grid), area);
        let menu = Menu::selection(Vec::<MenuItem<usize>>::new()).columns(grid.x as usize).rows(grid.y as usize);
        Ok(Self { page, menu: page.put(cx, menu, area), height: (area.size().y / grid.y as f32).floor() })
    }
}

/// The columns, and the rows in view. A party of three stands side by side.
fn grid(places: u32, room: Vec2) -> UVec2 {
    if places <= 3 { uvec2(3, 1) } else { uvec2(2, places.div_ceil(2).min((room.y / CARD) as u32).max(1)) }
}

/// Shadows of cards, in the places that nobody has yet.
fn vacancies(places: Range<u32>, grid: UVec2) -> Sketch {
    Sketch::new(move |ui| {
        let cell = (ui.size / grid.as_vec2()).floor();
        for place in places.start..places.end.min(grid.element_product()) {
            let corner = uvec2(place % grid.x, place / grid.x).as_vec2() * cell;
            rounded(ui, Rect::new(corner + 1.0, cell - 3.0), ui.theme.outline.with_alpha(70));
        }
    })
}

/// Shows the party, and lets the player read a member's summary or change the order.
#[derive(Default)]
pub struct PartyScreen {
    cards: Cards,
    /// The member who is about to change places.
    held: Option<usize>,
    asked: Reply<Option<Deed>>,
}

#[derive(Clone, Copy)]
enum Deed {
    Summary,
    Move,
}

impl PartyScreen {
    /// The screen, ready to be opened.
    pub fn new() -> Self {
        Self::default()
    }

    fn fill<G: RpgGame>(&self, cx: &mut Context<G>) {
        let cards = lens::party_cards(cx);
        let help = match self.held.and_then(|held| cards.get(held)) {
            Some(held) => lens::about(cx, "party-move-where", &held.name),
            None => cx.translation.text(if cards.is_empty() { "party-empty" } else { "party-help" }),
        };
        self.cards.page.set_help(cx, help);
        let item =
            |(index, card): (usize, FighterCard)| card.item(index, self.cards.height, false, self.held == Some(index));
        cx.edit(self.cards.menu, |menu| menu.set_items(cards.into_iter().enumerate().map(item)));
    }

    fn ask<G: RpgGame>(&mut self, cx: &mut Context<G>, index: usize) {
        let members = &cx.game.party().members;
        let deeds = [("party-summary", Deed::Summary), ("party-move", Deed::Move)];
        if let Some(member) = members.get(index) {
            self.asked = cx.push(deeds_for(cx, member, &deeds[..members.len().min(2)]));
        }
    }
}

/// A menu of what can be done with one fighter, from the keys of its messages.
pub(super) fn deeds_for<G: 'static, T: Copy + 'static>(
    cx: &Context<G>,
    fighter: &Fighter,
    deeds: &[(&str, T)],
) -> Modal<Menu<Option<T>>> {
    let menu = Menu::new(deeds.iter().map(|(key, deed)| (cx.translation.text(key), *deed)));
    Modal::new(menu.title(cx.fighter_name(fighter)).cancellable().width(124.0)).dimmed()
}

impl<G: RpgGame> State<G> for PartyScreen {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        self.cards = Cards::open(cx, cx.game.party().members.len())?;
        self.fill(cx);
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<G>) -> Result<()> {
        match (cx.chosen(self.cards.menu), self.held) {
            (Some(index), None) => self.ask(cx, index),
            (None, _) if !self.cards.page.is_left(cx) => {}
            (None, None) => cx.pop(),
            (index, Some(held)) => {
                let members = &mut cx.game.party_mut().members;
                index.filter(|index| held.max(*index) < members.len()).inspect(|index| members.swap(held, *index));
                self.held = None;
                self.fill(cx);
            }
        }
        Ok(())
    }

    fn resume(&mut self, cx: &mut Context<G>) -> Result<()> {
        let index = cx.widget(self.cards.menu).map_or(0, Menu::index);
        match self.asked.take().flatten() {
            Some(Deed::Summary) => _ = cx.open(SummaryScreen::new(index)),
            Some(Deed::Move) => self.held = Some(index),
            None => {}
        }
        self.fill(cx);
        Ok(())
    }

    fn is_opaque(&self) -> bool {
        true
    }
}

type Objection = Box<dyn Fn(usize, &Fighter) -> Option<String>>;

/// Has the player pick a member of the party. It closes with that one's index, or with `None` if they back out.
///
/// ```
/// # use tallgrass::{prelude::*, rpg::{Party, screens::MemberPicker}};
/// async fn race(s: &Script<Party>) {
///     let picker = MemberPicker::new("Who will race?");
///     let picker = picker.refusing(|_, fighter| (fighter.level < 5).then(|| "Too young to race.".into()));
///     let racer: Option<usize> = s.open(picker).await;
/// }
/// ```
#[must_use = "a picker does nothing until it is opened"]
pub struct MemberPicker {
    /// What the player is asked.
    pub prompt: String,
    /// Says why a fighter, given with its index, cannot be picked, or gives `None` if it can.
    pub refusal: Objection,
    /// Who is listed in the place of the party.
    pub fighters: Option<Vec<Fighter>>,
    /// Whether the player has to pick someone. They may back out all the same if everyone is refused.
    pub is_forced: bool,
    cards: Cards,
    reasons: Vec<Option<String>>,
}

impl MemberPicker {
    /// A picker of anyone in the party.
    pub fn new(prompt: impl Into<String>) -> Self {
        let (fighters, is_forced, cards, reasons) = Default::default();
        Self { prompt: prompt.into(), refusal: Box::new(|_, _| None), fighters, is_forced, cards, reasons }
    }

    /// Fades the card of each fighter for whom `refusal` has a reason, which a player who picks that one is told.
    pub fn refusing(self, refusal: impl Fn(usize, &Fighter) -> Option<String> + 'static) -> Self {
        Self { refusal: Box::new(refusal), ..self }
    }

    /// A picker whose refusals have been worked out, one for each member.
    pub(super) fn with_reasons(prompt: String, reasons: Vec<Option<String>>) -> Self {
        Self::new(prompt).refusing(move |index, _| reasons.get(index).cloned().flatten())
    }

    /// Lists these and not the party, as a battle does with its own copies.
    pub fn among(self, fighters: impl IntoIterator<Item = Fighter>) -> Self {
        Self { fighters: Some(fighters.into_iter().collect()), ..self }
    }

    /// Does not let the player back out.
    pub fn forced(self) -> Self {
        Self { is_forced: true, ..self }
    }
}

impl<G: RpgGame> State<G, Option<usize>> for MemberPicker {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        let fighters = self.fighters.take().unwrap_or_else(|| cx.game.party().members.clone());
        self.reasons = fighters.iter().enumerate().map(|(index, fighter)| (self.refusal)(index, fighter)).collect();
        self.cards = Cards::open(cx, fighters.len())?;
        self.cards.page.set_help(cx, self.prompt.clone());
        let first = self.reasons.iter().position(Option::is_none);
        if self.is_forced && first.is_some() {
            self.cards.page.forbid_leaving(cx);
        }
        let item = |(index, fighter)| {
            lens::card(cx, fighter).item(index, self.cards.height, Option::is_some(&self.reasons[index]), false)
        };
        let items: Vec<_> = fighters.iter().enumerate().map(item).collect();
        cx.edit(self.cards.menu, |menu| {
            menu.set_items(items);
            menu.set_index(first.unwrap_or(0));
        });
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<G>) -> Result<()> {
        match cx.chosen(self.cards.menu).map(|index| (index, self.reasons[index].clone())) {
            Some((index, None)) => self.close(cx, Some(index)),
            Some((_, Some(reason))) => lens::refuse(cx, reason),
            None if self.cards.page.is_left(cx) => self.close(cx, None),
            None => {}
        }
        Ok(())
    }

    fn is_opaque(&self) -> bool {
        true
    }
}
