//! Playing in another language.

use super::*;
use tallgrass::{
    Settings, Translation,
    ui::{NameEntry, Options},
};

const ENGLISH: &str = "start = Start\nquit = Quit\nonly-here = Here";
const PORTUGUESE: &str = "start = Começar\nquit = Sair\nitem-herb = Erva\n    .description = Verde";
const POLISH: &str =
    "herbs = { $n ->\n [one] zioło\n [few] { $n } zioła\n *[many] { $n } ziół\n}\nhail = Król: [b]{ $who }[/b]";

fn in_language(code: &str, files: &[(&str, &str)]) -> Result<Translation> {
    let mut assets = Assets::embedded(files.iter().map(|(name, text)| (*name, text.as_bytes().to_vec())));
    let mut translation = Translation::read(&mut assets, "en")?;
    translation.set_language(Some(code));
    Ok(translation)
}

fn speaking(code: &str, body: &str, files: &[(&str, &[u8])]) -> Playtest<Game> {
    Playtest::new(app(body, files).settings(Settings { language: Some(code.into()), ..Settings::default() }))
}

#[test]
fn what_a_language_lacks_comes_from_its_kin_and_then_from_the_games_own() {
    let files = [("lang/en/a.ftl", ENGLISH), ("lang/pt/a.ftl", PORTUGUESE), ("lang/pt_br/a.FTL", "start = Iniciar")];
    let texts =
        |code| ["start", "quit", "only-here", "nowhere"].map(|key| in_language(code, &files).unwrap().text(key));
    assert_eq!(texts("pt-BR"), ["Iniciar", "Sair", "Here", "nowhere"]);
    assert_eq!(texts("pt-AO"), ["Começar", "Sair", "Here", "nowhere"]);
    assert_eq!([texts("de"), texts("no such")], [texts("en"), texts("en")]);
    let translation = in_language("pt-BR", &files).unwrap();
    assert_eq!(translation.text_or("item-herb.description", "Green"), "Verde");
    assert_eq!(translation.text_or("item-rope.description", "Long"), "Long");
    let missing = translation.missing("pt-BR");
    assert_eq!(missing.iter().filter(|key| !key.starts_with("ui-")).collect::<Vec<_>>(), ["only-here"]);
}

