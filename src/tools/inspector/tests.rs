use super::*;
use crate::{
    App, Assets, Storage,
    geom::{uvec2, vec2},
    input::{Action, Button, Event, Key},
    scene::Camera,
    ui::Node,
};

/// A game with an inspector, driven as a window drives them.
struct Bench {
    run: Run<u32>,
    inspector: Inspector,
    window: UVec2,
}

/// Counts presses of Confirm, and draws a random number in each tick.
struct Yard(fn(&mut Context<u32>));

impl State<u32> for Yard {
    fn enter(&mut self, cx: &mut Context<u32>) -> Result<()> {
        self.0(cx);
        Ok(())
    }

    fn update(&mut self, cx: &mut Context<u32>) -> Result<()> {
        cx.game += u32::from(cx.input.pressed(Action::Confirm));
        cx.random.chance(0.5);
        Ok(())
    }
}

const YARN: &str = "title: Elder\n---\n<<declare $met = false>>\n<<declare $herbs = 2>>\n<<wait 1>>\nHello.\n===\n";

fn app(enter: fn(&mut Context<u32>)) -> App<u32> {
    App::new(Yard(enter)).assets(Assets::embedded([("dialogue/a.yarn", YARN.as_bytes())]))
}

impl Bench {
    fn open(enter: fn(&mut Context<u32>)) -> Self {
        let run = app(enter).start(0, Storage::memory());
        let mut bench = Self { run, inspector: Inspector::new(), window: uvec2(1152, 648) };
        bench.tap(Key::F12);
        bench
    }

    fn frame(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        let mut events = Vec::from_iter(events);
        self.inspector.sift(&mut events);
        events.into_iter().for_each(|event| self.run.send(event));
        (0..self.inspector.pace(1).unwrap_or(0)).for_each(|_| self.run.tick(None).unwrap());
        self.inspector.look(&mut self.run, self.window, Scaling::Whole, Sample::default()).unwrap();
        self
    }

    fn tap(&mut self, button: impl Into<Button>) -> &mut Self {
        let button = button.into();
        self.frame([Event::Press(button)]).frame([Event::Release(button)])
    }

    fn click_at(&mut self, pixel: Vec2) -> &mut Self {
        self.frame([Event::Point(Some(pixel))]).tap(Button::MouseLeft)
    }

    /// What the panel says, with the pixel of the window that each is at.
    fn words(&self) -> Vec<(String, Vec2)> {
        let (scene, to_window) = (&self.inspector.stack.context().scene, self.inspector.from_window.inverse());
        let widgets = scene.actor(scene.root()).descendants().filter_map(|id| Some((id, Node::of(scene, id)?)));
        let pixel = |id, area: &Rect| to_window.transform_point2(scene.actor(id).to_global(area.center()));
        widgets
            .flat_map(|(id, node)| node.words.iter().map(move |(text, area)| (text.clone(), pixel(id, area))))
            .collect()
    }

    #[track_caller]
    fn click(&mut self, label: &str) -> &mut Self {
        let words = self.words();
        self.click_at(words.iter().find(|it| it.0 == label).unwrap_or_else(|| panic!("no {label} in {words:?}")).1)
    }

    fn text(&self) -> String {
        Vec::from_iter(self.words().into_iter().map(|it| it.0)).join("|")
    }

    fn enter(&mut self, text: &str) -> &mut Self {
        assert!(self.inspector.typing().is_some_and(|input| input.text_field().is_some()));
        self.frame([Event::Text(text.into())]).tap(Key::Enter)
    }

    fn ticks(&self) -> u32 {
        self.run.replay.ticks().0
    }
}

#[test]
fn looking_changes_nothing_and_closing_leaves_nothing() {
    let mut bench = Bench::open(|cx| _ = cx.scene.spawn(Actor::circle(30.0)));
    for label in ["Shapes", "Walls", "Actors", "circle 30", "Flags", "Scripts", "AI", "Frame", "<", "States"] {
        bench.click(label);
    }
    assert!(bench.tap(Key::Enter).text().contains("Yard|"));
    let mut plain = app(|_| {}).start(0, Storage::memory());
    plain.send(Event::Press(Key::Enter.into()));
    (0..bench.ticks()).for_each(|_| plain.tick(None).unwrap());
    assert_eq!(bench.run.hash(), plain.hash());

    let work = bench.tap(Key::F12).inspector.context().widget_work();
    let mut events = vec![Event::Press(Key::F6.into()), Event::Press(Button::MouseLeft)];
    bench.frame([]).inspector.sift(&mut events);
    assert_eq!((events.len(), bench.text(), bench.inspector.context().widget_work()), (2, String::new(), work));
}

