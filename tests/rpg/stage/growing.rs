//! Levels, moves and evolution.

use super::*;
use tallgrass::rpg::screens::{EvolutionScreen, LearnMove, LevelUp, Nickname};

fn moves(play: &Play) -> Vec<&str> {
    play.game().members[0].moves.iter().map(|known| known.id.as_str()).collect()
}

#[test]
fn the_window_shows_old_plus_gain_equals_new() {
    let mut play = facing(&[("kit", 2)]);
    let (tables, cx) = (play.context().tables(), play.context_mut());
    let old = cx.game.members[0].max_hp(&tables);
    let growth = cx.game.members[0].level_up(&tables, &mut cx.random).unwrap();
    let new = cx.game.members[0].max_hp(&tables);
    open(&mut play, LevelUp::new(0, growth));
    assert!(play.texts().join(" ").contains(&format!("HP {old} + {} = {new}", new - old)), "{:?}", play.texts());
    play.hold(Action::Confirm);
    watch_for(&mut play, "Kit learns Ember!");
}

#[test]
fn a_full_list_loses_only_the_move_that_is_picked() {
    let mut play = facing(&[("kit", 7)]);
    open(&mut play, LearnMove::new(0, "sip"));
    play.move_to("Ember").press(Action::Cancel);
    assert_eq!((&*result(&mut play), moves(&play)), ("false", vec!["nip", "ember", "dart", "glare"]));
    open(&mut play, LearnMove::new(0, "sip"));
    play.choose("Dart");
    assert_eq!((&*result(&mut play), moves(&play)), ("true", vec!["nip", "ember", "sip", "glare"]));
    open(&mut play, LearnMove::new(0, "sip"));
    assert_eq!(result(&mut play), "false");
}

#[test]
fn a_win_can_bring_a_level_a_move_and_an_evolution() {
    let mut play = facing(&[("kit", 7)]);
    let tables = play.context().tables();
    let kit = &mut play.context_mut().game.members[0];
    kit.xp = kit.xp_needed(&tables) - 1.0;
    play.context_mut().audio.music("field.wav");
    meet(&mut play, "sprig", 1);
    play.choose("Fight").choose("Ember").move_to("Wildfire (new)").choose("Glare").choose("Crash (new)");
    assert_eq!(result(&mut play), "Won");
    assert_eq!((&*play.game().members[0].species, moves(&play)), ("vixen", vec!["nip", "ember", "dart", "wildfire"]));
    assert!(play.game().caught.contains("vixen"));
    assert_eq!((play.music().as_deref(), play.context().screen.brightness()), (Some("field.wav"), 255.0));
}

#[test]
fn cancel_stops_an_evolution_unless_it_is_forced() {
    for (scene, species) in
        [(EvolutionScreen::new(0, "oak"), "sprig"), (EvolutionScreen::new(0, "oak").forced(), "oak")]
    {
        let mut play = facing(&[("sprig", 5)]);
        open(&mut play, scene);
        play.wait(secs(3.0)).press(Action::Cancel);
        assert_eq!(result(&mut play), (species == "oak").to_string());
        assert_eq!((&*play.game().members[0].species, play.context().screen.brightness()), (species, 255.0));
    }
}

#[test]
fn a_nickname_can_be_declined() {
    let mut play = facing(&[]);
    open(&mut play, Nickname::new("Kit"));
    play.move_to("Yes").press(Action::Cancel);
    assert_eq!(result(&mut play), "None");
}

#[test]
fn a_test_that_finishes_a_battle_declines_the_move_and_the_nickname() {
    let mut play = facing(&[("kit", 7)]);
    let (tables, cx) = (play.context().tables(), play.context_mut());
    cx.game.members[0].xp = cx.game.members[0].xp_needed(&tables) - 1.0;
    cx.flags.add_items("gilt_basket", 1);
    meet(&mut play, "sprig", 1);
    let basket = tables.items.key("gilt_basket").unwrap();
    play.finish_battle_with(|_, _| Some(tallgrass::rpg::battle::BattleAction::Item(basket, None)));
    assert_eq!((&*result(&mut play), moves(&play)), ("Caught", vec!["nip", "ember", "dart", "glare"]));
    assert_eq!(play.game().members[1].nickname, None);
}
