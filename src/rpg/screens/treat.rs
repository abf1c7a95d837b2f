//! Using an item or a move on the party.

use super::{EvolutionScreen, LearnMove, MemberPicker, lens, report::Report};
use crate::{
    flags::Flags,
    rpg::{
        Party, Refusal, RpgGame, Tables, Used,
        tables::{Effect, Item, Target},
    },
    state::{Context, Script},
    ui::Response,
};

/// What is used.
#[derive(Clone)]
pub(super) enum Treatment {
    Item(String),
    /// By the member at this place.
    Move(usize, String),
}

impl Treatment {
    fn apply(&self, tables: &Tables, party: &mut Party, bag: &mut Flags, target: usize) -> Result<Used, Refusal> {
        match self {
            Self::Item(id) if self.is_worn(tables) => {
                let member = party.members.get_mut(target).ok_or(Refusal::NoTarget)?;
                member.equip(tables, bag, id).map(|()| Used::default())
            }
            Self::Item(id) => party.use_item(tables, bag, id, target),
            Self::Move(user, id) => party.use_move(tables, *user, id, target),
        }
    }

    /// Why it would be refused for each member. One who has no room for a move is offered to forget another.
    pub fn refusals(&self, tables: &Tables, party: &Party, bag: &Flags) -> Vec<Option<Refusal>> {
        let members = || Party { members: party.members.clone(), ..Party::default() };
        let trial = |target| self.apply(tables, &mut members(), &mut bag.clone(), target).err();
        (0..party.members.len()).map(|target| trial(target).filter(|no| *no != Refusal::TooManyMoves)).collect()
    }

    /// Whether the player picks whom it is for.
    fn is_aimed(&self, tables: &Tables) -> bool {
        match self {
            Self::Item(id) => tables.items.get(id).is_some_and(|item| match item.target {
                Target::User => item.script.is_none(),
                other => other != Target::Allies,
            }),
            Self::Move(_, id) => tables.moves.get(id).is_some_and(|used| used.target.is_chosen()),
        }
    }

    fn name<G: 'static>(&self, cx: &Context<G>) -> String {
        match self {
            Self::Item(id) => cx.name_in(&cx.tables().items, id),
            Self::Move(_, id) => cx.name_in(&cx.tables().moves, id),
        }
    }

    fn is_worn(&self, tables: &Tables) -> bool {
        self.item(tables).is_some_and(|item| item.slot.is_some())
    }

    fn item<'a>(&self, tables: &'a Tables) -> Option<&'a Item> {
        if let Self::Item(id) = self { tables.items.get(id) } else { None }
    }

    fn sound<G: 'static>(&self, cx: &mut Context<G>) {
        let tables = cx.tables();
        let own = match self {
            Self::Item(id) => tables.items.get(id).and_then(|item| item.sound.as_ref()),
            Self::Move(_, id) => tables.moves.get(id).and_then(|used| used.sound.as_ref()),
        };
        match own {
            Some(file) => _ = cx.audio.effect(file),
            None => lens::play(cx, if self.is_worn(&tables) { "equip" } else { "use_item" }),
        }
    }

    /// Asks whom, uses it, calls `refresh`, and tells the player. It gives the Yarn node that is now due, if any.
    pub async fn run<G: RpgGame>(&self, s: &Script<G>, refresh: impl Fn(&mut Context<G>)) -> Option<String> {
        let tables = s.with(|cx| cx.tables());
        let target = if self.is_aimed(&tables) { s.open(s.with(|cx| self.picker(cx))).await? } else { 0 };
        let (before, used) = s.with(|cx| {
            let before = cx.game.party().members.clone();
            (before, self.apply(&tables, cx.game.party_mut(), &mut cx.flags, target))
        });
        let used = match used {
            Ok(used) => used,
            Err(Refusal::TooManyMoves) => {
                self.teach(s, &tables, target).await;
                s.with(refresh);
                return None;
            }
            Err(refusal) => {
                s.with(|cx| cx.sound(Response::Refused));
                s.say(s.with(|cx| cx.refusal_text(refusal))).await;
                return None;
            }
        };
        let report = s.with(|cx| {
            refresh(cx);
            Report::new(cx, &before, &used, &self.name(cx))
        });
        if !report.is_empty() {
            s.with(|cx| self.sound(cx));
            s.run(report).await;
        }
        if let Some(into) = &used.evolves_into {
            s.open(EvolutionScreen::new(target, into).forced()).await;
        }
        s.with(refresh);
        used.script
    }

    fn picker<G: RpgGame>(&self, cx: &Context<G>) -> MemberPicker {
        let tables = cx.tables();
        let refusals = self.refusals(&tables, cx.game.party(), &cx.flags).into_iter();
        let prompt =
            lens::about(cx, if self.is_worn(&tables) { "use-who-wears" } else { "use-on-whom" }, &self.name(cx));
        MemberPicker::with_reasons(prompt, refusals.map(|no| no.map(|no| cx.refusal_text(no))).collect())
    }

    /// Offers an item's move in the place of another. The item is spent only if the offer is taken.
    async fn teach<G: RpgGame>(&self, s: &Script<G>, tables: &Tables, target: usize) {
        let Some(item) = self.item(tables) else { return };
        let mut has_learned = false;
        for effect in &item.effects {
            if let Effect::Teach(new) = effect {
                has_learned |= s.open(LearnMove::new(target, new)).await;
            }
        }
        if has_learned && !item.key {
            s.with(|cx| cx.flags.add_items(&item.id, -1));
        }
    }
}
