//! The rules of a turn.

use super::*;
use crate::{tables, tables_with};
use tallgrass::rpg::{
    Joined,
    battle::{Cause, Outcome},
};

/// A foe that outlasts a test and does no harm.
fn post(tables: &Tables, species: &str) -> Fighter {
    let post = fighter(tables, species, 20, &["glare"]);
    Fighter { hp: 9000, bonus: [("hp".into(), 9000 - post.max_hp(tables) as i32)].into(), ..post }
}

#[test]
fn priority_goes_before_speed_and_stages_change_speed() {
    let tables = tables();
    let slow =
        Fighter { moves: fighter(&tables, "sprig", 1, &["nip", "dart", "hurry"]).moves, ..post(&tables, "sprig") };
    let mut bout = Bout::duel(&tables, slow, post(&tables, "kit"));
    assert_eq!((movers(&bout.play("nip")), movers(&bout.play("dart"))), (vec![FOE, ME], vec![ME, FOE]));
    let speed = tables.stats.key("speed").unwrap();
    (0..3).for_each(|_| _ = bout.play("hurry"));
    assert!(bout.play("hurry").contains(&BattleEvent::Staged { who: ME, stat: speed, by: 0, stage: 6 }));
    assert_eq!(movers(&bout.play("nip")), [ME, FOE]);
}

