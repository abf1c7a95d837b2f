use super::{bounds, showing};
use crate::picture::{BLUE, GREEN, RED, assert_picture, shoot};
use tallgrass::{
    prelude::*,
    ui::{Frame, Theme},
};

const PANEL: &[u8] = include_bytes!("../../../examples/monsters/assets/ui/panel.png");

fn load(source: &str) -> Result<Theme> {
    Assets::embedded([("ui/theme.ron", source.as_bytes().to_vec()), ("ui/panel.png", PANEL.to_vec())])
        .theme("ui/theme.ron")
}

#[test]
fn a_file_changes_only_what_it_names() {
    let theme = load("\u{feff}Theme(\r\n  accent: \"#ff0000\",\r\n  padding: (3, 4),\r\n)").unwrap();
    assert_eq!((theme.accent, theme.padding, theme.dim), (RED, vec2(3.0, 4.0), Theme::default().dim));
}

#[test]
fn a_bad_file_names_itself_and_the_cause() {
    for (source, cause) in [
        ("(\nacent: \"#ff0000\")", "ui/theme.ron:2"),
        ("(margin: -1)", "ui/theme.ron:1"),
        ("(cursor: \"panle.png\")", "did you mean `panel.png`?\n  used by ui/theme.ron"),
        ("(panel: NinePatch(image: \"panel.png\", border: 12))", "ui/theme.ron: a border of 12 leaves no middle"),
    ] {
        let error = load(source).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_new_theme_skins_what_is_on_screen() {
    let (mut play, panel) = showing(|cx| cx.show(Panel::new().width(20.0).height(20.0).at(Vec2::ZERO)));
    play.context_mut().theme = load("(panel: Flat(fill: \"#ff0000\", edge: \"#00ff00\"), padding: (20, 2))").unwrap();
    let picture = play.wait(Ticks(1)).screenshot();
    assert_eq!([0, 1, 2].map(|x| picture.pixel(uvec2(x, 10))), [GREEN, GREEN, RED]);
    assert_eq!((picture.pixel(UVec2::ZERO), bounds(&play, panel).size().x), (Color::BLACK, 40.0));
}

#[test]
fn a_nine_patch_keeps_its_corners_and_stretches_the_rest() {
    let paint = |at: UVec2, size: UVec2| {
        [RED, GREEN, BLUE][at.min(size - 1 - at).cmplt(UVec2::splat(2)).bitmask().count_ones() as usize]
    };
    let frame = Frame::nine_patch(&Image::from_fn(uvec2(5, 5), |at| paint(at, uvec2(5, 5))), 2).unwrap();
    let mut scene = Scene::new(vec2(31.0, 12.0));
    scene.spawn(Actor::new(frame.stretched(scene.size())));
    assert_picture(&shoot(&mut scene), |at| paint(at, uvec2(31, 12)));
}

#[test]
fn each_response_plays_its_sound() {
    let blip = include_bytes!("../../../examples/widgets/assets/sounds/cursor.wav").as_slice();
    let theme = br#"(sounds: (cursor: "move.wav", confirm: "yes.wav", cancel: "no.wav", refuse: "buzz.wav"))"#;
    let files = ["ui/move.wav", "ui/yes.wav", "ui/no.wav", "ui/buzz.wav"].map(|name| (name, blip));
    let (mut play, _) = showing(|cx| {
        cx.assets = Assets::embedded(files.into_iter().chain([("ui/theme.ron", theme.as_slice())]));
        cx.theme = cx.assets.theme("ui/theme.ron").unwrap();
        cx.show(Menu::new([MenuItem::new("A", 1), MenuItem::new("B", 2).enabled(false)]).on_cancel(0))
    });
    play.choose("A").press(Action::Left).choose("B").press(Action::Cancel);
    assert_eq!(play.take_sounds(), ["ui/yes.wav", "ui/move.wav", "ui/buzz.wav", "ui/no.wav"]);
    assert!(load(r#"(sounds: (cursor: "none.wav"))"#).is_err());
}

#[test]
fn a_panel_may_have_a_frame_of_its_own() {
    let panel = Panel::framed(Frame::flat(RED, GREEN));
    let (mut play, _) = showing(|cx| cx.show(panel.width(20.0).height(20.0).at(Vec2::ZERO)));
    let picture = play.screenshot();
    assert_eq!([0, 2].map(|x| picture.pixel(uvec2(x, 10))), [GREEN, RED]);
}
