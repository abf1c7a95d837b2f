//! Moving fighters between the party and storage.

use super::{
    MemberPicker, SummaryScreen,
    card::ROW,
    lens,
    page::{GAP, Page, redraw},
    paint::Sketch,
    party::deeds_for,
};
use crate::{
    Color, Result,
    geom::vec2,
    rpg::{Fighter, Party, Refusal, RpgGame},
    state::{Context, Script, State, StateStack},
    ui::{
        Menu, WidgetId,
        painter::{cut_bottom, cut_left, inset},
    },
};

const COLOR: Color = Color::rgb(122, 92, 172);
/// The width of the party's list, and the height of the card under storage.
const PARTY: f32 = 130.0;
const CARD: f32 = 54.0;

/// Shows the party beside those in storage, and moves fighters between the two. Someone who can fight always stays.
#[derive(Clone, Copy, Default)]
pub struct StorageScreen {
    page: Page,
    /// By [`Side`].
    lists: [WidgetId<Menu<usize>>; 2],
    panel: WidgetId<Sketch>,
    card: WidgetId<Sketch>,
    /// Whose card is shown.
    shown: Option<(Side, usize)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Party,
    Storage,
}

impl Side {
    fn of(self, party: &Party) -> &[Fighter] {
        if self == Self::Party { &party.members } else { &party.storage }
    }
}

impl StorageScreen {
    /// The screen, ready to be opened.
    pub fn new() -> Self {
        Self::default()
    }

    fn fill<G: RpgGame>(&self, cx: &mut Context<G>) {
        for side in [Side::Party, Side::Storage] {
            let fighters = side.of(cx.game.party()).to_vec();
            let rows: Vec<_> = fighters.iter().zip(0..).map(|(it, index)| lens::card(cx, it).row(index)).collect();
            // An empty list is hidden, so that the cursor cannot go there.
            cx.scene.actor_mut(self.lists[side as usize].actor).set_hidden(rows.is_empty());
            cx.edit(self.lists[side as usize], |list| list.set_items(rows));
        }
        let (members, stored) = (cx.game.party().members.len(), cx.game.party().storage.len());
        let words = if stored == 0 { cx.translation.text("storage-empty") } else { String::new() };
        redraw(cx, self.panel, Sketch::notice(words));
        let counts = [("members", members), ("most", cx.tables().rules.party_size), ("stored", stored)];
        let counts = counts.map(|(name, count)| (name, (count as f64).into()));
        self.page.set_note(cx, cx.translation.format("storage-counts", &counts));
        self.describe(cx);
    }

    fn current<G: RpgGame>(&self, cx: &Context<G>) -> Option<(Side, usize)> {
        let side = if cx.focused()? == self.lists[0].actor { Side::Party } else { Side::Storage };
        Some((side, cx.widget(self.lists[side as usize])?.index()))
    }

    fn describe<G: RpgGame>(&self, cx: &mut Context<G>) {
        let fighter = self.current(cx).and_then(|(side, index)| side.of(cx.game.party()).get(index).cloned());
        let sketch = match fighter.map(|fighter| lens::card(cx, &fighter)) {
            Some(card) => card.sketch(),
            None => Sketch::notice(String::new()),
        };
        redraw(cx, self.card, sketch);
    }

    async fn act<G: RpgGame>(self, s: Script<G>, side: Side, index: usize) {
        let (tables, party) = s.with(|cx| (cx.tables(), cx.game.party().clone()));
        let Some(fighter) = side.of(&party).get(index) else { return };
        let (deed, done) = match side {
            Side::Party => ("storage-deposit", "storage-deposited"),
            Side::Storage => ("storage-withdraw", "storage-withdrawn"),
        };
        match s.run(s.with(|cx| deeds_for(cx, fighter, &[(deed, true), ("party-summary", false)]))).await {
            Some(true) => {}
            Some(false) => return s.open(SummaryScreen::new(index).among(side.of(&party).to_vec())).await,
            None => return,
        }
        let mut moved = s.with(|cx| match side {
            Side::Party => cx.game.party_mut().deposit(&tables, index),
            Side::Storage => cx.game.party_mut().withdraw(&tables, index),
        });
        if moved == Err(Refusal::PartyFull) {
            let Some(member) = s.open(s.with(|cx| swap_picker(cx, index))).await else { return };
            moved = s.with(|cx| cx.game.party_mut().exchange(&tables, member, index));
        }
        s.with(|cx| match moved {
            Ok(()) => {
                lens::cry(cx, &fighter.species);
                self.fill(cx);
                self.page.set_help(cx, lens::about(cx, done, &cx.fighter_name(fighter)));
            }
            Err(refusal) => lens::refuse(cx, cx.refusal_text(refusal)),
        });
    }
}

/// Asks who makes room for a fighter from storage.
fn swap_picker<G: RpgGame>(cx: &Context<G>, stored: usize) -> MemberPicker {
    let (tables, party) = (cx.tables(), cx.game.party());
    let refusal = |member| party.clone().exchange(&tables, member, stored).err().map(|no| cx.refusal_text(no));
    MemberPicker::with_reasons(cx.translation.text("storage-swap"), (0..party.members.len()).map(refusal).collect())
}

impl<G: RpgGame> State<G> for StorageScreen {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        let page = Page::open(cx, cx.translation.text("storage-title"), COLOR)?;
        let (mut stored, padding) = (page.body, cx.theme.padding - vec2(3.0, 0.0));
        let members = cut_left(&mut stored, PARTY);
        stored.min.x += GAP;
        self.card = page.put(cx, Sketch::default(), cut_bottom(&mut stored, CARD));
        stored.max.y -= GAP;
        page.put(cx, Sketch::notice(String::new()), members);
        self.panel = page.put(cx, Sketch::default(), stored);
        self.lists =
            [(members, 1), (stored, 2)].map(|(area, columns)| page.list(cx, inset(area, padding), columns, ROW));
        self.page = page;
        page.set_help(cx, cx.translation.text("storage-help"));
        self.fill(cx);
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<G>) -> Result<()> {
        let (screen, current) = (*self, self.current(cx));
        if std::mem::replace(&mut self.shown, current) != current {
            self.describe(cx);
        }
        if self.page.is_left(cx) {
            cx.pop();
        } else if let Some((side, index)) = current.filter(|(side, _)| cx.chosen(self.lists[*side as usize]).is_some())
        {
            cx.script(async move |s| screen.act(s, side, index).await);
        }
        Ok(())
    }

    fn is_opaque(&self) -> bool {
        true
    }
}
