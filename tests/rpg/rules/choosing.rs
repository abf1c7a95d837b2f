//! What a fighter does when nobody tells it.

use super::*;
use crate::{tables, tables_with};
use tallgrass::rpg::{
    battle::Outcome,
    formulas::{Formulas, Strike},
};

fn always(bout: &mut Bout, who: Who, action: BattleAction) {
    (0..30).for_each(|_| assert_eq!(bout.battle.suggest(who, &bout.bag, &mut bout.random), action));
}

#[test]
fn it_goes_by_elements_and_does_not_repeat_a_status() {
    let tables = tables();
    let kit = fighter(&tables, "kit", 10, &["ember", "nip", "sting"]);
    for (foe, best) in [("oak", "ember"), ("wisp", "nip")] {
        let mut bout = Bout::duel(&tables, kit.clone(), fighter(&tables, foe, 30, &[]));
        bout.battle.inflict(FOE, "poison", &mut bout.random).unwrap();
        let best = bout.skill(best, FOE);
        always(&mut bout, ME, best);
    }
}

#[test]
fn it_heals_an_ally_in_danger_and_nobody_else() {
    let tables = tables_with("on_field: 2", "");
    let (healer, foe) =
        (fighter(&tables, "sprig", 10, &["mend", "nip"]), Opponent::wild(fighter(&tables, "oak", 20, &[])));
    for (hp, best, target) in [(3, "mend", Who::member(1)), (healer.hp - 2, "nip", FOE)] {
        let mut bout = Bout::new(&tables, vec![healer.clone(), Fighter { hp, ..healer.clone() }], foe.clone());
        let best = bout.skill(best, target);
        always(&mut bout, ME, best);
    }
}

#[test]
fn a_trainer_uses_each_item_once() {
    let tables = tables();
    let mut bout = Bout::new(&tables, vec![fighter(&tables, "oak", 50, &[])], named(&tables, "bo"));
    let used = [(); 3].map(|()| {
        bout.battle.change_hp(FOE, -99, false).unwrap();
        bout.advance();
        bout.act(BattleAction::Guard).iter().any(|event| matches!(event, BattleEvent::UsedItem { .. }))
    });
    assert_eq!(used, [true, false, false]);
}

#[test]
fn it_switches_only_when_it_can_do_nothing() {
    let tables = tables();
    let members = ["ember", "wildfire", "nip"].map(|id| fighter(&tables, "kit", 10, &[id]));
    always(
        &mut Bout::new(&tables, members.into(), Opponent::wild(fighter(&tables, "wisp", 9, &[]))),
        ME,
        BattleAction::Switch(2),
    );
}

#[test]
fn it_beats_one_who_picks_at_random() {
    let (tables, moves) = (tables(), ["nip", "ember", "glare", "hurry"]);
    let kit = fighter(&tables, "kit", 20, &moves);
    let is_lost = |&seed: &u64| {
        let mut bout = Bout::duel(&tables, kit.clone(), kit.clone());
        bout.random = Random::new(seed);
        while let Prompt::Action(_) = bout.battle.prompt() {
            let id = *bout.random.pick(&moves).unwrap();
            _ = bout.choose(bout.skill(id, None)).map(|()| bout.advance());
        }
        bout.battle.prompt() == Prompt::Over(Outcome::Lost)
    };
    let losses = (0..200).filter(is_lost).count();
    assert!(losses > 160, "it won only {losses} of 200");
}

#[test]
fn a_game_can_replace_a_formula_and_its_foes_choices() {
    struct Own;

    impl Formulas for Own {
        fn damage(&self, blow: &Strike) -> u32 {
            if blow.is_guarded { 2 } else { 5 }
        }

        fn foe_action(&self, battle: &Battle, _: Who, _: &mut Random) -> Option<BattleAction> {
            Some(if battle.turn() == 1 { BattleAction::Guard } else { BattleAction::Switch(7) })
        }
    }

    let mut tables = Rc::unwrap_or_clone(tables());
    tables.formulas = Rc::new(Own);
    let (kit, tables) = (fighter(&tables, "kit", 9, &["nip"]), Rc::new(tables));
    let mut bout = Bout::duel(&tables, kit.clone(), kit);
    assert_eq!(blows(&bout.play("nip"), FOE), [2]);
    assert_eq!(blows(&bout.play("nip"), ME), [5], "a choice that is not allowed gives way to the usual one");
}
