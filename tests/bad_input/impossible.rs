//! Saves that hold what no game could have come to, or are past a limit.

use crate::{
    games::{self, SAVE, SLOT, fumble, load, text_of},
    images::picture,
    refusal::assert_names,
};
use base64::{Engine, prelude::BASE64_STANDARD};
use regex_lite::Regex;
use tallgrass::{Storage, prelude::*, rpg::Party, save::LoadScreen, testing::Playtest};

/// Replaces every match of each pattern.
#[track_caller]
fn edited(save: &str, edits: &[(&str, &str)]) -> String {
    let mut save = save.to_owned();
    for (pattern, new) in edits {
        let pattern = Regex::new(pattern).unwrap();
        assert!(pattern.is_match(&save), "{pattern} is not in {save}");
        save = pattern.replace_all(&save, *new).into();
    }
    save
}

#[track_caller]
fn loaded(example: &'static str, scene: &str, edits: &[(&str, &str)]) -> Playtest<Party> {
    let mut play = games::saved_kit(example, scene);
    let save = edited(&text_of(&play), edits);
    load(&mut play, &save).unwrap();
    play
}

#[test]
fn an_impossible_fighter_is_mended() {
    let edits = [
        (r"level:15", "level:0"),
        (r"level:6", "level:4294967295"),
        (r"xp:[\d.]+,hp:\d+", "xp:NaN,tp:4000,hp:4294967295"),
        (r"moves:\[(\([^)]*\))", "moves:[$1,$1"),
        (r"clock:[^,]*", "clock:Some(inf)"),
    ];
    let mut play = loaded("monsters", "Fight", &edits);
    let (party, tables) = (play.game(), play.context().tables());
    let first = &party.members[0];
    assert_eq!((first.level, party.members[1].level, first.xp, first.tp), (1, 999, 0.0, 100));
    assert!(first.hp == first.max_hp(&tables) && first.moves[0] != first.moves[1] && party.hour(&tables.rules) < 24.0);
    play.wait_until(|play| play.top() == "BattleScreen").finish_battle();
}

