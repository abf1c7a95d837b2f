//! Reading tables, and what is said of bad ones.

use crate::{TABLES, tables_with};
use tallgrass::{Assets, Error, Random, Translation, rpg::tables::Tables, state::Context};

fn faults(files: &[(&str, &str)]) -> Vec<String> {
    Tables::parse(files.iter().copied()).unwrap_err().0.iter().map(Error::to_string).collect()
}

#[test]
fn every_fault_is_reported_at_once_with_its_place() {
    let moves = r#"(
    moves: {
        // "nip" is the first.
        "nip": (
            powr: 40,
            accuracy: 140,
            target: Fo,
        ),
        "sting": (effects: [
            Heal(5),
            Inflict(status: "poisn", chance: 1.5),
        ], hits: (3, 2)),
    },
    statuses: {"poison": (color: "green", skip: NaN)},
)"#;
    let species = r#"(
    species: {
        "egg": (base: {"hp": 9, "atack": 1}, evolves: [(into: "hen", level: 5)]),
        "hen": (
            base: {"hp": 9},
            moves: [
                (1, "nip"), // not "stng"
                (2, "stng"),
            ],
            evolves: [(into: "egg")],
        ),
    },
    classes: {"egg": (base: {"hp": 1})},
    moves: {"nip": ()},
)"#;
    assert_eq!(
        faults(&[("a.ron", moves), ("b.ron", species)]),
        [
            "a.ron:5: move `nip`: there is no field `powr`; did you mean `power`?",
            "a.ron:6: move `nip`: 140 in `accuracy` is out of range: it runs from 1 to 100",
            "a.ron:7: move `nip`: there is no choice `Fo`; did you mean `Foe`?",
            "a.ron:11: move `sting`: there is no status `poisn`; did you mean `poison`?",
            "a.ron:11: move `sting`: 1.5 in `effects` is out of range: it runs from 0 to 1",
            "a.ron:12: move `sting`: (3, 2) in `hits` needs the smaller number first",
            "a.ron:14: status `poison`: `green` is not a colour: write #rrggbb or #rrggbbaa",
            "a.ron:14: status `poison`: NaN in `skip` is out of range: it runs from 0 to 1",
            "b.ron:3: species `egg`: there is no stat `atack`; did you mean `attack`?",
            "b.ron:3: species `egg`: evolving into `hen` leads back to `egg`",
            "b.ron:8: species `hen`: there is no move `stng`; did you mean `sting`?",
            "b.ron:10: species `hen`: an evolution needs a `level` or an `item`",
            "b.ron:10: species `hen`: evolving into `egg` leads back to `hen`",
            "b.ron:13: class `egg`: it is already written at b.ron:3",
            "b.ron:14: move `nip`: it is already written at a.ron:4",
        ]
    );
}

