use super::*;

fn map_id(play: &Play) -> &str {
    play.context().map_id().unwrap()
}

#[test]
fn a_locked_door_opens_with_its_key_and_leads_there_and_back() {
    let door = "door; script=Locked; when_2=has_item(\"key\"); to_2=b; spot_2=mat";
    let maps = [map(&["@.d", "k.."], &[door, "k; script=Key"]), map(&["xm."], &["mat; facing=up", "x; to=a"])];
    let mut play = Playtest::new(app(&maps, &yarn(&["Locked: Locked.", "Key: <<give_item key>>"])));
    assert!(play.talk_to("door").wait(secs(1.0)).sees("Locked."));
    play.talk_to("k").walk_to("door");
    assert_eq!((map_id(&play), play.hero_cell(), character(&play, "hero").facing), ("b", ivec2(1, 0), Direction::Up));
    assert_eq!(play.context().screen.brightness(), 255.0);
    assert_eq!((play.walk_to("x").hero_cell(), map_id(&play)), (ivec2(0, 0), "a"));
}

#[test]
fn a_door_in_a_wall_opens_when_it_is_walked_into() {
    let inside = map(&["@.d"], &["d; spot=0,0"]);
    let walled = map_with(&["@.d"], &["d; to=b"], &crate::field::layer(&["  #"], ""));
    let mut play = Playtest::new(app(&[walled, inside], ""));
    assert_eq!(map_id(play.walk_to("d")), "b");
    assert_eq!((play.walk_to("d").hero_cell(), map_id(&play)), (ivec2(0, 0), "b"));
}

#[test]
fn nothing_that_was_busy_on_a_map_turns_up_on_the_next() {
    let busy = ["guard; sheet=person.png; move=wander", "p; trigger=parallel; script=Busy", "door; to=b"];
    let maps = [map(&["@d...", "pg..."], &busy), map(&["@....", ".g..."], &["guard; sheet=person.png"])];
    let script = "Busy: <<set $n to $n + 1>> | <<balloon guard anger>> #nowait | <<pan guard>> #nowait | <<walk guard right, left>>";
    let mut play = Playtest::new(app(&maps, &yarn(&[script])));
    let (runs, actors) = (number(play.walk_to("door"), "n"), |play: &Play| {
        play.scene().actor(play.scene().root()).descendants().count()
    });
    for _ in 0..200 {
        let guard = character(play.wait(Ticks(1)), "guard");
        assert_eq!((guard.cell(), guard.balloon(), number(&play, "n")), (ivec2(1, 1), None, runs));
    }
    assert_eq!(actors(&play), actors(&Playtest::new(app(&maps, &yarn(&[script]))).start_at("b")));
}

#[test]
fn the_script_that_transfers_goes_on_and_keeps_a_dark_screen_dark() {
    let maps = [map(&["@e"], &["e; script=Go"]), map(&["@.."], &[])];
    let mut play =
        Playtest::new(app(&maps, &yarn(&["Go: <<fade_out>> | <<transfer b 2,0 left>> | Dark. | <<fade_in>>"])));
    play.talk_to("e").wait_until(|play| play.sees("Dark."));
    assert_eq!((map_id(&play), play.hero_cell(), play.context().screen.brightness()), ("b", ivec2(2, 0), 0.0));
}

#[test]
fn a_parallel_event_waits_for_the_main_one_before_it_transfers() {
    let maps = [map(&["@ep"], &["e; script=Talk", "p; trigger=parallel; when=$go; script=Go"]), map(&["@"], &[])];
    let nodes = ["Talk: <<set $go to true>> | <<wait 2>> | <<face self up>>", "Go: <<transfer b>>"];
    let mut play = Playtest::new(app(&maps, &yarn(&nodes)));
    assert_eq!(map_id(play.talk_to("e").wait(secs(1.9))), "a");
    assert_eq!(map_id(play.finish_dialogue()), "b");
}

#[test]
fn an_erased_event_is_back_when_its_map_is_entered_again_and_the_map_shows_its_title() {
    let title = r#"<properties><property name="title" value="The Cellar"/></properties>"#;
    let maps = [map(&["e@d"], &["e; script=Go", "d; to=b"]), map_with(&["@d"], &["d; to=a"], title)];
    let mut play = Playtest::new(app(&maps, &yarn(&["Go: <<erase>>"])));
    assert!(!character(play.talk_to("e"), "e").is_solid());
    assert!(play.walk_to("d").sees("The Cellar"));
    assert!(character(play.walk_to("d"), "e").is_solid() && !play.sees("The Cellar"));
}

#[test]
fn a_maps_title_goes_when_a_menu_opens() {
    let room = map_with(&["@"], &[], r#"<properties><property name="title" value="The Cellar"/></properties>"#);
    let mut play = Playtest::new(app(&[room], ""));
    assert!(play.wait(secs(0.5)).sees("The Cellar"));
    play.context_mut().push(tallgrass::ui::Modal::new(Menu::new([("Close", ())])));
    assert_eq!(play.wait(Ticks(1)).texts(), ["Close"]);
}

#[test]
fn maps_named_in_another_script_each_have_their_own_translation() {
    let room = map_with(&["@"], &[], r#"<properties><property name="title" value="?"/></properties>"#);
    let words = "map-u6751 = Village\nmap-u57ce = Castle";
    for (path, title) in [("村.tmx", "Village"), ("城.tmx", "Castle")] {
        let assets = files(&[(path, room.as_str()), ("lang/en/game.ftl", words)]);
        assert!(Play::new(App::new(Overworld::new(path)).assets(assets)).wait(secs(0.5)).sees(title));
    }
}
