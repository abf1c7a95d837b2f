//! Sheets from grids, ini files, JSON exports and folders, and the names of their animations.

use std::{io::Cursor, time::Duration};
use tallgrass::{
    Animation, Assets, Color, Image, PlayMode, Result, Sheet,
    geom::{Direction, Rect, uvec2, vec2},
};

pub const CLEAR: Color = Color::TRANSPARENT;

pub fn colors(image: &Image) -> Vec<Color> {
    bytemuck::pod_collect_to_vec(&image.to_rgba())
}

/// An image whose pixels count up from 0 in their red channel, row by row.
pub fn counting(width: u32, height: u32) -> Image {
    Image::from_fn(uvec2(width, height), |at| Color::rgb((at.y * width + at.x) as u8, 0, 0))
}

/// The red channel of each pixel, or -1 where it is transparent.
fn reds(image: &Image) -> Vec<i32> {
    colors(image).iter().map(|color| if color.a == 0 { -1 } else { color.r.into() }).collect()
}

fn png(image: &Image) -> Vec<u8> {
    let (mut file, size) = (Cursor::new(Vec::new()), image.size());
    let (rgba, png) = (image::ColorType::Rgba8, image::ImageFormat::Png);
    image::write_buffer_with_format(&mut file, &image.to_rgba(), size.x, size.y, rgba, png).unwrap();
    file.into_inner()
}

/// Loads `text` as the file `path`, beside a 4x2 picture called `art/hero.png`.
pub fn load(path: &str, text: &str) -> Result<Sheet> {
    Assets::embedded([(path, text.into()), ("art/hero.png", png(&counting(4, 2)))]).sheet(path)
}

#[test]
fn a_grid_is_numbered_row_by_row_without_part_cells() {
    let sheet = Sheet::grid(&counting(5, 2), uvec2(2, 1)).unwrap();
    let cells: Vec<_> = sheet.frames().iter().map(|frame| reds(&frame.image)).collect();
    assert_eq!(cells, [[0, 1], [2, 3], [5, 6], [7, 8]]);
    assert_eq!(reds(&sheet.with_color_key(Color::rgb(3, 0, 0)).frames()[1].image), [2, -1]);
    for cell in [uvec2(0, 1), uvec2(6, 1)] {
        assert!(Sheet::grid(&counting(5, 2), cell).unwrap_err().message().contains("cannot be cut"));
    }
}

fn named(names: &[&str]) -> Sheet {
    let animations = names.iter().map(|name| Animation::new(*name, [0]));
    Sheet::from_images([counting(1, 1)]).unwrap().with_animations(animations).unwrap()
}

#[test]
fn a_direction_in_a_name_is_a_whole_word_at_either_end() {
    let names = ["walk_e", "walk-se", "walk S", "walkSW", "left_walk", "walk_up_left", "walk.North", "walk_right_up"];
    let sheet = named(&names);
    assert_eq!(Direction::ALL.map(|facing| sheet.animation("walk", facing).unwrap().name.as_str()), names);
    assert_eq!(sheet.animation("walk-se", Direction::Up).unwrap().name, "walk-se");
    assert!(named(&["walks", "walk_seed", "walk_left_foot"]).animation("walk", Direction::Down).is_err());
}

#[test]
fn a_missing_direction_falls_back_to_the_nearest() {
    let chosen = |names: &[&str], facing| named(names).animation("go", facing).unwrap().name.clone();
    assert_eq!(chosen(&["go_left", "go_up", "go"], Direction::UpLeft), "go_left");
    assert_eq!(chosen(&["go_up", "go_right", "go"], Direction::UpLeft), "go_up");
    assert_eq!(chosen(&["go", "go_up_left", "go_up"], Direction::Left), "go");
    assert_eq!(chosen(&["go_right", "go_down"], Direction::Left), "go_down");
}

#[test]
fn faults_in_animations_made_in_code_are_explained() {
    let sheet = named(&["attack_left", "attack_right"]);
    let fault = |result: Result<Sheet>| result.unwrap_err().to_string();
    assert!(fault(sheet.clone().with_mode("atack", PlayMode::Once)).contains("did you mean `attack`"));
    assert!(fault(sheet.clone().with_event("attack", 1, "hit")).contains("has steps 0 to 0"));
    assert!(fault(sheet.clone().with_animations([Animation::new("x", [1])])).contains("uses frame 1"));
    assert!(fault(sheet.clone().with_animations([Animation::new("x", [])])).contains("has no frames"));

    let changed = sheet.clone().with_mode("attack", PlayMode::Once).unwrap();
    assert!(changed.animations().iter().all(|animation| animation.mode == PlayMode::Once));
    assert!(sheet.animations().iter().all(|animation| animation.mode == PlayMode::Loop));
}

