//! Ways to change a game while it runs, and to find its faults without playing it.
//!
//! [`App::run_with_tools`] gives a game all of them as a command line. Those here can also be called from a test.

mod balance;
mod banner;
mod check;
mod crash;
mod inspector;
mod monkey;
mod play;
mod reload;
mod replay;
mod ship;
mod tiled;
mod translate;
mod workbench;

pub use balance::{Balance, Results, Tally};
pub use check::{Report, check};
pub use monkey::{Finding, Monkey, Outing};
pub use tiled::tiled;

pub(crate) use reload::Reloader;

use crate::{App, Assets, Result};
use clap::{Parser, Subcommand};
use serde::Serialize;
use std::path::PathBuf;

/// With no command, plays the game in a window. F11 switches to full screen, and F12 opens the inspector.
#[derive(Parser)]
struct Arguments {
    /// Reads the game's files from this folder
    #[arg(long, value_name = "DIR", global = true)]
    assets: Option<PathBuf>,
    #[command(flatten)]
    play: play::Options,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Reads the whole game, and reports every fault that it can find without playing
    Check,
    /// Writes Tiled's custom types, so that maps, nodes, items and the like are picked from lists
    Tiled,
    /// Plays by random input, and reports panics, script errors, leaks, soft locks and what it never reached
    Monkey(monkey::Options),
    /// Plays thousands of battles, and gives win rate, turns and resources spent by opponent and party level
    Balance(balance::Options),
    /// Plays a recording with no window, and prints a hash of how the game ends up
    Replay(replay::Options),
    /// Writes the game for players: one program with all its files inside, or a page for the web
    Ship(ship::Options),
    /// Gives each line of dialogue an id, and brings the translators' sheets in `lang` up to date
    Translate {
        /// The codes of any languages to add, such as fr or pt-BR
        languages: Vec<String>,
    },
}

pub(crate) fn run<G: Default + Serialize + 'static>(game: &dyn Fn() -> App<G>) -> Result<()> {
    let Arguments { assets, play, command } = Arguments::parse();
    if let Some(folder) = assets.as_ref().filter(|folder| !folder.is_dir()) {
        return Err(crate::Error::new("there is no such folder").in_file(folder.display()));
    }
    let reads_pack = || game().assets.reads_pack;
    let game = || assets.iter().fold(game(), |app, folder| app.assets(Assets::folder(folder)));
    match command {
        Some(Command::Check) => check::run(game()),
        Some(Command::Tiled) => tiled(game()).map(|path| println!("wrote {}", path.display())),
        Some(Command::Monkey(options)) => monkey::run(&game, options),
        Some(Command::Balance(options)) => balance::run(game(), options),
        Some(Command::Replay(options)) => replay::run(game(), &options),
        Some(Command::Ship(options)) => ship::run(game(), reads_pack(), options),
        Some(Command::Translate { languages }) => {
            game().translate(&languages.iter().map(String::as_str).collect::<Vec<_>>()).map(|report| print!("{report}"))
        }
        None => play::run(game(), play),
    }
}
