//! Moves outside battle.

use super::{dossier::Dossier, lens, treat::Treatment};
use crate::{
    Color, Result,
    rpg::{Refusal, RpgGame},
    state::{Context, State, StateStack},
};

const COLOR: Color = Color::rgb(148, 84, 168);

/// Lists a member's moves, and uses those that work outside battle. Left and right turn to the other members.
#[derive(Clone, Copy, Default)]
pub struct SkillScreen {
    dossier: Dossier,
    member: usize,
}

impl SkillScreen {
    /// The screen, ready to be opened.
    pub fn new() -> Self {
        Self::default()
    }

    /// The id of each of the member's moves, and why it cannot be used on anyone, if so.
    fn moves<G: RpgGame>(&self, cx: &Context<G>) -> Vec<(String, Option<Refusal>)> {
        let (tables, party) = (cx.tables(), cx.game.party());
        let refusal = |id: &str| {
            let refusals = Treatment::Move(self.member, id.into()).refusals(&tables, party, &cx.flags);
            refusals.get(self.member).copied().flatten().filter(|_| refusals.iter().all(Option::is_some))
        };
        let known = party.members.get(self.member).into_iter().flat_map(|member| member.known_moves(&tables));
        known.map(|(known, _)| (known.id.clone(), refusal(&known.id))).collect()
    }

    fn fill<G: RpgGame>(&self, cx: &mut Context<G>, cursor: Option<usize>) {
        let (tables, member) = (cx.tables(), cx.game.party().members.get(self.member).cloned());
        let known = member.iter().flat_map(|member| member.known_moves(&tables)).zip(self.moves(cx));
        let entries =
            known.map(|((known, left), (_, refusal))| lens::move_entry(cx, known, left).dim_if(refusal.is_some()));
        self.dossier.set_entries(cx, entries.collect(), cursor);
        self.dossier.show_fighter(cx, member.as_ref());
        self.dossier.page.set_number(cx, self.member, cx.game.party().members.len());
        self.describe(cx);
    }

    fn describe<G: RpgGame>(&self, cx: &mut Context<G>) {
        let (tables, member) = (cx.tables(), cx.game.party().members.get(self.member));
        let known = member.and_then(|member| member.known_moves(&tables).nth(self.dossier.index(cx)));
        let words = known.map(|(known, _)| cx.description_of(known));
        self.dossier.show_footnote(cx, words, "summary-no-moves");
    }
}

impl<G: RpgGame> State<G> for SkillScreen {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
        self.dossier = Dossier::open(cx, "menu-skills", COLOR)?;
        self.dossier.page.set_help(cx, cx.translation.text("skills-help"));
        self.fill(cx, Some(0));
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<G>) -> Result<()> {
        let (screen, Dossier { page, list, .. }) = (*self, self.dossier);
        match cx.chosen(list).and_then(|index| self.moves(cx).into_iter().nth(index)) {
            Some((_, Some(refusal))) => lens::refuse(cx, cx.refusal_text(refusal)),
            Some((id, None)) => {
                let treatment = Treatment::Move(self.member, id);
                cx.script(async move |s| _ = treatment.run(&s, |cx| screen.fill(cx, None)).await);
            }
            None if page.is_left(cx) => cx.pop(),
            None => {
                if let Some(member) = page.turned(cx, self.member, cx.game.party().members.len()) {
                    self.member = member;
                    self.fill(cx, Some(0));
                } else if cx.changed(list).is_some() {
                    self.describe(cx);
                }
            }
        }
        Ok(())
    }

    fn is_opaque(&self) -> bool {
        true
    }
}
