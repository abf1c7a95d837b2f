//! What a player types, or a save holds, is never taken as a path, as markup or as a command.

use crate::games::{self, load, text_of};
use std::{cell::RefCell, fs, rc::Rc};
use tallgrass::{Settings, Translation, prelude::*, rpg::Party, save::LoadScreen, testing::Playtest};

const NAMES: [&str; 9] = [
    "../../x",
    r"C:\x",
    "[b]",
    "{$gold}",
    "{0}",
    "<<give_item tea>>",
    "a: b #tag",
    "x\" y=z ”/]",
    "\u{202e}ab\u{2067}c\u{c}",
];

/// What shows of a name.
fn shown(name: &str) -> String {
    name.replace(['\u{202e}', '\u{2067}', '\u{c}'], "")
}

const YARN: &str = r#"title: Scene
trigger: autorun
when: $scene != ""
---
<<set $scene to "">>
<<join nell 9>>
<<ask_name nell 30>>
<<set $name to name_of(1)>>
{$name}: I am {$name}.
Who?
-> Only {$name}.
<<set_title nell {$name}>>
<<set $same to title_of(1) == $name>>
<<open_menu>>
<<open_storage>>
<<battle crabs>>
===
"#;

#[test]
fn a_typed_name_stays_text_in_dialogue_menus_battles_and_the_list_of_saves() {
    for typed in NAMES {
        let (mut play, name) = (games::started(games::kit_with("quest", YARN), "quest", "Scene"), shown(typed));
        play.context_mut().settings.text_speed = tallgrass::TextSpeed::Instant;
        (0..4).for_each(|_| _ = play.wait(Ticks(3)).erase());
        play.type_text(typed).press(Action::Confirm).wait(Ticks(15));
        assert!(play.texts().contains(&&*name) && play.sees(&format!("I am {name}.")), "{:?}", play.texts());
        play.choose(&format!("Only {name}.")).wait(Ticks(15));
        assert!(play.choose("Party").wait(Ticks(15)).sees(&name), "{:?}", play.texts());
        for screen in ["Storage", "Battle"] {
            while !play.top().contains(screen) {
                play.press(Action::Cancel).wait(Ticks(15));
            }
            play.wait_until(|play| play.sees(&name));
            play.context_mut().save(games::SLOT);
            play.wait(Ticks(1));
        }
        play.context_mut().push(LoadScreen::new());
        assert!(play.wait(Ticks(2)).sees(&format!("{name}, Lv 9")), "{:?}", play.texts());
        let cx = play.context_mut();
        assert!(cx.flags.switch("same") && cx.flags.items().count() == 0 && cx.take_faults().is_empty());
        assert_eq!(cx.storage.names().unwrap(), ["settings.json", "slot-1.save", "slot-1.save.backup"]);
    }
}

#[test]
fn a_value_stays_text_wherever_a_message_puts_it() {
    let messages =
        "a = King: [b]{ $name }[/b] [aside={ $name }/][aside=“{ $name }”/]{ $name ->\n [Ash] !\n *[other] .\n}";
    let translation = Translation::read(&mut Assets::embedded([("lang/en/a.ftl", messages.as_bytes())]), "en").unwrap();
    for name in NAMES.into_iter().chain(["Ash"]) {
        let (values, end) = ([("name", name.into())], if name == "Ash" { '!' } else { '.' });
        let (markup, name) = (translation.markup("a", &values).unwrap(), shown(name));
        assert_eq!((markup.speaker(), markup.without_speaker().text()), (Some("King"), &*format!("{name} {end}")));
        let properties = Vec::from_iter(markup.tags()[1..].iter().map(|tag| tag.properties.clone()));
        let aside = vec![("aside".to_owned(), name.clone())];
        assert_eq!(properties, [vec![], aside.clone(), aside]);
        assert!(translation.format("a", &values).starts_with(&format!("King: [b]{name}[/b]")));
    }
}

#[test]
fn the_question_in_a_save_is_shown_as_the_script_has_it() {
    let mut play = games::saved_kit("quest", "Talk");
    let save = text_of(&play).replace("have you", "[aside=evil/] [color=nothing]").replace("position:top", "face:../x");
    load(&mut play, &save).unwrap();
    assert!(play.wait_until(|play| play.sees("No.")).sees("Sir Nell, have you 900 coins?"), "{:?}", play.texts());
    assert!(!play.sees("evil") && play.context_mut().take_faults().is_empty());
}

/// Passes on to a folder, lists what is read, and fails if it is asked for anything outside.
struct Watched(std::path::PathBuf, Rc<RefCell<Vec<String>>>);

impl Watched {
    fn inside(&self, path: &str) -> std::path::PathBuf {
        assert!(!path.starts_with('/') && !path.contains("..") && !path.contains(':'), "`{path}` was asked for");
        self.0.join(path)
    }
}

impl tallgrass::assets::Source for Watched {
    fn read(&self, path: &str) -> std::io::Result<std::borrow::Cow<'static, [u8]>> {
        self.1.borrow_mut().push(path.into());
        fs::read(self.inside(path)).map(Into::into)
    }

    fn list(&self, folder: &str) -> std::io::Result<Vec<String>> {
        fs::read_dir(self.inside(folder))?.map(|entry| Ok(entry?.file_name().to_string_lossy().into())).collect()
    }
}

#[test]
fn no_path_in_a_save_or_in_the_settings_leads_out_of_the_games_files() {
    let save = text_of(&games::saved_kit("quest", "Leave"));
    let app = games::kit("quest").assets(Assets::new(Watched(games::folder("quest"), Rc::default())));
    let mut play: Playtest<Party> = Playtest::new(app).allow_faults();
    let absolute = format!("{}/", games::folder("quest").display()).replace('\\', "/");
    for outside in ["../assets/", r"maps\\..\\..\\assets\\", &absolute, r"C:\\"] {
        play.context_mut().settings = Settings { language: Some(outside.into()), ..Settings::default() };
        for folder in ["maps/inn", "maps/", "people/", "effects/", "items/", "sound/", "battle/"] {
            let edited = save.replace(&format!("\"{folder}"), &format!("\"{outside}{folder}"));
            assert_ne!(edited, save, "{folder}");
            load(&mut play, &edited).unwrap();
            play.wait(Ticks(20));
        }
    }
    let error = play.context_mut().assets.bytes("../assets/ui/theme.ron").unwrap_err();
    assert!(error.message().contains("outside the folder"), "{error}");
}

#[test]
fn loading_reads_the_map_once() {
    let (save, read) = (text_of(&games::saved_kit("monsters", "Menu")), Rc::default());
    let assets = Assets::new(Watched(games::folder("monsters"), Rc::clone(&read)));
    load(&mut Playtest::new(games::kit("monsters").assets(assets)).allow_faults(), &save).unwrap();
    assert_eq!(read.borrow().iter().filter(|path| *path == "maps/nettlewick.tmx").count(), 1);
}