#[test]
fn a_party_of_nobody_or_of_too_many_goes_on() {
    let mut play = loaded("monsters", "Fight", &[(r"members:\[.*\],storage:", "members:[],storage:")]);
    assert!(play.wait(Ticks(30)).context_mut().take_faults()[0].message().contains("nobody in the party"));
    fumble(&mut play, b"", 20);

    let crowd = format!("members:[{}", r#"(species:"nibbit",level:3,hp:5),"#.repeat(100));
    let play = loaded("monsters", "Menu", &[(r"members:\[", &crowd)]);
    assert_eq!((play.game().members.len(), play.game().storage.len()), (64, 43));
}

#[test]
fn impossible_effects_end_and_impossible_places_move_on_to_the_map() {
    let edits = [
        (r"now:-?[\d.]+", "now:NaN"),
        (r"now:\(-?[\d.]+", "now:(inf"),
        (r"tenths:-?[\d.]+", "tenths:NaN"),
        (r"loop_points:None,position:[\d.]+", "loop_points:Some((start:9,end:3)),position:1e300"),
        (r"\bcell:\(\d+,\d+\)", "cell:(2147483647,-2147483648)"),
        (r"from:\([\d.]+\.\d+,", "from:(NaN,"),
        (r"glow:Some\([\d.]+\)", "glow:Some(NaN)"),
        (r"calls:\[\]", "calls:[Step((2147483647,0))]"),
        (r#""chowder":3"#, r#""chowder":0"#),
        (r#""ready":true"#, r#""odd":NaN"#),
    ];
    let mut play = loaded("quest", "Menu", &edits);
    let cx = play.context();
    assert_eq!((cx.screen.brightness(), cx.screen.tone(), cx.screen.shake_offset()), (255.0, Tone::NONE, 0.0));
    assert!(cx.screen.picture(1).is_none() && cx.audio.playing().ambience.unwrap().loop_points.is_none());
    assert!(cx.field().unwrap().terrain.is_open(play.hero_cell()));
    assert!(cx.flags.number("odd") == 0.0 && cx.flags.items().all(|(_, count)| count > 0));
    fumble(&mut play, b"", 20);
}

#[test]
fn a_file_of_the_wrong_kind_counts_as_missing() {
    let play = loaded("quest", "Menu", &[("items/key.png", "sound/hit.ogg"), ("sound/storm.ogg", "items/tea.png")]);
    assert_eq!(play.context().missing_since_save(), ["the file `items/tea.png`", "the file `sound/hit.ogg`"]);

    let mut play =
        loaded("quest", "Fight", &[("sound/boss.ogg", "maps/inn.tmx"), ("battle/deck.png", "sound/hit.ogg")]);
    play.wait_until(|play| play.top() == "BattleScreen").wait(secs(2.0));
    assert_eq!(play.music().as_deref(), Some("sound/battle.ogg"));
}

#[test]
fn an_impossible_thing_starts_afresh() {
    let mut play = games::saved_hunt();
    let save = text_of(&play);
    let edits = [
        (r"at:\(-?[\d.]+", "at:(NaN"),
        (r"home:\(-?[\d.]+", "home:(1e30"),
        (r"state:\(home:([^)]*)\),(aim:[^)]*\),)?", "state:(home:$1),aim:(9,9),"),
    ];
    for edit in edits {
        load(&mut play, &edited(&save, &[edit])).unwrap();
        let zone = &play.game().zone;
        assert_eq!(zone.get(zone.find("hero").unwrap()).unwrap().position(), vec2(190.0, 120.0));
        fumble(&mut play, b"", 3);
    }

    load(&mut play, &edited(&save, &[(r"spawned:\d+", "spawned:0")])).unwrap();
    let zone = &mut play.context_mut().game.zone;
    let count = zone.things().count();
    let puff = zone.spawn("puff", Vec2::ZERO).unwrap();
    assert_eq!((zone.things().count(), zone.things().filter(|thing| thing.id() == puff).count()), (count + 1, 1));
    let worn_out = edited(&save, &[(r"spawned:\d+", "spawned:18446744073709551615")]);
    assert_names(load(&mut play, &worn_out).unwrap_err(), SAVE, "at most 1152921504606846976 things");
}

#[test]
fn a_save_past_a_limit_is_refused() {
    let mut play = games::saved_hunt();
    let deep = edited(&text_of(&play), &[(r"\nflags \(", &format!("\nflags (odd:{}", "[".repeat(100_000)))]);
    assert_names(load(&mut play, &deep).unwrap_err(), SAVE, "recursion limit");

    let folder = tempfile::tempdir().unwrap();
    std::fs::File::create(folder.path().join(SAVE)).unwrap().set_len(8 << 30).unwrap();
    play.context_mut().storage = Storage::folder(folder.path());
    assert_names(play.context_mut().load(SLOT).unwrap_err(), SAVE, "at most 64 MiB");
    assert_names(Storage::memory().write(SAVE, &vec![0; (64 << 20) + 1]).unwrap_err(), SAVE, "at most 64 MiB");
}

#[test]
fn a_thumbnail_that_is_too_large_is_not_inflated() {
    let allocated = |side| {
        let mut play = games::saved_hunt();
        let save =
            format!("{}thumbnail \"{}\"\n", text_of(&play), BASE64_STANDARD.encode(picture("a.png", side, side)));
        play.context().storage.write(SAVE, &games::signed(&save)).unwrap();
        allocation_counter::measure(|| {
            play.context_mut().push(LoadScreen::new());
            play.wait(Ticks(1));
        })
        .bytes_total
    };
    assert!(allocated(321) + 320 * 320 * 4 < allocated(320));
}

#[test]
fn a_game_whose_saves_are_all_damaged_has_no_save() {
    let mut play = games::saved_hunt();
    let cx = play.context_mut();
    let story = cx.story();
    let has_save = story.condition("has_save()").unwrap();
    assert!(story.holds(&has_save, cx, &Default::default()).unwrap());
    cx.storage.write(SAVE, b"tallgrass-save 0").unwrap();
    assert!(!story.holds(&has_save, cx, &Default::default()).unwrap());
}
