//! Stats, levels, moves, evolution and breeding.

use super::*;
use crate::{tables, tables_with};

fn moves(fighter: &Fighter) -> Vec<&str> {
    fighter.moves.iter().map(|known| known.id.as_str()).collect()
}

#[test]
fn stats_follow_the_formulas() {
    let tables = tables();
    let kit = Fighter { ivs: [("attack".into(), 10)].into(), ..fighter(&tables, "kit", 50, &[]) };
    assert_eq!((kit.max_hp(&tables), kit.stat(&tables, "attack"), kit.stat(&tables, "luck")), (105, 65, 0));
    let tables = tables_with("formulas: Party", "");
    let tam = Fighter::hero(&tables, "tam", None, &mut Random::new(1)).unwrap();
    assert_eq!((tam.level, tam.hp, tam.stat(&tables, "attack")), (3, 80 + 13, 60 + 4 + 4));
}

#[test]
fn several_levels_at_once_teach_until_there_is_no_room() {
    let (tables, mut random) = (tables(), Random::new(1));
    let mut kit = Fighter::new(&tables, "kit", 5, &mut random).unwrap();
    kit.hp -= 4;
    let levels = kit.gain_xp(&tables, 8 * 8 * 8 - 5 * 5 * 5 + 3, &mut random);
    assert_eq!((kit.level, kit.xp, kit.max_hp(&tables) - kit.hp), (8, 3.0, 4));
    let taught = levels.iter().map(|level| (level.learned.concat(), level.offered.concat()));
    assert!(taught.eq([("dart", ""), ("glare", ""), ("", "wildfire")].map(|(a, b)| (a.to_owned(), b.to_owned()))));
    assert!(kit.replace_move("ember", "wildfire") && !kit.replace_move("nip", "dart") && kit.forget("nip"));
    assert_eq!(moves(&kit), ["wildfire", "dart", "glare"]);
    assert_eq!(moves(&Fighter::new(&tables, "kit", 9, &mut random).unwrap()), ["ember", "dart", "glare", "wildfire"]);
}

#[test]
fn levels_stop_at_the_highest() {
    let (tables, mut random) = (tables_with("most_level: 10", ""), Random::new(1));
    let mut kit = Fighter::new(&tables, "kit", 0, &mut random).unwrap();
    assert_eq!((kit.gain_xp(&tables, u32::MAX, &mut random).len(), kit.level, kit.xp), (9, 10, 0.0));
    assert_eq!(Fighter::new(&tables, "kit", u32::MAX, &mut random).unwrap().level, 10);
}

#[test]
fn evolution_comes_by_level_or_by_item_and_fills_the_index() {
    let (tables, mut party, mut bag) = (tables(), Party::default(), Flags::default());
    assert!(fighter(&tables, "kit", 7, &[]).evolution(&tables, None).is_none());
    party.join(&tables, fighter(&tables, "kit", 8, &[]));
    party.join(&tables, fighter(&tables, "sprig", 50, &[]));
    assert!(party.members[1].evolution(&tables, None).is_none());
    let into = party.members[0].evolution(&tables, None).unwrap();
    assert_eq!(party.evolve(&tables, 0, &into.id).unwrap().learned, ["crash"]);
    assert!(party.caught.contains("vixen") && party.members[0].hp == party.members[0].max_hp(&tables));

    bag.add_items("acorn", 1);
    assert_eq!(party.use_item(&tables, &mut bag, "acorn", 0), Err(Refusal::NoEffect));
    assert_eq!(party.use_item(&tables, &mut bag, "acorn", 1).unwrap().evolves_into.as_deref(), Some("oak"));
    assert_eq!(bag.item_count("acorn"), 0);
}

#[test]
fn one_that_evolves_late_still_learns_what_its_new_form_would_have() {
    let tables = tables();
    assert_eq!(fighter(&tables, "kit", 11, &[]).evolve(&tables, "vixen").unwrap().learned, ["crash"]);
    assert!(fighter(&tables, "sprig", 11, &[]).evolve(&tables, "vixen").unwrap().learned.is_empty());
}

#[test]
fn a_child_is_the_first_form_with_mostly_its_parents_ivs() {
    let (tables, mut random) = (tables(), Random::new(1));
    let parent = |species, iv| Fighter { ivs: [("speed".into(), iv)].into(), ..fighter(&tables, species, 20, &[]) };
    let (mother, father) = (parent("vixen", 100), parent("sprig", 200));
    let children: Vec<_> = (0..1000).map(|_| mother.breed(&tables, &father, &mut random).unwrap()).collect();
    assert!(
        children.iter().all(|child| (child.species.as_str(), child.level, moves(child)) == ("kit", 1, vec!["nip"]))
    );
    let share = |iv| children.iter().filter(|child| child.ivs["speed"] == iv).count();
    assert!((350..450).contains(&share(100)) && (350..450).contains(&share(200)));
    assert_eq!(parent("oak", 1).breed(&tables, &parent("oak", 1), &mut random), Err(Refusal::CannotBreed));
}
