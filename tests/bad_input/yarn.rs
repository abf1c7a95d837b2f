//! Yarn: the language alone, and then its commands in a game.

use crate::{
    fuzz::{Fuzz, files_in, or_failure},
    games,
    refusal::assert_names,
};
use tallgrass::{
    flags::Flags,
    prelude::*,
    story::{
        Story,
        commands::Commands,
        yarn::{Machine, Program, Step},
    },
};

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "<<", ">>", "{", "}", "(", ")", "-", "not ", "+1", "+$name", " and ", "/0", "$count", "$name", "{$name}", "\"\"", "-> ",
    "-> a\n", "    ", "<<if true>>\n", "<<else>>\n", "<<endif>>\n", "<<elseif true>>\n", "<<jump Start>>\n", "<<return>>\n",
    "<<detour Start>>\n", "<<set $name += $name>>\n", "<<set $count *= $count>>\n", "===\n", "---\n", "title: Start\n",
    " #line:a", " #lastline", "//", "string(", "dice(", "[b]", "[/]", "%", "99999999999999999999999999999999999999999",
];

fn compile(path: &str, source: &str) -> Result<Program> {
    Program::compile([(path, source)], &[]).map_err(|mut errors| errors.remove(0))
}

/// Plays up to `stops` of a node, saving at each.
fn run(program: &Program, node: &str, stops: usize) -> Result<()> {
    let (mut machine, mut host) = (Machine::new(node), (Flags::default(), Random::new(1)));
    let mut step = machine.next(program, &mut host)?;
    for count in 0..stops {
        machine = ron::from_str(&ron::to_string(&machine).unwrap()).unwrap();
        step = match step {
            Step::End => break,
            Step::Options(options) => machine.choose(count % options.len(), program, &mut host)?,
            Step::Line(line) => line.markup("en").and_then(|_| machine.next(program, &mut host))?,
            Step::Command(_) => machine.next(program, &mut host)?,
        };
    }
    Ok(())
}

#[test]
fn fuzz() {
    let mut samples = files_in(games::folder("story"), &["yarn"]);
    samples.push(("language.yarn".into(), include_bytes!("samples/language.yarn").into()));
    let commands = Commands::<()>::default();
    Fuzz { name: "yarn", samples, words: WORDS, cases: 600 }.run(|path, bytes| {
        let source = String::from_utf8_lossy(bytes);
        let story = Story::compile([(path, source)], commands.clone()).map_err(|mut errors| errors.remove(0))?;
        story.faults();
        story.program().nodes().take(8).for_each(|node| _ = run(story.program(), node, 30));
        Ok(())
    });
}

#[test]
fn fuzz_commands() {
    let sample = |example: &str, scene: &str, yarn: &str| {
        let yarn = yarn.replace("<<jump {$then}>>", &format!("<<jump {scene}>>"));
        (format!("{example}.yarn"), yarn.into_bytes())
    };
    let (quest, monsters) = (include_str!("samples/quest.yarn"), include_str!("samples/monsters.yarn"));
    let samples = ["Talk", "Leave", "Fight"].map(|scene| sample("quest", scene, quest));
    let samples = samples.into_iter().chain([sample("monsters", "Grow", monsters)]).collect();
    let words =
        &["{1/0}", "{0/0}", "hero", "self", "party", "0,0", "-1,-1", "\"\"", " #nowait", "ui/theme.ron", "../x"];
    Fuzz { name: "commands", samples, words, cases: 10 }.run(|path, bytes| {
        let (example, source) = (path.trim_end_matches(".yarn"), String::from_utf8_lossy(bytes));
        let mut play = or_failure(|| games::started(games::kit_with(example, &source), example, "Scene"))?;
        games::fumble(&mut play, bytes, 12);
        Ok(())
    });
}

fn node(body: &str) -> String {
    format!("title: Start\n---\n{body}\n===\n")
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let cases = [
        (" ".repeat((16 << 20) + 1), "at most 16 MiB"),
        ("\n".repeat(500_001), "at most 500000 lines"),
        (node(&"x".repeat(16_385)), "at most 16384 bytes"),
        ("a: b\n".repeat(101), "at most 100 headers"),
        (node(&format!("{{{}", "(".repeat(5000))), "at most 64 levels"),
        (node(&format!("{{{}", "-f(".repeat(5000))), "at most 64 levels"),
        (node(&"<<if true>>\n".repeat(101)), "at most 100 levels"),
    ];
    for (source, limit) in cases {
        assert_names(compile("a.yarn", &source).unwrap_err(), "a.yarn", limit);
    }
}

#[test]
fn a_dialogue_that_goes_past_a_limit_is_stopped() {
    let long = format!("<<set $s = \"{}\">>\n", "x".repeat(9000));
    let cases = [
        ("<<set $s = $s + $s + \"x\">>\n<<jump Start>>".into(), "at most 16384 bytes"),
        (format!("{long}{{$s}}{{$s}}"), "at most 16384 bytes"),
        (format!("{long}<<say {{$s}}{{$s}}>>"), "at most 16384 bytes"),
        (format!("{long}<<say {{$s}} {{$s}}>>"), "at most 16384 bytes"),
        ("<<detour Start>>".into(), "at most 100 levels"),
        ("-> a\n".repeat(1001), "at most 1000 options"),
        ("<<jump Start>>".into(), "never waits"),
    ];
    for (body, limit) in cases {
        assert_names(run(&compile("a.yarn", &node(&body)).unwrap(), "Start", 1).unwrap_err(), "a.yarn", limit);
    }
}

#[test]
fn a_loop_with_no_wait_is_stopped_sooner_the_more_it_does() {
    let laps = |body: String| {
        let program = compile("a.yarn", &node(&format!("{body}\n<<jump Start>>"))).unwrap();
        let (mut machine, mut host) = (Machine::new("Start"), (Flags::default(), Random::new(1)));
        while machine.next(&program, &mut host).is_ok() {}
        host.0.visits("Start")
    };
    assert!(laps(format!("<<set $n = {}0>>", "1+".repeat(2000))) < 6000);
    assert!(laps(format!("<<if true>>\n{}<<endif>>", "<<elseif true>>\n".repeat(1000))) <= 100);
    assert!(laps("-> a <<if false>>\n".repeat(1000)) <= 100);
}

#[test]
fn only_the_first_of_many_faults_get_a_suggestion() {
    let story = Story::<()>::compile([("a.yarn", node(&"<<jump Strat>>\n".repeat(60)))], Commands::default()).unwrap();
    let suggested = story.faults().iter().filter(|fault| fault.message().contains("did you mean")).count();
    assert_eq!((story.faults().len(), suggested), (60, 50));
}
