//! Aseprite's own files.

mod write;

use crate::{
    picture::{BLUE, GREEN, RED},
    sheets::{CLEAR, colors},
};
use proptest::prelude::*;
use tallgrass::{
    Assets, Color, PlayMode, Result, Sheet,
    geom::{Rect, uvec2, vec2},
};
use write::*;

fn load(bytes: Vec<u8>) -> Result<Sheet> {
    Assets::embedded([("art.ASE", bytes)]).sheet("art.ASE")
}

/// The colours of each frame.
fn pictures(header: Header, frames: &[Vec<Vec<u8>>]) -> Vec<Vec<Color>> {
    load(header.file(frames)).unwrap().frames().iter().map(|frame| colors(&frame.image)).collect()
}

fn picture(header: Header, chunks: Vec<Vec<u8>>) -> Vec<Color> {
    pictures(header, &[chunks]).remove(0)
}

fn indexed(width: u16, transparent: u8) -> Header {
    Header { bits: 8, transparent, ..Header::rgba(width, 1) }
}

#[test]
fn cels_are_placed_clipped_and_linked() {
    let left = Cel { at: [-1, 0], ..cel(0) };
    let frames = [
        vec![IMAGE.chunk(), left.row(&[RED, GREEN])],
        vec![Cel { at: [1, -1], ..cel(0) }.raw([2, 2], &rgba(&[RED, RED, BLUE, RED]))],
        vec![left.linked(0)],
        vec![left.linked(9)],
    ];
    assert_eq!(pictures(Header::rgba(2, 1), &frames), [[GREEN, CLEAR], [CLEAR, BLUE], [GREEN, CLEAR], [CLEAR, CLEAR]]);
    let sheet = load(Header::rgba(2, 1).file(&frames)).unwrap();
    assert_eq!(sheet.frames().iter().map(|frame| frame.duration.as_millis()).collect::<Vec<_>>(), [70, 10, 20, 30]);
}

#[test]
fn as_an_image_it_is_its_first_frame() {
    let file = Header::rgba(1, 1).file(&[vec![IMAGE.chunk(), cel(0).row(&[RED])], vec![cel(0).row(&[BLUE])]]);
    assert_eq!(colors(&Assets::embedded([("a.aseprite", file)]).image("a.aseprite").unwrap()), [RED]);
}

#[test]
fn gray_pixels_have_a_value_and_an_alpha() {
    let header = Header { bits: 16, ..Header::rgba(1, 1) };
    assert_eq!(picture(header, vec![IMAGE.chunk(), cel(0).zlib([1, 1], &[90, 200])]), [Color::rgba(90, 90, 90, 200)]);
}

#[test]
fn the_transparent_index_is_solid_on_the_background_alone() {
    for (flags, expected) in [(VISIBLE, [RED, CLEAR]), (VISIBLE | BACKGROUND, [RED, GREEN])] {
        let chunks = vec![palette(0, &[RED, GREEN]), Layer { flags, ..IMAGE }.chunk(), cel(0).zlib([2, 1], &[0, 1])];
        assert_eq!(picture(indexed(2, 1), chunks), expected);
    }
}

#[test]
fn an_old_palette_gives_the_colours_unless_there_is_a_new_one() {
    let shown = |palettes: &[Vec<u8>]| {
        picture(indexed(1, 0), [palettes, &[IMAGE.chunk(), cel(0).zlib([1, 1], &[2])]].concat())[0]
    };
    assert_eq!(shown(&[old_palette(4, 1, &[[1, 1, 1], [10, 20, 30]])]), Color::rgb(10, 20, 30));
    assert_eq!(shown(&[old_palette(4, 0, &[[7, 8, 9]; 256])]), Color::rgb(7, 8, 9));
    assert_eq!(shown(&[old_palette(0x11, 2, &[[63, 0, 32]])]), Color::rgb(255, 0, 130));
    assert_eq!(shown(&[palette(2, &[RED.with_alpha(9)]), old_palette(4, 2, &[[255, 0, 0]])]), RED.with_alpha(9));
}