const INI: &str = "[cfg]\nMethod=Fix\nWidth=1\nHeight=1\n[left]\nFrames=2,1,0\nType=PingPong\nCadency=10\n\
    [left_mask]\nFrames=6,5,4\n[burst]\nFrames=7\nType=LinealFree\n";

#[test]
fn an_ini_file_gives_cells_animations_and_masks() {
    let sheet = load("art/hero.ini", INI).unwrap();
    assert_eq!(reds(&sheet.frames()[5].image), [5]);
    let [left, burst] = sheet.animations() else { panic!("masks are not animations") };
    assert_eq!((&left.frames, &left.masks, left.mode), (&vec![2, 1, 0], &vec![6, 5, 4], PlayMode::PingPong));
    assert_eq!(left.frame_time, Some(Duration::from_millis(100)));
    assert_eq!(burst.mode, PlayMode::OnceThenDespawn);
}

#[test]
fn an_ini_file_reads_as_people_type_it() {
    let typed = INI.replace('=', " = ").replace(',', ", ").replace("Frames", "frames").replace("[cfg]", "[CFG] # x");
    let typed = format!("\u{feff}; The hero\r\n# by hand\r\n\r\n{}", typed.replace('\n', " ; a note\r\n  "));
    assert_eq!(load("art/hero.INI", &typed).unwrap().animations(), load("art/hero.ini", INI).unwrap().animations());

    let old_mac = INI.replace("Fix", "").replace('\n', "\r");
    assert_eq!(load("art/hero.ini", &old_mac).unwrap().animations(), load("art/hero.ini", INI).unwrap().animations());

    let sheet = load("data/a.ini", "[cfg]\nImage=..\\art\\hero.png\nColorKey=#010000\nWidth=2\nHeight=1").unwrap();
    assert_eq!(reds(&sheet.frames()[0].image), [0, -1]);
}

#[test]
fn a_fault_in_an_ini_file_names_its_line() {
    for (good, bad, line, cause) in [
        ("Fix", "Auto", 2, "no method `Auto`"),
        ("Width=1", "Width=wide", 3, "`wide` is not a whole number"),
        ("Width=1", "Width=0", 1, "cannot be cut"),
        ("Height=1", "", 1, "[cfg] has no `Height`"),
        ("2,1,0", "2,1,8", 6, "uses frame 8"),
        ("PingPong", "Bounce", 7, "Manual, Circular, PingPong"),
        ("Cadency", "Cadence", 8, "no key `Cadence`"),
        ("Cadency=10", "Type=Manual", 8, "already given on line 7"),
        ("6,5,4", "6,5", 10, "3 frames but 2 masks"),
        ("left_mask", "lefft_mask", 9, "did you mean `left`"),
        ("[burst]", "[left]", 11, "already given on line 5"),
        ("[burst]", "[burst", 11, "expected a `[section]`"),
    ] {
        let error = load("art/hero.ini", &INI.replace(good, bad)).unwrap_err();
        assert!(error.message().contains(cause), "{error}");
        assert_eq!((error.file(), error.line()), (Some("art/hero.ini"), Some(line)), "{error}");
    }
}

#[test]
fn a_missing_picture_names_the_sheet_that_wanted_it() {
    for (path, text, referrer) in [
        ("art/foe.ini", "[cfg]\nWidth=1\nHeight=1", "art/foe.ini"),
        ("art/a.ini", "[cfg]\nWidth=1\nHeight=1\nImage=foe.png", "art/a.ini:4"),
        ("art/a.json", &JSON.replace("C:\\\\Users\\\\artist\\\\hero", "foe"), "art/a.json:5"),
    ] {
        let error = load(path, text).unwrap_err();
        assert!(error.file() == Some("art/foe.png") && error.to_string().ends_with(referrer), "{error}");
    }
    assert!(load("art/hero.txt", "").unwrap_err().message().contains("a sheet is an .aseprite"));
}

const JSON: &str = r#"{ "frames": {
    "z 9": { "frame": { "x": 2, "y": 0, "w": 2, "h": 2 }, "duration": 40 },
    "a 10": { "frame": { "x": 0, "y": 0, "w": 1, "h": 1 }, "trimmed": true, "duration": 250,
        "spriteSourceSize": { "x": 1, "y": 1, "w": 1, "h": 1 }, "sourceSize": { "w": 2, "h": 2 } } },
  "meta": { "image": "C:\\Users\\artist\\hero.png",
    "frameTags": [{ "name": "nod", "from": 0, "to": 1, "direction": "pingpong_reverse", "repeat": "2" }],
    "slices": [{ "name": "hand", "keys": [
        { "frame": 1, "bounds": { "x": -1, "y": 0, "w": 2, "h": 1 }, "pivot": { "x": 1, "y": 1 } }] }] } }"#;

