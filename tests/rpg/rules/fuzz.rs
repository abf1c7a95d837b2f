//! Random battles, with random choices that are often not allowed.

use super::*;
use crate::tables_with;
use tallgrass::rpg::battle::{Outcome, Side};

const BATTLES: u32 = 100_000;
const TIRE_AFTER: u32 = 12;
const ITEMS: [&str; 8] = ["tonic", "remedy", "root", "dew", "basket", "smoke", "bomb", "lantern"];
const TROOP: &str = r#"troops: {"boss": (team: [(species: "kit"), (species: "kit", hidden: true)], can_catch: true,
    events: [(when: Every(2), script: "A"), (when: Fallen(0), script: "B"), (when: Hp(foe: 0, below: 0.5), script: "C")])}"#;

struct Arena {
    tables: Rc<Tables>,
    pool: Vec<Fighter>,
    actions: Vec<BattleAction>,
    party: Party,
    bag: Flags,
    /// What the bag should hold, of each of the tables' items.
    ledger: Vec<u32>,
    random: Random,
}

impl Arena {
    fn new(rules: &str, seed: u64) -> Self {
        let (tables, mut random) =
            (tables_with(&format!("tire_after: {TIRE_AFTER}, {rules}"), TROOP), Random::new(seed));
        let (species, moves) = (Vec::from_iter(tables.species.ids()), Vec::from_iter(tables.moves.ids()));
        let make = |_| {
            let (species, level) = (random.pick(&species).unwrap(), random.range(1..=30));
            let mut fighter = Fighter { ivs: Default::default(), ..fighter(&tables, species, level, &[]) };
            (0..random.range(0..4)).for_each(|_| _ = fighter.learn(&tables, random.pick(&moves).unwrap()));
            Fighter { hp: random.range(0..=fighter.max_hp(&tables)), bonus: Default::default(), ..fighter }
        };
        let pool = (0..300).map(make).collect();
        let items = ITEMS.map(|id| BattleAction::Item(tables.items.key(id).unwrap(), None));
        let mut actions: Vec<_> = tables.moves.keys().map(|key| BattleAction::Move(key, None)).chain(items).collect();
        actions.extend([BattleAction::Guard, BattleAction::Flee].into_iter().chain((0..4).map(BattleAction::Switch)));
        let ledger = vec![0; tables.items.len()];
        Self { tables, pool, actions, party: Party::default(), bag: Flags::default(), ledger, random }
    }

    /// Mostly small, and now and then up to six.
    fn team(&mut self) -> Vec<Fighter> {
        let size = if self.random.chance(0.7) { 1 } else { [2, 2, 2, 2, 3, 3, 4, 6][self.random.range(0..8)] };
        (0..size).map(|_| self.random.pick(&self.pool).unwrap().clone()).collect()
    }

    fn anyone(&mut self) -> Who {
        Who { side: if self.random.chance(0.5) { Side::Party } else { Side::Foes }, index: self.random.range(0..3) }
    }

    fn any_action(&mut self) -> BattleAction {
        match *self.random.pick(&self.actions).unwrap() {
            BattleAction::Move(key, _) if self.random.chance(0.5) => BattleAction::Move(key, Some(self.anyone())),
            BattleAction::Item(key, _) if self.random.chance(0.5) => BattleAction::Item(key, Some(self.anyone())),
            action => action,
        }
    }

    /// What a troop's event might do.
    fn meddle(&mut self, battle: &mut Battle) {
        let (who, action) = (self.anyone(), self.any_action());
        _ = match self.random.range(0..8) {
            0 => battle.change_hp(who, self.random.range(-40..40), true),
            1 => battle.change_mp(who, self.random.range(-40..40)),
            2 => battle.inflict(who, "sleep", &mut self.random),
            3 => battle.recover(who),
            4 => battle.reveal(who.index),
            5 => battle.transform(who.index, "wisp", &mut self.random),
            6 => battle.summon(self.pool[who.index].clone()).map(drop),
            _ => battle.force(who, action),
        };
    }