#[test]
fn the_palette_can_change_from_a_frame_on() {
    let frames = [
        vec![palette(1, &[RED]), IMAGE.chunk(), cel(0).zlib([1, 1], &[1])],
        vec![palette(1, &[BLUE]), cel(0).linked(0)],
        vec![cel(0).linked(0)],
    ];
    assert_eq!(pictures(indexed(1, 0), &frames), [[RED], [BLUE], [BLUE]]);
}

#[test]
fn hidden_groups_and_reference_layers_are_left_out() {
    let layers = [
        IMAGE,
        Layer { flags: 0, ..GROUP },
        Layer { level: 1, ..GROUP },
        Layer { level: 2, ..IMAGE },
        Layer { flags: VISIBLE | REFERENCE, ..IMAGE },
        GROUP,
        Layer { level: 1, ..IMAGE },
    ];
    let cels = [cel(0).row(&[RED, RED]), cel(3).row(&[BLUE, BLUE]), cel(4).row(&[BLUE, BLUE]), cel(6).row(&[GREEN])];
    assert_eq!(picture(Header::rgba(2, 1), [&layers.map(Layer::chunk)[..], &cels].concat()), [GREEN, RED]);
}

#[test]
fn opacity_counts_where_the_header_says_so() {
    let layers = [Layer { opacity: 51, ..GROUP }, Layer { level: 1, opacity: 85, ..IMAGE }].map(Layer::chunk);
    let chunks = [&layers[..], &[Cel { opacity: 150, ..cel(1) }.row(&[RED])]].concat();
    let alpha = |flags| picture(Header { flags, ..Header::rgba(1, 1) }, chunks.clone())[0].a;
    assert_eq!([0, 1, 3].map(alpha), [150, 50, 10]);
}

#[test]
fn a_group_is_flattened_before_it_is_blended() {
    let inner = Layer { level: 1, ..IMAGE };
    let layers = [IMAGE, Layer { blend: 16, ..GROUP }, inner, inner].map(Layer::chunk);
    let chunks = [&layers[..], &[cel(0).row(&[RED]), cel(2).row(&[GREEN]), cel(3).row(&[BLUE])]].concat();
    assert_eq!(picture(Header { flags: 3, ..Header::rgba(1, 1) }, chunks.clone()), [Color::rgb(255, 0, 255)]);
    assert_eq!(picture(Header::rgba(1, 1), chunks), [BLUE]);
}

#[test]
fn a_z_index_moves_a_cel_that_many_layers() {
    let order = |z: [i16; 3]| {
        // Each pixel shows which of one pair of layers is in front.
        let rows = [[RED, RED, CLEAR], [GREEN, CLEAR, GREEN], [CLEAR, BLUE, BLUE]];
        let cels = (0..3).map(|i| Cel { z_index: z[i], ..cel(i as u16) }.row(&rows[i]));
        picture(Header::rgba(3, 1), [IMAGE.chunk(), IMAGE.chunk(), IMAGE.chunk()].into_iter().chain(cels).collect())
    };
    assert_eq!(order([0, 0, 0]), [GREEN, BLUE, BLUE]);
    assert_eq!(order([1, 0, 0]), [RED, BLUE, BLUE]);
    assert_eq!(order([2, 0, 0]), [RED, RED, BLUE]);
    assert_eq!(order([0, 0, -1]), [GREEN, BLUE, GREEN]);
}

