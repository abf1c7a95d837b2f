//! Buying and selling.

use super::*;
use tallgrass::rpg::screens::ShopScreen;

fn shopping(money: i32, items: &[(&str, i32)]) -> Playtest<Party> {
    let mut play = game(&["tam", "kit"]);
    play.context_mut().flags.add_money(money);
    give(&mut play, items);
    open(&mut play, ShopScreen::new("mart"));
    play
}

#[test]
fn the_count_goes_no_higher_than_the_money() {
    let mut play = shopping(350, &[]);
    assert!(says(play.choose("Tonic").press(Action::Right), "300 G"));
    play.choose("OK");
    assert_eq!((held(&play, "tonic"), play.context().flags.money()), (3, 50));
    assert!(says(&play, "In bag: 3") && play.choose("Tonic").sees("not enough money"));
}

#[test]
fn a_mouse_buys_and_backs_out() {
    let mut play = shopping(500, &[]);
    play.using(Device::Mouse).choose("Basket").choose("+").choose("+").choose("-").choose("OK");
    assert_eq!((held(&play, "basket"), play.context().flags.money()), (2, 400));
    assert_eq!(play.click(vec2(366.0, 208.0)).top(), "Blank");
}

#[test]
fn backing_out_of_the_count_buys_nothing() {
    let mut play = shopping(500, &[]);
    play.choose("Tonic").press(Action::Up).press(Action::Cancel);
    assert_eq!((held(&play, "tonic"), play.context().flags.money(), play.top()), (0, 500, "ShopScreen"));
}

#[test]
fn every_device_sells_all_but_key_items() {
    for device in DEVICES {
        let mut play = shopping(0, &[("remedy", 1), ("lantern", 1)]);
        assert!(!play.using(device).choose("Sell").sees("Lantern"));
        play.choose("Remedy").choose("OK");
        assert_eq!((held(&play, "remedy"), play.context().flags.money()), (0, 30), "{device:?}");
        assert!(play.sees("nothing to sell"));
    }
}

#[test]
fn equipment_says_what_it_would_do_for_each_member() {
    let mut play = shopping(0, &[]);
    play.move_to("Iron sword");
    assert!(says(&play, "Attack +5") && play.sees("-2") && says(&play, "Cannot use"), "{:?}", play.texts());
}

#[test]
#[should_panic(expected = "mart")]
fn an_unknown_shop_names_the_nearest() {
    open(&mut game(&[]), ShopScreen::new("marr"));
}

#[test]
fn a_purchase_rings_the_till() {
    let till = include_bytes!("../../../examples/monsters/assets/sound/confirm.wav");
    let mut play = game_with(crate::tables_with("", r#"screens: (sounds: {"buy": "till.wav"})"#), &[]);
    play.context_mut().assets = Assets::embedded([("till.wav", &till[..])]);
    play.context_mut().flags.add_money(100);
    open(&mut play, ShopScreen::new("mart"));
    assert!(play.choose("Tonic").take_sounds().is_empty());
    assert_eq!(play.choose("OK").take_sounds(), ["till.wav"]);
}
