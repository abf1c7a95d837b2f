//! Laying text out and drawing it.

use crate::picture::{RED, gpu, pixels, plain, shoot};
use proptest::prelude::*;
use std::cell::RefCell;
use tallgrass::{prelude::*, scene::Piece};

const SANS: &str = "dejavu/DejaVuSans.ttf";
const JAPANESE: &str = "vlgothic/VL-Gothic-Regular.ttf";

fn font_file(name: &str) -> Vec<u8> {
    let folder = std::env::var("TALLGRASS_FONTS").unwrap_or_else(|_| "/usr/share/fonts/truetype".into());
    std::fs::read(format!("{folder}/{name}")).unwrap_or_else(|_| {
        panic!("{folder}/{name} is missing: install fonts-dejavu-core and fonts-vlgothic, or set TALLGRASS_FONTS")
    })
}

/// With `sans`, which has Arabic, and `japanese`.
pub fn world_fonts() -> Fonts {
    let mut fonts = Fonts::default();
    fonts.add("sans", font_file(SANS), FontKind::Smooth).unwrap();
    fonts.add("japanese", font_file(JAPANESE), FontKind::Smooth).unwrap();
    fonts
}

fn in_font(font: &str) -> TextStyle {
    TextStyle { font: font.into(), ..Default::default() }
}

fn wrapped(font: &str, width: f32) -> TextStyle {
    TextStyle { width: Some(width), ..in_font(font) }
}

fn marked(fonts: &mut Fonts, source: &str, style: &TextStyle) -> Text {
    fonts.layout_markup(&Markup::parse(source).unwrap(), style).unwrap()
}

pub fn pieces(shape: impl Into<Shape>) -> Vec<Piece> {
    let Shape::Collage(collage) = shape.into() else { panic!("a text is a collage") };
    collage.pieces
}

fn area(piece: &Piece) -> Rect {
    Rect::new(piece.transform.translation, piece.image.size().as_vec2())
}

fn ink(shape: impl Into<Shape>) -> Rect {
    pieces(shape).iter().map(area).reduce(Rect::union).unwrap()
}

/// All that decides the picture.
fn look(shape: impl Into<Shape>) -> Vec<(Rect, Color, Vec<u8>)> {
    pieces(shape).iter().map(|piece| (area(piece), piece.color, piece.image.to_rgba())).collect()
}

fn drawn(text: Text) -> Image {
    let mut scene = Scene::new(text.size() + 8.0);
    scene.spawn(Actor::new(Shape::Fill).color(Color::BLACK));
    scene.spawn(Actor::new(text).at(Vec2::splat(4.0)));
    shoot(&mut scene)
}

#[test]
fn text_wraps_at_words_and_pages_by_lines() {
    let text = Fonts::default().layout("Mind the tall grass", &wrapped("", 40.0));
    assert_eq!(text.lines().collect::<Vec<_>>(), ["Mind", "the tall", "grass"]);
    assert_eq!(text.size(), vec2(40.0, 42.0));
    let pages = text.pages(2);
    assert_eq!(pages.iter().map(Text::as_str).collect::<Vec<_>>(), ["Mind the tall ", "grass"]);
    assert_eq!(look(pages[1].clone()), look(Fonts::default().layout("grass", &wrapped("", 40.0))));
    assert_eq!(Fonts::default().layout("", &wrapped("", 40.0)).size(), vec2(40.0, 14.0));
}

#[test]
fn a_page_break_ends_a_page_and_leaves_no_blank_line_or_page() {
    let mut fonts = Fonts::default();
    for source in ["one[page/]two", "one[page/]\ntwo", "one\r\n[page/]\r\ntwo\n", "[page/]one [page/] two[page/]"] {
        let pages = marked(&mut fonts, source, &TextStyle::default()).pages(4);
        let firsts: Vec<_> = pages.iter().map(|page| page.lines().next().unwrap()).collect();
        assert_eq!(firsts, ["one", "two"], "{source:?}");
    }
}

#[test]
fn larger_letters_leave_room_for_fewer_lines() {
    let text = marked(&mut Fonts::default(), "a\n[size=+16]b[/size]\nc\nd", &TextStyle::default());
    assert_eq!(text.pages(4).iter().map(|page| page.lines().len()).collect::<Vec<_>>(), [3, 1]);
    assert_eq!(
        pieces(text.clone())[1].image.size(),
        pieces(Fonts::default().layout("b", &in_font("")))[0].image.size() * 2
    );
}

