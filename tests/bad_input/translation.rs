//! Fluent, and a translator's sheet.

use crate::{fuzz::Fuzz, games, refusal::assert_names};
use tallgrass::{
    Translation,
    prelude::*,
    story::{Story, commands::Commands},
};

const MESSAGES: &str = r#"## A comment
language-name = Polski
-game = { $case ->
   *[plain] Łąka
    [of] Łąki
}
    .gender = she
a = [b]{ -game(case: "of") }[/b]: { $who }, { b } { c.help } { "\u00e9\"" }
b = { NUMBER($n, minimumFractionDigits: 1) ->
    [0] none
    [one] one
    [few] { $n } few
   *[other] { NUMBER($n, type: "ordinal") } { { 1.50 } }
}
c = { -game.gender ->
    [she] two
      lines
   *[other] { b }
}
    .help = { b }{ b }
ui-yes = { c }
"#;

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "{", "}", "{ a }", "{ b }", "{ { c } }", "{ -game }", "{ $n }", "NUMBER(", "(", ")", "->", "*[x] ", "\n ", "\n", "\"", "\"\"",
    "\\u", "\\U10FFFF", ".", "=", "#", ",", ";", "\t", "{0}", "[b", "line:title_1", "0.0000000000000000000000",
];

fn read(path: &str, bytes: impl Into<Vec<u8>>) -> Result<Translation> {
    let mut translation = Translation::read(&mut Assets::embedded([(format!("lang/pl/{path}"), bytes.into())]), "en")?;
    translation.set_language(Some("pl"));
    Ok(translation)
}

#[test]
fn fuzz() {
    let sheet = std::fs::read_to_string(games::folder("story").join("lang/fr/dialogue.csv")).unwrap();
    let sheet: String = sheet.split_inclusive('\n').take(12).collect();
    let samples = vec![("a.ftl".into(), MESSAGES.into()), ("a.csv".into(), sheet.into())];
    let mut assets = Assets::folder(games::folder("story"));
    let story = Story::<()>::read(&mut assets, "dialogue/title.yarn", Commands::default()).unwrap();
    Fuzz { name: "translation", samples, words: WORDS, cases: 600 }.run(|path, bytes| {
        let translation = read(path, bytes)?;
        for (key, number) in [("a", 1.0), ("b", 3.0), ("b", -1e-30), ("c", 1e300), ("c.help", 0.5)] {
            _ = translation.markup(key, &[("n", number.into()), ("who", "a: [b]".into())]);
        }
        _ = (translation.word("Yes"), translation.languages().count(), story.translation_faults(&translation, "pl"));
        Ok(())
    });
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let laughs = (0..9).map(|it| format!("a{it} = {}\n", format!("{{ {{ a{} }} }}", it + 1).repeat(10))).collect();
    let chain = (0..20_000).map(|it| format!("a{it} = {{ a{} }}\n", it + 1)).collect();
    let cases: [(_, String, _); _] = [
        ("a.ftl", " ".repeat((8 << 20) + 1), "at most 8 MiB"),
        ("a.ftl", format!("a = {}", "{".repeat(100_000)), "at most 256 opening brackets"),
        ("a.ftl", format!("a = {{ {}", "F(\")\",\nF(\"=\",".repeat(50_000)), "at most 256 opening brackets"),
        ("a.ftl", laughs, "at most 100 expressions"),
        ("a.ftl", chain, "at most 100 expressions"),
        ("a.ftl", "a = { b }\nb = { a }".into(), "no circle"),
        ("a.ftl", format!("a = {{ b }}{{ b }}\nb = {}", "x".repeat(40_000)), "at most 64 KiB"),
        ("a.ftl", "a = { NUMBER(1, minimumFractionDigits: 99999999999) }".into(), "at most 18 decimals"),
        ("a.ftl", "a = { 0.00000000000000000000 ->\n [one] a\n *[other] b\n}".into(), "at most 18 decimals"),
        ("a.csv", " ".repeat((32 << 20) + 1), "at most 32 MiB"),
        ("a.csv", format!("id,text{}", ",".repeat(16_383)), "at most 16384 columns"),
        ("a.csv", format!("id,text{}\n{}", ",".repeat(15_998), "a\n".repeat(126)), "at most 2000000 cells"),
    ];
    for (path, text, limit) in cases {
        assert_names(read(path, text).err().unwrap(), path, limit);
    }
}

#[test]
fn a_message_at_the_limits_is_worked_out() {
    let text = format!("a = {}\nb = {}$n{}", "{ $n }".repeat(100), "{ ".repeat(100), " }".repeat(100));
    let translation = read("a.ftl", text).unwrap();
    assert_eq!(["a", "b"].map(|key| translation.format(key, &[("n", 7.into())])), ["7".repeat(100), "7".into()]);
}

#[test]
fn an_escape_that_ends_at_an_accented_letter_is_refused() {
    for text in [r#"a = { "\ué" }"#, r#"a = { "\\\U00e9é" }"#] {
        assert_names(read("a.ftl", text).err().unwrap(), "a.ftl", "hexadecimal digits");
    }
    assert_eq!(read("a.ftl", r#"a = { "\u00e9é\\ué" }"#).unwrap().text("a"), r"éé\ué");
}