#[test]
fn every_blend_mode_follows_its_formula() {
    #[rustfmt::skip]
    let expected: [[u8; 3]; 19] = [
        [51, 153, 204], [41, 61, 41], [214, 194, 214], [173, 122, 82], [51, 102, 51], [204, 153, 204],
        [255, 255, 255], [0, 0, 0], [82, 133, 173], [180, 114, 89], [153, 51, 153], [173, 133, 173],
        [51, 153, 204], [204, 102, 51], [51, 153, 204], [205, 103, 52], [255, 255, 255], [153, 0, 0], [255, 170, 64],
    ];
    for (blend, expected) in (0..).zip(expected) {
        let cels = [cel(0).row(&[Color::rgb(204, 102, 51)]), cel(1).row(&[Color::rgb(51, 153, 204)])];
        let layers = [IMAGE.chunk(), Layer { blend, ..IMAGE }.chunk()];
        let Color { r, g, b, .. } = picture(Header::rgba(1, 1), [layers, cels].concat())[0];
        assert!([r, g, b].iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 2), "mode {blend} gave {r},{g},{b}");
    }
}

#[test]
fn tiles_flip_in_all_eight_ways() {
    let [a, b, c, d] = [RED, GREEN, BLUE, Color::WHITE];
    let expected = [[a, b, c, d], [a, c, b, d], [c, d, a, b], [b, d, a, c], [b, a, d, c], [c, a, d, b], [d, c, b, a]];
    for (flips, expected) in (0..8).zip(expected.into_iter().chain([[d, b, c, a]])) {
        let tiles = tileset(2, [2, 2], &rgba(&[[CLEAR; 4], [a, b, c, d]].concat()));
        let map = Cel { at: [-2, 0], ..cel(0) }.tiles([2, 1], &[0, flips << 29 | 1]);
        assert_eq!(picture(Header::rgba(2, 2), vec![tiles, TILEMAP.chunk(), map]), expected, "flips {flips:03b}");
    }
}

#[test]
fn tile_zero_and_tiles_past_the_last_are_empty() {
    let chunks = vec![tileset(2, [1, 1], &rgba(&[RED, BLUE])), TILEMAP.chunk(), cel(0).tiles([3, 1], &[0, 1, 2])];
    assert_eq!(picture(Header::rgba(3, 1), chunks), [CLEAR, BLUE, CLEAR]);
}

fn tagged(tag: [u16; 4]) -> (Vec<usize>, PlayMode) {
    let sheet = load(Header::rgba(1, 1).file(&[vec![tags(&[("tag", tag)])], vec![], vec![], vec![]])).unwrap();
    (sheet.animations()[0].frames.clone(), sheet.animations()[0].mode)
}

#[test]
fn tags_give_direction_and_repeats() {
    assert_eq!(tagged([1, 3, 0, 0]), (vec![1, 2, 3], PlayMode::Loop));
    assert_eq!(tagged([1, 3, 1, 0]), (vec![3, 2, 1], PlayMode::Loop));
    assert_eq!(tagged([1, 3, 2, 0]), (vec![1, 2, 3], PlayMode::PingPong));
    assert_eq!(tagged([1, 3, 3, 0]), (vec![3, 2, 1], PlayMode::PingPong));
    assert_eq!(tagged([0, 1, 1, 2]), (vec![1, 0, 1, 0], PlayMode::Once));
    assert_eq!(tagged([0, 2, 2, 1]), (vec![0, 1, 2], PlayMode::Once));
    assert_eq!(tagged([0, 2, 3, 3]), (vec![2, 1, 0, 1, 2, 1, 0], PlayMode::Once));
    assert_eq!(tagged([2, 9, 0, 0]), (vec![2, 3], PlayMode::Loop));
}

#[test]
fn a_slice_key_holds_until_the_next() {
    let keys: [&[u32]; 2] = [&[1, 2, 3, 8, 6, 1, 1, 4, 2, 5, 6], &[3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]];
    let sheet = load(Header::rgba(16, 16).file(&[vec![slice("box", 3, &keys)], vec![], vec![], vec![]])).unwrap();
    let shown: Vec<_> = sheet.frames().iter().map(|frame| frame.slice("box").is_some()).collect();
    assert_eq!(shown, [false, true, true, false]);
    let slice = sheet.frames()[2].slice("box").unwrap();
    assert_eq!(slice.bounds, Rect::new(vec2(2.0, 3.0), vec2(8.0, 6.0)));
    assert_eq!(slice.center, Some(Rect::new(vec2(3.0, 4.0), vec2(4.0, 2.0))));
    assert_eq!(slice.pivot, Some(vec2(7.0, 9.0)));
}

