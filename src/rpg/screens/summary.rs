//! All about one fighter.

use super::{dossier::Dossier, lens, party::COLOR};
use crate::{
    Result,
    rpg::{Fighter, RpgGame},
    state::{Context, State, StateStack},
};

/// Shows a fighter's picture, elements, stats with their IVs, XP and moves. Left and right turn to the others.
#[derive(Default)]
pub struct SummaryScreen {
    /// Who is shown first.
    pub index: usize,
    /// Who is listed in the place of the party.
    pub fighters: Option<Vec<Fighter>>,
    dossier: Dossier,
}

impl SummaryScreen {
    /// The summary of this member of the party, counted from 0.
    pub fn new(index: usize) -> Self {
        Self { index, ..Self::default() }
    }

    /// Lists these and not the party.
    #[must_use]
    pub fn among(self, fighters: impl IntoIterator<Item = Fighter>) -> Self {
        Self { fighters: Some(fighters.into_iter().collect()), ..self }
    }

    fn all(&self) -> &[Fighter] {
        self.fighters.as_deref().unwrap_or_default()
    }

    fn fill<G: RpgGame>(&self, cx: &mut Context<G>) {
        let (fighter, tables, dossier) = (self.all().get(self.index), cx.tables(), self.dossier);
        dossier.page.set_number(cx, self.index, self.all().len());
        dossier.show_fighter(cx, fighter);
        fighter.inspect(|fighter| lens::cry(cx, &fighter.species));
        let moves = fighter.into_iter().flat_map(|fighter| fighter.known_moves(&tables));
        dossier.set_entries(cx, moves.map(|(known, left)| lens::move_entry(cx, known, left)).collect(), Some(0));
        self.describe(cx);
    }

    fn describe<G: RpgGame>(&self, cx: &mut Context<G>) {
        let (tables, index) = (cx.tables(), self.dossier.index(cx));
        let known = self.all().get(self.index).and_then(|fighter| fighter.known_moves(&tables).nth(index));
        self.dossier.show_footnote(cx, known.map(|(known, _)| cx.description_of(known)), "summary-no-moves");
        let figures = known.filter(|(known, _)| known.target.is_hostile()).map(|(known, _)| {
            let values = [("power", f64::from(known.power).into()), ("accuracy", f64::from(known.accuracy).into())];
            cx.translation.format("summary-move", &values)
        });
        let profile = self.all().get(self.index).map(|fighter| cx.profile_of(fighter)).filter(|it| !it.is_empty());
        self.dossier.page.set_help(cx, profile.or(figures).unwrap_or_default());
    }
}

impl<G: RpgGame> State<G> for SummaryScreen {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        let count = self.fighters.get_or_insert_with(|| cx.game.party().members.clone()).len();
        self.index = self.index.min(count.saturating_sub(1));
        self.dossier = Dossier::open(cx, "party-summary", COLOR)?;
        self.fill(cx);
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<G>) -> Result<()> {
        if self.dossier.page.is_left(cx) {
            cx.pop();
        } else if let Some(index) = self.dossier.page.turned(cx, self.index, self.all().len()) {
            self.index = index;
            self.fill(cx);
        } else if cx.changed(self.dossier.list).is_some() {
            self.describe(cx);
        }
        Ok(())
    }

    fn is_opaque(&self) -> bool {
        true
    }
}
