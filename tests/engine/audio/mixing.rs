//! Loops, fades, pitch, pan and volume.

use super::*;
use proptest::prelude::*;
use std::{f32::consts::TAU, ops::Range};
use tallgrass::Settings;

fn looped(index: usize, points: &Range<usize>) -> usize {
    if index < points.end { index } else { points.start + (index - points.start) % points.len() }
}

fn whole_chirp() -> Vec<Vec2> {
    let mut play = idle(&[]);
    audio(&mut play).effect("chirp.ogg");
    play.listen(Ticks(73))
}

#[test]
fn an_ogg_file_starts_and_ends_on_the_sample() {
    let heard = whole_chirp();
    let error = |shift: usize| -> f32 {
        let wave = |t: f32| 0.4 * (TAU * (300.0 * t + 500.0 * t * t)).sin();
        (1..57_600).map(|index| (heard[index + shift - 1].x - wave(index as f32 / 48_000.0)).powi(2)).sum()
    };
    assert!(error(1) * 10.0 < error(0).min(error(2)), "{:?}", [error(0), error(1), error(2)]);
    assert_eq!(heard.iter().rposition(|sample| *sample != Vec2::ZERO), Some(57_600));
}

#[test]
fn music_loops_by_its_comments_with_no_gap_or_click() {
    let (whole, mut play) = (whole_chirp(), idle(&[]));
    audio(&mut play).music("chirp.ogg");
    let heard = play.listen(secs(3.0));
    assert_eq!(first_difference(&heard, |index| whole[looped(index, &(12_345..35_801))]), None);
}

proptest! {
    #![proptest_config(crate::seeded(12))]

    #[test]
    fn any_loop_of_an_ogg_file_is_exact(start in 0..57_000usize, length in prop_oneof![200..900usize, 200..90_000usize]) {
        let (whole, mut play) = (whole_chirp(), idle(&[]));
        let points = start..(start + length).min(57_601);
        audio(&mut play).music("chirp.ogg").loop_points(points.start as u64..points.end as u64);
        let heard = play.listen(Ticks(((points.end + 2 * points.len()) / TICK + 1) as u32));
        prop_assert_eq!(first_difference(&heard, |index| whole[looped(index, &points)]), None);
        let position = audio(&mut play).playing().music.map(|track| track.position);
        prop_assert_eq!(position, Some(looped(heard.len(), &points) as f64));
    }
}

#[test]
fn a_file_with_no_loop_points_repeats_whole_unless_it_is_to_play_once() {
    let mut play = idle(&[("short.wav", wav(SAMPLE_RATE, (0..1001).map(count)))]);
    audio(&mut play).music("short.wav");
    assert_eq!(first_difference(&play.listen(Ticks(5)), |index| Vec2::splat(count(index % 1001))), None);

    audio(&mut play).music("half.wav").once();
    assert!(play.wait(Ticks(5)).music().is_some());
    assert_eq!(play.wait(Ticks(1)).music(), None);
}

#[test]
fn resampling_is_smooth_across_the_seam() {
    let tone = wav(22_050, (0..500).map(|index| 0.5 * (TAU * index as f32 / 50.0).sin()));
    for pitch in [1.0, 0.5, 1.5] {
        let mut play = idle(&[("tone.wav", tone.clone())]);
        audio(&mut play).music("tone.wav").pitch(pitch);
        for (index, sample) in play.listen(Ticks(12)).iter().enumerate().skip(8) {
            let expected = 0.5 * (TAU * (441.0 * pitch * index as f32 / 48_000.0).fract()).sin();
            assert!((sample.x - expected).abs() < 1e-3, "pitch {pitch}, sample {index}");
        }
    }
}

#[test]
fn a_cross_fade_keeps_its_power_and_does_not_click() {
    let mut play = idle(&[]);
    audio(&mut play).music("half.wav").pan(-1.0);
    play.listen(Ticks(2));
    audio(&mut play).music("quarter.wav").volume(2.0).pan(1.0).fade(secs(1.0));
    let heard = play.listen(Ticks(62));
    assert!(heard.iter().all(|sample| (sample.length() - 0.5).abs() < 0.002));
    assert!(largest_step(&heard) < 1e-4);
    assert_eq!([heard[0], heard[61 * TICK]], [vec2(0.5, 0.0), vec2(0.0, 0.5)]);
    assert!((heard[31 * TICK].x - heard[31 * TICK].y).abs() < 0.001);
}

