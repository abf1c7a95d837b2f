//! The `Classic` formulas.

use super::*;
use tallgrass::rpg::battle::Outcome;

const STATS: [&str; 4] = ["hp", "attack", "defence", "speed"];
/// Base stats and IVs.
const SPECIES: [([u32; 4], [u32; 4]); 5] = [
    ([14, 9, 5, 6], [3, 4, 2, 3]),
    ([12, 7, 3, 7], [3, 4, 2, 4]),
    ([11, 5, 5, 6], [3, 3, 3, 4]),
    ([13, 6, 4, 7], [3, 3, 2, 5]),
    ([14, 7, 3, 7], [3, 4, 2, 4]),
];

fn tables() -> Rc<Tables> {
    let map = |values: [u32; 4]| String::from_iter(STATS.iter().zip(values).map(|(id, n)| format!("{id:?}: {n},")));
    let row = |(index, (base, ivs))| format!(r#""{index}": (base: {{{}}}, ivs: {{{}}}),"#, map(base), map(ivs));
    let species: String = SPECIES.into_iter().enumerate().map(row).collect();
    Rc::new(Tables::parse([("t.ron", format!("(rules: (formulas: Classic), species: {{{species}}})"))]).unwrap())
}

fn stats(tables: &Tables, fighter: &Fighter) -> [u32; 4] {
    STATS.map(|id| fighter.stat(tables, id))
}

/// One with exactly these stats.
fn built(tables: &Tables, wanted: [u32; 4]) -> Fighter {
    let bonus = STATS.iter().zip(wanted).zip(SPECIES[0].0).map(|((&id, n), base)| (id.into(), n as i32 - base as i32));
    Fighter { bonus: bonus.collect(), hp: wanted[0], ..fighter(tables, "0", 5, &[]) }
}

#[test]
fn each_level_rolls_three_dice_a_stat_against_the_iv() {
    let tables = tables();
    for (seed, (index, (base, ivs))) in (0..100).zip(SPECIES.into_iter().enumerate().cycle()) {
        let (mut random, mut dice, level) = (Random::new(seed), Random::new(seed), seed as u32 % 9 + 1);
        let mut round = |stats: [u32; 4]| {
            std::array::from_fn(|stat| stats[stat] + (0..3).filter(|_| dice.range(1..=6) <= ivs[stat]).count() as u32)
        };
        let mut monster = Fighter::new(&tables, &index.to_string(), level, &mut random).unwrap();
        let born = (0..level).fold(base, |stats, _| round(stats));
        assert_eq!((stats(&tables, &monster), monster.hp, monster.xp), (born, born[0], 0.0));

        let (growth, grown) = (monster.level_up(&tables, &mut random).unwrap(), round(born));
        assert!(
            tables.stats.keys().map(|stat| (growth.before[stat], growth.after[stat])).eq(born.into_iter().zip(grown))
        );
        assert_eq!(monster.hp, born[0], "a level does not heal");
    }
}

#[test]
fn xp_is_unrounded_and_a_full_bar_levels_up_as_often_as_it_can() {
    let (tables, mut random) = (tables(), Random::new(1));
    let mut monster = fighter(&tables, "0", 5, &[]);
    assert_eq!(monster.xp_needed(&tables), 93.75);
    assert!(monster.gain_xp(&tables, 93, &mut random).is_empty());
    assert_eq!((monster.gain_xp(&tables, 136, &mut random).len(), monster.level, monster.xp), (2, 7, 0.25));
    let mut exact = fighter(&tables, "0", 2, &[]);
    assert_eq!((exact.gain_xp(&tables, 15, &mut random).len(), exact.xp), (1, 0.0));
}

#[test]
fn a_win_gives_the_foes_ivs_times_its_level() {
    let tables = tables();
    let mut bout = Bout::duel(&tables, built(&tables, [99, 99, 99, 99]), fighter(&tables, "3", 4, &[]));
    let events = bout.play("scuffle");
    assert_eq!((movers(&events), bout.battle[FOE].hp), (vec![ME], 0), "the fallen do not strike back");
    assert_eq!(bout.finish().gains[0].xp, 13 * 4);
}

#[test]
fn damage_is_attack_minus_defence_and_at_least_one_with_no_luck() {
    let tables = tables();
    let mut bout = Bout::duel(&tables, built(&tables, [900, 12, 50, 7]), built(&tables, [900, 9, 5, 6]));
    for _ in 0..90 {
        let events = bout.play("scuffle");
        assert_eq!((movers(&events), blows(&events, FOE), blows(&events, ME)), (vec![ME, FOE], vec![7], vec![1]));
    }
}

#[test]
fn the_foe_strikes_first_on_a_tie_and_running_always_works_for_nothing() {
    let tables = tables();
    let mut bout = Bout::duel(&tables, built(&tables, [90, 5, 5, 6]), built(&tables, [90, 5, 5, 6]));
    assert!((0..20).all(|_| movers(&bout.play("scuffle")) == [FOE, ME]));
    let mut slow = Bout::duel(&tables, built(&tables, [9, 5, 5, 1]), built(&tables, [90, 50, 5, 99]));
    assert_eq!(slow.act(BattleAction::Flee).last(), Some(&BattleEvent::Ended(Outcome::Fled)));
    assert_eq!((slow.finish().gains, slow.party.members[0].hp), (vec![], 9));
}
