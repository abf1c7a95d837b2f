//! Yarn's markup.

use proptest::prelude::*;
use tallgrass::prelude::*;

fn text(source: &str) -> String {
    Markup::parse(source).unwrap().text().into()
}

/// Each tag's name and the text that it covers.
fn covered(markup: &Markup) -> Vec<(&str, &str)> {
    markup.tags().iter().map(|tag| (tag.name.as_str(), &markup.text()[tag.range.clone()])).collect()
}

#[test]
fn tags_close_in_any_order_or_all_at_once_or_at_the_end() {
    for source in ["né [x]un [y]deux[/y][/x]", "né [x]un [y]deux[/x][ / y ]", "né [x]un [y]deux[/]", "né [x]un [y]deux"]
    {
        assert_eq!(covered(&Markup::parse(source).unwrap()), [("x", "un deux"), ("y", "deux")], "{source}");
    }
    assert_eq!(covered(&Markup::parse("[x]1[x]2[/x]3[/x]4").unwrap()), [("x", "123"), ("x", "2")]);
}

#[test]
fn properties_may_be_short_quoted_or_bare() {
    let markup = Markup::parse(r#"[glow=2.5 tint = #ff0000 say="a \"b\" [c] 5%" curly=“x y” 7=true/]"#).unwrap();
    let tag = &markup.tags()[0];
    assert_eq!(tag.value::<f32>(), Ok(2.5));
    let values = ["tint", "say", "curly", "7", "none"].map(|key| tag.property(key));
    assert_eq!(values, [Some("#ff0000"), Some(r#"a "b" [c] 5%"#), Some("x y"), Some("true"), None]);
}

#[test]
fn a_self_closing_tag_between_spaces_takes_one_with_it() {
    assert_eq!(text("[nod/] Well [nod/] yes[nod/] no [nod/]\nmaybe"), "Well yes no \nmaybe");
    assert_eq!(text("Well [nod trimwhitespace=false/] yes"), "Well  yes");
    assert_eq!(text("Well [nomarkup/] yes [nomarkup trimwhitespace=true/] no"), "Well  yes no");
}

#[test]
fn escapes_and_nomarkup_keep_signs_as_text() {
    assert_eq!(text(r"\[x\] \{y\} \\ \n ] }"), r"[x] {y} \ \n ] }");
    let markup = Markup::parse("[x][nomarkup][b]: [/i][/nomarkup]![nomarkup][[/]?").unwrap();
    assert_eq!(covered(&markup), [("x", "[b]: [/i]!["), ("nomarkup", "[b]: [/i]"), ("nomarkup", "[")]);
}

#[test]
fn a_name_before_the_first_colon_is_the_speaker() {
    for (source, speaker, speech) in [
        ("Old Nan:  Listen: run!", Some("Old Nan"), "Listen: run!"),
        ("[b]Nan[/b]: Hi", Some("Nan"), "Hi"),
        ("[character name=Nan]??? [/character]Psst: hi", Some("Nan"), "Psst: hi"),
        (r"Price\: 30", None, "Price: 30"),
        ("We leave at 10:30.", None, "We leave at 10:30."),
        ("Shop\nPrice: 30", None, "Shop\nPrice: 30"),
    ] {
        let markup = Markup::parse(source).unwrap();
        assert_eq!((markup.speaker(), markup.without_speaker().text()), (speaker, speech));
    }
    let markup = Markup::parse("[i][b]Nan[/b]: Hi[/i] [x]you").unwrap().without_speaker();
    assert_eq!(covered(&markup), [("i", "Hi"), ("x", "you")]);
}

#[test]
fn select_plural_and_ordinal_follow_the_language() {
    let say = |source: &str, language: &str, value: &str| {
        Markup::parse_with(source, &Values::from_iter([value]).language(language)).unwrap().text().to_owned()
    };
    let select = r#"[select value={0} cat="a %" 2=two other="100\% %"/]"#;
    assert_eq!(["cat", "2", "value"].map(|value| say(select, "en", value)), ["a cat", "two", "100% value"]);
    let plural = "[plural value={0} one=one few=few many=many other=other/]";
    assert_eq!(["0", "1", "1.5"].map(|value| say(plural, "en-GB", value)), ["other", "one", "other"]);
    assert_eq!(["1", "22", "5"].map(|value| say(plural, "pl", value)), ["one", "few", "many"]);
    let ordinal = "[ordinal value={0} one=%st two=%nd few=%rd other=%th/]";
    assert_eq!(["1", "12", "22", "103"].map(|value| say(ordinal, "en", value)), ["1st", "12th", "22nd", "103rd"]);
    assert_eq!(say(ordinal, "eo", "1"), "1th");
}

#[test]
fn mistakes_name_their_cause_and_place() {
    let deep = "[x]".repeat(50_000);
    for (source, message) in [
        ("Hi [/b] there", "no `[b]` is open, in the markup at `[/b] there`"),
        ("Hi [b", "a `]` is missing"),
        ("[Press A]", "a `=` is missing"),
        ("a [] b", "a tag needs a name"),
        ("[x=]", "a value is missing"),
        ("[x=\"y]", "a quote is never closed"),
        ("{hero", "a `{` is never closed"),
        ("{heor}", "there is no value `heor`; did you mean `hero`?"),
        ("[nomarkup]a", "`[nomarkup]` is never closed"),
        ("[select value=a b=c/]", "no text for `a`"),
        ("[plural value={hero} other=x/]", "`Ash` is not a number"),
        ("[plural one=x/]", "needs a `value`"),
        (&deep, "over 64 tags are open"),
    ] {
        let error = Markup::parse_with(source, &Values::new().with("hero", "Ash")).unwrap_err();
        assert!(error.message().contains(message), "{error}");
    }
    let error = Markup::parse_with("[plural value=1 other=x/]", &Values::new().language("zz")).unwrap_err();
    assert!(error.message().contains("no plural rules for the language `zz`"));
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn a_value_is_always_text(value in r#"([\[\]{}\\/:%"= a0]|\[b\]|\[/\]|\{0\}|\[/nomarkup\]){0,8}"#) {
        let source = r#"[x/]{0}|[nomarkup]{0}[/nomarkup]|[select value={0} other="%|{0}"/]"#;
        let markup = Markup::parse_with(source, &Values::from_iter([&value])).unwrap();
        prop_assert_eq!(markup.text(), [value.as_str(); 4].join("|"));
        prop_assert_eq!(markup.tags().len(), 3);
    }

    #[test]
    fn any_source_parses_or_is_refused(source in r#"([\[\]{}\\/:%"“= aé1\n]|\[a\]|\[/\]|nomarkup|\[a=|\[icon=a/\]){0,14}"#) {
        if let Ok(markup) = Markup::parse(&source) {
            for markup in [markup.without_speaker(), markup] {
                prop_assert!(markup.tags().iter().all(|tag| markup.text().get(tag.range.clone()).is_some()));
                prop_assert!(markup.tags().is_sorted_by_key(|tag| tag.range.start));
            }
        }
    }
}
