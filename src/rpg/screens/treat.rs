//! Using an item or a move on the party, and showing what came of it.

use super::{FighterCard, MemberPicker, lens, page::Page};
use crate::{
    Color, Ticks,
    flags::Flags,
    geom::{Rect, Vec2, uvec2, vec2},
    rpg::{
        Fighter, Party, Refusal, RpgGame, Tables, Used,
        tables::{Effect, Target},
    },
    scene::{Actor, Shape},
    state::{Context, Script, State},
    ui::{Response, WidgetId},
};

/// How long a bar takes to fill.
const FILL: u32 = 24;
/// The most cards that are shown at once, and the size of each with the space around it.
const MOST_CARDS: usize = 4;
const CELL: Vec2 = vec2(188.0, 58.0);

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
            Self::Item(id) if tables.items.get(id).is_some_and(|item| item.slot.is_some()) => {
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
        matches!(self, Self::Item(id) if tables.items.get(id).is_some_and(|item| item.slot.is_some()))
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
            Err(Refusal::TooManyMoves) => self.teach(s, target).await,
            Err(refusal) => {
                s.with(|cx| cx.sound(Response::Refused));
                s.say(s.with(|cx| lens::reason(cx, refusal))).await;
                return None;
            }
        };
        let report = s.with(|cx| {
            refresh(cx);
            self.report(cx, &before, &used)
        });
        if !report.changes.is_empty() {
            s.with(|cx| self.sound(cx));
            s.run(report).await;
        }
        if let Some(into) = &used.evolves_into {
            s.with(|cx| cx.game.party_mut().evolve(&tables, target, into)).ok();
        }
        s.with(refresh);
        used.script
    }

    fn picker<G: RpgGame>(&self, cx: &Context<G>) -> MemberPicker {
        let tables = cx.tables();
        let refusals = self.refusals(&tables, cx.game.party(), &cx.flags).into_iter();
        let prompt =
            lens::about(cx, if self.is_worn(&tables) { "use-who-wears" } else { "use-on-whom" }, &self.name(cx));
        MemberPicker::with_reasons(prompt, refusals.map(|no| no.map(|no| lens::reason(cx, no))).collect())
    }

    /// Offers an item's move in the place of another. The item is spent only if the offer is taken.
    async fn teach<G: RpgGame>(&self, s: &Script<G>, target: usize) -> Used {
        let tables = s.with(|cx| cx.tables());
        let Some(item) = (if let Self::Item(id) = self { tables.items.get(id) } else { None }) else {
            return Used::default();
        };
        let moves = || s.with(|cx| cx.game.party().members.get(target).map(|member| member.moves.clone()));
        let before = moves();
        if item.effects.iter().any(|effect| matches!(effect, Effect::Teach(_))) {
            s.say(s.with(|cx| lens::reason(cx, Refusal::TooManyMoves))).await;
        }
        if moves() != before && !item.key {
            s.with(|cx| cx.flags.add_items(&item.id, -1));
        }
        Used::default()
    }

    /// Compares the members with how they were `before`.
    fn report<G: RpgGame>(&self, cx: &mut Context<G>, before: &[Fighter], used: &Used) -> Report {
        let (tables, after, mut report) = (cx.tables(), cx.game.party().members.clone(), Report::default());
        for (old, new) in before.iter().zip(&after) {
            let (key, amount) = match &used.learned {
                Some(_) if new.moves.len() > old.moves.len() => ("use-learned", 0),
                _ if new.equipment != old.equipment => ("use-equipped", 0),
                _ if old.hp == 0 && new.hp > 0 => ("use-revived", 0),
                _ if new.bonus != old.bonus => ("use-boosted", 0),
                _ if new.hp > old.hp => ("use-healed", new.hp - old.hp),
                _ if new.mp > old.mp => ("use-refreshed", new.mp - old.mp),
                _ if new.statuses.len() < old.statuses.len() => ("use-cured", 0),
                _ if new.moves.iter().zip(&old.moves).any(|(new, old)| new.spent < old.spent) => ("use-rested", 0),
                _ => continue,
            };
            let card = lens::card(cx, new);
            let what = match (key, &used.learned) {
                ("use-learned", Some(id)) => cx.name_in(&tables.moves, id),
                ("use-healed", _) => cx.name_in(&tables.stats, "hp"),
                ("use-refreshed", _) => cx.name_in(&tables.stats, "mp"),
                _ => self.name(cx),
            };
            let values = [("name", card.name.as_str().into()), ("what", what.into()), ("amount", amount.into())];
            report.lines.push(cx.translation.format(key, &values));
            report.changes.push((card, old.hp, old.mp));
        }
        report
    }
}

/// The cards of those who were treated, whose bars fill, over a message.
#[derive(Default)]
struct Report {
    /// Each card as it is now, and the HP and MP that it had.
    changes: Vec<(FighterCard, u32, u32)>,
    lines: Vec<String>,
}

fn between(from: u32, to: u32, tick: u32) -> u32 {
    (i64::from(from) + (i64::from(to) - i64::from(from)) * i64::from(tick) / i64::from(FILL)) as u32
}

impl<G: 'static> State<G> for Report {
    fn enter(&mut self, cx: &mut Context<G>) -> crate::Result<()> {
        cx.scene.spawn(Actor::new(Shape::Fill).color(Color::BLACK.with_alpha(130)));
        let (page, count) = (Page::bare(cx), self.changes.len().min(MOST_CARDS) as u32);
        let grid = uvec2(count.min(2), count.div_ceil(2)).as_vec2() * CELL;
        let corner = cx.scene.size() * vec2(0.5, 0.36) - grid / 2.0;
        let mut shown: Vec<(WidgetId<FighterCard>, _)> = Vec::new();
        for (change, place) in self.changes.drain(..).zip(0..count) {
            let area = Rect::new(corner + uvec2(place % 2, place / 2).as_vec2() * CELL, CELL).grown(-1.0);
            shown.push((page.put(cx, change.0.clone(), area), change));
        }
        let words = self.lines.join("\n");
        cx.script(async move |s| {
            for tick in 0..=FILL {
                for (widget, (card, hp, mp)) in &shown {
                    let mut card = card.clone();
                    card.hp.now = between(*hp, card.hp.now, tick);
                    card.mp.iter_mut().for_each(|gauge| gauge.now = between(*mp, gauge.now, tick));
                    s.with(|cx| cx.edit(*widget, |shown| *shown = card));
                }
                s.wait(Ticks(1)).await;
            }
            s.say(words).await;
            s.close(());
        });
        Ok(())
    }
}
