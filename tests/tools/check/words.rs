use super::*;

const SHEET: &str = "lang/fr/dialogue.csv";

/// A game whose French is whole.
fn bilingual() -> Files {
    let files = Files::saying(&["Elder: Elder: Hello. #line:a | -> Yes #line:b"])
        .edit("maps/a.tmx", "<tileset", r#"<properties><property name="title" value="Home"/></properties><tileset"#)
        .with("lang/en/game.ftl", "herbs = { $count } herbs\n")
        .with("lang/fr/game.ftl", "herbs = { $count } herbes\nmap-a = Maison\n")
        .with(SHEET, "id,source,text\nline:a,Elder: Hello.,Ancien: Salut.\nline:b,Yes,Oui\n");
    let stock = tallgrass::Translation::default().missing("fr");
    files.with("lang/fr/interface.ftl", String::from_iter(stock.iter().map(|key| format!("{key} = Mot\n"))))
}

#[test]
fn missing_and_stale_translations() {
    bilingual().has(&[]);
    bilingual().edit(SHEET, "Oui", "").has(&["dialogue/story.yarn:4: no translation into `fr`"]);
    bilingual().edit("dialogue/story.yarn", "Hello", "Goodbye").has(&["lang/fr/dialogue.csv:2: has changed"]);
    bilingual().edit("lang/fr/interface.ftl", "ui-back = Mot\n", "").has(&["lang/fr/interface.ftl: `ui-back`"]);
    bilingual()
        .with("lang/fr/game.ftl", "hebrs = Herbes")
        .has(&["lang/en/game.ftl:1: as `hebrs`", "maps/a.tmx:1: `map-a`"]);
    bilingual().edit("lang/fr/game.ftl", "$count", "$compte").has(&["lang/fr/game.ftl:1: did you mean `$count`"]);
    Files::saying(&["Elder: {translate(\"herbs\")}"]).has(&["dialogue/story.yarn:3: no message `herbs`"]);
}

#[test]
fn a_broken_translation_is_one_fault() {
    bilingual().edit(SHEET, "Salut.", "Salut, toi.").has(&["lang/fr/dialogue.csv:2: more cells"]);
    bilingual().edit("lang/fr/game.ftl", "herbs =", "herbs").has(&["lang/fr/game.ftl:1: "]);
}

#[test]
fn each_broken_row_of_a_sheet_is_a_fault() {
    let files = bilingual().edit(SHEET, "Salut.", "Salut, toi.").edit(SHEET, "Oui", " \"Oui\"");
    files.has(&["lang/fr/dialogue.csv:2: more cells", "lang/fr/dialogue.csv:3: a space before it"]);
}

#[test]
fn letters_that_no_font_has() {
    Files::saying(&["Elder: “Café…” — fine. | Snow ☃"]).has(&["dialogue/story.yarn:4: `☃` (U+2603)"]);
    bilingual()
        .edit(SHEET, "Oui", "Да")
        .edit("lang/fr/game.ftl", "Maison", "家")
        .has(&["lang/fr/dialogue.csv:3: `Д`", "lang/fr/game.ftl:2: `家`"]);
}

#[test]
fn text_that_does_not_fit_in_some_language() {
    let (many, long) = ("very ".repeat(30), "o".repeat(90));
    Files::saying(&[&format!("Elder: {many}long. | {many}old: Hm. | N{long}! | -> {many}much")]).has(&[
        "dialogue/story.yarn:4: the name",
        "dialogue/story.yarn:5: the word `Nooo",
        "dialogue/story.yarn:6: the option",
    ]);
    bilingual().edit(SHEET, "Oui", &many).has(&["lang/fr/dialogue.csv:3: the option"]);
}

#[test]
fn tags_that_name_what_is_not_there() {
    Files::saying(&["Elder: [color=rde]Hm. | Hm. #position:tpo"])
        .has(&["dialogue/story.yarn:3: rde", "dialogue/story.yarn:4: tpo"]);
}
