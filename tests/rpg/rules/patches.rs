//! A saved party under edited tables.

use super::*;
use crate::tables;
use tallgrass::rpg::{Ailment, battle::Outcome};

#[test]
fn what_a_patch_removes_is_kept_listed_and_harmless() {
    let (old, mut party, mut bag, mut random) = (tables(), Party::default(), Flags::default(), Random::new(1));
    let statuses = vec![Ailment { id: "poison".into(), turns: None }];
    party.join(&old, fighter(&old, "wisp", 9, &["nip"]));
    party.join(&old, Fighter { statuses, ..fighter(&old, "kit", 30, &["ember", "nip"]) });
    party.join(&old, Fighter::hero(&old, "tam", None, &mut random).unwrap());
    party.set_quest_step("lamp", "ask");
    bag.add_items("tonic", 1);
    let saved = ron::to_string(&party).unwrap();

    let patched = r#"(
        stats: [(id: "attack"), (id: "luck"), (id: "hp"), (id: "defence")],
        moves: {"nip": (power: 40, uses: 30)},
        species: {"kit": (base: {"hp": 10, "attack": 200})},
        classes: {"knight": (base: {"hp": 80})},
    )"#;
    let new = Rc::new(Tables::parse([("t.ron", patched)]).unwrap());
    let mut loaded: Party = ron::from_str(&saved).unwrap();
    let missing: Vec<_> = loaded.missing(&new, &bag).iter().map(ToString::to_string).collect();
    assert_eq!(
        missing.join(" "),
        "hero `tam` item `oak_sword` item `tonic` move `ember` move `mend` quest `lamp` species `wisp` stat `mp` \
         stat `speed` status `poison`"
    );
    loaded.fit(&new, &mut bag);
    let (was, kit) = (&party.members[1], &loaded.members[1]);
    assert!(kit.hp == kit.max_hp(&new) && kit.hp < was.hp && kit.stat(&new, "attack") > was.stat(&old, "attack"));
    assert_eq!(loaded.use_item(&new, &mut bag, "tonic", 1), Err(Refusal::NotNow));

    let mut battle = Battle::new(&new, &loaded, Opponent::wild(fighter(&new, "kit", 2, &[])));
    assert_eq!(battle.play_out(&mut bag, &mut random), Outcome::Won);
    battle.finish(&mut loaded, &mut bag, &mut random);
    let kit = &loaded.members[1];
    assert_eq!((&kit.statuses, kit.mp, kit.moves.len(), kit.moves[1].spent), (&was.statuses, was.mp, 2, 1));
    assert_eq!((&loaded.members[0], &loaded.members[2]), (&party.members[0], &party.members[2]));
    assert!(loaded.missing(&old, &bag).is_empty() && bag.item_count("tonic") == 1);
}

#[test]
fn absurd_numbers_in_a_save_do_not_panic() {
    let (tables, mut bag, mut random) = (tables(), Flags::default(), Random::new(1));
    let huge = r#"(species: "kit", level: 4294967295, xp: NaN, hp: 4294967295, mp: 4294967295,
        moves: [(id: "nip", spent: 4294967295), (id: "flurry"), (id: "dart", spent: 4294967295)],
        statuses: [(id: "burn", turns: Some(0)), (id: "burn")], ivs: {"hp": 4294967295}, bonus: {"attack": 2147483647})"#;
    let mut party: Party = ron::from_str(&format!(r#"(members: [(), (species: "oak", hp: 1), {huge}])"#)).unwrap();
    let mut battle = Battle::new(&tables, &party, Opponent::wild(party.members[2].clone()));
    battle.play_out(&mut bag, &mut random);
    battle.finish(&mut party, &mut bag, &mut random);
    party.members.iter_mut().for_each(|member| _ = member.gain_xp(&tables, 1000, &mut random));
    assert!(party.members.iter().all(|member| member.hp <= member.max_hp(&tables)));
}

#[test]
fn equipment_follows_its_slot_and_is_never_lost() {
    let patched = r#"(
        species: {"kit": (base: {"hp": 10})},
        items: {"sword": (slot: "hand"), "ring": (slot: "neck"), "chain": (slot: "neck"), "hat": ()},
    )"#;
    let (tables, mut bag) = (Tables::parse([("t.ron", patched)]).unwrap(), Flags::default());
    let worn = r#"{"weapon": "sword", "finger": "ring", "neck": "chain", "head": "hat", "feet": "removed"}"#;
    let mut party: Party = ron::from_str(&format!(r#"(storage: [(species: "kit", equipment: {worn})])"#)).unwrap();
    party.fit(&tables, &mut bag);
    let worn = ron::to_string(&party.storage[0].equipment).unwrap();
    assert_eq!(worn, r#"{"feet":"removed","hand":"sword","neck":"chain"}"#);
    assert!(bag.items().eq([("hat", 1), ("ring", 1)]));
}
