//! What a game can ask for and see.

use super::*;
use tallgrass::{audio::Playing, state::Stack};

#[test]
fn music_that_is_already_playing_carries_on() {
    let mut play = idle(&[]);
    audio(&mut play).music("count.wav");
    play.listen(Ticks(10));
    audio(&mut play).music("./count.wav").fade(secs(1.0));
    assert_eq!(first_difference(&play.listen(Ticks(2)), |index| Vec2::splat(count(10 * TICK + index))), None);
    audio(&mut play).music("count.wav").volume(0.5);
    assert_eq!(play.listen(Ticks(2))[TICK].x, count(13 * TICK) / 2.0);
}

#[test]
fn music_resumes_after_a_battle_where_it_left_off() {
    let mut play = idle(&[]);
    audio(&mut play).music("count.wav");
    let before = audio(play.wait(Ticks(1)).wait(secs(1.0))).playing();
    audio(&mut play).music("half.wav");
    audio(&mut play).ambience("quarter.wav");
    audio(play.wait(secs(5.0))).restore(&before, Ticks(10));
    let heard = play.listen(Ticks(20));
    assert_eq!(first_difference(&heard[11 * TICK..], |index| Vec2::splat(count(71 * TICK + index))), None);
}

#[test]
fn what_is_playing_survives_a_save() {
    let mut play = idle(&[]);
    audio(&mut play).music("chirp.ogg").volume(0.5).pan(0.25);
    audio(&mut play).ambience("count.wav").loop_points(1000..3000).volume(0.5);
    play.listen(secs(1.0));
    let saved = ron::to_string(&audio(&mut play).playing()).unwrap();

    let mut loaded = idle(&[]);
    audio(&mut loaded).restore(&ron::from_str::<Playing>(&saved).unwrap(), Ticks(0));
    assert!(loaded.listen(secs(1.0))[TICK..] == play.listen(secs(1.0))[TICK..]);
}

#[test]
fn a_saved_position_outside_the_file_is_harmless() {
    for position in ["1e300", "-5.0", "NaN", "inf"] {
        let saved = format!("(music: Some((file: \"half.wav\", position: {position})))");
        let mut play = idle(&[]);
        audio(&mut play).restore(&ron::from_str(&saved).unwrap(), Ticks(0));
        assert_eq!(play.listen(Ticks(3))[2 * TICK].x, 0.5);
        assert!(audio(&mut play).playing().music.is_some_and(|track| track.position < 4000.0), "{position}");
    }
}

#[test]
fn a_jingle_holds_the_music_but_not_the_ambience() {
    let mut play = idle(&[]);
    audio(&mut play).music("count.wav").pan(-1.0);
    audio(&mut play).ambience("quarter.wav").pan(1.0);
    play.listen(Ticks(10));
    audio(&mut play).jingle("half.wav");
    let heard = play.listen(Ticks(50));
    assert!(heard[TICK..5 * TICK].iter().all(|sample| *sample == vec2(0.5, 0.75)));
    assert!(largest_step(&heard[5 * TICK..]) < 0.001);
    assert_eq!(first_difference(&heard[40 * TICK..], |index| vec2(count(45 * TICK + index), 0.25)), None);
}

#[test]
fn music_that_is_asked_for_in_a_jingle_starts_after_it() {
    let mut play = idle(&[]);
    audio(&mut play).jingle("half.wav");
    audio(&mut play).music("count.wav");
    assert_eq!(first_difference(&play.listen(Ticks(8))[5 * TICK..], |index| Vec2::splat(count(index))), None);
}

#[test]
fn a_script_waits_for_a_jingle_by_its_length_whether_or_not_anyone_listens() {
    for listens in [false, true] {
        let mut play = idle(&[("heal.wav", wav(8000, vec![0.1; 4001]))]);
        let task = play.context_mut().script(async |s| s.jingle("heal.wav").await);
        play.wait(Ticks(1));
        let ticks = (1..100).find(|_| {
            if listens {
                play.listen(Ticks(1));
            } else {
                play.wait(Ticks(1));
            }
            task.is_done()
        });
        assert_eq!(ticks, Some(31));
    }
}

#[test]
fn a_jingle_can_be_cut_short() {
    let mut play = idle(&[]);
    let task = play.context_mut().script(async |s| s.jingle("count.wav").await);
    audio(play.wait(Ticks(5))).stop_jingle(Ticks(3));
    play.wait(Ticks(1));
    assert!(task.is_done());
}

#[test]
fn a_test_can_tell_what_was_played() {
    let mut play = idle(&[]);
    audio(&mut play).music("count.wav");
    audio(&mut play).effect("half.wav");
    audio(play.wait(secs(3.0))).jingle("quarter.wav");
    play.wait(Ticks(1));
    assert_eq!(play.music().as_deref(), Some("count.wav"));
    assert_eq!(play.take_sounds(), ["half.wav", "quarter.wav"]);
    assert!(play.take_sounds().is_empty());
}

/// The error of the tick in which `ask` is called. The next tick must be sound.
fn failure(ask: impl FnOnce(&mut Context)) -> String {
    let mut stack = Stack::new(Context::new((), 0));
    stack.context_mut().assets = assets(&[]);
    stack.push(Idle);
    ask(stack.context_mut());
    let error = stack.tick(&[]).unwrap_err();
    assert_eq!(stack.tick(&[]), Ok(()));
    error.to_string()
}

#[test]
fn a_missing_file_names_itself_and_the_line_that_asked() {
    let start =
        format!("hlaf.wav: there is no file or folder `hlaf.wav`; did you mean `half.wav`?\n  used by {}", file!());
    assert_eq!(failure(|cx| _ = cx.audio.effect("hlaf.wav")), format!("{start}:{}", line!()));
    assert!(failure(|cx| _ = cx.script(async |s| s.jingle("hlaf.wav").await)).starts_with(&start));
}

#[test]
fn a_loop_outside_the_file_is_an_error() {
    let error = failure(|cx| _ = cx.audio.music("half.wav").loop_points(10..4001));
    assert!(error.starts_with("half.wav: cannot loop samples 10..4001 of the 4000 that there are"), "{error}");
    assert!(failure(|cx| _ = cx.audio.music("half.wav").loop_points(7..7)).contains("cannot loop samples 7..7"));
}
