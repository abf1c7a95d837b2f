//! The `monkey` command.

use super::Monkey;
use crate::{App, Error, Result, Ticks, app::MOST_TICKS, tools::play::Beginning};
use serde::Serialize;
use std::{fs, path::PathBuf};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// How long to play: an hour is 216000
    #[arg(long, default_value_t = 216_000, value_parser = clap::value_parser!(u32).range(..=i64::from(MOST_TICKS)))]
    ticks: u32,
    /// Decides the game's random numbers, and the monkey's
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Writes a replay of the whole run
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Where to write a short replay of each finding
    #[arg(long, value_name = "DIR", default_value = "findings")]
    findings: PathBuf,
    #[command(flatten)]
    start: Beginning,
}

pub(crate) fn run<G: Default + Serialize + 'static>(game: &dyn Fn() -> App<G>, options: Options) -> Result<()> {
    let monkey = Monkey { start: options.start.into(), ..Monkey::new(game).seed(options.seed) };
    let outing = monkey.play(Ticks(options.ticks))?;
    for (number, finding) in (1..).zip(&outing.findings) {
        let path = options.findings.join(format!("seed-{}-{number}.replay", options.seed));
        eprintln!("error: {finding}");
        match fs::create_dir_all(&options.findings).map_err(Error::from).and_then(|()| finding.replay.save(&path)) {
            Ok(()) => eprintln!("  a replay of {} ticks is in {}", finding.replay.ticks().0, path.display()),
            Err(error) => eprintln!("  its replay cannot be written: {error}"),
        }
    }
    print!("{}", outing.unreached());
    println!("ticks={} hash={:016x}", outing.replay.ticks().0, outing.hash);
    options.record.map_or(Ok(()), |path| outing.replay.save(path))?;
    match outing.findings.len() {
        0 => Ok(()),
        1 => Err(Error::new("the monkey found 1 fault")),
        count => Err(Error::new(format!("the monkey found {count} faults"))),
    }
}
