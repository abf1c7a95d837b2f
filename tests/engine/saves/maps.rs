//! Saving in the stock overworld: at any moment, across patches, and in every format that there has been.

use super::*;
use proptest::prelude::*;
use std::{collections::BTreeMap, path::Path};
use tallgrass::{Settings, TextSpeed, input::Key, save::Contents};

const SAVE: Action = Action::Custom("Save");
const YARD: &str = include_str!("fixtures/yard.tmx");
const SHED: &str = include_str!("fixtures/shed.tmx");
const SCRIPT: &str = include_str!("fixtures/yard.yarn");

type Files = BTreeMap<&'static str, String>;

fn patched(patch: impl FnOnce(&mut Files)) -> App<Game> {
    let files = [("maps/yard.tmx", YARD), ("maps/shed.tmx", SHED), ("dialogue/yard.yarn", SCRIPT)];
    let mut files: Files = files.map(|(name, text)| (name, text.into())).into();
    patch(&mut files);
    let music = ("blip.ogg", include_bytes!("../audio/blip.ogg").to_vec());
    let picture = ("card.png", include_bytes!("../../../examples/widgets/assets/themes/more.png").to_vec());
    let files = files.into_iter().map(|(name, text)| (name, text.into_bytes())).chain([music, picture]);
    App::new(Overworld::new("yard"))
        .assets(Assets::embedded(files))
        .settings(Settings { text_speed: TextSpeed::Instant, ..Settings::default() })
        .saves(Saves::overworld("yard").button(SAVE))
        .bind(SAVE, Key::F5)
        .command("climb", |cx: &mut Context<Game>| cx.game.floor += cx.random.range(1..100))
}

fn yard() -> App<Game> {
    patched(|_| {})
}

/// The game with each of these texts replaced in its maps and its dialogue.
fn edited(edits: &[(&str, &str)]) -> App<Game> {
    patched(|files| {
        for (old, new) in edits {
            let file = files.values_mut().find(|text| text.contains(old)).unwrap();
            *file = file.replace(old, new);
        }
    })
}

fn everything(play: &Playtest<Game>) -> String {
    let cx = play.context();
    let stack = (play.states(), cx.time_played(), cx.audio.playing());
    ron::to_string(&(&cx.game, &cx.flags, cx.map_state(), &cx.screen, &cx.random, &cx.cosmetic, stack)).unwrap()
}

/// Plays one tick. A line starts again when it is loaded, and so does the cursor, so messages are answered by the clock
/// and with no cursor keys: Confirm takes the first option and Cancel the second.
fn play_tick(play: &mut Playtest<Game>, input: u8) {
    let actions = [Action::Up, Action::Down, Action::Left, Action::Right, Action::Confirm];
    match (play.top(), actions.get(usize::from(input))) {
        ("MessageWindow", _) if play.context().time_played().0.is_multiple_of(30) => {
            let is_choice = play.sees("Not today");
            play.press(if is_choice && input.is_multiple_of(2) { Action::Cancel } else { Action::Confirm })
        }
        ("Overworld", Some(&action)) => play.press(action),
        _ => play.wait(Ticks(1)),
    };
}

proptest! {
    #![proptest_config(crate::seeded(32))]

    #[test]
    fn saving_and_loading_at_any_allowed_tick_changes_nothing(
        seed: u64,
        opening in prop::sample::select(vec!["elder", "chest", "door"]),
        inputs in prop::collection::vec(0..7u8, 500),
        saves in prop::collection::btree_set(0..500usize, 10..30),
    ) {
        let [mut straight, mut hopping] = [(); 2].map(|()| Playtest::new(yard().seed(seed)));
        for play in [&mut straight, &mut hopping] {
            play.talk_to(opening);
        }
        let mut hops = 0;
        for (tick, &input) in inputs.iter().enumerate() {
            // A window that has just opened ignores presses, so none is reopened just before it is answered.
            if saves.contains(&tick) && (hopping.top() == "Overworld" || hopping.context().time_played().0 % 30 < 15) {
                hopping.context_mut().autosave();
            }
            play_tick(&mut straight, input);
            play_tick(&mut hopping, input);
            if hopping.context().latest_save().is_some() {
                hops += 1;
                hopping = loaded(yard().seed(!seed), storage(&hopping), Slot::Auto);
                hopping.context_mut().delete_save(Slot::Auto).unwrap();
                prop_assert_eq!(everything(&hopping), everything(&straight), "on loading at tick {}", tick);
            }
        }
        prop_assert!(hops > 0);
        prop_assert_eq!(everything(&hopping), everything(&straight));
    }
}

fn saved_at(line: &str) -> Storage {
    let mut play = Playtest::new(yard());
    play.talk_to("chest").finish_dialogue().talk_to("elder").wait(Ticks(2));
    while !play.sees(line) {
        play.press(Action::Confirm).wait(Ticks(2));
    }
    storage(play.press(SAVE).choose("Slot 1").wait(Ticks(1)))
}

