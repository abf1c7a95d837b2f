//! The game, played with no window.

use super::game;
use tallgrass::testing::Playtest;

#[test]
fn the_elder_pays_once() {
    let mut play = Playtest::new(game());
    play.talk_to("elder").choose("Yes.").talk_to("elder").finish_dialogue();
    assert_eq!(play.context().flags.money(), 100);
}

#[test]
fn check_finds_nothing() {
    tallgrass::tools::check(game()).unwrap();
}
