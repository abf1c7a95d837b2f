//! Showing what came of using an item or a move.

use super::{FighterCard, lens, page::Page};
use crate::{
    Color, Result, Ticks,
    geom::{Rect, Vec2, uvec2, vec2},
    rpg::{Fighter, RpgGame, Used},
    scene::{Actor, Shape},
    state::{Context, State},
    ui::WidgetId,
};

/// How long a bar takes to fill.
const FILL: u32 = 24;
/// The most cards that are shown at once, and the size of each with the space around it.
const MOST_CARDS: usize = 4;
const CELL: Vec2 = vec2(188.0, 58.0);

/// The cards of those who were treated, whose bars fill, over a message.
#[derive(Default)]
pub(super) struct Report {
    /// Each card as it is now, and the HP and MP that it had.
    changes: Vec<(FighterCard, u32, u32)>,
    lines: Vec<String>,
}

impl Report {
    /// Compares the members with how they were `before` something of this `name` was used.
    pub fn new<G: RpgGame>(cx: &mut Context<G>, before: &[Fighter], used: &Used, name: &str) -> Self {
        let (tables, after, mut report) = (cx.tables(), cx.game.party().members.clone(), Self::default());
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
                _ => name.into(),
            };
            let values = [("name", card.name.as_str().into()), ("what", what.into()), ("amount", amount.into())];
            report.lines.push(cx.translation.format(key, &values));
            report.changes.push((card, old.hp, old.mp));
        }
        report
    }

    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }
}

fn between(from: u32, to: u32, tick: u32) -> u32 {
    (i64::from(from) + (i64::from(to) - i64::from(from)) * i64::from(tick) / i64::from(FILL)) as u32
}

impl<G: 'static> State<G> for Report {
    fn enter(&mut self, cx: &mut Context<G>) -> Result<()> {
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
