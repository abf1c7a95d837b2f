//! Tables, fighters and battles, with no screen.

mod choosing;
mod classic;
mod faults;
mod field;
mod fuzz;
mod growth;
mod patches;
mod pitfalls;
mod troops;
mod turns;

use std::rc::Rc;
use tallgrass::{
    Random,
    flags::Flags,
    rpg::{
        Fighter, KnownMove, Party, Refusal,
        battle::{Battle, BattleAction, BattleEvent, Opponent, Prompt, Spoils, Who},
        tables::{Tables, TimeOfDay},
    },
};

const ME: Who = Who { side: tallgrass::rpg::battle::Side::Party, index: 0 };
const FOE: Who = Who { side: tallgrass::rpg::battle::Side::Foes, index: 0 };

/// One of a species, with exactly these moves.
fn fighter(tables: &Tables, species: &str, level: u32, moves: &[&str]) -> Fighter {
    let moves = moves.iter().map(|&id| KnownMove { id: id.into(), spent: 0 }).collect();
    Fighter { moves, ..Fighter::new(tables, species, level, &mut Random::new(1)).unwrap() }
}

fn named(tables: &Tables, id: &str) -> Opponent {
    Opponent::named(tables, id, TimeOfDay::Day, &mut Random::new(1)).unwrap()
}

/// A battle and all that goes with it.
struct Bout {
    tables: Rc<Tables>,
    battle: Battle,
    party: Party,
    bag: Flags,
    random: Random,
    opening: Vec<BattleEvent>,
}

impl Bout {
    fn new(tables: &Rc<Tables>, members: Vec<Fighter>, opponent: Opponent) -> Self {
        let party = Party { members, ..Party::default() };
        let (battle, bag, random) = (Battle::new(tables, &party, opponent), Flags::default(), Random::new(7));
        let mut bout = Self { tables: tables.clone(), battle, party, bag, random, opening: Vec::new() };
        bout.opening = bout.advance();
        bout
    }

    fn duel(tables: &Rc<Tables>, member: Fighter, foe: Fighter) -> Self {
        Self::new(tables, vec![member], Opponent::wild(foe))
    }

    fn advance(&mut self) -> Vec<BattleEvent> {
        self.battle.advance(&mut self.bag, &mut self.random).to_vec()
    }

    fn skill(&self, id: &str, target: impl Into<Option<Who>>) -> BattleAction {
        BattleAction::Move(self.tables.moves.key(id).unwrap(), target.into())
    }

    fn item(&self, id: &str, target: impl Into<Option<Who>>) -> BattleAction {
        BattleAction::Item(self.tables.items.key(id).unwrap(), target.into())
    }

    fn choose(&mut self, action: BattleAction) -> Result<(), Refusal> {
        self.battle.choose(action, &self.bag)
    }

    /// Chooses, and plays the turn if that was the last choice.
    fn act(&mut self, action: BattleAction) -> Vec<BattleEvent> {
        self.choose(action).unwrap();
        if self.battle.prompt() == Prompt::Advance { self.advance() } else { Vec::new() }
    }

    fn play(&mut self, id: &str) -> Vec<BattleEvent> {
        self.act(self.skill(id, None))
    }

    fn finish(&mut self) -> Spoils {
        self.battle.clone().finish(&mut self.party, &mut self.bag, &mut self.random)
    }
}

/// Who used a move, in order.
fn movers(events: &[BattleEvent]) -> Vec<Who> {
    events
        .iter()
        .filter_map(|event| if let BattleEvent::UsedMove { who, .. } = event { Some(*who) } else { None })
        .collect()
}

/// Each loss of HP by one fighter.
fn blows(events: &[BattleEvent], target: Who) -> Vec<u32> {
    let amount = |event: &BattleEvent| match *event {
        BattleEvent::Damaged { who, amount, .. } if who == target => Some(amount),
        _ => None,
    };
    events.iter().filter_map(amount).collect()
}