#[test]
fn the_built_in_font_is_crisp_and_others_are_smooth() {
    let is_gray = |(_, color): (UVec2, Color)| color != Color::WHITE && color != Color::BLACK;
    let mut fonts = world_fonts();
    for size in [16.0, 23.0, 32.0] {
        let style = TextStyle { size, align: TextAlign::Center, ..wrapped("", 201.0) };
        let picture = drawn(marked(&mut fonts, "Quiz [i]éñ[/i] [b]42[/b]!", &style));
        assert!(pixels(&picture).any(|(_, color)| color == Color::WHITE) && !pixels(&picture).any(is_gray));
    }
    assert!(pixels(&drawn(fonts.layout("Quiz", &in_font("sans")))).any(is_gray));
}

#[test]
fn pasted_text_has_no_missing_glyph_in_the_built_in_font() {
    let (mut fonts, style) = (Fonts::default(), TextStyle::default());
    let pasted = fonts.layout("“It’s ‘ﬁne’ – wait—no…”\u{202f}cafe\u{301}\u{ad}™\r\n\u{feff}ok", &style);
    assert_eq!(look(pasted), look(fonts.layout("\"It's 'fine' - wait--no...\" caféTM\nok", &style)));

    let missing = look(fonts.layout("あ", &style));
    assert_eq!(missing.len(), 1, "a missing letter shows as a box");
    // Everything that Windows-1252 adds to ASCII.
    for letter in "€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ".chars().chain('\u{a0}'..='ÿ')
    {
        assert_ne!(look(fonts.layout(&letter.to_string(), &style)), missing, "{letter}");
    }
    // A font that has the marks keeps them.
    assert_eq!(pieces(world_fonts().layout("…", &in_font("sans"))).len(), 1);
}

#[test]
fn a_letter_that_a_font_lacks_comes_from_another() {
    let mut fonts = world_fonts();
    let mixed = pieces(fonts.layout("a語", &TextStyle::default()));
    assert_eq!(mixed[0].image, pieces(fonts.layout("a", &TextStyle::default()))[0].image);
    assert_eq!(mixed[1].image, pieces(fonts.layout("語", &in_font("japanese")))[0].image);
}

#[test]
fn letters_are_kerned_and_joined() {
    let mut fonts = world_fonts();
    let mut width = |text| fonts.layout(text, &TextStyle { size: 64.0, ..in_font("sans") }).size().x;
    assert!(width("AV") < width("A") + width("V") - 2.0);
    // Three of the same Arabic letter take three forms: initial, medial and final.
    let word = pieces(fonts.layout("ههه", &in_font("sans")));
    let sizes: Vec<_> = word.iter().map(|piece| piece.image.size()).collect();
    assert!(sizes[0] != sizes[1] && sizes[1] != sizes[2] && sizes[0] != sizes[2], "{sizes:?}");
}

#[test]
fn arabic_starts_at_the_right_and_its_numbers_run_left_to_right() {
    let text = world_fonts().layout("عدد 12", &wrapped("sans", 200.0));
    assert!(ink(text.frame(1, Ticks(0))).min.x > 185.0);
    let (to_one, all) = (text.frame("عدد 1".len(), Ticks(0)), text.frame(usize::MAX, Ticks(0)));
    assert_eq!(ink(to_one).min.x, ink(all).min.x, "the 1 is leftmost");
}

#[test]
fn lines_align_within_the_width() {
    let mut fonts = Fonts::default();
    let mut inked = |align| ink(fonts.layout("HH\nHH", &TextStyle { align, ..wrapped("", 100.0) }));
    assert_eq!(inked(TextAlign::Start).min.x, 0.0);
    assert!((inked(TextAlign::Center).center().x - 50.0).abs() <= 1.0);
    assert!((inked(TextAlign::End).max.x - 100.0).abs() <= 1.0);
}

