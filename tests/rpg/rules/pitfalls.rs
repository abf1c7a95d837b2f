//! Mistakes that other games have shipped with.

use super::*;
use crate::{tables, tables_with};
use tallgrass::rpg::battle::Outcome;

#[test]
fn if_both_sides_fall_together_the_battle_is_lost() {
    let tables = tables();
    let mut by_recoil = Bout::duel(
        &tables,
        Fighter { hp: 1, ..fighter(&tables, "kit", 30, &["crash"]) },
        fighter(&tables, "sprig", 2, &[]),
    );
    let events = by_recoil.play("crash");
    assert!(events.contains(&BattleEvent::Fell { who: FOE }) && events.contains(&BattleEvent::Fell { who: ME }));
    assert_eq!(events.last(), Some(&BattleEvent::Ended(Outcome::Lost)));
    assert_eq!((by_recoil.finish().gains, by_recoil.bag.money()), (vec![], 0));

    let frail = Fighter { hp: 1, ..fighter(&tables, "kit", 5, &["sting"]) };
    let mut by_poison = Bout::duel(&tables, frail.clone(), frail);
    assert_eq!(by_poison.play("sting").last(), Some(&BattleEvent::Ended(Outcome::Lost)));
    assert!(by_poison.battle[FOE].is_fallen());
}

#[test]
fn falling_with_the_last_foe_is_a_win_if_someone_is_left() {
    let tables = tables();
    let members = vec![Fighter { hp: 1, ..fighter(&tables, "kit", 30, &["crash"]) }, fighter(&tables, "oak", 5, &[])];
    let mut bout = Bout::new(&tables, members, Opponent::wild(fighter(&tables, "sprig", 2, &[])));
    bout.play("crash");
    assert_eq!(bout.battle.prompt(), Prompt::Over(Outcome::Won));
}

#[test]
fn a_replacement_cannot_be_cancelled() {
    let tables = tables();
    let weak = fighter(&tables, "sprig", 1, &["nip"]);
    let members = vec![weak.clone(), Fighter { hp: 0, ..weak.clone() }, weak];
    let mut bout = Bout::new(&tables, members, Opponent::wild(fighter(&tables, "kit", 40, &["nip"])));
    bout.play("nip");
    assert!(!bout.battle.back());
    for action in [BattleAction::Flee, BattleAction::Guard, bout.skill("nip", None)] {
        assert_eq!(bout.choose(action), Err(Refusal::MustReplace));
    }
    assert_eq!([0, 1, 9].map(|index| bout.choose(BattleAction::Switch(index)).unwrap_err()), {
        [Refusal::Fallen, Refusal::Fallen, Refusal::NoTarget]
    });
    assert_eq!((bout.advance(), bout.battle.prompt()), (vec![], Prompt::Replacement(ME)));

    let events = bout.act(BattleAction::Switch(2));
    assert!(matches!(events[..], [BattleEvent::Entered { place: 0, .. }]), "the foe gets no free blow: {events:?}");
    assert_eq!(bout.battle.prompt(), Prompt::Action(Who::member(2)));
}

#[test]
fn with_no_uses_left_there_is_still_something_to_do() {
    let tables = tables();
    let mut tired = fighter(&tables, "kit", 20, &["ember", "rouse"]);
    tired.moves[0].spent = 4;
    let mut bout = Bout::duel(&tables, tired, fighter(&tables, "oak", 60, &["glare"]));
    assert_eq!(bout.choose(bout.skill("scuffle", None)), Err(Refusal::NotNow));
    bout.play("ember");
    assert_eq!(bout.choose(bout.skill("ember", None)), Err(Refusal::NoUses));
    assert_eq!(bout.battle.basic_move(ME), tables.moves.key("scuffle"));
    assert!(!blows(&bout.play("scuffle"), FOE).is_empty());
}

#[test]
fn a_games_own_fallback_never_runs_out() {
    let tables = tables_with(r#"fallback_move: "flop""#, r#"moves: {"flop": (power: 1, uses: 1, mp: 999)}"#);
    let mut bout = Bout::duel(&tables, fighter(&tables, "oak", 50, &[]), fighter(&tables, "oak", 50, &[]));
    assert!((0..3).all(|_| movers(&bout.play("flop")).len() == 2));
}

#[test]
fn a_potion_on_a_fallen_fighter_costs_neither_the_item_nor_the_turn() {
    let tables = tables();
    let members = vec![fighter(&tables, "oak", 20, &["nip"]), Fighter { hp: 0, ..fighter(&tables, "kit", 5, &[]) }];
    let mut bout = Bout::new(&tables, members, Opponent::wild(fighter(&tables, "sprig", 5, &["nip"])));
    bout.bag.add_items("tonic", 1);
    assert_eq!(bout.choose(bout.item("tonic", Who::member(1))), Err(Refusal::Fallen));
    assert_eq!(bout.choose(bout.item("tonic", ME)), Err(Refusal::NoEffect));
    assert_eq!((bout.advance(), bout.battle.prompt(), bout.battle.turn()), (vec![], Prompt::Action(ME), 1));
    assert_eq!(bout.party.use_item(&tables, &mut bout.bag, "tonic", 1), Err(Refusal::Fallen));
    assert_eq!(bout.bag.item_count("tonic"), 1);
}

#[test]
fn two_members_cannot_spend_one_item_and_a_needless_one_is_kept() {
    let tables = tables_with("on_field: 2", "");
    let mut hurt = fighter(&tables, "oak", 20, &[]);
    hurt.hp -= 5;
    let mut bout =
        Bout::new(&tables, vec![hurt.clone(), hurt], Opponent::wild(fighter(&tables, "sprig", 5, &["glare"])));
    bout.bag.add_items("tonic", 1);
    bout.act(bout.item("tonic", ME));
    assert_eq!(bout.choose(bout.item("tonic", ME)), Err(Refusal::NoItem));
    bout.bag.add_items("tonic", 1);
    assert!(bout.act(bout.item("tonic", ME)).iter().any(|event| matches!(event, BattleEvent::Failed { .. })));
    assert_eq!(bout.bag.item_count("tonic"), 1);
}

#[test]
fn battles_that_nobody_can_win_still_end() {
    let tables = tables_with("tire_after: 20", "");
    for moves in [&["bask", "dart"][..], &["wildfire"], &["rouse", "glare"]] {
        let wisp = Fighter { bonus: [("mp".into(), 9999)].into(), ..fighter(&tables, "wisp", 50, moves) };
        let wisp = Fighter { mp: 9999, ..wisp };
        let foes = Opponent { team: vec![wisp.clone(); 3], trainer: Some("bo".into()), ..Opponent::default() };
        let mut bout = Bout::new(&tables, vec![wisp; 3], foes);
        bout.battle.play_out(&mut bout.bag, &mut bout.random);
        assert!((21..=30).contains(&bout.battle.turn()), "{moves:?} ended in turn {}", bout.battle.turn());
    }
}

#[test]
fn a_party_with_nobody_standing_loses_at_once() {
    let tables = tables();
    for members in [vec![], vec![Fighter { hp: 0, ..fighter(&tables, "kit", 5, &[]) }]] {
        assert_eq!(Bout::new(&tables, members, named(&tables, "bo")).battle.prompt(), Prompt::Over(Outcome::Lost));
    }
}