#[test]
fn input_made_in_a_pause_arrives_with_the_next_step() {
    let mut bench = Bench::open(|_| {});
    bench.frame([Event::Press(Key::ArrowLeft.into())]).tap(Key::F6);
    let before = bench.ticks();
    bench.frame([Event::Release(Key::ArrowLeft.into())]).tap(Key::Enter);
    assert_eq!((bench.ticks(), bench.inspector.pace(1)), (before, None));
    bench.click("Step");
    let cx = bench.run.stack.context();
    assert_eq!((bench.ticks(), cx.game, cx.input.held(Action::Left)), (before + 1, 1, false));
    assert_eq!(bench.tap(Key::F8).ticks(), before + 1 + 2 * FAST);
    assert_eq!(bench.tap(Key::F6).tap(Key::F12).inspector.pace(1), Some(1));
}

#[test]
fn edits_show_in_a_pause_and_replay() {
    let start = |cx: &mut Context<u32>| {
        cx.flags.set("name", "Ann");
        cx.flags.add_items("rope", 5);
        cx.flags.set_self_switch(&crate::flags::EventId::new("cave", "chest"), "opened", true);
    };
    let mut bench = Bench::open(start);
    bench.tap(Key::F6).click("Flags").click("met").click("cave/chest: opened");
    assert!(bench.click("herbs").enter("lots").text().contains("a number: lots_"));
    bench.tap(Key::Escape).click("herbs").enter("7.5").click("name").enter("<<Bo>>");
    bench.click("rope").enter("9").click("rope").enter("2").click("money").enter("300");
    assert!(bench.text().contains("300|money|2|rope"), "{}", bench.text());
    bench.click("Search").enter("brand_new").click("off").tap(Key::F6);

    let cx = bench.run.stack.context();
    let flags = &cx.flags;
    assert!(
        flags.switch("met")
            && flags.switch("brand_new")
            && !flags.self_switch(&flags.events().next().unwrap(), "opened")
    );
    assert_eq!((flags.number("herbs"), flags.string("name")), (7.5, "<<Bo>>"));
    assert_eq!((flags.item_count("rope"), flags.money(), cx.game), (2, 300, 0));
    let replay = ron::from_str(&bench.run.replay.to_text().unwrap()).unwrap();
    let mut again = app(start).start(0, Storage::memory());
    again.play(&replay, None, |_, _| Ok(())).unwrap();
    assert_eq!(again.hash(), bench.run.hash());
}

#[test]
fn a_click_selects_what_is_drawn_there_among_a_hundred_thousand() {
    let mut bench = Bench::open(|cx| {
        let camera = cx.scene.spawn(Actor::camera(Camera { position: vec2(1000.0, 0.0), ..Camera::default() }));
        let square = || Actor::rect(Vec2::splat(8.0)).at(vec2(1000.0, 0.0));
        cx.scene.spawn_under(camera, square().name("floor"));
        (0..100_000).for_each(|_| _ = cx.scene.spawn_under(camera, Actor::rect(Vec2::ONE)));
        cx.scene.spawn_under(camera, square().name("ghost").tangible(false));
        cx.scene.spawn_under(camera, square().name("unseen").visible(false));
    });
    bench.click("Actors");
    for name in ["ghost", "floor", "ghost"] {
        let text = bench.click_at(vec2(586.0, 334.0)).text();
        assert_eq!(bench.run.stack.context().scene.actor(bench.inspector.tree.selected).name(), Some(name));
        assert_eq!(text.matches(name).count(), 2, "in the tree and over its properties: {text}");
    }
    assert!(bench.inspector.context().scene.actor_count() < 200);
}

