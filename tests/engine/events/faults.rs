use super::*;
use tallgrass::{
    field::Field,
    story::{Story, commands::Commands, events::Event},
};

fn story(nodes: &[&str]) -> Story {
    Story::compile([("story.yarn", yarn(nodes))], Commands::default()).unwrap()
}

fn error_of(map: String) -> String {
    let mut assets = assets(&[map], "");
    let map = assets.map("maps/a.tmx").unwrap();
    let mut field = Field::new(&map, Character::default()).unwrap();
    Event::read_all(&map, "a", &mut field, &story(&["Elder: Hm."]), &mut assets).unwrap_err().to_string()
}

#[test]
fn a_mistake_in_an_event_names_its_file_its_line_and_the_nearest_name() {
    for (properties, message) in [
        ("script=Eldre", "there is no node `Eldre`; did you mean `Elder`?"),
        ("script=Elder; triger=touch", "there is no event property `triger`; did you mean `trigger`?"),
        ("script=Elder; trigger_2=tuoch", "there is no trigger `tuoch`; did you mean `touch`?"),
        ("script=Elder; facing=lefy", "there is no direction `lefy`; did you mean `left`?"),
        ("script=Elder; priority=abve", "there is no priority `abve`; did you mean `above`?"),
        ("script=Elder; move=to strat", "there is no character or spot `strat`; did you mean `start`?"),
        ("script=Elder; speed=fast", "cannot read the property `speed`"),
        ("script=Elder; to=b", "a page has a `script` or leads somewhere, not both"),
        ("when=has_itme(\"key\")", "there is no function `has_itme`; did you mean `has_item`?"),
        ("sheet=person.png; pose=wallk", "there is no animation `wallk`; did you mean `walk`?"),
    ] {
        let error = error_of(map(&["@e"], &[&format!("e; {properties}")]));
        assert!(error.starts_with(&format!("maps/a.tmx:2: {message}")), "{error}");
    }
    let error = error_of(map(&["@e"], &["e; sheet=persn.png"]));
    assert!(error.contains("did you mean `person.png`?") && error.ends_with("used by maps/a.tmx:2"), "{error}");
}

#[test]
fn events_that_a_save_could_not_tell_apart_are_refused() {
    let twins = error_of(map(&["@e"], &["e; script=Elder", "e; script=Elder"]));
    assert_eq!(twins, "maps/a.tmx:3: another character is named `e`: give each a name of its own");
    let nameless = error_of(map(&["@e"], &["e; when=$self_open"]).replace(r#"name="e""#, ""));
    assert!(nameless.starts_with("maps/a.tmx:2: an event with self switches needs a name"), "{nameless}");
}

#[test]
fn a_wrong_route_or_balloon_is_found_without_playing() {
    let faults = story(&["A: <<walk hero left 2, wiat 1>> | <<walk hero left {1}>> | <<balloon hero hart>>"]).faults();
    assert_eq!(Vec::from_iter(faults.iter().map(Error::line)), [Some(3), Some(5)]);
    assert!(faults[0].message().contains("did you mean `wait`?"));
}

/// Plays for a while, checks that the hero can then walk, and gives the one fault.
fn fault_of(event: &str, script: &str) -> String {
    let maps = [map(&["@e", ".."], &[event]), map(&["@"], &["start; script=Missing"])];
    let mut play = Playtest::new(app(&maps, &yarn(&[&format!("Bad: {script}")]))).allow_faults();
    step(&mut play, Action::Right).press(Action::Confirm).wait(secs(3.0));
    assert_eq!(step(&mut play, Action::Down).hero_cell().y, 1);
    assert!(play.context().screen.brightness() == 255.0 && !character(&play, "hero").is_hidden);
    let faults = play.context_mut().take_faults();
    assert_eq!(faults.len(), 1, "{faults:?}");
    faults[0].to_string()
}

#[test]
fn a_script_that_fails_gives_control_back_whatever_set_it_off() {
    for trigger in ["action", "touch", "autorun", "parallel"] {
        let hide = if trigger == "parallel" { "<<wait 0>>" } else { "<<hide hero>>" };
        let fault = fault_of(
            &format!("e; script=Bad; trigger={trigger}"),
            &format!("<<fade_out>> | {hide} | <<walk herro up>>"),
        );
        assert!(
            fault.starts_with("dialogue/story.yarn:5: there is no character `herro`; did you mean `hero`?"),
            "{fault}"
        );
    }
}

#[test]
fn an_autorun_that_never_waits_is_an_error_and_no_hang() {
    let fault = fault_of("e; script=Bad; trigger=autorun", "<<set $n to 1>>");
    assert!(fault.starts_with("dialogue/story.yarn:1: this autorun repeats with no wait"), "{fault}");
    assert!(fault.ends_with("used by maps/a.tmx:2"), "{fault}");
}

#[test]
fn a_door_to_nowhere_leaves_the_hero_where_they_are() {
    assert_eq!(fault_of("e; to=cellar", "Hm."), "maps/a.tmx:2: there is no map `cellar`");
    assert_eq!(
        fault_of("e; spot=strat", "Hm."),
        "maps/a.tmx:2: there is no character or spot `strat`; did you mean `start`?"
    );
    let fault = fault_of("e; script=Bad", "<<transfer b>>");
    assert!(fault.starts_with("dialogue/story.yarn:3: maps/b.tmx:2: there is no node `Missing`"), "{fault}");
}

#[test]
fn a_loop_of_rust_scripts_that_never_wait_is_an_error_that_names_its_line() {
    use tallgrass::story::commands::Wait;
    let game = |body: &str| {
        app(&[map(&["@e"], &["e; script=Loop"])], &yarn(&[&format!("Loop: {body} | <<jump Loop>>")]))
            .command("instant", |cx: &mut Context<u32>| Wait::task(cx.background(async |_| {})))
            .command("slow", |cx: &mut Context<u32>| Wait::task(cx.after(Ticks(1), |cx| cx.game += 1)))
    };
    let mut play = Playtest::new(game("<<instant>>")).allow_faults();
    assert!(play.talk_to("e").wait(Ticks(2)).context().has_control());
    let fault = play.context_mut().take_faults().remove(0);
    assert!(fault.message().contains("never waits") && fault.line() == Some(4), "{fault}");
    assert!(*Playtest::new(game("<<slow>>")).talk_to("e").wait(Ticks(300)).game() > 250);
}

#[test]
fn a_cutscene_ends_though_a_parallel_event_keeps_doing_the_same() {
    for command in ["walk guard right, left", "balloon guard sleep", "pan guard", "animation guard spark.ini"] {
        let events = ["e; script=Scene", "guard; sheet=person.png; trigger=parallel; script=Loop"];
        let nodes = [format!("Scene: <<{command}>> | <<set $n to 1>>"), format!("Loop: <<{command}>> | <<jump Loop>>")];
        let mut play = play(&["@e..", "g..."], &events, &[&nodes[0], &nodes[1]]);
        assert_eq!(number(play.talk_to("e").wait(secs(5.0)), "n"), 1.0, "{command}");
    }
}

#[test]
fn a_transfer_ends_on_a_map_whose_light_keeps_fading() {
    let maps = [map(&["@d"], &["d; to=b"]), map(&["@p"], &["p; trigger=parallel; script=Lamp"])];
    let mut play = Playtest::new(app(&maps, &yarn(&["Lamp: <<fade_out>> | <<fade_in>> | <<jump Lamp>>"])));
    let cx = step(&mut play, Action::Right).wait(secs(2.0)).context();
    assert_eq!((cx.map_id(), cx.has_control()), (Ok("b"), true));
}
