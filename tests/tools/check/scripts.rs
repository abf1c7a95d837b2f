use super::*;

const YARN: &str = "dialogue/story.yarn";

#[test]
fn unknown_nodes_commands_and_functions_and_wrong_arguments() {
    let nodes = [
        "Elder: <<give_itme key>> | <<wait soon>> | <<if has_itme(\"key\")>> | <<endif>> | <<if facing(\"hero\") == \"lfet\">> | <<endif>> | <<jump Eldr>>",
    ];
    Files::new(&[map(&ROOM, &["elder; script=Elder; when=visited(\"Edler\")", "door; when=mony() > 1"])], &nodes).has(
        &[
            "dialogue/story.yarn:3: did you mean `give_item`",
            "dialogue/story.yarn:4: soon",
            "dialogue/story.yarn:5: did you mean `has_item`",
            "dialogue/story.yarn:7: did you mean `left`",
            "dialogue/story.yarn:9: did you mean `Elder`",
            "maps/a.tmx:2: no node `Edler`",
            "maps/a.tmx:3: did you mean `money`",
        ],
    );
}

#[test]
fn names_are_judged_on_the_maps_that_a_node_can_run_on() {
    let maps = [map(&ROOM, &["elder; script=Elder"]), map(&ROOM, &["dog; image=tile.png", "seat"])];
    let game = |nodes: &[&str]| Files::new(&maps, nodes);
    game(&["Elder: <<face elder up>> | <<transfer b>> | <<jump Dog>>", "Dog: <<walk dog to seat>>"]).has(&[]);
    game(&["Elder: <<jump Dog>>", "Dog: <<walk dog up>> | <<walk hero to seat>>"])
        .has(&["dialogue/story.yarn:7: on the map a, there is no character `dog`", "dialogue/story.yarn:8: `seat`"]);
    game(&["Elder: <<transfer b>> | <<hide elder>> | <<hide self>>"])
        .has(&["dialogue/story.yarn:4: on the map b", "dialogue/story.yarn:5: left behind"]);
    game(&["Elder: -> Go |     <<transfer b>> |     <<hide dog>> | -> Stay | <<hide elder>>"]).has(&[]);
    game(&["Elder: Hm.", "FromRust: <<hide dog>> | <<hide doog>>"]).has(&["dialogue/story.yarn:8: did you mean `dog`"]);
}

#[test]
fn a_shared_node_may_ask_which_map_it_is_on() {
    let maps = [map(&ROOM, &["elder; script=Elder"]), map(&ROOM, &["elder; script=Elder", "dog; image=tile.png"])];
    Files::new(&maps, &["Elder: <<if map() == \"b\">> | <<hide dog>> | <<endif>>"]).has(&[]);
    Files::new(&maps, &["Elder: <<hide dog>>"]).has(&["dialogue/story.yarn:3: on the map a"]);
}

#[test]
fn an_event_needs_the_properties_that_its_script_reads() {
    let maps = [map(
        &ROOM,
        &[
            "elder; script=Show; my_picture=tile.png",
            "door; script=Show; my_pictrue=x",
            "seat; script=Show; my_picture=x.png",
        ],
    )];
    Files::new(&maps, &["Show: <<if money() > 0>> | <<show_picture 1 {my_text(\"picture\")}>> | <<endif>>"])
        .has(&["maps/a.tmx:3: no property `my_picture`", "maps/a.tmx:4: x.png"]);
}

#[test]
fn a_flag_that_nothing_sets() {
    let nodes = [
        "Elder: <<declare $price = 5>> | <<declare $paid = false>> | <<ask_number $nights 1 9>> | <<set $brigde to true>> | {$price + $nights} <<if $paid or $bridge>>",
    ];
    let faults = [
        "dialogue/story.yarn:7: `$paid` is read, and nothing sets it",
        "dialogue/story.yarn:7: did you mean `$brigde`",
    ];
    Files::saying(&nodes).has(&faults);
    has(Files::saying(&nodes).game().set_in_rust(["$paid"]), &faults[1..]);
    Files::saying(&["Elder: <<give_item rope>> | Hm. <<if has_item(\"rpoe\")>>"])
        .has(&["dialogue/story.yarn:4: did you mean `rope`"]);
}

#[test]
fn a_self_switch_is_set_for_its_own_event() {
    let events =
        ["elder; script=Open; when_2=$self_open", "door; script=Shut; when_2=$self_open", "seat; when=$self_lit"];
    let game = |shut| Files::new(&[map(&ROOM, &events)], &["Open: <<set $self_open to true>>", shut]);
    game("Shut: <<set_self_switch a seat lit true>>").has(&["maps/a.tmx:3: nothing sets it for the event `door`"]);
    game("Shut: <<set_self_switch a sat lit true>> | <<jump Open>>")
        .has(&["dialogue/story.yarn:7: did you mean `seat`"]);
}

#[test]
fn a_slip_in_the_frame_of_a_node_is_one_fault() {
    let files = Files::saying(&["First: One. | <<set $met to true>> | Two.", "Elder: Hm. <<if $met>>"]);
    files.clone().edit(YARN, "===\n", "").has(&["dialogue/story.yarn:6: has no end"]);
    files.clone().edit(YARN, "===", "==").has(&["dialogue/story.yarn:6: has no end"]);
    files.clone().edit(YARN, "---\n", "").has(&["dialogue/story.yarn:2: has no start"]);
    files.clone().edit(YARN, "true>>", "true>").has(&["dialogue/story.yarn:4: "]);
    files.edit(YARN, "title: Elder", "title: Elder one").has(&["dialogue/story.yarn:7: a title is one word"]);
}

#[test]
fn a_command_that_has_lost_a_bracket() {
    Files::saying(&["Elder: <wait 1> | <jump Elder>> | <sigh> | <3"])
        .has(&["dialogue/story.yarn:3: write `<<wait`", "dialogue/story.yarn:4: write `<<jump`"]);
}

#[test]
fn a_script_that_panics_as_the_game_opens_hides_no_other_fault() {
    struct Broken;
    impl State for Broken {
        fn enter(&mut self, cx: &mut Context) -> Result<()> {
            cx.script(async |s| s.with::<()>(|_| panic!("at once")));
            Ok(())
        }
    }
    let files = Files::saying(&["Elder: <<sound bell.ogg>>"]);
    let report = tools::check(App::new(Broken).assets(Assets::embedded(files.0))).unwrap_err();
    let files: Vec<_> = report.faults().iter().map(|fault| fault.file().unwrap()).collect();
    assert_eq!(files, ["dialogue/story.yarn", file!()]);
}
