use crate::games::{game, map, yarn};
use tallgrass::{
    Replay,
    flags::EventId,
    prelude::*,
    testing::Playtest,
    tools::{Finding, Monkey, Outing},
};

const MINUTE: f32 = 60.0;

/// Three rooms in a row. The last has `e`, who runs the node `End`.
fn house(end: &str) -> App<u32> {
    let maps = [
        map(&["@..c....", "......d."], &["chest; script=Chest", "door; to=b"]),
        map(&["b@..#...", "......d."], &["back; to=a", "door; to=c"]),
        map(&["b@....e.", "....#w#."], &["back; to=b", "e; script=End", "well"]),
    ];
    game(&maps, &yarn(&["Chest: Empty.", &format!("End: {end}")]))
}

fn outing(game: impl Fn() -> App<u32>, minutes: f32) -> Outing {
    Monkey::new(game).seed(3).play(secs(minutes * MINUTE)).unwrap()
}

fn only_finding(game: impl Fn() -> App<u32>) -> Finding {
    let mut outing = outing(game, 10.0);
    assert_eq!(outing.findings.len(), 1, "{outing}");
    outing.findings.remove(0)
}

fn failure_of(game: App<u32>, replay: &Replay) -> String {
    let play = std::panic::AssertUnwindSafe(|| drop(Playtest::replaying(game, replay)));
    std::panic::catch_unwind(play).unwrap_err().downcast::<String>().map(|text| *text).unwrap_or_default()
}

#[test]
fn a_sound_game_is_played_through_with_nothing_to_report() {
    let game = || house("Well? | -> Yes |     Good. | -> No |     Oh.");
    let outing = outing(game, 3.0);
    assert_eq!((outing.to_string(), outing.replay.ticks()), (String::new(), secs(3.0 * MINUTE)));
    assert_eq!(Playtest::replaying(game(), &outing.replay).hash(), outing.hash);
    assert!(ron::to_string(&outing.replay).unwrap().contains("Load(Auto)"));
}

#[test]
fn the_seed_decides_the_run() {
    let replay = |seed| Monkey::new(|| house("Hello.")).seed(seed).play(secs(30.0)).unwrap().replay;
    assert!(replay(1) == replay(1) && replay(1) != replay(2));
}

#[test]
fn it_lists_what_it_never_reached() {
    let maps = [map(&["@e#g"], &["e; script=Talk", "ghost; script=Ghost"]), map(&["@"], &[])];
    let script = yarn(&["Talk: Hi. | -> Seen | -> Hidden <<if false>> |     Never.", "Ghost: Boo."]);
    let outing = outing(|| game(&maps, &script), 1.0);
    assert_eq!(
        (&*outing.unreached_maps, &*outing.unreached_events),
        (&["b".into()][..], &[EventId::new("a", "ghost")][..])
    );
    assert_eq!(outing.unreached_lines["dialogue/story.yarn"], [5, 6, 10]);
    assert!(outing.to_string().contains("lines of dialogue/story.yarn: 5-6, 10"), "{outing}");
}

#[test]
fn it_finds_a_script_error_and_plays_on() {
    let game = || house("<<if visited_count(\"End\") == 3>> | <<walk nobody up>> | <<endif>>");
    let outing = outing(game, 10.0);
    let [finding] = &outing.findings[..] else { panic!("{outing}") };
    assert_eq!((finding.error.line(), outing.replay.ticks()), (Some(8), secs(10.0 * MINUTE)));
    assert!(finding.replay.ticks().0 < finding.tick.0 / 2, "{:?} of {:?}", finding.replay.ticks(), finding.tick);
    assert!(failure_of(game(), &finding.replay).contains("nobody"));
}

#[test]
fn it_finds_a_panic_even_inside_a_script() {
    let game =
        || house("<<explode>>").command("explode", |cx: &mut Context<u32>| assert!(cx.game > 0, "{} bang", cx.game));
    let finding = only_finding(game);
    assert!(finding.error.message().contains("0 bang") && finding.error.file() == Some(file!()), "{finding}");
    assert_eq!(failure_of(game(), &finding.replay), "0 bang");
}

