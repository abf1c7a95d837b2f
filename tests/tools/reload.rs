use crate::games::{files, game, map, yarn};
use tallgrass::{Animation, prelude::*, save::Saves, testing::Playtest};

const SCRIPT: &str = "dialogue/story.yarn";
const ROOM: [&str; 2] = ["@...e", "....."];

fn inn() -> Playtest<u32> {
    let maps = [map(&ROOM, &["e; script=Talk"]), map(&["@"], &[])];
    Playtest::new(game(&maps, &yarn(&["Talk: <<give_item rope>> | First. | Second."])))
}

fn picture(size: u32, color: Color) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    let pixels = image::RgbaImage::from_pixel(size, size, [color.r, color.g, color.b, color.a].into());
    pixels.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn an_edited_map_appears_round_the_hero_who_keeps_everything() {
    let mut play = inn();
    play.talk_to("e").finish_dialogue().context_mut().game = 7;
    let before = (play.hero_cell(), play.context().flags.clone(), play.scene().actor_count());
    play.edit_file("maps/a.tmx", map(&["@...e", ".#..."], &["e; script=Talk"])).unwrap();
    assert!(!play.context().field().unwrap().terrain.is_open(ivec2(1, 1)));
    assert_eq!((play.hero_cell(), play.context().flags.clone(), play.scene().actor_count()), before);
    assert_eq!((*play.game(), play.walk_to("start").hero_cell()), (7, IVec2::ZERO));
}

#[test]
fn the_line_on_screen_changes_and_nothing_runs_twice() {
    let mut play = inn();
    assert!(play.talk_to("e").wait(secs(1.0)).sees("First."));
    play.edit_file(SCRIPT, yarn(&["Talk: <<give_item rope>> | Better. | Second."])).unwrap();
    assert!(play.wait(Ticks(1)).sees("Better.") && !play.sees("First."), "{:?}", play.texts());
    assert!(play.wait(secs(1.0)).press(Action::Confirm).wait(Ticks(2)).sees("Second."));
    assert_eq!((play.finish_dialogue().context().flags.item_count("rope"), play.states().len()), (1, 1));
}

#[test]
fn a_broken_or_half_written_file_leaves_the_last_good_version_in_use() {
    let whole = map(&["@e"], &[]);
    for (path, contents, words) in [
        (SCRIPT, "".into(), "empty"),
        (SCRIPT, "title: Talk\n---\n<<if true>>\n".into(), "story.yarn"),
        (SCRIPT, yarn(&["Tlak: Hello."]), "there is no node `Talk`"),
        (SCRIPT, yarn(&["Talk: <<give_itme rope>>"]), "give_item"),
        ("maps/a.tmx", whole[..whole.len() / 2].into(), "a.tmx"),
        ("maps/b.tmx", map(&["@e"], &["e; scrip=Talk; when=true"]), "script"),
        ("tile.png", "\u{89}PNG".into(), "tile.png"),
        ("lang/fr/game.ftl", "broken {".into(), "game.ftl"),
    ] {
        let mut play = inn();
        let error = play.edit_file(path, contents).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        assert!(play.talk_to("e").wait(Ticks(2)).sees("First."), "{path}");
        assert!(play.context_mut().assets.map("maps/b.tmx").is_ok());
    }
}

#[test]
fn an_edit_that_needs_another_is_taken_in_with_it() {
    let mut play = inn();
    assert!(play.edit_file("maps/a.tmx", map(&ROOM, &["e; script=New"])).is_err());
    play.edit_file("dialogue/new.yarn", yarn(&["New: Fresh."])).unwrap();
    assert!(play.talk_to("e").wait(Ticks(2)).sees("Fresh."));
}

#[test]
fn a_map_that_is_edited_under_a_menu_changes_when_that_closes() {
    struct Pause;
    impl State<u32> for Pause {}
    let mut play = inn();
    play.context_mut().push(Pause);
    play.wait(Ticks(1)).edit_file("maps/a.tmx", map(&["@#"], &[])).unwrap();
    assert_eq!(play.wait(Ticks(2)).top(), "Pause");
    play.context_mut().pop();
    assert!(!play.wait(Ticks(2)).context().field().unwrap().terrain.is_open(ivec2(1, 0)));
}

