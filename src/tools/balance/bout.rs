//! One battle, and what it cost.

use super::Tally;
use crate::{
    Random, Result,
    flags::Flags,
    rpg::{
        Party, Tables,
        battle::{Battle, BattleEvent, Combatant, Opponent, Outcome, Prompt, Side},
    },
};
use std::{cell::RefCell, rc::Rc};

/// Plays the node of a troop's event.
pub(super) type Events<'a> = dyn FnMut(&str, &mut Bout) -> Result<()> + 'a;

/// A battle, with all that its events can change.
pub(super) struct Bout {
    pub battle: Rc<RefCell<Battle>>,
    pub party: Party,
    pub bag: Flags,
    pub random: Random,
    pub is_before_events: bool,
}

impl Bout {
    pub fn new(tables: &Rc<Tables>, party: Party, opponent: Opponent, bag: Flags, random: Random) -> Self {
        let battle = Rc::new(RefCell::new(Battle::new(tables, &party, opponent)));
        Self { battle, party, bag, random, is_before_events: true }
    }

    /// Plays to the end, and adds what came of it to `sums`.
    pub fn play(mut self, tables: &Tables, events: &mut Events, sums: &mut Tally) -> Result<()> {
        let outcome = loop {
            let prompt = self.battle.borrow().prompt();
            match prompt {
                Prompt::Advance => {
                    if let Some(node) = self.advance(tables, sums) {
                        events(&node, &mut self)?;
                    }
                }
                Prompt::Action(who) | Prompt::Replacement(who) => {
                    let action = self.battle.borrow().suggest(who, &self.bag, &mut self.random);
                    self.battle.borrow_mut().choose(action, &self.bag)?;
                }
                Prompt::Over(outcome) => break outcome,
            }
        };
        let battle = self.battle.borrow();
        let sum = |of: &dyn Fn(&Combatant) -> u32| -> f64 {
            battle.team(Side::Party).map(|who| f64::from(of(&battle[who]))).sum()
        };
        sums.won += f64::from(matches!(outcome, Outcome::Won | Outcome::Caught));
        sums.lost += f64::from(outcome == Outcome::Lost);
        sums.hp += sum(&|member| member.max_hp - member.hp) / sum(&|member| member.max_hp).max(1.0);
        sums.mp += sum(&|member| member.max_mp - member.mp) / sum(&|member| member.max_mp).max(1.0);
        sums.fallen += sum(&|member| member.is_fallen().into());
        Ok(())
    }

    /// Gives the node of any event that is then due.
    fn advance(&mut self, tables: &Tables, sums: &mut Tally) -> Option<String> {
        let (mut battle, mut due) = (self.battle.borrow_mut(), None);
        for event in battle.advance(&mut self.bag, &mut self.random) {
            match *event {
                BattleEvent::Turn(_) => sums.turns += 1.0,
                BattleEvent::UsedMove { who, used, .. } if who.side == Side::Party => {
                    sums.uses += f64::from(tables.moves[used].uses.is_some());
                }
                BattleEvent::UsedItem { who, item, .. } if who.side == Side::Party && !tables.items[item].key => {
                    sums.items += 1.0;
                    sums.price += f64::from(tables.items[item].price);
                }
                BattleEvent::Script(event) => due = Some(event),
                _ => {}
            }
        }
        battle.script(due?).map(str::to_owned)
    }
}