#[test]
fn accuracy_criticals_and_hits_come_at_their_rates() {
    let tables =
        tables_with("tire_after: 9999", r#"moves: {"wild": (power: 1, accuracy: 70, critical: 0.25, hits: (2, 4))}"#);
    let mut bout = Bout::duel(&tables, fighter(&tables, "kit", 1, &["wild"]), post(&tables, "oak"));
    let events: Vec<_> = (0..1000).flat_map(|_| bout.play("wild")).collect();
    let misses = events.iter().filter(|event| matches!(event, BattleEvent::Missed { .. })).count() as f32;
    let is_critical = |event: &&BattleEvent| {
        matches!(event, BattleEvent::Damaged { cause: Cause::Hit { is_critical: true, .. }, .. })
    };
    let (hits, criticals) = (blows(&events, FOE).len() as f32, events.iter().filter(is_critical).count() as f32);
    assert!((misses / 1000.0 - 0.3).abs() < 0.05 && (criticals / hits - 0.25).abs() < 0.04);
    assert!((hits / (1000.0 - misses) - 3.0).abs() < 0.1);
}

#[test]
fn elements_scale_damage_and_can_spare_a_target() {
    let tables = tables();
    let against =
        |species| Bout::duel(&tables, fighter(&tables, "kit", 20, &["ember"]), post(&tables, species)).play("ember");
    let factor = |events: Vec<BattleEvent>| {
        events.into_iter().find_map(|event| match event {
            BattleEvent::Damaged { cause: Cause::Hit { effectiveness, .. }, amount, .. } => {
                Some((effectiveness, amount))
            }
            _ => None,
        })
    };
    let (strong, weak) = (factor(against("sprig")).unwrap(), factor(against("kit")).unwrap());
    assert!((strong.0, weak.0) == (2.0, 0.5) && strong.1 > 2 * weak.1);
    assert!(against("wisp").contains(&BattleEvent::Unaffected { who: FOE }) && factor(against("wisp")).is_none());

    let mut bout = Bout::duel(&tables, post(&tables, "oak"), post(&tables, "kit"));
    bout.battle.inflict(FOE, "burn", &mut bout.random).unwrap();
    assert_eq!(bout.advance(), [], "fire does not burn");
}

#[test]
fn a_status_costs_as_many_turns_whoever_is_faster_and_a_hit_wakes() {
    let tables = tables();
    for (species, foe) in [("kit", "sprig"), ("sprig", "kit")] {
        let mut bout =
            Bout::duel(&tables, fighter(&tables, species, 20, &["lull", "glare", "nip"]), post(&tables, foe));
        let events = ["lull", "glare", "glare", "glare"].map(|id| bout.play(id)).concat();
        assert_eq!(events.iter().filter(|event| matches!(event, BattleEvent::Skipped { .. })).count(), 2);
        bout.play("lull");
        assert!(
            bout.play("nip").contains(&BattleEvent::Cured { who: FOE, status: tables.statuses.key("sleep").unwrap() })
        );
    }
}

#[test]
fn only_lasting_statuses_and_spent_uses_follow_the_party_out() {
    let tables = tables();
    let mut bout = Bout::duel(&tables, fighter(&tables, "sprig", 30, &["nip", "mend"]), post(&tables, "oak"));
    let (attack, full) = (tables.stats.key("attack").unwrap(), bout.battle[ME].clone());
    ["burn", "poison"].into_iter().for_each(|id| bout.battle.inflict(ME, id, &mut bout.random).unwrap());
    bout.advance();
    assert_eq!(bout.battle[ME].stat(&tables, attack), full.stats[attack] as f32 / 2.0);
    assert_eq!(blows(&bout.play("nip"), ME), [0.1, 0.125].map(|share| (full.hp as f32 * share).round() as u32));
    bout.play("mend");
    bout.finish();
    let after = &bout.party.members[0];
    assert!(after.statuses.iter().map(|status| status.id.as_str()).eq(["poison"]));
    assert_eq!(
        (after.hp, after.mp, after.moves[0].spent, after.moves[1].spent),
        (bout.battle[ME].hp, full.mp - 3, 1, 0)
    );
}

#[test]
fn a_guard_halves_damage_even_from_a_faster_foe() {
    let tables = tables_with("formulas: Classic", "");
    let foe = Fighter { bonus: [("attack".into(), 15)].into(), ..fighter(&tables, "kit", 1, &["nip"]) };
    let mut bout =
        Bout::duel(&tables, Fighter { bonus: Default::default(), ..fighter(&tables, "sprig", 1, &["glare"]) }, foe);
    assert_eq!((blows(&bout.act(BattleAction::Guard), ME), blows(&bout.play("glare"), ME)), (vec![10], vec![20]));
}

#[test]
fn a_move_for_all_costs_mp_once_and_a_fallen_target_is_swapped_for_the_next() {
    let tables = tables_with("on_field: 2", r#"moves: {"wave": (power: 1, mp: 4, target: Foes)}"#);
    let kit = Fighter { mp: 7, ..fighter(&tables, "kit", 30, &["wave", "nip"]) };
    let mut bout = Bout::new(&tables, vec![kit.clone(), kit], named(&tables, "pair"));
    bout.play("wave");
    let events = bout.act(BattleAction::Guard);
    assert_eq!((blows(&events, FOE).len(), blows(&events, Who::foe(1)).len(), bout.battle[ME].mp), (1, 1, 3));
    assert_eq!(bout.choose(bout.skill("wave", None)), Err(Refusal::NoMp));
    bout.act(BattleAction::Guard);
    assert!(bout.battle.back() && !bout.battle.back());
    bout.act(bout.skill("nip", FOE));
    assert_eq!(bout.act(bout.skill("nip", FOE)).last(), Some(&BattleEvent::Ended(Outcome::Won)));
    let spoils = bout.finish();
    assert_eq!((spoils.money, bout.bag.money(), bout.bag.item_count("tonic"), spoils.gains.len()), (14, 14, 2, 2));
}

#[test]
fn going_back_from_fleeing_asks_the_whole_party_again() {
    let tables = tables_with("on_field: 3", "");
    let mut bout = Bout::new(&tables, vec![post(&tables, "oak"); 3], named(&tables, "pair"));
    bout.act(BattleAction::Guard);
    bout.choose(BattleAction::Flee).unwrap();
    assert_eq!(
        (bout.battle.prompt(), bout.battle.back(), bout.battle.prompt()),
        (Prompt::Advance, true, Prompt::Action(ME))
    );
}

#[test]
fn a_switch_goes_first_takes_the_blow_and_clears_stages() {
    let tables = tables();
    let members = vec![fighter(&tables, "sprig", 30, &["hurry"]), fighter(&tables, "oak", 30, &[])];
    let mut bout = Bout::new(&tables, members, Opponent::wild(fighter(&tables, "kit", 5, &["nip"])));
    bout.play("hurry");
    assert_eq!(bout.choose(BattleAction::Switch(0)), Err(Refusal::AlreadyOut));
    let events = bout.act(BattleAction::Switch(1));
    assert_eq!((events[1], blows(&events, Who::member(1)).len()), (BattleEvent::Withdrew { who: ME }, 1));
    assert_eq!(bout.battle[ME].stage(tables.stats.key("speed").unwrap()), 0);
}

#[test]
fn a_trainer_sends_one_at_a_time_pays_and_allows_no_fleeing_or_catching() {
    let tables = tables_with("bench_xp: 0.5", "");
    let members = vec![fighter(&tables, "oak", 40, &["nip"]), fighter(&tables, "kit", 7, &[])];
    let mut bout = Bout::new(&tables, members, named(&tables, "bo"));
    ["basket", "smoke"].into_iter().for_each(|id| bout.bag.add_items(id, 1));
    let tries = [BattleAction::Flee, bout.item("smoke", None), bout.item("basket", None)];
    assert_eq!(
        tries.map(|action| bout.choose(action).unwrap_err()),
        [Refusal::CannotFlee, Refusal::CannotFlee, Refusal::CannotCatch]
    );
    assert_eq!(bout.opening.len(), 2);
    assert!(matches!(bout.play("nip").last(), Some(BattleEvent::Entered { who: Who { index: 1, .. }, place: 0, .. })));
    bout.play("nip");
    let spoils = bout.finish();
    assert_eq!((spoils.money, spoils.items.len(), spoils.gains[0].xp, spoils.gains[1].xp), (120, 0, 45 + 52, 22 + 26));
    assert!(bout.party.beaten.contains("bo") && bout.party.seen.len() == 2 && bout.party.caught.is_empty());
}

#[test]
fn the_faster_always_flee_and_the_slower_do_in_the_end() {
    let tables = tables();
    let tries = |species, seed| {
        let mut bout = Bout::duel(&tables, fighter(&tables, species, 20, &[]), post(&tables, "wisp"));
        bout.random = Random::new(seed);
        (1..).find(|_| bout.act(BattleAction::Flee).contains(&BattleEvent::Ended(Outcome::Fled))).unwrap()
    };
    assert!((0..50).all(|seed| tries("kit", seed) == 1 && tries("oak", seed) <= 7));
    assert!((0..50).any(|seed| tries("oak", seed) > 2));
}

#[test]
fn a_weak_or_sleeping_foe_is_easier_to_catch() {
    let tables = tables();
    let rate = |foe: Fighter| {
        let mut bout = Bout::duel(&tables, post(&tables, "oak"), foe);
        bout.choose(bout.item("basket", None)).unwrap_err();
        bout.bag.add_items("basket", 2000);
        bout.choose(bout.item("basket", None)).unwrap();
        let is_caught = |_: &u32| {
            bout.battle.clone().advance(&mut bout.bag, &mut bout.random).contains(&BattleEvent::Ended(Outcome::Caught))
        };
        (0..2000).filter(is_caught).count() as f32 / 2000.0
    };
    let kit = post(&tables, "kit");
    let asleep = vec![tallgrass::rpg::Ailment { id: "sleep".into(), turns: None }];
    let rates = [rate(kit.clone()), rate(Fighter { hp: 1, ..kit.clone() }), rate(Fighter { statuses: asleep, ..kit })];
    assert!(rates.iter().zip([0.2, 0.6, 0.4]).all(|(rate, aim)| (rate - aim).abs() < 0.04), "{rates:?}");
}

#[test]
fn a_catch_joins_as_it_was_or_goes_to_storage() {
    let tables = tables_with("party_size: 1", "");
    let wild = Fighter { hp: 3, ..fighter(&tables, "sprig", 4, &["nip"]) };
    let mut bout = Bout::duel(&tables, post(&tables, "oak"), wild.clone());
    bout.bag.add_items("gilt_basket", 1);
    bout.act(bout.item("gilt_basket", None));
    assert_eq!((bout.finish().caught, &bout.party.storage), (vec![Joined::Storage(0)], &vec![wild]));
    assert!(bout.party.caught.contains("sprig") && bout.bag.items().count() == 0);
}

#[test]
fn a_win_reports_levels_and_the_evolution_that_is_due() {
    let tables = tables();
    let mut bout =
        Bout::duel(&tables, fighter(&tables, "kit", 7, &["dart"]), Fighter { hp: 1, ..post(&tables, "oak") });
    bout.play("dart");
    let gain = bout.finish().gains.remove(0);
    assert_eq!((gain.level_before, gain.levels.len(), gain.evolves_into.as_deref()), (7, 2, Some("vixen")));
}

#[test]
fn a_move_on_all_foes_costs_nothing_while_none_is_on_the_field() {
    let trainer = r#"trainers: {"rash": (team: [(species: "kit"), (species: "kit")])}"#;
    let tables = tables_with("", trainer);
    let mut foes = named(&tables, "rash");
    foes.team[0].hp = 1;
    let mut bout = Bout::new(&tables, vec![fighter(&tables, "oak", 20, &["wildfire"])], foes);
    bout.choose(bout.skill("wildfire", None)).unwrap();
    bout.battle.force(FOE, bout.skill("crash", None)).unwrap();
    let (mp, events) = (bout.battle[ME].mp, bout.advance());
    assert!(
        events.contains(&BattleEvent::Fell { who: FOE }) && events.contains(&BattleEvent::Failed { who: ME }),
        "{events:?}"
    );
    assert_eq!(bout.battle[ME].mp, mp);
}

#[test]
fn a_battle_out_of_hours_still_goes_by_weight() {
    let rows = r#"(species: "kit", weight: 0), (species: "wisp", times: [Night])"#;
    let tables = tables_with("", &format!(r#"encounters: {{"moor": (foes: [{rows}])}}"#));
    let pick = |seed| Opponent::named(&tables, "moor", TimeOfDay::Day, &mut Random::new(seed)).unwrap();
    assert!((0..20).all(|seed| pick(seed).team[0].species == "wisp"));
}

#[test]
fn tp_comes_of_being_hurt_pays_for_moves_and_is_kept() {
    let tables = tables_with("", r#"moves: {"fury": (name: "Fury", power: 10, tp: 20)}"#);
    let mut bout = Bout::duel(&tables, fighter(&tables, "sprig", 20, &["fury", "glare"]), post(&tables, "kit"));
    assert_eq!(bout.choose(bout.skill("fury", None)), Err(Refusal::NoTp));
    bout.battle.change_hp(ME, -(bout.battle[ME].max_hp.div_ceil(2) as i32), false).unwrap();
    bout.advance();
    let built = bout.battle[ME].tp;
    assert!((25..=26).contains(&built), "{built}");
    bout.play("fury");
    bout.battle.end(Outcome::Fled);
    bout.finish();
    assert_eq!(bout.party.members[0].tp, built - 20);
}

#[test]
fn a_member_who_leaves_in_a_battle_is_not_taken_for_its_twin() {
    let tables = tables();
    let first = fighter(&tables, "sprig", 20, &["glare"]);
    let twin = Fighter { hp: 7, ..first.clone() };
    let mut bout = Bout::new(&tables, vec![first, twin.clone()], Opponent::wild(post(&tables, "kit")));
    bout.party.members.remove(0);
    bout.battle.end(Outcome::Fled);
    bout.finish();
    assert_eq!(bout.party.members, [twin]);
}
