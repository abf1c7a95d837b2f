//! The bag, shops, storage, encounters and the clock.

use super::*;
use crate::{tables, tables_with};
use tallgrass::secs;

#[test]
fn equipment_is_compared_swapped_and_never_lost() {
    let (tables, mut bag) = (tables(), Flags::default());
    let mut tam = Fighter::hero(&tables, "tam", None, &mut Random::new(1)).unwrap();
    let (attack, before) = (tables.stats.key("attack").unwrap(), tam.stats(&tables));
    let trying = tam.stats_with(&tables, "weapon", Some("iron_sword"));
    assert_eq!(
        (trying[attack] - before[attack], tam.equip(&tables, &mut bag, "iron_sword")),
        (5, Err(Refusal::NoItem))
    );
    ["iron_sword", "charm"].into_iter().for_each(|id| bag.add_items(id, 1));
    assert_eq!(fighter(&tables, "kit", 5, &[]).equip(&tables, &mut bag, "iron_sword"), Err(Refusal::CannotEquip));
    tam.equip(&tables, &mut bag, "iron_sword").unwrap();
    assert_eq!(tam.stats(&tables), trying);

    let bare = tam.hp;
    tam.equip(&tables, &mut bag, "charm").unwrap();
    tam.heal(&tables);
    assert!(tam.hp == bare + 10 && tam.unequip(&tables, &mut bag, "trinket") && tam.hp == bare);
    assert!(bag.items().eq([("charm", 1), ("oak_sword", 1)]));
    assert_eq!(tables.rules.slots, ["weapon", "trinket"]);
}

#[test]
fn items_are_spent_only_when_they_do_something() {
    let more = r#"items: {"map": (key: true, script: "Map"), "oats": (effects: [Boost(stat: "speed", by: 2)])}"#;
    let (tables, mut bag) = (tables_with("most_moves: 1", more), Flags::default());
    let oak = fighter(&tables, "oak", 20, &["nip"]);
    let mut party = Party { members: vec![Fighter { hp: 0, ..oak.clone() }, oak.clone()], ..Party::default() };
    tables.items.ids().for_each(|id| bag.add_items(id, 1));
    let refused = [("root", 1), ("remedy", 1), ("dew", 0), ("primer", 1), ("basket", 1), ("lantern", 1), ("tonic", 5)];
    let reasons = refused.map(|(id, target)| party.use_item(&tables, &mut bag, id, target).unwrap_err());
    use Refusal::*;
    assert_eq!(reasons, [NoEffect, NoEffect, NoEffect, TooManyMoves, NotNow, NotNow, NoTarget]);
    party.members[1].forget("nip");
    for (id, target) in [("root", 0), ("tonic", 0), ("primer", 1), ("oats", 1)] {
        party.use_item(&tables, &mut bag, id, target).unwrap();
    }
    assert_eq!(party.use_item(&tables, &mut bag, "map", 0).unwrap().script.as_deref(), Some("Map"));
    assert_eq!((party.members[0].hp, bag.items().count()), (oak.hp.div_ceil(2) + 20, tables.items.len() - 4));
    assert!(
        party.members[1].knows("flurry") && party.members[1].stat(&tables, "speed") == oak.stat(&tables, "speed") + 2
    );
}

#[test]
fn a_move_on_the_field_is_paid_for_only_if_it_helps() {
    let tables = tables();
    let healer = Fighter { mp: 4, ..fighter(&tables, "sprig", 30, &["mend", "nip"]) };
    let mut party = Party { members: vec![Fighter { hp: 1, ..healer.clone() }, healer], ..Party::default() };
    assert_eq!(party.use_move(&tables, 0, "mend", 1), Err(Refusal::NoEffect));
    assert_eq!(party.use_move(&tables, 0, "nip", 0), Err(Refusal::NotNow));
    party.use_move(&tables, 0, "mend", 0).unwrap();
    assert_eq!((party.members[0].hp, party.members[0].mp), (21, 1));
    assert_eq!(party.use_move(&tables, 0, "mend", 0), Err(Refusal::NoMp));
}

