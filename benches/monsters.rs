//! The whole of `examples/monsters` with no window: its winning run, an hour of the monkey, and `check`.

#[allow(dead_code, unused_imports)]
#[path = "../examples/monsters/main.rs"]
mod monsters;

use std::time::Instant;
use tallgrass::{
    Replay, Result, secs,
    testing::Playtest,
    tools::{self, Monkey},
};

fn median_seconds(mut work: impl FnMut(u64)) -> f64 {
    let time = |round| {
        let start = Instant::now();
        work(round);
        start.elapsed().as_secs_f64()
    };
    let mut times: Vec<_> = (0..5).map(time).collect();
    times.sort_by(f64::total_cmp);
    times[2]
}

fn main() -> Result<()> {
    let replay = Replay::load(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/monsters/playthrough.replay"))?;
    let seconds = median_seconds(|_| drop(Playtest::replaying(monsters::game(), &replay)));
    let length = replay.ticks().to_duration().as_secs_f64();
    println!("the playthrough, {length:.0} s of play: {seconds:.2} s, or {:.0} times real time", length / seconds);

    let hour = secs(3600.0);
    let seconds = median_seconds(|seed| {
        let outing = Monkey::new(monsters::game).seed(seed).play(hour).expect("the game starts");
        assert!(outing.findings.is_empty() && outing.replay.ticks() == hour, "{outing}");
    });
    println!("an hour of the monkey: {seconds:.2} s");

    let seconds = median_seconds(|_| tools::check(monsters::game()).expect("the game has no faults"));
    println!("check: {seconds:.2} s");
    Ok(())
}
