//! Sound files as tools save them, and as they should not be.

use super::*;
use tallgrass::assets::Sound;

fn load(bytes: &[u8]) -> Result<Sound> {
    Assets::embedded([("sound/a.OGG", bytes.to_vec())]).sound("sound\\a.OGG")
}

/// A `smpl` chunk with one loop. `last` is inside it.
fn sampler(first: u32, last: u32) -> Vec<u8> {
    chunk(b"smpl", [0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, first, last, 0, 0].map(u32::to_le_bytes).as_flattened())
}

#[test]
fn ogg_comments_give_the_loop() {
    let (chirp, blip) = (load(CHIRP).unwrap(), load(BLIP).unwrap());
    assert_eq!((chirp.rate(), chirp.samples(), chirp.duration()), (48_000, 57_601, Ticks(73)));
    assert_eq!(chirp.loop_points(), 12_345..35_801);
    assert_eq!((blip.samples(), blip.loop_points()), (1000, 100..900));
}

#[test]
fn a_wav_sampler_chunk_gives_the_loop() {
    let data: Vec<u8> = (128..229).collect();
    let file = |extra: &[u8]| wav_with(1, 1, 8, SAMPLE_RATE, &data, &[&chunk(b"note", b"odd"), extra].concat());
    assert_eq!(load(&file(&sampler(10, 5000))).unwrap().loop_points(), 10..101);
    assert_eq!(load(&file(&sampler(0, 0))).unwrap().loop_points(), 0..101);

    let mut play = idle(&[("loop.wav", file(&sampler(10, 29)))]);
    audio(&mut play).music("loop.wav");
    let expected = |index| Vec2::splat(if index < 30 { index } else { 10 + (index - 10) % 20 } as f32 / 128.0);
    assert_eq!(first_difference(&play.listen(Ticks(2)), expected), None);
}

#[test]
fn every_depth_of_wav_sounds_alike() {
    let depths: [(u16, &[u8]); 4] =
        [(8, &[192, 96]), (16, &[0, 64, 0, 224]), (24, &[0, 0, 64, 0, 0, 224]), (32, &[0, 0, 0, 64, 0, 0, 0, 224])];
    for (bits, frame) in depths {
        let mut play = idle(&[("a.wav", wav_with(1, 2, bits, SAMPLE_RATE, &frame.repeat(TICK), &[]))]);
        audio(&mut play).effect("a.wav");
        assert_eq!(first_difference(&play.listen(Ticks(1)), |_| vec2(0.5, -0.25)), None, "{bits} bits");
    }
}

#[test]
fn a_wav_that_was_written_to_a_pipe_runs_to_the_end_of_the_file() {
    // The lengths of the whole and of the samples: those of ffmpeg, of SoX, of arecord, and of a header left blank.
    for (whole, data) in [(u32::MAX, u32::MAX), (0x7fff_f048, 0x7fff_efff), (0x8000_0030, 0x8000_0000), (48, 0), (0, 0)]
    {
        let mut file = steady(0.5, 3000);
        file.splice(36..36, chunk(b"fact", &(data / 4).to_le_bytes()));
        file[4..8].copy_from_slice(&whole.to_le_bytes());
        file[52..56].copy_from_slice(&data.to_le_bytes());
        assert_eq!(load(&file).map(|sound| sound.samples()), Ok(3000), "{data:x}");
        let mut play = idle(&[("piped.wav", file)]);
        audio(&mut play).music("piped.wav");
        assert_eq!(first_difference(&play.listen(Ticks(5)), |_| Vec2::splat(0.5)), None, "{data:x}");
    }
    let empty = wav_with(1, 1, 8, SAMPLE_RATE, &[], &chunk(b"note", b"no samples"));
    assert_eq!(load(&empty).unwrap().samples(), 0);
}

#[test]
fn a_bad_file_is_named_with_its_fault() {
    let mut scratched = CHIRP.to_vec();
    scratched[CHIRP.len() / 2] ^= 1;
    let cases = [
        (Vec::new(), "not an Ogg Vorbis or WAV file"),
        (b"ID3\x04 and so on".to_vec(), "not an Ogg Vorbis or WAV file"),
        (CHIRP[..CHIRP.len() - 9].to_vec(), "cut short"),
        (steady(0.0, 9000)[..20_000].to_vec(), "cut short"),
        (scratched, "damaged"),
        ([CHIRP, BLIP].concat(), "joined end to end"),
        (wav_with(1, 6, 16, 44_100, &[0; 24], &[]), "mono or stereo"),
        (wav(7, [0.0]), "sample rate"),
        (wav(0, [0.0]), "sample rate"),
    ];
    for (bytes, fault) in cases {
        let error = load(&bytes).expect_err(fault);
        assert!(error.file() == Some("sound/a.OGG") && error.message().contains(fault), "{fault}: {error}");
    }
}

#[test]
fn damage_to_any_page_of_an_ogg_file_is_found() {
    for at in (0..CHIRP.len()).step_by(499) {
        let mut scratched = CHIRP.to_vec();
        scratched[at] ^= 4;
        assert!(load(&scratched).is_err(), "byte {at}");
    }
}

#[test]
fn a_mangled_wav_header_is_an_error_or_plays() {
    let clean = wav_with(1, 2, 16, 44_100, &[7; 16], &sampler(1, 2));
    for (at, byte) in (0..clean.len()).flat_map(|at| [0, 1, 3, 127, 255].map(|byte| (at, byte))) {
        let mut file = clean.clone();
        file[at] = byte;
        if load(&file).is_ok() {
            let mut play = Playtest::new(App::new(Idle).assets(Assets::embedded([("a.wav", file)])));
            audio(&mut play).effect("a.wav");
            assert!(play.listen(Ticks(1)).iter().all(|sample| sample.is_finite()));
        }
    }
}