#[test]
fn plurals_follow_the_language_and_values_stay_text() {
    let polish = in_language("pl", &[("lang/pl/a.ftl", POLISH)]).unwrap();
    assert_eq!([1, 3, 5].map(|n| polish.format("herbs", &[("n", n.into())])), ["zioło", "3 zioła", "5 ziół"]);
    for odd in [f64::NAN, f64::INFINITY, 1e300, 1e-30] {
        assert!(polish.format("herbs", &[("n", odd.into())]).contains("zi"));
    }
    let hail = polish.markup("hail", &[("who", r"[/b]{ $n }\".into())]).unwrap();
    assert_eq!((hail.speaker(), hail.without_speaker().text()), (Some("Król"), r"[/b]{ $n }\"));
}

#[test]
fn a_broken_file_is_named_with_its_line() {
    let deep = format!("a = b\nc = {}", "{".repeat(100_000));
    let cases = [
        ("lang/fr/a.ftl", "a = b\r\nc d\r\n", Some(2), "="),
        ("lang/fr/a.ftl", "a = b\n\na = c", Some(3), "twice"),
        ("lang/fr/a.ftl", &deep, Some(2), "at most"),
        ("lang/fr/a.csv", "line:a,b", Some(1), "first row"),
        ("lang/fr/a.csv", "id,text\r\n\r\nline:a,Oui, merci", Some(3), "more cells"),
        ("lang/fr/a.csv", "id,text\nline:a,\"Oui\nline:b,Non", Some(2), "never closed"),
        ("lang/fr/a.csv", "id,text\nline:a,Oui\nline:a,Non", Some(3), "another translation"),
        ("lang/fr/a.csv", "id,text,values,was\nline:a,Oui, merci,,", Some(2), "more cells"),
        ("lang/fr/a.csv", "id, text\nline:a, \"Oui\"", Some(2), "a space before"),
        ("lang/fr/a.ftl", "# note\ra = b\rc d", Some(3), "="),
        ("lang/fr.ftl", "a = b", None, "folder"),
        ("lang/french/a.ftl", "a = b", None, "language code"),
    ];
    for (file, text, line, cause) in cases {
        let error = in_language("fr", &[(file, text)]).err().unwrap();
        assert!(
            file.starts_with(error.file().unwrap()) && error.line() == line && error.message().contains(cause),
            "{error}"
        );
    }
}

#[test]
fn dialogue_is_translated_by_id_and_can_switch_half_way() {
    let body = "Elder: {3} herbs #line:a\n-> Thanks #line:b\n-> Untagged\nBye #line:c";
    let sheet = "\u{feff}ID;Text\r\nline:a;\"Starzec: [plural value={0} one=zioło few=\"\"% zioła\"\" other=x/]\"\r\n;\r\nline:b;Dzięki\r\nline:c;Pa\r\n";
    let mut play = begin(speaking("pl", body, &[("lang/pl/dialogue.csv", sheet.as_bytes())]), &["Start"]);
    assert_eq!(play.wait(secs(1.0)).texts(), ["Starzec", "3 zioła", "Dzięki", "Untagged"]);
    play.context_mut().settings.language = None;
    assert_eq!(play.choose("Dzięki").texts(), ["Bye"]);
}

#[test]
fn a_broken_translation_is_reported_and_the_original_is_shown() {
    let sheet = "id,source,text\nline:a,Hello,Salut {4}\nline:b,Old,Vieux";
    let play = speaking("fr", "Hello #line:a\nNew #line:b\nMore #line:c", &[("lang/fr/d.csv", sheet.as_bytes())]);
    let mut play = begin(play.allow_faults(), &["Start"]);
    assert_eq!(play.texts(), ["Hello"]);
    let cx = play.context_mut();
    assert!(matches!(&cx.take_faults()[..], [it] if (it.file(), it.line()) == (Some("lang/fr/d.csv"), Some(2))));
    let faults = cx.story().translation_faults(&cx.translation, "fr");
    assert_eq!(faults.len(), 3);
    for (fault, cause) in faults.iter().zip(["no value `4`", "has changed", "no translation"]) {
        assert!(fault.message().contains(cause), "{fault}");
    }
}

#[test]
fn yarn_and_the_item_prompt_use_translated_names() {
    let body = "<<give_item herb>>\n<<ask_item $it>>\n{translate(\"item-\" + $it)} {language()}";
    let mut play = begin(speaking("pt", body, &[("lang/pt/a.ftl", PORTUGUESE.as_bytes())]), &["Start"]);
    assert_eq!(play.choose("Erva").wait(Ticks(1)).texts(), ["Erva pt"]);
}

#[test]
fn the_options_screen_switches_language_and_every_stock_word_is_listed() {
    let keys = Translation::default().missing("ar");
    let words: String = keys.iter().map(|key| format!("{key} = x{}\n", &key[3..])).collect();
    let files: [(&str, &[u8]); 2] =
        [("lang/ar/ui.ftl", words.as_bytes()), ("lang/ar/name.ftl", b"language-name = xarabic")];
    let mut play = Playtest::new(app("", &files));
    play.context_mut().push(Options::new());
    play.wait(Ticks(1)).press(Action::Right).move_to("Language").press(Action::Right).wait(Ticks(1));
    assert!(play.sees("xarabic") && play.sees("xtext-speed") && play.context().theme.right_to_left);
    assert_eq!(play.context().settings.language.as_deref(), Some("ar"));
    let mut seen: Vec<String> = Vec::new();
    for tab in ["xdisplay", "xsound", "xcontrols"] {
        seen.extend(play.click_on(tab).wait(Ticks(1)).texts().into_iter().map(String::from));
    }
    play.press(Action::Cancel).context_mut().script(async |s| _ = s.choose(NameEntry::new("x")).await);
    seen.extend(play.wait(Ticks(2)).texts().into_iter().map(String::from));
    // What is left are letters, numbers and the names of keys.
    seen.retain(|text| {
        !text.starts_with('x') && text.len() > 1 && !text.starts_with(|letter: char| letter.is_ascii_digit())
    });
    seen.retain(|text| !["Enter", "Esc", "Space", "Tab"].contains(&text.as_str()) && text.is_ascii());
    assert_eq!(seen, [""; 0]);
}

#[test]
fn a_game_written_in_another_language_starts_in_it() {
    let files = [("lang/en/a.ftl", ENGLISH.as_bytes()), ("lang/pt/a.ftl", PORTUGUESE.as_bytes())];
    let play = Playtest::new(app("", &files).written_in("pt"));
    let translation = &play.context().translation;
    assert_eq!((translation.language(), translation.text("start").as_str()), ("pt", "Começar"));
}

#[test]
fn a_language_that_runs_from_the_right_mirrors_any_theme() {
    let game = || app("", &[("lang/ar/name.ftl", b"language-name = x"), ("lang/fr/name.ftl", b"language-name = y")]);
    let mut play = Playtest::new(game().written_in("ar"));
    assert!(play.context().theme.right_to_left);
    play.context_mut().theme = Default::default();
    assert!(play.wait(Ticks(1)).context().theme.right_to_left);
    play.context_mut().settings.language = Some("fr".into());
    assert!(!play.wait(Ticks(1)).context().theme.right_to_left);
}
