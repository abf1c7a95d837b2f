//! The lists of moves and of items.

use super::{cast::COMMANDS, show::Show};
use crate::{
    Result, Ticks,
    geom::{Rect, Vec2, vec2},
    rpg::{
        RpgGame,
        battle::{BattleAction, Who},
        scenery::{art, caption::panel_height},
        screens::paint::Chip,
        tables::{Key, Move},
    },
    state::Context,
    text::TextAlign,
    ui::{Anchor, Menu, MenuItem, Panel, Place, Placed, Ui, Widget},
};

/// The width of the panel that tells of the move under the cursor.
const FACTS: f32 = 88.0;

/// A move's element over its power.
#[derive(Clone, Default)]
struct Facts {
    element: Option<Chip>,
    power: String,
}

impl Widget for Facts {
    fn measure(&mut self, ui: &mut Ui, _: Option<f32>) -> Vec2 {
        vec2(32.0, 2.0 * ui.line_height())
    }

    fn paint(&mut self, ui: &mut Ui) {
        let line = ui.size * vec2(1.0, 0.5);
        if let Some(chip) = &self.element {
            chip.paint(ui, Rect::new(Vec2::ZERO, line));
        }
        ui.line(&self.power, Rect::new(line.with_x(0.0), line), TextAlign::Center, ui.theme.text.color);
    }
}

type List = Placed<Menu<Option<BattleAction>>>;

impl<G: RpgGame> Show<G> {
    /// What the list of moves has for a fighter, with the uses left. In the side view the plain one is a command.
    pub(super) fn moves_of(&self, who: Who) -> Vec<(Key<Move>, Option<u32>)> {
        let battle = self.battle.borrow();
        let basic = battle.basic_move(who);
        let known = battle[who].moves(&self.tables).filter(|&(key, _)| Some(key) != basic);
        basic.filter(|_| !self.is_side_view()).map(|key| (key, None)).into_iter().chain(known).collect()
    }

    pub(super) async fn pick_move(&self, who: Who) -> Option<BattleAction> {
        let moves = self.moves_of(who);
        let records: Vec<_> = moves.iter().map(|&(key, _)| &self.tables.moves[key]).collect();
        loop {
            let menu = self.s.with(|cx| {
                let item = |(&(key, left), record): (&(Key<Move>, Option<u32>), &&Move)| {
                    let cost = match left.zip(record.uses) {
                        Some((left, uses)) => format!("{left}/{uses}"),
                        None if record.tp > 0 => {
                            let values = [("has", self.battle.borrow()[who].tp.into()), ("tp", record.tp.into())];
                            cx.translation.format("battle-tp-cost", &values)
                        }
                        None if record.mp > 0 => cx.translation.format("battle-mp-cost", &[("mp", record.mp.into())]),
                        None => String::new(),
                    };
                    let action = BattleAction::Move(key, None);
                    let is_allowed = self.battle.borrow().check(who, action, &cx.flags).is_ok();
                    MenuItem::new(cx.name_of(*record), action).detail(cost).enabled(is_allowed)
                };
                // A fallback comes and goes at the head of the list, so that list has a cursor of its own.
                let memory = format!("battle-moves-{}-{}", who.index, records.first().map_or("", |it| &it.id));
                Menu::new(moves.iter().zip(&records).map(item)).remember(&memory).cancellable()
            });
            let action = if self.is_side_view() {
                let help = self.s.with(|cx| records.iter().map(|&record| cx.description_of(record)).collect());
                self.browse_with_help(menu, help).await?
            } else {
                self.browse_with_facts(menu, &records).await?
            };
            if let aimed @ Some(_) = self.aim(who, action).await {
                return aimed;
            }
        }
    }

