//! Times each feature at a usual size and at ten times that: `cargo bench --bench scaling -- [FILTER]...`
//!
//! It prints the table of `docs/scaling.md`, or those rows whose topic or work contains one of the filters.

mod action;
mod actors;
mod field;
mod files;
mod kit;
mod loading;
#[path = "../versus/noop.rs"]
mod noop;
mod states;
mod story;
mod tools;
mod widgets;

use std::{
    hint::black_box,
    time::{Duration, Instant},
};
use tallgrass::{prelude::*, rpg::Party, testing::Playtest};

/// The work, its usual size N, and a function that prepares it at any size and times it once.
type Case = (&'static str, usize, fn(usize) -> Time);
type Time = Result<Duration>;
/// Every case has the same type of game, so that the engine is compiled for one.
type Play = Playtest<Party>;

const TOPICS: [(&str, &[Case]); 10] = [
    ("Actors", actors::CASES),
    ("States", states::CASES),
    ("Widgets", widgets::CASES),
    ("Loading", loading::CASES),
    ("Field", field::CASES),
    ("Story", story::CASES),
    ("Saves", story::SAVE_CASES),
    ("Kit", kit::CASES),
    ("Action", action::CASES),
    ("Tools", tools::CASES),
];
const LEAST_RUNS: usize = 2;
/// Runs go on for this long, with their preparation.
const PATIENCE: Duration = Duration::from_millis(100);
const TICKS: u32 = 30;

fn main() -> Result<()> {
    // Cargo adds `--bench` to the arguments.
    let filters = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let filters: Vec<_> = filters.map(|filter| filter.to_lowercase()).collect();
    println!("| Topic | Work | N | Time | At 10 N | Ratio |\n| --- | --- | --- | --- | --- | --- |");
    for (topic, cases) in TOPICS {
        for &(work, size, case) in cases {
            let row = format!("{topic} | {work}");
            if filters.is_empty() || filters.iter().any(|filter| row.to_lowercase().contains(filter)) {
                let least = |size| least(case, size).map_err(|error| Error::new(format!("{row}: {error}")));
                let (usual, large) = (least(size)?, least(size * 10)?);
                let ratio = large.div_duration_f64(usual);
                println!("| {row} | {size} | {} | {} | {ratio:.1} |", shown(usual), shown(large));
            }
        }
    }
    Ok(())
}

fn least(case: fn(usize) -> Time, size: usize) -> Time {
    let (start, mut least, mut runs) = (Instant::now(), Duration::MAX, 0);
    while runs < LEAST_RUNS || start.elapsed() < PATIENCE {
        (least, runs) = (least.min(case(size)?), runs + 1);
    }
    Ok(least)
}

fn shown(time: Duration) -> String {
    let micros = time.as_secs_f64() * 1e6;
    let (number, unit) = if micros < 1000.0 { (micros, "µs") } else { (micros / 1000.0, "ms") };
    format!("{number:.*} {unit}", usize::from(number < 10.0) + usize::from(number < 0.1))
}

/// What `work` makes is dropped after the clock stops.
fn time<T>(work: impl FnOnce() -> Result<T>) -> Time {
    let start = Instant::now();
    black_box(work()).map(|_made| start.elapsed())
}

/// The mean of `TICKS` rounds, after two that are not counted.
fn mean<T>(mut round: impl FnMut(usize) -> Result<T>) -> Time {
    let mut run = |mut rounds: std::ops::Range<usize>| rounds.try_for_each(|number| black_box(round(number)).map(drop));
    run(0..2)?;
    Ok(time(|| run(2..2 + TICKS as usize))? / TICKS)
}

/// The mean of a whole tick of the game, each after a call of `change`.
fn tick(play: &mut Play, mut change: impl FnMut(&mut Play, usize)) -> Time {
    mean(|round| {
        change(play, round);
        play.wait(Ticks(1));
        Ok(())
    })
}

/// The time of `work`, and of the tick after it.
fn with_tick<T>(play: &mut Play, work: impl FnOnce(&mut Context<Party>) -> T) -> Time {
    time(|| Ok((work(play.context_mut()), play.wait(Ticks(1)).top())))
}

struct Blank;

impl State<Party> for Blank {}

fn blank(files: files::Files) -> Play {
    Playtest::new(App::new(Blank).assets(files.assets()))
}

/// `part` of each number below `count`, end to end.
fn each(count: usize, part: impl Fn(usize) -> String) -> String {
    (0..count).map(part).collect()
}

/// The place of one of `count` things that are strewn over a square, one to each `room` by `room` pixels.
fn strewn(number: usize, count: usize, room: f32) -> Vec2 {
    let mut random = Random::new(number as u64);
    vec2(random.range(0.0..1.0), random.range(0.0..1.0)) * (count as f32).sqrt() * room
}