#[test]
fn stopping_at_once_does_not_click() {
    let mut play = idle(&[]);
    audio(&mut play).music("half.wav");
    audio(&mut play).ambience("quarter.wav");
    let mut heard = play.listen(Ticks(1));
    audio(&mut play).stop_music(Ticks(0));
    heard.extend(play.listen(Ticks(2)));
    assert_eq!([heard[0].x, heard[2 * TICK].x], [0.75, 0.25]);
    assert!(largest_step(&heard) < 0.001);

    audio(&mut play).stop_ambience(secs(0.5));
    let heard = play.listen(Ticks(32));
    assert!(heard[15 * TICK].x > 0.1 && heard[31 * TICK].x == 0.0);
}

#[test]
fn stopping_cuts_short_a_fade_out_and_never_draws_one_out() {
    let mut play = idle(&[]);
    audio(&mut play).music("half.wav");
    play.listen(Ticks(1));
    audio(&mut play).music("quarter.wav").fade(secs(5.0));
    play.listen(Ticks(10));
    audio(&mut play).stop_music(Ticks(2));
    audio(&mut play).stop_music(secs(5.0));
    assert_eq!(play.listen(Ticks(5))[4 * TICK], Vec2::ZERO);
}

#[test]
fn an_effect_has_a_volume_a_pan_and_a_pitch() {
    let mut play = idle(&[]);
    audio(&mut play).effect("half.wav").volume(0.5).pan(-0.5).pitch(2.0);
    let heard = play.listen(Ticks(4));
    assert_eq!(first_difference(&heard, |index| if index < 2000 { vec2(0.25, 0.125) } else { Vec2::ZERO }), None);
}

#[test]
fn each_volume_setting_turns_down_its_own_bus() {
    type Ask = fn(&mut Audio);
    let sounds: [Ask; 4] = [
        |a| _ = a.music("half.wav"),
        |a| _ = a.jingle("half.wav"),
        |a| _ = a.ambience("half.wav"),
        |a| _ = a.effect("half.wav"),
    ];
    let heard = |settings: Settings| {
        sounds.map(|ask| {
            let mut play = idle(&[]);
            play.context_mut().settings = settings.clone();
            ask(audio(&mut play));
            play.listen(Ticks(1))[0].x
        })
    };
    assert_eq!(heard(Settings { music_volume: 0.5, ..Settings::default() }), [0.125, 0.125, 0.5, 0.5]);
    assert_eq!(heard(Settings { ambience_volume: 0.0, ..Settings::default() }), [0.5, 0.5, 0.0, 0.5]);
    let both = Settings { master_volume: 0.5, effects_volume: 0.5, ..Settings::default() };
    assert_eq!(heard(both), [0.125, 0.125, 0.125, 0.03125]);
}

#[test]
fn a_pile_of_effects_is_turned_down_and_not_clipped() {
    let tone = wav(SAMPLE_RATE, (0..9600).map(|index| 0.9 * (TAU * index as f32 / 100.0).sin()));
    let mut play = idle(&[("tone.wav", tone)]);
    for index in 0..100 {
        audio(&mut play).effect("tone.wav").volume(1.0 - index as f32 / 1000.0);
    }
    let heard = play.listen(Ticks(3));
    assert!(heard.iter().all(|sample| sample.abs().max_element() <= 1.0));
    assert!((100..heard.len()).all(|index| (heard[index].x - (TAU * index as f32 / 100.0).sin()).abs() < 0.02));
}

#[test]
fn only_the_newest_effects_sound_and_twins_sound_once() {
    let mut play = idle(&[("faint.wav", steady(1.0 / 64.0, 96_000))]);
    for tick in 1..=40 {
        audio(&mut play).effect("faint.wav");
        audio(&mut play).effect("faint.wav");
        assert_eq!(play.listen(Ticks(1))[TICK - 1].x, tick.min(32) as f32 / 64.0);
    }
    audio(&mut play).stop_effects(Ticks(0));
    assert_eq!(play.listen(Ticks(2))[TICK], Vec2::ZERO);
}

#[test]
fn absurd_numbers_neither_hang_nor_reach_the_speakers() {
    for number in [f32::NAN, f32::INFINITY, -3.0, 0.0, 1e30] {
        let mut play = idle(&[("absurd.wav", steady(number, 100))]);
        audio(&mut play).effect("absurd.wav");
        audio(&mut play).jingle("half.wav").pitch(number).volume(number).pan(number);
        assert!(play.listen(Ticks(41)).iter().all(|sample| sample.abs().cmple(Vec2::ONE).all()));
        assert!(!audio(&mut play).is_jingle_playing());
    }
}
