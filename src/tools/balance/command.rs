//! The `balance` command.

use super::{Balance, Results, study::Plan};
use crate::{
    App, Error, Result, Storage,
    flags::Value,
    save::Slot,
    tools::play::{flag, slot},
};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use std::{
    fs,
    io::{ErrorKind, Write},
    ops::RangeInclusive,
    path::PathBuf,
};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The encounter tables, trainers and troops to fight [default: all]
    #[arg(value_name = "OPPONENT", value_delimiter = ',')]
    against: Vec<String>,
    /// Heroes or species, such as tam+iron_sword,kit/sprig: `+` adds equipment, and `/` picks one for each battle
    #[arg(long, value_name = "MEMBERS", value_delimiter = ',')]
    party: Vec<String>,
    /// The party's items, such as tonic=3,remedy, or `none` [default: three of the cheapest that heals]
    #[arg(long, value_name = "ITEMS", value_delimiter = ',', value_parser = item)]
    bag: Vec<(String, u32)>,
    /// The party's levels, such as 5,8-12 [default: around each opponent's]
    #[arg(long, value_delimiter = ',', value_parser = levels)]
    levels: Vec<RangeInclusive<u16>>,
    /// How many battles to play for each opponent and level
    #[arg(long, default_value_t = Plan::default().count, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// Decides the random numbers
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Takes the party, the bag and the flags from a save: its number, or `auto`
    #[arg(long, value_name = "SLOT", value_parser = slot)]
    load: Option<Slot>,
    /// The folder that the save is in
    #[arg(long, value_name = "DIR", requires = "load")]
    storage: Option<PathBuf>,
    /// Sets a switch or a variable, for troops' events to read
    #[arg(long, value_name = "NAME[=VALUE]", value_parser = flag)]
    set: Vec<(String, Value)>,
    /// Also writes the results as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also draws them as a chart
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

fn item(text: &str) -> Result<(String, u32), &'static str> {
    let (id, count) = text.split_once('=').unwrap_or((text, "1"));
    Ok((id.trim().into(), count.trim().parse().map_err(|_| "write an item and a count, such as tonic=3")?))
}

fn levels(text: &str) -> Result<RangeInclusive<u16>, &'static str> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) if least <= most => Ok(least..=most),
        _ => Err("write a level, or a range such as 8-12"),
    }
}

pub(crate) fn run<G: Default + Serialize + 'static>(mut app: App<G>, options: Options) -> Result<()> {
    let own = app.storage.take();
    let storage = || options.storage.clone().map(Storage::folder).or(own).unwrap_or_else(Storage::for_this_program);
    let save = options.load.map(|slot| (storage(), slot));
    app.start.flags.extend(options.set.iter().cloned());
    options.report(&Balance { app, plan: options.plan()?, save }.play()?)
}

impl Options {
    fn plan(&self) -> Result<Plan> {
        let style =
            ProgressStyle::with_template("{bar:30} {pos}/{len} battles, {eta} left: {msg}").map_err(Error::new)?;
        let items = self.bag.iter().filter(|(id, _)| !matches!(id.as_str(), "none" | ""));
        Ok(Plan {
            party: self.party.clone(),
            bag: (!self.bag.is_empty()).then(|| items.cloned().collect()),
            against: self.against.iter().map(|id| id.trim().into()).collect(),
            levels: self.levels.iter().cloned().flatten().map(u32::from).collect(),
            count: self.count,
            seed: self.seed,
            // It draws only if standard error is a terminal.
            progress: ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear),
        })
    }

    fn report(&self, results: &Results) -> Result<()> {
        // A reader such as `head` may have gone, and the files are still wanted.
        match std::io::stdout().write_all(results.to_string().as_bytes()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => return Err(error.into()),
            _ => {}
        }
        let write = |path: &PathBuf, text: Result<String>| {
            fs::write(path, text?).map_err(|error| Error::from(error).in_file(path.display()))
        };
        if !results.series.is_empty() {
            self.csv.iter().try_for_each(|path| write(path, results.to_csv()))?;
            self.svg.iter().try_for_each(|path| write(path, results.to_svg()))?;
        }
        match results.faults().inspect(|fault| eprintln!("error: {fault}")).count() {
            0 => Ok(()),
            1 => Err(Error::new("1 opponent could not be played")),
            count => Err(Error::new(format!("{count} opponents could not be played"))),
        }
    }
}