#[test]
fn themes_translations_and_tables_follow() {
    let more =
        [("theme.ron", "Theme(message_lines: 1)"), ("lang/en/game.ftl", "hello = Hello"), ("tables/all.ron", "()")];
    let all = files(&[map(&ROOM, &[])], "").into_iter().chain(more.map(|(path, text)| (path.into(), text.into())));
    let mut play = Playtest::new(App::<u32>::new(Overworld::new("a")).assets(Assets::embedded(all)).theme("theme.ron"));
    play.context_mut().set_tables(tallgrass::rpg::tables::Tables::default());
    play.edit_file("theme.ron", "Theme(message_lines: 2)").unwrap();
    play.edit_file("lang/en/game.ftl", "hello = Hi").unwrap();
    play.edit_file("tables/all.ron", r#"(items: {"rope": (name: "Rope", price: 3)})"#).unwrap();
    assert!(play.edit_file("tables/all.ron", r#"(items: {"rope": (prise: 4)})"#).is_err());
    let error = play.edit_file("tables/all.ron", r#"(items: {"rope": (price: 5, icon: "tiel.png")})"#).unwrap_err();
    assert!(error.to_string().ends_with("did you mean `tile.png`?\n  used by tables/all.ron:1"), "{error}");
    let cx = play.context();
    assert_eq!((cx.theme.message_lines, &*cx.translation.text("hello")), (2, "Hi"));
    assert_eq!(cx.tables().items.get("rope").unwrap().price, 3);
}

/// Shows a picture, a frame of a sheet made in Rust, a colour-keyed one from a file, and a square with a shader.
#[derive(Default)]
struct Gallery;

impl State<u32> for Gallery {
    fn enter(&mut self, cx: &mut Context<u32>) -> Result<()> {
        let image = cx.assets.image("a.png")?;
        let cut = Sheet::grid(&image, uvec2(2, 2))?.with_animations([Animation::new("idle", 0..2)])?;
        cx.scene.spawn(Actor::sprite(image));
        cx.scene.spawn(Actor::animated(&cut).at(vec2(10.0, 0.0)));
        cx.scene.spawn(Actor::animated(&cx.assets.sheet("a.ini")?).at(vec2(20.0, 0.0)));
        let effect = cx.assets.shader("a.wgsl")?.with([0.0; 4]);
        cx.scene.spawn(Actor::rect(vec2(4.0, 4.0)).at(vec2(30.0, 0.0)).effect(effect));
        cx.game = cx.assets.ron("count.ron")?;
        Ok(())
    }
}

fn shader(color: &str) -> String {
    format!("fn effect(pixel: Pixel) -> vec4f {{\n return vec4f({color}, 1);\n}}")
}

fn gallery() -> App<u32> {
    let ini = "[cfg]\nWidth=2\nHeight=2\nColorKey=#ff00ff";
    let texts = [("a.ini", ini.into()), ("a.wgsl", shader("1, 0, 0")), ("count.ron", "1".into())];
    let files = texts.map(|(path, text): (_, String)| (path, text.into_bytes()));
    App::new(Gallery).assets(Assets::embedded(files.into_iter().chain([("a.png", picture(4, Color::rgb(255, 0, 0)))])))
}

#[test]
fn pictures_sheets_and_shaders_change_in_any_state() {
    let mut play = Playtest::new(gallery());
    let colors = |play: &mut Playtest<u32>| {
        let screen = play.wait(Ticks(1)).screenshot();
        [0, 10, 20, 30].map(|x| screen.pixel(uvec2(x, 0)))
    };
    assert_eq!(colors(&mut play), [Color::rgb(255, 0, 0); 4]);
    for (color, wgsl) in [(Color::rgb(0, 255, 0), "0, 1, 0"), (Color::rgb(0, 0, 255), "0, 0, 1")] {
        play.edit_file("a.png", picture(4, color)).unwrap();
        play.edit_file("a.wgsl", shader(wgsl)).unwrap();
        assert_eq!(colors(&mut play), [color; 4]);
    }
    assert_eq!(play.edit_file("a.wgsl", shader("0, oops")).unwrap_err().line(), Some(2));
    assert_eq!(colors(&mut play), [Color::rgb(0, 0, 255); 4]);
}

#[test]
fn a_state_of_the_games_own_is_opened_again_as_a_save_would_open_it() {
    struct Counter;
    impl State<u32> for Counter {
        fn enter(&mut self, cx: &mut Context<u32>) -> Result<()> {
            let step: u32 = cx.assets.ron("count.ron")?;
            cx.show(Label::new(format!("{} by {step}", cx.game)));
            Ok(())
        }
    }
    let assets = Assets::embedded([("count.ron", b"1".as_slice())]);
    let mut play = Playtest::new(App::new(Counter).assets(assets).saves(Saves::resuming(|| Counter)));
    play.context_mut().game = 5;
    play.edit_file("count.ron", "2").unwrap();
    assert_eq!(play.wait(Ticks(1)).texts(), ["5 by 2"]);
    assert!(play.edit_file("count.ron", "\"two\"").is_err());
    assert_eq!(play.wait(Ticks(1)).texts(), ["5 by 2"]);
}

#[test]
fn music_that_is_edited_goes_on_in_its_new_form() {
    let wave = |level: i16| {
        let format = [16, 0x1_0001, 48_000, 96_000, 0x10_0002].map(u32::to_le_bytes).concat();
        let samples = level.to_le_bytes().repeat(48_000);
        let (size, whole) = (96_000_u32.to_le_bytes(), 96_036_u32.to_le_bytes());
        [&b"RIFF"[..], &whole, b"WAVEfmt ", &format, b"data", &size, &samples].concat()
    };
    struct Silent;
    impl State for Silent {}
    let mut play = Playtest::new(App::new(Silent).assets(Assets::embedded([("a.wav", wave(8000))])));
    play.context_mut().audio.music("a.wav");
    let before = play.listen(secs(0.3)).last().unwrap().x;
    play.edit_file("a.wav", wave(-8000)).unwrap();
    let after = play.listen(secs(0.3)).last().unwrap().x;
    assert!(before > 0.1 && (before + after).abs() < 0.01, "{before} then {after}");
}
