//! The facing view.

use super::*;
use tallgrass::input::Device;

#[test]
fn a_won_battle_rewards_the_party_and_brings_back_the_screen_and_its_music() {
    let look =
        r#"battle: (music: "battle.wav", victory: "victory.wav", sounds: {"hit": "hit.wav", "faint": "faint.wav"})"#;
    for device in [Device::Keyboard, Device::Mouse, Device::Touch] {
        let mut play = game("", look, "", &[("vixen", 30)]);
        play.using(device).context_mut().audio.music("field.wav");
        meet(&mut play, "sprig", 2);
        play.choose("Fight");
        assert_eq!(play.music().as_deref(), Some("battle.wav"));
        watch_for(play.choose("Nip"), "Wild Sprig is down!");
        assert_eq!(result(&mut play), "Won");
        assert_eq!(play.take_sounds(), ["hit.wav", "faint.wav"]);
        assert!(play.game().members[0].xp > 0.0);
        assert_eq!((play.context().flags.money(), play.context().flags.item_count("tonic")), (7, 1));
        assert_eq!((play.music().as_deref(), play.context().screen.brightness()), (Some("field.wav"), 255.0));
    }
}

#[test]
fn messages_go_on_by_themselves_and_confirm_hurries_them() {
    let time_to_the_end = |is_hurried: bool| {
        let mut play = facing(&[("vixen", 30)]);
        meet(&mut play, "wisp", 2);
        play.choose("Fight").choose("Nip");
        if is_hurried {
            play.hold(Action::Confirm);
        }
        let start = play.scene().now().0;
        play.wait_until(|play| play.top() == "Meadow").scene().now().0 - start
    };
    let (watched, hurried) = (time_to_the_end(false), time_to_the_end(true));
    assert!(watched < secs(5.0).0 && hurried < watched * 3 / 4, "{watched} and {hurried} ticks");
}

#[test]
fn a_trainer_cannot_be_fled_from_and_pays_when_beaten() {
    let mut play = facing(&[("vixen", 40)]);
    challenge(&mut play, "bo");
    watch_for(play.choose("Run"), "There is no running from this battle!");
    watch_for(play.choose("Fight").choose("Nip"), "Bo calls on Kit!");
    watch_for(play.choose("Fight").choose("Nip"), "What a view, though.");
    assert_eq!(result(&mut play), "Won");
    assert_eq!(play.context().flags.money(), 120);
}

#[test]
fn the_menu_for_a_replacement_cannot_be_cancelled() {
    let mut play = facing(&[("kit", 1), ("oak", 50), ("sprig", 50)]);
    meet(&mut play, "vixen", 7);
    play.choose("Fight").choose("Nip").wait_until(|play| play.top() == "MemberPicker");
    for _ in 0..3 {
        assert_eq!(play.press(Action::Cancel).wait(Ticks(20)).top(), "MemberPicker");
    }
    assert_eq!(play.choose("Kit").finish_dialogue().top(), "MemberPicker");
    watch_for(play.choose("Sprig"), "What will Sprig do?");
}

#[test]
fn a_tonic_on_the_fallen_costs_neither_the_item_nor_the_turn() {
    let mut play = facing(&[("kit", 5), ("oak", 5)]);
    play.context_mut().game.members[1].hp = 0;
    play.context_mut().game.members[0].hp = 3;
    play.context_mut().flags.add_items("tonic", 1);
    meet(&mut play, "sprig", 2);
    assert!(play.choose("Bag").choose("Tonic").choose("Oak").wait(Ticks(5)).sees("That one has fallen."));
    play.finish_dialogue().press(Action::Cancel).move_to("Tonic").press(Action::Cancel).move_to("Fight");
    assert!(play.texts().iter().any(|text| text.starts_with("3/")), "{:?}", play.texts());
    assert_eq!(play.context().flags.item_count("tonic"), 1);
    watch_for(play.choose("Bag").choose("Tonic").choose("Kit"), "Kit regains");
    assert_eq!(play.context().flags.item_count("tonic"), 0);
}