    pub(super) async fn pick_item(&self, who: Who) -> Result<Option<BattleAction>> {
        loop {
            let (mut items, mut help) = (Vec::new(), Vec::new());
            self.s.with(|cx| {
                for (key, item) in self.tables.items.keys().map(|key| (key, &self.tables.items[key])) {
                    let count = cx.flags.item_count(&item.id);
                    if count > 0 && item.works_in_battle() {
                        let entry =
                            MenuItem::new(cx.name_of(item), BattleAction::Item(key, None)).detail(count.to_string());
                        let icon = item.icon.as_ref().map(|path| cx.assets.image(path)).transpose()?;
                        items.push(icon.into_iter().fold(entry, MenuItem::icon));
                        help.push(cx.description_of(item));
                    }
                }
                Result::<_>::Ok(())
            })?;
            if items.is_empty() {
                self.caption.tell("battle-no-items", &[]).await;
                self.caption.finish().await;
                return Ok(None);
            }
            let menu = Menu::new(items).remember("battle-items").cancellable();
            let Some(action) = self.browse_with_help(menu, help).await else { return Ok(None) };
            let Some(action) = self.aim(who, action).await else { continue };
            let checked = self.s.with(|cx| self.battle.borrow().check(who, action, &cx.flags));
            match checked {
                Ok(()) => return Ok(Some(action)),
                Err(refusal) => self.refuse(refusal).await,
            }
        }
    }

    /// A column on the left, while the caption describes the entry under the cursor.
    async fn browse_with_help(&self, menu: Menu<Option<BattleAction>>, help: Vec<String>) -> Option<BattleAction> {
        let list = if self.is_side_view() {
            let list = menu.rows(help.len().min(4)).width(COMMANDS).anchor(Anchor::BottomLeft);
            if help.len() < 3 { list.height(self.s.with(|cx| panel_height(cx, 3))) } else { list }
        } else {
            let floor = self.s.with(|cx| cx.scene.size().y - cx.theme.margin - panel_height(cx, 2) - 2.0);
            let corner = vec2(self.s.with(|cx| cx.theme.margin), floor);
            menu.rows(help.len().min(6)).width(168.0).anchor(Anchor::BottomLeft).at(corner)
        };
        let set = self.caption.setter();
        self.browse(list, move |cx, index| set(cx, help[index].clone())).await
    }

    /// A grid in the caption's place, beside the element and power of the move under the cursor.
    async fn browse_with_facts(&self, menu: Menu<Option<BattleAction>>, records: &[&Move]) -> Option<BattleAction> {
        let (all, facts, panel, list) = self.s.with(|cx| {
            let facts = |record: &&Move| Facts {
                element: (record.element.as_ref()).map(|it| Chip {
                    text: cx.name_of(&self.tables.elements[it]),
                    color: art::color_of(&self.tables, Some(it)),
                }),
                power: cx.translation.format("battle-power", &[("power", record.power.into())]),
            };
            let all: Vec<_> = records.iter().map(facts).collect();
            let (facts, height) = (cx.show(Facts::default()), panel_height(cx, 2));
            let panel = cx.show(Panel::new().child(facts).width(FACTS).height(height).anchor(Anchor::BottomRight));
            let width = cx.scene.size().x - 2.0 * cx.theme.margin - FACTS;
            (all, facts, panel, menu.columns(2).rows(2).width(width).height(height).anchor(Anchor::BottomLeft))
        });
        self.caption.set(String::new());
        let action = self.browse(list, move |cx, index| cx.edit(facts, |facts| *facts = all[index].clone())).await;
        self.s.with(|cx| cx.scene.despawn(panel.actor));
        action
    }

    /// Shows a list until it is answered, and tells `moved` of each entry that the cursor comes to.
    async fn browse(&self, list: List, moved: impl Fn(&mut Context<G>, usize) + 'static) -> Option<BattleAction> {
        let (list, watch) = self.s.with(|cx| {
            let (list, mut last) = (cx.show(list), None);
            cx.lay_out_widgets();
            let mut look = move |cx: &mut Context<G>| {
                let index = cx.widget(list).map(Menu::index).filter(|&index| last.replace(index) != Some(index));
                index.into_iter().for_each(|index| moved(cx, index));
            };
            look(cx);
            (list, cx.every(Ticks(1), look))
        });
        let action = self.caption.answer(list).await;
        watch.cancel();
        action
    }
}