#[test]
fn scripts_say_where_they_are_and_what_they_wait_for() {
    let line = line!() + 1;
    let mut bench = Bench::open(|cx| _ = cx.script(async |s| s.talk("Elder").await));
    let text = bench.click("Scripts").text();
    let wanted = ["Elder", "dialogue/a.yarn:5", " ticks|waits for", &format!("foreground|inspector/tests.rs:{line}")];
    assert!(wanted.iter().all(|words| text.contains(words)), "{text}");
    (0..60).for_each(|_| _ = bench.frame([]));
    assert!(bench.text().contains("dialogue/a.yarn:6|at|the player"), "{}", bench.text());
}

#[test]
fn it_fits_any_window() {
    let mut bench = Bench::open(|cx| (0..50).for_each(|_| _ = cx.scene.spawn(Actor::circle(9.0))));
    bench.click("Shapes").click("Actors").click("circle 9");
    for (width, height) in [(0, 0), (1, 1), (30, 5000), (200, 150), (384, 216), (1921, 1081), (3840, 2160)] {
        bench.window = uvec2(width, height);
        let inspector = &bench.frame([]).frame([]).inspector;
        let scene = &inspector.stack.context().scene;
        let area = inspector.board.area(scene).unwrap();
        assert!(
            width < 200 || area.min.min_element() >= 0.0 && area.max.cmple(scene.size()).all(),
            "{width}: {area:?}"
        );
    }
    assert!(bench.click("Frame").text().contains("Draw calls"));
}

#[test]
fn a_zone_shows_its_boxes_and_walls_where_they_are() {
    let mut bench = Bench::open(|cx| {
        let mut png = std::io::Cursor::new(Vec::new());
        image::RgbaImage::from_pixel(10, 10, [255; 4].into()).write_to(&mut png, image::ImageFormat::Png).unwrap();
        let map = r#"<map width="99" height="99" tilewidth="16" tileheight="16"><objectgroup>
            <object name="bee" class="bee" x="800" y="800"/>
            <object class="solid" x="820" y="780" width="10" height="30"/></objectgroup></map>"#;
        let kinds = r#"(teams: {"a": ["a"]}, kinds: {"bee": (sheet: "bee.png", team: "a", health: 1)})"#;
        let texts = [("z.ron", r#"(map: "z.tmx", kinds: "k.ron")"#), ("z.tmx", map), ("k.ron", kinds)];
        let files =
            texts.map(|(path, text)| (path, Vec::from(text))).into_iter().chain([("bee.png", png.into_inner())]);
        let mut zone = crate::action::Zone::default();
        zone.open(&mut Assets::embedded(files), "z.ron", &Default::default(), 0).unwrap();
        let mut view = crate::action::ZoneView::spawn(&mut cx.scene, &zone, zone.find("bee").unwrap());
        cx.every(crate::Ticks(1), move |cx| view.show(&zone, &mut cx.scene, &mut cx.audio));
    });
    let marked = |bench: &mut Bench, color| {
        let scene = &bench.inspector.stack.context().scene;
        let Shape::Collage(marks) = scene.actor(bench.inspector.canvas).shape() else { return None };
        let pieces = marks.pieces.iter().filter(|piece| piece.color == color);
        pieces.map(|piece| Rect::new(Vec2::ZERO, Vec2::ONE).transformed(piece.transform)).reduce(Rect::union)
    };
    // The bee's feet are in the middle of the window, which has three pixels to each of the map's.
    let around = |corner: Vec2, size: Vec2| Some(Rect::new(vec2(576.0, 324.0) + corner * 3.0, size * 3.0).grown(1.0));
    assert_eq!(marked(bench.tap(Key::F1), overlays::GREEN), around(vec2(-5.0, -10.0), vec2(10.0, 10.0)));
    assert_eq!(marked(&mut bench, overlays::RED), None);
    assert_eq!(marked(bench.tap(Key::F2), overlays::RED), around(vec2(20.0, -20.0), vec2(10.0, 30.0)));
    bench.run.stack.push(Yard(|_| {}));
    assert_eq!(marked(bench.frame([]), overlays::RED), None, "a menu is left readable");
}