#[test]
fn a_dialogue_resumes_at_its_line_after_lines_and_nodes_are_added_and_reordered() {
    let edits = [
        ("title: Elder", "title: New\n---\nElder: It is a long way up.\n===\ntitle: Elder"),
        (
            "Elder: Good morning.\nElder: It is a long way up.",
            "Elder: Ah.\nElder: It is a long way up.\nElder: Good morning.",
        ),
    ];
    let mut play = loaded(edited(&edits), saved_at("a long way up"), ONE);
    assert!(play.wait(secs(0.5)).sees("a long way up"), "{:?}", play.texts());
    assert!(play.press(Action::Confirm).wait(Ticks(2)).sees("Good morning"));
}

#[test]
fn a_choice_is_offered_again() {
    let mut play = loaded(yard(), saved_at("Not today"), ONE);
    assert!(play.wait(Ticks(2)).sees("Will you climb?"));
    assert!(play.choose("Yes").finish_dialogue().game().floor > 0);
}

#[test]
fn a_dialogue_that_is_gone_is_reported_and_the_player_has_control() {
    let app = patched(|files| {
        let script = SCRIPT.replace("title: Elder", "title: Elder\n---\n<<stop>>\n===\ntitle: Old");
        files.insert("dialogue/yard.yarn", script.replace("Elder: ", "Nobody: "));
    });
    let mut play = Playtest::with_storage(app, saved_at("a long way up")).allow_faults();
    play.context_mut().load(ONE).unwrap();
    assert!(play.wait(Ticks(2)).context().has_control());
    assert!(play.context_mut().take_faults()[0].message().contains("is gone"));
}

