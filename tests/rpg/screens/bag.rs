//! The bag, equipment and skills.

use super::*;
use tallgrass::rpg::screens::{BagScreen, EquipScreen, ItemPicker, SkillScreen};

#[test]
fn every_device_uses_an_item_on_a_member() {
    for device in DEVICES {
        let mut play = game(&["kit", "sprig"]);
        give(&mut play, &[("tonic", 2), ("remedy", 1)]);
        member(&mut play, 1).hp = 1;
        open(&mut play, BagScreen::new());
        assert!(play.sees("Restores 20 HP.") && says(&play, "In bag: 2"));
        play.using(device).choose("Tonic").choose("Sprig").wait_until(|play| play.sees("Sprig recovered 20 HP."));
        play.finish_dialogue();
        assert_eq!((play.game().members[1].hp, held(&play, "tonic"), play.top()), (21, 1, "BagScreen"), "{device:?}");
        assert!(says(&play, "In bag: 1"));
    }
}

#[test]
fn an_item_that_would_do_nothing_is_refused_and_kept() {
    let mut play = game(&["kit"]);
    give(&mut play, &[("tonic", 1), ("basket", 1)]);
    open(&mut play, BagScreen::new());
    assert!(play.choose("Tonic").choose("Kit").sees("no effect"));
    play.finish_dialogue().press(Action::Cancel);
    assert!(play.choose("Items").choose("Basket").sees("cannot be used now"));
    assert_eq!((held(&play, "tonic"), held(&play, "basket")), (1, 1));
}

#[test]
fn left_and_right_turn_the_pockets_and_the_first_with_anything_opens() {
    let mut play = game(&[]);
    give(&mut play, &[("charm", 1), ("lantern", 1)]);
    open(&mut play, BagScreen::new());
    assert!(play.sees("Charm") && !play.sees("Lantern"));
    assert!(play.press(Action::Right).sees("Lantern"));
    assert!(play.press(Action::Right).sees("Nothing in here."));
}

#[test]
fn an_item_for_everyone_asks_for_nobody() {
    let mut play = game(&["kit", "sprig"]);
    give(&mut play, &[("dew", 1)]);
    (0..2).for_each(|index| member(&mut play, index).mp = 0);
    open(&mut play, BagScreen::new());
    play.choose("Dew").finish_dialogue();
    assert!(play.game().members.iter().all(|member| member.mp > 0) && play.sees("Nothing in here."));
}

#[test]
fn items_teach_and_evolve() {
    let mut play = game(&["sprig", "tam"]);
    give(&mut play, &[("acorn", 1), ("primer", 1)]);
    open(&mut play, BagScreen::new());
    play.choose("Primer").choose("Tam").finish_dialogue().choose("Acorn").choose("Sprig").finish_dialogue();
    assert!(play.game().members[1].knows("flurry") && play.game().caught.contains("oak"));
    assert_eq!((species(&play.game().members), play.context().flags.items().count()), (vec!["oak", "knight"], 0));
}

#[test]
fn an_item_that_teaches_is_spent_only_if_a_move_makes_room() {
    let mut play = game(&["sprig"]);
    give(&mut play, &[("primer", 1)]);
    open(&mut play, BagScreen::new());
    play.choose("Primer").choose("Sprig").move_to("Lull").press(Action::Cancel).finish_dialogue();
    assert!(!play.game().members[0].knows("flurry") && held(&play, "primer") == 1);
    play.choose("Primer").choose("Sprig").choose("Lull").finish_dialogue();
    assert!(play.game().members[0].knows("flurry") && held(&play, "primer") == 0);
}

#[test]
fn a_picker_lists_only_what_is_wanted_and_spends_nothing() {
    let mut play = game(&["kit"]);
    give(&mut play, &[("tonic", 1), ("remedy", 1), ("charm", 1)]);
    let picked = open(&mut play, ItemPicker::new().only(|id| id == "remedy"));
    assert!(!play.sees("Tonic") && !play.sees("Gear"));
    play.choose("Remedy");
    assert_eq!((picked.take(), held(&play, "remedy")), (Some(Some("remedy".into())), 1));
}

#[test]
fn the_last_of_hundreds_of_items_can_be_reached() {
    let items: String = (0..300).map(|n| format!(r#""w{n}": (name: "Whatnot {n}", pocket: "Junk"),"#)).collect();
    for device in DEVICES {
        let mut play = game_with(crate::tables_with("", &format!("items: {{{items}}}")), &[]);
        (0..300).for_each(|n| give(&mut play, &[(&format!("w{n}"), 1)]));
        let picked = open(&mut play, ItemPicker::new());
        play.using(device).choose("Whatnot 299");
        assert_eq!(picked.take().flatten().as_deref(), Some("w299"), "{device:?}");
    }
}

#[test]
fn equipment_is_compared_swapped_and_taken_off() {
    for device in DEVICES {
        let mut play = game(&["tam"]);
        give(&mut play, &[("iron_sword", 1)]);
        let attack = play.game().members[0].stat(&play.context().tables(), "attack");
        open(&mut play, EquipScreen::new());
        play.using(device).choose("Weapon");
        assert!(says(&play, &attack.to_string()) && says(&play, &(attack + 5).to_string()));
        play.choose("Iron sword");
        assert_eq!((held(&play, "oak_sword"), &*play.game().members[0].equipment["weapon"]), (1, "iron_sword"));
        play.choose("Weapon").choose("Nothing");
        assert!(play.game().members[0].equipment.is_empty() && held(&play, "iron_sword") == 1, "{device:?}");
    }
}

#[test]
fn the_bag_equips_only_those_who_can_wear_it() {
    let mut play = game(&["kit", "tam"]);
    give(&mut play, &[("iron_sword", 1)]);
    open(&mut play, BagScreen::new());
    assert!(play.choose("Iron sword").choose("Kit").sees("cannot be equipped"));
    play.choose("Tam").finish_dialogue();
    assert_eq!(play.game().members[1].equipment["weapon"], "iron_sword");
}

#[test]
fn a_skill_heals_and_is_paid_for_until_the_mp_run_out() {
    let mut play = game(&["kit", "tam"]);
    (member(&mut play, 0).hp, member(&mut play, 1).mp) = (1, 4);
    open(&mut play, SkillScreen::new());
    assert!(play.press(Action::Right).choose("Nip").sees("cannot be used now"));
    play.choose("Mend").choose("Kit").finish_dialogue();
    assert_eq!((play.game().members[0].hp, play.game().members[1].mp), (21, 1));
    assert!(play.choose("Mend").sees("not enough MP"));
}
