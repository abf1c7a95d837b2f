//! A troop's events, and what they can do.

use super::*;
use crate::tables_with;
use tallgrass::rpg::battle::Outcome;

fn boss(events: &str) -> Bout {
    let team = r#"[(species: "sprig", level: 9, moves: ["glare"]), (species: "kit", level: 2, hidden: true)]"#;
    let tables = tables_with("", &format!(r#"troops: {{"boss": (team: {team}, events: [{events}])}}"#));
    let tam = Fighter::hero(&tables, "tam", Some(60), &mut Random::new(1)).unwrap();
    Bout::new(&tables, vec![tam], named(&tables, "boss"))
}

fn scripts(bout: &mut Bout, mut events: Vec<BattleEvent>) -> Vec<String> {
    let mut nodes = Vec::new();
    while let Some(&BattleEvent::Script(event)) = events.last() {
        nodes.push(bout.battle.script(event).unwrap().into());
        events = bout.advance();
    }
    nodes
}

#[test]
fn each_condition_stops_the_battle_at_its_moment() {
    let mut bout = boss(
        r#"(when: Turn(1), script: "Hello"), (when: Every(2), script: "Even"), (when: Flag("rage"), script: "Rage"),
        (when: Hp(foe: 0, below: 0.5), script: "Half"), (when: HeroHp(hero: "tam", below: 0.2), script: "Ouch")"#,
    );
    let opening = bout.opening.clone();
    assert_eq!((opening.len(), scripts(&mut bout, opening)), (3, vec!["Hello".into()]));
    let turns = [(); 4].map(|()| {
        let events = bout.act(BattleAction::Guard);
        scripts(&mut bout, events).concat()
    });
    assert_eq!(turns, ["Even", "", "Even", ""]);
    bout.bag.set("rage", true);
    [ME, FOE].into_iter().for_each(|who| bout.battle.change_hp(who, -9999, false).unwrap());
    let events = bout.advance();
    assert_eq!((scripts(&mut bout, events).concat().as_str(), bout.battle[FOE].hp), ("RageHalfOuch", 1));
}

#[test]
fn a_boss_can_rise_in_a_second_form_before_the_battle_is_won() {
    let mut bout = boss(r#"(when: Fallen(0), script: "Again")"#);
    assert!(bout.play("nip").ends_with(&[BattleEvent::Fell { who: FOE }, BattleEvent::Script(0)]));
    bout.battle.transform(0, "oak", &mut bout.random).unwrap();
    bout.battle.recover(FOE).unwrap();
    let events = bout.advance();
    assert!(
        matches!(events[..], [BattleEvent::Transformed { hp: 0, max_hp, .. }, BattleEvent::Revived { hp, .. }] if hp == max_hp)
    );
    assert_eq!((bout.battle.fighter(FOE).species.as_str(), bout.battle.prompt()), ("oak", Prompt::Action(ME)));
    assert_eq!(bout.battle.play_out(&mut bout.bag, &mut bout.random), Outcome::Won);
    assert_eq!(bout.finish().gains[0].xp, 193, "the second form's XP, and none for a foe that stayed hidden");
    assert!(bout.party.seen.iter().eq(["oak", "sprig"]));
}

#[test]
fn foes_appear_are_summoned_and_can_be_made_to_act() {
    let mut bout = boss("");
    assert_eq!(bout.choose(bout.skill("nip", Who::foe(1))), Err(Refusal::NoTarget));
    bout.battle.reveal(1).unwrap();
    let wisp = bout.battle.summon(fighter(&bout.tables, "wisp", 5, &[])).unwrap();
    bout.battle.change_mp(wisp, -999).unwrap();
    bout.battle.force(wisp, bout.skill("wildfire", None)).unwrap();
    let events = bout.advance();
    assert!(matches!(events[..2], [BattleEvent::Entered { place: 1, .. }, BattleEvent::Entered { place: 2, .. }]));
    assert_eq!((movers(&events), bout.battle[wisp].mp, bout.battle.turn()), (vec![wisp], 0, 1));
    assert_eq!(movers(&bout.act(BattleAction::Guard)).len(), 3);
}

#[test]
fn a_battle_can_be_called_off_and_a_wrong_change_is_an_error() {
    let mut bout = boss("");
    assert_eq!(bout.battle.reveal(5).unwrap_err().message(), "there is no foe 5: the battle has 2, counted from 0");
    assert!(bout.battle.cure(FOE, "posion").unwrap_err().message().ends_with("did you mean `poison`?"));
    bout.battle.end(Outcome::Fled);
    assert_eq!((bout.advance(), bout.battle.recover(FOE).is_err()), (vec![BattleEvent::Ended(Outcome::Fled)], true));
    assert!(bout.finish().gains.is_empty() && bout.party.beaten.is_empty());
}

#[test]
fn someone_who_joins_during_the_battle_is_not_overwritten() {
    let mut bout = boss("");
    let newcomer = fighter(&bout.tables, "kit", 3, &[]);
    bout.party.members.insert(0, newcomer.clone());
    bout.play("nip");
    assert_eq!(bout.finish().gains[0].member, 1);
    assert_eq!((&bout.party.members[0], bout.party.members[1].moves[0].spent), (&newcomer, 1));
}

#[test]
fn hp_fits_a_member_whom_an_event_has_weakened() {
    let mut bout = boss("");
    bout.party.members[0].boost(&bout.tables, "hp", -50);
    bout.battle.end(Outcome::Fled);
    bout.finish();
    assert_eq!(bout.party.members[0].hp, bout.party.members[0].max_hp(&bout.tables));
}

#[test]
fn a_foe_that_is_caught_does_not_transform_in_its_basket() {
    let troop = r#"troops: {"two": (team: [(species: "sprig"), (species: "sprig")], can_catch: true)}"#;
    let tables = tables_with("", troop);
    let mut bout = Bout::new(&tables, vec![fighter(&tables, "oak", 50, &[])], named(&tables, "two"));
    bout.bag.add_items("gilt_basket", 1);
    bout.act(bout.item("gilt_basket", FOE));
    bout.battle.transform(0, "vixen", &mut bout.random).unwrap();
    bout.finish();
    assert_eq!(bout.party.members[1].species, "sprig");
}
