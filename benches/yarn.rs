//! Times compiling Yarn, and checking it: `cargo bench --bench yarn -- [LINES | FILE]...`

use std::time::Instant;
use tallgrass::{
    Assets, Result,
    story::{Story, commands::Commands},
};

const RUNS: usize = 11;

/// One node of a script, with its number in the place of each `@`.
const NODE: &str = r#"title: Scene@
tags: town
---
<<declare $met_@ = false>>
// The second visit is shorter.
<<if $met_@ and visited("Scene@")>>
    Miller: Back again, with {$coins} [plural value={$coins} one=coin other=coins/]? #line:back@
<<elseif $coins * 2 + 1 > @ or not has_item("flour")>>
    Miller: The wheel has stood still since the [b]river[/b] fell. #line:wheel@
<<endif>>
Miller: Will you look at the sluice for me? #mood:glum
-> I will.
    <<set $met_@ to true>>
    <<give_item flour {1 + dice(2)}>>
    Miller: Mind the third plank.
-> What does it pay? <<if $coins < 10>>
    <<set $coins += 5>>
<<fade_out 0.5 black>>
<<jump Scene+>>
===
"#;

fn script(lines: usize) -> String {
    let count = lines.div_ceil(NODE.lines().count());
    let node =
        |number: usize| NODE.replace("Scene+", &format!("Scene{}", number + 1)).replace('@', &number.to_string());
    (0..count).map(node).chain([format!("title: Scene{count}\n---\n===\n")]).collect()
}

fn main() -> Result<()> {
    // Cargo adds `--bench` to the arguments.
    let jobs: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    for job in if jobs.is_empty() { vec!["50000".into(), "500000".into()] } else { jobs } {
        let source = job.parse().map(script).or_else(|_| Assets::folder(".").text(&job))?;
        let compile = || Story::<()>::compile([(&job, &source)], Commands::default()).map_err(|mut all| all.remove(0));
        let story = compile()?;
        let (compiling, checking) = (median_ms(compile)?, median_ms(|| Ok(story.faults()))?);
        let (lines, faults) = (source.lines().count(), story.faults().len());
        println!("{lines:7} lines   compile {compiling:7.2} ms   check {checking:7.2} ms   {faults} faults");
    }
    Ok(())
}

fn median_ms<T>(work: impl Fn() -> Result<T>) -> Result<f64> {
    let time = |_| {
        let start = Instant::now();
        work().map(|_| start.elapsed().as_secs_f64() * 1000.0)
    };
    let mut times = (0..RUNS).map(time).collect::<Result<Vec<_>>>()?;
    times.sort_by(f64::total_cmp);
    Ok(times[RUNS / 2])
}