/// A file with a chunk of every kind.
fn everything() -> Vec<u8> {
    let layers = [IMAGE, Layer { blend: 12, ..GROUP }, Layer { level: 1, blend: 7, ..TILEMAP }].map(Layer::chunk);
    let first = [
        old_palette(0x11, 0, &[[1, 2, 3]]),
        palette(0, &[CLEAR, RED, BLUE.with_alpha(99)]),
        tileset(2, [2, 1], &[0, 0, 1, 2]),
        cel(0).raw([2, 2], &[2, 1, 1, 2]),
        cel(2).tiles([1, 2], &[1, 7 << 29 | 1]),
        tags(&[("walk_left", [0, 1, 2, 3])]),
        slice("box", 2, &[&[0, 0, 0, 1, 1, 0, 0]]),
    ];
    let second = vec![cel(0).zlib([1, 1], &[1]), cel(2).linked(0)];
    Header { size: [2, 2], bits: 8, flags: 3, transparent: 0 }.file(&[[&layers[..], &first].concat(), second])
}

#[test]
fn a_file_cut_anywhere_is_an_error_that_names_it() {
    let file = everything();
    assert_eq!(load(file.clone()).unwrap().frames()[1].image.size(), uvec2(2, 2));
    for length in 0..file.len() {
        let error = load(file[..length].to_vec()).unwrap_err();
        assert!(error.file() == Some("art.ASE") && error.message().contains("cut short"), "{error}");
    }
}

#[test]
fn a_checksum_may_be_absent_but_not_wrong() {
    let with_cel = |cel| load(Header::rgba(1, 1).file(&[vec![IMAGE.chunk(), cel]]));
    let (mut wrong, mut absent) = (cel(0).row(&[RED]), cel(0).row(&[RED]));
    *wrong.last_mut().unwrap() ^= 1;
    assert!(with_cel(wrong).unwrap_err().message().contains("in frame 0, the compressed pixels"));
    absent[0] -= 4;
    absent.truncate(absent[0].into());
    assert_eq!(colors(&with_cel(absent).unwrap().frames()[0].image), [RED]);
}

#[test]
fn a_small_file_cannot_ask_for_endless_work() {
    let linked =
        |first: Vec<u8>, count| [vec![vec![IMAGE.chunk(), first]], vec![vec![cel(0).linked(0)]; count]].concat();
    let files = [
        Header::rgba(65_535, 65_535).file(&[vec![]]),
        Header::rgba(4096, 4096).file(&vec![vec![]; 9]),
        Header::rgba(1, 1).file(&linked(cel(0).zlib([65_535, 65_535], &[]), 0)),
        Header::rgba(1, 1).file(&linked(cel(0).zlib([2048, 2048], &[]), 200)),
        Header::rgba(1, 1).file(&[vec![tileset(u32::MAX, [65_535, 65_535], &[])]]),
        Header::rgba(1, 1).file(&[vec![tags(&[("long", [0, 0, 0, 65_535]); 17])]]),
        Header::rgba(1, 1).file(&[vec![vec![slice("s", 0, &[]); 1100]], vec![vec![]; 1000]].concat()),
    ];
    for file in files {
        assert!(load(file).unwrap_err().message().contains("over the limit"));
    }
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn a_damaged_file_loads_or_is_named(damage in prop::collection::vec((12..everything().len(), any::<u8>()), 1..5)) {
        let mut file = everything();
        damage.into_iter().for_each(|(at, byte)| file[at] = byte);
        match load(file) {
            Ok(sheet) => prop_assert_eq!(sheet.frames().len(), 2),
            Err(error) => prop_assert_eq!(error.file(), Some("art.ASE")),
        }
    }
}