#[test]
fn japanese_wraps_inside_the_box_and_no_line_starts_with_a_stop() {
    let mut fonts = world_fonts();
    for width in (48..200).step_by(8) {
        let text = fonts.layout(
            "草むらには、小さな生き物がいます。気をつけて、ゆっくり歩こう。",
            &wrapped("japanese", width as f32),
        );
        assert!(text.lines().len() > 2 && text.lines().all(|line| !line.starts_with(['。', '、'])), "{width}");
        assert!(ink(text).max.x <= width as f32 + 1.0);
    }
}

#[test]
fn a_word_longer_than_the_line_is_cut() {
    let text = Fonts::default().layout("Aaaaaaaaaaaaaaaaaaaaah", &wrapped("", 50.0));
    assert!(text.lines().len() > 1 && ink(text).max.x <= 50.0);
}

#[test]
fn a_word_that_does_not_fit_is_typed_on_the_next_line_from_its_first_letter() {
    let text = Fonts::default().layout("A long adventure", &wrapped("", 70.0));
    let whole = look(text.clone());
    for typed in 0..=text.as_str().len() {
        let so_far = look(text.frame(typed, Ticks(0)));
        assert_eq!(so_far, whole[..text.as_str()[..typed].replace(' ', "").len()]);
    }
    assert!(whole[5].0.min.y > 14.0);
}

#[test]
fn an_outline_surrounds_every_letter_and_a_shadow_lies_behind() {
    let mut fonts = Fonts::default();
    let bare = drawn(fonts.layout("Hi, gj", &TextStyle::default()));
    let is_letter = |at: UVec2, x: i32, y: i32| bare.pixel(at.wrapping_add_signed(ivec2(x, y))) == Color::WHITE;
    let expect = |is_edge: bool, at| {
        if is_letter(at, 0, 0) {
            Color::WHITE
        } else if is_edge {
            RED
        } else {
            Color::BLACK
        }
    };

    let outlined = drawn(fonts.layout("Hi, gj", &TextStyle { outline: Some(RED), ..Default::default() }));
    crate::picture::assert_picture(&outlined, |at| expect((0..9).any(|n| is_letter(at, n % 3 - 1, n / 3 - 1)), at));
    let shadowed = drawn(fonts.layout("Hi, gj", &TextStyle { shadow: Some(RED), ..Default::default() }));
    crate::picture::assert_picture(&shadowed, |at| expect(is_letter(at, -1, -1), at));
}

#[test]
fn the_innermost_colour_wins_and_the_outer_one_returns() {
    let mut fonts = Fonts::default();
    fonts.add_color("danger", RED);
    let text = marked(&mut fonts, "…[color=danger]b[color=#0000ff]c[/color]d[/color][unknown]e", &TextStyle::default());
    let colors: Vec<_> = pieces(text).iter().map(|piece| piece.color).collect();
    assert_eq!(colors[2..], [Color::WHITE, RED, Color::rgb(0, 0, 255), RED, Color::WHITE]);
}

#[test]
fn bold_uses_the_bold_file_or_else_thickens() {
    let mut fonts = world_fonts();
    let thin = fonts.layout("ll", &TextStyle::default()).size().x;
    assert_eq!(marked(&mut fonts, "[b]ll", &TextStyle::default()).size().x, thin + 2.0);
    let widths: Vec<_> =
        pieces(marked(&mut fonts, "H[b]H[/b]H", &in_font(""))).iter().map(|it| it.image.size().x).collect();
    assert_eq!(widths, [5, 6, 5]);

    for name in ["sans", "heavy"] {
        fonts.add(name, font_file("dejavu/DejaVuSans-Bold.ttf"), FontKind::Smooth).unwrap();
    }
    let bold = look(marked(&mut fonts, "[b]Go", &in_font("sans")));
    assert_eq!(bold, look(marked(&mut fonts, "[font=heavy]Go", &in_font("sans"))));
    assert_ne!(bold, look(fonts.layout("Go", &in_font("sans"))));
}