#[test]
fn a_fighter_with_no_uses_left_still_has_something_to_do() {
    let mut play = game(r#"fallback_move: "dart""#, "", "", &[("oak", 40)]);
    play.context_mut().game.members[0].moves[0].spent = 10;
    meet(&mut play, "kit", 1);
    assert!(play.choose("Fight").choose("Flurry").wait(secs(1.0)).sees("0/10"));
    play.choose("Dart");
    assert_eq!(result(&mut play), "Won");
}

#[test]
fn a_loss_fades_the_screen_back_in_unless_asked_not_to() {
    for (is_dark, brightness) in [(false, 255.0), (true, 0.0)] {
        let mut play = facing(&[("kit", 1)]);
        let screen = wild(&mut play, "vixen", 7);
        play.context_mut().screen.fade_out(Color::BLACK, Ticks(0));
        open(&mut play, if is_dark { screen.dark_after_loss() } else { screen });
        play.choose("Fight").choose("Nip");
        assert_eq!(result(&mut play), "Lost");
        assert_eq!((play.game().members[0].hp, play.context().screen.brightness()), (0, brightness));
    }
}

#[test]
fn a_battle_with_nobody_to_fight_is_lost() {
    let mut play = facing(&[]);
    meet(&mut play, "sprig", 2);
    assert_eq!(result(&mut play), "Lost");
}

#[test]
fn a_catch_joins_under_a_nickname_that_stays_text() {
    let mut play = facing(&[("vixen", 30)]);
    play.context_mut().flags.add_items("gilt_basket", 2);
    meet(&mut play, "sprig", 2);
    play.choose("Bag").choose("Gilt basket").choose("Yes").wait(Ticks(2)).type_text("[b]{x}:").choose("Done");
    watch_for(&mut play, "[b]{x}: joins the party!");
    assert_eq!(result(&mut play), "Caught");
    assert_eq!(play.game().members[1].nickname.as_deref(), Some("[b]{x}:"));
    assert_eq!(play.context().flags.item_count("gilt_basket"), 1);
}

#[test]
fn switching_and_fleeing_work() {
    let mut play = facing(&[("oak", 30), ("vixen", 30)]);
    meet(&mut play, "sprig", 2);
    watch_for(play.choose("Party").choose("Vixen"), "Take a rest, Oak!");
    play.choose("Run");
    assert_eq!(result(&mut play), "Fled");
}

#[test]
fn a_language_can_reword_the_battle_and_is_asked_to_only_if_it_has_tables() {
    let read = |files: &[&'static str]| {
        let files = files.iter().map(|name| (name, "battle-fight = Combat".as_bytes()));
        tallgrass::Translation::read(&mut Assets::embedded(files), "en").unwrap()
    };
    let mut french = read(&["lang/fr/game.ftl", "tables/all.ron"]);
    french.set_language(Some("fr"));
    assert_eq!([french.text("battle-fight"), french.text("battle-run")], ["Combat", "Run"]);
    let is_missing = |missing: Vec<String>| ["battle-fight", "battle-met"].map(|key| missing.contains(&key.into()));
    assert_eq!(is_missing(french.missing("fr")), [false, true]);
    assert_eq!(is_missing(read(&["lang/fr/game.ftl"]).missing("fr")), [false, false]);
}

#[test]
fn any_presses_bring_any_battle_to_an_end_with_the_screen_clear() {
    let presses = [Action::Confirm, Action::Confirm, Action::Cancel, Action::Down, Action::Right, Action::Up];
    for seed in 0..12 {
        let mut random = Random::new(seed);
        let rules = ["", "on_field: 2", SIDE_RULES][seed as usize % 3];
        let view = if seed % 2 == 0 { "" } else { "battle: (view: Side)" };
        let mut play = game(rules, view, "", &[("kit", 7), ("wisp", 2), ("sprig", 9), ("oak", 1)]);
        let cx = play.context_mut();
        cx.random = random.fork();
        cx.game.members[seed as usize % 4].hp = 0;
        ["tonic", "root", "dew", "basket", "bomb"].iter().for_each(|item| cx.flags.add_items(item, 2));
        challenge(&mut play, ["bo", "pair", "meadow"][seed as usize / 4]);
        let is_over = (0..40_000).any(|_| play.press(*random.pick(&presses).unwrap()).top() == "Meadow");
        assert!(is_over, "seed {seed} is stuck at {:?}", play.texts());
        assert_eq!(play.context().screen.brightness(), 255.0);
    }
}

#[test]
fn a_shake_shows_nothing_beside_the_backdrop() {
    let mut play = facing(&[("kit", 5)]);
    meet(&mut play, "sprig", 2);
    play.move_to("Fight").context_mut().screen.shake(5.0, 10.0, secs(1.0));
    for ticks in [2, 6] {
        let picture = play.wait(Ticks(ticks)).screenshot();
        assert!(play.context().screen.shake_offset().abs() > 4.0);
        assert!([0, picture.size().x - 1].iter().all(|&x| picture.pixel(uvec2(x, 90)) != Color::BLACK));
    }
}

#[test]
fn a_games_own_picker_is_opened_again_if_it_gives_someone_who_cannot_fight() {
    struct Careless;
    impl State<Party, Option<usize>> for Careless {
        fn update(&mut self, cx: &mut Context<Party>) -> Result<()> {
            cx.flags.add_items("tries", 1);
            self.close(cx, [Some(0), Some(99), None, Some(2)][cx.flags.item_count("tries") as usize - 1]);
            Ok(())
        }
    }
    use tallgrass::rpg::screens::{MemberPicker, Screens};
    let mut play = facing(&[("kit", 1), ("oak", 50), ("sprig", 50)]);
    play.context_mut().set_screens(Screens::new().replace(|_: MemberPicker| Careless));
    meet(&mut play, "vixen", 7);
    watch_for(play.choose("Fight").choose("Nip"), "That one has fallen.");
    watch_for(&mut play, "What will Sprig do?");
}