#[test]
fn a_trade_is_all_or_nothing() {
    let (tables, mut bag) = (tables(), Flags::default());
    let (shop, item) = (tables.shops.get("mart").unwrap(), |id| tables.items.get(id).unwrap());
    bag.add_money(250);
    assert_eq!([3, u32::MAX].map(|count| shop.buy(&mut bag, item("tonic"), count)), [Err(Refusal::NoMoney); 2]);
    assert_eq!((shop.buy(&mut bag, item("root"), 1), shop.most_to_buy(&bag, item("tonic"))), (Err(Refusal::NoItem), 2));
    shop.buy(&mut bag, item("tonic"), 2).unwrap();
    assert_eq!(shop.sell(&mut bag, item("tonic"), 3), Err(Refusal::NoItem));
    assert_eq!((shop.sell(&mut bag, item("tonic"), 1), bag.money(), bag.item_count("tonic")), (Ok(50), 100, 1));
    assert_eq!((shop.offer(item("lantern")), shop.offer(item("gilt_basket"))), (None, None));
    bag.add_items("basket", 99);
    assert_eq!(shop.buy(&mut bag, item("basket"), 1), Err(Refusal::BagFull));
}

#[test]
fn storage_never_leaves_the_party_helpless() {
    let (tables, mut party) = (tables_with("party_size: 2", ""), Party::default());
    let kit = fighter(&tables, "kit", 5, &[]);
    for hp in [1, 0, 0] {
        party.join(&tables, Fighter { hp, ..kit.clone() });
    }
    assert_eq!([party.deposit(&tables, 0), party.exchange(&tables, 0, 0)], [Err(Refusal::LastFighter); 2]);
    assert_eq!(party.withdraw(&tables, 0), Err(Refusal::PartyFull));
    party.deposit(&tables, 1).and(party.withdraw(&tables, 0)).unwrap();
    assert_eq!((party.members.len(), party.storage.len()), (2, 1));
}

#[test]
fn encounters_go_by_chance_weight_and_time() {
    let more = r#"encounters: {"cave": (chance: Rising(0.1), foes: [(species: "kit", times: [Day])])}"#;
    let (tables, mut random, mut steps) = (tables_with("", more), Random::new(1), 0);
    let (meadow, cave) = (tables.encounters.get("meadow").unwrap(), tables.encounters.get("cave").unwrap());
    for (time, aims) in [(TimeOfDay::Day, [1500, 500, 0]), (TimeOfDay::Night, [750, 250, 1000])] {
        let met: Vec<_> = (0..8000).filter_map(|_| meadow.step(&mut steps, time, &mut random)).collect();
        let counts = [30, 10, 40].map(|weight| met.iter().filter(|row| row.weight == weight).count());
        assert!(counts.iter().zip(aims).all(|(count, aim)| count.abs_diff(aim) <= aim / 7), "{counts:?}");
    }
    let mut gap = || (1..).find(|_| cave.step(&mut steps, TimeOfDay::Day, &mut random).is_some()).unwrap();
    let gaps: Vec<u32> = (0..1000).map(|_| gap()).collect();
    assert!(gaps.iter().all(|&gap| gap <= 10) && (3400..3900).contains(&gaps.iter().sum::<u32>()));
    assert!((0..99).all(|_| cave.step(&mut steps, TimeOfDay::Night, &mut random).is_none()));
}

#[test]
fn the_clock_starts_at_its_hour_and_wraps() {
    let (tables, mut party) = (tables_with("day_minutes: 24, start_hour: 19", ""), Party::default());
    assert_eq!(party.time_of_day(&tables.rules), TimeOfDay::Evening);
    party.pass_time(&tables.rules, secs(6.0 * 60.0));
    assert_eq!((party.hour(&tables.rules), party.time_of_day(&tables.rules)), (1.0, TimeOfDay::Night));
}