#[test]
fn an_icon_takes_its_width_and_keeps_its_colours() {
    let (mut fonts, style) = (Fonts::default(), TextStyle { color: RED, ..Default::default() });
    let (small, large) = (plain(uvec2(16, 16), Color::WHITE), plain(uvec2(32, 32), Color::WHITE));
    fonts.add_icon("herb", small.clone());
    fonts.add_icon("tree", large);
    let text = marked(&mut fonts, "a [icon=herb/] b", &style);
    assert_eq!(text.size(), fonts.layout("a  b", &style).size() + vec2(16.0, 0.0));
    let icon = pieces(text).into_iter().find(|piece| piece.image == small).unwrap();
    assert_eq!((icon.color, area(&icon).center().y), (Color::WHITE, 7.0));
    let beside_large = pieces(marked(&mut fonts, "[icon=herb/]H[size=32]H", &style));
    assert!((area(&beside_large[0]).center().y - area(&beside_large[1]).center().y).abs() <= 1.0);
    let tall = marked(&mut fonts, "a[icon=tree/]", &style);
    assert_eq!((tall.size().y, ink(tall).min.y), (32.0, 0.0));
}

#[test]
fn only_waving_and_shaking_letters_move_and_by_whole_pixels() {
    let text = marked(&mut Fonts::default(), "a[wave]b[/wave][shake]c", &TextStyle::default());
    let home = pieces(text.clone());
    let moves = |letter: usize| -> Vec<Vec2> {
        let at = |tick| pieces(text.frame(usize::MAX, Ticks(tick)))[letter].transform.translation;
        (0..60).map(|tick| at(tick) - home[letter].transform.translation).collect()
    };
    assert!(moves(0).iter().all(|&shift| shift == Vec2::ZERO));
    assert_eq!(Rect::around(moves(1)), Some(Rect { min: vec2(0.0, -2.0), max: vec2(0.0, 2.0) }));
    assert_eq!(Rect::around(moves(2)), Some(Rect::default().grown(1.0)));
    assert!(moves(1).iter().all(|shift| shift.round() == *shift));
}

#[test]
fn a_plain_string_is_never_markup() {
    assert_eq!(pieces(Fonts::default().layout("[b]{0}", &TextStyle::default())).len(), 6);
}

#[test]
fn mistakes_name_their_cause() {
    let mut fonts = world_fonts();
    let many: String = (0..1100).map(|n| format!("[color=#{n:06}]x[/]")).collect();
    for (source, message) in [
        ("[color=yelow]x", "there is no colour `yelow`; did you mean `yellow`?"),
        ("[color=#12]x", "`#12` is not a colour"),
        ("[font=Sans]x", "there is no font `Sans`"),
        ("[icon=herb/]", "there is no icon `herb`"),
        ("[size=big]x", "`big` is not a value that `[size]` can take"),
        ("[size]x", "`[size]` needs a value"),
        (&many, "at most 1024 different looks"),
    ] {
        let error = fonts.layout_markup(&Markup::parse(source).unwrap(), &TextStyle::default()).unwrap_err();
        assert!(error.message().contains(message), "{error}");
    }
    for bytes in [Vec::new(), b"wOF2 and so on".to_vec(), font_file(SANS)[..2000].to_vec()] {
        assert!(fonts.add("bad", bytes, FontKind::Smooth).unwrap_err().message().contains("`bad` is not a TTF"));
    }
    assert_eq!(look(fonts.layout("x", &in_font("bad"))), look(fonts.layout("x", &TextStyle::default())));
}

