//! What a defeat, or a fault, leaves of the cutscene that it cuts short.

use super::*;

pub(super) const BOAT: &str = "boat; sheet=red.png; vehicle=water; music=sea.wav";
const TRAP: &str = "Trap: <<change_hp party -999 can_fall>>";

/// Has the player set off `lines`, after `intro`.
fn cutscene(intro: &str, lines: &str) -> App<Party> {
    let nodes = [&*format!("Intro: <<join vole 2>> | {intro}"), &format!("Scene: {lines}")];
    kit(&[map(&["@h", ".."], &["host; sheet=red.png; script=Scene"])], &nodes)
}

#[test]
fn what_a_lost_cutscene_forbade_is_allowed_again() {
    let forbid = "<<allow_menu false>> | <<allow_saving false>> | <<battle_music sea.wav>> | <<followers false>>";
    let app = || {
        cutscene("<<battle_music isle.wav>> | <<add_follower green.png>>", &format!("{forbid} | Ha! | <<battle ace>>"))
    };
    let mut play = reloaded(begin(app()).talk_to("host"), app());
    play.finish_battle().finish_dialogue();
    assert!(is_drawn(play.walk_to("0,1"), "follower_1"));
    assert!(play.wait(secs(0.5)).press(Action::Menu).sees("Save"));
    play.press(Action::Cancel)
        .context_mut()
        .script(async |s| s.perform(|cx| tallgrass::rpg::commands::wild(cx, "owl".into(), 2, None)).await);
    assert_eq!(play.wait(secs(2.0)).music().as_deref(), Some("isle.wav"));
}

#[test]
fn a_defeat_forbids_nothing_and_allows_nothing_that_was_forbidden_all_along() {
    let mut play =
        begin(cutscene("<<allow_menu false>> | <<allow_saving false>>", "<<allow_menu true>> | <<battle ace>>"));
    play.talk_to("host").finish_battle().finish_dialogue().press(Action::Menu);
    assert!(play.top() == "FieldMenu" && !play.sees("Save"));
}

#[test]
fn a_fault_also_takes_down_the_species_and_gives_back_the_menu() {
    let mut play =
        begin(cutscene("", "<<allow_menu false>> | <<show_species owl>> | <<join {\"nobody\"}>>")).allow_faults();
    assert!(!play.talk_to("host").finish_dialogue().wait(Ticks(2)).sees("Owl"));
    assert_eq!(play.press(Action::Menu).top(), "FieldMenu");
}

#[test]
fn the_party_wakes_to_the_sound_of_the_respawn_place() {
    let cave = ["; music=isle.wav; ambience=sea.wav", "trap; trigger=touch; script=Trap"];
    let maps = [map(&["@.d"], &["door; to=b"]), map(&["@t"], &cave)];
    let mut play = begin(kit(&maps, &["Intro: <<join tam>> | <<music land.wav>> | <<respawn_at>>", TRAP]));
    play.walk_to("door").walk_to("trap").finish_dialogue().wait(secs(1.0));
    assert_eq!((play.music().as_deref(), play.context().audio.playing().ambience), (Some("land.wav"), None));
}

#[test]
fn a_party_that_rested_at_sea_wakes_aboard() {
    let objects = [BOAT, "trap; trigger=touch; script=Trap"];
    let nodes = ["Intro: <<join tam>> | <<board boat>> | <<walk hero right>> | <<respawn_at>>", TRAP];
    let mut play = begin(kit(&[map(&["@b~~.t"], &objects)], &nodes));
    play.walk_to("trap").finish_dialogue();
    assert!(holds(&mut play, r#"on_vehicle() and column("hero") == 2"#));
}

#[test]
fn a_defeat_does_not_take_back_a_boat_that_the_story_has_given() {
    let maps = [map(&["t@~~"], &["trap; trigger=touch; script=Trap"]), map(&["@b"], &[BOAT])];
    let intro = "Intro: <<join tam>> | <<transfer b>> | <<place_vehicle boat a 2,0>> | <<transfer a>>";
    let mut play = begin(kit(&maps, &[intro, TRAP]));
    play.wait(secs(2.0)).walk_to("trap").finish_dialogue();
    assert!(is_drawn(&play, "boat") && character(&play, "boat").cell() == ivec2(2, 0));
}

#[test]
fn nobody_wakes_in_a_wall_that_a_patch_has_built() {
    let nodes = ["Intro: <<join tam>> | <<walk hero right 2>> | <<respawn_at>> | <<walk hero left 2>>", TRAP];
    let app = |row| kit(&[map(&[row], &["trap; trigger=touch; script=Trap"])], &nodes);
    let mut play = reloaded(begin(app("t@..")).finish_dialogue(), app("t@.#"));
    assert_eq!(play.walk_to("trap").finish_dialogue().hero_cell(), ivec2(2, 0));
}

#[test]
fn a_defeat_ends_the_other_scripts_too() {
    let objects = ["one; trigger=parallel; when=$go; script=Ambush", "two; trigger=parallel; when=$go; script=Ambush"];
    let intro = "Intro: <<join vole 2>> | <<set $go to true>> | <<wait 1>> | <<set $after to true>>";
    let ambush = "Ambush: <<if not $self_done>> | <<set $self_done to true>> | <<battle ace>> | <<endif>> | <<wait 1>>";
    let mut play = begin(kit(&[map(&["@ow.t"], &objects)], &[intro, ambush]));
    assert_eq!(play.wait(secs(0.5)).states(), ["Overworld", "BattleScreen"]);
    play.finish_battle().finish_dialogue().wait(secs(2.0));
    assert!(play.context().has_control() && holds(&mut play, "not $after and hp_of(1) > 1"));
}

#[test]
fn an_autosave_just_before_a_battle_is_there_after_a_game_over() {
    let intro = "Intro: <<join vole 2>> | Ready? | <<autosave>> | <<battle ace>>";
    let mut play = begin(kit_with(&[map(&["@."], &[])], &[intro], ("party_size: 3", "on_defeat: GameOver")));
    assert!(play.finish_battle().wait(secs(2.0)).sees("Continue"));
}