#[test]
fn a_chest_stays_open_when_it_is_cut_and_pasted() {
    let pasted = edited(&[(r#"id="3" name="chest" x="24""#, r#"id="90" name="chest" x="104""#)]);
    let mut play = loaded(pasted, saved_at("Not today"), ONE);
    assert!(play.choose("Not today").talk_to("chest").wait(Ticks(2)).sees("Empty."));
    assert_eq!(play.context().flags.item_count("rope"), 1);
}

#[test]
fn an_event_that_was_removed_is_reported_and_kept_for_when_it_comes_back() {
    let mut play = loaded(edited(&[(r#"name="chest""#, r#"name="crate""#)]), saved_at("Not today"), ONE);
    assert_eq!(play.context().missing_since_save(), ["the event `chest` of `yard`"]);
    save(play.choose("Not today").finish_dialogue(), ONE);
    assert!(loaded(yard(), storage(&play), ONE).talk_to("chest").wait(Ticks(2)).sees("Empty."));
}

#[test]
fn a_player_whose_map_was_removed_goes_on_at_the_refuge() {
    let mut play = Playtest::new(yard());
    play.talk_to("chest").talk_to("door").wait_until(|play| play.context().map_id() == Ok("shed"));
    save(&mut play, ONE);
    let play = loaded(patched(|files| _ = files.remove("maps/shed.tmx")), storage(&play), ONE);
    let cx = play.context();
    assert_eq!(cx.missing_since_save(), ["the map `shed`"]);
    assert_eq!((cx.map_id(), cx.flags.item_count("rope"), cx.screen.brightness()), (Ok("yard"), 1, 255.0));
    assert!(cx.has_control());
}

#[test]
fn what_was_removed_elsewhere_is_reported_too() {
    let more = || with_node("trigger: autorun\nwhen: not $done", "<<set $done to true>>");
    let mut play = Playtest::new(more());
    play.context_mut().flags.set("set_by_rust", 1);
    play.talk_to("chest").talk_to("door").wait_until(|play| play.context().map_id() == Ok("shed"));
    save(&mut play, ONE);
    assert!(loaded(more(), storage(&play), ONE).context().missing_since_save().is_empty());
    let later = loaded(edited(&[(r#"name="chest""#, r#"name="crate""#)]), storage(&play), ONE);
    let missing = ["the variable `$done`", "the node `More`", "the event `chest` of `yard`"];
    assert_eq!(later.context().missing_since_save(), missing);
    assert!(later.context().flags.switch("done"));
}

/// The yard with one more node.
fn with_node(headers: &str, body: &str) -> App<Game> {
    patched(|files| _ = files.insert("dialogue/more.yarn", format!("title: More\n{headers}\n---\n{body}\n===\n")))
}

#[test]
fn a_repeating_event_that_failed_or_was_rewritten_runs_after_the_patch() {
    for trigger in ["autorun", "parallel"] {
        for old in ["<<walk herro up>>", "<<wait 0.5>>\n<<wait 61>>"] {
            let game = |body: &str| with_node(&format!("trigger: {trigger}\nwhen: not $done"), body);
            let mut play = Playtest::new(game(&format!("<<wait 0>>\n{old}"))).allow_faults();
            save(play.wait(Ticks(5)), ONE);
            let mut play = Playtest::with_storage(game("<<set $done to true>>"), storage(&play)).allow_faults();
            play.wait(Ticks(1)).context_mut().load(ONE).unwrap();
            assert!(play.wait(secs(1.0)).context().flags.switch("done"), "{trigger}: {old}");
        }
    }
}

#[test]
fn a_hero_whose_costume_was_removed_is_still_drawn() {
    let hero = tallgrass::field::CharacterId::HERO;
    let mut play = Playtest::new(yard()).allow_faults();
    play.context_mut().field_mut().unwrap()[hero].sheet = Some("gone.png".into());
    save(&mut play, ONE);
    play.context_mut().load(ONE).unwrap();
    let cx = play.wait(Ticks(3)).context_mut();
    let figure = cx.scene.actor(cx.field_view().unwrap().actor(hero).unwrap());
    assert_eq!(figure.children().count(), 1);
    assert!(cx.take_faults()[0].to_string().contains("gone.png"));
}

#[test]
fn yarn_opens_the_save_screen_and_a_loaded_game_goes_on_after_it() {
    let inn = || edited(&[("Elder: Good morning.", "<<open_save_screen>>\n<<autosave>>\nElder: Saves: {has_save()}")]);
    let mut play = Playtest::new(inn());
    play.talk_to("elder").choose("Slot 2").wait(secs(1.0));
    assert_eq!(play.context().save_contents(Slot::Auto), Contents::Empty);
    assert!(play.choose("Back").wait(Ticks(2)).sees("Saves: True"));
    for slot in [TWO, Slot::Auto] {
        assert!(loaded(inn(), storage(&play), slot).wait(Ticks(2)).sees("Saves: True"));
    }
}

/// The moments that are stored for each format: at a choice, in a cutscene, and on the way to another map.
fn moments() -> [(&'static str, Playtest<Game>); 3] {
    let [mut choice, mut cutscene, mut transfer] = [(); 3].map(|()| Playtest::new(yard()));
    for play in [&mut choice, &mut cutscene, &mut transfer] {
        play.context_mut().game.name = "Zoé".into();
        play.talk_to("chest").finish_dialogue();
    }
    choice.talk_to("elder").move_to("Yes");
    cutscene.talk_to("elder").choose("Yes").wait(Ticks(20));
    transfer.talk_to("door").wait(Ticks(5));
    [("choice", choice), ("cutscene", cutscene), ("transfer", transfer)]
}

/// With `RECORD` set, it writes those that are missing. One that is there is never replaced.
#[test]
fn a_stored_save_of_every_format_opens_whole() {
    for (moment, mut play) in moments() {
        save(&mut play, ONE);
        let fresh = String::from_utf8(contents(&storage(&play), "slot-1.save")).unwrap();
        let present: u32 = fresh.lines().find_map(|line| line.strip_prefix("format ")?.parse().ok()).unwrap();
        for format in 1..=present {
            let name = format!("tests/engine/saves/fixtures/format-{format}-{moment}.save");
            let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
            if format == present && !path.exists() && std::env::var_os("RECORD").is_some() {
                std::fs::write(&path, &fresh).unwrap();
            }
            let storage = Storage::memory();
            storage
                .write("slot-1.save", &std::fs::read(path).expect("a new format needs fixtures: set RECORD"))
                .unwrap();
            check_stored(moment, loaded(yard(), storage, ONE));
        }
    }
}

fn check_stored(moment: &str, mut play: Playtest<Game>) {
    let cx = play.context();
    assert_eq!((&*cx.game.name, cx.flags.item_count("rope"), cx.flags.money()), ("Zoé", 1, 12));
    assert!(cx.flags.number("gusts") > 0.0 && cx.flags.timer().is_some() && cx.time_played() > Ticks(0));
    assert_eq!((cx.screen.weather(), cx.missing_since_save().len()), (Weather::Rain, 0));
    assert_eq!(cx.audio.playing().music.unwrap().file, "blip.ogg");
    assert_eq!(cx.save_contents(ONE).summary().unwrap().place, "The yard");
    match moment {
        "choice" => assert!(play.choose("Yes").finish_dialogue().game().floor > 0),
        "cutscene" => {
            assert!(play.context().screen.picture(1).is_some() && play.game().floor == 0);
            assert!(play.finish_dialogue().game().floor > 0);
        }
        _ => assert_eq!(play.finish_dialogue().context().map_id(), Ok("shed")),
    }
    if moment != "transfer" {
        assert!(play.talk_to("chest").wait(Ticks(2)).sees("Empty."));
    }
}
