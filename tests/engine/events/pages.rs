use super::*;
use crate::field::layer;
use tallgrass::{field::Look, flags::EventId};

#[test]
fn chests_share_a_script_and_each_opens_once() {
    let chest = |name, item| {
        format!("{name}; sheet=person.png; script=Chest; my_item={item}; when_2=$self_open; script_2=Empty")
    };
    let nodes =
        ["Chest: <<give_item {my_text(\"item\")}>> | <<set $self_open to true>> | Found it.", "Empty: Nothing."];
    let mut play = play(&["a.@.b"], &[&chest("a_chest", "rope"), &chest("b_chest", "lamp")], &nodes);
    assert!(play.talk_to("a_chest").wait(secs(1.0)).sees("Found it."));
    assert!(play.talk_to("a_chest").wait(secs(1.0)).sees("Nothing."));
    let flags = &play.talk_to("b_chest").finish_dialogue().context().flags;
    assert_eq!(Vec::from_iter(flags.items()), [("lamp", 1), ("rope", 1)]);
    assert!(flags.self_switch(&EventId::new("a", "a_chest"), "open"));
}

#[test]
fn the_last_page_that_holds_is_live_and_with_none_the_event_is_not_there() {
    let guard = "guard; when=$a; sheet=person.png; script=One; when_2=$b; script_2=Two; when_10=$c; sheet_10=none; script_10=none";
    let mut play = play(&["@g."], &[guard], &["One: <<set $heard to 1>>", "Two: <<set $heard to 2>>"]);
    for (on, heard, is_there) in
        [("", 0.0, false), ("a", 1.0, true), ("b", 2.0, true), ("ab", 2.0, true), ("abc", 0.0, false)]
    {
        let flags = &mut play.context_mut().flags;
        flags.set("heard", 0);
        ["a", "b", "c"].into_iter().for_each(|name| flags.set(name, on.contains(name)));
        play.walk_to("start").wait(Ticks(1));
        step(&mut play, Action::Right).press(Action::Confirm);
        let is_seen = character(&play, "guard").traits.look != Look::Nothing;
        assert_eq!((number(&play, "heard"), play.hero_cell().x == 0, is_seen), (heard, is_there, is_there), "{on}");
    }
}

#[test]
fn a_main_script_finishes_though_its_page_changes_and_a_parallel_one_does_not() {
    let objects = ["m; script=Main; when=not $m", "p; trigger=parallel; script=Side; when=not $p"];
    let nodes = [
        "Main: <<set $m to true>> | <<wait 1>> | <<set $main to 1>>",
        "Side: <<set $p to true>> | <<wait 1>> | <<set $side to 1>>",
    ];
    let mut play = play(&["m@p"], &objects, &nodes);
    play.talk_to("m").wait(secs(3.0));
    assert_eq!((number(&play, "main"), number(&play, "side")), (1.0, 0.0));
}

#[test]
fn a_layer_comes_and_goes_with_its_condition_and_its_groups() {
    let when = |source| format!(r#"<property name="when" value="{source}"/>"#);
    let bridge = layer(&[" B "], &when("$built"));
    let group = format!(r#"<group name="works"><properties>{}</properties>{bridge}</group>"#, when("not $flood"));
    let mut play = Playtest::new(app(&[map_with(&["@#."], &[], &group)], ""));
    for (built, flood) in [(false, false), (true, false), (true, true)] {
        play.context_mut().flags.set("built", built);
        play.context_mut().flags.set("flood", flood);
        let cx = play.wait(Ticks(1)).context();
        let is_drawn = cx.scene.actor(cx.field_view().unwrap().layer(3).unwrap()).is_visible();
        assert_eq!([cx.field().unwrap().terrain.is_open(ivec2(1, 0)), is_drawn], [built && !flood; 2]);
    }
}

#[test]
fn a_condition_may_ask_the_games_own_rust() {
    let game = app(&[map(&["@g"], &["g; sheet=person.png; when=score() > 2"])], "");
    let mut play = Playtest::new(game.function("score", |cx: &mut Context<u32>| cx.game));
    assert!(!character(play.wait(Ticks(1)), "g").is_solid());
    play.context_mut().game = 3;
    assert!(character(play.wait(Ticks(1)), "g").is_solid());
}

#[test]
fn a_tile_object_is_drawn_once_and_goes_where_its_event_goes() {
    let rock = r#"<objectgroup><object name="rock" gid="2" x="16" y="16" width="16" height="16"><properties>
        <property name="script" value="Push"/></properties></object></objectgroup>"#;
    let mut play = Playtest::new(app(&[map_with(&["@..."], &[], rock)], &yarn(&["Push: <<walk self right>>"])));
    // The map is in the middle of the screen, and each tile has a green of its own.
    let greens = |play: &mut Play| {
        let shot = play.screenshot();
        [1, 2].map(|column| shot.pixel(uvec2(160 + 16 * column + 8, 108)).g)
    };
    assert_eq!(greens(&mut play), [70, 60]);
    assert_eq!(greens(play.talk_to("rock").finish_dialogue()), [60, 70]);
}
