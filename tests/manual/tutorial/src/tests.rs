use crate::game;
use tallgrass::{prelude::*, testing::Playtest};

#[test]
fn a_day_in_the_village() {
    let mut play = Playtest::new(game().seed(1));
    play.choose("New game").talk_to("chest").talk_to("pip").finish_dialogue();
    assert_eq!(play.context().flags.money(), 50);

    // Up and down the tall grass, until something leaps out.
    while play.try_walk_to(ivec2(16, 11)) && play.try_walk_to(ivec2(19, 11)) {}
    play.finish_battle();
    assert!(play.game().seen.contains("nibbit"));

    play.walk_to("shop_door").talk_to("clerk").choose("Buy").choose("Tonic").choose("OK");
    play.wait(secs(1.0)).press(Action::Cancel).talk_to("bed").finish_dialogue().wait(secs(1.0));

    let mut next_day = Playtest::with_storage(game(), play.context().storage.clone());
    next_day.choose("Continue").choose("Autosave").wait(secs(1.0));
    assert_eq!(next_day.context().map_id(), Ok("shop"));
    assert_eq!(next_day.context().flags.item_count("tonic"), 1);
}

#[test]
fn check_finds_nothing() {
    tallgrass::tools::check(game()).unwrap();
}
