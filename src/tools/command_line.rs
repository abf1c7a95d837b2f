//! Reading a game's command line, and calling the tool that it asks for.

use super::{balance, check, monkey, play, replay, ship, tiled};
use crate::{App, Assets, Result};
use clap::{CommandFactory, Parser, Subcommand, error::ErrorKind};
use serde::Serialize;
use std::{ffi::OsString, path::PathBuf};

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

impl Arguments {
    fn read(words: impl IntoIterator<Item: Into<OsString> + Clone>) -> Result<Self, clap::Error> {
        let arguments = Self::try_parse_from(words)?;
        // The parser's own check for this would refuse `--assets` too.
        if arguments.command.is_some() && arguments.play != play::Options::default() {
            let advice = "only `--assets` can come before a command: write its options after it";
            return Err(Self::command().error(ErrorKind::ArgumentConflict, advice));
        }
        Ok(arguments)
    }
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
    obey(game, Arguments::read(std::env::args_os()).unwrap_or_else(|error| error.exit()))
}

fn obey<G: Default + Serialize + 'static>(game: &dyn Fn() -> App<G>, arguments: Arguments) -> Result<()> {
    let Arguments { assets, play, command } = arguments;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{prelude::*, testing::Playtest};
    use image::{AnimationDecoder, codecs::gif::GifDecoder};

    /// Red until its thirtieth tick, and then blue.
    struct Lamp;

    impl State for Lamp {
        fn update(&mut self, cx: &mut Context) -> Result<()> {
            cx.scene.background = if cx.age().0 < 30 { Color::rgb(255, 0, 0) } else { Color::rgb(0, 0, 255) };
            Ok(())
        }
    }

    fn game() -> App {
        App::new(Lamp).screen(vec2(8.0, 6.0))
    }

    #[test]
    fn a_gif_has_every_third_tick_of_its_stretch() {
        let home = tempfile::tempdir().unwrap();
        let [replay, gif] = ["lamp.replay", "lamp.gif"].map(|name| home.path().join(name).display().to_string());
        Playtest::new(game()).wait(secs(1.0)).replay().save(&replay).unwrap();
        let words = ["lamp", "replay", &replay, "--gif", &gif, "--from", "24", "--to", "36"];
        obey(&game, Arguments::read(words).unwrap()).unwrap();
        let decoder = GifDecoder::new(std::io::Cursor::new(std::fs::read(gif).unwrap())).unwrap();
        let seen = |frame: image::Frame| (frame.buffer()[(7, 5)].0, frame.delay().numer_denom_ms());
        let frames: Vec<_> = decoder.into_frames().map(|frame| seen(frame.unwrap())).collect();
        let [red, blue] = [[255, 0, 0, 255], [0, 0, 255, 255]].map(|color| (color, (50, 1)));
        assert_eq!(frames, [red, red, blue, blue, blue]);
    }

    #[test]
    fn an_option_that_a_command_would_ignore_is_refused() {
        let code = |line: &str| Arguments::read(line.split(' ')).map_or_else(|error| error.exit_code(), |_| 0);
        assert_eq!(["lamp --seed 3 monkey", "lamp --map cave check"].map(code), [2, 2]);
        assert_eq!(["lamp --assets a monkey --seed 3", "lamp --seed 3 --map cave"].map(code), [0, 0]);
    }
}