#[test]
fn each_kind_of_slip_gets_one_fault() {
    for (more, fault) in [
        ("rules: ()", "`rules`: it is already written at a.ron:2"),
        ("speces: {}", "there is no section `speces`; did you mean `species`?"),
        ("moves: []", "Expected opening `{`"),
        (r#"moves: {"a": 5}"#, "move `a`: a record is written `(field: value, ...)`"),
        (r#"moves: {"": ()}"#, "this move needs an id"),
        (r#"moves: {"a": (mp: 1, mp: 2)}"#, "move `a`: `mp` is written twice"),
        (r#"moves: {"a": (effects: [Catch(1)])}"#, "only an item can have"),
        (r#"moves: {"a": (motion: Zigzag)}"#, "there are `OnTarget`, `Shoot`"),
        (r#"stats: [(id: "hp")]"#, "stat `hp`: it is already written at a.ron:4"),
        (r#"species: {"a": ()}"#, "`base` needs an `hp`"),
        (r#"species: {"a": (bse: {"hp": 1})}"#, "did you mean `base`?"),
        (r#"species: {"a": (base: {"hp": 1, "hp": 2})}"#, "`hp` is in `base` twice"),
        (r#"heroes: {"a": ()}"#, "`class` needs the id of a species"),
        (r#"heroes: {"a": (class: "kit", equipment: ["oak_sword"])}"#, "not of a kind that `kit` equips"),
        (r#"items: {"a": (stats: {"hp": 1})}"#, "equipment needs a `slot`"),
        (r#"trainers: {"a": (team: [(level: 3)])}"#, "missing field named `species`"),
        (r#"trainers: {"pair": (team: [(species: "kit")])}"#, "a troop has the same id"),
        (r#"troops: {"a": (team: [(species: "kit", level: 101)])}"#, "it runs from 1 to 100"),
        (r#"troops: {"a": (team: [(species: "kit")], events: [(when: Fallen(1), script: "A")])}"#, "about foe 1"),
        (r#"encounters: {"a": (foes: [(weight: 1)])}"#, "either a `species` or a `troop`"),
        (r#"battle: (sounds: {"fant": "a.ogg"})"#, "did you mean `faint`?"),
    ] {
        let found = faults(&[("a.ron", TABLES), ("b.ron", &format!("(\n{more}\n)"))]);
        assert!(
            found.len() == 1 && found[0].starts_with("b.ron:2: ") && found[0].contains(fault),
            "{more}: {found:#?}"
        );
    }
    assert_eq!(faults(&[("a.ron", r#"(stats: [(id: "life")])"#)]), ["a.ron:1: one of the `stats` needs the id `hp`"]);
}

#[test]
fn a_file_that_cannot_be_parsed_does_not_make_its_ids_look_missing() {
    let user = r#"(shops: {"mart": (items: ["tonic"], buys_at: 2)})"#;
    let found =
        faults(&[("a.ron", "(\n  items: {\n    \"tonic\": (price: 5 name: \"Tonic\"),\n  },\n)"), ("b.ron", user)]);
    assert!(found.len() == 2 && found[0].starts_with("a.ron:3: ") && found[1].contains("buys_at"), "{found:#?}");
}

#[test]
fn damaged_files_never_panic() {
    let mut random = Random::new(1);
    let mut loaded = 0;
    for _ in 0..150 {
        let (mut text, at) = (TABLES.to_owned(), random.range(0..TABLES.len() - 9));
        text.replace_range(
            at..at + random.range(0..9),
            random.pick(&["", "\"", "(", "-", "9999999999", "é", "/*"]).unwrap(),
        );
        match Tables::parse([("a.ron", text)]) {
            Ok(_) => loaded += 1,
            Err(faults) => assert!(faults.0.iter().all(|fault| fault.file().is_some() && fault.line().is_some())),
        }
    }
    assert!(loaded < 75);
}

#[test]
fn files_from_windows_in_nested_folders_load_and_list_what_they_name() {
    let text = "\u{feff}// Bag\r\n(items: {\"map\": (\r\nicon: \"map.png\",\r\nscript: \"Map\",\r\n)})\r\n";
    let files = [("tables\\bag\\ITEMS.RON", text), ("tables/empty.ron", "// Later\n"), ("tables/notes.txt", "(")];
    let tables = Tables::read(&mut Assets::embedded(files.map(|(path, text)| (path, text.as_bytes())))).unwrap();
    let ([icon], [node]) = (tables.files(), tables.nodes()) else { panic!("one of each") };
    assert_eq!((icon.name.as_str(), icon.line, node.name.as_str(), node.line), ("map.png", 3, "Map", 4));
    assert_eq!(icon.file, "tables/bag/ITEMS.RON");
    assert!(Tables::read(&mut Assets::default()).unwrap().species.is_empty());
}

#[test]
fn every_text_has_a_key_that_translates_it() {
    let more = r#"items: {"thé vert": (description: "Hot.")}, quests: {"a b": (steps: {"1 é": "Go."})}"#;
    let (tables, mut cx) = (tables_with("", more), Context::new((), 1));
    let line = |(key, written): &(String, String)| match key.split_once('.') {
        Some((_, attribute)) => format!("    .{attribute} = <{written}>\n"),
        None => format!("{key} = <{written}>\n"),
    };
    let french: String = tables.texts().iter().map(line).collect();
    assert!(
        french.contains("item-thue9-vert =")
            && french.contains("item-oak_sword =")
            && french.contains("class-knight =")
    );
    cx.translation = Translation::read(&mut Assets::embedded([("lang/fr/a.ftl", french.into_bytes())]), "en").unwrap();
    cx.translation.set_language(Some("fr"));
    cx.set_tables(tables.clone());
    let tea = tables.items.get("thé vert").unwrap();
    let texts = [
        cx.name_of(tea),
        cx.description_of(tea),
        cx.step_text(tables.quests.get("a b").unwrap(), "1 é"),
        cx.short_name(tables.statuses.get("burn").unwrap()),
        cx.fighter_name(&super::fighter(&tables, "knight", 1, &[])),
        cx.pocket_name("Key items"),
        cx.slot_name("weapon"),
        cx.money_text(5),
        cx.name_in(&tables.moves, "gone"),
    ];
    assert_eq!(texts.concat(), "<thé vert><Hot.><Go.><BRN><Knight><Key items><Weapon>5 <G>gone");
}

#[test]
fn the_manuals_example_loads() {
    let page = include_str!("../../../docs/tables.md").replace('\r', "");
    let blocks = page.split("```ron\n").skip(1).map(|block| ("tables.md", block.split("```").next().unwrap()));
    assert!(!Tables::parse(blocks).unwrap().species.is_empty());
}

#[test]
fn the_examples_tables_load() {
    for example in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples")).unwrap() {
        let folder = example.unwrap().path().join("assets");
        if folder.join("tables").is_dir() {
            assert!(!Tables::read(&mut Assets::folder(folder)).unwrap().species.is_empty());
        }
    }
}

#[test]
fn an_element_or_a_recruits_move_cannot_be_written_twice() {
    let text = r#"(
        elements: {"fire": ()}, moves: {"nip": ()},
        species: {"kit": (base: {"hp": 9}, elements: ["fire", "fire"])},
        troops: {"den": (team: [(species: "kit", moves: ["nip", "nip"])])},
    )"#;
    assert_eq!(
        Tables::parse([("t.ron", text)]).unwrap_err().to_string(),
        "t.ron:3: species `kit`: `fire` is in `elements` twice\nt.ron:4: troop `den`: `nip` is in `team` twice"
    );
}

#[test]
fn any_line_ending_reads_the_same() {
    for ending in ["\r\n", "\r"] {
        let text = "// Moves.\n(moves: {\"nip\": (description: \"One\ntwo\")})".replace('\n', ending);
        assert_eq!(Tables::parse([("t.ron", text)]).unwrap().moves.find("nip").unwrap().description, "One\ntwo");
    }
}