#[test]
fn it_finds_actors_that_pile_up() {
    let world = || World::default().on_step(|cx, _| Ok(_ = cx.scene.spawn(Actor::circle(1.0))));
    let finding = only_finding(|| house("Hello.").world(world()));
    assert!(finding.error.message().contains("actors keeps growing"), "{finding}");
}

#[test]
fn it_finds_each_kind_of_soft_lock() {
    for (script, words, line) in [
        ("Again. | <<jump End>>", "no input gives control back", Some(7)),
        ("<<set $n to $n + 1>> | <<wait 1>> | <<jump End>>", "no input gives control back", Some(8)),
        ("<<transfer d>>", "the hero cannot move", None),
        ("<<fade_out>> | <<transfer e>> | <<fade_out>>", "stays faded out", None),
    ] {
        let maps = [
            map(&["@.e"], &["e; script=End"]),
            map(&["@"], &[]),
            map(&["@"], &[]),
            map(&["#@#"], &[]),
            map(&["@.."], &[]),
        ];
        let script = yarn(&["Chest: Empty.", &format!("End: {script}")]);
        let finding = only_finding(|| game(&maps, &script));
        assert!(finding.error.message().contains(words) && finding.error.line() == line, "{finding}");
        assert!(finding.replay.ticks() < secs(20.0), "{:?}", finding.replay.ticks());
    }
}

#[test]
fn it_finds_a_screen_that_never_closes_and_gets_out_of_one_that_does() {
    struct Screen(bool);
    impl State<u32> for Screen {
        fn update(&mut self, cx: &mut Context<u32>) -> Result<()> {
            if self.0 && cx.input.pressed(Action::Cancel) {
                cx.pop();
            }
            Ok(())
        }
    }
    let game = |closes| house("<<open>>").command("open", move |cx: &mut Context<u32>| _ = cx.push(Screen(closes)));
    assert!(only_finding(|| game(false)).error.message().contains("Overworld > Screen"));
    assert!(outing(|| game(true), 5.0).findings.is_empty());
}

#[test]
fn a_game_that_ends_goes_on_from_its_last_save() {
    let game = || house("<<quit>>").command("quit", |cx: &mut Context<u32>| cx.clear());
    let outing = outing(game, 2.0);
    assert_eq!((outing.findings.len(), outing.replay.ticks()), (0, secs(2.0 * MINUTE)));
    assert_eq!(Playtest::replaying(game(), &outing.replay).hash(), outing.hash);
}

#[test]
fn a_game_that_cannot_start_is_an_error() {
    let error = Monkey::new(|| house("<<set $n>>")).play(secs(1.0)).unwrap_err();
    assert_eq!(error.file(), Some("dialogue/story.yarn"));
}

#[test]
fn a_screen_that_is_opened_afresh_is_no_leak() {
    struct Busy;
    impl State<u32> for Busy {
        fn update(&mut self, cx: &mut Context<u32>) -> Result<()> {
            match cx.age() {
                age if age == secs(9.0) => (0..50).for_each(|_| _ = cx.scene.spawn(Actor::group())),
                age if age == secs(20.0) => cx.clear(),
                _ => {}
            }
            Ok(())
        }
    }
    let maps = [map(&["@e"], &["e; script=End; when=timer() == 0"])];
    let script = yarn(&["End: <<open>>", "Wait: <<start_timer 12>>"])
        .replace("title: Wait", "title: Wait\ntrigger: autorun\nwhen: not visited(\"Wait\")");
    let game = || game(&maps, &script).command("open", |cx: &mut Context<u32>| _ = cx.push(Busy));
    let outing = outing(game, 12.0);
    assert!(outing.findings.is_empty() && outing.replay.ticks() == secs(12.0 * MINUTE), "{outing}");
}

#[test]
fn a_panic_as_the_game_starts_is_an_error() {
    struct Broken;
    impl State for Broken {
        fn enter(&mut self, _: &mut Context) -> Result<()> {
            panic!("at once")
        }
    }
    let error = Monkey::new(|| App::new(Broken)).play(secs(1.0)).unwrap_err();
    assert_eq!((error.message(), error.file()), ("the game panicked: at once", Some(file!())));
}