#[test]
fn a_json_hash_keeps_its_order_and_trimmed_frames_grow_back() {
    let sheet = load("art/export.json", &format!("\u{feff}{}", JSON.replace('\n', "\r\n"))).unwrap();
    let [first, second] = sheet.frames() else { panic!("there are two frames") };
    assert_eq!((reds(&first.image), first.duration.as_millis()), (vec![2, 3, 6, 7], 40));
    assert_eq!((reds(&second.image), second.duration.as_millis()), (vec![-1, -1, -1, 0], 250));
    assert_eq!(sheet.animations(), [Animation::new("nod", [1, 0, 1]).mode(PlayMode::Once)]);
    let hand = second.slice("hand").unwrap();
    assert_eq!((hand.bounds, hand.pivot), (Rect::new(vec2(-1.0, 0.0), vec2(2.0, 1.0)), Some(vec2(0.0, 1.0))));
    assert!(first.slices.is_empty());
}

#[test]
fn a_json_array_may_hold_rotated_and_padded_frames() {
    let json = r#"{ "meta": { "image": "other.png" }, "frames": [
        { "frame": { "x": 0, "y": 0, "w": 2, "h": 3 }, "rotated": true },
        { "frame": { "x": 0, "y": 0, "w": 4, "h": 3 },
          "spriteSourceSize": { "x": 0, "y": 0, "w": 2, "h": 1 }, "sourceSize": { "w": 2, "h": 1 } }] }"#;
    let files = [("a.json", json.into()), ("a.PNG", png(&counting(4, 3))), ("other.png", png(&counting(9, 9)))];
    let sheet = Assets::embedded(files).sheet("a.json").unwrap();
    assert_eq!(reds(&sheet.frames()[0].image), [2, 6, 1, 5, 0, 4]);
    assert_eq!(reds(&sheet.frames()[1].image), [5, 6]);
}

#[test]
fn a_fault_in_a_json_export_is_explained() {
    for (good, bad, line, cause) in [
        ("250,", "250", 4, "expected `,`"),
        ("250,", "-1,", 3, "`duration` must be a whole number"),
        ("pingpong_reverse", "sideways", 6, "not `sideways`"),
        ("\"x\": 2", "\"x\": 3", 2, "the part 2x2 at 3,0 lies outside"),
        ("\"to\": 1", "\"to\": 2", 6, "`nod` runs from 0 to 2"),
        ("{ \"w\": 2, \"h\": 2 }", "{ \"w\": 60000, \"h\": 60000 }", 4, "over the limit"),
        ("\"frames\"", "\"layers\"", 1, "a hash of `frames`"),
    ] {
        let error = load("art/hero.json", &JSON.replace(good, bad)).unwrap_err();
        assert!(error.message().contains(cause), "{error}");
        assert_eq!((error.file(), error.line()), (Some("art/hero.json"), Some(line)), "{error}");
    }
    assert!((0..JSON.len()).all(|length| load("art/hero.json", &JSON[..length]).is_err()));
}

#[test]
fn a_folder_sorts_its_frames_by_whole_words_and_numbers() {
    let names = ["walk_s_10", "walk_s_2", "walk_se_1", "walk_01_sw", "walk_sw0", "idle"];
    let frame =
        |(red, name)| (format!("hero/{name}.png"), png(&Image::from_fn(uvec2(1, 1), |_| Color::rgb(red, 0, 0))));
    let litter = ["hero/Thumbs.db", "hero/._idle.png", "notes/a.txt"].map(|path| (path.into(), Vec::new()));
    let mut assets = Assets::embedded((0..).zip(names).map(frame).chain(litter));
    let sheet = assets.sheet("hero").unwrap();
    let shown = |name, facing| -> Vec<i32> {
        sheet.animation(name, facing).unwrap().frames.iter().flat_map(|i| reds(&sheet.frames()[*i].image)).collect()
    };
    assert_eq!(shown("walk", Direction::Down), [1, 0]);
    assert_eq!(shown("walk", Direction::DownRight), [2]);
    assert_eq!(shown("walk", Direction::DownLeft), [4, 3]);
    assert_eq!(shown("idle", Direction::Up), [5]);
    assert_eq!(assets.sheet("hero/").unwrap(), sheet);
    assert_eq!(assets.sheet("notes").unwrap_err().to_string(), "notes: there are no images in this folder");
    assert!(assets.sheet("heroo").unwrap_err().message().contains("did you mean `hero`"));
}
