//! The command line that [`App::run`] gives every game.

mod replay;
mod translate;

use crate::{App, Assets, Result, Storage, app};
use clap::{Parser, Subcommand};
use serde::Serialize;
use std::path::PathBuf;

/// With no command, plays the game in a window. F11 switches to full screen.
#[derive(Parser)]
struct Arguments {
    /// Reads the game's files from this folder
    #[arg(long, value_name = "DIR", global = true)]
    assets: Option<PathBuf>,
    /// Keeps the player's settings and saves in this folder
    #[arg(long, value_name = "DIR")]
    storage: Option<PathBuf>,
    /// Fixes the random numbers of a game in a window
    #[arg(long)]
    seed: Option<u64>,
    /// Writes a replay of the game in the window when it ends
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Plays a recording with no window, and prints a hash of how the game ends up
    Replay(replay::Options),
    /// Gives each line of dialogue an id, and brings the translators' sheets in `lang` up to date
    Translate {
        /// The codes of any languages to add, such as fr or pt-BR
        languages: Vec<String>,
    },
}

pub(crate) fn run<G: Default + Serialize + 'static>(mut app: App<G>) -> Result<()> {
    let arguments = Arguments::parse();
    if let Some(folder) = arguments.assets {
        app = app.assets(Assets::folder(folder));
    }
    if let Some(folder) = arguments.storage {
        app = app.storage(Storage::folder(folder));
    }
    app.seed = arguments.seed.or(app.seed);
    match arguments.command {
        Some(Command::Replay(options)) => replay::run(app, &options),
        Some(Command::Translate { languages }) => {
            app.translate(&languages.iter().map(String::as_str).collect::<Vec<_>>()).map(|report| print!("{report}"))
        }
        None => {
            let (window, mut run) = (app.window.clone(), app.start_afresh());
            let played = app::play(window, &mut run);
            arguments.record.map_or(Ok(()), |path| run.replay.save(path)).and(played)
        }
    }
}