    fn fight(&mut self) -> Outcome {
        let (members, team) = (self.team(), self.team());
        let (trainer, troop) = match self.random.range(0..8) {
            0 | 1 => (Some("bo".into()), None),
            2 => (None, Some("boss".into())),
            _ => (None, None),
        };
        let (is_wild, owned, restock) = (trainer.is_none(), members.len(), ITEMS[self.random.range(0..ITEMS.len())]);
        if self.bag.item_count(restock) < 2 {
            self.bag.add_items(restock, 1);
            self.ledger[self.tables.items.key(restock).unwrap().index()] += 1;
        }
        self.party.members = members;
        let mut battle = Battle::new(
            &self.tables,
            &self.party,
            Opponent { team, trainer, troop, can_flee: is_wild, can_catch: is_wild },
        );
        let (outcome, caught) = self.play(&mut battle);

        let spoils = battle.finish(&mut self.party, &mut self.bag, &mut self.random);
        assert_eq!(
            (spoils.outcome, self.party.members.len() + self.party.storage.drain(..).count()),
            (outcome, owned + caught)
        );
        spoils.items.iter().for_each(|id| self.ledger[self.tables.items.key(id).unwrap().index()] += 1);
        assert_eq!(self.party.members[..owned].iter().any(|member| member.hp > 0), outcome != Outcome::Lost);
        outcome
    }

    /// Also gives how many foes were caught.
    fn play(&mut self, battle: &mut Battle) -> (Outcome, usize) {
        // Each fighter's HP as a screen would know it, from the events alone.
        let (mut shown, mut caught) = ([[None; 32]; 2], 0);
        loop {
            assert!(battle.turn() <= TIRE_AFTER + 10);
            match battle.prompt() {
                Prompt::Over(outcome) => return (outcome, caught),
                Prompt::Action(who) | Prompt::Replacement(who) => {
                    if battle.choose(self.any_action(), &self.bag).is_err() {
                        battle.choose(battle.suggest(who, &self.bag, &mut self.random), &self.bag).unwrap();
                    }
                    _ = self.random.chance(0.05) && battle.back();
                }
                Prompt::Advance => {
                    let events = battle.advance(&mut self.bag, &mut self.random);
                    events.iter().for_each(|&event| caught += usize::from(self.follow(event, &mut shown)));
                    let is_script = matches!(events.last(), Some(BattleEvent::Script(_)));
                    for side in [Side::Party, Side::Foes] {
                        for who in battle.team(side) {
                            let (fighter, shown) = (&battle[who], shown[side as usize][who.index]);
                            assert!(fighter.hp <= fighter.max_hp && fighter.mp <= fighter.max_mp);
                            assert!(shown.unwrap_or(fighter.hp) == fighter.hp);
                        }
                    }
                    if is_script || self.random.chance(0.01) {
                        self.meddle(battle);
                    }
                }
            }
        }
    }

    /// Says whether it is a catch.
    fn follow(&mut self, event: BattleEvent, shown: &mut [[Option<u32>; 32]; 2]) -> bool {
        let (who, hp, before) = match event {
            BattleEvent::Damaged { who, hp, .. }
            | BattleEvent::Healed { who, hp, .. }
            | BattleEvent::Entered { who, hp, .. } => (who, hp, shown[who.side as usize][who.index]),
            BattleEvent::Revived { who, hp } | BattleEvent::Transformed { who, hp, .. } => (who, hp, None),
            BattleEvent::UsedItem { who: Who { side: Side::Party, .. }, item, .. } => {
                self.ledger[item.index()] -= 1;
                return false;
            }
            _ => return matches!(event, BattleEvent::Catch { is_caught: true, .. }),
        };
        match (event, before) {
            (BattleEvent::Damaged { amount, .. }, Some(before)) => {
                assert!(before > 0 && before.saturating_sub(amount) == hp)
            }
            (BattleEvent::Healed { amount, .. }, Some(before)) => assert!(before > 0 && before + amount == hp),
            (_, before) => assert!(before.unwrap_or(hp) == hp),
        }
        shown[who.side as usize][who.index] = Some(hp);
        false
    }
}

fn run(rules: &str, seed: u64) {
    let (mut arena, mut outcomes) = (Arena::new(rules, seed), [0; 4]);
    for count in 1..=BATTLES / 4 {
        outcomes[arena.fight() as usize] += 1;
        if count.is_multiple_of(10) {
            assert!(arena.tables.items.ids().map(|id| arena.bag.item_count(id)).eq(arena.ledger.iter().copied()));
        }
    }
    assert!(outcomes.iter().all(|&count| count > 50), "every outcome comes up: {outcomes:?}");
}

#[test]
fn duels_end_and_nothing_is_lost() {
    run("on_field: 1", 1);
}

#[test]
fn doubles_end_and_nothing_is_lost() {
    run("on_field: 2, party_size: 2", 2);
}

#[test]
fn party_battles_end_and_nothing_is_lost() {
    run(r#"formulas: Party, on_field: 4, attack_move: "nip""#, 3);
}

#[test]
fn classic_battles_end_and_nothing_is_lost() {
    run("formulas: Classic", 4);
}
