use super::*;

const HELLO: [&str; 1] = ["Hello: Hello."];

/// A map in which `~` is water, `=` ice, `v` a ledge, `_` a counter, and `%` a wall while `$shut`.
fn land(rows: &[&str], objects: &[&str]) -> String {
    let layer = |(letter, class, extra): (char, &str, &str)| {
        let cells: Vec<_> = rows.concat().chars().map(|other| if other == letter { "2" } else { "0" }).collect();
        let size = format!(r#"width="{}" height="{}""#, rows[0].len(), rows.len());
        format!(
            r#"<layer class="{class}" {size}><properties>{extra}</properties><data encoding="csv">{}</data></layer>"#,
            cells.join(",")
        )
    };
    let layers = [
        ('~', "water", r#"<property name="solid" type="bool" value="true"/>"#),
        ('=', "ice", ""),
        ('v', "ledge_down", ""),
        ('_', "counter", ""),
        ('%', "solid", r#"<property name="when" value="money() > 0"/>"#),
    ];
    let plain =
        r#"<tileset firstgid="2" name="u" tilewidth="16" tileheight="16"><image source="../tile.png"/></tileset>"#;
    map(rows, objects)
        .replace("<layer", &format!("{plain}<layer"))
        .replace("<objectgroup>", &(String::from_iter(layers.map(layer)) + "<objectgroup>"))
}

/// Whether the hero can get to `elder`, who comes first.
#[track_caller]
fn reaches(rows: &[&str], objects: &[&str], nodes: &[&str]) -> bool {
    let objects = [&["elder; script=Hello"], objects].concat();
    let report = tools::check(Files::new(&[land(rows, &objects)], &[&HELLO, nodes].concat()).game()).err();
    report
        .inspect(|report| {
            assert!(report.faults().len() == 1 && report.to_string().contains("get to `elder`"), "{report}")
        })
        .is_none()
}

#[test]
fn doors_and_transfers_to_nowhere_or_into_walls() {
    let doors = [
        "door; to=bb",
        "exit; to=b; spot=stair",
        "gate; to=b; spot=1,0",
        "hatch; script=Hatch",
        "in; to=b; spot=stairs",
    ];
    let maps = [map(&["@....", "deghi"], &doors), map(&["s#.", "..."], &["stairs"])];
    Files::new(&maps, &["Hatch: <<transfer b>> | <<transfer b 9,9>> | <<transfer b 1,0>> | <<transfer cellar>>"]).has(
        &[
            "dialogue/story.yarn:3: no character or spot `start`",
            "dialogue/story.yarn:4: not on the map",
            "dialogue/story.yarn:5: in a wall",
            "dialogue/story.yarn:6: no map `cellar`",
            "maps/a.tmx:2: did you mean `b`",
            "maps/a.tmx:3: did you mean `stairs`",
            "maps/a.tmx:4: 1,0 is in a wall",
        ],
    );
}

#[test]
fn a_game_must_have_somewhere_to_start() {
    Files::new(&[map(&["s."], &["seat"])], &[]).has(&["maps/a.tmx: no character or spot `start`"]);
}

#[test]
fn walls_ledges_and_counters() {
    assert!(reaches(&["@.e"], &[], &[]));
    assert!(!reaches(&["@#e"], &[], &[]));
    assert!(reaches(&["@_e"], &[], &[]));
    assert!(reaches(&["@", "v", ".", "e"], &[], &[]));
    assert!(!reaches(&["e", ".", "v", "@"], &[], &[]));
}

#[test]
fn the_hero_slides_past_whoever_is_beside_the_ice() {
    assert!(!reaches(&["@==.", "#e##"], &[], &[]));
    assert!(reaches(
        &["@==.", "#e##"].map(|row| row.replace("==", "=r")).each_ref().map(String::as_str),
        &["rock; image=tile.png"],
        &[]
    ));
}

#[test]
fn layers_that_go_and_vehicles_open_a_way() {
    assert!(reaches(&["@%.e"], &[], &[]));
    assert!(!reaches(&["@.~~.e"], &[], &[]));
    assert!(reaches(&["@b~~.e"], &["boat; vehicle=water"], &[]));
}

#[test]
fn only_those_who_never_move_are_in_the_way() {
    let row = ["@g.e"];
    assert!(!reaches(&row, &["guard; image=tile.png"], &[]));
    assert!(reaches(&row, &["guard; image=tile.png; when=money() == 0"], &[]));
    assert!(reaches(&row, &["guard; image=tile.png; move=wander"], &[]));
    assert!(reaches(&row, &["guard; script=Go"], &["Go: <<erase>>"]));
    assert!(reaches(&row, &["guard; script=Go"], &["Go: <<walk self right>>"]));
}

#[test]
fn a_script_may_bring_the_hero_or_the_event() {
    let row = ["@g#se"];
    assert!(reaches(&row, &["guard; script=Go", "seat"], &["Go: <<place hero seat>>"]));
    assert!(reaches(&row, &["guard; script=Go"], &["Go: <<place elder start>>"]));
    assert!(reaches(&row, &["guard; script=Go"], &["Go: <<walk hero jump 3 0>>"]));
    assert!(!reaches(&row, &["guard; script=Go"], &["Go: <<walk elder to start>>"]));
    assert!(!reaches(&row, &["guard; script=Go", "seat"], &["Go: <<face guard seat>>"]));
}

#[test]
fn scenery_and_autoruns_need_no_way() {
    Files::new(&[map(&["@#tb"], &["tree; image=tile.png", "bell; trigger=parallel; script=Hello"])], &HELLO).has(&[]);
}

#[test]
fn a_broken_door_leaves_nothing_out_of_reach() {
    let maps = [map(&["@d"], &["door; to=b; spot=sat"]), map(&["@#se"], &["seat", "elder; script=Hello"])];
    Files::new(&maps, &HELLO).has(&["maps/a.tmx:2: did you mean `seat`"]);
}

#[test]
fn a_misspelt_property_is_found_where_it_would_be_ignored() {
    let maps = [map(&ROOM, &["elder; scirpt=Hello", "door; script=Hello; spede=2; sheeet=x"])];
    Files::new(&maps, &HELLO)
        .edit("maps/a.tmx", "<tileset", r#"<properties><property name="musci" value="x"/></properties><tileset"#)
        .has(&[
            "maps/a.tmx:1: did you mean `music`",
            "maps/a.tmx:2: did you mean `script`",
            "maps/a.tmx:3: did you mean `sheet`",
            "maps/a.tmx:3: did you mean `speed`",
        ]);
}

#[test]
fn a_map_with_a_door_in_needs_a_way_out() {
    let cellar = |thing: &str, script: &str| {
        Files::new(&[map(&ROOM, &["door; to=b"]), map(&ROOM, &[thing])], &["Go: <<detour On>>", script])
    };
    cellar("elder; script=Go", "On: <<wait 1>>").has(&["maps/a.tmx:2: leads to maps/b.tmx, and nothing leads out"]);
    cellar("elder; script=Go", "On: <<transfer a>>").has(&[]);
    cellar("door; to=a", "On: Hm.").has(&[]);
    has(cellar("elder; script=Go", "On: <<fly>>").game().command("fly", |_: &mut Context| {}), &[]);
}

#[test]
fn each_way_in_needs_a_way_out_from_there() {
    let house = |row: &str, thing: &str| {
        let maps = [map(&["@d"], &["door; to=b; spot=mat"]), map(&[row], &["mat", "door; to=a", thing])];
        Files::new(&maps, &["Free: <<place hero start>>"])
    };
    house("m.@d", "guard").has(&[]);
    house("m#@d", "guard").has(&["maps/a.tmx:2: arrives at 0,0 in maps/b.tmx, and is shut in"]);
    house("@gmd", "guard; image=tile.png").has(&["maps/b.tmx:5: shut in"]);
    house("mg#@d", "guard; image=tile.png; script=Free").has(&[]);
}

#[test]
fn an_autorun_needs_something_to_end_it() {
    let intro = |when: &str, script: &str| {
        let elder = format!("elder; trigger=autorun; script=Intro{when}");
        let nodes = ["Intro: Hello. | <<detour On>>", script, "Other: <<set $met to true>>"];
        Files::new(&[map(&ROOM, &[&elder])], &nodes)
    };
    intro("", "On: <<set $met to true>>").has(&["maps/a.tmx:2: the autorun `elder` never ends"]);
    intro("; when=not $met", "On: Hm.").has(&["maps/a.tmx:2: the autorun `elder` never ends"]);
    intro("; when=not $met", "On: <<set $met to true>>").has(&[]);
    intro("; when_2=$met; trigger_2=action", "On: <<set $met to true>>").has(&[]);
    intro("; when=not visited(\"Intro\")", "On: Hm.").has(&[]);
    intro("", "On: <<erase>>").has(&[]);
    has(intro("; when=not $met", "On: Hm.").game().set_in_rust(["$met"]), &[]);
}

#[test]
fn the_place_that_saves_start_at_is_blamed_on_them_unless_a_map_is_at_fault() {
    let files = Files::saying(&["Elder: Hm."]);
    let game = |files: Files, map| files.game().saves(tallgrass::save::Saves::overworld(map));
    has(game(files, "cellar"), &["the game's `Saves`: no map `cellar`"]);
    has(
        game(Files::new(&[map(&[".@#"], &[]).replace("x=\"16\"", "x=\"32\"")], &[]), "a"),
        &["maps/a.tmx:2: in a wall"],
    );
}