#[test]
fn a_style_reads_from_a_file_with_fields_left_out() {
    let mut assets = Assets::embedded([("style.ron", br##"(size: 32, shadow: "#000000", align: Center)"##.as_slice())]);
    let style = TextStyle { size: 32.0, shadow: Some(Color::BLACK), align: TextAlign::Center, ..Default::default() };
    assert_eq!(assets.ron::<TextStyle>("style.ron"), Ok(style));
}

#[test]
fn more_glyphs_than_the_atlas_holds_are_all_drawn_in_level_memory() {
    let (mut fonts, mut gpu) = (world_fonts(), gpu());
    let mut scene = Scene::new(vec2(256.0, 256.0));
    let label = scene.spawn(Actor::group());
    let mut show = |fonts: &mut Fonts, letters: &str, size: f32| {
        // All in one place, so that the screen can be small.
        let style = TextStyle { size, line_height: Some(0.0), ..wrapped("sans", 1.0) };
        let text = fonts.layout(letters, &style);
        let area: u32 = pieces(text.clone()).iter().map(|piece| piece.image.size().element_product()).sum();
        scene.actor_mut(label).set_shape(text).set_position(vec2(0.0, 100.0));
        scene.update().unwrap();
        (gpu.screenshot(&mut scene).unwrap().to_rgba(), area, gpu.stats())
    };
    let (first, ..) = show(&mut fonts, "MW", 100.0);
    let (mut total, mut most_pages, mut size) = (0, 0, 400.0);
    while total < 4 * 2048 * 2048 {
        let (_, area, stats) = show(&mut fonts, "MWQO@%GD", size);
        assert_eq!(stats.quads, 8);
        (total, most_pages, size) = (total + area, most_pages.max(stats.pages), size + 1.0);
    }
    assert!(most_pages <= 2, "four pages' worth of glyphs took {most_pages}");
    assert!(show(&mut fonts, "MW", 100.0).0 == first);
}

fn any_style() -> impl Strategy<Value = TextStyle> {
    let font = prop::sample::select(&["", "sans", "japanese"][..]);
    let align = prop::sample::select(&[TextAlign::Start, TextAlign::Center, TextAlign::End][..]);
    let (width, line_height) = (prop::option::of(0..300u16), prop::option::of(5..40u16));
    (font, prop::sample::select(&[10.0, 13.0, 16.0, 32.0][..]), align, width, line_height).prop_map(
        |(font, size, align, width, line_height)| TextStyle {
            size,
            align,
            width: width.map(f32::from),
            line_height: line_height.map(f32::from),
            ..in_font(font)
        },
    )
}

#[test]
fn a_label_looks_the_same_alone_as_at_the_top_of_a_paragraph() {
    let fonts = RefCell::new(world_fonts());
    proptest!(crate::seeded(400), |(label in "([ -~]|AV|fi|11| ){0,12}[!-~] ?", style in any_style())| {
        let alone = fonts.borrow_mut().layout(&label, &style);
        let above = fonts.borrow_mut().layout(&format!("{label}\n"), &style);
        prop_assert_eq!(alone.size() + vec2(0.0, alone.line_height()), above.size());
        prop_assert!(look(alone) == look(above));
    });
}

#[test]
fn any_text_pages_without_losing_a_letter() {
    let mut fonts = world_fonts();
    fonts.add_icon("x", plain(uvec2(9, 9), RED));
    let fonts = RefCell::new(fonts);
    let bit = r"[a-z ]{1,6}|\n|\r\n|\t|\x00|…|—|語。|مرحبا|\u{301}|\u{202e}|\u{fffc}|\u{2028}|👍|\[(b|i|size=24|icon=x/|page/|/)\]";
    proptest!(crate::seeded(400), |(bits in prop::collection::vec(bit, 0..12), style in any_style(), lines in 0..4usize)| {
        let text = marked(&mut fonts.borrow_mut(), &bits.concat(), &style);
        let pages = text.pages(lines);
        let letters = |text: &str| text.split_whitespace().collect::<String>();
        prop_assert_eq!(letters(&pages.iter().map(Text::as_str).collect::<String>()), letters(text.as_str()));
        prop_assert_eq!(pages.into_iter().map(|page| pieces(page).len()).sum::<usize>(), pieces(text).len());
    });
}

#[test]
fn absurd_styles_give_a_usable_shape() {
    let (mut fonts, mut scene) = (Fonts::default(), Scene::default());
    for number in [f32::NAN, f32::INFINITY, -5.0, 0.0, 1e30] {
        let style = TextStyle { size: number, width: Some(number), line_height: Some(number), ..Default::default() };
        scene.spawn(Actor::new(fonts.layout("a b\n.", &style)));
        assert_eq!(scene.update(), Ok(()));
    }
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn a_font_with_a_damaged_header_is_refused_or_usable(faults in prop::collection::vec((0..400usize, any::<u8>()), 6)) {
        let mut bytes = m5x7::BYTES.to_vec();
        faults.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        let (mut fonts, mut scene) = (Fonts::default(), Scene::default());
        if fonts.add("worn", bytes, FontKind::Smooth).is_ok() {
            for text in ["Hello", "Héllo\nthere"] {
                scene.spawn(Actor::new(fonts.layout(text, &in_font("worn"))));
            }
            prop_assert_eq!(scene.update(), Ok(()));
        }
    }
}
