use super::*;
use tallgrass::rpg::{Party, Rpg};

const TABLES: &str = r#"(
    moves: {"nip": (name: "Nip", description: "A bite.", power: 40)},
    species: {"vole": (name: "Vole", base: {"hp": 40}, moves: [(1, "nip")], front: "tile.png")},
    trainers: {"bo": (name: "Bo", team: [(species: "vole", level: 5)])},
    encounters: {"lane": (foes: [(species: "vole", levels: (2, 4))])},
    quests: {"lamp": (name: "Lamp", steps: {"ask": "Ask."}), "boat": (name: "Boat", steps: {"sail": "Sail."})},
)"#;
const ITEMS: &str = "(items: {\n\"tonic\": (name: \"Tonic\", description: \"It heals.\", price: 5),\n}, shops: {\"mart\": (items: [\"tonic\"])})";

fn kit(nodes: &[&str]) -> Files {
    Files::saying(nodes).with("tables/all.ron", TABLES).with("tables/items.ron", ITEMS)
}

#[track_caller]
fn has(files: Files, wanted: &[&str]) {
    let game = App::<Party>::new(Overworld::new("a")).assets(Assets::embedded(files.0));
    super::has(game.rpg(Rpg::new(World::default())), wanted);
}

#[test]
fn a_sheet_that_a_troops_event_names() {
    has(kit(&["Elder: <<animate_foe 0 tile.pgn>>"]), &["dialogue/story.yarn:3: did you mean `tile.png`"]);
}

#[test]
fn ids_that_the_tables_lack() {
    let sound = "Elder: <<give_item tonic>> | <<join vole 5>> | <<battle bo>> | <<shop mart>> | <<quest lamp ask>> | <<learn 1 nip>> | Hm. <<if outcome() == \"won\">>";
    has(kit(&[sound]), &[]);
    let wrong = "Elder: <<give_item tonik>> | <<join vole 500>> | <<battle boo>> | <<shop mat>> | <<quest lamp sail>> | <<learn 1 nipp>> | Hm. <<if outcome() == \"win\">>";
    let files = kit(&[wrong]).with("maps/b.tmx", map(&ROOM, &["elder; when=beaten(\"lane\")", "seat; encounters=lan"]));
    has(
        files,
        &[
            "dialogue/story.yarn:3: did you mean `tonic`",
            "dialogue/story.yarn:4: a level is from 1 to 100",
            "dialogue/story.yarn:5: did you mean `bo`",
            "dialogue/story.yarn:6: did you mean `mart`",
            "dialogue/story.yarn:7: there are `ask`",
            "dialogue/story.yarn:8: did you mean `nip`",
            "dialogue/story.yarn:9: no outcome `win`",
            "maps/b.tmx:2: no trainer or troop `lane`",
            "maps/b.tmx:3: did you mean `lane`",
        ],
    );
}

#[test]
fn a_broken_table_hides_no_other_fault_and_brings_none() {
    let files = kit(&["Elder: <<give_item tonic>> | <<shop mart>> | <<battle boo>>"]).edit(
        "tables/items.ron",
        "price: 5)",
        "price: 5",
    );
    let files = files.edit("tables/all.ron", "tile.png", "vole.png");
    has(files, &["dialogue/story.yarn:5: `boo`", "tables/all.ron:3: vole.png", "tables/items.ron:3: "]);
}

#[test]
fn screens_that_a_broken_table_stops_bring_no_fault() {
    let files = kit(&["Elder: Hm."]).edit("tables/all.ron", "moves: {", "mvoes: {");
    has(files, &["tables/all.ron:2: did you mean `moves`"]);
}

#[test]
fn names_and_descriptions_that_the_screens_cut_short() {
    let long = "very ".repeat(60);
    let files = kit(&["Elder: Hm."]).edit("tables/items.ron", "It heals.", &long).edit(
        "tables/all.ron",
        "\"Vole\"",
        "\"Greater spotted water vole of the marsh\"",
    );
    has(
        files.edit("tables/all.ron", "A bite.", &(long + "sharp")),
        &["tables/all.ron:2: does not fit", "tables/all.ron:3: does not fit", "tables/items.ron:2: does not fit"],
    );
}

#[test]
fn names_that_only_the_battle_screen_cuts_short() {
    let heroes = r#"(classes: {"cook": (base: {"hp": 40})}, heroes: {"tam": (name: "Tam", class: "cook")})"#;
    let files = kit(&["Elder: Hm."]).with("tables/heroes.ron", heroes);
    has(files.clone(), &[]);
    has(
        files.edit("tables/all.ron", "\"Vole\"", "\"Greater spotted water vole\""),
        &["tables/all.ron:3: does not fit"],
    );
}

#[test]
fn tables_are_translated_too() {
    let files = kit(&["Elder: <<heal>>"]);
    let mut assets = Assets::embedded(files.0.clone());
    let stock = tallgrass::Translation::read(&mut assets, "en").unwrap().missing("fr");
    let texts = tallgrass::rpg::tables::Tables::read(&mut assets).unwrap().texts();
    let keys = stock.iter().chain(texts.iter().map(|(key, _)| key).filter(|key| !stock.contains(key)));
    let line = |key: &String| {
        key.split_once('.').map_or_else(|| format!("{key} = M\n"), |(_, part)| format!("    .{part} = M\n"))
    };
    let files = files.with("lang/fr/game.ftl", String::from_iter(keys.map(line)));
    has(files.clone(), &[]);
    has(
        files.clone().edit("lang/fr/game.ftl", "move-nip = M\n    .description = M\n", "move-nip = M\n"),
        &["tables/all.ron:2: `move-nip.description`"],
    );
    let long = files.edit("lang/fr/game.ftl", "item-tonic = M", &format!("item-tonic = {}", "M".repeat(50)));
    let line = String::from_utf8(long.get("lang/fr/game.ftl"))
        .unwrap()
        .lines()
        .position(|line| line.starts_with("item-tonic"))
        .unwrap();
    has(long, &[&format!("lang/fr/game.ftl:{}: does not fit", line + 1)]);
}
