//! Fighting the RPG kit's battles through their menus, as a player does.

use super::{Playtest, playtest::expect};
use crate::{
    Random, Ticks,
    flags::Flags,
    input::Action,
    rpg::{
        RpgGame,
        battle::{Battle, BattleAction, Outcome, Prompt, Who},
        stage::{self, BattleScreen},
        tables::View,
    },
    secs,
    state::name_of,
    ui::{Menu, WidgetId},
};
use serde::Serialize;

/// How long a test waits for a battle to begin, and to end.
const PATIENCE: (Ticks, Ticks) = (secs(30.0), secs(7200.0));

impl<G: RpgGame + Default + Serialize> Playtest<G> {
    /// Has [`Playtest::walk_to`] and [`Playtest::talk_to`] [finish](Playtest::finish_battle) any battle on the way, and
    /// carry on. They panic if one is lost and the party is taken elsewhere.
    ///
    /// ```no_run
    /// # use tallgrass::{prelude::*, rpg::{Party, screens::Title}, testing::Playtest};
    /// # fn game() -> App<Party> { App::new(Title::new("home")) }
    /// let mut play = Playtest::new(game()).fighting();
    /// play.choose("New game").walk_to("north_gate").talk_to("champion").finish_battle();
    /// assert!(play.game().beaten.contains("champion"));
    /// ```
    #[must_use]
    pub fn fighting(mut self) -> Self {
        self.fight = Some(|play| {
            if !play.is_in_battle() {
                return Ok(false);
            }
            let outcome = play.fight_out(suggest);
            // After one that may be lost, the screen is back already.
            match outcome == Some(Outcome::Lost) && play.context().screen.brightness() < 255.0 {
                true => Err(crate::Error::new("the party lost a battle on the way")),
                false => Ok(true),
            }
        });
        self
    }

    /// Reads up to a battle, and plays it by the stock menus until its screen has closed. Each action is
    /// [a sensible one](Battle::suggest). It declines nicknames, and moves that there is no room for.
    #[track_caller]
    pub fn finish_battle(&mut self) -> &mut Self {
        self.finish_battle_with(|_, _| None)
    }

    /// The same, with any action that `plan` gives for a member in place of the sensible one: to flee, say, or to catch.
    /// It panics if the battle refuses that action.
    #[track_caller]
    pub fn finish_battle_with(&mut self, mut plan: impl FnMut(&Battle, Who) -> Option<BattleAction>) -> &mut Self {
        for _ in 0..PATIENCE.0.0 {
            if self.is_in_battle() {
                self.fight_out(|battle, who, bag| plan(battle, who).unwrap_or_else(|| suggest(battle, who, bag)));
                return self;
            }
            _ = if self.context().is_message_focused() { self.press(Action::Confirm) } else { self.wait(Ticks(1)) };
        }
        panic!("no battle begins; the states are {:?}, which say {:?}", self.states(), self.texts());
    }

    fn is_in_battle(&self) -> bool {
        self.states().contains(&name_of::<BattleScreen>())
    }

    #[track_caller]
    fn fight_out(&mut self, mut plan: impl FnMut(&Battle, Who, &Flags) -> BattleAction) -> Option<Outcome> {
        let mut outcome = None;
        for _ in 0..PATIENCE.1.0 {
            if !self.is_in_battle() {
                return outcome;
            }
            let (cx, top) = (self.context(), self.top());
            let is_asked = cx.widgets.is_awaited(&cx.scene, cx.scene.root());
            match stage::prompt(cx) {
                _ if cx.is_message_focused() => _ = self.press(Action::Confirm),
                Some(Prompt::Action(who)) if is_asked && top == "BattleScreen" => self.order(who, &mut plan),
                Some(Prompt::Replacement(who)) if top == "MemberPicker" => self.order(who, &mut plan),
                _ if is_asked && matches!(top, "LearnMove" | "Nickname") => _ = self.press(Action::Cancel),
                // A question in a troop's event.
                _ if top == "MessageWindow" => _ = self.press(Action::Confirm),
                prompt => {
                    outcome = if let Some(Prompt::Over(over)) = prompt { Some(over) } else { outcome };
                    self.wait(Ticks(1));
                }
            }
        }
        panic!("the battle never ends; the states are {:?}, which say {:?}", self.states(), self.texts());
    }

    /// Goes through the menus for one action.
    #[track_caller]
    fn order(&mut self, who: Who, plan: &mut impl FnMut(&Battle, Who, &Flags) -> BattleAction) {
        let cx = self.context();
        let Some(battle) = cx.battle() else { return };
        let (action, tables) = (plan(&battle, who, &cx.flags), battle.tables());
        expect(
            battle.check(who, action, &cx.flags).map_err(|refusal| crate::Error::new(format!("{action:?}: {refusal}"))),
        );
        let is_side = tables.battle.view == View::Side;
        let word = |facing, side| cx.translation.text(&format!("battle-{}", if is_side { side } else { facing }));
        let (labels, target) = match action {
            BattleAction::Move(key, target) if is_side && battle.basic_move(who) == Some(key) => {
                (vec![word("", "attack")], target)
            }
            BattleAction::Move(key, target) => (vec![word("fight", "skill"), cx.name_of(&tables.moves[key])], target),
            BattleAction::Item(key, target) => (vec![word("bag", "item"), cx.name_of(&tables.items[key])], target),
            BattleAction::Switch(index) if battle.prompt() == Prompt::Replacement(who) => {
                (vec![], Some(Who::member(index)))
            }
            BattleAction::Switch(index) => (vec![word("party", "swap")], Some(Who::member(index))),
            BattleAction::Guard => (vec![word("guard", "guard")], None),
            BattleAction::Flee => (vec![word("run", "run")], None),
        };
        for label in labels {
            self.choose(&label).wait(Ticks(1));
        }
        // It asks for no target if there is only one, and may then have worked out the whole turn already.
        if self.context().battle().is_none_or(|now| (now.turn(), now.prompt()) != (battle.turn(), battle.prompt())) {
            return;
        }
        match target.map(|target| (target, stage::label(self.context(), target))) {
            Some((target, _)) if self.top() == "MemberPicker" => self.pick_member(target.index),
            Some((_, Some(name))) => _ = self.choose(&name),
            _ => _ = self.press(Action::Confirm),
        }
        self.wait(Ticks(1));
    }

    /// By its place, since two may have one name. The cards are in two columns.
    #[track_caller]
    fn pick_member(&mut self, goal: usize) {
        for _ in 0..256 {
            let cx = self.context();
            let cursor = cx.focused().and_then(|actor| cx.widget(WidgetId::<Menu<usize>>::new(actor))).map(Menu::index);
            match cursor {
                Some(index) if index == goal => {
                    self.press(Action::Confirm);
                    return;
                }
                Some(index) if index / 2 < goal / 2 => self.press(Action::Down),
                Some(index) if index / 2 > goal / 2 => self.press(Action::Up),
                Some(index) if (index < goal) != cx.theme.right_to_left => self.press(Action::Right),
                Some(_) => self.press(Action::Left),
                None => self.wait(Ticks(1)),
            };
        }
        panic!("the cursor cannot reach member {goal}; the screen says {:?}", self.texts());
    }
}

/// With luck of its own, as the game's would change what happens.
fn suggest(battle: &Battle, who: Who, bag: &Flags) -> BattleAction {
    battle.suggest(who, bag, &mut Random::new(battle.turn().into()))
}
